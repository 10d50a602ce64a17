"""What was played in a fight's recent steps, and what the GM would have it say instead.

Only the release that wrote a move plays it again, so these are no part of the save format.
"""

from dataclasses import dataclass, field
from typing import Literal

from pyrules._model.commands import Answer, Command, Decline, RollAll


@dataclass(frozen=True)
class Amendment:
    """What a correction has changed about one die, besides its number."""

    modifiers: dict[str, int] = field(default_factory=dict)  # by "roll", "defense" or "damage"
    target: str = ""
    onward: bool = False  # the later attacks on the old target go to the new one too
    reaction: str | None = None  # the key of a parry or a guard; empty for none


@dataclass(frozen=True)
class Move:
    """A command, and what it takes to play it again."""

    command: Command | None = None  # None: the fight was changed in some other way
    logged: int = 0  # the length of the log before it
    busy: bool = False  # a question was open
    seed: int = 0
    force: bool = False
    thrown: tuple[int, ...] | None = None  # the app's dice, where they no longer follow from the seed
    amended: dict[str, Amendment] = field(default_factory=dict)  # by the die's place among the move's


@dataclass(frozen=True)
class Played:
    """A step's moves. A correction's stand in for those of the `replaces` steps before it."""

    moves: tuple[Move, ...]
    replaces: int = 0


@dataclass(frozen=True)
class DieChange:
    die: int  # its number among the dice that are played again
    roll: int | None = None
    amendment: Amendment = Amendment()  # its modifiers add to any earlier correction's


Ruling = Literal["skip", "force"]


@dataclass(frozen=True)
class Correction:
    entry: int  # the line of the log; the log's length stands for the open question
    dice: tuple[DieChange, ...] = ()
    amount: int | None = None  # of damage or healing that the GM entered
    target: str = ""  # in place of the one that the line is about
    answers: tuple[Answer | Decline | RollAll, ...] = ()  # to the questions that it raises, in order
    rulings: dict[str, Ruling] = field(default_factory=dict)  # by the number of a move that no longer fits
