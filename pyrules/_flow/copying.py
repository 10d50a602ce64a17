"""A fight to try a command on."""

from copy import deepcopy
from dataclasses import replace

from pyrules._flow.roster import copy_of
from pyrules._model.fight import Fight


def copied(fight: Fight) -> Fight:
    """It shares only what never changes."""
    return replace(
        fight,
        combatants=[*map(copy_of, fight.combatants)],
        bench=[*map(copy_of, fight.bench)],
        stack=deepcopy(fight.stack),
        had_turn=None if fight.had_turn is None else [*fight.had_turn],
    )
