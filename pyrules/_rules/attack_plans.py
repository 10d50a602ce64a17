"""Which swings an attack action makes. The table and the odds both ask here."""

from dataclasses import replace
from typing import NamedTuple

from pyrules._content.features import feature_of
from pyrules._content.features.parts import Attacks
from pyrules._content.weapons import is_chosen
from pyrules._dice import Dice
from pyrules._model.effects import Bonus, Effect, Power
from pyrules._model.sheet import Ability
from pyrules._rules.actions import Cost
from pyrules._rules.figures import ability_dice
from pyrules._rules.full_attack import full_attack, own_attacks
from pyrules._rules.modes import arsenal
from pyrules._rules.profile import Profile, remembered
from pyrules._rules.swing import Swing, single_attack, swing, touch_attack

_MOST_FOES = 12
_CHARGING = Effect("Charge", (Bonus("defense", -2),), rounds=1, origin="charge")


class Plan(NamedTuple):
    swings: tuple[Swing, ...]
    full: bool = False  # they are a full attack's, with its two-weapon penalty in them
    onward: bool = False  # each after the first follows a hit, and is at a new foe
    leaves: tuple[Effect, ...] = ()  # on the attacker
    name: str = ""  # of the ability that shapes it
    sweeps: bool = False  # each is at a new foe, hit or miss
    cost: Cost = "standard"  # of a special attack
    springs: bool = False

    @property
    def spreads(self) -> bool:
        return self.onward or self.sweeps


def special_attacks(profile: Profile) -> list[Ability]:
    """The abilities that are attacks of their own."""
    found = [ability for ability, part in profile.kit.parts(Attacks) if part.action == "special"]
    improved = {
        need for ability in found if _goes_onward(ability) for need in feature_of(ability).needs.features
    }
    return [ability for ability in found if ability.feature not in improved]


def _goes_onward(ability: Ability) -> bool:
    part = feature_of(ability).part(Attacks)
    return part is not None and part.onward > 0


def _powered(profile: Profile, ability: Ability, weapon: str) -> Swing | None:
    """A powerful charge's blow, unless another weapon is asked for."""
    natural = [each for each in profile.sheet.weapons if each.kind != "manufactured" and not each.ranged]
    named = [each for each in natural if any(is_chosen(choice, each) for choice in ability.choices)]
    made, dice = next(iter(named or natural), None), ability_dice(profile, ability)
    if made is None or not dice or weapon not in {"", made.name}:
        return None
    made = replace(made, dice=Dice(ability.dice.pools), damage_bonus=dice.modifier, strength_halves=0)
    return swing(profile, made, special=True)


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
    part = shaping[0][1] if shaping and action == "special" else Attacks("single")
    name = part.weapon or (weapon if weapon in arsenal(profile) else "")
    powered = (_powered(profile, ability, weapon) for ability, each in shaping if each.own_attacks == 0)
    if full and action == "charge":
        first, *rest = full_attack(profile)
        rakes = (own_attacks(profile, *each) for each in profile.kit.parts(Attacks) if each[1].needs_hold)
        swings = (first, *map(_unlanced, rest), *(claw for rake in rakes for claw in rake))
    elif full:
        swings = full_attack(profile)
    elif part.own_attacks:
        swings = own_attacks(profile, *shaping[0])
    else:
        first = next(filter(None, powered), None) or single_attack(profile, name)
        swings = (first,) * (_MOST_FOES if part.sweeps else 1 + onward)
    leaves = [
        replace(each.leaves, name=ability.name, origin=ability.key)
        for ability, each in shaping
        if each.leaves
    ]
    leaves += [_CHARGING] * (action == "charge")
    title = shaping[0][0].name if shaping else ""
    return Plan(swings, full, bool(onward), tuple(leaves), title, part.sweeps, part.cost, part.springs)


def power_plan(profile: Profile, name: str, power: Power, shots: int) -> Plan:
    if "iterative" not in power.descriptors or power.attack_bonus is None:
        return Plan((touch_attack(profile, name, power),) * shots)
    bonuses = range(power.attack_bonus, power.attack_bonus - 5 * shots, -5)
    return Plan(tuple(touch_attack(profile, name, replace(power, attack_bonus=each)) for each in bonuses))
