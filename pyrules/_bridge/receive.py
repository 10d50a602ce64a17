"""Opening a link or a file: a preview, then whichever of its offers the user takes.

Both calls take `link`, any text with a link in it, or `file`, bytes in base64.
"""

from base64 import b64decode
from typing import Any

from pyrules._bridge.session import Call, Session
from pyrules._campaign import Campaign, backup, current_campaign
from pyrules._campaign.receiving import arrival
from pyrules._errors import InputError, SaveError
from pyrules._library import Library
from pyrules._save.book import Book
from pyrules._save.documents import (
    kind_of,
)
from pyrules._save.files import Backup, Content, Creatures, read_file
from pyrules._save.links import read_link
from pyrules._views import summaries
from pyrules._views.documents import contents, row, title_of
from pyrules._views.words import counted

_STANDINGS = {
    "new": "Will be added",
    "same": "Already here, unchanged",
    "differs": "Differs from yours: added beside it",
}


def preview(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    content = _read(args)
    if isinstance(content, Backup):
        return _preview_backup(session, content)
    if isinstance(content, Creatures):
        return _preview_creatures(session, content)
    campaign = current_campaign(session)
    found = arrival(campaign, content)
    return contents(content, campaign.settings) | {
        "title": title_of(content),
        "kind": kind_of(content),
        "made": content.made * 1000,
        "note": found.note,
        "warning": found.warning,
        "brief": content.brief,
        "changes": found.changes,
        "offers": [{"key": offer.key, "label": offer.label} for offer in found.offers],
    }


def accept(session: Session, args: dict[str, Any]) -> dict[str, str]:
    content = _read(args)
    if isinstance(content, Backup):
        backup.restore(content, session)
        return {"route": "#/"}
    if isinstance(content, Creatures):
        Library(session.book("library")).add(content.sheets)
        return {"route": "#/library"}
    offers = {offer.key: offer for offer in arrival(current_campaign(session), content).offers}
    offer = offers.get(args["offer"]) or offers.get("visit")  # a second tap finds it there already
    if offer is None:
        raise InputError("Your campaign has changed since this preview. Please look at it again.")
    return {"route": offer.take()}


def _read(args: dict[str, Any]) -> Content:
    return read_file(b64decode(args["file"])) if "file" in args else read_link(args["link"])


def _preview_backup(session: Session, content: Backup) -> dict[str, Any]:
    rows = []
    for held in backup.campaigns_in(content, session):
        try:
            campaign = Campaign(Book(held.records))
            fights, encounters = len(campaign.fight_ids()), len(campaign.encounters.ids())
            size = f"{counted(fights, 'fight')}, {counted(encounters, 'encounter')}"
        except SaveError:
            size = "Damaged"
        rows.append(row(held.name, f"{size} · {_STANDINGS[held.standing]}", "campaign"))
    if backup.library_in(content, session):
        rows.append(row("Library", "Creatures that you lack will be added", "library"))
    return {
        "kind": "backup",
        "title": "Backup",
        "made": content.made * 1000,
        "rows": rows,
        "note": "Restoring adds to this device. Nothing that is here is overwritten.",
        "warning": "",
        "changes": [],
        "offers": [{"key": "restore", "label": "Restore"}],
    }


def _preview_creatures(session: Session, content: Creatures) -> dict[str, Any]:
    settings = current_campaign(session).settings
    rows = [row(each.name, summaries.sheet_line(each, settings), "foes") for each in content.sheets[:20]]
    return {
        "kind": "creatures",
        "title": counted(len(content.sheets), "creature"),
        "made": content.made * 1000,
        "rows": rows,
        "note": "They join your library. Any that you already have are kept once.",
        "warning": "",
        "changes": [],
        "offers": [{"key": "add", "label": "Add to the library"}],
    }


CALLS: dict[str, Call] = {"preview": preview, "accept": accept}
