"""A number with the lines that explain it."""

from typing import TypedDict

from pyrules._modifiers import Line, Total, plain, signed


def lines(total: Total, label: str = "Total") -> list[Line]:
    return [*total.lines, Line(label, total.value, total=True)]


class SumView(TypedDict):
    title: str
    lines: list[Line]


def sum_view(title: str, total: Total) -> SumView:
    """A sum that is shown open."""
    return {"title": title, "lines": lines(total)}


class Explained(TypedDict):
    label: str
    text: str
    lines: list[Line]


def explained(label: str, total: Total, *, bonus: bool = False) -> Explained:
    """A number that opens its sum."""
    return {"label": label, "text": (signed if bonus else plain)(total.value), "lines": lines(total, label)}
