"""Ready-made characters: four classes, each at levels 1, 4, 8 and 12."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from pyrules._content.armor import armor, shield
from pyrules._content.features import has, written
from pyrules._content.figures import base_saves, read_scores
from pyrules._content.skills import SKILLS
from pyrules._content.weapons import weapon
from pyrules._dice import Dice
from pyrules._errors import InputError
from pyrules._model.effects import SCORES, Bonus, Power, Score
from pyrules._model.gear import Grip, Loadout, Weapon
from pyrules._model.sheet import Ability, Sheet, Spell

LEVELS = (1, 4, 8, 12)


def _gained(level: int, by_level: dict[int, str]) -> tuple[Ability, ...]:
    return tuple(written(name) for at, names in by_level.items() if at <= level for name in names.split(", "))


def _plus(level: int) -> int:
    """The enhancement of a character's best gear."""
    return level // 4


def _best(name: str, level: int) -> Weapon:
    return weapon(name, enhancement=_plus(level))


def _human(
    level: int, scores: str, skills: str, spells: str, *, hit_die: int, good_saves: str, prime: Score
) -> Sheet:
    """What every class shares. Scores are a 15-point buy; the racial +2 and every increase go to `prime`."""
    base = read_scores(scores)
    base[prime] += 2 + level // 4
    modifiers = {score: (value - 10) // 2 for score, value in base.items()}
    fort, ref, will = base_saves(level, good_saves)
    items = (
        Bonus("saves", _plus(level), "resistance", "Cloak of resistance"),
        Bonus("defense", level // 6, "deflection", "Ring of protection"),
    )
    # One starting spell of each level from 0 to the highest that a wizard could cast.
    known = spells.split(", ")[: (level + 1) // 2 + 1]
    return Sheet(
        "",
        hp=hit_die + (level - 1) * (hit_die // 2 + 1) + level * (modifiers["con"] + 1),  # +1: favored class
        level=level,
        role="character",
        subtypes=("human",),
        scores=base,
        bab=level * {10: 4, 8: 3, 6: 2}[hit_die] // 4,
        fort=fort,
        ref=ref,
        will=will,
        bonuses=tuple(bonus for bonus in items if bonus.amount),
        skills={name: level + 3 + modifiers[SKILLS[name]] for name in skills.split(", ")},
        casting_score=max(SCORES[3:], key=lambda score: base[score]),
        spells=tuple(Spell(name.capitalize(), rank) for rank, name in enumerate(known)),
    )


def _fighter(level: int) -> Sheet:
    scores = "Str 15, Dex 13, Con 14, Int 10, Wis 12, Cha 8"
    skills = "Climb, Intimidate, Swim"
    spells = "light, true strike, bull's strength, haste, stoneskin, righteous might, heal"
    feats = {
        1: "Power Attack, Weapon Focus (longsword), Combat Reflexes",
        4: "Shield Focus, Iron Will, Weapon Specialization (longsword)",
        8: "Improved Initiative, Vital Strike, Greater Weapon Focus (longsword), "
        "Improved Critical (longsword)",
        12: "Improved Shield Bash, Lightning Reflexes, Improved Vital Strike, "
        "Greater Weapon Specialization (longsword)",
    }
    training = max(0, (level - 1) // 4)
    return replace(
        _human(level, scores, skills, spells, hit_die=10, good_saves="Fort", prime="str"),
        armor=armor("chainmail" if level == 1 else "full plate", _plus(level - 1)),
        shield=shield("heavy", _plus(level - 1)),
        weapons=(
            replace(_best("longsword", level), attack_bonus=training, damage_bonus=training),
            weapon("javelin"),
        ),
        abilities=_gained(level, feats),
        notes=(f"Weapon training gives the longsword +{training}.",) if training else (),
    )


def _rogue(level: int) -> Sheet:
    scores = "Str 12, Dex 15, Con 14, Int 10, Wis 13, Cha 8"
    spells = "mage hand, true strike, cat's grace, displacement, greater invisibility, teleport, heal"
    skills = "Acrobatics, Bluff, Climb, Disable Device, Escape Artist, Perception, Sense Motive, Stealth"
    feats = {
        1: "Weapon Finesse, Two-Weapon Fighting",
        4: "Evasion, Uncanny Dodge, Combat Reflexes, Weapon Focus (rapier)",
        8: "Dodge, Combat Reflexes",
        12: "Improved Evasion, Improved Initiative, Improved Two-Weapon Fighting",
    }
    return replace(
        _human(level, scores, skills, spells, hit_die=8, good_saves="Ref", prime="dex"),
        armor=armor("leather" if level == 1 else "chain shirt", _plus(level - 1), masterwork=level > 1),
        weapons=(_best("rapier", level), _best("short sword", level - 1), weapon("shortbow")),
        loadouts=(Loadout((Grip("weapon", "Rapier"), Grip("weapon", "Short sword"))),),
        abilities=(*_gained(level, feats), has("sneak attack", f"{(level + 1) // 2}d6")),
    )


def _cleric(level: int) -> Sheet:
    scores = "Str 14, Dex 10, Con 14, Int 10, Wis 14, Cha 10"
    spells = (
        "guidance, cure light wounds, cure moderate wounds, prayer, cure critical wounds, "
        "mass cure light wounds, heal"
    )
    feats = {
        1: "Improved Initiative, Lightning Reflexes",
        4: "Shield Focus",
        8: "Power Attack, Weapon Focus (heavy mace)",
        12: "Vital Strike, Improved Critical (heavy mace)",
    }
    healing = Power("allies", healing=Dice.of((level + 1) // 2, 6))
    skills = "Heal, Sense Motive, Spellcraft"
    return replace(
        _human(level, scores, skills, spells, hit_die=8, good_saves="Fort, Will", prime="wis"),
        armor=armor("chainmail" if level == 1 else "breastplate", _plus(level - 1)),
        shield=shield("heavy", _plus(level - 1)),
        weapons=(_best("heavy mace", level), weapon("light crossbow")),
        abilities=(
            Ability("Channel energy", "supernatural", uses=3, power=healing, text="Within 30 ft."),
            *_gained(level, feats),
        ),
    )


def _wizard(level: int) -> Sheet:
    scores = "Str 8, Dex 14, Con 14, Int 15, Wis 10, Cha 10"
    skills = "Appraise, Knowledge, Linguistics, Spellcraft"
    spells = "acid splash, magic missile, scorching ray, fireball, enervation, cone of cold, chain lightning"
    feats = {
        1: "Point-Blank Shot, Precise Shot",
        4: "Dodge",
        8: "Improved Initiative, Spell Penetration",
        12: "Combat Reflexes, Weapon Focus (ray)",
    }
    return replace(
        _human(level, scores, skills, spells, hit_die=6, good_saves="Will", prime="int"),
        armor=armor("leather", _plus(level - 1)),  # there is no arcane spell failure
        weapons=(weapon("dagger"), weapon("light crossbow")),
        abilities=_gained(level, feats),
    )


CLASSES: dict[str, Callable[[int], Sheet]] = {
    "Fighter": _fighter,
    "Rogue": _rogue,
    "Cleric": _cleric,
    "Wizard": _wizard,
}


@cache
def hero(calling: str, level: int) -> Sheet:
    """A ready-made character, named like "Fighter 8"."""
    if calling not in CLASSES or level not in LEVELS:
        raise InputError(f"There is no ready-made {calling} of level {level}.")
    return replace(CLASSES[calling](level), name=f"{calling} {level}")
