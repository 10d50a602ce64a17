from playwright.sync_api import expect

from tests.support.browser import axe, go, go_back, screenshots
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
    go_back(page)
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


def test_a_rule_opens_over_another_screen_with_this_tables_setting(new_page):
    page = new_page("#/settings")
    page.get_by_role("button", name="Cost of guarding").click()
    page.get_by_role("button", name="Trying to guard spends nothing").click()
    page.get_by_role("button", name="Read the rule").click()
    rule = page.get_by_role("dialog", name="Guard an ally")
    expect(rule).to_contain_text("Not the default")
    expect(rule).to_contain_text("Trying to guard spends nothing.")
    assert axe(page) == []
    screenshots(page, "rule-sheet")

    rule.get_by_role("button", name="Parry").click()
    expect(page.get_by_role("dialog", name="Parry")).to_contain_text("A tie is a hit.")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog", name="Parry")).to_have_count(0)
    rule.get_by_role("button", name="Close").click()
    expect(page.get_by_role("dialog")).to_have_accessible_name("Cost of guarding")
