"""What a seat can do when it is asked nothing."""

from dataclasses import replace
from typing import TypedDict

from pyrules._content.conditions import CONDITIONS
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Aid, Attack, NextTurn, StepIn
from pyrules._rules.profile import profile
from pyrules._rules.reactions import AID_BONUS, why_no_reaction
from pyrules._views.actions.loadouts import routine
from pyrules._views.actions.more import ActionList, action_list
from pyrules._views.chips import CommandChip, chip
from pyrules._views.fight.order import usual_attack
from pyrules._views.fight.tricks import struggles
from pyrules._views.seat.sheet import is_free
from pyrules._views.seat.sight import Sight


class SeatTurn(TypedDict):
    routine: str
    unable: str  # why it can take no action, if so
    attack: Attack | None  # the page fills the target in
    chips: list[CommandChip]
    actions: ActionList | None  # the page fills their targets in
    end: NextTurn | None


def turn(sight: Sight, me: Combatant) -> SeatTurn | None:
    """None while any question is open: a new action would cut in on it."""
    fight = sight.fight
    if fight.prompt or not is_free(fight, me):
        return None
    if fight.phase != "running":
        return {"routine": "", "unable": "", "attack": None, "chips": [], "actions": None, "end": None}
    ways_out = []
    for each in struggles(fight, me):
        foe = getattr(each["command"], "target", "")
        if not foe or foe in sight.seen:
            hint = sight.name(foe) if foe else getattr(each["command"], "check", "")
            ways_out.append(chip(sight.masked(each["label"]), None, each["command"], hint))
    own = profile(me, fight.settings)
    stopped = " and ".join(each for each in own.conditions if "no actions" in CONDITIONS[each].flags)
    return {
        "routine": routine(own),
        "unable": stopped and f"You cannot act while {stopped}",
        "attack": Attack(me.id, "", usual_attack(fight, me)),
        "chips": ways_out,
        "actions": action_list(replace(fight, combatants=[me]), me),
        "end": NextTurn(),
    }


def interruptions(sight: Sight, me: Combatant) -> list[CommandChip]:
    """On the turn of another, as the players see it."""
    fight = sight.fight
    active = next((each.name for each in sight.table.seats if each.active), None)
    if fight.phase != "running" or fight.active == me.id:
        return []
    allies = [
        each
        for each in sight.seen.values()
        if sight.name(each.id) == active and each.side == me.side and each is not me
    ]
    aid = [
        chip(f"Aid {active}", None, Aid(me.id, each.id), f"+{AID_BONUS}, for a reaction")
        for each in allies
        if not why_no_reaction(fight, me)
    ]
    return [chip("Step in", None, StepIn(me.id))] * (me.holding == "delay") + aid
