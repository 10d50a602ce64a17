"""Wording that several views share."""

from collections.abc import Iterable
from typing import Generic, TypedDict, TypeVar

from pyrules._content.conditions import CONDITIONS
from pyrules._content.features import FEATURES
from pyrules._model.effects import SCORES, Bonus, Effect, Power, Stat
from pyrules._model.fight import duration
from pyrules._model.gear import ExtraDamage
from pyrules._modifiers import signed
from pyrules._rules.checks import SAVE_NAMES
from pyrules._rules.damage import dr_label
from pyrules._rules.vitality import Status

T = TypeVar("T")

_STAT_NAMES: dict[str, str] = {
    **{score: score.capitalize() for score in SCORES},
    **{str(which): name for which, name in SAVE_NAMES.items()},
    "saves": "all saves",
    "extra_attacks": "extra attack",
    "defense": "Defense",
    "touch": "touch Defense only",
    "flat_footed": "flat-footed Defense only",
    "untouched_defense": "Defense, not against touch",
    "hasted_speed": "speed, to double at most",
    "armor_dr": "armor DR",
    "miss_chance": "miss chance (%)",
    "cmb": "CMB",
    "cmd": "CMD",
    "max_hp": "maximum hit points",
}
_DELIVERIES = {"direct": "", "touch": "touch", "melee touch": "touch attack", "ranged touch": "ray"}


class Option(TypedDict, Generic[T]):
    value: T
    label: str


def options(labels: Iterable[tuple[T, str]]) -> list[Option[T]]:
    return [{"value": value, "label": label} for value, label in labels]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def dotted(*parts: object) -> str:
    """The parts that are not empty, in one line."""
    return " · ".join(str(part) for part in parts if part)


def rank(cr: str, level: int) -> str:
    return f"CR {cr}" if cr else f"Level {level}"


def status_word(status: Status) -> str:
    """Nothing, for a creature that is fine."""
    return "" if status == "fine" else status.capitalize()


def extra_damage(extra: ExtraDamage) -> str:
    against = f" against {extra.against}" if extra.against else ""
    return f"{extra.dice} {extra.type}{against}{' on a critical' * extra.on_critical}"


def stat_name(stat: Stat) -> str:
    return _STAT_NAMES.get(stat, stat.replace("_", " "))


_WHEN = {"weapon": "with", "grip": "with", "action": "in a", "situation": "when", "spell": "of"}


def _bonus(bonus: Bonus) -> str:
    if bonus.stat == "miss_chance":
        return f"{bonus.amount}% miss chance"
    kind = "" if bonus.type == "untyped" else f" ({bonus.type})"
    cases = f" {_WHEN.get(bonus.when, 'against')} {' or '.join(bonus.cases)}" if bonus.when else ""
    return f"{signed(bonus.amount)} {stat_name(bonus.stat)}{kind}{cases}"


def effect_summary(effect: Effect) -> str:
    parts = [_bonus(bonus) for bonus in effect.bonuses]
    for name in effect.conditions:
        explained = name == effect.name.lower() and name in CONDITIONS
        parts.append(CONDITIONS[name].summary if explained else name)
    if effect.dr:
        left = "" if effect.absorbs is None else f" for {effect.absorbs} more points"
        parts.append(f"DR {dr_label(effect.dr)}{left}")
    if effect.resistance:
        parts.append(f"resists {effect.resistance.energy} {effect.resistance.amount}")
    if ongoing := effect.ongoing:
        parts.append(f"{ongoing.dice} {ongoing.type} each turn")
    parts += [FEATURES[each].summary.lower() for each in effect.grants if each in FEATURES]
    if repeat := effect.repeat:
        dc, cost = f"DC {repeat.dc} " * bool(repeat.dc), ", for its whole turn" * repeat.takes_turn
        parts.append(f"a {dc}{SAVE_NAMES[repeat.save]} save each round ends it{cost}")
    if effect.temporary_hp:
        parts.append(f"{effect.temporary_hp} temporary hit points")
    if effect.suppresses:
        parts.append(f"cannot use {effect.suppresses}")
    if effect.blocks:
        parts.append(f"stops {effect.blocks}")
    if effect.in_control:
        parts.append("in control: +5 to keep the hold")
    if effect.next_attack:
        parts.append("on the next attack")
    return ", ".join(parts)


def lasts(effect: Effect) -> str:
    rounds = effect.rounds or 0
    if effect.lasts:
        return f"{effect.lasts} × {duration(rounds)}" if rounds > 1 else f"{effect.lasts} rounds"
    return duration(rounds) if rounds else ""


def power_summary(power: Power) -> str:
    kind = "damage" if power.damage_type == "untyped" else power.damage_type
    shots = f"{power.shots} × " if power.shots > 1 else ""
    effect = power.effect
    return dotted(
        power.damage and f"{shots}{power.damage} {kind}",
        *(f"{each.dice} against {each.type}" for each in power.damage_against),
        power.healing and f"heals {power.healing}",
        power.temporary_hp and f"{power.temporary_hp} temporary hit points",
        effect and (effect_summary(effect) or effect.name),
        power.foe_effect and f"foes: {effect_summary(power.foe_effect)}",
        effect and lasts(effect),
        power.saved_effect and f"on a save: {effect_summary(power.saved_effect)}",
        power.affects and f"{' or '.join(power.affects)} only",
        power.most_hit_dice and f"up to {power.most_hit_dice} HD",
        _DELIVERIES[power.delivery],
        power.save and f"{SAVE_NAMES[power.save]} DC {power.dc} {power.on_save.replace('full', 'partial')}",
    )
