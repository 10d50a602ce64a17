"""Levelling up and the card, as the page calls them."""

from dataclasses import replace

import pytest

from pyrules._content.bestiary import creature
from pyrules._content.heroes import CLASSES, hero
from pyrules._model.treasure import Treasure
from pyrules._save.codec import to_data
from tests.campaign.gm import GM
from tests.classes.making import DUMMY, made
from tests.support.bridge import Bridge, CallFailed


class Camper:
    def __init__(self, sheet):
        self.app = Bridge()
        self.do({"do": "Join", "sheet": to_data(sheet), "side": "party"})
        self.at = {"fight": "camp", "who": self.app.call("camp.view")["members"][0]["id"]}

    def do(self, command):
        self.app.call("camp.do", fight="camp", command=command)

    @property
    def card(self):
        return self.app.call("card.view", self.at)

    def feature(self, name):
        return next(row for row in self.card["features"] if row["name"].startswith(name))

    def level_view(self, **more):
        return self.app.call(
            "builder.level_view", self.at, sheet=self.app.call("builder.next_level", self.at, **more)
        )


def changes(view):
    return {each["what"]: each["how"] for each in view["changes"]}


def test_a_level_asks_what_is_due_says_what_changes_and_raises_reserve():
    paladin = Camper(hero("Paladin", 8))
    paladin.do({"do": "Damage", "who": paladin.at["who"], "amount": 10})
    view = paladin.level_view()
    assert [row["title"] for row in view["picks"]] == ["Feat, level 9", "Mercy, level 9"]
    assert changes(view)["Hit points and reserve"] == "68 → 76"
    assert changes(view)["BAB"] == "+8 → +9"
    assert "poisoned" in changes(view)["Lay on hands"]
    assert "Fortitude" not in changes(view)
    paladin.do(view["command"])
    paladin.app.reload()
    pools = paladin.card["pools"]
    assert (paladin.card["name"], pools["hp"], pools["reserve"], pools["maximum"]) == (
        "Paladin 9",
        66,
        76,
        76,
    )


def test_a_level_in_another_class():
    view = Camper(made("Fighter 5")).level_view(calling="rogue")
    assert (view["title"], view["picks"], view["die"]["sides"]) == ("Rogue 1", [], 8)
    assert changes(view)["Sneak attack"] == "new · 4 (1d6)"
    assert view["command"]["name"] == "Hero"


def test_a_choice_that_was_left_open_is_asked_again():
    view = Camper(made("Wizard 1", feat="")).level_view()
    assert [(row["title"], row["warning"]) for row in view["picks"]] == [
        ("Feat, level 1", "Still to be picked.")
    ]


def test_a_sheet_with_no_build_has_no_next_level():
    camper = Camper(DUMMY)
    assert camper.app.call("builder.next_level", camper.at)["level"] == 1
    with pytest.raises(CallFailed, match="not built from a class"):
        camper.level_view()


def test_a_card_has_skills_switches_and_pools():
    bard = Camper(made("Bard 5", cha=16, feat=["Dodge", "Run"]))
    assert ("Perform", "+11") in [(each["label"], each["text"]) for each in bard.card["skills"]]
    courage = bard.feature("Inspire courage")
    assert courage["figures"].startswith("+2 attack")
    assert (courage["pool"]["shared"], courage["pool"]["left"]) == ("Bardic performance", 4 + 3 + 2 * 4)
    bard.do(courage["switch"])
    bard.do(bard.card["new_turn"])
    bard.do(bard.feature("Fascinate")["pool"]["spend"])
    courage = bard.feature("Inspire courage")
    assert (courage["switch"]["on"], courage["pool"]["left"]) == (False, 13)
    bard.do(courage["pool"]["regain"])
    assert bard.feature("Bardic performance")["pool"]["left"] == 14


@pytest.mark.parametrize("calling", CLASSES)
def test_every_class_has_a_card_and_a_next_level(calling):
    camper = Camper(hero(calling, 19))
    assert camper.card["kind"].startswith(f"Human {calling.lower()} 19")
    assert "Hit points and reserve" in changes(camper.level_view())


def test_the_library_finds_any_class_at_any_level():
    app = Bridge()
    row = app.call("library.search", query="Paladin 7")["rows"][0]
    assert (row["name"], row["own"]) == ("Paladin 7", False)
    assert app.call("library.sheet", id=row["id"])["build"]["levels"] == ["paladin"] * 7


def test_wild_shape_after_an_animal_of_the_users_own():
    druid = Camper(made("Druid 6", str=14, nature_bond="domain"))
    tusker = replace(creature("Boar"), name="Tusker", size="Large")
    ids = druid.app.call(
        "library.add", sheets=[*map(to_data, (tusker, replace(tusker, size="Huge"), DUMMY))]
    )["ids"]
    assert druid.app.call("shapes.animals", druid.at) == [{"value": ids[0], "label": "Tusker"}]
    with pytest.raises(CallFailed, match="beyond its level"):
        druid.app.call("shapes.command", druid.at, id=ids[1])
    druid.do(druid.app.call("shapes.command", druid.at, id=ids[0]))
    card = druid.card
    assert (card["ladder"]["weapons"][0]["name"], card["scores"][0]["text"]) == ("Gore", "18")
    assert [(each["name"], each["left"]) for each in card["effects"]] == [("Wild shape (Tusker)", "6 hours")]
    assert druid.feature("Wild shape")["pool"]["left"] == 1


def test_a_smite_and_a_channel_show_their_figures():
    paladin = Camper(made("Paladin 7", cha=16))
    assert "+3 attack, +7 damage" in paladin.feature("Smite")["figures"].replace(" ·", ",")
    assert "DC 16" in paladin.feature("Channel")["figures"]


def test_a_second_class_with_another_casting_score_is_pointed_out():
    monk = Camper(made("Monk 3", wis=14, cha=8))
    note = "Spell DCs rest on Wis. A sorcerer's usually rest on Cha: choose under Spells, in the editor."
    view = monk.level_view(calling="sorcerer")
    assert note in view["warnings"]
    monk.do(view["command"])
    assert monk.app.call("builder.view", sheet=view["command"]["sheet"])["casting"] == note
    assert monk.level_view()["warnings"] == []
    assert monk.app.call("builder.view", sheet=to_data(hero("Monk", 3)))["casting"] == ""


def test_spells_go_by_the_better_of_two_classes_scores():
    view = Camper(made("Monk 3", wis=12, cha=16)).level_view(calling="sorcerer")
    assert view["command"]["sheet"]["casting_score"] == "cha"
    assert changes(view)["Spell DCs rest on"] == "Wis → Cha"


def test_a_bard_knows_a_little_of_every_field():
    rows = Bridge().call("builder.view", sheet=to_data(made("Bard 6", int=12)))["skills"]["rows"]
    (planes,) = (row for row in rows if row["name"] == "Knowledge (planes)")
    assert (planes["ranks"], planes["detail"]) == (0, "Total +4 · class skill")


def test_a_card_shows_experience_and_coins_once_there_are_any():
    def gains(device, fight, who):
        rows = device.call("card.view", fight=fight, who=who)["traits"]
        return [row["text"] for row in rows if row["label"] == "Earned"]

    gm, player = GM().with_party("Ilyra"), GM()
    who = gm.get("camp", "Ilyra").id
    card = player.open(gm.link("character", "camp", "Ilyra"))[1]
    assert gains(gm, "camp", who) == gains(player, card, who) == []
    gm.do("camp", "Award", shares={who: 400})
    with gm.live.editing("camp", "Paid.") as run:
        run.fight.get(who).pack = Treasure(1250)
    link = gm.call("share.link", kind="character", id="camp", who=who)["link"]
    assert changes(player.call("receive.preview", link=link)) == {"Earned": "none → 51,400 XP · 12 gp 5 sp"}
    player.open(link)
    assert gains(gm, "camp", who) == gains(player, card, who) == ["51,400 XP · 12 gp 5 sp"]


def test_a_class_is_held_to_an_alignment_written_out():
    def warnings(calling, alignment):
        sheet = replace(hero(calling, 1), alignment=alignment)
        return Bridge().call("builder.view", sheet=to_data(sheet))["warnings"]

    assert warnings("Barbarian", "NEUTRAL GOOD") == []
    assert warnings("Monk", "NEUTRAL GOOD") == ["A monk is not usually NEUTRAL GOOD."]
