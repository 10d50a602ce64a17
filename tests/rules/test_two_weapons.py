from dataclasses import replace

import pytest

from pyrules._content import bestiary
from pyrules._content.sample import SABLE
from pyrules._content.weapons import weapon
from pyrules._model.effects import Bonus, Effect
from pyrules._model.settings import Settings
from pyrules._rules.reactions import parries
from pyrules._rules.swing import single_attack
from tests.rules.creatures import armed, bonuses, both_hands, creature, damages, with_feats

FEAT = "Two-Weapon Fighting"
BLADES = (weapon("longsword", count=6), weapon("short sword", count=6), weapon("two-bladed sword"))
EXPERT = creature("Ranger", *BLADES, bab=11, Str=20, Dex=17, feats=(FEAT, "Improved Two-Weapon Fighting"))
HASTE = Effect("Haste", (Bonus("attack", 1), Bonus("extra_attacks", 1)))
PAIR = ("Longsword", "Short sword")


@pytest.mark.parametrize(
    ("grips", "feats", "penalty"),
    [
        (("Longsword", "Longsword"), (), -6),
        (("Longsword", "Longsword"), (FEAT,), -4),
        (PAIR, (), -4),
        (("Short sword", "Longsword"), (), -4),
        (("Short sword", "Short sword"), (), -4),
        (PAIR, (FEAT,), -2),
        (("Short sword", "Short sword"), (FEAT,), -2),
        (("Longsword",) * 4, (), -6),
        (("Longsword", "Longsword", "Short sword"), (), -6),
        (("Longsword", "Short sword", "Short sword"), (), -4),
        (("Longsword",) * 4, ("Multiweapon Fighting",), -4),
        (("Longsword",) * 4, ("Multiweapon Fighting", FEAT), -4),
        (("Longsword",) * 4, ("Multiweapon Mastery",), 0),
    ],
)
def test_the_penalty_falls_on_every_weapon(grips, feats, penalty):
    fighter = armed(creature("Hero", *BLADES, modes=4, feats=feats), *grips)
    assert bonuses(fighter) == [penalty] * len(grips)


def test_there_is_no_off_hand():
    assert damages(armed(creature("Hero", *BLADES, Str=20), *PAIR)) == [5 + 5, 4 + 5]


def test_a_double_weapon_is_two_weapons_or_one_in_both_hands():
    hero = creature("Hero", *BLADES, Str=18)
    assert (bonuses(armed(hero, "Two-bladed sword")), damages(armed(hero, "Two-bladed sword"))) == (
        [0, 0],
        [9, 9],
    )
    as_one = armed(hero, both_hands("Two-bladed sword"))
    assert (bonuses(as_one), damages(as_one)) == ([4], [11])


def test_single_attacks_and_parries_have_the_normal_bonus():
    ranger = armed(EXPERT, *PAIR)
    assert single_attack(ranger).attack.value == 16
    assert [parry.bonus.value for parry in parries(ranger)] == [16, 16]


def test_the_improved_feat_gives_the_extra_attacks_to_both_weapons():
    assert bonuses(armed(with_feats(EXPERT, FEAT), *PAIR)) == [14, 9, 4, 14]
    assert bonuses(armed(EXPERT, *PAIR)) == [14, 9, 4, 14, 9, 4]


def test_haste_adds_one_attack_however_many_weapons():
    assert bonuses(armed(EXPERT, *PAIR, effects=(HASTE,))) == [15, 15, 10, 5, 15, 10, 5]


def test_the_improved_feat_doubles_bought_attacks_too():
    assert bonuses(armed(EXPERT, *PAIR, settings=Settings(extra_attacks="penalty"))) == [16 - 2 - 4] * 6


@pytest.mark.parametrize(("mastery", "attacks"), [(7, 4), (8, 6)])
def test_the_improved_feat_waits_for_eight_ranks_of_combat_mastery(mastery, attacks):
    assert len(bonuses(armed(replace(EXPERT, combat_mastery=mastery), *PAIR))) == attacks


def test_a_rogue_with_rapier_and_short_sword():
    assert (bonuses(armed(SABLE)), damages(armed(SABLE))) == ([10, 5, 10], [6, 6, 6])


def test_a_marilith_with_and_without_her_mastery():
    marilith = bestiary.creature("Marilith")
    assert bonuses(armed(marilith)) == [24, 19, 14, 9, *[24] * 5, 17]
    assert damages(armed(marilith)) == [*[15] * 9, 10]
    untrained = replace(
        marilith, abilities=tuple(each for each in marilith.abilities if each.key != "multiweapon mastery")
    )
    assert bonuses(armed(untrained)) == [18, 13, 8, 3, *[18] * 5, 11]
