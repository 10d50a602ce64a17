"""The feats and class features that the engine knows. Any other name on a sheet is kept as text."""

from typing import NamedTuple

from pyrules._model.effects import Bonus, Score, Stat


class Feat(NamedTuple):
    summary: str
    bonuses: tuple[Bonus, ...] = ()
    scores: tuple[tuple[Score, int], ...] = ()
    bab: int = 0
    mastery: int = 0
    feats: tuple[str, ...] = ()
    per_weapon: bool = False  # written "Weapon Focus (longsword)"; its bonuses go to that weapon alone
    idle: bool = False  # the house rules leave it nothing to do


def _gives(stat: Stat, amount: int) -> tuple[Bonus, ...]:
    return (Bonus(stat, amount),)


def _maneuver(name: str, needs: str) -> Feat:
    return Feat(f"+2 to {name}, and +2 CMD against it", feats=(needs,))


_NO_METAMAGIC = Feat("Metamagic versions of spells are found, not made", idle=True)
_METAMAGIC = ("Empower", "Enlarge", "Extend", "Heighten", "Maximize", "Quicken", "Silent", "Still", "Widen")

FEATS: dict[str, Feat] = {
    "Agile Maneuvers": Feat("Dex in place of Str for CMB"),
    "Bleeding Critical": Feat("A critical with an edge or a point causes 2d6 bleed", bab=11),
    "Combat Expertise": Feat("Trade melee attack for Defense", scores=(("int", 13),)),
    "Combat Reflexes": Feat("React while flat-footed; more reactions with each copy", scores=(("dex", 13),)),
    "Deadly Aim": Feat("Trade ranged attack for damage", scores=(("dex", 13),), bab=1),
    "Deflect Arrows": Feat(
        "Turns aside one missile a round with a free hand, which takes a mode", scores=(("dex", 13),)
    ),
    "Diehard": Feat("Stays up, staggered, below 0 hit points"),
    "Dodge": Feat("+1 dodge to Defense", (Bonus("defense", 1, "dodge"),), (("dex", 13),)),
    "Far Shot": Feat("−1 a range increment, not −2", feats=("Point-Blank Shot",)),
    "Great Fortitude": Feat("+2 Fortitude", _gives("fort", 2)),
    "Greater Spell Focus": Feat("+1 more to the same DCs", feats=("Spell Focus",)),
    "Greater Vital Strike": Feat("Weapon dice four times", bab=16, feats=("Improved Vital Strike",)),
    "Greater Weapon Finesse": Feat(
        "Dex to attack with two-handed weapons", scores=(("dex", 17),), feats=("Weapon Finesse",)
    ),
    "Greater Weapon Focus": Feat(
        "+1 attack", _gives("attack", 1), bab=8, feats=("Weapon Focus",), per_weapon=True
    ),
    "Greater Weapon Specialization": Feat(
        "+2 damage", _gives("damage", 2), bab=12, feats=("Weapon Specialization",), per_weapon=True
    ),
    "Improved Bull Rush": _maneuver("bull rush", "Power Attack"),
    "Improved Critical": Feat("Doubles the threat range", bab=8, per_weapon=True),
    "Improved Disarm": _maneuver("disarm", "Combat Expertise"),
    "Improved Grapple": _maneuver("grapple", "Improved Unarmed Strike"),
    "Improved Initiative": Feat("+4 initiative", _gives("initiative", 4)),
    "Improved Overrun": _maneuver("overrun", "Power Attack"),
    "Improved Shield Bash": Feat("A bashing shield still defends, with no second mode"),
    "Improved Sunder": _maneuver("sunder", "Power Attack"),
    "Improved Trip": _maneuver("trip", "Combat Expertise"),
    "Improved Two-Weapon Fighting": Feat(
        "Extra attacks come with both weapons",
        scores=(("dex", 17),),
        mastery=8,
        feats=("Two-Weapon Fighting",),
    ),
    "Improved Unarmed Strike": Feat("Unarmed strikes are lethal and can parry; free at Combat Mastery 2"),
    "Improved Vital Strike": Feat("Weapon dice three times", bab=11, feats=("Vital Strike",)),
    "Iron Will": Feat("+2 Will", _gives("will", 2)),
    "Lightning Reflexes": Feat("+2 Reflex", _gives("ref", 2)),
    "Multiattack": Feat("Special modes at −2, not −5"),
    "Multiweapon Fighting": Feat("Counts as Two-Weapon Fighting", scores=(("dex", 13),)),
    "Point-Blank Shot": Feat("+1 ranged attack and damage within 30 feet"),
    "Power Attack": Feat("Trade melee attack for damage", scores=(("str", 13),), bab=1),
    "Precise Shot": Feat("No penalty for shooting into melee", feats=("Point-Blank Shot",)),
    "Rapid Shot": Feat(
        "One more ranged attack, all at −2", scores=(("dex", 13),), feats=("Point-Blank Shot",)
    ),
    "Shield Focus": Feat("+1 to the shield's bonus", bab=1),
    "Spell Focus": Feat("+1 to the DCs of one school, or one spell, named in brackets"),
    "Spell Penetration": Feat("+2 against spell resistance"),
    "Two-Weapon Fighting": Feat("The two-weapon penalty shrinks by 2", scores=(("dex", 15),)),
    "Vital Strike": Feat("Weapon dice twice on a single attack", bab=6),
    "Weapon Finesse": Feat("Dex to attack with one-handed weapons", scores=(("dex", 13),)),
    "Weapon Focus": Feat("+1 attack", _gives("attack", 1), bab=1, per_weapon=True),
    "Weapon Specialization": Feat(
        "+2 damage", _gives("damage", 2), bab=4, feats=("Weapon Focus",), per_weapon=True
    ),
    # Class features and monster traits
    "Evasion": Feat("No damage on a made Reflex save, in light armor or none"),
    "Ferocity": Feat("Fights on, staggered and still dying, below 0 hit points"),
    "Greater Rage": Feat("Rage gives +6 Str and Con, +3 Will", feats=("Rage",)),
    "Improved Evasion": Feat("Evasion, and half damage on a failed Reflex save"),
    "Multiweapon Mastery": Feat("No two-weapon penalty"),
    "Rage": Feat("+4 Str and Con, +2 Will, −2 Defense"),
    "Smite": Feat("Cha to attack and Defense, level to damage, and no DR, against one foe"),
    "Tireless Rage": Feat("No fatigue after a rage", feats=("Rage",)),
    "Uncanny Dodge": Feat("Never caught flat-footed, even by an unseen attacker"),
    # Idle under the house rules
    "Critical Focus": Feat("Criticals are not confirmed", idle=True),
    "Double Slice": Feat("Both weapons already add full Str", idle=True),
    "Eschew Materials": Feat("Cheap components are already gone", idle=True),
    "Greater Two-Weapon Fighting": Feat("Improved Two-Weapon Fighting gives every extra attack", idle=True),
    **{f"{name} Spell": _NO_METAMAGIC for name in _METAMAGIC},
}

FEATS_BY_KEY = {name.lower(): feat for name, feat in FEATS.items()}
