"""A stunt's defaults and odds, before it is declared."""

from pyrules._views.actions.stunts import stunt_view
from tests.support.bridge import sent


def think(table, name, habit="", **draft):
    return sent(stunt_view(table.fight, table[name], draft, habit, 0))


def test_it_starts_from_the_best_skill_and_the_last_target(table):
    table.start("Brakka", "Hill giant", "Ogre")
    table.attack("Brakka", "Ogre", d20=1)
    table.next_turn()
    stunt = think(table, "Brakka", kind="attack")["stunt"]
    assert (stunt["skills"], stunt["target"], stunt["opposed_by"]) == (["Climb"], table.id("Ogre"), "CMB")
    assert think(table, "Brakka", "Intimidate", kind="attack")["stunt"]["skills"] == ["Intimidate"]


def test_each_bonus_shows_its_penalty_and_chance(table):
    table.start("Sable", "Hill giant")
    view = think(table, "Sable", kind="attack", multiples=4)
    assert view["bargain"] == "+8 damage for −6 on the check"
    # +10 against +15, ties won: 15 + 14 + ... + 1 = 120 of 400 pairs of dice.
    assert [(rung["label"], rung["chance"]) for rung in view["rungs"] if rung["current"]] == [
        ("+8 damage", "30%")
    ]
    assert sum(rung["best"] for rung in view["rungs"]) == 1


def test_a_disruption_starts_at_the_breath_weapon_and_the_best_dc(table):
    table.start("Sable", "Hell hound")
    view = think(table, "Sable", kind="disrupting")
    assert view["stunt"]["ability"] == "breath weapon"
    assert [rung["current"] for rung in view["rungs"]] == [rung["best"] for rung in view["rungs"]]
    assert think(table, "Sable", kind="disrupting", dc=18)["bargain"] == "Save DC 18, check DC 28"


def test_a_free_form_stunt_provokes_as_the_action_it_replaces(table):
    table.start("Sable", "Ogre")
    view = think(table, "Sable", kind="free-form", replaces="move", dc=27)
    assert (view["cost"], view["rungs"][0]["chance"]) == ("Move; provokes", "50%")
    assert think(table, "Sable", kind="free-form", replaces="attack")["cost"] == "Attack; does not provoke"
