"""A forecast's running totals: whole numbers, which take the same room after any number of fights."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from typing import Literal

from pyrules._model.combatant import Side

Ending = Literal["won", "lost", "stalemate"]

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations


@dataclass(slots=True)
class Toll:
    """What the fights have cost one member of the party."""

    dropped: int = 0
    died: int = 0
    hp: int = 0
    reserve: int = 0
    maximum: int = 0


@dataclass(slots=True)
class Tally:
    trials: int = 0
    endings: Counter[Ending] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)  # how many fights took so many
    damage: Counter[Side] = field(default_factory=Counter)  # taken
    tolls: dict[str, Toll] = field(default_factory=dict)  # by id

    @property
    def party_wins(self) -> float:
        return self.endings["won"] / self.trials

    @property
    def all_rounds(self) -> int:
        return sum(length * fights for length, fights in self.rounds.items())

    @property
    def mean_rounds(self) -> float:
        return self.all_rounds / self.trials

    def damage_a_round(self, taken_by: Side) -> float:
        return self.damage[taken_by] / max(1, self.all_rounds)

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the chance to win. Unlike the usual one, it is not empty at 0 and 1."""
        share, pull = self.party_wins, _Z * _Z / self.trials
        middle = share + pull / 2
        reach = sqrt(pull * share * (1 - share) + pull * pull / 4)
        low, high = (middle - reach) / (1 + pull), (middle + reach) / (1 + pull)
        return (0.0 if share == 0 else low), (1.0 if share == 1 else high)
