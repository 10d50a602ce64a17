"""The exact odds of a stunt, so that its penalty or DC can be chosen with open eyes."""

from fractions import Fraction
from math import prod

from pyrules._forecast.attacks import Facing, Routine, expected_damage, shot, winning_faces
from pyrules._model.commands import Stunt
from pyrules._rules.attack import adjusted
from pyrules._rules.checks import check, needed
from pyrules._rules.profile import Profile, remembered
from pyrules._rules.stunts import is_opposed, stunt_bonus, stunt_check, stunt_dc
from pyrules._rules.swing import single_attack


def opposing_bonus(target: Profile, stunt: Stunt) -> int:
    """What the target rolls with: its save against a disruption, and otherwise CMB or a skill."""
    return check(target, stunt.save if stunt.kind == "disrupting" else stunt.opposed_by or "CMB").value


def check_chance(stunter: Profile, stunt: Stunt, opposing: int) -> Fraction:
    """The chance that every check of the stunt passes. A tie succeeds, and no die is automatic."""
    bonuses = [stunt_check(stunter, stunt, skill).value for skill in stunt.skills]
    marks = [natural + opposing for natural in range(1, 21)] if is_opposed(stunt) else [stunt_dc(stunt)]
    passes = sum(
        prod(winning_faces(needed(bonus, mark, automatic=False)) for bonus in bonuses) for mark in marks
    )
    return Fraction(passes, len(marks) * 20 ** len(bonuses))


def disruption_chance(stunter: Profile, stunt: Stunt, save: int) -> Fraction:
    """The check passes, and then the target fails its save."""
    return check_chance(stunter, stunt, save) * Fraction(needed(save, stunt.dc) - 1, 20)


@remembered
def stunt_damage(stunter: Profile, against: Facing, stunt: Stunt) -> Fraction:
    """The expected damage of an attack stunt. If its check fails, the attack is made without the bonus."""
    match = against.matchup(stunter, single_attack(stunter), "stunt")
    bonus = (stunt_bonus(stunt),)
    improved = adjusted(match, bonus, (), ()) if stunt.buys == "attack" else adjusted(match, (), (), bonus)
    passes = check_chance(stunter, stunt, opposing_bonus(against.target, stunt))
    plain = expected_damage(stunter, against, "stunt")
    return passes * Routine((shot(improved),)).mean(against.parries) + (1 - passes) * plain
