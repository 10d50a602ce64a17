"""Made-up migrations of format 1's fixtures show that the walk reaches everything, and spoils nothing."""

import json
import re

import pytest

from pyrules._errors import InputError, SaveError
from pyrules._library import Library
from pyrules._library.records import read_summary
from pyrules._save import formats
from pyrules._save.book import Book
from pyrules._save.files import read_file
from pyrules._save.links import read_link
from pyrules._save.migrating import books, documents, walk
from pyrules._save.migrating.schema import schema_of
from pyrules._save.migrating.walk import Migration, Walk
from tests.campaign.gm import GM
from tests.formats.full_set import full_set
from tests.formats.specimens import STORED, everything
from tests.formats.unpack import full, in_link, names_in
from tests.support.bridge import CallFailed

ONE = schema_of(1)
# Every field of every class has a new name, but those that the walk itself goes by.
KEPT = {"name", "cr", "level", "hp", "role", "size", "type", "subtypes"}


def renamed(name, field):
    return field if name == "Sheet" and field in KEPT else f"new {field}"


def rename_all(name):
    return lambda data: {(renamed(name, key) if key in ONE.classes[name] else key): data[key] for key in data}


OTHER = ONE._replace(
    classes={
        name: {renamed(name, field): what for field, what in fields.items()}
        for name, fields in ONE.classes.items()
    }
)
RENAMING = Walk(ONE, OTHER, Migration({name: rename_all(name) for name in ONE.classes}))
# This one leaves format 1 as format 1, so that the app can play on with what it makes.
BOOSTING = Walk(
    ONE,
    ONE,
    Migration(
        {
            "Sheet": lambda sheet: sheet | {"hp": sheet["hp"] + 100},
            "Vitals": lambda vitals: vitals | {"hp": vitals["hp"] + 100},
        }
    ),
)


@pytest.fixture
def stored():
    return json.loads(full(1, "storage.json"))


def migrated(storage, by):
    made = {name: Book(records) for name, records in storage.items()}
    for name, book in made.items():
        books.migrate(book, name.partition(":")[0], by)
    return {name: book.records() for name, book in made.items()}


def fight_called(storage, name):
    records = storage["campaign:2"]
    return next(
        key.split("/")[1] for key in records if key.endswith("/state") and f'"{name}"' in records[key]
    )


def test_a_migration_that_changes_nothing_writes_what_the_release_wrote(stored):
    same = Walk(ONE, ONE, Migration({}))
    assert migrated(stored, same) == stored
    for data in map(in_link, full(1, "links.txt").splitlines()):
        assert json.dumps(documents.migrate(data, same)) == json.dumps(data)


def test_no_old_name_is_left_in_any_record_step_spare_or_link(stored):
    fields = {field for each in ONE.classes.values() for field in each}
    free = KEPT | {"state", "attack", "kind", "frame"}  # also keys of steps, rolls, documents and frames
    links = [in_link(each) for each in full(1, "links.txt").splitlines()]
    books_after = [list(records.values()) for records in migrated(stored, RENAMING).values()]
    before = names_in([[list(records.values()) for records in stored.values()], links])
    after = names_in([books_after, [documents.migrate(each, RENAMING) for each in links]])
    assert fields <= before
    assert after & fields <= free
    assert {f"new {field}" for field in fields - KEPT} <= after


def test_a_changed_default_changes_no_value():
    fields = ONE.classes["Group"] | {"count": ("int", 2)}
    later = Walk(ONE, ONE._replace(classes=ONE.classes | {"Group": fields}), Migration({}))
    groups = [{"sheet": 0}, {"sheet": 0, "count": 2}]
    data = {"kind": "encounter", "encounter": {"groups": groups}, "sheets": [{"name": "Rat"}]}
    assert documents.migrate(data, later)["encounter"]["groups"] == [{"sheet": 0, "count": 1}, {"sheet": 0}]


def test_a_function_sees_its_children_migrated_and_may_replace_its_sheet(stored):
    def combatant(data):
        return data | {"sheet": data["sheet"] | {"cr": str(data["sheet"]["hp"])}}

    both = BOOSTING._replace(migration=Migration({**BOOSTING.migration.classes, "Combatant": combatant}))
    assert GM(migrated(stored, both)).get(fight_called(stored, "Ended"), "Ogre").sheet.cr == "130"


def test_undo_and_redo_swap_migrated_records(stored):
    gm, running = GM(migrated(stored, BOOSTING)), fight_called(stored, "Running")
    before = gm.hp(running, "Goblin A")
    gm.call("fight.redo", fight=running)
    assert gm.hp(running, "Goblin A") == before - 1 > 100
    gm.call("fight.undo", fight=running)
    assert gm.hp(running, "Goblin A") == before


def test_the_library_knows_a_migrated_creature_when_it_is_added_again(stored):
    gm = GM(migrated(stored, BOOSTING))
    library = Library(Book(gm.storage["library"]))
    ((key, entry),) = library.own().items()
    assert entry.summary.hp == library.sheet(key).hp > 100
    assert library.add([library.sheet(key)]) == [key]


@pytest.mark.parametrize("damage", ['{"id":"1","na', '{"surprise":1}'])
def test_any_damaged_record_is_left_as_it_is(stored, damage):
    for book in ("shelf", "library", "campaign:2"):
        one_of_each = {re.sub(r"\w*\d\w*", "", key): key for key in stored[book]}
        for key in one_of_each.values():
            if not key.startswith("sheet/"):  # it moves to where its spare can mend it
                assert migrated({book: stored[book] | {key: damage}}, BOOSTING)[book][key] == damage


@pytest.mark.parametrize("part", ["state", "who", "sheet"])
def test_a_damaged_fight_is_still_reported_and_still_mended(stored, part):
    records, running = stored["campaign:2"], fight_called(stored, "Running")
    who = next(
        key for key in records if key.startswith(f"fight/{running}/who/") and "Goblin B" in records[key]
    )
    key = {"state": f"fight/{running}/state", "who": who, "sheet": json.loads(records[who])["sheet"]}[part]
    records[key] = damage = records[key][:-9]
    records["damaged/0/head"] = '{"key":"set aside"}'
    gm = GM(migrated(stored, BOOSTING))
    assert {damage, '{"key":"set aside"}'} <= set(gm.storage["campaign:2"].values())
    with pytest.raises(CallFailed, match="damaged"):
        gm.call("fight.undo", fight=running)
    gm.call("damage.mend", fight=running)
    assert gm.hp(running, "Goblin B") == gm.get(running, "Goblin B").sheet.hp > 100


def test_a_damaged_document_is_refused_with_the_field_at_fault():
    data = {
        "kind": "encounter",
        "encounter": {"groups": [{"sheet": 0}]},
        "sheets": [{"name": "R", "hp": "4"}],
    }
    with pytest.raises(InputError, match="“hp” must be a whole number"):
        documents.migrate(data, BOOSTING)
    with pytest.raises(InputError, match="“encounter › groups › sheet” must be the number"):
        documents.migrate(data | {"sheets": []}, BOOSTING)


def test_a_faulty_migration_is_not_taken_for_damage(stored):
    faulty = Walk(ONE, ONE, Migration({"Vitals": lambda vitals: vitals | {"luck": 1}}))
    with pytest.raises(TypeError, match="luck"):
        migrated(stored, faulty)


def test_a_migration_runs_once_on_each_book_link_and_file(monkeypatch):
    gm = GM()
    gate = gm.prepare("Gate", ("Goblin", {}))
    link, file = gm.link("encounter", gate), gm.call("share.file", kind="encounter", id=gate)["text"]
    opened, now = [], schema_of(formats.FORMAT)
    migration = Migration(
        {"Encounter": lambda encounter: encounter | {"name": encounter["name"] + "!"}},
        lambda kind, book, old: opened.append(kind),
        lambda data: data | {"made": 7},
    )
    monkeypatch.setattr(walk, "leaving", lambda number: Walk(now, now, migration))
    monkeypatch.setattr(formats, "FORMAT", formats.FORMAT + 1)
    for _ in range(2):
        gm.reload()
        gm.call("home.view")
    assert (opened, gm.campaign.encounters.get(gate).name) == (["campaign"], "Gate!")
    for document in (read_link(link), read_file(file.encode())):
        assert (document.encounter.name, document.made) == ("Gate!", 7)
    with pytest.raises(SaveError, match="This file is damaged"):
        read_file(file.replace('"Gate"', "4").encode())


def test_the_walk_reaches_all_that_the_newest_format_stores():
    now = schema_of(formats.FORMAT)
    stored = json.loads(full_set(now.classes, now.tags)["storage.json"])
    marked = now._replace(
        classes={name: each | {f"in {name}": ("int",)} for name, each in now.classes.items()}
    )
    changes = {name: lambda data, name=name: data | {f"in {name}": 1} for name in now.classes}
    changes["Sheet"] = lambda sheet: sheet | {"in Sheet": 1, "hp": 777}
    after = migrated(stored, Walk(now, marked, Migration(changes)))
    found = names_in([list(records.values()) for records in after.values()])
    assert {f"in {name}" for name, *_ in everything(now.classes, STORED)} <= found
    (creature,) = (key for key in after["library"] if key.startswith("creature/"))
    assert read_summary(after["library"][creature]).hp == 777
    assert after["library"].keys() == {
        "format",
        creature,
        creature.replace("creature", "source"),
        "source/pasted",
    }


def test_a_record_of_a_later_format_is_left_as_it_is(stored):
    stored["campaign:2"]["note/1"] = note = '{"text":"Ambush"}'
    assert migrated(stored, BOOSTING)["campaign:2"]["note/1"] == note
