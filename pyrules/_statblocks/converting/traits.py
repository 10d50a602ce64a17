"""Feats, skills and immunities, in the engine's own words."""

import re

from pyrules._content.creature_types import IMMUNITIES_BY_KIND, OPPOSITES, usual_immunities
from pyrules._content.features import FEATURES, feats_named, has
from pyrules._content.skills import SKILLS
from pyrules._model.sheet import Ability
from pyrules._statblocks.converting.lookup import damage_type, feature, letters
from pyrules._statblocks.printed import Printed

_FEAT_NAMES = {letters(each.name): each.name for each in FEATURES.values() if each.kind == "feat"}
_LONG_NAMES = "|".join(re.escape(name) for name in _FEAT_NAMES.values() if " " in name)
_KNOWN_FEAT = re.compile(
    r"(?<!Improved )(?<!Greater )(?<!Epic )(?<!Mythic )(?<!Superior )(?<!Perfect )(?<!Uncanny )"
    rf"\b({_LONG_NAMES}|Dodge|Multiattack|Diehard)\b"
)

_SKILLS_35 = {
    "Acrobatics": ("Tumble", "Balance"),
    "Perception": ("Spot", "Listen"),
    "Stealth": ("Hide", "Move Silently"),
}
_NO_CRITICALS_35 = ("undead", "construct", "plant")
_STOPPERS = (
    "cold iron|acid|cold|electricity|fire|sonic|negative|positive"
    "|silver|adamantine|good|evil|lawful|chaotic|epic|bludgeoning"
)
_SPELLINGS = {
    "stun": "stunning",
    "petrification": "petrified",
    "blindness": "blinded",
    "confusion": "confused",
    "nausea": "nauseated",
    "exhaustion": "exhausted",
    "poisons": "poison",
    "death": "death effects",
}


def _apart(feat: str) -> list[str]:
    """Known feats, out of a run that has lost its commas: `Great Fortitude Improved Initiative`."""
    name, bracket, choice = feat.partition("(")
    *first, last = [piece.strip() for piece in _KNOWN_FEAT.split(name) if piece.strip()] or [name]
    return [*first, f"{last} {bracket}{choice}".strip()]


def read_feats(printed: Printed) -> tuple[Ability, ...]:
    feats = []
    for feat in (each for written in printed.feats for each in _apart(written)):
        name, bracket, choice = feat.partition("(")
        feats.append(f"{_FEAT_NAMES.get(letters(name), name.strip())} {bracket}{choice}".strip())
    if printed.third_edition:
        # It is no part of a 3.5 AC, so the engine must not add it.
        feats = ["Dodge, against one opponent" if feat == "Dodge" else feat for feat in feats]
    return feats_named(*feats)


def read_healing(printed: Printed) -> list[Ability]:
    healing = (
        has("fast healing", amount=printed.fast_healing),
        has("regeneration", amount=printed.regeneration, choice=", ".join(regeneration_stoppers(printed))),
    )
    return [ability for ability in healing if ability.amount]


def read_skills(printed: Printed, check_penalty: int) -> dict[str, int]:
    """A printed total has the armor check penalty in it, and the engine takes that off again."""
    skills = dict(printed.skills)
    for skill, parts in _SKILLS_35.items():
        if totals := [skills[part] for part in parts if part in skills]:
            skills.setdefault(skill, max(totals))
    return {
        name: total - check_penalty * (SKILLS.get(name) in ("str", "dex")) for name, total in skills.items()
    }


def read_immunities(printed: Printed) -> tuple[str, ...]:
    kinds = [printed.type, *printed.subtypes]
    names = []
    for written in printed.immunities:
        word = re.sub(r"(?<!weapon)(?<!ability) (?:effects?|damage)$", "", written)
        if word.endswith(" traits") and word.removesuffix(" traits") in IMMUNITIES_BY_KIND:
            kinds.append(word.removesuffix(" traits"))
        else:
            names.append(_SPELLINGS.get(word) or damage_type(word) or word)
    if feature(printed, "amorphous") or (printed.third_edition and printed.type in _NO_CRITICALS_35):
        names += ["critical hits", "precision"]
    return usual_immunities(kinds, mindless=printed.scores.get("int", 10) is None, also=names)


def read_vulnerabilities(printed: Printed) -> tuple[str, ...]:
    opposed = [other for own, other in OPPOSITES.items() if own in printed.subtypes]
    named = [damage_type(name) or name for name in printed.vulnerabilities]
    return tuple(dict.fromkeys([*named, *(name for name in opposed if name not in printed.immunities)]))


def regeneration_stoppers(printed: Printed) -> tuple[str, ...]:
    """Pathfinder prints them beside the number, and 3.5 in the ability's first sentence."""
    text = printed.regeneration_stopped_by or printed.descriptions.get("regeneration", "").partition(".")[0]
    return tuple(dict.fromkeys(re.findall(rf"\b(?:{_STOPPERS})", text.lower())))
