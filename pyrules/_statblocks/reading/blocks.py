"""Finding the creatures in a text that may hold many, in several layouts, among other writing."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from pyrules._errors import InputError
from pyrules._statblocks.printed import Printed
from pyrules._statblocks.reading.foreign import no_stat_block, other_game
from pyrules._statblocks.reading.identity import (
    ALIGNMENT,
    CLASSES,
    CREDIT,
    KIND,
    RATING,
    TYPES,
    read_identity,
)
from pyrules._statblocks.reading.pathfinder import read_pathfinder, separate_labels
from pyrules._statblocks.reading.srd import read_column, read_table
from pyrules._statblocks.reading.text import SIZES, clean, shorten


@dataclass(frozen=True)
class Block:
    """One creature, found but not yet read. `read` raises InputError with the reason it cannot be."""

    name: str
    read: Callable[[], Printed]

    @staticmethod
    def unreadable(name: str, reason: str) -> "Block":
        def read() -> Printed:
            raise InputError(reason)

        return Block(name, read)


# The landmarks of a block, in their order. One that is out of order starts the next block.
_LANDMARKS = {
    "foreign": r"\bCreature -?\d{1,2}$|^Armor Class:? \d{1,2}[^\n]{0,60}\n\n?Hit Points:? \d{1,4} \(",
    "kind": rf"(?<![a-z])(?:{ALIGNMENT}|any alignment)\s(?:{SIZES})\s(?:{TYPES})\b",
    "table": r"Hit Dice\s?(?::\s{0,2}|\s(?=[^\n]{1,60}hp\)))[\d(]",
    "init": r"(?:^|(?<=[)\d]))Init(?:iative)?:?\s?[+-]? ?\d|\bInit [+-] ?\d{1,2}; Senses",
    "ac": r"^AC:?\s\d(?=[\s\S]{0,300}?\bhp:?\s\d[\s\S]{0,200}?\bFort)",
}
_ORDER = tuple(_LANDMARKS)
_LANDMARK = re.compile(
    "|".join(f"(?P<{name}>{pattern})" for name, pattern in _LANDMARKS.items())
    + r"|(?P<quote>Base\sStatistics)|(?P<unquote>Base\sAtk)",
    re.IGNORECASE | re.MULTILINE,
)
_BODY = re.compile(
    r"(?:Skills|Feats|Languages|SQ|(?:Combat |Other )?Gear|Treasure|Base Atk|Environment|Organization"
    r"|Level Adjustment|Advancement|Challenge Rating|Str|Speed|Melee|Fort|hp|AC)\b[:\s]",
    re.IGNORECASE,
)
_JOINT = re.compile(r"(?<=[a-z\d.)])(?=[A-Z][a-z])")
_HEADER_LINES = 8
_HEADER_LENGTH = 1500
_QUOTE_LENGTH = 800
_LONGEST_NAME = 80


def find_blocks(text: str) -> list[Block]:
    """Raises InputError if the text holds nothing like a stat block."""
    tidy = separate_labels(clean(text))
    starts = list(_starts(tidy))
    if not starts:
        raise InputError(no_stat_block(tidy))
    ends = [start for start, _ in starts[1:]]
    blocks = []
    for (start, is_table), end in zip(starts, [*ends, len(tidy)], strict=True):
        blocks += _table_blocks(tidy[start:end]) if is_table else [_block(tidy[start:end])]
    return blocks


def _block(text: str) -> Block:
    def read() -> Printed:
        try:
            return read_pathfinder(text)
        except InputError as error:
            raise InputError(other_game(text) or str(error)) from None

    return Block(_first_line(text), read)


def _table_blocks(text: str) -> list[Block]:
    try:
        columns = read_table(text)
    except InputError as error:
        return [Block.unreadable(_first_line(text), str(error))]
    return [Block(read_identity(column["header"]).name, partial(read_column, column)) for column in columns]


def _first_line(text: str) -> str:
    return shorten(RATING.split(text.strip()[:200].partition("\n")[0])[0])


def _starts(text: str) -> Iterator[tuple[int, bool]]:
    """Where each block starts, and whether it is a 3.5 table."""
    reached, floor, quoted_until = len(_ORDER), 0, 0
    for found in _LANDMARK.finditer(text):
        name = found.lastgroup or ""
        if name in ("quote", "unquote"):
            # "Base Statistics" repeats a creature's lines as they are without its rage or spells.
            quoted_until = found.end() + _QUOTE_LENGTH if name == "quote" else 0
            continue
        if name in ("init", "ac") and found.start() < quoted_until:
            continue
        rank = _ORDER.index(name)
        far = found.start() - floor > _HEADER_LENGTH
        if rank <= reached or far or (name == "table" and reached != _ORDER.index("kind")):
            if name != "kind" or _is_kind_line(text, found):
                yield _header_start(text, max(floor, found.start() - _HEADER_LENGTH), found), name == "table"
            else:
                continue
        reached, floor, quoted_until = rank, found.end(), 0
        if name == "foreign":
            reached = len(_ORDER)


def _is_kind_line(text: str, found: re.Match[str]) -> bool:
    """A description may say "a N Small animal"; in a block, initiative or AC follows."""
    return bool(re.search(r"\bInit|\bAC\b|\bhp\b", text[found.end() : found.end() + 300], re.IGNORECASE))


def _header_start(text: str, floor: int, landmark: re.Match[str]) -> int:
    """Walk up from a block's first landmark to its name."""
    lines: list[tuple[int, str]] = []
    position = floor
    for line in text[floor : landmark.start()].split("\n"):
        lines.append((position, line))
        position += len(line) + 1
    own_start, own = lines.pop()
    if floor and own_start == floor:
        return landmark.start()  # the last block ends on this very line
    if RATING.search(own) or landmark[0].lower().startswith("creature"):
        return _title_start(own_start, own)
    above: list[tuple[int, str]] = []
    for start, line in reversed(lines[1:] if floor else lines):
        if (_BODY.match(line) and not RATING.search(line)) or len(above) == _HEADER_LINES:
            break
        if line.strip("-=_ "):
            above.append((start, line))
    if landmark.lastgroup != "table":
        for index, (start, line) in enumerate(above):
            if (rating := RATING.search(line)) and not line.endswith("."):
                alone = not rating.start() and index + 1 < len(above)
                return above[index + 1][0] if alone else _title_start(start, line)
    if floor and landmark.lastgroup == "kind":
        # A block with no name line must not take the last line of the one before it.
        above = list(takewhile(lambda each: not _ends_a_paragraph(text, *each), above))
    return _name_start(above, own_start, landmark.lastgroup == "table", named=bool(KIND.sub("", own).strip()))


def _title_start(start: int, line: str) -> int:
    """Files joined end to end leave a title on the last line of the block before it."""
    rating = RATING.search(line)
    joints = list(_JOINT.finditer(line, 0, rating.start())) if rating and _BODY.match(line) else []
    return start + joints[-1].start() if joints else start


def _ends_a_paragraph(text: str, start: int, line: str) -> bool:
    closes = text.startswith("\n\n", start + len(line)) and text[max(0, start - 2) : start] != "\n\n"
    return closes and not (CLASSES.search(line) or CREDIT.match(line))


def _name_start(above: list[tuple[int, str]], start: int, is_table: bool, *, named: bool) -> int:
    """Without a CR to mark the title, it is the first line up that is no other part of a header."""
    if named and not is_table:
        return start
    for index, (line_start, line) in enumerate(above):
        is_kind = KIND.search(line) and not any(KIND.search(below) for _, below in above[:index])
        part = line.startswith("(") or line.count(")") > line.count("(") or line.lower().startswith("size")
        if is_kind or part or (not is_table and (CREDIT.match(line) or CLASSES.search(line))):
            start = line_start
            continue
        longest = max(map(len, line.split("\t")))
        is_name = longest <= _LONGEST_NAME and not re.search(r"[.,;]$|[+;]", line)
        return line_start if is_name else start
    return start
