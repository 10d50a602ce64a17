"""Ready-made characters: a human of each core class, at any level."""

from dataclasses import replace
from functools import cache
from itertools import cycle, islice

from pyrules._content.armor import armor, shield
from pyrules._content.characters.choices import CHOICES
from pyrules._content.characters.classes import CLASSES as CALLINGS
from pyrules._content.characters.growth import Growth
from pyrules._content.characters.paths import listed
from pyrules._content.characters.plans import PLANS, Plan, liked
from pyrules._content.characters.sheet import bare_sheet
from pyrules._content.characters.skills import ranks_due, with_ranks_spent
from pyrules._content.features import feature_of, has, written
from pyrules._content.figures import read_scores
from pyrules._content.weapons import weapon
from pyrules._errors import InputError
from pyrules._model.build import HIGHEST_LEVEL, Build
from pyrules._model.gear import UNARMED, Grip, Loadout, Weapon
from pyrules._model.sheet import Ability, Sheet, Spell

CLASSES = tuple(name.capitalize() for name in CALLINGS)
LEVELS = (1, 4, 8, 12)  # that the library lists unasked
_RAISING = {
    "str": "belt of giant strength",
    "dex": "belt of incredible dexterity",
    "int": "headband of vast intelligence",
    "wis": "headband of inspired wisdom",
    "cha": "headband of alluring charisma",
}


def _picks(calling: str, level: int, choice: str, count: int) -> tuple[str, ...]:
    options = liked(calling, choice, listed(PLANS[calling].weapons)[0])
    if CHOICES[choice].options is None and not CHOICES[choice].outright:
        bab = CALLINGS[calling].bab(level)
        asks = (feature_of(written(each)).needs for each in options)
        options = [
            each for each, needs in zip(options, asks, strict=True) if max(needs.bab, needs.mastery) <= bab
        ]
    return tuple(islice(cycle(options), count))


def _build(calling: str, level: int) -> Build:
    plan = PLANS[calling]
    build = Build("human", (calling,) * level, read_scores(plan.scores))
    # One pick can open another, as a bond does a companion.
    while (growth := Growth(build)).slots.keys() - build.picks.keys():
        picks = {key: _picks(calling, level, key, len(slots)) for key, slots in growth.slots.items()}
        build = replace(build, picks=picks)
    intelligence = build.scores["int"] + growth.adjustment("int")
    return with_ranks_spent(build, ranks_due(growth, intelligence), listed(plan.skills))


def _worn(plan: Plan, level: int) -> list[Ability]:
    unarmored = not plan.armor[0]
    gear = {
        "cloak of resistance": level // 4,
        "ring of protection": level // 6,
        _RAISING[plan.prime]: 0 if level < 13 else 4 if level < 17 else 6,
        "amulet of mighty fists": level // 4 * unarmored,
        "bracers of armor": level // 5 * 2 * unarmored,
    }
    return [has(name, amount=amount) for name, amount in gear.items() if amount]


def _weapons(plan: Plan, level: int, *, paired: bool) -> list[Weapon]:
    """A caster's is plain, and a monk's fist comes with the class."""
    first, *others = listed(plan.weapons)
    pluses = [level // 4 * (plan.armor[1] != "leather"), (level - 1) // 4 * paired, 0]
    made = (weapon(name, enhancement=plus) for name, plus in zip((first, *others), pluses, strict=False))
    return [each for each in made if each.name != UNARMED]


@cache
def hero(calling: str, level: int) -> Sheet:
    """A ready-made character, named like "Fighter 8". The class is capitalised."""
    if calling not in CLASSES or not 1 <= level <= HIGHEST_LEVEL:
        raise InputError(f"There is no ready-made {calling} of level {level}.")
    plan, plus = PLANS[calling.lower()], (level - 1) // 4
    sheet = bare_sheet(_build(calling.lower(), level))
    features = {each.feature for each in sheet.abilities}
    paired, suit = "two-weapon fighting" in features, plan.armor[level > 1]
    weapons = (*sheet.weapons, *_weapons(plan, level, paired=paired))
    usual = Loadout(
        tuple(Grip("weapon", each.name) for each in weapons[: 1 + paired]),
        flurry="flurry of blows" in features,
    )
    # One starting spell of each level from 0 to the highest that a wizard could cast.
    spells = listed(plan.spells)[: (level + 1) // 2 + 1]
    return replace(
        sheet,
        name=f"{calling} {level}",
        alignment=plan.alignment,
        armor=armor(suit, plus, masterwork=level > 1 and suit == "chain shirt") if suit else None,
        shield=shield(plan.shield, plus) if plan.shield else None,
        weapons=weapons,
        loadouts=(usual,) if paired or usual.flurry else (),
        spells=tuple(Spell(name.capitalize(), rank) for rank, name in enumerate(spells)),
        abilities=(*sheet.abilities, *_worn(plan, level)),
    )
