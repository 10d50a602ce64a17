"""The bestiary and the ready-made characters, as entries of the library."""

import re
from functools import cache

from pyrules._content.bestiary import all_rows, creature
from pyrules._content.heroes import CLASSES, LEVELS, hero
from pyrules._library.records import Summary, summarize
from pyrules._library.search import Entry, entry
from pyrules._model.build import HIGHEST_LEVEL
from pyrules._model.sheet import Sheet


def _id(name: str) -> str:
    return "core-" + name.lower().replace(" ", "-")


_CREATURES = {_id(name): row for name, row in all_rows().items()}
_HEROES = {
    _id(f"{calling} {level}"): (calling, level)
    for calling in CLASSES
    for level in range(1, HIGHEST_LEVEL + 1)
}


def is_shipped(entry_id: str) -> bool:
    return entry_id in _CREATURES or entry_id in _HEROES


def shown(found: Entry) -> Summary:
    """A character is slow to build, so its hit points wait until its row is shown."""
    return summarize(hero(*_HEROES[found.id])) if found.id in _HEROES else found.summary


def hero_entry(calling: str, level: int) -> Entry:
    name = f"{calling} {level}"
    found = entry(_id(name), Summary(name, "", level, 0, "character", "Medium", "humanoid", "human"))
    return found._replace(name=f"{calling.lower()} {level:2}")  # "Fighter 4" goes before "Fighter 12"


def heroes_asked_for(query: str) -> list[Entry]:
    """Those of a level that is not listed, if a search names it. A number alone is a rating."""
    if not re.search(r"[^\W\d]", query):
        return []
    named = {
        int(number) for number in re.findall(r"(?<![\d/])\d\d?(?![\d/])", re.sub(r"(?i)\bcr\b.*", "", query))
    }
    levels = sorted(named.intersection(range(1, HIGHEST_LEVEL + 1)) - set(LEVELS))[:2]
    return [hero_entry(calling, level) for calling in CLASSES for level in levels]


@cache
def shipped_entries() -> list[Entry]:
    creatures = (
        entry(
            key, Summary(row.name, row.cr, 0, row.hp, "monster", row.size, row.type, ", ".join(row.subtypes))
        )
        for key, row in _CREATURES.items()
    )
    return [*creatures, *(hero_entry(calling, level) for calling in CLASSES for level in LEVELS)]


def shipped_sheet(entry_id: str) -> Sheet | None:
    if entry_id in _CREATURES:
        return creature(_CREATURES[entry_id].name)
    return hero(*_HEROES[entry_id]) if entry_id in _HEROES else None
