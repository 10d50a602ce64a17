"""Every roll that a power calls for, target by target. Nothing changes until all of them are in."""

from dataclasses import dataclass

from pyrules._dice import D100, Dice
from pyrules._flow.afflicting import dispel_dc, ended_by
from pyrules._flow.run import Run, summed
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Power
from pyrules._model.fight import Fight
from pyrules._model.frames import PowerFrame
from pyrules._model.log import Sum
from pyrules._modifiers import Line, Total
from pyrules._rules.checks import SAVE_NAMES
from pyrules._rules.damage import PHYSICAL
from pyrules._rules.harm import type_label
from pyrules._rules.hurdles import Hurdle, Hurdles, hurdles
from pyrules._rules.powers import doses, is_mundane, power_healing
from pyrules._rules.profile import profile
from pyrules._rules.spells import rolls_dice, with_metamagic
from pyrules._rules.vitality import are_foes


@dataclass(slots=True)
class Fate:
    """Every roll that concerns one target."""

    target: Combatant
    power: Power  # as it is for this target
    spared: str = ""  # why nothing comes of it, as a sentence
    sums: tuple[Sum, ...] = ()
    damage: tuple[tuple[str, Total], ...] = ()  # by type
    healing: Total | None = None
    temporary: Total | None = None
    strength: int = 0
    mended: int = 0
    check: int | None = None  # to dispel
    save: Total | None = None
    saved: bool = False


def amount(run: Run, frame: PowerFrame, key: str, dice: Dice, what: str) -> Total | None:
    if not dice:
        return None
    if rolls_dice(dice, frame.metamagic):
        rolled = run.amount(frame, key, dice, f"{frame.name}: {what}", "spells")
    else:
        rolled = dice.highest
    return with_metamagic(dice, rolled, frame.metamagic)


def number(run: Run, frame: PowerFrame, key: str, dice: Dice, what: str) -> int:
    total = amount(run, frame, key, dice, what)
    return total.value if total else 0


def hurdles_in(fight: Fight, frame: PowerFrame, target: Combatant) -> Hurdles:
    user = fight.get(frame.who) if frame.who else None
    return hurdles(
        frame.power,
        profile(target, fight.settings),
        profile(user, fight.settings) if user else None,
        frame.caster_level,
        hp=target.vitals.hp,
        own=user is target,
        hostile=user is not None and are_foes(fight, user, target),
    )


def fates(run: Run, frame: PowerFrame) -> list[Fate]:
    fight, found = run.fight, []
    targets = [fight.get(who) for who in dict.fromkeys(frame.targets)]
    left = None
    if frame.power.hit_dice_pool and targets:
        left = number(run, frame, "hit dice", frame.power.hit_dice_pool, "Hit Dice affected")
        targets.sort(key=lambda each: each.sheet.level)
    for target in targets:
        before = hurdles_in(fight, frame, target)
        if left is not None and not before.immunity and (left := left - target.sheet.level) < 0:
            before = before._replace(immunity="too few Hit Dice are left for it")
        found.append(_fate(run, frame, target, before, frame.targets.count(target.id)))
    return found


def _stopped(run: Run, frame: PowerFrame, target: Combatant, before: Hurdles, sums: list[Sum]) -> str:
    """Why the power never takes hold, if it does not."""
    nothing = f"{frame.name} does nothing to {target.name}"
    if before.immunity:
        return f"{nothing}: {before.immunity}"
    chance, why = before.slips
    if chance and (rolled := run.quietly(frame, f"slips {target.id}", D100)) <= chance:
        return f"{nothing}: {why} ({rolled} on a {chance}% chance)"
    user = run.fight.get(frame.who or target.id)
    if before.resistance:
        title = f"{target.name}'s spell resistance {before.resistance.dc}"
        check, pierced = run.attempt(frame, f"resistance {target.id}", user, title, before.resistance)
        if not pierced:
            sums.append(summed("Caster level check", check, "saves"))
            return f"{target.name}'s spell resistance stops {frame.name}"
    if before.grip:
        title = f"{frame.name}, against {target.name}'s CMD {before.grip.dc}"
        check, gripped = run.attempt(frame, "grip", user, title, before.grip, optional=frame.triggered)
        sums.append(summed(f"Against CMD {before.grip.dc}", check, "maneuvers"))
        if not gripped:
            return f"{frame.name} fails against {target.name}: {check.value} against CMD {before.grip.dc}"
    if before.first_save and (which := before.power.first_save):
        title = f"{SAVE_NAMES[which]} to escape {frame.name}, DC {before.power.dc}"
        check, saved = run.attempt(frame, f"first save {target.id}", target, title, before.first_save)
        sums.append(summed(f"{SAVE_NAMES[which]}, DC {before.power.dc}", check, "saves"))
        if saved:
            return f"{target.name} saves with {check.value}, and escapes {frame.name}"
    return ""


def _damage(run: Run, frame: PowerFrame, fate: Fate, shots: int) -> tuple[tuple[str, Total], ...]:
    """An area rolls its damage once. Missiles roll for each target."""
    power, target, found = fate.power, fate.target, []
    for place, dose in enumerate(doses(power, saved=fate.saved)):
        dice, kind = dose.dice, dose.type
        shared = (power is frame.power and not fate.saved) or any(
            each.dice == dice for each in doses(frame.power, saved=False)
        )
        own_roll = (power.shots > 1 or not shared) and not frame.on_hit
        what = f"{type_label(kind)} damage".replace("damage damage", "damage")
        key = "damage" + f" {place}" * (place > 0 and "one roll" not in power.descriptors)
        key, what = (f"{key} {target.id}", f"{what} to {target.name}") if own_roll else (key, what)
        whole = dice.times(shots) if shots > 1 else dice
        if frame.who and kind in PHYSICAL and is_mundane(power, spell=frame.is_spell):
            total: Total | None = Total(whole.static, (Line(f"{whole}, static", whole.static),))
        else:
            total = amount(run, frame, key, whole, what)
        assert total
        if "one roll" in power.descriptors:
            half = (total.value + place) // 2
            total = total.plus(f"The half that is {kind}", half - total.value)
        found.append((kind, total))
    return tuple(found)


def _saving(run: Run, frame: PowerFrame, fate: Fate, hurdle: Hurdle | None) -> None:
    power, target = fate.power, fate.target
    if not (hurdle and power.save) or target.vitals.dead:
        return
    title = f"{SAVE_NAMES[power.save]} against {frame.name}, DC {power.dc}"
    fate.save, fate.saved = run.attempt(
        frame, f"save {target.id}", target, title, hurdle, optional=frame.triggered
    )


def _fate(run: Run, frame: PowerFrame, target: Combatant, before: Hurdles, shots: int) -> Fate:
    sums: list[Sum] = []
    spared = _stopped(run, frame, target, before, sums)
    power = before.power
    fate = Fate(target, power, spared, tuple(sums))
    if spared:
        return fate
    # The save comes first wherever it can spare the table a roll of the other dice.
    if power.saved_damage or (power.on_save == "negates" and (frame.triggered or power.more_damage)):
        _saving(run, frame, fate, before.save)
    if not (fate.saved and power.on_save == "negates" and not power.saved_damage):
        fate.damage = _damage(run, frame, fate, shots) if power.damage or power.saved_damage else ()
        fate.healing = amount(run, frame, "healing", power.healing, "healing")
        if fate.healing and frame.who:
            spell = frame.is_spell and "empowered" not in frame.metamagic
            fate.healing = power_healing(
                run.profile(run.fight.get(frame.who)), power, fate.healing, spell=spell
            )
        fate.temporary = amount(run, frame, "temporary", power.temporary_hp, "temporary hit points")
    if power.strength or power.mends:
        fate.strength = number(run, frame, "strength", power.strength, "how much")
        fate.mended = number(run, frame, "mends", power.mends, "ability damage healed")
    if power.dispels and frame.who and (effects := ended_by(power, target)):
        bonus = Total(frame.caster_level, (Line("Caster level", frame.caster_level),))
        dc, user = min(dispel_dc(power, each) for each in effects), run.fight.get(frame.who)
        rolled = run.check(
            frame, "dispel", user, f"{frame.name}, from DC {dc}", "spells", bonus, dc, automatic=False
        )
        fate.check = rolled.total.value
        fate.sums += (summed("Caster level check", rolled.total, "spells"),)
    _saving(run, frame, fate, before.save)
    return fate
