"""The builder's pages of the editor."""

from collections.abc import Iterable
from typing import TypedDict

from pyrules._content.characters.classes import CLASSES
from pyrules._content.characters.growth import Growth
from pyrules._content.characters.races import RACES
from pyrules._content.characters.sheet import bare_sheet, usual_roll
from pyrules._content.characters.skills import ALL_SKILLS, is_class_skill
from pyrules._content.features import filled
from pyrules._model.effects import SAVES, SCORES, Score
from pyrules._model.sheet import Sheet
from pyrules._modifiers import signed
from pyrules._rules import checks
from pyrules._rules.companions import companion_of
from pyrules._rules.options import Place, build_of, build_warnings, ranks_to_spend
from pyrules._rules.profile import Profile
from pyrules._rules.rebuilding import NUMBERS
from pyrules._views.builder.picks import PickRow, pick_row
from pyrules._views.words import counted, dotted

_NUMBERS = {"hp": "hit points", "bab": "BAB", **{str(each): checks.SAVE_NAMES[each] for each in SAVES}}


class SkillRanks(TypedDict):
    name: str
    ranks: int
    detail: str
    warning: str


class BuildSkills(TypedDict):
    spent: str
    balanced: bool
    rows: list[SkillRanks]


def build_skills(own: Profile, growth: Growth) -> BuildSkills:
    ranks, due = growth.build.ranks, ranks_to_spend(own.sheet, growth)

    def total(name: str) -> int:
        """A bard's "Knowledge" stands for each field that has no total of its own."""
        return checks.skill(own, name if name in own.sheet.skills else name.partition(" (")[0]).value

    rows: list[SkillRanks] = [
        {
            "name": name,
            "ranks": ranks.get(name, 0),
            "detail": dotted(
                f"Total {signed(total(name))}",
                is_class_skill(growth, name) and "class skill",
            ),
            "warning": "More ranks than levels." * (ranks.get(name, 0) > growth.level),
        }
        for name in sorted({*ALL_SKILLS, *ranks})
    ]
    spent = sum(ranks.values())
    return {"spent": f"{spent} of {counted(due, 'rank')} spent", "balanced": spent == due, "rows": rows}


class BuildScore(TypedDict):
    score: Score
    value: int | None
    hint: str


def _score(own: Profile, score: Score) -> BuildScore:
    value, geared = own.sheet.scores.get(score), own.score(score)
    return {
        "score": score,
        "value": value,
        "hint": dotted(signed(own.modifiers[score]), geared != value and f"{geared} in all"),
    }


def _overrides(sheet: Sheet) -> list[str]:
    """Where the sheet differs from what its build gives."""
    bare = bare_sheet(build_of(sheet))
    gaps = {
        _NUMBERS.get(name, name.replace("_", " ")): getattr(sheet, name) - getattr(bare, name)
        for name in NUMBERS
    }
    gaps |= {score.capitalize(): sheet.scores.get(score, 0) - value for score, value in bare.scores.items()}
    gaps |= {name: sheet.skills.get(name, total) - total for name, total in bare.skills.items()}
    had = {each.key for each in sheet.abilities}
    changed = (
        f"{filled(each, bare).name} {'changed' if each.key in had else 'removed'}"
        for each in bare.abilities
        if each not in sheet.abilities
    )
    return [*(f"{name} {signed(gap)}" for name, gap in gaps.items() if gap), *dict.fromkeys(changed)]


def casting_note(sheet: Sheet, callings: Iterable[str]) -> str:
    """A sheet has one score for all its spells, whatever these classes would use."""
    others = ((name, score) for name in callings if (score := CLASSES[name].score))
    return next(
        (
            f"Spell DCs rest on {sheet.casting_score.capitalize()}. "
            f"A {name}'s usually rest on {score.capitalize()}: choose under Spells, in the editor."
            for name, score in others
            if score != sheet.casting_score
        ),
        "",
    )


class HitDie(TypedDict):
    title: str
    sides: int
    usual: int
    rolled: int  # 0 while it takes the usual share


def hit_dice(growth: Growth) -> list[HitDie]:
    rolls = dict(enumerate(growth.build.rolls))
    return [
        {
            "title": f"Level {place + 1}, d{CLASSES[calling].hit_die}",
            "sides": CLASSES[calling].hit_die,
            "usual": usual_roll(calling, place),
            "rolled": rolls.get(place, 0),
        }
        for place, calling in enumerate(growth.build.levels)
    ]


class ClassLevels(TypedDict):
    calling: str
    level: int


class BuildPage(TypedDict):
    races: list[str]
    classes: list[ClassLevels]
    other_classes: list[str]
    scores: list[BuildScore]
    picks: list[PickRow]
    dice: list[HitDie]
    skills: BuildSkills
    casting: str
    companion: str
    overrides: list[str]
    warnings: list[str]


def build_page(own: Profile) -> BuildPage:
    sheet = own.sheet
    growth, animal = Growth(build_of(sheet)), companion_of(sheet)
    skills = build_skills(own, growth)
    return {
        "races": list(RACES),
        "classes": [{"calling": name, "level": level} for name, level in growth.classes.items()],
        "other_classes": [name for name in CLASSES if name not in growth.classes],
        "scores": [_score(own, score) for score in SCORES],
        "picks": [pick_row(own, growth, Place(key, place), option) for key, place, option in growth.rows()],
        "dice": hit_dice(growth),
        "skills": skills,
        "casting": casting_note(sheet, growth.classes),
        "companion": f"{animal.name} comes along: {animal.size}, {animal.hp} hit points." if animal else "",
        "overrides": _overrides(sheet),
        "warnings": build_warnings(sheet, growth)
        + [f"Skills: {skills['spent']}."] * (not skills["balanced"]),
    }
