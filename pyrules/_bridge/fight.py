"""The fight screen's calls."""

from typing import Literal, TypedDict

from pyrules._bridge.session import Session, calls
from pyrules._campaign import current_campaign
from pyrules._errors import InputError
from pyrules._model.commands import Command
from pyrules._model.frames import AttackFrame
from pyrules._save import limits
from pyrules._views.fight.declaring import AttackOptions, Declaration
from pyrules._views.fight.log import LOOK_BACK, EntryView, LatestResult, entry_view, latest
from pyrules._views.fight.order import OrderRow, order_view
from pyrules._views.fight.prompt import PromptView, prompt_view
from pyrules._views.fight.turn import SetupView, TurnView, setup_view, turn_view
from pyrules._views.summaries import stage

_STAGES = {"setup": "Initiative", "ended": "Fight over", "camp": "Camp"}


class FightView(TypedDict):
    name: str
    notes: str
    phase: Literal["camp", "setup", "running", "ended"]
    stage: str
    active: str
    order: list[OrderRow]
    prompt: PromptView | None
    setup: SetupView | None
    turn: TurnView | None
    latest: list[LatestResult]
    can_undo: bool
    can_redo: bool


def view(session: Session, fight: str) -> FightView:
    campaign = current_campaign(session)
    state = campaign.fight(fight)
    return {
        "name": state.name,
        "notes": state.notes,
        "phase": state.phase,
        "stage": _STAGES.get(state.phase) or stage(state),
        "active": state.active,
        "order": order_view(state),
        "prompt": prompt_view(state),
        "setup": setup_view(state) if state.phase == "setup" else None,
        "turn": turn_view(state) if state.phase == "running" and not state.prompt else None,
        "latest": latest(campaign.recent_log(fight, LOOK_BACK)),
        "can_undo": campaign.can_undo(fight),
        "can_redo": campaign.can_redo(fight),
    }


def attack_options(session: Session, fight: str) -> AttackOptions | None:
    state = current_campaign(session).fight(fight)
    if state.prompt and state.prompt.kind == "attack" and isinstance(frame := state.stack[-1], AttackFrame):
        return Declaration(state, frame).options()
    return None


class Correctable(TypedDict):
    d20: int | None


class LogView(TypedDict):
    entries: list[EntryView]
    more: bool
    correctable: Correctable | None  # the last attack


def log(session: Session, fight: str, count: int) -> LogView:
    """The last `count` entries, newest first."""
    campaign = current_campaign(session)
    entries = campaign.recent_log(fight, count)
    first = campaign.log_length(fight) - len(entries)
    last = campaign.fight(fight).last_attack
    return {
        "entries": [entry_view(entry, number) for number, entry in enumerate(entries, first)][::-1],
        "more": first > 0,
        "correctable": {"d20": last.frame.rolls.get("attack")} if last else None,
    }


class Said(TypedDict):
    said: str


def do(session: Session, fight: str, command: Command, force: bool = False) -> Said:
    entries = current_campaign(session).play(fight, command, force)
    return {"said": " ".join(entry.text for entry in entries)}


def undo(session: Session, fight: str) -> Said:
    return {"said": f"Undone. {current_campaign(session).undo(fight)}"}


def redo(session: Session, fight: str) -> Said:
    return {"said": f"Redone. {current_campaign(session).redo(fight)}"}


def describe(session: Session, fight: str, name: str, notes: str) -> bool:
    """Set a fight's name and notes."""
    name = name.strip()
    if not 0 < len(name) <= limits.LONGEST_NAME:
        raise InputError(f"Give the fight a name of at most {limits.LONGEST_NAME} characters.")
    with current_campaign(session).editing(fight) as state:
        state.name, state.notes = name, notes
    return True


CALLS = calls(view, attack_options, log, do, undo, redo, describe)
