"""Moves, maneuvers and the other actions, each as a ready-made command."""

from typing import Literal, NotRequired, TypedDict, get_args

from pyrules._model.combatant import Combatant
from pyrules._model.commands import (
    Act,
    Action,
    Aid,
    Attack,
    AttackAction,
    Guard,
    Maneuver,
    ManeuverKind,
    NextTurn,
    StepIn,
)
from pyrules._model.fight import Fight
from pyrules._model.frames import AttackFrame
from pyrules._modifiers import signed
from pyrules._rules import checks
from pyrules._rules.actions import STANDARD, actions_left, provokes
from pyrules._rules.defense import speed
from pyrules._rules.modes import arsenal
from pyrules._rules.profile import profile
from pyrules._rules.reactions import AID_BONUS, why_no_opportunity, why_no_reaction
from pyrules._rules.vitality import FIRST_AID_DC, is_disabled
from pyrules._views.actions.targets import TargetRow, targets
from pyrules._views.words import dotted

Chosen = Act | Aid | Attack | Guard | Maneuver | NextTurn | StepIn


class ActionChoice(TypedDict):
    label: str
    detail: str
    provokes: bool | None  # None: not worth saying
    command: Chosen
    targets: NotRequired[list[TargetRow]]  # the page asks for one, and fills it in


def _choice(label: str, detail: str, command: Chosen, *, exposes: bool | None = None) -> ActionChoice:
    return {"label": label, "detail": detail, "provokes": exposes, "command": command}


def _left(fight: Fight, who: Combatant) -> str:
    if fight.phase != "running" or fight.active != who.id:
        return ""
    left = actions_left(fight, who)
    if left <= 0:
        return "Only free actions are left this turn"
    if left > 1:
        return "The whole turn is left"
    return "A move action is left" if STANDARD in who.spent else "A standard or a move action is left"


class ActionGroup(TypedDict):
    title: str
    choices: list[ActionChoice]


class ActionList(TypedDict):
    name: str
    left: str
    groups: list[ActionGroup]
    others: list[ActionChoice]


def action_list(fight: Fight, who: Combatant) -> ActionList:
    own = profile(who, fight.settings)
    feet = speed(own, disabled=is_disabled(own, who.vitals)).value
    foes = targets(fight, who)

    def act(action: Action, label: str, detail: str) -> ActionChoice:
        return _choice(label, detail, Act(who.id, action), exposes=provokes(action, fight.settings))

    def attack(action: AttackAction, label: str, detail: str, *, exposes: bool) -> ActionChoice:
        return _choice(label, detail, Attack(who.id, "", action), exposes=exposes) | {"targets": foes}

    def maneuver(kind: ManeuverKind) -> ActionChoice:
        name, total = (
            ("Bluff", checks.skill(own, "Bluff")) if kind == "feint" else ("CMB", checks.cmb(own, kind))
        )
        detail = f"{name} {signed(total.value)}"
        return _choice(kind.capitalize(), detail, Maneuver(who.id, "", kind)) | {"targets": foes}

    def hold(how: Literal["delay", "ready"], detail: str) -> ActionChoice:
        return _choice(how.capitalize(), detail, NextTurn(how))

    crossbow = any("crossbow" in weapon.traits for weapon in arsenal(own).values())
    groups = {
        "Move": [
            act("move", "Move", f"Move action, {feet} ft."),
            act("withdraw", "Withdraw", f"Full round, {2 * feet} ft."),
            act("stand", "Stand up", "Move action"),
            act("run", "Run", "Full round"),
            act("free step", "Five-foot step", "Free, with no other movement"),
            act("move step", "Step as a move", "5 ft. for a move action; twice at most"),
        ],
        "Fight": [
            attack("charge", "Charge", "Full round: +2 attack, −2 Defense", exposes=True),
            act("total defense", "Total defense", "Standard action, +4 dodge"),
            attack("brace", "Brace", "Against a charge: +100% damage", exposes=False),
            attack("coup de grace", "Coup de grace", "Full round, on the helpless", exposes=True),
            act("first aid", "First aid", f"Standard action, DC {FIRST_AID_DC}")
            | {"targets": targets(fight, who, helpful=True, oneself=True)},
            *([act("load", "Load", "A crossbow takes two modes to load")] if crossbow else []),
        ],
        "Maneuvers: a standard action, and none provokes": [
            maneuver(kind) for kind in get_args(ManeuverKind)
        ],
    }
    if fight.phase == "running" and fight.active == who.id:
        groups["Wait"] = [
            hold("delay", "Take the whole turn later"),
            hold("ready", "Keep one action for a trigger"),
        ]
    return {
        "name": who.name,
        "left": _left(fight, who),
        "groups": [{"title": title, "choices": choices} for title, choices in groups.items()],
        "others": [
            act("move action", "Move action", "Without leaving the square"),
            act("standard action", "Standard action", "Not an attack or a maneuver"),
            act("full-round action", "Full-round action", "Not a full attack"),
            act("free action", "Free action", "Each once a round, by name"),
            act("immediate action", "Immediate action", "Costs a reaction"),
        ],
    }


def interruptions(fight: Fight, who: Combatant) -> list[ActionChoice]:
    """What a creature can do when the turn is another's."""
    if fight.phase != "running":
        return []
    foes = targets(fight, who)
    for foe in foes:
        foe["detail"] = dotted(why_no_opportunity(fight, who, fight.get(foe["id"])), foe["detail"])
    price = dotted("A reaction", why_no_reaction(fight, who))
    attack = "Readied attack" if who.holding == "ready" else "Attack"
    choices = [
        _choice("Attack of opportunity", price, Attack(who.id, "", "opportunity")) | {"targets": foes},
        _choice(attack, "One attack, now", Attack(who.id, "")) | {"targets": targets(fight, who)},
        _choice(f"Aid an ally: {signed(AID_BONUS)}", price, Aid(who.id, ""))
        | {"targets": targets(fight, who, helpful=True)},
        _choice("Immediate action", price, Act(who.id, "immediate action")),
    ]
    if fight.stack and isinstance(fight.stack[-1], AttackFrame) and fight.stack[-1].who != who.id:
        choices.insert(0, _choice("Guard", "Against the attack being rolled, hit or miss", Guard(who.id)))
    if who.holding == "delay":
        choices.insert(0, _choice("Step in", "End the delay and take the turn", StepIn(who.id)))
    return choices
