"""What comes by itself: gazes, auras, lasting spells and death throes."""

from dataclasses import replace
from functools import partial
from operator import eq

from pyrules._content.features import feature_of
from pyrules._content.features.parts import SPELL, At, Moment, Radiates
from pyrules._content.outcomes import Span
from pyrules._errors import InputError
from pyrules._flow.effects import apply_effect, end_effects
from pyrules._flow.run import Run
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Reach
from pyrules._model.effects import Effect, Power
from pyrules._model.frames import Frame, PowerFrame
from pyrules._model.sheet import Ability
from pyrules._rules.figures import casting_of
from pyrules._rules.hurdles import hurdles, why_unaffected
from pyrules._rules.maneuvers import is_held_by
from pyrules._rules.profile import Profile, acting_unasked, upright
from pyrules._rules.spells import ability_power, caster_level, spell_behind
from pyrules._rules.triggers import is_within, reached

_DISPLAYED = "displayed"
_RECURRING = frozenset({"foe's turn", "own turn", "own attack"})


def _is_moot(run: Run, source: Combatant, power: Power, target: Combatant) -> bool:
    """Whether asking again could change nothing."""
    own = run.profile(target)
    if hurdles(power, own, run.profile(source), 0, hp=target.vitals.hp).immunity:
        return True
    if power.damage:
        return False
    origins = {effect.origin for effect in power.effects} | {power.origin}
    return (
        own.down
        or "petrified" in own.conditions
        or any(each.origin in origins for each in target.stance.effects)
    )


def _victims(
    run: Run, source: Combatant, ability: Ability, part: At, other: Combatant | None
) -> list[Combatant]:
    fight = run.fight
    if part.reaches == "held":
        return [each for each in fight.combatants if is_held_by(each, source) and not each.vitals.dead]
    if other is None:
        return reached(fight, source, ability)
    return [other] if part.reaches == "attacker" or is_within(fight, source, ability, other) else []


def triggered(run: Run, source: Combatant, moment: Moment, other: Combatant | None = None) -> list[Frame]:
    """The frames of what a creature sets off at this moment, on `other` if it concerns one creature."""
    frames: list[Frame] = []
    own = run.profile(source)
    for ability, part in own.kit.triggers:
        if part.moment != moment or (moment in _RECURRING and _is_stilled(own, ability)):
            continue
        power = ability_power(upright(own), ability, does=part.does)
        victims = _victims(run, source, ability, part, other)
        if targets := [each.id for each in victims if not _is_moot(run, source, power, each)]:
            frame = PowerFrame(
                who=source.id,
                name=ability.name,
                targets=targets * power.shots,
                power=power,
                ability=ability.key,
            )
            frame.begun = frame.triggered = True
            frame.caster_level = caster_level(own, ability)
            frames.append(frame)
    return frames


def _is_stilled(own: Profile, ability: Ability) -> bool:
    """A spell goes on without its caster, but a gaze or an aura needs its owner."""
    return feature_of(ability).choice != SPELL and (
        own.down or not {"petrified", "banished"}.isdisjoint(own.conditions)
    )


def set_off(run: Run, frames: list[Frame]) -> bool:
    """Put them on the stack so that the first is played first. Return whether there were any."""
    for frame in reversed(frames):
        run.push(frame)
    return bool(frames)


def as_turn_starts(run: Run, combatant: Combatant) -> list[Frame]:
    frames = []
    for other in acting_unasked(run.fight.combatants, run.fight.settings):
        if other.presence == "in":
            own_turn = other is combatant
            frames += (
                triggered(run, other, "own turn")
                if own_turn
                else triggered(run, other, "foe's turn", combatant)
            )
    return frames


def as_it_attacks(run: Run, attacker: Combatant) -> list[Frame]:
    """Once a turn."""
    if (
        not run.profile(attacker).kit.triggers
        or _DISPLAYED in attacker.spent
        or run.fight.active != attacker.id
    ):
        return []
    frames = triggered(run, attacker, "own attack")
    attacker.spent += (_DISPLAYED,) * bool(frames)
    return frames


def set_reach(run: Run, command: Reach) -> None:
    source, target = run.fight.get(command.who), run.fight.get(command.target)
    ability = run.profile(source).abilities.get(command.ability)
    if ability is None:
        raise InputError(f"{source.name} has no ability called “{command.ability}”.")
    put_in_reach(source, ability.key, {target.id: command.within})
    for frame in run.fight.stack if not command.within else ():
        if (
            isinstance(frame, PowerFrame)
            and frame.triggered
            and (frame.who, frame.ability) == (source.id, ability.key)
        ):
            frame.targets = [each for each in frame.targets if each != target.id]
    where = "within" if command.within else "out of"
    run.say(f"{target.name} is {where} {source.name}'s {ability.name.lower()}.", "abilities")


def put_in_reach(source: Combatant, key: str, within: dict[str, bool]) -> None:
    """The inner tables are replaced and never changed, so that copies of a creature can share them."""
    source.reach[key] = source.reach.get(key, {}) | within


def _is_kept_up(run: Run, bearer: Combatant, effect: Effect) -> bool:
    fight = run.fight
    source = next((each for each in fight.combatants if each.id == effect.source), None)
    if source is None or source.presence != "in" or source.vitals.dead or fight.phase != "running":
        return False
    own = run.profile(source)
    ability = next(
        (
            each
            for key, each in own.abilities.items()
            if effect.origin in {key, spell_behind(each)} and each.feature
        ),
        None,
    )
    if ability is None or _is_stilled(own, ability):
        return False
    feature = feature_of(ability)
    if feature.part(Radiates) and all(each is not ability for each, _ in own.kit.radiates):
        return False
    return not (feature.part(Radiates) or feature.part(At)) or is_within(fight, source, ability, bearer)


def keep_up(run: Run) -> None:
    """Give every standing aura's effect to those in it, and end those whose source has let go."""
    fight = run.fight
    for bearer in fight.combatants:
        for effect in bearer.stance.effects:
            if effect.ends_on == "source" and not _is_kept_up(run, bearer, effect):
                end_effects(run, bearer, partial(eq, effect))
                if effect.lasts or effect.rounds:
                    apply_effect(run, bearer, replace(effect, ends_on=""))
    for source in acting_unasked(fight.combatants, fight.settings) if fight.phase == "running" else ():
        own = run.profile(source)
        for ability, part in own.kit.radiates:
            if source.presence == "in" and not _is_stilled(own, ability):
                _radiate(run, source, ability, part)


def _radiate(run: Run, source: Combatant, ability: Ability, part: Radiates) -> None:
    effect = None
    for each in reached(run.fight, source, ability):
        if all(borne.origin != ability.key for borne in each.stance.effects):
            effect = effect or part.gives.effect(casting_of(run.profile(source), ability), Span())
            own = run.profile(each)
            immune = why_unaffected(effect, own) or not own.immunities.isdisjoint(effect.descriptors)
            if not immune and part.only in {"", *own.kinds}:
                given = replace(
                    effect, name=ability.name, origin=ability.key, source=source.id, ends_on="source"
                )
                apply_effect(run, each, given)
