"""The bestiary and the ready-made characters, as entries of the library."""

from functools import cache

from pyrules._content.bestiary import all_rows, creature
from pyrules._content.heroes import CLASSES, LEVELS, hero
from pyrules._library.records import Summary, summarize
from pyrules._library.search import Entry, entry
from pyrules._model.sheet import Sheet


def shipped_id(name: str) -> str:
    return "core-" + name.lower().replace(" ", "-")


_CREATURES = {shipped_id(name): row for name, row in all_rows().items()}
_HEROES = {shipped_id(f"{calling} {level}"): (calling, level) for calling in CLASSES for level in LEVELS}


@cache
def shipped_entries() -> dict[str, Entry]:
    summaries = {
        key: Summary(row.name, row.cr, 0, row.hp, "monster", row.size, row.type, ", ".join(row.subtypes))
        for key, row in _CREATURES.items()
    }
    summaries |= {key: summarize(hero(*which)) for key, which in _HEROES.items()}
    entries = {key: entry(key, summary) for key, summary in summaries.items()}
    # "Fighter 4" goes before "Fighter 12".
    for key, (calling, level) in _HEROES.items():
        entries[key] = entries[key]._replace(name=f"{calling.lower()} {level:2}")
    return entries


def shipped_sheet(entry_id: str) -> Sheet | None:
    if entry_id in _CREATURES:
        return creature(_CREATURES[entry_id].name)
    return hero(*_HEROES[entry_id]) if entry_id in _HEROES else None
