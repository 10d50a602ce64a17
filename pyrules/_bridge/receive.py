"""Opening a link or a file: a preview, then whichever of its offers the user takes.

Both calls take `link`, any text with a link in it, or `file`, bytes in base64.
"""

from base64 import b64decode
from typing import NotRequired, TypedDict

from pyrules._bridge._wire import LongText
from pyrules._bridge.session import Session, calls
from pyrules._campaign import Campaign, backup, current_campaign
from pyrules._campaign.receiving import arrival
from pyrules._errors import InputError, SaveError
from pyrules._library import Library
from pyrules._save.book import Book
from pyrules._save.documents import kind_of
from pyrules._save.files import Backup, Content, Creatures, read_file
from pyrules._save.links import read_link
from pyrules._views import summaries
from pyrules._views.changes import Change
from pyrules._views.documents import Contents, contents, row, title_of
from pyrules._views.words import counted

_STANDINGS = {
    "new": "Will be added",
    "same": "Already here, unchanged",
    "differs": "Differs from yours: added beside it",
}


class PreviewOffer(TypedDict):
    key: str
    label: str


class Preview(Contents):
    kind: str
    title: str
    made: int
    note: str
    warning: str
    brief: NotRequired[bool]
    changes: list[Change]
    offers: list[PreviewOffer]


def preview(session: Session, link: LongText | None = None, file: LongText | None = None) -> Preview:
    content = _read(link, file)
    if isinstance(content, Backup):
        return _preview_backup(session, content)
    if isinstance(content, Creatures):
        return _preview_creatures(session, content)
    campaign = current_campaign(session)
    found = arrival(campaign, content)
    return {
        **contents(content, campaign.settings),
        "title": title_of(content),
        "kind": kind_of(content),
        "made": content.made * 1000,
        "note": found.note,
        "warning": found.warning,
        "brief": content.brief,
        "changes": found.changes,
        "offers": [{"key": offer.key, "label": offer.label} for offer in found.offers],
    }


class Accepted(TypedDict):
    route: str


def accept(
    session: Session, offer: str = "", link: LongText | None = None, file: LongText | None = None
) -> Accepted:
    content = _read(link, file)
    if isinstance(content, Backup):
        backup.restore(content, session)
        return {"route": "#/"}
    if isinstance(content, Creatures):
        Library(session.book("library")).add(content.sheets)
        return {"route": "#/library"}
    offers = {each.key: each for each in arrival(current_campaign(session), content).offers}
    taken = offers.get(offer) or offers.get("visit")  # a second tap finds it there already
    if taken is None:
        raise InputError("Your campaign has changed since this preview. Please look at it again.")
    return {"route": taken.take()}


def _read(link: str | None, file: str | None) -> Content:
    return read_link(link or "") if file is None else read_file(b64decode(file))


def _preview_backup(session: Session, content: Backup) -> Preview:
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


def _preview_creatures(session: Session, content: Creatures) -> Preview:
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


CALLS = calls(preview, accept)
