"""Finding the creatures in a text that may hold many, in several layouts, among other writing."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, takewhile
from typing import NamedTuple

from pyrules._errors import InputError
from pyrules._statblocks.reading.block import Block
from pyrules._statblocks.reading.foreign import other_game
from pyrules._statblocks.reading.grids import as_lines
from pyrules._statblocks.reading.identity import ALIGNMENT, CLASSES, CREDIT, KIND, RATING, TYPES, is_title
from pyrules._statblocks.reading.missing import complete
from pyrules._statblocks.reading.pathfinder import pathfinder_block, separate_labels
from pyrules._statblocks.reading.signs import has_signs
from pyrules._statblocks.reading.srd import table_blocks
from pyrules._statblocks.reading.text import SIZES, clean, shorten

# The landmarks of a block, in their order. One that is out of order starts the next block.
_LANDMARKS = {
    "foreign": r"\bCreature -?\d{1,2}$|^Armor Class:? \d{1,2}[^\n]{0,60}\n\n?Hit Points:? \d{1,4} \(",
    "kind": rf"(?<![a-z])(?:{ALIGNMENT}|any alignment)\s(?:{SIZES})\s(?:{TYPES})\b",
    "table": r"Hit Dice\s?(?::\s{0,2}|\s(?=[^\n]{1,60}hp\)))\(?\d",
    "paragraph": r"\bHD:?\s\(?\d[^;]{0,80};\shp:?\s\d(?:(?:(?!\bHD\s)[\s\S]){0,1500}?\bCha\b)?",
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
_LONGEST_BLOCK = 50_000
_LONGEST_LINE = 12_000
_TABLES = ("table", "paragraph")
_SHEET = re.compile(
    r"^(?:AC[^\n(]{0,30}=|(?:Name|Race|Class):|(?:Dex|Ref)[^\n,;]{2,60}\n\n?(?:Con|Will)\w*\W{1,4}\d)",
    re.IGNORECASE | re.MULTILINE,
)


class _Span(NamedTuple):
    text: str
    blocks: list[Block]  # as a book's layout gives them
    settled: bool  # so that it need not be tried as a player's sheet


class Finder:
    """Takes a text a piece at a time, and gives each block once the next has begun."""

    def __init__(self) -> None:
        self._untidy = ""  # the last line, which the next piece may continue
        self._text = ""  # from the start of the block that is still open
        self._waiting: list[_Span] = []  # before it, the parts of what may be one sheet

    def feed(self, piece: str) -> list[Block]:
        text = self._untidy + piece
        if not (self._text or has_signs(text)):
            self._untidy = text[-_HEADER_LENGTH:]
            return []
        cut = text.rstrip().rfind("\n") + 1
        cut = cut if len(text) - cut < _LONGEST_LINE else len(text)
        self._untidy = text[cut:]
        if not cut:
            return []
        self._text += separate_labels(clean(text[:cut])) + ("\n" if text[cut - 1] == "\n" else " ")
        return self._settle(last=False)

    def finish(self) -> list[Block]:
        if self._text or has_signs(self._untidy):
            self._text += separate_labels(clean(self._untidy))
        return self._settle(last=True)

    def _settle(self, *, last: bool) -> list[Block]:
        text = self._text
        starts = list(_starts(text))
        starts = starts if starts and not starts[0][0] else [(0, ""), *starts]
        ends = [start for start, _ in starts[1:]]
        ended = last or len(text) - starts[-1][0] > _LONGEST_BLOCK
        if ended:
            # The next block's name may stand in the last lines.
            ends.append(len(text) - _HEADER_LENGTH * (not last))
        self._text, self._untidy = (
            ("", text[ends[-1] :] + self._untidy) if ended else (text[starts[-1][0] :], self._untidy)
        )
        spans = self._waiting + [
            _span(text[start:end], layout) for (start, layout), end in zip(starts, ends, strict=False)
        ]
        runs = [(settled, list(run)) for settled, run in groupby(spans, lambda span: span.settled)]
        self._waiting = runs.pop()[1] if runs and not (ended or runs[-1][0]) else []
        blocks = [
            block for settled, run in runs for block in (_books(run) if settled else _sheets_or_books(run))
        ]
        return blocks + self._relieve()

    def _relieve(self) -> list[Block]:
        """Of many sheets in a row, give all but the last."""
        if sum(len(span.text) for span in self._waiting) < _LONGEST_BLOCK // 2:
            return []
        from pyrules._statblocks.reading.player_sheet import last_sheet_start

        run, self._waiting = self._waiting, []
        text = "".join(span.text for span in run)
        if not (_SHEET.search(text) and (cut := last_sheet_start(as_lines(text), text))):
            return _sheets_or_books(run)
        self._waiting = [_Span(text[cut:], [], settled=False)]
        return _sheets_or_books([_Span(text[:cut], [], settled=False)])


def _span(text: str, layout: str) -> _Span:
    """`layout` is empty for the text before the first block."""
    if not layout:
        blocks = []
    elif layout == "paragraph":
        from pyrules._statblocks.reading.paragraph import paragraph_block

        return _Span(text, [paragraph_block(text)], settled=True)
    elif layout == "table":
        try:
            blocks = table_blocks(text)
        except InputError as error:
            return _Span(text, [Block.unreadable(_first_line(text), str(error))], settled=True)
    else:
        blocks = [pathfinder_block(as_lines(text))]
    if blocks and not any(map(_lacks, blocks)) and (layout == "table" or not _SHEET.search(text)):
        return _Span(text, blocks, settled=True)
    if (layout or has_signs(text)) and (reason := other_game(text)):
        return _Span(text, [Block.unreadable(_first_line(text), reason)], settled=True)
    return _Span(text, [_with_text(block, text) for block in blocks], settled=len(blocks) > 1)


def _lacks(block: Block) -> int:
    return len(complete(block.fields, {})[1])


def _with_text(block: Block, text: str) -> Block:
    """The GM reads what is lacking off the text."""
    if not block.essentials:
        return Block.unreadable(
            _first_line(text), "it has no AC, hit points, saves or scores; was it cut short?"
        )
    return replace(block, fields=block.fields | {"text": text.strip()[:5000]}) if _lacks(block) else block


def _books(run: list[_Span]) -> list[Block]:
    return [block for span in run for block in span.blocks]


def _sheets_or_books(run: list[_Span]) -> list[Block]:
    """A sheet has its lines in any order, so it looks like several torn blocks. The fuller reading wins."""
    text, books = "".join(span.text for span in run), _books(run)
    if not has_signs(text):
        return books
    from pyrules._statblocks.reading.player_sheet import sheet_blocks

    sheets = sheet_blocks(as_lines(text))
    fewest, by_book = (min(map(_lacks, blocks), default=99) for blocks in (sheets, books))
    if fewest < by_book or (sheets and fewest == by_book and _SHEET.search(text)):
        return [_with_text(sheet, text) for sheet in sheets]
    return books


def _first_line(text: str) -> str:
    return shorten(RATING.split(text.strip()[:200].partition("\n")[0])[0])


def _starts(text: str) -> Iterator[tuple[int, str]]:
    """Where each block starts, and the landmark that shows its layout."""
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
        if rank <= reached or far or (name in _TABLES and reached != _ORDER.index("kind")):
            if name == "kind" and not _is_kind_line(text, found):
                continue
            # In 3.5's layouts the line of size and type can have an alignment too.
            after = _LANDMARK.search(text, found.end(), found.end() + 400) if name == "kind" else None
            tabled = after and after.lastgroup in _TABLES and after.start() < found.end() + 100
            layout = after.lastgroup if after and tabled else name
            yield _header_start(text, max(floor, found.start() - _HEADER_LENGTH), found), layout or ""
        reached, floor, quoted_until = rank, found.end(), 0
        if name in ("foreign", "paragraph"):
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
        if not (is_name or is_table) and line.endswith((".", '."')):
            # A sentence that describes the creature can stand between its name and its numbers.
            return next(
                (at for at, title in above[index:] if is_title(title) and not CREDIT.match(title)), start
            )
        return line_start if is_name else start
    return start
