"""The fixtures made at a release, in which every field and enum value of its format occurs.

Campaign 1 holds made-up records, which load but make no sense as play. Campaign 2 was played.
"""

import json

from pyrules._campaign import CAMP
from pyrules._campaign.records import About, Exchange, Head, Note, Rival, Whereabouts
from pyrules._library import Library
from pyrules._library.shipped import shipped_entries, shipped_sheet
from pyrules._library.sources import Source, write_source
from pyrules._model.encounter import Encounter
from pyrules._model.fight import Fight
from pyrules._model.log import Entry
from pyrules._model.sheet import Sheet
from pyrules._model.table import Veil
from pyrules._model.treasure import Spoils
from pyrules._save.book import Book
from pyrules._save.codec import from_data, to_data
from pyrules._save.documents import KINDS
from pyrules._save.files import Creatures, write_file
from pyrules._save.formats import FORMAT
from pyrules._save.links import write_link
from pyrules._save.sheets import BookSheets
from pyrules._save.text import dump
from tests.campaign.gm import GM
from tests.formats.specimens import NEVER_SHARED, NEVER_STORED, SHARED, STORED, Specimens


def full_set(classes, tags):
    """Texts by file name."""
    gm = GM()
    made = Specimens(classes, tags, STORED, NEVER_STORED)
    sheet = from_data(Specimens(classes, tags, ["Sheet"], set()).make("Sheet"), Sheet)
    gm.storage["library"] = _library(sheet, from_data(made.make("Source"), Source))
    _store_specimens(gm, made)
    gm.call("campaign.add", name="Played")
    _play(gm)
    while made.lacks("Head"):
        gm.call("campaign.add", name="Only a head")
        gm.live.write_head(from_data(made.make("Head"), Head))
        gm.call("campaign.switch", campaign="2")
    documents = list(_documents(Specimens(classes, tags, SHARED, NEVER_SHARED)))
    bundled = Creatures([shipped_sheet(each.id) for each in shipped_entries()])
    return {
        "storage.json": json.dumps(gm.storage, indent=1),
        "backup.json": gm.call("backup.export")["text"],
        "files.jsonl": "\n".join(map(write_file, documents)),
        "links.txt": "\n".join(map(write_link, documents)),
        "creatures.json": write_file(bundled),
    }


def _library(sheet, source):
    library = Library(book := Book())
    library.remember([write_source(sheet, source)], pasted=True)
    library.add([sheet])
    return book.records()


def _documents(made):
    for kind, cls in KINDS.items():
        while made.lacks(name := cls.__name__):
            given = {"fight": made.fight()} if kind == "fight" else {}
            if kind == "character":
                given = {"character": made.make("Combatant", id="a")}
            yield from_data(made.make(name, **given), cls)


def _store_specimens(gm, made):
    gm.call("home.view")
    campaign = gm.live
    campaign.write_head(from_data(made.make("Head"), Head))
    while made.lacks("Encounter"):
        campaign.encounters.put(from_data(made.make("Encounter"), Encounter))
    while made.lacks("About", "Fight", "Entry", "Veil"):
        fight, about = from_data(made.fight(settings={}), Fight), from_data(made.make("About"), About)
        snapshot = campaign.snapshot(campaign.add_fight(fight, about, [from_data(made.make("Entry"), Entry)]))
        if made.lacks("Veil"):
            snapshot.veil = from_data(made.make("Veil"), Veil)
            snapshot.save()
    while made.lacks("Spoils"):
        campaign.add_fight(Fight(spoils=from_data(made.make("Spoils"), Spoils)))
    held = campaign.add_fight(Fight(), About())
    campaign.write_whereabouts(from_data(made.make("Whereabouts", holder=held), Whereabouts))
    for key, cls in {"exchange/0": Exchange, "rival/a/0": Rival, "note/0": Note}.items():
        record = from_data(made.make(cls.__name__), cls)
        campaign.book.put(key, dump(to_data(record, BookSheets(campaign.book))))
    gm.call("campaign.shelf")  # commits
    gm.storage["live"] = {"format": str(FORMAT), "1": dump(made.make("Room"))}


def _play(gm):
    """An ended fight, and a running one with a step to redo."""
    gm.with_party("Brakka", "Sable")
    gate = gm.prepare("Ended", ("Ogre", {}))
    ended = gm.new_fight(gate)
    gm.do(ended, "Begin")
    gm.do(ended, "Damage", who="Brakka", amount=20)
    gm.do(ended, "EndFight", force=True)
    gm.do(ended, "Damage", who="Sable", amount=5)
    running = gm.new_fight(gm.prepare("Running", ("Goblin", {"count": 2})))
    gm.do(running, "Begin")
    gm.do(running, "Damage", who="Brakka", amount=7)
    gm.do(running, "Damage", who="Goblin A", amount=1)
    gm.call("fight.undo", fight=running)
    gm.do(CAMP, "Damage", who="Sable", amount=2)
