"""The format number that every book, file and link carries. docs/formats.md says how to change it.

Each format has a package `format_<n>` beside this module, which is loaded only when it is needed.
"""

from importlib import import_module
from typing import Any

from pyrules._errors import NewerRelease, SaveError
from pyrules._save.book import Book

FORMAT = 2


def known(number: object, what: str) -> int:
    """The number of a format that this release can open."""
    if type(number) is not int or number < 1:
        raise SaveError(f"{what} is damaged. Its format number is not a whole number above 0.")
    if number > FORMAT:
        raise NewerRelease(f"{what} was made by a newer release of Riposte. Update the app to open it.")
    return number


def link_words(number: int) -> bytes:
    """The preset dictionary that a format's links are deflated with."""
    words: bytes = import_module(f"pyrules._save.format_{number}.link_words").WORDS
    return words


def open_book(book: Book, kind: str) -> Book:
    """Bring a book up to date, or refuse it untouched. Call `stamp` when writing to one that may be new."""
    text = book.get("format")
    if text is not None and text != str(FORMAT):
        for number in range(known(int(text) if is_number(text) else None, "This save"), FORMAT):
            from pyrules._save.migrating import books, walk

            books.migrate(book, kind, walk.leaving(number))
        stamp(book)
    return book


def open_document(data: dict[str, Any], written_in: int) -> dict[str, Any]:
    """Bring what a link or a file holds up to date."""
    for number in range(written_in, FORMAT):
        from pyrules._save.migrating import documents, walk

        data = documents.migrate(data, walk.leaving(number))
    return data


def is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10 and int(text) > 0


def stamp(book: Book) -> None:
    book.put("format", str(FORMAT))
