"""A number with its working, as players write it: `16 = 10 + 4 (armor) + 2 (Dex)`, or the total last."""

import re

_ALONE = re.compile(r"[+-]? ?\d{1,4}(?: ?/ ?[+-]?\d{1,3}){0,4}")
_WORD = r"[a-z][a-z .'/-]{0,30}"
_PART_AFTER = re.compile(
    rf"([+-]) ?(\d{{1,2}}) ?(?:[(\[] ?((?:\+\d )?{_WORD})[)\]]|({_WORD}))", re.IGNORECASE
)
_PART_BEFORE = re.compile(rf"([+-]) ?({_WORD}) ?[(\[]([+-]?\d{{1,2}})[)\]]", re.IGNORECASE)
_TERMS = re.compile(r"([+-]) ?(\d{1,2})")
_BRACKETS = re.compile(r"\([^()]{0,60}\)")


def split_sum(text: str) -> tuple[str, str]:
    """The total, and its working. A text that is no sum is all total."""
    first, equals, rest = (part.strip() for part in text.partition("="))
    if not equals or first.count("(") + first.count("[") > first.count(")") + first.count("]"):
        return text, ""
    working, _, last = (part.strip() for part in text.rpartition("="))
    if not _ALONE.fullmatch(_BRACKETS.sub("", first).strip()) and _ALONE.fullmatch(last.rstrip(".,;")):
        return last.rstrip(".,;"), working
    return first, rest


def armor_sum(text: str) -> tuple[str, str]:
    """An AC, and the named parts of its sum as a book lists them. A sum with no total is added up."""
    total, working = split_sum(text)
    if not working and re.match(r"10(?: base| ?\(base\))? ?\+ ?\d", text, re.IGNORECASE):
        terms = _TERMS.findall(_BRACKETS.sub("", text))
        total, working = str(10 + sum(int(sign + amount) for sign, amount in terms)), text
    elif not working and (inside := re.fullmatch(r"(\d{1,2}) ?[(\[](10(?: base)? ?[+-].*)[)\]]", text)):
        total, working = inside[1], inside[2]
    parts = [
        (int(amount) * int(f"{sign}1"), label) for sign, label, amount in _PART_BEFORE.findall(working)
    ] or [
        (int(sign + amount), bracketed or bare)
        for sign, amount, bracketed, bare in _PART_AFTER.findall(working)
    ]
    return total, ", ".join(f"{amount:+} {label.strip(' -')}" for amount, label in parts if amount)
