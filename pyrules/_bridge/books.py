"""Calls on a book as it is stored, whatever it holds and however damaged it is."""

from pyrules._bridge.session import Session, calls


def records(session: Session, book: str, prefix: str = "") -> dict[str, str | None]:
    opened = session.book(book)
    return {key: opened.get(key) for key in opened.keys(prefix)}


CALLS = calls(records)
