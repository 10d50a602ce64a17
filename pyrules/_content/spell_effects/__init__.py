"""What each spell does. The table is loaded when first asked for.

An entry gives only the outcome. Its aim, save, spell resistance, descriptors and duration are those of the
spell's facts, unless it names its own. A spell with no entry leaves a timer, if it lasts.
"""

import re
from dataclasses import replace
from functools import cache, lru_cache

from pyrules._content.outcomes import Casting, Outcome, Span, options_of, picked
from pyrules._content.spell_list import find_spell, least_caster_level
from pyrules._content.spell_list.entry import ListedSpell
from pyrules._dice import NO_DICE
from pyrules._model.effects import Effect, Power
from pyrules._model.sheet import Ability, Sheet

_SEVERAL = re.compile(
    r"/(?:\d )?level|any |up to|\bper\b|radius|cone|line\b|within|around|cube|square|wall|\bHD\b"
)


@cache
def table() -> dict[str, Outcome]:
    from pyrules._content.spell_effects import boons, harms, healing, hexes, summons

    return boons.TABLE | harms.TABLE | healing.TABLE | hexes.TABLE | summons.TABLE


def _usual(spell: ListedSpell) -> Power:
    """What its facts say."""
    first = spell.save.partition(" or ")[0].rpartition("then ")[2]
    hostile = bool(spell.saves) and not re.search(r"harmless|disbelief|breath", first)
    several = bool(_SEVERAL.search(spell.targets)) and not re.match(r"1 [^/+]*(?:$|, )", spell.targets)
    friendly = "harmless" in spell.save + spell.spell_resistance
    own = spell.range == "personal" or spell.targets == "you"
    marks = ["instant"] * (spell.duration == "instant") + ["object"] * ("object" in first)
    return Power(
        aim="self" if own else "one" if not several else "allies" if friendly else "area",
        delivery="touch" if spell.range == "touch" and not several else "direct",
        save=next(save for save in spell.saves if save in first.lower()) if hostile else None,
        on_save="half" if "half" in first else "full" if "partial" in first else "negates",
        resistible=spell.spell_resistance == "yes",
        descriptors=("spell", spell.school, *spell.subschools, *spell.descriptors, *marks),
        affects=("living",) if "living" in spell.targets else (),
    )


def _timer(spell: ListedSpell, casting: Casting) -> Power:
    """On its target if that is a creature, and else on its caster."""
    usual, span = _usual(spell), spell.span(casting.level)
    lasts = span != Span() or spell.duration in {"permanent", "until used", "concentration"}
    effect = Effect("", lasts=span.lasts, rounds=span.rounds) if lasts else None
    if re.search(r"creature|humanoid|animal|undead|foe|target|listener", spell.targets):
        return replace(usual, effect=effect)
    return Power("self", effect=effect, descriptors=usual.descriptors)


def spell_options(name: str, casting: Casting) -> tuple[str, ...]:
    spell = find_spell(name)
    outcome = spell and table().get(spell.id)
    return tuple(filter(None, options_of(outcome, casting))) if outcome else ()


def has_outcome(name: str) -> bool:
    return (spell := find_spell(name)) is not None and spell.id in table()


@lru_cache(maxsize=512)
def spell_outcome(name: str, casting: Casting, choice: str = "") -> tuple[Power, str] | None:
    """The power of a Core spell however its name is printed, and the option that was taken."""
    spell = find_spell(name)
    if spell is None:
        return None
    casting = casting._replace(level=max(casting.level, least_caster_level(name)), name=spell.id)
    if spell.id not in table():
        return _timer(spell, casting), ""
    # "Resist energy (cold)" has made its choice.
    remark = name.lower().partition("(")[2]
    printed = [each for each in options_of(table()[spell.id], casting) if each and each.lower() in remark]
    option, does = picked(table()[spell.id], casting, choice or next(iter(printed), ""))
    return does.power(casting, _usual(spell), spell.span(casting.level)), option


def constant_effect(ability: Ability, sheet: Sheet) -> Effect | None:
    """What a constant spell-like ability gives. Its plain bonuses are in the printed numbers already."""
    if ability.feature or (ability.kind, ability.action) != ("spell-like", "passive"):
        return None
    level = ability.caster_level or sheet.level
    power, _ = spell_outcome(ability.name, Casting(level)) or (None, "")
    if not (power and power.effect and has_outcome(ability.name)) or power.save or power.effect.counter:
        return None
    unprinted = (each for each in power.effect.bonuses if each.when or each.stat == "miss_chance")
    bonuses = tuple(each for each in unprinted if each.when != "weapon")
    return replace(
        power.effect, name=ability.name, bonuses=bonuses, absorbs=None, form=None, rounds=None, lasts=NO_DICE,
        origin=ability.key, caster_level=level, dc=ability.dc,
    )  # fmt: skip
