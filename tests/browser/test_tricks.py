"""Monsters' abilities and spells on the fight screen, within their tap budgets."""

from dataclasses import replace

from playwright.sync_api import expect

from pyrules._content.bestiary import creature
from pyrules._content.sample import BRAKKA, ILYRA, OREN, SABLE
from pyrules._model.sheet import Spell
from pyrules._statblocks.converting.sheet import convert
from pyrules._statblocks.reading.formats import blocks_in
from tests.support.browser import axe, call, screenshots
from tests.support.fighting import start, within

HAG = """Bog Hag CR 5
CE Large monstrous humanoid
Init +1; Senses darkvision 60 ft.; Perception +6
AC 16, touch 10, flat-footed 15 (+1 Dex, +6 natural, -1 size)
hp 51 (6d10+18)
Fort +5, Ref +6, Will +5
Speed 30 ft.
Melee bite +9 (1d8+4)
Special Attacks wail
TACTICS
During Combat She wails at the biggest foe.
STATISTICS
Str 18, Dex 12, Con 16, Int 10, Wis 10, Cha 14
Base Atk +6; CMB +11; CMD 22
Special Abilities
Wail (Su) Twice per day as a move action she wails. Her victim must make a DC 16 Will save or be \
staggered for 1d4 rounds.
"""


def test_a_gaze_comes_by_itself(page):
    gm = start(page, creature("Medusa"), BRAKKA, SABLE, OREN, ILYRA)
    gm.tap("Next turn")
    with within(gm, 2):
        gm.shows("Brakka: Fortitude against Petrifying gaze, DC 16")
        assert axe(page) == []
        screenshots(page, "gaze")
        gm.dice(7)  # + 9
    expect(gm.row("Brakka")).not_to_contain_text("Petrified")
    gm.tap("Next turn")
    gm.dice(11)  # + 4
    expect(gm.row("Sable")).to_contain_text("Petrified")


def test_one_who_is_out_of_reach_is_not_asked_again(page):
    gm = start(page, creature("Medusa"), BRAKKA)
    gm.tap("Next turn")
    gm.shows("Petrifying gaze, DC 16")
    gm.tap("Out of reach")
    expect(gm.question).to_have_count(0)
    gm.tap("Next turn", "Next turn")
    gm.turn_is("Brakka")
    expect(gm.question).to_have_count(0)


def test_the_notes_are_one_tap_from_the_turn(page):
    gm = start(page, BRAKKA, creature("Ogre"))
    expect(page.get_by_role("button", name="Notes")).to_have_count(0)
    call(page, "fight.describe", fight=gm.fight, name="The ford", notes="It flees at 10 hp.")
    gm.tap("Notes")
    expect(gm.top.get_by_label("Notes", exact=True)).to_have_value("It flees at 10 hp.")


def test_a_spell_is_found_by_what_it_does(page):
    gm = start(page, ILYRA, creature("Ogre"))
    gm.tap("Cast", "Learn a spell")
    page.get_by_role("searchbox").fill("paralyzed")
    expect(page.get_by_role("list", name="Spells found")).to_contain_text("Hold person")


def test_the_gm_enters_what_an_unlisted_spell_does(page):
    gm = start(page, replace(ILYRA, spells=(Spell("Hag spittle", 1),)), creature("Ogre"))
    gm.tap("Cast", "Hag spittle", "Enter what it does")
    gm.tap("One target")
    page.get_by_label("Damage", exact=True).fill("3")
    page.get_by_label("Damage type").select_option("fire")
    gm.tap("Ogre")
    gm.sees({"Ogre": 27})


def test_a_pasted_trick_is_on_the_turn_and_is_corrected_for_good(page):
    hag = convert(blocks_in(HAG)[0].read()).sheet
    gm = start(page, hag, BRAKKA)
    gm.shows("She wails at the biggest foe.")
    screenshots(page, "trick-turn")
    gm.tap("Wail")
    gm.shows("staggered · 1d4 rounds · Will DC 16 negates", "Twice per day as a move action")
    screenshots(page, "trick-aim")
    gm.tap("Read from its text")
    page.get_by_label("DC").fill("18")  # the only such field
    assert axe(page) == []
    screenshots(page, "trick-correct")
    gm.tap("Keep for good")
    gm.shows("Will DC 18")
    gm.tap("Close")
    with within(gm, 2):
        gm.tap("Wail", "Brakka")
    gm.dice(13)  # + 4 would have passed the printed DC
    expect(gm.row("Brakka")).to_contain_text("Staggered")


def test_a_template_is_one_tap(page):
    gm = start(page, BRAKKA, creature("Ogre"))
    gm.tap("Details of Ogre")
    gm.tap("Advanced")
    screenshots(page, "template")
    gm.tap("Close")
    gm.sees({"Ogre, advanced": 38})  # +4 Con on 4 Hit Dice


def test_a_summons_and_mirror_images(page):
    spells = (Spell("Summon monster I", 1), Spell("Mirror image", 2))
    gm = start(page, replace(ILYRA, spells=spells), creature("Ogre"))
    with within(gm, 4):
        gm.tap("Cast")
        screenshots(page, "cast-list")
        gm.tap("Summon monster I")
        assert axe(page) == []
        screenshots(page, "summon")
        gm.tap("Eagle")
    expect(gm.row("Eagle, celestial")).to_contain_text("Summoned")

    gm.tap("Cast", "Mirror image", "No attack")
    gm.shows("1d4+2")  # one more for every three levels
    gm.dice(5)
    expect(gm.row("Ilyra")).to_contain_text("Mirror image")
    gm.tap("Details of Ilyra")
    count = gm.top.get_by_role("group", name="count of Mirror image")
    expect(count).to_contain_text("5")
    gm.tap("Decrease count of Mirror image")
    expect(count).to_contain_text("4")
    screenshots(page, "counter")
    gm.tap("Close", "Next turn", "Next turn")

    gm.aim("Eagle, celestial")
    gm.arrange("SetHabits", who="Eagle, celestial", parries="ask", guards="never")
    gm.dice(15)
    screenshots(page, "it-misses")
    gm.tap("It misses")
    gm.sees({"Eagle, celestial": 5})
