"""Migrates a campaign's records, with the copies of them in steps and spares, and the digests of them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pyrules._errors import InputError
from pyrules._save import spare
from pyrules._save.book import Book
from pyrules._save.history import History, Images, Step, read_step
from pyrules._save.migrating.schema import Data
from pyrules._save.migrating.sheets import Sheets
from pyrules._save.migrating.walk import Walk
from pyrules._save.sheets import REFERENCE
from pyrules._save.text import deflate, digest, dump, inflate, parse

Records = dict[str, str]

_KEY = re.compile(r"(?:fight/[^/]*/)?([a-z]+)(?:/.*)?", re.DOTALL)
_CLASSES = {
    "head": "Head",
    "encounter": "Encounter",
    "about": "About",
    "state": "State",
    "who": "Combatant",
    "cursor": "Cursor",
}
_CAMP = "fight/camp/"
# What a party member's fingerprint is taken of, and the ties to a fight that it leaves out.
_OWN = ("id", "name", "vitals", "parries", "guards", "uses")
_TIES = ("borrowed", "partner", "ends_before")


def migrated_campaign(records: Records, walk: Walk) -> Records:
    return _Campaign(records, walk).migrated()


class _Campaign:
    def __init__(self, records: Records, walk: Walk) -> None:
        self._records, self._walk = records, walk
        self._steps: dict[str, Step] = {}
        for key, text in self._all("step").items():
            with suppress(InputError):
                self._steps[key] = read_step(text)
        spares = {key: spare.read(text) for key, text in self._all("spare").items()}
        self._spares = {key: each for key, each in spares.items() if each[1]}
        copies = [each for _, _, sheets in self._spares.values() for each in sheets.items()]
        whole = {key: text for key, text in copies if key == f"sheet/{digest(text)}"}
        self._sheets = Sheets(self._all("sheet"), whole, walk)
        self._done: dict[tuple[str, str], str] = {}
        self._fingerprints = dict(self._party())

    def migrated(self) -> Records:
        new = {key: self._record(key, text) for key, text in self._records.items() if _kind(key) != "sheet"}
        camps = {_digest(camp): _digest(self._images(camp)) for camp in self._camps()}
        for key, (label, images, camp_images, camp, _) in self._steps.items():
            new[key] = dump([label, self._images(images), self._images(camp_images), camps.get(camp, camp)])
        for key, (at, records, sheets) in self._spares.items():
            kept, known = self._images(records), sheets | self._sheets.texts
            used = REFERENCE.findall(dump(kept))
            new[key] = deflate(dump([at, kept, {each: known[each] for each in used if each in known}]))
        # A damaged record still names its sheet by the old key, and is downloaded with it.
        named = {key for text in new.values() for key in REFERENCE.findall(text)}
        left = {key: text for key, text in self._all("sheet").items() if key in named}
        return new | left | self._sheets.records()

    def _all(self, kind: str) -> Records:
        return {key: text for key, text in self._records.items() if _kind(key) == kind}

    def _images(self, images: Images | Records) -> Images:
        return {key: text and self._record(key, text) for key, text in images.items()}

    def _record(self, key: str, text: str) -> str:
        kind = _kind(key)
        if (kind, text) not in self._done:
            self._done[kind, text] = text
            with suppress(InputError):
                if kind == "log":
                    self._done[kind, text] = deflate(self._text(("list", "Entry"), parse(inflate(text))))
                elif kind in _CLASSES:
                    self._done[kind, text] = self._text(_CLASSES[kind], parse(text))
        return self._done[kind, text]

    def _text(self, kind: Any, data: Any) -> str:
        if kind == "State":
            data = self._walk.old.read(kind, data, {"Agreed": self._agreed})
        return dump(
            self._walk.write(kind, self._walk.read(kind, data, self._sheets.look_up), self._sheets.refer)
        )

    # A digest is only ever compared with that of a record. One that matches none can stay as it is.

    def _agreed(self, agreed: Data) -> Data:
        return {place: self._fingerprints.get(old, old) for place, old in agreed.items()}

    def _party(self) -> Iterator[tuple[str, str]]:
        """The old and the new fingerprint of each party member, in every state that the book holds."""
        walk = self._walk
        holders: list[Images | Records] = [self._records, *(each[1] for each in self._spares.values())]
        holders += [images for step in self._steps.values() for images in (step.images, step.camp_images)]
        texts = {text for each in holders for key, text in each.items() if _kind(key) == "who"}
        mustered = {text for each in holders for key, text in each.items() if _kind(key) == "state"}
        wanted = set(re.findall(r"[0-9a-f]{16}", "".join(filter(None, mustered))))
        for text in texts:
            with suppress(InputError):
                member = parse(text)
                walk.old.read("Combatant", member, {}, self._sheets.look_up)
                alone = walk.old.write("Combatant", _alone(member), self._old_sheet)
                if (old := digest(dump(alone))) in wanted:
                    wanted.remove(old)
                    yield old, digest(dump(walk.write("Combatant", walk.read("Combatant", alone))))

    def _old_sheet(self, key: Any) -> Data:
        return self._sheets.old[key]

    def _camps(self) -> list[Records]:
        """Every state that undo and redo can bring the camp to, by its own steps or by a fight's."""
        now = {key.removeprefix(_CAMP): text for key, text in self._records.items() if key.startswith(_CAMP)}
        camps = [{key: text for key, text in now.items() if _kind(key) in ("state", "who")}]
        with suppress(InputError):
            cursor = History(Book(now), "").cursor
            for numbers in (range(cursor.at - 1, cursor.first - 1, -1), range(cursor.at, cursor.last)):
                camp = camps[0]
                for number in numbers:
                    if step := self._steps.get(f"{_CAMP}step/{number}"):
                        camps.append(camp := _swapped(camp, step.images))
        swaps: dict[str, list[Images]] = {}
        for step in self._steps.values():
            swaps.setdefault(step.camp_digest, []).append(step.camp_images)
        for camp in camps:  # it grows as it goes
            camps += [_swapped(camp, images) for images in swaps.pop(_digest(camp), [])]
        return camps


def _kind(key: str) -> str:
    found = _KEY.fullmatch(key)
    return found[1] if found else ""


def _swapped(records: Records, images: Images) -> Records:
    return {key: text for key, text in (records | images).items() if text is not None}


def _digest(records: Images | Records) -> str:
    return digest(dump(sorted(records.items())))


def _alone(member: Data) -> Data:
    stance = _untied(member.get("stance", {}))
    stance["effects"] = [_untied(effect) for effect in stance.get("effects", [])]
    own = {key: member[key] for key in _OWN if key in member}
    return own | {"sheet": member["sheet"], "side": "party", "stance": stance}


def _untied(data: Data) -> Data:
    return {key: value for key, value in data.items() if key not in _TIES}
