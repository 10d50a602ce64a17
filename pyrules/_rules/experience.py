"""Challenge ratings, and the experience that they are worth."""

import re

from pyrules._model.sheet import Sheet

_FOR_CR_1 = 400
FRACTIONS = ("1/8", "1/6", "1/4", "1/3", "1/2")
_HIGHEST_CR = 99
_RATING = re.compile(r"\s*(?:1\s*/\s*([1-9][0-9]?)|([1-9][0-9]?))(?![0-9])")


def xp_for(cr: str) -> int:
    """It doubles with every two ratings. A CR that does not start with a number is worth nothing."""
    found = _RATING.match(cr)
    if not found:
        return 0
    if found[1]:
        return 5 * round(_FOR_CR_1 / int(found[1]) / 5)
    doublings, half_again = divmod(int(found[2]) - 1, 2)
    return (_FOR_CR_1 + half_again * _FOR_CR_1 // 2) << doublings


def cr_for(xp: int) -> str:
    """The rating whose worth is nearest, and of two the lower. No experience has no rating."""
    ratings = (*FRACTIONS, *map(str, range(1, _HIGHEST_CR + 1)))
    return min(ratings, key=lambda cr: abs(xp_for(cr) - xp)) if xp > 0 else ""


def xp_of(sheet: Sheet) -> int:
    """What a foe is worth. A character with no CR rates one below its level."""
    if sheet.cr or sheet.role != "character":
        return xp_for(sheet.cr)
    return xp_for(str(sheet.level - 1) if sheet.level > 1 else "1/2")
