"""The options of a build's choices, and what speaks against each. Nothing here stops one from being taken."""

from typing import NamedTuple

from pyrules._content.characters.choices import CHOICES, SPELL_SCHOOLS, STACKING
from pyrules._content.characters.classes import ALIGNMENTS
from pyrules._content.characters.feats import FEATS, FIGHTER_LEVELS
from pyrules._content.characters.growth import Growth
from pyrules._content.characters.skills import ALL_SKILLS, ranks_due
from pyrules._content.creature_types import alignment_sides
from pyrules._content.features import AtRest, feature_of, written
from pyrules._errors import InputError
from pyrules._model.build import HIGHEST_LEVEL, Build
from pyrules._model.sheet import Sheet
from pyrules._rules.feats import unmet
from pyrules._rules.profile import Profile


class Place(NamedTuple):
    """One pick of a build."""

    choice: str
    place: int


def build_of(sheet: Sheet) -> Build:
    if sheet.build is None:
        raise InputError(f"{sheet.name} was not built from a class, so change its numbers on the sheet.")
    return sheet.build


def checked_place(growth: Growth, where: Place) -> Place:
    """One that is due or made, or the next after those."""
    count = max(len(growth.picked(where.choice)), len(growth.slots.get(where.choice, ())))
    if not count or not 0 <= where.place <= count:
        raise InputError("That choice is not one that this character has.")
    return where


def _taken_for(sheet: Sheet, feat: str) -> list[str]:
    weapons = [*((each.base or each.name).lower() for each in sheet.weapons), "unarmed strike", "ray"]
    skills = [name.replace("(", "[").replace(")", "]") for name in ALL_SKILLS]
    lists = {"weapon": weapons, "school": [*SPELL_SCHOOLS], "skill": skills}
    found = dict.fromkeys(lists.get(feature_of(written(feat, feat=True)).choice, ()))
    return [f"{feat} ({each})" for each in found] or [feat]


def options_for(sheet: Sheet, growth: Growth, where: Place) -> list[str]:
    listed = CHOICES[where.choice].options
    if where.choice == "enemy bonus":
        return list(filter(None, growth.picked("favored enemy")))
    return [*listed] if listed else [each for feat in FEATS for each in _taken_for(sheet, feat)]


def is_usual(growth: Growth, where: Place, option: str) -> bool:
    """Whether the class's list has it at the level of this pick."""
    among = growth.picked("favored enemy") if where.choice == "enemy bonus" else growth.slot(*where).among
    return not among or option.partition(" (")[0] in among


def objection(own: Profile, growth: Growth, where: Place, option: str) -> str:
    """A sentence, or nothing."""
    choice, ability = CHOICES[where.choice], written(option, feat=True)
    feature, feat = feature_of(ability), choice.options is None
    picked = growth.picked(where.choice)
    current = where.place < len(picked) and picked[where.place].lower() == option.lower()
    if feat:
        others = sum(each.key == ability.key for each in own.sheet.abilities) - current
        others += sum(each.lower() == option.lower() for each in picked) - current > max(0, others)
    else:
        others = picked.count(option) - current
    if others > 0 and not (choice.repeats or ability.key in STACKING):
        return "Taken already."
    if not is_usual(growth, where, option):
        return "Not on the list for this choice."
    if feature.idle:
        return f"Does nothing under the house rules. {feature.summary}."
    if not feat or choice.outright:
        return ""
    lacks = unmet(own, feature.needs, max(0, others) + 1)
    if growth.classes["fighter"] < (level := FIGHTER_LEVELS.get(ability.feature, 0)):
        lacks.append(f"fighter level {level}")
    if feature.choice == "weapon" and option not in _taken_for(own.sheet, feature.name):
        return "It has no such weapon."
    return f"Needs {', '.join(lacks)}." if lacks else ""


def ranks_to_spend(sheet: Sheet, growth: Growth) -> int:
    return ranks_due(growth, AtRest(sheet).scores.get("int", 10))


def build_warnings(sheet: Sheet, growth: Growth) -> list[str]:
    """Those that are about no one pick."""
    warnings, sides = [], alignment_sides(sheet.alignment)
    letters = {name[0].upper() for name in sides} | ({"N"} if len(sides) < 2 else set())
    for name in growth.classes if sheet.alignment else ():
        needed, barred = ALIGNMENTS.get(name, ("", ""))
        if not set(needed) <= letters or barred in letters:
            warnings.append(f"A {name} is not usually {sheet.alignment}.")
    if growth.level > HIGHEST_LEVEL:
        warnings.append(f"The class tables end at level {HIGHEST_LEVEL}.")
    if sheet.armor and sheet.armor.category == "heavy" and growth.picked("style feat"):
        warnings.append("A ranger's combat style feats do not work in heavy armor. They are counted even so.")
    if (sheet.armor or sheet.shield) and growth.classes["monk"]:
        warnings.append("In armor or with a shield, a monk has no bonus to Defense and should not flurry.")
    return warnings
