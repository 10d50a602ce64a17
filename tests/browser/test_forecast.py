"""The forecast screen and the odds sheet."""

import re

from playwright.sync_api import expect

from pyrules._content.sample import PARTY
from pyrules._save.codec import to_data
from tests.forecast.dealing import finished, prepared
from tests.support.bridge import Bridge
from tests.support.browser import axe, call, go, screenshots


def calling(page):
    return lambda name, args: call(page, name, args)


def camped(page):
    for sheet in PARTY:
        call(page, "fight.do", fight="camp", command={"do": "Join", "sheet": to_data(sheet), "side": "party"})


def test_forecasting_a_fight_and_reading_an_attacks_odds(page):
    fight = call(page, "campaign.sample", seed=3)["fight"]

    before = call(page, "fight.view", fight=fight)
    go(page, f"#/forecast/fight/{fight}")
    expect(page.get_by_text("with 95% confidence")).to_be_visible()
    page.get_by_role("button", name="Stop").click()
    progress = page.get_by_role("progressbar")
    expect(page.get_by_role("button", name="Go on")).to_be_visible()
    stopped_at = progress.evaluate("bar => bar.value")
    assert 0 < stopped_at < 1000
    expect(page.get_by_text(re.compile("^Positions"))).to_be_visible()
    assert axe(page) == []
    screenshots(page, "forecast")
    assert progress.evaluate("bar => bar.value") == stopped_at
    page.get_by_role("button", name="Go on").click()
    expect(progress).not_to_have_js_property("value", stopped_at)

    page.get_by_role("button", name="Tactics").click()
    page.get_by_role("group", name="The foes play").get_by_role("button", name="Fairly").click()
    page.get_by_label("A round of buffing for the party").check()
    assert axe(page) == []
    screenshots(page, "forecast-tactics")
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_text("The party plays well, after buffing. The foes play fairly.")).to_be_visible()
    page.get_by_role("button", name="What if").click()
    page.get_by_role("button", name="Increase Hill giant").click()
    page.get_by_role("button", name="Compare").click()
    expect(page.get_by_text("with 95% confidence")).to_have_count(2)
    expect(page.get_by_role("heading", name="One more Hill giant")).to_be_visible()
    page.get_by_role("button", name="Stop").click()
    assert axe(page) == []
    screenshots(page, "forecast-what-if")
    assert call(page, "fight.view", fight=fight) == before

    # In mid-fight, from an attack about to be rolled.
    ids = {each["name"]: each["id"] for each in before["order"]}
    for command in [
        {"do": "Begin"},
        {"do": "Attack", "who": ids["Hill giant"], "target": ids["Brakka"], "action": "full"},
    ]:
        call(page, "fight.do", fight=fight, command=command, force=True)
    go(page, f"#/fight/{fight}")
    page.get_by_role("button", name="Aid, cover and more").click()
    page.get_by_role("button", name="Odds").click()
    sheet = page.get_by_role("dialog", name="Odds for Hill giant")
    expect(
        sheet.get_by_role("img", name=re.compile("^Damage: from 0 to 90, 45.3 on average"))
    ).to_be_visible()
    expect(sheet.get_by_role("row", name=re.compile("Chance to drop"))).to_be_visible()
    sheet.get_by_role("button", name="2 parries").click()
    assert axe(page) == []
    screenshots(page, "odds")
    sheet.get_by_label("Attack", exact=True).select_option("One attack: Greatclub")
    sheet.get_by_role("button", name="No parry").click()
    sheet.get_by_text("Damage as a table").click()
    expect(sheet.get_by_role("row", name="0 5% 100%")).to_be_visible()


SLOW = {"timeout": 90_000}


def test_workers_of_its_own_play_the_forecast_and_are_freed(page):
    native = Bridge()
    native_fight = native.call("campaign.sample", seed=3)["fight"]
    expected = finished(native.call, "forecast", kind="fight", id=native_fight, trials=1000)
    fight = call(page, "campaign.sample", seed=3)["fight"]

    go(page, f"#/forecast/fight/{fight}")
    page.wait_for_function("() => document.querySelector('progress')?.value >= 200", **SLOW)
    assert 2 <= len(page.workers) <= 4
    # A browser may kill one at any time.
    page.workers[-1].evaluate("() => { setTimeout(close) }")
    expect(page.get_by_text("1,000 fights played")).to_be_visible(**SLOW)

    # Pyodide's workers, in any shares, give the very figures of one CPython.
    expect(page.get_by_text(expected["outlooks"][0]["reason"])).to_be_visible()
    expect(page.get_by_text("CR 8 · 5,600 XP")).to_be_visible()
    for line in expected["used"]:
        expect(page.get_by_text(line)).to_be_visible()
    for row in expected["characters"][0]["rows"] + expected["averages"]["rows"]:
        expect(page.get_by_role("row", name=" ".join([row["label"], *row["values"]]))).to_be_visible()
    go(page, f"#/fight/{fight}")
    for _ in range(100):
        page.wait_for_timeout(50 * (len(page.workers) > 1))
    assert len(page.workers) == 1


def test_tuning_an_encounter_changing_it_and_planning_a_day(page):
    camped(page)
    ford = prepared(calling(page), "Ford", ("Hill giant", 1), ("Ogre", 1))["id"]
    prepared(calling(page), "Glade", ("Satyr", 1))

    def groups():
        return [
            (each["name"], each["count"]) for each in call(page, "encounter.view", encounter=ford)["groups"]
        ]

    go(page, f"#/forecast/encounter/{ford}")
    expect(page.get_by_text("CR 7 · 4,000 XP")).to_be_visible()
    page.get_by_role("button", name="Tune it").click()
    page.get_by_role("button", name="Often").click()
    offers = page.get_by_role("button", name=re.compile("^Apply"))
    expect(offers.first).to_be_visible(**SLOW)
    assert axe(page) == []
    screenshots(page, "forecast-tune")
    label = offers.first.get_attribute("aria-label")
    offers.first.click()
    expect(page.get_by_text(re.compile("^Applied")).first).to_be_visible()
    assert label == "Apply " + " + ".join(f"{count} × {name}" for name, count in groups())
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_text("CR 7 · 4,000 XP")).to_be_visible()

    page.get_by_role("button", name="What if").click()
    page.get_by_role("button", name="Increase Ogre").click()
    page.get_by_role("group", name="Template for Hill giant").get_by_role("button", name="Young").click()
    page.get_by_label("Try another setting").select_option("Natural armor: Becomes DR")
    assert axe(page) == []
    screenshots(page, "forecast-changes")
    page.get_by_role("button", name="Compare").click()
    expect(
        page.get_by_role("heading", name=re.compile("young; One more Ogre; Natural armor"))
    ).to_be_visible()
    page.get_by_role("button", name="Apply the what-if").click()
    expect(page.get_by_role("button", name="Apply the what-if")).to_be_hidden()
    assert groups() == [("Hill giant, young", 1), ("Ogre", 2)]

    page.get_by_role("link", name="A day").click()
    page.get_by_label("Then").select_option(label="Glade")
    expect(page.get_by_role("heading", name="2. Glade")).to_be_visible()
    page.get_by_label("Then").select_option(label="Ford")
    expect(
        page.get_by_role("img", name=re.compile("^Brakka. Start: 76 hit points and 76 reserve.*After 3"))
    ).to_be_visible()
    expect(page.get_by_text("Satyr: Charm person, Suggestion.")).to_be_visible()
    page.wait_for_function("() => document.querySelector('progress')?.value >= 20", **SLOW)
    page.get_by_role("button", name="Stop").click()
    assert axe(page) == []
    screenshots(page, "forecast-day")
