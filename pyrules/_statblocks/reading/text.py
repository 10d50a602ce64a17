"""The spelling and punctuation that all stat blocks share.

Every pattern in this package runs on `clean` text, in which white space comes singly, and bounds
its repeats, so that reading time grows in step with the input.
"""

import re
import unicodedata

SIGNED = r"[+-] ?\d{1,3}(?!\d)"
DICE = r"\d{1,3}d\d{1,3}(?!\d)"
SIZES = "fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal"
SCORE_NAMES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
LONGEST_BRACKET = 600
# Superscripts for source books, and for bonus, domain and mythic entries, lose their height when copied.
BOOK_MARK = re.compile(
    r"\[[A-Z][A-Z, ]{0,7}\]|\*|(?:(?<=[a-z)])|(?<=[a-z)]) )(?:APG|ARG|ACG|UM|UC|UE|OA|[BDMS])\b"
)

_CHARACTERS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63", "-")
    | dict.fromkeys("\u2018\u2019\u02bc", "'")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u00d7\u2715\uf0d7\uf0b4", "x")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00b9\u00b2\u00b3\u1d2e", "")
    | dict.fromkeys("\u2020\u2021", "*")
    | {"\u00bd": " 1/2", "\u2153": " 1/3", "\u00bc": " 1/4", "\u2159": " 1/6", "\u215b": " 1/8"}
    | {"\u2044": "/", "\x00": ""}
)
# PDFs split words after an "f" ligature, and a terminal adds its colours.
_SPLIT_LIGATURE = re.compile(r"\b(?:f lat|f lail|f ly|f ire|f laming|Ref lex|f lurry)")
_COLOURS = re.compile(r"\x1b(?:\[[\d;]{0,20}m)?")
_UNDER_A_HEADER = re.compile(r"[-:| \t]{3,}")
_BRACKET = re.compile(r"[()\[\]]")
_COMMA = re.compile(r"[,;]")
# A copy from a PDF can lose the comma at the end of a line.
COMMA_OR_BRACKET = re.compile(r"[,;]|(?<=\)) (?!plus|and\b|or\b)(?=[A-Za-z]{3})")


def clean(text: str) -> str:
    """One kind of dash, quote and line end. A tab, or else a run of spaces, separates cells."""
    text = unicodedata.normalize("NFKC", text.translate(_CHARACTERS))
    text = _SPLIT_LIGATURE.sub(lambda split: split[0].replace(" ", ""), _COLOURS.sub("", text))
    lines: list[str] = []
    for line in text.splitlines():
        if "|" in line and "--" in line and _UNDER_A_HEADER.fullmatch(line):
            continue
        cells = line.replace("|", "\t").split("\t") if "\t" in line or "|" in line else line.split("  ")
        tidy = "\t".join(filter(None, map(squeeze, cells)))
        if tidy or (lines and lines[-1]):
            lines.append(tidy)
    return "\n".join(lines)


def squeeze(text: str) -> str:
    return " ".join(text.split())


def unwrap(text: str) -> str:
    """Join wrapped lines, also those broken inside `+9/+4`, `19-20` or `flat-footed`."""
    return squeeze(re.sub(r"(?<=\w-)\n\n?|(?<=[\d]/)\n\n?", "", text)).strip(" ;,:")


def mask(text: str) -> str:
    """The same text with the insides of brackets blanked. An unclosed bracket hides nothing."""
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in "([":
            opened.append(bracket.end())
        elif opened and bracket.start() - (start := opened.pop()) <= LONGEST_BRACKET:
            while spans and spans[-1][0] >= start:
                spans.pop()
            spans.append((start, bracket.start()))
    pieces, position = [], 0
    for start, end in spans:
        pieces += [text[position:start], "_" * (end - start)]
        position = end
    return "".join(pieces) + text[position:]


def split_list(text: str, separator: re.Pattern[str] = _COMMA) -> list[str]:
    """Split outside brackets, dropping empty items and the dash that stands for none."""
    items, position = [], 0
    for found in separator.finditer(mask(text)):
        items.append(text[position : found.start()])
        position = found.end()
    trimmed = (item.strip(" ,;") for item in [*items, text[position:]])
    return [item for item in trimmed if item.lower().strip("-. ") not in ("", "none")]


def split_remark(text: str) -> tuple[str, str]:
    """`rend (2 claws)` is ("rend", "2 claws")."""
    name, _, remark = text.partition("(")
    return name.strip(), (remark.rpartition(")")[0] or remark).strip()


def number(text: str) -> int:
    return int(text.replace(" ", "").replace(",", ""))


def find_number(pattern: str, text: str) -> int | None:
    """The first group of the first match, in any case."""
    found = re.search(pattern, text, re.IGNORECASE)
    return number(found[1]) if found else None


def shorten(text: str, length: int = 60) -> str:
    text = squeeze(text[: length * 4])
    return text if len(text) <= length else text[: length - 1] + "…"
