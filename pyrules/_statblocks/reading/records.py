"""XML with an element for each creature, from Combat Manager or Hero Lab, read as it streams past."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from pyrules._errors import InputError
from pyrules._statblocks.reading.block import Block, NoStatBlock, Search

_AT_ONCE = 20_000
_RECORDS = ("Monster", "character", "statblock")
_DEEPEST = 40


@dataclass
class Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    def __getitem__(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    @property
    def text(self) -> str:
        return "".join([*self.pieces, *(child.text for child in self.children)])

    def all(self, tag: str, *below: str) -> list["Element"]:
        """The elements at a path of tags."""
        found = [child for child in self.children if child.tag == tag]
        return [each for child in found for each in child.all(*below)] if below else found

    def one(self, *path: str) -> "Element":
        """The first of them, or an empty one."""
        return next(iter(self.all(*path)), Element(""))


class _Gatherer:
    def __init__(self) -> None:
        self.open: list[Element] = []
        self.whole: list[Element] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self.open) > _DEEPEST:
            raise InputError("this XML is nested far deeper than any list of creatures")
        if self.open or tag in _RECORDS:
            element = Element(tag, attributes)
            if self.open:
                self.open[-1].children.append(element)
            self.open.append(element)

    def end(self, _tag: str) -> None:
        if self.open:
            element = self.open.pop()
            self.whole += [] if self.open else [element]

    def characters(self, text: str) -> None:
        if self.open:
            self.open[-1].pieces.append(text)


def search_xml(xml: str | bytes) -> Search:
    """Bytes are decoded as the XML declares: Hero Lab writes Latin-1."""
    gatherer = _Gatherer()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = gatherer.start
    parser.EndElementHandler = gatherer.end
    parser.CharacterDataHandler = gatherer.characters
    parser.EntityDeclHandler = _refuse_entities
    found, damage = 0, ""
    for start in range(0, len(xml), _AT_ONCE):
        try:
            parser.Parse(xml[start : start + _AT_ONCE], start + _AT_ONCE >= len(xml))
        except (expat.ExpatError, LookupError, ValueError) as error:
            if isinstance(error, InputError):
                raise
            damage = f"the XML is damaged ({error})"
        for record in gatherer.whole:
            for block in _blocks(record):
                found += 1
                yield block
        gatherer.whole.clear()
        if damage:
            break
        yield start / len(xml)
    if damage and not found:
        raise InputError(damage)
    if damage:
        yield Block.unreadable("The rest of the file", damage)
    elif not found:
        raise NoStatBlock(
            "this XML has no <Monster> records and no Hero Lab character; "
            "expected a Combat Manager bestiary or Hero Lab's XML output"
        )


def _blocks(record: Element) -> Iterator[Block]:
    if record.tag == "Monster":
        from pyrules._statblocks.reading.combat_manager import monster_block

        yield monster_block(record)
    elif record.tag == "statblock":  # a portfolio from before they were zipped
        from pyrules._statblocks.reading.blocks import Finder

        finder = Finder()
        yield from (*finder.feed(record.text), *finder.finish())
    else:
        from pyrules._statblocks.reading.hero_lab import character_blocks

        yield from character_blocks(record)


def _refuse_entities(*_declaration: object) -> None:
    raise InputError("this XML declares entities, which can expand without limit; no bestiary needs them")
