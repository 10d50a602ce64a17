"""Answers to the open question."""

from dataclasses import replace
from itertools import takewhile

from pyrules._dice import D20, require_d20
from pyrules._errors import InputError
from pyrules._flow.attack import retarget
from pyrules._flow.run import Run
from pyrules._model.commands import Answer, AskReactions, Decline, Modify, Retarget, RollAll, RuleMiss
from pyrules._model.fight import Fight
from pyrules._model.frames import ASKING, PASSED, AttackFrame, Frame, OngoingFrame, Option, PowerFrame, Prompt
from pyrules._modifiers import Line, plain, signed

MODIFIER = "GM's modifier"
_CALLED = "Difference to the called total"


def question_of(fight: Fight) -> str:
    """What tells the open question from the others of its action. Empty if there is none."""
    if fight.prompt is None:
        return ""
    frame, prompt = fight.stack[-1], fight.prompt
    about = (getattr(frame, name, "") for name in ("row", "name", "kind", "effect"))
    return " ".join(map(str, (type(frame).__name__, frame.who, *about, prompt.key, prompt.who)))


def moment_of(fight: Fight) -> str:
    """What an answer, or the end of a turn, must name in order to count."""
    return f"{fight.round} {fight.active} {len(fight.stack)} {question_of(fight)}"


def _question(run: Run) -> tuple[Frame, Prompt]:
    if run.fight.prompt is None or not run.fight.stack:
        raise InputError("There is no question to answer.")
    return run.fight.stack[-1], run.fight.prompt


def chosen_of(prompt: Prompt, choice: str) -> Option | None:
    """The first option, unless one is named."""
    chosen = next((each for each in prompt.options if choice in {"", each.key}), None)
    if choice and chosen is None:
        raise InputError("That is not one of the choices.")
    return chosen


def as_a_die(prompt: Prompt, command: Answer) -> Answer:
    """A total that the die cannot give says nothing of the die, so it is no natural 1 or 20 and no threat."""
    if command.total is None:
        return command
    if command.roll is not None:
        raise InputError("Give the die or the total, not both.")
    if prompt.kind == "amount":
        return replace(command, roll=command.total, total=None)
    roller = chosen_of(prompt, command.choice) or prompt
    wanted = command.total - roller.bonus
    natural = wanted if 1 <= wanted <= 20 else max(2, min(wanted, 19, roller.threat_from - 1))
    return Answer(natural, command.choice, difference=wanted - natural)


def answer(run: Run, command: Answer) -> None:
    frame, prompt = _question(run)
    command = as_a_die(prompt, command)
    dice, rolled, key = prompt.dice or D20, command.roll, prompt.key
    chosen = chosen_of(prompt, command.choice)
    if rolled is not None and prompt.kind != "amount":
        require_d20(rolled)
    elif rolled is not None and not dice.lowest <= rolled <= dice.highest:
        if rolled < 0:
            raise InputError("The amount cannot be negative.")
        run.warn(f"{dice} comes to {dice.lowest} to {dice.highest}, not {rolled}.", prompt.topic)
    run.warn(chosen.objection if chosen else "", "reactions")
    run.obey()
    if chosen and prompt.kind == "attack":
        retarget(run, Retarget(chosen.key))
        key = "attack"
    elif chosen:
        frame.choices[key] = chosen.key
    frame.rolls[key] = natural = run.throw(dice) if rolled is None else rolled
    if command.difference and prompt.kind != "amount":
        _set_line(frame, key, _CALLED, command.difference)
        bonus = (chosen or prompt).bonus
        run.say(
            f"A total of {plain(natural + bonus + command.difference)} is not on the die "
            f"({plain(bonus + 1)} to {plain(bonus + 20)}). It counts as a plain {natural}, "
            f"and a difference of {signed(command.difference)}.",
            "overrides",
            "override",
        )


def decline(run: Run, command: Decline) -> None:
    frame, prompt = _question(run)
    if command.who:
        if prompt.kind == "attack" or all(each.who != command.who for each in prompt.options):
            raise InputError("That creature has no reaction to pass up.")
        frame.choices[PASSED + command.who] = ""
        return
    if prompt.options and prompt.kind != "attack":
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
    frame, prompt = _question(run)
    if prompt.kind == "attack" and prompt.options:
        retarget(run, Retarget(prompt.options[0].key))
    frame.roll_all = True
    for frame in takewhile(comes_by_itself, reversed(run.fight.stack)):
        frame.roll_all = True


def _set_line(frame: Frame, key: str, label: str, amount: int) -> None:
    others = tuple(line for line in frame.lines.get(key, ()) if line.label != label)
    frame.lines[key] = (*others, Line(label, amount)) if amount else others


def modify(run: Run, command: Modify) -> None:
    frame, prompt = _question(run)
    if prompt.kind == "amount":
        raise InputError("Only a d20 takes a modifier. Enter the amount with it added.")
    if command.of != "roll" and prompt.kind == "check":
        raise InputError("Only an attack has Defense and damage to modify.")
    _set_line(frame, prompt.key if command.of == "roll" else command.of, MODIFIER, command.amount)


def ask_reactions(run: Run, _: AskReactions) -> None:
    frame, _prompt = _question(run)
    frame.choices = {key: each for key, each in frame.choices.items() if not key.startswith(PASSED)}
    frame.choices[ASKING] = ""


def rule_miss(run: Run, _: RuleMiss) -> None:
    frame, _prompt = _question(run)
    if not (isinstance(frame, AttackFrame) and "attack" in frame.rolls):
        raise InputError("No hit is waiting to land.")
    frame.ruled_miss = True
