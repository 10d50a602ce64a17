"""Forecasts of a fight or a prepared encounter, and making a changed one real."""

from typing import TypedDict

from pyrules._bridge._dealing import Dealing, Dealt, kept, so_many, step, subject_of
from pyrules._bridge.session import Session, calls
from pyrules._campaign import current_campaign
from pyrules._forecast.forecast import Forecast
from pyrules._forecast.playbooks import Manner
from pyrules._forecast.what_if import Prepared, UnderWay, WhatIf
from pyrules._model.encounter import Group
from pyrules._views.forecast import AS_IT_STANDS, ForecastResults, forecast_results
from pyrules._views.forecast_choices import ForecastChoices, NoForecast, described, forecast_choices


def view(session: Session, kind: str, id: str, manner: Manner | None = None) -> ForecastChoices | NoForecast:
    return forecast_choices(subject_of(session, kind, id), manner or Manner())


def advance(
    session: Session,
    dealing: Dealing,
    kind: str,
    id: str,
    trials: int,
    manner: Manner | None = None,
    what_if: WhatIf | None = None,
    seed: int = 0,
) -> Dealt[ForecastResults]:
    """One step toward `trials` fights. It writes nothing, and there is no result until one is counted."""

    def start() -> dict[str, Forecast]:
        subject = subject_of(session, kind, id)
        fights = {AS_IT_STANDS: subject.fight}
        if what_if and (name := described(subject, what_if)):
            fights[name] = subject.changed(what_if)
        return {name: Forecast(each, manner or Manner(), seed) for name, each in fights.items()}

    def show(_: bool) -> ForecastResults | None:
        return forecast_results(forecasts) if all(each.tally.trials for each in forecasts.values()) else None

    forecasts, dealer = kept(session, dealing["run"], start)
    dealer.follow(so_many(trials, *forecasts.values()))
    return step(session, dealer, dealing, show)


class Applied(TypedDict):
    said: str
    before: list[Group] | None  # an encounter's groups, if putting them back undoes all of it


def apply(session: Session, kind: str, id: str, what_if: WhatIf) -> Applied:
    """By the calls that the encounter, the fight and the settings have, all stored as one."""
    from pyrules._bridge import encounter, fight, settings

    subject = subject_of(session, kind, id)
    troops, values, said = (
        subject.differences(what_if),
        subject.settings(what_if),
        described(subject, what_if),
    )
    before = None
    if isinstance(subject, Prepared):
        before = None if values else list(current_campaign(session).encounters.get(id).groups)
        for place, group in sorted(subject.groups(troops).items(), reverse=True):
            if group.count:
                encounter.change(session, id, place, {"count": group.count, "templates": group.templates})
            else:
                encounter.remove(session, id, place)
    elif isinstance(subject, UnderWay):
        for command in list(subject.commands(troops)):
            fight.do(session, id, command, force=True)
    if values:
        settings.change(session, values)
    return {"said": f"Applied: {said}." if said else "Nothing is changed.", "before": before}


def put_back(session: Session, id: str, groups: list[Group]) -> bool:
    """Undo `apply` on an encounter."""
    from pyrules._bridge import encounter

    for _ in current_campaign(session).encounters.get(id).groups:
        encounter.remove(session, id, 0)
    return all(encounter.add(session, id, group) for group in groups)


CALLS = calls(view, advance, apply, put_back)
