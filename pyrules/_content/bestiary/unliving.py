"""Undead, golems and elementals."""

from pyrules._content.armor import armor, shield
from pyrules._content.bestiary.powers import affliction, aura, dr, plus, touch
from pyrules._content.bestiary.rows import Arm, Row
from pyrules._dice import Dice
from pyrules._model.effects import Effect, Ongoing, Power
from pyrules._model.gear import Armor
from pyrules._model.sheet import Ability

# fmt: off
ROWS = (
    Row("Skeleton", "1/3 NE Medium undead", "15 14 - - 10 10", "1 4 0 W 2 30",
        Arm("2 claw"), armor=Armor("Broken chain shirt", 1, check_penalty=-2),
        dr=dr(5, "bludgeoning"), immunities=("cold",), feats="Improved Initiative"),
    Row("Zombie", "1/2 NE Medium undead", "17 10 - - 10 10", "2 12 1 W 2 30",
        Arm("slam 1d6", strength_halves=3), dr=dr(5, "slashing"), feats="Toughness",
        notes="takes only one move or standard action a turn"),
    Row("Ghoul", "1 CE Medium undead", "13 15 - 13 14 14", "2 13 1 W 2 30",
        Arm("2 claw 1d6", "Paralysis"), Arm("bite", "Paralysis", "ghoul fever (Fortitude DC 13)"),
        abilities=(affliction("Paralysis", "paralyzed", "fort", 13, "1d4+1", text="Elves are immune."),),
        feats="Weapon Finesse", skills="Climb 6, Perception 7, Stealth 7",
        notes="+2 against channeled energy"),
    Row("Skeletal champion", "2 NE Medium undead", "17 13 - 9 10 12", "3 17 2 W 2 30",
        Arm("longsword", traits=("masterwork",)), armor=armor("breastplate"), shield=shield("heavy"),
        dr=dr(5, "bludgeoning"), immunities=("cold",), fort=2, ref=0,
        feats="Cleave, Improved Initiative, Power Attack, Weapon Focus (longsword)",
        skills="Intimidate 7, Perception 6", notes="+4 against channeled energy"),
    Row("Wight", "3 LE Medium undead", "12 12 - 11 13 15", "4 26 3 W 4 30",
        Arm("slam", extras=plus("1", "negative levels")), skills="Intimidate 9, Perception 11, Stealth 16",
        notes="a drained level returns after a day on Fortitude DC 14; its victims rise as wights"),
    Row("Shadow", "3 CE Medium undead; incorporeal", "- 14 - 6 12 15", "3 19 2 W 0 40",
        touch(plus("1d6", "str")), hands=0, feats="Dodge", skills="Fly 11, Perception 8, Stealth 8",
        notes="flies; a victim with no Strength left dies and rises as a shadow"),
    Row("Mummy", "5 LE Medium undead", "24 10 - 6 15 15", "8 60 6 W 10 20",
        Arm("slam 1d8", "mummy rot (Fortitude DC 16)", strength_halves=3),
        dr=dr(5), vulnerabilities=("fire",), feats="Power Attack, Toughness, Weapon Focus (slam)",
        abilities=(aura("Despair", "paralyzed", "will", 16, "1d4", "Within 30 ft., on first sight."),),
        skills="Perception 16, Stealth 11"),
    Row("Wraith", "5 LE Medium undead; incorporeal", "- 16 - 14 14 21", "5 47 3 W 0 60",
        touch(plus("1d6", "negative"), "Constitution drain"), hands=0,
        abilities=(Ability("Constitution drain", "supernatural", "passive", dc=17, power=Power(
            damage=Dice.of(1, 6), damage_type="con drain", save="fort", dc=17, on_save="negates")),),
        feats="Blind-Fight, Combat Reflexes, Improved Initiative", skills="Perception 10, Stealth 11",
        notes="flies; powerless in sunlight; its victims rise as wraiths"),
    Row("Large earth elemental", "5 N Large outsider; earth, elemental", "24 8 17 6 11 11", "8 68 8 FW 10 20",
        Arm("2 slam 2d6"), dr=dr(5), feats="Cleave, Improved Bull Rush, Improved Overrun, Power Attack",
        skills="Climb 15, Perception 11",
        notes="glides through earth; +1 to attack and damage when both it and its foe touch the ground"),
    Row("Large fire elemental", "5 N Large outsider; elemental, fire", "14 21 14 6 11 11", "8 60 8 FR 4 50",
        Arm("2 slam 1d8", "Burn", extras=plus("1d8", "fire")), dr=dr(5),
        abilities=(Ability("Burn", action="passive", dc=16, power=Power(
            save="ref", dc=16, on_save="negates",
            effect=Effect("On fire", ongoing=Ongoing(Dice.of(1, 8), "fire"), rounds=3))),),
        feats="Dodge, Improved Initiative, Iron Will, Weapon Finesse, Spring Attack",
        skills="Acrobatics 14, Perception 11"),
    Row("Spectre", "7 LE Medium undead; incorporeal", "- 16 - 14 16 15", "8 52 6 W 0 80",
        touch(plus("1d8", "negative") + plus("2", "negative levels")), hands=0,
        feats="Blind-Fight, Improved Initiative, Weapon Focus (touch)", skills="Perception 17, Stealth 14",
        notes="flies; powerless in sunlight; a drained level returns after a day on Fortitude DC 16"),
    Row("Flesh golem", "7 N Large construct", "20 9 - - 11 1", "9 79 9 - 12 30",
        Arm("2 slam 2d8"), dr=dr(5, "adamantine"), immunities=("magic",),
        notes="magical fire and cold slow it, and electricity heals it; may go berserk"),
    Row("Stone golem", "11 N Large construct", "28 9 - - 11 1", "14 107 14 - 18 20",
        Arm("2 slam 2d10"), dr=dr(10, "adamantine"), immunities=("magic",),
        abilities=(Ability("Slow", "supernatural", "free", recharge=Dice((), 2), caster_level=7, dc=17,
                           text="Within 10 ft."),)),
    Row("Iron golem", "13 N Large construct", "32 9 - - 11 1", "18 129 18 - 20 20",
        Arm("2 slam 2d10", strength_halves=3, threat_from=19), dr=dr(15, "adamantine"), immunities=("magic",),
        abilities=(Ability("Poison breath", "supernatural", "free", recharge=Dice.of(1, 4, 1), dc=19,
                           text="A 10-ft. cube. It repeats for 4 rounds, or until two saves.",
                           power=Power("area", damage=Dice.of(1, 4), damage_type="con", save="fort", dc=19,
                                       on_save="negates")),),
        notes="magical electricity slows it, and fire heals it"),
)
