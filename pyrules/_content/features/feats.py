"""The feats that are always at work."""

from pyrules._content.features.parts import (
    CHOSEN,
    Attacks,
    Changes,
    Defends,
    Feature,
    Holder,
    Modifies,
    Needs,
    Rides,
)
from pyrules._dice import Dice
from pyrules._model.effects import Bonus, Effect, Stat
from pyrules._model.gear import ExtraDamage
from pyrules._model.sheet import Ability

_DEX_13 = Needs(scores=(("dex", 13),))
_METAMAGIC = ("empower", "enlarge", "extend", "heighten", "maximize", "quicken", "silent", "still", "widen")


def _after(*features: str, bab: int = 0) -> Needs:
    return Needs(bab=bab, features=features)


def _weapon(name: str, stat: Stat, amount: int, needs: Needs) -> Feature:
    bonus = Modifies(stat, amount, when="weapon", cases=CHOSEN)
    return Feature(name, f"+{amount} {stat}", bonus, choice="weapon", needs=needs)


def _school(name: str, summary: str, needs: Needs) -> Feature:
    bonus = Modifies("spell_dc", 1, when="spell", cases=CHOSEN)
    return Feature(name, summary, bonus, choice="school", needs=needs)


def _maneuver(kind: str, after: str, *kin: str) -> Feature:
    bonuses = (Modifies(stat, 2, when="maneuver", cases=(kind, *kin)) for stat in ("cmb", "cmd"))
    summary = f"+2 to {kind}, and +2 CMD against it"
    return Feature(f"Improved {kind.title()}", summary, *bonuses, needs=_after(after))


def _reflexes(holder: Holder, ability: Ability) -> int:
    return 2 * max(1, sum(each.feature == ability.feature for each in holder.sheet.abilities)) - 1


# fmt: off
TABLE = {
    "agile maneuvers": Feature("Agile Maneuvers", "Dex in place of Str for CMB", Changes("dex for cmb")),
    "bleeding critical": Feature(
        "Bleeding Critical", "A critical with an edge or a point causes 2d6 bleed",
        Rides("hit", ExtraDamage(Dice.of(2, 6), "bleed", on_critical=True), listed=False,
              needs=("slashing", "piercing")),
        needs=Needs(bab=11)),
    "cleave": Feature(
        "Cleave", "A standard action: a hit earns a swing at a second foe, for −2 Defense",
        Attacks("special", onward=1, leaves=Effect("", (Bonus("defense", -2),), rounds=1)),
        needs=Needs(scores=(("str", 13),), bab=1, features=("power attack",))),
    "combat reflexes": Feature(
        "Combat Reflexes", "React while flat-footed; more reactions with each copy",
        Modifies("reactions", _reflexes), Defends("reacts while flat-footed"),
        needs=_DEX_13._replace(more_each_copy=4)),
    "deflect arrows": Feature(
        "Deflect Arrows", "Turns aside one missile a round with a free hand, which takes a mode",
        Defends("deflects missiles"), needs=_DEX_13),
    "diehard": Feature(
        "Diehard", "Stays up, staggered, below 0 hit points",
        Defends("fights on below 0"), Defends("never dying")),
    "dodge": Feature("Dodge", "+1 dodge to Defense", Modifies("defense", 1, "dodge"), needs=_DEX_13),
    "far shot": Feature(
        "Far Shot", "−1 a range increment, not −2", Changes("range penalty"),
        needs=_after("point-blank shot")),
    "great fortitude": Feature("Great Fortitude", "+2 Fortitude", Modifies("fort", 2)),
    "greater spell focus": _school("Greater Spell Focus", "+1 more to the same DCs", _after("spell focus")),
    "greater weapon finesse": Feature(
        "Greater Weapon Finesse", "Dex to attack with two-handed weapons", Changes("finesse", 2),
        needs=Needs(scores=(("dex", 17),), features=("weapon finesse",))),
    "greater weapon focus": _weapon("Greater Weapon Focus", "attack", 1, _after("weapon focus", bab=8)),
    "greater weapon specialization": _weapon(
        "Greater Weapon Specialization", "damage", 2, _after("weapon specialization", bab=12)),
    "improved bull rush": _maneuver("bull rush", "power attack"),
    "improved critical": Feature(
        "Improved Critical", "Doubles the threat range", Changes("doubled threat range"),
        choice="weapon", needs=Needs(bab=8)),
    "improved disarm": _maneuver("disarm", "combat expertise"),
    "improved grapple": _maneuver("grapple", "improved unarmed strike", "pin", "escape"),
    "improved initiative": Feature("Improved Initiative", "+4 initiative", Modifies("initiative", 4)),
    "improved overrun": _maneuver("overrun", "power attack"),
    "improved shield bash": Feature(
        "Improved Shield Bash", "A bashing shield still defends, with no second mode",
        Changes("shield bashes and defends")),
    "improved sunder": _maneuver("sunder", "power attack"),
    "improved trip": _maneuver("trip", "combat expertise"),
    "improved two-weapon fighting": Feature(
        "Improved Two-Weapon Fighting", "Extra attacks come with both weapons",
        Changes("extra attacks with both weapons"),
        needs=Needs(scores=(("dex", 17),), mastery=8, features=("two-weapon fighting",))),
    "improved unarmed strike": Feature(
        "Improved Unarmed Strike", "Unarmed strikes are lethal and can parry; free at Combat Mastery 2",
        Changes("lethal unarmed strikes")),
    "iron will": Feature("Iron Will", "+2 Will", Modifies("will", 2)),
    "lightning reflexes": Feature("Lightning Reflexes", "+2 Reflex", Modifies("ref", 2)),
    "multiattack": Feature("Multiattack", "Special modes at −2, not −5", Changes("special mode penalty", 3)),
    "multiweapon fighting": Feature(
        "Multiweapon Fighting", "Counts as Two-Weapon Fighting", Changes("two-weapon penalty", 2),
        needs=_DEX_13),
    "precise shot": Feature(
        "Precise Shot", "No penalty for shooting into melee", Changes("into melee penalty", 4),
        needs=_after("point-blank shot")),
    "shield focus": Feature(
        "Shield Focus", "+1 to the shield's bonus", Modifies("shield", 1), needs=Needs(bab=1)),
    "spell focus": _school(
        "Spell Focus", "+1 to the DCs of one school, or one spell, named in brackets", Needs()),
    "spell penetration": Feature(
        "Spell Penetration", "+2 against spell resistance", Modifies("penetration", 2)),
    "two-weapon fighting": Feature(
        "Two-Weapon Fighting", "The two-weapon penalty shrinks by 2", Changes("two-weapon penalty", 2),
        needs=Needs(scores=(("dex", 15),))),
    "weapon finesse": Feature(
        "Weapon Finesse", "Dex to attack with one-handed weapons", Changes("finesse"), needs=_DEX_13),
    "weapon focus": _weapon("Weapon Focus", "attack", 1, Needs(bab=1)),
    "weapon specialization": _weapon("Weapon Specialization", "damage", 2, _after("weapon focus", bab=4)),

    "critical focus": Feature("Critical Focus", "Criticals are not confirmed", idle=True),
    "double slice": Feature("Double Slice", "Both weapons already add full Str", idle=True),
    "eschew materials": Feature("Eschew Materials", "Cheap components are already gone", idle=True),
    "greater two-weapon fighting": Feature(
        "Greater Two-Weapon Fighting", "Improved Two-Weapon Fighting gives every extra attack", idle=True),
    **{f"{name} spell": Feature(
        f"{name.title()} Spell", "Metamagic versions of spells are found, not made", idle=True)
       for name in _METAMAGIC},
}
