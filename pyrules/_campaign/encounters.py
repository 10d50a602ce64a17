"""A campaign's prepared encounters."""

from collections.abc import Callable

from pyrules._campaign.records import new_key
from pyrules._errors import InputError
from pyrules._model.encounter import Encounter
from pyrules._save import soundness
from pyrules._save.book import Book
from pyrules._save.codec import from_data, to_data
from pyrules._save.sheets import BookSheets
from pyrules._save.text import dump, parse, reading


class Encounters:
    def __init__(self, book: Book, begin_writing: Callable[[], None]) -> None:
        self._book = book
        self._begin_writing = begin_writing

    def ids(self) -> list[str]:
        return [key.removeprefix("encounter/") for key in self._book.keys("encounter/")]

    def get(self, encounter_id: str) -> Encounter:
        text = self._book.get(f"encounter/{encounter_id}")
        if text is None:
            raise InputError("That encounter is not in this campaign. It may have been deleted.")
        with reading("This encounter's save"):
            encounter = from_data(parse(text), Encounter, BookSheets(self._book))
            soundness.check_encounter(encounter)
        return encounter

    def put(self, encounter: Encounter, encounter_id: str = "") -> str:
        soundness.check_encounter(encounter)
        self._begin_writing()
        encounter_id = encounter_id or new_key()
        sheets = BookSheets(self._book)
        data = to_data(encounter, sheets)
        from_data(data, Encounter, sheets)  # never write what could not be read back
        self._book.put(f"encounter/{encounter_id}", dump(data))
        return encounter_id

    def delete(self, encounter_id: str) -> None:
        self._book.delete(f"encounter/{encounter_id}")
        BookSheets(self._book).drop_unused()
