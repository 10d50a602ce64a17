"""What fits into a turn, and what provokes. A turn's record is the list of tokens in `Combatant.spent`."""

from typing import Literal

from pyrules._model.combatant import Combatant
from pyrules._model.fight import Fight
from pyrules._rules.profile import profile
from pyrules._rules.vitality import status

Cost = Literal["standard", "move", "full", "free"]

STANDARD = "standard"
MOVE = "move"
MOVED = "moved"
FREE_STEP = "free step"
MOVE_STEP = "move step"
TWO_WEAPONS = "two weapons"
FREE_SPELL = "free spell"
SECOND_SPELL = "second spell"
ATTACKED = "attacked"
STRAINED = "strained"

TOKENS: dict[Cost, tuple[str, ...]] = {
    "standard": (STANDARD,),
    "move": (MOVE,),
    "full": (STANDARD, MOVE),
    "free": (),
}


def actions_a_turn(fight: Fight, combatant: Combatant) -> int:
    own = profile(combatant, fight.settings)
    slowed = "one action" in own.flags or status(own, combatant.vitals) in {"disabled", "staggered"}
    return 1 if slowed or (fight.phase == "running" and fight.round == 0) else 2


def why_not_afford(fight: Fight, combatant: Combatant, cost: Cost) -> str:
    """A sentence, or nothing if the action fits. A standard action can be traded for a second move."""
    if fight.phase != "running" or cost == "free":
        return ""
    spent = combatant.spent
    used, allowed = spent.count(STANDARD) + spent.count(MOVE), actions_a_turn(fight, combatant)
    if cost != "move" and STANDARD in spent:
        return f"{combatant.name} has already used this turn's standard action."
    if used + len(TOKENS[cost]) <= allowed:
        return ""
    if allowed == 1:
        return f"{combatant.name} has only one standard or move action this turn."
    kind = "full-round" if cost == "full" else cost
    return f"{combatant.name} has too little of the turn left for a {kind} action."


def why_not_move(combatant: Combatant, how: str) -> str:
    """Five-foot steps never mix with other movement, nor the free one with the paid ones."""
    done = {MOVED, FREE_STEP, MOVE_STEP} & {*combatant.spent}
    if not done or (done == {how} and how != FREE_STEP):
        return ""
    if how == MOVED:
        return f"{combatant.name} has taken a five-foot step, so cannot move any farther this turn."
    return f"{combatant.name} has already moved or stepped this turn, which rules out this five-foot step."
