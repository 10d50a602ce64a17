"""A sheet's spells and abilities, a line each."""

from typing import NotRequired, TypedDict

from pyrules._content.features import feature_of
from pyrules._content.spell_list import find_spell
from pyrules._model.sheet import ITEMS, Ability, Spell
from pyrules._rules.profile import Profile
from pyrules._rules.spells import ability_power, adjusted_level, cost, spell_power, spell_title
from pyrules._views.abilities import printed_figures
from pyrules._views.outcomes import power_summary
from pyrules._views.words import dotted


class PowerRow(TypedDict):
    name: str
    detail: str
    text: NotRequired[str]


def spell_row(profile: Profile, spell: Spell) -> PowerRow:
    listed = find_spell(spell.name)
    detail = dotted(
        f"Level {adjusted_level(spell)}",
        f"costs {cost(spell)}",
        listed and listed.casting != "free" and listed.casting,
        power_summary(spell_power(profile, spell), spell.metamagic),
    )
    return {"name": spell_title(spell), "detail": detail}


def ability_row(profile: Profile, ability: Ability) -> PowerRow:
    power = ability_power(profile, ability)
    detail = dotted(
        ability.kind in (*ITEMS, "spell-like") and ability.kind,
        ability.action not in ("standard", "passive") and f"{ability.action} action",
        ability.uses is not None and f"{ability.uses} {'in all' if ability.kind in ITEMS else 'a day'}",
        ability.recharge and f"recharges in {ability.recharge} rounds",
        printed_figures(ability),
        power_summary(power),
        ability.dc and not power.save and f"DC {ability.dc}",
    )
    return {"name": ability.name, "detail": detail, "text": ability.text or feature_of(ability).summary}
