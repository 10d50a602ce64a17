"""The moves that a fight's steps keep, and the fight as it was before them."""

from dataclasses import replace
from typing import NamedTuple

from pyrules._errors import InputError
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Command
from pyrules._model.fight import Fight
from pyrules._model.moves import Move, Played
from pyrules._save.codec import from_data, to_data
from pyrules._save.history import Images
from pyrules._save.sheets import BookSheets
from pyrules._save.snapshot import Snapshot, State, read_spoils
from pyrules._save.text import dump, parse


class Stretch(NamedTuple):
    """The last moves of a fight, as corrections have left them."""

    moves: list[Move]
    steps: int  # how many steps back they begin
    images: Images  # what undoes those steps


def next_move(snapshot: Snapshot, command: Command | None = None, force: bool = False) -> Played:
    """Call it before the command is played."""
    fight = snapshot.fight
    return Played((Move(command, snapshot.logged, bool(fight.stack), fight.seed, force),))


def written(snapshot: Snapshot, played: Played) -> str:
    return dump(to_data(played, BookSheets(snapshot.book)))


def stretch_from(snapshot: Snapshot, entry: int) -> Stretch | None:
    """From the start of the action that logged this entry. None if the steps do not go back that far."""
    history, sheets = snapshot.history, BookSheets(snapshot.book)
    moves: list[Move] = []
    images: Images = {}
    found, replaced = None, 0
    for number in reversed(range(history.cursor.first, history.cursor.at)):
        try:
            step = history.step(number)
            played = Played((), replaced - 1) if replaced else from_data(parse(step.moves), Played, sheets)
        except InputError:
            break
        images |= step.images
        moves[:0], replaced = played.moves, played.replaces
        if moves and not replaced and moves[0].logged <= entry:
            found = Stretch(list(moves), history.cursor.at - number, dict(images))
            if not moves[0].busy:
                break
    return found


def is_inside_a_correction(snapshot: Snapshot, entry: int) -> bool:
    """Whether the last step was a correction that began before this entry."""
    history = snapshot.history
    text = history.step(history.cursor.at - 1).moves
    try:
        played = from_data(parse(text), Played, BookSheets(snapshot.book))
    except InputError:  # another release's moves, or none
        return False
    return bool(played.replaces and played.moves and played.moves[0].logged <= entry)


def fight_before(snapshot: Snapshot, stretch: Stretch) -> Fight:
    """A copy of its own, with the name and the notes as they are now."""
    book, now = snapshot.book, snapshot.fight
    sheets = BookSheets(book)

    def text(key: str) -> str | None:
        return stretch.images.get(key, book.get(snapshot.prefix + key))

    state = from_data(parse(text("state")), State)
    combatants, bench = (
        [from_data(parse(text(f"who/{who}")), Combatant, sheets) for who in ids]
        for ids in (state.order, state.bench)
    )
    fight = replace(state.fight, combatants=combatants, bench=bench, spoils=read_spoils(text("spoils")))
    return replace(fight, id=now.id, name=now.name, notes=now.notes, settings=now.settings)
