"""The same fight with one thing changed: a monster more or fewer, or a table setting."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pyrules._content.settings_text import SETTINGS
from pyrules._errors import InputError
from pyrules._flow import play
from pyrules._forecast.trial import copy_fight
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Join, Remove
from pyrules._model.fight import MOST_COMBATANTS, Fight
from pyrules._rules.profile import profile


def _one_more(like: Combatant, fight: Fight) -> None:
    """It is unhurt, and acts when its fellow does."""
    known = {each.id for each in fight.combatants}
    play(fight, Join(like.sheet, initiative=like.initiative), force=True)
    newcomer = next(each for each in fight.combatants if each.id not in known)
    fight.combatants.remove(newcomer)
    place = next(place for place, each in enumerate(fight.combatants) if each.id == like.id)
    fight.combatants.insert(place + 1, newcomer)
    newcomer.stance = replace(newcomer.stance, loadout=like.stance.loadout, toggles=like.stance.toggles)
    for name in ("group", "initiative", "tiebreak", "has_acted", "surprised", "parries", "guards"):
        setattr(newcomer, name, getattr(like, name))


def _one_fewer(leaving: Combatant, fight: Fight) -> None:
    play(fight, Remove(leaving.id), force=True)


def _setting(key: str, value: Any, fight: Fight) -> None:
    fight.settings = replace(fight.settings, **{key: value})


def changes(fight: Fight) -> dict[str, Callable[[Fight], None]]:
    """Every change that can be tried, by its name."""
    foes = [
        each
        for each in fight.combatants
        if each.side == "foes" and each.presence == "in" and not profile(each, fight.settings).down
    ]
    found: dict[str, Callable[[Fight], None]] = {}
    for name, foe in sorted({each.sheet.name: each for each in foes}.items()):
        if len(fight.combatants) < MOST_COMBATANTS:
            found[f"One more {name}"] = partial(_one_more, foe)
        if len(foes) > 1:
            found[f"One fewer {name}"] = partial(_one_fewer, foe)
    for setting in SETTINGS:
        for choice in setting.choices if setting.key != "sleep" else ():
            if choice.value != getattr(fight.settings, setting.key):
                found[f"{setting.title}: {choice.label}"] = partial(_setting, setting.key, choice.value)
    return found


def changed(fight: Fight, name: str) -> Fight:
    change = changes(fight).get(name)
    if change is None:
        raise InputError(f"“{name}” is not a change that can be made to this fight.")
    copy = copy_fight(fight)
    change(copy)
    return copy
