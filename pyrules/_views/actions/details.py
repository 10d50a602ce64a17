"""One creature in full."""

from collections import Counter
from dataclasses import replace
from typing import Literal, TypedDict

from pyrules._content.features import feature_of
from pyrules._content.skills import SKILLS
from pyrules._content.templates import TEMPLATES
from pyrules._flow.order import group_of
from pyrules._model.combatant import Combatant, Habit, Side
from pyrules._model.commands import (
    Count,
    Damage,
    EndEffect,
    Heal,
    Join,
    Mark,
    Reach,
    Reorder,
    Revise,
    SetInitiative,
    Toggle,
)
from pyrules._model.effects import SAVES, SCORES
from pyrules._model.fight import Fight, duration
from pyrules._model.table import Pools
from pyrules._modifiers import signed
from pyrules._rules import checks
from pyrules._rules.companions import animal_of, companion_of
from pyrules._rules.defense import armor_dr
from pyrules._rules.feats import feat_warnings
from pyrules._rules.modes import loadout_label
from pyrules._rules.profile import Profile, profile
from pyrules._rules.reactions import is_flat_footed
from pyrules._rules.senses import has_gaze
from pyrules._rules.spells import ability_power
from pyrules._rules.triggers import is_within, with_reach
from pyrules._views.abilities import (
    feat_names,
    other_notes,
    other_than_feats,
    switch_name,
    switches,
    unplayed,
)
from pyrules._views.actions import numbers
from pyrules._views.actions.more import ActionChoice, interruptions
from pyrules._views.actions.numbers import Tile
from pyrules._views.actions.targets import present
from pyrules._views.chips import CommandChip, chip
from pyrules._views.fight.groups import splits
from pyrules._views.outcomes import effect_summary, power_summary
from pyrules._views.stat_powers import present_figures
from pyrules._views.table import pools
from pyrules._views.vocabulary import DAMAGE_TYPES
from pyrules._views.words import Option, dotted, options


def kind(who: Combatant) -> str:
    sheet = who.sheet
    rank = f"CR {sheet.cr}" if sheet.cr else f"level {sheet.level}"
    if build := sheet.build:
        classes = " / ".join(f"{name} {level}" for name, level in Counter(build.levels).items())
        return dotted(f"{build.race.capitalize()} {classes}", sheet.alignment)
    return dotted(f"{sheet.size} {sheet.type}", rank, sheet.alignment)


class EffectRow(TypedDict):
    name: str
    detail: str
    left: str
    counter: int | None
    count: Count  # the page fills the step in
    end: EndEffect


def effects(fight: Fight, who: Combatant) -> list[EffectRow]:
    return [
        {
            "name": effect.name,
            "detail": effect_summary(effect),
            "left": "" if effect.ends is None else _time_left(effect.ends - fight.clock),
            "counter": effect.counter,
            "count": Count(who.id, effect.id, 0),
            "end": EndEffect(who.id, effect.id),
        }
        for effect in who.stance.effects
    ]


def _time_left(rounds: int) -> str:
    return duration(rounds) if rounds > 0 else "ends this round"


def toggles(own: Profile, who: Combatant, *, gazed_at: bool = False) -> list[CommandChip]:
    states = {feature: feature in who.stance.toggles for feature in switches(own, gazed_at=gazed_at)}
    return [chip(switch_name(feature), on, Toggle(who.id, feature, not on)) for feature, on in states.items()]


def _is_gazed_at(fight: Fight, who: Combatant) -> bool:
    return any(has_gaze(profile(each, fight.settings)) for each in fight.combatants if each is not who)


class ReachRow(TypedDict):
    title: str
    chips: list[CommandChip]


def _reaches(fight: Fight, who: Combatant) -> list[ReachRow]:
    rows: list[ReachRow] = []
    for ability in with_reach(profile(who, fight.settings)) if fight.phase in {"setup", "running"} else ():
        within = [
            (each, is_within(fight, who, ability, each))
            for each in present(fight)
            if each is not who and not each.vitals.dead
        ]
        chips = [chip(each.name, on, Reach(who.id, ability.key, each.id, not on)) for each, on in within]
        rows.append({"title": f"Within its {ability.name.lower()}", "chips": chips})
    return rows


def _templates(who: Combatant) -> list[CommandChip]:
    offered = TEMPLATES if who.sheet.role == "monster" else ()
    return [
        chip(key.capitalize(), None, Revise(who.id, template=key), "template")
        for key in offered
        if key not in who.sheet.templates
    ]


def _companion(fight: Fight, who: Combatant) -> list[CommandChip]:
    """For one that has been removed."""
    sheet = None if animal_of(fight, who) else companion_of(who.sheet)
    return [chip("Call its companion", None, Join(sheet, who.side, member=who.member))] if sheet else []


def _switches(*marks: Mark) -> list[CommandChip]:
    """Each mark is given as it stands, and a tap turns it over."""
    return [chip(each.mark.capitalize(), each.on, replace(each, on=not each.on)) for each in marks]


def _marks(fight: Fight, who: Combatant) -> list[CommandChip]:
    marks = []
    if fight.phase in {"setup", "running"}:
        marks = [
            Mark(who.id, "fled", who.presence == "fled"),
            Mark(who.id, "hidden", who.hidden),
            Mark(who.id, "waiting", who.presence == "waiting"),
        ]
        if fight.round == 0:
            marks.append(Mark(who.id, "surprised", who.surprised))
        marks.append(Mark(who.id, "flat-footed", is_flat_footed(fight, who)))
    if who.vitals.hp < 0 and not who.vitals.dead:
        marks.append(Mark(who.id, "stable", who.vitals.stable))
    joins = who.side == "party" and not (who.member or who.owner) and bool(fight.members)
    return _switches(*marks) + [chip("Join the party", None, Revise(who.id, member=True))] * joins


class PlaceInOrder(TypedDict):
    numbers: list[Tile]
    moves: list[CommandChip]


def _order(fight: Fight, who: Combatant) -> PlaceInOrder | None:
    if fight.phase not in {"setup", "running"}:
        return None
    count = numbers.count_tile(who, "Initiative", who.initiative or 0, "") | {
        "override": SetInitiative(who.id),
        "negative": True,
    }
    if who.initiative is None:
        count["text"] = "—"
    bonus = checks.initiative(profile(who, fight.settings))
    moves = [("Earlier", -1, fight.combatants[0]), ("Later", 1, fight.combatants[-1])]
    return {
        "numbers": [count, numbers.tile(who, "Its bonus", bonus, "initiative", bonus=True)],
        "moves": [
            *(chip(label, None, Reorder(who.id, places)) for label, places, end in moves if end is not who),
            *splits(fight, who),
        ],
    }


class TraitRow(TypedDict):
    label: str
    text: str
    read: str  # what was read from that text
    ability: str  # its key, if it can be corrected


def traits(own: Profile, *, features: bool = True) -> list[TraitRow]:
    sheet, rows = own.sheet, []
    bare = []
    for each in other_than_feats(own) if features else ():
        text = dotted(present_figures(own, each), each.text or feature_of(each).summary)
        read = power_summary(ability_power(own, each)) if each.power else ""
        if text or read:
            rows.append(TraitRow(label=each.name, text=text, read=read, ability=each.key * bool(each.power)))
        else:
            bare.append(each.name)
    entries = [
        ("Abilities", ", ".join(bare)),
        ("Feats", feat_names(own)),
        *feat_warnings(own),
        ("Left to the GM", ", ".join(unplayed(own))),
        ("Notes", "\n".join(other_notes(sheet))),
        ("Assumed in converting", "\n".join(sheet.guesses)),
    ]
    return rows + [TraitRow(label=label, text=text, read="", ability="") for label, text in entries if text]


class HabitRow(TypedDict):
    key: Literal["parries", "guards"]
    label: str
    value: Habit


class CreatureDetails(TypedDict):
    name: str
    side: Side
    kind: str
    alarm: str
    pools: Pools
    marks: list[CommandChip]
    defenses: list[Tile]
    protection: str
    effects: list[EffectRow]
    loadout: str
    attacks: list[Tile]
    toggles: list[CommandChip]
    reactions: list[Tile]
    habits: list[HabitRow]
    interruptions: list[ActionChoice]
    order: PlaceInOrder | None
    scores: list[Tile]
    wounds: list[Tile]
    death: list[CommandChip]
    traits: list[TraitRow]
    reaches: list[ReachRow]
    templates: list[CommandChip]
    companion: list[CommandChip]
    built: bool


def details(fight: Fight, who: Combatant) -> CreatureDetails:
    own = profile(who, fight.settings)
    return {
        "name": who.name,
        "side": who.side,
        "kind": kind(who),
        "alarm": numbers.alarm(own, who),
        "pools": pools(fight, who),
        "marks": _marks(fight, who),
        "defenses": numbers.defenses(own, who),
        "protection": numbers.protection(own),
        "effects": effects(fight, who),
        "loadout": loadout_label(own),
        "attacks": numbers.attacks(own, who),
        "toggles": toggles(own, who, gazed_at=_is_gazed_at(fight, who)),
        "reactions": numbers.reaction_tiles(fight, who),
        "habits": [
            {"key": "parries", "label": "Parries", "value": who.parries},
            {"key": "guards", "label": "Guards", "value": who.guards},
        ],
        "interruptions": interruptions(fight, who),
        "order": _order(fight, who),
        "scores": numbers.scores(own, who),
        "wounds": numbers.wounds(own, who),
        "death": _switches(Mark(who.id, "dead", who.vitals.dead)),
        "traits": traits(own),
        "reaches": _reaches(fight, who),
        "templates": _templates(who),
        "companion": _companion(fight, who),
        "built": who.sheet.build is not None,
    }


class HealthView(TypedDict):
    name: str
    side: Side
    pools: Pools
    protection: str
    damage_types: list[Option[str]]
    damage: Damage  # the page fills the amounts in
    heal: Heal


def health(fight: Fight, who: Combatant) -> HealthView:
    own = profile(who, fight.settings)
    armor = armor_dr(own).value
    return {
        "name": who.name,
        "side": who.side,
        "pools": pools(fight, who),
        "protection": dotted(armor and f"Armor DR {armor}", numbers.protection(own)),
        "damage_types": options(DAMAGE_TYPES.items()),
        "damage": Damage(who.id, 0),
        "heal": Heal(who.id, 0),
    }


def skill_names(own: Profile) -> list[str]:
    """The sheet's own skills, the best first, and then the rest."""
    listed = sorted(own.sheet.skills, key=lambda name: -checks.skill(own, name).value)
    known = {name.lower() for name in listed}
    return listed + [name for name in SKILLS if name.lower() not in known]


def check_options(own: Profile, names: list[str]) -> list[Option[str]]:
    return options(
        (name, f"{checks.check_name(name)} {signed(checks.check(own, name).value)}") for name in names
    )


class CheckGroup(TypedDict):
    title: str
    checks: list[Option[str]]


class CheckList(TypedDict):
    groups: list[CheckGroup]
    together: str  # the offer to roll for its whole group, if it has one


def check_list(fight: Fight, who: Combatant) -> CheckList:
    own = profile(who, fight.settings)
    groups: dict[str, list[str]] = {
        "Saves": [*SAVES],
        "Skills": skill_names(own),
        "Ability checks": [score for score in SCORES if score in own.sheet.scores],
    }
    return {
        "groups": [{"title": title, "checks": check_options(own, names)} for title, names in groups.items()],
        "together": "Roll for its whole group" * (len(group_of(fight, who)) > 1),
    }
