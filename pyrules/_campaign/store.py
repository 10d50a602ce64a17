"""A campaign's book, read and written as settings, encounters and fights. Nothing here plays a command."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pyrules._campaign.encounters import Encounters
from pyrules._campaign.records import CAMP, About, Head, Kind, new_key, new_seed, now
from pyrules._errors import InputError, SaveError
from pyrules._model.fight import Fight
from pyrules._model.log import Entry
from pyrules._model.settings import Settings
from pyrules._save import formats, spare
from pyrules._save.book import Book
from pyrules._save.codec import from_data, to_data
from pyrules._save.sheets import BookSheets
from pyrules._save.snapshot import Agreed, Snapshot, prefix_of, read_state
from pyrules._save.text import dump, parse, reading


class Store:
    """It holds nothing but the book, so it is made anew for each call."""

    def __init__(self, book: Book | None = None) -> None:
        self.book = formats.open_book(book or Book(), "campaign")

    @property
    def head(self) -> Head:
        if "head" not in self.book.cache:
            with reading("This campaign's page of settings"):
                self.book.cache["head"] = from_data(parse(self.book.get("head") or "{}"), Head)
        head: Head = self.book.cache["head"]
        return head

    @property
    def settings(self) -> Settings:
        return self.head.settings

    @property
    def encounters(self) -> Encounters:
        return Encounters(self.book, self._begin_writing)

    # Reading fights

    def fight(self, fight_id: str) -> Fight:
        """The fight as it stands; `CAMP` is the party between fights. Change it only through a campaign."""
        return self.snapshot(fight_id).fight

    def outline(self, fight_id: str) -> Fight:
        """A fight without its combatants, which is quick to read."""
        with reading(_what(fight_id)):
            return read_state(self.book, prefix_of(fight_id)).fight

    def about(self, fight_id: str) -> About:
        if fight_id == CAMP:
            return About()
        text = self.book.get(f"{prefix_of(fight_id)}about")
        if text is None and not self.book.keys(prefix_of(fight_id)):
            raise InputError("That fight is not in this campaign. It may have been deleted.")
        with reading(_what(fight_id)):
            return from_data(parse(text), About)

    def snapshot(self, fight_id: str) -> Snapshot:
        key = ("fight", fight_id)
        if key not in self.book.cache:
            settings = self.about(fight_id).settings or self.settings
            unmade = fight_id == CAMP and not self.book.keys(prefix_of(CAMP))
            new = Fight(name="Camp", phase="camp", seed=new_seed()) if unmade else None
            with reading(_what(fight_id)):
                self.book.cache[key] = Snapshot(self.book, fight_id, settings, new)
        snapshot: Snapshot = self.book.cache[key]
        return snapshot

    def fight_ids(self) -> list[str]:
        return sorted({key.split("/")[1] for key in self.book.keys("fight/")} - {CAMP})

    def open_fights(self, *kinds: Kind) -> list[tuple[About, Snapshot]]:
        """Those that can be read and have not ended, the newest first. By default, those the party is in."""
        found = []
        for about, fight_id, phase in self._outlines(kinds or ("own",)):
            if phase != "ended":
                with suppress(SaveError):
                    found.append((about, self.snapshot(fight_id)))
        return found

    def running_fights(self) -> list[Fight]:
        """Those that the party is in, the newest first."""
        return [each.fight for _, each in self.open_fights() if each.fight.phase == "running"]

    def find(self, kind: Kind, source: str) -> list[tuple[About, str]]:
        """The fights that came from one link or encounter, with their ids."""
        return [(about, fight_id) for about, fight_id, _ in self._outlines((kind,)) if about.source == source]

    def log_length(self, fight_id: str) -> int:
        return self.snapshot(fight_id).logged

    def recent_log(self, fight_id: str, count: int, skip: int = 0) -> list[Entry]:
        """The last `count` entries before the last `skip`, oldest first."""
        snapshot = self.snapshot(fight_id)
        stop = max(0, snapshot.logged - max(0, skip))
        return snapshot.log.read(max(0, stop - max(0, count)), stop)

    # Writing

    def write_head(self, head: Head) -> None:
        formats.stamp(self.book)
        self.book.put("head", dump(to_data(replace(head, key=head.key or new_key()))))
        self.book.cache.clear()

    def write_about(self, fight_id: str, about: About) -> None:
        self.book.put(f"{prefix_of(fight_id)}about", dump(to_data(about)))
        self.book.cache.pop(("fight", fight_id), None)

    def add_fight(
        self,
        fight: Fight,
        about: About | None = None,
        log: Sequence[Entry] = (),
        mustered: dict[str, Agreed] | None = None,
    ) -> str:
        """Keep a fight made elsewhere. By default it follows the settings but leaves the party alone."""
        self._begin_writing()
        fight_id, about = new_key(), about or About("sample")
        self.write_about(fight_id, replace(about, made=about.made or now()))
        snapshot = Snapshot(self.book, fight_id, about.settings or self.settings, replace(fight))
        snapshot.mustered = mustered or {}
        snapshot.save(log)
        spare.keep(snapshot)
        return fight_id

    def delete_fight(self, fight_id: str) -> None:
        self.book.clear(prefix_of(fight_id))
        BookSheets(self.book).drop_unused()

    def _begin_writing(self) -> None:
        if not self.head.key:
            self.write_head(self.head)

    def _outlines(self, kinds: tuple[Kind, ...]) -> list[tuple[About, str, str]]:
        found = []
        for fight_id in self.fight_ids():
            with suppress(SaveError):
                if (about := self.about(fight_id)).kind in kinds:
                    found.append((about, fight_id, self.outline(fight_id).phase))
        return sorted(found, key=lambda each: -each[0].made)


def _what(fight_id: str) -> str:
    return "The party's save" if fight_id == CAMP else "This fight's save"
