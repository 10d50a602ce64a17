"""The first screen: what can be played right now."""

from typing import TypedDict

from pyrules._bridge._lists import EncounterRow, FightRow, encounter_rows, fight_rows
from pyrules._bridge.session import Session, calls
from pyrules._campaign import Shelf, current_campaign

ENDED_SHOWN = 3


class HomeView(TypedDict):
    campaign: str
    fights: list[FightRow]
    ended: list[FightRow]
    received: list[FightRow]
    encounters: list[EncounterRow]


def view(session: Session) -> HomeView:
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


CALLS = calls(view)
