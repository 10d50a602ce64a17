"""Parts of a campaign, made ready to leave it."""

from dataclasses import replace

from pyrules._campaign.campaign import Campaign
from pyrules._campaign.party import alone
from pyrules._campaign.records import now
from pyrules._save.documents import SharedCharacter, SharedEncounter, SharedFight, SharedTable
from pyrules._save.text import digest

LOG_IN_A_LINK = 8


def encounter(campaign: Campaign, encounter_id: str) -> SharedEncounter:
    return SharedEncounter(campaign.encounters.get(encounter_id), made=now() // 1000)


def fight(campaign: Campaign, fight_id: str, entries: int = LOG_IN_A_LINK) -> SharedFight:
    log = campaign.recent_log(fight_id, entries)
    return SharedFight(replace(campaign.fight(fight_id), id=""), log, made=now() // 1000)


def table(campaign: Campaign, fight_id: str) -> SharedTable:
    return SharedTable(campaign.table(fight_id), digest(fight_id)[:10], made=now() // 1000)


def character(campaign: Campaign, fight_id: str, who: str) -> SharedCharacter:
    home, about = campaign.fight(fight_id), campaign.about(fight_id)
    origin = {"own": campaign.head.key, "card": about.source}.get(about.kind, digest(fight_id)[:10])
    return SharedCharacter(alone(home.get(who)), origin, home.clock, home.settings, made=now() // 1000)
