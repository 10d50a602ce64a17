"""Creatures from the files named on the command line."""

import sys
from pathlib import Path

from pyrules._errors import InputError
from pyrules._intake import Imported, admit, read_creatures
from pyrules._model.sheet import Sheet


def load(path: str | Path) -> Imported:
    try:
        admit(Path(path).stat().st_size, str(path))
        content = Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be opened: {error.strerror}.") from None
    sheets, problems = read_creatures(
        content,
        str(path),
        lambda file: print(f"pyrules: {path}: no creature in {file.name}", file=sys.stderr),
    )
    return Imported(sheets, [f"{path}: {problem}" for problem in problems])


def load_sheets(path: str | Path) -> list[Sheet]:
    """Every creature in a file, or InputError if any of them cannot be read."""
    sheets, problems = load(path)
    if problems:
        raise InputError(problems[0])
    return sheets
