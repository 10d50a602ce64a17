"""What the calls share that deal out fights to be played: a forecast's, a tuning's and a day's."""

from collections.abc import Callable
from typing import Generic, TypedDict, TypeVar

from pyrules._bridge._wire import LongText
from pyrules._bridge.session import Session
from pyrules._bridge.trials import PlayedBatch, TrialBatch, player_of
from pyrules._campaign import current_campaign
from pyrules._errors import InputError
from pyrules._forecast.forecast import Forecast
from pyrules._forecast.sharing import Dealer, Plan
from pyrules._forecast.what_if import Prepared, Subject, UnderWay

T = TypeVar("T")

_MOST_RUNS = 4


class Dealing(TypedDict):
    """The page's side of a step. A new `run` starts afresh."""

    run: str
    played: PlayedBatch | None
    wants_batch: bool
    wants_result: bool  # it gets one in any case when all is played


class Dealt(TypedDict, Generic[T]):
    batch: TrialBatch | None  # None: there is nothing to play until another comes back
    result: T | None
    done: bool


def subject_of(session: Session, kind: str, id: str) -> Subject:
    campaign = current_campaign(session)
    if kind == "encounter":
        return Prepared(campaign.encounters.get(id), lambda encounter: campaign.set_up(encounter)[0])
    if kind == "fight":
        return UnderWay(campaign.fight(id))
    raise InputError("Open a forecast from a fight or from a prepared encounter.")


def kept(session: Session, run: str, start: Callable[[], T]) -> tuple[T, Dealer]:
    """What a run is about, and its dealer. Only the latest runs are remembered."""
    runs: dict[str, tuple[T, Dealer]] = session.memory.get("runs", {})
    found = runs.pop(run, None) or (start(), Dealer())
    session.memory["runs"] = dict([*runs.items(), (run, found)][-_MOST_RUNS:])
    return found


def so_many(trials: int, *forecasts: Forecast) -> Plan:
    return iter([dict.fromkeys(forecasts, max(1, trials))])


def step(session: Session, dealer: Dealer, dealing: Dealing, show: Callable[[bool], T | None]) -> Dealt[T]:
    if played := dealing["played"]:
        dealer.count(played["case"], played["first"], played["tallies"])
    done = dealer.is_done()
    batch = dealer.deal() if dealing["wants_batch"] else None
    if batch:
        player_of(session).keep(batch.case, dealer.forecast_of(batch))
    return {
        "batch": batch
        and {"case": batch.case, "first": batch.first, "trials": batch.trials, "text": LongText(batch.text)},
        "result": show(done) if done or dealing["wants_result"] else None,
        "done": done,
    }
