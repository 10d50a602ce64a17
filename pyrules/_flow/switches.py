"""Switching features on and off, and the rounds and uses that they spend."""

from dataclasses import replace

from pyrules._content.features import FEATURES, SWITCHES, feature_of
from pyrules._content.features.parts import Pool
from pyrules._errors import InputError
from pyrules._flow.economy import spend, spend_use, weigh_action
from pyrules._flow.effects import apply_effect, lasting, restance
from pyrules._flow.run import Run
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Toggle
from pyrules._model.fight import ROUNDS_A_MINUTE
from pyrules._model.sheet import Ability
from pyrules._rules.figures import ability_level, uses_left, why_unusable
from pyrules._rules.hurdles import why_unaffected
from pyrules._rules.profile import what_if
from pyrules._rules.swing import Swing, bears_on


def _ability(run: Run, combatant: Combatant, feature: str) -> Ability | None:
    return run.profile(combatant).abilities.get(feature)


def _counts_rounds(feature: str) -> bool:
    return feature in SWITCHES and not SWITCHES[feature].once and FEATURES[feature].part(Pool) is not None


def toggle(run: Run, command: Toggle) -> None:
    actor, feature = run.fight.get(command.who), command.feature
    if feature not in SWITCHES:
        raise InputError(f"“{feature}” is not one of: {', '.join(SWITCHES)}.")
    if command.on == (feature in actor.stance.toggles):
        return
    if not command.on:
        _switch_off(run, actor, feature)
        return
    own, switch, name = run.profile(actor), SWITCHES[feature], FEATURES[feature].name
    if not (switch.everyone or feature in own.kit.features):
        run.warn(f"{actor.name} does not have {name}.", "toggles")
    elif ability := own.abilities.get(feature):
        run.warn(why_unusable(actor, own, ability), "toggles")
    under_it = what_if(own, toggles=(*actor.stance.toggles, feature)) if switch.barred_by else own
    if barred := [each for each in switch.barred_by if each in under_it.conditions]:
        run.warn(f"{actor.name} cannot use {name} while {barred[0]}.", "toggles")
    level = ability_level(own, own.abilities[feature]) if switch.takes and feature in own.abilities else 0
    cost = next((cost for least, cost in reversed(switch.takes) if level >= least), None)
    if cost and run.fight.phase == "running":
        weigh_action(run, actor, cost)
    run.obey()
    if cost:
        spend(run, actor, cost)
    for rival in actor.stance.toggles if switch.rivals else ():
        if rival in SWITCHES and SWITCHES[rival].rivals == switch.rivals:
            _switch_off(run, actor, rival)
    for key, each in own.abilities.items():
        if feature_of(each).during == feature and key in SWITCHES:
            actor.uses.pop(key, None)  # once each time that this is on
    restance(run, actor, toggles=(*actor.stance.toggles, feature))
    if _counts_rounds(feature) and run.fight.phase == "running":
        _count(run, actor, feature, 1)
    run.say(f"{actor.name}: {name} on.", "toggles")


def _switch_off(run: Run, combatant: Combatant, feature: str) -> None:
    """Its aftermath follows, the longer the longer it was on."""
    own, aftermath = run.profile(combatant), SWITCHES[feature].aftermath
    rounds = combatant.rounds_on.pop(feature, 0)
    kept = (
        each for each in combatant.stance.toggles if each not in FEATURES or FEATURES[each].during != feature
    )
    restance(run, combatant, toggles=tuple(each for each in kept if each != feature))
    name = FEATURES[feature].name
    if aftermath is None:
        run.say(f"{combatant.name}: {name} off.", "toggles")
        return
    text = f"{combatant.name}'s {name.lower()} ends."
    spared = any(feature_of(each).during == feature for each in own.bending("no aftermath"))
    after = run.profile(combatant)
    if own.does("rages when fatigued") and "fatigued" in after.conditions:
        aftermath, spared = replace(aftermath, conditions=("exhausted",), rounds=10 * ROUNDS_A_MINUTE), False
    if rounds and not (spared or why_unaffected(aftermath, after)):
        left = replace(aftermath, rounds=rounds * (aftermath.rounds or 1), origin=feature)
        text += f" {', '.join(left.conditions).capitalize()}{lasting(apply_effect(run, combatant, left))}."
    run.say(text, "toggles")


def lapse(run: Run, combatant: Combatant, *, lingering_too: bool = True) -> None:
    """End the switches that count their rounds, as their user falls or time passes.

    One with an aftermath lingers past the end of a fight, since ending it can kill.
    """
    for feature in combatant.stance.toggles:
        if _counts_rounds(feature) and (lingering_too or not SWITCHES[feature].aftermath):
            _switch_off(run, combatant, feature)


def _count(run: Run, combatant: Combatant, feature: str, rounds: int) -> None:
    combatant.rounds_on[feature] = combatant.rounds_on.get(feature, 0) + rounds
    spend_use(run, combatant, _ability(run, combatant, feature), rounds)


def count_rounds(run: Run, combatant: Combatant, rounds: int) -> None:
    for feature in filter(_counts_rounds, combatant.stance.toggles):
        ability = _ability(run, combatant, feature)
        if ability and uses_left(combatant, run.profile(combatant), ability) == 0:
            run.say(f"{combatant.name} has no rounds of {ability.name.lower()} left.", "toggles", "alarm")
            _switch_off(run, combatant, feature)
        else:
            _count(run, combatant, feature, rounds)


def spend_declared(run: Run, combatant: Combatant, swing: Swing | None) -> None:
    """An attack roll, or with no swing a maneuver, uses up what was switched on for it."""
    for feature in combatant.stance.toggles:
        if feature in SWITCHES and SWITCHES[feature].once and bears_on(feature, swing):
            spend_use(run, combatant, _ability(run, combatant, feature))
            _switch_off(run, combatant, feature)
