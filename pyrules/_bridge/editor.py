"""Calls for the editor. The sheet being edited lives in the page, so none of them stores anything."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal, TypedDict

from pyrules._bridge.session import Session, calls
from pyrules._campaign import current_campaign
from pyrules._content import armor as armory
from pyrules._content.creature_types import usual_immunities
from pyrules._content.features import following, written
from pyrules._errors import InputError, SaveError
from pyrules._library import Library, edits
from pyrules._model.gear import Armor, Loadout, Shield, Size, Weapon
from pyrules._model.settings import Settings
from pyrules._model.sheet import Ability, Sheet
from pyrules._rules.profile import sheet_profile
from pyrules._views.editor import EditorView, EditorWeapon, SpellsFound, editor_view, spells_found, weapon_row
from pyrules._views.editor_choices import EditorChoices, editor_choices

Slot = Literal["armor", "shield"]


def choices(session: Session) -> EditorChoices:
    return editor_choices()


class EditorPage(EditorView):
    makes: dict[Slot, edits.Make]


def _settings(session: Session, fight: str) -> Settings:
    """A card or a copy of a fight plays by the settings that came with it."""
    campaign = current_campaign(session)
    return campaign.fight(fight).settings if fight else campaign.settings


def view(session: Session, sheet: Sheet, fight: str = "") -> EditorPage:
    worn: dict[Slot, Armor | Shield | None] = {"armor": sheet.armor, "shield": sheet.shield}
    makes = {slot: edits.make_of(gear) for slot, gear in worn.items() if gear}
    return {**editor_view(sheet, _settings(session, fight)), "makes": makes}


def finish(session: Session, sheet: Sheet) -> Sheet:
    """The sheet as it is saved: checked, without blank rows, and with what its immunities amount to."""
    if not sheet.name.strip():
        raise InputError("Give it a name.")
    if sheet.hp < 1:
        raise InputError("Enter its hit points: 1 or more.")
    meant = usual_immunities((), mindless=False, also=sheet.immunities)
    return replace(
        sheet,
        name=sheet.name.strip(),
        immunities=(*sheet.immunities, *(each for each in meant if each not in sheet.immunities)),
        notes=tuple(filter(str.strip, sheet.notes)),
    )


def resize(session: Session, sheet: Sheet, size: Size) -> Sheet:
    return edits.with_size(sheet, size)


def new_weapon(session: Session, sheet: Sheet, name: str) -> Weapon:
    return edits.new_weapon(sheet, name)


def resize_weapon(session: Session, sheet: Sheet, weapon: Weapon, size: Size) -> Weapon:
    return edits.resized(weapon, sheet.size, size)


def try_weapon(session: Session, sheet: Sheet, index: int, part: Weapon, fight: str = "") -> EditorWeapon:
    sheet = edits.with_weapon(sheet, index, part)
    return weapon_row(sheet_profile(sheet, _settings(session, fight)), sheet.weapons[index].name)


def put_weapon(session: Session, sheet: Sheet, index: int, part: Weapon | None) -> Sheet:
    return edits.with_weapon(sheet, index, part)


def put_ability(session: Session, sheet: Sheet, index: int, part: Ability | None) -> Sheet:
    return edits.with_ability(sheet, index, part and following(part, sheet))


def add_feature(session: Session, sheet: Sheet, name: str) -> Sheet:
    """By its name as people write it: "Weapon Focus (longsword)"."""
    return edits.with_ability(sheet, len(sheet.abilities), written(name))


def wear(session: Session, sheet: Sheet, slot: Slot, name: str, make: edits.Make, enhancement: int) -> Sheet:
    """Put on the core armor or shield of that `name`, in that make. With no name, take it off."""
    gear: Armor | Shield | None = getattr(sheet, slot)
    if not name:
        gear = None
    elif not gear or gear.name != name:
        gear = armory.armor(name) if slot == "armor" else armory.shield(name)
    if gear:
        gear = edits.remade(gear, make, enhancement)
    if slot == "armor" and not isinstance(gear, Shield):
        return replace(sheet, armor=gear)
    return edits.with_shield(sheet, gear if isinstance(gear, Shield) else None)


def use_loadout(session: Session, sheet: Sheet, loadout: Loadout, keep_old: bool = False) -> Sheet:
    return edits.with_usual_loadout(sheet, loadout, keep_old=keep_old)


class OpenGuess(TypedDict):
    key: str
    reason: str
    options: Sequence[str]
    chosen: str


def _source(session: Session, sheet: Sheet) -> str | None:
    with suppress(SaveError):
        return Library(session.book("library")).source(sheet)
    return None


def guesses(session: Session, sheet: Sheet) -> list[OpenGuess]:
    """Those of an import's guesses that can be given another answer."""
    if not (source := _source(session, sheet)):
        return []
    from pyrules._library.second_thoughts import open_guesses

    return [
        {"key": each.key, "reason": each.reason, "options": each.options, "chosen": each.chosen}
        for each in open_guesses(sheet, source)
    ]


def answer_guess(session: Session, sheet: Sheet, key: str, option: str) -> Sheet:
    from pyrules._library.second_thoughts import with_answer

    return with_answer(sheet, _source(session, sheet), key, option)


def spells(session: Session, sheet: Sheet, query: str, level: int | None = None) -> SpellsFound:
    return spells_found(sheet, query, level)


CALLS = calls(
    choices,
    view,
    finish,
    resize,
    new_weapon,
    resize_weapon,
    try_weapon,
    put_weapon,
    put_ability,
    add_feature,
    wear,
    use_loadout,
    guesses,
    answer_guess,
    spells,
)
