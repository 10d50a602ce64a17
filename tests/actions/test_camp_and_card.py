"""Previews of recovery, and the player's card, through the bridge."""

import json

import pytest

from pyrules._content.sample import PARTY
from pyrules._save.codec import to_data
from tests.support.bridge import Bridge


class Camp:
    def __init__(self):
        self.bridge = Bridge()
        for sheet in PARTY:
            self.do("Join", sheet=to_data(sheet), side="party")
        self.ids = {member["name"]: member["id"] for member in self.bridge.call("camp.view")["members"]}

    def do(self, name, who=None, **fields):
        command = {"do": name, **fields} | ({"who": self.ids[who]} if who else {})
        return self.bridge.call("camp.do", fight="camp", command=command)

    def preview(self, name, **fields):
        return self.bridge.call("camp.preview", fight="camp", command={"do": name, **fields})

    def card(self, who):
        return self.bridge.call("card.view", fight="camp", who=self.ids[who])

    def attacked(self, who, **attack):
        return self.bridge.call("card.attacked", fight="camp", who=self.ids[who], attack=attack)["result"]

    def send(self, command):
        self.bridge.call("camp.do", fight="camp", command=command)


@pytest.fixture
def camp():
    return Camp()


def test_previews_show_each_way_to_recover_and_change_nothing(camp):
    for number, value in [("lost_maximum", 14), ("hp", 5), ("reserve", 32)]:
        camp.do("Override", "Oren", number=number, value=value)
    before, oren = camp.bridge.call("camp.view"), camp.ids["Oren"]

    def outcome(name, **fields):
        return camp.preview(name, **fields)["members"][2]["changes"]

    assert outcome("CatchBreath") == ["Hit points 5/45 → 37/45", "Reserve 32/45 → 0/45"]
    assert outcome("CatchBreath", spend={oren: 10}) == ["Hit points 5/45 → 15/45", "Reserve 32/45 → 22/45"]
    assert outcome("Rest", awake=[oren]) == ["Hit points 5/45", "Reserve 32/45 → 45/45"]
    assert outcome("Rest") == ["Hit points 5/45 → 13/59", "Reserve 32/45 → 59/59"]
    assert outcome("Rest", interrupted=[oren]) == ["Hit points 5/45", "Reserve 32/45"]
    assert camp.bridge.call("camp.view") == before


def test_a_preview_warns_of_bleeding_and_dying_and_names_what_ends(camp):
    camp.do("AddEffect", targets=[camp.ids["Oren"]], effect={"name": "Gash", "ongoing": {"dice": "1"}})
    camp.do("Cast", "Brakka", spell={"name": "Haste", "level": 3}, targets=[camp.ids["Brakka"]])
    camp.do("Damage", "Sable", amount=55)
    view = camp.preview("CatchBreath")
    assert view["warnings"] == ["Sable is still dying.", "Oren is still bleeding.", "Settle that first."]
    assert "Ends: Haste" in view["members"][0]["changes"]


def test_the_damage_ladder_climbs_by_halves_and_stops_at_a_cap(camp):
    assert camp.card("Brakka")["ladder"]["weapons"][0]["damage"] == ["14", "21", "28", "35", "42"]
    assert camp.card("Oren")["ladder"]["weapons"][0]["damage"] == ["9", "13", "18", "22", "27"]
    assert camp.card("Sable")["ladder"]["extras"] == "+ sneak attack 14"
    camp.bridge.call("settings.change", values={"critical_cap": 2})
    assert camp.card("Brakka")["ladder"]["weapons"][0]["damage"] == ["14", "21", "28", "28", "28"]


@pytest.mark.parametrize(
    ("attack", "taken"),
    [
        ({"total": 26, "damage": 19}, 25),  # 9 over 17: 28 - 3
        ({"total": 26, "damage": 19, "extra": 7}, 32),
        ({"total": 26, "damage": 19, "flat_footed": True}, 44),  # 15 over 11: 47 - 3
        ({"total": 22, "damage": 12, "touch": True}, 18),
        ({"total": 10, "damage": 19, "natural_20": True}, 16),
    ],
)
def test_a_called_attack_takes_what_it_says(camp, attack, taken):
    result = camp.attacked("Sable", **attack)
    assert result["verdict"] == f"Hit for {taken}"
    camp.send(result["take"]["command"])
    assert camp.card("Sable")["pools"]["hp"] == 51 - taken


def test_a_miss_offers_nothing_and_a_hit_says_what_a_parry_needs(camp):
    assert camp.attacked("Sable", total=16, damage=19)["verdict"] == "Miss"
    assert camp.attacked("Sable", total=26, damage=19)["parries"][0] == {
        "label": "Rapier +12",
        "needs": "parry needs 15",
    }
    assert camp.attacked("Oren", total=26, flat_footed=True)["no_parry"] == "No parry: flat-footed."


def test_a_called_attack_wears_down_stoneskin_unless_it_is_adamantine(camp):
    camp.do("Cast", "Brakka", spell={"name": "Stoneskin", "level": 4}, targets=[camp.ids["Brakka"]])
    camp.send(camp.attacked("Brakka", total=14, damage=19)["take"]["command"])
    camp.send(camp.attacked("Brakka", total=14, damage=19, qualities=["adamantine"])["take"]["command"])
    card = camp.card("Brakka")
    assert card["pools"]["hp"] == 69 - (19 - 17) - (19 - 7)
    assert "70 more points" in card["effects"][0]["detail"]


def test_a_new_turn_on_a_card_refills_its_reactions(camp):
    camp.send(camp.card("Oren")["spend_reaction"])
    assert camp.attacked("Oren", total=20)["no_parry"] == "No parry: no reaction left."
    camp.send(camp.card("Oren")["new_turn"])
    assert camp.card("Oren")["pips"] == {"left": 1, "total": 1}


def test_nothing_that_a_card_asks_for_names_a_monster(camp):
    bridge = camp.bridge
    fight = bridge.call("campaign.sample", seed=1)["fight"]
    who = next(
        each["id"]
        for each in bridge.call("creature.everyone", fight=fight)["targets"]
        if each["name"] == "Ilyra"
    )
    fireball = {"do": "Cast", "who": who, "spell": {"name": "Fireball", "level": 3}}
    asked = {
        "creature.loadouts": {"who": who},
        "creature.build_loadout": {"command": {"do": "Equip", "who": who, "loadout": {}}},
        "creature.aim": {"command": fireball},
        "creature.stunt": {"who": who, "draft": {"kind": "attack"}},
    }

    def names_a_monster(call, **args):
        text = json.dumps(bridge.call(call, fight=fight, **args)).lower()
        return any(monster in text for monster in ("ogre", "giant"))

    assert not names_a_monster("card.view", who=who)
    for call, args in asked.items():
        assert names_a_monster(call, **args)
        assert not names_a_monster(call, card=True, **args)
