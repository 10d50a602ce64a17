"""A campaign's fights and encounters, as the rows that several screens list."""

from typing import Any

from pyrules._campaign import Campaign
from pyrules._errors import SaveError
from pyrules._views import summaries


def party_away(campaign: Campaign) -> list[dict[str, Any]]:
    """The running fights that the party is in."""
    return [{"id": fight.id, "name": fight.name} for fight in campaign.running_fights()]


def fight_rows(campaign: Campaign) -> list[dict[str, Any]]:
    """The newest first."""
    return sorted((_fight_row(campaign, each) for each in campaign.fight_ids()), key=lambda row: -row["made"])


def encounter_rows(campaign: Campaign) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = []
    for each in campaign.encounters.ids():
        try:
            encounter = campaign.encounters.get(each)
            rows.append({"id": each, "name": encounter.name, "detail": summaries.encounter_line(encounter)})
        except SaveError:
            rows.append({"id": each, "name": "Damaged encounter", "detail": "", "damaged": True})
    return sorted(rows, key=lambda row: row["name"].casefold())


def _fight_row(campaign: Campaign, fight_id: str) -> dict[str, Any]:
    row = {"id": fight_id, "kind": "own", "made": 0, "ended": False, "stage": "", "detail": ""}
    try:
        about = campaign.about(fight_id)
        # The fights that are over pile up, so their creatures stay unread.
        ended = campaign.outline(fight_id).phase == "ended"
        fight = campaign.outline(fight_id) if ended else campaign.fight(fight_id)
    except SaveError:
        return row | {"name": "Damaged save", "damaged": True, "route": f"#/damaged/{fight_id}"}
    row |= {"kind": about.kind, "made": about.made, "name": fight.name, "route": f"#/fight/{fight_id}"}
    if about.kind == "table":
        return row | {"route": f"#/table/{fight_id}"}
    if about.kind == "card":
        for each in fight.combatants:
            return row | {"name": each.name, "route": f"#/card/{fight_id}/{each.id}"}
    return row | {"ended": ended, "stage": summaries.stage(fight), "detail": summaries.foes_line(fight)}
