import pytest

from pyrules._content.features import feature_of
from pyrules._content.heroes import CLASSES, LEVELS, hero
from pyrules._content.spell_list import find_spell
from pyrules._rules.checks import save
from pyrules._rules.defense import armor_dr, defense
from pyrules._rules.feats import feat_warnings
from pyrules._rules.full_attack import full_attack
from pyrules._rules.modes import loadout_problems
from pyrules._rules.profile import sheet_profile

HIGHEST_SPELL = {1: 1, 4: 2, 8: 4, 12: 6}
POINT_COSTS = {8: -2, 10: 0, 12: 2, 13: 3, 14: 5, 15: 7}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("calling", CLASSES)
def test_a_ready_made_character_is_legal(calling, level):
    sheet = hero(calling, level)
    profile = sheet_profile(sheet)
    assert (feat_warnings(profile), loadout_problems(profile)) == ([], [])
    assert [spell.level for spell in sheet.spells] == list(range(HIGHEST_SPELL[level] + 1))
    for spell in sheet.spells:
        listed = find_spell(spell.name)
        assert spell.level in (listed.wizard, listed.cleric), spell.name
    # A feat at odd levels and one for being human; a fighter's bonus feats; a rogue's weapon training.
    extra = {"Fighter": 1 + level // 2, "Rogue": level >= 4}.get(calling, 0)
    assert sum(feature_of(each).kind == "feat" for each in sheet.abilities) == (level + 1) // 2 + 1 + extra
    *others, prime = sorted(sheet.scores.values())
    assert sum(POINT_COSTS[score] for score in [*others, prime - 2 - level // 4]) == 15


def test_the_first_level_fighter():
    profile = sheet_profile(hero("Fighter", 1))
    assert profile.sheet.hp == 10 + 2 + 1
    assert (defense(profile).value, armor_dr(profile).value) == (10 + 2, 3)  # half of Dex +1 is nothing
    assert [(row.attack.value, row.damage.value) for row in full_attack(profile)] == [(1 + 3 + 1, 5 + 3)]


def test_the_twelfth_level_rogue_has_iteratives_with_both_blades():
    profile = sheet_profile(hero("Rogue", 12))
    rapier, short_sword = 9 + 5 + 3 + 1 - 2, 9 + 5 + 2 - 2
    bonuses = [row.attack.value for row in full_attack(profile)]
    assert bonuses == [rapier, rapier - 5, short_sword, short_sword - 5]
    assert save(profile, "ref").value == 8 + 5 + 3
