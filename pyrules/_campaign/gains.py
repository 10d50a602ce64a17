"""Experience given in camp, and levels gained anywhere, as the journal tells them.

A log has no dates, so each such line is also kept as a note under its place in the log. The note counts while
the log is long enough to hold that place, and goes when another line takes it. So it follows undo and redo.
"""

import re
from collections.abc import Sequence
from contextlib import suppress

from pyrules._campaign.records import Note, now
from pyrules._campaign.store import Store
from pyrules._errors import SaveError
from pyrules._model.fight import Fight
from pyrules._model.log import Entry
from pyrules._save.codec import from_data, to_data
from pyrules._save.snapshot import Snapshot, prefix_of, read_state
from pyrules._save.text import dump, parse, reading

PREFIX = "note/gain/"
_LEVEL = re.compile(r"(.+) reaches level \d+\.", re.DOTALL)


def _is_gain(entry: Entry, fight: Fight) -> bool:
    """A fight's own entry tells the experience that was given for it."""
    if entry.topic == "rest":
        return fight.phase == "camp" and entry.text.startswith("Experience: ")
    risen = entry.topic == "overrides" and _LEVEL.fullmatch(entry.text)
    return bool(risen and any(each.name == risen[1] for each in fight.members))


def note(store: Store, snapshot: Snapshot, entries: Sequence[Entry]) -> None:
    """Call it with the entries that are about to be logged."""
    fight = snapshot.fight
    for place, entry in enumerate(entries, snapshot.logged):
        key = f"{PREFIX}{fight.id}/{place}"
        if _is_gain(entry, fight) and store.about(fight.id).kind == "own":
            store.book.put(key, dump(to_data(Note(entry.text, now(), store.clock))))
        else:
            store.book.delete(key)


def forget(store: Store, fight_id: str) -> None:
    store.book.clear(f"{PREFIX}{fight_id}/")


def noted(store: Store) -> list[Note]:
    """The oldest first. Those of a fight that cannot be read wait until it is mended."""
    found = []
    for key in store.book.keys(PREFIX):
        fight_id, _, place = key.removeprefix(PREFIX).partition("/")
        with suppress(SaveError), reading("This note"):
            if place.isdecimal() and int(place) < read_state(store.book, prefix_of(fight_id)).logged:
                gain = from_data(parse(store.book.get(key)), Note)
                found.append((gain.made, int(place), gain))
    return [gain for *_, gain in sorted(found, key=lambda each: each[:2])]
