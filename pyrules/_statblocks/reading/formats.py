"""Telling the formats apart by their content, whatever a file is called."""

import re

from pyrules._errors import InputError
from pyrules._statblocks.reading.blocks import Block, find_blocks
from pyrules._statblocks.reading.limits import check_count, check_size, decode

_XML = re.compile(r"<(?:\?xml|!--|!DOCTYPE (?!html)|ArrayOf|Monster)", re.IGNORECASE)


def blocks_in(source: str | bytes) -> list[Block]:
    """The creatures of a pasted text or a file. Raises InputError if it holds none."""
    check_size(len(source))
    blocks = _blocks(source)
    check_count(len(blocks))
    return blocks


def _blocks(source: str | bytes) -> list[Block]:
    # The zip and XML modules are slow to load in a browser, and a paste needs neither.
    if isinstance(source, bytes):
        if source.startswith(b"PK\x03\x04"):
            from pyrules._statblocks.reading.hero_lab import portfolio_blocks

            return portfolio_blocks(source)
        if source.startswith(b"%PDF"):
            raise InputError("it is a PDF; copy a stat block's text from it and paste that")
        source = decode(source)
    # Text from a web page can hold half of a surrogate pair, which nothing could store.
    source = source.encode(errors="replace").decode().lstrip("\ufeff")
    if _XML.match(source.lstrip()):
        from pyrules._statblocks.reading.combat_manager import bestiary_blocks

        return bestiary_blocks(source)
    return find_blocks(source)
