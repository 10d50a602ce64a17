"""Spells, abilities and items: what each costs, and what it can be aimed at."""

from dataclasses import replace
from typing import Literal, TypedDict

from pyrules._content.features import feature_of
from pyrules._content.spell_list import ListedSpell, find_spell
from pyrules._errors import InputError
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Cast, Use
from pyrules._model.effects import ENERGIES, Power
from pyrules._model.fight import Fight
from pyrules._model.sheet import Ability, Spell
from pyrules._modifiers import plain, signed
from pyrules._rules import modes, spells
from pyrules._rules.actions import FREE_SPELL, SECOND_SPELL
from pyrules._rules.attack_plans import special_attacks
from pyrules._rules.defense import defense
from pyrules._rules.powers import modes_needed, uses_left, why_unusable
from pyrules._rules.profile import Profile, profile, what_if
from pyrules._rules.vitality import maximum
from pyrules._views.abilities import is_usable
from pyrules._views.actions.targets import TargetRow, present, targets
from pyrules._views.words import Option, dotted, options, power_summary

_ACTIONS = {"full": "full round", "immediate": "a reaction"}


def price(spell: Spell) -> str:
    return f"{signed(-spells.cost(spell))} hp" if spells.cost(spell) else "No cost"


def demands(listed: ListedSpell | None) -> list[str]:
    """What a spell asks for besides its price."""
    if listed is None:
        return []
    notes = []
    if listed.casting != "free":
        notes.append(
            "Costs a reaction." if listed.casting == "immediate" else f"Takes {listed.casting} to cast."
        )
    if listed.component_gp is not None:
        worth = f"{listed.component_gp:,} gp" if listed.component_gp else "costly"
        notes.append(f"Needs a {worth} component in hand.")
    return notes


def _pools(own: Profile, who: Combatant, cost: int = 0) -> tuple[str, str]:
    most = max(0, maximum(own, who.vitals) - cost)
    return f"{plain(who.vitals.hp - cost)}/{most}", f"{max(0, who.vitals.reserve - cost)}/{most}"


def _grips(fight: Fight, who: Combatant, power: Power, source: Spell | Ability) -> list[Option[str]]:
    """What could be given up to free a mode, if one must be, with the Defense that is left."""
    own = profile(who, fight.settings)
    reachable = [] if power.aim == "self" else [each.id for each in fight.combatants]
    count = modes_needed(source, who.id, power, reachable) if fight.phase == "running" else 0
    if modes.freeing_modes(own, source.name, count=count) is None:
        return []
    held = (grip for grip in modes.loadout(own).grips if grip.use != "free hand")
    left = {
        label: what_if(own, borrowed=modes.freeing_modes(own, source.name, label, count))
        for label in (modes.grip_label(own, grip) for grip in held)
    }
    return options((label, f"{label} (Defense {defense(after).value})") for label, after in left.items())


def _at_once(fight: Fight, who: Combatant, power: Power, source: Spell | Ability) -> bool:
    return power.aim == "self" and not _grips(fight, who, power, source)


class PowerOffer(TypedDict):
    title: str
    detail: str
    price: str
    after: list[str]
    warnings: list[str]
    at_once: bool  # there is nothing to choose
    command: Cast | Use


def _spell(fight: Fight, who: Combatant, spell: Spell) -> PowerOffer:
    own = profile(who, fight.settings)
    power, cost = spells.spell_power(own, spell), spells.cost(spell)
    hp, reserve = _pools(own, who, cost)
    warnings = demands(find_spell(spell.name))
    if cost and who.vitals.hp <= cost:
        warnings.append(f"Leaves {who.name} at {plain(who.vitals.hp - cost)} hit points.")
    at_once = _at_once(fight, who, power, spell)
    return {
        "title": spells.spell_title(spell),
        "detail": dotted(
            f"Level {spells.adjusted_level(spell)}", power_summary(power) or f"any save DC {power.dc}"
        ),
        "price": price(spell),
        "after": [f"leaves {hp}", f"reserve {reserve}"] if cost else [],
        "warnings": warnings,
        "at_once": at_once,
        "command": (Cast(who.id, spell, (who.id,) if at_once else ())),
    }


def _ability(fight: Fight, who: Combatant, ability: Ability) -> PowerOffer:
    own = profile(who, fight.settings)
    power, attacks = spells.ability_power(own, ability), ability in special_attacks(own)
    warnings = [why] if (why := why_unusable(who, own, ability)) else []
    left = None if ability.uses is None else uses_left(who, ability)
    at_once = _at_once(fight, who, power, ability)
    return {
        "title": ability.name,
        "detail": dotted(
            str(ability.kind).capitalize(),
            _ACTIONS.get(str(ability.action), f"{ability.action} action"),
            ability.action in {"standard", "full"} and not attacks and "provokes",
            power_summary(power) or (ability.dc and f"DC {ability.dc}") or feature_of(ability).summary,
        ),
        "price": "At will" if left is None else f"{left} of {ability.uses}",
        "after": [f"recharge {ability.recharge}"] if ability.recharge else [],
        "warnings": warnings,
        "at_once": at_once,
        "command": (Use(who.id, ability.key, (who.id,) if at_once else ())),
    }


def _timing(fight: Fight, who: Combatant) -> tuple[str, bool]:
    """What the next spell takes, and whether that is worth a warning."""
    if fight.phase != "running" or not who.sheet.spells:
        return "", False
    if fight.active != who.id and who.holding != "ready":
        return f"It is not {who.name}'s turn: only an immediate spell fits, for a reaction.", True
    if SECOND_SPELL in who.spent:
        return "Both of this turn's spells have been cast.", True
    if FREE_SPELL in who.spent:
        return "Second spell: it takes the standard action, and provokes.", True
    return "Free spell: it takes no action, and does not provoke.", False


class PowerList(TypedDict):
    name: str
    standing: str
    timing: str
    warns: bool
    spells: list[PowerOffer]
    abilities: list[PowerOffer]
    abilities_first: bool


def power_list(fight: Fight, who: Combatant) -> PowerList:
    own = profile(who, fight.settings)
    hp, reserve = _pools(own, who)
    timing, warns = _timing(fight, who)
    known = sorted(who.sheet.spells, key=lambda spell: (-spells.adjusted_level(spell), spell.name))
    usable = [each for each in own.abilities.values() if is_usable(each)]
    return {
        "name": who.name,
        "standing": f"Hit points {hp} · reserve {reserve}",
        "timing": timing,
        "warns": warns,
        "spells": [_spell(fight, who, spell) for spell in known],
        "abilities": [_ability(fight, who, each) for each in usable],
        # A dragon breathes more often than it casts.
        "abilities_first": any(each.recharge for each in usable),
    }


def _source(own: Profile, who: Combatant, command: Cast | Use) -> Spell | Ability:
    if isinstance(command, Cast):
        return command.spell
    if command.ability not in own.abilities:
        raise InputError(f"{who.name} has no ability called “{command.ability}”.")
    return own.abilities[command.ability]


def _is_helpful(power: Power) -> bool:
    harms = power.damage or power.save or power.delivery in {"melee touch", "ranged touch"}
    return not harms and bool(power.healing or power.temporary_hp or power.effect)


class AimView(TypedDict):
    summary: str
    text: str
    known: bool
    power: Power
    pick: Literal["none", "one", "many"]
    shots: int
    suggested: list[str]
    targets: list[TargetRow]
    energies: list[Option[str]]
    energy: str
    grips: list[Option[str]]
    give_up: str


def aim_view(fight: Fight, command: Cast | Use) -> AimView:
    """The choices that are left once a spell or an ability has been picked."""
    who = fight.get(command.who)
    own = profile(who, fight.settings)
    source = _source(own, who, command)
    attacks = source in special_attacks(own)
    if isinstance(source, Spell):
        usual = spells.usual_power(own, source)
        power = spells.spell_power(own, source, command.power, command.energy)
        # Metamagic is applied to whatever is entered, so the form starts without it.
        editable = spells.spell_power(own, replace(source, metamagic=()), usual, command.energy)
    else:
        usual = spells.usual_ability_power(own, source)
        power = editable = spells.ability_power(own, source, command.power, command.energy)
    chooses = usual is not None and command.power is None and spells.chooses_energy(usual)
    allies = [each.id for each in present(fight) if each.side == who.side and not each.vitals.dead]
    grips = _grips(fight, who, power, source)
    return {
        "summary": dotted(isinstance(source, Spell) and price(source), power_summary(power)),
        "text": source.text or feature_of(source).summary if isinstance(source, Ability) else "",
        "known": attacks or usual is not None,
        "power": editable,
        "pick": "none" if power.aim == "self" else "one" if power.aim == "one" else "many",
        "shots": power.shots if power.aim == "one" else 1,
        "suggested": {"self": [who.id], "allies": allies}.get(power.aim, []),
        "targets": targets(fight, who, helpful=_is_helpful(power), oneself=True),
        "energies": options((energy, energy.capitalize()) for energy in ENERGIES[:5]) if chooses else [],
        "energy": power.effect.resistance.energy if power.effect and power.effect.resistance else "",
        "grips": grips,
        "give_up": grips[-1]["value"] if grips else "",
    }
