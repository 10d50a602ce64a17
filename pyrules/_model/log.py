"""Finished facts, for display. Nothing is ever worked out again from the log."""

from dataclasses import dataclass
from typing import Literal

from pyrules._modifiers import Line

# Each names a page of the rules reference.
Topic = Literal[
    "combat-modes",
    "natural-weapons",
    "special-modes",
    "unarmed-strikes",
    "shields",
    "full-attack",
    "two-weapon-fighting",
    "attack-rolls",
    "threat-bonus",
    "critical-hits",
    "finesse",
    "static-damage",
    "defense",
    "armor",
    "damage-reduction",
    "energy",
    "miss-chance",
    "flat-footed",
    "initiative",
    "actions",
    "five-foot-steps",
    "reactions",
    "attacks-of-opportunity",
    "parry",
    "guard",
    "aid",
    "spells",
    "spell-cost",
    "abilities",
    "saves",
    "reserve",
    "healing",
    "rest",
    "stunts",
    "maneuvers",
    "situations",
    "toggles",
    "dying",
    "ability-damage",
    "conditions",
    "effects",
    "converting",
    "overrides",
]

Tone = Literal["plain", "turn", "hit", "miss", "heal", "alarm", "override"]


@dataclass(frozen=True)
class Sum:
    title: str
    lines: tuple[Line, ...]
    topic: Topic


@dataclass(frozen=True)
class Entry:
    text: str
    topic: Topic
    round: int = 0
    tone: Tone = "plain"
    sums: tuple[Sum, ...] = ()
    secret: bool = False  # it names a hidden creature
