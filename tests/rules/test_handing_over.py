"""What gear takes along as it changes hands."""

from pyrules._content.features import has
from pyrules._model import commands as do
from pyrules._model.sheet import Ability
from pyrules._model.treasure import STASH
from pyrules._rules.treasure import gear_of
from tests.rules.creatures import camp, hero


def stash(table):
    table.do(do.Hand(table.id("Hero"), (STASH,), *gear_of(table["Hero"])))


def take_back(table):
    table.do(do.Hand(STASH, (table.id("Hero"),), *table.fight.spoils.stash.items))


def test_a_wand_that_is_put_away_and_taken_back_has_the_charges_that_it_had():
    table = camp(hero(abilities=(Ability("Shield", "wand", uses=10, caster_level=1),)))
    table.use("Hero", "Shield")
    stash(table)
    take_back(table)
    assert [each.ability.uses for each in gear_of(table["Hero"])] == [9]


def test_hit_points_follow_a_belt_of_constitution_off_and_on():
    table = camp(hero(level=5, abilities=(has("belt of mighty constitution", amount=4),)))
    stash(table)
    assert table.pools("Hero") == (100, 100, 100)
    take_back(table)
    assert table.pools("Hero") == (110, 100, 110)
