"""A sheet from the handful of numbers on a scrap of paper."""

from dataclasses import dataclass
from typing import Literal

from pyrules._dice import Dice
from pyrules._errors import InputError
from pyrules._model.effects import Bonus
from pyrules._model.gear import Weapon
from pyrules._model.sheet import Sheet

_SOURCE = "As entered"


@dataclass(frozen=True)
class QuickForm:
    """Every number is a final total, under the house rules."""

    name: str = ""
    role: Literal["monster", "character"] = "character"
    hp: int | None = None
    defense: int | None = None
    dr: int | None = None
    attack: int | None = None
    damage: str = ""  # "14", or dice to be averaged
    weapon: str = ""
    level: int | None = None
    bab: int | None = None  # only gives iteratives and CMB: `attack` already holds it
    initiative: int | None = None
    fort: int | None = None
    ref: int | None = None
    will: int | None = None


def quick_sheet(form: QuickForm) -> Sheet:
    if not form.name.strip():
        raise InputError("Give it a name.")
    if form.hp is None or form.hp < 1:
        raise InputError("Enter its hit points: 1 or more.")
    if form.defense is None:
        raise InputError("Enter its Defense.")
    if (form.dr or 0) < 0:
        raise InputError("DR cannot be less than 0.")
    bonuses = (
        Bonus("defense", form.defense - 10, source=_SOURCE),
        Bonus("armor_dr", form.dr or 0, source=_SOURCE),
        Bonus("initiative", form.initiative or 0, source=_SOURCE),
    )
    return Sheet(
        form.name.strip(),
        form.hp,
        form.level or 1,
        form.role,
        bab=form.bab or 0,
        fort=form.fort or 0,
        ref=form.ref or 0,
        will=form.will or 0,
        weapons=_attack(form),
        bonuses=tuple(bonus for bonus in bonuses if bonus.amount),
    )


def _attack(form: QuickForm) -> tuple[Weapon, ...]:
    damage = Dice.parse(form.damage)
    if not damage and form.attack is None and not form.weapon.strip():
        return ()
    if not damage or form.attack is None:
        raise InputError("An attack needs both its bonus and its damage, such as 8 or 1d8+3.")
    bonus = damage.modifier if damage.pools else 0
    return (
        Weapon(
            form.weapon.strip() or "Attack",
            Dice(damage.pools, damage.modifier - bonus),
            attack_bonus=form.attack - (form.bab or 0),
            damage_bonus=bonus,
        ),
    )
