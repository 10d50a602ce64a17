"""Damaged saves, a newer release's saves, and the backup file, through the page."""

import json

from playwright.sync_api import expect

from tests.browser.test_campaign import tap
from tests.support.browser import axe, call, go, reload

RUBBISH = '{"half a reco'

WRITE = """([key, text]) => new Promise((done) => {
    indexedDB.open("riposte").onsuccess = ({ target: { result: database } }) => {
        const transaction = database.transaction("records", "readwrite");
        transaction.objectStore("records").put(text, ["campaign:1", key]);
        transaction.oncomplete = () => done(database.close());
    };
})"""


def spoil(page, key, text):
    page.evaluate(WRITE, [key, text])
    reload(page)


def downloaded(page, button):
    with page.expect_download() as saving:
        tap(page, button)
    return saving.value.path()


def records(page, book="campaign:1"):
    return call(page, "books.records", book=book)


def test_a_backup_restores_everything_and_damaged_or_newer_saves_are_kept(page, new_page):
    fight = call(page, "campaign.sample")["fight"]
    for verb in ("Begin", "NextTurn"):
        call(page, "fight.do", fight=fight, command={"do": verb})
    call(page, "library.add", sheets=[{"name": "Grum"}])
    go(page, "#/settings")
    backup = downloaded(page, "Export backup")

    other = new_page("#/open")
    other.locator("input[type=file]").set_input_files(backup)
    expect(other.get_by_text("1 fight, 0 encounters · Will be added")).to_be_visible()
    tap(other, "Restore")
    expect(other.get_by_role("list", name="In progress")).to_contain_text("Giant's pass")
    assert (records(other), records(other, "library")) == (records(page), records(page, "library"))
    other.close()

    go(page, f"#/fight/{fight}")
    spoil(page, f"fight/{fight}/state", RUBBISH)
    expect(page.get_by_text("This fight's save is damaged.")).to_be_visible()
    go(page, "#/")
    tap(page, "Damaged save", "link")
    kept = json.loads(downloaded(page, "Download the damaged save").read_bytes())
    assert kept["books"]["campaign:1"][f"fight/{fight}/state"] == RUBBISH
    assert axe(page) == []
    tap(page, "Go back to the last good save")
    expect(page.get_by_role("list", name="In progress")).to_contain_text("Round 1")
    assert RUBBISH in records(page).values()

    before = records(page)
    spoil(page, "format", "99")
    expect(page.get_by_text("made by a newer release")).to_be_visible()
    kept = json.loads(downloaded(page, "Download it").read_bytes())
    assert kept["books"]["campaign:1"] == records(page) == before | {"format": "99"}
