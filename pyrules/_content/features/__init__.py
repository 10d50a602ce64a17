"""Every feature that the engine plays, by id. Ids are stored in sheets, so one is never changed or reused."""

from dataclasses import replace
from typing import Any, NamedTuple

from pyrules._content.features import classes, feats, granted, monsters, powers, strikes, trades, worn
from pyrules._content.features.parts import Attacks, Feature, Grants, Maneuvers, Modifies, Pool, Rides, Switch
from pyrules._dice import Dice
from pyrules._model.effects import SCORES, Score
from pyrules._model.sheet import Ability, ActionKind, Basis, Sheet

FEATURES: dict[str, Feature] = {
    **feats.TABLE,
    **strikes.TABLE,
    **trades.TABLE,
    **classes.TABLE,
    **powers.TABLE,
    **monsters.TABLE,
    **granted.TABLE,
    **worn.TABLE,
}
SWITCHES: dict[str, Switch] = {key: part for key, each in FEATURES.items() if (part := each.part(Switch))}

# An ability that a sheet spells out for itself, such as a wand or the GM's invention.
_OWN = Feature("", "", Grants(), Rides("hit"), kind="extraordinary")
_UNKNOWN = Feature("", "")
_IDS = {feature.name.lower(): key for key, feature in FEATURES.items() if feature.name}
_FEAT_IDS = _IDS | {"trample": "mounted trample"}
# What raises a score for good, as a belt does and a rage does not.
_RAISES = {
    key: parts
    for key, each in FEATURES.items()
    if not (each.during or key in SWITCHES)
    and (parts := [part for part in each.parts if isinstance(part, Modifies) and part.stat in SCORES])
}


class AtRest(NamedTuple):
    """A holder with nothing on it but its gear."""

    sheet: Sheet

    @property
    def scores(self) -> dict[Score, int]:
        best: dict[tuple[str, str], int] = {}
        for ability in self.sheet.abilities:
            for stat, amount, kind, _, _ in _RAISES.get(ability.feature, ()):
                value = amount if isinstance(amount, int) else amount(self, ability)
                best[stat, kind] = max(value, best.get((stat, kind), 0))
        return {
            score: base + sum(value for (stat, _), value in best.items() if stat == score)
            for score, base in self.sheet.scores.items()
        }

    @property
    def modifiers(self) -> dict[Score, int]:
        scores = self.scores
        return {score: (scores.get(score, 10) - 10) // 2 for score in SCORES}


def feature_of(ability: Ability) -> Feature:
    return FEATURES.get(ability.feature, _UNKNOWN) if ability.feature else _OWN


def is_class_feat(ability: Ability) -> bool:
    """A feat that a class gives outright, as a combat style does, needs no prerequisites."""
    return ability.caster_level > 0 and feature_of(ability).kind == "feat"


def _usual_action(feature: Feature) -> ActionKind:
    attacks = feature.part(Attacks)
    if grants := feature.part(Grants):
        return grants.action
    if maneuvers := feature.part(Maneuvers):
        return maneuvers.cost
    return attacks.cost if attacks and attacks.action == "special" else "passive"


def filled(ability: Ability, sheet: Sheet) -> Ability:
    """The ability with whatever the sheet leaves to the table."""
    feature = feature_of(ability)
    name, pool = feature.name or ability.feature.title(), feature.part(Pool)
    if pool and ability.uses is None and not ability.recharge:
        ability = replace(
            ability, uses=pool.uses and pool.uses(AtRest(sheet), ability), recharge=pool.recharge
        )
    if ability.choice:
        name = ability.choice.capitalize() if feature.choice == "name" else f"{name} ({ability.choice})"
    if feature.kind == "worn" and ability.amount:
        name += f" {ability.amount}" if feature.choice == "energy" else f" +{ability.amount}"
    return replace(
        ability,
        name=ability.name or name,
        kind=ability.kind or feature.kind,
        action=ability.action or _usual_action(feature),
    )


def score_of(ability: Ability, sheet: Sheet) -> Score | None:
    """What its DC rests on. The undead have Charisma for Constitution."""
    score = (ability.basis and ability.basis.score) or feature_of(ability).score
    if score == "casting":
        return sheet.casting_score
    return "cha" if score == "con" and sheet.type == "undead" else score


def dc_level(ability: Ability, sheet: Sheet) -> int:
    """A feat's DC goes by the whole level, unless it spends a class feature's uses, as Turn Undead does."""
    feature = feature_of(ability)
    pool = feature.part(Pool)
    spent = pool and pool.shared and next((it for it in sheet.abilities if it.feature in pool.shared), None)
    if spent and feature_of(spent).kind == "feat":
        return sheet.level
    if feature.kind == "feat":
        return (spent.caster_level if spent else 0) or sheet.level
    return ability.caster_level or sheet.level


def following(ability: Ability, sheet: Sheet, score: Score | None = None) -> Ability:
    """Note what its printed DC and dice rest on, so that they follow later changes to the sheet."""
    modifiers = AtRest(sheet).modifiers
    if ability.basis and not ability.dc and feature_of(ability).score == "casting":
        return ability  # a build has said which score it rests on
    score = (
        score_of(replace(ability, basis=Basis(score)) if score else ability, sheet) if ability.dc else None
    )
    strong = bool(ability.dice and feature_of(ability).strength_halves)
    if not (score or strong):
        return replace(ability, basis=None)
    dc = dc_level(ability, sheet) // 2 + modifiers[score] if score else 0
    return replace(ability, basis=Basis(score, dc, modifiers["str"] * strong))


def has(feature: str, dice: str = "", **figures: Any) -> Ability:
    """A sheet's entry for a feature of the table, with its printed figures."""
    assert feature in FEATURES, feature
    return Ability(feature=feature, dice=Dice.parse(dice), **figures)


def written(text: str, *, feat: bool = False) -> Ability:
    """A feat as people write it: "Weapon Focus (longsword)". One that the table lacks keeps its wording."""
    name, _, choice = (part.strip() for part in text.partition("("))
    key = name.lower()
    ability = Ability(feature=(_FEAT_IDS if feat else _IDS).get(key, key), choice=choice.rstrip(") "))
    return ability if key in _IDS else replace(ability, name=text.strip())


def with_shared_hunt(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    """A hunter's bond is taken for each favored enemy, at half its bonus."""
    enemies = (each for each in abilities if each.feature == "favored enemy")
    halves = ", ".join(f"{each.choice} +{each.amount // 2}" for each in enemies)
    return tuple(
        replace(each, choice=halves) if each.feature == "hunter's bond" else each for each in abilities
    )


def feats_named(*names: str) -> tuple[Ability, ...]:
    return tuple(written(name, feat=True) for name in names)
