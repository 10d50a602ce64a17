"""Whether the parts of a loaded fight fit each other. This is no test of what the rules allow."""

from pyrules._errors import InputError
from pyrules._model.encounter import Encounter
from pyrules._model.fight import MOST_COMBATANTS, Fight


def check_encounter(encounter: Encounter) -> None:
    if sum(group.count for group in encounter.groups) > MOST_COMBATANTS:
        raise InputError(f"An encounter holds at most {MOST_COMBATANTS} creatures.")


def check(fight: Fight) -> None:
    ids = {combatant.id for combatant in fight.combatants}
    if len(ids) < len(fight.combatants):
        raise InputError("Two of its creatures have the same id.")
