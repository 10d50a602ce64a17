"""A quick look for what any stat block has, so that other text costs little more than a scan."""

import re

# Punctuation and markup may stand between a label and its number.
_GAP = r"(?:<[^<>]{0,300}>|\[/?[a-z][^\[\]]{0,60}\]|&#?\w{2,6};|[^a-z\d]){0,40}+"
_SHAPES = {
    "ac": r"\d|hp|touch|total",
    "armor class": r"\d",
    "hp": r"\d|ac|init|fort|max|total",
    "hit point": rf"s{_GAP}\d",
    "hit dice": r"\d",
    "fort": rf"(?:itude)?{_GAP}(?:\d|ref|save)",
    "dex": rf"(?:terity)?{_GAP}(?:\d|con)",
    "pf1e_stats": "",
}
# Each starts with its plain word, which the regular expression engine finds fastest.
_SIGNS = [re.compile(rf"{word}(?<![a-z]{word}){_GAP}(?:{shape})") for word, shape in _SHAPES.items()]


def has_signs(text: str) -> bool:
    """Whether the text, with or without its markup, has two of a creature's numbers."""
    lower = text.lower()
    found = (sign for sign in _SIGNS if sign.search(lower))
    return all(next(found, None) for _ in range(2))
