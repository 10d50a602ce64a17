"""The sheet that a build gives, before its gear, its spells and anything that the GM has changed."""

from collections.abc import Iterable
from typing import TypeVar

from pyrules._content.characters.abilities import abilities_of, left_to_the_gm
from pyrules._content.characters.classes import CLASSES
from pyrules._content.characters.growth import Growth
from pyrules._content.characters.skills import favored_levels, skill_totals
from pyrules._content.creature_types import usual_immunities
from pyrules._content.features.parts import Immune
from pyrules._content.figures import base_saves
from pyrules._model.build import Build
from pyrules._model.effects import SCORES, Bonus, DamageReduction, Resistance, Score
from pyrules._model.gear import Weapon
from pyrules._model.sheet import Sheet

_T = TypeVar("_T")


def usual_roll(calling: str, place: int) -> int:
    """The whole hit die at the first level, and just over half of it from then on."""
    die = CLASSES[calling].hit_die
    return die // 2 + 1 if place else die


def _hit_points(growth: Growth, con: int, feats: list[str]) -> int:
    rolls = dict(enumerate(growth.build.rolls))
    dice = (
        rolls.get(place) or usual_roll(calling, place) for place, calling in enumerate(growth.build.levels)
    )
    tough = max(3, growth.level) * ("toughness" in feats)
    return sum(max(1, roll + (con - 10) // 2) for roll in dice) + favored_levels(growth, "hit points") + tough


def _gained(growth: Growth, kind: type[_T]) -> list[_T]:
    return [thing for thing, _ in growth.gains if isinstance(thing, kind)]


def _best(things: Iterable[tuple[str, int]]) -> list[tuple[str, int]]:
    return list(dict(sorted(things)).items())


def _casting_score(growth: Growth, scores: dict[Score, int]) -> Score:
    """The best that any of its classes rests on, or else the best mental one."""
    own = [score for name in growth.classes if (score := CLASSES[name].score)]
    return max(own or SCORES[3:], key=lambda score: scores[score])


def bare_sheet(build: Build) -> Sheet:
    growth = Growth(build)
    race, classes = growth.race, [(CLASSES[name], level) for name, level in growth.classes.items()]
    scores = {score: max(1, build.scores.get(score, 10) + growth.adjustment(score)) for score in SCORES}
    fort, ref, will = map(
        sum, zip(*(base_saves(level, each.good_saves) for each, level in classes), strict=True)
    )
    abilities, bonuses = abilities_of(growth), _gained(growth, Bonus)
    features = [each.feature for each in abilities]
    immunities = (name for each in _gained(growth, Immune) for name in each.to)
    left = left_to_the_gm(growth)
    return Sheet(
        "",
        hp=_hit_points(growth, scores["con"], features),
        level=growth.level,
        role="character",
        size=race.size,
        subtypes=race.subtypes,
        scores=scores,
        bab=sum(each.bab(level) for each, level in classes),
        fort=fort,
        ref=ref,
        will=will,
        speed=race.speed + 5 * features.count("fleet"),
        weapons=tuple(_gained(growth, Weapon)),
        bonuses=tuple(each for each in bonuses if each.stat != "skills"),
        skills=skill_totals(growth, scores, abilities, [each for each in bonuses if each.stat == "skills"]),
        dr=tuple(
            DamageReduction(amount, bypass)
            for bypass, amount in _best(
                (each.bypass, each.amount) for each in _gained(growth, DamageReduction)
            )
        ),
        resistances=tuple(
            Resistance(*each) for each in _best((it.energy, it.amount) for it in _gained(growth, Resistance))
        ),
        immunities=usual_immunities((), mindless=False, also=immunities),
        casting_score=_casting_score(growth, scores),
        abilities=abilities,
        notes=(f"Left to the GM: {', '.join(left)}.",) if left else (),
        build=build,
    )
