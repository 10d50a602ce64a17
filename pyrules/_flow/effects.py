"""Putting effects on creatures, and ending them on the right turn."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pyrules._dice import NO_DICE, Dice
from pyrules._errors import InputError
from pyrules._flow.run import Run
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Effect
from pyrules._model.fight import Fight, duration
from pyrules._model.values import changed
from pyrules._rules.hurdles import is_hold
from pyrules._rules.vitality import SUMMONED, maximum, normal_maximum

PRONE = Effect("Prone", conditions=("prone",), origin="prone")


def restance(run: Run, combatant: Combatant, **changes: Any) -> None:
    run.watch(combatant)
    before = normal_maximum(run.profile(combatant)).value
    combatant.stance = changed(combatant.stance, **changes)
    follow_maximum(run, combatant, before)


def follow_maximum(run: Run, combatant: Combatant, before: int) -> None:
    """Hit points follow their normal maximum both ways; reserve only follows it down."""
    if gained := normal_maximum(run.profile(combatant)).value - before:
        combatant.vitals.hp += gained
        cap_pools(run, combatant)


def cap_pools(run: Run, combatant: Combatant) -> None:
    vitals = combatant.vitals
    most = maximum(run.profile(combatant), vitals)
    vitals.hp = min(vitals.hp, most)
    vitals.reserve = max(0, min(vitals.reserve, most))


def _renews(new: Effect, old: Effect) -> bool:
    """Whether it is the same thing again, for at least as long. Temporary hit points never add up."""
    if not new.origin or (new.origin, new.partner, new.ongoing) != (old.origin, old.partner, old.ongoing):
        return False
    outlasts = new.ends is None or (old.ends is not None and new.ends >= old.ends)
    return bool(old.temporary_hp) or (outlasts and new.conditions == old.conditions)


def next_id(combatant: Combatant) -> int:
    return 1 + max([0, *(each.id for each in combatant.stance.effects)])


def apply_effect(run: Run, combatant: Combatant, effect: Effect, after: int = 0) -> Effect:
    """Return it as it was applied. It ends just before the turn on which it began.

    Its duration starts `after` this many rounds.
    """
    fight, rounds, waits = run.fight, effect.rounds, effect.ends_on == "source"
    if effect.lasts and not waits:
        rounds = max(1, run.throw(effect.lasts, f"{combatant.id} {effect.name} lasts")) * (rounds or 1)
    rounds = rounds and rounds + after
    timed = rounds is not None and not waits
    every = effect.repeat.every if effect.repeat else 1
    delay = every * (every > 1)
    if effect.onset:
        delay = max(1, run.throw(effect.onset, f"{combatant.id} {effect.name} onset")) * effect.onset_unit
    effect = changed(
        effect,
        id=next_id(combatant),
        rounds=rounds,
        lasts=effect.lasts if waits else NO_DICE,
        ends=fight.clock + (rounds or 0) if timed else None,
        ends_before=fight.active if timed else "",
        due=fight.clock + delay if delay else None,
    )
    end_effects(run, combatant, lambda old: _renews(effect, old))
    restance(run, combatant, effects=(*combatant.stance.effects, effect))
    combatant.vitals.temporary_hp += max(0, effect.temporary_hp)
    return effect


def change_effect(run: Run, bearer: Combatant, effect: Effect, **changes: Any) -> None:
    """One whose counter or whose points run out ends."""
    new = replace(effect, **changes)
    if any(left is not None and left <= 0 for left in (new.counter, new.absorbs)):
        end_effects(run, bearer, lambda each: each.id == effect.id)
    else:
        effects = tuple(new if each.id == effect.id else each for each in bearer.stance.effects)
        restance(run, bearer, effects=effects)


def effect_by_id(bearer: Combatant, effect: int) -> Effect:
    for each in bearer.stance.effects:
        if each.id == effect:
            return each
    raise InputError(f"That effect on {bearer.name} has already ended.")


def end_on(run: Run, bearer: Combatant, event: str) -> None:
    """End what its attack or its wound ends."""
    for effect in end_effects(run, bearer, lambda each: each.ends_on == event):
        run.say(f"{ending(effect, bearer.name)}.", "effects")


def ending(effect: Effect, names: str) -> str:
    if effect.suppresses:
        return f"{names} can use {effect.suppresses} again"
    return f"{effect.name} ends on {names}"


def lasting(effect: Effect, rolled: Dice = NO_DICE) -> str:
    """Such as " for 3 rounds (1d4)"."""
    if effect.rounds is None or effect.next_attack or effect.ends_on == "source":
        return ""
    return f" for {duration(effect.rounds)}" + (f" ({rolled})" if rolled.pools else "")


def end_effects(run: Run, combatant: Combatant, doomed: Callable[[Effect], bool]) -> list[Effect]:
    ended = list(filter(doomed, combatant.stance.effects))
    if ended:
        kept = tuple(effect for effect in combatant.stance.effects if not doomed(effect))
        restance(run, combatant, effects=kept)
        vitals = combatant.vitals
        # Damage is taken to have come off the points that are ending first.
        still_granted = min(vitals.temporary_hp, sum(effect.temporary_hp for effect in kept))
        lost = sum(max(0, effect.temporary_hp) for effect in ended)
        vitals.temporary_hp = max(0, vitals.temporary_hp - lost, still_granted)
        if any(effect.origin == SUMMONED for effect in ended):
            combatant.presence = "fled"
            release(run, combatant)
    return ended


def _holds(other: str, *, stuck: bool = False) -> Callable[[Effect], bool]:
    return lambda each: (
        each.partner == other and is_hold(each) and not (stuck and (each.ongoing or each.escapes))
    )


def release(run: Run, combatant: Combatant, partner: str = "", *, fallen: bool = False) -> None:
    """End a creature's grapples on both sides: all of them, or the one with `partner`.

    One that has `fallen` is still inside whatever has swallowed or ensnared it.
    """
    if not any(is_hold(effect) for each in run.fight.combatants for effect in each.stance.effects):
        return
    if not partner:
        end_effects(run, combatant, _holds("", stuck=fallen))
    for other in run.fight.combatants:
        if partner in {"", other.id} and (other.stance.effects or combatant.stance.effects):
            own = end_effects(run, combatant, _holds(other.id, stuck=fallen))
            if end_effects(run, other, _holds(combatant.id)) or own:
                run.say(f"The grapple between {combatant.name} and {other.name} ends.", "maneuvers")


def expire(run: Run, before: str = "") -> None:
    """End what has run out by the start of this creature's turn, or by the top of the round."""
    clock = run.fight.clock
    timed = [
        each for each in run.fight.combatants for effect in each.stance.effects if effect.ends is not None
    ]
    if not timed:
        return

    def due(effect: Effect) -> bool:
        ends = effect.ends
        return ends is not None and (ends < clock or (ends == clock and effect.ends_before == before))

    lost: dict[str, tuple[Effect, dict[str, None]]] = {}
    for combatant in timed:
        for effect in end_effects(run, combatant, due):
            lost.setdefault(effect.name, (effect, {}))[1][combatant.name] = None
    for effect, creatures in lost.values() if run.logging else ():
        run.say(f"{ending(effect, ', '.join(creatures))}.", "effects")


def retime(combatant: Combatant, change: Callable[[Effect, int], Effect]) -> None:
    """Change when a creature's timed effects end. `change` is given each one and its `ends`."""
    effects = combatant.stance.effects
    changed = tuple(effect if effect.ends is None else change(effect, effect.ends) for effect in effects)
    if changed != effects:
        combatant.stance = replace(combatant.stance, effects=changed)


def unanchor(fight: Fight, leaving: Combatant) -> None:
    """What would end before this creature's turn still ends at that place in the order."""
    following = fight.combatants[place_of(fight, leaving) + 1 :]

    def moved(effect: Effect, ends: int) -> Effect:
        if effect.ends_before != leaving.id:
            return effect
        if following:
            return replace(effect, ends_before=following[0].id)
        return replace(effect, ends=ends + 1, ends_before="")

    for combatant in fight.combatants:
        retime(combatant, moved)


def place_of(fight: Fight, combatant: Combatant) -> int:
    for place, each in enumerate(fight.combatants):
        if each is combatant:
            return place
    raise ValueError(f"{combatant.name} is not in the order")
