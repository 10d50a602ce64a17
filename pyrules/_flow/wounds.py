"""Damage and healing as they land, and what follows when a creature falls."""

from collections.abc import Sequence
from dataclasses import replace

from pyrules._flow.afflicting import afflict
from pyrules._flow.effects import PRONE, apply_effect, change_effect, end_effects, end_on, release, restance
from pyrules._flow.run import Run, summed
from pyrules._flow.switches import lapse
from pyrules._flow.triggers import keep_up, set_off, triggered
from pyrules._model.combatant import AbilityLoss, Combatant
from pyrules._model.effects import Score
from pyrules._model.frames import CollapseFrame
from pyrules._model.log import Sum
from pyrules._model.sheet import Ability
from pyrules._modifiers import plain
from pyrules._rules.damage import PHYSICAL
from pyrules._rules.figures import uses_left
from pyrules._rules.harm import LOSSES, NEGATIVE_LEVELS, Harm, hurts_hit_points, type_label
from pyrules._rules.profile import Profile
from pyrules._rules.spells import ability_power
from pyrules._rules.vitality import Status, dead_at, healing, is_killed, maximum, status, stops_regeneration


def inflict(
    run: Run, victim: Combatant, harms: Sequence[Harm], qualities: frozenset[str] = frozenset()
) -> None:
    run.watch(victim)
    own = run.profile(victim)
    for kind, damage, ward, warded in harms:
        amount = max(0, damage.value)
        if ward and warded:
            _wear_down(run, victim, ward.id, warded)
        if not amount:
            continue
        if victim.stance.effects:
            end_on(run, victim, "damage")
        if run.policy and hurts_hit_points(kind):
            run.policy.hurt(victim, amount)
        if own.does("regeneration") and stops_regeneration(own, qualities | {kind}):
            victim.vitals.regeneration_stopped = True
        if kind == NEGATIVE_LEVELS:
            restance(run, victim, negative_levels=victim.stance.negative_levels + amount)
        elif kind in LOSSES:
            score, how = LOSSES[kind]
            loss = run.profile(victim).losses.get(score, AbilityLoss(score))
            set_loss(run, victim, score, how, getattr(loss, how) + amount)
        elif kind == "nonlethal":
            _bruise(run, victim, amount)
        else:
            wound(run, victim, amount)
            if own.kit.triggers:
                _bristle(run, victim)


def _has_a_last_stand(victim: Combatant, own: Profile, ability: Ability) -> bool:
    return (
        victim.vitals.hp < 0 and not is_killed(own, victim.vitals) and bool(uses_left(victim, own, ability))
    )


def _bristle(run: Run, victim: Combatant) -> None:
    """Give it what a wound brings on."""
    own = run.profile(victim)
    for ability, part in own.kit.triggers:
        felled = part.moment == "felled" and _has_a_last_stand(victim, own, ability)
        if felled:
            victim.uses[ability.key] = victim.uses.get(ability.key, 0) + 1
        hurt = part.moment == "hurt" and not own.down
        if felled or (hurt and all(each.origin != ability.key for each in own.effects)):
            run.say(f"{'. '.join(afflict(run, victim, ability_power(own, ability).effects))}.", "abilities")


def set_loss(run: Run, victim: Combatant, score: Score, how: str, amount: int) -> None:
    losses = dict(run.profile(victim).losses)
    loss = losses.get(score, AbilityLoss(score))
    losses[score] = replace(loss, drain=amount) if how == "drain" else replace(loss, damage=amount)
    restance(run, victim, losses=tuple(loss for loss in losses.values() if loss.damage or loss.drain))


def _wear_down(run: Run, victim: Combatant, ward: int, amount: int) -> None:
    for effect in victim.stance.effects:
        if effect.id == ward and effect.absorbs is not None:
            change_effect(run, victim, effect, absorbs=effect.absorbs - amount)


def _bruise(run: Run, victim: Combatant, amount: int) -> None:
    """Nonlethal damage past maximum hit points is lethal."""
    vitals = victim.vitals
    if "nonlethal" not in run.profile(victim).immunities:
        taken = min(amount, max(0, maximum(run.profile(victim), vitals) - vitals.nonlethal))
        vitals.nonlethal += taken
        if amount > taken:
            wound(run, victim, amount - taken)


def wound(run: Run, victim: Combatant, amount: int) -> None:
    run.watch(victim)
    vitals = victim.vitals
    cushioned = min(amount, vitals.temporary_hp)
    vitals.temporary_hp -= cushioned
    if amount > cushioned:
        vitals.hp -= amount - cushioned
        vitals.stable = False


def heal(run: Run, patient: Combatant, amount: int, *, magical: bool) -> str:
    """Return what came of it, in words. Any healing also removes as much nonlethal damage."""
    vitals = patient.vitals
    if vitals.dead:
        return f"{patient.name} is dead, and is not healed"
    run.watch(patient)
    hp, reserve, lost = healing(run.profile(patient), vitals, amount, magical=magical)
    vitals.hp += hp
    vitals.reserve += reserve
    vitals.nonlethal = max(0, vitals.nonlethal - amount)
    vitals.stable = vitals.hp < 0 and (vitals.stable or amount > 0)
    words = f"{patient.name} heals {hp}"
    if reserve:
        words += f", and {reserve} overflows into reserve"
    if lost:
        words += f"; {lost} overflow lost, reserve full"
    if magical and amount and stop_bleeding(run, patient):
        words += "; the bleeding stops"
    return words


def stop_bleeding(run: Run, patient: Combatant) -> bool:
    ended = end_effects(run, patient, lambda each: each.ongoing is not None and each.ongoing.type == "bleed")
    return bool(ended)


def pools(run: Run, combatant: Combatant) -> str:
    vitals = combatant.vitals
    return f"{combatant.name} {plain(vitals.hp)}/{maximum(run.profile(combatant), vitals)}"


def both_pools(run: Run, combatant: Combatant) -> str:
    vitals = combatant.vitals
    most = maximum(run.profile(combatant), vitals)
    return f"hit points {plain(vitals.hp)}/{most}, reserve {vitals.reserve}/{most}"


def tally(harms: Sequence[Harm]) -> str:
    """Such as "30", "8 nonlethal" or "12 and 2 Str damage"."""
    lethal = [each for each in harms if hurts_hit_points(each.type) and each.type != "nonlethal"]
    parts = [str(sum(max(0, each.damage.value) for each in lethal))] if lethal or not harms else []
    parts += [f"{max(0, each.damage.value)} {type_label(each.type)}" for each in harms if each not in lethal]
    return " and ".join(parts)


def harm_sums(harms: Sequence[Harm]) -> list[Sum]:
    return [
        summed("Damage", each.damage, "damage-reduction")
        if each.type in PHYSICAL
        else summed(
            f"Damage: {type_label(each.type)}",
            each.damage,
            "energy" if hurts_hit_points(each.type) else "ability-damage",
        )
        for each in harms
    ]


def settle(run: Run) -> None:
    """Deal with every creature that has just fallen, died or come round."""
    while run.watched:
        combatant, before = run.watched.pop(next(iter(run.watched)))
        own, vitals = run.profile(combatant), combatant.vitals
        if not vitals.dead and is_killed(own, vitals):
            vitals.dead = True
            own = run.profile(combatant)
        vitals.stable = vitals.stable and vitals.hp < 0
        now = status(own, vitals)
        if now != before:
            if run.policy:
                run.policy.look_around()
            else:
                _announce(run, combatant, before, now)
            if own.unconscious:
                _fall(run, combatant)
            if own.kit.acts_unasked:
                keep_up(run)
                set_off(run, triggered(run, combatant, "death") if now == "dead" else [])


def step_collapse(run: Run, frame: CollapseFrame) -> None:
    run.pop()
    run.watched[frame.who] = (run.fight.get(frame.who), "fine")


def _announce(run: Run, combatant: Combatant, before: Status, now: Status) -> None:
    name = combatant.name
    if now == "dying":
        run.say(f"{name} is dying; dead at {plain(dead_at(run.profile(combatant)))}.", "dying", "alarm")
    elif now == "fine":
        woke = before not in {"disabled", "staggered"}
        run.say(f"{name} is {'conscious again' if woke else f'no longer {before}'}.", "dying", "heal")
    else:
        run.say(f"{name} is {now}.", "dying", "heal" if now == "stable" else "alarm")


def _fall(run: Run, combatant: Combatant) -> None:
    withdraw_from_melee(run, combatant, fallen=not combatant.vitals.dead)
    if not combatant.vitals.dead:
        lapse(run, combatant)
    # A simulated fight has no use for the pose of a corpse.
    if (run.logging or not combatant.vitals.dead) and "prone" not in run.profile(combatant).flags:
        apply_effect(run, combatant, PRONE)


def withdraw_from_melee(run: Run, combatant: Combatant, *, fallen: bool = False) -> None:
    """Its grapples end, and so does any flank that depended on it."""
    release(run, combatant, fallen=fallen)
    for target in [target for target, situation in combatant.versus.items() if situation.flanking]:
        flankers = [
            each for each in run.fight.combatants if target in each.versus and each.versus[target].flanking
        ]
        for flanker in flankers if len(flankers) <= 2 else [combatant]:
            flanker.versus[target] = replace(flanker.versus[target], flanking=False)
