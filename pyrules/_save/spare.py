"""A second copy of each fight, a few steps old at most, and the way back from damage."""

from contextlib import suppress

from pyrules._errors import InputError
from pyrules._model.settings import Settings
from pyrules._save.book import Book
from pyrules._save.history import DEPTH, History
from pyrules._save.sheets import REFERENCE
from pyrules._save.snapshot import Snapshot, prefix_of, swap_records
from pyrules._save.text import deflate, digest, dump, inflate, parse

EVERY = 10  # steps


def keep(snapshot: Snapshot) -> None:
    book, records = snapshot.book, snapshot.records()
    sheets = {key: book.get(key) for key in REFERENCE.findall("".join(records.values()))}
    book.put(f"{snapshot.prefix}spare", deflate(dump([snapshot.history.cursor.at, records, sheets])))


def last_good(book: Book, fight_id: str) -> Snapshot | None:
    """The latest state of a damaged fight that can still be read, in a scratch book."""
    prefix = prefix_of(fight_id)
    spare_at, spare_records, sheets = read(book.get(f"{prefix}spare"))
    stored = {key: book.get(key) or "" for key in book.keys(prefix) + book.keys("sheet/")}
    mended = {key: text for key, text in sheets.items() if key == f"sheet/{digest(text)}"}
    scratch = Book(stored | mended)
    with suppress(InputError):
        history = History(scratch, prefix)
        for _ in range(DEPTH):
            if found := _attempt(scratch, fight_id):
                return found
            if not history.can_undo or history.cursor.at <= spare_at:
                break
            history.move(-1)
            swap_records(scratch, prefix, history.step(history.cursor.at).images)
    scratch.delete(f"{prefix}cursor")
    if found := _attempt(scratch, fight_id):
        return found
    return _attempt(Book(sheets | {prefix + key: text for key, text in spare_records.items()}), fight_id)


def _attempt(book: Book, fight_id: str) -> Snapshot | None:
    with suppress(InputError):
        return Snapshot(book, fight_id, Settings())
    return None


def read(packed: str | None) -> tuple[int, dict[str, str], dict[str, str]]:
    with suppress(InputError):
        match parse(inflate(packed)):
            case [int(at), dict(records), dict(sheets)] if all(
                type(text) is str for text in (*records.values(), *sheets.values())
            ):
                return at, records, sheets
    return -1, {}, {}
