"""What a block's class entries mean together: mercies, ki strike, talents, a printed rage and the like."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pyrules._content.features import classes, has, powers, with_shared_hunt
from pyrules._content.skills import SKILLS
from pyrules._model.sheet import Ability, Sheet
from pyrules._rules.defense import check_penalty
from pyrules._rules.profile import sheet_profile
from pyrules._statblocks.converting.lookup import class_level, feature
from pyrules._statblocks.printed import Printed

# The features that go by the level in one class, where a block prints no figure for them.
_CLASS_OF = {
    "divine bond": "paladin", "paladin's channel": "paladin", "quarry": "ranger", "resiliency": "rogue",
    "stunning fist": "monk", "diamond soul": "monk", "rage": "barbarian", "bardic suggestion": "bard",
}  # fmt: skip
_FISTS = {4: "fatiguing", 8: "sickening", 12: "staggering", 16: "blinding", 20: "paralyzing"}
_RENAMED = {"strength surge": "surge of strength"}  # a domain's, beside a rage power's name
_TELLING = "ki pool|rogue talents?|merc(?:y|ies)|armor training|bardic performance"
_ENTRIES = {
    "mercy": "mercies",
    "rogue talent": "rogue talents",
    "greater rage": "rage",
    "mighty rage": "rage",
}


def _bracketed(printed: Printed, name: str) -> list[str]:
    """The items in an entry's brackets, without their figures."""
    items = re.split(r"[,;] | and ", feature(printed, name).lower().partition("(")[2].rstrip(")"))
    return [words for item in items if (words := re.split(r" ?[\[+\d]", item)[0].strip())]


def _is_raging(printed: Printed) -> bool:
    return any("rage" in part.label for part in printed.ac_parts)


def _implied(printed: Printed, had: set[str]) -> Iterator[tuple[str, Ability]]:
    """Each with the name of the entry that gives it."""
    for talent in _bracketed(printed, "rogue talents?"):
        if talent in classes.TABLE:
            yield "rogue talents", has(talent)
    if strikes := _bracketed(printed, "ki pool"):
        yield "ki pool", has("ki strike", choice=", ".join(strikes))
    for since, name in _FISTS.items():
        if "stunning fist" in had and (level := class_level(printed, "monk")) >= since:
            yield "stunning fist", has(f"{name} fist", caster_level=level)
    if "suggestion" in _bracketed(printed, "bardic performance"):
        yield "bardic performance", has("bardic suggestion")
    if steps := re.search(r"\d", feature(printed, "armor training")):
        yield "armor training", has("armor training", amount=int(steps[0]))
    if energy := re.search(r"(acid|cold|electricity|fire) spells deal", feature(printed, "bloodline arcana")):
        yield "bloodline arcana", has("draconic arcana", choice=energy[1])
    if _is_raging(printed) and (rounds := re.search(r"(\d+) rounds", feature(printed, r"(?:\w+ )?rage"))):
        yield "rage", has("rage", uses=int(rounds[1]))
        yield "rage", has("printed in a rage")


def _as_meant(ability: Ability, printed: Printed, had: set[str]) -> Ability | None:
    key, name = ability.feature, _RENAMED.get(ability.key, ability.key)
    if not key and ability.kind == "spell-like" and name in powers.TABLE and not ability.power:
        return has(name, uses=ability.uses, caster_level=ability.caster_level)
    if key == "lay on hands":
        return replace(ability, choice=ability.choice or ", ".join(_bracketed(printed, "merc(?:y|ies)")))
    if key == "channel positive energy" and "lay on hands" in had and not class_level(printed, "cleric"):
        return replace(ability, feature="paladin's channel", name="Channel positive energy", uses=None)
    bond = " ".join(_bracketed(printed, key)) if key in {"hunter's bond", "divine bond"} else ""
    if bond and not re.match("weapon|companions|allies", bond):
        return None  # it is an animal, which has a block of its own
    counted = key in {"increased damage reduction", "raging climber", "raging swimmer", "swift foot"}
    return None if counted and _is_raging(printed) else ability


def _levelled(ability: Ability, printed: Printed) -> Ability:
    calling = _CLASS_OF.get(ability.feature)
    if not calling or ability.caster_level or not (level := class_level(printed, calling)):
        return ability
    # Its printed DC is to stay as it is.
    basis = ability.basis and replace(ability.basis, dc=ability.basis.dc + level // 2 - printed.hit_dice // 2)
    return replace(ability, caster_level=level, basis=basis)


def _with_printed_skills(sheet: Sheet, before: Sheet) -> Sheet:
    """Armor training has eased the penalty in them already."""
    eased = check_penalty(sheet_profile(sheet)) - check_penalty(sheet_profile(before))
    bodily = (name for name in sheet.skills if SKILLS.get(name) in ("str", "dex"))
    return replace(sheet, skills=sheet.skills | {name: sheet.skills[name] - eased for name in bodily})


def with_class_features(sheet: Sheet, printed: Printed) -> Sheet:
    """For a sheet that is otherwise converted."""
    # A monster can have a class's features and no class.
    if not (sheet.printed and (printed.classes or feature(printed, _TELLING))):
        return sheet
    had = {each.feature for each in sheet.abilities}
    implied = [(entry, each) for entry, each in _implied(printed, had) if each.feature not in had]
    meant = [_as_meant(each, printed, had) for each in sheet.abilities]
    abilities = with_shared_hunt(
        tuple(_levelled(each, printed) for each in (*filter(None, meant), *(it for _, it in implied)))
    )
    now = {each.feature: each.key for each in abilities}
    moved = {
        old.key: now[new.feature]
        for old, new in zip(sheet.abilities, meant, strict=True)
        if new and (new.key != old.key or new.feature == "hunter's bond")
    }
    implied += [("mercies", each) for each in abilities if each.feature == "lay on hands" and each.choice]
    entries = tuple(
        replace(
            entry,
            keys=tuple(dict.fromkeys((
                *(moved.get(key, key) for key in entry.keys),
                *(each.key for giver, each in implied if giver == _ENTRIES.get(name, name)),
            ))),
        )
        for entry in sheet.printed.abilities
        for name in [entry.name.lower()]
    )  # fmt: skip
    changed = replace(sheet, abilities=abilities, printed=replace(sheet.printed, abilities=entries))
    return _with_printed_skills(changed, sheet) if "armor training" in now.keys() - had else changed
