"""Migrates what a link or a file holds. Damage refuses the whole of it."""

from typing import Any

from pyrules._save.migrating.schema import Data, Misfit
from pyrules._save.migrating.walk import Walk

_SHEETS = ("list", "Sheet")


def migrate(data: Data, walk: Walk) -> Data:
    parts = dict(data)
    kind, listed = parts.pop("kind", None), parts.pop("sheets", [])
    if kind == "creatures":
        data = data | {"sheets": walk.write(_SHEETS, walk.read(_SHEETS, data.get("sheets")))}
    elif type(kind) is str and kind in walk.old.documents:
        data = {"kind": kind, **_shared(walk.old.documents[kind], parts, walk.read(_SHEETS, listed), walk)}
    else:
        return data  # for the reader to refuse
    return walk.migration.document(data) if walk.migration.document else data


def _shared(name: str, parts: Data, listed: list[Data], walk: Walk) -> Data:
    sheets: list[Data] = []

    def look_up(place: Any) -> Data:
        if type(place) is not int or not 0 <= place < len(listed):
            raise Misfit("must be the number of one of its sheets")
        return listed[place]

    def refer(sheet: Data) -> int:
        if sheet not in sheets:
            sheets.append(sheet)
        return sheets.index(sheet)

    written: Data = walk.write(name, walk.read(name, parts, look_up), refer)
    return written | {"sheets": walk.write(_SHEETS, sheets)} if sheets else written
