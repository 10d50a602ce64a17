"""A forecast of several prepared encounters in a row. It writes nothing."""

from typing import TypedDict

from pyrules._bridge._dealing import Dealing, Dealt, kept, so_many, step, subject_of
from pyrules._bridge.session import Session, calls
from pyrules._campaign import current_campaign
from pyrules._errors import InputError, SaveError
from pyrules._forecast.forecast import Forecast, why_no_forecast
from pyrules._forecast.playbooks import Manner
from pyrules._model.fight import Fight
from pyrules._views.forecast import rating
from pyrules._views.forecast_choices import MannerChoices, manner_choices
from pyrules._views.forecast_day import DayResults, day_results
from pyrules._views.words import Option, options

_MOST_FIGHTS = 8


def _fights(session: Session, encounters: tuple[str, ...]) -> list[Fight]:
    if len(encounters) > _MOST_FIGHTS:
        raise InputError(f"A day holds up to {_MOST_FIGHTS} encounters.")
    return [subject_of(session, "encounter", each).fight for each in encounters]


class DayFight(TypedDict):
    name: str
    rating: str


class DayView(TypedDict):
    fights: list[DayFight]
    others: list[Option[str]]  # that can be added
    manners: MannerChoices
    missing: str  # why there can be no forecast


def view(session: Session, encounters: tuple[str, ...]) -> DayView:
    prepared, fights = current_campaign(session).encounters, _fights(session, encounters)
    names = {}
    for each in prepared.ids() if len(fights) < _MOST_FIGHTS else ():
        try:
            if any(group.side == "foes" for group in prepared.get(each).groups):
                names[each] = prepared.get(each).name
        except SaveError:
            continue  # the campaign's screen reports it
    troubles = (f"{fight.name}: {why}" for fight in fights if (why := why_no_forecast(fight)))
    return {
        "fights": [{"name": fight.name, "rating": rating(fight)} for fight in fights],
        "others": options(names.items()),
        "manners": manner_choices(fights),
        "missing": next(troubles, "")
        if fights
        else "Add the encounters in the order that the party meets them.",
    }


def advance(
    session: Session,
    dealing: Dealing,
    encounters: tuple[str, ...],
    trials: int,
    manner: Manner | None = None,
    seed: int = 0,
) -> Dealt[DayResults]:
    def start() -> Forecast:
        if not encounters:
            raise InputError("A day needs an encounter.")
        first, *later = _fights(session, encounters)
        return Forecast(first, manner or Manner(), seed, later)

    forecast, dealer = kept(session, dealing["run"], start)
    dealer.follow(so_many(trials, forecast))
    return step(session, dealer, dealing, lambda _: day_results(forecast) if forecast.tally.trials else None)


CALLS = calls(view, advance)
