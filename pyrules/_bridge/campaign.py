"""Campaigns, their party and clock, and starting and deleting their fights."""

from typing import TypedDict

from pyrules._bridge._files import SavedFile
from pyrules._bridge._lists import EncounterRow, FightLink, FightRow, encounter_rows, fight_rows, party_away
from pyrules._bridge.session import Session, calls
from pyrules._campaign import CAMP, Shelf, current_campaign
from pyrules._campaign.records import new_seed
from pyrules._errors import InputError
from pyrules._model.commands import PassTime
from pyrules._model.fight import ROUNDS_A_MINUTE, ROUNDS_AN_HOUR
from pyrules._views import summaries
from pyrules._views.clock import time_of_day

_WAITS = {"10 minutes": 10 * ROUNDS_A_MINUTE, "1 hour": ROUNDS_AN_HOUR, "4 hours": 4 * ROUNDS_AN_HOUR}


class ClockWait(TypedDict):
    label: str
    command: PassTime


class CampaignView(TypedDict):
    name: str
    clock: str
    waits: list[ClockWait]
    party: list[summaries.Member]
    away: list[FightLink]
    encounters: list[EncounterRow]
    ended: list[FightRow]


def view(session: Session) -> CampaignView:
    index, campaign = Shelf(session).index, current_campaign(session)
    camp, fights = campaign.fight(CAMP), fight_rows(campaign)
    return {
        "name": index.names[index.current],
        "clock": time_of_day(camp.clock),
        "waits": [{"label": label, "command": PassTime(rounds=n)} for label, n in _WAITS.items()],
        "party": [summaries.member(camp, each) for each in camp.combatants],
        "away": party_away(campaign),
        "encounters": encounter_rows(campaign),
        "ended": [row for row in fights if row["ended"]],
    }


class CampaignRow(TypedDict):
    id: str
    name: str
    current: bool


def shelf(session: Session) -> list[CampaignRow]:
    index = Shelf(session).index
    return [
        {"id": each, "name": name, "current": each == index.current} for each, name in index.names.items()
    ]


class NewCampaign(TypedDict):
    campaign: str


def add(session: Session, name: str) -> NewCampaign:
    campaigns = Shelf(session)
    added = campaigns.add(name)
    campaigns.switch(added)
    return {"campaign": added}


def rename(session: Session, campaign: str, name: str) -> bool:
    Shelf(session).rename(campaign, name)
    return True


def switch(session: Session, campaign: str) -> bool:
    Shelf(session).switch(campaign)
    return True


def delete(session: Session, campaign: str) -> bool:
    Shelf(session).delete(campaign)
    return True


class NewFight(TypedDict):
    fight: str


def new_fight(session: Session, encounter: str = "") -> NewFight:
    return {"fight": current_campaign(session).start_fight(encounter)}


def sample(session: Session, seed: int | None = None) -> NewFight:
    from pyrules._flow.sample import sample_fight

    seed = new_seed() if seed is None else seed
    return {"fight": current_campaign(session).add_fight(sample_fight(seed))}


def delete_fight(session: Session, fight: str) -> bool:
    if fight == CAMP:
        raise InputError("The camp cannot be deleted.")
    current_campaign(session).delete_fight(fight)
    return True


def export_log(session: Session, fight: str) -> SavedFile:
    from pyrules._save.files import file_name
    from pyrules._views.transcript import transcript

    campaign = current_campaign(session)
    name = campaign.fight(fight).name
    entries = campaign.recent_log(fight, campaign.log_length(fight))
    return {"name": file_name(f"{name} log", "txt"), "text": transcript(name, entries)}


CALLS = calls(view, shelf, add, rename, switch, delete, new_fight, sample, delete_fight, export_log)
