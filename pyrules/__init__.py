"""Riposte's rules engine. The names here are the public API; docs/api.md shows them in use.

Every module whose name starts with an underscore is private, and may change in any release.
"""

from pyrules._api.creatures import Creature, creature, load
from pyrules._api.fight import Fight
from pyrules._api.results import Combatant, Forecast, Odds, Question
from pyrules._errors import Refusal, RiposteError

__all__ = [
    "Combatant",
    "Creature",
    "Fight",
    "Forecast",
    "Odds",
    "Question",
    "Refusal",
    "RiposteError",
    "creature",
    "load",
]
