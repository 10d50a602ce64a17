"""What creatures of one kind are called, so that they can be told apart and give nothing away."""

import re
from collections.abc import Iterable
from itertools import count
from string import ascii_uppercase

from pyrules._model.combatant import Combatant
from pyrules._model.fight import Fight
from pyrules._model.sheet import Sheet


def untemplated(name: str, sheet: Sheet) -> str:
    for template in sheet.templates:
        before, _, after = name.rpartition(f", {template}")
        name = before + after
    return name


def public_name(combatant: Combatant) -> str:
    """What the players call it. A template would tell them what the GM has tuned."""
    return combatant.name if combatant.member else untemplated(combatant.name, combatant.sheet)


def kind_of(sheet: Sheet) -> str:
    """Creatures that look alike to the players share one run of letters."""
    return untemplated(sheet.name, sheet)


def free_name(fight: Fight, sheet: Sheet, name: str) -> str:
    taken = {untemplated(each.name, each.sheet) for each in fight.combatants}
    lettered = (f"{name} {ascii_uppercase[n % 26]}{n // 26 + 1 if n >= 26 else ''}" for n in count())
    return next(each for each in lettered if untemplated(each, sheet) not in taken)


def make_way(fight: Fight, kind: str, *, members_too: bool = False) -> None:
    """Whoever has this name takes a letter. A member of the party keeps theirs, except beside another."""
    for each in fight.combatants:
        if untemplated(each.name, each.sheet) == kind and (members_too or not each.member):
            each.name = free_name(fight, each.sheet, each.name)


def is_unseen(combatant: Combatant) -> bool:
    return combatant.hidden or combatant.presence == "waiting"


def _letter(combatant: Combatant) -> str:
    rest = combatant.name.removeprefix(combatant.sheet.name)
    return rest if re.fullmatch(r" [A-Z]\d*", rest) else ""


def letter_unseen_last(fight: Fight, sheet: Sheet) -> None:
    """Before a fight begins: a gap in the letters would tell the players that there are more."""
    kin = [each for each in fight.combatants if kind_of(each.sheet) == kind_of(sheet) and not each.member]
    if fight.phase == "setup" and any(map(is_unseen, kin)):
        kin = sorted(filter(_letter, kin), key=lambda each: (len(_letter(each)), _letter(each)))
        for each, letter in zip(sorted(kin, key=is_unseen), [*map(_letter, kin)], strict=True):
            each.name = each.sheet.name + letter


def names_in(names: Iterable[str]) -> re.Pattern[str]:
    """Finds these names as whole words, the longest first."""
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")


def names_unseen(fight: Fight, text: str) -> bool:
    """Each name in the text is its longest bearer's, so a hidden "Ogre" is not found in "Ogre mage"."""
    unseen = {each.name for each in fight.combatants if is_unseen(each) and each.name in text}
    if not unseen:
        return False
    names = names_in(each.name for each in fight.combatants if each.name in text)
    return not unseen.isdisjoint(names.findall(text))
