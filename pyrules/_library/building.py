"""Changes to a character's build. The sheet follows, and keeps what the GM has changed on it."""

from collections import Counter
from dataclasses import replace

from pyrules._content.characters.choices import CHOICES
from pyrules._content.characters.classes import CLASSES
from pyrules._content.characters.growth import Growth
from pyrules._content.characters.paths import listed
from pyrules._content.characters.plans import PLANS, liked
from pyrules._content.characters.sheet import bare_sheet
from pyrules._content.characters.skills import with_ranks_spent
from pyrules._content.features import feature_of, written
from pyrules._errors import InputError
from pyrules._library.edits import with_size
from pyrules._model.build import Build
from pyrules._model.effects import Score
from pyrules._model.sheet import Sheet
from pyrules._rules.options import Place, build_of, checked_place, objection, options_for, ranks_to_spend
from pyrules._rules.profile import sheet_profile
from pyrules._rules.rebuilding import NUMBERS, carried_over

_MOST_LEVELS = 40
_HIGHEST_SCORE = 99


def _rebuilt(sheet: Sheet, build: Build) -> Sheet:
    changed = carried_over(sheet, bare_sheet(build_of(sheet)), bare_sheet(build))
    return (
        with_size(replace(changed, size=sheet.size), changed.size) if changed.size != sheet.size else changed
    )


def _put(build: Build, where: Place, option: str) -> Build:
    picks = list(build.picks.get(where.choice, ()))
    picks += [""] * (where.place + 1 - len(picks))
    picks[where.place] = option
    return replace(build, picks=build.picks | {where.choice: tuple(picks)})


def _suggestion(sheet: Sheet, growth: Growth, where: Place) -> str:
    """What the class usually takes next, or else anything that it may take and that plays."""
    own, calling = sheet_profile(sheet), growth.slot(*where).source.calling or growth.build.levels[-1]
    weapon = next(((each.base or each.name).lower() for each in sheet.weapons), "unarmed strike")
    usual = liked(calling, where.choice, weapon)
    if where.choice == "ability increase":
        usual = [*filter(None, growth.picked(where.choice))][-1:] or usual
    others = sorted(options_for(sheet, growth, where), key=lambda each: not feature_of(written(each)).parts)
    return next((each for each in (*usual, *others) if not objection(own, growth, where, each)), "")


def _trimmed(build: Build, before: Growth) -> Build:
    """Without the picks whose occasion has gone. Any that were beyond those due stay beyond them."""
    while True:
        slots = Growth(build).slots
        picks = {
            key: made[: len(slots[key]) + max(0, len(before.picked(key)) - len(before.slots.get(key, ())))]
            if len(slots[key]) < len(before.slots.get(key, ()))
            else made
            for key, made in build.picks.items()
            if key in slots
        }
        if picks == build.picks:
            return build
        build = replace(build, picks=picks)


def _settled(sheet: Sheet, build: Build) -> Sheet:
    """Every choice that the change has opened is made as suggested, and its skill ranks are spent."""
    before = Growth(build_of(sheet))
    spare = ranks_to_spend(sheet, before)
    sheet = _rebuilt(sheet, _trimmed(build, before))
    while True:
        growth = Growth(build := build_of(sheet))
        unmade = (Place(key, place) for key, place, _ in growth.rows() if place >= len(growth.picked(key)))
        if (where := next(unmade, None)) is None:
            break
        sheet = _rebuilt(sheet, _put(build, where, _suggestion(sheet, growth, where)))
    more = ranks_to_spend(sheet, growth) - spare
    if not more and growth.level == before.level:
        return sheet
    return _rebuilt(sheet, with_ranks_spent(build, more, listed(PLANS[build.levels[-1]].skills)))


def with_race(sheet: Sheet, race: str) -> Sheet:
    return _settled(sheet, replace(build_of(sheet), race=race))


def class_levels(build: Build) -> str:
    return " / ".join(f"{name.capitalize()} {level}" for name, level in Counter(build.levels).items())


def with_levels(sheet: Sheet, calling: str, by: int) -> Sheet:
    """More levels in a class, or fewer. One that is still named for its class and level is renamed."""
    build = build_of(sheet)
    if calling not in CLASSES:
        raise InputError(f"“{calling}” is not a core class.")
    if len(build.levels) + by > _MOST_LEVELS:
        raise InputError(f"A character has at most {_MOST_LEVELS} levels.")
    rolls = dict(enumerate(build.rolls))
    levels = [(name, rolls.get(place, 0)) for place, name in enumerate(build.levels)] + [(calling, 0)] * by
    for place in [place for place, (name, _) in enumerate(levels) if name == calling][::-1][: max(0, -by)]:
        del levels[place]
    kept = tuple(roll for _, roll in levels)
    changed = replace(build, levels=tuple(name for name, _ in levels), rolls=kept if any(kept) else ())
    name = class_levels(changed) if sheet.name == class_levels(build) else sheet.name
    return replace(_settled(sheet, changed), name=name)


def with_pick(sheet: Sheet, where: Place, option: str) -> Sheet:
    """With no option, a pick that is due is left open and any other is removed."""
    build, option = build_of(sheet), option.strip()
    growth = Growth(build)
    known = CHOICES[checked_place(growth, where).choice].options
    if option and known and option not in known:
        raise InputError(f"“{option}” is not one of the options.")
    build = _put(build, where, option)
    if not option and where.place >= len(growth.slots[where.choice]):
        made = build.picks[where.choice]
        build = replace(
            build, picks=build.picks | {where.choice: made[: where.place] + made[where.place + 1 :]}
        )
    elif where.choice == "favored enemy" and where.place < len(growth.picked(where.choice)):
        old = growth.picked(where.choice)[where.place]
        raised = tuple(option if each == old else each for each in growth.picked("enemy bonus"))
        build = replace(build, picks=build.picks | {"enemy bonus": raised})
    # What hung on the old option, as a style's feats do, is suggested anew.
    after = Growth(build).slots
    stale = [
        key
        for key, slots in growth.slots.items()
        if len(slots) == len(after.get(key, ()))
        and [it.among for it in slots] != [it.among for it in after[key]]
    ]
    return _settled(
        sheet, replace(build, picks={key: made for key, made in build.picks.items() if key not in stale})
    )


def with_score(sheet: Sheet, score: Score, value: int) -> Sheet:
    """`value` has race and increases in it, as a paper sheet does."""
    build = build_of(sheet)
    if not 1 <= value <= _HIGHEST_SCORE:
        raise InputError(f"An ability score is from 1 to {_HIGHEST_SCORE}.")
    usual = bare_sheet(build).scores[score]
    bought = max(0, value - Growth(build).adjustment(score))
    sheet = replace(sheet, scores=sheet.scores | {score: usual})
    return _rebuilt(sheet, replace(build, scores=build.scores | {score: bought}))


def with_ranks(sheet: Sheet, skill: str, ranks: int) -> Sheet:
    build = build_of(sheet)
    if not (0 <= ranks <= _HIGHEST_SCORE and skill.strip()):
        raise InputError(f"A skill has from 0 to {_HIGHEST_SCORE} ranks.")
    spent = {name: count for name, count in (build.ranks | {skill: ranks}).items() if count}
    return _rebuilt(sheet, replace(build, ranks=spent))


def with_roll(sheet: Sheet, level: int, roll: int) -> Sheet:
    """What one level's hit die showed. 0 takes the usual share of it."""
    build = build_of(sheet)
    if not 1 <= level <= len(build.levels):
        raise InputError(f"{sheet.name} has no level {level}.")
    die, rolls = CLASSES[build.levels[level - 1]].hit_die, dict(enumerate(build.rolls)) | {level - 1: roll}
    if not 0 <= roll <= die:
        raise InputError(f"A d{die} shows 1 to {die}.")
    kept = tuple(rolls.get(place, 0) for place in range(len(build.levels)))
    return _rebuilt(sheet, replace(build, rolls=kept if any(kept) else ()))


def as_built(sheet: Sheet) -> Sheet:
    """With its numbers as the build gives them again. What was added to it stays."""
    bare = bare_sheet(build_of(sheet))
    usual = {each.key: each for each in bare.abilities}
    had = {each.key for each in sheet.abilities}
    abilities = [usual.get(each.key, each) for each in sheet.abilities]
    abilities += [each for each in bare.abilities if each.key not in had]
    numbers = {name: getattr(bare, name) for name in NUMBERS}
    return replace(
        sheet, **numbers, scores=bare.scores, skills=sheet.skills | bare.skills, abilities=tuple(abilities)
    )
