"""Commands and prompts. A command changes the fight, which then runs on until it needs an answer."""

from collections.abc import Callable
from typing import Any

from pyrules._flow import (
    actions,
    answers,
    attack,
    casting,
    checks,
    companions,
    groups,
    lingering,
    maneuvers,
    openings,
    overrides,
    powers,
    reactions,
    recovery,
    roster,
    stunts,
    switches,
    triggers,
    turns,
    wounds,
)
from pyrules._flow.run import Policy, Run, Waiting
from pyrules._model import commands as do
from pyrules._model import frames
from pyrules._model.fight import Fight
from pyrules._model.log import Entry

__all__ = ["carry_out", "play", "resume", "run_on"]


def _spoils() -> Any:
    """Loaded late, since no fight needs it until it is over."""
    from pyrules._flow import spoils

    return spoils


_COMMANDS: dict[type, Callable[[Run, Any], None]] = {
    do.Join: companions.join,
    do.Remove: companions.remove,
    do.Rejoin: roster.rejoin,
    do.Revise: companions.revise,
    do.Learn: roster.learn,
    do.SetHabits: roster.set_habits,
    do.SetInitiative: turns.set_initiative,
    do.Reorder: turns.reorder,
    do.Split: groups.split,
    do.Begin: companions.begin,
    do.NextTurn: turns.next_turn,
    do.StepIn: turns.step_in,
    do.EndFight: turns.end_fight,
    do.Equip: actions.equip,
    do.Toggle: switches.toggle,
    do.Reach: triggers.set_reach,
    do.Situate: actions.situate,
    do.Act: actions.act,
    do.Aid: actions.aid,
    do.Attack: attack.declare,
    do.Retarget: attack.retarget,
    do.GroupAttack: groups.attack_together,
    do.Guard: reactions.put_forward,
    do.Maneuver: maneuvers.declare_maneuver,
    do.BreakFree: checks.break_free,
    do.Cast: casting.cast,
    do.Use: casting.use,
    do.Stunt: stunts.declare_stunt,
    do.Check: checks.call_for_check,
    do.Answer: answers.answer,
    do.Modify: answers.modify,
    do.RuleMiss: answers.rule_miss,
    do.Decline: answers.decline,
    do.RollAll: answers.roll_all,
    do.AskReactions: answers.ask_reactions,
    do.CatchBreath: recovery.catch_breath,
    do.Rest: recovery.rest,
    do.PassTime: recovery.pass_time,
    do.Award: lambda run, command: _spoils().award(run, command),
    do.Hand: lambda run, command: _spoils().hand(run, command),
    do.Study: lambda run, command: _spoils().study(run, command),
    do.Damage: overrides.damage,
    do.Heal: overrides.give_healing,
    do.AddEffect: overrides.add_effect,
    do.EndEffect: overrides.end_effect,
    do.Count: overrides.count,
    do.Override: overrides.override,
    do.Mark: overrides.mark,
}

_STEPS: dict[type, Callable[[Run, Any], None]] = {
    frames.AttackFrame: attack.step_attack,
    frames.ProvokeFrame: openings.step_provoke,
    frames.PowerFrame: powers.step_power,
    frames.ManeuverFrame: maneuvers.step_maneuver,
    frames.StuntFrame: stunts.step_stunt,
    frames.CheckFrame: checks.step_check,
    frames.OngoingFrame: lingering.step_ongoing,
    frames.TurnFrame: turns.step_turn,
    frames.GroupFrame: groups.step_group,
    frames.CollapseFrame: wounds.step_collapse,
}

# These can change who stands in whose aura.
_MOVE_AURAS = {
    do.Toggle,
    do.Reach,
    do.Mark,
    do.Join,
    do.Remove,
    do.Rejoin,
    do.Revise,
    do.EndEffect,
    do.Count,
    do.EndFight,
}


def play(fight: Fight, command: do.Command, force: bool = False) -> list[Entry]:
    """Carry out a command, and return what it adds to the log.

    Raises `Refusal` if a rule objects and `force` is false, and `InputError` if it makes no sense.
    """
    return carry_out(Run(fight, force=force), command)


def resume(fight: Fight, policy: Policy | None = None) -> list[Entry]:
    """Run on from the open question, asking it afresh. A policy answers it."""
    return _advance(Run(fight, policy=policy))


def run_on(run: Run) -> list[Entry]:
    """After a change that no command made: deal with whoever fell or rose, and ask any question afresh."""
    triggers.keep_up(run)
    return _advance(run)


def carry_out(run: Run, command: do.Command) -> list[Entry]:
    _COMMANDS[type(command)](run, command)
    if type(command) in _MOVE_AURAS:
        triggers.keep_up(run)
    return _advance(run)


def _advance(run: Run) -> list[Entry]:
    fight = run.fight
    stack = fight.stack
    fight.prompt = None
    try:
        if run.watched:
            wounds.settle(run)
        while stack:
            frame = run.stepping = stack[-1]
            _STEPS[type(frame)](run, frame)
            if run.watched:
                wounds.settle(run)
    except Waiting as waiting:
        fight.prompt, height = waiting.prompt, len(stack)
        wounds.settle(run)
        if len(stack) > height:  # a death has set something off
            return _advance(run)
    return run.log
