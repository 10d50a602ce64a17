"""All that the players may see of a fight. A link for players holds this and nothing else."""

from dataclasses import dataclass
from typing import Literal

from pyrules._model.combatant import Side


@dataclass(frozen=True)
class Pools:
    hp: int
    reserve: int
    maximum: int
    normal: int  # the maximum before spells were paid for
    temporary: int = 0


@dataclass(frozen=True)
class Seat:
    name: str
    side: Side = "foes"
    health: str = ""  # in a word or two
    conditions: tuple[str, ...] = ()
    pools: Pools | None = None  # of the party alone
    active: bool = False


@dataclass(frozen=True)
class Table:
    phase: Literal["camp", "setup", "running", "ended"] = "setup"
    round: int = 0
    seats: tuple[Seat, ...] = ()


@dataclass(frozen=True)
class Veil:
    """What the players go on seeing while a hidden creature has the turn."""

    active: str  # the last creature whose turn they saw
    table: Table
    still: bool = True  # the hidden creature has done nothing yet, so the seats stay as they were too
