"""A fight's log as plain text, with the sums behind each line."""

from pyrules._model.log import Entry
from pyrules._modifiers import Line, plain, signed


def transcript(name: str, entries: list[Entry]) -> str:
    lines, last_round = [_one_line(name)], 0
    for entry in entries:
        if entry.round != last_round and entry.round:
            lines += ["", f"Round {entry.round}"]
        last_round = entry.round
        lines.append(f"- {_one_line(entry.text)}")
        lines += [
            "    " + _one_line(f"{each.title}: {', '.join(map(_term, each.lines))}") for each in entry.sums
        ]
    return "\n".join(lines) + "\n"


def _term(line: Line) -> str:
    term = f"{line.label} {plain(line.amount) if line.total else signed(line.amount)}"
    return f"[{term}]" if line.suppressed else term


def _one_line(text: str) -> str:
    """A name with a line break in it must not pass for an entry of its own."""
    return " ".join(text.split())
