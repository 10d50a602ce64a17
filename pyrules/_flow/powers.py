"""What a spell, breath weapon or poison does to its targets: one roll, a save each, then all at once."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from pyrules._dice import NO_DICE, Dice
from pyrules._flow.concentration import keeps_hold
from pyrules._flow.effects import apply_effect, lasting
from pyrules._flow.run import Run, summed
from pyrules._flow.wounds import harm_sums, heal, inflict, pools, tally
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Effect, Power
from pyrules._model.frames import AttackFrame, PowerFrame
from pyrules._model.log import Sum, Tone
from pyrules._modifiers import Line, Total
from pyrules._rules.checks import SAVE_NAMES
from pyrules._rules.harm import type_label
from pyrules._rules.hurdles import effect_after, hurdles, why_unaffected
from pyrules._rules.powers import is_mundane, power_harm
from pyrules._rules.riders import sneak_dice
from pyrules._rules.spells import rolls_dice, with_metamagic


class _Fate(NamedTuple):
    """Every roll that concerns one target."""

    target: Combatant
    power: Power  # as it is for this target
    immunity: str = ""
    resisted: Total | None = None  # the caster's check that failed against spell resistance
    damage: Total | None = None
    healing: Total | None = None
    temporary: Total | None = None
    save: Total | None = None
    saved: bool = False


def step_power(run: Run, frame: PowerFrame) -> None:
    fight, power = run.fight, frame.power
    if frame.who and not (frame.begun or frame.on_hit or keeps_hold(run, frame)):
        run.pop()
        return
    frame.begun = True
    if frame.recharge:
        rounds = run.amount(
            frame, "recharge", frame.recharge, f"{frame.name}: rounds to recharge", "abilities"
        )
        if rounds > 0:
            fight.get(frame.who).recharging[frame.ability] = rounds
        frame.recharge = None
    if power.delivery in {"melee touch", "ranged touch"} and not frame.on_hit and frame.targets and frame.who:
        run.pop()
        rays = AttackFrame(who=frame.who, action="power", targets=frame.targets, weapon=frame.name, paid=True)
        rays.power, rays.metamagic, rays.caster_level = power, frame.metamagic, frame.caster_level
        run.push(rays)
        return
    fates = [_fate(run, frame, fight.get(who), shots) for who, shots in Counter(frame.targets).items()]
    run.pop()
    for fate in fates:
        _befall(run, frame, fate)


def _amount(run: Run, frame: PowerFrame, key: str, dice: Dice, what: str) -> Total | None:
    if not dice:
        return None
    rolled = dice.highest
    if rolls_dice(dice, frame.metamagic):
        rolled = run.amount(frame, key, dice, f"{frame.name}: {what}", "spells")
    return with_metamagic(dice, rolled, frame.metamagic)


def _fate(run: Run, frame: PowerFrame, target: Combatant, shots: int) -> _Fate:
    user = run.fight.get(frame.who) if frame.who else None
    power, immunity, resistance, save = hurdles(
        frame.power,
        run.profile(target),
        run.profile(user) if user else None,
        frame.caster_level,
        own=user is target,
        hostile=user is not None and user.side != target.side,
    )
    if immunity:
        return _Fate(target, power, immunity)
    if user and resistance:
        title = f"{target.name}'s spell resistance {resistance.dc}"
        rolled, pierced = run.attempt(frame, f"resistance {target.id}", user, title, resistance)
        if not pierced:
            return _Fate(target, power, resisted=rolled)
    # An area rolls its damage once. Missiles roll for each target.
    own_roll = (power.shots > 1 or power.damage != frame.power.damage) and not frame.on_hit
    what = f"{type_label(power.damage_type)} damage".replace("damage damage", "damage")
    key, what = (f"damage {target.id}", f"{what} to {target.name}") if own_roll else ("damage", what)
    dice = power.damage.times(shots)
    if dice and frame.who and is_mundane(power, spell=frame.spell_level is not None):
        damage: Total | None = Total(dice.static, (Line(f"{dice}, static", dice.static),))
    else:
        damage = _amount(run, frame, key, dice, what)
    fate = _Fate(
        target,
        power,
        damage=damage,
        healing=_amount(run, frame, "healing", power.healing, "healing"),
        temporary=_amount(run, frame, "temporary", power.temporary_hp, "temporary hit points"),
    )
    if not (save and power.save) or target.vitals.dead:
        return fate
    title = f"{SAVE_NAMES[power.save]} against {frame.name}, DC {power.dc}"
    rolled, saved = run.attempt(frame, f"save {target.id}", target, title, save)
    return fate._replace(save=rolled, saved=saved)


def _befall(run: Run, frame: PowerFrame, fate: _Fate) -> None:
    power, target = fate.power, fate.target
    if fate.immunity:
        run.say(f"{frame.name} does nothing to {target.name}: {fate.immunity}.", "energy", "miss")
        return
    if fate.resisted:
        text = f"{target.name}'s spell resistance stops {frame.name}."
        run.say(text, "saves", "miss", [summed("Caster level check", fate.resisted, "saves")])
        return
    told: list[str] = []
    sums: list[Sum] = []
    tone: Tone = "plain"
    if fate.save and run.logging:
        told.append(f"{target.name} {'saves' if fate.saved else 'fails the save'} with {fate.save.value}")
        sums.append(summed(f"Save, DC {power.dc}", fate.save, "saves"))
    damage, kind, healing = fate.damage, power.damage_type, fate.healing
    if target.sheet.type == "undead" and (healing or kind == "negative"):
        damage, kind, healing = healing, "positive", damage
    if damage:
        own, spell = run.profile(target), frame.spell_level is not None
        user = run.profile(run.fight.get(frame.who)) if frame.on_hit and frame.who else None
        sneak = sneak_dice(user) if user and frame.sneak else NO_DICE
        harms = [
            power_harm(
                own,
                power,
                damage,
                kind,
                steps=frame.steps,
                saved=fate.saved,
                spell=spell,
                sneak=sneak,
                user=user,
            )
        ]
        inflict(run, target, harms)
        if run.logging:
            told.append(f"{frame.name} deals {tally(harms)} to {target.name}. {pools(run, target)}")
            sums += harm_sums(harms)
            tone = "hit"
    if healing:
        told += [heal(run, target, max(0, healing.value), magical=True), pools(run, target)]
        sums.append(summed("Healing", healing, "healing"))
        tone = "heal"
    effect, temporary = effect_after(power, saved=fate.saved), None if fate.saved else fate.temporary
    if effect or temporary:
        told.append(_bestow(run, target, effect or Effect(frame.name, origin=power.origin), temporary))
    if told:
        run.say(
            ". ".join(told) + ".", "healing" if healing else "saves" if fate.save else "spells", tone, sums
        )


def _bestow(run: Run, target: Combatant, effect: Effect, temporary: Total | None) -> str:
    if why := why_unaffected(effect, run.profile(target)):
        return f"{target.name} {why}"
    if temporary:
        effect = replace(effect, temporary_hp=temporary.value)
    lasts = lasting(apply_effect(run, target, effect), effect.lasts)
    granted = f", with {temporary.value} temporary hit points" if temporary else ""
    return f"{target.name} has {effect.name}{lasts}{granted}"
