"""The classic creatures that come with the app. A table is loaded when a search first reaches it."""

from functools import cache
from importlib import import_module

from pyrules._content.bestiary.rows import Row
from pyrules._errors import InputError
from pyrules._model.sheet import Sheet

# The sample fight's come first, since every first start plays it.
_TABLES = (
    *("giants", "vermin", "humanoids", "animals", "sea", "monsters"),
    *("unliving", "elementals", "dragons", "fiends", "outsiders"),
)


@cache
def _rows(table: str) -> dict[str, Row]:
    return {row.name.lower(): row for row in import_module(f"{__name__}.{table}").ROWS}


@cache
def all_rows() -> dict[str, Row]:
    """By name in lower case."""
    return {name: row for table in _TABLES for name, row in _rows(table).items()}


@cache
def creature(name: str) -> Sheet:
    """A creature's sheet under the house rules. Case does not matter."""
    for table in _TABLES:
        if row := _rows(table).get(name.lower()):
            return row.sheet()
    raise InputError(f"The bestiary has no creature called “{name}”.")
