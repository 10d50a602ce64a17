"""The exact odds against an independent model, fraction for fraction."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d6, d20

from pyrules._content.bestiary import creature
from pyrules._content.features import has
from pyrules._content.sample import BRAKKA, ILYRA
from pyrules._dice import Dice
from pyrules._errors import InputError
from pyrules._forecast.attacks import Facing, routine
from pyrules._forecast.powers import ray_routine, usable_powers
from pyrules._model.combatant import Situation
from pyrules._model.effects import Resistance
from pyrules._model.gear import ExtraDamage, Weapon
from pyrules._model.settings import Settings
from pyrules._model.sheet import Sheet
from pyrules._rules.profile import sheet_profile
from tests.forecast import oracle
from tests.forecast.oracle import Attack, Target
from tests.forecast.sheets import standing, weapon, wielding

dice = st.none() | st.tuples(st.integers(1, 2), st.sampled_from([4, 6]))
rolls = {"threat_from": st.integers(15, 20), "multiplier": st.integers(2, 4)}
attacks = st.builds(
    Attack, bonus=st.integers(-2, 25), damage=st.integers(1, 19), fire=dice, burst=dice, **rolls
)
targets = st.builds(
    Target,
    defense=st.integers(8, 32),
    dr=st.integers(0, 12),
    fire_resistance=st.sampled_from([0, 5]),
    cold_vulnerable=st.booleans(),
    miss_chance=st.sampled_from([0, 0, 20, 50]),
    takes_criticals=st.sampled_from([True, True, False]),
    parries=st.lists(st.builds(Attack, bonus=st.integers(0, 25), damage=st.just(1), **rolls), max_size=2),
)


def fractions(weights, whole):
    return {amount: Fraction(weight, whole) for amount, weight in weights.items() if weight}


@settings(max_examples=40)
@given(
    rows=st.lists(attacks, min_size=1, max_size=3),
    target=targets,
    reactions=st.integers(0, 2),
    sneak=st.sampled_from([0, 7]),
    automatic=st.booleans(),
    cap=st.sampled_from([None, None, 1]),
)
def test_the_odds_equal_icepools(rows, target, reactions, sneak, automatic, cap):
    table = Settings(natural_rolls="automatic" if automatic else "totals", critical_cap=cap)
    attacker = sheet_profile(wielding(rows, also=(has("sneak attack", "2d6"),) if sneak else ()), table)
    odds = routine(attacker, Facing(sheet_profile(standing(target), table), Situation(sneak=True)))
    rules = {"automatic": automatic, "cap": cap or 99}

    model = oracle.full_attack([row._replace(sneak=sneak) for row in rows], target, reactions, **rules)

    assert fractions(*odds.spread(reactions)) == fractions(model, model.denominator())
    assert odds.mean(reactions) == model.mean()
    for row, shot in zip(rows, odds.shots, strict=True):
        steps = oracle.d20.map(lambda natural, row=row: oracle.steps(row, target, natural, **rules))
        seen = Fraction(100 - target.miss_chance, 100)
        assert shot.steps == {count: seen * steps.probability(count) for count in steps if count >= 0}


def test_the_second_claw_to_land_rends():
    claw, target = Attack(8, 9, claw=True), Target(15, dr=3, parries=(Attack(7, 1),))
    claws = replace(weapon("Claw", claw), kind="special", count=3)
    troll = Sheet("Troll", modes=0, weapons=(claws,), abilities=(has("rend", "1d6+7"),))
    odds = routine(sheet_profile(troll), Facing(sheet_profile(standing(target))))

    model = oracle.full_attack([claw] * 3, target, reactions=1, rend=11)

    assert fractions(*odds.spread(1)) == fractions(model, model.denominator())
    assert odds.mean(1) == model.mean()


def test_a_mariliths_full_attack_on_a_fighter():
    odds = routine(sheet_profile(creature("Marilith")), Facing(sheet_profile(BRAKKA)))
    model = oracle.full_attack(oracle.MARILITH, oracle.BRAKKA, reactions=2)
    assert fractions(*odds.spread(2)) == fractions(model, model.denominator())


def test_rays_roll_then_take_their_steps_past_spell_resistance():
    wizard = sheet_profile(ILYRA)
    demon = sheet_profile(
        Sheet("Demon", spell_resistance=19, resistances=(Resistance("fire", 10),), natural_armor=9)
    )
    rays = next(known for known in usable_powers(wizard) if known.name == "Scorching ray")

    def ray(natural):
        steps = oracle.steps(Attack(6, 0), Target(10), natural)
        burn = ((4 @ d6) * (2 + steps) // 2 - 10).clip(0, None)
        return 0 if steps < 0 else (d20 + 8 >= 19).if_else(burn, 0)

    model = 2 @ d20.map(ray)
    assert fractions(*ray_routine(wizard, Facing(demon), rays).spread()) == fractions(
        model, model.denominator()
    )


def test_huge_dice_count_at_their_average():
    sun = Sheet(
        "Sun",
        weapons=(Weapon("Flare", traits=("no roll",), extras=(ExtraDamage(Dice.of(200, 1000), "fire"),)),),
    )
    assert routine(sheet_profile(sun), Facing(sheet_profile(Sheet("Moth")))).mean() == 100_100


def test_too_many_results_are_refused_not_ground_through():
    titan = sheet_profile(wielding([Attack(20, 900_000)] * 9))
    with pytest.raises(InputError, match="too many possible results"):
        routine(titan, Facing(sheet_profile(Sheet("Moth")))).spread()
