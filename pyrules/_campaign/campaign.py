"""One campaign: its settings, its camp and its fights, each with a history and a log."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Literal

from pyrules._campaign import party
from pyrules._campaign.encounters import Encounters
from pyrules._errors import InputError, Refusal, SaveError
from pyrules._model.commands import Command, Join
from pyrules._model.encounter import Encounter
from pyrules._model.fight import Fight
from pyrules._model.log import Entry
from pyrules._model.settings import Settings
from pyrules._model.table import Table, Veil
from pyrules._save import formats, spare
from pyrules._save.book import Book
from pyrules._save.codec import from_data, to_data
from pyrules._save.history import Images, Step
from pyrules._save.sheets import BookSheets
from pyrules._save.snapshot import Snapshot, prefix_of, read_state
from pyrules._save.text import dump, parse, reading
from pyrules._views.table import hidden_turn, players_table

CAMP = "camp"

# "own": the party is in it. "sample" has a party of its own. The rest came by link: a "copy" of a
# fight, a player's "card", or the players' view of the "table".
Kind = Literal["own", "sample", "copy", "card", "table"]


@dataclass(frozen=True)
class Head:
    key: str = ""  # tells this campaign from any other, on any device
    settings: Settings = field(default_factory=Settings)


@dataclass(frozen=True)
class About:
    """What never changes in play, and so is no part of undo."""

    kind: Kind = "own"
    made: int = 0  # milliseconds since 1970
    source: str = ""  # the encounter, or the link, that it came from
    settings: Settings | None = None  # another table's; None follows the campaign
    table: Table | None = None  # all that a players' view holds


def new_key() -> str:
    return os.urandom(5).hex()


def new_seed() -> int:
    return int.from_bytes(os.urandom(6))


def now() -> int:
    return int(time.time() * 1000)


class Campaign:
    """A view of a book. It holds nothing itself, so it is made anew for each call."""

    def __init__(self, book: Book | None = None) -> None:
        self.book = formats.open_book(book or Book(), "campaign")

    # Settings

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

    def set_settings(self, settings: Settings) -> None:
        """Open fights follow at once. Their logs stay as they were written."""
        self.write_head(replace(self.head, settings=settings))

    def write_head(self, head: Head) -> None:
        formats.stamp(self.book)
        self.book.put("head", dump(to_data(replace(head, key=head.key or new_key()))))
        self.book.cache.clear()

    @property
    def encounters(self) -> Encounters:
        return Encounters(self.book, self._begin_writing)

    # Reading fights

    def fight_ids(self) -> list[str]:
        return sorted({key.split("/")[1] for key in self.book.keys("fight/")} - {CAMP})

    def fight(self, fight_id: str) -> Fight:
        """The fight as it stands; `CAMP` is the party between fights. Change it only through `play`."""
        return self.snapshot(fight_id).fight

    def about(self, fight_id: str) -> About:
        text = self.book.get(f"{prefix_of(fight_id)}about")
        if text is None and fight_id == CAMP:
            return About()
        if text is None and not self.book.keys(prefix_of(fight_id)):
            raise InputError("That fight is not in this campaign. It may have been deleted.")
        with reading(_what(fight_id)):
            return from_data(parse(text), About)

    def write_about(self, fight_id: str, about: About) -> None:
        self.book.put(f"{prefix_of(fight_id)}about", dump(to_data(about)))
        self.book.cache.pop(("fight", fight_id), None)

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

    def table(self, fight_id: str) -> Table:
        """What the players may see."""
        snapshot = self.snapshot(fight_id)
        return self.about(fight_id).table or players_table(snapshot.fight, snapshot.veil)

    def readable_fights(self, *kinds: Kind) -> Iterator[tuple[About, Snapshot]]:
        for fight_id in self.fight_ids():
            try:
                if (about := self.about(fight_id)).kind in kinds:
                    yield about, self.snapshot(fight_id)
            except SaveError:
                continue

    def open_fights(self) -> list[tuple[About, Snapshot]]:
        """The fights that the party is in and that have not ended, the newest first."""
        found = []
        for fight_id in self.fight_ids():
            with suppress(SaveError):
                if (about := self.about(fight_id)).kind == "own" and self.outline(fight_id).phase != "ended":
                    found.append((about, self.snapshot(fight_id)))
        return sorted(found, key=lambda each: -each[0].made)

    def outline(self, fight_id: str) -> Fight:
        """A fight without its combatants, which is quick to read."""
        with reading(_what(fight_id)):
            return read_state(self.book, prefix_of(fight_id)).fight

    def log_length(self, fight_id: str) -> int:
        return self.snapshot(fight_id).logged

    def recent_log(self, fight_id: str, count: int, skip: int = 0) -> list[Entry]:
        """The last `count` entries before the last `skip`, oldest first."""
        snapshot = self.snapshot(fight_id)
        stop = max(0, snapshot.logged - max(0, skip))
        return snapshot.log.read(max(0, stop - max(0, count)), stop)

    # Starting and deleting fights

    def add_fight(self, fight: Fight, about: About | None = None, log: Sequence[Entry] = ()) -> str:
        """Keep a fight made elsewhere. By default it follows the settings but leaves the party alone."""
        return self._store(new_key(), fight, about or About("sample"), log)

    def replace_fight(self, fight_id: str, fight: Fight, about: About, log: Sequence[Entry] = ()) -> None:
        self.book.clear(prefix_of(fight_id))
        self._store(fight_id, fight, about, log)

    def start_fight(self, encounter_id: str = "") -> str:
        """Open a fight at its set-up, with the party as it is now."""
        encounter = self.encounters.get(encounter_id) if encounter_id else Encounter("Fight")
        self._gather_party()
        fight, entries = self.set_up(encounter)
        mustered = {member.id: party.fingerprint(member) for member in self.fight(CAMP).combatants}
        return self._store(new_key(), fight, About(source=encounter_id), entries, mustered)

    def set_up(self, encounter: Encounter) -> tuple[Fight, list[Entry]]:
        """The party and an encounter's creatures in a fight that is not kept, with its log so far."""
        from pyrules._flow import play, roster

        fight = Fight(name=encounter.name, notes=encounter.notes, settings=self.settings, seed=new_seed())
        roster.muster(self.fight(CAMP), fight)
        entries = []
        for group in encounter.groups:
            entries += play(
                fight, Join(group.sheet, group.side, group.count, group.hidden, group.waiting), True
            )
        return fight, entries

    def delete_fight(self, fight_id: str) -> None:
        self.book.clear(prefix_of(fight_id))
        BookSheets(self.book).drop_unused()

    # Playing

    def play(self, fight_id: str, command: Command, force: bool = False) -> list[Entry]:
        """Carry out a command as one step that can be undone. On an error nothing has changed."""
        from pyrules._flow import play

        with self._changing(fight_id) as snapshot:
            phase, turn = snapshot.fight.phase, (snapshot.fight.active, snapshot.fight.round)
            entries = play(snapshot.fight, command, force)
            snapshot.veil = self._veil(snapshot, turn)
            camp_images: Images = {}
            if snapshot.fight.phase == "ended" and self.about(fight_id).kind == "own":
                camp_images = self._return_party(snapshot, force)
            self._record(snapshot, entries, camp_images, milestone=snapshot.fight.phase != phase)
        return entries

    @contextmanager
    def editing(self, fight_id: str, note: str = "") -> Iterator[Fight]:
        """Change a fight in a way that no command does, as one step. The note goes in the log."""
        with self._changing(fight_id) as snapshot:
            yield snapshot.fight
            entries = [Entry(note, "overrides", snapshot.fight.round, "override")] if note else []
            self._record(snapshot, entries, {}, milestone=True)

    def can_undo(self, fight_id: str) -> bool:
        return self.snapshot(fight_id).history.can_undo

    def can_redo(self, fight_id: str) -> bool:
        return self.snapshot(fight_id).history.can_redo

    def undo(self, fight_id: str) -> str:
        """Take back the last step. Returns the first line that it had logged, if any."""
        if not self.can_undo(fight_id):
            raise InputError("There is nothing to undo.")
        return self._travel(fight_id, -1)

    def redo(self, fight_id: str) -> str:
        if not self.can_redo(fight_id):
            raise InputError("There is nothing to redo.")
        return self._travel(fight_id, 1)

    def _travel(self, fight_id: str, direction: int) -> str:
        with self._changing(fight_id) as snapshot, reading("This fight's history"):
            history = snapshot.history
            number = history.cursor.at + min(direction, 0)
            step = history.step(number)
            step = step._replace(images=snapshot.swap(step.images))
            # A camp that has moved on since is left as it is.
            if step.camp_images and (camp := self.snapshot(CAMP)).digest() == step.camp_digest:
                step = step._replace(camp_images=camp.swap(step.camp_images), camp_digest=camp.digest())
                self._settle(camp)
            history.put(number, step)
            history.move(direction)
            if direction < 0 and history.cursor.at % spare.EVERY == spare.EVERY - 1:
                spare.keep(snapshot)  # the spare was of a step now undone
        return step.label

    def _veil(self, snapshot: Snapshot, turn_before: tuple[str, int]) -> Veil | None:
        fight, veil = snapshot.fight, snapshot.veil
        if not hidden_turn(fight):
            return None
        if (fight.active, fight.round) == turn_before:
            return veil and replace(veil, still=False)
        before = Snapshot(self.book, fight.id, fight.settings).fight  # its records are not yet rewritten
        return Veil(veil.active if veil else before.active, players_table(before, veil))

    def _record(self, snapshot: Snapshot, entries: list[Entry], camp_images: Images, milestone: bool) -> None:
        images = snapshot.save(entries)
        if not images and not camp_images:
            return
        camp_digest = self.snapshot(CAMP).digest() if camp_images else ""
        snapshot.history.push(Step(entries[0].text if entries else "", images, camp_images, camp_digest))
        if milestone or snapshot.has_new_sheet or snapshot.history.cursor.at % spare.EVERY == 0:
            spare.keep(snapshot)

    @contextmanager
    def _changing(self, fight_id: str) -> Iterator[Snapshot]:
        self._begin_writing()
        try:
            yield self.snapshot(fight_id)
        except BaseException:
            self.book.cache.clear()  # the fight may be half changed; its records are not
            raise

    def _store(
        self,
        fight_id: str,
        fight: Fight,
        about: About,
        log: Sequence[Entry],
        mustered: dict[str, str] | None = None,
    ) -> str:
        self._begin_writing()
        self.write_about(fight_id, replace(about, made=about.made or now()))
        snapshot = Snapshot(self.book, fight_id, about.settings or self.settings, fight)
        snapshot.mustered = mustered or {}
        snapshot.save(log)
        spare.keep(snapshot)
        return fight_id

    def _begin_writing(self) -> None:
        if not self.head.key:
            self.write_head(self.head)

    # The party

    def _return_party(self, snapshot: Snapshot, force: bool) -> Images:
        camp = self.snapshot(CAMP)
        clashes = party.bring_back(snapshot, camp, overwrite=force)
        if clashes and not force:
            raise Refusal(
                f"{', '.join(clashes)} changed in camp or in another fight while this one was open."
                " Going on replaces that with how they stand here.",
                "rest",
            )
        images = camp.save()
        if images:
            self._settle(camp)
        return images

    def _gather_party(self) -> None:
        """A fight that was never ended has still wounded the party, and the next one must know."""
        for _, running in self.open_fights():
            if running.fight.phase != "running":
                continue
            with self._changing(running.fight.id) as snapshot:
                camp = self.snapshot(CAMP)
                party.bring_back(snapshot, camp, overwrite=False)
                snapshot.save()
                if camp.save():
                    self._settle(camp)

    def _settle(self, camp: Snapshot) -> None:
        """Once a fight has changed the camp, the camp's own steps would undo the fight's wounds."""
        camp.history.clear()
        spare.keep(camp)


def _what(fight_id: str) -> str:
    return "The party's save" if fight_id == CAMP else "This fight's save"
