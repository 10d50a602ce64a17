"""How one version of a character differs from another, in the words of the card."""

from dataclasses import fields, replace
from typing import TypedDict

from pyrules._content.settings_text import SETTINGS, chosen
from pyrules._dice import Dice
from pyrules._model.combatant import Combatant
from pyrules._model.settings import Settings
from pyrules._model.sheet import Sheet
from pyrules._modifiers import plain
from pyrules._views.abilities import switch_name

_VITALS = {
    "hp": "Hit points",
    "reserve": "Reserve",
    "lost_maximum": "Lost maximum",
    "temporary_hp": "Temporary hit points",
    "nonlethal": "Nonlethal damage",
    "stable": "Stable",
    "dead": "Dead",
    "regeneration_stopped": "Regeneration stopped",
}
_SHEET = {
    "name": "Name on the sheet",
    "hp": "Normal maximum",
    "bab": "BAB",
    "cr": "CR",
    "dr": "Damage reduction",
    "fort": "Base Fortitude",
    "ref": "Base Reflex",
    "will": "Base Will",
}


class Change(TypedDict):
    what: str
    how: str


def character_changes(old: Combatant, new: Combatant) -> list[Change]:
    before, after = _facts(old), _facts(new)
    return [
        {"what": what, "how": _how(before.get(what), after.get(what))}
        for what in before | after
        if before.get(what) != after.get(what)
    ]


def settings_changes(old: Settings, new: Settings) -> list[Change]:
    pairs = ((each, chosen(each, old).label, chosen(each, new).label) for each in SETTINGS)
    changes: list[Change] = [
        {"what": each.title, "how": f"{was} → {now}"} for each, was, now in pairs if was != now
    ]
    if old.extra_attack_penalty != new.extra_attack_penalty:
        how = f"{old.extra_attack_penalty} → {new.extra_attack_penalty}"
        changes.append({"what": "Penalty for each extra attack", "how": how})
    return changes


def _facts(combatant: Combatant) -> dict[str, object]:
    stance, sheet = combatant.stance, combatant.sheet
    facts: dict[str, object] = {"Name": combatant.name}
    facts |= {label: getattr(combatant.vitals, name) for name, label in _VITALS.items()}
    facts |= {
        "Effects": tuple(replace(each, id=0, source="") for each in stance.effects),
        "Loadout": stance.loadout,
        "Switched on": tuple(map(switch_name, stance.toggles)),
        "Extra attacks bought": stance.extra_attacks,
        "Negative levels": stance.negative_levels,
        "Lost arms": stance.lost_arms,
        "Parries": combatant.parries,
        "Guards": combatant.guards,
    }
    for loss in stance.losses:
        facts[f"{loss.score.capitalize()} damage"] = loss.damage or None
        facts[f"{loss.score.capitalize()} drain"] = loss.drain or None
    facts |= {f"Uses of {name} spent": spent or None for name, spent in combatant.uses.items()}
    facts |= {score.capitalize(): value for score, value in sheet.scores.items()}
    facts |= {f"{skill} (skill)": total for skill, total in sheet.skills.items()}
    for name in (each.name for each in fields(Sheet) if each.name not in ("scores", "skills")):
        facts[_SHEET.get(name, name.replace("_", " ").capitalize())] = getattr(sheet, name)
    return facts


def _how(before: object, after: object) -> str:
    if isinstance(before, tuple) and isinstance(after, tuple):
        gained = [_word(item) for item in after if item not in before]
        lost = [_word(item) for item in before if item not in after]
        parts = {
            "gains": [word for word in gained if word not in lost],
            "loses": [word for word in lost if word not in gained],
            "changes": [word for word in gained if word in lost],
        }
        return "; ".join(f"{verb} {', '.join(words)}" for verb, words in parts.items() if words) or "changed"
    return "changed" if _word(before) == _word(after) else f"{_word(before)} → {_word(after)}"


def _word(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case int():
            return plain(value)
        case None | str() | Dice():
            return str(value or "none")[:80]
    if grips := getattr(value, "grips", None):
        return " + ".join(grip.name or grip.use for grip in grips)
    if hasattr(value, "amount"):
        about = getattr(value, "stat", "") or getattr(value, "energy", "") or getattr(value, "bypass", "")
        return f"{about.replace('_', ' ')} {plain(value.amount)}".strip()
    return str(getattr(value, "name", "one"))
