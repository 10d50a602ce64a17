"""From the first scratch to death, and the harm that is not to hit points."""

from dataclasses import replace

import pytest

from pyrules._content.armor import armor
from pyrules._content.features import has
from pyrules._content.weapons import weapon
from pyrules._dice import Dice
from pyrules._model import commands as do
from pyrules._model.effects import Bonus, Effect, Ongoing
from pyrules._model.gear import ExtraDamage
from pyrules._views.actions.more import action_list
from tests.rules.creatures import armed, caster, changes, dummy, each, fight, hero, refused

TROLL = dummy(hp=50, abilities=(has("regeneration", amount=5, choice="fire"),))
BLEED = Effect("Bleed", ongoing=Ongoing(Dice.parse("3")))


def wounded(amount, kind="untyped", **fields):
    table = fight(dummy(), hero(hp=20, **{"Con": 14} | fields))
    table.hurt("Hero", amount, kind)
    return table


@pytest.mark.parametrize(
    ("amount", "fields", "status"),
    [
        (19, {}, "fine"),
        (20, {}, "disabled"),
        (21, {}, "dying"),
        (33, {}, "dying"),
        (34, {}, "dead"),
        (19, {"Con": None}, "fine"),
        (20, {"Con": None}, "dead"),
        (33, {"feats": ("Diehard",)}, "disabled"),
        (33, {"feats": ("Ferocity",)}, "disabled"),
        (34, {"feats": ("Diehard",)}, "dead"),
    ],
)
def test_disabled_at_0_dying_below_and_dead_at_minus_con(amount, fields, status):
    assert wounded(amount, **fields).status("Hero") == status


@pytest.mark.parametrize(("d20", "hp", "status"), [(10, -4, "dying"), (11, -3, "stable")])
def test_the_dying_roll_to_stabilize_and_lose_their_turn(d20, hp, status):
    table = wounded(23)
    table.next_turn()
    table.roll(d20)
    assert (table.hp("Hero"), table.status("Hero"), table.active) == (hp, status, "Dummy")
    table.next_turn()
    assert bool(table.asked) == (status == "dying")


@pytest.mark.parametrize(("con", "status"), [(28, "dying"), (30, "stable")])
def test_a_natural_1_stabilizes_if_its_total_does(con, status):
    table = wounded(21, Con=con)
    table.next_turn()
    table.roll(1)  # + 9 or 10 for Con, - 1 for the hit point below 0, against DC 10
    assert table.status("Hero") == status


def test_a_natural_20_always_stabilizes():
    table = wounded(33)
    table.next_turn()
    table.roll(20)
    assert table.status("Hero") == "stable"


@pytest.mark.parametrize(("feat", "asked"), [("Diehard", None), ("Ferocity", "check")])
def test_diehard_is_steady_and_ferocity_still_dying(feat, asked):
    table = wounded(23, feats=(feat,))
    table.next_turn()
    assert (table.active, table.asked) == ("Hero", asked)


@pytest.mark.parametrize(("d20", "status"), [(14, "dying"), (15, "stable")])
def test_first_aid_is_a_dc_15_heal_check(d20, status):
    table = wounded(23)
    table.do(do.Act(table.id("Dummy"), "first aid", target=table.id("Hero")))
    table.roll(d20)
    assert table.status("Hero") == status


def test_any_healing_stabilizes_and_a_new_wound_undoes_it():
    table = wounded(25)
    table.heal("Hero", 1)
    assert table.status("Hero") == "stable"
    table.hurt("Hero", 1)
    assert table.status("Hero") == "dying"
    table.heal("Hero", 10)
    assert (table.status("Hero"), table.effects("Hero")) == ("fine", ["Prone"])


def test_the_dead_are_not_healed():
    table = wounded(40)
    table.heal("Hero", 100)
    assert (table.hp("Hero"), table.status("Hero")) == (-20, "dead")


@pytest.mark.parametrize(
    ("amount", "feats", "action", "hp"),
    [(20, (), "move action", 0), (20, (), "standard action", -1), (22, ("Diehard",), "standard action", -3)],
)
def test_the_disabled_have_one_action_and_a_standard_one_hurts(amount, feats, action, hp):
    table = wounded(amount, feats=feats)
    table.next_turn()
    table.act("Hero", action)
    with refused("only one"):
        table.act("Hero", "move action")
    table.next_turn()
    assert table.hp("Hero") == hp


def test_temporary_hit_points_go_first_and_touch_no_maximum():
    table = wounded(0)
    table.affect("Hero", Effect("Vigor", temporary_hp=8))
    table.hurt("Hero", 5)
    assert (table.pools("Hero"), table["Hero"].vitals.temporary_hp) == ((20, 20, 20), 3)
    table.hurt("Hero", 5)
    assert (table.pools("Hero"), table["Hero"].vitals.temporary_hp) == ((18, 20, 20), 0)


@pytest.mark.parametrize(
    ("amount", "hp", "status"), [(19, 20, "fine"), (20, 20, "staggered"), (23, 17, "unconscious")]
)
def test_nonlethal_damage_staggers_then_knocks_out_then_wounds(amount, hp, status):
    table = wounded(amount, "nonlethal")
    assert (table.hp("Hero"), table.status("Hero")) == (hp, status)


def test_an_untrained_fist_is_nonlethal():
    table = fight(hero(), dummy())
    assert (table.hit("Hero", "Dummy", 10), table["Dummy"].vitals.nonlethal) == (0, 2)


def test_the_end_of_a_rage_takes_its_hit_points_back():
    table = wounded(0, level=5, feats=("Rage",))
    table.toggle("Hero", "Rage")
    table.hurt("Hero", 25)
    assert table.pools("Hero") == (5, 20, 30)
    table.toggle("Hero", "Rage", on=False)
    assert (table.pools("Hero"), table.status("Hero")) == ((-5, 20, 20), "dying")


def test_bleed_hurts_each_turn_until_magic_heals():
    table = wounded(0, armor=armor("full plate"))
    table.affect("Hero", BLEED)
    for expected in (17, 17, 14):
        table.next_turn()
        assert table.hp("Hero") == expected
    table.heal("Hero", 1, magical=False)
    assert table.effects("Hero") == ["Bleed"]
    table.heal("Hero", 1)
    assert table.effects("Hero") == []


@pytest.mark.parametrize(
    ("name", "d20", "target", "bleeds"),
    [
        ("longsword", 14, {}, False),
        ("longsword", 15, {}, True),
        ("club", 15, {}, False),
        ("longsword", 15, {"immunities": ("bleed",)}, False),
        ("dagger", 15, {"armor": armor("full plate")}, False),
    ],
)
def test_bleeding_critical_opens_a_wound_on_a_critical(name, d20, target, bleeds):
    table = fight(hero("Hero", weapon(name), feats=("Bleeding Critical",)), dummy(**target))
    table.hit("Hero", "Dummy", d20)
    table.next_turn()
    assert (table.prompt and str(table.prompt.dice)) == ("2d6" if bleeds else None)


def test_fast_healing_works_each_turn_and_does_not_overflow():
    table = wounded(7, abilities=(has("fast healing", amount=5),))
    table.set("Hero", reserve=0)
    for expected in (18, 18, 20):
        table.next_turn()
        assert table.pools("Hero") == (expected, 0, 20)


def test_regeneration_cheats_death_until_its_weakness_strikes():
    table = fight(hero(), TROLL)
    table.hurt("Dummy", 80)
    table.next_turn()
    assert (table.hp("Dummy"), table["Dummy"].vitals.dead) == (-25, False)
    table.hurt("Dummy", 1, "fire")
    assert table.status("Dummy") == "dead"


def test_its_weakness_stops_regeneration_for_one_turn():
    table = fight(hero(), TROLL)
    table.hurt("Dummy", 20, "fire")
    for expected in (30, 30, 35):
        table.next_turn()
        assert table.hp("Dummy") == expected


@pytest.mark.parametrize(
    ("kind", "amount", "expected"),
    [
        ("str", 1, {}),
        ("str", 3, each(-1, "melee, damage, ranged damage, cmb, cmd")),
        ("str drain", 3, each(-2, "melee, damage, ranged damage, cmb, cmd")),
        ("con", 4, {"fort": -2, "hp": -2 * 4}),
        ("wis", 2, {"will": -1}),
        ("cha", 2, {"skill": -1}),
        ("negative levels", 2, each(-2, "melee, ranged, cmb, cmd, fort, ref, will, skill") | {"hp": -10}),
    ],
)
def test_ability_damage_and_negative_levels_change_the_numbers(kind, amount, expected):
    table = wounded(amount, kind, level=4)
    assert changes(armed(table["Hero"].sheet), table.profile("Hero")) == expected
    assert table.pools("Hero") == (20 + expected.get("hp", 0),) * 3


@pytest.mark.parametrize(
    ("kind", "amount", "status"),
    [
        ("str", 9, "fine"),
        ("str", 10, "unconscious"),
        ("con", 13, "fine"),
        ("con", 14, "dead"),
        ("negative levels", 1, "fine"),
        ("negative levels", 2, "dead"),
    ],
)
def test_a_score_or_the_levels_used_up(kind, amount, status):
    assert wounded(amount, kind, level=2).status("Hero") == status


def test_a_creature_without_a_score_takes_no_damage_to_it():
    assert wounded(5, "con", Con=None)["Hero"].stance.losses == ()


def test_negative_levels_lower_the_caster_level():
    table = fight(caster("fireball", level=8), dummy())
    table.hurt("Mage", 2, "negative levels")
    table.cast("Mage", "fireball", "Dummy")
    assert str(table.prompt.dice) == "6d6"


def test_a_draining_touch_is_rolled_takes_no_steps_and_leaves_hit_points_alone():
    touch = weapon("slam", dice=Dice(), traits=("touch",), extras=(ExtraDamage(Dice.parse("1d6"), "str"),))
    table = fight(replace(dummy(), weapons=(touch,)), "Brakka")
    assert table.hit("Dummy", "Brakka", 20, 4) == 0
    assert table["Brakka"].stance.losses[0].damage == 4


def test_poison_goes_on_each_turn_until_a_save():
    table = fight("Giant scorpion", hero())
    table.hit("Giant scorpion", "Hero", 5, 2, 2, weapon="Sting")
    table.next_turn()
    table.roll(2, 1)
    assert table["Hero"].stance.losses[0].damage == 3
    table.next_turn()
    table.next_turn()
    table.roll(17)
    assert (table.effects("Hero"), table.asked) == ([], None)


def test_one_who_is_on_the_ground_already_does_not_fall_again():
    table = wounded(0)
    table.affect("Hero", Effect("Tripped", conditions=("prone",)))
    table.hurt("Hero", 25)
    assert table.effects("Hero") == ["Tripped"]


def test_once_nonlethal_damage_is_at_the_maximum_all_of_it_wounds():
    table = wounded(20, "nonlethal")
    table.hurt("Hero", 5, "nonlethal")
    assert (table.hp("Hero"), table["Hero"].vitals.nonlethal) == (15, 20)


@pytest.mark.parametrize(
    ("hp", "feats", "feet"), [(1, (), 30), (0, (), 15), (-1, ("Diehard",), 15), (-1, ("Ferocity",), 30)]
)
def test_the_disabled_move_at_half_speed(hp, feats, feet):
    table = fight(hero(feats=feats))
    table.set("Hero", hp=hp)
    move = action_list(table.fight, table["Hero"])["groups"][0]["choices"][0]
    assert move["detail"] == f"Move action, {feet} ft."


@pytest.mark.parametrize(
    ("fields", "by_sword", "by_club"),
    [
        ({"size": "Tiny", "subtypes": ("swarm",)}, 2, 4),
        ({"size": "Fine", "subtypes": ("swarm",)}, 0, 0),
        ({"immunities": ("weapon damage",)}, 0, 0),
        ({"size": "Tiny"}, 5, 4),
    ],
)
def test_weapons_against_a_swarm(fields, by_sword, by_club):
    dealt = []
    for name in ("longsword", "club"):
        table = fight(hero("Hero", weapon(name)), dummy(**fields))
        table.set("Dummy", defense=10)
        dealt.append(table.hit("Hero", "Dummy", 10))
    assert dealt == [by_sword, by_club]


@pytest.mark.parametrize(("score", "felled"), [("str", "unconscious"), ("con", "dead")])
def test_a_raised_score_takes_that_much_more_to_use_up(score, felled):
    table = fight(dummy(), hero(abilities=(has("belt of physical perfection", amount=2),)))
    table.affect("Hero", Effect("Blessing", (Bonus(score, 2, "sacred"), Bonus(score, -6))))
    table.hurt("Hero", 13, score)
    assert table.status("Hero") == "fine"
    table.hurt("Hero", 1, score)
    assert table.status("Hero") == felled
