"""What each condition does to a creature's numbers."""

import pytest

from pyrules._content.conditions import CONDITIONS
from pyrules._rules.checks import cmb, skill
from tests.rules.creatures import armed, changes, condition, creature, each

HERO = creature(Dex=14)
FEAR = each(-2, "melee, ranged, cmb, fort, ref, will, skill")
REELING = each(-4, "defense, touch, cmd") | {"flat": -2}
HELPLESS = each(-7, "ranged, defense, touch, ref, initiative") | {"cmd": -11, "flat": -5, "speed": -30}
BOUND = each(-2, "melee, cmb, defense, touch, ref, initiative, cmd") | {"ranged": -4}

EXPECTED = {
    "asleep": HELPLESS,
    "banished": {"speed": -30},
    "blinded": REELING,
    "confused": {},
    "cowering": REELING,
    "dazed": {},
    "dazzled": each(-1, "melee, ranged, cmb"),
    "deafened": {"initiative": -4},
    "dominated": {},
    "entangled": BOUND | {"speed": -15},
    "exhausted": each(-3, "melee, ranged, damage, ranged damage, cmb, defense, touch, ref, initiative")
    | {"flat": -1, "cmd": -6, "speed": -15},
    "fascinated": {},
    "fatigued": each(-1, "melee, ranged, damage, ranged damage, cmb, defense, touch, ref, initiative")
    | {"cmd": -2},
    "flat-footed": each(-2, "defense, touch, cmd"),
    "frightened": FEAR,
    "grappled": BOUND | {"speed": -30},
    "helpless": HELPLESS,
    "hobbled": {"speed": -15},
    "incorporeal": {},
    "invisible": each(2, "melee, ranged, cmb") | {"miss chance": 50},
    "nauseated": {},
    "off balance": {},
    "panicked": each(-2, "fort, ref, will, skill"),
    "paralyzed": HELPLESS,
    "petrified": HELPLESS,
    "pinned": each(-6, "defense, touch, cmd") | {"flat": -4, "speed": -30},
    "prone": each(-4, "melee, cmb, cmd"),
    "shaken": FEAR,
    "sickened": FEAR | each(-2, "damage, ranged damage"),
    "silenced": {},
    "slowed": each(-1, "melee, ranged, cmb, defense, touch, flat, cmd, ref") | {"speed": -15},
    "staggered": {},
    "stunned": REELING,
    "total defense": each(4, "defense, touch, cmd"),
    "unconscious": HELPLESS,
}


def suffering(*names):
    return armed(HERO, effects=tuple(map(condition, names)))


@pytest.mark.parametrize("name", CONDITIONS)
def test_what_a_condition_changes(name):
    assert changes(armed(HERO), suffering(name)) == EXPECTED[name]


@pytest.mark.parametrize(
    ("milder", "worse"),
    [("fatigued", "exhausted"), ("shaken", "frightened"), ("frightened", "panicked"), ("grappled", "pinned")],
)
def test_a_worse_condition_takes_over_from_a_milder_one(milder, worse):
    assert changes(suffering(worse), suffering(milder, worse)) == {}


def test_different_conditions_add_up_and_the_same_one_does_not():
    assert changes(armed(HERO), suffering("shaken", "sickened"))["melee"] == -4
    assert changes(armed(HERO), suffering("shaken", "shaken"))["melee"] == -2


def test_being_grappled_does_not_hamper_grappling():
    assert (cmb(suffering("grappled"), "escape").value, cmb(suffering("grappled"), "trip").value) == (0, -2)


def test_blindness_hampers_perception_and_the_skills_of_the_body():
    names = ("Climb", "Stealth", "Perception", "Bluff")
    assert [skill(suffering("blinded"), name).value for name in names] == [-4, 2 - 4, -4, 0]
