"""The journal: the fights that are over, and the party's gains and the GM's notes between them."""

from contextlib import suppress
from dataclasses import replace
from typing import TypedDict

from pyrules._bridge._files import SavedFile
from pyrules._bridge._lists import FightRow, fight_row
from pyrules._bridge.session import Session, calls
from pyrules._campaign import Campaign, Shelf, current_campaign, gains, journal
from pyrules._campaign.records import Note, now
from pyrules._campaign.store import Listed
from pyrules._errors import SaveError
from pyrules._save.files import file_name
from pyrules._views.clock import day_of, time_of_day
from pyrules._views.journal import JournalEntry, fight_lines, markdown

_Told = tuple[int, str, Listed | Note | list[Note]]


def _told(campaign: Campaign) -> list[_Told]:
    """The newest first. Gains of one day in the game, with nothing between them, make one entry."""
    fights = [each for each in campaign.listed() if each.phase == "ended" and each.about.kind == "own"]
    singly: list[_Told] = [(each.about.made, each.id, each) for each in fights]
    singly += [(note.made, key, note) for key, note in journal.notes(campaign).items()]
    singly += [(gain.made, f"gains {place}", [gain]) for place, gain in enumerate(gains.noted(campaign))]
    told: list[_Told] = []
    for made, key, what in sorted(singly, key=lambda each: each[0]):
        last = told[-1][2] if told else None
        if (
            isinstance(what, list)
            and isinstance(last, list)
            and day_of(last[0].clock) == day_of(what[0].clock)
        ):
            last += what
        else:
            told.append((made, key, what))
    return told[::-1]


def _entry(campaign: Campaign, made: int, key: str, what: Listed | Note | list[Note]) -> JournalEntry:
    entry = JournalEntry(kind="fight", id=key, title="Damaged save", made=made, clock="", lines=[], text="")
    if isinstance(what, Note):
        return entry | {"kind": "note", "title": "Note", "clock": time_of_day(what.clock), "text": what.text}
    if isinstance(what, list):
        clock, lines = time_of_day(what[0].clock), [each.text for each in what]
        return entry | {"kind": "gains", "title": "Advancement", "clock": clock, "lines": lines}
    with suppress(SaveError):
        fight = campaign.as_left(key)
        clock = time_of_day(fight.clock if what.about.clock is None else what.about.clock)
        entry |= {"title": fight.name, "clock": clock, "lines": fight_lines(fight)}
    return entry


class JournalView(TypedDict):
    entries: list[JournalEntry]
    more: int
    others: list[FightRow]  # that are over, and were not the party's


def view(session: Session, most: int = 20) -> JournalView:
    campaign = current_campaign(session)
    told = _told(campaign)
    others = [each for each in campaign.listed() if each.phase == "ended" and each.about.kind != "own"]
    return {
        "entries": [_entry(campaign, *each) for each in told[:most]],
        "more": max(0, len(told) - most, len(others) - most),
        "others": [fight_row(campaign, each.id) for each in others[:most]],
    }


def write(session: Session, text: str, note: str = "") -> str:
    """A new note, or new words for one. Returns its id."""
    campaign = current_campaign(session)
    old = journal.notes(campaign).get(note) or Note("", now(), campaign.clock)
    return journal.keep(campaign, replace(old, text=text), note)


def delete(session: Session, note: str) -> Note | None:
    """Returns it, so that it can be put back."""
    campaign = current_campaign(session)
    old = journal.notes(campaign).get(note)
    journal.delete(campaign, note)
    return old


def put_back(session: Session, note: Note) -> str:
    return journal.keep(current_campaign(session), note)


def export(session: Session, minutes_east: int = 0) -> SavedFile:
    """`minutes_east` is the device's time zone."""
    campaign, name = current_campaign(session), Shelf(session).name
    entries = [_entry(campaign, *each) for each in reversed(_told(campaign))]
    return {"name": file_name(f"{name} journal", "md"), "text": markdown(name, entries, minutes_east)}


CALLS = calls(view, write, delete, put_back, export)
