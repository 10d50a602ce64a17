"""Calls on the library: search, and the upkeep of the user's own creatures."""

from typing import Any

from pyrules._bridge.session import Call, Session
from pyrules._campaign import current_campaign
from pyrules._content.heroes import CLASSES, LEVELS
from pyrules._errors import InputError, SaveError
from pyrules._library import Library
from pyrules._library.quick import QuickForm, quick_sheet
from pyrules._library.search import Entry, rating, search
from pyrules._library.shipped import shipped_entries, shipped_id
from pyrules._model.sheet import Sheet
from pyrules._save.book import Book
from pyrules._save.codec import from_data, to_data
from pyrules._views.words import rank

_DELETED = "library.deleted"


def _library(session: Session) -> Library:
    return Library(session.book("library"))


def _found(library: Library, args: dict[str, Any]) -> list[Entry]:
    entries = library.entries()
    if args.get("own"):
        own = library.own()
        entries = [entry for entry in entries if entry.id in own]
    return search(entries, args.get("query", ""), args.get("cr", ""), args.get("type", ""))


def _row(entry: Entry) -> dict[str, Any]:
    summary = entry.summary
    return {
        "id": entry.id,
        "name": summary.name,
        "detail": f"{rank(summary.cr, summary.level)} · {summary.size} {summary.type} · {summary.hp} hp"
        if summary.size
        else "",
        "own": entry.id not in shipped_entries(),
    }


def find(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    """What comes with the app is found even when the user's own book cannot be opened."""
    try:
        library, problem = _library(session), ""
    except SaveError as error:
        library, problem = Library(Book()), str(error)
    found = _found(library, args)
    if args.get("characters_first") and not args.get("query"):
        found.sort(key=lambda entry: (entry.summary.role != "character", entry.id in shipped_entries()))
    rows = [_row(entry) for entry in found[: args.get("limit", 40)]]
    return {"rows": rows, "count": len(found), "more": len(found) - len(rows), "problem": problem}


def shelves(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    """What there is to filter by, and whether a deletion can be undone."""
    library = _library(session)
    summaries = [entry.summary for entry in library.entries()]
    return {
        "crs": sorted({each.cr for each in summaries} - {""}, key=lambda cr: (rating(cr) or 0, cr)),
        "types": sorted({each.type for each in summaries} - {""}),
        "own": len(library.own()),
        "deleted": sum(key not in library.own() for key in session.memory.get(_DELETED, ())),
    }


def ready_made(session: Session, args: dict[str, Any]) -> list[dict[str, Any]]:
    return [
        {
            "level": level,
            "heroes": [
                {"calling": calling, **_row(shipped_entries()[shipped_id(f"{calling} {level}")])}
                for calling in CLASSES
            ],
        }
        for level in LEVELS
    ]


def sheet(session: Session, args: dict[str, Any]) -> Any:
    book = Book() if args["id"] in shipped_entries() else session.book("library")
    return to_data(Library(book).sheet(args["id"]))


def creature(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    """A damaged creature has a `problem` in place of its sheet, so that it can still be deleted."""
    from pyrules._views.stat_block import stat_block

    found = {"id": args["id"], "own": args["id"] not in shipped_entries()}
    try:
        data = sheet(session, args)
    except SaveError as error:
        return found | {"problem": str(error)}
    return found | {
        "sheet": data,
        "block": stat_block(from_data(data, Sheet), current_campaign(session).settings),
    }


def quick(session: Session, args: dict[str, Any]) -> Any:
    data = to_data(quick_sheet(from_data(args["form"], QuickForm)))
    from_data(data, Sheet)  # holds the form to a sheet's limits
    return data


def add(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    library = _library(session)
    before = len(library.own())
    ids = library.add(from_data(data, Sheet) for data in args["sheets"])
    return {"added": len(library.own()) - before, "ids": ids}


def save(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    """Put an edited sheet in place of one of the user's own, or beside one that came with the app."""
    library = _library(session)
    library.delete([args.get("id", "")])
    return {"id": library.add([from_data(args["sheet"], Sheet)])[0]}


def duplicate(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    return {"id": _library(session).duplicate(args["id"])}


def _chosen(library: Library, args: dict[str, Any]) -> list[str]:
    """One `id`, or all of the user's own that a search finds."""
    return [args["id"]] if "id" in args else [entry.id for entry in _found(library, args | {"own": True})]


def export(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    from pyrules._save import files

    library = _library(session)
    sheets = [library.sheet(entry_id) for entry_id in _chosen(library, args)]
    name = sheets[0].name if len(sheets) == 1 else "creatures"
    return {"name": files.file_name(name, "riposte.json"), "text": files.write_file(files.Creatures(sheets))}


def delete(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    library = _library(session)
    removed = library.delete(_chosen(library, args))
    if not removed:
        raise InputError("Only your own creatures can be deleted.")
    session.memory[_DELETED] = removed
    return {"deleted": len(removed)}


def undo_delete(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    removed = session.memory.get(_DELETED)
    if not removed:
        raise InputError("There is no deletion to undo.")
    _library(session).restore(removed)
    del session.memory[_DELETED]
    return {"restored": len(removed)}


CALLS: dict[str, Call] = {
    "search": find,
    "shelves": shelves,
    "ready_made": ready_made,
    "sheet": sheet,
    "creature": creature,
    "quick": quick,
    "add": add,
    "save": save,
    "duplicate": duplicate,
    "export": export,
    "delete": delete,
    "undo_delete": undo_delete,
}
