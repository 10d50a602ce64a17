"""Every feature that the engine plays, by id. Ids are stored in sheets, so one is never changed or reused."""

from dataclasses import replace
from typing import Any

from pyrules._content.features import classes, feats, granted, monsters, trades
from pyrules._content.features.parts import Attacks, Feature, Grants, Pool, Rides, Switch
from pyrules._dice import Dice
from pyrules._model.sheet import Ability, Sheet

FEATURES: dict[str, Feature] = {
    **feats.TABLE,
    **trades.TABLE,
    **classes.TABLE,
    **monsters.TABLE,
    **granted.TABLE,
}
SWITCHES: dict[str, Switch] = {key: part for key, each in FEATURES.items() if (part := each.part(Switch))}

# An ability that a sheet spells out for itself, such as a wand or the GM's invention.
_OWN = Feature("", "", Grants(), Rides("hit"), kind="extraordinary")
_UNKNOWN = Feature("", "")
_IDS = {feature.name.lower(): key for key, feature in FEATURES.items()}


def feature_of(ability: Ability) -> Feature:
    return FEATURES.get(ability.feature, _UNKNOWN) if ability.feature else _OWN


def filled(ability: Ability, sheet: Sheet) -> Ability:
    """The ability with whatever the sheet leaves to the table."""
    feature = feature_of(ability)
    grants, attacks, pool = feature.part(Grants), feature.part(Attacks), feature.part(Pool)
    action = grants.action if grants else "standard" if attacks and attacks.action == "special" else "passive"
    name = feature.name or ability.feature.title()
    if pool and ability.uses is None and not ability.recharge:
        ability = replace(ability, uses=pool.uses and pool.uses(sheet), recharge=pool.recharge)
    return replace(
        ability,
        name=ability.name or (f"{name} ({ability.choice})" if ability.choice else name),
        kind=ability.kind or feature.kind,
        action=ability.action or action,
    )


def has(feature: str, dice: str = "", **figures: Any) -> Ability:
    """A sheet's entry for a feature of the table, with its printed figures."""
    assert feature in FEATURES, feature
    return Ability(feature=feature, dice=Dice.parse(dice), **figures)


def written(text: str) -> Ability:
    """A feat as people write it: "Weapon Focus (longsword)". One that the table lacks keeps its wording."""
    name, _, choice = (part.strip() for part in text.partition("("))
    key = name.lower()
    ability = Ability(feature=_IDS.get(key, key), choice=choice.rstrip(") "))
    return ability if key in _IDS else replace(ability, name=text.strip())


def feats_named(*names: str) -> tuple[Ability, ...]:
    return tuple(map(written, names))
