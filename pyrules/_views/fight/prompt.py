"""The open question, with what the GM needs to answer it."""

from itertools import takewhile
from typing import Literal, NotRequired, TypedDict

from pyrules._content.features import SWITCHES
from pyrules._flow.answers import MODIFIER, comes_by_itself, moment_of
from pyrules._flow.strike import Strike, match_for, strike, swings, target_of
from pyrules._model.commands import Reach, Retarget, RuleMiss, Toggle
from pyrules._model.fight import Fight
from pyrules._model.frames import AttackFrame, OngoingFrame, PowerFrame, Prompt, ProvokeFrame
from pyrules._model.log import Topic
from pyrules._modifiers import signed
from pyrules._rules.attack import comes_with, critical_share
from pyrules._rules.profile import profile
from pyrules._rules.reactions import reactions_left, why_no_opportunity, why_no_reaction
from pyrules._rules.triggers import reminders, with_reach
from pyrules._rules.vitality import are_foes
from pyrules._views.abilities import switch_name
from pyrules._views.chips import CommandChip, chip
from pyrules._views.fight.declaring import Declaration, SwingRow, needs_text
from pyrules._views.fight.readied import readied_attacks
from pyrules._views.fight.totals import Totals, totals_of
from pyrules._views.odds import reaction_odds
from pyrules._views.sums import SumView, sum_view
from pyrules._views.words import counted, dotted

_MOST_EXCUSES = 4


class PromptOption(TypedDict):
    key: str
    label: str
    detail: str
    odds: str
    best: bool
    needs: int | None
    totals: Totals
    left: int  # reactions


class PromptView(TypedDict):
    kind: Literal["attack", "target", "reaction", "opportunity", "check", "amount"]
    key: str  # an answer names it
    title: str
    detail: str
    topic: Topic
    needs: int | None
    totals: Totals
    decline: str
    roll_all: bool
    target: NotRequired[str]
    sums: NotRequired[list[SumView]]
    chips: NotRequired[list[CommandChip]]
    text: NotRequired[str]  # of the ability behind it, or a reminder
    modifier: NotRequired[int]  # the GM's, on a check
    miss: NotRequired[RuleMiss]
    # Of an attack
    rows: NotRequired[list[SwingRow]]
    ends_turn: NotRequired[bool]
    # Of a reaction or an opportunity
    options: NotRequired[list[PromptOption]]
    remark: NotRequired[str]
    # Of an amount
    least: NotRequired[int]
    most: NotRequired[int]


def prompt_view(fight: Fight) -> PromptView | None:
    prompt = fight.prompt
    if prompt is None:
        return None
    frame = fight.stack[-1]
    view: PromptView = {
        "kind": prompt.kind,
        "key": moment_of(fight),
        "title": prompt.title,
        "detail": dotted(f"d20 {signed(prompt.bonus)}", prompt.needs and needs_text(prompt.needs)),
        "topic": prompt.topic,
        "needs": prompt.needs,
        "totals": totals_of(fight, prompt),
        "decline": "Cancel" if prompt.optional else "",
        "roll_all": len(getattr(frame, "targets", ())) > 1,
    }
    if prompt.kind == "attack" and prompt.options and isinstance(frame, AttackFrame):
        view = _new_target(view, fight, frame, prompt)
    elif prompt.kind == "attack" and isinstance(frame, AttackFrame):
        view = {**view, **Declaration(fight, frame).view()}
    elif prompt.kind == "reaction" and isinstance(frame, AttackFrame):
        view = _reaction(view, fight, frame, prompt)
    elif prompt.kind == "opportunity" and isinstance(frame, ProvokeFrame):
        view = _opportunity(view, fight, frame, prompt)
    elif prompt.kind == "amount" and prompt.dice:
        view |= {"detail": f"Roll {prompt.dice}", "least": prompt.dice.lowest, "most": prompt.dice.highest}
    if prompt.kind == "check":
        view["modifier"] = sum(
            line.amount for line in frame.lines.get(prompt.key, ()) if line.label == MODIFIER
        )
    if isinstance(frame, AttackFrame) and "attack" in frame.rolls and _pending(fight, frame).hits:
        view["miss"] = RuleMiss()
    if isinstance(frame, PowerFrame | OngoingFrame):
        view = _set_off(view, fight, frame, prompt)
    if readied := readied_attacks(fight):
        view["chips"] = [*view.get("chips", ()), *readied]
    return view


def _new_target(view: PromptView, fight: Fight, frame: AttackFrame, prompt: Prompt) -> PromptView:
    declared, fallen = Declaration(fight, frame).view(), fight.get(target_of(frame, frame.row))
    chips = [
        chip(fight.get(each.who).name, None, Retarget(each.key), needs_text(each.needs or 21))
        for each in prompt.options
    ]
    if fallen.presence == "in" and not fallen.vitals.dead:
        chips.append(chip(f"Still {fallen.name}", None, Retarget(fallen.id)))
    return view | {
        "kind": "target",
        "detail": f"{counted(len(declared['rows']) - frame.row, 'attack')} to come",
        "chips": chips,
        "decline": "Stop",
        "ends_turn": declared["ends_turn"],
        "roll_all": False,
    }


def _set_off(view: PromptView, fight: Fight, frame: PowerFrame | OngoingFrame, prompt: Prompt) -> PromptView:
    """A save or an amount, with whatever else has come at the same moment."""
    alike = list(takewhile(comes_by_itself, reversed(fight.stack)))
    if later := [each.name for each in alike[1:] if isinstance(each, PowerFrame)]:
        view["remark"] = f"Then {', '.join(later)}"
    view["roll_all"] |= len(alike) > 1
    if not (isinstance(frame, PowerFrame) and frame.who):
        return view
    user, victim = fight.get(frame.who), fight.get(prompt.who)
    own = profile(user, fight.settings)
    ability = own.abilities.get(frame.ability)
    view["text"] = ability.text if ability and (ability.read or frame.power.remark) else ""
    if victim.id in frame.targets and prompt.kind == "check":
        view["target"] = victim.id
        view["text"] = view["text"] or " ".join(reminders(profile(victim, fight.settings), "save"))
    if frame.triggered and ability in with_reach(own):
        view["decline"] = "Not this time"
        exposed = (
            [victim]
            if prompt.kind == "check" and victim is not user
            else map(fight.get, dict.fromkeys(frame.targets))
        )
        view["chips"] = [
            chip("Out of reach", None, Reach(user.id, frame.ability, each.id, False), each.name)
            for each in exposed
        ]
        if "gaze" in frame.power.descriptors:
            eyes = {key: key in victim.stance.toggles for key, each in SWITCHES.items() if each.against_gaze}
            view["chips"] += [
                chip(switch_name(key), on, Toggle(victim.id, key, not on)) for key, on in eyes.items()
            ]
    return view


def _pending(fight: Fight, frame: AttackFrame) -> Strike:
    attacker, target = fight.get(frame.who), fight.get(target_of(frame, frame.row))
    swing = swings(fight, frame, attacker)[frame.row]
    return strike(fight, frame, attacker, target, match_for(fight, frame, attacker, swing, target))


def _outcome(blow: Strike) -> str:
    if not blow.hits:
        return f"Misses Defense {blow.match.defense.value}"
    steps = blow.match.steps(blow.total)
    damage = blow.match.blow(steps).damage
    rolled = [f"{each.dice} {each.type}" for each in blow.match.rolled if comes_with(each, steps)]
    amounts = " + ".join([str(damage.value)] * bool(damage.lines) + rolled)
    return dotted(f"Hits for {amounts}" if amounts else "Hits", steps and f"critical {critical_share(steps)}")


def _reaction(view: PromptView, fight: Fight, frame: AttackFrame, prompt: Prompt) -> PromptView:
    blow = _pending(fight, frame)
    match, victim = blow.match, blow.victim
    reactors = [fight.get(option.who) for option in prompt.options]
    ways = [
        (
            option.needs or 21,
            None if who is victim else match_for(fight, frame, blow.attacker, match.swing, who),
        )
        for option, who in zip(prompt.options, reactors, strict=True)
    ]
    options: list[PromptOption] = []
    for option, who, odds in zip(
        prompt.options, reactors, reaction_odds(match, blow.natural, blow.total, ways), strict=True
    ):
        parry = who is victim
        options.append(
            {
                "key": option.key,
                "label": f"Parry: {option.label}" if parry else f"Guard: {who.name}",
                "detail": f"{signed(option.bonus)} {needs_text(option.needs or 21)}",
                "odds": f"{odds['chance']} works" + f" · {odds['damage']} damage" * (not frame.power),
                "best": odds["best"] and not frame.power,
                "needs": option.needs,
                "totals": totals_of(fight, option),
                "left": reactions_left(fight, who),
            }
        )
    free = fight.settings.guard_cost == "free"
    unable = [
        f"{each.name}: {why}"
        for each in fight.combatants
        if not are_foes(fight, each, victim)
        and each is not victim
        and each.guards != "never"
        and not profile(each, fight.settings).down
        and (why := why_no_reaction(fight, each, blow.attacker, free=free))
    ]
    damage = match.blow(match.steps(blow.total)).damage
    return view | {
        "detail": dotted(_outcome(blow), counted(reactions_left(fight, victim), "reaction")),
        "sums": [
            sum_view("Attack", blow.rolled()),
            sum_view("Defense", match.defense),
            *([sum_view("Damage", damage)] if blow.hits and damage.lines else []),
        ],
        "target": victim.id,
        "options": options,
        "remark": dotted(*unable[:_MOST_EXCUSES]),
        "text": " ".join(reminders(profile(victim, fight.settings), "attacked")),
        "decline": "Take the hit" if blow.hits else "No guard",
        "roll_all": False,
    }


def _opportunity(view: PromptView, fight: Fight, frame: ProvokeFrame, prompt: Prompt) -> PromptView:
    provoker = fight.get(frame.who)
    unable = [
        f"{each.name}: {why}"
        for each in fight.combatants
        if are_foes(fight, each, provoker)
        and each.presence == "in"
        and not profile(each, fight.settings).down
        and (why := why_no_opportunity(fight, each, provoker))
    ]
    return view | {
        "detail": "Attack of opportunity, if in reach",
        "target": provoker.id,
        "options": [
            {
                "key": option.key,
                "label": fight.get(option.who).name,
                "detail": f"{signed(option.bonus)} {needs_text(option.needs or 21)}",
                "odds": option.label,
                "best": False,
                "needs": option.needs,
                "totals": totals_of(fight, option),
                "left": reactions_left(fight, fight.get(option.who)),
            }
            for option in prompt.options
        ],
        "remark": dotted(*unable[:_MOST_EXCUSES]),
        "text": " ".join(
            line
            for each in prompt.options
            for line in reminders(profile(fight.get(each.who), fight.settings), "opening")
        ),
        "decline": "No attack",
    }
