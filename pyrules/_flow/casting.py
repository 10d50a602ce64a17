"""Casting a spell or using an ability: the action, the price and the combat mode that it takes."""

from dataclasses import replace

from pyrules._content.conditions import DEAD
from pyrules._content.features import feature_of
from pyrules._content.features.parts import Grants, Maneuvers
from pyrules._content.spell_effects import has_outcome
from pyrules._content.spell_list import find_spell
from pyrules._errors import InputError
from pyrules._flow.actions import borrow_modes, weigh_free_action
from pyrules._flow.attack import declare_special
from pyrules._flow.economy import (
    drop_declaration,
    provoke,
    spend,
    spend_reaction,
    spend_use,
    weigh_action,
    weigh_reaction,
)
from pyrules._flow.effects import cap_pools, change_effect
from pyrules._flow.maneuvers import declare_by_ability
from pyrules._flow.recovery import advance_clock
from pyrules._flow.run import Run
from pyrules._flow.triggers import as_it_attacks, set_off
from pyrules._flow.wounds import both_pools
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Cast, Use
from pyrules._model.effects import Power
from pyrules._model.fight import Fight
from pyrules._model.frames import CollapseFrame, PowerFrame
from pyrules._model.sheet import Spell
from pyrules._rules.actions import FREE_SPELL, SECOND_SPELL, Cost
from pyrules._rules.attack_plans import special_attacks
from pyrules._rules.concentration import casting_dangers
from pyrules._rules.figures import uses_left, why_unusable
from pyrules._rules.maneuvers import is_held_by
from pyrules._rules.powers import is_helpful, modes_needed
from pyrules._rules.spells import (
    ability_power,
    adjusted_level,
    caster_level,
    cost,
    finished,
    highest_castable,
    on_sheet,
    spell_dc,
    spell_power,
    spell_title,
    usual_ability_power,
)


def _targets(fight: Fight, user: str, power: Power, named: tuple[str, ...]) -> list[str]:
    """One id for each shot. Spare shots go to the last target. With no target, only the price is paid."""
    targets = [fight.get(target).id for target in named]
    if not targets:
        if not user:
            raise InputError("Choose at least one target.")
        return [user] if power.aim == "self" else []
    if power.shots == 1:
        return list(dict.fromkeys(targets))
    if len(targets) > power.shots:
        raise InputError(f"That has only {power.shots} shots.")
    return targets + targets[-1:] * (power.shots - len(targets))


def _on(fight: Fight, user: str, targets: list[str]) -> str:
    names = [fight.get(target).name for target in dict.fromkeys(targets)]
    return "" if targets in ([], [user]) else f" on {', '.join(names)}"


def _weigh_targets(run: Run, power: Power, targets: list[str]) -> None:
    for target in map(run.fight.get, targets) if power.healing and DEAD not in power.ends else ():
        if target.vitals.dead and power.aim == "one":
            run.caution(f"{target.name} is dead, and cannot be healed.", "healing")


def _weigh_spell(run: Run, caster: Combatant, spell: Spell, *, immediate: bool, second: bool) -> None:
    fight, own, listed, title = run.fight, run.profile(caster), find_spell(spell.name), spell_title(spell)
    if immediate:
        weigh_reaction(run, caster)
    else:
        weigh_action(run, caster, "standard" if second else "free")
    if "move only" in own.flags:
        run.warn(f"{caster.name} cannot cast while {', '.join(own.conditions)}.", "conditions")
    if second and SECOND_SPELL in caster.spent:
        run.warn(f"{caster.name} has already cast two spells this turn.", "spells")
    if listed and fight.phase == "running" and listed.rounds:
        run.warn(f"{title} takes {listed.casting} to cast.", "spells")
    if on_sheet(caster.sheet, spell) is None:
        run.warn(f"{caster.name} does not know {title}.", "spells")
    if adjusted_level(spell) > (highest := highest_castable(caster.sheet)):
        run.warn(f"{title} is level {adjusted_level(spell)}, above {caster.name}'s {highest}.", "spells")
    if "no speech" in own.flags and "silent" not in spell.metamagic:
        run.warn(f"{caster.name} cannot speak, and so cannot cast.", "conditions")
    for other in fight.combatants if caster.stance.effects else ():
        if run.profile(other).does("strangles") and is_held_by(caster, other):
            run.warn(f"{other.name} is strangling {caster.name}, who cannot speak.", "conditions")
    for danger in () if run.force else casting_dangers(fight, caster, spell):
        run.caution(danger, "spell-cost")


def cast(run: Run, command: Cast) -> None:
    fight, spell = run.fight, command.spell
    caster = fight.get(command.who)
    own, vitals = run.profile(caster), caster.vitals
    power = spell_power(own, spell, command.power, command.choice)
    targets = _targets(fight, caster.id, power, command.targets)
    listed, title, price = find_spell(spell.name), spell_title(spell), cost(spell)
    immediate = listed is not None and listed.casting == "immediate"
    second = not immediate and FREE_SPELL in caster.spent
    if not run.policy:  # or nobody is there to warn
        _weigh_spell(run, caster, spell, immediate=immediate, second=second)
    _weigh_targets(run, power, targets)
    run.obey()

    if immediate:
        spend_reaction(run, caster)
    else:
        drop_declaration(run, caster)
        spend(run, caster, "standard" if second else "free", SECOND_SPELL if second else FREE_SPELL)
    if listed and fight.phase != "running" and listed.rounds:
        advance_clock(run, listed.rounds)
    gold = listed.component_gp if listed else None
    borrow_modes(run, caster, title, command.give_up, modes_needed(spell, caster.id, power, targets))
    if command.power and (known := on_sheet(caster.sheet, spell)):
        _remember(run, caster, known, command.power)
    level = caster_level(own)
    _pay(run, caster, price)
    if run.logging:
        how = "a reaction" if immediate else "the second spell" if second else "the free spell"
        text = f"{caster.name} casts {title}{_on(fight, caster.id, targets)}"
        text += f", as {how}" if fight.phase == "running" else ""
        text += f". Cost {price}: {both_pools(run, caster)}."
        text += "" if gold is None else f" It needs a component worth {f'{gold} gp' if gold else 'gold'}."
        run.say(text, "spell-cost")
    frame = PowerFrame(who=caster.id, name=title, targets=targets, power=power, metamagic=spell.metamagic)
    frame.caster_level, frame.spell_level = level, spell.level
    run.push(frame)
    if second:
        frame.hp_before = vitals.hp + vitals.temporary_hp
        provoke(run, caster, "casts a second spell")


def _remember(run: Run, caster: Combatant, spell: Spell, entered: Power) -> None:
    """Keep what the GM entered for next time. A spell's own effect grows with its caster, so it stays."""
    own = run.profile(caster)
    if has_outcome(spell.name):
        return
    if entered.dc == spell_dc(own, spell):
        entered = replace(entered, dc=0)  # it goes on following the caster's
    kept = replace(spell, power=None if entered == Power() else entered)
    if kept != spell:
        spells = tuple(kept if each == spell else each for each in caster.sheet.spells)
        caster.sheet = replace(caster.sheet, spells=spells)


def _pay(run: Run, caster: Combatant, price: int) -> None:
    """The cost is not damage: temporary hit points do not cover it, and it lowers both maximums."""
    vitals = caster.vitals
    vitals.hp -= price
    vitals.reserve -= price
    vitals.lost_maximum += price
    cap_pools(run, caster)
    if price and vitals.hp + min(0, vitals.temporary_hp - vitals.nonlethal) <= 0:
        run.watched.pop(caster.id, None)
        run.push(CollapseFrame(who=caster.id))


def use(run: Run, command: Use) -> None:
    fight = run.fight
    if not command.who:
        _unleash(run, command)
        return
    user = fight.get(command.who)
    own = run.profile(user)
    ability = own.abilities.get(command.ability)
    if ability is None:
        raise InputError(f"{user.name} has no ability called “{command.ability}”.")
    if ability in special_attacks(own):
        declare_special(run, user, ability, command.targets)
        return
    feature = feature_of(ability)
    if maneuver := feature.part(Maneuvers):
        declare_by_ability(run, user, ability, maneuver, command.targets)
        return
    grants = feature.part(Grants)
    if not (grants or usual_ability_power(own, ability) or command.power):
        raise InputError(f"{ability.name} is not something to use: it works by itself, or is switched on.")
    power = ability_power(own, ability, command.power, command.choice)
    targets = _targets(fight, user.id, power, command.targets)
    action = (grants and targets == [user.id] and grants.on_self) or ability.action or "standard"
    price: Cost = "free" if action in ("immediate", "passive") else action
    tokens = [weigh_free_action(run, user, ability.name)] if action == "free" else []
    if action == "immediate":
        weigh_reaction(run, user)
    elif action != "passive":
        weigh_action(run, user, price)
    run.warn(why_unusable(user, own, ability), "abilities")
    _weigh_targets(run, power, targets)
    run.obey()

    if action == "immediate":
        spend_reaction(run, user)
    elif action != "passive":
        drop_declaration(run, user)
        spend(run, user, price, *tokens)
    borrow_modes(run, user, ability.name, command.give_up, modes_needed(ability, user.id, power, targets))
    text = f"{user.name} uses {ability.name}{_on(fight, user.id, targets)}."
    spend_use(run, user, ability)
    if (left := uses_left(user, own, ability)) is not None:
        text += f" {left} left."
    for effect in user.stance.effects:
        if effect.counter and ability.feature in effect.grants and effect.choice == ability.choice:
            change_effect(run, user, effect, counter=effect.counter - 1)
    run.say(text, "abilities")
    frame = PowerFrame(who=user.id, name=ability.name, targets=targets, power=power)
    frame.ability, frame.caster_level = ability.key, caster_level(own, ability)
    frame.recharge = ability.recharge if ability.recharge and fight.phase == "running" else None
    run.push(frame)
    if price in {"standard", "full"}:
        frame.hp_before = user.vitals.hp + user.vitals.temporary_hp
        provoke(run, user, f"uses {ability.name}")
        set_off(run, [] if is_helpful(power) else as_it_attacks(run, user))


def _unleash(run: Run, command: Use) -> None:
    """A trap, a fall or anything else that has no user."""
    power, name = command.power, command.ability.strip() or "Hazard"
    if power is None or power.rolls_to_hit:
        raise InputError(
            "Say what it does. With nobody to roll an attack, it must reach its targets directly."
        )
    if power.save and power.dc < 1:
        raise InputError("Enter the save's DC.")
    power = finished(power, name, "", power.dc)
    targets = _targets(run.fight, "", power, command.targets)
    run.say(f"{name}{_on(run.fight, '', targets)}.", "saves", "override")
    run.push(PowerFrame(who="", name=name, targets=targets, power=power))
