"""Playing recent moves again as they were, to learn what each answered and what each logged."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pyrules._dice import D20, Dice
from pyrules._flow import carry_out
from pyrules._flow.answers import as_a_die, question_of
from pyrules._flow.run import Run, Waiting
from pyrules._flow.strike import target_of
from pyrules._model.commands import Answer, BreakFree, Command, Count, EndEffect
from pyrules._model.fight import Fight
from pyrules._model.frames import AttackFrame, Frame, Prompt
from pyrules._model.log import Entry, Sum, Tone, Topic
from pyrules._model.moves import Move

Thrower = Callable[[str, Dice], int | None]  # by its label; None leaves a die to the generator


class Place(NamedTuple):
    """An action's frame, or one row of an attack."""

    frame: int
    row: int


@dataclass
class Beat:
    """A move with its die in plain sight."""

    command: Command
    seed: int
    action: int = 0  # the same until no question is open
    turn: tuple[int, str] = (0, "")
    asked: str = ""  # the question that was open
    prompt: Prompt | None = None
    place: Place | None = None
    target: str = ""  # of the attack that was open
    effect: str = ""  # the name of the one that the command has the id of
    force: bool = False
    overruled: set[str] = field(default_factory=set)
    thrown: list[tuple[str, int]] = field(default_factory=list)  # by label
    told: str = ""  # the first line of the log from here on


class Stepwise(Run):
    """Asks for every die that could be asked for, and takes the others from `thrower`."""

    def __init__(self, fight: Fight, thrower: Thrower, *, force: bool) -> None:
        super().__init__(fight, force=force)
        self.thrower = thrower
        self.thrown: list[tuple[str, int]] = []
        self.overruled: set[str] = set()
        self.speakers: list[tuple[Frame | None, int]] = []  # for each entry, with its row

    def roll(self, frame: Frame, key: str, dice: Dice, ask: Callable[[], Prompt]) -> int:
        if key not in frame.rolls and dice.pools:
            raise Waiting(ask())
        return frame.rolls.setdefault(key, dice.modifier)

    def throw(self, dice: Dice, purpose: str = "") -> int:
        # The generator moves on in any case, since a newcomer's id comes from it.
        generated, frame = super().throw(dice), self.stepping
        label = f"{frame and frame.who} {getattr(frame, 'row', '')} {purpose} {dice}"
        kept = self.thrower(label, dice)
        self.thrown.append((label, generated if kept is None else kept))
        return self.thrown[-1][1]

    def obey(self) -> None:
        self.overruled |= {reason for reason, _ in self.warnings}
        super().obey()

    def say(self, text: str, topic: Topic, tone: Tone = "plain", sums: Sequence[Sum] = ()) -> None:
        super().say(text, topic, tone, sums)
        self.speakers.append((self.stepping, getattr(self.stepping, "row", 0)))


def rolls_by_itself(fight: Fight) -> bool:
    return bool(fight.prompt and not fight.prompt.options and fight.stack[-1].roll_all)


def with_its_die(fight: Fight, command: Command, throw: Callable[[Dice], int]) -> Command:
    if not (isinstance(command, Answer) and fight.prompt):
        return command
    command = as_a_die(fight.prompt, command)
    return replace(command, roll=throw(fight.prompt.dice or D20)) if command.roll is None else command


def _effect_named_by(fight: Fight, command: Command) -> str:
    if not isinstance(command, EndEffect | Count | BreakFree):
        return ""
    return next(
        (each.name for each in fight.get(command.who).stance.effects if each.id == command.effect), ""
    )


class Retelling:
    """`fight` is as it was before the moves, and is left as it is after them."""

    def __init__(self, fight: Fight, moves: Sequence[Move]) -> None:
        self.fight = fight
        self.beats: list[Beat] = []
        self.log: list[Entry] = []
        self.sources: list[tuple[int, Place | None]] = []  # for each entry: its beat, and what it is about
        self._frames: list[Frame] = []
        for move in moves:
            if move.command:
                fight.seed = move.seed
                self._play(move.command, move)
                while move.thrown is None and rolls_by_itself(fight):
                    self._play(Answer(), move)
        if fight.stack:
            self.sources.append((len(self.beats) - 1, self._open_place()))

    def _place(self, frame: Frame, row: int) -> Place:
        if not any(each is frame for each in self._frames):
            self._frames.append(frame)
        return Place(next(number for number, each in enumerate(self._frames) if each is frame), row)

    def _open_place(self) -> Place | None:
        stack = self.fight.stack
        return self._place(stack[-1], getattr(stack[-1], "row", 0)) if stack else None

    def _play(self, command: Command, move: Move) -> None:
        fight, kept = self.fight, iter(move.thrown or ())
        command = with_its_die(fight, command, Run(fight).throw)
        beat = Beat(command, fight.seed, turn=(fight.round, fight.active), force=move.force)
        beat.asked, beat.prompt, beat.place = question_of(fight), fight.prompt, self._open_place()
        beat.action = self.beats[-1].action + (not beat.asked) if self.beats else 0
        beat.effect = _effect_named_by(fight, command)
        if fight.stack and isinstance(top := fight.stack[-1], AttackFrame):
            beat.target = target_of(top, top.row)
        run = Stepwise(fight, lambda *_: next(kept, None), force=move.force)
        carry_out(run, command)
        beat.thrown, beat.overruled = run.thrown, run.overruled
        if beat.prompt and beat.prompt.kind == "opportunity" and isinstance(command, Answer):
            # The die of an attack of opportunity is asked for before its frame is made.
            frames = (*(frame for frame, _ in run.speakers), *reversed(fight.stack))
            if attack := next((each for each in frames if isinstance(each, AttackFrame)), None):
                beat.place = self._place(attack, 0)
        self.beats.append(beat)
        self.log += run.log
        number = len(self.beats) - 1
        self.sources += [(number, self._place(frame, row) if frame else None) for frame, row in run.speakers]
        for earlier in reversed(self.beats) if run.log else ():
            if earlier.told:
                break
            earlier.told = run.log[0].text
