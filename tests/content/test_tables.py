"""The weapon, armor and spell tables, against the core books' facts and the house armor table."""

import json
import re

import pytest

from pyrules._content.armor import ARMORS, armor, find_armor, shield
from pyrules._content.weapons import find_weapon, is_chosen, stepped, weapon
from pyrules._dice import Dice
from pyrules._errors import InputError


def core(shared, name):
    rows = json.loads((shared / "data" / name).read_text("utf-8"))
    return [row for row in rows if row["source"] == "Core Rulebook"]


def test_every_core_weapon_has_its_published_numbers(shared):
    rows = core(shared, "weapons.json")
    assert len({find_weapon(row["name"]) for row in rows}) == len(rows)
    for row in rows:
        for size in ("Small", "Medium"):
            made = weapon(row["name"], size)
            dice = "/".join(str(end) for end in (made.dice, made.second_end) if end)
            assert dice == (row[f"damage_{size.lower()}"] or ""), row["name"]
        assert made.threat_from == (row["threat_from"] or 20), row["name"]
        assert made.multiplier == (row["multiplier"] or [2])[0], row["name"]
        assert {kind[0].upper() for kind in made.qualities} == set(re.findall("[BPS]", row["type"] or ""))
        for trait in ("brace", "reach", "nonlethal"):
            assert (trait in made.traits) == (trait in row["special"]), row["name"]
        assert made.ranged == (row["category"] == "ranged")
        if not made.ranged:
            assert made.effort == row["category"].replace("unarmed", "light"), row["name"]
        if row["range"]:
            flying = made if made.ranged else weapon(f"thrown {made.base}")
            assert (flying.ranged, f"{flying.range_increment} ft.") == (True, row["range"])


@pytest.mark.parametrize(
    ("name", "size", "dice"),
    [
        ("longsword", "Large", "2d6"),
        ("greatclub", "Large", "2d8"),
        ("greatsword", "Huge", "4d6"),
        ("greataxe", "Tiny", "1d8"),
        ("falchion", "Tiny", "1d4"),
        ("bite", "Gargantuan", "2d8"),
        ("bite", "Colossal", "4d6"),
        ("claw", "Small", "1d3"),
    ],
)
def test_dice_follow_size(name, size, dice):
    assert str(weapon(name, size).dice) == dice


def test_strength_reaches_missiles_as_in_core():
    assert weapon("light crossbow").strength_halves == 0
    assert (weapon("longbow").strength_halves, weapon("longbow").strength_cap) == (2, 0)
    assert weapon("thrown spear").strength_halves == 2


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("2 +1 cold iron Short Swords", "short sword"),
        ("mwk shortsword", "short sword"),
        ("great axe", "greataxe"),
        ("+2 composite longbow", "composite longbow"),
        ("4 hooves", "hoof"),
        ("tail sting", "sting"),
        ("heavy steel shield", "heavy shield"),
        ("eye ray", None),
    ],
)
def test_a_weapon_is_found_in_running_text(text, name):
    assert find_weapon(text) == name


def test_unknown_gear_is_named_in_the_error():
    for make in (weapon, armor, shield):
        with pytest.raises(InputError, match="spoon"):
            make("spoon")


def test_the_six_house_armors():
    names = ["leather", "chain shirt", "chain mail", "breastplate", "half plate", "Full-plate"]
    figures = [(worn.dr, worn.check_penalty) for worn in map(armor, names)]
    assert figures == [(1, 0), (2, -1), (3, -3), (4, -4), (5, -6), (6, -7)]


def test_other_armors_take_the_lower_dr_of_their_category():
    names = ["padded", "studded leather", "hide", "scale", "splint mail", "banded mail"]
    assert [armor(name).dr for name in names] == [1, 1, 3, 3, 5, 5]


def test_fine_work_eases_the_check_penalty():
    assert armor("full plate", 1).check_penalty == -6
    assert armor("full plate", 1, mithral=True).check_penalty == -4
    assert armor("chain shirt", mithral=True).check_penalty == 0
    assert shield("heavy", masterwork=True).check_penalty == -1


def test_core_armor_figures(shared):
    for row in core(shared, "armor.json"):
        if row["category"] == "shield":
            published = (row["bonus"], row["check_penalty"])
            assert (shield(row["name"]).bonus, shield(row["name"]).check_penalty) == published
        elif row["category"] != "extra":
            listed = ARMORS[find_armor(row["name"])]
            assert listed.core_bonus == row["bonus"]
            assert (listed.category, listed.core_max_dex) == (row["category"], row["max_dex"])


@pytest.mark.parametrize(
    ("choice", "name", "covered"),
    [
        ("close", "spiked chain", False),
        ("close", "heavy spiked shield", True),
        ("close", "armor spikes", True),
        ("light blades", "punching dagger", False),
        ("axes", "dwarven urgrosh", False),
        ("hammers", "gnome hooked hammer", False),
        ("flail", "heavy flail", False),
        ("dagger", "punching dagger", False),
        ("dagger", "thrown dagger", True),
        ("shortsword", "short sword", True),
        ("longbow", "composite longbow", True),
        ("composite longbow", "longbow", True),
        ("crossbow", "heavy crossbow", True),
    ],
)
def test_which_weapons_a_feat_or_a_group_covers(choice, name, covered):
    assert is_chosen(choice, weapon(name)) == covered


def test_a_monks_fist_shrinks_and_grows_as_cores_table_has_it():
    medium = [Dice.parse(each) for each in ("1d6", "1d8", "1d10", "2d6", "2d8", "2d10")]
    small, large = (" ".join(str(stepped(each, by, natural=False)) for each in medium) for by in (-1, 1))
    assert (small, large) == ("1d4 1d6 1d8 1d10 2d6 2d8", "1d8 2d6 2d8 3d6 3d8 4d8")


def test_a_bite_shrinks_as_it_grew():
    bites = [str(stepped(Dice.parse("4d6"), -steps, natural=True)) for steps in range(1, 6)]
    assert bites == ["2d8", "2d6", "1d8", "1d6", "1d4"]
