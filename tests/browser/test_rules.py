from playwright.sync_api import expect

from tests.support.browser import axe, go, screenshots
from tests.support.chromium import TABLET


def fits(page):
    return page.locator(".screen-body").evaluate("body => body.scrollWidth <= body.clientWidth")


def test_a_rule_is_found_read_and_left(new_page):
    page = new_page("#/rules")
    expect(page.get_by_role("link", name="What differs from core")).to_be_visible()
    assert axe(page) == []
    screenshots(page, "rules")

    search = page.get_by_role("searchbox", name="Search the rules")
    search.fill("zeppelin")
    expect(page.get_by_text("No rule has those words")).to_be_visible()
    search.fill("mithral")
    page.get_by_role("link", name="A mithral suit").click()
    expect(page.get_by_role("heading", name="Armor", exact=True)).to_be_visible()
    expect(page.get_by_role("row", name="Breastplate")).to_have_text("Breastplate4Half−4¾")
    expect(page.get_by_text("one more point of DR")).to_be_visible()
    assert axe(page) == []
    screenshots(page, "rules-armor")

    page.set_viewport_size({"width": 320, "height": 600})
    assert fits(page)
    page.get_by_role("button", name="Damage reduction").click()
    expect(page.get_by_role("heading", name="Damage reduction")).to_be_visible()
    page.go_back()
    page.get_by_role("button", name="Back").click()
    expect(search).to_have_value("mithral")

    go(page, "#/rules/feats")
    expect(page.get_by_role("row", name="Double Slice")).to_be_visible()
    assert fits(page)
    go(page, "#/rules/thac0")
    page.get_by_role("link", name="See all the rules").click()

    page.set_viewport_size(TABLET)
    search.fill("")
    page.get_by_role("link", name="Guard an ally").click()
    expect(page.get_by_text("Cost of guarding, at this table")).to_be_visible()
    expect(page.get_by_role("link", name="Guard an ally")).to_be_in_viewport()
    assert axe(page) == []
