"""Ability scores and base saves, as the tables of creatures and characters write them."""

from pyrules._model.effects import SCORES, Score


def read_scores(text: str) -> dict[Score, int]:
    """The scores in "Str 19, Dex 10, Con 16, Int -, Wis 10, Cha 2". A dash is a score that is lacking."""
    written = dict(each.split() for each in text.lower().split(", "))
    return {score: int(written[score]) for score in SCORES if written[score] != "-"}


def base_saves(level: int, good: str) -> list[int]:
    """Fortitude, Reflex and Will at a level or number of Hit Dice. `good` reads like "Fort, Will"."""
    return [2 + level // 2 if save in good else level // 3 for save in ("Fort", "Ref", "Will")]
