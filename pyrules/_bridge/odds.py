"""The exact odds of an attack."""

from typing import Any

from pyrules._bridge.session import Call, Session
from pyrules._campaign import current_campaign
from pyrules._views.odds_sheet import odds_sheet


def attack(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    fight = current_campaign(session).fight(args["fight"])
    return odds_sheet(fight, args["who"], args.get("target", ""), args.get("attack", ""), args.get("suppose"))


CALLS: dict[str, Call] = {"attack": attack}
