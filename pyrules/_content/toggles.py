"""Ways of fighting that a creature switches on and off."""

from collections.abc import Callable
from typing import NamedTuple

from pyrules._model.effects import Bonus
from pyrules._model.sheet import Sheet

RAGE = "Rage"


def trade(sheet: Sheet) -> int:
    """The attack bonus that Power Attack, Deadly Aim and Combat Expertise give up."""
    return 1 + sheet.bab // 4


def _rage(sheet: Sheet) -> tuple[Bonus, ...]:
    will = 3 if "greater rage" in map(str.lower, sheet.feats) else 2
    scores = (Bonus("str", 2 * will, "morale"), Bonus("con", 2 * will, "morale"))
    return (*scores, Bonus("will", will, "morale"), Bonus("defense", -2))


class Toggle(NamedTuple):
    bonuses: Callable[[Sheet], tuple[Bonus, ...]]
    needs_feat: bool = True  # the one of the same name
    ranged: bool | None = None  # which attacks it matters to; None for both


# What depends on the weapon or the action, such as Power Attack's damage, is in the attack rules.
TOGGLES: dict[str, Toggle] = {
    "Power Attack": Toggle(lambda sheet: (Bonus("melee_attack", -trade(sheet)),), ranged=False),
    "Combat Expertise": Toggle(
        lambda sheet: (Bonus("melee_attack", -trade(sheet)), Bonus("defense", trade(sheet), "dodge")),
        ranged=False,
    ),
    "Vital Strike": Toggle(lambda _: ()),
    "Deadly Aim": Toggle(lambda sheet: (Bonus("ranged_attack", -trade(sheet)),), ranged=True),
    "Rapid Shot": Toggle(lambda _: (), ranged=True),
    "Point-Blank Shot": Toggle(lambda _: (Bonus("ranged_attack", 1), Bonus("ranged_damage", 1)), ranged=True),
    RAGE: Toggle(_rage),
    "Fighting defensively": Toggle(
        lambda _: (Bonus("attack", -4), Bonus("defense", 2, "dodge")), needs_feat=False
    ),
}
