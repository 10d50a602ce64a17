"""Every Core spell's facts and summary. The table is loaded, and each entry read, when first asked for."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from pyrules._content.spell_list import names
from pyrules._content.spell_list.entry import ListedSpell, read_entry

__all__ = ["SPELLS", "ListedSpell", "find_spell", "least_caster_level", "spell_named"]

_LONGEST_NAME = 200  # with its remarks


@cache
def _entries() -> dict[str, tuple[str, str]]:
    from pyrules._content.spell_list.schools import SCHOOLS

    return {
        entry[: entry.index(":")].lower(): (school, entry)
        for school, entries in SCHOOLS.items()
        for entry in entries.strip().split("\n\n")
    }


@cache
def _read(name: str) -> ListedSpell:
    return read_entry(*_entries()[name])


class _Spells(Mapping[str, ListedSpell]):
    def __getitem__(self, name: str) -> ListedSpell:
        return _read(name)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(_entries()))

    def __len__(self) -> int:
        return len(_entries())


SPELLS = _Spells()  # by name in lower case


@cache
def _by_letters() -> dict[str, str]:
    known = {name: name for name in _entries()} | names.OTHER_NAMES
    return {names.letters(written): name for written, name in known.items()}


def spell_named(name: str) -> ListedSpell | None:
    """The spell, if the text is only a name for it: "Teleport, Greater", "Melf's acid arrow", "blessD"."""
    if name.lower() in _entries():
        return SPELLS[name.lower()]
    for written in (name, names.without_marks(name[:_LONGEST_NAME])):
        if found := _by_letters().get(names.letters(written)):
            return SPELLS[found]
    return None


@lru_cache(maxsize=1024)
def find_spell(name: str) -> ListedSpell | None:
    """The spell however it is printed, even with more said: "barkskin +3", "fly (self only)"."""
    return spell_named(name) or spell_named(names.without_remarks(names.without_marks(name[:_LONGEST_NAME])))


def least_caster_level(name: str) -> int:
    """What the strength in a name such as "barkskin +3" takes; otherwise 0."""
    listed = find_spell(name)
    return names.level_for_strength(listed.name, name) if listed else 0
