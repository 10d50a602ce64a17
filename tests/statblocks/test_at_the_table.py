"""Pasted creatures in a fight."""

import pytest

from pyrules._model.commands import Use
from pyrules._rules.spells import spell_power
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
    table.do(Use(table.id("Fen Raider"), "elemental ray", (table.id("Ogre"),)))
    if table.asked == "opportunity":
        table.decline()
    table.roll(2)  # 2 + 8 against touch 8
    table.take_it()
    table.roll(7)
    assert table.damage_taken("Ogre") == 7


@pytest.mark.parametrize("row", ["rebuke death (1d4+1)", "summon (level 3, 1d3 lemures 40%)"])
def test_other_dice_beside_an_ability_are_not_damage(row):
    assert innate(row).abilities[0].power is None


def caster(row, **lines):
    return sheet_of(special=f"Sorcerer Spells Known (CL 6th)\n{row}", **lines)


def test_a_spell_deals_the_energy_that_is_printed_beside_it(table):
    table.start(caster("1st (7/day)—burning hands (electricity; DC 11), shocking grasp"), "Ogre")
    own = table.profile("Fen Raider")
    hands, grasp = own.sheet.spells
    assert (str(spell_power(own, hands).damage), spell_power(own, hands).damage_type) == (
        "5d4",
        "electricity",
    )
    assert grasp.power is None


CHARMING = "Str 18, Dex 12, Con 14, Int 10, Wis 10, Cha 16"


@pytest.mark.parametrize("feats", ["Feats Cleave", "Feats Spell Focus (enchantment)"])
def test_each_spell_keeps_its_printed_dc(table, feats):
    row = "1st (7/day)—burning hands (DC 14), grease (DC 14), charm person (DC 15), sleep (DC 16)"
    table.start(caster(row, scores=CHARMING, feats=feats), "Ogre")
    own = table.profile("Fen Raider")
    assert [spell_power(own, spell).dc for spell in own.sheet.spells] == [14, 14, 15, 16]


def test_a_printed_dc_that_cannot_be_met_is_noted():
    sheet = caster("1st (7/day)—grease (DC 14), sleep (DC 19)", scores=CHARMING)
    assert "Printed with a DC that its numbers do not give: sleep DC 19" in sheet.notes


def test_a_hit_for_nothing_on_a_swarm_says_why(table):
    table.start("Brakka", swarm("Diminutive"))
    assert table.hit("Brakka", "Fen Raider", 15) == 0
    assert table.said("Immune to weapon damage.")
