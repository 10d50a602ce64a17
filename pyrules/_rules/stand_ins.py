"""Attacks with one side unknown, as on a player's card or in a stat block."""

from collections.abc import Iterable
from dataclasses import dataclass

from pyrules._dice import Dice
from pyrules._model.gear import ExtraDamage, Weapon
from pyrules._model.sheet import Sheet
from pyrules._modifiers import Line, Total
from pyrules._rules.attack import OPEN_GROUND, Matchup, swing_at
from pyrules._rules.profile import Profile, sheet_profile
from pyrules._rules.swing import Swing

_ANYONE = Sheet("Anyone")


@dataclass(frozen=True)
class CalledAttack:
    """An attack as the GM calls it across the table."""

    total: int | None = None
    damage: int = 0
    extra: int = 0  # static dice, which no step multiplies
    ranged: bool = False
    touch: bool = False
    flat_footed: bool = False
    natural_20: bool = False
    qualities: tuple[str, ...] = ()


def called_matchup(own: Profile, attack: CalledAttack, *, flat_footed: bool) -> Matchup:
    """The called attack, set against this creature."""
    weapon = Weapon("Attack", ranged=attack.ranged, traits=("touch",) if attack.touch else ())
    base = Total(attack.damage, (Line("Base damage", attack.damage),) if attack.damage else ())
    extras = (ExtraDamage(Dice(modifier=attack.extra), "physical"),) if attack.extra else ()
    swing = Swing(weapon, (), Total(0, ()), base, 21, 0, frozenset(attack.qualities), extras)
    return swing_at(sheet_profile(_ANYONE, own.settings), swing, own, OPEN_GROUND, "full", flat_footed)


def against_anyone(own: Profile, swing: Swing) -> Matchup:
    return swing_at(own, swing, sheet_profile(_ANYONE, own.settings))


def steps_by_margin(match: Matchup, margins: Iterable[int]) -> list[int]:
    """The critical steps of a hit that beats Defense by each of these."""
    return [match.steps(match.defense.value + margin) for margin in margins]
