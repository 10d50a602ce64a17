"""The format number that every book, file and link carries, and the one place for migrations.

To change a format: add a `Migration` to `MIGRATIONS`, which raises `FORMAT`, and add fixtures beside
the old ones. Renaming a model field, or changing its default, is such a change.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from pyrules._errors import NewerRelease, SaveError
from pyrules._save.book import Book


class Migration(NamedTuple):
    """Brings plain data from one format to the next. It never touches the model, which moves on."""

    book: Callable[[str, Book], None]  # given "shelf", "campaign" or "library"
    document: Callable[[dict[str, Any]], dict[str, Any]]  # of a link or a shared file


MIGRATIONS: list[Migration] = []  # the first leads from format 1 to format 2
FORMAT = 1 + len(MIGRATIONS)


def migrations_from(number: object, what: str) -> list[Migration]:
    if type(number) is not int or number < 1:
        raise SaveError(f"{what} is damaged. Its format number is not a whole number above 0.")
    if number > FORMAT:
        raise NewerRelease(f"{what} was made by a newer release of Riposte. Update the app to open it.")
    return MIGRATIONS[number - 1 :]


def open_book(book: Book, kind: str) -> Book:
    """Bring a book up to date, or refuse it untouched. Call `stamp` when writing to one that may be new."""
    number = book.get("format")
    if number is not None and number != str(FORMAT):
        for migration in migrations_from(int(number) if is_number(number) else None, "This save"):
            migration.book(kind, book)
        stamp(book)
    return book


def is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10 and int(text) > 0


def stamp(book: Book) -> None:
    book.put("format", str(FORMAT))
