"""Holding the players' view still while a hidden creature has the turn."""

from dataclasses import replace

from pyrules._model.table import Veil
from pyrules._save.snapshot import Snapshot
from pyrules._views.table import hidden_turn, players_table


def veil_after(snapshot: Snapshot, turn_before: tuple[str, int]) -> Veil | None:
    """Call it once a command has run and before it is saved, while the records are as they were."""
    fight, veil = snapshot.fight, snapshot.veil
    if not hidden_turn(fight):
        return None
    if (fight.active, fight.round) == turn_before:
        return veil and replace(veil, still=False)
    before = Snapshot(snapshot.book, fight.id, fight.settings).fight
    return Veil(veil.active if veil else before.active, players_table(before, veil))
