"""The classic creatures that come with the app."""

from functools import cache

from pyrules._content.bestiary import (
    animals,
    dragons,
    elementals,
    fiends,
    giants,
    humanoids,
    monsters,
    outsiders,
    sea,
    unliving,
    vermin,
)
from pyrules._content.bestiary.rows import Row
from pyrules._errors import InputError
from pyrules._model.sheet import Sheet

ROWS: dict[str, Row] = {
    row.name.lower(): row
    for table in (
        humanoids,
        giants,
        animals,
        sea,
        vermin,
        monsters,
        unliving,
        elementals,
        dragons,
        fiends,
        outsiders,
    )
    for row in table.ROWS
}


@cache
def creature(name: str) -> Sheet:
    """A creature's sheet under the house rules. Case does not matter."""
    if name.lower() not in ROWS:
        raise InputError(f"The bestiary has no creature called “{name}”.")
    return ROWS[name.lower()].sheet()
