"""One creature in full."""

from pyrules._content.skills import SKILLS
from pyrules._content.toggles import TOGGLES
from pyrules._model.combatant import Combatant
from pyrules._model.effects import SAVES, SCORES
from pyrules._model.fight import Fight, duration
from pyrules._modifiers import signed
from pyrules._rules import checks
from pyrules._rules.defense import armor_dr
from pyrules._rules.feats import feat_warnings
from pyrules._rules.modes import loadout_label
from pyrules._rules.profile import Profile, profile
from pyrules._rules.reactions import is_flat_footed
from pyrules._views.actions import numbers
from pyrules._views.actions.more import interruptions
from pyrules._views.summaries import pools_view
from pyrules._views.vocabulary import DAMAGE_TYPES
from pyrules._views.words import Option, View, dotted, effect_summary, options


def kind(who: Combatant) -> str:
    sheet = who.sheet
    rank = f"CR {sheet.cr}" if sheet.cr else f"level {sheet.level}"
    return dotted(f"{sheet.size} {sheet.type}", rank, sheet.alignment)


def effects(fight: Fight, who: Combatant) -> list[View]:
    return [
        {
            "name": effect.name,
            "detail": effect_summary(effect),
            "left": "" if effect.ends is None else _time_left(effect.ends - fight.clock),
            "end": {"do": "EndEffect", "who": who.id, "name": effect.name},
        }
        for effect in who.stance.effects
    ]


def _time_left(rounds: int) -> str:
    return duration(rounds) if rounds > 0 else "ends this round"


def toggles(own: Profile, who: Combatant) -> list[View]:
    return [
        {"label": name, "on": on, "command": {"do": "Toggle", "who": who.id, "name": name, "on": not on}}
        for name, toggle in TOGGLES.items()
        if (on := name in who.stance.toggles) or not toggle.needs_feat or own.has(name)
    ]


def _switches(who: Combatant, marks: dict[str, bool]) -> list[View]:
    return [
        {
            "label": mark.capitalize(),
            "on": on,
            "command": {"do": "Mark", "who": who.id, "mark": mark, "on": not on},
        }
        for mark, on in marks.items()
    ]


def _marks(fight: Fight, who: Combatant) -> list[View]:
    marks = {}
    if fight.phase in {"setup", "running"}:
        marks = {"fled": who.presence == "fled", "hidden": who.hidden, "waiting": who.presence == "waiting"}
        if fight.round == 0:
            marks["surprised"] = who.surprised
        marks["flat-footed"] = is_flat_footed(fight, who)
    if who.vitals.hp < 0 and not who.vitals.dead:
        marks["stable"] = who.vitals.stable
    return _switches(who, marks)


def _order(fight: Fight, who: Combatant) -> View | None:
    if fight.phase not in {"setup", "running"}:
        return None
    count = numbers.count_tile(who, "Initiative", who.initiative or 0, "") | {
        "override": {"do": "SetInitiative", "who": who.id},
        "field": "total",
        "negative": True,
    }
    if who.initiative is None:
        count["text"] = "—"
    bonus = checks.initiative(profile(who, fight.settings))
    moves = [("Earlier", -1, fight.combatants[0]), ("Later", 1, fight.combatants[-1])]
    return {
        "numbers": [count, numbers.tile(who, "Its bonus", bonus, "initiative", bonus=True)],
        "moves": [
            {"label": label, "command": {"do": "Reorder", "who": who.id, "places": places}}
            for label, places, end in moves
            if end is not who
        ],
    }


def traits(own: Profile) -> list[View]:
    sheet = own.sheet
    stopped = " or ".join(sheet.regeneration_stopped_by)
    entries = [
        *((ability.name, ability.text) for ability in sheet.abilities),
        ("Abilities", ", ".join(ability.name for ability in sheet.abilities if not ability.text)),
        (
            "Regeneration",
            sheet.regeneration and dotted(sheet.regeneration, stopped and f"stopped by {stopped}"),
        ),
        ("Fast healing", sheet.fast_healing),
        ("Feats and features", ", ".join(sheet.feats)),
        *feat_warnings(own),
        ("Notes", "\n".join(sheet.notes)),
        ("Assumed in converting", "\n".join(sheet.guesses)),
    ]
    return [{"label": label, "text": str(text)} for label, text in entries if text]


def details(fight: Fight, who: Combatant) -> View:
    own = profile(who, fight.settings)
    return {
        "name": who.name,
        "side": who.side,
        "kind": kind(who),
        "alarm": numbers.alarm(own, who),
        "pools": pools_view(fight, who),
        "marks": _marks(fight, who),
        "defenses": numbers.defenses(own, who),
        "protection": numbers.protection(own),
        "effects": effects(fight, who),
        "loadout": loadout_label(own),
        "attacks": numbers.attacks(own, who),
        "toggles": toggles(own, who),
        "reactions": numbers.reaction_tiles(fight, who),
        "habits": [
            {"key": "parries", "label": "Parries", "value": who.parries},
            {"key": "guards", "label": "Guards", "value": who.guards},
        ],
        "interruptions": interruptions(fight, who),
        "order": _order(fight, who),
        "scores": numbers.scores(own, who),
        "wounds": numbers.wounds(own, who),
        "death": _switches(who, {"dead": who.vitals.dead}),
        "traits": traits(own),
    }


def health(fight: Fight, who: Combatant) -> View:
    own = profile(who, fight.settings)
    armor = armor_dr(own).value
    return {
        "name": who.name,
        "side": who.side,
        "pools": pools_view(fight, who),
        "protection": dotted(armor and f"Armor DR {armor}", numbers.protection(own)),
        "damage_types": options(DAMAGE_TYPES.items()),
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


def check_list(fight: Fight, who: Combatant) -> View:
    own = profile(who, fight.settings)
    groups: dict[str, list[str]] = {
        "Saves": [*SAVES],
        "Skills": skill_names(own),
        "Ability checks": [score for score in SCORES if score in own.sheet.scores],
    }
    return {
        "groups": [{"title": title, "checks": check_options(own, names)} for title, names in groups.items()]
    }
