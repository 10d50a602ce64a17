"""What format 1 said with display names still means the same at the table."""

import json

from pyrules._save.files import read_file
from tests.rules.creatures import armed, dummy, fight, hero, numbers
from tests.support.table import Table

POISON = {
    "save": "fort",
    "dc": 14,
    "effect": {
        "name": "Poison",
        "rounds": 3,
        "ongoing": {"dice": "2", "type": "str", "save": "fort", "dc": 14},
    },
}
BEAST = {
    "name": "Beast",
    "hp": 50,
    "modes": 0,
    "weapons": [
        {"name": "Claw", "dice": "1d4", "kind": "special", "count": 2, "riders": ["Sting Poison", "Slime"]},
        {"name": "Rock", "dice": "1d6", "ranged": True},
    ],
    "feats": ["Iron Will", "Weapon Focus (claw)", "Rage", "Skill focus (Stealth)"],
    "abilities": [
        {"name": "Sting Poison", "action": "passive", "power": POISON},
        {"name": "Rage", "text": "When cornered."},
        {"name": "Roar", "uses": 3},
    ],
    "regeneration": 5,
    "regeneration_stopped_by": ["acid", "fire"],
    "rend": "1d6+2",
}


def opened(kind, **fields):
    return read_file(
        json.dumps({"riposte": 1, "kind": kind, "made": 0, "sheets": [BEAST], **fields}).encode()
    )


def test_feats_and_special_fields_become_features():
    [beast] = opened("creatures").sheets
    own = armed(beast)
    assert (numbers(own)["will"], own.does("regeneration"), beast.weapons[1].traits) == (2, 5, ("massive",))
    assert (own.abilities["rage"].text, own.name_of("skill focus (stealth)")) == (
        "When cornered.",
        "Skill focus (Stealth)",
    )
    table = fight(beast, hero(immunities=("poison",)))
    table.attack("Beast", "Hero", 9, "full")  # Weapon Focus makes it 10
    table.roll(9)
    assert table.damage_taken("Hero") == 3 + 3 + 6
    assert table.said("No poison: Hero is immune")
    assert table.said("For the GM to apply to Hero: Slime")


def test_a_poison_keeps_its_repeat_save():
    [beast] = opened("creatures").sheets
    table = fight(beast, dummy())
    table.attack("Beast", "Dummy", 9)
    table.roll(13)
    table.next_turn()
    assert table.prompt.title == "Dummy: Fortitude against Poison, DC 14"
    table.roll(14)
    assert table.effects("Dummy") == []


def test_a_rage_its_rounds_and_spent_uses_carry_over():
    beast = {
        "id": "a",
        "name": "Beast",
        "sheet": 0,
        "vitals": {"hp": 50, "reserve": 50},
        "stance": {"toggles": ["Rage"], "effects": [{"name": "Bless"}, {"name": "Prone"}]},
        "rounds_raged": 3,
        "uses": {"Roar": 2},
    }
    table = Table()
    table.fight = opened("fight", fight={"phase": "running", "active": "a", "combatants": [beast]}).fight
    table.use("Beast", "roar")
    assert table.said("0 left")
    table.end_effect("Beast", "Bless")
    table.toggle("Beast", "rage", on=False)
    assert table.said("Fatigued for 6 rounds")
    assert table.effects("Beast") == ["Prone", "Fatigue after rage"]
