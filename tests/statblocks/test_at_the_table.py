"""Pasted creatures in a fight."""

import pytest

from pyrules._model.commands import Use
from tests.support.statblocks import sheet_of


def swarm(size="Tiny", **lines):
    usual = {"melee": "Melee swarm (4d6)", "special": "Special Attacks distraction (DC 13)", "gear": ""}
    return sheet_of(kind=f"N {size} vermin (swarm)", **(usual | lines))


@pytest.mark.parametrize("melee", ["Melee swarm (4d6)", "Melee swarm (4d6 plus distraction)"])
def test_a_swarm_nauseates_whoever_fails_one_save(table, melee):
    table.start(swarm(melee=melee), "Ilyra")
    table.attack("Fen Raider", "Ilyra")
    assert "DC 13" in table.prompt.title
    table.roll(1)
    assert "nauseated" in table.profile("Ilyra").conditions
    assert not table.prompt


def innate(row):
    return sheet_of(special=f"Spell-Like Abilities (CL 6th)\n6/day—{row}")


def test_a_ray_printed_with_its_damage_is_a_touch_attack(table):
    table.start(innate("elemental ray (1d6+3 electricity)"), "Ogre")
    table.do(Use(table.id("Fen Raider"), "Elemental ray", (table.id("Ogre"),)))
    if table.asked == "opportunity":
        table.decline()
    table.roll(2)  # 2 + 8 against touch 8
    table.take_it()
    table.roll(7)
    assert table.damage_taken("Ogre") == 7


@pytest.mark.parametrize("row", ["rebuke death (1d4+1)", "summon (level 3, 1d3 lemures 40%)"])
def test_other_dice_beside_an_ability_are_not_damage(row):
    assert innate(row).abilities[0].power is None
