"""What follows a hit or a hold."""

from dataclasses import replace
from typing import NamedTuple

from pyrules._content.features import SWITCHES
from pyrules._content.features.parts import CHOSEN, Rides
from pyrules._content.weapons import is_chosen
from pyrules._dice import NO_DICE, Dice
from pyrules._model.gear import ExtraDamage, Weapon
from pyrules._model.sheet import Ability
from pyrules._modifiers import Line, Total
from pyrules._rules.figures import ability_dice
from pyrules._rules.harm import Harm, harm
from pyrules._rules.profile import Profile

SECOND_HIT = 2
# The descriptors of what needs a wound to get in.
INJURIES = frozenset({"poison", "disease", "needs a wound"})


class Rider(NamedTuple):
    ability: Ability
    part: Rides


def covers(weapon: Weapon, ability: Ability, weapons: tuple[str, ...]) -> bool:
    """Whether a part that names some weapons, or none, applies to this one."""
    names = ability.choices if weapons is CHOSEN else weapons
    reach = "ranged" if weapon.ranged else "melee"
    return not weapons or any(name == reach or is_chosen(name, weapon) for name in names)


def _fits(weapon: Weapon, qualities: frozenset[str], ability: Ability, part: Rides) -> bool:
    if part.on == "hold" or (part.needs and qualities.isdisjoint(part.needs)):
        return False
    if part.on == "second hit" and (weapon.kind == "manufactured" or weapon.count < SECOND_HIT):
        return False
    if part.on == "both weapons" and (weapon.kind != "manufactured" or weapon.ranged):
        return False
    return covers(weapon, ability, part.weapons) and (
        not part.listed or part.on == "own attack" or ability.key in weapon.riders
    )


def _unpreferred(profile: Profile, riders: list[Rider]) -> list[Rider]:
    rivals = [each for each in riders if (switch := SWITCHES.get(each.ability.feature)) and switch.prefers]
    return sorted(rivals, key=lambda each: each.ability.feature in profile.stance.toggles)[:-1]


def riders_of(profile: Profile, weapon: Weapon, qualities: frozenset[str]) -> tuple[Rider, ...]:
    """Those that every weapon has come first, and then the weapon's own in its order."""
    found = [Rider(*each) for each in profile.kit.parts(Rides) if _fits(weapon, qualities, *each)]
    passed_over = [each for each in found if each.part.exclusive][: -1 - profile.does("criticals at once")]
    passed_over += _unpreferred(profile, found) if len(found) > 1 else ()
    places = {key: place for place, key in enumerate(weapon.riders)}
    kept = (each for each in found if each not in passed_over)
    return tuple(sorted(kept, key=lambda each: places.get(each.ability.key, -1)))


def extra_of(profile: Profile, rider: Rider) -> ExtraDamage | None:
    """Its damage, if that is what it adds."""
    extra = rider.part.does
    if not isinstance(extra, ExtraDamage):
        return None
    dice = extra.dice or ability_dice(profile, rider.ability)
    return replace(extra, dice=dice) if dice else None


def reminders_of(profile: Profile, weapon: Weapon) -> tuple[str, ...]:
    """What the weapon lists that is no rider of the engine's, and so is left to the GM."""
    played = {ability.key for ability, _ in profile.kit.parts(Rides)} | profile.kit.lost
    return tuple(profile.name_of(rider) for rider in weapon.riders if rider not in played)


def hold_riders(profile: Profile) -> list[Rider]:
    return [Rider(ability, part) for ability, part in profile.kit.parts(Rides) if part.on == "hold"]


def is_sneak_attack(part: Rides) -> bool:
    return part.on == "exposed hit" and part.does == "static damage"


def sneak_dice(profile: Profile) -> Dice:
    return next(
        (ability.dice for ability, part in profile.kit.parts(Rides) if is_sneak_attack(part)), NO_DICE
    )


def static_harm(name: str, dice: Dice, target: Profile, qualities: frozenset[str]) -> Harm:
    """A rend or a constriction: static, with no steps, and DR comes off it by itself."""
    damage = Total(dice.static, (Line(f"{name} {dice}, static", dice.static),))
    return harm(target, damage, "physical", qualities)
