"""The spells and abilities that deal damage or heal, and the exact odds of their damage."""

from fractions import Fraction
from typing import NamedTuple

from pyrules._content.spell_list import find_spell
from pyrules._dice import NO_DICE, Dice
from pyrules._forecast.attacks import (
    NOTHING,
    Facing,
    Routine,
    after_one_attack,
    costs_hit_points,
    dice_spread,
    felt,
    shot,
    winning_faces,
)
from pyrules._forecast.spread import Spread, certain, mixed
from pyrules._model.effects import Power
from pyrules._model.sheet import Ability, Spell
from pyrules._modifiers import Total
from pyrules._rules.attack import Matchup
from pyrules._rules.checks import needed, save, spell_resistance
from pyrules._rules.powers import immunity_to, is_mundane, power_harm
from pyrules._rules.profile import Profile, remembered
from pyrules._rules.spells import (
    ability_power,
    as_received,
    caster_level,
    cost,
    penetration,
    spell_power,
    spell_title,
    with_metamagic,
)
from pyrules._rules.swing import touch_attack


class KnownPower(NamedTuple):
    name: str
    source: Spell | Ability
    power: Power
    caster_level: int
    cost: int = 0  # in hit points

    @property
    def hurts(self) -> bool:
        return (
            bool(self.power.damage) and costs_hit_points(self.power.damage_type) and self.power.aim != "self"
        )

    @property
    def is_aimed(self) -> bool:
        """Whether it hurts by an attack roll."""
        return self.hurts and self.power.delivery in {"melee touch", "ranged touch"}

    def amount(self, dice: Dice) -> Spread:
        metamagic = self.source.metamagic if isinstance(self.source, Spell) else ()
        return dice_spread(dice).map(lambda rolled: with_metamagic(dice, rolled, metamagic).value)


def rides_on_a_hit(own: Profile, ability: Ability) -> bool:
    name = ability.name.lower()
    return any(rider.lower() == name for weapon in own.sheet.weapons for rider in weapon.riders)


@remembered
def known_powers(own: Profile) -> tuple[KnownPower, ...]:
    """Those that the creature can use on its turn."""
    found = []
    for spell in own.sheet.spells:
        listed = find_spell(spell.name)
        if not (listed and (listed.rounds or listed.casting == "immediate")):
            power = spell_power(own, spell)
            found.append(KnownPower(spell_title(spell), spell, power, caster_level(own), cost(spell)))
    for ability in own.sheet.abilities:
        if ability.action in {"standard", "full"} and not rides_on_a_hit(own, ability):
            found.append(
                KnownPower(ability.name, ability, ability_power(own, ability), caster_level(own, ability))
            )
    return tuple(known for known in found if known.hurts or known.power.healing)


def power_damage(
    caster: Profile, known: KnownPower, target: Profile, steps: int = 0, shots: int = 1, sneak: Dice = NO_DICE
) -> Spread:
    """What a power that has reached its target deals, through spell resistance and any save."""
    power, spell = as_received(known.power, target.sheet, hostile=True), isinstance(known.source, Spell)
    kind, dice = power.damage_type, power.damage.times(shots)
    if immunity_to(known.name, power, target):
        return NOTHING
    amounts = certain(dice.static) if is_mundane(power, spell=spell) else known.amount(dice)

    def after(*, made: bool) -> Spread:
        def left(amount: int) -> int:
            harm = power_harm(
                target,
                power,
                Total(amount, ()),
                kind,
                steps=steps,
                saved=made,
                spell=spell,
                sneak=sneak,
                user=caster,
            )
            return felt(target, kind, harm.damage.value)

        return amounts.map(left)

    damage = after(made=False)
    if power.save:
        saves = winning_faces(needed(save(target, power.save).value, power.dc))
        damage = mixed([(saves, after(made=True)), (20 - saves, damage)])
    if power.resistible and (resistance := spell_resistance(target)):
        bonus = penetration(caster, known.caster_level).value
        pierces = winning_faces(needed(bonus, resistance, automatic=False))
        damage = mixed([(pierces, damage), (20 - pierces, NOTHING)])
    return damage


@remembered
def ray_routine(caster: Profile, against: Facing, known: KnownPower) -> Routine:
    """Every ray or touch of one casting, all at one target. Only the first can be a sneak attack."""

    def opening(match: Matchup, steps: int) -> Spread:
        sneak = caster.sheet.sneak_attack if match.sneak else NO_DICE
        return power_damage(caster, known, match.target, steps, sneak=sneak)

    def following(match: Matchup, steps: int) -> Spread:
        return power_damage(caster, known, match.target, steps)

    swing, later = touch_attack(caster, known.name, known.power), after_one_attack(caster)
    first = shot(against.pit(caster, swing, "power"), opening)
    alike = known.power.shots == 1 or (later is caster and not first.match.sneak)
    rest = first if alike else shot(against.pit(later, swing, "power"), following)
    return Routine((first, *[rest] * (known.power.shots - 1)))


def expected_power_damage(caster: Profile, against: Facing, known: KnownPower) -> Fraction:
    if known.is_aimed:
        return ray_routine(caster, against, known).mean(against.parries)
    return power_damage(caster, known, against.target, shots=known.power.shots).mean()
