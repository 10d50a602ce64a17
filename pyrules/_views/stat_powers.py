"""A sheet's spells and abilities, a line each."""

from pyrules._content.spell_list import find_spell
from pyrules._model.effects import SCORES, Power
from pyrules._model.sheet import Ability, Spell
from pyrules._rules.checks import SAVE_NAMES
from pyrules._rules.profile import Profile
from pyrules._rules.spells import ability_power, adjusted_level, cost, spell_power, spell_title

_ITEMS = ("wand", "scroll", "potion")


def _does(power: Power) -> list[str]:
    shots = f"{power.shots} × " if power.shots > 1 else ""
    kind = power.damage_type.capitalize() if power.damage_type[:3] in SCORES else power.damage_type
    parts = [
        f"{shots}{power.damage} {kind}" if power.damage else "",
        f"heals {power.healing}" if power.healing else "",
        ", ".join(power.effect.conditions) if power.effect else "",
    ]
    if power.save:
        halves = power.damage and power.on_save == "half"
        parts.append(f"{SAVE_NAMES[power.save]} DC {power.dc} {'halves' if halves else 'negates'}")
    return parts


def spell_row(profile: Profile, spell: Spell) -> dict[str, str]:
    listed = find_spell(spell.name)
    slow = listed.casting if listed and listed.casting != "free" else ""
    parts = [
        f"Level {adjusted_level(spell)}",
        f"costs {cost(spell)}",
        slow,
        *_does(spell_power(profile, spell)),
    ]
    return {"name": spell_title(spell), "detail": " · ".join(filter(None, parts))}


def ability_row(profile: Profile, ability: Ability) -> dict[str, str]:
    power = ability_power(profile, ability)
    parts = [
        ability.kind if ability.kind in (*_ITEMS, "spell-like") else "",
        "" if ability.action in ("standard", "passive") else f"{ability.action} action",
        "" if ability.uses is None else f"{ability.uses} {'left' if ability.kind in _ITEMS else 'a day'}",
        f"recharges in {ability.recharge} rounds" if ability.recharge else "",
        *_does(power),
        f"DC {ability.dc}" if ability.dc and not power.save else "",
    ]
    return {"name": ability.name, "detail": " · ".join(filter(None, parts)), "text": ability.text}
