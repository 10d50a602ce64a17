"""The log, and the latest results out of it."""

from typing import TypedDict

from pyrules._model.log import Entry, Sum, Tone, Topic

LOOK_BACK = 16
_LATEST = 3


class EntryView(TypedDict):
    number: int
    text: str
    topic: Topic
    tone: Tone
    sums: tuple[Sum, ...]


def entry_view(entry: Entry, number: int) -> EntryView:
    return {
        "number": number,
        "text": entry.text,
        "topic": entry.topic,
        "tone": entry.tone,
        "sums": entry.sums,
    }


class LatestResult(TypedDict):
    text: str
    tone: Tone


def latest(entries: list[Entry]) -> list[LatestResult]:
    """The last few things that happened, leaving out the passing of turns."""
    results = [entry for entry in entries if entry.tone != "turn"]
    return [{"text": entry.text, "tone": entry.tone} for entry in results[-_LATEST:]]
