"""What fits into a turn, and what provokes. A turn's record is the list of tokens in `Combatant.spent`."""

from typing import Literal, NamedTuple

from pyrules._model.combatant import Combatant
from pyrules._model.commands import Action
from pyrules._model.fight import Fight
from pyrules._model.settings import Settings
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


class PlainAction(NamedTuple):
    words: str
    cost: Cost
    provokes: bool = False
    movement: str = ""


ACTIONS: dict[Action, PlainAction] = {
    "move": PlainAction("moves", "move", provokes=True, movement=MOVED),
    "free step": PlainAction("takes a five-foot step", "free", movement=FREE_STEP),
    "move step": PlainAction("spends a move action on a five-foot step", "move", movement=MOVE_STEP),
    "stand": PlainAction("stands up", "move"),
    "load": PlainAction("loads", "move"),
    "withdraw": PlainAction("withdraws", "full", provokes=True, movement=MOVED),
    "run": PlainAction("runs", "full", provokes=True, movement=MOVED),
    "total defense": PlainAction("goes on total defense", "standard", provokes=True),
    "first aid": PlainAction("gives first aid", "standard", provokes=True),
    "move action": PlainAction("takes a move action", "move"),
    "standard action": PlainAction("takes a standard action", "standard", provokes=True),
    "full-round action": PlainAction("takes a full-round action", "full", provokes=True),
    "free action": PlainAction("takes a free action", "free"),
    "immediate action": PlainAction("takes an immediate action", "free"),
}


def actions_a_turn(fight: Fight, combatant: Combatant) -> int:
    own = profile(combatant, fight.settings)
    slowed = "one action" in own.flags or status(own, combatant.vitals) in {"disabled", "staggered"}
    return 1 if slowed or (fight.phase == "running" and fight.round == 0) else 2


def actions_left(fight: Fight, combatant: Combatant) -> int:
    return actions_a_turn(fight, combatant) - combatant.spent.count(STANDARD) - combatant.spent.count(MOVE)


def why_not_afford(fight: Fight, combatant: Combatant, cost: Cost) -> str:
    """A sentence, or nothing if the action fits. A standard action can be traded for a second move."""
    if fight.phase != "running" or cost == "free":
        return ""
    if cost != "move" and STANDARD in combatant.spent:
        return f"{combatant.name} has already used this turn's standard action."
    if len(TOKENS[cost]) <= actions_left(fight, combatant):
        return ""
    if actions_a_turn(fight, combatant) == 1:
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


def provokes(action: Action, settings: Settings) -> bool:
    return ACTIONS[action].provokes or (action == "stand" and settings.provoking != "three kinds")
