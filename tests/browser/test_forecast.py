"""The forecast screen and the odds sheet."""

import re

from playwright.sync_api import expect

from tests.support.bridge import Bridge
from tests.support.browser import axe, call, go, screenshots


def finished(advance):
    while not ((result := advance()) and result["done"]):
        pass
    return result


def test_forecasting_a_fight_and_reading_an_attacks_odds(page):
    fight = call(page, "campaign.sample", seed=3)["fight"]

    # The same seed gives the same figures in Pyodide and in CPython.
    native = Bridge()
    request = {"run": "twin", "kind": "fight", "trials": 25, "seed": 11, "change": "One more Ogre"}
    native_fight = native.call("campaign.sample", seed=3)["fight"]
    in_browser = finished(lambda: call(page, "forecast.advance", request, id=fight))
    assert in_browser == finished(lambda: native.call("forecast.advance", request, id=native_fight))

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

    page.get_by_role("button", name="Spread").click()
    expect(page.get_by_text("shares its turns evenly")).to_be_visible()
    page.get_by_label("What if").select_option("One more Hill giant")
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
