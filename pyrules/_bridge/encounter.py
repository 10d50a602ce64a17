"""Preparing an encounter. Every change is saved as it is made."""

from dataclasses import replace
from typing import Any

from pyrules._bridge.session import Call, Session
from pyrules._campaign import current_campaign
from pyrules._errors import InputError
from pyrules._model.encounter import Encounter, Group
from pyrules._save import limits
from pyrules._save.codec import from_data, to_data
from pyrules._views import summaries


def view(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    campaign = current_campaign(session)
    encounter = campaign.encounters.get(args["encounter"])
    groups = [
        {
            "name": group.sheet.name,
            "detail": summaries.sheet_line(group.sheet, campaign.settings),
            "names": names,
            "count": group.count,
            "side": group.side,
            "hidden": group.hidden,
            "waiting": group.waiting,
        }
        for group, names in zip(
            encounter.groups, summaries.lettered(encounter, campaign.settings), strict=True
        )
    ]
    running = [each.fight for about, each in campaign.open_fights() if about.source == args["encounter"]]
    return {
        "name": encounter.name,
        "notes": encounter.notes,
        "groups": groups,
        "fights": [{"id": fight.id, "stage": summaries.stage(fight)} for fight in running],
    }


def new(session: Session, args: dict[str, Any]) -> dict[str, str]:
    """An empty encounter, or with `copy_of`, the twin of another."""
    encounters = current_campaign(session).encounters
    encounter = Encounter(args.get("name") or f"Encounter {len(encounters.ids()) + 1}")
    if "copy_of" in args:
        original = encounters.get(args["copy_of"])
        encounter = replace(original, name=f"{original.name[: limits.LONGEST_NAME - 7]} (copy)")
    return {"encounter": encounters.put(encounter)}


def describe(session: Session, args: dict[str, Any]) -> bool:
    encounters = current_campaign(session).encounters
    encounter = encounters.get(args["encounter"])
    words = from_data({key: args.get(key, getattr(encounter, key)) for key in ("name", "notes")}, Encounter)
    encounters.put(
        replace(encounter, name=words.name.strip() or encounter.name, notes=words.notes), args["encounter"]
    )
    return True


def add(session: Session, args: dict[str, Any]) -> bool:
    """More of a creature that is already there raises its count."""
    added = from_data(args["group"], Group)
    groups = _groups(session, args)
    for place, group in enumerate(groups):
        if replace(group, count=added.count) == added:
            groups[place] = replace(group, count=group.count + added.count)
            break
    else:
        groups.append(added)
    return _keep(session, args, groups)


def group(session: Session, args: dict[str, Any]) -> Any:
    return to_data(_groups(session, args)[args["place"]])


def change(session: Session, args: dict[str, Any]) -> bool:
    groups = _groups(session, args)
    groups[args["place"]] = from_data(to_data(groups[args["place"]]) | args["changes"], Group)
    return _keep(session, args, groups)


def remove(session: Session, args: dict[str, Any]) -> Any:
    """Returns the group, so that it can be added again."""
    groups = _groups(session, args)
    removed = groups.pop(args["place"])
    _keep(session, args, groups)
    return to_data(removed)


def delete(session: Session, args: dict[str, Any]) -> bool:
    current_campaign(session).encounters.delete(args["encounter"])
    return True


def _groups(session: Session, args: dict[str, Any]) -> list[Group]:
    groups = list(current_campaign(session).encounters.get(args["encounter"]).groups)
    if "place" in args and args["place"] not in range(len(groups)):
        raise InputError("Those creatures are no longer in this encounter.")
    return groups


def _keep(session: Session, args: dict[str, Any], groups: list[Group]) -> bool:
    encounters = current_campaign(session).encounters
    encounters.put(replace(encounters.get(args["encounter"]), groups=tuple(groups)), args["encounter"])
    return True


CALLS: dict[str, Call] = {
    each.__name__: each for each in (view, new, describe, add, group, change, remove, delete)
}
