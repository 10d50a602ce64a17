"""Animals and vermin."""

from pyrules._content.bestiary.powers import poison
from pyrules._content.bestiary.rows import Arm, Row
from pyrules._dice import Dice
from pyrules._model.effects import Effect, Power
from pyrules._model.sheet import Ability

# fmt: off
ROWS = (
    Row("Dire rat", "1/3 N Small animal", "10 17 13 2 13 4", "1 5 0 FR 0 40",
        Arm("bite", "filth fever (Fortitude DC 11)"), skills="Climb 11, Perception 4, Stealth 11",
        notes="climbs and swims 20 ft; +4 CMD against trip"),
    Row("Giant centipede", "1/2 N Medium vermin", "9 15 12 - 10 2", "1 5 0 F 2 40",
        Arm("bite", "Poison"), abilities=(poison(13, "1d3", "dex", 6),), feats="Weapon Finesse",
        skills="Climb 10, Perception 4, Stealth 10", notes="climbs 40 ft; cannot be tripped"),
    Row("Wolf", "1 N Medium animal", "13 15 15 2 12 6", "2 13 1 FR 2 50",
        Arm("bite", "trip", strength_halves=3), skills="Perception 8, Stealth 6",
        notes="+4 CMD against trip"),
    Row("Giant spider", "1 N Medium vermin", "11 17 12 - 10 2", "3 16 2 F 1 30",
        Arm("bite", "Poison"), skills="Climb 16, Perception 4, Stealth 7",
        abilities=(poison(14, "1d2", "str", 4),
                   Ability("Web", uses=8, text="Escaping takes a DC 12 check.", power=Power(
                       delivery="ranged touch", effect=Effect("Web", conditions=("entangled",))))),
        notes="climbs 30 ft; +12 CMD against trip"),
    Row("Boar", "2 N Medium animal", "17 10 17 2 13 4", "2 18 1 FR 4 40",
        Arm("gore 1d8", strength_halves=3), feats="Ferocity, Toughness", skills="Perception 6"),
    Row("Dire wolf", "3 N Large animal", "19 15 17 2 12 10", "5 37 3 FR 3 50",
        Arm("bite", "trip", strength_halves=3), feats="Weapon Focus (bite)",
        skills="Perception 10, Stealth 3", notes="+4 CMD against trip"),
    Row("Giant scorpion", "3 N Large vermin", "19 10 16 - 10 2", "5 37 3 F 7 50",
        Arm("2 claw", "grab"), Arm("sting", "Poison"), constrict=Dice.of(1, 6, 4),
        abilities=(poison(17, "1d2", "str", 6),), skills="Climb 8, Perception 4, Stealth 0",
        notes="+12 CMD against trip"),
    Row("Lion", "3 N Large animal", "21 17 15 2 12 6", "5 32 3 FR 3 40",
        Arm("2 claw 1d4"), Arm("bite", "grab"), feats="Improved Initiative",
        skills="Acrobatics 11, Perception 9, Stealth 8",
        notes="pounces, with a full attack on a charge; rakes a held foe with two more claws"),
    Row("Grizzly bear", "4 N Large animal", "21 13 19 2 12 6", "5 42 3 FR 6 40",
        Arm("2 claw", "grab"), Arm("bite 1d6"), skills="Perception 6, Swim 14", notes="+4 CMD against trip"),
    Row("Tiger", "4 N Large animal", "23 15 17 2 12 6", "6 45 4 FR 3 40",
        Arm("2 claw 1d8", "grab"), Arm("bite 2d6", "grab"), feats="Improved Initiative, Weapon Focus (claw)",
        skills="Acrobatics 10, Perception 8, Stealth 7",
        notes="pounces, with a full attack on a charge; rakes a held foe with two more claws"),
    Row("Tyrannosaurus", "9 N Gargantuan animal", "32 13 19 2 15 10", "18 153 13 FR 14 40",
        Arm("bite 4d6", "grab", strength_halves=4), skills="Perception 37",
        feats="Bleeding Critical, Diehard, Improved Critical (bite), Improved Initiative, Iron Will",
        notes="swallows a held foe, for 2d8+11 a round"),
)
