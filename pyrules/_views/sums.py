"""A number with the lines that explain it."""

from collections.abc import Iterable

from pyrules._modifiers import Line, Total, plain, signed
from pyrules._views.words import View


def line_views(lines: Iterable[Line]) -> list[View]:
    return [
        {"label": line.label, "amount": line.amount, "suppressed": line.suppressed, "total": line.total}
        for line in lines
    ]


def lines(total: Total, label: str = "Total") -> list[View]:
    return line_views((*total.lines, Line(label, total.value, total=True)))


def sum_view(title: str, total: Total) -> View:
    """A sum that is shown open."""
    return {"title": title, "lines": lines(total)}


def explained(label: str, total: Total, *, bonus: bool = False) -> View:
    """A number that opens its sum."""
    return {"label": label, "text": (signed if bonus else plain)(total.value), "lines": lines(total, label)}
