"""Ogres, trolls and the true giants."""

from pyrules._content.armor import armor
from pyrules._content.bestiary.powers import plus, rock, spell_like
from pyrules._content.bestiary.rows import Arm, Row
from pyrules._dice import Dice
from pyrules._model.gear import PrintedAttack

# fmt: off
ROWS = (
    Row("Ogre", "3 CE Large humanoid; giant", "21 8 15 6 10 7", "4 30 3 F 5 40",
        Arm("greatclub"), Arm("javelin"), armor=armor("hide"),
        feats="Iron Will, Toughness", skills="Climb 10, Perception 5"),
    Row("Troll", "5 CE Large humanoid; giant", "21 14 23 6 9 6", "6 63 4 F 5 30",
        Arm("2 claw"), Arm("bite"), rend=Dice.of(1, 6, 7),
        regeneration=5, regeneration_stopped_by=("acid", "fire"),
        feats="Iron Will", skills="Intimidate 9, Perception 8"),
    Row("Ettin", "6 CE Large humanoid; giant", "23 8 15 6 10 11", "10 65 7 F 8 40",
        Arm("2 flail"), Arm("2 javelin"), armor=armor("leather"),
        feats="Cleave, Improved Initiative, Improved Overrun, Iron Will, Multiweapon Mastery, Power Attack",
        skills="Perception 12", as_printed=(PrintedAttack("Flail", (0, -5, 0, -5)),)),
    Row("Hill giant", "7 CE Large humanoid; giant", "25 8 19 6 10 7", "10 85 7 F 9 40",
        Arm("greatclub"), Arm("2 slam 1d8"), rock("1d8", 120), armor=armor("hide"),
        feats="Cleave, Power Attack, Weapon Focus (greatclub)",
        skills="Climb 13, Intimidate 12, Perception 6", notes="catches thrown rocks"),
    Row("Stone giant", "8 N Large humanoid; giant", "27 15 19 10 12 10", "12 102 9 F 11 40",
        Arm("greatclub"), Arm("2 slam 1d8"), rock("1d8", 180),
        feats="Iron Will, Point-Blank Shot, Power Attack, Precise Shot",
        skills="Climb 12, Perception 12, Stealth 4", notes="catches thrown rocks"),
    Row("Frost giant", "9 CE Large humanoid; cold, giant", "29 9 20 10 14 11", "14 133 10 F 9 40",
        Arm("greataxe"), Arm("2 slam 1d8"), rock("1d8", 120), armor=armor("chain shirt"),
        feats="Cleave, Great Cleave, Improved Overrun, Improved Sunder, Power Attack",
        skills="Climb 15, Perception 10, Stealth 4", notes="catches thrown rocks"),
    Row("Fire giant", "10 LE Large humanoid; fire, giant", "31 9 21 10 14 10", "15 142 11 F 8 40",
        Arm("greatsword"), Arm("2 slam 1d8"), rock("1d8", 120, extras=plus("1d6", "fire")),
        armor=armor("half-plate"), skills="Climb 21, Intimidate 11, Perception 14",
        feats="Cleave, Great Cleave, Improved Overrun, Improved Sunder, Iron Will, Power Attack, "
              "Weapon Focus (greatsword)",
        notes="catches thrown rocks"),
    Row("Cloud giant", "11 NE Huge humanoid; giant", "35 13 23 12 16 12", "16 168 12 F 12 50",
        Arm("morningstar 4d6", effort="two-handed"), Arm("2 slam 2d6"), rock("2d6", 140),
        armor=armor("chain shirt"), abilities=spell_like(16, "levitate, obscuring mist", once="fog cloud"),
        feats="Awesome Blow, Cleave, Improved Bull Rush, Improved Overrun, Iron Will, Power Attack",
        skills="Climb 21, Intimidate 26, Perception 17", notes="catches thrown rocks"),
    Row("Storm giant", "13 CG Huge humanoid; giant", "39 14 23 16 20 15", "19 199 14 F 12 50",
        Arm("greatsword", traits=("masterwork",)), Arm("2 slam 2d6"),
        Arm("composite longbow", traits=("masterwork",)),
        armor=armor("breastplate"), immunities=("electricity",),
        feats="Awesome Blow, Cleave, Combat Reflexes, Improved Bull Rush, Improved Critical (greatsword), "
              "Improved Sunder, Improved Vital Strike, Iron Will, Power Attack, Vital Strike",
        abilities=spell_like(15, "", once="call lightning 15, chain lightning 18"),
        skills="Intimidate 20, Perception 27, Sense Motive 24",
        notes="swims 40 ft; always has freedom of movement; catches thrown rocks"),
)
