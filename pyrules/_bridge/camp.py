"""The party between fights."""

from typing import Any

from pyrules._bridge._lists import party_away
from pyrules._bridge.session import Call, Session
from pyrules._campaign import CAMP, current_campaign
from pyrules._model.commands import Command
from pyrules._save.codec import from_data
from pyrules._views import camp
from pyrules._views.clock import time_of_day
from pyrules._views.fight.prompt import prompt_view

_MOST_SAID = 3


def view(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    campaign = current_campaign(session)
    fight = campaign.fight(CAMP)
    return {
        "clock": time_of_day(fight.clock),
        "members": camp.members(fight),
        "remedies": camp.remedies(fight),
        "prompt": prompt_view(fight),
        "away": party_away(campaign),
        "can_undo": campaign.can_undo(CAMP),
        "can_redo": campaign.can_redo(CAMP),
    }


def preview(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    fight = current_campaign(session).fight(args["fight"])
    return camp.preview(fight, from_data(args["command"], camp.Recovery))


def do(session: Session, args: dict[str, Any]) -> dict[str, str]:
    """Run a command from the camp or a card, and say what came of it."""
    campaign, fight = current_campaign(session), args["fight"]
    entries = campaign.play(fight, from_data(args["command"], Command), bool(args.get("force")))
    # In a fight, what follows from a player's command may name monsters.
    said = entries[: _MOST_SAID if campaign.fight(fight).phase == "camp" else 1]
    return {"said": " ".join(entry.text for entry in said)}


CALLS: dict[str, Call] = {each.__name__: each for each in (view, preview, do)}
