"""A whole fight in Firefox and in WebKit, and WebKit's loss of its storage."""

import json

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import brokers, drivers
from tests.support.bridge import Bridge
from tests.support.browser import START_MS, call
from tests.support.drivers import run
from tests.support.scenes import TAPPER, next_command
from tests.support.seats import give_seat, go_live, muster

# WebKit calls a page loaded before its scripts have run.
LOADED = "await tapper.until(() => window.riposte);"
BEGIN = (
    LOADED
    + """const { fight } = await riposte.call("campaign.sample", { seed: 1 });
    location.hash = `#/fight/${fight}`;
    await tapper.tap("Roll the rest and start");
    await tapper.until(() => document.querySelector("[data-engine=ready]"));
    await navigator.serviceWorker.ready;"""
)
VIEW = (
    LOADED
    + """const view = await riposte.call("fight.view", { fight: location.hash.split("/").pop() });
    await tapper.painted();
    return view;"""
)
ALERT = "return document.querySelector('[role=alert]')?.textContent"


class Reference:
    """The same fight, with the same seed and choices, in this Python."""

    def __init__(self):
        self.bridge = Bridge()
        self.fight = self.bridge.call("campaign.sample", seed=1)
        self.do({"do": "Begin"})

    def do(self, command):
        self.bridge.call("fight.do", self.fight, command=command)

    def view(self):
        return self.bridge.call("fight.view", self.fight)

    def play(self, browser, until):
        """Here by commands, and in the browser by taps. Everyone attacks, and the app rolls every die."""
        while not until(view := self.view()):
            command = next_command(view)
            button = {"Answer": "Roll", "NextTurn": "Next turn"}.get(command["do"], "Attack")
            if view["prompt"] and view["prompt"]["kind"] == "target":
                command, button = {"do": "Decline"}, view["prompt"]["decline"] or "Skip"
            self.do(command)
            run(browser, f"await tapper.tap({json.dumps(button)})")

    def agrees(self, browser):
        theirs, ours = run(browser, VIEW), self.view()
        for part in ("stage", "order", "prompt", "latest"):
            assert theirs[part] == ours[part]


@pytest.mark.parametrize("launch", [drivers.firefox, drivers.webkit])
def test_a_whole_fight_with_a_reload_offline_at_a_question(launch, host, tmp_path):
    reference = Reference()
    with launch(tmp_path) as browser:
        browser.get(host.url)
        run(browser, BEGIN)
        reference.play(browser, until=lambda view: view["prompt"] and view["stage"] == "Round 2")
        host.online = False
        browser.get(host.url)  # Selenium's refresh would go round the service worker
        reference.agrees(browser)

        reference.play(browser, until=lambda view: view["turn"] and view["turn"]["decided"])
        run(browser, "await tapper.tap('End the fight')")
        reference.do({"do": "EndFight"})
        reference.agrees(browser)
        assert run(browser, "await tapper.tap('Undo'); return !!tapper.button('End the fight')")
        assert run(browser, ALERT) is None


def test_webkit_loses_its_storage_process_and_nothing_else(host, tmp_path):
    reference = Reference()

    def play_a_turn(browser):
        acting = reference.view()["active"]
        reference.play(browser, until=lambda view: view["active"] != acting)

    with drivers.webkit(tmp_path) as browser:
        browser.get(host.url)
        run(
            browser,
            LOADED
            + "await riposte.call('campaign.add', { name: 'Open' }); await navigator.serviceWorker.ready",
        )
        browser.refresh()  # so that the first campaign is in storage only
        run(browser, BEGIN)
        play_a_turn(browser)
        host.online = False
        # A sheet or a field in use holds the reload back. Here a key does.
        run(browser, "window.typing = setInterval(() => dispatchEvent(new Event('keydown')), 100)")
        browser.end_storage_process()
        play_a_turn(browser)
        play_a_turn(browser)
        assert "Your changes are kept" in run(browser, ALERT)

        backup = run(
            browser,
            """const made = new Promise((done) => (URL.createObjectURL = (file) => done(file.text())));
            HTMLAnchorElement.prototype.click = () => {};
            tapper.button("Export backup").click();
            await tapper.until(() => tapper.button("OK"));
            return [await made, document.querySelector(".app-notices").textContent];""",
        )
        books = json.loads(backup[0])["books"]
        fight = run(browser, "return location.hash.split('/').pop()")
        assert Bridge(books).call("fight.view", fight=fight)["order"] == reference.view()["order"]
        assert sorted(books) == ["campaign:2", "shelf"]
        assert "My campaign" not in books["shelf"]["index"]
        assert "“My campaign”" in backup[1]

        run(browser, "tapper.button('OK').click(); clearInterval(typing)")
        # It has been reloaded once already, and waits a minute before it does so by itself.
        run(browser, "performance.getEntriesByType = () => []")
        WebDriverWait(browser, START_MS / 1000, ignored_exceptions=[WebDriverException]).until(
            lambda _: browser.execute_script("return !window.typing && !!window.riposte")
        )
        reference.agrees(browser)
        play_a_turn(browser)
        assert run(browser, ALERT) is None
        assert run(browser, "return localStorage.getItem('riposte.unsaved')") is None
        browser.refresh()
        reference.agrees(browser)


def test_webkit_takes_a_seat(page, tmp_path):
    with brokers.mosquitto(tmp_path) as broker, drivers.webkit(tmp_path) as webkit:
        muster(page)
        go_live(page, broker)
        webkit.get(give_seat(page, "Brakka"))
        webkit.execute_script(f"""{TAPPER}; return (async () => {{
            await tapper.until(() => document.querySelector("[data-behind=false]"));
            tapper.button("Power Attack").click();
            await tapper.until(() => tapper.button("Power Attack").ariaPressed === "true");
        }})()""")
        assert (
            call(page, "log.view", fight="camp", count=1)["entries"][0]["text"] == "Brakka: Power Attack on."
        )


def test_webkits_layout_follows_a_turn_of_the_phone(host, tmp_path):
    navigation = """const { offsetWidth, offsetHeight } = document.querySelector(".main-nav");
        return offsetWidth < offsetHeight ? "beside" : "below";"""
    with drivers.webkit(tmp_path) as browser:
        browser.get(host.url)
        run(browser, 'await tapper.until(() => document.querySelector("[data-engine=ready]"))')
        for size, place in [((844, 390), "beside"), ((390, 844), "below")]:
            browser.set_window_size(*size)
            WebDriverWait(browser, 20).until(lambda _, place=place: run(browser, navigation) == place)
