"""A campaign's journal, on the screen and as Markdown."""

import re
from time import gmtime, strftime
from typing import Literal, TypedDict

from pyrules._model.fight import Fight
from pyrules._rules.treasure import hoard_words
from pyrules._views.summaries import foes_line

_LATEST = 1 << 35  # seconds since 1970; a later date is damage


class JournalEntry(TypedDict):
    kind: Literal["fight", "note", "gains"]
    id: str
    title: str
    made: int
    clock: str
    lines: list[str]
    text: str


def fight_lines(fight: Fight) -> list[str]:
    spoils = fight.spoils
    parts = {
        "Against": foes_line(fight),
        "Outcome": spoils.outcome,
        "Experience": "; ".join(spoils.awarded),
        "Loot": "; ".join(spoils.handed),
        "Left behind": hoard_words(spoils.loot),
    }
    return [f"{label}: {words}" for label, words in parts.items() if words]


def _as_text(words: str) -> str:
    """On one line, with nothing that Markdown, HTML or a wiki would take for markup or a link."""
    marked = re.sub(r"[\\`*_\[\]<>#|~&$^=%@{}!]|:(?=\S)|(?<=www)\.", r"\\\g<0>", " ".join(words.split()))
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", marked)


def _day(made: int, minutes_east: int) -> str:
    seconds = made // 1000 + 60 * minutes_east
    return strftime("%Y-%m-%d", gmtime(seconds)) if made and 0 <= seconds < _LATEST else ""


def markdown(name: str, entries: list[JournalEntry], minutes_east: int) -> str:
    blocks = [f"# {_as_text(name)}"]
    for entry in entries:
        blocks.append(f"## {_as_text(entry['title'])}")
        blocks.append(" · ".join(filter(None, (_day(entry["made"], minutes_east), entry["clock"]))))
        blocks.append("\n".join(f"- {_as_text(line)}" for line in entry["lines"]))
        blocks += map(_as_text, entry["text"].splitlines())
    return "\n\n".join(filter(None, blocks)) + "\n"
