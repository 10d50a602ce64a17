"""Typed bonuses and how they stack. Every number that the app shows is a `Total`."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

BonusType = Literal[
    "untyped",
    "alchemical",
    "circumstance",
    "competence",
    "deflection",
    "dodge",
    "enhancement",
    "inherent",
    "insight",
    "luck",
    "morale",
    "profane",
    "racial",
    "resistance",
    "sacred",
    "shield",
    "size",
]

_STACKING = frozenset({"untyped", "dodge", "circumstance", "racial"})


class Modifier(NamedTuple):
    source: str
    amount: int
    type: BonusType = "untyped"
    lost: str = ""  # why it does not count here, such as "flat-footed"
    origin: str = ""  # tells two sources of one name apart


@dataclass(frozen=True, slots=True)
class Line:
    """One row of an explained sum."""

    label: str
    amount: int
    suppressed: bool = False
    total: bool = False


# The same few lines come again and again, and finding one is quicker than making it.
line = lru_cache(maxsize=1024)(Line)


class Total(NamedTuple):
    value: int
    lines: tuple[Line, ...]

    def plus(self, label: str, amount: int) -> "Total":
        """Add an untyped line."""
        return Total(self.value + amount, (*self.lines, line(label, amount))) if amount else self

    def at_least_0(self) -> "Total":
        return self.plus("Never below 0", max(0, -self.value))

    def plus_all(self, other: "Total") -> "Total":
        return Total(self.value + other.value, (*self.lines, *other.lines)) if other.lines else self

    def including(self, lines: tuple[Line, ...]) -> "Total":
        return Total(self.value + sum(each.amount for each in lines), (*self.lines, *lines))


def _rivalry(modifier: Modifier) -> tuple[str, str, bool]:
    """Modifiers with the same answer do not stack with each other."""
    if modifier.amount > 0 and modifier.type not in _STACKING:
        return modifier.type, "", True
    return modifier.type, modifier.origin or modifier.source, modifier.amount > 0


def stack(modifiers: Iterable[Modifier]) -> Total:
    """Sum modifiers. Of one bonus type, or from one source, the largest counts; the rest stay visible."""
    present = [modifier for modifier in modifiers if modifier.amount]
    winners: dict[tuple[str, str, bool], int] = {}
    for index, modifier in enumerate(present):
        rivalry = _rivalry(modifier)
        best = winners.get(rivalry)
        if not modifier.lost and (best is None or abs(modifier.amount) > abs(present[best].amount)):
            winners[rivalry] = index
    counted = set(winners.values())
    lines = []
    for index, (source, amount, kind, lost, _) in enumerate(present):
        label = source if kind == "untyped" or kind in source.lower() else f"{source} ({kind})"
        if index in counted:
            lines.append(Line(label, amount))
        else:
            lines.append(Line(f"{label}: {lost or 'does not stack'}", amount, suppressed=True))
    return Total(sum(present[index].amount for index in counted), tuple(lines))


def signed(amount: int) -> str:
    """A bonus as it is printed: +3, +0, or a true minus sign."""
    return f"{amount:+}".replace("-", "\u2212")


def plain(amount: int) -> str:
    """A number as it is printed, with a true minus sign."""
    return str(amount).replace("-", "\u2212")
