"""Correcting the last attack in place."""

from pyrules._dice import require_d20
from pyrules._errors import InputError
from pyrules._flow.economy import spend_reaction
from pyrules._flow.reactions import record, ways_to_parry
from pyrules._flow.run import Run
from pyrules._flow.strike import match_for, swings, target_of
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Correct
from pyrules._model.frames import AttackFrame, CheckFrame, Frame, ManeuverFrame, PowerFrame, Reacted
from pyrules._modifiers import Line

_LABEL = "Correction"


def rides_on_attack(frame: Frame) -> bool:
    return (
        (isinstance(frame, PowerFrame) and frame.on_hit)
        or (isinstance(frame, ManeuverFrame) and frame.free)
        or (isinstance(frame, CheckFrame) and frame.purpose == "survive")
    )


def correct(run: Run, command: Correct) -> None:
    """Put the last attack's victim back, and resolve the attack again with the rolls it had."""
    fight, last = run.fight, run.fight.last_attack
    if last is None:
        raise InputError("The last attack can no longer be corrected. Undo back to it instead.")
    for natural in (command.d20, command.parry):
        if natural is not None:
            require_d20(natural)
    frame = last.frame
    attacker, victim = fight.get(frame.who), fight.get(last.victim)
    run.watch(victim)
    victim.vitals, victim.stance, attacker.stance = last.vitals, last.stance, last.attacker_stance
    fight.last_attack = None
    while fight.stack and rides_on_attack(fight.stack[-1]):
        run.pop()
    frame.corrected, frame.roll_all = True, False
    frame.rolls["attack"] = command.d20 or frame.rolls.get("attack", 1)
    frame.attack_lines = _corrected(frame.attack_lines, command.attack)
    frame.defense_lines = _corrected(frame.defense_lines, command.defense)
    frame.damage_lines = _corrected(frame.damage_lines, command.damage)
    if not any(key.startswith("reaction") for key in frame.choices):
        frame.choices.pop("no reaction", None)  # a miss that now hits has yet to be answered
    run.say("The GM corrects the last attack.", "overrides", "override")
    if command.parry is not None:
        _parry_again(run, frame, attacker, victim, command.parry)
    run.push(frame)


def _corrected(lines: tuple[Line, ...], amount: int) -> tuple[Line, ...]:
    """Repeated corrections make one line."""
    amount += sum(line.amount for line in lines if line.label == _LABEL)
    others = tuple(line for line in lines if line.label != _LABEL)
    return (*others, Line(_LABEL, amount)) if amount else others


def _parry_again(run: Run, frame: AttackFrame, attacker: Combatant, victim: Combatant, natural: int) -> None:
    ways = ways_to_parry(run, victim, ranged=False)
    if not ways:
        raise InputError(f"{victim.name} has nothing to parry with.")
    earlier = frame.reacted.pop() if frame.reacted and frame.reacted[-1].kind == "parry" else None
    if earlier is None:
        spend_reaction(run, victim)
    using = next((each for each in ways if earlier and each.name == earlier.using), ways[0])
    rows = swings(run.fight, frame, attacker)
    target = run.fight.get(target_of(frame, frame.row))
    aimed = match_for(run.fight, frame, attacker, rows[min(frame.row, len(rows) - 1)], target)
    total = aimed.total(frame.rolls["attack"])
    record(run, frame, Reacted("parry", victim.id, natural, 0, using.name), using, total)
