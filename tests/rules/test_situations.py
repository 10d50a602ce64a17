"""What the battle mat adds to an attack, and the core attacks that are more than a swing."""

import pytest

from pyrules._content.armor import armor, shield
from pyrules._content.features import has
from pyrules._content.weapons import weapon
from pyrules._errors import InputError
from pyrules._model import commands as do
from pyrules._model.effects import DamageReduction
from pyrules._model.gear import BASH, UNARMED, Grip
from tests.rules.creatures import (
    SHIELD,
    bonuses,
    condition,
    creature,
    damages,
    defenses,
    dummy,
    fight,
    hero,
    loadout,
    refused,
)

CLUB, JAVELIN = weapon("club", damage_bonus=6), weapon("javelin", damage_bonus=6)  # 10 a hit


def rogue(held=CLUB):
    return hero("Hero", held, abilities=(has("sneak attack", "3d6"),))


def needed(table, **how):
    table.attack("Hero", "Dummy", **how)
    return table.prompt.needs


@pytest.mark.parametrize(
    ("held", "feats", "situation", "needs"),
    [
        (CLUB, (), {}, 10),
        (CLUB, (), {"flanking": True}, 8),
        (JAVELIN, (), {"flanking": True}, 10),
        (CLUB, (), {"cover": True}, 14),
        (JAVELIN, (), {"increments": 2}, 14),
        (JAVELIN, ("Far Shot",), {"increments": 2}, 12),
        (JAVELIN, (), {"into_melee": True}, 14),
        (JAVELIN, ("Precise Shot",), {"into_melee": True}, 10),
        (CLUB, (), {"bonus": 3}, 7),
    ],
)
def test_what_a_situation_does_to_the_roll(held, feats, situation, needs):
    table = fight(hero("Hero", held, feats=feats), dummy())
    table.situate("Hero", "Dummy", **situation)
    assert needed(table) == needs


@pytest.mark.parametrize(
    ("name", "melee", "ranged"), [("prone", 6, 14), ("helpless", 2, 5), ("stunned", 8, 8)]
)
def test_a_fallen_target_in_melee_and_at_range(name, melee, ranged):
    for held, needs in [(CLUB, melee), (JAVELIN, ranged)]:
        table = fight(hero("Hero", held), dummy())
        table.affect("Dummy", condition(name))
        assert needed(table) == needs


def test_a_charge_gives_two_and_costs_two_defense_until_the_next_turn():
    table = fight(hero("Hero", CLUB), dummy())
    assert table.hit("Hero", "Dummy", 8, action="charge") == 10
    with refused("standard action"):
        table.attack("Hero", "Dummy")
    table.next_turn()
    assert defenses(table.profile("Hero"))[0] == 8
    table.next_turn()
    assert defenses(table.profile("Hero"))[0] == 10


@pytest.mark.parametrize("name", ["fatigued", "exhausted", "entangled", "prone", "grappled"])
def test_some_conditions_rule_out_a_charge(name):
    table = fight(hero("Hero", CLUB), dummy())
    table.affect("Hero", condition(name))
    with refused("cannot charge"):
        table.attack("Hero", "Dummy", action="charge")


@pytest.mark.parametrize(
    ("held", "target", "situation", "sneaks"),
    [
        (CLUB, {}, {}, False),
        (CLUB, {}, {"flanking": True}, True),
        (CLUB, {}, {"flat_footed": True}, True),
        (CLUB, {"immunities": ("precision",)}, {"flanking": True}, False),
        (CLUB, {}, {"flanking": True, "sneak": False}, False),
        (CLUB, {}, {"sneak": True}, True),
        (JAVELIN, {}, {"flanking": True}, False),
        (JAVELIN, {}, {"flat_footed": True}, True),
        (JAVELIN, {}, {"flat_footed": True, "increments": 1}, False),
    ],
)
def test_when_a_sneak_attack_applies(held, target, situation, sneaks):
    table = fight(rogue(held), dummy(**target))
    table.situate("Hero", "Dummy", **situation)
    assert table.hit("Hero", "Dummy", 12) == (21 if sneaks else 10)


def test_heavy_armor_invites_no_sneak_attack_and_concealment_forbids_one():
    assert fight(rogue(), dummy(armor=armor("full plate"), Dex=18)).hit("Hero", "Dummy", 12) == 10 - 6
    table = fight(rogue(), dummy())
    table.situate("Hero", "Dummy", flanking=True, concealment=20)
    assert table.hit("Hero", "Dummy", 12, 99) == 10


@pytest.mark.parametrize(("feats", "needs"), [((), 10), (("Uncanny Dodge",), 14)])
def test_a_creature_is_flat_footed_until_its_first_turn(feats, needs):
    table = fight(hero("Hero", CLUB), dummy(Dex=18, feats=feats), ready=False)
    assert needed(table) == needs
    table.next_turn()
    table.next_turn()
    assert needed(table) == 14


@pytest.mark.parametrize(("feats", "needs"), [((), 8), (("Combat Reflexes",), 8), (("Uncanny Dodge",), 12)])
def test_an_invisible_attacker_catches_its_target_flat_footed(feats, needs):
    table = fight(hero("Hero", CLUB), dummy(Dex=18, feats=feats))
    table.affect("Hero", condition("invisible"))
    assert needed(table) == needs


def test_a_blind_attacker_misses_half_the_time():
    for d100, damage in [(50, 0), (51, 10)]:
        table = fight(hero("Hero", CLUB), dummy())
        table.affect("Hero", condition("blinded"))
        assert table.hit("Hero", "Dummy", 10, d100) == damage


def test_a_flank_ends_when_a_flanker_falls():
    table = fight(hero("Hero", CLUB), hero("Friend"), dummy())
    for name in ["Hero", "Friend"]:
        table.situate(name, "Dummy", flanking=True)
    table.hurt("Friend", 101)
    assert needed(table) == 10


def test_smite_grows_with_the_steps_ignores_dr_and_wards_against_its_target():
    fiend = dummy(alignment="CE", armor=armor("full plate"), dr=(DamageReduction(10, "good"),))
    table = fight(hero("Hero", CLUB, level=6, Cha=16, feats=("Smite",)), fiend)
    table.situate("Hero", "Dummy", smite=True)
    assert table.hit("Hero", "Dummy", 12) == (10 + 6) * 3 // 2
    table.next_turn()
    table.attack("Dummy", "Hero")
    assert table.prompt.needs == 13


def test_a_toggle_or_a_smite_needs_its_feat():
    table = fight(hero(), dummy())
    table.toggle("Hero", "Fighting defensively")
    with refused("does not have Power Attack"):
        table.toggle("Hero", "Power Attack")
    with refused("does not have Smite"):
        table.situate("Hero", "Dummy", smite=True)


@pytest.mark.parametrize(("save", "status"), [(14, "dead"), (15, "fine")])
def test_a_coup_de_grace_is_a_natural_20_and_then_a_fortitude_save(save, status):
    table = fight(hero("Hero", CLUB), dummy(fort=25))
    table.affect("Dummy", condition("paralyzed"))
    table.attack("Hero", "Dummy", action="coup de grace")
    assert table.damage_taken("Dummy") == 30  # 22 against 10 - 5 - 4
    table.roll(save)
    assert table.status("Dummy") == status


@pytest.mark.parametrize(
    ("immunities", "damage", "asked"), [((), 15, "check"), (("critical hits",), 10, None)]
)
def test_a_coup_de_grace_always_hits_for_at_least_one_step(immunities, damage, asked):
    table = fight(hero("Hero", CLUB), dummy(natural_armor=40, immunities=immunities))
    with refused("not helpless"):
        table.attack("Hero", "Dummy", action="coup de grace")
    table.affect("Dummy", condition("helpless"))
    table.attack("Hero", "Dummy", action="coup de grace")
    assert (table.damage_taken("Dummy"), table.asked) == (damage, asked)


def test_the_rest_of_a_full_attack_can_go_to_another_target():
    table = fight(hero("Hero", CLUB, bab=11), dummy(), creature("Other"))
    table.attack("Hero", "Dummy", 2, "full")
    table.do(do.Retarget(table.id("Other"), row=1))
    with pytest.raises(InputError, match="already been rolled"):
        table.do(do.Retarget(table.id("Other"), row=0))
    table.roll(5, 10)
    assert (table.damage_taken("Dummy"), table.damage_taken("Other"), table.asked) == (20, 10, None)


def test_rolling_all_stops_for_reactions_and_then_goes_on():
    table = fight("Marilith", hero("Hero", CLUB, hp=5000))
    table.attack("Marilith", "Hero", action="full")
    table.do(do.RollAll())
    assert table.offered == ["Hero"]
    table.parry("Hero", 1)
    assert table.asked is None
    assert sum(entry.text.startswith(("Marilith hits", "Marilith misses")) for entry in table.log) == 10


@pytest.mark.parametrize(
    ("grips", "routine", "damage", "defense"),
    [
        (("Longsword", SHIELD), [16, 11], [14, 14], 14),
        (("Longsword", BASH), [10, 5, 7], [14, 14, 8], 11),
        ((BASH, SHIELD), [13, 8], [8, 8], 14),
        (("Longsword", Grip("item", "Potion")), [16, 11], [14, 14], 11),
    ],
)
def test_a_fighter_trades_his_shield_for_other_things(grips, routine, damage, defense):
    table = fight("Brakka", dummy())
    table.equip("Brakka", loadout(*grips))
    brakka = table.profile("Brakka")
    assert (bonuses(brakka), damages(brakka), defenses(brakka)[0]) == (routine, damage, defense)


def test_a_loadout_is_chosen_on_your_turn_and_holds_until_the_next():
    table = fight("Brakka", dummy())
    with refused("takes 3 combat modes"):
        table.equip("Brakka", loadout("Longsword", BASH, SHIELD))
    table.equip("Brakka", loadout("Longsword", BASH))
    table.attack("Brakka", "Dummy", 1)
    for _ in range(2):
        with refused("set until the next turn"):
            table.equip("Brakka", loadout("Longsword", SHIELD))
        table.next_turn()
    assert defenses(table.profile("Brakka"))[0] == 11
    table.equip("Brakka", loadout("Longsword", SHIELD))


def test_a_weapon_without_a_mode_cannot_attack_but_a_fist_always_can():
    table = fight(hero("Hero", weapon("greatsword"), CLUB, bab=2), dummy())
    with refused("no combat mode"):
        table.attack("Hero", "Dummy", weapon="Club")
    assert table.hit("Hero", "Dummy", 8, weapon=UNARMED) == 2


def test_loading_a_crossbow_takes_the_second_mode():
    table = fight(hero("Hero", weapon("light crossbow"), shield=shield("heavy")), dummy())
    assert defenses(table.profile("Hero"))[0] == 12
    table.act("Hero", "load")
    assert defenses(table.profile("Hero"))[0] == 10
