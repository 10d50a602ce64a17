"""The feats and toggles that change a sheet's numbers, and the warnings about the rest."""

import pytest

from pyrules._content.armor import shield
from pyrules._content.weapons import weapon
from pyrules._rules.checks import cmb, cmd
from pyrules._rules.feats import feat_warnings
from pyrules._rules.reactions import reactions
from tests.rules.creatures import SHIELD, armed, bonuses, changes, creature, damages, each, with_feats

HERO = creature(bab=8, level=8, Dex=14, shield=shield("light"))


@pytest.mark.parametrize(
    ("feat", "expected"),
    {
        "Agile Maneuvers": {"cmb": 2},
        "Dodge": each(1, "defense, touch, cmd"),
        "Great Fortitude": {"fort": 2},
        "Greater Weapon Focus (longsword)": {"melee": 1},
        "Greater Weapon Specialization (longsword)": {"damage": 2},
        "Improved Initiative": {"initiative": 4},
        "iron will": {"will": 2},
        "Lightning Reflexes": {"ref": 2},
        "Shield Focus": each(1, "defense, flat"),
        "Weapon Focus (javelins)": {"ranged": 1},
        "Weapon Focus (sword)": {},
        "Weapon Specialization (longsword)": {"damage": 2},
        "Power Attack": {},
        "Basket Weaving": {},
    }.items(),
)
def test_what_a_feat_changes(feat, expected):
    assert changes(armed(HERO, SHIELD), armed(with_feats(HERO, feat), SHIELD)) == expected


@pytest.mark.parametrize("kind", ["bull rush", "disarm", "grapple", "overrun", "sunder", "trip"])
def test_an_improved_maneuver_helps_with_that_maneuver_alone(kind):
    trained = armed(creature(feats=(f"Improved {kind.title()}",)))
    other = "trip" if kind == "disarm" else "disarm"
    assert (cmb(trained, kind).value, cmd(trained, kind).value) == (2, 12)
    assert (cmb(trained, other).value, cmd(trained, other).value) == (0, 10)


RAGE = each(-2, "defense, touch, flat")


@pytest.mark.parametrize(
    ("toggle", "feats", "expected"),
    [
        ("Power Attack", (), each(-3, "melee, cmb") | {"damage": 6}),
        ("Deadly Aim", (), {"ranged": -3, "ranged damage": 6}),
        ("Combat Expertise", (), each(-3, "melee, cmb") | each(3, "defense, touch, cmd")),
        ("Fighting defensively", (), each(-4, "melee, ranged, cmb") | each(2, "defense, touch, cmd")),
        ("Point-Blank Shot", (), each(1, "ranged, ranged damage")),
        ("Rage", (), RAGE | each(2, "melee, damage, ranged damage, fort, will, cmb") | {"hp": 16}),
        (
            "Rage",
            ("greater rage",),
            RAGE | each(3, "melee, damage, ranged damage, fort, will, cmb") | {"hp": 24, "cmd": 1},
        ),
    ],
)
def test_what_a_toggle_changes(toggle, feats, expected):
    hero = with_feats(HERO, *feats)
    assert changes(armed(hero), armed(hero, toggles=(toggle.lower(),))) == expected


@pytest.mark.parametrize(("bab", "traded"), [(1, 1), (3, 1), (4, 2), (7, 2), (8, 3), (20, 6)])
def test_power_attack_grows_with_bab_and_with_the_grip(bab, traded):
    hero = creature("Hero", weapon("greatsword"), weapon("tail slap"), bab=bab)
    hero = armed(hero, toggles=("power attack",))
    assert bonuses(hero)[0] == bab - traded
    assert (damages(hero)[0], damages(hero)[-1]) == (7 + 3 * traded, 4 + traded)


def test_rapid_shot_adds_a_shot_to_a_ranged_full_attack_only():
    archer = creature("Archer", weapon("longbow"), weapon("club"), bab=6)
    assert bonuses(armed(archer, "Longbow", toggles=("rapid shot",))) == [4, 4, -1]
    assert bonuses(armed(archer, "Club", toggles=("rapid shot",))) == [6, 1]


@pytest.mark.parametrize(("copies", "count", "dex"), [(1, 2, 13), (2, 4, 17), (3, 6, 21), (4, 8, 25)])
def test_each_copy_of_combat_reflexes_gives_more_and_asks_more(copies, count, dex):
    quick, slower = (
        armed(creature(Dex=score, feats=("Combat Reflexes",) * copies)) for score in (dex, dex - 1)
    )
    assert reactions(quick).value == count
    assert feat_warnings(quick) == []
    assert feat_warnings(slower) == [("Combat Reflexes", f"Needs Dex {dex}.")]


@pytest.mark.parametrize(
    ("feat", "needs"),
    {
        "Weapon Finesse": "Dex 13",
        "Greater Weapon Finesse": "Dex 17, Weapon Finesse",
        "Two-Weapon Fighting": "Dex 15",
        "Improved Two-Weapon Fighting": "Dex 17, Combat Mastery 8, Two-Weapon Fighting",
        "Vital Strike": "BAB 6",
    }.items(),
)
def test_a_missing_prerequisite_is_named(feat, needs):
    assert feat_warnings(armed(creature(feats=(feat,)))) == [(feat, f"Needs {needs}.")]


def test_prerequisites_met_exactly_raise_no_warning():
    feats = ("Two-Weapon Fighting", "Improved Two-Weapon Fighting", "Improved Critical", "Improved Grapple")
    assert feat_warnings(armed(creature(Dex=17, bab=8, feats=feats))) == []


@pytest.mark.parametrize(
    "feat",
    ["Critical Focus", "Double Slice", "Greater Two-Weapon Fighting", "Empower Spell", "Eschew Materials"],
)
def test_an_idle_feat_is_flagged_and_changes_nothing(feat):
    hero = armed(with_feats(HERO, feat))
    [(_, warning)] = feat_warnings(hero)
    assert warning.startswith("Does nothing")
    assert changes(armed(HERO), hero) == {}
