"""The lists of feats that a character picks from."""

from pyrules._content.characters.paths import listed
from pyrules._content.features import FEATURES
from pyrules._content.features.feats import SKILL_FEATS

_OF_MONSTERS = listed("Awesome Blow; Flyby Attack; Hover; Multiattack; Multiweapon Fighting; Snatch")
# The feature table lacks these three lists, so they stay text on a sheet.
_OTHER_COMBAT = listed(
    "Catch Off-Guard; Exotic Weapon Proficiency; Heavy Armor Proficiency; Improvised Weapon Mastery; "
    "Light Armor Proficiency; Medium Armor Proficiency; Quick Draw; Shield Master; Shield Proficiency; "
    "Throw Anything; Tower Shield Proficiency"
)
_CRAFTS = listed(
    "Brew Potion; Craft Magic Arms and Armor; Craft Rod; Craft Staff; Craft Wand; Craft Wondrous Item; "
    "Forge Ring; Scribe Scroll"
)
_OTHER_GENERAL = listed(
    "Acrobatic Steps; Alignment Channel; Elemental Channel; Endurance; Improved Counterspell; "
    "Improved Familiar; Leadership; Martial Weapon Proficiency; Master Craftsman; Natural Spell; "
    "Nimble Moves; Run; Simple Weapon Proficiency; Spell Mastery"
)
_GENERAL = (
    *SKILL_FEATS,
    *listed(
        "augment summoning; combat casting; command undead; diehard; eschew materials; fleet; "
        "improved channel; "
        "selective channeling; skill focus; toughness; turn undead"
    ),
)
_GENERAL_WORDS = {"extra", "spell", "fortitude", "will"}


def _is_combat(key: str) -> bool:
    saves = "lightning reflexes" in key or not _GENERAL_WORDS.isdisjoint(key.split())
    return key not in _GENERAL and not saves


_PLAYED = {key: each.name for key, each in FEATURES.items() if each.kind == "feat"}
_PLAYED = {key: name.partition(" (")[0] for key, name in _PLAYED.items() if name not in _OF_MONSTERS}
FEATS = tuple(sorted((*_PLAYED.values(), *_OTHER_COMBAT, *_CRAFTS, *_OTHER_GENERAL)))
COMBAT_FEATS = (*(name for key, name in _PLAYED.items() if _is_combat(key)), *_OTHER_COMBAT)
WIZARD_FEATS = (
    *_CRAFTS,
    "Spell Mastery",
    *(name for name in FEATS if name.endswith(" Spell") and "Natural" not in name),
)
FIGHTER_LEVELS = {
    "weapon specialization": 4, "disruptive": 6, "greater weapon focus": 8, "greater shield focus": 8,
    "spellbreaker": 10, "greater weapon specialization": 12, "penetrating strike": 12, "critical mastery": 14,
    "greater penetrating strike": 16,
}  # fmt: skip
