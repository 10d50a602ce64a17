"""Exact distributions of damage, held as whole-number weights."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import lcm
from typing import NamedTuple

from pyrules._dice import Dice


class Spread(NamedTuple):
    """The chance of each amount is its weight out of `whole`."""

    weights: dict[int, int]
    whole: int

    def mean(self) -> Fraction:
        return Fraction(sum(amount * weight for amount, weight in self.weights.items()), self.whole)

    def at_least(self, least: int) -> Fraction:
        return Fraction(sum(weight for amount, weight in self.weights.items() if amount >= least), self.whole)

    def map(self, change: Callable[[int], int]) -> "Spread":
        return Spread(tally((change(amount), weight) for amount, weight in self.weights.items()), self.whole)

    def plus(self, other: "Spread") -> "Spread":
        pairs = (
            (amount + more, weight * times)
            for amount, weight in self.weights.items()
            for more, times in other.weights.items()
        )
        return Spread(tally(pairs), self.whole * other.whole)


def tally(pairs: Iterable[tuple[int, int]]) -> dict[int, int]:
    weights: dict[int, int] = {}
    for amount, weight in pairs:
        weights[amount] = weights.get(amount, 0) + weight
    return weights


def mixed(cases: Iterable[tuple[int, Spread]]) -> Spread:
    """One of several spreads, each as likely as its weight."""
    possible = [(weight, spread) for weight, spread in cases if weight]
    common = lcm(*(spread.whole for _, spread in possible))
    weights = tally(
        (amount, weight * times * (common // spread.whole))
        for weight, spread in possible
        for amount, times in spread.weights.items()
    )
    return Spread(weights, sum(weights.values()))


def certain(amount: int) -> Spread:
    return Spread({amount: 1}, 1)


@lru_cache(maxsize=64)
def rolled(dice: Dice) -> Spread:
    ways = [1]
    for count, sides in dice.pools:
        for _ in range(count):
            # One more die makes each weight the sum of a window of the old ones.
            sums = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
            ways = [high - low for low, high in zip(sums, sums[sides:], strict=False)]
    return Spread(dict(enumerate(ways, dice.lowest)), sum(ways))
