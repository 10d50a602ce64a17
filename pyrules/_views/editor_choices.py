"""The lists that the editor picks from, and the defaults that a saved sheet leaves out."""

from dataclasses import fields
from typing import Any, get_args, get_type_hints

from pyrules._content.armor import ARMORS, SHIELDS
from pyrules._content.creature_types import TYPES
from pyrules._content.feats import FEATS
from pyrules._content.skills import SKILLS
from pyrules._content.weapons import MELEE_WEAPONS, NATURAL_ATTACKS, RANGED_WEAPONS, SIZES
from pyrules._model.effects import ENERGIES, SCORES
from pyrules._model.gear import Armor, Shield, Weapon, WeaponTrait
from pyrules._model.sheet import Ability, Sheet
from pyrules._rules.spells import METAMAGIC_LEVELS
from pyrules._save.codec import to_data

_QUALITIES = (
    "bludgeoning, piercing, slashing, magic, cold iron, silver, adamantine, good, evil, lawful, chaotic"
)


def _defaults(blank: Any) -> dict[str, Any]:
    return {field.name: to_data(getattr(blank, field.name)) for field in fields(blank)}


def _values(cls: type, field: str) -> tuple[str, ...]:
    return get_args(get_type_hints(cls)[field])


def editor_choices() -> dict[str, Any]:
    return {
        "defaults": {
            "sheet": _defaults(Sheet("")),
            "weapon": _defaults(Weapon("")),
            "armor": _defaults(Armor("", 0)),
            "shield": _defaults(Shield("", 0)),
            "ability": _defaults(Ability("")),
        },
        "scores": SCORES,
        "sizes": SIZES,
        "types": TYPES,
        "skills": list(SKILLS),
        "weapons": {"melee": MELEE_WEAPONS, "ranged": RANGED_WEAPONS, "natural": NATURAL_ATTACKS},
        "efforts": _values(Weapon, "effort"),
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
