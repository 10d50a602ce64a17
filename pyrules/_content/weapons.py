"""The core weapons and the usual natural attacks, at any size."""

import itertools
import re
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, get_args

from pyrules._dice import NO_DICE, Dice
from pyrules._errors import InputError
from pyrules._model.gear import Effort, Size, Weapon, WeaponTrait

SIZES: tuple[Size, ...] = get_args(Size)

# Medium dice, damage types, then any of a threat range, a multiplier, a range increment and traits.
_MELEE: dict[Effort, dict[str, str]] = {
    "light": {
        "armor spikes": "1d6 P handless",
        "dagger": "1d4 PS 19-20 10ft",
        "gauntlet": "1d3 B",
        "handaxe": "1d6 S x3",
        "kama": "1d6 S",
        "kukri": "1d4 S 18-20",
        "light hammer": "1d4 B 20ft",
        "light mace": "1d6 B",
        "light pick": "1d4 P x4",
        "light shield": "1d3 B",
        "light spiked shield": "1d4 P",
        "nunchaku": "1d6 B",
        "punching dagger": "1d4 P x3",
        "sai": "1d4 B",
        "sap": "1d6 B nonlethal",
        "short sword": "1d6 P 19-20",
        "siangham": "1d6 P",
        "sickle": "1d6 S",
        "spiked gauntlet": "1d4 P",
        "starknife": "1d4 P x3 20ft",
        "throwing axe": "1d6 S 10ft",
        "unarmed strike": "1d3 B handless nonlethal",
    },
    "one-handed": {
        "bastard sword": "1d10 S 19-20",
        "battleaxe": "1d8 S x3",
        "club": "1d6 B 10ft",
        "dwarven waraxe": "1d10 S x3",
        "flail": "1d8 B",
        "heavy mace": "1d8 B",
        "heavy pick": "1d6 P x4",
        "heavy shield": "1d4 B",
        "heavy spiked shield": "1d6 P",
        "longsword": "1d8 S 19-20",
        "morningstar": "1d8 BP",
        "rapier": "1d6 P 18-20 rapier",
        "scimitar": "1d6 S 18-20",
        "shortspear": "1d6 P 20ft",
        "trident": "1d8 P 10ft brace",
        "warhammer": "1d8 B x3",
        "whip": "1d3 S nonlethal reach",
    },
    "two-handed": {
        "dire flail": "1d8/1d8 B",
        "dwarven urgrosh": "1d8/1d6 PS x3 brace",
        "elven curve blade": "1d10 S 18-20",
        "falchion": "2d4 S 18-20",
        "glaive": "1d10 S x3 reach",
        "gnome hooked hammer": "1d8/1d6 BP x3",
        "greataxe": "1d12 S x3",
        "greatclub": "1d10 B",
        "greatsword": "2d6 S 19-20",
        "guisarme": "2d4 S x3 reach",
        "halberd": "1d10 PS x3 brace",
        "heavy flail": "1d10 B 19-20",
        "lance": "1d8 P x3 lance reach",
        "longspear": "1d8 P x3 brace reach",
        "orc double axe": "1d8/1d8 S x3",
        "quarterstaff": "1d6/1d6 B",
        "ranseur": "2d4 P x3 reach",
        "scythe": "2d4 PS x4",
        "spear": "1d8 P x3 20ft brace",
        "spiked chain": "2d4 P",
        "two-bladed sword": "1d8/1d8 S 19-20",
    },
}
# "plain" takes a Strength penalty but no bonus; "weak" takes neither, like a crossbow.
_RANGED: dict[Effort, dict[str, str]] = {
    "light": {
        "dart": "1d4 P 20ft",
        "hand crossbow": "1d4 P 19-20 30ft crossbow",
        "shuriken": "1d2 P 10ft",
    },
    "one-handed": {
        "blowgun": "1d2 P 20ft weak",
        "bolas": "1d4 B 10ft nonlethal",
        "halfling sling staff": "1d8 B x3 80ft",
        "heavy crossbow": "1d10 P 19-20 120ft crossbow",
        "heavy repeating crossbow": "1d10 P 19-20 120ft crossbow",
        "javelin": "1d6 P 30ft",
        "light crossbow": "1d8 P 19-20 80ft crossbow",
        "light repeating crossbow": "1d8 P 19-20 80ft crossbow",
        "net": "0 - 10ft touch weak",
        "sling": "1d4 B 50ft",
    },
    "two-handed": {
        "composite longbow": "1d8 P x3 110ft",
        "composite shortbow": "1d6 P x3 70ft",
        "longbow": "1d8 P x3 100ft plain",
        "shortbow": "1d6 P x3 60ft plain",
    },
}
# Medium dice, damage types, and Strength to damage in halves when it is a special mode.
_NATURAL = {
    "bite": ("1d6", "BPS", 2),
    "claw": ("1d4", "BS", 2),
    "gore": ("1d6", "P", 2),
    "hoof": ("1d4", "B", 1),
    "pincer": ("1d6", "B", 1),
    "slam": ("1d4", "B", 2),
    "sting": ("1d4", "P", 2),
    "tail slap": ("1d6", "B", 1),
    "talon": ("1d4", "S", 2),
    "tentacle": ("1d4", "B", 1),
    "wing": ("1d4", "B", 1),
}
# These give way to a held weapon, so they are natural weapons and not special modes.
_HANDS = ("claw", "slam")
_OTHER_NAMES = {
    "spiked armor": "armor spikes",
    "light flail": "flail",
    "mace": "heavy mace",
    "crossbow": "light crossbow",
    "staff": "quarterstaff",
    "unarmed": "unarmed strike",
    "urgrosh": "dwarven urgrosh",
    "waraxe": "dwarven waraxe",
    "curve blade": "elven curve blade",
    "double axe": "orc double axe",
    "hooked hammer": "gnome hooked hammer",
    "sling staff": "halfling sling staff",
    "hooves": "hoof",
    "tail": "tail slap",
}
# What the names in each of a fighter's groups look like.
WEAPON_GROUPS = {
    "axes": "axe|pick",
    "heavy blades": "(?:bastard |great|long|two-bladed )sword|curve blade|falchion|scimitar|scythe",
    "light blades": "(?<!punching )dagger$|kama|kukri|rapier|sickle|starknife|short sword",
    "bows": "(?<!cross)bow",
    "close": "gauntlet|shield|punching dagger|sap$|spike(?!d chain)|unarmed",
    "crossbows": "crossbow",
    "double": "dire flail|urgrosh|hooked hammer|double axe|quarterstaff|two-bladed",
    "flails": "flail|morningstar|nunchaku|spiked chain|whip",
    "hammers": "club|mace|(?<!hooked )hammer",
    "monk": "kama|nunchaku|quarterstaff|sai$|shuriken|siangham|unarmed",
    "natural": "unarmed",
    "pole arms": "glaive|guisarme|halberd|ranseur",
    "spears": "javelin|lance|spear|trident",
    "thrown": "blowgun|bolas|^club|^dagger|dart|sling|javelin|light hammer|net|^(?:short)?spear|shuriken"
    "|starknife|throwing axe|trident",
}
_DAMAGE_TYPES = {"B": "bludgeoning", "P": "piercing", "S": "slashing"}

_LADDER = ["1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6", "3d6", "4d6", "6d6", "8d6"]
_LARGER = dict(itertools.pairwise(_LADDER)) | {
    "2d4": "2d6",
    "1d10": "2d8",
    "1d12": "3d6",
    "2d8": "3d8",
    "3d8": "4d8",
    "4d8": "6d8",
    "2d10": "4d8",
}
_SMALLER = dict(zip(_LADDER[1:], _LADDER, strict=False)) | {
    "2d4": "1d6",
    "1d10": "1d8",
    "1d12": "1d10",
    "2d6": "1d10",
    "2d8": "2d6",
    "2d10": "2d8",
    "3d8": "2d8",
    "4d8": "3d8",
    "6d8": "4d8",
}
_NATURAL_LARGER = _LARGER | {"2d6": "2d8", "2d8": "4d6"}
_NATURAL_SMALLER = _SMALLER | {"2d6": "1d8", "4d6": "2d8"}

# In a spell's effect: the weapon that its target fights with.
HELD = "(held)"


class _Row(NamedTuple):
    effort: Effort
    ranged: bool
    facts: list[str]


_ROWS = {
    name: _Row(effort, table is _RANGED, facts.split())
    for table in (_MELEE, _RANGED)
    for effort, rows in table.items()
    for name, facts in rows.items()
}
_THROWN = {
    f"thrown {name}": name
    for name, row in _ROWS.items()
    if not row.ranged and any(fact.endswith("ft") for fact in row.facts)
}
# What a feat takes each to be, spaced or not. A composite bow is that bow.
_FOR_FEATS = {
    spelt: name.removeprefix("composite ") for name in _ROWS for spelt in (name, name.replace(" ", ""))
}
MELEE_WEAPONS = tuple(sorted(name for name, row in _ROWS.items() if not row.ranged))
RANGED_WEAPONS = tuple(sorted([*(name for name, row in _ROWS.items() if row.ranged), *_THROWN]))
NATURAL_ATTACKS = tuple(_NATURAL)


def stepped(dice: Dice, steps: int, *, natural: bool) -> Dice:
    """The dice of an attack that is this many sizes larger. Dice that the ladder lacks stay."""
    if not (steps and dice):
        return dice
    bonus = dice.modifier if dice.pools else 0
    smaller, larger = (_NATURAL_SMALLER, _NATURAL_LARGER) if natural else (_SMALLER, _LARGER)
    text, ladder = str(dice.plus(-bonus)), smaller if steps < 0 else larger
    for _ in range(abs(steps)):
        text = ladder.get(text, text)
    return Dice.parse(text).plus(bonus)


def _resize(dice: str, size: Size, *, natural: bool = False) -> Dice:
    return stepped(Dice.parse(dice), SIZES.index(size) - SIZES.index("Medium"), natural=natural)


def _damage_types(letters: str) -> tuple[str, ...]:
    return tuple(word for letter, word in _DAMAGE_TYPES.items() if letter in letters)


def _natural(name: str, size: Size) -> Weapon:
    dice, types, halves = _NATURAL[name]
    return Weapon(
        name.capitalize(),
        _resize(dice, size, natural=True),
        kind="natural" if name in _HANDS else "special",
        effort="light",
        base=name,
        strength_halves=halves,
        qualities=_damage_types(types),
    )


def _manufactured(name: str, size: Size) -> Weapon:
    base = _THROWN.get(name, name)
    effort, ranged, (dice, types, *facts) = _ROWS[base]
    ranged = ranged or name in _THROWN
    first, _, second = dice.partition("/")

    def number(pattern: str, otherwise: int) -> int:
        return next((int(found[1]) for fact in facts if (found := re.fullmatch(pattern, fact))), otherwise)

    return Weapon(
        name.capitalize(),
        _resize(first, size),
        effort="one-handed" if name in _THROWN and effort == "two-handed" else effort,
        base=base,
        threat_from=number(r"(\d+)-20", 20),
        multiplier=number(r"x(\d)", 2),
        strength_halves=0 if "crossbow" in facts or "weak" in facts else 2 if ranged else None,
        strength_cap=0 if "plain" in facts else None,
        ranged=ranged,
        range_increment=number(r"(\d+)ft", 0) if ranged else 0,
        second_end=_resize(second, size) if second else NO_DICE,
        qualities=_damage_types(types),
        traits=tuple(trait for trait in get_args(WeaponTrait) if trait in facts and name not in _THROWN),
    )


def weapon(name: str, size: Size = "Medium", /, **changes: Any) -> Weapon:
    """A weapon made for a wielder of that size. `changes` are any fields of `Weapon`, and may be `size`."""
    size = changes.pop("size", size)
    known = name.lower() if name.lower() in _THROWN else find_weapon(name)
    if known is None:
        raise InputError(f"“{name}” is not a core weapon or natural attack.")
    return replace((_natural if known in _NATURAL else _manufactured)(known, size), **changes)


@cache
def _spellings() -> list[tuple[frozenset[str], str]]:
    """The words that name each weapon, in any order or run together, the most specific first."""
    names = {name: name for name in (*_ROWS, *_NATURAL)} | _OTHER_NAMES
    found = []
    for text, name in names.items():
        words = re.findall("[a-z]+", text)
        found += [(frozenset(words), name), (frozenset(["".join(words)]), name)]
    # "Tail sting" is a sting: a loose name yields to any proper one.
    return sorted(found, key=lambda row: (row[0] == {"tail"}, -sum(map(len, row[0]))))


def find_weapon(text: str) -> str | None:
    """The table's name for the weapon in a text such as "2 +1 cold iron Short Swords" or "mace, light"."""
    typed = re.findall("[a-z]+", text.lower())
    words = {*typed, *(first + second for first, second in itertools.pairwise(typed))}
    words |= {word.removesuffix("s") for word in words} | {word.replace("knives", "knife") for word in words}
    return next((name for needed, name in _spellings() if needed <= words), None)


def is_chosen(choice: str, weapon: Weapon) -> bool:
    """Whether something that was taken for a weapon or a fighter's weapon group covers this one."""
    name = (weapon.base or weapon.name).lower()
    if choice in WEAPON_GROUPS:
        bodily = choice == "natural" and weapon.kind != "manufactured"
        return bodily or (re.search(WEAPON_GROUPS[choice], name) is not None)
    if choice in _FOR_FEATS and name in _FOR_FEATS:
        return _FOR_FEATS[choice] == _FOR_FEATS[name]
    return bool(choice and re.search(rf"\b{re.escape(choice.removesuffix('s'))}s?\b", name))
