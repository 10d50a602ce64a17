"""An animal companion belongs to its owner."""

from dataclasses import replace

import pytest

from pyrules._campaign import CAMP, Campaign
from pyrules._content.characters.companions import ANIMALS
from pyrules._library.building import with_levels, with_pick
from pyrules._model import commands as do
from pyrules._rules.companions import companion_of
from pyrules._rules.full_attack import full_attack
from pyrules._rules.options import Place
from pyrules._rules.profile import sheet_profile
from pyrules._views.actions.details import details
from pyrules._views.fight.order import order_view
from pyrules._views.stat_block import stat_block
from tests.classes.making import DUMMY, made

WOLF = "Hero's wolf"


def level_up(table, calling="druid"):
    table.do(do.Revise(table.id("Hero"), with_levels(table["Hero"].sheet, calling, 1)))


def test_a_seventh_level_wolf():
    wolf = companion_of(made("Druid 7"))
    assert (wolf.size, wolf.level, wolf.natural_armor) == ("Large", 6, 2 + 2 + 4)
    assert (wolf.scores["str"], wolf.scores["con"], wolf.hp) == (13 + 8 + 2 + 1, 19, 27 + 6 * 4 + 6)
    (bite,) = full_attack(sheet_profile(wolf))
    assert (bite.attack.value, bite.damage.value) == (4 + 7 - 1 + 1, 5 + 10)


def test_a_rangers_is_three_levels_behind_and_classes_add_up():
    assert companion_of(made("Ranger 3")) is None
    assert companion_of(made("Ranger 7")) == companion_of(made("Druid 4"))
    assert companion_of(with_levels(made("Ranger 7"), "druid", 2)) == companion_of(made("Druid 6"))


@pytest.mark.parametrize("animal", ANIMALS)
def test_every_animal_can_attack(animal):
    for level in (1, 20):
        block = stat_block(sheet_profile(companion_of(made(f"Druid {level}", companion=animal))))
        assert block["routines"][0]["attacks"][0]["damage"]


def test_it_comes_to_every_fight_with_its_wounds():
    campaign = Campaign()
    campaign.play(CAMP, do.Join(made("Druid 4"), "party"))
    first = campaign.start_fight()
    druid, wolf = campaign.fight(first).combatants
    assert (wolf.name, wolf.owner, wolf.side) == (WOLF, druid.id, "party")
    for command in (do.Join(DUMMY), do.Begin(), do.Damage(wolf.id, 5), do.EndFight()):
        campaign.play(first, command, force=True)
    again = campaign.fight(campaign.start_fight()).get(wolf.id)
    assert (again.owner, again.vitals.hp) == (druid.id, wolf.sheet.hp - 5)


def test_it_grows_and_keeps_its_wounds_its_name_and_the_gms_changes(table):
    table.add(made("Druid 6"))
    table.do(do.Revise(table.id(WOLF), replace(table[WOLF].sheet, speed=60), name="Ash"))
    table.hurt("Ash", 7)
    level_up(table)
    assert (table["Ash"].sheet.size, table["Ash"].sheet.speed, table.damage_taken("Ash")) == ("Large", 60, 7)


def test_it_catches_up_with_an_owner_who_grew_elsewhere(table):
    table.add(made("Druid 6"))
    table["Hero"].sheet = with_levels(table["Hero"].sheet, "druid", 1)
    table.start(DUMMY)
    assert table[WOLF].sheet.size == "Large"


def test_it_comes_with_the_bond_and_goes_with_it(table):
    table.add(made("Ranger 3"))
    level_up(table, "ranger")
    assert table.order == ["Hero", WOLF]
    table.do(do.Revise(table.id("Hero"), with_pick(table["Hero"].sheet, Place("companion", 0), "bird")))
    assert table.order == ["Hero", "Hero's bird"]
    table.do(do.Revise(table.id("Hero"), with_pick(table["Hero"].sheet, Place("hunter's bond", 0), "allies")))
    assert table.order == ["Hero"]


def test_one_that_was_removed_stays_away_until_it_is_called(table):
    table.add(made("Druid 3"))
    table.do(do.Remove(table.id(WOLF)))
    level_up(table)
    assert table.order == ["Hero"]
    (call,) = details(table.fight, table["Hero"])["companion"]
    table.do(call["command"])
    assert table[WOLF].owner == table.id("Hero")
    table.do(do.Remove(table.id("Hero")))
    assert table.order == []


def test_each_foe_has_its_own_as_hidden_as_itself(table):
    table.add(made("Druid 3"), "foes", count=2, hidden=True)
    wolves = [each for each in table.fight.combatants if each.owner]
    assert [(each.side, each.hidden) for each in wolves] == [("foes", True)] * 2
    assert {each.owner for each in wolves} == {table.id("Hero A"), table.id("Hero B")}


def test_one_that_has_fled_stays_in_the_order(table):
    table.start(made("Druid 3"), DUMMY)
    table.do(do.Mark(table.id(WOLF), "fled", on=True))
    assert WOLF in [row["name"] for row in order_view(table.fight)]


def test_a_paladins_mount_is_clever_and_then_celestial(table):
    table.add(made("Paladin 10", divine_bond="mount"))
    assert table["Hero's horse"].sheet.scores["int"] == 6
    level_up(table, "paladin")
    assert (table["Hero's horse"].sheet.type, table["Hero's horse"].sheet.templates) == (
        "magical beast",
        ("celestial",),
    )


@pytest.mark.parametrize(("level", "resistance"), [(14, False), (15, True)])
def test_a_mount_has_its_paladins_spell_resistance_from_level_fifteen(level, resistance):
    mount = companion_of(made(f"Paladin {level}", divine_bond="mount"))
    assert (mount.spell_resistance == level + 11) == resistance


def test_the_log_says_what_became_of_it(table):
    table.add(made("Druid 3"))
    level_up(table)
    # Con 15: 18 from the dice, 2 a die, and Toughness.
    assert table.said("Hero's wolf keeps pace with Hero: 4 Hit Dice, 30 hit points.")
    table.do(do.Revise(table.id("Hero"), replace(table["Hero"].sheet, name="Mira")))
    assert table.said("Hero's wolf is now Mira's wolf.")
    table.do(do.Revise(table.id("Mira"), with_pick(table["Mira"].sheet, Place("companion", 0), "bird")))
    assert table.said("Mira's wolf is now Mira's bird.")
    assert not table.said("wolf is edited")
