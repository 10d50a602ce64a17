"""Spells, abilities and items: what each costs."""

from typing import TypedDict

from pyrules._content.features import feature_of
from pyrules._content.features.parts import Maneuvers
from pyrules._content.spell_list import ListedSpell, find_spell
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Cast, Use
from pyrules._model.effects import Power
from pyrules._model.fight import Fight
from pyrules._model.sheet import Ability, Spell
from pyrules._modifiers import plain, signed
from pyrules._rules import modes, spells
from pyrules._rules.actions import FREE_SPELL, SECOND_SPELL
from pyrules._rules.attack_plans import special_attacks
from pyrules._rules.defense import defense
from pyrules._rules.figures import pool_of, uses_left, why_unusable
from pyrules._rules.powers import modes_needed
from pyrules._rules.profile import Profile, profile, what_if
from pyrules._rules.vitality import maximum
from pyrules._views.abilities import is_usable
from pyrules._views.outcomes import power_summary
from pyrules._views.words import Option, dotted, options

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


def grips_to_give(fight: Fight, who: Combatant, power: Power, source: Spell | Ability) -> list[Option[str]]:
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
    choices = spells.options(profile(who, fight.settings), source)
    return power.aim == "self" and not (choices or grips_to_give(fight, who, power, source))


def _figures(own: Profile, source: Spell | Ability, power: Power) -> str:
    """Nothing, where they depend on a choice that is still to come."""
    if len(spells.options(own, source)) > 1 and power.summons:
        return ""
    return power_summary(power, source.metamagic if isinstance(source, Spell) else ())


class PowerOffer(TypedDict):
    title: str
    about: str  # what its spell is for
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
    at_once, listed = _at_once(fight, who, power, spell), find_spell(spell.name)
    return {
        "title": spells.spell_title(spell),
        "about": listed.summary if listed else "",
        "detail": dotted(
            f"Level {spells.adjusted_level(spell)}",
            _figures(own, spell, power) if listed or power_summary(power) else f"any save DC {power.dc}",
        ),
        "price": price(spell),
        "after": [f"leaves {hp}", f"reserve {reserve}"] if cost else [],
        "warnings": warnings,
        "at_once": at_once,
        "command": (Cast(who.id, spell, (who.id,) if at_once else ())),
    }


def is_check(own: Profile, ability: Ability) -> bool:
    """An attack or a maneuver, which has no power to aim."""
    return ability in special_attacks(own) or bool(feature_of(ability).part(Maneuvers))


def ability_offer(fight: Fight, who: Combatant, ability: Ability) -> PowerOffer:
    own = profile(who, fight.settings)
    power, check = spells.ability_power(own, ability), is_check(own, ability)
    warnings = [why] if (why := why_unusable(who, own, ability)) else []
    left, listed = uses_left(who, own, ability), find_spell(spells.spell_behind(ability))
    at_once = not check and _at_once(fight, who, power, ability)
    figures = "" if check else _figures(own, ability, power)
    return {
        "title": ability.name,
        "about": listed.summary if listed else "",
        "detail": dotted(
            str(ability.kind).capitalize(),
            _ACTIONS.get(str(ability.action), f"{ability.action} action"),
            ability.action in {"standard", "full"} and not check and "provokes",
            figures or (ability.dc and f"DC {ability.dc}") or feature_of(ability).summary,
        ),
        "price": "At will" if left is None else f"{left} of {pool_of(own, ability)[0].uses}",
        "after": [f"recharge {ability.recharge}"] if ability.recharge else [],
        "warnings": warnings,
        "at_once": at_once,
        "command": Use(who.id, ability.key, (who.id,) if at_once else ()),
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
    usable = [each for each in own.abilities.values() if is_usable(own, each)]
    return {
        "name": who.name,
        "standing": f"Hit points {hp} · reserve {reserve}",
        "timing": timing,
        "warns": warns,
        "spells": [_spell(fight, who, spell) for spell in known],
        "abilities": [ability_offer(fight, who, each) for each in usable],
        # A dragon breathes more often than it casts.
        "abilities_first": any(each.recharge for each in usable),
    }
