"""Creatures from a pasted text or a file: published stat blocks in any format, or Riposte's own exports."""

from collections.abc import Mapping
from typing import NamedTuple

from pyrules._errors import InputError, SaveError
from pyrules._model.sheet import Sheet
from pyrules._save.codec import from_data, to_data
from pyrules._statblocks.converting.sheet import Conversion, convert
from pyrules._statblocks.reading.blocks import Block
from pyrules._statblocks.reading.formats import blocks_in
from pyrules._statblocks.reading.limits import check_size

# A published block is still to be read. An exported sheet is ready.
Found = Block | Sheet

PASTED = "This text"


class Imported(NamedTuple):
    sheets: list[Sheet]
    problems: list[str]  # a sentence for each block that could not be read


def _refused(name: str, error: InputError) -> InputError:
    return InputError(f"{name} cannot be imported: {error}.")


def admit(size: int, name: str) -> None:
    """Refuse a file that is too large, before any of it is read."""
    try:
        check_size(size)
    except InputError as error:
        raise _refused(name, error) from None


def find_creatures(source: str | bytes, name: str = PASTED) -> list[Found]:
    """Raises InputError if the source holds no creature."""
    admit(len(source), name)
    content = source.encode(errors="replace") if isinstance(source, str) else source
    if content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
        from pyrules._save.files import sheets_in

        try:
            sheets = sheets_in(content)
        except SaveError as error:
            raise InputError(f"{name} cannot be imported. {error}") from None
        if sheets is not None:
            if not sheets:
                raise InputError(f"{name} is a Riposte file with no creatures in it.")
            return list(sheets)
    try:
        return list(blocks_in(source))
    except InputError as error:
        raise _refused(name, error) from None


def conversion_of(found: Found, answers: Mapping[str, str] | None = None) -> Conversion:
    """Raises InputError, naming the block, if it cannot be read."""
    if isinstance(found, Sheet):
        return Conversion(found)
    try:
        conversion = convert(found.read(), answers)
        # A sheet that could not be loaded again, with a BAB of 999 say, is refused here and by itself.
        from_data(to_data(conversion.sheet), Sheet)
    except InputError as error:
        name = f"“{found.name}”" if found.name else "A block with no name"
        raise InputError(f"{name} cannot be read: {str(error).rstrip('.')}.") from None
    return conversion


def read_creatures(source: str | bytes, name: str = PASTED) -> Imported:
    """Every creature in the source, under the house rules. One bad block does not stop the others."""
    imported = Imported([], [])
    for found in find_creatures(source, name):
        try:
            imported.sheets.append(conversion_of(found).sheet)
        except InputError as error:
            imported.problems.append(str(error))
    return imported
