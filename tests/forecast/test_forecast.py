"""Fights played many times."""

import gc
from copy import deepcopy
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import sqrt
from statistics import mean, stdev

import pytest

from pyrules._content.bestiary import creature
from pyrules._content.features import has
from pyrules._content.sample import BRAKKA, ILYRA, PARTY, SABLE
from pyrules._dice import Dice
from pyrules._flow import carry_out, play
from pyrules._flow.run import Run
from pyrules._flow.sample import sample_fight
from pyrules._forecast.attacks import facing, routine
from pyrules._forecast.field import Field
from pyrules._forecast.forecast import Forecast
from pyrules._forecast.playbooks import Manner
from pyrules._forecast.powers import power_damage, ray_routine, usable_powers
from pyrules._forecast.tally import OUT, Tally
from pyrules._forecast.trial import Stage, Trial, copy_fight
from pyrules._model.commands import Answer, Cast
from pyrules._model.commands import Attack as Strike
from pyrules._model.effects import Bonus, Power
from pyrules._model.gear import ExtraDamage
from pyrules._model.settings import Settings
from pyrules._model.sheet import Ability, Spell
from pyrules._rules.profile import profile, sheet_profile
from pyrules._views.forecast import forecast_results
from tests.forecast import oracle
from tests.forecast.at_the_table import played_at_the_table
from tests.forecast.oracle import Attack, Target
from tests.forecast.sheets import fight_of, standing, under_way, wielding

TOTALS = Settings(natural_rolls="totals")
FLAMING = replace(BRAKKA.weapons[0], extras=(ExtraDamage(Dice.of(1, 6), "fire"),))
STATUE = replace(standing(Target(10, dr=50, takes_criticals=False)), name="Statue", hp=20, modes=0)


def sure_hitter(damage, **fields):
    """With totals only, it always hits for this much. It takes no criticals, and never parries."""
    sheet = wielding([Attack(30, damage)], immunities=("critical hits",), bonuses=(Bonus("reactions", -1),))
    return replace(sheet, **fields)


def certain(party, foes, skill="well"):
    fight = under_way(party, foes)
    fight.settings = TOTALS
    return Forecast(fight, Manner(skill, skill)).run(1)


def margin(chance, trials):
    """Three and a half standard errors."""
    return 3.5 * sqrt(chance * (1 - chance) / trials)


def test_a_duel_agrees_with_its_exact_win_chance():
    hero, brute = Attack(6, 7, threat_from=19), Attack(4, 9, multiplier=3)
    guards = {hero: Target(15, dr=2, parries=(hero,)), brute: Target(12, dr=1, parries=(brute,))}
    # With no Constitution a creature is out at 0, so there is no disabled state to model.
    sheets = [replace(standing(guards[each]), hp=20, scores={"str": 10, "dex": 10}) for each in (hero, brute)]
    hero_deals, brute_deals = (
        {damage: die.probability(damage) for damage in die}
        for die in (
            oracle.full_attack([hero], guards[brute], 1),
            oracle.full_attack([brute], guards[hero], 1),
        )
    )

    @cache
    def wins(own, other):
        """The hero's chance with the hero to strike. A round in which both miss starts over."""
        chance = Fraction(0)
        for dealt, first in hero_deals.items():
            if dealt >= other:
                chance += first
                continue
            for taken, second in brute_deals.items():
                if taken < own and (dealt or taken):
                    chance += first * second * wins(own - taken, other - dealt)
        return chance / (1 - hero_deals[0] * brute_deals[0])

    tally = Forecast(under_way(sheets[:1], sheets[1:])).run(2500)

    assert 0.55 < wins(20, 20) < 0.9
    assert tally.party_wins == pytest.approx(wins(20, 20), abs=margin(wins(20, 20), 2500))


@pytest.mark.parametrize("skill", ["well", "fairly"])
@pytest.mark.parametrize(
    "foes",
    [
        ("Hill giant", "Ogre", "Ogre", "Giant scorpion"),
        ("Troll", "Troll", "Wolf", "Ghoul"),
        ("Marilith",),
        ("Medusa", "Vrock"),
        ("Satyr", "Succubus"),
    ],
)
def test_the_table_and_the_simulator_agree_on_the_same_dice(foes, skill):
    start = fight_of(PARTY, list(map(creature, foes)))

    def state(fight):
        creatures = [(each.id, each.vitals, each.reactions_used, each.uses) for each in fight.combatants]
        return creatures, fight.round, fight.active, fight.seed

    for seed in range(4):
        simulated = Trial(Stage(start, Manner(skill, skill)), seed)
        while not simulated.take_turn():
            pass
        at_table, commands = played_at_the_table(start, Manner(skill, skill), seed)
        assert state(at_table.fight) == state(simulated.fight)
        assert Answer() in commands


@pytest.mark.parametrize(
    ("attacker", "target", "attack"),
    [
        (creature("Troll"), BRAKKA, ""),
        (replace(BRAKKA, weapons=(FLAMING,)), creature("Shadow"), ""),
        (ILYRA, creature("Hill giant"), "Scorching ray"),
        (replace(ILYRA, abilities=(has("sneak attack", "4d6"),)), creature("Ogre"), "Scorching ray"),
        (ILYRA, replace(SABLE, spell_resistance=18), "Fireball"),
        (ILYRA, creature("Iron golem"), "Magic missile"),
    ],
    ids=["rend", "incorporeal", "rays", "sneak", "evasion", "immunity"],
)
def test_the_exact_odds_agree_with_what_the_flow_deals(attacker, target, attack):
    start = under_way([attacker], [replace(target, hp=999)])
    start.get("f0").has_acted = "sneak attack" not in sheet_profile(attacker).abilities
    own, against = profile(start.get("p0"), start.settings), facing(start, *start.combatants)
    if known := next((each for each in usable_powers(own) if each.name == attack), None):
        command = Cast("p0", known.source, ("f0",))
        aimed = known.is_aimed and ray_routine(own, against, known).spread(against.parries)
        odds = aimed or power_damage(own, known, against.target)
    else:
        command, odds = Strike("p0", "f0", "full"), routine(own, against).spread(against.parries)

    dealt, books = [], Stage(start).books
    for _ in range(600):
        fight = copy_fight(start)
        carry_out(Run(fight, force=True, policy=Field(fight, books)), command)
        start.seed = fight.seed
        dealt.append(999 - fight.get("f0").vitals.hp)

    assert set(dealt) <= set(odds.weights)
    assert mean(dealt) == pytest.approx(odds.mean(), abs=3.5 * stdev(dealt) / sqrt(600))


@pytest.mark.parametrize("skill", ["well", "fairly"])
def test_a_mirror_match_comes_out_even(skill):
    tally = Forecast(fight_of(PARTY[1:], PARTY[1:]), Manner(skill, skill)).run(300)
    assert tally.party_wins == pytest.approx(0.5, abs=margin(0.5, 300))


def test_a_fight_in_which_nobody_can_be_hurt_ends_and_says_so():
    forecast = Forecast(fight_of([STATUE], [STATUE]))
    tally = forecast.run(20)

    shown = forecast_results({"Statues": forecast})

    assert tally.endings == {"stalemate": 20}
    assert max(tally.rounds) <= 2
    assert shown["warnings"] == ["Nobody can be hurt in this fight: 100% of the fights end in a stalemate."]
    assert shown["outlooks"][0].verdict == "Stalemate"


def test_wounds_that_always_heal_end_at_the_limit():
    hydra = sure_hitter(3, hp=30, abilities=(has("fast healing", amount=5),))
    tally = certain([hydra], [hydra])
    assert (tally.endings, tally.rounds) == ({"stalemate": 1}, {100: 1})


def test_a_long_run_of_misses_is_no_stalemate():
    fumbler = replace(sure_hitter(5, hp=1), bonuses=(Bonus("defense", 60), Bonus("reactions", -1)))
    assert Forecast(fight_of([fumbler], [fumbler])).run(50).endings["stalemate"] == 0


def test_the_toll_of_a_fight_with_no_luck_in_it():
    tally = certain([sure_hitter(10, hp=30)], [sure_hitter(4, hp=25)])

    # Three blows of 10 drop the foe, which has struck twice by then.
    toll = tally.tolls["p0"]
    assert (tally.party_wins, tally.mean_rounds) == (1, 3)
    assert (toll.hp, toll.reserve, toll.maximum, toll.fates) == (8, 8, 0, {})
    assert (tally.damage_a_round(taken_by="foes"), tally.damage_a_round(taken_by="party")) == (10, 8 / 3)


@pytest.mark.parametrize(("blow", "died"), [(15, 0), (20, 1)])
def test_dropping_and_dying_are_counted_apart(blow, died):
    tally = certain([sure_hitter(1, hp=10)], [sure_hitter(blow, hp=25)])
    assert (tally.endings["lost"], tally.tolls["p0"].fates[OUT], tally.tolls["p0"].fates["dies"]) == (
        1,
        1,
        died,
    )


def test_focused_foes_drop_the_weakest_and_spread_ones_share_their_blows():
    party, foes = [sure_hitter(10, hp=50), sure_hitter(10, hp=40)], [sure_hitter(4, hp=85)]

    def wounds(skill):
        return [toll.hp for toll in certain(party, foes, skill).tolls.values()]

    # The foe falls in the fifth round, after four blows.
    assert (wounds("well"), wounds("fairly")) == ([0, 16], [8, 8])


def test_nobody_wastes_blows_on_an_enemy_that_they_cannot_hurt():
    tally = certain(
        [sure_hitter(10, hp=50, armor=STATUE.armor)], [replace(STATUE, hp=1), sure_hitter(1, hp=15)]
    )
    assert (tally.damage["foes"], tally.endings) == (20, {"stalemate": 1})


def test_a_caster_pays_for_spells_that_are_worth_it():
    wizard = replace(STATUE, hp=40, level=9, spells=(Spell("Magic missile", 1, ("maximized",)),))

    tally = certain([wizard], [replace(STATUE, hp=45)])

    # Five missiles of 5 for 7 hit points, as the free spell and again as the action.
    assert (tally.party_wins, tally.mean_rounds, tally.damage["foes"]) == (1, 1, 50)
    assert (tally.tolls["p0"].hp, tally.tolls["p0"].maximum) == (14, 14)


def test_a_healer_brings_back_a_fallen_ally():
    healer = replace(STATUE, hp=40, level=11, spells=(Spell("Heal", 6),))
    fight = under_way([healer, sure_hitter(30, hp=60)], [sure_hitter(1, hp=25)])
    fight.settings, fight.get("p1").vitals.hp = TOTALS, -3

    tally = Forecast(fight).run(1)

    assert (tally.party_wins, tally.mean_rounds, tally.tolls["p0"].maximum) == (1, 1, 11)
    assert tally.tolls["p1"].hp == -60


def test_a_breath_weapon_catches_two_and_runs_out():
    breath = Ability("Breath", uses=1, power=Power("area", damage=Dice(modifier=9), damage_type="fire"))
    tally = certain([STATUE] * 3, [replace(STATUE, abilities=(breath,))])
    assert [toll.hp for toll in tally.tolls.values()] == [9, 9, 0]


def test_a_forecast_takes_up_an_open_question_and_never_changes_the_fight():
    fight = under_way([sure_hitter(10, hp=9)], [replace(BRAKKA, hp=1, immunities=("critical hits",))])
    play(fight, Strike("p0", "f0"))
    play(fight, Answer(10))
    before = deepcopy(fight)

    tally = Forecast(fight).run(200)

    # Only a natural 20 parries a 40, and then Brakka has a chance.
    assert fight.prompt.kind == "reaction"
    assert 0.9 < tally.party_wins < 1
    assert fight == before


def test_the_seed_alone_decides_the_result_whatever_the_order_of_the_trials():
    whole = Forecast(sample_fight(1), seed=7).run(15)
    sliced = Forecast(sample_fight(2), seed=7)
    for number in reversed(range(15)):
        list(sliced.playing(range(number, number + 1), sliced.tallies))

    def totals(tally):
        return tally.endings, tally.rounds, tally.damage, list(tally.tolls.values())

    assert totals(sliced.tally) == totals(whole)
    assert totals(Forecast(sample_fight(1), seed=8).run(15)) != totals(whole)


def test_more_trials_keep_no_more_objects():
    forecast = Forecast(fight_of([creature("Ogre")], [creature("Ogre")]))

    def objects_after(trials):
        forecast.run(trials)
        gc.collect()
        return len(gc.get_objects())

    few = objects_after(100)
    assert objects_after(1000) - few < 450


@pytest.mark.parametrize(
    ("won", "trials", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))]
)
def test_the_interval_is_wilsons(won, trials, interval):
    tally = Tally(trials)
    tally.endings["won"] = won
    assert tally.interval() == pytest.approx(interval, abs=1e-4)
