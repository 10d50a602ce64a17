"""Dice expressions, and a generator that rolls the same on every platform."""

import re
from dataclasses import dataclass

from pyrules._errors import InputError

MOST_DICE = 200
MOST_SIDES = 1000
SEEDS = 1 << 48

_MINUSES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_TERM = re.compile(r" ?((?:[+-] ?){0,2})(?:([0-9]{0,4}) ?d ?([0-9]{1,4}|%)|([0-9]{1,6}))")


@dataclass(frozen=True, slots=True)
class Dice:
    """A sum such as 2d6+1d8+3. `Dice()` is no dice at all, and is false."""

    pools: tuple[tuple[int, int], ...] = ()  # (count, sides)
    modifier: int = 0

    @staticmethod
    def parse(text: str) -> "Dice":
        """Read dice as people type them: `D8`, `1d6 + -1`, `2d6+3+1`. Empty text is no dice."""
        typed = " ".join(text.translate(_MINUSES).lower().split())
        pools: dict[int, int] = {}
        modifier = position = 0
        while position < len(typed):
            term = _TERM.match(typed, position)
            if not term or (position and not term[1]):
                raise InputError(f"“{text[:40]}” is not a dice expression. Write it like 2d6+3.")
            position = term.end()
            sign = -1 if term[1].count("-") % 2 else 1
            if term[4]:
                modifier += sign * int(term[4])
                continue
            sides = 100 if term[3] == "%" else int(term[3])
            count = int(term[2] or 1)
            pools[sides] = pools.get(sides, 0) + count
            if sign < 0:
                raise InputError(f"“{text[:40]}” subtracts dice. Only plain numbers can be subtracted.")
            if not count or not 1 <= sides <= MOST_SIDES or sum(pools.values()) > MOST_DICE:
                raise InputError(f"“{text[:40]}” needs 1 to {MOST_DICE} dice of 1 to {MOST_SIDES} sides.")
        return Dice(tuple((count, sides) for sides, count in pools.items()), modifier)

    @staticmethod
    def of(count: int, sides: int, modifier: int = 0) -> "Dice":
        return Dice(((count, sides),), modifier)

    @property
    def lowest(self) -> int:
        return sum(count for count, _ in self.pools) + self.modifier

    @property
    def highest(self) -> int:
        return sum(count * sides for count, sides in self.pools) + self.modifier

    @property
    def static(self) -> int:
        """The average of the whole expression, rounded up once."""
        return (self.lowest + self.highest + 1) // 2

    def times(self, factor: int) -> "Dice":
        return Dice(tuple((count * factor, sides) for count, sides in self.pools), self.modifier * factor)

    def plus(self, amount: int) -> "Dice":
        return Dice(self.pools, self.modifier + amount)

    def __bool__(self) -> bool:
        return bool(self.pools or self.modifier)

    def __str__(self) -> str:
        dice = "+".join(f"{count}d{sides}" for count, sides in self.pools)
        if not self.modifier:
            return dice
        return f"{dice}{self.modifier:+}" if dice else str(self.modifier)


NO_DICE = Dice()
D20 = Dice.of(1, 20)
D100 = Dice.of(1, 100)


def roll(dice: Dice, seed: int) -> tuple[int, int]:
    """Return the result and the next seed.

    The whole state is one 48-bit number, so that a snapshot can hold it and JavaScript can carry it.
    """
    result = dice.modifier
    for count, sides in dice.pools:
        for _ in range(count):
            seed = (seed * 0x5DEECE66D + 11) % SEEDS
            result += (seed * sides >> 48) + 1
    return result, seed


def require_d20(natural: int) -> None:
    if not 1 <= natural <= 20:
        raise InputError(f"A d20 shows 1 to 20, not {natural}.")
