"""Telling the formats apart by their content. Each reader is imported when a file needs it."""

import re

from pyrules._statblocks.reading.block import Block, NoStatBlock, Search
from pyrules._statblocks.reading.documents import search_text
from pyrules._statblocks.reading.foreign import is_attachment, other_program
from pyrules._statblocks.reading.limits import check_count, check_size, decode

_OPENING = 20_000
_XML = re.compile(
    r"\s*(?:<!--.{0,2000}?-->\s*)?"
    r"<(?:\?xml(?!.{0,1000}?<html)|!DOCTYPE (?!html)|ArrayOf|Monsters?\b|document\b|character\b)",
    re.IGNORECASE | re.DOTALL,
)


def search(source: str | bytes, name: str = "") -> Search:
    """The creatures of a pasted text or a file. Raises InputError if it holds none, or too many."""
    check_size(len(source))
    count = 0
    for step in _search(source, name, archives=2):
        count += isinstance(step, Block)
        check_count(count)
        yield step


def blocks_in(source: str | bytes) -> list[Block]:
    return [step for step in search(source) if isinstance(step, Block)]


def _search(source: str | bytes, name: str, archives: int) -> Search:
    """`archives` is how deep they may nest: a vault can hold a portfolio."""
    if isinstance(source, bytes) and source.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from pyrules._statblocks.reading.archives import search_archive

        if not archives:
            raise NoStatBlock("it is a zip inside a zip; import it by itself")
        return search_archive(source, lambda content, name: _search(content, name, archives - 1))
    opening = source[:_OPENING]
    opening = (opening.decode(errors="replace") if isinstance(opening, bytes) else opening).lstrip("\ufeff")
    if reason := other_program(opening):
        raise NoStatBlock(reason)
    if is_attachment(name) and (not source or "\ufffd" in opening):
        raise NoStatBlock("it is not text")
    if isinstance(source, str):
        # Text from a web page can hold half of a surrogate pair, which nothing could store.
        source = source.encode(errors="replace").decode().lstrip("\ufeff")
    if _XML.match(opening):
        from pyrules._statblocks.reading.records import search_xml

        return search_xml(source.lstrip())
    # A note's title is the name of its file.
    title = re.search(r"([^/\\]+)\.md$", name, re.IGNORECASE)
    return search_text(decode(source) if isinstance(source, bytes) else source, title[1] if title else "")
