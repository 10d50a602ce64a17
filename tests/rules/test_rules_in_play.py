"""Places where two rules meet."""

from dataclasses import replace

import pytest

from pyrules._content.armor import shield
from pyrules._content.features import has
from pyrules._content.weapons import weapon
from pyrules._dice import Dice
from pyrules._errors import InputError
from pyrules._model import commands as do
from pyrules._model.effects import Power
from pyrules._rules.checks import cmd
from pyrules._views.actions.powers import power_list
from tests.rules.creatures import camp, caster, condition, dummy, fight, hero, refused, spell

MACE = weapon("heavy mace", "Medium")


def test_many_legs_are_hard_to_trip_and_none_impossible():
    table = fight(hero(), "Giant scorpion", "Gelatinous cube")
    assert cmd(table.profile("Giant scorpion"), "trip").value == 30
    with refused("cannot be tripped"):
        table.maneuver("Hero", "Gelatinous cube", "trip")


def test_grappling_a_prone_ogre_with_full_hands():
    table = fight(hero("Hero", MACE, shield=shield("heavy")), "Ogre")
    table.affect("Ogre", condition("prone"))
    table.maneuver("Hero", "Ogre", "grapple")
    assert (table.prompt.bonus, table.prompt.needs) == (-4, 14 + 4)


def test_a_grapple_that_is_not_kept_up_ends():
    table = fight(hero(), dummy())
    table.maneuver("Hero", "Dummy", "grapple", 15)
    for _ in range(3):
        table.next_turn()
    assert table.conditions("Dummy") == set()


def test_a_corpse_is_not_grappled_without_a_warning():
    table = fight(hero(), dummy(), "Ogre")
    table.hurt("Dummy", 1000)
    with refused("dead"):
        table.maneuver("Hero", "Dummy", "grapple")


def test_a_trip_replaces_one_swing_of_a_full_attack():
    table = fight(hero("Hero", MACE, bab=6), dummy())
    table.attack("Hero", "Dummy", action="full")
    table.do(do.Maneuver(table.id("Hero"), table.id("Dummy"), "trip", instead=True))
    table.roll(10)
    assert (table.conditions("Dummy"), table.asked, table.prompt.bonus) == ({"prone"}, "attack", 1)


def test_any_check_takes_a_modifier_and_an_animal_is_hard_to_feint():
    table = fight(hero(), "Wolf")
    table.maneuver("Hero", "Wolf", "feint")
    assert table.prompt.bonus == -8
    table.do(do.Modify(3))
    assert table.prompt.bonus == -5


def test_a_shorter_sickness_does_not_cut_a_longer_one():
    table = fight(hero(), dummy())
    for rounds in (10, 1):
        table.affect("Dummy", condition("sickened", rounds=rounds))
    for _ in range(6):
        table.next_turn()
    assert table.conditions("Dummy") == {"sickened"}


def test_bleeding_criticals_stack():
    table = fight(
        hero("Hero", weapon("longsword", "Medium"), bab=11, feats=("Critical Focus", "Bleeding Critical")),
        dummy(),
    )
    table.attack("Hero", "Dummy", action="full")
    table.roll(20, 20)
    assert len([each for each in table["Dummy"].stance.effects if each.ongoing]) == 2


@pytest.mark.parametrize(("name", "target"), [("Bane", "Ghoul"), ("Hold person", "Wolf"), ("Sleep", "Ettin")])
def test_a_spell_that_cannot_touch_its_target_says_why(name, target):
    table = fight(caster(name), target)
    table.cast("Mage", name, target)
    table.roll_on()
    assert (table.effects(target), table.said(f"does nothing to {target}")) == ([], True)


def test_stone_feels_no_negative_energy():
    table = fight(dummy(abilities=(has("channel negative energy", "2d6", uses=3),)), hero(), hero("Other"))
    table.affect("Hero", condition("petrified"))
    table.use("Dummy", "channel negative energy", "Hero")
    table.roll_on()
    assert table.damage_taken("Hero") == 0


def test_a_smite_warns_doubles_on_the_undead_and_runs_out():
    table = fight(
        hero("Hero", MACE, level=3, bab=5, abilities=(has("smite", choice="evil"),)), "Tiger", "Wight"
    )
    with refused("not evil"):
        table.situate("Hero", "Tiger", smite=True)
    table.situate("Hero", "Wight", smite=True)
    table.do(do.SetHabits(table.id("Wight"), "never", "never"))
    assert table.hit("Hero", "Wight", 10) == 5 + 2 * 3
    with refused("no uses left"):
        table.situate("Hero", "Tiger", smite=True)


def test_a_marilith_shows_her_dr_and_her_aura_strikes_back():
    table = fight(hero("Hero", weapon("rapier", "Medium"), bab=20, Str=30, alignment="LG"), "Marilith")
    table.hit("Hero", "Marilith", 3)
    assert table.said("not bypassed")
    assert "DC 25" in table.prompt.title


def test_the_warning_comes_before_the_price():
    table = fight(caster("Cure light wounds", level=1), hero(), dummy())
    table.hurt("Hero", 500)
    with refused("dead"):
        table.cast("Mage", "cure light wounds", "Hero")
    table.affect("Mage", condition("entangled"))
    with refused("concentration"):
        table.cast("Mage", "cure light wounds", "Mage")
    assert table.hp("Mage") == 100


def test_a_metamagic_version_shows_its_own_amount():
    cures = [
        replace(spell("cure light wounds"), metamagic=each) for each in ((), ("maximized",), ("empowered",))
    ]
    table = fight(caster(*cures), dummy())
    shown = [each["detail"].split(" · ")[1] for each in power_list(table.fight, table["Mage"])["spells"]]
    assert shown == ["heals 13", "heals 1d8+5 × 1½", "heals 1d8+5"]


def test_a_hazard_with_a_save_needs_a_dc():
    table = fight(hero(), dummy())
    with pytest.raises(InputError, match="DC"):
        table.use("", "Trap", "Hero", power=Power("area", damage=Dice.of(2, 6), save="ref"))


def test_hit_points_set_by_hand_do_not_raise_the_maximum_for_good():
    table = camp(caster("Fireball", hp=58))
    table.cast("Mage", "fireball")
    table.roll_on()
    table.set("Mage", hp=58)
    table.do(do.Rest())
    assert table.pools("Mage") == (58, 58, 58)


def test_a_pending_hit_is_ruled_a_miss():
    table = fight("Ogre", hero("Hero", MACE))
    table.attack("Ogre", "Hero", d20=15)
    table.do(do.RuleMiss())
    assert (table.asked, table.damage_taken("Hero")) == (None, 0)
