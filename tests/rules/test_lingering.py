"""Bleeding, poison and dying, played round by round between fights."""

from pyrules._dice import Dice
from pyrules._model import commands as do
from pyrules._model.effects import Effect, Ongoing, Repeat
from pyrules._save.codec import from_data
from pyrules._views.camp import remedies
from tests.rules.creatures import camp, hero, refused
from tests.support.bridge import sent


def test_the_dying_roll_to_stabilize_each_round():
    table = camp(hero())
    table.hurt("Hero", 102)
    table.do(do.PassTime(1))
    table.roll(11)
    assert (table.hp("Hero"), table.status("Hero"), table.fight.clock) == (-3, "dying", 1)
    table.do(do.PassTime(1))
    table.roll(13)
    assert (table.hp("Hero"), table.status("Hero"), table.fight.clock) == (-3, "stable", 2)
    assert sent(remedies(table.fight)) == []


def test_poison_runs_until_its_save_or_for_all_of_its_rounds():
    table = camp(hero(), hero("Friend"))
    table.affect("Hero", Effect("Poison", ongoing=Ongoing(Dice.of(1, 4), "str"), repeat=Repeat("fort", 15)))
    table.affect("Friend", Effect("Acid", ongoing=Ongoing(Dice.of(1, 6), "acid"), rounds=2))
    for rolls in ((14, 4, 6), (15, 5), ()):
        table.do(do.PassTime(1))
        table.roll(*rolls)
        assert table.asked is None
    assert (table.profile("Hero").modifiers["str"], table.effects("Hero")) == (-2, [])
    assert (table.damage_taken("Friend"), table.effects("Friend")) == (11, [])


def test_the_best_healer_on_their_feet_is_offered_for_first_aid():
    table = camp("Sable", "Brakka", "Oren")
    table.affect("Sable", Effect("Bleed", ongoing=Ongoing(Dice.of(1, 6))))
    one_round, first_aid = sent(remedies(table.fight))
    assert from_data(one_round["command"], do.Command) == do.PassTime(1)
    assert first_aid["label"].startswith("First aid for Sable (Oren")
    table.do(from_data(first_aid["command"], do.Command))
    table.roll(2)
    assert table.effects("Sable") == []


def test_a_check_to_stabilize_cannot_be_waved_away_as_one_that_the_gm_called_for_can():
    table = camp(hero())
    table.do(do.Check(table.id("Hero"), "Perception"))
    table.decline()
    assert table.asked is None
    table.hurt("Hero", 102)
    table.do(do.PassTime(1))
    with refused("This roll is called for"):
        table.decline()
