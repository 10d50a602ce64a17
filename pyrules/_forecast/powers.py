"""A creature's spells and abilities, and the exact odds of their damage and effects."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from pyrules._content.features.parts import Grants
from pyrules._content.spell_list import find_spell
from pyrules._dice import NO_DICE, Dice
from pyrules._forecast.attacks import (
    NOTHING,
    Facing,
    Routine,
    after_one_attack,
    costs_hit_points,
    dice_spread,
    hit_points_lost,
    shot,
    winning_faces,
)
from pyrules._forecast.spread import Spread, certain, mixed
from pyrules._model.effects import Power
from pyrules._model.sheet import Ability, Spell
from pyrules._modifiers import Total
from pyrules._rules.attack import Matchup
from pyrules._rules.attack_plans import power_plan
from pyrules._rules.damage import PHYSICAL
from pyrules._rules.hurdles import Hurdle, Hurdles, hurdles, repeat_save, why_unaffected
from pyrules._rules.powers import doses, is_mundane, later_shot, power_harm
from pyrules._rules.profile import Profile, remembered, what_if
from pyrules._rules.riders import sneak_dice
from pyrules._rules.spells import (
    ability_power,
    caster_level,
    cost,
    spell_power,
    spell_title,
    with_metamagic,
)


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
        return self.hurts and self.power.rolls_to_hit

    def amount(self, dice: Dice) -> Spread:
        metamagic = self.source.metamagic if isinstance(self.source, Spell) else ()
        return dice_spread(dice).map(lambda rolled: with_metamagic(dice, rolled, metamagic).value)


@remembered
def usable_powers(own: Profile) -> tuple[KnownPower, ...]:
    """Those that the creature can use on its turn."""
    found = []
    for spell in own.sheet.spells:
        listed = find_spell(spell.name)
        if not (listed and (listed.rounds or listed.casting == "immediate")):
            power = spell_power(own, spell)
            found.append(KnownPower(spell_title(spell), spell, power, caster_level(own), cost(spell)))
    riding = {rider for weapon in own.sheet.weapons for rider in weapon.riders}
    for ability, _ in own.kit.parts(Grants):
        if ability.action in {"standard", "full"} and ability.key not in riding:
            found.append(
                KnownPower(ability.name, ability, ability_power(own, ability), caster_level(own, ability))
            )
    return tuple(found)


@remembered
def known_powers(own: Profile) -> tuple[KnownPower, ...]:
    """Those that deal damage or heal."""
    return tuple(known for known in usable_powers(own) if known.hurts or known.power.healing)


def chance(hurdle: Hurdle) -> Fraction:
    return Fraction(winning_faces(hurdle.needs), 20)


class Hold(NamedTuple):
    """How a power's effect fares on one target, once any attack roll has hit."""

    chance: Fraction  # that it takes hold
    shaken_off: Fraction = Fraction(0)  # the chance of each repeat save
    why_not: str = ""


def _reaching(before: Hurdles) -> Fraction:
    """The chance of getting as far as the last save."""
    odds = Fraction(100 - before.slips[0], 100)
    for hurdle in filter(None, (before.resistance, before.grip)):
        odds *= chance(hurdle)
    return odds * (1 - chance(before.first_save)) if before.first_save else odds


def hold_odds(caster: Profile, known: KnownPower, target: Profile, hp: int | None = None) -> Hold:
    before = hurdles(known.power, target, caster, known.caster_level, hp=hp)
    effect = next(iter(before.power.effects), None)
    if effect is None or (why := before.immunity or why_unaffected(effect, target)):
        return Hold(Fraction(0), why_not=why if effect else before.immunity)
    takes = _reaching(before) * (1 - chance(before.save) if before.save else 1)
    if effect.repeat is None:
        return Hold(takes)
    bearer = what_if(target, effects=(*target.stance.effects, effect))
    return Hold(takes, chance(repeat_save(effect, effect.repeat, bearer)))


def power_damage(
    caster: Profile, known: KnownPower, target: Profile, steps: int = 0, shots: int = 1, sneak: Dice = NO_DICE
) -> Spread:
    """What a power that has reached its target deals, through spell resistance and any save."""
    before = hurdles(known.power, target, caster, known.caster_level)
    power, spell = before.power, isinstance(known.source, Spell)
    if before.immunity:
        return NOTHING

    def left(amount: int, kind: str, place: int, *, made: bool) -> int:
        sly = NO_DICE if place else sneak
        harm = power_harm(
            target,
            power,
            Total(amount, ()),
            kind,
            steps=steps,
            saved=made,
            spell=spell,
            sneak=sly,
            user=caster,
        )
        return hit_points_lost(target, kind, harm.damage.value) * costs_hit_points(kind)

    def after(*, made: bool) -> Spread:
        damage, dealt = NOTHING, list(enumerate(doses(power, saved=made)))
        if "one roll" in power.descriptors:
            return known.amount(power.damage).map(
                lambda whole: sum(
                    left((whole + place) // 2, each.type, place, made=made) for place, each in dealt
                )
            )
        for place, each in dealt:
            dice, static = each.dice.times(shots), each.type in PHYSICAL and is_mundane(power, spell=spell)
            amounts = certain(dice.static) if static else known.amount(dice)
            damage = damage.plus(amounts.map(partial(left, kind=each.type, place=place, made=made)))
        return damage

    damage = after(made=False)
    if before.save:
        saves = winning_faces(before.save.needs)
        damage = mixed([(saves, after(made=True)), (20 - saves, damage)])
    reaches, whole = _reaching(before).as_integer_ratio()
    return damage if reaches == whole else mixed([(reaches, damage), (whole - reaches, NOTHING)])


@remembered
def ray_routine(caster: Profile, against: Facing, known: KnownPower) -> Routine:
    """Every ray or touch of one casting, all at one target. Only the first can be a sneak attack."""

    further = known._replace(power=later_shot(known.power, caster))

    def opening(match: Matchup, steps: int) -> Spread:
        sneak = sneak_dice(caster) if match.sneak else NO_DICE
        return power_damage(caster, known, match.target, steps, sneak=sneak)

    def following(match: Matchup, steps: int) -> Spread:
        return power_damage(caster, further, match.target, steps)

    swing, *more = power_plan(caster, known.name, known.power, known.power.shots).swings
    later = after_one_attack(caster)
    first = shot(against.matchup(caster, swing, "power"), opening)
    alike = not more or (later is caster and further == known and not first.match.sneak)
    rest = first if alike else shot(against.matchup(later, swing, "power"), following)
    return Routine((first, *[rest] * len(more)))


def expected_power_damage(caster: Profile, against: Facing, known: KnownPower) -> Fraction:
    if known.is_aimed:
        return ray_routine(caster, against, known).mean(against.parries)
    return power_damage(caster, known, against.target, shots=known.power.shots).mean()
