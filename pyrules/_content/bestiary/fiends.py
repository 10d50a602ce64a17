"""Demons, devils and their hounds."""

from pyrules._content.bestiary.powers import affliction, aura, breath, dr, plus, poison, resist, spell_like
from pyrules._content.bestiary.rows import Arm, Row
from pyrules._dice import Dice
from pyrules._model.effects import Bonus
from pyrules._model.gear import Grip, Loadout, PrintedAttack

_DEMON = resist("acid", "cold", "fire")
_DEVIL = resist("acid", "cold")
_UNHOLY_AURA = (
    Bonus("defense", 4, "deflection", "Unholy aura"),
    Bonus("saves", 4, "resistance", "Unholy aura"),
)

# fmt: off
ROWS = (
    Row("Imp", "2 LE Tiny outsider; devil, evil, lawful", "10 17 10 13 12 14", "3 16 3 RW 1 20",
        Arm("sting 1d4", "Poison"), dr=dr(5, "good or silver"), resistances=_DEVIL, fast_healing=2,
        abilities=(poison(13, "1d2", "dex", 6), *spell_like(6, "invisibility", once="suggestion 15")),
        feats="Dodge, Weapon Finesse", skills="Acrobatics 9, Fly 21, Perception 7", notes="flies 50 ft"),
    Row("Dretch", "2 CE Small outsider; chaotic, demon, evil", "12 10 14 5 11 11", "2 18 2 FW 3 20",
        Arm("2 claw 1d4"), Arm("bite"), dr=dr(5, "cold iron or good"), resistances=_DEMON,
        abilities=spell_like(2, "", once="cause fear 11, stinking cloud 13"),
        feats="Toughness", skills="Perception 5, Stealth 9"),
    Row("Hell hound", "3 LE Medium outsider; evil, fire, lawful", "13 13 15 6 10 6", "4 30 4 FR 5 40",
        Arm("bite 1d8", strength_halves=3, extras=plus("1d6", "fire")), hands=0,
        abilities=(breath("2d6", "fire", 14, "10-ft. cone.", "2d4"),), feats="Improved Initiative",
        skills="Acrobatics 8, Perception 7, Stealth 13", notes="+4 CMD against trip"),
    Row("Vrock", "9 CE Large outsider; chaotic, demon, evil", "21 15 25 14 16 16", "9 112 9 FR 11 30",
        Arm("2 claw 2d6"), Arm("bite"), Arm("2 talon"),
        dr=dr(10, "good"), resistances=_DEMON, spell_resistance=20,
        abilities=(aura("Stunning screech", "stunned", "fort", 21, "1", "Within 30 ft., once an hour.",
                        action="standard", uses=1),
                   *spell_like(12, "greater teleport, telekinesis 18", once="heroism, mirror image")),
        feats="Cleave, Combat Reflexes, Improved Initiative, Lightning Reflexes, Power Attack",
        skills="Fly 12, Perception 23, Stealth 10",
        notes="flies 50 ft; every third round its spores deal 1d8 to those beside it, then 1d4 a round"),
    Row("Bone devil", "9 LE Large outsider; devil, evil, lawful", "21 21 20 16 15 18", "10 105 10 FR 11 40",
        Arm("2 claw"), Arm("bite"), Arm("sting 3d4", "Poison"),
        dr=dr(10, "good"), resistances=_DEVIL, spell_resistance=20,
        abilities=(poison(20, "1d3", "str", 6, 2),
                   aura("Fear", "panicked", "will", 19, "1d6", "Within 5 ft."),
                   *spell_like(12, "greater teleport, invisibility, major image 17, wall of ice")),
        feats="Combat Reflexes, Improved Initiative, Iron Will", skills="Fly 21, Perception 19, Stealth 14",
        notes="flies 60 ft"),
    Row("Hezrou", "11 CE Large outsider; chaotic, demon, evil", "27 11 29 14 14 18", "10 145 10 FW 16 30",
        Arm("2 claw 1d8", "grab"), Arm("bite 4d4", "grab"),
        dr=dr(10, "good"), resistances=_DEMON, spell_resistance=22,
        abilities=(aura("Stench", "sickened", "fort", 24, "10", "Within 30 ft."),
                   *spell_like(13, "chaos hammer 18, greater teleport, unholy blight 18", "gaseous form",
                               "blasphemy 21")),
        feats="Blind-Fight, Cleave, Improved Initiative, Power Attack", skills="Climb 21, Perception 23",
        notes="swims 30 ft; a held foe is nauseated unless it makes Fortitude DC 24"),
    Row("Glabrezu", "13 CE Huge outsider; chaotic, demon, evil", "31 11 31 16 16 20", "12 186 12 FW 20 40",
        Arm("2 pincer 2d8", strength_halves=2), Arm("2 claw 1d6"), Arm("bite 1d8"), rend=Dice.of(2, 8, 15),
        loadouts=(Loadout(specials=("Pincer", "Claw", "Bite")),),
        dr=dr(10, "good"), resistances=_DEMON, spell_resistance=24,
        abilities=spell_like(14, "chaos hammer 19, confusion 19, dispel magic, greater teleport, "
                                 "mirror image, reverse gravity 22", once="power word stun"),
        feats="Cleave, Improved Critical (pincer), Power Attack, Vital Strike",
        skills="Bluff 28, Perception 26", notes="always has true seeing; rends with its pincers"),
    Row("Horned devil", "16 LE Large outsider; devil, evil, lawful", "31 27 28 14 22 23",
        "15 217 15 FR 18 30",
        Arm("spiked chain", "Stun", enhancement=1, strength_halves=2, extras=plus("2d6", "unholy", "good")),
        Arm("bite 2d8", secondary=True), Arm("tail 2d6", secondary=True, extras=plus("2d6", "bleed")),
        Arm("2 claw 2d6"), dr=dr(10, "good and silver"), resistances=_DEVIL, spell_resistance=27,
        regeneration=5, regeneration_stopped_by=("good",),
        abilities=(affliction("Stun", "stunned", "fort", 27, "1d4"),
                   aura("Fear", "panicked", "will", 23, "16", "Within 5 ft."),
                   *spell_like(16, "dispel good 21, greater teleport", "fireball 19, lightning bolt 19")),
        feats="Improved Bull Rush, Improved Sunder, Improved Vital Strike, Iron Will, Multiattack, "
              "Power Attack, Vital Strike, Weapon Focus (spiked chain)",
        skills="Intimidate 24, Perception 24, Stealth 22", notes="flies 50 ft"),
    Row("Marilith", "17 CE Large outsider; chaotic, demon, evil", "25 19 32 18 18 25", "16 264 16 FR 15 40",
        Arm("6 longsword", enhancement=1, qualities=("slashing", "cold iron")),
        Arm("tail slap 2d6", "grab", secondary=True), Arm("6 slam 1d8"),
        hands=6, constrict=Dice.of(2, 6, 10), bonuses=_UNHOLY_AURA,
        dr=dr(10, "cold iron and good"), resistances=_DEMON, spell_resistance=28,
        abilities=(affliction("Crushing coils", "unconscious", "fort", 25, "1d8", action="free",
                              text="On a foe that she has just constricted."),
                   *spell_like(16, "greater teleport, project image 24, telekinesis 22",
                               "blade barrier 23, fly")),
        feats="Bleeding Critical, Combat Expertise, Combat Reflexes, Improved Critical (longsword), "
              "Improved Disarm, Multiweapon Mastery, Power Attack, Weapon Focus (longsword)",
        as_printed=(PrintedAttack("Longsword", (0, -5, -10, -15)), PrintedAttack("Longsword", (0,) * 5, -4),
                    PrintedAttack("Tail slap", (-5,))),
        skills="Acrobatics 23, Bluff 26, Perception 31, Sense Motive 23, Stealth 19",
        notes="always has true seeing; cannot be tripped"),
    Row("Balor", "20 CE Large outsider; chaotic, demon, evil", "35 25 36 24 24 27", "20 370 20 FW 16 40",
        Arm("longsword", enhancement=1, extras=plus("2d6", "unholy", "good")),
        Arm("whip", "entangles", enhancement=1, effort="light", traits=("reach",),
            extras=plus("1d6", "fire")),
        Arm("2 slam 1d10"), loadouts=(Loadout((Grip("weapon", "Longsword"), Grip("weapon", "Whip"))),),
        as_printed=(PrintedAttack("Longsword", (-2, -7, -12, -17)), PrintedAttack("Whip", (-2, -7, -12), -6)),
        dr=dr(15, "cold iron and good"), immunities=("fire",), resistances=_DEVIL, spell_resistance=31,
        bonuses=_UNHOLY_AURA,
        abilities=spell_like(20, "dominate monster 27, greater dispel magic, greater teleport, "
                                 "power word stun, telekinesis 23",
                             once="blasphemy 25, fire storm 26, implosion 27"),
        feats="Cleave, Combat Reflexes, Improved Initiative, Improved Two-Weapon Fighting, Iron Will, "
              "Power Attack, Two-Weapon Fighting, Weapon Focus (longsword)",
        skills="Acrobatics 27, Intimidate 31, Perception 38",
        notes="flies 90 ft; both weapons are vorpal; 1d6 fire to anyone who strikes it in melee; "
              "explodes at death for 100 within 100 ft, halved by Reflex DC 33"),
    Row("Pit fiend", "20 LE Large outsider; devil, evil, lawful", "37 29 35 26 30 26", "20 350 20 FR 20 40",
        Arm("2 claw 2d8"), Arm("bite 4d6", "Poison", "devil chills (Fortitude DC 32)"),
        Arm("2 wing 2d6", secondary=True), Arm("tail slap 2d8", "grab", secondary=True),
        constrict=Dice.of(2, 8, 19), dr=dr(15, "good and silver"), resistances=_DEVIL, spell_resistance=31,
        regeneration=5, regeneration_stopped_by=("good",),
        abilities=(poison(32, "1d6", "con", 10, 3),
                   aura("Fear", "panicked", "will", 23, "18", "Within 20 ft."),
                   *spell_like(18, "blasphemy 25, fireball 21, greater dispel magic, greater teleport, "
                                   "invisibility, mass hold monster 27", once="meteor swarm")),
        feats="Cleave, Improved Initiative, Improved Vital Strike, Iron Will, Multiattack, Power Attack, "
              "Vital Strike",
        skills="Bluff 31, Fly 30, Intimidate 31, Perception 33", notes="flies 60 ft"),
)
