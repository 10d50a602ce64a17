"""The log, and the latest results out of it."""

from pyrules._model.log import Entry
from pyrules._views.words import View

LOOK_BACK = 16
_LATEST = 3


def entry_view(entry: Entry, number: int) -> View:
    return {
        "number": number,
        "text": entry.text,
        "topic": entry.topic,
        "tone": entry.tone,
        "sums": [{"title": each.title, "lines": each.lines} for each in entry.sums],
    }


def latest(entries: list[Entry]) -> list[View]:
    """The last few things that happened, leaving out the passing of turns."""
    results = [entry for entry in entries if entry.tone != "turn"]
    return [{"text": entry.text, "tone": entry.tone} for entry in results[-_LATEST:]]
