"""How long links are, in characters, counting an address of 40.

Published monsters come from ../shared/data, if it is there. They are not the ones that the links'
dictionary was drawn from.
"""

import json
import random
from pathlib import Path
from statistics import median
from typing import Any

from pyrules._bridge import Session
from pyrules._campaign import CAMP, current_campaign
from pyrules._content import bestiary, heroes
from pyrules._content.sample import PARTY
from pyrules._intake import read_creatures
from pyrules._model import commands as do
from pyrules._model.encounter import Encounter, Group
from pyrules._model.sheet import Sheet

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "data" / "pathfinder.jsonl"
ADDRESS = "https://a-game-master.github.io/riposte/"
DRAWS = 500


def length(session: Session, **what: Any) -> int:
    return len(session.run("share.link", what | {"base": ADDRESS})["link"])


def encounters(pool: list[Sheet]) -> list[int]:
    session, dice = Session(), random.Random(1)
    prepared = current_campaign(session).encounters
    drawn = (tuple(Group(sheet, 2) for sheet in dice.sample(pool, 3)) for _ in range(DRAWS))
    return [
        length(session, kind="encounter", id=prepared.put(Encounter("Ambush", "", each))) for each in drawn
    ]


def characters() -> list[int]:
    session = Session()
    campaign = current_campaign(session)
    for sheet in [*PARTY, *(heroes.hero(each, level) for each in heroes.CLASSES for level in heroes.LEVELS)]:
        campaign.play(CAMP, do.Join(sheet, "party"))
    return [
        length(session, kind="character", id=CAMP, who=each.id) for each in campaign.fight(CAMP).combatants
    ]


def sample_fight() -> list[int]:
    """After each step of a fight in which everyone makes full attacks, with descriptions and sums kept."""
    session, dice = Session(), random.Random(1)
    campaign, fight_id = current_campaign(session), session.run("campaign.sample", {"seed": 1})["fight"]
    campaign.play(fight_id, do.Begin())
    lengths = []
    for _ in range(100):
        fight = campaign.fight(fight_id)
        me = fight.get(fight.active)
        foe = dice.choice([each for each in fight.combatants if each.side != me.side])
        command = (
            do.Answer() if fight.prompt else do.NextTurn() if me.spent else do.Attack(me.id, foe.id, "full")
        )
        campaign.play(fight_id, command, force=True)
        lengths.append(length(session, kind="fight", id=fight_id, descriptions=True))
    return lengths


def report(name: str, lengths: list[int], budget: int) -> None:
    within = sum(each <= budget for each in lengths)
    print(
        f"{name}: median {median(lengths):.0f}, most {max(lengths)}; {within}/{len(lengths)} within {budget}"
    )


def main() -> None:
    report(
        "Six bundled monsters of three kinds",
        encounters([*map(bestiary.creature, bestiary.all_rows())]),
        2000,
    )
    if CORPUS.exists():
        rows = CORPUS.read_text("utf-8").split("\n")[1:-1:4]
        published = [sheet for row in rows for sheet in read_creatures(json.loads(row)["text"]).sheets]
        report("Six published monsters of three kinds", encounters(published), 2000)
    report("A bundled character", characters(), 1600)
    report("The sample fight in progress", sample_fight(), 6000)


if __name__ == "__main__":
    main()
