"""Deflect Arrows, the rule that asks for a free hand."""

from dataclasses import replace

import pytest

from pyrules._content.weapons import weapon
from tests.rules.creatures import caster, dummy, fight, hero, loadout

MONK = dummy(feats=("Deflect Arrows",), weapons=(weapon("longsword"), weapon("armor spikes")))
ARCHER = hero("Hero", weapon("longbow"), bab=6)


def test_it_turns_aside_the_first_hit_of_each_round_for_no_reaction():
    table = fight(ARCHER, MONK)
    for _ in range(2):
        table.attack("Hero", "Dummy", 5, "full")
        assert (table.asked, table.reactions("Dummy")) == ("attack", 1)
        table.roll(10)
        table.take_it()
        table.next_turn()
        table.next_turn()
    assert table.damage_taken("Dummy") == 2 * 5


def test_a_miss_does_not_use_it_up():
    assert fight(ARCHER, MONK).hit("Hero", "Dummy", 2, 10, action="full") == 0


def test_it_needs_a_mode_a_hand_and_warning():
    spiked = fight(ARCHER, replace(MONK, loadouts=(loadout("Longsword", "Armor spikes"),)))
    maimed = fight(ARCHER, MONK)
    maimed.set("Dummy", lost_arms=1)
    surprised = fight(ARCHER, MONK, ready=False)
    assert [table.hit("Hero", "Dummy", 5) for table in (spiked, maimed, surprised)] == [5, 5, 5]


@pytest.mark.parametrize(
    "arm", [weapon("longsword"), replace(weapon("longbow"), name="Rock", traits=("massive",))]
)
def test_it_stops_neither_a_sword_nor_a_rock(arm):
    assert fight(hero("Hero", arm), MONK).hit("Hero", "Dummy", 10) == 5


def test_it_does_not_stop_a_ray():
    table = fight(caster("ray of frost"), MONK)
    table.cast("Mage", "ray of frost", "Dummy")
    table.roll(10)
    table.take_it()
    table.roll(3)
    assert table.damage_taken("Dummy") == 3
