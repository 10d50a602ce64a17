"""The AC line: three numbers and their breakdown, in any order and punctuation."""

import re
from dataclasses import dataclass

from pyrules._statblocks.printed import ArmorPart
from pyrules._statblocks.reading.text import SIGNED, mask, number, split_list

_VALUE = r"(-?\d{1,3})(?![\dd])"
_TOTAL = re.compile(_VALUE)
_TOUCH = re.compile(rf"\b(?:touch|tch|t)(?: ac)?[:,]? ?{_VALUE}", re.IGNORECASE)
_FLAT = re.compile(rf"\b(?:flat[-_ ]{{0,2}}foot(?:ed)?|flat|ff)(?: ac)?[:,]? ?{_VALUE}", re.IGNORECASE)
_THREE = re.compile(r"^(\d{1,2}) ?/ ?(\d{1,2}) ?/ ?(\d{1,2})\b")
_BRACKET = re.compile(r"[(\[](_{1,600})[)\]]")
_BONUS_FIRST = re.compile(rf"({SIGNED}|\d{{1,2}}(?= )) ?(\D.*)")
_BONUS_LAST = re.compile(rf"([a-z].{{0,60}}?):? ?({SIGNED})", re.IGNORECASE)
# A comma is sometimes lost: `+15 natural +4 deflection`.
_NEXT_PART = re.compile(r"[,;]|(?<=[a-z]) (?=[+-]\d{1,2} [a-z])", re.IGNORECASE)
_CONDITIONAL = re.compile(r"\b(?:vs|versus|against|when|while|if|only)\b", re.IGNORECASE)


@dataclass(frozen=True)
class ArmorClass:
    total: int
    touch: int | None
    flat_footed: int | None
    parts: tuple[ArmorPart, ...]
    remarks: tuple[str, ...]


def read_armor_class(line: str) -> ArmorClass:
    line = re.sub(r"^AC:? ?", "", line, flags=re.IGNORECASE)
    line = _THREE.sub(r"\1, touch \2, flat-footed \3", line)
    masked = mask(line)
    total = _TOTAL.match(masked)
    assert total, "a block that lacks its AC has been given one"
    touch, flat = (label.search(masked) or label.search(line) for label in (_TOUCH, _FLAT))
    spans = [found.span() for found in (total, touch, flat) if found]
    parts: list[ArmorPart] = []
    remarks: list[str] = []
    for bracket in _BRACKET.finditer(masked):
        inside = line[bracket.start(1) : bracket.end(1)]
        if _TOUCH.search(inside) and not _CONDITIONAL.search(inside):
            inside = _FLAT.sub("", _TOUCH.sub("", inside))
            if not split_list(inside.replace("/", "")):
                spans.append(bracket.span())
                continue
        parts, remarks = _breakdown(inside)
        if parts:
            spans.append(bracket.span())
            break
    rest = list(line)
    for start, end in spans:
        rest[start:end] = " " * (end - start)
    remarks = (remarks if parts else []) + split_list(" ".join("".join(rest).split()))
    return ArmorClass(
        int(total[1]),
        int(touch[1]) if touch else None,
        int(flat[1]) if flat else None,
        tuple(parts),
        tuple(remarks),
    )


def _breakdown(inside: str) -> tuple[list[ArmorPart], list[str]]:
    parts, remarks = [], []
    for item in split_list(inside, _NEXT_PART):
        if _CONDITIONAL.search(item):
            remarks.append(item)
        elif found := _BONUS_FIRST.fullmatch(item):
            parts.append(ArmorPart(number(found[1]), found[2].lower().strip(" .*")))
        elif found := _BONUS_LAST.fullmatch(item):
            parts.append(ArmorPart(number(found[2]), found[1].lower().strip(" .*")))
        else:
            remarks.append(item)
    return parts, remarks
