"""The ways of fighting that are switched on and off."""

from pyrules._content.features.parts import Amount, Changes, Feature, Modifies, Needs, Switch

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
    "fighting defensively": Feature(
        "Fighting defensively", "−4 attack for +2 dodge to Defense", Switch(everyone=True),
        Modifies("attack", -4), Modifies("defense", 2, "dodge"), kind="granted"),
}
