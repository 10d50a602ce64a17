"""Riposte's own files: a shared document, a library's creatures or a whole backup, each as JSON."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pyrules._errors import InputError, SaveError
from pyrules._model.encounter import Group
from pyrules._model.sheet import Sheet
from pyrules._save import formats, limits
from pyrules._save.codec import from_data, to_data
from pyrules._save.documents import Document, Shared, read_document, sheets_of, write_document
from pyrules._save.links import read_link
from pyrules._save.text import dump, is_whole, parse, reading

_BOOK = re.compile(r"shelf|library|campaign:[0-9]{1,3}")
_MARK = re.compile(rb'"riposte"\s*:\s*[0-9]')


@dataclass
class Backup(Shared):
    books: dict[str, dict[str, str]]  # the records as they were stored, damaged or not


@dataclass
class Creatures(Shared):
    sheets: list[Sheet]  # from a library


Content = Document | Backup | Creatures


def write_file(content: Content) -> str:
    if isinstance(content, Creatures):
        sheets = to_data(content.sheets)
        return dump({"riposte": formats.FORMAT, "kind": "creatures", "made": content.made, "sheets": sheets})
    if isinstance(content, Backup):
        return dump(
            {"riposte": formats.FORMAT, "kind": "backup", "made": content.made, "books": content.books}
        )
    return dump({"riposte": formats.FORMAT, **write_document(content)})


def read_file(content: bytes) -> Content:
    if found := _read(content):
        return found
    if b"#/open/" in content:  # chat apps turn a long message into a text file
        return read_link(content.decode(errors="replace"))
    if not content.strip():
        raise SaveError("That file is empty.")
    raise SaveError("That is not a file that Riposte made. For stat blocks, use Import in the library.")


def sheets_in(content: bytes | str, fielded: Callable[[Group], Sheet]) -> list[Sheet] | None:
    """The creatures of a shared file. None if it is not one of Riposte's files."""
    found = _read(content)
    if isinstance(found, Backup):
        raise SaveError("That is a whole backup. Restore it from the app's settings.")
    if isinstance(found, Creatures):
        return found.sheets
    return None if found is None else sheets_of(found, fielded)


def file_name(name: str, ending: str) -> str:
    """Any name as one that every system can save."""
    words = "-".join(re.findall(r"[^\W_]+", name))
    return f"{words[:60] or 'riposte'}.{ending}"


def _read(content: bytes | str) -> Content | None:
    if len(content) > limits.LARGEST_FILE:
        raise SaveError(
            f"That file is larger than the {limits.LARGEST_FILE // 1_000_000} MB that Riposte reads."
        )
    with reading("This file"):
        try:
            data = parse(content)
        except InputError as error:
            opening = content[:200]
            if _MARK.search(opening.encode(errors="replace") if isinstance(opening, str) else opening):
                raise InputError(f"{error} It may have been cut short or edited.") from None
            return None
        if type(data) is not dict or "riposte" not in data:
            return None
        number = formats.known(data.pop("riposte"), "This file")
        if data.get("kind") == "backup":
            return _read_backup(data)  # each book is migrated when it is opened
        if data.get("kind") == "creatures":
            return _read_creatures(formats.open_document(data, number))
        if len(content) > limits.LARGEST_INFLATED_RECORD:
            raise InputError("It is far larger than any one fight.")
        return read_document(formats.open_document(data, number))


def _read_backup(data: dict[str, Any]) -> Backup:
    books = data.get("books")
    if type(books) is not dict or len(books) > limits.MOST_CAMPAIGNS + 2:
        raise InputError("Its list of campaigns cannot be read.")
    for name, records in books.items():
        if not _BOOK.fullmatch(name) or type(records) is not dict or len(records) > limits.MOST_RECORDS:
            raise InputError(f"Its part “{name[:40]}” cannot be read.")
        for key, text in records.items():
            if type(text) is not str or not is_whole(key + text):
                raise InputError(f"A record of “{name}” is not text.")
    return Backup(books, made=_made(data))


def _read_creatures(data: dict[str, Any]) -> Creatures:
    sheets = data.get("sheets")
    if type(sheets) is not list or len(sheets) > limits.MOST_SHEETS:
        raise InputError(f"It must hold a list of at most {limits.MOST_SHEETS:,} creatures.")
    return Creatures([from_data(sheet, Sheet) for sheet in sheets], made=_made(data))


def _made(data: dict[str, Any]) -> int:
    return from_data({"made": data.get("made", 0)}, Shared).made
