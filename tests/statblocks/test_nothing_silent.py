"""What a conversion could not use, or had to assume, is in the comparison."""

import json
import re

import pytest

from benchmarks.corpora import records
from pyrules._intake import draft_of, find_creatures
from pyrules._rules.defense import defense
from pyrules._rules.modes import shield_defends
from pyrules._rules.profile import sheet_profile
from pyrules._rules.spells import ability_power
from pyrules._views.imported import comparison
from pyrules._views.stat_block import stat_block
from tests.support.bridge import sent
from tests.support.statblocks import attacks, block, converted, sheet_of

LINES = {
    "ac": "AC 17, touch 11, flat-footed 16 (+4 armor, +1 Dex, +2 natural)",
    "hp": "hp 52 (7d10+14); fast healing 2",
    "saves": "Fort +7, Ref +3, Will +2; +2 vs. fear",
    "defenses": "Defensive Abilities evasion; DR 5/silver; Immune cold; Resist acid 5; SR 15"
    "\nWeaknesses fire",
    "melee": "Melee greataxe +11/+6 (1d12+6/×3 plus 1d6 fire), bite +6 (1d4+2 plus grab)"
    " or 2 claws +11 (1d4+4)",
    "ranged": "Ranged longbow +8/+3 (1d8/×3)",
    "bab": "Base Atk +7; CMB +11 (+15 grapple); CMD 22 (26 vs. trip)",
}
SHIELDED = {
    "ac": "AC 17, touch 11, flat-footed 16 (+4 armor, +1 Dex, +2 shield)",
    "gear": "Gear chain shirt, heavy steel shield",
}


def shown(text):
    (found,) = find_creatures(text)
    view = sent(comparison(draft_of(found)))
    return view | {"routines": [each["house"] for each in view["routines"]], "notes": []}


def test_a_block_that_is_all_used_has_nothing_left_over():
    assert shown(block(**LINES))["unused"] == []


@pytest.mark.parametrize("stranger", [" zorp", " (zorp)"])
@pytest.mark.parametrize("key", LINES)
def test_a_strange_word_anywhere_in_a_defense_or_attack_line_shows(key, stranger):
    line = LINES[key]
    for gap in re.finditer(r"(?<!Base)(?<!Atk)(?<!Defensive) |$", line):
        changed = line[: gap.start()] + stranger + line[gap.start() :]
        view = shown(block(**LINES | {key: changed}))
        assert "zorp" in json.dumps(view).lower() or view["lacks"], changed


def test_only_the_part_that_is_not_applied_is_listed():
    view = shown(block(saves="Fort +7, Ref +3, Will +2; +2 vs. fear, +4 vs. bardic performance"))
    assert view["unused"] == ["Saves: +4 vs. bardic performance"]


@pytest.mark.parametrize(
    ("melee", "likeliest", "other", "otherwise"),
    [
        ("longsword +11/+6", 9, "No damage", 0),
        ("longsword +11/+6 (1d8+44)", 49, "1d8+4", 9),
        ("longsword +11/+6 (1d84)", 43, "1d8+4", 9),
        ("greatsword +11/+6 (2d6-6)", 1, "2d6+6", 13),
    ],
)
def test_absent_or_far_fetched_damage_is_a_guess(melee, likeliest, other, otherwise):
    conversion = converted(block(melee=f"Melee {melee}"))
    (guess,) = conversion.guesses
    assert (attacks(conversion.sheet)[0], conversion.sheet.guesses) == ((11, likeliest), (str(guess),))
    answered = sheet_of({guess.key: other}, melee=f"Melee {melee}")
    assert (attacks(answered)[0], answered.guesses) == ((11, otherwise), ())


def test_a_net_and_a_specialists_damage_are_no_guesses():
    assert sheet_of(melee="Melee longsword +11/+6 (1d8+8)", ranged="Ranged net +8 touch").guesses == ()


def test_two_handed_damage_beside_a_shield_is_a_guess_with_choices():
    lines = SHIELDED | {"melee": "Melee longsword +11/+6 (1d8+6)"}
    (guess,) = converted(block(**lines)).guesses
    for answer, guard in ((guess.chosen, 13), ("Two hands, no shield", 11)):
        sheet = sheet_of({guess.key: answer}, **lines)
        assert (defense(sheet_profile(sheet)).value, attacks(sheet)[0]) == (guard, (11, 11))


def test_a_number_in_a_weapons_name_is_no_count():
    (sword,) = sheet_of(melee="Melee nine lives stealer +13/+8 (1d8+6/19-20)").weapons
    assert (sword.name, sword.count, sword.base, sword.enhancement) == (
        "Nine lives stealer",
        1,
        "longsword",
        2,
    )
    assert sheet_of(melee="Melee two short swords +7 (1d6+4)").weapons[0].count == 2


@pytest.mark.parametrize(
    ("tag", "kind"), [("Su", "supernatural"), ("Ex", "extraordinary"), ("Sp", "spell-like")]
)
def test_a_described_ability_keeps_its_tag(tag, kind):
    told = f"Wail ({tag}) As a standard action, a foe must make a DC 15 Will save or be shaken for 1 round."
    own = sheet_profile(sheet_of(special="Special Attacks wail", prose=f"SPECIAL ABILITIES\n{told}"))
    wail = own.abilities["wail"]
    assert (wail.kind, "supernatural" in ability_power(own, wail).descriptors) == (kind, tag == "Su")
    assert stat_block(own)["abilities"][0]["detail"].startswith(kind)


def test_a_stat_block_has_the_dc_of_every_spell_with_a_save():
    spells = (
        "Spells Known (CL 7th)\n3rd—suggestion (DC 17), tongues\n1st—silent image (DC 15), mudslap, shield"
    )
    sheet = sheet_of(special=spells, scores="Str 18, Dex 12, Con 14, Int 10, Wis 10, Cha 18")
    details = {row["name"]: row["detail"] for row in stat_block(sheet_profile(sheet))["spells"]}
    assert "DC 17" in details["Suggestion"]
    assert "DC 15" in details["Silent image"]
    assert "DC 15" in details["Mudslap"]  # not a core spell, so it may have one
    assert "DC" not in details["Shield"]


@pytest.fixture(scope="module")
def published(shared):
    texts = {record["name"]: record["text"] for record in records("pathfinder", shared / "data")}
    return lambda name: converted(texts[name])


@pytest.mark.parametrize(
    "name", ["Mercenary (Sellsword)", "Adventuring Blacksmith", "Military (Cavalry)", "Ratfolk Warden"]
)
def test_weapon_training_explains_damage_beside_a_shield(published, name):
    conversion = published(name)
    assert shield_defends(sheet_profile(conversion.sheet))
    assert not any(guess.key.startswith("grip") for guess in conversion.guesses)


@pytest.mark.parametrize(
    ("name", "routine", "bonuses"),
    [("Cyclops", 1, [5]), ("Criminal (Street Thug)", 1, [2, 2]), ("Life Stealer", 0, [22, 17, 12])],
)
def test_published_routines(published, name, routine, bonuses):
    assert [bonus for bonus, _ in attacks(published(name).sheet, routine)] == bonuses


PLAYER = """Name: Krag
Race: {}
Class: Fighter 3
Str 16, Dex 14, Con 14, Int 10, Wis 10, Cha 8
HP: 28
AC: 18 = 10 + 6 (armor) + 2 (Dex)
Fort +5, Ref +3, Will +1
Gear: breastplate
"""


@pytest.mark.parametrize(
    ("race", "size", "subtypes", "speed"),
    [
        ("Hobgoblin", "Medium", ("goblinoid",), 30),
        ("Goblin", "Small", ("goblinoid",), 30),
        ("Halfling", "Small", ("halfling",), 20),
        ("Hill Dwarf", "Medium", ("dwarf",), 20),
        ("Half-Elf", "Medium", ("elf", "human"), 30),
        ("half orc", "Medium", ("human", "orc"), 30),
    ],
)
def test_a_race_gives_the_size_subtypes_and_speed_that_a_sheet_leaves_out(race, size, subtypes, speed):
    sheet = converted(PLAYER.format(race)).sheet
    assert (sheet.size, sheet.subtypes, sheet.speed) == (size, subtypes, speed)
    assert not [each for each in sheet.guesses if "size" in each]


def test_the_size_of_an_unknown_race_is_a_guess():
    assert "No size is printed, so it is taken as Medium." in converted(PLAYER.format("Wayang")).sheet.guesses


def test_a_speed_that_armor_slows_is_given_before_and_after():
    slowed, steady = (shown(PLAYER.format(race)) for race in ("Human", "Dwarf"))
    assert "No speed is printed, so it is taken as 30 ft. In its armor it moves 20 ft." in slowed["doubts"]
    assert {"label": "Speed", "text": "20 ft. (30 ft. without armor)"} in slowed["facts"]
    assert "No speed is printed, so it is taken as 20 ft." in steady["doubts"]
    assert {"label": "Speed", "text": "20 ft."} in steady["facts"]


def test_armor_that_gives_more_than_the_printed_bonus_is_doubted():
    sheet = sheet_of(ac="AC 15, touch 11, flat-footed 14 (+2 armor, +1 Dex, +2 natural)")
    assert sheet.guesses == ("The armor bonus is 2 less than chain shirt gives. It is taken to wear that.",)


def test_counts_in_words_and_of_wands_are_read():
    sheet = sheet_of(
        special="Special Attacks breath weapon (cone, 6d6 fire, Reflex DC 15 half, eight times per day)",
        gear="Gear chain shirt, 2 wands of magic missile",
    )
    assert {each.key: each.uses for each in sheet.abilities if each.uses} == {
        "breath weapon": 8,
        "magic missile": 100,
    }
