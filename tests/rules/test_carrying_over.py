"""What the party takes home from a fight."""

from dataclasses import replace

from pyrules._flow.roster import muster, return_to_camp
from pyrules._model import commands as do
from pyrules._model.effects import Effect
from tests.rules.creatures import camp, creature, hero


def test_wounds_spent_maximum_and_the_time_left_on_a_buff_come_home(table):
    home = camp("Ilyra")
    home.do(do.PassTime(50))
    home.cast("Ilyra", "fireball")
    muster(home.fight, table.fight)
    table.start("Ogre")
    table.hurt("Ilyra", 10)
    table.affect("Ilyra", Effect("Ward", rounds=3))
    assert home.pools("Ilyra") == (45, 45, 45)
    table.do(do.EndFight())
    return_to_camp(table.fight, home.fight)
    assert (home.order, home.pools("Ilyra")) == (["Ilyra"], (35, 45, 45))
    home.do(do.PassTime(2))
    assert home.effects("Ilyra") == ["Ward"]
    home.do(do.PassTime(1))
    assert home.effects("Ilyra") == []


def test_a_new_character_comes_home_but_not_a_summoned_ally_or_a_rival(table):
    home = camp()
    table.add(hero("Recruit"))
    table.add(creature("Summoned wolf"), "party")
    table.add(hero("Rival"), "foes")
    table.do(do.EndFight())
    return_to_camp(table.fight, home.fight)
    assert home.order == ["Recruit"]


def test_the_dead_stay_behind(table):
    home = camp("Oren", "Sable")
    home.hurt("Oren", 100)
    muster(home.fight, table.fight)
    assert table.order == ["Sable"]


def test_a_new_level_raises_the_maximum_but_gives_back_nothing_spent_on_spells():
    home = camp("Ilyra")
    home.cast("Ilyra", "fireball")
    home.do(do.Revise(home.id("Ilyra"), replace(home["Ilyra"].sheet, level=9, hp=56)))
    assert home.pools("Ilyra") == (51, 51, 51)
    home.do(do.Rest())
    assert home.pools("Ilyra") == (56, 56, 56)
