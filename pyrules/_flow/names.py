"""What creatures of one kind are called, so that they can be told apart and give nothing away."""

import re
from itertools import count
from string import ascii_uppercase

from pyrules._model.combatant import Combatant
from pyrules._model.fight import Fight


def free_name(fight: Fight, name: str) -> str:
    taken = {each.name for each in fight.combatants}
    lettered = (f"{name} {ascii_uppercase[n % 26]}{n // 26 + 1 if n >= 26 else ''}" for n in count())
    return next(each for each in lettered if each not in taken)


def make_way(fight: Fight, name: str, *, members_too: bool = False) -> None:
    """Whoever has this name takes a letter. A member of the party keeps theirs, except beside another."""
    for each in fight.combatants:
        if each.name == name and (members_too or not each.member):
            each.name = free_name(fight, name)


def is_unseen(combatant: Combatant) -> bool:
    return combatant.hidden or combatant.presence == "waiting"


def is_lettered(combatant: Combatant) -> bool:
    return bool(re.fullmatch(r" [A-Z]\d*", combatant.name.removeprefix(combatant.sheet.name)))


def letter_unseen_last(fight: Fight, kind: str) -> None:
    """Before a fight begins: a gap in the letters would tell the players that there are more."""
    kin = [each for each in fight.combatants if each.sheet.name == kind and not each.member]
    if fight.phase == "setup" and any(map(is_unseen, kin)):
        kin = sorted(filter(is_lettered, kin), key=lambda each: (len(each.name), each.name))
        for each, name in zip(sorted(kin, key=is_unseen), [each.name for each in kin], strict=True):
            each.name = name


def names_unseen(fight: Fight, text: str) -> bool:
    """Each name in the text is its longest bearer's, so a hidden "Ogre" is not found in "Ogre mage"."""
    unseen = {each.name for each in fight.combatants if is_unseen(each) and each.name in text}
    if not unseen:
        return False
    names = sorted((each.name for each in fight.combatants if each.name in text), key=len, reverse=True)
    return not unseen.isdisjoint(re.findall(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)", text))
