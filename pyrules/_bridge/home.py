"""The first screen: what can be played right now."""

from typing import Any

from pyrules._bridge.session import Call, Session
from pyrules._campaign import Campaign, Shelf, current_campaign
from pyrules._errors import SaveError
from pyrules._views import summaries

ENDED_SHOWN = 3


def view(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    index, campaign = Shelf(session).index, current_campaign(session)
    campaign.head  # noqa: B018 - damaged settings are one problem, not one for each fight
    rows = fight_rows(campaign)
    return {
        "campaign": index.names[index.current],
        "fights": [row for row in rows if row["kind"] not in ("card", "table") and not row["ended"]],
        "ended": [row for row in rows if row["ended"]][:ENDED_SHOWN],
        "received": [row for row in rows if row["kind"] in ("card", "table")],
        "encounters": encounter_rows(campaign),
    }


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


CALLS: dict[str, Call] = {"view": view}
