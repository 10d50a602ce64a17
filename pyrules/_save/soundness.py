"""Whether the parts of a loaded fight fit each other. This is no test of what the rules allow."""

from pyrules._errors import InputError
from pyrules._model.fight import Fight


def check(fight: Fight) -> None:
    ids = {combatant.id for combatant in fight.combatants}
    if len(ids) < len(fight.combatants):
        raise InputError("Two of its creatures have the same id.")
