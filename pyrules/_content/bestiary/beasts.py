"""Animals and vermin."""

from pyrules._content.bestiary.powers import poison
from pyrules._content.bestiary.rows import Arm, Figures, Row
from pyrules._content.features import has
from pyrules._model.effects import Effect, Power
from pyrules._model.sheet import Ability

# fmt: off
ROWS = (
    Row("Dire rat", "CR 1/3, N Small animal", "Str 10, Dex 17, Con 13, Int 2, Wis 13, Cha 4",
        Figures(hit_dice=1, hp=5, bab=0, good_saves="Fort, Ref", natural_armor=0, speed=40),
        Arm("bite", "filth fever (Fortitude DC 11)"), skills="Climb 11, Perception 4, Stealth 11",
        notes="climbs and swims 20 ft; +4 CMD against trip"),
    Row("Giant centipede", "CR 1/2, N Medium vermin", "Str 9, Dex 15, Con 12, Int -, Wis 10, Cha 2",
        Figures(hit_dice=1, hp=5, bab=0, good_saves="Fort", natural_armor=2, speed=40),
        Arm("bite", "poison"), abilities=(poison(13, "1d3", "dex", 6),), feats="Weapon Finesse",
        skills="Climb 10, Perception 4, Stealth 10", notes="climbs 40 ft; cannot be tripped"),
    Row("Wolf", "CR 1, N Medium animal", "Str 13, Dex 15, Con 15, Int 2, Wis 12, Cha 6",
        Figures(hit_dice=2, hp=13, bab=1, good_saves="Fort, Ref", natural_armor=2, speed=50),
        Arm("bite", "trip", strength_halves=3), skills="Perception 8, Stealth 6",
        notes="+4 CMD against trip"),
    Row("Giant spider", "CR 1, N Medium vermin", "Str 11, Dex 17, Con 12, Int -, Wis 10, Cha 2",
        Figures(hit_dice=3, hp=16, bab=2, good_saves="Fort", natural_armor=1, speed=30),
        Arm("bite", "poison"), skills="Climb 16, Perception 4, Stealth 7",
        abilities=(poison(14, "1d2", "str", 4),
                   Ability("Web", uses=8, text="Escaping takes a DC 12 check.", power=Power(
                       delivery="ranged touch", effect=Effect("Web", conditions=("entangled",))))),
        notes="climbs 30 ft; +12 CMD against trip"),
    Row("Boar", "CR 2, N Medium animal", "Str 17, Dex 10, Con 17, Int 2, Wis 13, Cha 4",
        Figures(hit_dice=2, hp=18, bab=1, good_saves="Fort, Ref", natural_armor=4, speed=40),
        Arm("gore 1d8", strength_halves=3), feats="Ferocity, Toughness", skills="Perception 6"),
    Row("Dire wolf", "CR 3, N Large animal", "Str 19, Dex 15, Con 17, Int 2, Wis 12, Cha 10",
        Figures(hit_dice=5, hp=37, bab=3, good_saves="Fort, Ref", natural_armor=3, speed=50),
        Arm("bite", "trip", strength_halves=3), feats="Weapon Focus (bite)",
        skills="Perception 10, Stealth 3", notes="+4 CMD against trip"),
    Row("Giant scorpion", "CR 3, N Large vermin", "Str 19, Dex 10, Con 16, Int -, Wis 10, Cha 2",
        Figures(hit_dice=5, hp=37, bab=3, good_saves="Fort", natural_armor=7, speed=50),
        Arm("2 claw", "grab"), Arm("sting", "poison"),
        abilities=(has("constrict", "1d6+4"), poison(17, "1d2", "str", 6)),
        skills="Climb 8, Perception 4, Stealth 0",
        notes="+12 CMD against trip"),
    Row("Lion", "CR 3, N Large animal", "Str 21, Dex 17, Con 15, Int 2, Wis 12, Cha 6",
        Figures(hit_dice=5, hp=32, bab=3, good_saves="Fort, Ref", natural_armor=3, speed=40),
        Arm("2 claw 1d4"), Arm("bite", "grab"), feats="Improved Initiative",
        skills="Acrobatics 11, Perception 9, Stealth 8",
        abilities=(has("pounce"),), notes="rakes a held foe with two more claws"),
    Row("Grizzly bear", "CR 4, N Large animal", "Str 21, Dex 13, Con 19, Int 2, Wis 12, Cha 6",
        Figures(hit_dice=5, hp=42, bab=3, good_saves="Fort, Ref", natural_armor=6, speed=40),
        Arm("2 claw", "grab"), Arm("bite 1d6"), skills="Perception 6, Swim 14", notes="+4 CMD against trip"),
    Row("Tiger", "CR 4, N Large animal", "Str 23, Dex 15, Con 17, Int 2, Wis 12, Cha 6",
        Figures(hit_dice=6, hp=45, bab=4, good_saves="Fort, Ref", natural_armor=3, speed=40),
        Arm("2 claw 1d8", "grab"), Arm("bite 2d6", "grab"), feats="Improved Initiative, Weapon Focus (claw)",
        skills="Acrobatics 10, Perception 8, Stealth 7",
        abilities=(has("pounce"),), notes="rakes a held foe with two more claws"),
    Row("Tyrannosaurus", "CR 9, N Gargantuan animal", "Str 32, Dex 13, Con 19, Int 2, Wis 15, Cha 10",
        Figures(hit_dice=18, hp=153, bab=13, good_saves="Fort, Ref", natural_armor=14, speed=40),
        Arm("bite 4d6", "grab", strength_halves=4), skills="Perception 37",
        feats="Bleeding Critical, Diehard, Improved Critical (bite), Improved Initiative, Iron Will",
        notes="swallows a held foe, for 2d8+11 a round"),
)
