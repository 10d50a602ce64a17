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
from pyrules._model.fight import Fight
from pyrules._model.settings import Settings
from pyrules._save.book import Book
from pyrules._save.documents import (
    Document,
    SharedCharacter,
    SharedEncounter,
    SharedFight,
    SharedTable,
    kind_of,
)
from pyrules._save.files import Backup, Content, Creatures, read_file
from pyrules._save.links import read_link
from pyrules._views import summaries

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
    return _contents(content, campaign.settings) | {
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


def _contents(document: Document, settings: Settings) -> dict[str, Any]:
    match document:
        case SharedEncounter(encounter):
            rows = [
                _row(
                    group.sheet.name,
                    summaries.sheet_line(group.sheet, settings),
                    group.side,
                    f"×{group.count}",
                )
                for group in encounter.groups
            ]
            return {"title": encounter.name, "notes": encounter.notes, "rows": rows}
        case SharedFight(fight):
            return {
                "title": fight.name,
                "stage": summaries.stage(fight),
                "notes": fight.notes,
                "rows": _rows(fight),
            }
        case SharedCharacter(character):
            alone = Fight(settings=document.settings, combatants=[character])
            return {"title": character.name, "rows": _rows(alone)}
        case SharedTable(table):
            rows = [_row(seat.name, seat.health, seat.side) for seat in table.seats]
            return {"title": "Players' view", "rows": rows}


def _rows(fight: Fight) -> list[dict[str, str]]:
    rows = []
    for each in fight.combatants:
        pools = summaries.member(fight, each)["pools"]
        line = summaries.sheet_line(each.sheet, fight.settings)
        rows.append(_row(each.name, line, each.side, f"{pools['hp']}/{pools['maximum']}"))
    return rows


def _row(name: str, detail: str, side: str, value: str = "") -> dict[str, str]:
    return {"name": name, "detail": detail, "side": side, "value": value}


def _preview_backup(session: Session, content: Backup) -> dict[str, Any]:
    rows = []
    for held in backup.campaigns_in(content, session):
        try:
            campaign = Campaign(Book(held.records))
            fights, encounters = len(campaign.fight_ids()), len(campaign.encounters.ids())
            size = f"{_count(fights, 'fight')}, {_count(encounters, 'encounter')}"
        except SaveError:
            size = "Damaged"
        rows.append(_row(held.name, f"{size} · {_STANDINGS[held.standing]}", "campaign"))
    if backup.library_in(content, session):
        rows.append(_row("Library", "Creatures that you lack will be added", "library"))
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
    rows = [_row(each.name, summaries.sheet_line(each, settings), "foes") for each in content.sheets[:20]]
    return {
        "kind": "creatures",
        "title": _count(len(content.sheets), "creature"),
        "made": content.made * 1000,
        "rows": rows,
        "note": "They join your library. Any that you already have are kept once.",
        "warning": "",
        "changes": [],
        "offers": [{"key": "add", "label": "Add to the library"}],
    }


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


CALLS: dict[str, Call] = {"preview": preview, "accept": accept}
