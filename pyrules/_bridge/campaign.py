"""Campaigns, their party and clock, and starting and deleting their fights."""

from typing import Any

from pyrules._bridge._lists import encounter_rows, fight_rows, party_away
from pyrules._bridge.session import Call, Session
from pyrules._campaign import CAMP, Shelf, current_campaign
from pyrules._campaign.records import new_seed
from pyrules._errors import InputError
from pyrules._model.fight import ROUNDS_A_MINUTE, ROUNDS_AN_HOUR
from pyrules._save.codec import from_data
from pyrules._views import summaries
from pyrules._views.clock import time_of_day

_WAITS = {"10 minutes": 10 * ROUNDS_A_MINUTE, "1 hour": ROUNDS_AN_HOUR, "4 hours": 4 * ROUNDS_AN_HOUR}


def view(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    index, campaign = Shelf(session).index, current_campaign(session)
    camp, fights = campaign.fight(CAMP), fight_rows(campaign)
    return {
        "name": index.names[index.current],
        "clock": time_of_day(camp.clock),
        "waits": [
            {"label": label, "command": {"do": "PassTime", "rounds": n}} for label, n in _WAITS.items()
        ],
        "party": [summaries.member(camp, each) for each in camp.combatants],
        "away": party_away(campaign),
        "encounters": encounter_rows(campaign),
        "ended": [row for row in fights if row["ended"]],
    }


def shelf(session: Session, args: dict[str, Any]) -> list[dict[str, Any]]:
    index = Shelf(session).index
    return [
        {"id": each, "name": name, "current": each == index.current} for each, name in index.names.items()
    ]


def add(session: Session, args: dict[str, Any]) -> dict[str, str]:
    campaigns = Shelf(session)
    added = campaigns.add(from_data(args["name"], str))
    campaigns.switch(added)
    return {"campaign": added}


def rename(session: Session, args: dict[str, Any]) -> bool:
    Shelf(session).rename(args["campaign"], from_data(args["name"], str))
    return True


def switch(session: Session, args: dict[str, Any]) -> bool:
    Shelf(session).switch(args["campaign"])
    return True


def delete(session: Session, args: dict[str, Any]) -> bool:
    Shelf(session).delete(args["campaign"])
    return True


def new_fight(session: Session, args: dict[str, Any]) -> dict[str, str]:
    return {"fight": current_campaign(session).start_fight(args.get("encounter") or "")}


def sample(session: Session, args: dict[str, Any]) -> dict[str, str]:
    from pyrules._flow.sample import sample_fight

    seed = from_data(args["seed"], int) if "seed" in args else new_seed()
    return {"fight": current_campaign(session).add_fight(sample_fight(seed))}


def delete_fight(session: Session, args: dict[str, Any]) -> bool:
    if args["fight"] == CAMP:
        raise InputError("The camp cannot be deleted.")
    current_campaign(session).delete_fight(args["fight"])
    return True


def export_log(session: Session, args: dict[str, Any]) -> dict[str, str]:
    from pyrules._save.files import file_name
    from pyrules._views.transcript import transcript

    campaign = current_campaign(session)
    name = campaign.fight(args["fight"]).name
    entries = campaign.recent_log(args["fight"], campaign.log_length(args["fight"]))
    return {"name": file_name(f"{name} log", "txt"), "text": transcript(name, entries)}


CALLS: dict[str, Call] = {
    each.__name__: each
    for each in (
        view,
        shelf,
        add,
        rename,
        switch,
        delete,
        new_fight,
        sample,
        delete_fight,
        export_log,
    )
}
