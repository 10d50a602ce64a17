"""Lone rolls: a check that the GM calls for, a dying creature's, and an effect's toll each round."""

from pyrules._errors import InputError
from pyrules._flow.economy import spend
from pyrules._flow.effects import end_effects
from pyrules._flow.run import Run, summed, with_die
from pyrules._flow.wounds import harm_sums, inflict, pools, stop_bleeding, tally, wound
from pyrules._model.commands import Check
from pyrules._model.effects import SAVES
from pyrules._model.frames import CheckFrame, OngoingFrame
from pyrules._model.log import Topic
from pyrules._modifiers import Line, Total
from pyrules._rules.checks import SAVE_NAMES, check, check_name, succeeds
from pyrules._rules.harm import harm
from pyrules._rules.hurdles import repeat_save
from pyrules._rules.vitality import STABILIZE_DC, is_dying


def call_for_check(run: Run, command: Check) -> None:
    if not command.name.strip():
        raise InputError("Name a save, a skill or an ability to roll.")
    run.push(CheckFrame(who=run.fight.get(command.who).id, purpose="plain", name=command.name, dc=command.dc))


def step_check(run: Run, frame: CheckFrame) -> None:
    roller, purpose = run.fight.get(frame.who), frame.purpose
    own, vitals = run.profile(roller), roller.vitals
    moot = {"stabilize": not is_dying(own, vitals), "survive": vitals.dead, "first aid": own.down}
    if moot.get(purpose):
        run.pop()
        return
    bonus, dc, name = check(own, frame.name), frame.dc, check_name(frame.name)
    topic: Topic = "saves" if purpose == "plain" else "dying"
    if purpose == "stabilize":
        bonus, dc, name = bonus.plus("Hit points below 0", vitals.hp), STABILIZE_DC, "check to stabilize"
    automatic = frame.name in SAVES or purpose == "stabilize"
    title = name if dc is None else f"{name}, DC {dc}"
    natural = run.check(
        frame, "check", roller, title, topic, bonus, dc, automatic=automatic, optional=purpose == "plain"
    )
    run.pop()
    rolled = with_die(natural, bonus)
    text = f"{roller.name}'s {name}: {rolled.value}"
    if dc is not None:
        won = succeeds(natural, rolled.value, dc) if automatic else rolled.value >= dc
        text += f" against DC {dc}, {'a success' if won else 'a failure'}{_follow(run, frame, won=won)}"
    if run.logging:
        run.say(f"{text}.", topic, sums=[summed(name[:1].upper() + name[1:], rolled, topic)])


def _follow(run: Run, frame: CheckFrame, *, won: bool) -> str:
    subject = run.fight.get(frame.target or frame.who)
    run.watch(subject)
    if frame.purpose == "survive":
        subject.vitals.dead = not won
    elif frame.purpose == "stabilize" and not won:
        wound(run, subject, 1)
        return f". {pools(run, subject)}"
    elif frame.purpose != "plain" and won:
        subject.vitals.stable = True
        if frame.purpose == "first aid" and stop_bleeding(run, subject):
            return f". {subject.name} stops bleeding"
    return ""


def step_ongoing(run: Run, frame: OngoingFrame) -> None:
    victim = run.fight.get(frame.who)
    effect = next((each for each in victim.stance.effects if each.id == frame.effect), None)
    if victim.vitals.dead or effect is None:
        run.pop()
        return
    own, sums, ongoing = run.profile(victim), [], effect.ongoing
    if repeat := effect.repeat:
        hurdle = repeat_save(effect, repeat, own)
        title = f"{SAVE_NAMES[repeat.save]} against {effect.name}, DC {repeat.dc}"
        rolled, saved = run.attempt(frame, "save", victim, title, hurdle)
        sums = [summed(f"Save, DC {repeat.dc}", rolled, "saves")]
        if saved:
            run.pop()
            end_effects(run, victim, lambda each: each.id == frame.effect)
            if repeat.takes_turn:
                spend(run, victim, "full")
            cost = " That took the whole turn." * repeat.takes_turn
            run.say(f"{victim.name} saves, and {effect.name} ends.{cost}", "saves", "heal", sums)
            return
    if ongoing is None:
        run.pop()
        run.say(f"{victim.name} fails to shake off {effect.name}.", "saves", "miss", sums)
        return
    amount = run.amount(frame, "damage", ongoing.dice, f"{victim.name}: {effect.name}", "effects")
    run.pop()
    harms = [harm(own, Total(amount, (Line(str(ongoing.dice), amount),)), ongoing.type)]
    inflict(run, victim, harms)
    text = f"{effect.name} deals {tally(harms)} to {victim.name}. {pools(run, victim)}."
    run.say(text, "effects", "hit", [*sums, *harm_sums(harms)])
