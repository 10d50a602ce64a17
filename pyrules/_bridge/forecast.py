"""Forecasts of a fight or a prepared encounter. They write nothing, and run in slices between taps."""

from typing import Any

from pyrules._bridge.session import Call, Session
from pyrules._campaign import current_campaign
from pyrules._errors import InputError
from pyrules._forecast.forecast import Forecast
from pyrules._forecast.what_if import changed
from pyrules._model.fight import Fight
from pyrules._views.forecast import AS_IT_STANDS, forecast_choices, forecast_results

# A tap is two calls, a command and a view, and each may wait for one slice.
_SLICE_SECONDS = 0.02


def _fight(session: Session, args: dict[str, Any]) -> Fight:
    campaign = current_campaign(session)
    if args["kind"] == "encounter":
        return campaign.set_up(campaign.encounters.get(args["id"]))[0]
    if args["kind"] == "fight":
        return campaign.fight(args["id"])
    raise InputError("Open a forecast from a fight or from a prepared encounter.")


def view(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    return forecast_choices(_fight(session, args))


def _forecasts(session: Session, args: dict[str, Any]) -> dict[str, Forecast]:
    fights = {AS_IT_STANDS: (fight := _fight(session, args))}
    if change := args.get("change"):
        fights[change] = changed(fight, change)
    targeting, seed = args.get("targeting", "focused"), args.get("seed", 0)
    return {name: Forecast(each, targeting, seed) for name, each in fights.items()}


def advance(session: Session, args: dict[str, Any]) -> dict[str, Any] | None:
    """Play one slice toward `trials` fights. A new `run` starts afresh, and the last one is forgotten.

    The result is None until there is a fight to count or, with `only_if_done`, until the last.
    """
    run, forecasts = session.memory.get("forecast", (None, {}))
    if run != args["run"]:
        forecasts = _forecasts(session, args)
        session.memory["forecast"] = args["run"], forecasts
    trials = max(1, args["trials"])
    min(forecasts.values(), key=lambda each: each.tally.trials).run(trials, _SLICE_SECONDS)
    played = min(each.tally.trials for each in forecasts.values())
    if not played or (args.get("only_if_done") and played < trials):
        return None
    results = forecast_results(forecasts)
    return {**results, "done": results["played"] >= trials}


CALLS: dict[str, Call] = {"view": view, "advance": advance}
