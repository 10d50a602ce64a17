"""Several campaigns, their settings and their prepared encounters."""

import pytest

from pyrules._campaign import CAMP
from pyrules._rules.defense import defense
from pyrules._rules.profile import profile
from tests.campaign.scenes import sheet_data
from tests.support.bridge import CallFailed


def test_a_first_visit_has_a_campaign_without_writing_one(gm):
    assert gm.call("home.view")["campaign"] == gm.call("campaign.view")["name"] == "My campaign"
    assert gm.storage == {}


def test_campaigns_keep_their_own_party_settings_and_fights(gm):
    gm.with_party("Brakka").running_fight()
    gm.call("settings.change", values={"sleep": "everything"})
    second = gm.call("campaign.add", name="  Tuesdays ")["campaign"]
    assert gm.call("home.view")["fights"] == gm.call("campaign.view")["party"] == []
    assert (gm.call("home.view")["campaign"], gm.campaign.settings.sleep) == ("Tuesdays", "maximums")
    gm.with_party("Oren").call("campaign.delete", campaign=second)
    assert (len(gm.call("home.view")["fights"]), gm.campaign.settings.sleep) == (1, "everything")
    assert gm.storage[f"campaign:{second}"] == {}
    gm.call("campaign.delete", campaign="1")
    assert gm.call("campaign.view")["party"] == []


@pytest.mark.parametrize(
    ("call", "args", "message"),
    [
        ("campaign.add", {"name": " "}, "needs a name"),
        ("campaign.switch", {"campaign": "9"}, "no longer on this device"),
        ("campaign.new_fight", {"encounter": "gone"}, "not in this campaign"),
        ("table.view", {"fight": "gone"}, "not in this campaign"),
        ("settings.change", {"values": {"natural_armor": "scales"}}, "must be one of"),
        ("encounter.new", {"name": "x" * 201}, "at most 200"),
    ],
)
def test_bad_input_gets_a_message_and_changes_nothing(gm, call, args, message):
    with pytest.raises(CallFailed, match=message):
        gm.call(call, args)
    assert gm.storage == {}


def test_a_changed_setting_reaches_a_running_fight_but_not_its_log_or_its_undo(gm):
    fight = gm.with_party("Brakka").running_fight("Hill giant")
    gm.do(fight, "Attack", True, who="Brakka", target="Hill giant")
    gm.do(fight, "Answer", roll=1)
    gm.do(fight, "Damage", who="Brakka", amount=1)
    log = gm.state(fight)[1]

    def giants_defense():
        return defense(profile(gm.get(fight, "Hill giant"), gm.campaign.fight(fight).settings)).value

    assert giants_defense() == 17
    gm.call("settings.change", values={"natural_armor": "dr"})
    assert (giants_defense(), gm.state(fight)[1]) == (17 - 9, log)
    gm.call("fight.undo", fight=fight)
    assert giants_defense() == 8


def test_a_changed_setting_asks_the_open_question_afresh(gm):
    fight = gm.with_party("Brakka").running_fight("Hill giant")
    gm.do(fight, "Mark", who="Hill giant", mark="flat-footed", on=False)
    gm.do(fight, "Join", side="party", sheet=sheet_data("Ogre"))
    gm.do(fight, "Attack", True, who="Ogre", target="Hill giant")
    assert gm.campaign.fight(fight).prompt.needs == 17 - 7
    gm.call("settings.change", values={"natural_armor": "dr"})
    assert gm.campaign.fight(fight).prompt.needs == 2


def test_all_ten_settings_are_explained_and_every_choice_can_be_taken(gm):
    settings = gm.call("settings.view")["settings"]
    assert len(settings) == 10
    for place, setting in enumerate(settings):
        for choice in setting["choices"]:
            gm.call("settings.change", values={setting["key"]: choice["value"]})
            assert gm.call("settings.view")["settings"][place]["value"] == choice["value"]
            assert choice["meaning"]


def test_a_prepared_encounter_starts_with_letters_reinforcements_and_notes(gm):
    later = {"hidden": True, "waiting": True}
    encounter = gm.with_party("Sable").prepare(
        "Gate", ("Ogre", {}), ("Ogre", {}), ("Ogre", later), ("Goblin", {})
    )
    gm.call("encounter.describe", encounter=encounter, notes="The third comes in round 2.")
    groups = gm.call("encounter.view", encounter=encounter)["groups"]
    assert [each["names"] for each in groups] == ["Ogre A and Ogre B", "Ogre C", "Goblin"]
    assert groups[0]["detail"] == "CR 3 · 30 hp · Defense 13 · DR 3"

    first, second = gm.new_fight(encounter), gm.new_fight(encounter)
    gm.do(first, "Damage", who="Ogre A", amount=5)
    fight = gm.campaign.fight(second)
    assert (fight.name, fight.notes, gm.hp(second, "Ogre A")) == ("Gate", "The third comes in round 2.", 30)
    assert {each.name for each in fight.combatants if each.hidden and each.presence == "waiting"} == {
        "Ogre C"
    }
    assert {each.name for each in fight.combatants} == {"Sable", "Ogre A", "Ogre B", "Ogre C", "Goblin"}
    gm.call("encounter.delete", encounter=encounter)
    assert gm.hp(first, "Ogre A") == 25


def test_an_encounter_holds_no_more_than_a_fight_can(gm):
    encounter = gm.prepare("Horde", ("Goblin", {"count": 200}))
    with pytest.raises(CallFailed, match="at most 200 creatures"):
        gm.call("encounter.add", encounter=encounter, group={"sheet": sheet_data("Ogre")})


def test_old_fights_give_up_their_undo_but_keep_their_log(gm):
    fights = []
    for _ in range(5):
        fights.append(gm.running_fight())
        gm.do(fights[-1], "EndFight")
    assert [gm.campaign.can_undo(each) for each in fights] == [False, True, True, True, True]
    assert gm.state(fights[0])[1][-1].text == "The fight is over."


def test_a_question_that_is_open_in_camp_follows_a_change_of_settings(gm):
    gm.with_party("Goblin", "Ogre")
    gm.do(CAMP, "Attack", force=True, who="Goblin", target="Ogre")
    before = gm.call("camp.view")["prompt"]["needs"]
    gm.call("settings.change", values={"natural_armor": "dr"})
    assert gm.call("camp.view")["prompt"]["needs"] == before - 5  # an ogre's hide is +5
