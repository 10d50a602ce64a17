"""The screen that is turned to the players."""

from dataclasses import asdict
from typing import Any

from pyrules._bridge.session import Call, Session
from pyrules._campaign import current_campaign


def view(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    campaign = current_campaign(session)
    about = campaign.about(args["fight"])
    return asdict(campaign.table(args["fight"])) | {"made": about.made if about.table else None}


CALLS: dict[str, Call] = {"view": view}
