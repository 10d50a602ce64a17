"""Wording that several views share."""

from collections.abc import Iterable
from typing import Generic, TypedDict, TypeVar

from pyrules._model.effects import SCORES, Stat
from pyrules._model.gear import ExtraDamage
from pyrules._rules.checks import SAVE_NAMES
from pyrules._rules.vitality import Status

T = TypeVar("T")

_STAT_NAMES: dict[str, str] = {
    **{score: score.capitalize() for score in SCORES},
    **{str(which): name for which, name in SAVE_NAMES.items()},
    "saves": "all saves",
    "extra_attacks": "extra attack",
    "defense": "Defense",
    "touch": "touch Defense only",
    "flat_footed": "flat-footed Defense only",
    "untouched_defense": "Defense, not against touch",
    "hasted_speed": "speed, to double at most",
    "armor_dr": "armor DR",
    "miss_chance": "miss chance (%)",
    "cmb": "CMB",
    "cmd": "CMD",
    "max_hp": "maximum hit points",
}


class Option(TypedDict, Generic[T]):
    value: T
    label: str


def options(labels: Iterable[tuple[T, str]]) -> list[Option[T]]:
    return [{"value": value, "label": label} for value, label in labels]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def dotted(*parts: object) -> str:
    """The parts that are not empty, in one line."""
    return " · ".join(str(part) for part in parts if part)


def rank(cr: str, level: int) -> str:
    return f"CR {cr}" if cr else f"Level {level}"


def status_word(status: Status) -> str:
    """Nothing, for a creature that is fine."""
    return "" if status == "fine" else status.capitalize()


def extra_damage(extra: ExtraDamage) -> str:
    against = f" against {extra.against}" if extra.against else ""
    return f"{extra.dice} {extra.type}{against}{' on a critical' * extra.on_critical}"


def stat_name(stat: Stat) -> str:
    return _STAT_NAMES.get(stat, stat.replace("_", " "))
