"""A fight prepared ahead. It holds no party and no wounds, so it can be started any number of times."""

from dataclasses import dataclass

from pyrules._model.combatant import Side
from pyrules._model.sheet import Sheet, Template
from pyrules._model.treasure import NO_TREASURE, Treasure


@dataclass(frozen=True)
class Group:
    sheet: Sheet
    count: int = 1
    side: Side = "foes"
    hidden: bool = False  # from the players
    waiting: bool = False  # reinforcements, until the GM brings them in
    templates: tuple[Template, ...] = ()  # applied as the fight starts


@dataclass(frozen=True)
class Encounter:
    name: str = "Encounter"
    notes: str = ""
    groups: tuple[Group, ...] = ()
    treasure: Treasure = NO_TREASURE
