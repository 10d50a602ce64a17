import pytest

from pyrules._content.features import has
from pyrules._content.sample import SABLE
from pyrules._dice import Dice
from pyrules._model.effects import Bonus, Effect
from pyrules._model.sheet import Ability
from tests.rules.creatures import defenses, dummy, fight, refused, with_feats

GIANT = "Hill giant"
BREATH = Ability("Breath", "supernatural", recharge=Dice.parse("1d4"))
DRAGON = dummy(ref=9, abilities=(BREATH, Ability("Darkness", "spell-like")))
SAND = Effect("Sand in the eyes", (Bonus("defense", -2),), rounds=1)


@pytest.mark.parametrize(
    ("buys", "opposed", "damage"), [("damage", 6, 39), ("damage", 7, 23), ("attack", 6, 23)]
)
def test_an_attack_stunt_wins_ties_and_attacks_either_way(buys, opposed, damage):
    table = fight("Sable", GIANT)
    table.situate("Sable", GIANT, flanking=True)
    table.stunt("Sable", "attack", GIANT, buys=buys, multiples=4)
    table.roll(11, opposed)
    assert table.prompt.bonus == (18 if buys == "attack" else 14)
    table.roll(13)
    table.take_it()
    assert (table.damage_taken(GIANT), table.asked) == (damage, None)
    with refused("too little"):
        table.act("Sable", "move")


@pytest.mark.parametrize(("multiples", "bonus"), [(1, 16), (2, 14), (4, 10)])
def test_each_further_multiple_costs_two(multiples, bonus):
    table = fight("Sable", GIANT)
    table.stunt("Sable", "attack", GIANT, multiples=multiples)
    assert table.prompt.bonus == bonus


@pytest.mark.parametrize(("opposed_by", "bonus"), [("CMB", 15), ("Acrobatics", -1 - 3), ("Perception", 6)])
def test_the_target_opposes_with_cmb_or_a_skill_and_armor_hampers_both(opposed_by, bonus):
    table = fight("Brakka", GIANT)
    table.stunt("Brakka", "attack", GIANT, ("Climb",), opposed_by=opposed_by)
    assert table.prompt.bonus == 16 - 6 - 1
    table.roll(10)
    assert table.prompt.bonus == bonus


@pytest.mark.parametrize("kind", ["attack", "disrupting"])
def test_these_stunts_need_the_whole_turn(kind):
    table = fight("Sable", DRAGON)
    table.act("Sable", "move")
    with refused("full-round"):
        table.stunt("Sable", kind, "Dummy", ability="breath")


def test_a_stunt_can_be_called_off_for_free_until_its_die():
    table = fight("Sable", GIANT)
    table.stunt("Sable", "attack", GIANT)
    table.decline()
    table.stunt("Sable", "attack", GIANT)
    table.roll(10)
    with refused("called for"):
        table.decline()


@pytest.mark.parametrize(("rolls", "recharge"), [((12, 8), 3), ((12, 9), 2), ((11,), 2)])
def test_a_disrupting_stunt_checks_against_the_dc_plus_10_and_then_the_foe_saves(rolls, recharge):
    table = fight(DRAGON, "Sable")
    table.use("Dummy", "Breath")
    table.decline()
    table.roll(2)
    table.next_turn()
    table.stunt("Sable", "disrupting", "Dummy", dc=18, ability="breath", save="ref")
    table.roll(*rolls)
    assert (table["Dummy"].recharging, table.damage_taken("Dummy"), table.asked) == (
        {"breath": recharge},
        0,
        None,
    )


def test_a_disrupted_ability_is_lost_until_the_stunters_next_turn():
    table = fight("Sable", DRAGON)
    table.stunt("Sable", "disrupting", "Dummy", dc=15, ability="breath")
    table.roll(20, 1)
    table.next_turn()
    with refused("lost for now"):
        table.use("Dummy", "Breath")
    table.next_turn()
    assert table.effects("Dummy") == []


def test_a_spell_like_ability_cannot_be_disrupted():
    with refused("neither supernatural nor extraordinary"):
        fight("Sable", DRAGON).stunt("Sable", "disrupting", "Dummy", dc=15, ability="darkness")


@pytest.mark.parametrize("ability", ["regeneration", "fast healing"])
def test_a_disrupted_healing_ability_skips_a_turn(ability):
    table = fight("Sable", dummy(abilities=(has(ability, amount=5),)))
    table.hurt("Dummy", 20)
    table.stunt("Sable", "disrupting", "Dummy", dc=15, ability=ability)
    table.roll(20, 1)
    for expected in (20, 20, 15):
        table.next_turn()
        assert table.damage_taken("Dummy") == expected


def test_a_disrupted_poison_does_not_ride_on_a_sting():
    table = fight(
        with_feats(
            SABLE,
        ),
        "Giant scorpion",
    )
    table.stunt("Sable", "disrupting", "Giant scorpion", dc=15, ability="poison")
    table.roll(20, 1)
    table.next_turn()
    assert table.hit("Giant scorpion", "Sable", 12, weapon="Sting") == 5
    assert table.asked is None


@pytest.mark.parametrize(("rolls", "defense"), [((4, 8), 8), ((3, 20), 10), ((20, 7), 10)])
def test_a_free_form_stunt_must_pass_every_check_and_wins_a_timed_effect(rolls, defense):
    table = fight("Sable", dummy())
    table.stunt("Sable", "free-form", "Dummy", ("Acrobatics", "Bluff"), dc=20, replaces="move", effect=SAND)
    table.roll(*rolls)
    assert defenses(table.profile("Dummy"))[0] == defense
    table.act("Sable", "standard action")
    table.next_turn()
    table.next_turn()
    assert table.effects("Dummy") == []


def test_a_free_form_stunt_can_be_opposed_and_help_the_stunter():
    table = fight("Sable", dummy(skills={"Perception": 6}))
    table.stunt("Sable", "free-form", "Dummy", opposed_by="Perception", effect=SAND, on_self=True)
    table.roll(5, 15)
    assert (table.effects("Sable"), table.effects("Dummy")) == ([SAND.name], [])
