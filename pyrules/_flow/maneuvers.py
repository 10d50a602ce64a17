"""Combat maneuvers, grabs and feints."""

from dataclasses import replace

from pyrules._errors import InputError
from pyrules._flow.economy import drop_declaration, spend, weigh_action
from pyrules._flow.effects import PRONE, apply_effect, end_effects, is_hold, release
from pyrules._flow.riders import follow
from pyrules._flow.run import Run, summed, with_die
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Maneuver
from pyrules._model.effects import Effect
from pyrules._model.frames import ManeuverFrame
from pyrules._rules.checks import succeeds
from pyrules._rules.maneuvers import keeps_hold, maneuver_bonus, maneuver_dc
from pyrules._rules.riders import hold_riders

_BACKFIRES = {"trip": "falls prone instead", "disarm": "drops the weapon used: change its loadout"}


def declare_maneuver(run: Run, command: Maneuver) -> None:
    actor, target = run.fight.get(command.who), run.fight.get(command.target)
    if actor is target:
        raise InputError(f"{actor.name} needs someone else for that.")
    weigh_action(run, actor, "standard", offensive=command.kind != "escape")
    held = any(is_hold(effect) and effect.partner in {"", target.id} for effect in actor.stance.effects)
    if command.kind in {"pin", "escape"} and not held:
        run.warn(f"{actor.name} is not in a grapple with {target.name}.", "maneuvers")
    run.obey()
    drop_declaration(run, actor)
    run.push(ManeuverFrame(who=actor.id, target=target.id, kind=command.kind))


def step_maneuver(run: Run, frame: ManeuverFrame) -> None:
    actor, target, kind = run.fight.get(frame.who), run.fight.get(frame.target), frame.kind
    bonus, dc = maneuver_bonus(run.fight, actor, target, kind), maneuver_dc(run.fight, actor, target, kind)
    feint = kind == "feint"
    name = "grab" if frame.free and kind == "grapple" else kind
    against = f"{'DC' if feint else 'CMD'} {dc.value}"
    title = f"{name} {target.name}, against {against}"
    helpless = not feint and "helpless" in run.profile(target).flags
    if helpless:
        frame.rolls["check"] = 20
    natural = run.check(
        frame, "check", actor, title, "maneuvers", bonus, dc.value, automatic=not feint, optional=True
    )
    run.pop()
    if not frame.free:
        spend(run, actor, "standard")
    if not feint:
        end_effects(run, actor, lambda effect: effect.next_attack and not effect.partner)
    rolled = with_die(natural, bonus)
    won = rolled.value >= dc.value if feint else succeeds(natural, rolled.value, dc.value)
    margin = max(0, rolled.value - dc.value)
    slips = not won and keeps_hold(actor, target, kind)
    backfires = not (won or frame.free) and dc.value - rolled.value >= 10
    outcome = _outcome(kind, target.name, margin) if won else "It fails"
    if helpless:
        outcome = f"Against the helpless it needs no roll. {outcome}"
    elif backfires and kind in _BACKFIRES:
        outcome += f" by 10 or more, and {actor.name} {_BACKFIRES[kind]}"
    sums = [summed(name.capitalize(), rolled, "maneuvers"), summed(against.split()[0], dc, "maneuvers")]
    text = f"{actor.name}'s {name} on {target.name}: {rolled.value} against {against}. {outcome}."
    run.say(text, "maneuvers", "hit" if won else "miss", sums)
    if won:
        _apply(run, actor, target, kind, margin)
    elif slips:
        release(run, actor, target.id)
    elif backfires and kind == "trip":
        apply_effect(run, actor, PRONE)


def _outcome(kind: str, name: str, margin: int) -> str:
    return {
        "bull rush": f"{name} is pushed back {5 + margin // 5 * 5} feet",
        "disarm": f"{name} drops {'all it holds' if margin >= 10 else 'an item'}: change its loadout",
        "escape": "The hold is broken",
        "feint": f"{name} is flat-footed against the next attack",
        "grapple": "Both are grappled",
        "overrun": f"{name} is {'knocked prone' if margin >= 5 else 'passed'}",
        "pin": f"{name} is pinned",
        "sunder": "The item takes the weapon's damage",
        "trip": f"{name} falls prone",
    }[kind]


def _apply(run: Run, actor: Combatant, target: Combatant, kind: str, margin: int) -> None:
    if kind == "trip" or (kind == "overrun" and margin >= 5):
        apply_effect(run, target, PRONE)
    elif kind == "escape":
        release(run, actor, target.id)
        end_effects(run, actor, lambda effect: is_hold(effect) and not effect.partner)
    elif kind == "feint":
        apply_effect(
            run, actor, Effect("Feint", next_attack=True, partner=target.id, rounds=2, origin="feint")
        )
    elif kind in {"grapple", "pin"}:
        held = "pinned" if kind == "pin" else "grappled"
        apply_effect(run, actor, replace(_hold("grappled", target), in_control=True))
        apply_effect(run, target, _hold(held, actor))
        riders = hold_riders(run.profile(actor))
        for frame in reversed(follow(run, actor, target, riders, frozenset({"bludgeoning"}))):
            run.push(frame)


def _hold(condition: str, partner: Combatant) -> Effect:
    return Effect(condition.capitalize(), conditions=(condition,), partner=partner.id, origin=condition)
