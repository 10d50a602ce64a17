"""What goes on hurting a creature each round, in a fight or out of one."""

from pyrules._flow.economy import spend
from pyrules._flow.effects import change_effect, end_effects
from pyrules._flow.run import Run, summed
from pyrules._flow.wounds import harm_sums, inflict, pools, tally
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Dose, Effect
from pyrules._model.frames import CheckFrame, OngoingFrame
from pyrules._modifiers import Line, Total
from pyrules._rules.checks import SAVE_NAMES
from pyrules._rules.damage import PHYSICAL
from pyrules._rules.harm import Harm, harm, type_label
from pyrules._rules.hurdles import repeat_save
from pyrules._rules.riders import INJURIES, static_harm
from pyrules._rules.vitality import is_dying

_MOST_BEHIND = 30  # saves that a long wait can pile up


def suffer(run: Run, combatant: Combatant) -> None:
    """Call for this round's bleeding, poison and repeat saves, and then the check to stabilize."""
    who, vitals = combatant.id, combatant.vitals
    # The GM is not asked to roll for fallen monsters.
    unattended = combatant.side == "foes" and run.profile(combatant).down
    if vitals.hp < 0 and is_dying(run.profile(combatant), vitals):
        run.push(CheckFrame(who=who, purpose="stabilize", name="con", roll_all=unattended))
    for effect in combatant.stance.effects:
        if (effect.ongoing or effect.repeat) and (effect.due is None or effect.due <= run.fight.clock):
            run.push(OngoingFrame(who=who, effect=effect.id, roll_all=unattended))


def fall_due(run: Run, combatant: Combatant) -> None:
    """Call for the saves against a disease or a slow poison that the passing of time has brought."""
    for effect in combatant.stance.effects:
        if effect.due is not None and effect.due <= run.fight.clock:
            run.push(OngoingFrame(who=combatant.id, effect=effect.id))


def _toll(run: Run, frame: OngoingFrame, victim: Combatant, effect: Effect) -> list[Harm]:
    own, harms = run.profile(victim), []
    ongoing = effect.ongoing
    for place, dose in enumerate((Dose(ongoing.dice, ongoing.type), *ongoing.also) if ongoing else ()):
        if dose.type in PHYSICAL and effect.source:
            harms.append(static_harm(effect.name, dose.dice, own, frozenset({"bludgeoning"})))
        else:
            title = f"{victim.name}: {effect.name}" + f", {type_label(dose.type)}" * (place > 0)
            amount = run.amount(frame, "damage" + f" {place}" * (place > 0), dose.dice, title, "effects")
            harms.append(harm(own, Total(amount, (Line(str(dose.dice), amount),)), dose.type))
    return harms


def _tick(run: Run, frame: OngoingFrame, victim: Combatant, effect: Effect, streak: int) -> None:
    """Count one off, and go on to the next if so much time has passed that it is due too."""
    clock, every = run.fight.clock, effect.repeat.every if effect.repeat else 1
    due = (
        max(effect.due + every, clock - _MOST_BEHIND * every)
        if effect.due is not None and every > 1
        else None
    )
    counter = effect.counter and effect.counter - 1
    if (due, counter, streak) != (effect.due, effect.counter, effect.streak):
        change_effect(run, victim, effect, due=due, counter=counter, streak=streak)
    if due is not None and due <= clock:
        run.push(OngoingFrame(who=victim.id, effect=effect.id, roll_all=frame.roll_all))


def step_ongoing(run: Run, frame: OngoingFrame) -> None:
    victim = run.fight.get(frame.who)
    effect = next((each for each in victim.stance.effects if each.id == frame.effect), None)
    own = run.profile(victim)
    # One that it is immune to for now, as under delay poison, waits.
    if (
        victim.vitals.dead
        or effect is None
        or not own.immunities.isdisjoint(INJURIES.intersection(effect.descriptors))
    ):
        run.pop()
        return
    sums, saved, repeat = [], False, effect.repeat
    if repeat:
        title = f"{SAVE_NAMES[repeat.save]} against {effect.name}, DC {repeat.dc}"
        rolled, saved = run.attempt(frame, "save", victim, title, repeat_save(effect, repeat, own))
        sums = [summed(f"Save, DC {repeat.dc}", rolled, "saves")]
    harms = [] if saved else _toll(run, frame, victim, effect)
    run.pop()
    streak = effect.streak + 1 if saved else 0
    if repeat and saved and 0 < repeat.cure <= streak:
        end_effects(run, victim, lambda each: each.id == frame.effect)
        if repeat.takes_turn:
            spend(run, victim, "full")
        cost = " That took the whole turn." * repeat.takes_turn
        run.say(f"{victim.name} saves, and {effect.name} ends.{cost}", "saves", "heal", sums)
        return
    _tick(run, frame, victim, effect, streak)
    if repeat and saved:
        towards = f": {streak} of the {repeat.cure} in a row that end it" * bool(repeat.cure)
        run.say(f"{victim.name} saves against {effect.name}{towards}.", "saves", "plain", sums)
    elif not harms:
        run.say(f"{victim.name} fails to shake off {effect.name}.", "saves", "miss", sums)
    else:
        inflict(run, victim, harms)
        text = f"{effect.name} deals {tally(harms)} to {victim.name}. {pools(run, victim)}."
        run.say(text, "effects", "hit", [*sums, *harm_sums(harms)])
