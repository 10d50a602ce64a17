"""The order of play, and effects that are timed by it."""

import pytest

from pyrules._model import commands as do
from pyrules._model.effects import Bonus, Effect
from tests.rules.creatures import creature, defenses, fight, hero, refused
from tests.support.table import Table

A, B, C = hero("A"), creature("B"), hero("C")
WARD = Effect("Ward", (Bonus("defense", 2, "luck"),), rounds=1)


def turns(table, count):
    """Whose turn it is now, and after each of the next passes."""
    names = [table.active]
    while len(names) < count:
        table.next_turn()
        names.append(table.active)
    return "".join(names)


def test_initiative_is_the_die_plus_dex_and_feats(table):
    table.add(hero("A", Dex=14, feats=("Improved Initiative",)))
    table.do(do.SetInitiative(table.id("A"), d20=10))
    assert table["A"].initiative == 16


def test_a_tie_goes_to_the_higher_modifier_and_then_to_a_roll():
    orders = set()
    for seed in range(0, 10**9, 10**8):
        table = Table(seed)
        for sheet in (A, hero("B", Dex=12), C):
            table.add(sheet, initiative=10)
        table.do(do.Begin())
        orders.add(turns(table, 3))
    assert orders == {"BAC", "BCA"}


@pytest.mark.parametrize(("who", "places"), [("A", 1), ("B", -1)])
def test_the_gm_can_reorder_and_each_still_gets_its_turn(who, places):
    table = fight(A, B, C)
    table.do(do.Reorder(table.id(who), places))
    assert turns(table, 6) == "BACBAC"


def test_reinforcements_slot_in_and_the_turn_stays(table):
    for sheet, initiative in [(A, 18), (B, 12), (C, 5)]:
        table.add(sheet, initiative=initiative)
    table.do(do.Begin())
    table.next_turn()
    table.add("Ogre", initiative=14)
    table.add("Goblin", count=3, initiative=9)
    assert [each.initiative for each in table.fight.combatants] == [18, 14, 12, 9, 9, 9, 5]
    assert (table.active, table.order[3:6]) == ("B", ["Goblin A", "Goblin B", "Goblin C"])


def test_a_group_moves_together(table):
    table.add(A, initiative=10)
    table.add("Goblin", count=2, initiative=5)
    table.do(do.SetInitiative(table.id("Goblin B"), total=15))
    assert table.order == ["Goblin A", "Goblin B", "A"]


def test_the_fight_goes_on_whoever_is_removed(table):
    table.add("Ogre")
    table.do(do.Remove(table.id("Ogre")))
    table.start(A, B, C)
    table.attack("A", "B")
    table.do(do.Remove(table.id("A")))
    assert (table.asked, turns(table, 3)) == (None, "BCB")


@pytest.mark.parametrize("mark", ["fled", "waiting", "dead"])
def test_the_absent_are_skipped_until_they_return(mark):
    table = fight(A, B, C)
    table.do(do.Mark(table.id("B"), mark))
    assert turns(table, 3) == "ACA"
    table.do(do.Mark(table.id("B"), mark, on=False))
    assert turns(table, 3) == "ABC"


def test_a_surprise_round_gives_the_aware_one_action_each(table):
    for place, sheet in enumerate([A, B, C]):
        table.add(sheet, initiative=20 - place)
    table.do(do.Mark(table.id("B"), "surprised"))
    table.do(do.Begin())
    table.act("A", "move")
    with refused("only one"):
        table.act("A", "standard action")
    assert (table.fight.round, turns(table, 3), table.fight.round) == (0, "ACA", 1)
    with refused("flat-footed"):
        table.act("B", "immediate action")
    table.act("A", "full-round action")


def test_acting_out_of_turn_is_questioned():
    with refused("not B's turn"):
        fight(A, B).attack("B", "A")


def test_a_delay_moves_your_place_and_refills_nothing_twice():
    table = fight(A, B, C)
    table.do(do.NextTurn("delay"))
    table.act("A", "immediate action")
    table.next_turn()
    table.do(do.StepIn(table.id("A")))
    assert (table.reactions("A"), turns(table, 5), table.reactions("A")) == (0, "ACBAC", 1)


def test_a_delay_waits_for_a_turn_that_has_begun():
    table = fight(A, B, C)
    table.do(do.NextTurn("delay"))
    table.act("B", "move action")
    with refused("cannot delay"):
        table.do(do.NextTurn("delay"))
    with refused("not delaying"):
        table.do(do.StepIn(table.id("C")))
    table.do(do.StepIn(table.id("A")))
    assert turns(table, 4) == "ACBA"


def test_a_readied_action_interrupts_once_and_moves_your_place():
    table = fight(A, B, C)
    table.do(do.NextTurn("ready"))
    table.next_turn()
    with refused("cannot be readied"):
        table.attack("A", "B", action="full")
    table.attack("A", "B", 1)
    with refused("not A's turn"):
        table.attack("A", "B")
    assert turns(table, 4) == "CBAC"


def test_readying_takes_the_standard_action():
    table = fight(A, B)
    table.attack("A", "B", 1)
    with refused("standard action"):
        table.do(do.NextTurn("ready"))


@pytest.mark.parametrize("fate", [None, "dead", "fled", "removed"])
def test_an_effect_ends_just_before_the_turn_it_began_on(fate):
    table = fight(A, B, C)
    table.next_turn()
    table.affect("A", WARD)
    table.next_turn()
    if fate:
        table.do(do.Remove(table.id("B")) if fate == "removed" else do.Mark(table.id("B"), fate))
    table.next_turn()
    assert (table.active, defenses(table.profile("A"))[0]) == ("A", 12)
    table.next_turn()
    assert defenses(table.profile("A"))[0] == 10


def test_an_effect_outlasts_the_removal_of_the_last_in_the_order():
    table = fight(A, B, C)
    table.turn_of("C")
    table.affect("A", WARD)
    table.do(do.Remove(table.id("C")))
    table.turn_of("B")
    assert table.effects("A") == ["Ward"]
    table.next_turn()
    assert table.effects("A") == []


def test_delaying_does_not_stretch_an_effect():
    table = fight(A, B, C)
    table.affect("C", WARD)
    turns(table, 4)
    table.do(do.NextTurn("delay"))
    assert table.effects("C") == []


def test_custom_effects_stack_by_type_and_the_weaker_returns():
    table = fight(A, B)
    table.affect("A", WARD)
    table.affect("A", Effect("Charm", (Bonus("defense", 1, "luck"), Bonus("defense", 1, "dodge"))))
    assert defenses(table.profile("A"))[0] == 13
    turns(table, 3)
    assert defenses(table.profile("A"))[0] == 12
    table.end_effect("A", "Charm")
    assert defenses(table.profile("A"))[0] == 10


def test_a_buff_keeps_its_remaining_time_after_the_fight():
    table = fight(A, B)
    table.affect("A", Effect("Ward", rounds=5))
    table.situate("A", "B", flanking=True)
    turns(table, 5)
    table.do(do.EndFight())
    assert (table["A"].initiative, table["A"].versus) == (None, {})
    table.do(do.PassTime(2))
    assert table.effects("A") == ["Ward"]
    table.do(do.PassTime(1))
    assert table.effects("A") == []


def test_what_the_log_says_of_a_hidden_creature_is_secret():
    table = fight(hero(), creature("Lurker"))
    table.do(do.Mark(table.id("Lurker"), "hidden"))
    table.next_turn()
    assert (table.active, table.log[-1].secret) == ("Lurker", True)
    table.next_turn()
    assert not table.log[-1].secret


def test_removing_the_last_to_act_after_it_was_moved_to_the_top_begins_the_next_round():
    table = fight(A, B, C)
    table.turn_of("C")
    table.act("C", "free step")
    table.do(do.Reorder(table.id("C"), -2))
    table.do(do.Remove(table.id("C")))
    assert (table.fight.round, turns(table, 3)) == (2, "ABA")
