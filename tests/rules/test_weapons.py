"""A weapon's own numbers: the ability it attacks with, its static damage and its threat bonus."""

import pytest

from pyrules._content.weapons import weapon
from pyrules._dice import Dice
from pyrules._rules.swing import single_attack
from tests.rules.creatures import armed, both_hands, creature

FINESSE = ("Weapon Finesse",)
GREATER = ("Weapon Finesse", "Greater Weapon Finesse")


def swing(held, *grips, **fields):
    return single_attack(armed(creature("Hero", held, **fields), *grips), held.name)


@pytest.mark.parametrize(
    ("dice", "static"),
    {
        "1d2": 2, "1d3": 2, "1d4": 3, "1d6": 4, "1d8": 5, "1d10": 6, "1d12": 7,
        "2d4": 5, "2d6": 7, "2d8": 9, "3d6": 11, "4d6": 14, "5d6": 18,
    }.items(),
)  # fmt: skip
def test_damage_is_the_average_rounded_up_once(dice, static):
    assert swing(weapon("club", dice=Dice.parse(dice))).damage.value == static


@pytest.mark.parametrize(
    ("name", "strength", "damage"),
    [
        ("Greatsword", 16, 11),
        ("Greatsword", 6, 5),
        ("Longsword", 20, 12),
        ("Short sword", 20, 9),
        ("Rapier", 20, 9),
    ],
)
def test_two_hands_add_half_again_to_a_strength_bonus_but_not_to_a_penalty(name, strength, damage):
    assert swing(weapon(name), both_hands(name), Str=strength).damage.value == damage


@pytest.mark.parametrize(
    ("held", "strength", "damage"),
    [
        (weapon("longbow"), 18, 5),
        (weapon("longbow"), 6, 3),
        (weapon("composite longbow", strength_cap=2), 18, 7),
        (weapon("light crossbow"), 18, 5),
        (weapon("light crossbow"), 6, 5),
        (weapon("javelin"), 18, 8),
    ],
)
def test_strength_at_range(held, strength, damage):
    assert swing(held, Str=strength).damage.value == damage


@pytest.mark.parametrize(
    ("held", "feats", "bonus"),
    [
        (weapon("short sword"), (), 11),
        (weapon("claw"), (), 11),
        (weapon("rapier"), (), 7),
        (weapon("rapier"), FINESSE, 11),
        (weapon("greatsword"), FINESSE, 7),
        (weapon("greatsword"), GREATER, 11),
        (weapon("longsword", "Small", effort="light", wrong_size=1), GREATER, 5),
        (weapon("longbow"), (), 11),
    ],
)
def test_dexterity_aims_light_weapons_and_heavier_ones_with_a_feat(held, feats, bonus):
    assert swing(held, bab=6, Str=12, Dex=20, feats=feats).attack.value == bonus


def test_finesse_takes_the_better_ability_and_leaves_damage_to_strength():
    assert swing(weapon("dagger"), Str=18, Dex=12).attack.value == 4
    assert swing(weapon("greatsword"), Str=12, Dex=20, feats=GREATER).damage.value == 8
    assert single_attack(armed(creature(Dex=20))).attack.value == 5


@pytest.mark.parametrize(
    ("held", "feats", "threat"),
    [
        (weapon("rapier"), (), (18, 2)),
        (weapon("greataxe"), (), (20, 4)),
        (weapon("scythe"), (), (20, 6)),
        (weapon("scythe", multiplier=5), (), (20, 8)),
        (weapon("bite"), (), (20, 2)),
        (weapon("longsword", traits=("keen",)), (), (17, 2)),
        (weapon("rapier"), ("Improved Critical (rapier)",), (15, 2)),
        (weapon("rapier", traits=("keen",)), ("Improved Critical (rapier)",), (15, 2)),
        (weapon("rapier"), ("Improved Critical (longsword)",), (18, 2)),
        (
            weapon("rapier", threat_from=15, traits=("fixed threat",)),
            ("Improved Critical (rapier)",),
            (15, 2),
        ),
    ],
)
def test_the_threat_range_and_its_bonus(held, feats, threat):
    made = swing(held, feats=feats)
    assert (made.threat_from, made.threat_bonus) == threat


def test_enhancement_adds_to_both_and_masterwork_to_attack_alone():
    fine, magic = (swing(weapon("club", traits=("masterwork",), enhancement=plus)) for plus in (0, 2))
    assert (fine.attack.value, fine.damage.value) == (1, 4)
    assert (magic.attack.value, magic.damage.value) == (2, 6)


@pytest.mark.parametrize(
    ("size", "modifier"),
    {
        "Fine": 8, "Diminutive": 4, "Tiny": 2, "Small": 1, "Medium": 0,
        "Large": -1, "Huge": -2, "Gargantuan": -4, "Colossal": -8,
    }.items(),
)  # fmt: skip
def test_size_changes_the_attack(size, modifier):
    assert swing(weapon("club"), size=size).attack.value == modifier


@pytest.mark.parametrize(
    ("halves", "label", "amount"), [(1, "Str × ½", 2), (2, "Str", 5), (3, "Str × 1½", 7), (4, "Str × 2", 10)]
)
def test_the_sum_names_the_share_of_strength(halves, label, amount):
    _, strength = swing(weapon("bite", strength_halves=halves), Str=20).damage.lines
    assert (strength.label, strength.amount) == (label, amount)


@pytest.mark.parametrize(
    ("name", "rating", "strength", "penalty"),
    [("composite longbow", 2, 14, 0), ("composite longbow", 2, 13, -2), ("longbow", 0, 6, 0)],
)
def test_a_composite_bow_is_at_minus_2_for_one_too_weak_to_draw_it(name, rating, strength, penalty):
    assert swing(weapon(name, strength_cap=rating), Str=strength, Dex=10, bab=0).attack.value == penalty
