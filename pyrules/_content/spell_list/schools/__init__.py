"""The table of spells, a file to a school."""

from pyrules._content.spell_list.schools import (
    abjuration,
    conjuration,
    divination,
    enchantment,
    evocation,
    illusion,
    necromancy,
    transmutation,
    universal,
)

SCHOOLS = {
    "abjuration": abjuration.ENTRIES,
    "conjuration": conjuration.ENTRIES,
    "divination": divination.ENTRIES,
    "enchantment": enchantment.ENTRIES,
    "evocation": evocation.ENTRIES,
    "illusion": illusion.ENTRIES,
    "necromancy": necromancy.ENTRIES,
    "transmutation": transmutation.ENTRIES,
    "universal": universal.ENTRIES,
}
