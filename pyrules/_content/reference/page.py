"""The shape of a page of the rules reference."""

from collections.abc import Callable
from typing import Literal, NamedTuple


class Table(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Page(NamedTuple):
    """`rules` and `rulings` are lists in one text, each point starting with a dash."""

    title: str
    summary: str
    rules: str
    rulings: str = ""  # how the app fills the gaps
    example: str = ""
    tables: tuple[Callable[[], Table], ...] = ()
    see: tuple[str, ...] = ()
    words: str = ""  # other things that people call it, for the search
    origin: Literal["House rule", "Core rule", "In the app"] = "House rule"


def points(text: str) -> list[str]:
    """The items of a list that is wrapped over indented lines."""
    lines = "".join(f"\n{line.strip()}" for line in text.splitlines())
    return [" ".join(point.split()) for point in lines.split("\n- ") if point.strip()]
