"""Hero Lab portfolios: a zip archive that holds a text stat block for each character."""

import io
import re
import zipfile
import zlib

from pyrules._errors import InputError
from pyrules._statblocks.reading.blocks import Block, find_blocks
from pyrules._statblocks.reading.limits import check_count, check_size, decode

_STAT_BLOCK = re.compile(r"(?:^|[/\\])statblocks_text[/\\](\d{0,6})[^/\\]{0,300}\.txt$", re.IGNORECASE)
# Only these two can be unpacked a bounded amount at a time, and Hero Lab uses no other.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def portfolio_blocks(data: bytes) -> list[Block]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return [block for member in _members(archive) for block in _blocks(archive, member)]
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise InputError(f"the portfolio is damaged ({error}); save it again from Hero Lab") from None


def _members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    numbered = [
        (int(found[1] or 0), member)
        for member in archive.infolist()
        if (found := _STAT_BLOCK.search(member.filename))
    ]
    if not numbered:
        raise InputError("this archive has no statblocks_text folder; expected a Hero Lab portfolio (.por)")
    check_count(len(numbered))
    check_size(sum(member.file_size for _, member in numbered), "unpacked, it")
    return [member for _, member in sorted(numbered, key=lambda pair: pair[0])]


def _blocks(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> list[Block]:
    try:
        if member.compress_type not in _METHODS:
            raise InputError("it is compressed in a way that Hero Lab does not use")
        with archive.open(member) as packed:
            return find_blocks(decode(packed.read(member.file_size)))
    except (InputError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        return [Block.unreadable(member.filename.rpartition("/")[2], str(error))]
