"""Calls on the rules reference."""

from typing import Any

from pyrules._bridge.session import Call, Session
from pyrules._campaign import current_campaign
from pyrules._views.rules import contents_view, page_view


def contents(session: Session, args: dict[str, Any]) -> list[dict[str, Any]]:
    return contents_view(args.get("query", ""), current_campaign(session).settings)


def page(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    return page_view(args["topic"], current_campaign(session).settings)


CALLS: dict[str, Call] = {"contents": contents, "page": page}
