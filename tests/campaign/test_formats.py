"""What any release has stored or sent still opens, holds the same facts, and plays on."""

import json

import pytest

from pyrules._campaign import CAMP
from tests.campaign.gm import GM
from tests.campaign.make_fixtures import FIXTURES, make
from tests.campaign.mutations import play_on

# The kind of prompt, whom it asks, and Sable's hit points.
PAUSES = {
    "attack": ("attack", "Hill giant", 51),
    "reaction": ("reaction", "Sable", 51),
    "opportunity": ("opportunity", "Hill giant", 51),
    "parry of an opportunity": ("reaction", "Brakka", 51),
    "amount": ("amount", "Ilyra", 51),
    "check": ("check", "Hill giant", 51),
    "ray": ("attack", "Ilyra", 51),
    "maneuver": ("check", "Hill giant", 51),
    "stunt": ("check", "Brakka", 51),
    "dying": ("check", "Sable", -3),
    "bleeding": ("amount", "Sable", 51),
    "last attack": (None, None, 26),
    "ended": (None, None, 26),
}


@pytest.fixture(scope="module", params=["made now", *sorted(each.name for each in FIXTURES.glob("format-*"))])
def folder(request, tmp_path_factory):
    if request.param != "made now":
        return FIXTURES / request.param
    make(made := tmp_path_factory.mktemp("formats") / "now")
    return made


@pytest.fixture(params=["link", "file"])
def opened(request, folder, gm):
    def open_one(name):
        if request.param == "link":
            return gm.open(json.loads((folder / "links.json").read_bytes())[name])[1]
        return gm.open(file=(folder / f"{name.replace(' ', '-')}.json").read_bytes())[1]

    return open_one


def check_pause(gm, fight_id, name):
    fight = gm.campaign.fight(fight_id)
    asked = (fight.prompt.kind, fight.get(fight.prompt.who).name) if fight.prompt else (None, None)
    assert (fight.name, *asked, gm.hp(fight_id, "Sable")) == (name, *PAUSES[name])
    play_on(gm, fight_id)
    assert gm.campaign.fight(fight_id).phase == "ended"


def test_every_paused_fight(gm, opened):
    for name in PAUSES:
        check_pause(gm, opened(name), name)


def test_the_encounter_the_character_and_the_players_view(gm, opened):
    groups = gm.call("encounter.view", encounter=opened("encounter"))["groups"]
    assert [(each["name"], each["count"], each["hidden"]) for each in groups] == [
        ("Ogre", 2, False),
        ("Goblin", 1, True),
    ]
    card = opened("character")
    assert (gm.hp(card, "Brakka"), gm.campaign.fight(card).settings.critical_cap) == (62, 4)
    seats = {each["name"]: each["health"] for each in gm.call("table.view", fight=opened("table"))["seats"]}
    assert seats == {"Brakka": "", "Sable": "", "Ogre A": "Bloodied", "Ogre B": "Unhurt"}


def test_a_file_of_creatures(gm, folder):
    assert gm.open(file=(folder / "creatures.json").read_bytes()) == ["library"]
    assert "Oren" in "".join(gm.storage["library"].values())


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_a_whole_device(folder, source):
    gm = GM(json.loads((folder / "storage.json").read_bytes()) if source == "storage" else None)
    if source == "backup":
        gm.open(file=(folder / "backup.json").read_bytes())
    campaign = gm.campaign
    assert (gm.call("home.view")["campaign"], campaign.settings.critical_cap) == ("Fixtures 🎲", 4)
    assert (gm.hp(CAMP, "Brakka"), "Grum" in "".join(gm.storage["library"].values())) == (62, True)
    fights = {campaign.fight(each).name: each for each in campaign.fight_ids()}
    assert gm.hp(fights["Gate"], "Ogre A") == 10
    gm.call("fight.undo", fight=fights["Gate"])
    assert gm.hp(fights["Gate"], "Ogre A") == 30
    for name in PAUSES:
        check_pause(gm, fights[name], name)
