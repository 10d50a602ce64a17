import pytest

from pyrules._content.armor import armor
from pyrules._content.weapons import weapon
from pyrules._model import commands as do
from pyrules._rules.checks import cmb, cmd
from tests.rules.creatures import armed, condition, creature, dummy, fight, hero, refused

SCORPION = "Giant scorpion"


def conditions(table, name):
    return table.profile(name).conditions


def test_cmb_and_cmd_are_cores():
    giant = armed(creature(bab=7, Str=25, Dex=16, size="Large", natural_armor=9, armor=armor("full plate")))
    assert (cmb(giant).value, cmd(giant).value) == (7 + 7 + 1, 10 + 7 + 7 + 3 + 1)
    assert cmb(armed(creature(Str=4, Dex=16, size="Tiny"))).value == 3 - 2
    assert cmb(armed(creature(Str=4, Dex=16, size="Small"))).value == -3 - 1


@pytest.mark.parametrize(
    ("bab", "d20", "tripped"), [(0, 14, False), (0, 15, True), (-20, 20, True), (30, 1, False)]
)
def test_a_maneuver_must_meet_cmd(bab, d20, tripped):
    table = fight(hero(bab=bab), dummy(bab=5))
    table.maneuver("Hero", "Dummy", "trip", d20)
    assert (conditions(table, "Dummy") == ("prone",), table.damage_taken("Dummy")) == (tripped, 0)
    with refused("standard action"):
        table.maneuver("Hero", "Dummy", "trip")


def test_a_maneuver_has_no_threat_bonus():
    table = fight(hero("Hero", weapon("rapier")), dummy(bab=10))
    table.maneuver("Hero", "Dummy", "disarm", 19)
    assert table.said("19 against CMD 20. It fails")


def test_flanking_aid_and_a_stunned_target_all_help_a_maneuver():
    table = fight(hero(), dummy(), hero("Friend"))
    table.situate("Hero", "Dummy", flanking=True)
    table.aid("Friend", "Hero")
    table.affect("Dummy", condition("stunned"))
    table.maneuver("Hero", "Dummy", "trip")
    assert table.prompt.bonus == 2 + 2 + 4
    table.roll(2)
    assert table.effects("Hero") == []


@pytest.mark.parametrize(
    ("kind", "d20", "outcome", "prone"),
    [
        ("bull rush", 14, "back 5 feet", False),
        ("bull rush", 15, "back 10 feet", False),
        ("overrun", 14, "passed", False),
        ("overrun", 15, "knocked prone", True),
        ("disarm", 19, "drops an item", False),
        ("disarm", 20, "drops all it holds", False),
        ("sunder", 10, "takes the weapon's damage", False),
    ],
)
def test_what_a_maneuver_wins(kind, d20, outcome, prone):
    table = fight(hero(), dummy())
    table.maneuver("Hero", "Dummy", kind, d20)
    assert table.said(outcome)
    assert bool(conditions(table, "Dummy")) == prone


@pytest.mark.parametrize(("grab", "damage", "held"), [(11, 9, ()), (12, 14, ("grappled",))])
def test_a_claw_grabs_and_constricts(grab, damage, held):
    table = fight(SCORPION, "Sable")
    assert table.hit(SCORPION, "Sable", 16, grab) == damage
    assert (conditions(table, "Sable"), conditions(table, SCORPION)) == (held, held)


def test_a_wolfs_bite_trips():
    table = fight("Wolf", hero())
    table.hit("Wolf", "Hero", 10, 15)
    assert conditions(table, "Hero") == ("prone",)


def test_a_grapple_goes_on_to_a_pin_and_ends_with_an_escape():
    table = fight(dummy(), hero(skills={"Escape Artist": 12}))
    with refused("not in a grapple"):
        table.maneuver("Dummy", "Hero", "pin")
    table.maneuver("Dummy", "Hero", "grapple", 10)
    table.next_turn()
    table.next_turn()
    table.maneuver("Dummy", "Hero", "pin", 10)
    assert (conditions(table, "Hero"), table.profile("Dummy").loses_dex) == (("pinned",), True)
    table.next_turn()
    table.maneuver("Hero", "Dummy", "escape")
    assert table.prompt.bonus == 12
    table.roll(2)
    assert (conditions(table, "Hero"), conditions(table, "Dummy")) == ((), ())


def test_a_hold_that_the_gm_put_on_can_be_escaped():
    table = fight(hero(), dummy())
    table.affect("Hero", condition("grappled"))
    table.maneuver("Hero", "Dummy", "escape", 20)
    assert conditions(table, "Hero") == ()


@pytest.mark.parametrize(
    "ending",
    [
        lambda who: do.Damage(who, 501),
        lambda who: do.Mark(who, "fled"),
        lambda who: do.EndEffect(who, 1),
        do.Remove,
        lambda _: do.EndFight(),
    ],
)
def test_a_grapple_ends_for_both(ending):
    table = fight(dummy(), hero())
    table.maneuver("Dummy", "Hero", "grapple", 10)
    table.do(ending(table.id("Dummy")))
    assert conditions(table, "Hero") == ()


@pytest.mark.parametrize(("d20", "needs", "offered"), [(14, [14, 19], ["Dummy"]), (15, [10, 19], [])])
def test_a_feint_leaves_the_target_flat_footed_for_one_attack(d20, needs, offered):
    foe = dummy(Dex=18, bab=3, Wis=14)
    table = fight(hero("Hero", weapon("club", attack_bonus=-6), bab=6), foe)
    table.maneuver("Hero", "Dummy", "feint", d20)
    table.next_turn()
    table.next_turn()
    table.attack("Hero", "Dummy", action="full")
    first = table.prompt.needs
    table.roll(19)
    assert table.offered == offered
    table.take_it()
    assert [first, table.prompt.needs] == needs


def test_whoever_has_the_hold_keeps_it_at_5_better_and_loses_it_by_failing():
    table = fight(hero(), dummy())
    table.maneuver("Hero", "Dummy", "grapple", 15)
    table.next_turn()
    table.maneuver("Dummy", "Hero", "grapple")
    assert table.prompt.bonus == 0
    table.roll(2)
    table.next_turn()
    table.maneuver("Hero", "Dummy", "pin")
    assert table.prompt.bonus == 5
    table.roll(2)
    assert (conditions(table, "Hero"), conditions(table, "Dummy")) == ((), ())


def test_a_maneuver_against_the_helpless_needs_no_roll():
    table = fight(hero(), dummy(bab=40))
    table.affect("Dummy", condition("paralyzed"))
    table.maneuver("Hero", "Dummy", "trip")
    assert (table.asked, conditions(table, "Dummy")) == (None, ("paralyzed", "prone"))


@pytest.mark.parametrize(("d20", "after"), [(6, ()), (5, ("prone",))])
def test_a_trip_that_fails_by_10_floors_its_maker(d20, after):
    table = fight(hero(), dummy(bab=5))
    table.maneuver("Hero", "Dummy", "trip", d20)
    assert conditions(table, "Hero") == after


def test_the_grappled_cannot_swing_a_two_handed_weapon():
    table = fight(hero("Hero", weapon("greatsword")), dummy())
    table.affect("Hero", condition("grappled"))
    with refused("takes both hands"):
        table.attack("Hero", "Dummy")
