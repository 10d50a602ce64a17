"""Calls for the editor. The sheet being edited lives in the page, so none of them stores anything."""

from dataclasses import replace
from typing import Any

from pyrules._bridge.session import Call, Session
from pyrules._campaign import current_campaign
from pyrules._content import armor as armory
from pyrules._errors import InputError
from pyrules._library import edits
from pyrules._model.gear import Armor, Loadout, Shield, Weapon
from pyrules._model.sheet import Ability, Sheet, Size
from pyrules._rules.profile import sheet_profile
from pyrules._save.codec import from_data, to_data
from pyrules._views.editor import editor_view, spells_found, weapon_row
from pyrules._views.editor_choices import editor_choices


def _sheet(args: dict[str, Any]) -> Sheet:
    return from_data(args["sheet"], Sheet)


def view(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    sheet = _sheet(args)
    worn = {"armor": sheet.armor, "shield": sheet.shield}
    makes = {slot: edits.make_of(gear) for slot, gear in worn.items() if gear}
    return editor_view(sheet, current_campaign(session).settings) | {"makes": makes}


def finish(session: Session, args: dict[str, Any]) -> Any:
    """The sheet as it is saved: checked, and without the rows that were left blank."""
    sheet = _sheet(args)
    if not sheet.name.strip():
        raise InputError("Give it a name.")
    if sheet.hp < 1:
        raise InputError("Enter its hit points: 1 or more.")
    return to_data(replace(sheet, name=sheet.name.strip(), notes=tuple(filter(str.strip, sheet.notes))))


def resize(session: Session, args: dict[str, Any]) -> Any:
    return to_data(edits.with_size(_sheet(args), from_data(args["size"], Size)))


def new_weapon(session: Session, args: dict[str, Any]) -> Any:
    return to_data(edits.new_weapon(_sheet(args), args["name"]))


def resize_weapon(session: Session, args: dict[str, Any]) -> Any:
    held = from_data(args["weapon"], Weapon)
    return to_data(edits.resized(held, _sheet(args).size, from_data(args["size"], Size)))


def _with_weapon(args: dict[str, Any]) -> Sheet:
    return edits.with_weapon(_sheet(args), args["index"], from_data(args["part"], Weapon | None))


def try_weapon(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    sheet = _with_weapon(args)
    return weapon_row(
        sheet_profile(sheet, current_campaign(session).settings), sheet.weapons[args["index"]].name
    )


def put_weapon(session: Session, args: dict[str, Any]) -> Any:
    return to_data(_with_weapon(args))


def put_ability(session: Session, args: dict[str, Any]) -> Any:
    return to_data(edits.with_ability(_sheet(args), args["index"], from_data(args["part"], Ability | None)))


def wear(session: Session, args: dict[str, Any]) -> Any:
    """Put on the core armor or shield of that `name`, in that make. With no name, take it off."""
    sheet, name, slot = _sheet(args), args["name"], args["slot"]
    gear: Armor | Shield | None = getattr(sheet, slot)
    if not name:
        gear = None
    elif not gear or gear.name != name:
        gear = armory.armor(name) if slot == "armor" else armory.shield(name)
    if gear:
        gear = edits.remade(gear, from_data(args["make"], edits.Make), from_data(args["enhancement"], int))
    if slot == "armor" and not isinstance(gear, Shield):
        return to_data(replace(sheet, armor=gear))
    return to_data(edits.with_shield(sheet, gear if isinstance(gear, Shield) else None))


def use_loadout(session: Session, args: dict[str, Any]) -> Any:
    loadout = from_data(args["loadout"], Loadout)
    return to_data(edits.with_usual_loadout(_sheet(args), loadout, keep_old=args.get("keep_old", False)))


CALLS: dict[str, Call] = {
    "choices": lambda session, args: editor_choices(),
    "view": view,
    "finish": finish,
    "resize": resize,
    "new_weapon": new_weapon,
    "resize_weapon": resize_weapon,
    "try_weapon": try_weapon,
    "put_weapon": put_weapon,
    "put_ability": put_ability,
    "wear": wear,
    "use_loadout": use_loadout,
    "spells": lambda session, args: spells_found(_sheet(args), args["query"], args.get("level")),
}
