"""The table settings, each with its choices."""

from pyrules._content.settings_text import SETTINGS, chosen
from pyrules._model.settings import Settings
from pyrules._views.words import View


def settings_view(settings: Settings) -> View:
    rows = []
    for setting in SETTINGS:
        now = chosen(setting, settings)
        choices = [now if choice.value == now.value else choice for choice in setting.choices]
        choices += [] if now in choices else [now]
        rows.append(setting._asdict() | {"value": now.value, "choices": [each._asdict() for each in choices]})
    penalty = settings.extra_attack_penalty if settings.extra_attacks == "penalty" else None
    return {"settings": rows, "penalty": penalty}
