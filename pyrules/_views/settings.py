"""The table settings, each with its choices."""

from typing import TypedDict

from pyrules._content.settings_text import SETTINGS, SettingText, chosen
from pyrules._model.settings import Settings


class SettingChoice(TypedDict):
    value: str | int | None
    label: str
    meaning: str


class SettingRow(TypedDict):
    key: str
    title: str
    question: str
    explanation: str
    topic: str
    value: str | int | None
    choices: list[SettingChoice]  # the usual one first


class SettingsView(TypedDict):
    campaign: str
    settings: list[SettingRow]
    penalty: int | None  # for each extra attack, if they are bought that way


def _row(setting: SettingText, settings: Settings) -> SettingRow:
    now = chosen(setting, settings)
    choices = [now if choice.value == now.value else choice for choice in setting.choices]
    choices += [] if now in choices else [now]
    return {
        "key": setting.key,
        "title": setting.title,
        "question": setting.question,
        "explanation": setting.explanation,
        "topic": setting.topic,
        "value": now.value,
        "choices": [{"value": each.value, "label": each.label, "meaning": each.meaning} for each in choices],
    }


def settings_view(campaign: str, settings: Settings) -> SettingsView:
    penalty = settings.extra_attack_penalty if settings.extra_attacks == "penalty" else None
    return {"campaign": campaign, "settings": [_row(each, settings) for each in SETTINGS], "penalty": penalty}
