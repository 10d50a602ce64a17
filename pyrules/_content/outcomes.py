"""How the tables write what a spell or an ability does. Any figure may depend on the `Casting`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from pyrules._dice import MOST_DICE, NO_DICE, Dice
from pyrules._model.effects import Bonus, Dose, Effect, Ongoing, Power, Resistance, Stat, Tier, When
from pyrules._modifiers import BonusType

ELEMENTS = ("acid", "cold", "electricity", "fire")
MIND = ("mind-affecting",)
FEAR = ("mind-affecting", "fear")
ALL_ROLLS: tuple[Stat, ...] = ("attack", "saves", "skills")


class Casting(NamedTuple):
    """All that one use of a spell or an ability can depend on."""

    level: int  # the caster's, or in the class, or Hit Dice
    modifier: int = 0  # of the score behind it
    bab: int = 0
    dice: Dice = NO_DICE  # as printed
    amount: int = 0
    name: str = ""  # its id
    choice: str = ""  # what the ability was taken for, in lower case


Number = int | Callable[[Casting], int]
Roll = Callable[[Casting], Dice]


class Span(NamedTuple):
    """A duration, as an effect holds it."""

    lasts: Dice = NO_DICE
    rounds: int | None = None


def _figure(value: Any, casting: Casting, span: Span) -> Any:
    if isinstance(value, Gives):
        return value.effect(casting, span)
    if isinstance(value, UpTo):
        most, effects = _figure((value.most, value.gives), casting, span)
        return Tier(most, effects, value.saves)
    if type(value) is tuple:
        return tuple(each for item in value if (each := _figure(item, casting, span)) is not None)
    return _figure(value(casting), casting, span) if callable(value) else value


class Gives:
    """An effect, from conditions and bonuses. The keywords are fields of `Effect`."""

    def __init__(self, *parts: str | Callable[[Casting], tuple[Bonus, ...]], **fields: Any) -> None:
        self.parts, self.fields = parts, fields

    def effect(self, casting: Casting, span: Span) -> Effect:
        """It lasts for the span, unless it has a duration of its own."""
        fields = {} if self.fields.keys() & Span._fields else span._asdict()
        fields |= {name: _figure(value, casting, span) for name, value in self.fields.items()}
        bonuses = tuple(bonus for part in self.parts if callable(part) for bonus in part(casting))
        conditions = tuple(part for part in self.parts if isinstance(part, str))
        return Effect(**{"name": "", "bonuses": bonuses, "conditions": conditions, **fields})


class UpTo:
    """A `Tier`."""

    def __init__(self, most: Number, *gives: Gives, saves: bool = True) -> None:
        self.most, self.gives, self.saves = most, gives, saves


class Does:
    """A power, from the effects that it gives. The keywords are fields of `Power`."""

    def __init__(self, *gives: Gives, **fields: Any) -> None:
        self.fields = {"effect": gives[0], "more_effects": gives[1:], **fields} if gives else fields

    def but(self, *gives: Gives, **fields: Any) -> "Does":
        return Does(**self.fields | Does(*gives, **fields).fields)

    def power(self, casting: Casting, usual: Power = Power(), span: Span = Span()) -> Power:  # noqa: B008
        fields = {name: _figure(value, casting, span) for name, value in self.fields.items()}
        fields["descriptors"] = tuple(dict.fromkeys((*usual.descriptors, *fields.get("descriptors", ()))))
        return replace(usual, **fields)


# Several, by name, if its user has a choice. The first is the usual one.
Outcome = Does | dict[str, Does] | Callable[[Casting], dict[str, Does]]


def options_of(outcome: Outcome, casting: Casting) -> dict[str, Does]:
    return {"": outcome} if isinstance(outcome, Does) else outcome(casting) if callable(outcome) else outcome


def picked(outcome: Outcome, casting: Casting, choice: str) -> tuple[str, Does]:
    options = options_of(outcome, casting)
    name = next((name for name in options if name.lower() == choice.lower()), next(iter(options)))
    return name, options[name]


# Figures


def number(value: Number, casting: Casting) -> int:
    return value(casting) if callable(value) else value


def per(levels: int = 1, *, most: int = 10**6, plus: int = 0, after: int = 0, times: int = 1) -> Number:
    """`plus`, and one more for every so many levels past `after`: from 1 to `most`; `times` over."""
    return lambda casting: times * max(1, min(most, plus + max(0, casting.level - after) // levels))


def dice(count: Number, sides: int, plus: Number = 0) -> Roll:
    return lambda casting: Dice.of(min(MOST_DICE, number(count, casting)), sides, number(plus, casting))


def flat(amount: Number) -> Roll:
    return lambda casting: Dice(modifier=number(amount, casting))


def printed(usual: Roll | None = None) -> Roll:
    """The dice that the sheet gives, or else the usual ones."""
    return lambda casting: casting.dice or (usual(casting) if usual else NO_DICE)


def plus(
    amount: Number, stats: Stat | tuple[Stat, ...], kind: BonusType = "untyped", when: When = "", *cases: str
) -> Callable[[Casting], tuple[Bonus, ...]]:
    """A bonus to a stat, or to each of several."""
    named = (stats,) if isinstance(stats, str) else stats
    return lambda casting: tuple(
        Bonus(stat, number(amount, casting), kind, "", when, cases) for stat in named
    )


def minus(amount: Number, *stats: Stat) -> Callable[[Casting], tuple[Bonus, ...]]:
    return plus(lambda casting: -number(amount, casting), stats)


def dose(roll: Roll, kind: str) -> Callable[[Casting], Dose]:
    return lambda casting: Dose(roll(casting), kind)


def each_turn(roll: Roll, kind: str) -> Callable[[Casting], Ongoing | None]:
    return lambda casting: Ongoing(roll(casting), kind) if roll(casting) else None


def resists(energy: str, amount: Number) -> Callable[[Casting], Resistance]:
    return lambda casting: Resistance(energy, number(amount, casting))


def hurts(roll: Roll, kind: str, *gives: Gives, **fields: Any) -> Does:
    return Does(*gives, damage=roll, damage_type=kind, **fields)
