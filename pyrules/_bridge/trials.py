"""Playing a batch of a forecast's fights. It needs no storage, so any worker can do it."""

from typing import TypedDict

from pyrules._bridge._wire import LongText
from pyrules._bridge.session import Session, calls
from pyrules._forecast.sharing import Batch, Player


class TrialBatch(TypedDict):
    case: str
    first: int
    trials: int
    text: LongText


class PlayedBatch(TypedDict):
    case: str
    first: int
    tallies: list[object]


def player_of(session: Session) -> Player:
    player: Player = session.memory.setdefault("player", Player())
    return player


def play(session: Session, batch: TrialBatch, milliseconds: int = 0) -> PlayedBatch | None:
    """With `milliseconds`, it may stop short and give nothing. It is then to be asked again."""
    tallies = player_of(session).play(Batch(**batch), milliseconds / 1000)
    return {"case": batch["case"], "first": batch["first"], "tallies": tallies} if tallies else None


CALLS = calls(play)
