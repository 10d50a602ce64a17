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


@lru_cache(maxsize=2048)
def _counted(modifier: Modifier) -> tuple[tuple[str, str, bool], Line]:
    """What it has in common with the modifiers that it does not stack with, and its line if it counts."""
    source, amount, kind, _, origin = modifier
    whence = "" if amount > 0 and kind not in _STACKING else origin or source
    label = source if kind == "untyped" or kind in source.lower() else f"{source} ({kind})"
    return (kind, whence, amount > 0), Line(label, int(amount))


def stack(modifiers: Iterable[Modifier]) -> Total:
    """Sum modifiers. Of one bonus type, or from one source, the largest counts; the rest stay visible."""
    value = 0
    lines: list[Line] = []
    winners: dict[tuple[str, str, bool], int] = {}
    for modifier in modifiers:
        if not modifier.amount:
            continue
        rivalry, own = _counted(modifier)
        best = winners.get(rivalry)
        if modifier.lost or (best is not None and abs(own.amount) <= abs(lines[best].amount)):
            lines.append(_suppressed(own, modifier.lost))
            continue
        if best is not None:
            value -= lines[best].amount
            lines[best] = _suppressed(lines[best])
        winners[rivalry] = len(lines)
        value += own.amount
        lines.append(own)
    return Total(value, tuple(lines))


def _suppressed(beaten: Line, why: str = "") -> Line:
    return Line(f"{beaten.label}: {why or 'does not stack'}", beaten.amount, suppressed=True)


def signed(amount: int) -> str:
    """A bonus as it is printed: +3, +0, or a true minus sign."""
    return f"{amount:+}".replace("-", "\u2212")


def plain(amount: int) -> str:
    """A number as it is printed, with a true minus sign."""
    return str(amount).replace("-", "\u2212")
