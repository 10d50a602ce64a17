"""The lists of spells and abilities, their targets, and learning a spell."""

from dataclasses import replace

import pytest

from pyrules._content.sample import ILYRA, OREN
from pyrules._model.commands import Cast, Command, Override, Use
from pyrules._model.sheet import Ability, Sheet, Spell
from pyrules._save.codec import from_data
from pyrules._views.actions.aiming import aim_view
from pyrules._views.actions.learning import spells_to_learn
from pyrules._views.actions.powers import power_list
from tests.support.bridge import sent


def offered(table, name, title):
    view = sent(power_list(table.fight, table[name]))
    return next(power for power in view["spells"] + view["abilities"] if power["title"] == title)


def aimed(table, name, title):
    return sent(aim_view(table.fight, from_data(offered(table, name, title)["command"], Cast | Use)))


def test_a_spell_shows_its_price_and_both_pools_afterwards(table):
    table.start("Ilyra", "Ogre")
    table.do(Override(table.id("Ilyra"), "hp", 5))
    table.do(Override(table.id("Ilyra"), "reserve", 2))
    fireball = offered(table, "Ilyra", "Fireball")
    assert (fireball["price"], fireball["after"]) == ("−5 hp", ["leaves 0/45", "reserve 0/45"])
    assert fireball["warnings"] == ["Leaves Ilyra at 0 hit points."]
    assert fireball["detail"] == "Level 3 · 8d6 fire · Reflex DC 18 half"


def test_the_second_spell_is_announced_as_provoking(table):
    table.start("Sable", "Ogre")
    assert sent(power_list(table.fight, table["Sable"]))["timing"].startswith("Free spell")
    table.cast("Sable", "True strike")
    assert (
        sent(power_list(table.fight, table["Sable"]))["timing"]
        == "Second spell: it takes the standard action, and provokes."
    )


def test_only_a_spell_on_oneself_is_cast_at_once(table):
    table.start("Sable", "Ogre")
    assert [
        spell["title"]
        for spell in sent(power_list(table.fight, table["Sable"]))["spells"]
        if spell["at_once"]
    ] == ["True strike", "Mage hand"]


def test_a_cure_offers_allies_first_and_the_mode_to_give_up(table):
    table.start("Ogre", "Oren", "Ilyra")
    view = aimed(table, "Oren", "Cure critical wounds")
    assert [target["name"] for target in view["targets"]] == ["Oren", "Ilyra", "Ogre"]
    assert [grip["label"] for grip in view["grips"]] == [
        "Heavy mace (Defense 12)",
        "Heavy shield (Defense 10)",
    ]
    assert aimed(table, "Oren", "Hold person")["grips"] == []


def test_haste_suggests_the_whole_party_and_a_ray_the_foes(table):
    table.start("Brakka", "Ilyra", "Ogre")
    assert aimed(table, "Brakka", "Haste")["suggested"] == [table.id("Brakka"), table.id("Ilyra")]
    ray = aimed(table, "Ilyra", "Scorching ray")
    assert (ray["pick"], ray["shots"], ray["targets"][0]["name"]) == ("one", 2, "Ogre")


def test_editing_an_extended_spell_does_not_extend_it_twice(table):
    haste = Spell("Haste", 3, ("extended",))
    table.start(replace(OREN, spells=(haste,)), "Ogre")
    command = offered(table, "Oren", "Extended Haste")["command"]
    entered = command | {"power": aimed(table, "Oren", "Extended Haste")["power"]}
    assert "16 rounds" in sent(aim_view(table.fight, from_data(entered, Cast)))["summary"]


def test_components_and_long_castings_are_said_beforehand(table):
    table.start(replace(OREN, spells=(Spell("Raise dead", 5),)), "Ogre")
    assert offered(table, "Oren", "Raise dead")["warnings"] == [
        "Takes 1 minute to cast.",
        "Needs a 5,000 gp component in hand.",
    ]


def test_a_wand_counts_its_charges_and_costs_no_hit_points(table):
    table.start(replace(OREN, abilities=(Ability("Bless", "wand", uses=1),)), "Ogre")
    wand = sent(power_list(table.fight, table["Oren"]))["abilities"][0]
    assert wand["price"] == "1 of 1"
    table.do(from_data(wand["command"], Command))
    wand = sent(power_list(table.fight, table["Oren"]))["abilities"][0]
    assert (wand["price"], wand["warnings"], table.hp("Oren")) == ("0 of 1", ["Bless has no uses left."], 59)


@pytest.mark.parametrize("typed", ["bull's strength", "BULLS  STRENGTH", " Bull’s str", "strength bull"])
def test_a_spell_is_found_however_it_is_typed(table, typed):
    table.add("Ilyra")
    assert sent(spells_to_learn(table["Ilyra"], typed, (), 1))["spells"][0]["title"] == "Bull's strength"


def test_a_metamagic_version_is_priced_at_its_adjusted_level(table):
    table.add("Ilyra")
    first = sent(spells_to_learn(table["Ilyra"], "fireball", ("empowered",), 1))["spells"][0]
    assert (first["title"], first["price"]) == ("Empowered Fireball", "−9 hp")
    assert first["detail"] == "Level 5 · above Ilyra's level"


def test_a_spell_within_a_raised_caster_level_is_not_called_too_high(table):
    table.add(Sheet("Naga", level=2, caster_level=5))
    assert sent(spells_to_learn(table["Naga"], "fireball", (), 1))["spells"][0]["detail"] == "Level 3"


def test_a_spell_on_neither_list_can_be_learnt_at_any_level(table):
    table.add("Ilyra")
    (invented,) = sent(spells_to_learn(table["Ilyra"], "Ilyra's  hailstorm", (), 2))["spells"]
    table.do(from_data(invented["command"], Command))
    assert offered(table, "Ilyra", "Ilyra's hailstorm")["price"] == "−3 hp"


def test_the_strongest_spells_come_first_and_a_breath_weapon_before_them(table):
    table.start("Ilyra", "Adult red dragon")
    wizard, dragon = (sent(power_list(table.fight, each)) for each in table.fight.combatants)
    assert (wizard["spells"][0]["price"], wizard["spells"][-1]["price"]) == ("−7 hp", "No cost")
    assert (wizard["abilities_first"], dragon["abilities_first"]) == (False, True)


def test_what_the_engine_cannot_play_still_shows_its_dc(table):
    gaze = Ability("Gaze", "supernatural", dc=17)
    table.start(replace(ILYRA, spells=(Spell("Brain fog", 5),), abilities=(gaze,)), "Ogre")
    assert offered(table, "Ilyra", "Brain fog")["detail"] == "Level 5 · any save DC 20"
    assert offered(table, "Ilyra", "Gaze")["detail"].endswith("DC 17")
