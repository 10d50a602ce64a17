"""Stacking, and dice as people type them."""

from collections import Counter

import pytest

from pyrules._dice import Dice, roll
from pyrules._errors import InputError
from pyrules._modifiers import Modifier, stack


@pytest.mark.parametrize(
    ("first", "second", "total"),
    [
        (("Bless", 1, "morale"), ("Heroism", 2, "morale"), 2),
        (("Heroism", 2, "morale"), ("Bless", 1, "morale"), 2),
        (("Bless", 1, "morale"), ("Prayer", 1, "luck"), 2),
        (("Dodge", 1, "dodge"), ("Haste", 1, "dodge"), 2),
        (("Height", 1, "circumstance"), ("Tools", 2, "circumstance"), 3),
        (("Elf", 2, "racial"), ("Keen", 2, "racial"), 4),
        (("Charge", 2), ("Flanking", 2), 4),
        (("Haste", 1), ("Haste", 1), 1),
        (("Shaken", -2), ("Sickened", -2), -4),
        (("Curse", -2), ("Curse", -4), -4),
        (("Despair", -2, "morale"), ("Bless", 1, "morale"), -1),
        (("Ring", 3, "deflection", "lost"), ("Faith", 2, "deflection"), 2),
    ],
)
def test_what_stacks(first, second, total):
    assert stack([Modifier(*first), Modifier(*second)]).value == total


def test_a_bonus_that_loses_stays_in_the_sum_struck_out():
    lines = stack([Modifier("Bless", 1, "morale"), Modifier("Heroism", 2, "morale")]).lines
    assert [(line.amount, line.suppressed) for line in lines] == [(1, True), (2, False)]


@pytest.mark.parametrize(
    ("typed", "lowest", "highest"),
    [
        ("1d6 + -1", 0, 5),
        ("2d6+3+1", 6, 16),
        ("2d6+1d8", 3, 20),
        ("D8", 1, 8),
        ("1d6 - -1", 2, 7),
        ("2d6 − 1", 1, 11),
        ("d%", 1, 100),
    ],
)
def test_dice_are_read_as_people_type_them(typed, lowest, highest):
    dice = Dice.parse(typed)
    assert (dice.lowest, dice.highest) == (lowest, highest)


@pytest.mark.parametrize("typed", ["d", "2d", "0d6", "1d0", "2d6 3", "1d6-1d4", "201d6", "fire"])
def test_what_is_not_dice_is_refused(typed):
    with pytest.raises(InputError):
        Dice.parse(typed)


def test_the_app_rolls_every_face_about_equally():
    seed, faces = 1, Counter()
    for _ in range(6000):
        face, seed = roll(Dice.parse("1d6+2"), seed)
        faces[face] += 1
    assert sorted(faces) == [3, 4, 5, 6, 7, 8]
    assert all(900 < count < 1100 for count in faces.values())
