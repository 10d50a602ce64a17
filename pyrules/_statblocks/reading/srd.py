"""The 3.5 SRD layout: a table with a row for each statistic and a column for each creature."""

import re

from pyrules._errors import InputError
from pyrules._statblocks.reading.block import Block
from pyrules._statblocks.reading.defenses import fields_from_qualities
from pyrules._statblocks.reading.identity import KIND
from pyrules._statblocks.reading.text import shorten, squeeze, unwrap

_ROWS = {
    "hit_dice": "Hit Dice",
    "init": "Initiative",
    "speed": "Speed",
    "ac": "Armor Class|AC",
    "bab": "Base Att?(?:ac)?k ?/ ?Gr(?:apple|p)|BAB ?/ ?Gr(?:apple|p)",
    "melee": "Full Attacks?",
    "special_attacks": "Special Attacks?",
    "single_attack": "Attacks?",
    "damage": "Damage(?= ?:)",
    "space": "(?:Space|Face) ?/ ?Reach",
    "qualities": "Special Qualit[a-z]{1,3}",
    "saves": "Saves",
    "scores": "Abilities",
    "skills": "Skills",
    "more_feats": "(?:Epic|Bonus) Feats",
    "feats": "Feats",
    "environment": "Environment|Climate/Terrain",
    "organization": "Organization",
    "cr": "Challenge Rating|CR",
    "treasure": "Treasure",
    "alignment": "Alignment",
    "advancement": "Advancement",
    "level_adjustment": "Level Adjustment",
}
_KEYS = tuple(_ROWS)
# A label in a narrow column wraps.
_NAMES = "|".join(f"({spelling})".replace(" ", r"\s") for spelling in _ROWS.values())
_LABEL = re.compile(
    rf"^(?:{_NAMES})(?:\s?:|(?=\s))|(?:{_NAMES}) ?:|^(?P<other>[a-z][a-z /-]{{2,30}}):(?=\t)",
    re.IGNORECASE | re.MULTILINE,
)
_HIT_POINTS = re.compile(r"\((\d{1,5}|\d{1,2},\d{3})\s?hp\)", re.IGNORECASE)
_SIZE_LABEL = re.compile(r"Size ?(?:/|and) ?Type ?:?\s?", re.IGNORECASE)
_SPELL_LIKE = re.compile(
    r"^Spell-Like Abilities:?\s((?:At will|\d/day)[^\n]{1,1500}?)[.;] Caster level (\d{1,2})",
    re.IGNORECASE | re.MULTILINE,
)
_NUMBER_ROWS = {"hit_dice", "ac", "saves", "scores", "bab", "init", "melee"}


def table_blocks(table: str) -> list[Block]:
    """Raises InputError if its columns cannot be told apart."""
    header, rows, prose = _rows(table)
    count = max(1, len(_HIT_POINTS.findall(rows.get("hit_dice", ""))))
    columns = [{"header": name, "prose": prose} for name in _headers(header, count)]
    if count == 1:
        columns[0]["spells"] = _spell_like_abilities(prose)
    for key, row in rows.items():
        cells = _cells(row, count)
        if len(cells) == 1 and key not in _NUMBER_ROWS:
            cells *= count  # one cell that spans the table
        if len(cells) != count and key in _NUMBER_ROWS:
            raise InputError(
                f"its table holds {count} creatures, but the row {shorten(row, 40)!r} does not split "
                "into as many columns; copy it again with its tabs, or one creature at a time"
            )
        for index, column in enumerate(columns):
            if len(cells) == count and key not in _ROWS:
                column["prose"] = f"{key}: {cells[index]}.\n{column['prose']}"
            elif len(cells) == count:
                column[key] = cells[index]
            else:
                doubt = f"Left out, as its columns could not be told apart: {shorten(row, 300)}\n"
                column["doubts"] = column.get("doubts", "") + doubt
    return [_block(column) for column in columns]


def _spell_like_abilities(prose: str) -> str:
    """The description's list, as Pathfinder prints it. Several lists belong to several creatures."""
    lists = _SPELL_LIKE.findall(prose)
    return f"(CL {lists[0][1]}) {squeeze(lists[0][0])}" if len(lists) == 1 else ""


def _block(column: dict[str, str]) -> Block:
    fields = column | fields_from_qualities(column.get("qualities", ""))
    dice = fields.get("hit_dice", "")
    if hp := _HIT_POINTS.search(dice):
        fields["hp"] = f"{hp[1]} ({dice[: hp.start()]}){dice[hp.end() :]}"
    fields["bab"], _, fields["grapple"] = map(str.strip, fields.get("bab", "").partition("/"))
    fields["space"], _, fields["reach"] = re.sub(
        r"(?<=[.t]) ?/ ?", "\t", fields.get("space", ""), count=1
    ).partition("\t")
    rating = re.match(r"\d{1,2}(?:/\d{1,2})?", fields.get("cr", ""))
    fields["cr"] = rating[0] if rating else ""
    if "more_feats" in fields:
        fields["feats"] = f"{fields.get('feats', '')}, {fields.pop('more_feats')}"
    return Block(fields, third_edition=True)


def _rows(table: str) -> tuple[str, dict[str, str], str]:
    labels: dict[str, re.Match[str]] = {}
    for found in _LABEL.finditer(table):
        key = found["other"] or _KEYS[((found.lastindex or 1) - 1) % len(_KEYS)]
        if key in labels and ":" not in found[0] and table[found.end()] != "\t":
            continue  # a wrapped line that happens to start with "Attack"
        if key == "single_attack" and key in labels:
            key = "melee"  # a second Attack row is the Full Attack, mislabelled
        ended = "level_adjustment" in labels or (key == "skills" and "cr" in labels)
        if key in labels and not ended and not {"saves", "scores"} <= labels.keys():
            continue  # the end of a longer label, such as "Psionic Feats:"
        if ended or key in labels:
            break  # the description has its own "Skills:" paragraph
        if labels or key == "hit_dice":
            labels[key] = found
    starts = [found.start() for found in labels.values()]
    if not starts:
        return table, {}, ""
    last = table.find("\n", list(labels.values())[-1].end() + 1)
    end = len(table) if last < 0 else last
    rows = {
        key: table[found.end() : stop].strip()
        for (key, found), stop in zip(labels.items(), [*starts[1:], end], strict=True)
    }
    return table[: starts[0]], rows, table[end:].strip()


def _cells(row: str, count: int) -> list[str]:
    if count == 1:
        return [unwrap(row)]
    cells = row.split("\t")
    if len(cells) != count and len(by_line := re.split(r"[\t\n]+", row)) == count:
        cells = by_line
    return [unwrap(cell) for cell in cells]


def _headers(header: str, count: int) -> list[str]:
    """For each column, its name above its size and type."""
    header = _SIZE_LABEL.sub("\n", header)
    lines = [line for line in header.split("\n") if line.strip()]
    kind_row = max((index for index, line in enumerate(lines) if KIND.search(line)), default=len(lines))
    if count == 1:
        lines[kind_row:] = [" ".join(lines[kind_row:])]
    names = _cells(lines[kind_row - 1], count) if kind_row else []
    kinds = [cells for line in lines[kind_row:] if len(cells := _cells(line, count)) == count]
    if len(names) != count:
        title = squeeze(" ".join(names))
        names = [f"{title} ({index + 1})" if title else "" for index in range(count)]
    return [f"{name}\n{' '.join(cells[index] for cells in kinds)}" for index, name in enumerate(names)]
