"""Entries that name a feature of the table, with the figures that are printed beside them."""

import re
from collections.abc import Callable
from dataclasses import replace

from pyrules._content.features import FEATURES, classes, has, monsters
from pyrules._content.outcomes import Casting, Does
from pyrules._content.weapons import SIZES
from pyrules._dice import Dice
from pyrules._model.effects import Ongoing
from pyrules._model.sheet import Ability
from pyrules._statblocks.converting import phrases
from pyrules._statblocks.converting.lookup import class_level, feature, first_dice, letters, modifier
from pyrules._statblocks.printed import Printed

# These change the numbers that the conversion fits, or are the table's own catch-alls.
_NOT_BY_NAME = {
    "monk's defense", "armor training", "fast healing", "regeneration", "aura", "pulse", "backlash",
    "death throes", "gaze",
    "breath weapon", "poison", "disease", "curse", "planar smite", "smite", "favored enemy",
    "weapon training", "hatred",
    "rage", "greater rage", "mighty rage", "ki strike", "elemental ray", "elemental blast",
}  # fmt: skip
_BY_NAME = {
    letters(each.name): key
    for key, each in FEATURES.items()
    if key not in _NOT_BY_NAME and (each.kind not in {"feat", "granted"} or key == "stunning fist")
}
_BY_NAME |= {
    "improvedgrab": "grab", "improvedrockcatching": "rock catching",
    "superiortwoweaponfighting": "multiweapon mastery", "enhancedmultiweaponfighting": "multiweapon mastery",
    "superiormultiweaponfighting": "multiweapon mastery", "turnresistance": "channel resistance",
}  # fmt: skip
# The class whose level a feature goes by, where a block need not print its figures.
_CLASSES = {
    "bard": "bardic performance|inspire|dirge|.* performance|fascinate|frightening tune",
    "barbarian": "rage",
    "monk": "flurry|ki |maneuver training|quivering|wholeness",
    "paladin": "lay on hands|smite|aura of",
    "druid": "wild shape",
    "fighter": "bravery",
    "cavalier|samurai": "challenge",
}
# What a dragon's block leaves to the rules for dragons.
_DRAGON_DICE = {
    "crush": {"huge": "2d8", "gargantuan": "4d6", "colossal": "4d8"},
    "tail sweep": {"gargantuan": "2d6", "colossal": "2d8"},
}
_PLURALS = {"elves": "elf", "dwarves": "dwarf"}


def entry_name(entry: str) -> str:
    """Without its figures. An entry that starts with one is all name."""
    name = re.split(r" ?[(\[]| [+-]?\d", entry, maxsplit=1)[0]
    return name.strip(" *.") or entry


def feature_named(name: str, *, aura: bool = False) -> str:
    names = (name, f"{name} aura", f"aura of {name}") if aura else (name,)
    return next((_BY_NAME[letters(each)] for each in names if letters(each) in _BY_NAME), "")


def _class_level(printed: Printed, key: str) -> int:
    wanted = FEATURES[key].during or key
    calling = next((calling for calling, keys in _CLASSES.items() if re.match(keys, wanted)), None)
    return class_level(printed, calling) if calling else 0


def _with_dice(ability: Ability, printed: Printed, text: str) -> Ability:
    key = ability.feature
    dice, doses = first_dice(text), phrases.doses_in(text)
    if key in {"bleed", "energy drain", "blood drain"} and not dice:
        flat = re.search(r"\b(\d|one|two)\b(?!\d| round)", text)
        dice = phrases.amount_of(flat[1]) if flat else dice
    if not dice and printed.type == "dragon" and (usual := _DRAGON_DICE.get(key, {}).get(printed.size)):
        breath = phrases.dc_in(feature(printed, "breath weapon"))
        return replace(
            ability, dice=Dice.parse(usual).plus(modifier(printed, "str") * 3 // 2), dc=ability.dc or breath
        )
    ability = replace(ability, dice=dice)
    doses = tuple(
        replace(each, type="physical") if each.type in {"untyped", "bludgeoning"} else each for each in doses
    )
    usual_type = {"swallow whole": "physical", "engulf": "acid", "blood drain": "con"}.get(key)
    if not usual_type or [each.type for each in doses] in ([], [usual_type]):
        return ability
    # Its damage is of another kind than the table's.
    does = FEATURES[key].does
    assert isinstance(does, Does)
    power, (first, *more) = does.power(Casting(1, dice=dice)), doses[:3]
    if power.effect:
        return replace(
            ability,
            power=replace(
                power, effect=replace(power.effect, ongoing=Ongoing(first.dice, first.type, tuple(more)))
            ),
        )
    return replace(ability, power=replace(power, damage=first.dice, damage_type=first.type))


def _amount(key: str, text: str) -> int:
    pattern = {
        "swallow whole": r"(\d+) (?:hp|hit points)", "pull": r"(\d+)[ -]f", "push": r"(\d+)[ -]f",
        "challenge": r"\+(\d+)",
    }.get(key, r"(?<![\d/])(?<!DC )(\d{1,3})(?![\d/d]| ?/| rounds| ft)")  # fmt: skip
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def figured(printed: Printed, key: str, entry: str, description: str = "") -> Ability:
    """The feature with whichever of its figures the entry gives or, if that has none, the description."""
    figures, own = FEATURES[key].figures, entry[len(entry_name(entry)) :]
    text = (
        own
        if re.search(r"\d", re.sub(r"DC ?\d+|\d+[ -]f", "", own)) or key not in monsters.TABLE
        else f"{own} {description}"
    )
    ability = has(key, text=description, caster_level=_class_level(printed, key))
    if "dc" in figures or key == "stunning fist":
        ability = replace(ability, dc=phrases.dc_in(own) or phrases.dc_in(description))
    if "uses" in figures or key == "stunning fist":
        points = re.search(r"(\d+) points", own)
        ability = replace(ability, uses=int(points[1]) if points else phrases.uses_in(own))
    if "amount" in figures:
        ability = replace(
            ability, amount=_amount(key, own) or (_amount(key, description) if key in monsters.TABLE else 0)
        )
    if "size" in figures and (size := re.search("|".join(SIZES), own)):
        ability = replace(ability, size=next(each for each in SIZES if each == size[0]))
    if "duration" in figures and (
        span := phrases.span_in(own)
        or phrases.span_in(description, r"(?<!again )(?<!ability )(?<!presence )(?<!stench )for (?!24)")
    ):
        lasts = span.lasts or Dice(modifier=span.rounds or 0)
        ability = replace(ability, dice=lasts, amount=(span.rounds or 0) * bool(span.lasts))
    if key == "powerful charge" and (weapon := re.search(r"\(([a-z ]+?)[,;]? ?[+\d]", own)):
        ability = replace(ability, choice=weapon[1].strip())
    return _with_dice(ability, printed, text) if "dice" in figures else ability


def _kind(words: str) -> str:
    """As a profile names it: "evil outsiders" and "outsiders [evil]" are "evil outsider"."""
    kind, _, subtype = words.lower().replace("(", "[").strip(" ])").partition(" [")
    kind = _PLURALS.get(kind) or kind.removesuffix("s")
    if kind == "humanoid" and subtype:
        return _PLURALS.get(subtype) or subtype.removesuffix("s")
    return f"{subtype} {kind}".strip().removesuffix(" humanoid" * (not kind.startswith("monstrous")))


def _each_with_bonus(key: str, entry: str, name: Callable[[str], str]) -> list[Ability]:
    pairs = re.findall(r"([A-Za-z][A-Za-z \[\]-]*?) \+(\d\d?)", entry.partition("(")[2])
    return [has(key, choice=name(words), amount=int(amount)) for words, amount in pairs]


def _listed_in(printed: Printed, entry: str) -> list[Ability]:
    """The performances or rage powers in an entry's brackets."""
    items = re.split(r"[,;] (?![^\[\]]*\])", entry.partition("(")[2].rstrip(")"))
    keys = ((feature_named(entry_name(item)), item) for item in items)
    return [figured(printed, key, item) for key, item in keys if key in classes.TABLE]


def class_features(printed: Printed, entry: str) -> list[Ability] | None:
    """For an entry that is written in a way of its own; None for any other."""
    name = entry_name(entry).lower()
    if name in {"favored enemy", "favored enemies"}:
        return _each_with_bonus("favored enemy", entry, _kind)
    if name == "weapon training":
        return _each_with_bonus(name, entry, str.lower)
    if hated := re.match(r"\+1 (?:bonus )?(?:on|to) attack(?:s| rolls) (?:against|vs\.?) (.+)", entry):
        kinds = (_kind(each) for each in re.split(r",? and |, ", hated[1]))
        return [has("hatred", choice=", ".join(kinds))]
    if name == "rage powers":
        return _listed_in(printed, entry)
    if name == "bardic performance":
        return [figured(printed, name, entry.partition("(")[0]), *_listed_in(printed, entry)]
    if name in {"rage", "greater rage", "mighty rage"}:
        # A barbarian printed in a rage has its bonuses in every number already.
        if any("rage" in part.label for part in printed.ac_parts) or not re.search(r"\d", entry):
            return []
        grades = ("greater rage", "mighty rage")[: ("rage", "greater rage", "mighty rage").index(name)]
        return [figured(printed, "rage", entry), *map(has, grades)]
    if smites := re.fullmatch(r"smite(?: (evil|good|law|chaos))?", name):
        foe = {"law": "lawful", "chaos": "chaotic"}.get(smites[1], smites[1] or "")
        bonus = re.search(r"\+(\d+) (?:to )?damage", entry)
        key = "smite" if not foe or _class_level(printed, "smite") else "planar smite"
        return [
            has(
                key,
                choice=foe,
                uses=phrases.uses_in(entry),
                amount=int(bonus[1]) if bonus else 0,
                caster_level=_class_level(printed, "smite"),
            )
        ]
    return None
