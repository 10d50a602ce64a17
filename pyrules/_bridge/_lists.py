"""A campaign's fights and encounters, as the rows that several screens list."""

from typing import NotRequired, TypedDict

from pyrules._campaign import Campaign
from pyrules._campaign.records import Kind
from pyrules._errors import SaveError
from pyrules._views import summaries


class FightLink(TypedDict):
    id: str
    name: str


class FightRow(FightLink):
    kind: Kind
    made: int
    route: str
    ended: bool
    stage: str
    detail: str
    damaged: NotRequired[bool]


class EncounterRow(TypedDict):
    id: str
    name: str
    detail: str
    done: bool
    damaged: NotRequired[bool]


def party_away(campaign: Campaign) -> FightLink | None:
    """The fight that has the party, if it is under way."""
    fight = campaign.as_left(campaign.holder())
    return {"id": fight.id, "name": fight.name} if fight.phase == "running" else None


def encounter_rows(campaign: Campaign) -> list[EncounterRow]:
    rows: list[EncounterRow] = []
    played = {each.about.source for each in campaign.listed() if each.phase == "ended"}
    for each in campaign.encounters.ids():
        try:
            encounter = campaign.encounters.get(each)
            detail = summaries.encounter_line(encounter)
            rows.append({"id": each, "name": encounter.name, "detail": detail, "done": each in played})
        except SaveError:
            rows.append(
                {"id": each, "name": "Damaged encounter", "detail": "", "done": False, "damaged": True}
            )
    return sorted(rows, key=lambda row: (row["done"], row["name"].casefold()))


def fight_row(campaign: Campaign, fight_id: str) -> FightRow:
    row: FightRow = {
        "id": fight_id,
        "name": "Damaged save",
        "route": f"#/damaged/{fight_id}",
        "kind": "own",
        "made": 0,
        "ended": False,
        "stage": "",
        "detail": "",
    }
    try:
        about = campaign.about(fight_id)
        # The fights that are over pile up, so their creatures stay unread.
        ended = campaign.outline(fight_id).phase == "ended"
        fight = campaign.outline(fight_id) if ended else campaign.as_left(fight_id)
    except SaveError:
        return row | {"damaged": True}
    row |= {"kind": about.kind, "made": about.made, "name": fight.name, "route": f"#/fight/{fight_id}"}
    if about.kind == "table":
        return row | {"route": f"#/table/{fight_id}"}
    if about.kind == "card":
        for each in fight.combatants:
            return row | {"name": each.name, "route": f"#/card/{fight_id}/{each.id}"}
    return row | {"ended": ended, "stage": summaries.stage(fight), "detail": summaries.foes_line(fight)}
