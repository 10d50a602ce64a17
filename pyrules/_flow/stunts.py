"""Stunts, from the declaration that can still be called off to what they win."""

from dataclasses import replace

from pyrules._errors import InputError
from pyrules._flow.afflicting import afflict
from pyrules._flow.economy import drop_declaration, provoke, spend, weigh_action
from pyrules._flow.effects import apply_effect
from pyrules._flow.run import Run, summed
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Stunt
from pyrules._model.effects import Effect
from pyrules._model.frames import AttackFrame, StuntFrame
from pyrules._model.log import Sum
from pyrules._modifiers import Total
from pyrules._rules.actions import ATTACKED
from pyrules._rules.checks import SAVE_NAMES, check, check_name, save
from pyrules._rules.stunts import DISRUPTABLE, is_opposed, replaced_action, stunt_bonus, stunt_check, stunt_dc


def declare_stunt(run: Run, stunt: Stunt) -> None:
    fight = run.fight
    actor = fight.get(stunt.who)
    if not stunt.skills or stunt.multiples < 1:
        raise InputError("A stunt needs a skill, and a bonus of at least one multiple.")
    aimed = stunt.kind != "free-form" or is_opposed(stunt) or (stunt.effect and not stunt.on_self)
    if (aimed and not stunt.target) or (stunt.target and fight.get(stunt.target) is actor):
        raise InputError("Choose another creature as the stunt's target.")
    if stunt.kind == "disrupting" and not stunt.ability.strip():
        raise InputError("Name the ability that the stunt disrupts.")
    if stunt.kind == "disrupting":
        target = fight.get(stunt.target)
        ability = run.profile(target).abilities.get(stunt.ability)
        if ability and ability.kind not in DISRUPTABLE:
            run.warn(f"{ability.name} is neither supernatural nor extraordinary.", "stunts")
    weigh_action(run, actor, replaced_action(stunt)[0], offensive=stunt.kind != "free-form")
    run.obey()
    drop_declaration(run, actor)
    run.push(StuntFrame(who=actor.id, stunt=stunt))


def step_stunt(run: Run, frame: StuntFrame) -> None:
    stunt = frame.stunt
    actor = run.fight.get(frame.who)
    cost, provokes = replaced_action(stunt)
    dc = None if is_opposed(stunt) else stunt_dc(stunt)
    checks: dict[str, Total] = {}
    for skill in stunt.skills:
        bonus = stunt_check(run.profile(actor), stunt, skill)
        title = f"stunt, {check_name(skill)}" + ("" if dc is None else f", DC {dc}")
        key = f"skill {skill}"
        die = run.check(
            frame, key, actor, title, "stunts", bonus, dc, automatic=False, optional=not frame.paid
        )
        checks[check_name(skill)] = die.total
        if not frame.paid:
            frame.paid = True
            spend(run, actor, cost, *((ATTACKED,) if stunt.kind == "attack" else ()))
        # Until its first die it can be called off for nothing, so only then does it provoke.
        if provokes and not frame.provoked:
            frame.provoked = True
            provoke(run, actor, "tries a stunt")
            return
        if frame.provoked and run.profile(actor).down:
            run.pop()
            return
    sums = [summed(name, rolled, "stunts") for name, rolled in checks.items()]
    worst = min((rolled.value for rolled in checks.values()), default=0)
    if dc is None:
        target, name = run.fight.get(stunt.target), stunt.opposed_by or "CMB"
        bonus = check(run.profile(target), name)
        title = f"{check_name(name)} against the stunt's {worst}"
        opposed = run.check(
            frame, "opposed", target, title, "stunts", bonus, worst + 1, automatic=False
        ).total
        dc = opposed.value
        sums.append(summed(f"{target.name}'s {check_name(name)}", opposed, "stunts"))
    won = worst >= dc
    tie = " (a tie succeeds)" if worst == dc and is_opposed(stunt) else ""
    text = f"{actor.name}'s stunt {'succeeds' if won else 'fails'}: {worst} against {dc}{tie}."
    if won and stunt.kind == "disrupting":
        text += _disrupt(run, frame, run.fight.get(stunt.target), sums)
    run.pop()
    if stunt.kind == "attack":
        text += _attack(run, frame, won=won)
    elif won and stunt.kind == "free-form" and stunt.effect:
        bearer = actor if stunt.on_self else run.fight.get(stunt.target)
        effect = replace(stunt.effect, name=stunt.effect.name or "Stunt")
        text += "".join(f" {words}." for words in afflict(run, bearer, [effect]))
    run.say(text, "stunts", "hit" if won else "miss", sums)


def _attack(run: Run, frame: StuntFrame, *, won: bool) -> str:
    stunt = frame.stunt
    attack = AttackFrame(who=frame.who, action="stunt", targets=[stunt.target], paid=True)
    attack.roll_all = frame.roll_all
    run.push(attack)
    if not won:
        return " The attack goes ahead without the bonus."
    bonus = stunt_bonus(stunt)
    if stunt.buys == "attack":
        attack.attack_lines = (bonus,)
    else:
        attack.damage_lines = (bonus,)
    return f" The attack has +{bonus.amount} {stunt.buys}."


def _disrupt(run: Run, frame: StuntFrame, target: Combatant, sums: list[Sum]) -> str:
    stunt, own = frame.stunt, run.profile(target)
    name = own.name_of(stunt.ability)
    title = f"{SAVE_NAMES[stunt.save]} to keep {name}, DC {stunt.dc}"
    bonus = save(own, stunt.save)
    die = run.check(frame, "save", target, title, "stunts", bonus, stunt.dc)
    rolled = die.total
    sums.append(summed(f"Save, DC {stunt.dc}", rolled, "saves"))
    if die.meets(stunt.dc):
        return f" {target.name} saves with {rolled.value}, and keeps {name}."
    apply_effect(run, target, Effect(f"No {name}", suppresses=stunt.ability, rounds=1))
    text = f" {target.name} fails the save with {rolled.value}, and loses {name} for a round."
    if stunt.ability in target.recharging:
        target.recharging[stunt.ability] += 1
        text += f" It now recharges in {target.recharging[stunt.ability]}."
    return text
