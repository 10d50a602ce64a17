"""What the GM can do next when no question is open: set a fight up, or take a turn."""

from typing import TypedDict

from pyrules._flow.groups import yet_to_attack
from pyrules._model.combatant import Combatant, Side
from pyrules._model.commands import Act, Attack, Mark, StepIn
from pyrules._model.fight import Fight
from pyrules._rules.actions import ATTACKED, FREE_SPELL, MOVE, MOVED, SECOND_SPELL, STANDARD
from pyrules._rules.checks import initiative
from pyrules._rules.profile import profile
from pyrules._rules.triggers import reminders
from pyrules._rules.vitality import keeps_out
from pyrules._views.actions.loadouts import routine
from pyrules._views.chips import CommandChip, chip
from pyrules._views.fight.groups import arrivals
from pyrules._views.fight.order import usual_attack
from pyrules._views.fight.readied import readied_attacks
from pyrules._views.fight.totals import Totals, totals
from pyrules._views.fight.tricks import SpellAtHand, Trick, spells_at_hand, struggles, tricks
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
    totals: dict[str, Totals]
    unrolled: list[str]
    surprise: list[SurpriseSwitch]
    has_foes: bool


def setup_view(fight: Fight) -> SetupView:
    sides = {side: [each for each in fight.combatants if each.side == side] for side in _SIDES}
    modifiers = {each.id: initiative(profile(each, fight.settings)).value for each in fight.combatants}
    return {
        "modifiers": modifiers,
        "totals": {each.id: totals(each.side, modifiers[each.id]) for each in fight.combatants},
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
    move: Act
    together: str  # the label of its group's attack, if there can be one
    tricks: list[Trick]
    spells: list[SpellAtHand]
    tactics: str
    reminders: list[str]
    decided: bool


def _leaving(active: Combatant) -> list[CommandChip]:
    """A foe that has spent its whole turn getting away may be gone."""
    leaving = active.side == "foes" and {MOVED, STANDARD} <= {*active.spent} and ATTACKED not in active.spent
    return [chip("It has fled", None, Mark(active.id, "fled"))] * leaving


def _fights_on(fight: Fight, combatant: Combatant) -> bool:
    own = profile(combatant, fight.settings)
    return not (combatant.presence == "fled" or own.unconscious or keeps_out(fight, combatant, own))


def turn_view(fight: Fight) -> TurnView:
    active = fight.get(fight.active)
    own, target = profile(active, fight.settings), likely_target(fight, active)
    spent = [_SPENT[token] for token in active.spent if token in _SPENT]
    standing = {each.side for each in fight.combatants if _fights_on(fight, each)}
    waiting = [
        chip(f"{each.name} steps in", None, StepIn(each.id))
        for each in fight.combatants
        if each.holding == "delay" and each.presence == "in" and each is not active
    ]
    abilities = tricks(fight, active)
    together = len(yet_to_attack(fight)) if active.group and target else 0
    return {
        "name": active.name,
        "routine": routine(own),
        "spent": f"Used: {', '.join(spent)}" if spent else "",
        "attack": Attack(active.id, target.id, usual_attack(fight, active)) if target else None,
        "chips": [
            *waiting,
            *readied_attacks(fight),
            *arrivals(fight),
            *struggles(fight, active),
            *_leaving(active),
        ],
        "move": Act(active.id, "stand" if "prone" in own.flags else "move"),
        "together": f"All {together} attack" * (together > 1),
        "tricks": abilities,
        "spells": spells_at_hand(active, len(abilities)),
        "tactics": active.sheet.tactics,
        "reminders": reminders(own, "turn"),
        "decided": len(standing) < 2 <= len({each.side for each in fight.combatants}),
    }
