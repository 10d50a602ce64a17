"""The universal monster rules, each as a moment at the table. A plain hero has Defense and CMD 10."""

from dataclasses import replace

import pytest

from pyrules._content.armor import armor
from pyrules._content.bestiary import creature as bundled
from pyrules._content.features import has
from pyrules._content.weapons import weapon
from pyrules._dice import Dice
from pyrules._model import commands as do
from pyrules._model.effects import Bonus, DamageReduction, Effect, Power, Resistance
from pyrules._model.sheet import Ability
from pyrules._rules.checks import save
from pyrules._rules.defense import defense
from pyrules._rules.templates import templated
from pyrules._views.fight.declaring import Declaration
from tests.rules.creatures import (
    armed,
    camp,
    caster,
    condition,
    creature,
    dummy,
    fight,
    hero,
    numbers,
    refused,
)


def against(monster, **fields):
    table = fight(monster, hero(**{"hp": 500} | fields))
    table.do(do.SetHabits(table.id("Hero"), "never", "never"))
    return table


def beast(*abilities, rider=None, **fields):
    """Its bite deals 4."""
    bite = weapon("bite", "Medium", riders=(rider,) if rider else ())
    return creature("Beast", bite, abilities=abilities, **fields)


def test_a_rhinoceros_charges_for_its_printed_dice():
    table = against("Rhinoceros")
    assert table.hit("Rhinoceros", "Hero", 2, action="charge") == 14 + 12  # 4d6+12


def test_a_tiger_rakes_only_a_foe_that_it_held_as_its_turn_began():
    table = against("Tiger")
    table.maneuver("Tiger", "Hero", "grapple", 10)
    with refused("."):
        table.use("Tiger", "rake", "Hero")
    table.next_turn()
    table.next_turn()
    table.use("Tiger", "rake", "Hero")
    table.roll(1, 1)
    assert table.asked is None


def test_a_trample_is_static_meets_armor_and_spares_the_large():
    table = fight("Aurochs", hero(armor=armor("chain shirt")), hero("Quick"), hero("Big", size="Large"))
    table.use("Aurochs", "trample", "Hero", "Quick", "Big")
    table.roll(2, 20)
    assert [table.damage_taken(name) for name in ("Hero", "Quick", "Big")] == [16 - 2, 16 // 2, 0]


def test_a_dragon_crushes_and_pins_the_small():
    table = against(beast(has("crush", "2d8+15", dc=24), size="Huge"), size="Small")
    table.use("Beast", "crush", "Hero")
    table.roll(2)
    assert (table.damage_taken("Hero"), table.conditions("Hero")) == (24, {"pinned"})


def test_the_swallowed_are_hurt_each_round_and_cut_their_way_out():
    table = fight(
        beast(has("swallow whole", "2d6", amount=3), size="Large", bab=10),
        hero("Hero", weapon("dagger", "Medium"), Str=14),
    )
    table.maneuver("Beast", "Hero", "grapple", 10)
    table.next_turn()
    table.next_turn()
    table.use("Beast", "swallow whole", "Hero")
    table.roll(10)
    table.next_turn()
    assert ("Swallowed" in table.effects("Hero"), table.damage_taken("Hero")) == (True, 7)
    table.hit("Hero", "Beast", 15)
    assert "Swallowed" not in table.effects("Hero")


def test_a_stirge_latches_on_and_drinks_as_its_turn_ends():
    table = against("Stirge")
    table.hit("Stirge", "Hero", 10)
    table.next_turn()
    assert [(loss.score, loss.damage) for loss in table["Hero"].stance.losses] == [("con", 1)]


def test_a_web_entangles_until_it_is_burst():
    table = against("Giant spider")
    table.use("Giant spider", "web", "Hero")
    table.roll(10)
    (web,) = table["Hero"].stance.effects
    table.next_turn()
    table.do(do.BreakFree(table.id("Hero"), web.id, "str"))
    assert (table.conditions("Hero"), table.prompt.needs) == ({"entangled"}, 12 + 4)
    table.roll(16)
    assert table.effects("Hero") == []


def test_a_gaze_asks_each_foe_once_as_its_turn_starts_and_remembers_who_is_out_of_it():
    table = fight("Medusa", hero("Near"), hero("Far"))
    table.next_turn()
    assert (table.prompt.who, table.prompt.needs) == (table.id("Near"), 16)
    table.roll(16)
    table.next_turn()
    table.do(do.Reach(table.id("Medusa"), "gaze (petrifying gaze)", table.id("Far"), False))
    table.next_turn()
    table.next_turn()
    table.roll(15)
    assert (table.conditions("Near"), table.active, table.asked) == ({"petrified"}, "Far", None)


def test_shut_eyes_are_safe_from_a_gaze_and_blind():
    table = fight("Basilisk", hero())
    table.toggle("Hero", "eyes shut")
    table.next_turn()
    assert table.asked is None
    table.attack("Hero", "Basilisk", force=True)
    assert Declaration(table.fight, table.fight.stack[-1]).match.miss_chance == 50


def test_a_frightful_presence_panics_the_weak_shakes_the_rest_and_is_one_step():
    dragon = beast(has("frightful presence", "3", dc=30), level=10)
    table = fight(dragon, hero("Weak", level=4), hero("Bold", level=9), hero("Peer", level=10))
    table.attack("Beast", "Peer", d20=1)
    table.roll(2, 2)
    assert [table.conditions(name) for name in ("Weak", "Bold", "Peer")] == [{"panicked"}, {"shaken"}, set()]


def test_one_save_frees_a_foe_of_a_stench_and_the_dead_need_none():
    table = fight("Troglodyte", hero(), replace(bundled("Skeleton"), role="character"))
    table.next_turn()
    table.roll(13)
    for _ in range(3):
        table.next_turn()
        assert table.asked is None


def test_a_fire_aura_burns_all_foes_as_its_turn_starts():
    table = fight(hero(), hero("Proof", resistances=(Resistance("fire", 3),)), beast(has("fire aura", "1d6")))
    table.next_turn()
    table.next_turn()
    table.roll(5)
    assert (table.damage_taken("Hero"), table.damage_taken("Proof")) == (5, 2)


def test_burn_goes_both_ways():
    table = against(beast(has("burn", "1d6", dc=14), rider="burn"))
    assert table.hit("Beast", "Hero", 10, 3, 14) == 4 + 3
    table.next_turn()
    table.attack("Hero", "Beast", force=True)
    table.roll(12)
    table.take_it()
    table.roll_on()
    assert table.damage_taken("Hero") > 7


def test_a_balor_takes_everyone_with_it():
    table = against("Balor", resistances=(Resistance("fire", 10),))
    table.hurt("Balor", 1000)
    table.roll(2)
    assert table.damage_taken("Hero") == 100 - 10


def test_a_poison_that_takes_two_saves_goes_on_after_one():
    table = against("Wyvern", Con=20)
    table.hit("Wyvern", "Hero", 2, 1, 2, weapon="Sting")
    for rolled, poisoned in ((20, True), (20, False)):
        table.turn_of("Hero")
        table.roll(rolled)
        assert ("Poison" in table.effects("Hero")) == poisoned
        table.next_turn()


def test_filth_fever_waits_for_its_onset():
    table = against("Dire rat")
    table.hit("Dire rat", "Hero", 10, 2)
    table.roll_on()
    table.next_turn()
    (fever,) = table["Hero"].stance.effects
    assert (table.asked, table["Hero"].stance.losses, fever.due // 14_400 in {1, 2, 3}) == (None, (), True)


def test_a_wight_feeds_on_the_level_that_it_drains():
    table = against("Wight", level=5)
    table.hit("Wight", "Hero", 7)
    assert (table["Hero"].stance.negative_levels, table["Wight"].vitals.temporary_hp) == (1, 5)


def test_channel_resistance_helps_only_against_channelling():
    own = fight("Ghoul", hero()).profile("Ghoul")
    assert save(own, "will", ("channel",)).value - save(own, "will").value == 2


def test_hardness_comes_off_weapons_and_energy():
    table = fight(hero(), dummy(abilities=(has("hardness", amount=5),)))
    table.hurt("Dummy", 12, "fire")
    table.hurt("Dummy", 12, "slashing")
    assert table.damage_taken("Dummy") == 14


def test_negative_energy_heals_a_creature_with_an_affinity_for_it():
    table = camp(caster("Inflict light wounds", level=1), hero(abilities=(has("negative energy affinity"),)))
    table.hurt("Hero", 20)
    table.cast("Mage", "inflict light wounds", "Hero")
    table.roll_on()
    assert table.damage_taken("Hero") < 20


def test_a_giant_catches_a_rock():
    table = fight("Hill giant", replace(bundled("Stone giant"), role="character"))
    table.do(do.SetHabits(table.id("Stone giant"), "never", "never"))
    assert table.hit("Hill giant", "Stone giant", 19, 20, weapon="Rock", force=True) == 0


def test_a_swarm_needs_no_roll_nauseates_and_shrugs_off_blades():
    table = fight("Bat swarm", hero("Hero", weapon("longsword", "Medium")))
    table.attack("Bat swarm", "Hero")
    table.roll_on()
    assert table.damage_taken("Hero") >= 4
    table.do(do.Attack(table.id("Hero"), table.id("Bat swarm")), True)
    table.roll(20)
    table.roll_on()
    assert table.damage_taken("Bat swarm") == 0


@pytest.mark.parametrize(("sense", "needs"), [((), None), (("see invisibility",), 10), (("blindsight",), 10)])
def test_a_sense_finds_the_invisible(sense, needs):
    table = fight(beast(*map(has, sense)), hero())
    table.affect("Hero", condition("invisible"))
    table.attack("Beast", "Hero")
    match = Declaration(table.fight, table.fight.stack[-1]).match
    assert match.miss_chance == (0 if needs else 50)


def test_a_constant_aura_is_on_and_counted_once():
    own = against("Marilith").profile("Marilith")
    assert ("Unholy aura" in [each.name for each in own.effects], defense(own).value) == (True, 32)


def test_a_printed_dc_follows_its_score():
    table = against("Medusa")
    table.affect("Medusa", Effect("Splendor", bonuses=(Bonus("cha", 4),)))
    table.next_turn()
    assert table.prompt.needs == 16 + 2


@pytest.mark.parametrize(
    ("template", "cr", "hp", "guarded", "size"),
    [("advanced", "2", 17, 18, "Medium"), ("giant", "2", 17, 15, "Large"), ("young", "1/2", 9, 15, "Small")],
)
def test_a_template_rebuilds_a_wolf(template, cr, hp, guarded, size):
    table = against("Wolf")
    table.do(do.Revise(table.id("Wolf"), template=template))
    (wolf,) = (each for each in table.fight.combatants if each.side == "foes")
    assert (wolf.sheet.cr, wolf.vitals.hp, defense(table.profile(wolf.name)).value, wolf.sheet.size) == (
        cr,
        hp,
        guarded,
        size,
    )


def test_a_fiendish_dire_wolf_has_its_dr_resistances_and_smite():
    wolf = templated(bundled("Dire wolf"), ["fiendish"])
    assert (wolf.cr, wolf.dr, wolf.spell_resistance) == ("4", (DamageReduction(5, "good"),), 9)
    assert {each.energy: each.amount for each in wolf.resistances} == {"cold": 10, "fire": 10}


def test_a_stirge_that_is_attached_does_not_latch_on_again():
    table = against("Stirge")
    for _ in range(2):
        table.attack("Stirge", "Hero", 15, force=True)
        table.take_it()
    assert table.effects("Stirge").count("Attached") == 1
    assert sum("latches on" in entry.text for entry in table.log) == 1


@pytest.mark.parametrize("name", ["Ogre", "Ghoul"])
def test_an_advanced_creature_gains_two_fortitude_from_constitution_or_if_undead_from_charisma(name):
    before, after = (armed(each) for each in (creature(name), templated(creature(name), ["advanced"])))
    assert numbers(after)["fort"] == numbers(before)["fort"] + 2


def test_a_trample_passes_through_the_incorporeal():
    table = fight("Aurochs", hero(subtypes=("incorporeal",)))
    table.use("Aurochs", "trample", "Hero")
    table.roll(2)
    assert table.damage_taken("Hero") == 0


def test_a_supernatural_blow_does_half_to_the_incorporeal():
    gale = Ability("Gale", "supernatural", power=Power(damage=Dice.parse("4d6"), damage_type="physical"))
    table = fight(beast(gale), hero(subtypes=("incorporeal",)))
    table.use("Beast", "gale", "Hero")
    table.roll_on()
    assert table.damage_taken("Hero") == 14 // 2


def test_a_rend_does_no_more_to_the_finest_swarms_than_its_claws():
    table = fight("Troll", hero(subtypes=("swarm",), size="Diminutive"))
    table.hit("Troll", "Hero", 19, 19, 19, action="full")
    assert table.said("rend")
    assert table.damage_taken("Hero") == 0
