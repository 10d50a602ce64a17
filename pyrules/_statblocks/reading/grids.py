"""Small tables with their labels across the top, as for ability scores, turned into a labelled line."""

import re

from pyrules._statblocks.reading.text import SCORE_NAMES

_LABEL = (
    rf"(?:{'|'.join(SCORE_NAMES)}|str|dex|con|int|wis|cha|ac|touch"
    r"|flat[- ]?footed|ff|hp|hd|fort(?:itude)?|ref(?:lex)?|will|init(?:iative)?|speed|bab|cmb|cmd|cr|sr|dr)"
)
_GRID = re.compile(
    rf"^(?:[a-z ]{{1,20}}\t)??({_LABEL}(?:[\t ]{_LABEL}){{1,15}})\n{{1,2}}(.{{3,300}})$",
    re.IGNORECASE | re.MULTILINE,
)
_VALUE = re.compile(r"(?:[+-]?\d{1,3}|-)(?: ?\([^()]{1,20}\))?")


def as_lines(text: str) -> str:
    return _GRID.sub(_line, text)


def _line(grid: re.Match[str]) -> str:
    labels = re.findall(rf"{_LABEL}\b", grid[1], re.IGNORECASE)
    cells = grid[2].split("\t") if "\t" in grid[2] else _VALUE.findall(grid[2])
    cells = cells[1:] if len(cells) == len(labels) + 1 and cells[0][0].isalpha() else cells
    if len(cells) != len(labels) or not all(map(_VALUE.match, cells)):
        return grid[0]
    return ", ".join(
        f"{label.title() if label.islower() else label} {cell}"
        for label, cell in zip(labels, cells, strict=True)
    )
