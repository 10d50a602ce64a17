"""A card's changes are added to the GM's, once."""

from itertools import count
from random import Random
from unittest.mock import patch

import pytest

from pyrules._campaign import CAMP
from tests.campaign.gm import GM
from tests.campaign.scenes import sheet_data
from tests.formats.unpack import in_link

MISSILE = {"name": "Magic missile", "level": 1}  # costs 1
RAY = {"name": "Scorching ray", "level": 2}  # costs 3
POISON = {
    "name": "Venom",
    "dc": 17,
    "ongoing": {"dice": "2", "type": "str"},
    "repeat": {"save": "fort", "dc": 17},
}


@pytest.fixture(autouse=True)
def _ticking():
    with patch("time.time", count(1_800_000_000).__next__):
        yield


@pytest.fixture
def gm(gm):
    return gm.with_party("Ilyra")  # 50 hit points


def deal(gm, player, place=CAMP, name="Ilyra"):
    return player.open(gm.link("character", place, name))[1]


def pools(gm, place=CAMP, name="Ilyra"):
    vitals = gm.get(place, name).vitals
    return vitals.hp, gm.get(place, name).sheet.hp - vitals.lost_maximum


def cast(device, place, spell, who="Ilyra"):
    device.do(place, "Cast", True, who=who, spell=spell)


def test_a_card_is_sent_as_the_fight_has_it_and_comes_back_to_that_fight(gm, player):
    fight = gm.running_fight()
    gm.do(fight, "Damage", who="Ilyra", amount=5)
    card = deal(gm, player)
    assert pools(player, card) == (45, 50)
    player.do(card, "Damage", who="Ilyra", amount=5)
    cast(player, card, RAY)
    taken = gm.call("receive.accept", link=player.link("character", card, "Ilyra"), offer="update")
    assert (taken["route"], taken["undo_in"], pools(gm)) == (f"#/fight/{fight}", fight, (37, 47))


def test_both_sides_changes_count_and_a_link_counts_once(gm, player):
    card = deal(gm, player)
    cast(player, card, RAY)
    gm.do(CAMP, "Damage", who="Ilyra", amount=15)
    link = player.link("character", card, "Ilyra")
    gm.open(link)
    assert "already applied" in gm.call("receive.preview", link=link)["note"]
    gm.open(link)
    assert pools(gm) == (32, 47)
    gm.call("fight.undo", fight=CAMP)
    gm.open(link)
    assert pools(gm) == (32, 47)


def test_a_later_link_brings_only_what_is_new_and_an_earlier_one_nothing(gm, player):
    card, links = deal(gm, player), []
    for amount in (1, 2, 4):
        player.do(card, "Damage", who="Ilyra", amount=amount)
        links.append(player.link("character", card, "Ilyra"))
    seen = []
    for link in (links[0], links[2], links[1]):
        gm.open(link)
        seen.append(pools(gm)[0])
    assert seen == [49, 43, 43]


def test_a_card_applied_after_the_fight_recovers_there(gm, player):
    fight, card = gm.running_fight(), deal(gm, player)
    cast(player, card, RAY)
    gm.do(fight, "EndFight")
    gm.open(player.link("character", card, "Ilyra"))
    gm.do(fight, "Rest")
    assert pools(gm) == pools(gm, fight) == (50, 50)


def test_wounds_that_add_up_to_a_fall_fell_the_character(gm, player):
    card = deal(gm, player)
    player.do(card, "Damage", who="Ilyra", amount=30)
    gm.do(CAMP, "Damage", who="Ilyra", amount=22)
    gm.open(player.link("character", card, "Ilyra"))
    assert gm.call("campaign.view")["party"][0]["status"] == "Dying"


def test_a_card_goes_to_its_own_campaign_and_not_to_a_namesake(gm, player):
    card = deal(gm, player)
    player.do(card, "Damage", who="Ilyra", amount=5)
    gm.call("campaign.add", name="Other")
    gm.with_party("Ilyra")
    link = player.link("character", card, "Ilyra")
    assert "My campaign" in gm.call("receive.preview", link=link)["note"]
    gm.open(link)
    assert (gm.call("home.view")["campaign"], pools(gm)) == ("My campaign", (45, 50))
    gm.call("campaign.switch", campaign="2")
    assert pools(gm) == (50, 50)


def test_effects_and_sheets_get_both_sides_changes(gm, player):
    who = gm.get(CAMP, "Ilyra").id
    for name in ("Kept", "Ended"):
        gm.do(CAMP, "AddEffect", targets=[who], effect={"name": name, "rounds": 500})
    card = deal(gm, player)
    gm.do(CAMP, "PassTime", rounds=100)
    gm.do(CAMP, "AddEffect", targets=[who], effect={"name": "Cursed"})
    gm.do(CAMP, "Learn", who="Ilyra", spell={"name": "Haste", "level": 3})
    player.do(card, "EndEffect", who="Ilyra", effect=2)
    player.do(card, "AddEffect", targets=[who], effect={"name": "New", "rounds": 30})
    player.do(card, "Learn", who="Ilyra", spell={"name": "Slow", "level": 3})
    gm.open(player.link("character", card, "Ilyra"))
    member = gm.get(CAMP, "Ilyra")
    assert {each.name: each.ends for each in member.stance.effects} == {
        "Kept": 500,
        "Cursed": None,
        "New": 130,
    }
    assert len({each.id for each in member.stance.effects}) == 3
    assert {"Haste", "Slow"} <= {each.name for each in member.sheet.spells}


def test_a_player_never_sees_a_poisons_dc_and_the_gm_never_loses_it(gm, player):
    who = gm.get(CAMP, "Ilyra").id
    gm.do(CAMP, "AddEffect", targets=[who], effect=POISON)
    link = gm.link("character", CAMP, "Ilyra")
    shown = str(in_link(link)["character"]["stance"]) + str(
        gm.call("card.view", fight=CAMP, who=who)["effects"]
    )
    assert "Venom" in shown
    assert "17" not in shown.replace(who, "")
    card = player.open(link)[1]
    player.do(card, "Damage", who="Ilyra", amount=1)
    gm.open(player.link("character", card, "Ilyra"))
    assert [each.repeat.dc for each in gm.get(CAMP, "Ilyra").stance.effects] == [17]


def test_a_fresh_link_warns_a_player_whose_changes_it_would_replace(gm, player):
    card = deal(gm, player)
    gm.do(CAMP, "Damage", who="Ilyra", amount=9)
    assert not player.call("receive.preview", link=gm.link("character", CAMP, "Ilyra"))["warning"]
    cast(player, card, MISSILE)
    assert (
        "send it back first"
        in player.call("receive.preview", link=gm.link("character", CAMP, "Ilyra"))["warning"]
    )


def test_the_editor_previews_a_linked_creature_under_the_settings_that_came_with_it(gm, player):
    gm.call("settings.change", values={"natural_armor": "dr"})
    player.open(gm.link("fight", gm.running_fight()))
    [fight] = (each["id"] for each in player.call("home.view")["fights"])
    sheet = player.call("creature.sheet", fight=fight, who=player.get(fight, "Ogre").id)

    def defense(**where):
        headline = player.call("editor.view", sheet=sheet, **where)["headline"]
        return next(int(each["text"]) for each in headline if each["label"] == "Defense")

    assert defense() - defense(fight=fight) == sheet["natural_armor"] > 0


def test_an_encounter_link_offers_its_settings(gm, player):
    gm.call("settings.change", values={"natural_armor": "dr"})
    link = gm.link("encounter", gm.prepare("Gate", ("Ogre", {})))
    preview = player.call("receive.preview", link=link)
    assert "other table settings" in preview["warning"]
    assert len(preview["changes"]) == 1
    player.open(link, "settings")
    assert player.campaign.settings == gm.campaign.settings


def test_players_see_nothing_of_the_hidden_and_no_numbers_of_a_monster_beside_them(gm):
    gate = gm.prepare("Gate", ("Goblin", {"count": 3}), ("Ogre", {"side": "party"}), ("Wolf", {}))
    gm.call("encounter.split", encounter=gate, place=0)
    gm.call("encounter.change", encounter=gate, place=0, changes={"count": 1, "hidden": True})
    gm.call("encounter.change", encounter=gate, place=1, changes={"count": 2})
    gm.call("encounter.change", encounter=gate, place=3, changes={"hidden": True, "waiting": True})
    fight = gm.new_fight(gate)
    gm.do(fight, "Mark", who="Wolf", mark="waiting", on=False)
    seats = {each["name"]: bool(each["pools"]) for each in gm.call("table.view", fight=fight)["seats"]}
    assert seats == {"Ilyra": True, "Ogre": False, "Goblin A": False, "Goblin B": False}


class Ledger:
    """Plays at random, and keeps its own books: what each step should do to hit points and the maximum."""

    NAMES = ("Ilyra", "Oren")

    def __init__(self, seed):
        self.dice, self.gm = Random(seed), GM()
        for name in self.NAMES:
            self.gm.do(CAMP, "Join", sheet=sheet_data(name) | {"hp": 5000}, side="party")
            self.gm.do(CAMP, "Damage", who=name, amount=2000)
        self.expected = dict.fromkeys(self.NAMES, (3000, 5000))
        self.players = {name: GM() for name in self.NAMES}
        self.cards = {name: deal(self.gm, self.players[name], name=name) for name in self.NAMES}
        self.on_card = dict.fromkeys(self.NAMES, (0, 0))  # all that each card has done
        self.links = []  # each with its card's total then
        self.applied = dict.fromkeys(self.NAMES, (-1, (0, 0)))  # the last link, and its total
        self.done, self.undone = {CAMP: []}, {CAMP: []}

    def count(self, name, change, sign=1):
        self.expected[name] = tuple(a + sign * b for a, b in zip(self.expected[name], change, strict=True))

    def step(self, place, name=NAMES[0], change=(0, 0), mark=None):
        self.count(name, change)
        self.done[place].append((name, change, mark and (self.applied[name], mark)))
        self.applied[name] = mark or self.applied[name]
        self.undone[place].clear()

    def wound(self, device, place, name):
        amount = self.dice.randint(1, 9)
        kind = self.dice.choice(["Damage", "Heal", "Cast"])
        if kind == "Cast":
            cast(device, place, {"name": "A trick", "level": 2}, name)
            return -3, -3
        device.do(place, kind, who=name, amount=amount)
        return amount * (1 if kind == "Heal" else -1), 0

    def play(self, place, name):
        self.step(place, name, self.wound(self.gm, place, name))

    def edit(self, place, name):
        sheet = sheet_data(name) | {"hp": self.gm.get(place, name).sheet.hp + 7}
        self.gm.do(place, "Revise", who=name, sheet=sheet)
        self.step(place, name, (7, 7))

    def start(self, *_):
        fight = self.gm.new_fight()
        self.done[fight], self.undone[fight] = [], []

    def advance(self, place, _):
        if verb := {"setup": "Begin", "running": "EndFight"}.get(self.gm.live.fight(place).phase):
            self.gm.do(place, verb, True)
            self.step(place)

    def delete(self, place, _):
        if place != CAMP:
            self.gm.call("campaign.delete_fight", fight=place)
            del self.done[place]

    def undo(self, place, _, verb="undo"):
        source, target = (self.done, self.undone) if verb == "undo" else (self.undone, self.done)
        if source[place] and self.gm.call("fight.view", fight=place)[f"can_{verb}"]:
            self.gm.call(f"fight.{verb}", fight=place)
            name, change, marks = step = source[place].pop()
            self.count(name, change, -1 if verb == "undo" else 1)
            self.applied[name] = marks[verb == "redo"] if marks else self.applied[name]
            target[place].append(step)

    def redo(self, place, name):
        self.undo(place, name, "redo")

    def card(self, _, name):
        change = self.wound(self.players[name], self.cards[name], name)
        self.on_card[name] = tuple(a + b for a, b in zip(self.on_card[name], change, strict=True))
        self.links.append(
            (name, self.players[name].link("character", self.cards[name], name), self.on_card[name])
        )

    def apply(self, *_):
        if not self.links:
            return
        number = self.dice.randrange(max(0, len(self.links) - 4), len(self.links))
        name, link, total = self.links[number]
        place = self.gm.call("receive.accept", link=link, offer="update")["undo_in"]
        last, counted = self.applied[name]
        if number > last and (place or total != counted):
            self.step(place, name, tuple(a - b for a, b in zip(total, counted, strict=True)), (number, total))

    def reload(self, *_):
        self.gm.reload()


@pytest.mark.parametrize("seed", range(6))
def test_every_point_counts_exactly_once(seed):
    ledger = Ledger(seed)
    moves = {"play": 8, "edit": 1, "start": 1, "advance": 2, "delete": 0.3, "undo": 5, "redo": 2, "card": 2}
    moves |= {"apply": 3, "reload": 1}
    place = CAMP
    for move in ledger.dice.choices(list(moves), list(moves.values()), k=120):
        if place not in ledger.done or ledger.dice.random() < 0.4:
            place = ledger.dice.choice(list(ledger.done))
        getattr(ledger, move)(place, ledger.dice.choice(ledger.NAMES))
        for seen_from in (CAMP, ledger.dice.choice(list(ledger.done))):
            members = ledger.gm.live.fight(seen_from).members
            found = {
                each.name: (each.vitals.hp, each.sheet.hp - each.vitals.lost_maximum) for each in members
            }
            assert found == ledger.expected, move


def test_a_fresh_link_that_agrees_with_the_card_starts_its_count_again(gm, player):
    card = deal(gm, player)
    for device, place in ((gm, CAMP), (player, card)):  # both wrote the same wound down
        device.do(place, "Damage", who="Ilyra", amount=5)
    player.open(gm.link("character", CAMP, "Ilyra"))
    player.do(card, "Damage", who="Ilyra", amount=1)
    gm.open(player.link("character", card, "Ilyra"))
    assert pools(gm) == (44, 50)
