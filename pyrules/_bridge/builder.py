"""Calls for building and levelling a character. The sheet lives in the page, so none stores anything."""

from dataclasses import replace
from typing import TypedDict

from pyrules._bridge.session import Session, calls
from pyrules._campaign import current_campaign
from pyrules._content.characters.growth import Growth
from pyrules._content.heroes import CLASSES, hero
from pyrules._library import building, outfitting
from pyrules._model.build import HIGHEST_LEVEL
from pyrules._model.effects import Score
from pyrules._model.sheet import Sheet
from pyrules._rules.options import Place, build_of, checked_place
from pyrules._rules.profile import sheet_profile
from pyrules._views.builder.gear import GearPage, gear_page
from pyrules._views.builder.level_up import LevelUp, level_up
from pyrules._views.builder.page import BuildPage, build_page
from pyrules._views.builder.picks import PickOption, pick_options


class StartingPoints(TypedDict):
    classes: tuple[str, ...]
    highest: int


def starting_points(session: Session) -> StartingPoints:
    return {"classes": CLASSES, "highest": HIGHEST_LEVEL}


def start(session: Session, sheet: Sheet, calling: str, level: int) -> Sheet:
    """The ready-made character, under any name that has been typed."""
    made, given = hero(calling, level), sheet.name.strip()
    typed = given and not (sheet.build and given == building.class_levels(sheet.build))
    return replace(made, name=given) if typed else made


def view(session: Session, sheet: Sheet) -> BuildPage:
    return build_page(sheet_profile(sheet, current_campaign(session).settings))


def options(session: Session, sheet: Sheet, choice: str, place: int) -> list[PickOption]:
    growth = Growth(build_of(sheet))
    return pick_options(sheet_profile(sheet), growth, checked_place(growth, Place(choice, place)))


def set_race(session: Session, sheet: Sheet, race: str) -> Sheet:
    return building.with_race(sheet, race)


def add_levels(session: Session, sheet: Sheet, calling: str, by: int) -> Sheet:
    return building.with_levels(sheet, calling, by)


def set_score(session: Session, sheet: Sheet, score: Score, value: int) -> Sheet:
    return building.with_score(sheet, score, value)


def pick(session: Session, sheet: Sheet, choice: str, place: int, option: str) -> Sheet:
    return building.with_pick(sheet, Place(choice, place), option)


def add_ranks(session: Session, sheet: Sheet, skill: str, by: int) -> Sheet:
    return building.with_ranks(sheet, skill, max(0, build_of(sheet).ranks.get(skill, 0) + by))


def set_roll(session: Session, sheet: Sheet, level: int, roll: int) -> Sheet:
    return building.with_roll(sheet, level, roll)


def reset(session: Session, sheet: Sheet) -> Sheet:
    return building.as_built(sheet)


def gear(session: Session, sheet: Sheet) -> GearPage:
    return gear_page(sheet)


def wear(
    session: Session, sheet: Sheet, item: str, amount: int = 0, choice: str = "", index: int | None = None
) -> Sheet:
    return outfitting.with_worn(sheet, item, amount, choice, index)


def enchant(session: Session, sheet: Sheet, index: int, enhancement: int, properties: list[str]) -> Sheet:
    return outfitting.with_magic_weapon(sheet, index, enhancement, properties)


def next_level(session: Session, fight: str, who: str, calling: str = "") -> Sheet:
    """With one more level, in its latest class unless told. One with no build comes back as it is."""
    sheet = current_campaign(session).fight(fight).get(who).sheet
    return building.with_levels(sheet, calling or sheet.build.levels[-1], 1) if sheet.build else sheet


def level_view(session: Session, fight: str, who: str, sheet: Sheet) -> LevelUp:
    state = current_campaign(session).fight(fight)
    return level_up(state.get(who), sheet, state.settings)


CALLS = calls(
    starting_points,
    start,
    view,
    options,
    set_race,
    add_levels,
    set_score,
    pick,
    add_ranks,
    set_roll,
    reset,
    gear,
    wear,
    enchant,
    next_level,
    level_view,
)
