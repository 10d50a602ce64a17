"""Every Core spell, in every option, on three kinds of creature."""

import pytest

from pyrules._content.bestiary import all_rows
from pyrules._content.creature_types import usual_immunities
from pyrules._content.spell_list import SPELLS
from pyrules._model import commands as do
from pyrules._rules.profile import sheet_profile
from pyrules._rules.spells import options, spell_power
from pyrules._views.outcomes import power_summary
from tests.rules.creatures import caster, creature, fight, spell

TARGETS = (
    creature("Man", hp=5000, level=4, alignment="NE"),
    creature(
        "Bones",
        hp=5000,
        level=4,
        type="undead",
        Con=None,
        immunities=usual_immunities(["undead"], mindless=False),
    ),
    creature(
        "Statue",
        hp=5000,
        level=4,
        type="construct",
        Con=None,
        Int=None,
        immunities=usual_immunities(["construct"], mindless=True),
    ),
)
NAMES = [each.name for each in TARGETS]


def cast_and_wait(name, level, choice):
    table = fight(caster(name, level=level, hp=5000, Int=30), *TARGETS)
    known = table["Mage"].sheet.spells[0]
    power = spell_power(table.profile("Mage"), known, None, choice)
    power_summary(power)
    for targets in {"self": [["Mage"]], "one": [[each] for each in NAMES]}.get(power.aim, [NAMES]):
        if not table.profile("Mage").down:
            before = table["Mage"].vitals.lost_maximum
            table.cast("Mage", known, *targets, force=True, choice=choice)
            assert table["Mage"].vitals.lost_maximum - before == max(0, 2 * known.level - 1)
            table.reload()
            table.roll_on()
    for _ in range(4):
        table.do(do.NextTurn(), True)
        table.roll_on()
    table.reload()
    ends = [
        effect.ends
        for each in table.fight.combatants
        for effect in each.stance.effects
        if effect.ends is not None
    ]
    if ends:
        table.fight.clock = max(table.fight.clock, *ends)
        for _ in range(2 * len(table.fight.combatants)):
            table.do(do.NextTurn(), True)
            table.roll_on()
        left = [effect for each in table.fight.combatants for effect in each.stance.effects]
        assert not [effect.name for effect in left if effect.ends is not None and effect.ends <= max(ends)]


@pytest.mark.parametrize("name", SPELLS)
def test_a_spell_is_cast_saved_and_ends(name):
    for level in (1, 10, 20):
        cast_and_wait(name, level, "")
    for choice in options(sheet_profile(caster(name)), spell(name))[1:24]:
        cast_and_wait(name, 20, choice)


@pytest.mark.parametrize(
    "name", [name for name in SPELLS if name.startswith("summon ") and name[-1] in "ivx"]
)
def test_every_creature_of_a_summoning_list_is_in_the_bestiary(name):
    own = sheet_profile(caster(name))
    called = [spell_power(own, spell(name), None, choice).summons for choice in options(own, spell(name))]
    assert called
    assert {each.creature.lower() for each in called} <= all_rows().keys()
