"""A player's own card."""

from typing import Any

from pyrules._bridge.session import Call, Session
from pyrules._campaign import current_campaign
from pyrules._rules.stand_ins import CalledAttack
from pyrules._save.codec import from_data
from pyrules._views import card
from pyrules._views.fight.prompt import prompt_view


def view(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    campaign, fight_id = current_campaign(session), args["fight"]
    fight, about = campaign.fight(fight_id), campaign.about(fight_id)
    # A fight's steps and questions are the GM's, and may be about monsters.
    own = fight.phase == "camp"
    return {
        **card.card(fight, fight.get(args["who"])),
        "own": own,
        "prompt": prompt_view(fight) if own else None,
        "made": about.made if about.kind == "card" else None,
        "can_undo": own and campaign.can_undo(fight_id),
        "can_redo": own and campaign.can_redo(fight_id),
    }


def attacked(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    fight = current_campaign(session).fight(args["fight"])
    return card.attacked(fight, fight.get(args["who"]), from_data(args["attack"], CalledAttack))


CALLS: dict[str, Call] = {each.__name__: each for each in (view, attacked)}
