"""A new level: the choices that fall due, and what changes."""

from typing import TypedDict

from pyrules._content.characters.abilities import left_to_the_gm
from pyrules._content.characters.classes import CLASSES
from pyrules._content.characters.growth import Growth
from pyrules._flow.companions import renamed
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Revise
from pyrules._model.settings import Settings
from pyrules._model.sheet import Sheet
from pyrules._modifiers import signed
from pyrules._rules import checks
from pyrules._rules.companions import companion_of
from pyrules._rules.defense import speed
from pyrules._rules.options import Place, build_of, build_warnings
from pyrules._rules.profile import Profile, sheet_profile
from pyrules._views.abilities import listed
from pyrules._views.builder.page import BuildSkills, HitDie, build_skills, casting_note, hit_dice
from pyrules._views.builder.picks import PickRow, pick_row
from pyrules._views.changes import Change
from pyrules._views.features import figures
from pyrules._views.stat_block import stat_block
from pyrules._views.words import dotted


def _facts(own: Profile) -> dict[str, str]:
    sheet, block, animal = own.sheet, stat_block(own), companion_of(own.sheet)
    facts = {each["label"]: each["text"] for each in block["numbers"]}
    facts = {"Hit points and reserve": facts.pop("Hit points"), "BAB": signed(sheet.bab)} | facts
    for row in block["routines"][0]["attacks"]:
        facts[row["name"]] = row["attack"]["text"] + (
            f"\u00a0for\u00a0{row['damage']['text']}" if row["damage"] else ""
        )
    facts |= {each["label"]: each["text"] for each in block["protections"]}
    facts |= {score.capitalize(): str(own.score(score)) for score in sheet.scores}
    facts["Spell DCs rest on"] = sheet.casting_score.capitalize()
    facts["Speed"] = f"{speed(own).value} ft."
    # By its feature where it can be, so that one more mercy is a change to lay on hands.
    for each in listed(own):
        name, _, choice = each.name.partition(" (")
        joined = each.feature in {"lay on hands", "ki strike", "hunter's bond"}
        facts[name if joined else each.name] = dotted(joined and choice[:-1], figures(own, each))
    facts |= {name: signed(checks.skill(own, name).value) for name in sheet.skills}
    return facts | ({"Companion": f"{animal.size}, {animal.level} HD, {animal.hp} hp"} if animal else {})


def _how(before: str | None, after: str | None) -> str:
    """Only the parts of a line that differ."""
    if before is None or after is None:
        return "gone" if after is None else dotted("new", after)
    old, new = before.split(" · "), after.split(" · ")
    was, now = dotted(*(it for it in old if it not in new)), dotted(*(it for it in new if it not in old))
    return f"{was} → {now or 'none'}" if was else now


def _changes(old: Sheet, new: Sheet, settings: Settings) -> list[Change]:
    before, after = (_facts(sheet_profile(each, settings)) for each in (old, new))
    changes: list[Change] = [
        {"what": what, "how": _how(before.get(what), after.get(what))}
        for what in after | before
        if before.get(what) != after.get(what)
    ]
    had, has = (left_to_the_gm(Growth(build_of(each))) for each in (old, new))
    if left := [each for each in has if each not in had]:
        changes.append({"what": "Left to the GM", "how": ", ".join(left)})
    return changes


class LevelUp(TypedDict):
    title: str
    calling: str
    classes: list[str]
    other_classes: list[str]
    picks: list[PickRow]
    die: HitDie
    skills: BuildSkills
    changes: list[Change]
    warnings: list[str]
    command: Revise


def level_up(who: Combatant, sheet: Sheet, settings: Settings) -> LevelUp:
    """`sheet` is the combatant's with the new level on it."""
    own, before, growth = sheet_profile(sheet, settings), Growth(build_of(who.sheet)), Growth(build_of(sheet))
    made = {(key, place) for key, place, option in before.rows() if option}
    calling = growth.build.levels[-1]
    casting = casting_note(sheet, growth.classes if calling not in before.classes else ())
    return {
        "title": f"{calling.capitalize()} {growth.classes[calling]}",
        "calling": calling,
        "classes": list(growth.classes),
        "other_classes": [name for name in CLASSES if name not in growth.classes],
        "picks": [
            pick_row(own, growth, Place(key, place), option)
            for key, place, option in growth.rows()
            if (key, place) not in made
        ],
        "die": hit_dice(growth)[-1],
        "skills": build_skills(own, growth),
        "changes": _changes(who.sheet, sheet, settings),
        "warnings": build_warnings(sheet, growth) + [casting] * bool(casting),
        "command": Revise(who.id, sheet, renamed(who, sheet)),
    }
