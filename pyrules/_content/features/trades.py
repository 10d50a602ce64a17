"""The ways of fighting that are switched on and off."""

from pyrules._content.features.parts import Amount, Changes, Defends, Feature, Imbues, Modifies, Needs, Switch

_ANY_GRIP = ("half", "full", "both hands")


def _trade(times: int) -> Amount:
    """In steps of the attack bonus that is given up."""
    return lambda holder, _: times * (1 + holder.sheet.bab // 4)


# fmt: off
TABLE = {
    "power attack": Feature(
        "Power Attack", "Trade melee attack for damage", Switch(ranged=False, trade=True),
        Modifies("melee_attack", _trade(-1)),
        *(Modifies("melee_damage", _trade(rate), when="grip", cases=(grip,))
          for rate, grip in enumerate(_ANY_GRIP, 1)),
        needs=Needs(scores=(("str", 13),), bab=1)),
    "combat expertise": Feature(
        "Combat Expertise", "Trade melee attack for Defense", Switch(ranged=False),
        Modifies("melee_attack", _trade(-1)), Modifies("defense", _trade(1), "dodge"),
        needs=Needs(scores=(("int", 13),))),
    "vital strike": Feature(
        "Vital Strike", "Weapon dice twice on a single attack", Switch(only_in="single"),
        Changes("extra weapon dice"), needs=Needs(bab=6)),
    "improved vital strike": Feature(
        "Improved Vital Strike", "Weapon dice three times", Changes("extra weapon dice", 2),
        during="vital strike", needs=Needs(bab=11, features=("vital strike",))),
    "greater vital strike": Feature(
        "Greater Vital Strike", "Weapon dice four times", Changes("extra weapon dice", 3),
        during="vital strike", needs=Needs(bab=16, features=("improved vital strike",))),
    "deadly aim": Feature(
        "Deadly Aim", "Trade ranged attack for damage", Switch(ranged=True, trade=True),
        Modifies("ranged_attack", _trade(-1)),
        Modifies("ranged_damage", _trade(2), when="grip", cases=_ANY_GRIP),
        needs=Needs(scores=(("dex", 13),), bab=1)),
    "rapid shot": Feature(
        "Rapid Shot", "One more ranged attack, all at −2", Switch(ranged=True, only_in="full", trade=True),
        Changes("extra shot", 2), needs=Needs(scores=(("dex", 13),), features=("point-blank shot",))),
    "point-blank shot": Feature(
        "Point-Blank Shot", "+1 ranged attack and damage within 30 feet", Switch(ranged=True),
        Modifies("ranged_attack", 1), Modifies("ranged_damage", 1)),
    "arcane strike": Feature(
        "Arcane Strike", "Weapons count as magic, with +1 damage and 1 more for each 5 caster levels",
        Switch(handy=True), Imbues(("magic",)),
        Modifies("damage", lambda holder,
                 _: min(5, 1 + (holder.sheet.caster_level or holder.sheet.level) // 5))),
    "lunge": Feature(
        "Lunge", "5 feet more reach, for −2 Defense", Switch(ranged=False), Modifies("defense", -2),
        needs=Needs(bab=6)),
    "spirited charge": Feature(
        "Spirited Charge", "While mounted, a charge adds 100% of base damage",
        Switch(ranged=False, only_in="charge"), Changes("doubled charge"),
        needs=Needs(features=("ride-by attack",))),
    "wind stance": Feature(
        "Wind Stance", "After moving, ranged attacks miss it one time in five", Switch(),
        Modifies("miss_chance", 20, when="situation", cases=("ranged",)), needs=Needs(bab=6)),
    "lightning stance": Feature(
        "Lightning Stance", "After a double move or a withdrawal, half of all attacks miss it", Switch(),
        Modifies("miss_chance", 50), needs=Needs(bab=11, features=("wind stance",))),
    "averting eyes": Feature(
        "Averting eyes", "Escapes half of all gazes, but misses their owners one time in five",
        Switch(everyone=True, against_gaze=True, rivals="eyes"), Defends("looks away", 50), kind="granted"),
    "eyes shut": Feature(
        "Eyes shut", "Escapes every gaze, but misses their owners half the time",
        Switch(everyone=True, against_gaze=True, rivals="eyes"), Defends("looks away", 100), kind="granted"),
    "fighting defensively": Feature(
        "Fighting defensively", "−4 attack for +2 dodge to Defense", Switch(everyone=True),
        Modifies("attack", -4), Modifies("defense", 2, "dodge"), kind="granted"),
}
