"""The open question, if it is this seat's to answer. It names no DC and no Defense, and gives no odds."""

from typing import Literal, TypedDict

from pyrules._flow.strike import match_for, strike, swings, target_of
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Answer, Decline, NextTurn, Retarget, SetInitiative, Toggle
from pyrules._model.frames import (
    AttackFrame,
    CheckFrame,
    Frame,
    ManeuverFrame,
    OngoingFrame,
    PowerFrame,
    Prompt,
    StuntFrame,
)
from pyrules._modifiers import signed
from pyrules._rules.checks import check_name, initiative
from pyrules._rules.profile import profile
from pyrules._rules.reactions import reactions_left
from pyrules._views.abilities import switch_name
from pyrules._views.chips import CommandChip, chip
from pyrules._views.fight.declaring import Declaration, needs_text
from pyrules._views.seat.sight import SOMETHING, Sight
from pyrules._views.words import counted, dotted

_CHECKS = {
    "resistance": "Caster level check",
    "dispel": "Caster level check",
    "concentration": "Concentration",
    "catch": "Reflex save to catch the rock",
    "opposed": "Opposed check",
}


class SeatWay(TypedDict):
    """One way to answer. The page fills the die in."""

    label: str
    detail: str
    needs: int | None  # only against a total that has been called
    command: Answer | SetInitiative


class SeatQuestion(TypedDict):
    kind: Literal["initiative", "attack", "reaction", "opportunity", "check", "amount"]
    title: str
    detail: str
    ways: list[SeatWay]
    least: int
    most: int
    chips: list[CommandChip]
    retarget: Retarget | None  # the page fills the target in
    exits: list[CommandChip]


def _asking(title: str, detail: str, command: Answer | SetInitiative | None = None) -> SeatQuestion:
    return {
        "kind": "check",
        "title": title[:1].upper() + title[1:],
        "detail": detail,
        "ways": [{"label": "", "detail": "", "needs": None, "command": command or Answer()}],
        "least": 1,
        "most": 20,
        "chips": [],
        "retarget": None,
        "exits": [],
    }


def question(sight: Sight, me: Combatant) -> SeatQuestion | None:
    fight, prompt = sight.fight, sight.fight.prompt
    if prompt is None:
        if fight.phase != "setup" or me.initiative is not None:
            return None
        bonus = initiative(profile(me, fight.settings)).value
        return _asking("Initiative", f"d20 {signed(bonus)}", SetInitiative(me.id)) | {"kind": "initiative"}
    frame = fight.stack[-1]
    if prompt.kind == "reaction" and isinstance(frame, AttackFrame):
        return _reaction(sight, me, frame, prompt)
    if prompt.kind == "opportunity":
        return _opportunity(sight, me, prompt)
    # A roll at a hidden creature's spell resistance would give it away.
    if prompt.who != me.id or any(each.id in prompt.key for each in sight.unseen):
        return None
    if prompt.kind == "attack" and isinstance(frame, AttackFrame):
        return _attack(sight, me, frame, prompt)
    if prompt.kind == "amount":
        return _amount(sight, frame, prompt)
    exits = [chip("Cancel", None, Decline())] * isinstance(frame, ManeuverFrame)
    return _asking(_check_title(sight, frame, prompt), f"d20 {signed(prompt.bonus)}") | {"exits": exits}


def _reaction(sight: Sight, me: Combatant, frame: AttackFrame, prompt: Prompt) -> SeatQuestion | None:
    fight, mine = sight.fight, [each for each in prompt.options if each.who == me.id]
    if not mine or prompt.who not in sight.seen:
        return None
    attacker, target = fight.get(frame.who), fight.get(target_of(frame, frame.row))
    swing = swings(fight, frame, attacker)[frame.row]
    blow = strike(fight, frame, attacker, target, match_for(fight, frame, attacker, swing, target))
    parry = prompt.who == me.id
    title = (
        f"{sight.name(attacker.id)} rolls {blow.total} against {'you' if parry else sight.name(prompt.who)}"
    )
    detail = dotted("It hits" if blow.hits else "It misses", counted(reactions_left(fight, me), "reaction"))
    return _asking(title, detail) | {
        "kind": "reaction",
        "ways": [
            {
                "label": f"Parry: {each.label}" if parry else "Guard, if in reach",
                "detail": f"{signed(each.bonus)} {needs_text(each.needs or 21)}",
                "needs": each.needs,
                "command": Answer(choice=each.key),
            }
            for each in mine
        ],
        "exits": [chip("No parry" if parry else "No guard", None, Decline(me.id))],
    }


def _opportunity(sight: Sight, me: Combatant, prompt: Prompt) -> SeatQuestion | None:
    mine = next((each for each in prompt.options if each.who == me.id), None)
    if mine is None or prompt.who not in sight.seen:
        return None
    detail = f"Attack of opportunity, if in reach · {mine.label} {signed(mine.bonus)}"
    return _asking(f"{sight.name(prompt.who)} provokes", detail, Answer(choice=mine.key)) | {
        "kind": "opportunity",
        "exits": [chip("No attack", None, Decline(me.id))],
    }


class _OwnAttack(Declaration):
    """What a player declares. Whether a sneak attack works, and what a trade is worth, depend on the foe."""

    def _toggle(self, feature: str) -> CommandChip:
        on = feature in self.own.stance.toggles
        return chip(switch_name(feature), on, Toggle(self.attacker.id, feature, not on))

    def chips(self) -> list[CommandChip]:
        return [*self._actions(), *(each for each in self._main_chips() if each["label"] != "Sneak")]


def _attack(sight: Sight, me: Combatant, frame: AttackFrame, prompt: Prompt) -> SeatQuestion | None:
    fight, declared = sight.fight, _OwnAttack(sight.fight, frame)
    exits = [chip("Stop" if frame.paid else "Cancel", None, Decline())]
    if frame.row and len(fight.stack) == 1 and fight.active == me.id:
        exits.append(chip("End turn", None, NextTurn()))
    target, rows = sight.name(declared.target.id), len(declared.rows)
    if prompt.options:
        foes = [each.who for each in prompt.options if each.who in sight.seen]
        chips = [chip(sight.name(each), None, Retarget(each)) for each in foes]
        asked = _asking(f"{target} is down. Whom now?", f"{counted(rows - frame.row, 'attack')} to come")
        return asked | {"kind": "attack", "ways": [], "chips": chips, "exits": exits} if chips else None
    detail = dotted(
        f"{declared.match.swing.name} {signed(prompt.bonus)}",
        rows > 1 and f"attack {frame.row + 1} of {rows}",
    )
    free = frame.action in {"single", "full"} and not frame.power
    return _asking(f"You attack {target}", detail) | {
        "kind": "attack",
        "chips": declared.chips() if declared.target.id in sight.seen else [],
        "retarget": Retarget("") if free else None,
        "exits": exits,
    }


def _amount(sight: Sight, frame: Frame, prompt: Prompt) -> SeatQuestion | None:
    """Dice that come from a foe's sheet, such as a poison's, are the GM's to roll."""
    if isinstance(frame, AttackFrame) and not prompt.key.startswith("extra"):
        title = {"miss chance": "Miss chance", "images": "Mirror images"}.get(prompt.key)
    else:
        title = None if isinstance(frame, OngoingFrame) else sight.masked(prompt.title)
    if not (title and prompt.dice):
        return None
    asked = _asking(title, f"Roll {prompt.dice}")
    return asked | {"kind": "amount", "least": prompt.dice.lowest, "most": prompt.dice.highest}


def _threat(sight: Sight, frame: PowerFrame) -> str:
    """A character feels a poison or sees a breath, and does not know a foe's spell by its name."""
    user = sight.seen.get(frame.who)
    if frame.who and not user:
        return SOMETHING
    if user and user.side != "party" and (frame.is_spell or "spell" in frame.power.descriptors):
        return f"{sight.name(user.id)}'s spell"
    return sight.masked(frame.name)


def _check_title(sight: Sight, frame: Frame, prompt: Prompt) -> str:
    key = prompt.key.split()[0]
    if isinstance(frame, CheckFrame):
        if frame.purpose == "stabilize":
            return "Check to stabilize"
        return check_name(frame.name) + " against the coup de grace" * (frame.purpose == "survive")
    if isinstance(frame, ManeuverFrame):
        return f"{frame.kind}: {sight.name(frame.target)}"
    if isinstance(frame, PowerFrame) and key in {"save", "first"}:
        save = frame.power.save if key == "save" else frame.power.first_save
        return f"{check_name(save or '')} against {_threat(sight, frame)}"
    if isinstance(frame, StuntFrame) and key == "save":
        return f"{check_name(frame.stunt.save)} against {sight.name(frame.who)}'s stunt"
    if isinstance(frame, OngoingFrame):
        effect = next(each for each in sight.fight.get(frame.who).stance.effects if each.id == frame.effect)
        return (
            f"{check_name(effect.repeat.save if effect.repeat else '')} against {sight.masked(effect.name)}"
        )
    if key == "skill":
        return f"Stunt: {check_name(prompt.key.removeprefix('skill '))}"
    return _CHECKS.get(key, "A check")
