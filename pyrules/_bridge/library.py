"""Calls on the library: search, and the upkeep of the user's own creatures."""

from typing import TypedDict

from pyrules._bridge._files import SavedFile
from pyrules._bridge.session import Session, calls
from pyrules._campaign import current_campaign
from pyrules._content.heroes import LEVELS
from pyrules._errors import InputError, SaveError
from pyrules._library import Library
from pyrules._library.quick import QuickForm, quick_sheet
from pyrules._library.search import Entry, rating
from pyrules._library.search import search as search_entries
from pyrules._library.shipped import hero_entry, heroes_asked_for, is_shipped, shown
from pyrules._model.sheet import Sheet
from pyrules._rules.profile import sheet_profile
from pyrules._save.book import Book
from pyrules._save.codec import from_data, to_data
from pyrules._views.stat_block import StatBlock, stat_block
from pyrules._views.words import rank

_DELETED = "library.deleted"
NEWEST = "library.newest"  # in memory: the ids that the latest import brought
_ONE_TAP = ("Fighter", "Rogue", "Cleric", "Wizard")


def _library(session: Session) -> Library:
    return Library(session.book("library"))


def _found(library: Library, query: str, cr: str, kind: str, *, own: bool) -> list[Entry]:
    entries = library.entries()
    if own:
        owned = library.own()
        entries = [entry for entry in entries if entry.id in owned]
    elif asked := heroes_asked_for(query):
        entries = sorted([*entries, *asked])
    return search_entries(entries, query, cr, kind)


class LibraryRow(TypedDict):
    id: str
    name: str
    detail: str
    own: bool
    new: bool


def _row(entry: Entry, *, new: bool) -> LibraryRow:
    summary = shown(entry)
    return {
        "id": entry.id,
        "name": summary.name,
        "detail": f"{rank(summary.cr, summary.level)} · {summary.size} {summary.type} · {summary.hp} hp"
        if summary.size
        else "",
        "own": not is_shipped(entry.id),
        "new": new,
    }


class LibraryFound(TypedDict):
    rows: list[LibraryRow]
    count: int
    more: int
    problem: str


def search(
    session: Session,
    query: str = "",
    cr: str = "",
    type: str = "",
    own: bool = False,
    characters_first: bool = False,
    limit: int = 40,
) -> LibraryFound:
    """What comes with the app is found even when the user's own book cannot be opened."""
    try:
        library, problem = _library(session), ""
    except SaveError as error:
        library, problem = Library(Book()), str(error)
    found = _found(library, query, cr, type, own=own)
    if characters_first and not query:
        found.sort(key=lambda entry: (entry.summary.role != "character", is_shipped(entry.id)))
    newest = session.memory.get(NEWEST, ())
    if newest and not query and not characters_first:
        found.sort(key=lambda entry: entry.id not in newest)
    rows = [_row(entry, new=entry.id in newest) for entry in found[:limit]]
    return {"rows": rows, "count": len(found), "more": len(found) - len(rows), "problem": problem}


def _last_deleted(session: Session, library: Library) -> dict[str, str]:
    """The records of the latest deletion that has not come back, by Undo or by a new import."""
    deletions: list[dict[str, str]] = session.memory.get(_DELETED, [])
    return next(filter(library.absent, reversed(deletions)), {})


class LibraryShelves(TypedDict):
    crs: list[str]
    types: list[str]
    own: int
    deleted: int


def shelves(session: Session) -> LibraryShelves:
    """What there is to filter by, and whether a deletion can be undone."""
    library = _library(session)
    summaries = [entry.summary for entry in library.entries()]
    return {
        "crs": sorted({each.cr for each in summaries} - {""}, key=lambda cr: (rating(cr) or 0, cr)),
        "types": sorted({each.type for each in summaries} - {""}),
        "own": len(library.own()),
        "deleted": len(library.absent(_last_deleted(session, library))),
    }


class ReadyMadeHero(TypedDict):
    id: str
    calling: str


class ReadyMadeLevel(TypedDict):
    level: int
    heroes: list[ReadyMadeHero]


def ready_made(session: Session) -> list[ReadyMadeLevel]:
    return [
        {
            "level": level,
            "heroes": [{"id": hero_entry(calling, level).id, "calling": calling} for calling in _ONE_TAP],
        }
        for level in LEVELS
    ]


def sheet(session: Session, id: str) -> Sheet:
    book = Book() if is_shipped(id) else session.book("library")
    return Library(book).sheet(id)


class LibraryCreature(TypedDict):
    id: str
    own: bool
    sheet: Sheet
    block: StatBlock


class DamagedCreature(TypedDict):
    id: str
    own: bool
    problem: str


def creature(session: Session, id: str) -> LibraryCreature | DamagedCreature:
    """A damaged creature has a `problem` in place of its sheet, so that it can still be deleted."""
    own = not is_shipped(id)
    try:
        found = sheet(session, id)
    except SaveError as error:
        return {"id": id, "own": own, "problem": str(error)}
    return {
        "id": id,
        "own": own,
        "sheet": found,
        "block": stat_block(sheet_profile(found, current_campaign(session).settings)),
    }


def blank(session: Session, character: bool) -> Sheet:
    """What the editor starts a new sheet from."""
    return Sheet("", hp=10, role="character" if character else "monster")


def quick(session: Session, form: QuickForm) -> Sheet:
    return from_data(to_data(quick_sheet(form)), Sheet)  # holds the form to a sheet's limits


class LibraryAdded(TypedDict):
    added: int
    ids: list[str]


def add(session: Session, sheets: list[Sheet]) -> LibraryAdded:
    library = _library(session)
    before = len(library.own())
    ids = library.add(sheets)
    return {"added": len(library.own()) - before, "ids": ids}


class LibrarySaved(TypedDict):
    id: str


def save(session: Session, sheet: Sheet, id: str = "") -> LibrarySaved:
    """Put an edited sheet in place of one of the user's own, or beside one that came with the app."""
    library = _library(session)
    library.delete([id])
    return {"id": library.add([sheet])[0]}


def duplicate(session: Session, id: str) -> LibrarySaved:
    return {"id": _library(session).duplicate(id)}


def _chosen(library: Library, id: str | None, query: str, cr: str, kind: str) -> list[str]:
    """One `id`, or all of the user's own that a search finds."""
    return [id] if id is not None else [entry.id for entry in _found(library, query, cr, kind, own=True)]


def export(
    session: Session, id: str | None = None, query: str = "", cr: str = "", type: str = ""
) -> SavedFile:
    from pyrules._save import files

    library = _library(session)
    sheets = [library.sheet(entry_id) for entry_id in _chosen(library, id, query, cr, type)]
    name = sheets[0].name if len(sheets) == 1 else "creatures"
    return {"name": files.file_name(name, "riposte.json"), "text": files.write_file(files.Creatures(sheets))}


class LibraryDeleted(TypedDict):
    deleted: int


def delete(
    session: Session, id: str | None = None, query: str = "", cr: str = "", type: str = ""
) -> LibraryDeleted:
    library = _library(session)
    removed = library.delete(_chosen(library, id, query, cr, type))
    if not removed:
        raise InputError("Only your own creatures can be deleted.")
    session.memory.setdefault(_DELETED, []).append(removed)
    return {"deleted": len(library.absent(removed))}


class LibraryRestored(TypedDict):
    restored: int


def undo_delete(session: Session) -> LibraryRestored:
    library = _library(session)
    removed = _last_deleted(session, library)
    if not removed:
        raise InputError("There is no deletion to undo.")
    restored = len(library.absent(removed))
    library.restore(removed)
    session.memory[_DELETED].remove(removed)
    return {"restored": restored}


CALLS = calls(
    search,
    shelves,
    ready_made,
    sheet,
    creature,
    blank,
    quick,
    add,
    save,
    duplicate,
    export,
    delete,
    undo_delete,
)
