"""A forum's BBCode. Only known tags go, since a stat block has square brackets of its own."""

import re

_OPTIONS = r"(?:[= ][^\[\]\n]{0,300})?"
_HIDDEN = re.compile(rf"\[(s|strike|img|sup){_OPTIONS}\](?!st|nd|rd|th)[^\[]{{0,500}}\[/\1\]", re.IGNORECASE)
_STYLES = "b|i|u|size|colou?r|font|url|highlight|ooc|bigger|smaller|small|big|sub|sup|dice|roll|goto|anchor"
_LINES = r"center|left|right|indent|code|pre|quote|list|ul|ol|li|\*|br|hr|h\d|heading|s?block|spoiler|table"
_STYLE = re.compile(rf"\[(?:/(?:{_STYLES})|(?:{_STYLES})(?:=[^\[\]\n]{{0,300}})?)\]", re.IGNORECASE)
_CELL = re.compile(rf"\s{{0,40}}\[t[dh]{_OPTIONS}\]\s{{0,40}}|\s{{0,40}}\[/t[dhr]\]", re.IGNORECASE)
# A spoiler's title is a heading, and often the character's name.
_LINE = re.compile(
    rf"(\n?)\[/?(?:(?:sblock|spoiler)=\"?([^\[\]\n\"]{{0,100}})\"?|(?:{_LINES}|tr){_OPTIONS})\](\n?)",
    re.IGNORECASE,
)


def without_bbcode(text: str) -> str:
    text = _STYLE.sub("", _HIDDEN.sub("", text))
    text = _CELL.sub(lambda tag: "" if "/" in tag[0] else "\t", text)
    return _LINE.sub(lambda tag: f"\n{tag[2]}\n" if tag[2] else "\n", text)
