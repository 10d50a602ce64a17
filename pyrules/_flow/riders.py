"""Carrying out what rides on a hit or a hold."""

from collections.abc import Iterable

from pyrules._content.features import feature_of
from pyrules._flow.effects import is_hold
from pyrules._flow.run import Run
from pyrules._flow.wounds import harm_sums, inflict, pools, tally
from pyrules._model.combatant import Combatant
from pyrules._model.frames import Frame, ManeuverFrame, PowerFrame
from pyrules._model.sheet import Ability
from pyrules._rules.riders import INJURIES, Rider, static_harm
from pyrules._rules.spells import ability_power, caster_level, usual_ability_power


def follow(
    run: Run,
    attacker: Combatant,
    victim: Combatant,
    riders: Iterable[Rider],
    qualities: frozenset[str],
    *,
    wounded: bool = True,
) -> list[Frame]:
    """Deal what needs no roll, and return the frames of the rest, in order."""
    following: list[Frame] = []
    for ability, part in riders:
        if part.does == "static damage":
            _tear(run, attacker, victim, ability, qualities)
        elif part.does == "power":
            following += _deliver(run, attacker, victim, ability, wounded=wounded)
        elif part.does in ("grapple", "trip") and _is_open_to(run, attacker, victim, part.does):
            following.append(ManeuverFrame(who=attacker.id, target=victim.id, kind=part.does, free=True))
    return following


def remind(run: Run, victim: Combatant, what: str) -> None:
    run.say(f"For the GM to apply to {victim.name}: {what}.", "abilities", "alarm")


def _tear(
    run: Run, attacker: Combatant, victim: Combatant, ability: Ability, qualities: frozenset[str]
) -> None:
    if not ability.dice:
        remind(run, victim, ability.name)
        return
    harms = [static_harm(ability, run.profile(victim), qualities)]
    inflict(run, victim, harms, qualities)
    if run.logging:
        text = f"{attacker.name}'s {ability.name.lower()} deals {tally(harms)} to {victim.name}."
        run.say(f"{text} {pools(run, victim)}.", "static-damage", "hit", harm_sums(harms))


def _is_open_to(run: Run, attacker: Combatant, victim: Combatant, maneuver: str) -> bool:
    target = run.profile(victim)
    if maneuver == "trip":
        return not (target.down or "prone" in target.flags)
    held = any(is_hold(effect) and effect.partner == attacker.id for effect in victim.stance.effects)
    return not (target.down or held)


def _deliver(
    run: Run, attacker: Combatant, victim: Combatant, ability: Ability, *, wounded: bool
) -> list[Frame]:
    own = run.profile(attacker)
    usual = usual_ability_power(own, ability)
    for injury in (usual or feature_of(ability)).descriptors:
        if injury in INJURIES and (not wounded or injury in victim.sheet.immunities):
            why = f"{victim.name} is immune" if wounded else "DR stopped the blow"
            run.say(f"No {injury}: {why}.", "damage-reduction")
            return []
    if usual is None:
        remind(run, victim, ability.name)
        return []
    frame = PowerFrame(
        who=attacker.id, name=ability.name, targets=[victim.id], power=ability_power(own, ability)
    )
    frame.on_hit, frame.caster_level = True, caster_level(own, ability)
    return [frame]
