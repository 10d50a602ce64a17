from dataclasses import replace

import pytest

from pyrules._content.bestiary import creature
from pyrules._content.heroes import hero
from pyrules._library.shipped import shipped_entries
from pyrules._rules.templates import fielded
from pyrules._save import limits
from pyrules._save.codec import to_data
from pyrules._save.files import sheets_in
from pyrules._save.formats import FORMAT
from tests.support.bridge import Bridge, CallFailed, sent


@pytest.fixture
def app():
    return Bridge()


def ogre(name, **changes):
    return to_data(replace(creature("Ogre"), name=name, **changes))


def names(app, query="", **filters):
    return [row["name"] for row in app.call("library.search", query=query, limit=200, **filters)["rows"]]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("gob", "Goblin"),
        ("  GOBLINS ", "Goblin"),
        ("wolves", "Wolf"),
        ("harpies", "Harpy"),
        ("giant, hill", "Hill giant"),
        ("ogre", "Ogre"),
        ("bear", "Dire bear"),
        ("fighter", "Fighter 1"),
        ("fighter 8", "Fighter 8"),
        ("level 12 wizard", "Wizard 12"),
        ("demon cr 17", "Marilith"),
    ],
)
def test_the_closest_name_comes_first(app, query, first):
    assert names(app, query)[0] == first


@pytest.mark.parametrize("query", ["cr 20", "CR20", "cr: 20", "20", "cr 20+", "cr 20–25", "cr 25 to 20"])
def test_search_by_challenge_rating(app, query):
    assert names(app, query) == ["Balor", "Pit fiend"]


@pytest.mark.parametrize("query", ["undead cr 1/2", "cr ½ undead", "1/2 undead"])
def test_search_by_type_and_fraction(app, query):
    assert names(app, query) == ["Zombie"]


def test_filters_and_paging(app):
    assert names(app, cr="7", type="construct") == ["Flesh golem"]
    assert names(app, "snark") == []
    found = app.call("library.search", query="golem", limit=2)
    assert (len(found["rows"]), found["count"], found["more"]) == (2, 3, 1)
    assert app.call("library.shelves")["crs"][:4] == ["1/4", "1/3", "1/2", "1"]


def test_names_are_found_without_their_marks(app):
    app.call("library.add", sheets=[ogre("Will-o’-Wisp"), ogre("Ælfric Öst"), ogre("鬼")])
    assert names(app, "will o' wisp") == ["Will-o’-Wisp"]
    assert names(app, "ælfric ost") == ["Ælfric Öst"]
    assert names(app, "鬼") == ["鬼"]


def test_an_added_sheet_comes_back_whole_and_is_kept_once(app):
    sheet = sent(replace(creature("Marilith"), name="Line\nbreak"))
    first = app.call("library.add", sheets=[sheet, sheet])
    app.reload()
    assert (first["added"], app.call("library.add", sheets=[sheet])["added"]) == (1, 0)
    assert app.call("library.sheet", id=first["ids"][0]) == sheet
    assert names(app, own=True) == ["Line\nbreak"]
    assert list(app.storage) == ["library"]


def test_a_bad_sheet_adds_nothing(app):
    with pytest.raises(CallFailed, match="hp"):
        app.call("library.add", sheets=[ogre("Good"), {"name": "Bad", "hp": "many"}])
    assert names(app, own=True) == []


def test_a_full_library_says_so(app, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SHEETS", 1)
    with pytest.raises(CallFailed, match="at most 1 "):
        app.call("library.add", sheets=[ogre("One"), ogre("Two")])


def test_copies_get_new_names(app):
    copy = app.call("library.duplicate", id="core-ogre")["id"]
    app.call("library.duplicate", id=copy)
    assert names(app, own=True) == ["Ogre (copy)", "Ogre (copy 2)"]


def test_saving_replaces_your_own_and_leaves_the_bestiary(app):
    mine = app.call("library.save", id="core-ogre", sheet=ogre("Ogre", hp=31))["id"]
    app.call("library.save", id=mine, sheet=ogre("Ogre", hp=32))
    rows = app.call("library.search", query="ogre")["rows"]
    assert sorted(row["detail"][-5:] for row in rows) == ["30 hp", "32 hp"]


def test_a_failed_save_keeps_the_old_sheet(app):
    mine = app.call("library.add", sheets=[ogre("Mine")])["ids"][0]
    with pytest.raises(CallFailed):
        app.call("library.save", id=mine, sheet={"name": 5})
    assert names(app, own=True) == ["Mine"]


def test_deleting_what_a_search_finds_can_be_undone(app):
    app.call("library.add", sheets=[ogre("Ogre chief"), ogre("Ogre cook"), ogre("Brute")])
    before = dict(app.storage["library"])
    assert app.call("library.delete", query="ogre") == {"deleted": 2}
    assert (names(app, "ogre"), app.call("library.shelves")["deleted"]) == (["Ogre"], 2)
    app.call("library.undo_delete")
    assert app.storage["library"] == before
    with pytest.raises(CallFailed, match="no deletion"):
        app.call("library.undo_delete")
    with pytest.raises(CallFailed, match="your own"):
        app.call("library.delete", id="core-ogre")


@pytest.mark.parametrize("record", ["", "{", "[1,2,3,4,5,6,7,8]\nxx", "7"])
def test_a_damaged_record_is_listed_and_can_be_deleted(record):
    app = Bridge({"library": {"format": "1", "creature/bad": record}})
    assert names(app, own=True) == ["Damaged creature"]
    with pytest.raises(CallFailed, match="damaged"):
        app.call("library.sheet", id="bad")
    app.call("library.delete", id="bad")
    assert app.storage["library"] == {"format": str(FORMAT)}


def test_an_export_imports_as_the_same_sheets(app):
    sheets = [ogre("Ogre chief"), ogre("Ogre cook")]
    app.call("library.add", sheets=[*sheets, ogre("Brute")])
    exported = app.call("library.export", query="ogre")
    assert to_data(sheets_in(exported["text"].encode(), fielded)) == sheets
    assert app.call("library.export", id="core-hill-giant")["name"] == "Hill-giant.riposte.json"


def test_a_fight_neither_loads_nor_saves_the_library(app):
    app.call("library.add", sheets=[ogre("Left at home")])
    app.reload()
    app.call("campaign.sample")
    assert "library" not in app.session.books
    assert [book for book, records in app.storage.items() if "Left at home" in str(records)] == ["library"]


def test_search_decodes_no_sheet():
    summary = '["Unread","3",4,30,"monster","Large","humanoid","giant"]'
    app = Bridge({"library": {"format": "1", "creature/x": f"{summary}\nnot a sheet"}})
    assert names(app, "unread giant cr 3") == ["Unread"]
    assert "damaged" in app.call("library.creature", id="x")["problem"]


def test_a_newer_library_is_left_alone_and_the_bestiary_still_works():
    app = Bridge({"library": {"format": "99"}})
    found = app.call("library.search", query="ogre")
    assert "newer release" in found["problem"]
    assert app.call("library.sheet", id=found["rows"][0]["id"])["hp"] == 30
    with pytest.raises(CallFailed, match="newer release"):
        app.call("library.add", sheets=[ogre("Mine")])
    assert app.storage == {"library": {"format": "99"}}


def test_the_party_is_offered_your_own_characters_before_any_monster(app):
    app.call("library.save", sheet=ogre("Zora", role="character"))
    assert names(app, characters_first=True)[:2] == ["Zora", "Barbarian 1"]
    assert names(app)[0] == "Adult black dragon"


def test_a_search_builds_only_the_characters_that_it_shows(app):
    hero.cache_clear()
    shipped_entries.cache_clear()
    (row,) = app.call("library.search", query="fighter 1")["rows"]
    # A d10, Con 14 and a favored class.
    assert (row["detail"], hero.cache_info().currsize) == ("Level 1 · Medium humanoid · 13 hp", 1)
