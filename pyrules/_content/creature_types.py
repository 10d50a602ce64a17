"""The creature types, and what a type or subtype makes a creature immune or vulnerable to."""

import re
from collections.abc import Iterable
from functools import lru_cache

from pyrules._model.effects import SCORES
from pyrules._model.sheet import Sheet

TYPES = (
    "aberration", "animal", "construct", "dragon", "fey", "humanoid", "magical beast", "monstrous humanoid",
    "ooze", "outsider", "plant", "undead", "vermin",
)  # fmt: skip

ALIGNMENTS = ("good", "evil", "lawful", "chaotic")

# Each gives its first alignment to a weapon, and 2d6 against the second.
ALIGNED_PROPERTIES = {
    "holy": ("good", "evil"),
    "unholy": ("evil", "good"),
    "axiomatic": ("lawful", "chaotic"),
    "anarchic": ("chaotic", "lawful"),
}

_FEAR = ("shaken", "frightened", "panicked", "cowering")
_PRECISE = ("critical hits", "precision")
_BODILESS = ("poison", "sleep", "paralysis", "stunning")
_UNLIVING = (
    *_BODILESS, "mind-affecting", "disease", "death effects", "nonlethal", "energy drain", "fatigue", "bleed",
)  # fmt: skip

# As the books word them.
IMMUNITIES_BY_KIND = {
    "undead": (*_UNLIVING, "str", "dex", "con", "ability drain"),
    "construct": (*_UNLIVING, "ability damage", "ability drain", "negative"),
    "plant": (*_BODILESS, "mind-affecting", "polymorph"),
    "ooze": (*_BODILESS, *_PRECISE, "polymorph"),
    "elemental": (*_BODILESS, *_PRECISE, "bleed"),
    "dragon": ("sleep", "paralysis"),
    "swarm": _PRECISE,
    "incorporeal": _PRECISE,
    "fire": ("fire",),
    "cold": ("cold",),
}
# What the engine checks for, where the books' word is another.
IMMUNITY_MEANS: dict[str, tuple[str, ...]] = {
    "paralysis": ("paralyzed",),
    "stunning": ("stunned",),
    "fatigue": ("fatigued", "exhausted"),
    "fear": ("fear", *_FEAR),
    "mind-affecting": ("mind-affecting", "confused", "fascinated", *_FEAR),
    "energy drain": ("negative levels",),
    "ability damage": SCORES,
    "ability drain": tuple(f"{score} drain" for score in SCORES),
}
# What a type is spared whatever its sheet lists.
_UNGRASPABLE = ("trip", "grapple", "bull rush")
SPARED_BY_KIND = {
    "construct": ("necromancy",),
    "elemental": ("flanking",),
    "incorporeal": _UNGRASPABLE,
    "ooze": ("flanking", "gaze"),
    "swarm": ("flanking", *_UNGRASPABLE),
}
OPPOSITES = {"fire": "cold", "cold": "fire"}


@lru_cache(maxsize=64)
def alignment_sides(text: str) -> tuple[str, ...]:
    """Those of `ALIGNMENTS` in "CE", "neutral good" or "Usually chaotic evil (any)"."""
    words = re.findall(r"(?:non-)?[a-z]+", text.lower().partition("(")[0])
    letters = "".join(word for word in words if re.fullmatch("[lnc]?[gne]|[lc]", word))
    return tuple(name for name in ALIGNMENTS if name in words or name[0] in letters)


def kinds_of(sheet: Sheet) -> frozenset[str]:
    """All that a creature counts as: its type, subtypes and alignment, and "living" or "mindless"."""
    kinds = {sheet.type, *sheet.subtypes, *alignment_sides(sheet.alignment)}
    kinds |= {f"{kind} {sheet.type}" for kind in kinds - {sheet.type}}  # "evil outsider"
    if sheet.type not in {"undead", "construct"}:
        kinds.add("living")
    if "int" not in sheet.scores:
        kinds.add("mindless")
    return frozenset(kinds)


def usual_immunities(kinds: Iterable[str], *, mindless: bool, also: Iterable[str] = ()) -> tuple[str, ...]:
    """In the engine's words."""
    names = [*also, *(name for kind in kinds for name in IMMUNITIES_BY_KIND.get(kind, ()))]
    names += ["mind-affecting"] * mindless
    return tuple(dict.fromkeys(meant for name in names for meant in IMMUNITY_MEANS.get(name, (name,))))


def brief(immunities: tuple[str, ...], kinds: Iterable[str]) -> list[str]:
    """Immunities for a reader: a type's whole set becomes "undead traits"."""
    left, sets = list(immunities), []
    groups = {f"{kind} traits": usual_immunities([kind], mindless=False) for kind in kinds}
    groups["mind-affecting"] = IMMUNITY_MEANS["mind-affecting"]
    for name, group in groups.items():
        if len(group) > 2 and set(group) <= set(left):
            sets.append(name)
            left = [each for each in left if each not in group]
    return [*left, *sets]
