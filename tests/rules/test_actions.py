"""What fits into a turn, and what provokes."""

from dataclasses import replace

import pytest

from pyrules._content.sample import ILYRA, SABLE
from pyrules._content.weapons import weapon
from pyrules._model.sheet import Ability
from tests.rules.creatures import condition, defenses, dummy, fight, hero, loadout, refused

GIANT = "Hill giant"
USUAL, STRICT = "three kinds", "also ranged and standing"
ABILITIES = (
    Ability("Breath", "supernatural"),
    Ability("Wand", "wand"),
    Ability("Trample", action="full"),
    Ability("Shift", action="move"),
    Ability("Judgment", action="free"),
)
HERO = hero("Hero", weapon("club"), weapon("javelin"), abilities=ABILITIES, level=8, spells=ILYRA.spells)


def throw(table):
    table.equip("Hero", loadout("Javelin"))
    table.attack("Hero", GIANT)


def second_spell(table):
    table.cast("Hero", "fireball")
    table.cast("Hero", "fireball")


def plainly(action):
    return lambda table: table.act("Hero", action)


def attacking(action):
    return lambda table: table.attack("Hero", GIANT, action=action)


def using(name):
    return lambda table: table.use("Hero", name)


def stunt(replaces):
    return lambda table: table.stunt("Hero", "free-form", replaces=replaces)


ALWAYS = {
    **{name: plainly(name) for name in ("move", "withdraw", "run", "total defense")},
    **{name: plainly(name) for name in ("standard action", "full-round action")},
    **{name: using(name) for name in ("Breath", "Wand", "Trample")},
    **{f"stunt as {name}": stunt(name) for name in ("move", "standard", "full-round")},
    "charge": attacking("charge"),
    "second spell": second_spell,
}
BY_SETTING = {
    "throw": throw,
    "ray": lambda table: table.cast("Hero", "ray of frost", GIANT),
    "stand": plainly("stand"),
}
NEVER = {
    **{name: plainly(name) for name in ("free step", "move step", "load", "move action", "free action")},
    **{name: using(name) for name in ("Shift", "Judgment")},
    **{name: attacking(name) for name in ("single", "full")},
    **{f"stunt as {name}": stunt(name) for name in ("attack", "full attack", "free")},
    "attack stunt": lambda table: table.stunt("Hero", "attack", GIANT),
    "maneuver": lambda table: table.maneuver("Hero", GIANT, "trip"),
    "free spell": lambda table: table.cast("Hero", "fireball"),
}
DEEDS = ALWAYS | BY_SETTING | NEVER


@pytest.mark.parametrize("name", DEEDS)
def test_what_provokes(name):
    for reading, provoking in [(USUAL, ALWAYS), (STRICT, ALWAYS | BY_SETTING)]:
        table = fight(HERO, GIANT, provoking=reading)
        DEEDS[name](table)
        if name.startswith("stunt as") and table.asked == "check":  # it can be called off until its die
            table.roll(10)
        assert (table.asked == "opportunity") == (name in provoking)


def test_an_attack_of_opportunity_is_one_attack_at_the_normal_bonus_for_one_reaction():
    table = fight(HERO, GIANT, "Ogre")
    table.act("Hero", "move")
    assert [option.bonus for option in table.prompt.options] == [14, 7]
    table.take_opening(GIANT, 2)
    table.take_it()
    assert (table.damage_taken("Hero"), table.reactions(GIANT), table.offered) == (28, 0, ["Ogre"])
    table.decline()
    table.act("Hero", "move")
    assert (table.offered, table.active) == (["Ogre"], "Hero")


def test_an_archer_makes_no_attack_of_opportunity():
    table = fight(HERO, dummy(weapons=(weapon("longbow"),), bab=5))
    table.act("Hero", "move")
    assert table.asked is None


def test_a_charger_felled_on_the_way_never_strikes():
    table = fight(replace(HERO, hp=5), GIANT)
    table.attack("Hero", GIANT, action="charge")
    table.take_opening(GIANT, 10)
    table.take_it()
    assert (table.asked, table.damage_taken(GIANT)) == (None, 0)


def test_an_opening_finds_its_target_as_it_was_before_the_action():
    table = fight(HERO, "Ogre")
    table.act("Hero", "total defense")
    assert table.prompt.options[0].needs == 3
    table.take_opening("Ogre", 3)
    table.take_it()
    assert (table.damage_taken("Hero"), defenses(table.profile("Hero"))[0]) == (16, 14)

    table = fight("Sable", "Ogre", provoking=STRICT)
    table.affect("Sable", condition("prone"))
    table.act("Sable", "stand")
    assert (table.prompt.options[0].needs, table.effects("Sable")) == (17 - 4 - 7, [])


def test_total_defense_lasts_until_the_next_turn():
    table = fight(HERO, dummy())
    table.act("Hero", "total defense")
    table.next_turn()
    assert defenses(table.profile("Hero")) == (14, 14, 10)
    table.next_turn()
    assert defenses(table.profile("Hero")) == (10, 10, 10)


@pytest.mark.parametrize(
    ("done", "then", "objection"),
    [
        (["move"], "move", ""),
        (["move"], "standard action", ""),
        (["standard action"], "move", ""),
        (["full-round action"], "free step", ""),
        (["move step"], "move step", ""),
        (["move step"], "standard action", ""),
        (["standard action"], "standard action", "already used"),
        (["move", "move"], "standard action", "too little"),
        (["move action"], "full-round action", "too little"),
        (["full-round action"], "move action", "too little"),
        (["move step", "move step"], "move step", "too little"),
        (["move step"], "free step", "rules out"),
        (["free step"], "move step", "rules out"),
        (["free step"], "free step", "rules out"),
        (["move"], "free step", "rules out"),
        (["move"], "move step", "rules out"),
        (["free step"], "move", "any farther"),
        (["move step"], "move", "any farther"),
    ],
)
def test_what_fits_into_a_turn(done, then, objection):
    table = fight(HERO, dummy())
    for action in done:
        table.act("Hero", action)
    if objection:
        with refused(objection):
            table.act("Hero", then)
        table.turn_of("Dummy")
        table.turn_of("Hero")
    table.act("Hero", then)
    assert not table.said("overrules")


def test_a_full_attack_takes_the_whole_turn_unless_it_stops_after_one_swing():
    table = fight(SABLE, dummy())
    table.attack("Sable", "Dummy", 1, "full")
    table.decline()
    table.act("Sable", "move")
    table = fight(SABLE, dummy())
    table.attack("Sable", "Dummy", 1, "full")
    table.roll(1, 1)
    with refused("too little"):
        table.act("Sable", "move")
    table = fight(SABLE, dummy())
    table.act("Sable", "move")
    with refused("too little"):
        table.attack("Sable", "Dummy", action="full")


def test_an_attack_with_no_die_rolled_costs_nothing():
    table = fight(HERO, dummy())
    table.attack("Hero", "Dummy", action="full")
    table.act("Hero", "full-round action")
    assert table.asked is None


def test_several_former_swift_actions_fit_a_turn_but_each_once():
    table = fight(HERO, dummy())
    table.use("Hero", "Judgment")
    table.act("Hero", "free action", "Arcane strike")
    table.act("Hero", "full-round action")
    with refused("already used"):
        table.use("Hero", "Judgment")
    with refused("already used"):
        table.act("Hero", "free action", " arcane Strike")
    table.turn_of("Dummy")
    table.turn_of("Hero")
    table.use("Hero", "Judgment")


@pytest.mark.parametrize("name", ["staggered", "slowed", "nauseated"])
def test_some_conditions_leave_one_action(name):
    table = fight(HERO, dummy())
    table.affect("Hero", condition(name))
    table.act("Hero", "move")
    with refused("only one"):
        table.act("Hero", "move")


@pytest.mark.parametrize(
    ("name", "forbidden"),
    {
        "dazed": "move, single, free spell",
        "stunned": "move, single, free spell",
        "paralyzed": "move, single, free spell",
        "nauseated": "single, free spell, Wand, maneuver",
        "panicked": "single, maneuver",
        "pinned": "move, single",
        "grappled": "move, free step",
        "fatigued": "run",
    }.items(),
)
def test_what_a_condition_forbids(name, forbidden):
    table = fight(HERO, GIANT)
    table.affect("Hero", condition(name))
    for deed in forbidden.split(", "):
        with refused(name):
            DEEDS[deed](table)
