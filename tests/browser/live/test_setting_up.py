"""Turning live play on, giving and revoking seats, and ending it."""

import os
from base64 import b64encode

from playwright.sync_api import expect

from tests.browser.test_offline import look_for_update, next_release
from tests.support.brokers import PASSWORD, USER
from tests.support.browser import axe, call, go, screenshots, tap, wait_for_engine, wait_until_cached
from tests.support.fighting import Finger
from tests.support.seats import give_seat, go_live, muster, sit


def add_broker(gm, address, password=PASSWORD):
    gm.tap("Add a broker")
    for label, text in {"Address": address, "User name": USER, "Password": password}.items():
        gm.top.get_by_label(label).fill(text)
    gm.tap("Use this broker")


def test_from_off_to_seated_to_ended(page, host, site, new_profile, mosquitto, aedes, listener, tmp_path):
    gm, brokers = Finger(page), page.get_by_role("list", name="Brokers")
    muster(page)
    wait_until_cached(page)
    go(page, "#/campaign")
    page.get_by_role("link", name="Live play").click()
    gm.shows("Riposte contacts nobody")
    screenshots(page, "live-off")
    gm.tap("Turn live play on", "Add a broker")
    gm.shows("no guarantee")
    assert axe(page) == []
    screenshots(page, "live-add")
    gm.tap("Close")
    assert [path for path, _ in host.sent if path.startswith(("live/", "seat"))] == []

    add_broker(gm, f"mqtt://127.0.0.1:{mosquitto.port}")
    gm.shows("WebSocket address")
    gm.tap("Close")
    add_broker(gm, mosquitto.address, "wrong")
    expect(brokers).to_contain_text("It refuses this user name or password.Login refused")
    add_broker(gm, mosquitto.address)
    expect(brokers).to_contain_text("It works")

    link = give_seat(page, "Oren")
    assert len(link) < 160
    host.sent.clear()
    oren = sit(new_profile(), link)
    oren.has(59)
    assert sum(size for _, size in host.sent) <= 250_000
    assert not any(path.startswith(("python", "pyodide")) for path, _ in host.sent)
    assert axe(oren.page) == []
    tv = sit(new_profile(), give_seat(page, "Table view"))
    seats = page.get_by_role("list", name="Seats")
    expect(seats.get_by_text("Connected")).to_have_count(2)
    assert axe(page) == []

    # The phones learn of a second broker over the first, and then do without the first.
    add_broker(gm, aedes.address)
    expect(brokers.get_by_text("It works")).to_have_count(2)
    screenshots(page, "live-on")
    assert len(listener("retained")) == 2
    tap(page, f"Stop using {mosquitto.address}")
    gm.settle()
    expect(page.get_by_text("not yet cleared")).to_have_count(0)
    assert listener("retained") == []
    oren.tap("Cast or use", "Cure critical wounds", "Oren")
    oren.dice(20)
    oren.has(52)
    tv.shows("Oren casts Cure critical wounds")
    gm.shows("Oren heals")
    add_broker(gm, mosquitto.address)
    expect(brokers.get_by_text("Connected")).to_have_count(2)

    gm.tap("Oren")
    expect(page.get_by_role("img", name="QR code of the seat of Oren")).to_be_visible()
    screenshots(page, "live-code")
    gm.tap("Revoke", "Revoke")
    oren.shows("revoked this seat")
    oren.page.reload()
    oren.shows("revoked this seat")
    assert len(listener("retained")) == 1

    aedes.kill()
    gm.tap("Check")
    expect(brokers).to_contain_text("It cannot be reached")
    gm.tap("End live play")
    tv.shows("has ended live play")
    expect(page.get_by_text("not yet cleared")).to_contain_text(f"from {aedes.address}.")
    assert listener("retained") == []
    aedes.start()
    gm.tap("Try again")
    expect(page.get_by_text("not yet cleared")).to_have_count(0)

    # The next game night comes after an update, and with the site out of reach.
    host.site = next_release(site, tmp_path / "next")
    assert look_for_update(page)
    with page.expect_navigation():
        tap(page, "Update")
    wait_for_engine(page)
    host.online = False
    gm.tap("Turn live play on")
    tv.is_current()


def test_each_end_says_when_it_is_behind_and_catches_up(page, new_page, new_profile, mosquitto):
    muster(page)
    go_live(page, mosquitto)
    link = give_seat(page, "Brakka")
    brakka, gm = sit(new_profile(), link), Finger(page)
    who = call(page, "campaign.view")["party"][0]["id"]

    mosquitto.kill()
    brakka.shows("Behind: no connection")
    gm.shows("The players' phones are behind")
    screenshots(brakka.page, "seat-behind")
    call(page, "fight.do", fight="camp", command={"do": "Damage", "who": who, "amount": 6})
    brakka.page.reload()
    brakka.has(76)
    brakka.shows("Behind")
    mosquitto.start()
    brakka.has(70)
    brakka.is_current()
    expect(page.get_by_text("phones are behind")).to_have_count(0)

    # A phone that wakes trusts no socket.
    woken = """async () => {
        document.dispatchEvent(new Event("visibilitychange"));
        await null;
        return document.querySelector(".seat-standing").textContent;
    }"""
    assert brakka.page.evaluate(woken) == "Behind: catching up."
    brakka.is_current()

    # Of two tabs one carries live play, and the other takes over from it.
    second = new_page("#/live", profile=page.context)
    gm.shows("Another tab")
    call(page, "fight.do", fight="camp", command={"do": "Damage", "who": who, "amount": 1})
    brakka.has(69)
    second.close()
    expect(page.get_by_text("Another tab")).to_have_count(0)
    call(page, "fight.undo", fight="camp")
    brakka.has(70)

    page.close()
    brakka.shows("the GM's device is not answering")
    brakka.page.goto(link[:-9])
    brakka.shows("This link is not whole")


def test_what_is_too_large_or_too_often_is_dropped(page, new_profile, mosquitto, listener):
    muster(page)
    go_live(page, mosquitto)
    link = give_seat(page, "Brakka")
    key = link.partition("#")[2].partition(".")[0]

    def answered(prefix):
        return [each for each in listener("read", key, "beat") if each["hello"].startswith(prefix)]

    def until_answered(hello):
        while not answered(hello):
            listener("send", key, "up", [{"hello": hello, "revision": 0}])
            page.wait_for_timeout(200)

    padding = b64encode(os.urandom(4000)).decode()
    large = [{"hello": "large", "revision": 0, "padding": each} for each in (padding, " " * 40_000)]
    listener("send", key, "up", [*large, "no object", [], {}])
    until_answered("small")
    assert answered("large") == []

    def receipt():
        return max(each["view"]["receipt"]["number"] for each in listener("read", key, "view"))

    def order(number):
        listener(
            "send", key, "up", [{"number": number, "id": "", "moment": "", "command": None, "sure": False}]
        )

    def until(done):
        for _ in range(400):
            if done():
                return
            page.wait_for_timeout(50)
        raise AssertionError("It never arrived.")

    # The GM's clock stands still, so these all fall in one second.
    page.evaluate("() => { window.still = performance.now() + 1000; performance.now = () => still }")
    for number in range(1, 9):
        order(number)
        until(lambda number=number: receipt() == number)
    order(9)
    until_answered("after the ninth")
    who = call(page, "campaign.view")["party"][0]["id"]
    call(page, "fight.do", fight="camp", command={"do": "Damage", "who": who, "amount": 6})
    until(lambda: any(each["sheet"]["card"]["pools"]["hp"] == 70 for each in listener("read", key, "view")))
    assert receipt() == 8
    page.evaluate("() => { still += 1000 }")
    order(9)
    until(lambda: receipt() == 9)
    page.evaluate("() => { delete performance.now }")

    listener("send", key, "up", [{"hello": f"flood {number}", "revision": 0} for number in range(500)])
    until_answered("calm")
    assert 0 < len(answered("flood")) <= 4 * 30
    sit(new_profile(), link).has(70)
