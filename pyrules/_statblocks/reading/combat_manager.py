"""Combat Manager's bestiary XML: one element for each creature, one child for each field."""

from functools import partial
from xml.parsers import expat

from pyrules._errors import InputError
from pyrules._statblocks.printed import Printed
from pyrules._statblocks.reading.blocks import Block
from pyrules._statblocks.reading.facts import read_facts
from pyrules._statblocks.reading.text import clean, shorten, squeeze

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


class _Records:
    """Gathers the text of each `Monster` element's children as the parser streams past."""

    def __init__(self) -> None:
        self.found: list[dict[str, list[str]]] = []
        self.depth = 0  # below the current Monster; 0 is outside one
        self.text: list[str] = []

    def start(self, tag: str, _attributes: object) -> None:
        if self.depth:
            self.depth += 1
            if self.depth == 2:
                self.text = self.found[-1].setdefault(tag, [])
        elif tag == "Monster":
            self.found.append({})
            self.depth = 1

    def end(self, _tag: str) -> None:
        self.depth = max(0, self.depth - 1)

    def characters(self, text: str) -> None:
        if self.depth >= 2:
            self.text.append(text)


def bestiary_blocks(xml: str) -> list[Block]:
    records = _Records()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = records.start
    parser.EndElementHandler = records.end
    parser.CharacterDataHandler = records.characters
    parser.EntityDeclHandler = _refuse_entities
    damage = None
    try:
        parser.Parse(xml.lstrip(), True)
    except expat.ExpatError as error:
        damage = f"the XML is damaged ({error})"
    whole = records.found[:-1] if records.depth else records.found
    if not whole:
        raise InputError(damage or "this XML has no <Monster> records; expected a Combat Manager bestiary")
    blocks = [Block(shorten("".join(record.get("Name", ""))), partial(_read, record)) for record in whole]
    return [*blocks, Block.unreadable("The rest of the file", damage)] if damage else blocks


def _refuse_entities(*_declaration: object) -> None:
    raise InputError("this XML declares entities, which can expand without limit; no bestiary needs them")


def _read(record: dict[str, list[str]]) -> Printed:
    def text(*tags: str) -> str:
        found = (squeeze(clean("".join(record[tag]))) for tag in tags if tag in record)
        return " ".join(part for part in found if part != "NULL").strip()

    fields = {field: text(*tags) for field, tags in _FIELDS.items()}
    if not fields["saves"] and text("Fort"):
        fields["saves"] = ", ".join(f"{save} {text(save)}" for save in ("Fort", "Ref", "Will"))
    fields["gear"] = ", ".join(filter(None, map(text, _FIELDS["gear"])))
    fields["spells"] = "\n".join(map(text, _SPELL_LISTS))
    classes = text("Race", "Class") if text("Class") else ""
    fields["header"] = "\n".join((text("Name"), classes, text("Alignment", "Size", "Type", "SubType")))
    return read_facts(fields)
