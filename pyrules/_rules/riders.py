"""What follows a hit or a hold."""

from typing import NamedTuple

from pyrules._content.features.parts import Rides
from pyrules._dice import NO_DICE, Dice
from pyrules._model.gear import Weapon
from pyrules._model.sheet import Ability
from pyrules._modifiers import Line, Total
from pyrules._rules.harm import Harm, harm
from pyrules._rules.profile import Profile

SECOND_HIT = 2
INJURIES = frozenset({"poison", "disease"})  # the descriptors of what needs a wound to get in


class Rider(NamedTuple):
    ability: Ability
    part: Rides


def _fits(weapon: Weapon, qualities: frozenset[str], ability: Ability, part: Rides) -> bool:
    if part.on == "hold" or (part.needs and qualities.isdisjoint(part.needs)):
        return False
    if part.on == "second hit" and (weapon.kind == "manufactured" or weapon.count < SECOND_HIT):
        return False
    return not part.listed or ability.key in weapon.riders


def riders_of(profile: Profile, weapon: Weapon, qualities: frozenset[str]) -> tuple[Rider, ...]:
    """Those that every weapon has come first, and then the weapon's own in its order."""
    found = [Rider(*each) for each in profile.kit.parts(Rides) if _fits(weapon, qualities, *each)]
    found.sort(key=lambda each: weapon.riders.index(each.ability.key) if each.part.listed else -1)
    return tuple(found)


def reminders_of(profile: Profile, weapon: Weapon) -> tuple[str, ...]:
    """What the weapon lists that is no rider of the engine's, and so is left to the GM."""
    played = {ability.key for ability, _ in profile.kit.parts(Rides)} | profile.kit.lost
    return tuple(profile.name_of(rider) for rider in weapon.riders if rider not in played)


def hold_riders(profile: Profile) -> list[Rider]:
    return [Rider(ability, part) for ability, part in profile.kit.parts(Rides) if part.on == "hold"]


def sneak_dice(profile: Profile) -> Dice:
    dice = (ability.dice for ability, part in profile.kit.parts(Rides) if part.on == "exposed hit")
    return next(dice, NO_DICE)


def static_harm(ability: Ability, target: Profile, qualities: frozenset[str]) -> Harm:
    """A rend or a constriction: static, with no steps, and DR comes off it by itself."""
    dice = ability.dice
    damage = Total(dice.static, (Line(f"{ability.name} {dice}, static", dice.static),))
    return harm(target, damage, "physical", qualities)
