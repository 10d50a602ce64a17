"""Every screen and sheet fits a small phone, a phone on its side and a tablet, with text of any size."""

import re

from playwright.sync_api import expect

from pyrules._content.bestiary import creature
from pyrules._content.sample import BRAKKA, ILYRA, OREN, SABLE
from pyrules._save.codec import to_data
from tests.browser import tour
from tests.support.browser import go
from tests.support.fighting import start
from tests.support.layout import misfits, resize
from tools.toolchain import ROOT

SOURCE = ROOT / "web/src"
WHOLE = {"ratio": 0.99}

# Safari's keyboard shrinks the visual viewport alone, and may slide it down the page.
SAFARI_KEYBOARD = """([height, offsetTop, scale]) => {
    for (const [name, value] of Object.entries({ height, offsetTop, scale }))
        Object.defineProperty(visualViewport, name, { value, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""


def to_be_seen():
    """The files that draw a route or a sheet, or that are opened as one."""
    files = {*SOURCE.glob("screens/*/screen.jsx"), SOURCE / "seat/page.jsx"}
    for file in SOURCE.rglob("*.jsx"):
        text = file.read_text("utf-8")
        if re.search(r"<(Action)?Sheet\b", text):
            files.add(file)
        files |= {(file.parent / each).resolve() for each in re.findall(r'\w: \(\) => import\("(.+?)"', text)}
    frame = "screens/actions/frame"  # only ever drawn around another
    return {file.relative_to(SOURCE).with_suffix("").as_posix() for file in files} - {frame}


def test_every_screen_and_sheet_fits(page, new_profile):
    found, seen = [], set()
    for leg in tour.LEGS:
        for stop, shown in tour.walk(page, new_profile, leg):
            file = stop.partition(":")[0]
            if route := re.fullmatch(r"screens/(\w+)/screen", file):
                assert (page.url.partition("#/")[2].partition("/")[0] or "home") == route[1], stop
            elif file != "seat/page":
                assert shown.locator("dialog[open]").count(), stop
            seen.add(file)
            found += [f"{stop}: {misfit}" for misfit in misfits(shown)]
    assert not found, "\n".join(found)
    assert sorted(to_be_seen() - seen) == [], "Add these to the tour"


def test_no_style_needs_a_selector_that_firefox_114_lacks():
    assert [file.name for file in SOURCE.rglob("*.css") if ":has(" in file.read_text("utf-8")] == []


FAULTS = {
    "overlap": (".combatant-numbers", "margin-top: -30px"),
    "covers what scrolls under it": (".combatant.active", "height: 430px"),
    "clipping: “Brakka” in .combatant-label": (".combatant-main", "height: 12px; min-height: 0"),
    "clipping: little is left": (".top-bar h1", "width: 30px"),
    "no room to scroll": (".order", "height: 20px"),
    "broken word: Brakka": (".prompt-head h2", "width: 30px"),
    "sideways scroll": (".combatant", "width: 500px"),
    "out of view: “d20”": (".prompt-head", "margin-bottom: 900px"),
}


def test_each_kind_of_misfit_is_noticed(page):
    gm = start(page, BRAKKA, creature("Ogre"))
    gm.aim("Ogre")
    assert misfits(page) == []
    for words, (selector, style) in FAULTS.items():
        spoiled = page.locator(selector).first
        spoiled.evaluate("(element, style) => { element.style.cssText = style }", style)
        assert words in "\n".join(misfits(page, [(390, 844)], [100]))
        spoiled.evaluate("(element) => { element.style.cssText = '' }")

    # It fits at 100%, so only text that really grows is caught.
    page.locator(".combatant").first.evaluate("(row) => { row.style.width = '20rem' }")
    assert {each.partition(":")[0] for each in misfits(page, [(390, 844)])} == {
        "390x844 at 150%",
        "390x844 at 200%",
    }


def test_a_crowded_fight_is_all_in_view(page):
    gm = start(page, creature("Hill giant"), BRAKKA, SABLE, ILYRA, OREN, habit="ask")
    gm.arrange("Join", sheet=to_data(creature("Goblin")), count=9, initiative=1)
    rows = page.locator(".combatant")
    expect(rows).to_have_count(14)
    for size in [(1024, 768), (768, 1024)]:
        resize(page, *size)
        for row in rows.all():
            expect(row).to_be_in_viewport(**WHOLE)

    for size in [(320, 568), (844, 390)]:
        resize(page, *size)
        gm.aim("Sable")
        gm.dice(12)
        reactions = gm.question.get_by_role("group", name="Who rolls").get_by_role("button")
        expect(reactions).to_have_count(5)
        words = ["Hill giant rolls 26 against Sable", "Hits for 25", "Take the hit"]
        for each in [*reactions.all(), *map(gm.question.get_by_text, words), gm.question.locator(".pad")]:
            expect(each).to_be_in_viewport(**WHOLE)
        expect(gm.row("Sable")).to_be_in_viewport(ratio=0.9)
        gm.tap("Undo", "Undo")


def test_a_sheets_buttons_stay_above_safaris_keyboard(page):
    gm = start(page, BRAKKA, creature("Ogre"))
    gm.tap("Menu", "Add creatures", "Quick form")
    field = gm.top.get_by_role("textbox").last
    button = gm.top.locator(".sheet-foot .primary")

    def span(locator):
        box = locator.bounding_box()
        return box["y"], box["y"] + box["height"]

    for size, height, slid in [((390, 844), 450, 0), ((390, 844), 450, 200), ((844, 390), 160, 60)]:
        resize(page, *size)
        field.focus()
        page.evaluate(SAFARI_KEYBOARD, [height, slid, 1])
        assert slid <= span(field)[0] < span(field)[1] <= span(button)[0] < span(button)[1] <= slid + height

    resize(page, 390, 844)
    for closed_or_pinched in [[844, 0, 1], [422, 100, 2]]:
        page.evaluate(SAFARI_KEYBOARD, closed_or_pinched)
        assert span(gm.top)[1] == 844


def test_a_toast_leaves_a_tall_sheets_title_clear(page):
    gm = start(page, BRAKKA, creature("Ogre"))
    gm.tap("Next turn", "Menu", "Log", "Undo")
    page.wait_for_function(
        """() => {
            const box = (part) => document.querySelector(`dialog ${part}`)?.getBoundingClientRect();
            return box(".toast")?.top > box(".sheet-head").bottom && box(".toast").bottom <= innerHeight;
        }""",
        timeout=5000,
    )


def test_sheets_stay_when_a_tablet_is_turned_upright(page):
    resize(page, 1024, 768)
    gm = start(page, BRAKKA, creature("Ogre"))
    gm.aim("Ogre")
    gm.tap("Single")
    gm.dice(1)
    gm.tap("Log", "Brakka misses", "Correct")
    gm.shows("Apply")
    assert misfits(page, [(768, 1024)], [100]) == []
    gm.dice(15)
    gm.tap("Apply")
    gm.sees({"Ogre": -2})  # 15 + 16 beats Defense 13 by 18: 14 × 2.5, less DR 3

    resize(page, 1024, 768)
    go(page, "#/library")
    page.get_by_role("searchbox").fill("ogre")
    gm.tap("Ogre CR 3", "Edit a copy")
    page.get_by_label("Name", exact=True).fill("Grum")
    assert misfits(page, [(768, 1024)], [100]) == []
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_label("Name", exact=True)).to_have_count(0)
    go(page, "#/library")
    page.get_by_role("searchbox").fill("grum")
    expect(page.get_by_role("list", name="Creatures")).to_contain_text("Grum")
