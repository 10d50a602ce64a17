"""Creatures, encounters and fights in a line each, for lists and previews."""

from collections import Counter
from collections.abc import Iterable
from typing import TypedDict

from pyrules._model.combatant import Combatant
from pyrules._model.commands import Join
from pyrules._model.encounter import Encounter
from pyrules._model.fight import Fight
from pyrules._model.settings import Settings
from pyrules._model.sheet import Sheet
from pyrules._model.table import Pools
from pyrules._rules import defense, vitality
from pyrules._rules.profile import profile, sheet_profile
from pyrules._rules.templates import fielded
from pyrules._views.table import pools
from pyrules._views.words import dotted, rank, status_word

_MOST_NAMED = 5


def sheet_line(sheet: Sheet, settings: Settings) -> str:
    fresh = sheet_profile(sheet, settings)
    ranked = sheet.cr or sheet.role == "character"
    hp, dr = vitality.normal_maximum(fresh).value, defense.armor_dr(fresh).value
    return dotted(
        ranked and rank(sheet.cr, sheet.level),
        f"{hp} hp",
        f"Defense {defense.defense(fresh).value}",
        dr and f"DR {dr}",
    )


class Member(TypedDict):
    id: str
    name: str
    pools: Pools
    status: str
    effects: list[str]
    levels: bool  # by itself, unlike a companion


def member(fight: Fight, combatant: Combatant) -> Member:
    status = vitality.status(profile(combatant, fight.settings), combatant.vitals)
    return {
        "id": combatant.id,
        "name": combatant.name,
        "pools": pools(fight, combatant),
        "status": status_word(status),
        "effects": [effect.name for effect in combatant.stance.effects],
        "levels": not combatant.owner,
    }


def encounter_line(encounter: Encounter) -> str:
    return _tally(fielded(group).name for group in encounter.groups for _ in range(group.count))


def foes_line(fight: Fight) -> str:
    return _tally(each.sheet.name for each in fight.combatants if each.side == "foes")


def stage(fight: Fight) -> str:
    if fight.phase == "running":
        return f"Round {fight.round}" if fight.round else "Surprise round"
    return {"camp": "In camp", "setup": "Setting up", "ended": "Ended"}[fight.phase]


def _tally(names: Iterable[str]) -> str:
    kinds = [name if count == 1 else f"{name} ×{count}" for name, count in Counter(names).items()]
    more = len(kinds) - _MOST_NAMED
    between = "; " if any("," in each for each in kinds) else ", "
    return between.join(kinds[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def lettered(encounter: Encounter, settings: Settings) -> list[str]:
    """For each group, the names that its creatures will get: "Ogre A to Ogre C"."""
    from pyrules._flow import play

    fight = Fight(settings=settings)
    groups = []
    for group in encounter.groups:
        known = {each.id for each in fight.combatants}
        play(fight, Join(fielded(group), group.side, group.count, group.hidden, group.waiting), True)
        groups.append([each for each in fight.combatants if each.id not in known])
    names = [sorted((each.name for each in group), key=lambda name: (len(name), name)) for group in groups]
    return [f"{each[0]} to {each[-1]}" if len(each) > 2 else " and ".join(each) for each in names]
