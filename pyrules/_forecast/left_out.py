"""What the odds and the forecast do not count, in sentences for the GM."""

from pyrules._forecast.attacks import Routine, costs_hit_points, is_countable
from pyrules._forecast.powers import known_powers, rides_on_a_hit
from pyrules._model.combatant import Combatant
from pyrules._model.fight import Fight
from pyrules._rules.harm import type_label
from pyrules._rules.profile import Profile, profile
from pyrules._rules.spells import spell_title

_PLAYED_RIDERS = {"grab", "trip", "rend"}


def left_out_of_odds(attacker: Profile, odds: Routine) -> list[str]:
    matches = [shot.match for shot in odds.shots]
    extras = [extra for match in matches for extra in match.rolled]
    riders = [name for match in matches for name in match.swing.weapon.riders if name.lower() != "rend"]
    if attacker.sheet.constrict and "grab" in riders:
        riders.append("constrict")
    riders += [type_label(extra.type) for extra in extras if not costs_hit_points(extra.type)]
    notes = ["Guards and aid. The target is taken to stay on its feet until the last attack."]
    if riders:
        notes.append(f"What else a hit brings: {', '.join(dict.fromkeys(riders))}.")
    if any(match.deflectable for match in matches):
        notes.append("The one missile that Deflect Arrows would turn aside.")
    if ward := next((match.dr.ward for match in matches if match.dr.ward), ""):
        notes.append(f"{ward} is taken to last through every attack.")
    notes += [f"{extra.dice} counts as its average." for extra in extras if not is_countable(extra.dice)]
    return list(dict.fromkeys(notes))


def _unplayed(fight: Fight, combatant: Combatant) -> list[str]:
    own, sheet = profile(combatant, fight.settings), combatant.sheet
    used = {known.name for known in known_powers(own)}
    used |= {each.name for each in sheet.abilities if each.power and rides_on_a_hit(own, each)}
    played = _PLAYED_RIDERS | {name.lower() for name in used}
    names = [
        *(rider for weapon in sheet.weapons for rider in weapon.riders),
        *(ability.name for ability in sheet.abilities),
        *map(spell_title, sheet.spells),
    ]
    return list({name.lower(): name for name in names if name.lower() not in played}.values())


def left_out_of_forecast(fight: Fight) -> list[str]:
    notes = [
        "Positions. Everyone reaches everyone from the first turn, so range and movement count for nothing."
        " Flanking and cover count only where you have set them.",
        "Buffs and hexes not yet cast, stunts, maneuvers, aid, fleeing and surrender.",
        "Feats and traits that are only text on a sheet, such as Cleave or an aura.",
        "What befalls the party after a defeat: those left dying count as dropped, not dead.",
    ]
    if waiting := [each.name for each in fight.combatants if each.presence == "waiting"]:
        notes.append(f"Reinforcements still waiting: {', '.join(waiting)}.")
    for combatant in fight.combatants:
        if (
            combatant.presence == "in"
            and not combatant.vitals.dead
            and (names := _unplayed(fight, combatant))
        ):
            notes.append(f"{combatant.sheet.name}: {', '.join(names)}.")
    return list(dict.fromkeys(notes))
