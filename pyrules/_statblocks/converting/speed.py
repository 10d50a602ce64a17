"""Speed before armor, from a line that may print it before, after or both."""

import re
from dataclasses import replace

from pyrules._model.gear import Armor
from pyrules._model.sheet import Sheet
from pyrules._rules.defense import speed
from pyrules._rules.profile import sheet_profile
from pyrules._statblocks.converting.guesses import Guesses
from pyrules._statblocks.converting.lookup import feature
from pyrules._statblocks.printed import Printed

_FEET = re.compile(r"\d{1,3}")
_UNARMORED = re.compile(
    r"(\d{1,3}) ?(?:ft\.?|feet),? (?:base|without armor|unarmored)|base(?: land| fly)?(?: speed)? (\d{1,3})",
    re.IGNORECASE,
)
_ARMORED_LATER = re.compile(r"[(;][^(;]{0,60}\b(?:in|with) [a-z -]{0,20}(?:armor|mail|plate)", re.IGNORECASE)
_USUAL = {"small": 20, "medium": 30}
_SLOW_RACES = {"dwarf", "gnome", "halfling"}
_BEFORE_CORE_ARMOR = {15: 20, 20: 30, 30: 40, 35: 50, 40: 60}


def is_slowed(printed: Printed) -> bool:
    """Whether the block shows that its armor is medium or heavy."""
    if _UNARMORED.search(printed.speed) or _ARMORED_LATER.search(printed.speed):
        return True
    usual = _USUAL.get(printed.size, 0)
    return printed.type == "humanoid" and "dwarf" not in printed.subtypes and 0 < _first(printed) < usual


def _first(printed: Printed) -> int:
    found = _FEET.search(printed.speed)
    return int(found[0]) if found else 0


def base_speed(printed: Printed, worn: Armor | None, guesses: Guesses) -> int:
    if not printed.speed:
        return 30 if _SLOW_RACES.isdisjoint(printed.subtypes) else 20
    if found := _UNARMORED.search(printed.speed):
        return int(found[1] or found[2])
    feet = _first(printed)
    weight = ("light", "medium", "heavy").index(worn.category) - worn.mithral if worn else 0
    trained = feature(printed, "armor training")
    unhindered = "dwarf" in printed.subtypes or (trained and (weight == 1 or not trained.endswith("1")))
    if weight < 1 or unhindered or _ARMORED_LATER.search(printed.speed) or feet not in _BEFORE_CORE_ARMOR:
        return feet
    speeds = [_BEFORE_CORE_ARMOR[feet], feet]
    usual = 0 if feature(printed, "fast movement") else _USUAL.get(printed.size, 0)
    if speeds[0] == usual:
        return usual
    speeds.sort(key=lambda each: each != usual)
    options = {f"{each} ft. before armor": each for each in speeds}
    reason = f"The printed speed of {feet} ft. may already be slowed by armor."
    return options[guesses.choose("speed", reason, *options)]


def with_and_without_armor(sheet: Sheet) -> tuple[int, int]:
    armored, bare = (speed(sheet_profile(each)).value for each in (sheet, replace(sheet, armor=None)))
    return armored, bare


def assumed_speed(sheet: Sheet) -> str:
    """What to say of a converted sheet whose block has no speed."""
    armored, bare = with_and_without_armor(sheet)
    slowed = f" In its armor it moves {armored} ft." * (armored != bare)
    return f"No speed is printed, so it is taken as {sheet.speed} ft.{slowed}"
