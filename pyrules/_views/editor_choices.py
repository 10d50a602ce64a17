"""The lists that the editor picks from, and what each new row starts as."""

from collections.abc import Sequence
from typing import TypedDict, get_args, get_type_hints

from pyrules._content.armor import ARMORS, SHIELDS
from pyrules._content.creature_types import TYPES
from pyrules._content.feats import FEATS
from pyrules._content.skills import SKILLS
from pyrules._content.weapons import MELEE_WEAPONS, NATURAL_ATTACKS, RANGED_WEAPONS, SIZES
from pyrules._dice import Dice
from pyrules._model.effects import ENERGIES, SCORES, Bonus, DamageReduction, Power, Resistance, Score
from pyrules._model.gear import Armor, Effort, ExtraDamage, Shield, Weapon, WeaponTrait
from pyrules._model.sheet import Ability, Metamagic, Size, Spell
from pyrules._rules.spells import METAMAGIC_LEVELS

_QUALITIES = (
    "bludgeoning, piercing, slashing, magic, cold iron, silver, adamantine, good, evil, lawful, chaotic"
)


class EditorBlanks(TypedDict):
    weapon: Weapon
    extra: ExtraDamage
    ability: Ability
    power: Power
    spell: Spell
    bonus: Bonus
    dr: DamageReduction
    resistance: Resistance


class FeatChoice(TypedDict):
    name: str
    summary: str
    per_weapon: bool
    idle: bool


class EditorChoices(TypedDict):
    blanks: EditorBlanks
    scores: Sequence[Score]
    sizes: Sequence[Size]
    types: Sequence[str]
    skills: Sequence[str]
    weapons: dict[str, Sequence[str]]
    efforts: Sequence[Effort]
    qualities: Sequence[str]
    traits: Sequence[WeaponTrait]
    armor: Sequence[str]
    armor_categories: Sequence[str]
    shield: Sequence[str]
    shield_kinds: Sequence[str]
    energies: Sequence[str]
    feats: list[FeatChoice]
    metamagic: Sequence[Metamagic]
    ability_kinds: Sequence[str]
    ability_actions: Sequence[str]


def _values(cls: type, field: str) -> tuple[str, ...]:
    return get_args(get_type_hints(cls)[field])


def editor_choices() -> EditorChoices:
    return {
        "blanks": {
            "weapon": Weapon(""),
            "extra": ExtraDamage(Dice.parse("1d6"), "fire"),
            "ability": Ability(""),
            "power": Power(),
            "spell": Spell("", 1),
            "bonus": Bonus("defense", 1),
            "dr": DamageReduction(5),
            "resistance": Resistance("fire", 10),
        },
        "scores": SCORES,
        "sizes": SIZES,
        "types": TYPES,
        "skills": list(SKILLS),
        "weapons": {"melee": MELEE_WEAPONS, "ranged": RANGED_WEAPONS, "natural": NATURAL_ATTACKS},
        "efforts": get_args(Effort),
        "qualities": _QUALITIES.split(", "),
        "traits": get_args(WeaponTrait),
        "armor": list(ARMORS),
        "armor_categories": _values(Armor, "category"),
        "shield": list(SHIELDS),
        "shield_kinds": _values(Shield, "kind"),
        "energies": ENERGIES,
        "feats": [
            {"name": name, "summary": feat.summary, "per_weapon": feat.per_weapon, "idle": feat.idle}
            for name, feat in sorted(FEATS.items())
        ],
        "metamagic": list(METAMAGIC_LEVELS),
        "ability_kinds": _values(Ability, "kind"),
        "ability_actions": _values(Ability, "action"),
    }
