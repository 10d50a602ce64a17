"""The table settings of the open campaign."""

from typing import Any

from pyrules._bridge.session import Call, Session
from pyrules._campaign import Shelf, current_campaign
from pyrules._content.settings_text import SETTINGS, chosen
from pyrules._model.settings import Settings
from pyrules._save.codec import from_data, to_data


def view(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    index, settings = Shelf(session).index, current_campaign(session).settings
    rows = []
    for setting in SETTINGS:
        now = chosen(setting, settings)
        choices = [now if choice.value == now.value else choice for choice in setting.choices]
        choices += [] if now in choices else [now]
        rows.append(setting._asdict() | {"value": now.value, "choices": [each._asdict() for each in choices]})
    penalty = settings.extra_attack_penalty if settings.extra_attacks == "penalty" else None
    return {"campaign": index.names[index.current], "settings": rows, "penalty": penalty}


def change(session: Session, args: dict[str, Any]) -> bool:
    """`args` holds the settings to change, by name."""
    campaign = current_campaign(session)
    campaign.set_settings(from_data(to_data(campaign.settings) | args, Settings))
    return True


CALLS: dict[str, Call] = {"view": view, "change": change}
