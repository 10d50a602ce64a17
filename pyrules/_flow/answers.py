"""Answers to the open question."""

from itertools import takewhile

from pyrules._dice import D20, require_d20
from pyrules._errors import InputError
from pyrules._flow.run import Run
from pyrules._model.commands import Answer, Decline, Modify, RollAll, RuleMiss
from pyrules._model.frames import AttackFrame, Frame, OngoingFrame, PowerFrame, Prompt
from pyrules._modifiers import Line

MODIFIER = "GM's modifier"


def _question(run: Run) -> tuple[Frame, Prompt]:
    if run.fight.prompt is None or not run.fight.stack:
        raise InputError("There is no question to answer.")
    return run.fight.stack[-1], run.fight.prompt


def answer(run: Run, command: Answer) -> None:
    frame, prompt = _question(run)
    dice, rolled = prompt.dice or D20, command.roll
    keys = [option.key for option in prompt.options]
    if command.choice and command.choice not in keys:
        raise InputError("That is not one of the choices.")
    if rolled is not None and prompt.kind != "amount":
        require_d20(rolled)
    elif rolled is not None and not dice.lowest <= rolled <= dice.highest:
        if rolled < 0:
            raise InputError("The amount cannot be negative.")
        run.warn(f"{dice} comes to {dice.lowest} to {dice.highest}, not {rolled}.", prompt.topic)
    run.obey()
    frame.rolls[prompt.key] = run.throw(dice) if rolled is None else rolled
    if keys:
        frame.choices[prompt.key] = command.choice or keys[0]


def decline(run: Run, _: Decline) -> None:
    frame, prompt = _question(run)
    if prompt.options:
        frame.choices[prompt.key] = ""
        return
    if not prompt.optional:
        run.warn(f"This roll is called for ({prompt.title}). Skipping it drops the action.", prompt.topic)
    run.obey()
    run.pop()


def comes_by_itself(frame: Frame) -> bool:
    return isinstance(frame, OngoingFrame) or (isinstance(frame, PowerFrame) and frame.triggered)


def roll_all(run: Run, _: RollAll) -> None:
    """All that a moment has set off is one step."""
    _question(run)[0].roll_all = True
    for frame in takewhile(comes_by_itself, reversed(run.fight.stack)):
        frame.roll_all = True


def set_line(frame: Frame, key: str, label: str, amount: int) -> None:
    others = tuple(line for line in frame.lines.get(key, ()) if line.label != label)
    frame.lines[key] = (*others, Line(label, amount)) if amount else others


def modify(run: Run, command: Modify) -> None:
    frame, prompt = _question(run)
    if prompt.kind == "amount":
        raise InputError("Only a d20 takes a modifier. Enter the amount with it added.")
    set_line(frame, prompt.key, MODIFIER, command.amount)


def rule_miss(run: Run, _: RuleMiss) -> None:
    frame, _prompt = _question(run)
    if not (isinstance(frame, AttackFrame) and "attack" in frame.rolls):
        raise InputError("No hit is waiting to land.")
    frame.ruled_miss = True
