"""The log, and the latest results out of it."""

from collections.abc import Iterable

from pyrules._model.log import Entry
from pyrules._modifiers import Line, Total
from pyrules._views.words import View

LOOK_BACK = 16
_LATEST = 3


def _lines(lines: Iterable[Line]) -> list[View]:
    return [
        {"label": line.label, "amount": line.amount, "suppressed": line.suppressed, "total": line.total}
        for line in lines
    ]


def sum_view(title: str, total: Total) -> View:
    return {"title": title, "lines": _lines((*total.lines, Line("Total", total.value, total=True)))}


def entry_view(entry: Entry, number: int) -> View:
    return {
        "number": number,
        "text": entry.text,
        "topic": entry.topic,
        "tone": entry.tone,
        "sums": [
            {"title": each.title, "topic": each.topic, "lines": _lines(each.lines)} for each in entry.sums
        ],
    }


def latest(entries: list[Entry]) -> list[View]:
    """The last few things that happened, leaving out the passing of turns."""
    results = [entry for entry in entries if entry.tone != "turn"]
    return [{"text": entry.text, "tone": entry.tone} for entry in results[-_LATEST:]]
