"""Zip archives: a Hero Lab portfolio, which has a text block for each character, or a vault of notes."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable

from pyrules._errors import InputError
from pyrules._statblocks.reading.block import Block, NoCreature, NoStatBlock, Search
from pyrules._statblocks.reading.foreign import is_attachment
from pyrules._statblocks.reading.limits import check_size

_STAT_BLOCK = re.compile(r"(?:^|[/\\])statblocks_text[/\\](\d{0,6})[^/\\]{0,300}\.txt$", re.IGNORECASE)
# An app's settings, its bin, and what macOS adds to a zip.
_HIDDEN = re.compile(r"(?:^|[/\\])(?:\.[^./\\]|__MACOSX)")
# Only these two can be unpacked a bounded amount at a time.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def search_archive(data: bytes, search_file: Callable[[bytes, str], Search]) -> Search:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise InputError(f"the zip or portfolio is damaged ({error}); save it again") from None
    yield 0.0
    if "[Content_Types].xml" in archive.NameToInfo or "content.xml" in archive.NameToInfo:
        raise NoStatBlock("it is an office document; copy a stat block's text from it and paste that")
    files = [
        each
        for each in archive.infolist()
        if not (each.filename.endswith("/") or _HIDDEN.search(each.filename))
    ]
    numbered = {each: int(found[1] or 0) for each in files if (found := _STAT_BLOCK.search(each.filename))}
    members = sorted(numbered, key=numbered.__getitem__) or files
    check_size(sum(each.file_size for each in members if not is_attachment(each.filename)), "unpacked, it")
    creatures = 0
    for done, member in enumerate(members):
        try:
            content = b"" if is_attachment(member.filename) else _unpacked(archive, member)
            for step in search_file(content, member.filename):
                creatures += isinstance(step, Block)
                yield (done + step) / len(members) if isinstance(step, float) else step
        except InputError as error:
            if isinstance(error, NoStatBlock) and not numbered:
                yield NoCreature(member.filename, str(error))
            else:
                creatures += 1
                yield Block.unreadable(member.filename.rpartition("/")[2], str(error))
        yield (done + 1) / len(members)
    if not creatures:
        raise NoStatBlock(
            f"none of the {len(members):,} files in it holds a stat block" if members else "it is empty"
        )


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in _METHODS:
        raise InputError("it is compressed in an unusual way; zip it again with the usual setting")
    if member.flag_bits & 1:
        raise InputError("it is locked with a password")
    try:
        with archive.open(member) as packed:
            return packed.read(member.file_size)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise InputError(f"it is damaged ({error})") from None
