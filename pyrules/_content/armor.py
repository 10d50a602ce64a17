"""Armor and shields: the house figures, and the core ones that published stat blocks were built with."""

import itertools
import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from pyrules._errors import InputError
from pyrules._model.gear import Armor, Shield


class ListedArmor(NamedTuple):
    category: Literal["light", "medium", "heavy"]
    dr: int
    check_penalty: int
    core_bonus: int
    core_max_dex: int
    bonus_35: int  # 3.5 gives medium and heavy armor one point less


class ListedShield(NamedTuple):
    kind: Literal["buckler", "light", "heavy", "tower"]
    bonus: int
    check_penalty: int


# The house rules list six armors. The rest take the lower DR of their category and core's check penalty.
ARMORS = {
    "padded": ListedArmor("light", 1, 0, 1, 8, 1),
    "leather": ListedArmor("light", 1, 0, 2, 6, 2),
    "studded leather": ListedArmor("light", 1, -1, 3, 5, 3),
    "chain shirt": ListedArmor("light", 2, -1, 4, 4, 4),
    "hide": ListedArmor("medium", 3, -3, 4, 4, 3),
    "scale mail": ListedArmor("medium", 3, -4, 5, 3, 4),
    "chainmail": ListedArmor("medium", 3, -3, 6, 2, 5),
    "breastplate": ListedArmor("medium", 4, -4, 6, 3, 5),
    "splint mail": ListedArmor("heavy", 5, -7, 7, 0, 6),
    "banded mail": ListedArmor("heavy", 5, -6, 7, 1, 6),
    "half-plate": ListedArmor("heavy", 5, -6, 8, 0, 7),
    "full plate": ListedArmor("heavy", 6, -7, 9, 1, 8),
}
SHIELDS = {
    "buckler": ListedShield("buckler", 1, -1),
    "light shield": ListedShield("light", 1, -1),
    "heavy shield": ListedShield("heavy", 2, -2),
    "tower shield": ListedShield("tower", 4, -10),
}


def _find(text: str, names: Iterable[str]) -> str | None:
    typed = re.findall("[a-z]+", text.lower())
    words = {*typed, *(first + second for first, second in itertools.pairwise(typed))}
    for name in sorted(names, key=len, reverse=True):
        needed = re.findall("[a-z]+", name)
        if words.issuperset(set(needed) - {"mail"}) or "".join(needed) in words:
            return name
    return None


def find_armor(text: str) -> str | None:
    """The key in `ARMORS` for a text such as "+1 mithral Full-Plate"."""
    return _find(text, ARMORS)


def find_shield(text: str) -> str | None:
    """The key in `SHIELDS` for a text such as "shield, heavy steel"."""
    return _find(text, SHIELDS)


def _eased(check_penalty: int, masterwork: bool, mithral: bool) -> int:
    """Mithral's three points include the one for masterwork."""
    return min(0, check_penalty + (3 if mithral else 1 if masterwork else 0))


def armor(name: str, enhancement: int = 0, mithral: bool = False, masterwork: bool = False) -> Armor:
    """Armor with the house figures. Magic armor is always masterwork."""
    known = find_armor(name)
    if known is None:
        raise InputError(f"“{name}” is not a core armor.")
    listed = ARMORS[known]
    penalty = _eased(listed.check_penalty, masterwork or enhancement > 0, mithral)
    return Armor(known.capitalize(), listed.dr, listed.category, penalty, enhancement, mithral)


def shield(name: str, enhancement: int = 0, mithral: bool = False, masterwork: bool = False) -> Shield:
    """A shield, named in full or by its kind alone: "heavy"."""
    known = find_shield(f"{name} shield")
    if known is None:
        raise InputError(f"“{name}” is not a core shield.")
    listed = SHIELDS[known]
    penalty = _eased(listed.check_penalty, masterwork or enhancement > 0, mithral)
    return Shield(known.capitalize(), listed.bonus, listed.kind, penalty, enhancement)
