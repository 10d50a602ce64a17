"""Putting effects on creatures, and ending them on the right turn."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pyrules._content.features import FEATURES, SWITCHES, feature_of
from pyrules._dice import NO_DICE, Dice
from pyrules._flow.run import Run
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Effect
from pyrules._model.fight import Fight, duration
from pyrules._rules.hurdles import why_unaffected
from pyrules._rules.vitality import maximum, normal_maximum

PRONE = Effect("Prone", conditions=("prone",), origin="prone")
HOLDS = frozenset({"grappled", "pinned"})


def restance(run: Run, combatant: Combatant, **changes: Any) -> None:
    """Change a stance. Hit points follow their maximum both ways; reserve only follows it down."""
    run.watch(combatant)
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


def _renews(new: Effect, old: Effect) -> bool:
    """Whether it is the same thing again, for at least as long. Temporary hit points never add up."""
    if not new.origin or (new.origin, new.partner, new.ongoing) != (old.origin, old.partner, old.ongoing):
        return False
    outlasts = new.ends is None or (old.ends is not None and new.ends >= old.ends)
    return bool(old.temporary_hp) or (outlasts and new.conditions == old.conditions)


def next_id(combatant: Combatant) -> int:
    return 1 + max([0, *(each.id for each in combatant.stance.effects)])


def apply_effect(run: Run, combatant: Combatant, effect: Effect) -> Effect:
    """Return it as it was applied. It ends just before the turn on which it began."""
    fight, rounds = run.fight, effect.rounds
    if effect.lasts:
        rounds = max(1, run.throw(effect.lasts)) * (rounds or 1)
    effect = replace(
        effect,
        id=next_id(combatant),
        rounds=rounds,
        lasts=NO_DICE,
        ends=None if rounds is None else fight.clock + rounds,
        ends_before="" if rounds is None else fight.active,
    )
    end_effects(run, combatant, lambda old: _renews(effect, old))
    restance(run, combatant, effects=(*combatant.stance.effects, effect))
    combatant.vitals.temporary_hp += max(0, effect.temporary_hp)
    return effect


def lasting(effect: Effect, rolled: Dice = NO_DICE) -> str:
    """Such as " for 3 rounds (1d4)"."""
    if effect.rounds is None or effect.next_attack:
        return ""
    return f" for {duration(effect.rounds)}" + (f" ({rolled})" if rolled.pools else "")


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


def switch_off(run: Run, combatant: Combatant, feature: str) -> None:
    """Its aftermath follows, the longer the longer it was on."""
    own, aftermath = run.profile(combatant), SWITCHES[feature].aftermath
    rounds = combatant.rounds_on.pop(feature, 0)
    restance(run, combatant, toggles=tuple(each for each in combatant.stance.toggles if each != feature))
    name = FEATURES[feature].name
    if aftermath is None:
        run.say(f"{combatant.name}: {name} off.", "toggles")
        return
    text = f"{combatant.name}'s {name.lower()} ends."
    spared = any(feature_of(each).during == feature for each in own.bending("no aftermath"))
    if rounds and not (spared or why_unaffected(aftermath, own)):
        left = replace(aftermath, rounds=rounds * (aftermath.rounds or 1), origin=feature)
        text += f" {', '.join(left.conditions).capitalize()}{lasting(apply_effect(run, combatant, left))}."
    run.say(text, "toggles")


def lapsing(combatant: Combatant) -> list[str]:
    """The switches that are on, count their rounds, and end when their user falls or time passes."""
    return [each for each in combatant.stance.toggles if each in SWITCHES and SWITCHES[each].aftermath]


def lapse(run: Run, combatant: Combatant) -> None:
    for feature in lapsing(combatant):
        switch_off(run, combatant, feature)


def count_rounds(combatant: Combatant, rounds: int) -> None:
    for feature in lapsing(combatant):
        combatant.rounds_on[feature] = combatant.rounds_on.get(feature, 0) + rounds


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
