"""Defense, armor and speed."""

from dataclasses import replace

import pytest

from pyrules._content.armor import armor, shield
from pyrules._model.effects import Bonus, Effect
from pyrules._model.settings import Settings
from pyrules._rules.checks import cmd, skill
from pyrules._rules.defense import armor_dr, speed
from tests.rules.creatures import SHIELD, armed, bonuses, creature, defenses, with_feats

RING = Bonus("defense", 1, "deflection", "Ring")
DUELIST = creature(bab=6, Str=12, Dex=20, shield=shield("heavy"), bonuses=(RING,), feats=("Dodge",))
MAGE_ARMOR = Effect("Mage armor", (Bonus("force_armor", 4),))


@pytest.mark.parametrize(
    ("name", "dr", "dex", "check", "feet"),
    [
        ("leather", 1, 5, 0, 40),
        ("chain shirt", 2, 5, -1, 40),
        ("chainmail", 3, 2, -3, 30),
        ("breastplate", 4, 2, -4, 30),
        ("half-plate", 5, 0, -6, 20),
        ("full-plate", 6, 0, -7, 20),
    ],
)
def test_the_six_armors(name, dr, dex, check, feet):
    wearer = armed(creature(armor=armor(name), Dex=20, speed=40))
    assert armor_dr(wearer).value == dr
    assert defenses(wearer) == (10 + dex, 10 + dex, 10)
    assert (skill(wearer, "Climb").value, skill(wearer, "Acrobatics").value) == (check, 5 + check)
    assert skill(wearer, "Bluff").value == 0
    assert speed(wearer).value == feet


@pytest.mark.parametrize(
    ("name", "dr"),
    {
        "padded": 1,
        "studded leather": 1,
        "hide": 3,
        "scale mail": 3,
        "splint mail": 5,
        "banded mail": 5,
    }.items(),
)
def test_any_other_armor_has_the_lower_dr_of_its_category(name, dr):
    assert armor_dr(armed(creature(armor=armor(name)))).value == dr


@pytest.mark.parametrize(
    ("name", "expected", "feet"),
    [("chain shirt", (19, 17, 13), 30), ("breastplate", (16, 14, 13), 20), ("full plate", (14, 12, 13), 15)],
)
def test_armor_limits_dex_in_defense_but_not_in_cmd(name, expected, feet):
    duelist = armed(replace(DUELIST, armor=armor(name)), SHIELD)
    assert (defenses(duelist), speed(duelist).value, cmd(duelist).value) == (expected, feet, 24)


@pytest.mark.parametrize("name", ["breastplate", "full plate"])
def test_a_dex_penalty_always_counts_in_full(name):
    clumsy = with_feats(DUELIST, armor=armor(name), scores=DUELIST.scores | {"dex": 6})
    assert (defenses(armed(clumsy, SHIELD)), cmd(armed(clumsy)).value) == ((11, 9, 11), 16)
    assert defenses(armed(creature(Dex=6))) == (8, 8, 8)


def test_a_flat_footed_cmd_loses_dex_and_dodge():
    assert cmd(armed(DUELIST), flat_footed=True).value == 18


@pytest.mark.parametrize(
    ("name", "dr", "defense", "feet"),
    [("chain shirt", 2, 15, 30), ("breastplate", 4, 15, 30), ("full plate", 6, 12, 20)],
)
def test_mithral_is_a_category_lighter_and_keeps_its_dr(name, dr, defense, feet):
    wearer = armed(creature(armor=armor(name, mithral=True), Dex=20))
    assert (armor_dr(wearer).value, defenses(wearer)[0], speed(wearer).value) == (dr, defense, feet)


def test_armor_does_not_slow_a_dwarf():
    assert speed(armed(creature(armor=armor("full plate"), speed=20, subtypes=("dwarf",)))).value == 20


@pytest.mark.parametrize(
    ("reading", "expected", "dr"), [("dr", (13, 10, 13), 6), ("defense", (15, 10, 15), 4)]
)
def test_magic_armor_follows_the_setting_and_a_magic_shield_is_always_defense(reading, expected, dr):
    knight = creature(armor=armor("breastplate", 2), shield=shield("heavy", 1))
    knight = armed(knight, SHIELD, settings=Settings(armor_enhancement=reading))
    assert (defenses(knight), armor_dr(knight).value) == (expected, dr)


@pytest.mark.parametrize(
    ("reading", "expected", "dr"),
    [("defense", (17, 8, 17), 3), ("dr", (8, 8, 8), 12), ("half dr", (8, 8, 8), 7)],
)
def test_natural_armor_follows_the_setting(reading, expected, dr):
    giant = creature(size="Large", Dex=8, natural_armor=9, armor=armor("hide"))
    giant = armed(giant, settings=Settings(natural_armor=reading))
    assert (defenses(giant), armor_dr(giant).value) == (expected, dr)


@pytest.mark.parametrize(("worn", "dr"), [(None, 2), ("leather", 2), ("chain shirt", 2), ("breastplate", 4)])
def test_force_armor_is_half_as_much_dr_and_does_not_stack_with_a_suit(worn, dr):
    mage = armed(creature(armor=worn and armor(worn)), effects=(MAGE_ARMOR,))
    assert (armor_dr(mage).value, defenses(mage)[0]) == (dr, 10)


def test_a_tower_shield_hampers_attacks_while_it_defends():
    guard = creature(shield=shield("tower"))
    assert (defenses(armed(guard, SHIELD))[0], bonuses(armed(guard, SHIELD))) == (14, [-2])


@pytest.mark.parametrize(
    ("reading", "expected", "dr"), [("defense", (15, 10, 15), 0), ("dr", (10, 10, 10), 5)]
)
def test_barkskin_is_natural_armor(reading, expected, dr):
    barkskin = Effect("Barkskin", (Bonus("natural_armor", 3, "enhancement"),))
    druid = armed(creature(natural_armor=2), effects=(barkskin,), settings=Settings(natural_armor=reading))
    assert (defenses(druid), armor_dr(druid).value) == (expected, dr)
