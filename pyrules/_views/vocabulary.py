"""The choices that the forms for effects and powers offer."""

from typing import TypedDict, get_args

from pyrules._content.conditions import CONDITIONS
from pyrules._dice import Dice
from pyrules._model.effects import (
    ENERGIES,
    SCORES,
    Bonus,
    DamageReduction,
    Effect,
    Ongoing,
    Power,
    Repeat,
    Resistance,
    Save,
    Stat,
)
from pyrules._model.fight import ROUNDS_IN
from pyrules._modifiers import BonusType
from pyrules._rules.checks import SAVE_NAMES
from pyrules._views.words import Option, options, stat_name

DAMAGE_TYPES = {
    "untyped": "Plain: no DR",
    "physical": "Physical: less DR",
    "nonlethal": "Nonlethal: less DR",
    **{energy: energy.capitalize() for energy in ENERGIES},
    **{score: f"{score.capitalize()} damage" for score in SCORES},
    **{f"{score} drain": f"{score.capitalize()} drain" for score in SCORES},
    "negative levels": "Negative levels",
}


def _sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


class ConditionOption(Option[str]):
    summary: str


class Blanks(TypedDict):
    """What a form starts each new thing as."""

    power: Power
    effect: Effect
    bonus: Bonus
    dr: DamageReduction
    resistance: Resistance
    ongoing: Ongoing
    repeat: Repeat


class Vocabulary(TypedDict):
    descriptors: list[str]
    stats: list[Option[Stat]]
    bonus_types: list[Option[BonusType]]
    conditions: list[ConditionOption]
    damage_types: list[Option[str]]
    ongoing_types: list[Option[str]]
    energies: list[Option[str]]
    saves: list[Option[Save | None]]
    units: list[Option[int]]
    blank: Blanks


def vocabulary() -> Vocabulary:
    return {
        "stats": options((stat, _sentence_case(stat_name(stat))) for stat in get_args(Stat)),
        "bonus_types": options((kind, kind.capitalize()) for kind in get_args(BonusType)),
        "descriptors": [
            "mind-affecting",
            "fear",
            "poison",
            "disease",
            "death",
            "sleep",
            "paralysis",
            "curse",
        ],
        "conditions": [
            {"value": name, "label": name.capitalize(), "summary": condition.summary}
            for name, condition in CONDITIONS.items()
        ],
        "damage_types": options(DAMAGE_TYPES.items()),
        "ongoing_types": options([("bleed", "Bleed"), *DAMAGE_TYPES.items()]),
        "energies": options((energy, energy.capitalize()) for energy in ENERGIES),
        "saves": options([(None, "None"), *SAVE_NAMES.items()]),
        "units": options((rounds, f"{unit}s") for unit, rounds in ROUNDS_IN.items()),
        "blank": {
            "power": Power(),
            "effect": Effect(""),
            "bonus": Bonus("attack", 1),
            "dr": DamageReduction(5),
            "resistance": Resistance("fire", 10),
            "ongoing": Ongoing(Dice(modifier=1)),
            "repeat": Repeat("fort"),
        },
    }
