"""The exact odds of a run of attacks on one target, counted over every face of every die."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import lcm, prod
from typing import NamedTuple

from pyrules._errors import InputError
from pyrules._forecast.spread import Spread, certain
from pyrules._rules.riders import SECOND_HIT

_MOST_BITS = 40_000_000


class Branch(NamedTuple):
    """One way for an attack to go."""

    weight: int
    damage: Spread
    parried: bool = False  # a parry was tried, whether or not it worked
    landed: bool = False


class Row(NamedTuple):
    """One attack's branches, against a target that lets it through and against one that parries it."""

    taken: tuple[Branch, ...]
    contested: tuple[Branch, ...]
    rend: int | None = None  # a claw's: what it adds if it is the second to land


class _State(NamedTuple):
    parries: int
    claws: int


class _Move(NamedTuple):
    weight: int
    damage: Spread
    after: _State


def _moves(row: Row, state: _State) -> Iterator[_Move]:
    for weight, damage, parried, landed in row.contested if state.parries else row.taken:
        claws = min(SECOND_HIT, state.claws + (landed and row.rend is not None))
        dealt = damage.plus(certain(row.rend)) if row.rend and claws == SECOND_HIT > state.claws else damage
        yield _Move(weight, dealt, _State(state.parries - parried, claws))


def _whole(row: Row) -> int:
    return sum(branch.weight for branch in row.taken)


def _faces(row: Row) -> int:
    """A number of equally likely cases that every branch's damage dice divide."""
    return lcm(*(branch.damage.whole for branch in row.taken))


def mean_damage(rows: Sequence[Row], parries: int = 0) -> Fraction:
    """The mean of `damage_spread`, without the cost of the whole distribution."""
    states = {_State(parries, 0): 1}
    dealt, whole = 0, 1
    for row in rows:
        faces = _faces(row)
        dealt *= _whole(row) * faces
        whole *= _whole(row) * faces
        reached: dict[_State, int] = {}
        for state, ways in states.items():
            for weight, damage, after in _moves(row, state):
                points = sum(amount * times for amount, times in damage.weights.items())
                dealt += ways * weight * points * (faces // damage.whole)
                reached[after] = reached.get(after, 0) + ways * weight * faces
        states = reached
    return Fraction(dealt, whole)


def damage_spread(rows: Sequence[Row], parries: int = 0) -> Spread:
    """The total damage, if the target tries to parry each hit until it has tried `parries` times.

    A distribution is packed into one integer, a fixed number of bytes to each amount's weight.
    Adding damage is then a shift, and mixing cases a sum, and both run at the speed of C.
    """
    whole = prod(_whole(row) * _faces(row) for row in rows)
    size = whole.bit_length() // 8 + 1
    highest = sum((row.rend or 0) + max(max(branch.damage.weights) for branch in row.taken) for row in rows)
    if 8 * size * highest * (min(parries, len(rows)) + 1) > _MOST_BITS:
        raise InputError("This attack has too many possible results to count exactly.")
    states = {_State(parries, 0): 1}
    for row in rows:
        faces = _faces(row)
        reached: dict[_State, int] = {}
        for state, packed in states.items():
            for weight, damage, after in _moves(row, state):
                share = weight * (faces // damage.whole)
                for amount, times in damage.weights.items():
                    reached[after] = reached.get(after, 0) + (packed * (share * times) << 8 * size * amount)
        states = reached
    cells = sum(states.values()).to_bytes(size * (highest + 1), "little")
    weights = (int.from_bytes(cells[at : at + size], "little") for at in range(0, len(cells), size))
    return Spread({amount: weight for amount, weight in enumerate(weights) if weight}, whole)
