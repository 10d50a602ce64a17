"""The four characters of the sample fight."""

from typing import Any

from pyrules._content.armor import armor, shield
from pyrules._content.features import feats_named, has
from pyrules._content.weapons import weapon
from pyrules._model.effects import SCORES, Bonus, Score
from pyrules._model.gear import BASH, Grip, Loadout
from pyrules._model.sheet import Sheet, Spell

_RING = Bonus("defense", 1, "deflection", "Ring of protection")
_CLOAK = Bonus("saves", 1, "resistance", "Cloak of resistance")


def _scores(*values: int) -> dict[Score, int]:
    return dict(zip(SCORES, values, strict=True))


def _spells(*by_level: str) -> tuple[Spell, ...]:
    return tuple(Spell(name, level) for level, names in enumerate(by_level) for name in names.split(", "))


def _character(name: str, hp: int, bab: int, saves: tuple[int, int, int], **rest: Any) -> Sheet:
    fort, ref, will = saves
    return Sheet(name, hp, 8, "character", bab=bab, fort=fort, ref=ref, will=will, **rest)


BRAKKA = _character(
    "Brakka",
    76,
    8,
    (6, 2, 2),
    scores=_scores(20, 13, 14, 10, 12, 8),
    armor=armor("full plate", 1),
    shield=shield("heavy", 1),
    weapons=(weapon("longsword", enhancement=1, attack_bonus=1, damage_bonus=1),),
    loadouts=(
        Loadout((Grip("weapon", "Longsword"), Grip("shield"))),
        Loadout((Grip("weapon", "Longsword"), Grip("weapon", BASH))),
    ),
    abilities=feats_named(
        "Weapon Focus (longsword)",
        "Weapon Specialization (longsword)",
        "Combat Reflexes",
        "Power Attack",
        "Vital Strike",
    ),
    bonuses=(_RING, _CLOAK),
    skills={"Climb": 16, "Intimidate": 10},
    casting_score="wis",
    spells=_spells("Light", "Shield of faith", "Bull's strength", "Haste", "Stoneskin"),
)

SABLE = _character(
    "Sable",
    51,
    6,
    (2, 6, 2),
    scores=_scores(12, 20, 12, 13, 10, 12),
    armor=armor("chain shirt", 1),
    weapons=(weapon("rapier", enhancement=1), weapon("short sword", enhancement=1)),
    loadouts=(Loadout((Grip("weapon", "Rapier"), Grip("weapon", "Short sword"))),),
    abilities=(
        has("sneak attack", "4d6"),
        *feats_named(
            "Weapon Finesse",
            "Two-Weapon Fighting",
            "Dodge",
            "Combat Reflexes",
            "Combat Reflexes",
            "Uncanny Dodge",
            "Evasion",
        ),
    ),
    bonuses=(_RING, _CLOAK),
    skills={"Acrobatics": 16, "Bluff": 12, "Escape Artist": 16, "Stealth": 16},
    spells=_spells("Mage hand", "True strike, Feather fall", "Blur", "Displacement", "Greater invisibility"),
)

OREN = _character(
    "Oren",
    59,
    6,
    (6, 2, 6),
    scores=_scores(16, 12, 14, 10, 18, 12),
    armor=armor("breastplate", 1),
    shield=shield("heavy"),
    weapons=(weapon("heavy mace", enhancement=1),),
    skills={"Heal": 15, "Sense Motive": 15},
    casting_score="wis",
    spells=_spells("Guidance", "Cure light wounds, Bless", "Hold person", "Prayer", "Cure critical wounds"),
)

ILYRA = _character(
    "Ilyra",
    50,
    4,
    (2, 2, 6),
    scores=_scores(10, 14, 14, 20, 12, 10),
    armor=armor("leather"),
    abilities=feats_named("Point-Blank Shot", "Precise Shot"),
    bonuses=(_RING,),
    skills={"Knowledge (arcana)": 16, "Spellcraft": 16},
    spells=_spells("Ray of frost", "Magic missile", "Scorching ray", "Fireball", "Enervation"),
)

PARTY = (BRAKKA, SABLE, OREN, ILYRA)
