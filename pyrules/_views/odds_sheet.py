"""The full odds of one creature's attack on one target."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple, TypedDict

from pyrules._content.features import SWITCHES
from pyrules._errors import InputError
from pyrules._forecast.attacks import Facing, Routine, Shot, facing, routine
from pyrules._forecast.left_out import left_out_of_odds
from pyrules._forecast.powers import KnownPower, hold_odds, ray_routine, usable_powers
from pyrules._forecast.spread import Spread
from pyrules._model.combatant import Combatant
from pyrules._model.fight import Fight
from pyrules._model.gear import Loadout
from pyrules._modifiers import plain
from pyrules._rules.attack import OPEN_GROUND, critical_share
from pyrules._rules.attack_plans import special_attacks
from pyrules._rules.modes import loadout, loadout_label, usual_loadouts
from pyrules._rules.profile import Profile, profile, what_if
from pyrules._rules.reactions import why_no_reaction
from pyrules._rules.vitality import damage_to_drop
from pyrules._views.abilities import switch_name, switches
from pyrules._views.chart import Chart, charts
from pyrules._views.odds import likely_target, percent, tenths
from pyrules._views.sums import Explained, explained
from pyrules._views.words import Option, options

FLANKING = "Flanking"
FLAT_FOOTED = "Flat-footed"


class _Attack(NamedTuple):
    action: str
    name: str = ""
    loadout: Loadout | None = None
    power: KnownPower | None = None
    using: str = ""


class OddsTargets(TypedDict):
    """All that there is to show while there is nobody to attack."""

    name: str
    targets: list[Option[str]]


class Supposition(TypedDict):
    name: str
    on: bool


class OddsChoices(OddsTargets):
    target: str
    attack: str
    attacks: list[Option[str]]
    suppositions: list[Supposition]


class OddsProblem(OddsChoices):
    problem: str


class OddsFigure(TypedDict):
    label: str
    values: list[str]  # by column


class HoldResults(OddsChoices):
    """For a spell or an ability that works by an effect."""

    columns: list[str]
    figures: list[OddsFigure]
    remark: str


class StepOdds(TypedDict):
    label: str
    chance: str
    damage: str


class ShotOdds(TypedDict):
    name: str
    bonus: Explained | None
    hit: str
    needs: str
    steps: list[StepOdds]


class OddsResults(OddsChoices):
    hp: str
    columns: list[str]
    figures: list[OddsFigure]
    parry: str
    charts: list[Chart]
    defense: Explained
    shots: list[ShotOdds]
    leftOut: list[str]


def odds_sheet(
    fight: Fight, who: str, target_id: str = "", attack: str = "", suppose: Mapping[str, bool] | None = None
) -> OddsTargets | OddsProblem | HoldResults | OddsResults:
    """`attack` is one of the view's `attacks`, and `suppose` switches any of its `suppositions`."""
    attacker = fight.get(who)
    others = [other for other in fight.combatants if other is not attacker and not other.vitals.dead]
    others.sort(key=lambda other: other.side == attacker.side)
    view: OddsTargets = {
        "name": attacker.name,
        "targets": options((other.id, other.name) for other in others),
    }
    if not others:
        return view
    target = next((other for other in others if other.id == target_id), None)
    attacker, target = _supposing(
        attacker, target or likely_target(fight, attacker) or others[0], suppose or {}
    )
    own, against = profile(attacker, fight.settings), facing(fight, attacker, target)
    attacks = _attacks(own)
    attack = attack if attack in attacks else next(iter(attacks))
    supposed = {switch_name(each): each in own.stance.toggles for each in _toggles(own)}
    supposed |= {FLANKING: against.situation.flanking, FLAT_FOOTED: against.flat_footed}
    choices: OddsChoices = {
        **view,
        "target": target.id,
        "attack": attack,
        "attacks": options((label, label) for label in attacks),
        "suppositions": [{"name": name, "on": on} for name, on in supposed.items()],
    }
    if (known := attacks[attack].power) and not known.is_aimed:
        return _hold(choices, own, known, against.target)
    try:
        return _results(
            choices, fight, attacker, target, _routine(own, against, attacks[attack]), against.parries
        )
    except InputError as error:
        return {**choices, "problem": str(error)}


def _toggles(own: Profile) -> list[str]:
    return [each for each in switches(own) if each in own.stance.toggles or not SWITCHES[each].everyone]


def _supposing(
    attacker: Combatant, target: Combatant, suppose: Mapping[str, bool]
) -> tuple[Combatant, Combatant]:
    """Copies of the two, as they would stand."""
    toggles = tuple(
        each for each in SWITCHES if suppose.get(switch_name(each), each in attacker.stance.toggles)
    )
    situation = attacker.versus.get(target.id, OPEN_GROUND)
    situation = replace(
        situation,
        flanking=suppose.get(FLANKING, situation.flanking),
        flat_footed=suppose.get(FLAT_FOOTED, situation.flat_footed),
    )
    return (
        replace(attacker, stance=replace(attacker.stance, toggles=toggles), versus={target.id: situation}),
        replace(target, has_acted=target.has_acted or FLAT_FOOTED in suppose),
    )


def _attacks(own: Profile) -> dict[str, _Attack]:
    """By label, the loadout in force first."""
    attacks: dict[str, _Attack] = {}
    for each in (loadout(own), *usual_loadouts(own)):
        label = loadout_label(what_if(own, loadout=each, borrowed=None))
        attacks.setdefault(f"Full attack: {label}", _Attack("full", loadout=each))
    for weapon in own.sheet.weapons:
        attacks[f"One attack: {weapon.name}"] = _Attack("single", weapon.name)
    attacks["Charge"] = _Attack("charge")
    attacks |= {each.name: _Attack("special", using=each.key) for each in special_attacks(own)}
    for known in usable_powers(own):
        if known.is_aimed or (known.power.effect and known.power.save):
            attacks[known.name] = _Attack("power", power=known)
    return attacks


def _routine(own: Profile, against: Facing, attack: _Attack) -> Routine:
    if attack.power:
        return ray_routine(own, against, attack.power)
    if attack.loadout:
        own = what_if(own, loadout=attack.loadout, borrowed=None)
    return routine(own, against, attack.action, attack.name, attack.using)


def _hold(choices: OddsChoices, own: Profile, known: KnownPower, target: Profile) -> HoldResults:
    odds = hold_odds(own, known, target)
    figures = {"Chance that it takes hold": odds.chance}
    if odds.shaken_off:
        figures["Chance to shake it off, each round"] = odds.shaken_off
    touch = "Once its touch attack has hit." * (known.power.delivery in {"melee touch", "ranged touch"})
    return {
        **choices,
        "columns": [known.name],
        "figures": [{"label": label, "values": [percent(chance)]} for label, chance in figures.items()],
        "remark": f"It does nothing: {odds.why_not}." if odds.why_not else touch,
    }


def _results(
    choices: OddsChoices, fight: Fight, attacker: Combatant, target: Combatant, odds: Routine, in_hand: int
) -> OddsResults:
    cases = {"No parry": odds.spread()}
    tries = min(max(1, in_hand), len(odds.shots))
    if all(shot.row.contested == shot.row.taken for shot in odds.shots):
        parry = f"{target.name} has no way to parry this."
    else:
        cases["1 parry" if tries == 1 else f"{tries} parries"] = odds.spread(tries)
        parry = f"{target.name} tries to parry the first {'hit' if tries == 1 else f'{tries} hits'}."
        if why := why_no_reaction(fight, target, attacker):
            parry = f"{target.name} cannot parry now ({why}). The second column supposes one parry."
    drop, spreads = damage_to_drop(fight, target), list(cases.values())
    figures = {
        "Expected damage": [tenths(spread.mean()) for spread in spreads],
        "Chance of any damage": [percent(spread.at_least(1)) for spread in spreads],
    }
    if drop:
        figures[f"Chance to drop ({drop}+)"] = [percent(spread.at_least(drop)) for spread in spreads]
    defense = odds.shots[0].match.defense
    return {
        **choices,
        "hp": f"{target.name}, {plain(target.vitals.hp)} hp",
        "columns": list(cases),
        "figures": [{"label": label, "values": values} for label, values in figures.items()],
        "parry": parry,
        "charts": charts(spreads, "Damage", threshold=drop or None, marked="drops the target"),
        "defense": explained("Defense", defense),
        "shots": _shots(odds),
        "leftOut": left_out_of_odds(profile(attacker, fight.settings), odds),
    }


def _amount(damage: Spread) -> str:
    low, high = min(damage.weights), max(damage.weights)
    return f"{low} dmg" if low == high else f"{low}–{high}"


def _shots(odds: Routine) -> list[ShotOdds]:
    """A run of like attacks is shown once, with its number."""
    runs = groupby(odds.shots, lambda shot: (shot.match.swing.name, shot.match.attack, shot.damage))
    return [_shot(*alike) for _, alike in runs]


def _shot(shot: Shot, *repeats: Shot) -> ShotOdds:
    match, count = shot.match, 1 + len(repeats)
    rolls = match.swing.needs_roll
    needs = match.needs()
    return {
        "name": match.swing.name if count == 1 else f"{count} × {match.swing.name}",
        "bonus": explained("Attack bonus", match.attack, bonus=True) if rolls else None,
        "hit": percent(sum(shot.steps.values())),
        "needs": f"on {needs}{'+' * (needs < 20)}" if rolls and needs <= 20 else "",
        "steps": [
            {
                "label": f"{critical_share(steps)}" if steps else "Plain",
                "chance": percent(chance),
                "damage": _amount(shot.damage[steps]),
            }
            for steps, chance in sorted(shot.steps.items())
        ],
    }
