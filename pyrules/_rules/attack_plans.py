"""Which swings an attack action makes. The table and the odds both ask here."""

from dataclasses import replace
from typing import NamedTuple

from pyrules._content.features.parts import Attacks
from pyrules._model.effects import Bonus, Effect, Power
from pyrules._model.sheet import Ability
from pyrules._rules.full_attack import full_attack
from pyrules._rules.modes import arsenal
from pyrules._rules.profile import Profile, remembered
from pyrules._rules.swing import Swing, single_attack, touch_attack

_CHARGING = Effect("Charge", (Bonus("defense", -2),), rounds=1, origin="charge")


class Plan(NamedTuple):
    swings: tuple[Swing, ...]
    full: bool = False  # they are a full attack's, with its two-weapon penalty in them
    onward: bool = False  # each after the first follows a hit, and is at a new foe
    leaves: tuple[Effect, ...] = ()  # on the attacker
    name: str = ""  # of the ability that shapes it


def special_attacks(profile: Profile) -> list[Ability]:
    """The abilities that are attacks of their own."""
    return [ability for ability, part in profile.kit.parts(Attacks) if part.action == "special"]


def _unlanced(swing: Swing) -> Swing:
    """Only the first blow has the charge behind it."""
    traits = tuple(trait for trait in swing.weapon.traits if trait != "lance")
    return (
        swing
        if traits == swing.weapon.traits
        else replace(swing, weapon=replace(swing.weapon, traits=traits))
    )


@remembered
def plan(profile: Profile, action: str, weapon: str = "", using: str = "") -> Plan:
    """`using` is the key of a special attack. With a weapon named, only that one is swung."""
    shaping = [
        (ability, part)
        for ability, part in profile.kit.parts(Attacks)
        if part.action == action and (action != "special" or ability.key == using)
    ]
    full = action == "full" or (not weapon and any(part.full for _, part in shaping))
    onward = max([0, *(part.onward for _, part in shaping)])
    if full:
        first, *rest = full_attack(profile)
        swings = (first, *map(_unlanced, rest)) if action == "charge" else full_attack(profile)
    else:
        swings = (single_attack(profile, weapon if weapon in arsenal(profile) else ""),) * (1 + onward)
    leaves = [
        replace(part.leaves, name=ability.name, origin=ability.key)
        for ability, part in shaping
        if part.leaves
    ]
    leaves += [_CHARGING] * (action == "charge")
    return Plan(swings, full, bool(onward), tuple(leaves), shaping[0][0].name if shaping else "")


def power_plan(profile: Profile, name: str, power: Power, shots: int) -> Plan:
    return Plan((touch_attack(profile, name, power),) * shots)
