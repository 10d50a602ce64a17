"""Combat maneuvers, grabs, feints and threats."""

from pyrules._content.features import feature_of
from pyrules._content.features.parts import Maneuvers, Rule
from pyrules._content.outcomes import FEAR
from pyrules._errors import InputError
from pyrules._flow.afflicting import afflict
from pyrules._flow.attack import give_up_swing
from pyrules._flow.economy import drop_declaration, provoke, spend, weigh_action
from pyrules._flow.effects import PRONE, apply_effect, end_effects, end_on, release
from pyrules._flow.holds import escape, strike_home, swallow, take_hold
from pyrules._flow.run import Rolled, Run, summed, with_die
from pyrules._flow.strike import swings
from pyrules._flow.switches import spend_declared
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Maneuver
from pyrules._model.effects import Effect
from pyrules._model.frames import AttackFrame, ManeuverFrame
from pyrules._model.sheet import Ability
from pyrules._modifiers import Total, stack
from pyrules._rules.actions import Cost
from pyrules._rules.figures import is_too_large, largest_victim, why_unusable
from pyrules._rules.full_attack import lingering_penalty
from pyrules._rules.hurdles import is_hold
from pyrules._rules.maneuvers import (
    IN_PLACE_OF_A_SWING,
    SKILLED,
    held_all_turn,
    hold_on,
    keeps_hold,
    maneuver_bonus,
    maneuver_cost,
    maneuver_dc,
    why_impossible,
)
from pyrules._rules.modes import arsenal
from pyrules._rules.profile import Profile
from pyrules._rules.swing import primary_weapon

_BACKFIRES = {"trip": "falls prone instead", "disarm": "drops the weapon used: change its loadout"}
_PROVOKING: dict[str, Rule] = {
    "bull rush": "bull rush provokes",
    "overrun": "overrun provokes",
    "trip": "trip provokes",
}


def _weigh(run: Run, actor: Combatant, target: Combatant, kind: str) -> None:
    if actor is target:
        raise InputError(f"{actor.name} needs someone else for that.")
    if target.vitals.dead:
        run.warn(f"{target.name} is dead.", "maneuvers")
    if why := why_impossible(run.profile(actor), run.profile(target), kind):
        run.warn(f"{target.name} {why}.", "maneuvers")
    held = any(is_hold(effect) and effect.partner in {"", target.id} for effect in actor.stance.effects)
    if kind in {"pin", "escape", "swallow"} and not (held or hold_on(target, actor)):
        run.warn(f"{actor.name} is not in a grapple with {target.name}.", "maneuvers")


def declare_maneuver(run: Run, command: Maneuver) -> None:
    fight, kind = run.fight, command.kind
    actor, target = fight.get(command.who), fight.get(command.target)
    _weigh(run, actor, target, kind)
    if command.instead:
        top = fight.stack[-1] if fight.stack else None
        if not isinstance(top, AttackFrame) or top.who != actor.id or top.rolls:
            raise InputError(f"{actor.name} has no swing to give up for it.")
        if kind not in IN_PLACE_OF_A_SWING:
            run.warn(f"Only {', '.join(IN_PLACE_OF_A_SWING)} can replace an attack.", "maneuvers")
    else:
        weigh_action(
            run, actor, maneuver_cost(run.profile(actor), actor, target, kind), offensive=kind != "escape"
        )
    run.obey()
    if not command.instead:
        drop_declaration(run, actor)
    run.push(ManeuverFrame(who=actor.id, target=target.id, kind=kind, instead=command.instead))


def _cost(own: Profile, actor: Combatant, target: Combatant, kind: str, using: str) -> Cost:
    part = feature_of(own.abilities[using]).part(Maneuvers) if using in own.abilities else None
    return part.cost if part and part.cost != "standard" else maneuver_cost(own, actor, target, kind)


def declare_by_ability(
    run: Run, actor: Combatant, ability: Ability, part: Maneuvers, named: tuple[str, ...]
) -> None:
    if not named:
        raise InputError(f"{ability.name} needs a target.")
    own = run.profile(actor)
    first, *others = (run.fight.get(who) for who in dict.fromkeys(named))
    if actor in others or (others and not part.many):
        raise InputError(f"{ability.name} takes {'other creatures' if part.many else 'one target'}.")
    if not others:
        _weigh(run, actor, first, part.kind)
    if is_too_large(run.profile(first), largest_victim(own, ability)):
        run.warn(f"{first.name} is too large for that.", "maneuvers")
    if (
        part.kind == "swallow"
        and hold_on(actor, first)
        and not (held_all_turn(actor, first) or own.does("fast swallow"))
    ):
        run.warn(f"{actor.name} must start its turn with {first.name} in its mouth.", "maneuvers")
    run.warn(why_unusable(actor, own, ability), "abilities")
    weigh_action(run, actor, _cost(own, actor, first, part.kind, ability.key), offensive=True)
    run.obey()
    drop_declaration(run, actor)
    frame = ManeuverFrame(who=actor.id, target=first.id, kind=part.kind, using=ability.key)
    frame.others = [each.id for each in others]
    run.push(frame)


def _bonus(run: Run, frame: ManeuverFrame, actor: Combatant, target: Combatant) -> Total:
    fight = run.fight
    bonus = maneuver_bonus(fight, actor, target, frame.kind, free=frame.free)
    if frame.instead and isinstance(attack := fight.stack[-2], AttackFrame):
        rows = swings(fight, attack, actor)
        wielding = rows[min(attack.row, len(rows) - 1)].wielding
        # A turn's two-weapon penalty is in the bonus already, once the first swing has been made.
        lingering = {line.label for line in lingering_penalty(run.profile(actor), actor.spent)}
        bonus = bonus.plus_all(stack(each for each in wielding if each.source not in lingering))
    return bonus


def step_maneuver(run: Run, frame: ManeuverFrame) -> None:
    fight, kind = run.fight, frame.kind
    actor, target = fight.get(frame.who), fight.get(frame.target)
    if frame.instead and not (len(fight.stack) > 1 and isinstance(fight.stack[-2], AttackFrame)):
        frame.instead = False
    dc, skilled = maneuver_dc(fight, actor, target, kind), kind in SKILLED
    title = f"{_name(frame)} {target.name}, against {'DC' if skilled else 'CMD'} {dc.value}"
    if not skilled and "helpless" in run.profile(target).flags:
        frame.rolls["check"] = 20
    bonus = _bonus(run, frame, actor, target)
    die = run.check(
        frame, "check", actor, title, "maneuvers", bonus, dc.value, automatic=not skilled, optional=True
    )
    rolls = [(target, die)]
    for other in map(fight.get, frame.others):
        theirs = maneuver_bonus(fight, actor, other, kind).including(frame.lines.get("check", ()))
        rolls.append((other, Rolled(die.natural, with_die(die.natural, theirs))))
    run.pop()
    if frame.instead and isinstance(attack := fight.stack[-1], AttackFrame):
        give_up_swing(run, attack)
    elif not frame.free:
        spend(run, actor, _cost(run.profile(actor), actor, target, kind, frame.using))
    if not skilled:
        end_effects(run, actor, lambda effect: effect.next_attack and not effect.partner)
        spend_declared(run, actor, None)
        end_on(run, actor, "attack")
    for victim, rolled in rolls:
        _resolve(run, frame, actor, victim, rolled)


def _name(frame: ManeuverFrame) -> str:
    return "grab" if frame.free and frame.kind == "grapple" else frame.kind


def _resolve(run: Run, frame: ManeuverFrame, actor: Combatant, target: Combatant, die: Rolled) -> None:
    kind, name, rolled = frame.kind, _name(frame), die.total
    dc, skilled = maneuver_dc(run.fight, actor, target, kind), kind in SKILLED
    won, margin = die.meets(dc.value, automatic=not skilled), max(0, rolled.value - dc.value)
    backfires = not (won or frame.free) and dc.value - rolled.value >= 10
    ability = run.profile(actor).abilities.get(frame.using)
    outcome = _outcome(kind, target.name, margin, ability.amount if ability else 0) if won else "It fails"
    if not skilled and "helpless" in run.profile(target).flags:
        outcome = f"Against the helpless it needs no roll. {outcome}"
    elif backfires and kind in _BACKFIRES:
        outcome += f" by 10 or more, and {actor.name} {_BACKFIRES[kind]}"
    if won and kind == "demoralize":
        shaken = Effect(
            "Shaken", conditions=("shaken",), rounds=1 + margin // 5, origin=kind, descriptors=FEAR
        )
        outcome = ". ".join(afflict(run, target, [shaken]))
    against = "DC" if skilled else "CMD"
    sums = [summed(name.capitalize(), rolled, "maneuvers"), summed(against, dc, "maneuvers")]
    text = f"{actor.name}'s {name} on {target.name}: {rolled.value} against {against} {dc.value}. {outcome}."
    run.say(text, "maneuvers", "hit" if won else "miss", sums)
    if won:
        _apply(run, frame, actor, target, margin)
    elif keeps_hold(actor, target, kind) and not frame.free:
        release(run, actor, target.id)
    elif backfires and kind == "trip":
        apply_effect(run, actor, PRONE)


def _outcome(kind: str, name: str, margin: int, feet: int) -> str:
    return {
        "awesome blow": f"{name} is hurled 10 feet, and lands prone",
        "bull rush": f"{name} is pushed back {5 + margin // 5 * 5} feet",
        "disarm": f"{name} drops {'all it holds' if margin >= 10 else 'an item'}: change its loadout",
        "escape": "The hold is broken",
        "feint": f"{name} is flat-footed against the next attack",
        "grapple": "Both are grappled",
        "overrun": f"{name} is {'knocked prone' if margin >= 5 else 'passed'}",
        "pin": f"{name} is pinned",
        "pull": f"{name} is pulled {feet or 5} feet closer",
        "push": f"{name} is pushed back {feet or 5} feet",
        "sunder": "The item takes the weapon's damage",
        "swallow": f"{name} is swallowed",
        "trip": f"{name} falls prone",
    }.get(kind, "")


def _apply(run: Run, frame: ManeuverFrame, actor: Combatant, target: Combatant, margin: int) -> None:
    kind, own = frame.kind, run.profile(actor)
    floors = kind in {"trip", "awesome blow"} or (kind == "overrun" and margin >= 5)
    before = target.stance.effects
    if floors:
        apply_effect(run, target, PRONE)
    if kind in _PROVOKING and own.does(_PROVOKING[kind]) and (floors or kind == "bull rush"):
        provoke(
            run,
            target,
            "is thrown off balance",
            effects_before=before if floors else None,
            spared=actor.id * (not floors),
        )
    if kind == "awesome blow":
        slam = next(
            (name for name, weapon in arsenal(own).items() if weapon.base == "slam"), primary_weapon(own)
        )
        strike_home(run, actor, target, slam)
    elif kind == "escape":
        escape(run, actor, target)
    elif kind == "feint":
        apply_effect(
            run, actor, Effect("Feint", next_attack=True, partner=target.id, rounds=2, origin="feint")
        )
        if own.does("lasting feint"):
            apply_effect(
                run, target, Effect("Feinted", conditions=("flat-footed",), rounds=1, origin="feinted")
            )
    elif kind == "swallow" and frame.using in own.abilities:
        swallow(run, actor, target, own.abilities[frame.using])
    elif kind in {"grapple", "pin"}:
        take_hold(run, frame, actor, target)
