"""The ways in which a spell's name is printed."""

import re

_GRADES = ("greater", "lesser", "mass")
_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_SPELT = {"vs": "against", "versus": "against", "mordenkainens": "mages"}
_SPELT |= {str(number): numeral for number, numeral in enumerate(_NUMERALS, 1)}
# The 3.5 books name some spells for their inventors.
_INVENTORS = {
    *("bigbys", "drawmijs", "evards", "leomunds", "melfs", "nystuls"),
    *("otilukes", "ottos", "rarys", "tashas", "tensers"),
}
OTHER_NAMES = {
    "blindness": "blindness/deafness",
    "change self": "disguise self",
    "clairaudience": "clairaudience/clairvoyance",
    "clairvoyance": "clairaudience/clairvoyance",
    "geas": "geas/quest",
    "greater dispelling": "greater dispel magic",
    "improved invisibility": "greater invisibility",
    "Leomund's trap": "phantom trap",
    "protection from elements": "protection from energy",
    "remove blindness": "remove blindness/deafness",
    "resist elements": "resist energy",
    "teleport without error": "greater teleport",
}
# A domain, school or bloodline spell, a source book, or a footnote. Only capitals may touch the name.
_MARK = r"(?:[DSBM]|APG|ACG|ARG|UM|UC|UI|OA|ISWG|ISM)"
_MARKS = rf"(?:(?<=[a-z)IVX]){_MARK}|[ ,^]+(?i:{_MARK})|[ *†‡ᴰ¹²³])+$"
# A bracket goes, but for a grade at its head: "teleport (greater, self only)".
_REMARK = rf"(?i)[(\[]\s*(?:({'|'.join(_GRADES)})(?=[,;)\]]))?[^)\]]*[)\]]?"
_STRENGTH = r"(?:\+ ?\d|\b[123]0)\W*$"
# The least caster level for each strength that an item is sold at.
_LEVEL_FOR = {
    "Barkskin": {3: 6, 4: 9, 5: 12},
    "Shield of faith": {3: 6, 4: 12, 5: 18},
    "Resist energy": {20: 7, 30: 11},
    **{
        name: {2: 8, 3: 12, 4: 16, 5: 20}
        for name in ("Greater magic fang", "Greater magic weapon", "Magic vestment")
    },
}


def letters(name: str) -> str:
    """A name without spacing, punctuation or inventor, and with its grade in front."""
    typed = re.findall(r"\w+", re.sub("['’`]", "", name.lower()))
    words = [_SPELT.get(word, word) for word in typed]
    if words and words[0] in _INVENTORS and words[1:] != ["trap"]:
        del words[0]
    return "".join(sorted(words, key=lambda word: word not in _GRADES))


def without_marks(name: str) -> str:
    return re.sub(_MARKS, "", name)


def without_remarks(name: str) -> str:
    """What is left of "potion of barkskin +3 (CL 6th)" is "barkskin"."""
    name = re.sub(r"(?i)^\s*(?:potion|oil|scroll|wand)s? of ", "", name)
    return re.sub(_STRENGTH, "", re.sub(_REMARK, r" \1", name))


def level_for_strength(spell: str, printed: str) -> int:
    """The caster level that "barkskin +3" implies, or 0."""
    found = re.search(r"\+ ?(\d)\b|(?<!CL )(?<!DC )\b([23]0)\b", printed)
    return _LEVEL_FOR.get(spell, {}).get(int(found[1] or found[2]), 0) if found else 0
