"""Outside a fight: the party in camp, and a player's own card."""

from playwright.sync_api import expect

from pyrules._content.sample import PARTY
from pyrules._save.codec import to_data
from tests.support.browser import axe, call, go, reload
from tests.support.fighting import Finger


def make_camp(page):
    for sheet in PARTY:
        call(page, "fight.do", fight="camp", command={"do": "Join", "sheet": to_data(sheet), "side": "party"})
    return {member["name"]: member["id"] for member in call(page, "camp.view")["members"]}


def test_casting_healing_and_recovering_in_camp(page):
    go(page, "#/camp")
    gm = Finger(page)
    gm.shows("Nobody is in camp")
    make_camp(page)
    oren = page.locator(".camper", has_text="Oren")

    def pools(hp, reserve):
        expect(oren.locator(".pool-text > span:last-child")).to_have_text([hp, reserve])

    gm.tap("Damage: Oren")
    gm.dice(4, 0)
    gm.tap("Deal damage", "Cast: Oren", "Cure critical wounds", "Oren")
    reload(page)
    expect(gm.question).to_contain_text("4d8+8")
    assert axe(page) == []
    gm.dice(18)
    pools("30/52", "52/52")

    gm.tap("Catch breath, rest or sleep")
    gm.shows("Hit points 30/52 → 52/52", "Reserve 52/52 → 30/52")
    page.get_by_label("Oren spends").fill("10")
    gm.shows("Hit points 30/52 → 40/52")
    assert axe(page) == []
    gm.tap("Catch your breath")
    pools("40/52", "42/52")

    gm.tap("Heal: Oren")
    gm.dice(1, 5)
    gm.tap("Heal")
    pools("52/52", "45/52")

    gm.tap("Catch breath, rest or sleep", "Rest, sleep")
    page.get_by_label("Oren's night").select_option("awake")
    gm.tap("Rest for eight hours")
    pools("52/52", "52/52")
    gm.tap("Undo", "Catch breath, rest or sleep", "Rest, sleep", "Rest for eight hours")
    pools("59/59", "59/59")

    gm.tap("Details of Sable", "Add an effect", "Custom effect", "Bleed or poison")
    page.get_by_label("Name of the effect").fill("Gash")
    gm.tap("Add the effect", "Close", "Catch breath, rest or sleep", "Wait")
    gm.shows("Sable is still bleeding.")
    assert axe(page) == []
    gm.tap("Close", "Play one round")
    gm.shows("Gash deals 1 to Sable")
    gm.tap("First aid for Sable (Oren +15)")
    gm.dice(10)
    gm.shows("Sable stops bleeding")
    expect(page.get_by_role("button", name="Play one round")).to_have_count(0)


def test_a_player_runs_their_card_and_sends_it_back(page, new_page):
    sable = make_camp(page)["Sable"]
    link = call(page, "share.link", kind="character", id="camp", who=sable, base="./")["link"]
    phone = new_page(link, viewport={"width": 320, "height": 640})
    player = Finger(phone)
    player.tap("Open")
    player.shows("Defense 17", "Flat-footed 11", "Parry: Rapier +12", "+ sneak attack 14", "a snapshot of")
    expect(phone.get_by_role("row", name="Rapier +10/+5").get_by_role("cell")).to_have_text(
        ["6", "9", "12", "15", "18"]
    )
    assert axe(phone) == []
    assert phone.locator("main").evaluate("main => main.scrollWidth <= main.clientWidth")

    player.tap("I was attacked")
    phone.get_by_label("Attack total").fill("26")
    phone.get_by_label("Base damage").fill("19")
    player.shows("Hit for 25", "parry needs 15")
    assert axe(phone) == []
    player.tap("Spend a reaction", "Take 25 damage")
    expect(phone.get_by_role("img", name="3 of 4 reactions")).to_be_visible()

    player.tap("Stunt")
    phone.get_by_label("The foe's bonus").fill("15")
    expect(player.top.get_by_role("button", name="+8 damage")).to_contain_text("30%")
    player.tap("Close", "Cast", "True strike", "New turn")
    player.shows("Rapier +30/+25")
    expect(phone.get_by_role("img", name="4 of 4 reactions")).to_be_visible()
    player.tap("What differs from core")
    player.shows("Defense")

    player.tap("Close", "Send to the GM")
    go(page, "#" + player.link().partition("#")[2])
    Finger(page).tap("Apply these changes")
    pools = call(page, "camp.view")["members"][1]["pools"]
    assert (pools["hp"], pools["maximum"]) == (25, 50)
