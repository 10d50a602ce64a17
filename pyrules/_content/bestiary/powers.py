"""Shorthand for the attacks and abilities that many creatures share."""

from typing import Any

from pyrules._content.afflictions import affliction
from pyrules._content.bestiary.rows import Arm
from pyrules._content.features import has
from pyrules._content.outcomes import Span
from pyrules._content.spell_list import SPELLS
from pyrules._dice import Dice
from pyrules._model.effects import DamageReduction, Dose, Effect, Ongoing, Power, Resistance, Save
from pyrules._model.fight import ROUNDS_A_DAY
from pyrules._model.gear import ExtraDamage, Size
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


def swarm(dice: str, *riders: str, **changes: Any) -> Arm:
    fields = {"kind": "special", "traits": ("no roll",), "strength_halves": 0, **changes}
    return Arm(f"swarm {dice}", *riders, "distraction", like="bite", **fields)


def cat(rake: str) -> tuple[Ability, ...]:
    return has("pounce"), has("rake", rake)


def swallow(dice: str, hp: int, size: Size | None = None, more: Dose | None = None) -> Ability:
    """`hp` is what it takes to cut a way out."""
    toll = Ongoing(Dice.parse(dice), "physical", (more,) if more else ())
    power = more and Power(effect=Effect("Swallowed", conditions=("grappled",), ongoing=toll))
    return has("swallow whole", dice, amount=hp, size=size, power=power)


def poison(dc: int, dice: str, score: str, rounds: int, saves: int = 1) -> Ability:
    return has(
        "poison", dc=dc, power=affliction("Poison", Dose(Dice.parse(dice), score), times=rounds, cure=saves)
    )


def disease(name: str, dc: int, onset: Span, cure: int, **tolls: str) -> Ability:
    """Each keyword is a score, with its daily damage."""
    doses = (Dose(Dice.parse(dice), score) for score, dice in tolls.items())
    return has("disease", dc=dc, power=affliction(name, *doses, every=ROUNDS_A_DAY, onset=onset, cure=cure))


def filth_fever(dc: int) -> Ability:
    return disease("Filth fever", dc, Span(Dice.of(1, 3), ROUNDS_A_DAY), 2, dex="1d3", con="1d3")


def blast(name: str, dice: str, kind: str, dc: int, area: str, **changes: Any) -> Ability:
    """Damage over an area, halved by a Reflex save."""
    power = Power("area", damage=Dice.parse(dice), damage_type=kind, save="ref")
    return Ability(name, dc=dc, power=power, text=area, **changes)


def breath(dice: str, energy: str, dc: int, area: str, recharge: str = "1d4") -> Ability:
    power = Power("area", damage=Dice.parse(dice), damage_type=energy, save="ref")
    return has("breath weapon", recharge=Dice.parse(recharge), dc=dc, power=power, text=area)


def _unless(condition: str, save: Save, lasts: str, descriptors: tuple[str, ...], **fields: Any) -> Power:
    effect = Effect("", conditions=(condition,), lasts=Dice.parse(lasts))
    return Power(save=save, on_save="negates", effect=effect, descriptors=descriptors, **fields)


def rider(
    name: str, condition: str, save: Save, dc: int, lasts: str, *descriptors: str, **changes: Any
) -> Ability:
    """A condition from a hit, negated by a save."""
    fields: dict[str, Any] = {"action": "passive", **changes}
    return Ability(name, "supernatural", dc=dc, power=_unless(condition, save, lasts, descriptors), **fields)


def gaze(name: str, condition: str, save: Save, dc: int, lasts: str = "", *descriptors: str) -> Ability:
    return has(
        "gaze", choice=name, dc=dc, power=_unless(condition, save, lasts, descriptors), text="Within 30 ft."
    )


def aura(name: str, condition: str, save: Save, dc: int, lasts: str, area: str, *descriptors: str) -> Ability:
    """One save frees a creature of it."""
    power = _unless(condition, save, lasts, descriptors, aim="area", once=True)
    return has("aura", choice=name, dc=dc, power=power, text=area)


def backlash(name: str, dice: str, kind: str, dc: int = 0, *, armed: bool = False) -> Ability:
    """Damage to whoever hits it bare-handed or, if `armed`, with any melee weapon. Reflex negates any DC."""
    power = Power(damage=Dice.parse(dice), damage_type=kind, save="ref" if dc else None, on_save="negates")
    return has("backlash" if armed else "bare-handed backlash", choice=name, dc=dc, power=power)


def burst(
    name: str, condition: str, save: Save, dc: int, lasts: str, area: str, *descriptors: str, **changes: Any
) -> Ability:
    """An action that gives a condition over an area."""
    power = _unless(condition, save, lasts, descriptors, aim="area")
    return Ability(name, "supernatural", dc=dc, power=power, text=area, **changes)


def spell_like(
    caster_level: int, at_will: str, thrice: str = "", once: str = "", *, twice: str = "", constant: str = ""
) -> tuple[Ability, ...]:
    """Spell-like abilities by daily uses. A number after a name is its DC."""
    abilities = []
    for uses, names in ((None, at_will), (3, thrice), (2, twice), (1, once), (0, constant)):
        for written in filter(None, names.split(", ")):
            name = written.rstrip("0123456789")
            dc = int(written[len(name) :] or 0)
            title = name.strip().capitalize()
            abilities.append(
                Ability(
                    title,
                    "spell-like",
                    "passive" if uses == 0 else None,
                    uses or None,
                    caster_level=caster_level,
                    dc=dc,
                )
            )
    return tuple(abilities)


def spells(names: str) -> tuple[Spell, ...]:
    """Spells of the Wizard list, at their Wizard levels."""
    return tuple(Spell(SPELLS[name].name, SPELLS[name].levels["wizard"]) for name in names.split(", "))
