"""The party between fights, and what a breather, a night or a wait would do to it."""

from dataclasses import replace
from typing import TypedDict

from pyrules._flow import play
from pyrules._flow.copying import copied
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Act, CatchBreath, Command, PassTime, Rest
from pyrules._model.fight import Fight
from pyrules._model.table import Pools
from pyrules._modifiers import plain, signed
from pyrules._rules.checks import skill
from pyrules._rules.profile import profile
from pyrules._rules.vitality import breath, unsettled
from pyrules._views.actions import details, numbers
from pyrules._views.chips import CommandChip, chip
from pyrules._views.table import pools
from pyrules._views.vocabulary import vocabulary
from pyrules._views.words import Option

Recovery = CatchBreath | Rest | PassTime


def _party(fight: Fight) -> list[Combatant]:
    return [each for each in fight.combatants if each.side == "party"]


class Camper(TypedDict):
    id: str
    name: str
    pools: Pools
    alarm: str
    effects: list[details.EffectRow]


def members(fight: Fight) -> list[Camper]:
    return [
        {
            "id": member.id,
            "name": member.name,
            "pools": pools(fight, member),
            "alarm": numbers.alarm(profile(member, fight.settings), member),
            "effects": details.effects(fight, member),
        }
        for member in _party(fight)
    ]


def remedies(fight: Fight) -> list[CommandChip]:
    """The ways to settle bleeding, poison and dying: first aid from the best healer, or a round's rolls."""
    party = [(each, profile(each, fight.settings)) for each in _party(fight)]
    troubled = [(each, trouble) for each, own in party if (trouble := unsettled(own, each.vitals))]
    if fight.phase == "running" or fight.prompt or not troubled:
        return []
    healers = [(each, skill(own, "Heal").value) for each, own in party if "no actions" not in own.flags]
    found: list[tuple[str, Command]] = [("Play one round", PassTime(1))]
    if healers:
        healer, bonus = max(healers, key=lambda pair: pair[1])
        found += [
            (
                f"First aid for {each.name} ({healer.name} {signed(bonus)})",
                Act(healer.id, "first aid", target=each.id),
            )
            for each, trouble in troubled
            if {"dying", "bleeding"} & {*trouble.split(" and ")}
        ]
    return [chip(label, None, command) for label, command in found]


def _played(fight: Fight, command: Recovery) -> Fight:
    """The fight as the command would leave it, with any open question set aside."""
    copy = replace(copied(fight), stack=[], prompt=None)
    play(copy, command, force=True)
    return copy


def _standing(fight: Fight, member: Combatant) -> dict[str, str]:
    now = pools(fight, member)
    return {
        "Hit points": f"{plain(now.hp)}/{now.maximum}",
        "Reserve": f"{now.reserve}/{now.maximum}",
    }


def _changes(fight: Fight, after: Fight, member: Combatant) -> list[str]:
    later = after.get(member.id)
    now, then = _standing(fight, member), _standing(after, later)
    changes = [
        f"{pool} {now[pool]}" + (f" → {then[pool]}" if then[pool] != now[pool] else "") for pool in now
    ]
    kept = {effect.name for effect in later.stance.effects}
    if ended := [effect.name for effect in member.stance.effects if effect.name not in kept]:
        changes.append(f"Ends: {', '.join(ended)}")
    if alarm := numbers.alarm(profile(later, after.settings), later):
        changes.append(alarm)
    return changes


def _wording(fight: Fight, command: Recovery) -> tuple[str, str, str]:
    """The button's label and icon, and a sentence on what it does."""
    if isinstance(command, CatchBreath):
        return "Catch your breath", "heart", "Ten calm minutes turn reserve into hit points, one for one."
    if isinstance(command, PassTime):
        return "Let the time pass", "clock", "The clock moves on, and effects run out."
    everything = fight.settings.sleep == "everything"
    sleep = (
        "restores everything" if everything else "also restores the maximums and heals 1 hit point a level"
    )
    return "Rest for eight hours", "moon", f"Rest fills reserve. Sleep {sleep}."


class Recovering(TypedDict):
    id: str
    name: str
    changes: list[str]
    dead: bool
    spends: int


class RecoveryPreview(TypedDict):
    confirm: str
    icon: str
    explanation: str
    warnings: list[str]
    remedies: list[CommandChip]
    units: list[Option[int]]
    members: list[Recovering]


def preview(fight: Fight, command: Recovery) -> RecoveryPreview:
    after = _played(fight, command)
    confirm, icon, explanation = _wording(fight, command)
    dangers = [
        f"{member.name} is still {trouble}."
        for member in _party(fight)
        if (trouble := unsettled(profile(member, fight.settings), member.vitals))
    ]
    return {
        "confirm": confirm,
        "icon": icon,
        "explanation": explanation,
        "warnings": [*dangers, "Settle that first."] if dangers and command != PassTime(1) else [],
        "remedies": remedies(fight),
        "units": vocabulary()["units"],
        "members": [
            {
                "id": member.id,
                "name": member.name,
                "changes": _changes(fight, after, member),
                "dead": member.vitals.dead,
                "spends": breath(profile(member, fight.settings), member.vitals),
            }
            for member in _party(fight)
        ],
    }
