"""Forecasts of a fight or a prepared encounter. They write nothing, and run in slices between taps."""

from pyrules._bridge.session import Session, calls
from pyrules._campaign import current_campaign
from pyrules._errors import InputError
from pyrules._forecast.forecast import Forecast
from pyrules._forecast.tactics import Targeting
from pyrules._forecast.what_if import changed
from pyrules._model.fight import Fight
from pyrules._views.forecast import (
    AS_IT_STANDS,
    ForecastChoices,
    ForecastResults,
    NoForecast,
    forecast_choices,
    forecast_results,
)

# A tap is two calls, a command and a view, and each may wait for one slice.
_SLICE_SECONDS = 0.02


def _fight(session: Session, kind: str, id: str) -> Fight:
    campaign = current_campaign(session)
    if kind == "encounter":
        return campaign.set_up(campaign.encounters.get(id))[0]
    if kind == "fight":
        return campaign.fight(id)
    raise InputError("Open a forecast from a fight or from a prepared encounter.")


def view(session: Session, kind: str, id: str) -> ForecastChoices | NoForecast:
    return forecast_choices(_fight(session, kind, id))


class ForecastProgress(ForecastResults):
    done: bool


def advance(
    session: Session,
    run: str,
    kind: str,
    id: str,
    trials: int,
    targeting: Targeting = "focused",
    change: str = "",
    seed: int = 0,
    only_if_done: bool = False,
) -> ForecastProgress | None:
    """Play one slice toward `trials` fights. A new `run` starts afresh, and the last one is forgotten.

    The result is None until there is a fight to count or, with `only_if_done`, until the last.
    """
    last_run, forecasts = session.memory.get("forecast", (None, {}))
    if last_run != run:
        fights = {AS_IT_STANDS: (fight := _fight(session, kind, id))}
        if change:
            fights[change] = changed(fight, change)
        forecasts = {name: Forecast(each, targeting, seed) for name, each in fights.items()}
        session.memory["forecast"] = run, forecasts
    trials = max(1, trials)
    min(forecasts.values(), key=lambda each: each.tally.trials).run(trials, _SLICE_SECONDS)
    played = min(each.tally.trials for each in forecasts.values())
    if not played or (only_if_done and played < trials):
        return None
    results = forecast_results(forecasts)
    return {**results, "done": results["played"] >= trials}


CALLS = calls(view, advance)
