"""Playing in a campaign: each command is one saved step, which can be undone."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from pyrules._campaign import gains
from pyrules._campaign.records import CAMP, About, Whereabouts, new_seed
from pyrules._campaign.store import Store
from pyrules._campaign.veil import veil_after
from pyrules._errors import InputError, SaveError
from pyrules._model.commands import Command, Join
from pyrules._model.encounter import Encounter
from pyrules._model.fight import Fight
from pyrules._model.log import Entry
from pyrules._model.moves import Move, Played
from pyrules._model.settings import Settings
from pyrules._model.table import Table
from pyrules._model.treasure import Spoils
from pyrules._save import moves, spare
from pyrules._save.history import History, Images, Step
from pyrules._save.sheets import BookSheets
from pyrules._save.snapshot import Snapshot, prefix_of
from pyrules._save.text import reading
from pyrules._views.steps import step_label
from pyrules._views.table import players_table

if TYPE_CHECKING:
    from pyrules._flow.run import Run

# Older ones keep their log and their last state.
ENDED_FIGHTS_WITH_UNDO = 3
OPEN_FIGHTS_WITH_UNDO = 10
_DESCRIBED = "A change to the name or the notes."


class Campaign(Store):
    def fight(self, fight_id: str) -> Fight:
        """The fight as it stands, with the party as it is now. `CAMP` is the party between fights."""
        return self._visited(fight_id)[0] if self.is_away(fight_id) else self.as_left(fight_id)

    def set_settings(self, settings: Settings) -> None:
        """Open fights follow at once, and ask their open question afresh. Logs stay as they were written."""
        from pyrules._flow import resume

        self.write_head(replace(self.head, settings=settings))
        following = [each.id for each in self.listed() if each.phase != "ended" and not each.about.settings]
        for fight_id in (CAMP, *following):
            with suppress(SaveError):
                if self.has_fight(fight_id) and not self.is_away(fight_id) and self.outline(fight_id).prompt:
                    with self._changing(fight_id) as snapshot:
                        self._record(snapshot, resume(snapshot.fight))

    def table(self, fight_id: str) -> Table:
        """What the players may see."""
        return self.about(fight_id).table or players_table(self.fight(fight_id), self.snapshot(fight_id).veil)

    # Starting and deleting

    def start_fight(self, encounter_id: str = "") -> str:
        """Open a fight at its set-up, and take the party there."""
        name = f"Fight {len(self.fight_ids()) + 1}"
        encounter = self.encounters.get(encounter_id) if encounter_id else Encounter(name)
        self.hold(CAMP)  # so that camp's copy, which stands in if a fight's save is lost, is never old
        self._trim_histories()
        fight, entries = self.set_up(encounter)
        fight_id = self.add_fight(fight, About(source=encounter_id, clock=self.clock), entries)
        self.write_whereabouts(replace(self.whereabouts, holder=fight_id))
        return fight_id

    def delete_fight(self, fight_id: str) -> None:
        """The party leaves it first. If the fight cannot be read, they are as camp last had them."""
        if fight_id == self.holder():
            try:
                self.hold(CAMP)
            except SaveError:
                self.write_whereabouts(replace(self.whereabouts, holder=CAMP))
        self.book.clear(prefix_of(fight_id))
        gains.forget(self, fight_id)
        BookSheets(self.book).drop_unused()

    def set_up(self, encounter: Encounter) -> tuple[Fight, list[Entry]]:
        """The party and an encounter's creatures in a fight that is not kept, with its log so far."""
        from pyrules._campaign import party
        from pyrules._flow import play
        from pyrules._rules.templates import fielded

        fight = Fight(name=encounter.name, notes=encounter.notes, settings=self.settings, seed=new_seed())
        camp = self.fight(CAMP)
        fight.clock, fight.spoils = camp.clock, Spoils(encounter.treasure)
        party.bring(camp, fight)
        entries = []
        for each in encounter.groups:
            entries += play(
                fight, Join(fielded(each), each.side, each.count, each.hidden, each.waiting), True
            )
        return fight, entries

    # Playing

    def play(self, fight_id: str, command: Command, force: bool = False) -> list[Entry]:
        """Carry out a command as one step. If it is refused, nothing has changed."""
        from pyrules._flow import play

        with self._changing(fight_id) as snapshot:
            fight = snapshot.fight
            phase, turn, asked = fight.phase, (fight.active, fight.round), fight.prompt
            played = moves.next_move(snapshot, command, force)
            entries = play(fight, command, force)
            snapshot.veil = veil_after(snapshot, turn)
            label = step_label(command, entries, asked, fight.prompt)
            self._record(snapshot, entries, label=label, played=played, milestone=fight.phase != phase)
        return entries

    def rewrite(
        self, fight_id: str, fight: Fight, start: int, entries: Sequence[Entry], played: Played, label: str
    ) -> None:
        """Put a fight that was played again in place of this one, and its log from `start`, as one step."""
        with self._changing(fight_id) as snapshot:
            turn = (snapshot.fight.active, snapshot.fight.round)
            pages = snapshot.log.images(start, max(snapshot.logged, start + len(entries)))
            snapshot.fight, snapshot.logged = fight, start
            snapshot.veil = veil_after(snapshot, turn)
            self._record(snapshot, entries, played=played, label=label, pages=pages, milestone=True)

    def describe(self, fight_id: str, name: str, notes: str) -> None:
        """It is called at every key, and a run of them is one step."""
        with self._changing(fight_id, with_party=False) as snapshot:
            snapshot.fight.name, snapshot.fight.notes = name, notes
            history = snapshot.history
            if (
                history.can_undo
                and not history.can_redo
                and history.step(history.cursor.at - 1).label == _DESCRIBED
            ):
                snapshot.save()
            else:
                self._record(snapshot, (), label=_DESCRIBED)

    @contextmanager
    def editing(self, fight_id: str, note: str) -> Iterator["Run"]:
        """Change a fight in a way that no command does, as one step. The note goes in the log."""
        from pyrules._flow import run_on
        from pyrules._flow.run import Run

        with self._changing(fight_id) as snapshot:
            run = Run(snapshot.fight, force=True)
            run.say(note, "overrides", "override")
            yield run
            self._record(snapshot, run_on(run))

    def can_undo(self, fight_id: str) -> bool:
        history = self.snapshot(fight_id).history
        return history.can_undo and self._still_holds(fight_id, history.cursor.at - 1)

    def can_redo(self, fight_id: str) -> bool:
        history = self.snapshot(fight_id).history
        return history.can_redo and self._still_holds(fight_id, history.cursor.at)

    def undo(self, fight_id: str) -> str:
        """Take back the last step. Returns what it had done, in a line."""
        self.hold(fight_id)
        if not self.can_undo(fight_id):
            raise InputError("There is nothing to undo.")
        return self._travel(fight_id, -1)

    def redo(self, fight_id: str) -> str:
        self.hold(fight_id)
        if not self.can_redo(fight_id):
            raise InputError("There is nothing to redo.")
        return self._travel(fight_id, 1)

    @contextmanager
    def _changing(self, fight_id: str, *, with_party: bool = True) -> Iterator[Snapshot]:
        self.begin_writing()
        try:
            if with_party:
                self.hold(fight_id)
            yield self.snapshot(fight_id)
            self.book.cache.pop("visited", None)
        except BaseException:
            self.book.cache.clear()  # the fight may be half changed; its records are not
            raise

    def _record(
        self,
        snapshot: Snapshot,
        entries: Sequence[Entry],
        *,
        played: Played | None = None,
        label: str = "",
        pages: Images | None = None,
        milestone: bool = False,
    ) -> None:
        played = played or Played((Move(None, snapshot.logged, bool(snapshot.fight.stack)),))
        gains.note(self, snapshot, entries)
        images = snapshot.save(entries) | (pages or {})
        if not images:
            return
        label = label or (entries[0].text if entries else "")
        snapshot.history.push(Step(label, images, moves.written(snapshot, played)))
        if milestone or snapshot.has_new_sheet or snapshot.history.cursor.at % spare.EVERY == 0:
            spare.keep(snapshot)

    def _travel(self, fight_id: str, direction: int) -> str:
        with self._changing(fight_id) as snapshot, reading("This fight's history"):
            history = snapshot.history
            number = history.cursor.at + min(direction, 0)
            step = history.step(number)
            step = step._replace(images=snapshot.swap(step.images))
            history.put(number, step)
            history.move(direction)
            if direction < 0:
                spare.keep(snapshot)  # it may have been of a step that is now undone
        return step.label

    def _trim_histories(self) -> None:
        room = {True: ENDED_FIGHTS_WITH_UNDO, False: OPEN_FIGHTS_WITH_UNDO}
        played = {key.split("/")[1] for key in self.book.keys("fight/") if "/step/" in key}
        for each in self.listed():
            if each.id in played and each.about.kind != "card" and each.phase != "damaged":
                room[each.phase == "ended"] -= 1
                if room[each.phase == "ended"] < 0:
                    with suppress(InputError):
                        History(self.book, prefix_of(each.id)).clear()
                    self.book.cache.pop(("fight", each.id), None)

    # The party

    def is_away(self, fight_id: str) -> bool:
        """Whether the party belongs in this fight, and is elsewhere."""
        return self.about(fight_id).kind == "own" and fight_id != self.holder()

    def hold(self, fight_id: str) -> None:
        """Bring the party here. It is no step: the members are what they were a moment ago."""
        if not self.is_away(fight_id):
            return
        self.begin_writing()
        snapshot, now = self.snapshot(fight_id), self.clock
        snapshot.fight, _, entries = self._visited(fight_id)
        gains.note(self, snapshot, entries)
        if replaced := snapshot.save(entries):
            snapshot.history.forget(replaced.keys())
            spare.keep(snapshot)
        self.write_whereabouts(Whereabouts(fight_id, now - snapshot.fight.clock))
        self.book.cache.pop("visited", None)

    def _visited(self, fight_id: str) -> tuple[Fight, set[str], list[Entry]]:
        """The fight with the party brought in, the records that this changes, and what it logs."""
        from pyrules._campaign import party
        from pyrules._flow import resume

        known: dict[str, tuple[Fight, set[str], list[Entry]]] = self.book.cache.setdefault("visited", {})
        if fight_id not in known:
            left = self.as_left(fight_id)
            fight = party.visited(self.as_left(self.holder()), left)
            entries = resume(fight) if fight.prompt else []
            known[fight_id] = fight, party.differences(left, fight), entries
        return known[fight_id]

    def _still_holds(self, fight_id: str, step: int) -> bool:
        """A step is lost once what it changed has changed again elsewhere."""
        history = self.snapshot(fight_id).history
        return not self.is_away(fight_id) or history.leaves_alone(step, self._visited(fight_id)[1])
