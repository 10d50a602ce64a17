"""A player's own card. It is made from one combatant, so it can show nothing of any other."""

import re
from itertools import groupby
from typing import NotRequired, TypedDict

from pyrules._model.combatant import Combatant
from pyrules._model.commands import Damage, Override, PassTime
from pyrules._model.fight import Fight
from pyrules._model.table import Pools
from pyrules._modifiers import Line, Total, plain, signed
from pyrules._rules.attack import CRITICAL_MARGIN, Matchup, swing_at
from pyrules._rules.checks import skill
from pyrules._rules.damage import other_dr, reduction
from pyrules._rules.full_attack import full_attack
from pyrules._rules.modes import loadout_label
from pyrules._rules.profile import Profile, profile
from pyrules._rules.reactions import (
    is_flat_footed,
    parries_against,
    reactions,
    reactions_left,
    why_no_reaction,
)
from pyrules._rules.riders import sneak_dice
from pyrules._rules.stand_ins import CalledAttack, against_anyone, called_matchup, steps_by_margin
from pyrules._rules.swing import Swing, extra_weapon_dice, single_attack
from pyrules._rules.treasure import coin_words
from pyrules._views.actions import details, numbers
from pyrules._views.actions.loadouts import attack_bonuses
from pyrules._views.chips import CommandChip, chip
from pyrules._views.features import FeatureRow, feature_rows
from pyrules._views.sums import lines
from pyrules._views.table import pools
from pyrules._views.words import counted, dotted, extra_damage

_MARGINS = tuple(step * CRITICAL_MARGIN for step in range(5))


class LadderRung(TypedDict):
    name: str
    bonuses: str
    detail: str
    damage: list[str]  # by margin


def _rung(own: Profile, swings: list[Swing]) -> LadderRung:
    swing = swings[0]
    match = against_anyone(own, swing)
    threat = "20" if swing.threat_from == 20 else f"{swing.threat_from}–20"
    blows = [match.blow(steps).damage for steps in steps_by_margin(match, _MARGINS)]
    return {
        "name": swing.name,
        "bonuses": attack_bonuses(swing_at(own, each, match.target).attack.value for each in swings),
        "detail": dotted(
            swing.threat_from <= 20 and f"{signed(swing.threat_bonus)} on {threat}",
            *(f"+ {extra_damage(extra)}" for extra in swing.extras if extra in match.rolled or extra.against),
        ),
        "damage": [str(blow.value) if blow.lines else "—" for blow in blows],
    }


class Ladder(TypedDict):
    margins: tuple[int, ...]
    weapons: list[LadderRung]
    extras: str


def _ladder(own: Profile) -> Ladder:
    runs = groupby(full_attack(own), key=lambda swing: (swing.name, swing.damage.value))
    sneak, vital = sneak_dice(own), extra_weapon_dice(own, single_attack(own).weapon)
    return {
        "margins": _MARGINS,
        "weapons": [_rung(own, list(swings)) for _, swings in runs],
        "extras": dotted(
            sneak and f"+ sneak attack {sneak.static}",
            vital and f"+ Vital Strike {vital.static} on a single attack",
        ),
    }


def _spend_reaction(fight: Fight, who: Combatant) -> Override | None:
    left = reactions_left(fight, who)
    return Override(who.id, "reactions", left - 1) if left else None


def earned(who: Combatant) -> str:
    """Nothing at a table that gives neither experience nor coins."""
    return dotted(who.experience and f"{who.experience:,} XP", who.pack.coins and coin_words(who.pack.coins))


class Pips(TypedDict):
    left: int
    total: int


class Card(TypedDict):
    name: str
    kind: str
    alarm: str
    pools: Pools
    defenses: list[numbers.Tile]
    protection: str
    pips: Pips
    spend_reaction: Override | None
    new_turn: PassTime | None
    reactions: list[numbers.Tile]
    loadout: str
    ladder: Ladder
    attacks: list[numbers.Tile]
    toggles: list[CommandChip]
    effects: list[details.EffectRow]
    scores: list[numbers.Tile]
    wounds: list[numbers.Tile]
    features: list[FeatureRow]
    skills: list[numbers.Tile]
    other_skills: list[numbers.Tile]
    traits: list[details.TraitRow]
    built: bool


def card(fight: Fight, who: Combatant) -> Card:
    own = profile(who, fight.settings)
    left, total = reactions_left(fight, who), reactions(own).value
    features = feature_rows(own, who)
    beside_features = [row["switch"] for row in features]
    skills = [numbers.tile(who, name, skill(own, name), bonus=True) for name in details.skill_names(own)]
    gains = details.TraitRow(label="Earned", text=earned(who), read="", ability="")
    return {
        "name": who.name,
        "kind": details.kind(who),
        "alarm": numbers.alarm(own, who),
        "pools": pools(fight, who),
        "defenses": numbers.defenses(own, who),
        "protection": numbers.protection(own),
        "pips": {"left": left, "total": total},
        "spend_reaction": _spend_reaction(fight, who),
        # In a fight that is being run here, the turns do this themselves.
        "new_turn": PassTime(1) if fight.phase == "camp" else None,
        "reactions": numbers.reaction_tiles(fight, who)[1:],
        "loadout": loadout_label(own),
        "ladder": _ladder(own),
        "attacks": numbers.attacks(own, who),
        "toggles": [each for each in details.toggles(own, who) if each["command"] not in beside_features],
        "effects": details.effects(fight, who),
        "scores": numbers.scores(own, who),
        "wounds": numbers.wounds(own, who, uses=False),
        "features": features,
        "skills": skills[: len(own.sheet.skills)],
        "other_skills": skills[len(own.sheet.skills) :],
        "traits": [gains] * bool(gains["text"]) + details.traits(own, features=False),
        "built": who.sheet.build is not None,
    }


def _take(who: Combatant, own: Profile, match: Matchup, damage: Total) -> CommandChip:
    """Dealt as physical damage where that meets the same DR, so that a ward is worn down by it."""
    usual = match.dr == reduction(own) and damage.value > 0
    before_dr = sum(
        line.amount for line in damage.lines if line not in match.dr.lines and not line.suppressed
    )
    hurt = Damage(who.id, before_dr, "physical") if usual else Damage(who.id, damage.value)
    return chip(f"Take {damage.value} damage", None, hurt)


class ParryOnOffer(TypedDict):
    label: str
    needs: str


class CalledResult(TypedDict):
    hit: bool
    verdict: str
    after: str
    parries: list[ParryOnOffer]
    lines: list[Line]
    no_parry: NotRequired[str]
    spend: NotRequired[Override | None]
    take: NotRequired[CommandChip | None]


def _result(fight: Fight, who: Combatant, attack: CalledAttack, total: int) -> CalledResult:
    own = profile(who, fight.settings)
    flat_footed = attack.flat_footed or is_flat_footed(fight, who)
    match = called_matchup(own, attack, flat_footed=flat_footed)
    against = f"{plain(total)} against Defense {plain(match.defense.value)}"
    if not match.hits(20 if attack.natural_20 else 10, total):
        return {"hit": False, "verdict": "Miss", "after": f"{against}.", "parries": [], "lines": []}
    steps = match.steps(total)
    damage = match.blow(steps).damage
    why = why_no_reaction(fight, who, caught=flat_footed)
    parries = () if why else parries_against(own, attack.ranged)
    remarks = [
        f"{against}: {counted(steps, 'critical step')}." if steps else f"{against}.",
        match.miss_chance and f"It has a {match.miss_chance}% miss chance to get past first.",
    ]
    return {
        "hit": True,
        "verdict": f"Hit for {damage.value}" if damage.lines else "Hit",
        "after": " ".join(str(remark) for remark in remarks if remark),
        "parries": [
            {"label": f"{each.name} {signed(each.bonus.value)}", "needs": f"parry needs {each.needs(total)}"}
            for each in parries
        ],
        "no_parry": "" if parries else f"No parry: {why or 'nothing in hand can'}.",
        "spend": _spend_reaction(fight, who) if parries else None,
        "lines": lines(damage, "Damage") if damage.lines else [],
        "take": _take(who, own, match, damage) if damage.value else None,
    }


class AttackedView(TypedDict):
    qualities: list[str]
    automatic: bool
    result: CalledResult | None


def attacked(fight: Fight, who: Combatant, attack: CalledAttack) -> AttackedView:
    own = profile(who, fight.settings)
    ways_past = [
        quality for dr, _ in other_dr(own) for quality in re.split(r",| and | or ", dr.bypass.lower())
    ]
    return {
        "qualities": [quality for quality in dict.fromkeys(map(str.strip, ways_past)) if quality],
        "automatic": fight.settings.natural_rolls == "automatic",
        "result": None if attack.total is None else _result(fight, who, attack, attack.total),
    }
