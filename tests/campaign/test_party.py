"""The party's wounds between fights, also when several are open."""

import pytest

from pyrules._campaign import CAMP
from tests.support.bridge import CallFailed


@pytest.fixture
def gm(gm):
    return gm.with_party("Brakka", "Sable")  # 76 and 51 hit points


def hurt(gm, fight, name, amount):
    gm.do(fight, "Damage", who=name, amount=amount)


def test_wounds_lost_maximum_and_long_effects_reach_the_next_fight(gm):
    first = gm.running_fight()
    gm.do(first, "Cast", True, who="Brakka", spell={"name": "Haste", "level": 3})
    brakka = gm.get(first, "Brakka").id
    gm.do(first, "AddEffect", targets=[brakka], effect={"name": "Cursed"})
    hurt(gm, first, "Brakka", 31)
    gm.do(first, "EndFight", True)
    again = gm.get(gm.new_fight(), "Brakka")
    assert (again.vitals.hp, again.vitals.lost_maximum) == (40, 5)
    assert "Cursed" in [effect.name for effect in again.stance.effects]


def test_catching_breath_after_a_fight_reaches_camp_and_can_be_undone(gm):
    fight = gm.running_fight()
    hurt(gm, fight, "Brakka", 30)
    gm.do(fight, "EndFight")
    gm.do(fight, "CatchBreath")
    assert (gm.hp(CAMP, "Brakka"), gm.get(CAMP, "Brakka").vitals.reserve) == (76, 46)
    assert gm.call("campaign.view")["clock"] == "Day 1, 08:10"
    seen = []
    for verb in ("undo", "undo", "redo"):
        gm.reload()
        gm.call(f"fight.{verb}", fight=fight)
        seen.append(gm.hp(CAMP, "Brakka"))
    assert seen == [46, 76, 46]


def test_undoing_the_end_of_a_fight_leaves_a_camp_that_has_moved_on(gm):
    fight = gm.running_fight()
    hurt(gm, fight, "Brakka", 30)
    gm.do(fight, "EndFight")
    hurt(gm, CAMP, "Brakka", 4)
    gm.call("fight.undo", fight=fight)
    assert (gm.campaign.fight(fight).phase, gm.hp(CAMP, "Brakka")) == ("running", 42)


def test_undo_in_camp_cannot_take_back_the_wounds_of_a_fight(gm):
    hurt(gm, CAMP, "Brakka", 4)
    fight = gm.running_fight()
    hurt(gm, fight, "Brakka", 30)
    gm.do(fight, "EndFight")
    assert not gm.campaign.can_undo(CAMP)


def test_a_fight_left_running_hands_its_wounds_to_the_next_and_ends_harmlessly_later(gm):
    first = gm.running_fight()
    hurt(gm, first, "Brakka", 10)
    gm.do(first, "AddEffect", targets=[gm.get(first, "Sable").id], effect={"name": "Blessed", "rounds": 50})
    second = gm.running_fight()
    assert (gm.hp(second, "Brakka"), gm.campaign.fight(first).phase) == (66, "running")
    hurt(gm, second, "Brakka", 20)
    gm.do(second, "EndFight")
    gm.do(CAMP, "PassTime", rounds=600)
    gm.do(first, "EndFight")
    assert (gm.hp(CAMP, "Brakka"), gm.get(CAMP, "Sable").stance.effects) == (46, ())


def test_two_fights_that_hurt_different_members_both_count(gm):
    first, second = gm.running_fight(), gm.running_fight()
    hurt(gm, first, "Brakka", 10)
    hurt(gm, second, "Sable", 20)
    gm.do(second, "EndFight")
    gm.do(first, "EndFight")
    assert (gm.hp(CAMP, "Brakka"), gm.hp(CAMP, "Sable")) == (66, 31)


def test_a_member_hurt_in_two_fights_is_put_to_the_gm(gm):
    first, second = gm.running_fight(), gm.running_fight()
    hurt(gm, first, "Brakka", 10)
    hurt(gm, second, "Brakka", 20)
    gm.do(second, "EndFight")
    with pytest.raises(CallFailed, match=r"^Brakka changed in camp or in another fight") as refusal:
        gm.do(first, "EndFight")
    assert (refusal.value.kind, gm.hp(CAMP, "Brakka")) == ("refusal", 56)
    gm.do(first, "EndFight", True)
    assert gm.hp(CAMP, "Brakka") == 66


def test_a_fight_that_has_not_begun_follows_the_camp(gm):
    fight = gm.new_fight()
    gm.do(fight, "SetInitiative", who="Brakka", total=15)
    hurt(gm, CAMP, "Brakka", 9)
    gm.with_party("Oren")
    assert (gm.hp(fight, "Brakka"), gm.get(fight, "Brakka").initiative, gm.hp(fight, "Oren")) == (67, 15, 59)
    hurt(gm, fight, "Brakka", 1)
    gm.do(fight, "EndFight")
    assert gm.hp(CAMP, "Brakka") == 66


def test_a_character_who_joins_in_a_fight_comes_to_camp_and_one_who_left_stays_away(gm):
    fight = gm.running_fight()
    gm.join(fight, "Oren", side="party")
    hurt(gm, fight, "Sable", 5)
    gm.do(CAMP, "Remove", who="Sable")
    gm.do(fight, "EndFight")
    assert [each["name"] for each in gm.call("campaign.view")["party"]] == ["Brakka", "Oren"]


def test_a_grapple_in_an_unfinished_fight_is_left_there(gm):
    first = gm.running_fight("Hill giant")
    gm.do(first, "Maneuver", True, who="Hill giant", target="Sable", kind="grapple")
    gm.do(first, "Answer", roll=20)
    second = gm.new_fight()
    assert [len(gm.get(fight, "Sable").stance.effects) for fight in (first, second)] == [1, 0]


def test_the_sample_fight_leaves_the_party_alone(gm):
    before = gm.state(CAMP)
    sample = gm.call("campaign.sample")["fight"]
    hurt(gm, sample, "Brakka", 10)
    gm.do(sample, "EndFight")
    assert gm.state(CAMP) == before
