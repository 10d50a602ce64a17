"""Grapples: taking hold, keeping it, swallowing, and getting out."""

from dataclasses import replace
from functools import lru_cache

from pyrules._content.features.parts import Maneuvers
from pyrules._flow.effects import apply_effect, change_effect, end_effects, release
from pyrules._flow.riders import follow
from pyrules._flow.run import Run
from pyrules._flow.triggers import set_off
from pyrules._flow.wounds import harm_sums, inflict, pools, tally
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Effect
from pyrules._model.frames import ManeuverFrame
from pyrules._model.sheet import Ability
from pyrules._model.values import changed
from pyrules._rules.attack import SWALLOWED, swallowed_by
from pyrules._rules.harm import harm
from pyrules._rules.hurdles import is_hold
from pyrules._rules.maneuvers import ATTACHED, fresh_token, hold_on, kept_token
from pyrules._rules.modes import arsenal
from pyrules._rules.riders import hold_riders
from pyrules._rules.spells import ability_power
from pyrules._rules.swing import single_attack


@lru_cache(maxsize=64)
def _hold(condition: str, partner: str) -> Effect:
    return Effect(condition.capitalize(), conditions=(condition,), partner=partner, origin=condition)


def strike_home(run: Run, actor: Combatant, target: Combatant, weapon: str) -> None:
    """A weapon's plain damage, with no attack roll."""
    own = run.profile(actor)
    if weapon in arsenal(own) and (swing := single_attack(own, weapon)).damage.lines:
        harms = [harm(run.profile(target), swing.damage, "physical", swing.qualities)]
        inflict(run, target, harms, swing.qualities)
        text = f"{actor.name}'s {weapon.lower()} deals {tally(harms)} to {target.name}. {pools(run, target)}."
        run.say(text, "static-damage", "hit", harm_sums(harms))


def _let_go(run: Run, actor: Combatant, target: Combatant) -> None:
    end_effects(run, actor, lambda each: each.partner == target.id and is_hold(each))
    end_effects(run, target, lambda each: each.partner == actor.id and is_hold(each))


def _lay_hold(run: Run, actor: Combatant, target: Combatant, held: str, weapon: str) -> None:
    """Whoever pins gives up Dex to do it."""
    conditions = ("grappled", "flat-footed") if held == "pinned" else ("grappled",)
    _let_go(run, actor, target)
    apply_effect(
        run,
        actor,
        changed(_hold("grappled", target.id), conditions=conditions, in_control=True, choice=weapon),
    )
    apply_effect(run, target, _hold(held, actor.id))


def take_hold(run: Run, frame: ManeuverFrame, actor: Combatant, target: Combatant) -> None:
    """Keeping up a hold that a grab made deals that attack's damage again. A pin stays a pin."""
    earlier = hold_on(actor, target)
    pinned = frame.kind == "pin" or any(
        each.partner == actor.id and "pinned" in each.conditions for each in target.stance.effects
    )
    if not (earlier and earlier.origin == ATTACHED):
        _lay_hold(
            run,
            actor,
            target,
            "pinned" if pinned else "grappled",
            frame.weapon or (earlier.choice if earlier else ""),
        )
    if run.fight.active == actor.id:
        actor.spent += (kept_token(target.id), *[fresh_token(target.id)] * (earlier is None))
    if earlier and not frame.free and frame.kind == "grapple":
        strike_home(run, actor, target, earlier.choice)
    set_off(run, follow(run, actor, target, hold_riders(run.profile(actor))))


def escape(run: Run, actor: Combatant, holder: Combatant) -> None:
    """Wriggling out of a gullet leads only back to the mouth."""
    swallowed = swallowed_by(actor, holder)
    release(run, actor, holder.id)
    end_effects(run, actor, lambda effect: is_hold(effect) and not (effect.partner or effect.escapes))
    if swallowed:
        _lay_hold(run, holder, actor, "grappled", swallowed.choice)
        run.say(f"{actor.name} is back in {holder.name}'s mouth.", "maneuvers")


def swallow(run: Run, actor: Combatant, target: Combatant, ability: Ability) -> None:
    hold, own = hold_on(actor, target), run.profile(actor)
    mouth = hold.choice if hold else ""
    strike_home(run, actor, target, mouth)
    _let_go(run, actor, target)
    inside = replace(
        ability_power(own, ability).effect or Effect("Swallowed", conditions=("grappled",)),
        partner=actor.id,
        source=actor.id,
        origin=SWALLOWED,
        choice=mouth,
        absorbs=ability.amount or max(1, actor.sheet.hp // 10),
    )
    apply_effect(run, target, inside)
    run.say(
        f"{inside.absorbs} damage from a light edge or point cuts {target.name} free.", "maneuvers", "alarm"
    )


def cut_free(run: Run, victim: Combatant, swallower: Combatant, inside: Effect, damage: int) -> None:
    left = (inside.absorbs or 0) - damage
    change_effect(run, victim, inside, absorbs=left)
    if left > 0:
        run.say(f"{left} more cuts {victim.name} free.", "maneuvers")
        return
    for ability, part in run.profile(swallower).kit.parts(Maneuvers):
        if part.kind == "swallow":
            apply_effect(run, swallower, Effect("Cut open until healed", suppresses=ability.key))
    run.say(f"{victim.name} cuts a way out of {swallower.name}.", "maneuvers", "heal")
