"""What combat modes can be spent on, and the attacks that result."""

from dataclasses import replace

import pytest

from pyrules._content.armor import shield
from pyrules._content.weapons import weapon
from pyrules._dice import Dice
from pyrules._model.gear import BASH, UNARMED, Grip, Loadout, PrintedAttack
from pyrules._model.settings import Settings
from pyrules._rules.full_attack import full_attack
from pyrules._rules.modes import free_modes, loadout_label, loadout_problems
from pyrules._rules.reactions import parries
from pyrules._rules.swing import single_attack
from tests.rules.creatures import (
    SHIELD,
    armed,
    bonuses,
    both_hands,
    creature,
    damages,
    defenses,
    loadout,
    with_feats,
)

KIT = ("longsword", "greatsword", "armor spikes", "longbow", "heavy crossbow", "quarterstaff", "dagger")
FIGHTER = creature("Fighter", *map(weapon, KIT), bab=15, Str=18, shield=shield("heavy"))
FIGHTER_3 = replace(FIGHTER, bab=3)
POTION = Grip("item", "Potion")

CLAWS = weapon("claw", "Large", count=2)
TROLL = creature("Troll", CLAWS, weapon("bite", "Large"), size="Large", bab=4, Str=21)
SCORPION = creature(
    "Scorpion",
    weapon("claw", "Large", count=2, kind="special"),
    weapon("sting", "Large"),
    size="Large",
    bab=3,
    Str=19,
    Int=None,
    modes=0,
)


@pytest.mark.parametrize(
    ("grip", "modes"),
    [
        ("Longsword", 1),
        (both_hands("Longsword"), 2),
        ("Greatsword", 2),
        ("Longbow", 2),
        ("Heavy crossbow", 1),
        ("Quarterstaff", 2),
        ("Armor spikes", 1),
        (UNARMED, 1),
        (BASH, 1),
        (SHIELD, 1),
        (POTION, 1),
        (Grip("free hand", "Deflect Arrows"), 1),
    ],
)
def test_what_each_grip_costs(grip, modes):
    assert free_modes(armed(FIGHTER, grip)) == 2 - modes


@pytest.mark.parametrize(
    "grips",
    [
        ("Greatsword", "Armor spikes"),
        ("Greatsword", SHIELD),
        ("Longsword", SHIELD, POTION),
        ("Longsword", BASH, SHIELD),
        ("Longsword", "Armor spikes", Grip("free hand", "Deflect Arrows")),
    ],
)
def test_two_modes_do_not_pay_for_three_things(grips):
    [problem] = loadout_problems(armed(FIGHTER, *grips))
    assert "takes 3 combat modes" in problem


def test_a_buckler_takes_a_mode_like_any_shield():
    archer = replace(FIGHTER, shield=shield("buckler"))
    assert loadout_problems(armed(archer, "Longbow", SHIELD))


def test_one_weapon_cannot_fill_two_modes():
    assert "its own weapon" in loadout_problems(armed(FIGHTER, "Longsword", "Longsword"))[0]
    assert not loadout_problems(armed(TROLL, "Claw", "Claw"))
    assert "its own weapon" in loadout_problems(armed(replace(TROLL, modes=3), "Claw", "Claw", "Claw"))[0]


def test_six_modes_hold_six_swords():
    demon = creature("Demon", weapon("longsword", count=7), modes=6)
    assert not loadout_problems(armed(demon, *["Longsword"] * 6))
    assert loadout_problems(armed(demon, *["Longsword"] * 7))


def test_a_lost_arm_keeps_its_mode_for_handless_weapons():
    for second in [UNARMED, "Armor spikes"]:
        assert not loadout_problems(armed(FIGHTER, "Longsword", second, lost_arms=1))
    for grips in [("Greatsword",), ("Longsword", "Dagger"), ("Longsword", SHIELD)]:
        assert "not the hands" in loadout_problems(armed(FIGHTER, *grips, lost_arms=1))[0]


def test_a_beast_has_no_mode_to_hold_anything():
    assert loadout_problems(armed(SCORPION, POTION))


def test_a_special_mode_cannot_be_put_in_a_combat_mode():
    assert "special mode" in loadout_problems(armed(TROLL, "Bite"))[0]


@pytest.mark.parametrize(
    ("bab", "routine"),
    [
        (0, [0]),
        (5, [5]),
        (6, [6, 1]),
        (10, [10, 5]),
        (11, [11, 6, 1]),
        (15, [15, 10, 5]),
        (16, [16, 11, 6, 1]),
        (30, [30, 25, 20, 15]),
    ],
)
def test_the_primary_mode_gets_iteratives(bab, routine):
    assert bonuses(armed(creature("Hero", weapon("club"), bab=bab))) == routine


def test_the_first_weapon_is_primary_and_the_second_attacks_once():
    names = [swing.name for swing in full_attack(armed(FIGHTER, "Dagger", "Longsword"))]
    assert names == ["Dagger", "Dagger", "Dagger", "Longsword"]


@pytest.mark.parametrize(
    ("bought", "penalty", "routine"),
    [(None, 2, [15, 15, 15]), (1, 2, [17, 17]), (0, 2, [19]), (9, 2, [15, 15, 15]), (2, 3, [13, 13, 13])],
)
def test_a_table_may_buy_extra_attacks_with_a_penalty_on_all(bought, penalty, routine):
    settings = Settings(extra_attacks="penalty", extra_attack_penalty=penalty)
    assert bonuses(armed(FIGHTER, "Longsword", settings=settings, extra_attacks=bought)) == routine


def test_a_kick_can_replace_one_swing_of_a_greatsword():
    fighter = armed(FIGHTER, loadout=loadout("Greatsword", unarmed_rows=(1,)))
    assert [swing.name for swing in full_attack(fighter)] == ["Greatsword", UNARMED, "Greatsword"]
    assert bonuses(fighter) == [19, 14, 9]
    assert damages(fighter) == [13, 6, 13]
    assert not loadout_problems(fighter)


def test_a_swapped_kick_keeps_the_slots_penalties_and_none_of_the_weapons_bonuses():
    sword = weapon("longsword", enhancement=3)
    sheet = with_feats(FIGHTER, "Weapon Focus (longsword)", weapons=(sword, weapon("dagger")))
    fighter = armed(sheet, loadout=loadout("Longsword", "Dagger", unarmed_rows=(1,)))
    assert bonuses(fighter) == [19, 10, 9, 15]
    assert damages(fighter)[:2] == [12, 6]


def test_an_unarmed_second_mode_is_two_weapon_fighting():
    assert bonuses(armed(FIGHTER, "Longsword", UNARMED)) == [15, 10, 5, 15]


def test_unarmed_strikes_can_fill_every_mode():
    boxer = armed(FIGHTER_3, UNARMED, UNARMED)
    assert not loadout_problems(boxer)
    assert bonuses(boxer) == [3, 3]


@pytest.mark.parametrize(
    ("fields", "trained"),
    [
        ({"bab": 1}, False),
        ({"bab": 2}, True),
        ({"bab": 9, "combat_mastery": 1}, False),
        ({"bab": 0, "combat_mastery": 2}, True),
        ({"feats": ("Improved Unarmed Strike",)}, True),
    ],
)
def test_two_ranks_of_combat_mastery_grant_improved_unarmed_strike(fields, trained):
    boxer = armed(creature(**fields))
    assert ("nonlethal" not in single_attack(boxer).weapon.traits) == trained
    assert bool(parries(boxer)) == trained


def test_a_shield_defends_only_with_a_mode():
    assert defenses(armed(FIGHTER, "Longsword", SHIELD))[0] == 12
    assert defenses(armed(FIGHTER, "Longsword", POTION))[0] == 10
    assert defenses(armed(FIGHTER, "Longsword", BASH))[0] == 10


def test_a_shield_alone_both_bashes_and_defends():
    fighter = armed(FIGHTER, BASH, SHIELD)
    assert not loadout_problems(fighter)
    assert (bonuses(fighter), defenses(fighter)[0]) == ([19, 14, 9], 12)


def test_improved_shield_bash_defends_without_a_second_mode():
    assert defenses(armed(with_feats(FIGHTER, "Improved Shield Bash"), "Longsword", BASH))[0] == 12


def test_a_natural_weapon_in_a_mode_gets_iteratives():
    slams = weapon("slam", count=2, dice=Dice.parse("1d8"))
    giant = creature("Giant", slams, size="Large", bab=7, Str=25)
    assert (bonuses(armed(giant, "Slam")), damages(armed(giant, "Slam"))) == ([13, 8], [12, 12])
    assert bonuses(armed(giant, "Slam", "Slam")) == [9, 4, 9]


def test_a_special_mode_suffers_the_two_weapon_penalty_but_never_causes_it():
    assert bonuses(armed(TROLL, "Claw", "Claw")) == [4, 4, -1]
    assert bonuses(armed(TROLL, "Claw")) == [8, 3]


def test_all_natural_attacks_can_be_made_as_special_modes():
    assert bonuses(armed(TROLL, loadout=Loadout(specials=("Claw", "Bite")))) == [8, 8, 3]


def test_the_printed_line_can_be_used_as_it_stands():
    printed = (PrintedAttack("Bite"), PrintedAttack("Claw", (0, 0)))
    assert bonuses(armed(TROLL, loadout=Loadout(printed=printed))) == [8, 8, 8]


def test_one_type_of_special_mode_is_free_of_the_penalty():
    assert bonuses(armed(SCORPION)) == [6, 6, 1]
    assert bonuses(armed(SCORPION, loadout=Loadout(lead_special="Sting"))) == [6, 1, 1]


def test_using_a_mode_for_anything_forfeits_the_unpenalised_type():
    assert bonuses(armed(TROLL, loadout=Loadout())) == [8]
    assert bonuses(armed(TROLL, POTION)) == [3]


def test_a_special_attack_alone_has_no_penalty_and_no_iteratives():
    assert single_attack(armed(SCORPION), "Sting").attack.value == 6
    assert single_attack(armed(TROLL, "Claw", "Claw"), "Bite").attack.value == 8
    assert bonuses(armed(creature("Wolf", weapon("bite"), bab=12, modes=0))) == [12]


def test_multiattack_eases_special_modes():
    assert bonuses(armed(with_feats(SCORPION, "Multiattack"))) == [6, 6, 4]


def test_a_natural_weapon_adds_full_strength_in_a_mode_and_its_printed_share_outside():
    beast = creature("Beast", weapon("claw", strength_halves=1), weapon("bite", strength_halves=3), Str=20)
    assert damages(armed(beast, "Claw")) == [3 + 5, 4 + 7]
    assert damages(armed(beast, loadout=Loadout(specials=("Claw",)))) == [3 + 2]


def test_a_loadout_is_named_for_what_it_holds():
    assert loadout_label(armed(FIGHTER, "Longsword", SHIELD)) == "Longsword + Heavy shield"
    assert loadout_label(armed(FIGHTER, both_hands("Longsword"))) == "Longsword in two hands"
    assert loadout_label(armed(TROLL, "Claw", "Claw")) == "2 × Claw + Bite"
    assert loadout_label(armed(SCORPION, loadout=Loadout(lead_special="Sting"))) == "Sting + Claw"


@pytest.mark.parametrize(("name", "guarded"), [("longsword", 12), ("greatsword", 10)])
def test_a_sheet_with_no_loadout_holds_its_shield_only_if_a_mode_is_left(name, guarded):
    sheet = creature("Hero", weapon(name), shield=shield("heavy"))
    assert defenses(armed(sheet))[0] == guarded
