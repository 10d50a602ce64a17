"""The fight screen's calls."""

from typing import Any

from pyrules._bridge.session import Call, Session
from pyrules._campaign import current_campaign
from pyrules._errors import InputError
from pyrules._model.commands import Command
from pyrules._model.frames import AttackFrame
from pyrules._save import limits
from pyrules._save.codec import from_data
from pyrules._views.fight.declaring import Declaration
from pyrules._views.fight.log import LOOK_BACK, entry_view, latest
from pyrules._views.fight.order import order_view
from pyrules._views.fight.prompt import prompt_view
from pyrules._views.fight.turn import setup_view, turn_view
from pyrules._views.summaries import stage

_STAGES = {"setup": "Initiative", "ended": "Fight over", "camp": "Camp"}


def view(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    campaign, fight_id = current_campaign(session), args["fight"]
    fight = campaign.fight(fight_id)
    return {
        "name": fight.name,
        "notes": fight.notes,
        "phase": fight.phase,
        "stage": _STAGES.get(fight.phase) or stage(fight),
        "active": fight.active,
        "order": order_view(fight),
        "prompt": prompt_view(fight),
        "setup": setup_view(fight) if fight.phase == "setup" else None,
        "turn": turn_view(fight) if fight.phase == "running" and not fight.prompt else None,
        "latest": latest(campaign.recent_log(fight_id, LOOK_BACK)),
        "can_undo": campaign.can_undo(fight_id),
        "can_redo": campaign.can_redo(fight_id),
    }


def attack_options(session: Session, args: dict[str, Any]) -> dict[str, Any] | None:
    fight = current_campaign(session).fight(args["fight"])
    if fight.prompt and fight.prompt.kind == "attack" and isinstance(frame := fight.stack[-1], AttackFrame):
        return Declaration(fight, frame).options()
    return None


def log(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    """The last `count` entries, newest first."""
    campaign, fight_id = current_campaign(session), args["fight"]
    entries = campaign.recent_log(fight_id, args["count"])
    first = campaign.log_length(fight_id) - len(entries)
    last = campaign.fight(fight_id).last_attack
    return {
        "entries": [entry_view(entry, number) for number, entry in enumerate(entries, first)][::-1],
        "more": first > 0,
        "correctable": last and {"d20": last.frame.rolls.get("attack")},
    }


def do(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    command = from_data(args["command"], Command)
    entries = current_campaign(session).play(args["fight"], command, bool(args.get("force")))
    return {"said": " ".join(entry.text for entry in entries)}


def undo(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    return {"said": f"Undone. {current_campaign(session).undo(args['fight'])}"}


def redo(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    return {"said": f"Redone. {current_campaign(session).redo(args['fight'])}"}


def describe(session: Session, args: dict[str, Any]) -> bool:
    """Set a fight's name and notes."""
    name, notes = from_data(args["name"], str).strip(), from_data(args["notes"], str)
    if not 0 < len(name) <= limits.LONGEST_NAME:
        raise InputError(f"Give the fight a name of at most {limits.LONGEST_NAME} characters.")
    with current_campaign(session).editing(args["fight"]) as fight:
        fight.name, fight.notes = name, notes
    return True


CALLS: dict[str, Call] = {
    "view": view,
    "attack_options": attack_options,
    "log": log,
    "do": do,
    "undo": undo,
    "redo": redo,
    "describe": describe,
}
