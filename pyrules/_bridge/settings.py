"""The table settings of the open campaign."""

from typing import Any

from pyrules._bridge.session import Call, Session
from pyrules._campaign import Shelf, current_campaign
from pyrules._model.settings import Settings
from pyrules._save.codec import from_data, to_data
from pyrules._views.settings import settings_view


def view(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    index, settings = Shelf(session).index, current_campaign(session).settings
    return {"campaign": index.names[index.current], **settings_view(settings)}


def change(session: Session, args: dict[str, Any]) -> bool:
    """`args` holds the settings to change, by name."""
    campaign = current_campaign(session)
    campaign.set_settings(from_data(to_data(campaign.settings) | args, Settings))
    return True


CALLS: dict[str, Call] = {"view": view, "change": change}
