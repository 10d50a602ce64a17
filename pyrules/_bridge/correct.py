"""Correcting what was read from an ability's text, wherever that creature is kept."""

from dataclasses import replace
from typing import TypedDict, get_args

from pyrules._bridge.session import Session, calls
from pyrules._campaign.shelf import current_campaign
from pyrules._content.features import filled
from pyrules._errors import InputError
from pyrules._library.library import Library
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Revise
from pyrules._model.sheet import Ability, ActionKind, Sheet
from pyrules._views.words import Option, options


class Correction(TypedDict):
    title: str
    ability: Ability
    acts: bool  # it takes an action, and so has uses
    actions: list[Option[ActionKind]]


def _stored(session: Session, fight: str, who: str, key: str) -> tuple[Combatant, Ability]:
    owner = current_campaign(session).fight(fight).get(who)
    ability = next((each for each in owner.sheet.abilities if each.key == key), None)
    if ability is None:
        raise InputError(f"{owner.name} has no ability called “{key}” on its sheet.")
    return owner, ability


def view(session: Session, fight: str, who: str, ability: str) -> Correction:
    owner, stored = _stored(session, fight, who, ability)
    shown = filled(stored, owner.sheet)
    return {
        "title": shown.name,
        "ability": replace(stored, action=shown.action),
        "acts": shown.action != "passive",
        "actions": options((each, each.capitalize()) for each in get_args(ActionKind) if each != "passive"),
    }


def _stem(sheet: Sheet) -> str:
    """Its name without its templates."""
    return sheet.name.removesuffix("".join(f", {each}" for each in sheet.templates))


def keep(session: Session, fight: str, who: str, ability: Ability) -> bool:
    """Each creature of that name with the same reading gets it: here, in encounters and in the library."""
    campaign, library = current_campaign(session), Library(session.book("library"))
    owner, old = _stored(session, fight, who, ability.key)
    stem, new = _stem(owner.sheet), replace(ability, read=False)

    def corrected(sheet: Sheet) -> Sheet:
        if _stem(sheet) != stem:
            return sheet
        return replace(sheet, abilities=tuple(new if each == old else each for each in sheet.abilities))

    for each in list(campaign.fight(fight).combatants):
        if (sheet := corrected(each.sheet)) != each.sheet:
            campaign.play(fight, Revise(each.id, sheet), True)
    for key in campaign.encounters.ids():
        encounter = campaign.encounters.get(key)
        groups = tuple(replace(group, sheet=corrected(group.sheet)) for group in encounter.groups)
        if groups != encounter.groups:
            campaign.encounters.put(replace(encounter, groups=groups), key)
    for key in [key for key, entry in library.own().items() if entry.summary.name == stem]:
        if (sheet := corrected(library.sheet(key))) != library.sheet(key):
            library.delete([key])
            library.add([sheet])
    return True


CALLS = calls(view, keep)
