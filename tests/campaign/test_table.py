"""What the players see."""

import pytest

from tests.campaign.scenes import sheet_data


def line_up(gm, *names):
    """In this order. The goblin is hidden."""
    fight = gm.new_fight()
    for place, name in enumerate(names):
        side = "foes" if name in ("Goblin", "Ogre") else "party"
        gm.join(fight, name, side=side, initiative=20 - place, hidden=name == "Goblin")
    return fight


def seen(gm, fight):
    gm.reload()
    return gm.call("table.view", fight=fight)


def active(table):
    return [seat["name"] for seat in table["seats"] if seat["active"]]


@pytest.mark.parametrize(
    ("damage", "health"),
    [
        (0, "Unhurt"),
        (14, "Hurt"),
        (15, "Bloodied"),
        (22, "Bloodied"),
        (23, "Near death"),
        (31, "Down"),
        (99, "Down"),
    ],
)
def test_a_monster_of_30_hit_points_shows_a_word_and_no_number(gm, damage, health):
    fight = line_up(gm, "Ogre")
    if damage:
        gm.do(fight, "Damage", who="Ogre", amount=damage)
    [seat] = seen(gm, fight)["seats"]
    assert (seat["health"], seat["pools"]) == (health, None)


def test_nothing_changes_when_the_turn_reaches_a_hidden_creature(gm):
    fight = line_up(gm, "Goblin", "Brakka", "Ogre")
    before = seen(gm, fight)
    gm.do(fight, "Begin")
    assert seen(gm, fight) == before

    # It ends just before the goblin's next turn, which also begins a round.
    dazzle = {"name": "Flare", "conditions": ["dazzled"], "rounds": 1}
    gm.do(fight, "AddEffect", targets=[gm.get(fight, "Brakka").id], effect=dazzle)
    gm.do(fight, "NextTurn")
    gm.do(fight, "NextTurn")
    before = seen(gm, fight)
    assert (before["round"], active(before), before["seats"][0]["conditions"]) == (1, ["Ogre"], ["dazzled"])
    gm.do(fight, "NextTurn")
    assert seen(gm, fight) == before

    gm.do(fight, "Damage", who="Brakka", amount=4)
    struck = seen(gm, fight)
    assert (struck["round"], active(struck), struck["seats"][0]["pools"]["hp"]) == (1, ["Ogre"], 72)
    gm.call("fight.undo", fight=fight)
    assert seen(gm, fight) == before
    gm.do(fight, "Mark", who="Goblin", mark="hidden", on=False)
    assert (seen(gm, fight)["round"], active(seen(gm, fight))) == (2, ["Goblin"])


def test_reinforcements_are_unseen_until_they_arrive(gm):
    fight = line_up(gm, "Brakka")
    gm.do(fight, "Join", sheet=sheet_data("Ogre"), waiting=True)
    assert [seat["name"] for seat in seen(gm, fight)["seats"]] == ["Brakka"]


def names(gm, fight):
    """As the GM reads them, and as the players do."""
    own = [each["name"] for each in gm.call("fight.view", fight=fight)["order"]]
    return sorted(own), sorted(seat["name"] for seat in seen(gm, fight)["seats"])


def test_a_template_is_not_shown_and_a_letter_means_the_same_foe_to_all(gm):
    groups = [{}, {"templates": ["advanced", "fiendish"]}, {"templates": ["young"], "count": 2}]
    assert names(gm, gm.new_fight(gm.prepare("Den", *(("Ogre", each) for each in groups)))) == (
        ["Ogre A", "Ogre, advanced, fiendish B", "Ogre, young C", "Ogre, young D"],
        ["Ogre A", "Ogre B", "Ogre C", "Ogre D"],
    )
    fight = gm.new_fight(gm.prepare("Lair", ("Ogre", {"templates": ["giant"]})))
    assert names(gm, fight) == (["Ogre, giant"], ["Ogre"])
    gm.join(fight, "Ogre")
    assert names(gm, fight) == (["Ogre B", "Ogre, giant A"], ["Ogre A", "Ogre B"])


def test_the_hidden_take_the_last_letters_and_their_encounter_says_so(gm):
    encounter = gm.prepare("Den", ("Ogre", {"templates": ["giant"], "hidden": True}), ("Ogre", {"count": 2}))
    assert names(gm, gm.new_fight(encounter)) == (["Ogre A", "Ogre B", "Ogre, giant C"], ["Ogre A", "Ogre B"])
    groups = gm.call("encounter.view", encounter=encounter)["groups"]
    assert [each["names"] for each in groups] == ["Ogre, giant C", "Ogre A and Ogre B"]
