"""Lone rolls: a check that the GM calls for, a dying or confused creature's, and an escape."""

from pyrules._dice import D100, Dice
from pyrules._errors import InputError
from pyrules._flow.economy import drop_declaration, spend
from pyrules._flow.effects import effect_by_id, end_effects, ending
from pyrules._flow.groups import standing_members
from pyrules._flow.run import Run, summed
from pyrules._flow.wounds import harm_sums, inflict, pools, stop_bleeding, tally, wound
from pyrules._model.combatant import Combatant
from pyrules._model.commands import BreakFree, Check
from pyrules._model.effects import SAVES
from pyrules._model.frames import CheckFrame
from pyrules._model.log import Topic
from pyrules._rules.actions import why_not_afford
from pyrules._rules.checks import check, check_name
from pyrules._rules.riders import static_harm
from pyrules._rules.vitality import STABILIZE_DC, is_dying

_CONFUSION = ("acts as it likes", "only babbles", "hurts itself", "must attack whoever is nearest")


def call_for_check(run: Run, command: Check) -> None:
    if not command.name.strip():
        raise InputError("Name a save, a skill or an ability to roll.")
    roller = run.fight.get(command.who)
    for each in reversed(standing_members(run, roller)) if command.group else [roller]:
        run.push(
            CheckFrame(who=each.id, purpose="plain", name=command.name, dc=command.dc, roll_all=command.group)
        )


def break_free(run: Run, command: BreakFree) -> None:
    victim = run.fight.get(command.who)
    effect = effect_by_id(victim, command.effect)
    escape = next((each for each in effect.escapes if each.check == command.check), None)
    if escape is None:
        raise InputError(f"That check does not end {effect.name}.")
    if run.fight.active != victim.id and run.fight.phase == "running":
        run.warn(f"It is not {victim.name}'s turn.", "initiative")
    run.warn(why_not_afford(run.fight, victim, "full" if escape.full_round else "standard"), "actions")
    run.obey()
    drop_declaration(run, victim)
    dc = escape.dc + escape.harder
    run.push(CheckFrame(who=victim.id, purpose="escape", name=escape.check, dc=dc, effect=effect.id))


def _confusion(run: Run, frame: CheckFrame, victim: Combatant) -> None:
    rolled = run.amount(frame, "check", D100, f"{victim.name} is confused: what does it do?", "conditions")
    run.pop()
    own, quarter = run.profile(victim), min(3, max(0, rolled - 1) // 25)
    text = f"{victim.name} is confused ({rolled}), and {_CONFUSION[quarter]}."
    harms = []
    if quarter in {1, 2}:
        spend(run, victim, "full")
    if quarter == 2:
        harms = [static_harm("Its own blow", Dice.of(1, 8, own.modifiers["str"]), own, frozenset())]
        inflict(run, victim, harms)
        text += f" That deals {tally(harms)}. {pools(run, victim)}."
    run.say(text, "conditions", "alarm" if quarter else "plain", harm_sums(harms))


def step_check(run: Run, frame: CheckFrame) -> None:
    roller, purpose = run.fight.get(frame.who), frame.purpose
    own, vitals = run.profile(roller), roller.vitals
    moot = {"stabilize": not is_dying(own, vitals), "survive": vitals.dead, "first aid": own.down}
    if moot.get(purpose):
        run.pop()
        return
    if purpose == "confusion":
        _confusion(run, frame, roller)
        return
    bonus, dc, name = check(own, frame.name), frame.dc, check_name(frame.name)
    topic: Topic = "saves" if purpose in {"plain", "escape"} else "dying"
    if purpose == "stabilize":
        bonus, dc, name = bonus.plus("Hit points below 0", vitals.hp), STABILIZE_DC, "check to stabilize"
    # A natural 20 stabilizes, but a 1 is no failure by itself.
    automatic = frame.name in SAVES or (purpose == "stabilize" and bonus.value + 1 < STABILIZE_DC)
    title = name if dc is None else f"{name}, DC {dc}"
    optional = purpose in {"plain", "escape"}
    die = run.check(frame, "check", roller, title, topic, bonus, dc, automatic=automatic, optional=optional)
    run.pop()
    rolled = die.total
    text = f"{roller.name}'s {name}: {rolled.value}"
    if dc is not None:
        won = die.meets(dc, automatic=automatic)
        text += f" against DC {dc}, {'a success' if won else 'a failure'}{_follow(run, frame, won=won)}"
    if run.logging:
        run.say(f"{text}.", topic, sums=[summed(name[:1].upper() + name[1:], rolled, topic)])


def _follow(run: Run, frame: CheckFrame, *, won: bool) -> str:
    subject = run.fight.get(frame.target or frame.who)
    run.watch(subject)
    if frame.purpose == "escape":
        effect = next((each for each in subject.stance.effects if each.id == frame.effect), None)
        slow = effect and any(each.full_round for each in effect.escapes)
        spend(run, subject, "full" if slow else "standard")
        if won and effect:
            end_effects(run, subject, lambda each: each.origin == effect.origin and bool(each.escapes))
            return f". {ending(effect, subject.name)}"
    elif frame.purpose == "survive":
        subject.vitals.dead = not won
    elif frame.purpose == "stabilize" and not won:
        wound(run, subject, 1)
        return f". {pools(run, subject)}"
    elif frame.purpose != "plain" and won:
        subject.vitals.stable = True
        if frame.purpose == "first aid" and stop_bleeding(run, subject):
            return f". {subject.name} stops bleeding"
    return ""
