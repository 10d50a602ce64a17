"""Sheets kept once each, apart from the combatants and encounters that use them."""

import re
from typing import Any

from pyrules._model.sheet import Sheet
from pyrules._save.book import Book
from pyrules._save.codec import from_data, to_data
from pyrules._save.text import digest, dump, parse

REFERENCE = re.compile(r"sheet/[0-9a-f]{16}")


class BookSheets:
    """Each sheet is a record named by a digest of its text when it was first written."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._sheets: dict[str, Sheet] = book.cache.setdefault("sheets", {})
        self._keys: dict[int, str] = book.cache.setdefault("sheet keys", {})  # of the sheets above, by id()
        self.added = False

    def refer(self, sheet: Sheet) -> str:
        if key := self._keys.get(id(sheet)):
            return key
        text = dump(to_data(sheet))
        key = f"sheet/{digest(text)}"
        self._book.put(key, text)
        self.added = True
        self._remember(key, sheet)
        return key

    def look_up(self, reference: Any) -> Sheet:
        if type(reference) is not str or not REFERENCE.fullmatch(reference):
            raise ValueError("the name of a stored sheet")
        if reference not in self._sheets:
            self._remember(reference, from_data(parse(self._book.get(reference)), Sheet))
        return self._sheets[reference]

    def drop_unused(self) -> None:
        book = self._book
        texts = (book.get(key) or "" for key in book.keys(""))
        used = {key for text in texts for key in REFERENCE.findall(text)}
        for key in set(book.keys("sheet/")) - used:
            book.delete(key)
            self._keys.pop(id(self._sheets.pop(key, None)), None)

    def _remember(self, key: str, sheet: Sheet) -> None:
        self._keys.pop(id(self._sheets.get(key)), None)
        self._sheets[key] = sheet
        self._keys[id(sheet)] = key


class ListedSheets:
    """The sheets of one link or file, each named by its place in a list."""

    def __init__(self, sheets: list[Sheet]) -> None:
        self.sheets = sheets

    def refer(self, sheet: Sheet) -> int:
        if sheet not in self.sheets:
            self.sheets.append(sheet)
        return self.sheets.index(sheet)

    def look_up(self, reference: Any) -> Sheet:
        if type(reference) is not int or not 0 <= reference < len(self.sheets):
            raise ValueError("the number of one of its sheets")
        return self.sheets[reference]
