"""A creature's details and its list of actions, and that every command they offer can be played."""

from dataclasses import replace

import pytest

from pyrules._content.bestiary import all_rows, creature
from pyrules._flow import play, roster
from pyrules._model.commands import Command, Damage, Mark, NextTurn
from pyrules._save.codec import from_data
from pyrules._views.actions import details, loadouts, more, powers, stunts
from pyrules._views.actions.aiming import aim_view
from pyrules._views.card import card
from tests.support.bridge import sent
from tests.support.table import Table


def tiles(table, name):
    view = sent(details.details(table.fight, table[name]))
    groups = ("defenses", "attacks", "reactions", "scores", "wounds")
    return {tile["label"]: tile for group in groups for tile in view[group]}


def choices(table, name):
    view = sent(more.action_list(table.fight, table[name]))
    return [choice for group in view["groups"] for choice in group["choices"]] + view["others"]


def copy_of(fight):
    return replace(fight, combatants=[roster.copy_of(each) for each in fight.combatants], stack=[])


def test_the_numbers_are_the_ones_on_the_sheet(table):
    table.start("Sable", "Ogre")
    shown = {label: tile["text"] for label, tile in tiles(table, "Sable").items()}
    expected = {
        "Defense": "17",
        "Touch": "17",
        "Flat-footed": "11",
        "Armor DR": "3",
        "Reflex": "+12",
        "CMD": "24",
    }
    assert shown.items() >= (expected | {"Reactions": "4/4", "Parry: Rapier": "+12", "Guard": "+12"}).items()


def test_every_number_that_can_be_overridden_then_shows_what_was_set(table):
    table.start("Marilith", "Brakka")
    table.do(Damage(table.id("Marilith"), 2, "str"))
    labels = [label for label, tile in tiles(table, "Marilith").items() if tile["override"]]
    assert {"Defense", "SR", "Str damage", "Uses of Fly", "Maximum", "Lost arms"} <= {*labels}
    start = table.fight
    for label in labels:
        table.fight = copy_of(start)
        table.do(from_data(tiles(table, "Marilith")[label]["override"] | {"value": 7}, Command))
        assert tiles(table, "Marilith")[label]["text"].lstrip("+").split("/")[0] == "7", label


def test_every_sum_adds_up_to_its_number(table):
    table.start("Brakka", "Ogre")
    table.cast("Brakka", "Haste", "Brakka")
    for label, tile in tiles(table, "Brakka").items():
        if tile["lines"]:
            end = next(index for index, line in enumerate(tile["lines"]) if line["total"])
            counted = sum(line["amount"] for line in tile["lines"][:end] if not line["suppressed"])
            assert counted == tile["lines"][end]["amount"] == int(tile["text"].split("/")[0]), label


def test_an_effect_counts_down(table):
    table.start("Brakka", "Ogre")
    table.cast("Brakka", "Haste", "Brakka")
    table.next_turn()
    table.next_turn()
    assert [(each["name"], each["left"]) for each in details.effects(table.fight, table["Brakka"])] == [
        ("Haste", "7 rounds")
    ]


@pytest.mark.parametrize("provoking", ["three kinds", "also ranged and standing"])
def test_an_action_provokes_exactly_when_it_says_so(provoking):
    table = Table(provoking=provoking).start("Brakka", "Ogre")
    for choice in choices(table, "Brakka"):
        fight = copy_of(table.fight)
        target = {"target": table.id("Ogre")} if "targets" in choice else {}
        play(fight, from_data(choice["command"] | target, Command), force=True)
        opening = fight.prompt is not None and fight.prompt.kind == "opportunity"
        assert opening == bool(choice.get("provokes")), choice["label"]


def test_a_delaying_creature_is_offered_its_turn_back(table):
    table.start("Brakka", "Ogre")
    table.do(NextTurn("delay"))
    step_in = more.interruptions(table.fight, table["Brakka"])[0]
    table.do(step_in["command"])
    assert table.active == "Brakka"


def test_those_who_have_left_cannot_be_picked(table):
    table.start("Brakka", "Ogre", "Troll")
    table.do(Mark(table.id("Ogre"), "fled"))
    trip = next(choice for choice in choices(table, "Brakka") if choice["label"] == "Trip")
    assert [target["name"] for target in trip["targets"]] == ["Troll"]


@pytest.mark.parametrize("name", all_rows())
def test_every_sheet_opens_for_every_creature_of_the_bestiary(table, name):
    sheet = creature(name)
    table.start(sheet, "Brakka")
    fight, who = table.fight, table[sheet.name]
    assert sent(details.details(fight, who))["pools"]["hp"] == sheet.hp
    assert card(fight, who)["ladder"]["weapons"]
    assert stunts.stunt_view(fight, who, {"kind": "disrupting"}, "", 0)["rungs"]
    view = sent(loadouts.loadout_list(fight, who))
    assert [offer["problems"] for offer in view["offers"] if offer["current"]] == [[]]
    assert loadouts.builder(fight, from_data(view["start"], Command))["rows"]
    for ability in sent(powers.power_list(fight, who))["abilities"]:
        assert aim_view(fight, from_data(ability["command"], Command))["targets"]
