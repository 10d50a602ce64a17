"""Putting effects on creatures, and ending them on the right turn."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pyrules._content.toggles import RAGE
from pyrules._flow.run import Run
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Effect
from pyrules._model.fight import Fight, duration
from pyrules._rules.vitality import maximum, normal_maximum

PRONE = Effect("Prone", conditions=("prone",))
HOLDS = frozenset({"grappled", "pinned"})


def restance(run: Run, combatant: Combatant, **changes: Any) -> None:
    """Change a stance. Hit points follow their maximum both ways; reserve only follows it down."""
    run.shake(combatant)
    before = normal_maximum(run.profile(combatant)).value
    combatant.stance = replace(combatant.stance, **changes)
    if gained := normal_maximum(run.profile(combatant)).value - before:
        combatant.vitals.hp += gained
        cap_pools(run, combatant)


def cap_pools(run: Run, combatant: Combatant) -> None:
    vitals = combatant.vitals
    most = maximum(run.profile(combatant), vitals)
    vitals.hp = min(vitals.hp, most)
    vitals.reserve = max(0, min(vitals.reserve, most))


def apply_effect(run: Run, combatant: Combatant, effect: Effect) -> None:
    """It replaces one of the same name, and ends just before the turn on which it began."""
    fight = run.fight
    if effect.rounds is not None:
        effect = replace(effect, ends=fight.clock + effect.rounds, ends_before=fight.active)
    end_effects(run, combatant, lambda old: (old.name, old.partner) == (effect.name, effect.partner))
    restance(run, combatant, effects=(*combatant.stance.effects, effect))
    combatant.vitals.temporary_hp += max(0, effect.temporary_hp)


def end_effects(run: Run, combatant: Combatant, doomed: Callable[[Effect], bool]) -> list[Effect]:
    ended = [effect for effect in combatant.stance.effects if doomed(effect)]
    if ended:
        kept = tuple(effect for effect in combatant.stance.effects if not doomed(effect))
        restance(run, combatant, effects=kept)
        vitals = combatant.vitals
        # Damage is taken to have come off the points that are ending first.
        still_granted = min(vitals.temporary_hp, sum(effect.temporary_hp for effect in kept))
        lost = sum(max(0, effect.temporary_hp) for effect in ended)
        vitals.temporary_hp = max(0, vitals.temporary_hp - lost, still_granted)
    return ended


def end_rage(run: Run, combatant: Combatant) -> None:
    """Fatigue follows, for twice as long as the rage lasted."""
    if RAGE not in combatant.stance.toggles:
        return
    rounds, combatant.rounds_raged = 2 * combatant.rounds_raged, 0
    restance(run, combatant, toggles=tuple(name for name in combatant.stance.toggles if name != RAGE))
    text = f"{combatant.name}'s rage ends."
    tireless = run.profile(combatant).has("Tireless Rage") or "fatigued" in combatant.sheet.immunities
    if rounds and not tireless:
        apply_effect(run, combatant, Effect("Fatigue after rage", conditions=("fatigued",), rounds=rounds))
        text += f" Fatigued for {duration(rounds)}."
    run.say(text, "toggles")


def is_hold(effect: Effect) -> bool:
    return not HOLDS.isdisjoint(effect.conditions)


def release(run: Run, combatant: Combatant, partner: str = "") -> None:
    """End a creature's grapples on both sides: all of them, or the one with `partner`."""
    ended = end_effects(run, combatant, lambda effect: is_hold(effect) and partner in {"", effect.partner})
    for other in run.fight.combatants if ended else ():
        if any(effect.partner == other.id for effect in ended):
            end_effects(run, other, lambda effect: is_hold(effect) and effect.partner == combatant.id)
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

    lost: dict[str, list[str]] = {}
    for combatant in timed:
        for effect in end_effects(run, combatant, due):
            lost.setdefault(effect.name, []).append(combatant.name)
    for name, creatures in lost.items():
        run.say(f"{name} ends on {', '.join(creatures)}.", "effects")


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
