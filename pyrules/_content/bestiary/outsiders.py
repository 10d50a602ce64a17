"""Celestials, and the folk of the other planes."""

from typing import Any

from pyrules._content.bestiary.powers import blast, breath, burst, dr, plus, resist, spell_like, spells
from pyrules._content.bestiary.rows import Arm, Figures, Row
from pyrules._content.features import has
from pyrules._model.effects import Bonus

_ARCHON = ("electricity", "petrified")
_AZATA = resist("cold", "fire")
_HOLY_AURA = (Bonus("defense", 4, "deflection", "Holy aura"), Bonus("saves", 4, "resistance", "Holy aura"))


def rays(dice: str, feet: int) -> Arm:
    """Two beams of light, which no DR stops."""
    fields: dict[str, Any] = {
        "kind": "special",
        "traits": ("touch",),
        "strength_halves": 0,
        "extras": plus(dice, "untyped"),
    }
    return Arm("2 light ray 0", like="light crossbow", range_increment=feet, **fields)


# fmt: off
ROWS = (
    Row("Lantern archon", "CR 2, LG Small outsider; archon, good, lawful",
        "Str 1, Dex 11, Con 12, Int 6, Wis 11, Cha 10",
        Figures(hit_dice=2, hp=13, bab=2, good_saves="Fort, Ref", natural_armor=4, speed=60),
        rays("1d6", 30), hands=0, legs=0, dr=dr(10, "evil"), immunities=_ARCHON,
        feats="Improved Initiative",
        abilities=(has("aura of menace", dc=13), *spell_like(3, "aid, greater teleport")),
        skills="Fly 14, Perception 4", notes="flies"),
    Row("Fire mephit", "CR 3, N Small outsider; fire", "Str 13, Dex 15, Con 12, Int 6, Wis 11, Cha 14",
        Figures(hit_dice=3, hp=19, bab=3, good_saves="Ref, Will", natural_armor=3, speed=30),
        Arm("2 claw"), dr=dr(5, "magic"), feats="Dodge, Improved Initiative",
        abilities=(breath("1d8", "fire", 13, "15-ft. cone.", "4"),
                   *spell_like(6, "", once="scorching ray, heat metal 14")), skills="Fly 10, Stealth 12",
        notes="flies 40 ft; fast healing 2 while it touches fire"),
    Row("Hound archon", "CR 4, LG Medium outsider; archon, good, lawful",
        "Str 15, Dex 10, Con 13, Int 10, Wis 13, Cha 12",
        Figures(hit_dice=6, hp=39, bab=6, good_saves="Fort, Ref", natural_armor=9, speed=40),
        Arm("slam", strength_halves=1), Arm("bite 1d8", damage_bonus=1), dr=dr(10, "evil"),
        immunities=_ARCHON, spell_resistance=15, feats="Improved Initiative, Iron Will, Power Attack",
        abilities=(has("aura of menace", dc=16),
                   *spell_like(6, "aid, greater teleport", constant="magic circle against evil")),
        skills="Perception 10, Stealth 13"),
    Row("Bralani", "CR 6, CG Medium outsider; azata, chaotic, good",
        "Str 20, Dex 18, Con 19, Int 13, Wis 14, Cha 15",
        Figures(hit_dice=7, hp=66, bab=7, good_saves="Fort, Ref", natural_armor=6, speed=40),
        Arm("scimitar", enhancement=1, strength_halves=3), Arm("composite longbow", enhancement=1),
        dr=dr(10, "cold iron or evil"), immunities=_ARCHON, resistances=_AZATA, spell_resistance=17,
        feats="Blind-Fight, Improved Initiative, Iron Will",
        abilities=(blast("Whirlwind blast", "3d6", "physical", 17, "20-ft. line, in wind form."),
                   *spell_like(6, "blur, charm person 13, gust of wind 14, mirror image",
                               twice="lightning bolt 15, cure serious wounds")),
        skills="Fly 22, Perception 15", notes="flies 100 ft"),
    Row("Salamander", "CR 6, CE Medium outsider; fire", "Str 16, Dex 13, Con 18, Int 14, Wis 15, Cha 13",
        Figures(hit_dice=8, hp=76, bab=8, good_saves="Fort, Ref", natural_armor=7, speed=20),
        Arm("spear", extras=plus("1d6", "fire")),
        Arm("tail 2d6", "grab", secondary=True, extras=plus("1d6", "fire")), legs=0, dr=dr(10, "magic"),
        feats="Cleave, Iron Will, Power Attack", abilities=(has("constrict", "2d6+4"),),
        skills="Perception 16, Stealth 12"),
    Row("Xill", "CR 6, LE Medium outsider; evil", "Str 17, Dex 18, Con 14, Int 15, Wis 12, Cha 11",
        Figures(hit_dice=9, hp=67, bab=9, good_saves="Fort, Ref", natural_armor=5, speed=40),
        Arm("4 claw", "grab"), Arm("bite 1d3", "paralysis"), Arm("2 longbow", strength_cap=0), hands=4,
        bonuses=(Bonus("defense", 2, "shield", "Shield"),), spell_resistance=17,
        feats="Combat Reflexes, Improved Initiative, Iron Will, Multiweapon Mastery, Weapon Focus (claw)",
        abilities=(has("paralysis", "1d4", amount=600, dc=16),), skills="Perception 13, Stealth 14",
        notes="lays eggs in the helpless"),
    Row("Invisible stalker", "CR 7, N Medium outsider; air, elemental",
        "Str 18, Dex 19, Con 22, Int 14, Wis 15, Cha 11",
        Figures(hit_dice=7, hp=80, bab=7, good_saves="Fort, Ref", natural_armor=6, speed=30),
        Arm("2 slam 2d6"),
        feats="Combat Reflexes, Improved Initiative, Lightning Reflexes, Weapon Focus (slam)",
        abilities=(has("natural invisibility"),), skills="Perception 12, Stealth 14", notes="flies 30 ft"),
    Row("Lillend", "CR 7, CG Large outsider; azata, chaotic, good",
        "Str 20, Dex 17, Con 21, Int 14, Wis 16, Cha 19",
        Figures(hit_dice=7, hp=73, bab=7, good_saves="Ref, Will", natural_armor=8, speed=30),
        Arm("longsword", enhancement=1, strength_halves=3), Arm("tail slap 2d6", "grab", secondary=True),
        legs=0, immunities=(*_ARCHON, "poison"), resistances=_AZATA,
        feats="Combat Casting, Iron Will, Lightning Reflexes",
        abilities=(has("constrict", "2d6+5"), has("bardic performance", uses=20),
                   has("inspire courage", amount=2), *spell_like(7, "", "darkness", "charm person 15")),
        caster_level=7, spells=spells("sleep, hold person, invisibility, suggestion, charm monster"),
        skills="Fly 11, Perception 13", notes="flies 70 ft"),
    Row("Ghaele", "CR 13, CG Medium outsider; azata, chaotic, good",
        "Str 25, Dex 12, Con 20, Int 16, Wis 19, Cha 17",
        Figures(hit_dice=13, hp=136, bab=13, good_saves="Fort, Will", natural_armor=12, speed=50),
        Arm("greatsword", enhancement=2, extras=plus("2d6", "holy", "evil")), rays("2d12", 300),
        bonuses=_HOLY_AURA, dr=dr(10, "cold iron and evil"), immunities=_ARCHON, resistances=_AZATA,
        spell_resistance=25,
        feats="Combat Casting, Combat Expertise, Dodge, Improved Disarm, Improved Initiative, "
              "Improved Trip, Lightning Reflexes",
        abilities=(has("see invisibility"),
                   *spell_like(13,
                               "aid, charm monster 17, cure light wounds, dispel magic, greater teleport, "
                               "hold monster 18", "globe of invulnerability",
                               "chain lightning 19, prismatic spray 20, wall of force",
                               constant="holy aura 21")), skills="Fly 25, Perception 20",
        notes="flies 150 ft; casts as a 13th-level cleric; her gaze slays the weak and evil, "
              "and frightens others (Will DC 18)"),
    Row("Astral deva", "CR 14, NG Medium outsider; angel, good",
        "Str 26, Dex 19, Con 21, Int 18, Wis 18, Cha 23",
        Figures(hit_dice=15, hp=172, bab=15, good_saves="Fort, Ref", natural_armor=15, speed=50),
        Arm("warhammer", enhancement=2, strength_halves=3), dr=dr(10, "evil"),
        immunities=("acid", "cold", "petrified"), resistances=resist("electricity", "fire"),
        spell_resistance=25,
        feats="Cleave, Great Fortitude, Improved Initiative, Iron Will, Power Attack, Toughness, "
              "Uncanny Dodge, Weapon Focus (warhammer)",
        abilities=(has("protective aura"),
                   *spell_like(13,
                               "aid, dispel evil 21, dispel magic, holy aura 24, holy smite 20, "
                               "holy word 23, invisibility", once="blade barrier 22, heal")),
        skills="Fly 26, Perception 26",
        notes="flies 100 ft; two hits in a round stun for 1d6 rounds, unless Fortitude DC 25 is made"),
    Row("Trumpet archon", "CR 14, LG Medium outsider; archon, good, lawful",
        "Str 20, Dex 17, Con 25, Int 16, Wis 20, Cha 17",
        Figures(hit_dice=14, hp=175, bab=14, good_saves="Fort, Will", natural_armor=14, speed=40),
        Arm("greatsword", enhancement=4), dr=dr(10, "evil"), immunities=_ARCHON, spell_resistance=25,
        feats="Blind-Fight, Cleave, Combat Reflexes, Improved Initiative, Lightning Reflexes, Power Attack",
        abilities=(has("aura of menace", dc=22),
                   burst("Trumpet", "paralyzed", "fort", 19, "1d4", "Within 100 ft."),
                   *spell_like(14, "greater teleport", constant="magic circle against evil")),
        skills="Fly 24, Perception 23", notes="flies 90 ft; casts as a 14th-level cleric"),
)
