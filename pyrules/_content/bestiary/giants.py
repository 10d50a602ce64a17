"""Ogres, trolls and the true giants."""

from pyrules._content.armor import armor
from pyrules._content.bestiary.powers import plus, rock, spell_like
from pyrules._content.bestiary.rows import Arm, Figures, Row
from pyrules._content.features import has
from pyrules._model.gear import PrintedAttack

# fmt: off
ROWS = (
    Row("Ogre", "CR 3, CE Large humanoid; giant", "Str 21, Dex 8, Con 15, Int 6, Wis 10, Cha 7",
        Figures(hit_dice=4, hp=30, bab=3, good_saves="Fort", natural_armor=5, speed=40),
        Arm("greatclub"), Arm("javelin"), armor=armor("hide"),
        feats="Iron Will, Toughness", skills="Climb 10, Perception 5"),
    Row("Troll", "CR 5, CE Large humanoid; giant", "Str 21, Dex 14, Con 23, Int 6, Wis 9, Cha 6",
        Figures(hit_dice=6, hp=63, bab=4, good_saves="Fort", natural_armor=5, speed=30),
        Arm("2 claw"), Arm("bite"),
        abilities=(has("rend", "1d6+7"), has("regeneration", amount=5, choice="acid, fire")),
        feats="Iron Will", skills="Intimidate 9, Perception 8"),
    Row("Ettin", "CR 6, CE Large humanoid; giant", "Str 23, Dex 8, Con 15, Int 6, Wis 10, Cha 11",
        Figures(hit_dice=10, hp=65, bab=7, good_saves="Fort", natural_armor=8, speed=40),
        Arm("2 flail"), Arm("2 javelin"), armor=armor("leather"),
        feats="Cleave, Improved Initiative, Improved Overrun, Iron Will, Multiweapon Mastery, Power Attack",
        skills="Perception 12", as_printed=(PrintedAttack("Flail", (0, -5, 0, -5)),)),
    Row("Hill giant", "CR 7, CE Large humanoid; giant", "Str 25, Dex 8, Con 19, Int 6, Wis 10, Cha 7",
        Figures(hit_dice=10, hp=85, bab=7, good_saves="Fort", natural_armor=9, speed=40),
        Arm("greatclub"), Arm("2 slam 1d8"), rock("1d8", 120), armor=armor("hide"),
        feats="Cleave, Power Attack, Weapon Focus (greatclub)",
        skills="Climb 13, Intimidate 12, Perception 6", notes="catches thrown rocks"),
    Row("Stone giant", "CR 8, N Large humanoid; giant", "Str 27, Dex 15, Con 19, Int 10, Wis 12, Cha 10",
        Figures(hit_dice=12, hp=102, bab=9, good_saves="Fort", natural_armor=11, speed=40),
        Arm("greatclub"), Arm("2 slam 1d8"), rock("1d8", 180),
        feats="Iron Will, Point-Blank Shot, Power Attack, Precise Shot",
        skills="Climb 12, Perception 12, Stealth 4", notes="catches thrown rocks"),
    Row("Frost giant", "CR 9, CE Large humanoid; cold, giant",
        "Str 29, Dex 9, Con 20, Int 10, Wis 14, Cha 11",
        Figures(hit_dice=14, hp=133, bab=10, good_saves="Fort", natural_armor=9, speed=40),
        Arm("greataxe"), Arm("2 slam 1d8"), rock("1d8", 120), armor=armor("chain shirt"),
        feats="Cleave, Great Cleave, Improved Overrun, Improved Sunder, Power Attack",
        skills="Climb 15, Perception 10, Stealth 4", notes="catches thrown rocks"),
    Row("Fire giant", "CR 10, LE Large humanoid; fire, giant",
        "Str 31, Dex 9, Con 21, Int 10, Wis 14, Cha 10",
        Figures(hit_dice=15, hp=142, bab=11, good_saves="Fort", natural_armor=8, speed=40),
        Arm("greatsword"), Arm("2 slam 1d8"), rock("1d8", 120, extras=plus("1d6", "fire")),
        armor=armor("half-plate"), skills="Climb 21, Intimidate 11, Perception 14",
        feats="Cleave, Great Cleave, Improved Overrun, Improved Sunder, Iron Will, Power Attack, "
              "Weapon Focus (greatsword)",
        notes="catches thrown rocks"),
    Row("Cloud giant", "CR 11, NE Huge humanoid; giant", "Str 35, Dex 13, Con 23, Int 12, Wis 16, Cha 12",
        Figures(hit_dice=16, hp=168, bab=12, good_saves="Fort", natural_armor=12, speed=50),
        Arm("morningstar 4d6", effort="two-handed"), Arm("2 slam 2d6"), rock("2d6", 140),
        armor=armor("chain shirt"), abilities=spell_like(16, "levitate, obscuring mist", once="fog cloud"),
        feats="Awesome Blow, Cleave, Improved Bull Rush, Improved Overrun, Iron Will, Power Attack",
        skills="Climb 21, Intimidate 26, Perception 17", notes="catches thrown rocks"),
    Row("Storm giant", "CR 13, CG Huge humanoid; giant", "Str 39, Dex 14, Con 23, Int 16, Wis 20, Cha 15",
        Figures(hit_dice=19, hp=199, bab=14, good_saves="Fort", natural_armor=12, speed=50),
        Arm("greatsword", traits=("masterwork",)), Arm("2 slam 2d6"),
        Arm("composite longbow", traits=("masterwork",)),
        armor=armor("breastplate"), immunities=("electricity",),
        feats="Awesome Blow, Cleave, Combat Reflexes, Improved Bull Rush, Improved Critical (greatsword), "
              "Improved Sunder, Improved Vital Strike, Iron Will, Power Attack, Vital Strike",
        abilities=spell_like(15, "", once="call lightning 15, chain lightning 18"),
        skills="Intimidate 20, Perception 27, Sense Motive 24",
        notes="swims 40 ft; always has freedom of movement; catches thrown rocks"),
)
