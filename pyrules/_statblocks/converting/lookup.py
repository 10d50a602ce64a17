"""Small questions about a printed creature that several steps of the conversion ask."""

import re

from pyrules._dice import NO_DICE, Dice
from pyrules._statblocks.printed import Damage, Printed

DICE = r"\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,3}(?![\dd]))?"
SCORE_WORDS = r"str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?"
_SCORE = re.compile(rf"({SCORE_WORDS})( drain)?")
_TYPES = (
    "acid|cold|electricity|fire|sonic|force|positive|negative levels|negative|bleed|nonlethal"
    "|bludgeoning|piercing|slashing"
)
_TYPE = re.compile(rf"({_TYPES})(?: energy)?")
_SPELLINGS = {"electrical": "electricity", "electric": "electricity", "negative level": "negative levels"}


def modifier(printed: Printed, score: str) -> int:
    value = printed.scores.get(score)
    return 0 if value is None else (value - 10) // 2


def feature(printed: Printed, pattern: str) -> str:
    """The first special attack or quality that starts this way, with its numbers; empty if there is none."""
    starts = re.compile(rf"(?:{pattern})\b", re.IGNORECASE).match
    return next((item for item in (*printed.special_attacks, *printed.qualities) if starts(item)), "")


def has_feat(printed: Printed, *names: str) -> bool:
    return any(letters(feat) in map(letters, names) for feat in printed.feats)


def class_level(printed: Printed, calling: str) -> int:
    """0 if it has none in a class that fits this pattern."""
    pattern = rf"(?:{calling})(?: \([^()]*\))?(?: of [\w ]+?)? (\d\d?)"
    found = re.search(pattern, printed.classes, re.IGNORECASE)
    return int(found[1]) if found else 0


def letters(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower())


def first_dice(text: str) -> Dice:
    found = re.search(DICE, text, re.IGNORECASE)
    return Dice.parse(found[0]) if found else NO_DICE


def dice_of(damage: Damage) -> Dice:
    return Dice(Dice.parse(damage.dice).pools, damage.bonus)


def damage_type(words: str) -> str | None:
    """The engine's name for "Strength drain" or "negative energy"; None for words that it has no rule for."""
    words = _SPELLINGS.get(words.lower(), words.lower())
    if score := _SCORE.fullmatch(words):
        return score[1][:3] + (score[2] or "")
    found = _TYPE.fullmatch(words)
    return found[1] if found else None


def capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]
