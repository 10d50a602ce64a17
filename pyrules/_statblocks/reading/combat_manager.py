"""Combat Manager's bestiary XML: one element for each creature, one child for each field."""

from pyrules._statblocks.reading.block import Block
from pyrules._statblocks.reading.records import Element
from pyrules._statblocks.reading.text import clean, squeeze

# Each field, from the elements that make it up. "AbilitiyScores" is that program's own spelling.
_FIELDS = {
    "init": ("Init",),
    "senses": ("Senses",),
    "aura": ("Aura",),
    "ac": ("AC", "AC_Mods"),
    "hp": ("HP", "HD", "HP_Mods"),
    "saves": ("Saves",),
    "defensive": ("DefensiveAbilities",),
    "dr": ("DR",),
    "immune": ("Immune",),
    "resist": ("Resist",),
    "sr": ("SR",),
    "weaknesses": ("Weaknesses",),
    "speed": ("Speed",),
    "melee": ("Melee",),
    "ranged": ("Ranged",),
    "space": ("Space",),
    "reach": ("Reach",),
    "special_attacks": ("SpecialAttacks",),
    "scores": ("AbilitiyScores", "AbilityScores"),
    "bab": ("BaseAtk",),
    "cmb": ("CMB",),
    "cmd": ("CMD",),
    "feats": ("Feats",),
    "skills": ("Skills",),
    "racial": ("RacialMods",),
    "languages": ("Languages",),
    "qualities": ("SQ",),
    "gear": ("Gear", "OtherGear"),
    "environment": ("Environment",),
    "organization": ("Organization",),
    "treasure": ("Treasure",),
    "tactics": ("BeforeCombat", "DuringCombat", "Morale", "BaseStatistics"),
    "prose": ("SpecialAbilities",),
    "cr": ("CR",),
}
_SPELL_LISTS = ("SpellLikeAbilities", "SpellsKnown", "SpellsPrepared")


def monster_block(monster: Element) -> Block:
    record = {child.tag: child.text for child in monster.children}

    def text(*tags: str) -> str:
        found = (squeeze(clean(record[tag])) for tag in tags if tag in record)
        return " ".join(part for part in found if part != "NULL").strip()

    fields = {field: text(*tags) for field, tags in _FIELDS.items()}
    if not fields["saves"] and text("Fort"):
        fields["saves"] = ", ".join(f"{save} {text(save)}" for save in ("Fort", "Ref", "Will"))
    fields["gear"] = ", ".join(filter(None, map(text, _FIELDS["gear"])))
    fields["spells"] = "\n".join(map(text, _SPELL_LISTS))
    classes = text("Race", "Class") if text("Class") else ""
    fields["header"] = "\n".join((text("Name"), classes, text("Alignment", "Size", "Type", "SubType")))
    return Block(fields)
