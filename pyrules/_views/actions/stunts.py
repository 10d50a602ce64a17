"""A stunt being thought over: what has not been chosen yet, and the odds of each bargain."""

from dataclasses import replace
from typing import Literal, TypedDict

from pyrules._content.features import feature_of
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Stunt
from pyrules._model.effects import SCORES, Save
from pyrules._model.fight import Fight
from pyrules._modifiers import signed
from pyrules._rules import checks
from pyrules._rules.profile import Profile, profile
from pyrules._rules.stunts import is_opposed, replaced_action, stunt_bonus, stunt_check, stunt_dc
from pyrules._save.codec import from_data
from pyrules._views.actions.details import check_options, skill_names
from pyrules._views.actions.targets import targets
from pyrules._views.odds import StuntOdds, likely_target, stunt_odds
from pyrules._views.words import Option, dotted, options

_USUAL_DC = 15
_DCS_BELOW = 3
_AGILE = ("Acrobatics", "Climb", "Escape Artist", "Fly", "Ride", "Sleight of Hand", "Swim")
Replaced = Literal["attack", "move", "standard", "full attack", "full-round", "free"]
_REPLACES: dict[Replaced, str] = {
    "attack": "Attack",
    "move": "Move",
    "standard": "Standard action",
    "full attack": "Full attack",
    "full-round": "Full-round action",
    "free": "Free action",
}


def _disruptable(fight: Fight, target: Combatant | None) -> list[Option[str]]:
    """The most dangerous first, and the feats that do something last."""
    abilities = profile(target, fight.settings).abilities.values() if target else ()
    found = [
        each
        for each in abilities
        if each.kind in {"extraordinary", "supernatural", "feat"} and feature_of(each).parts
    ]
    found.sort(key=lambda each: (each.kind == "feat", not each.recharge, each.power is None))
    return options((each.key, each.name) for each in found)


def _completed(fight: Fight, who: Combatant, draft: dict[str, object], habit: str, opposing: int) -> Stunt:
    own, target = profile(who, fight.settings), likely_target(fight, who)
    skill = habit or max(_AGILE, key=lambda name: checks.skill(own, name).value)
    usual = {"who": who.id, "skills": [skill], "target": target.id if target else ""}
    stunt = from_data(usual | draft, Stunt)
    if stunt.kind == "attack":
        return replace(stunt, opposed_by=stunt.opposed_by or "CMB")
    if stunt.kind == "disrupting" and "ability" not in draft:
        offered = _disruptable(fight, _target(fight, stunt))
        stunt = replace(stunt, ability=offered[0]["value"] if offered else "")
    if "dc" in draft:
        return stunt
    odds = stunt_odds(fight, stunt, opposing)
    return replace(stunt, dc=next((choice["dc"] for choice in odds if choice["best"]), _USUAL_DC))


def _target(fight: Fight, stunt: Stunt) -> Combatant | None:
    return fight.get(stunt.target) if stunt.target else None


def _rolls(own: Profile, stunt: Stunt) -> str:
    return " and ".join(
        f"{checks.check_name(skill)} {signed(stunt_check(own, stunt, skill).value)}" for skill in stunt.skills
    )


def _penalty(own: Profile, stunt: Stunt) -> str:
    skill = stunt.skills[0]
    penalty = stunt_check(own, stunt, skill).value - checks.check(own, skill).value
    return f"{signed(penalty)} on the check" if penalty else "no penalty"


def _bargain(own: Profile, stunt: Stunt) -> str:
    if stunt.kind == "attack":
        return f"{signed(stunt_bonus(stunt).amount)} {stunt.buys} for {_penalty(own, stunt)}"
    if stunt.kind == "disrupting":
        return f"Save DC {stunt.dc}, check DC {stunt_dc(stunt)}"
    return "An opposed roll; a tie succeeds" if is_opposed(stunt) else f"Against DC {stunt.dc}"


class StuntTerms(TypedDict, total=False):
    multiples: int
    dc: int


class StuntRung(TypedDict):
    label: str
    detail: str
    chance: str
    best: bool
    current: bool
    changes: StuntTerms


def _rung(own: Profile, stunt: Stunt, odds: StuntOdds) -> StuntRung:
    changes: StuntTerms = {}
    if "multiples" in odds:
        changes["multiples"] = odds["multiples"]
    if "dc" in odds:
        changes["dc"] = odds["dc"]
    offer = replace(stunt, **changes)
    if stunt.kind == "attack":
        detail = dotted(_penalty(own, offer), "damage" in odds and f"{odds['damage']} expected")
    elif stunt.kind == "disrupting":
        detail = f"{odds['check']} to pass the check of {stunt_dc(offer)}"
    else:
        detail = _rolls(own, stunt)
    return {
        "label": odds.get("label", "Chance of success"),
        "detail": detail,
        "chance": odds["chance"],
        "best": odds["best"],
        "current": bool(changes) and offer == stunt,
        "changes": changes,
    }


def _rungs(fight: Fight, own: Profile, stunt: Stunt, opposing: int) -> list[StuntRung]:
    """A long list of DCs starts a little below the best one, so that it is in view."""
    rungs = [_rung(own, stunt, odds) for odds in stunt_odds(fight, stunt, opposing)]
    marked = next((index for index, rung in enumerate(rungs) if rung["best"] or rung["current"]), 0)
    return rungs[max(0, marked - _DCS_BELOW) :] if stunt.kind == "disrupting" else rungs


def _opposers(fight: Fight, stunt: Stunt) -> list[Option[str]]:
    against_dc = options([("", "A DC")]) if stunt.kind == "free-form" else []
    target = _target(fight, stunt)
    if stunt.kind == "disrupting" or (target is None and stunt.kind == "attack"):
        return []
    if target is None:
        return against_dc + options([("CMB", "A foe's roll")])
    other = profile(target, fight.settings)
    names = [stunt.opposed_by, "CMB", *stunt.skills, *skill_names(other)]
    return against_dc + check_options(other, [name for name in dict.fromkeys(names) if name])


class StuntView(TypedDict):
    name: str
    stunt: Stunt
    cost: str
    bargain: str
    rungs: list[StuntRung]
    target: str | None
    targets: list[Option[str]]
    skills: list[Option[str]]
    opposers: list[Option[str]]
    guess: str  # the label of the number to guess, if there is one
    abilities: list[Option[str]]
    saves: list[Option[Save]]
    replaces: list[Option[Replaced]]


def stunt_view(
    fight: Fight, who: Combatant, draft: dict[str, object], habit: str, opposing: int
) -> StuntView:
    """`draft` holds the fields chosen so far, `habit` the last skill used, `opposing` a guess at a foe."""
    own = profile(who, fight.settings)
    stunt = _completed(fight, who, draft, habit, opposing)
    target = _target(fight, stunt)
    action = _REPLACES[stunt.replaces if stunt.kind == "free-form" else "full attack"]
    _, provokes = replaced_action(stunt)
    guess = "The foe's save" if stunt.kind == "disrupting" else "The foe's bonus" if is_opposed(stunt) else ""
    nobody = [("", "Nobody")] if stunt.kind == "free-form" or target is None else []
    return {
        "name": who.name,
        "stunt": stunt,
        "cost": f"{action}; {'provokes' if provokes else 'does not provoke'}",
        "bargain": _bargain(own, stunt),
        "rungs": _rungs(fight, own, stunt, opposing),
        "target": target.name if target else None,
        "targets": options([*((each["id"], each["name"]) for each in targets(fight, who)), *nobody]),
        "skills": check_options(own, list(dict.fromkeys([*skill_names(own), *SCORES, *stunt.skills]))),
        "opposers": _opposers(fight, stunt),
        "guess": "" if target else guess,
        "abilities": _disruptable(fight, target),
        "saves": options(checks.SAVE_NAMES.items()),
        "replaces": options(_REPLACES.items()),
    }
