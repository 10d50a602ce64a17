"""Shorthand for the attacks and abilities that many creatures share."""

from typing import Any

from pyrules._content.bestiary.rows import Arm
from pyrules._content.features import has
from pyrules._content.spell_list import find_spell
from pyrules._dice import Dice
from pyrules._model.effects import DamageReduction, Effect, Ongoing, Power, Repeat, Resistance, Save
from pyrules._model.gear import ExtraDamage
from pyrules._model.sheet import Ability, Spell


def dr(amount: int, bypass: str = "") -> tuple[DamageReduction, ...]:
    return (DamageReduction(amount, bypass),)


def resist(*energies: str) -> tuple[Resistance, ...]:
    return tuple(Resistance(energy, 10) for energy in energies)


def plus(dice: str, kind: str, against: str = "") -> tuple[ExtraDamage, ...]:
    return (ExtraDamage(Dice.parse(dice), kind, against),)


def rock(dice: str, reach: int, **changes: Any) -> Arm:
    """A practised thrower has +1 to hit, and adds Strength and a half."""
    fields = {
        "attack_bonus": 1,
        "strength_halves": 3,
        "effort": "two-handed",
        "traits": ("massive",),
        **changes,
    }
    return Arm(f"rock {dice}", like="sling", range_increment=reach, **fields)


def touch(extras: tuple[ExtraDamage, ...], *riders: str, **changes: Any) -> Arm:
    """An attack that deals nothing but its extra damage."""
    fields = {"kind": "special", "traits": ("touch",), "qualities": (), **changes}
    return Arm("touch 0", *riders, like="slam", extras=extras, **fields)


def poison(dc: int, dice: str, score: str, rounds: int, saves: int = 1) -> Ability:
    """The first dose lands with the hit; the rest follow a round apart."""
    dose = Dice.parse(dice)
    lingering = Effect("Poison", ongoing=Ongoing(dose, score), repeat=Repeat("fort"), rounds=rounds - 1)
    power = Power(damage=dose, damage_type=score, save="fort", dc=dc, on_save="negates", effect=lingering)
    text = f"The cure takes {saves} saves in a row." if saves > 1 else ""
    return has("poison", dc=dc, power=power, text=text)


def blast(name: str, dice: str, kind: str, dc: int, area: str, **changes: Any) -> Ability:
    """Damage over an area, halved by a Reflex save."""
    power = Power("area", damage=Dice.parse(dice), damage_type=kind, save="ref", dc=dc)
    return Ability(name, dc=dc, power=power, text=area, **changes)


def breath(dice: str, energy: str, dc: int, area: str, recharge: str = "1d4") -> Ability:
    power = Power("area", damage=Dice.parse(dice), damage_type=energy, save="ref", dc=dc)
    return has("breath weapon", recharge=Dice.parse(recharge), dc=dc, power=power, text=area)


def affliction(name: str, condition: str, save: Save, dc: int, lasts: str = "", **changes: Any) -> Ability:
    """A condition from a hit, negated by a save."""
    effect = Effect(name, conditions=(condition,), lasts=Dice.parse(lasts))
    power = Power(changes.pop("aim", "one"), save=save, dc=dc, on_save="negates", effect=effect)
    fields: dict[str, Any] = {"action": "passive", **changes}
    return Ability(name, "supernatural", dc=dc, power=power, **fields)


def aura(name: str, condition: str, save: Save, dc: int, lasts: str, area: str, **changes: Any) -> Ability:
    """A condition over an area, such as a gaze or a stench."""
    return affliction(
        name, condition, save, dc, lasts, aim="area", text=area, **{"action": "free", **changes}
    )


def spell_like(caster_level: int, at_will: str, thrice: str = "", once: str = "") -> tuple[Ability, ...]:
    """Spell-like abilities by daily uses. A number after a name is its DC."""
    abilities = []
    for uses, names in ((None, at_will), (3, thrice), (1, once)):
        for written in filter(None, names.split(", ")):
            name = written.rstrip("0123456789")
            dc = int(written[len(name) :] or 0)
            title = name.strip().capitalize()
            abilities.append(Ability(title, "spell-like", uses=uses, caster_level=caster_level, dc=dc))
    return tuple(abilities)


def spells(names: str) -> tuple[Spell, ...]:
    """Spells of the Wizard list, at their Wizard levels."""
    listed = [find_spell(name) for name in names.split(", ")]
    return tuple(Spell(spell.name, spell.wizard or 0) for spell in listed if spell)
