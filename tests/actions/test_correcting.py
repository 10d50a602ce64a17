"""Correcting what was read from an ability's text."""

from dataclasses import replace

from pyrules._dice import Dice
from pyrules._model.effects import Power
from pyrules._model.sheet import Ability, Sheet
from pyrules._rules.templates import templated
from pyrules._save.codec import to_data
from tests.support.bridge import Bridge

SPIT = Ability("Spit", dc=12, power=Power(damage=Dice.of(1, 6), save="ref"), read=True)
TOAD = Sheet("Toad", abilities=(SPIT,))


def test_a_correction_reaches_the_creature_under_any_template_and_no_other():
    bridge = Bridge()
    fight = bridge.call("campaign.sample", seed=1)["fight"]
    sheets = [TOAD, templated(TOAD, ["young", "fiendish"]), replace(TOAD, name="Toad king")]
    for sheet in sheets:
        bridge.call("fight.do", fight=fight, command={"do": "Join", "sheet": to_data(sheet)})
    order = [row["id"] for row in bridge.call("fight.view", fight=fight)["order"]]
    ids = {bridge.call("creature.sheet", fight=fight, who=who)["name"]: who for who in order}

    bridge.call("correct.keep", fight=fight, who=ids["Toad"], ability=to_data(replace(SPIT, dc=15)))

    shown = [bridge.call("correct.view", fight=fight, who=ids[each.name], ability="spit") for each in sheets]
    assert [each["ability"]["dc"] for each in shown] == [15, 15, 12]
