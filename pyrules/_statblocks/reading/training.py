"""Feats and skills."""

import re

from pyrules._statblocks.reading.text import (
    BOOK_MARK,
    COMMA_OR_BRACKET,
    SIGNED,
    mask,
    number,
    split_list,
    split_remark,
)

_SKILL = re.compile(rf"([A-Za-z][A-Za-z' ]{{1,40}}?)(?: ?\((_{{1,200}})\))? ?({SIGNED})")


def read_feats(text: str) -> tuple[str, ...]:
    """`Weapon Focus (bite, claw)` is two feats, and so is `Toughness (2)`."""
    feats: list[str] = []
    for item in split_list(BOOK_MARK.sub("", text).replace("(B)", ""), COMMA_OR_BRACKET):
        name, choices = split_remark(item.removeprefix("and ").rstrip("."))
        if copies := re.fullmatch(r"x?([1-9])x?", choices):
            feats += [name] * int(copies[1])
        elif name:
            feats += [f"{name} ({choice})" for choice in split_list(choices)] or [name]
    return tuple(feats)


def read_skills(text: str) -> dict[str, int]:
    """`Knowledge (arcana, planes) +9` is two skills. Situational bonuses are left out."""
    skills: dict[str, int] = {}
    for found in _SKILL.finditer(mask(text)):
        name = found[1].strip().removeprefix("and ").title().replace(" Of ", " of ")
        topics = split_list(text[slice(*found.span(2))].lower()) if found[2] else []
        for skill in [f"{name} ({topic})" for topic in topics] or [name]:
            skills.setdefault(skill, number(found[3]))
    return skills
