"""What a seat may do: a command that its view offers, with only the blanks filled in."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pyrules._errors import InputError, Refusal
from pyrules._flow import carry_out
from pyrules._flow.copying import copied
from pyrules._flow.run import Run
from pyrules._live.scene import SeatView
from pyrules._model import commands as do
from pyrules._model.fight import Fight
from pyrules._model.log import Topic
from pyrules._views.seat.sheet import SeatSheet

# The only commands that a seat can give, and the fields of each that the player fills in.
BLANKS: dict[type, tuple[str, ...]] = {
    do.SetInitiative: ("d20",),
    do.Answer: ("roll",),
    do.Decline: (),
    do.Attack: ("target",),
    do.Retarget: ("target",),
    do.Situate: (),
    do.Maneuver: ("target",),
    do.BreakFree: (),
    do.Act: ("target",),
    do.Aid: (),
    do.Cast: ("targets", "give_up"),
    do.Use: ("targets", "give_up"),
    do.Toggle: (),
    do.Equip: ("extra_attacks",),
    do.Check: (),
    do.NextTurn: (),
    do.StepIn: (),
}


def require_offered(command: do.Command, view: SeatView, sheet: SeatSheet | None, fight: Fight) -> None:
    shown = [view["question"], view["interruptions"], view["turn"], sheet if view["turn"] else None]
    in_sight = {each["id"] for each in view["targets"]}
    if not any(_fills(command, offer, beside, in_sight) for offer, beside in _offers(shown, {})):
        raise InputError("Only the GM can do that now.")
    if isinstance(command, do.StepIn) and fight.prompt:
        raise InputError("Let this action finish first.")


def _offers(part: object, beside: dict[str, Any]) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Each command in a view, with the record that holds it."""
    if type(part) in BLANKS:
        yield part, beside
    elif isinstance(part, dict):
        for each in part.values():
            yield from _offers(each, part)
    elif isinstance(part, list):
        for each in part:
            yield from _offers(each, beside)


def _fills(command: Any, offer: Any, beside: dict[str, Any], in_sight: set[str]) -> bool:
    if type(command) is not type(offer):
        return False
    filled = {name: getattr(command, name) for name in BLANKS[type(offer)]}
    if replace(offer, **filled) != command:
        return False
    if "target" in filled and command.target != offer.target:
        return not offer.target and command.target in in_sight
    if "targets" in filled and command.targets != offer.targets:
        return len(command.targets) <= beside.get("most", 0) and in_sight.issuperset(command.targets)
    return True


class _Incautious(Run):
    def caution(self, danger: str, topic: Topic) -> None:
        pass


def breaks_a_rule(fight: Fight, command: do.Command) -> bool:
    """If not, a refusal was only a caution, which is the player's to wave away. It changes nothing."""
    try:
        carry_out(_Incautious(copied(fight)), command)
    except Refusal:
        return True
    return False
