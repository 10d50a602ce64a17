"""What a fight tells a script. These are read, never built: later releases may add fields."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True, kw_only=True)
class Combatant:
    """One creature as it stood when it was asked for."""

    name: str
    side: str  # "party" or "foes"
    initiative: int | None
    hp: int
    reserve: int
    maximum: int  # of both pools
    defense: int
    dr: int  # against a plain weapon
    reactions: int  # left
    status: str  # "fine", "staggered", "disabled", "unconscious", "stable", "dying" or "dead"
    conditions: tuple[str, ...] = ()  # core's names in lower case, such as "prone"


@dataclass(frozen=True, kw_only=True)
class Question:
    """The roll that the fight waits for."""

    kind: str  # "attack", "reaction", "opportunity", "check" or "amount"
    text: str
    dice: str
    choices: tuple[str, ...]  # the parries, guards or attacks of opportunity on offer


@dataclass(frozen=True, kw_only=True)
class Odds:
    """The exact odds of an attack or a full attack."""

    hit: tuple[Fraction, ...]  # for each attack, before any parry
    damage: dict[int, Fraction]  # the chance of each total
    mean: Fraction
    drop: Fraction  # the chance to leave the target unconscious, dying or dead


@dataclass(frozen=True, kw_only=True)
class Forecast:
    """The outcome of a fight played many times."""

    trials: int
    party_wins: float
    interval: tuple[float, float]  # 95% confidence, for `party_wins`
    mean_rounds: float
