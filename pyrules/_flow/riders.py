"""Carrying out what rides on a hit or a hold."""

from collections.abc import Iterable
from dataclasses import replace

from pyrules._content.features import feature_of
from pyrules._flow.effects import apply_effect
from pyrules._flow.run import Run
from pyrules._flow.wounds import harm_sums, inflict, pools, tally
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Effect
from pyrules._model.frames import Frame, ManeuverFrame, PowerFrame
from pyrules._model.sheet import Ability
from pyrules._rules.figures import ability_dice, is_too_large, largest_victim
from pyrules._rules.harm import NEGATIVE_LEVELS
from pyrules._rules.maneuvers import ATTACHED, hold_on, is_held_by, kept_token, why_impossible
from pyrules._rules.riders import INJURIES, Rider, static_harm
from pyrules._rules.spells import ability_power, caster_level, usual_ability_power
from pyrules._rules.swing import Swing


def follow(
    run: Run,
    attacker: Combatant,
    victim: Combatant,
    riders: Iterable[Rider],
    swing: Swing | None = None,
    *,
    wounded: bool = True,
    critical: bool = False,
) -> list[Frame]:
    """Deal what needs no roll, and return the frames of the rest, in order. A hold has no swing."""
    following: list[Frame] = []
    for ability, part in riders:
        if part.does == "static damage":
            _tear(run, attacker, victim, ability, swing.qualities if swing else frozenset({"bludgeoning"}))
        elif part.does == "power":
            following += _deliver(run, attacker, victim, ability, wounded=wounded, critical=critical)
        elif part.does == "attach":
            _attach(run, attacker, victim)
        elif isinstance(part.does, str) and _is_open_to(run, attacker, victim, ability, part.does):
            frame = ManeuverFrame(
                who=attacker.id, target=victim.id, kind=part.does, free=True, using=ability.key
            )
            frame.weapon = swing.name if swing else ""
            following.append(frame)
    return following


def _attach(run: Run, attacker: Combatant, victim: Combatant) -> None:
    if not (hold_on(attacker, victim) or victim.vitals.dead):
        latched = Effect(
            "Attached", conditions=("grappled",), partner=victim.id, in_control=True, origin=ATTACHED
        )
        apply_effect(run, attacker, latched)
        run.say(f"{attacker.name} latches on to {victim.name}.", "maneuvers", "hit")


def remind(run: Run, victim: Combatant, what: str) -> None:
    run.say(f"For the GM to apply to {victim.name}: {what}.", "abilities", "alarm")


def _tear(
    run: Run, attacker: Combatant, victim: Combatant, ability: Ability, qualities: frozenset[str]
) -> None:
    dice = ability_dice(run.profile(attacker), ability)
    if not dice:
        remind(run, victim, ability.name)
        return
    harms = [static_harm(ability.name, dice, run.profile(victim), qualities)]
    inflict(run, victim, harms, qualities)
    if run.logging:
        text = f"{attacker.name}'s {ability.name.lower()} deals {tally(harms)} to {victim.name}."
        run.say(f"{text} {pools(run, victim)}.", "static-damage", "hit", harm_sums(harms))


def _is_open_to(run: Run, attacker: Combatant, victim: Combatant, ability: Ability, maneuver: str) -> bool:
    own, target = run.profile(attacker), run.profile(victim)
    if target.down or (maneuver == "trip" and "prone" in target.flags):
        return False
    if maneuver == "grapple" and is_held_by(victim, attacker):
        return (
            run.fight.active == attacker.id
            and bool(hold_on(attacker, victim))
            and kept_token(victim.id) not in attacker.spent
        )
    why = (
        "is too large"
        if is_too_large(target, largest_victim(own, ability))
        else why_impossible(own, target, maneuver)
    )
    if why:
        run.say(f"No {ability.name.lower()}: {victim.name} {why}.", "maneuvers")
    return not why


def _deliver(
    run: Run, attacker: Combatant, victim: Combatant, ability: Ability, *, wounded: bool, critical: bool
) -> list[Frame]:
    own = run.profile(attacker)
    usual = usual_ability_power(own, ability)
    for injury in INJURIES.intersection((usual.power if usual else feature_of(ability)).descriptors):
        if not wounded or injury in run.profile(victim).immunities:
            why = f"{victim.name} is immune" if wounded else "DR stopped the blow"
            run.say(f"No {ability.name.lower() if ' ' in injury else injury}: {why}.", "damage-reduction")
            return []
    if usual is None:
        remind(run, victim, ability.name)
        return []
    power = ability_power(own, ability)
    if critical and power.damage_type == NEGATIVE_LEVELS:
        power = replace(power, damage=power.damage.times(2))
    frame = PowerFrame(
        who=attacker.id, name=ability.name, targets=[victim.id], power=power, ability=ability.key
    )
    frame.on_hit, frame.caster_level = True, caster_level(own, ability)
    return [] if victim.vitals.dead else [frame]
