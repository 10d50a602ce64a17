"""What the GM can do next when no question is open: set a fight up, or take a turn."""

from typing import TypedDict

from pyrules._model.combatant import Combatant, Side
from pyrules._model.commands import Attack, Mark, StepIn
from pyrules._model.fight import Fight
from pyrules._rules.actions import FREE_SPELL, MOVE, SECOND_SPELL, STANDARD
from pyrules._rules.checks import initiative
from pyrules._rules.profile import profile
from pyrules._rules.triggers import reminders
from pyrules._views.actions.loadouts import routine
from pyrules._views.chips import CommandChip, chip
from pyrules._views.fight.order import usual_attack
from pyrules._views.fight.tricks import Trick, struggles, tricks
from pyrules._views.odds import likely_target

_SPENT = {STANDARD: "standard", MOVE: "move", FREE_SPELL: "free spell", SECOND_SPELL: "second spell"}
_SIDES: dict[Side, str] = {"party": "Party surprised", "foes": "Foes surprised"}


class SurpriseSwitch(TypedDict):
    label: str
    on: bool
    commands: list[Mark]


def _surprise(members: list[Combatant], label: str) -> SurpriseSwitch:
    on = all(each.surprised for each in members)
    return {
        "label": label,
        "on": on,
        "commands": [Mark(each.id, "surprised", not on) for each in members],
    }


class SetupView(TypedDict):
    modifiers: dict[str, int]
    unrolled: list[str]
    surprise: list[SurpriseSwitch]
    has_foes: bool


def setup_view(fight: Fight) -> SetupView:
    sides = {side: [each for each in fight.combatants if each.side == side] for side in _SIDES}
    return {
        "modifiers": {each.id: initiative(profile(each, fight.settings)).value for each in fight.combatants},
        "unrolled": [each.id for each in fight.combatants if each.initiative is None],
        "surprise": [_surprise(members, _SIDES[side]) for side, members in sides.items() if members],
        "has_foes": bool(sides["foes"]),
    }


class TurnView(TypedDict):
    name: str
    routine: str
    spent: str
    attack: Attack | None
    chips: list[CommandChip]
    tricks: list[Trick]
    tactics: str
    reminders: list[str]
    decided: bool


def turn_view(fight: Fight) -> TurnView:
    active = fight.get(fight.active)
    target = likely_target(fight, active)
    spent = [_SPENT[token] for token in active.spent if token in _SPENT]
    standing = {
        each.side
        for each in fight.combatants
        if each.presence != "fled" and not profile(each, fight.settings).down
    }
    waiting = [
        chip(f"{each.name} steps in", None, StepIn(each.id))
        for each in fight.combatants
        if each.holding and each.presence == "in" and each is not active
    ]
    return {
        "name": active.name,
        "routine": routine(profile(active, fight.settings)),
        "spent": f"Used: {', '.join(spent)}" if spent else "",
        "attack": Attack(active.id, target.id, usual_attack(fight, active)) if target else None,
        "chips": [*waiting, *struggles(fight, active)],
        "tricks": tricks(fight, active),
        "tactics": active.sheet.tactics,
        "reminders": reminders(profile(active, fight.settings), "turn"),
        "decided": len(standing) < 2 <= len({each.side for each in fight.combatants}),
    }
