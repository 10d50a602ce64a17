"""Calls on a book as it is stored, whatever it holds and however damaged it is."""

from typing import Any

from pyrules._bridge.session import Call, Session


def records(session: Session, args: dict[str, Any]) -> dict[str, str | None]:
    book = session.book(args["book"])
    return {key: book.get(key) for key in book.keys(args.get("prefix", ""))}


CALLS: dict[str, Call] = {"records": records}
