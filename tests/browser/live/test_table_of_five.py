"""A whole fight with a GM, four players and a TV, each in a browser of their own."""

import json
import re
import zlib
from base64 import b64decode

from playwright.sync_api import expect

from pyrules._content.bestiary import creature
from pyrules._save.codec import to_data
from tests.support.browser import axe, call, go, screenshots, tap
from tests.support.fighting import Finger
from tests.support.seats import NAMES, give_seat, go_live, muster, sit

GIANT, SCORPION, LURKER = "Hill giant", "Giant scorpion", "Shadow"


class Master(Finger):
    def turn(self, name):
        self.tap("Next turn")
        self.turn_is(name)

    def is_asked(self, words):
        expect(self.question).to_contain_text(words)


def test_the_players_play_their_part_of_a_whole_fight(page, new_profile, mosquitto, aedes, listener):
    muster(page)
    encounter = call(page, "encounter.new", name="Giant's pass")
    for name, count in [(GIANT, 1), ("Ogre", 2), (SCORPION, 1)]:
        call(page, "encounter.add", encounter, group={"sheet": to_data(creature(name)), "count": count})
    call(
        page,
        "encounter.add",
        encounter,
        group={"sheet": to_data(creature(LURKER)), "hidden": True, "waiting": True},
    )
    go_live(page, mosquitto, aedes)
    seats = {name: sit(new_profile(), give_seat(page, name)) for name in [*NAMES, "Table view"]}
    gm, tv = Master(page), seats["Table view"]
    players = [seats[name] for name in ("Sable", "Brakka", "Ilyra", "Oren")]
    go(page, "#/")

    set_up(gm, *players)
    first_round(gm, *players)
    aedes.kill()
    screenshots(tv.page, "seat-tv")
    assert axe(tv.page) == []
    second_round(gm, *players)
    third_round(gm, *players)
    for player, hp in zip(players, (50, 71, 41, 45), strict=True):
        player.has(hp)
    tv.shows("The fight is over", "catches its breath")

    before = call(page, "log.view", fight=gm.fight, count=500)
    carried = listener("carried")
    listener("replay")
    for player in players:
        player.page.reload()
        player.is_current()
    assert call(page, "log.view", fight=gm.fight, count=500) == before

    assert all(re.fullmatch("[0-9a-f]{32}", topic) for topic, _ in carried)
    traffic = b"".join({b64decode(message) for _, message in carried})
    assert len(zlib.compress(traffic)) > len(traffic) > 100_000
    for name, seat in seats.items():
        views = listener("read", seat.key, "view")
        assert {each["sheet"] and each["sheet"]["card"]["name"] for each in views} == {
            None if seat is tv else name
        }
        assert not re.search(f"{LURKER}|Giant's pass|Greatclub", json.dumps(views))
        foes = [row for each in views for row in each["view"]["table"]["seats"] if row["side"] == "foes"]
        assert {row["pools"] for row in foes} == {None}


def set_up(gm, *players):
    gm.tap("Start Giant's pass")
    for name, total in [(GIANT, 17), ("Ogre A", 11), (SCORPION, 6)]:
        gm.arrange("SetInitiative", who=name, total=total)
    for player, die in zip(players, (17, 14, 11, 8), strict=True):
        player.is_asked("Initiative")
        player.dice(die)
    gm.tap("Start")
    gm.turn_is("Sable")


def attack(player, name):
    player.tap("Attack", name)
    player.is_asked(f"You attack {name}")


def cast(player, spell, *taps):
    player.tap("Cast or use", spell, *taps)


def first_round(gm, sable, brakka, ilyra, oren):
    sable.shows("your turn")
    brakka.shows("Sable's turn")
    screenshots(sable.page, "seat-turn")
    assert axe(sable.page) == []
    cast(sable, "True strike")
    attack(sable, GIANT)
    sable.tap("Single")
    expect(sable.page.locator(".succeeds")).to_have_count(0)
    screenshots(sable.page, "seat-attack")
    sable.dice(9)
    gm.sees({"Sable": 50, GIANT: 56})
    sable.tap("End turn")

    gm.turn_is(GIANT)
    latest = sable.page.get_by_role("list", name="Latest").get_by_role("listitem").first
    expect(latest).to_contain_text(f"Sable hits {GIANT}")
    expect(latest).to_be_in_viewport()
    gm.aim("Sable")
    gm.dice(12)
    sable.is_asked("rolls 26 against you", "+12 needs 15", "4 reactions")
    screenshots(sable.page, "seat-parry")
    assert axe(sable.page) == []
    sable.dice(15)
    gm.shows("Sable parries")
    gm.tap("Undo")  # the die was cocked
    sable.is_asked("rolls 26 against you", "4 reactions")
    sable.dice(8)
    sable.has(25)
    gm.dice(10)
    sable.is_asked("rolls 19")
    sable.dice(11)
    gm.shows("Sable parries")
    gm.turn("Brakka")

    cast(brakka, "Haste")
    screenshots(brakka.page, "seat-aim")
    brakka.tap("Cast on 4")
    oren.shows("Haste", "8 rounds")
    brakka.tap("More", "Move")
    gm.is_asked("provokes")
    gm.dice(11)
    brakka.tap("Parry: Heavy shield")
    brakka.dice(8)
    brakka.has(40)
    attack(brakka, GIANT)
    brakka.tap("Flank")
    brakka.dice(6)
    gm.sees({GIANT: 38})
    brakka.tap("End turn")

    cast(ilyra, "Fireball")
    ilyra.tick("Ogre B", SCORPION)
    ilyra.tap("Cast on 2")
    ilyra.dice(22)
    gm.is_asked("Ogre B: Reflex")
    gm.dice(19, 2)
    gm.sees({"Ilyra": 45, "Ogre B": 19, SCORPION: 15})
    ilyra.tap("End turn")

    gm.turn_is("Ogre A")
    gm.aim("Ilyra")
    gm.tap("Charge")
    for player in (sable, brakka):
        player.tap("No attack")
        ilyra.is_asked("Ogre A provokes")
    ilyra.tap("No attack")
    gm.is_asked("Ogre A attacks Ilyra")
    gm.dice(12)
    sable.tap("No guard")
    ilyra.is_asked("rolls 21")
    ilyra.dice(5)
    ilyra.has(22)
    gm.turn("Ogre B")
    gm.aim("Brakka")
    gm.dice(4)
    gm.turn("Oren")

    cast(oren, "Cure critical wounds", "Ilyra")
    oren.dice(27)
    ilyra.has(45)
    attack(oren, "Ogre A")
    oren.dice(7)
    gm.is_asked("against Ogre A")
    gm.dice(6)
    gm.sees({"Oren": 52, "Ogre A": 20})
    oren.tap("End turn")

    gm.turn_is(SCORPION)
    gm.aim("Oren")
    gm.dice(15)
    oren.is_asked("rolls 21")
    oren.dice(3)
    gm.is_asked("grab")
    gm.dice(13)
    oren.has(38)
    oren.shows("Grappled")
    tap(oren.page, "Table")
    screenshots(oren.page, "seat-table")
    assert axe(oren.page) == []


def second_round(gm, sable, brakka, ilyra, oren):
    gm.turn("Sable")
    attack(sable, GIANT)
    sable.tap("Flank")
    sable.dice(3, 2, 5, 10)
    gm.sees({GIANT: 18})
    sable.tap("End turn")

    gm.turn_is(GIANT)
    gm.aim("Sable")
    gm.dice(13)
    brakka.is_asked("rolls 27 against Sable", "Guard")
    brakka.dice(9)
    brakka.shows("Brakka's guard, 14 against 27, fails")
    expect(sable.page.get_by_role("list", name="Log")).to_contain_text("Brakka's guard")
    sable.dice(15)
    gm.shows("Sable parries")
    gm.dice(20, 7)  # the GM enters her parry for her
    sable.shows("Dying; dead at −12")
    gm.turn("Brakka")

    attack(brakka, GIANT)
    brakka.dice(8)
    gm.is_asked(f"against {GIANT}")
    gm.dice(14)
    brakka.is_asked("attack 2 of 3")
    brakka.dice(11)
    brakka.is_asked("Whom now?")
    brakka.tap("Ogre B")
    brakka.dice(9)
    gm.is_asked("against Ogre B")
    gm.dice(4)
    gm.sees({GIANT: -7, "Ogre B": 1})
    brakka.tap("End turn")

    cast(ilyra, "Scorching ray", SCORPION)
    ilyra.dice(6)
    gm.tap("Take the hit")
    ilyra.is_asked("Roll 4d6")
    ilyra.dice(12, 1)
    cast(ilyra, "Magic missile", "Ogre A")
    ilyra.dice(14)
    gm.sees({"Ilyra": 41, SCORPION: -3, "Ogre A": 6})
    ilyra.tap("End turn")

    gm.turn_is("Ogre A")
    gm.aim("Ilyra")
    gm.dice(13)
    ilyra.is_asked("rolls 20")
    ilyra.dice(9)
    ilyra.has(18)
    gm.turn("Ogre B")
    gm.tap("More", "Withdraw")
    brakka.is_asked("Ogre B provokes")
    brakka.dice(4)
    gm.is_asked("against Ogre B")
    gm.dice(16)
    gm.tap("It has fled")

    oren.tap("More", "Move")
    gm.is_asked("provokes")
    gm.dice(6)
    oren.is_asked("rolls 13")
    oren.dice(10)
    cast(oren, "Cure critical wounds", "Heavy mace", "Sable")
    oren.dice(25)
    sable.has(15)
    oren.tap("End turn")


def third_round(gm, sable, brakka, ilyra, oren):
    sable.tap("More", "Stand up", "Loadout")
    sable.touch(sable.top.locator(".row-main:not([aria-current])").first)
    gm.shows("Sable now has")
    sable.tap("End turn")
    gm.turn_is("Brakka")
    gm.tap("Stunt")
    gm.tap("+4 damage", "Try the stunt")
    brakka.is_asked("Stunt: Climb")
    brakka.dice(12)
    gm.is_asked("against the stunt")
    gm.dice(10)
    brakka.is_asked("You attack Ogre A")
    sable.tap("Aid Brakka")
    brakka.shows("Sable aids Brakka")
    brakka.dice(5)
    gm.shows("for 33", "Ogre A is dead")
    daze = {"name": "Daze", "conditions": ["dazed"]}
    who = next(each["id"] for each in call(gm.page, "campaign.view")["party"] if each["name"] == "Brakka")
    call(gm.page, "fight.do", fight=gm.fight, command={"do": "AddEffect", "targets": [who], "effect": daze})
    brakka.shows("You cannot act while dazed.")
    expect(brakka.page.locator(".seat-dock .primary")).to_have_text("End turn")
    gm.tap("Undo")
    gm.tap("Menu", "End the fight")
    gm.touch(gm.page.locator(".recovery > .primary"))
