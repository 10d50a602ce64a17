"""Random commands in camp and two open fights, among undo, new settings, links and reloads."""

from random import Random

import pytest

from pyrules._campaign import CAMP
from pyrules._content.settings_text import SETTINGS
from pyrules._save.codec import to_data
from tests.campaign.gm import GM
from tests.rules.commands import Whim
from tests.support.bridge import CallFailed


def whim(gm, chance, fight_id):
    fight = gm.live.fight(fight_id)
    party = [each.id for each in fight.combatants if each.side == "party"]
    match chance.randrange(16):
        case 0 | 1:
            gm.call(f"fight.{chance.choice(['undo', 'undo', 'redo'])}", fight=fight_id)
        case 2:
            setting = chance.choice(SETTINGS)
            gm.call("settings.change", values={setting.key: chance.choice(setting.choices).value})
        case 3 if fight_id != CAMP:
            GM().open(gm.link("fight", fight_id))
        case 4 if party:
            gm.open(gm.call("share.link", kind="character", id=fight_id, who=chance.choice(party))["link"])
        case 5:
            gm.reload()
        case _:
            gm.call("fight.do", fight=fight_id, command=to_data(Whim(chance, fight).command()), force=True)


@pytest.mark.parametrize("seed", range(3))
def test_nothing_that_a_gm_can_do_damages_a_save(seed):
    chance, gm = Random(seed), GM().with_party("Brakka", "Sable", "Ilyra")
    fights = [gm.running_fight("Hill giant")] * 3 + [gm.running_fight("Giant scorpion"), CAMP]
    for _ in range(100):
        fight = chance.choice(fights)
        try:
            whim(gm, chance, fight)
        except CallFailed as failure:
            if failure.kind != "input" or str(failure).startswith("That is more than Riposte can save"):
                raise
        gm.call("fight.view", fight=fight)
        gm.call("table.view", fight=fight)
    assert [to_data(gm.live.fight(each)) for each in fights] == [gm.state(each)[0] for each in fights]
