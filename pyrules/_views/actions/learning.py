"""Searching the spell lists for one that has just been found."""

import re
from functools import cache
from typing import TypedDict

from pyrules._content.spell_list import SPELLS, find_spell
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Learn
from pyrules._model.sheet import Metamagic, Spell
from pyrules._rules import spells
from pyrules._views.actions.powers import demands, price
from pyrules._views.words import Option, dotted, options

_MOST_SHOWN = 30


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['’]", "", text.casefold()))


def _has_all(text: str, wanted: list[str], before: str = "") -> bool:
    """With a space `before`, each must start a word."""
    words = " " + " ".join(_words(text))
    return all(before + word in words for word in wanted)


@cache
def _effect_words(name: str) -> str:
    listed, power = find_spell(name), spells.known_power(name, 20)
    assert listed
    effects = [*power.effects, *(each for tier in power.tiers for each in tier.effects)] if power else []
    conditions = [each for effect in effects for each in effect.conditions]
    return " ".join([listed.name, listed.summary, listed.school, *listed.descriptors, *conditions])


class SpellToLearn(TypedDict):
    title: str
    about: str
    detail: str
    price: str
    listed: bool
    command: Learn


def _offer(who: Combatant, spell: Spell) -> SpellToLearn:
    listed, level = find_spell(spell.name), spells.adjusted_level(spell)
    leveled = listed is not None
    return {
        "title": spells.spell_title(spell),
        "about": listed.summary if listed else "",
        "detail": dotted(
            f"Level {level}" if leveled else "Your own spell: set its level",
            spells.on_sheet(who.sheet, spell) and "already known",
            level > spells.highest_castable(who.sheet) and f"above {who.name}'s level",
            *demands(listed),
        ),
        "price": price(spell),
        "listed": leveled,
        "command": Learn(who.id, spell),
    }


class SpellsToLearn(TypedDict):
    spells: list[SpellToLearn]
    more: int
    metamagic: list[Option[Metamagic]]


def spells_to_learn(
    who: Combatant, query: str, metamagic: tuple[Metamagic, ...], level: int
) -> SpellsToLearn:
    """Whatever is typed can be learnt: a name on neither list is offered last, at the given level."""
    wanted, exact = _words(query), find_spell(query.strip())
    named = {each.id for each in SPELLS.values() if _has_all(each.name, wanted)}
    matches = [
        each
        for each in SPELLS.values()
        if each is exact or each.id in named or _has_all(_effect_words(each.id), wanted, " ")
    ]
    matches.sort(key=lambda listed: (listed is not exact, listed.id not in named, listed.level))
    versions = tuple(sorted(set(metamagic)))
    found = [Spell(listed.name, listed.level, versions) for listed in matches[:_MOST_SHOWN]]
    if query.strip() and not exact:
        found.append(Spell(" ".join(query.split()), level, versions))
    return {
        "spells": [_offer(who, spell) for spell in found],
        "more": max(0, len(matches) - _MOST_SHOWN),
        "metamagic": options(
            (name, f"{name.capitalize()} +{levels}") for name, levels in spells.METAMAGIC_LEVELS.items()
        ),
    }
