"""The GM's word: damage, healing, effects, marks and any number at all. Each is logged."""

from collections.abc import Callable
from dataclasses import replace

from pyrules._content.conditions import CONDITIONS
from pyrules._errors import InputError
from pyrules._flow.effects import (
    apply_effect,
    cap_pools,
    change_effect,
    effect_by_id,
    end_effects,
    ending,
    lasting,
    next_id,
    release,
    restance,
)
from pyrules._flow.names import letter_unseen_last
from pyrules._flow.order import group_of
from pyrules._flow.run import Run
from pyrules._flow.triggers import put_in_reach
from pyrules._flow.wounds import harm_sums, heal, inflict, pools, set_loss, tally, withdraw_from_melee
from pyrules._model.combatant import Combatant
from pyrules._model.commands import AddEffect, Count, Damage, EndEffect, Heal, Mark, Override
from pyrules._model.effects import SAVES, SCORES, Bonus, Effect, Stat
from pyrules._model.frames import TurnFrame
from pyrules._modifiers import Line, Total, plain
from pyrules._rules import checks, defense
from pyrules._rules.harm import harm
from pyrules._rules.hurdles import immune_conditions, is_hold
from pyrules._rules.profile import OVERRIDE, Profile
from pyrules._rules.reactions import reactions
from pyrules._rules.spells import spell_behind
from pyrules._rules.swing import single_attack
from pyrules._rules.vitality import dead_at, is_disabled, maximum, normal_maximum

# The derived numbers that can be set, each by a bonus to the stat of the same name.
DERIVED: dict[Stat, Callable[[Profile], int]] = {
    "defense": lambda own: defense.defense(own).value,
    "touch": lambda own: defense.defense(own, touch=True).value,
    "flat_footed": lambda own: defense.defense(own, flat_footed=True).value,
    "armor_dr": lambda own: defense.armor_dr(own).value,
    "attack": lambda own: single_attack(own).attack.value,
    "damage": lambda own: single_attack(own).damage.value,
    "initiative": lambda own: checks.initiative(own).value,
    "cmb": lambda own: checks.cmb(own).value,
    "cmd": lambda own: checks.cmd(own).value,
    "fort": lambda own: checks.save(own, "fort").value,
    "ref": lambda own: checks.save(own, "ref").value,
    "will": lambda own: checks.save(own, "will").value,
}
_COUNTS = (
    "reserve",
    "temporary_hp",
    "nonlethal",
    "lost_maximum",
    "negative_levels",
    "lost_arms",
    "reactions",
)
_NAMES = {"hp": "hit points", "temporary_hp": "temporary hit points", "armor_dr": "armor DR"}
_LONGEST_NAME = 200


def _require_amount(amount: int) -> None:
    if amount < 0:
        raise InputError("The amount cannot be negative.")


def damage(run: Run, command: Damage) -> None:
    victim = run.fight.get(command.who)
    _require_amount(command.amount)
    entered = Total(command.amount, (Line("Entered by the GM", command.amount),))
    harms = [harm(run.profile(victim), entered, command.type.strip().lower())]
    inflict(run, victim, harms)
    text = f"{victim.name} takes {tally(harms)}. {pools(run, victim)}."
    run.say(text, "overrides", "hit", harm_sums(harms))


def give_healing(run: Run, command: Heal) -> None:
    patient = run.fight.get(command.who)
    _require_amount(command.amount)
    healed = heal(run, patient, command.amount, magical=command.magical)
    run.say(f"{healed}. {pools(run, patient)}.", "healing", "heal")


def add_effect(run: Run, command: AddEffect) -> None:
    effect = command.effect
    targets = [run.fight.get(who) for who in dict.fromkeys(command.targets)]
    if not targets or not effect.name.strip():
        raise InputError("An effect needs a name, and someone to be on.")
    if len(effect.name) > _LONGEST_NAME:
        raise InputError(f"An effect's name has at most {_LONGEST_NAME} characters.")
    if effect.rounds is not None and effect.rounds < 1:
        raise InputError("An effect lasts at least 1 round.")
    if effect.partner:
        run.fight.get(effect.partner)
    for name in effect.conditions:
        if name not in CONDITIONS:
            raise InputError(f"“{name}” is not a core condition.")
        for target in targets:
            if name in immune_conditions(effect, run.profile(target)):
                run.warn(f"{target.name} cannot be {name}.", "conditions")
    run.obey()
    # A rolled duration is each one's own.
    spans: dict[str, list[str]] = {}
    for target in targets:
        spans.setdefault(lasting(apply_effect(run, target, effect), effect.lasts), []).append(target.name)
    for lasts, names in spans.items():
        run.say(
            f"{', '.join(names)}: {effect.name}{lasts}.", "conditions" if effect.conditions else "effects"
        )


def end_effect(run: Run, command: EndEffect) -> None:
    bearer = run.fight.get(command.who)
    effect = effect_by_id(bearer, command.effect)
    if is_hold(effect) and effect.partner:
        release(run, bearer, effect.partner)
    end_effects(run, bearer, lambda each: each.id == command.effect)
    if effect.ends_on == "source" and any(each.id == effect.source for each in run.fight.combatants):
        # Otherwise its source would only give it again.
        source = run.fight.get(effect.source)
        for key, ability in run.profile(source).abilities.items():
            if effect.origin in {key, spell_behind(ability)}:
                put_in_reach(source, key, {bearer.id: False})
    run.say(f"{ending(effect, bearer.name)}.", "effects")


def count(run: Run, command: Count) -> None:
    bearer = run.fight.get(command.who)
    effect = effect_by_id(bearer, command.effect)
    left = max(0, (effect.counter or 0) + command.by)
    change_effect(run, bearer, effect, counter=left)
    run.say(
        f"{effect.name} on {bearer.name}: {left}." if left else f"{ending(effect, bearer.name)}.", "effects"
    )


def _shift(run: Run, combatant: Combatant, stat: Stat, by: int) -> None:
    """All of a creature's overridden numbers are one effect, so ending it restores them."""
    others = tuple(effect for effect in combatant.stance.effects if effect.origin != OVERRIDE)
    amounts = {
        bonus.stat: bonus.amount
        for effect in combatant.stance.effects
        if effect.origin == OVERRIDE
        for bonus in effect.bonuses
    }
    amounts[stat] = amounts.get(stat, 0) + by
    bonuses = tuple(Bonus(each, amount) for each, amount in amounts.items() if amount)
    held = Effect("GM override", bonuses, origin=OVERRIDE, id=next_id(combatant))
    restance(run, combatant, effects=(*others, held) if bonuses else others)


def override(run: Run, command: Override) -> None:
    combatant, number, value = run.fight.get(command.who), command.number, command.value
    own, vitals = run.profile(combatant), combatant.vitals
    score, _, how = number.partition(" ")
    if number in _COUNTS or number == "maximum" or score in SCORES or score == "uses":
        _require_amount(value)
    run.watch(combatant)
    most = maximum(own, vitals)
    if number in {"maximum", "hp", "reserve"} and value > most:
        # What spells have taken off the maximum is given back first.
        vitals.lost_maximum = max(0, vitals.lost_maximum - (value - most))
        most = maximum(own, vitals)
    if (number == "maximum" and value != most) or (number in {"hp", "reserve"} and value > most):
        hp = vitals.hp
        _shift(run, combatant, "max_hp", value - normal_maximum(own).value + vitals.lost_maximum)
        vitals.hp = hp
    if number in {"hp", "reserve", "temporary_hp", "nonlethal", "lost_maximum"}:
        setattr(vitals, number, value)
        vitals.dead = vitals.dead and not (number == "hp" and value > dead_at(own))
    elif number in {"negative_levels", "lost_arms"}:
        restance(run, combatant, **{number: value})
    elif number == "reactions":
        combatant.reactions_used = reactions(own).value - value
    elif number == "spell_resistance":
        combatant.sheet = replace(combatant.sheet, spell_resistance=max(0, value))
    elif number == "speed":
        _shift(run, combatant, "speed", value - defense.speed(own, disabled=is_disabled(own, vitals)).value)
    elif number in DERIVED:
        _shift(run, combatant, number, value - DERIVED[number](own))
    elif score in SCORES and how in {"damage", "drain"}:
        set_loss(run, combatant, score, how, value)
    elif number in SCORES and (current := own.score(number)) is not None:
        _shift(run, combatant, number, value - current)
    elif score == "uses" and how in own.abilities:
        combatant.uses[how] = (own.abilities[how].uses or 0) - value
        combatant.recharging.pop(how, None)
    elif number != "maximum":
        raise InputError(f"{combatant.name} has no number called “{number}” to set.")
    cap_pools(run, combatant)
    name = checks.SAVE_NAMES[number] if number in SAVES else _NAMES.get(number, number.replace("_", " "))
    run.say(f"The GM sets {combatant.name}'s {name} to {plain(value)}.", "overrides", "override")


def mark(run: Run, command: Mark) -> None:
    marked = run.fight.get(command.who)
    group = group_of(run.fight, marked) if command.group else [marked]
    for each in [each for each in group if each.presence == marked.presence]:
        _mark(run, each, command.mark, command.on)


def _mark(run: Run, combatant: Combatant, what: str, on: bool) -> None:
    fight = run.fight
    vitals = combatant.vitals
    run.watch(combatant)
    text = f"{combatant.name} is {'' if on else 'no longer '}{what}."
    if what in {"hidden", "surprised"}:
        setattr(combatant, what, on)
    elif what == "flat-footed":
        combatant.has_acted = not on
        fight.first_turn = fight.first_turn and fight.active != combatant.id
    elif what == "stable":
        vitals.stable = on
    elif what == "dead":
        vitals.dead = on
        vitals.hp = vitals.hp if on else max(vitals.hp, dead_at(run.profile(combatant)) + 1)
    elif on:
        combatant.presence = "fled" if what == "fled" else "waiting"
        text = f"{combatant.name} {'has fled' if what == 'fled' else 'is held back'}."
        withdraw_from_melee(run, combatant)
        if fight.active == combatant.id:
            fight.stack[:] = [TurnFrame(who=combatant.id)]
    else:
        combatant.presence = "in"
        text = f"{combatant.name} enters the fight."
    name = combatant.name
    letter_unseen_last(fight, combatant.sheet)
    run.say(text + f" It is now called {combatant.name}." * (combatant.name != name), "overrides", "override")
