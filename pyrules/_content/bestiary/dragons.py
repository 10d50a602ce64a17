"""Dragons. They have no hands, so every attack is a special mode."""

from pyrules._content.bestiary.powers import breath, dr, poison, spell_like, spells
from pyrules._content.bestiary.rows import Arm, Figures, Row
from pyrules._content.features import has
from pyrules._model.sheet import Ability


def _arms(bite: str, claw: str, wing: str, tail: str = "") -> list[Arm]:
    arms = [Arm(f"2 claw {claw}"), Arm(f"bite {bite}", strength_halves=3)]
    arms.append(Arm(f"2 wing {wing}", secondary=True))
    return [*arms, Arm(f"tail slap {tail}", secondary=True, strength_halves=3)] if tail else arms


def _presence(dc: int, feet: int) -> Ability:
    return has("frightful presence", dc=dc, text=f"Within {feet} ft.")


# fmt: off
ROWS = (
    Row("Wyvern", "CR 6, N Large dragon", "Str 19, Dex 12, Con 18, Int 7, Wis 12, Cha 9",
        Figures(hit_dice=7, hp=73, bab=7, good_saves="Fort, Ref, Will", natural_armor=9, speed=20),
        Arm("sting", "poison"), Arm("bite 2d6", "grab"), Arm("2 wing", secondary=True), hands=0,
        abilities=(has("rake", "1d6+4"), poison(17, "1d4", "con", 6, 2)),
        feats="Flyby Attack, Improved Initiative, Iron Will", skills="Fly 5, Perception 18, Stealth 7",
        notes="flies 60 ft"),
    Row("Young white dragon", "CR 6, CE Medium dragon; cold",
        "Str 19, Dex 14, Con 17, Int 8, Wis 11, Cha 8",
        Figures(hit_dice=7, hp=66, bab=7, good_saves="Fort, Ref, Will", natural_armor=8, speed=30),
        *_arms("1d8", "1d6", "1d4"), hands=0, abilities=(breath("6d4", "cold", 16, "30-ft. cone."),),
        feats="Flyby Attack, Improved Initiative, Power Attack", skills="Fly 12, Perception 12, Stealth 12",
        notes="flies 150 ft", legs=4),
    Row("Young red dragon", "CR 10, CE Large dragon; fire",
        "Str 25, Dex 12, Con 19, Int 12, Wis 13, Cha 12",
        Figures(hit_dice=11, hp=115, bab=11, good_saves="Fort, Ref, Will", natural_armor=12, speed=40),
        *_arms("2d6", "1d8", "1d6", "1d8"), hands=0,
        abilities=(breath("6d10", "fire", 19, "40-ft. cone."),), caster_level=1,
        spells=spells("shield, true strike"),
        feats="Cleave, Improved Initiative, Improved Vital Strike, Iron Will, Power Attack, Vital Strike",
        skills="Fly 9, Intimidate 15, Perception 15", notes="flies 200 ft", legs=4),
    Row("Adult black dragon", "CR 11, CE Large dragon; water",
        "Str 25, Dex 12, Con 21, Int 14, Wis 17, Cha 14",
        Figures(hit_dice=14, hp=161, bab=14, good_saves="Fort, Ref, Will", natural_armor=18, speed=60),
        *_arms("2d6", "1d8", "1d6", "1d8"), hands=0, dr=dr(5, "magic"), spell_resistance=22,
        immunities=("acid",),
        abilities=(breath("12d6", "acid", 22, "80-ft. line."), _presence(19, 180),
                   *spell_like(14, "darkness")), caster_level=3,
        spells=spells("alarm, mage armor, obscuring mist"),
        feats="Improved Initiative, Improved Vital Strike, Power Attack, Vital Strike, Weapon Focus (bite)",
        skills="Fly 12, Perception 24, Stealth 20, Swim 32", notes="flies 200 ft; swims 60 ft", legs=4),
    Row("Adult red dragon", "CR 14, CE Huge dragon; fire", "Str 31, Dex 10, Con 23, Int 16, Wis 17, Cha 16",
        Figures(hit_dice=17, hp=212, bab=17, good_saves="Fort, Ref, Will", natural_armor=21, speed=40),
        *_arms("2d8", "2d6", "1d8", "2d6"), hands=0, dr=dr(5, "magic"), spell_resistance=25,
        abilities=(has("crush", "2d8+15", dc=24), has("fire aura", "1d6"),
                   breath("12d10", "fire", 24, "50-ft. cone."), _presence(21, 180),
                   *spell_like(17, "pyrotechnics 15, suggestion 16")), caster_level=7,
        spells=spells("grease, magic missile, shield, true strike, invisibility, resist energy, haste"),
        feats="Cleave, Greater Vital Strike, Improved Initiative, Improved Vital Strike, Iron Will, "
              "Multiattack, Power Attack, Vital Strike", skills="Fly 12, Intimidate 23, Perception 23",
        notes="flies 200 ft", legs=4),
    Row("Ancient red dragon", "CR 19, CE Gargantuan dragon; fire",
        "Str 39, Dex 8, Con 27, Int 20, Wis 21, Cha 20",
        Figures(hit_dice=25, hp=362, bab=25, good_saves="Fort, Ref, Will", natural_armor=33, speed=40),
        *_arms("4d6", "2d8", "2d6", "2d8"), hands=0, dr=dr(15, "magic"), spell_resistance=30,
        abilities=(has("crush", "4d6+21", dc=30), has("tail sweep", "2d6+21", dc=30),
                   has("fire aura", "2d6"), breath("20d10", "fire", 30, "60-ft. cone."), _presence(27, 300),
                   *spell_like(25, "pyrotechnics 17, suggestion 18, wall of fire")), caster_level=15,
        spells=spells("magic missile, shield, true strike, resist energy, displacement, haste, "
                      "greater invisibility, stoneskin, teleport, wall of force, antimagic field"),
        feats="Cleave, Greater Vital Strike, Improved Critical (bite), Improved Initiative, "
              "Improved Vital Strike, Iron Will, Multiattack, Power Attack, Vital Strike",
        skills="Intimidate 33, Perception 33", notes="flies 250 ft", legs=4),
)
