import pytest

import pyrules


def fight_of(first, second):
    fight = pyrules.Fight(seed=1)
    fight.add(pyrules.creature(first), "party", initiative=20)
    fight.add(pyrules.creature(second), initiative=1)
    fight.start()
    return fight


def test_a_lion_charges_with_both_claws_its_bite_and_two_rakes():
    fight = fight_of("Lion", "Ogre")
    fight.attack("Lion", "Ogre", charge=True)
    asked = 0
    while fight.question:
        asked += fight.question.kind == "attack"
        fight.answer(1)
    assert asked == 5


def test_a_trip_leaves_its_target_prone():
    fight = fight_of("Ogre", "Goblin")
    fight.maneuver("ogre", "Trip", "goblin")
    fight.answer(20)
    assert (fight["Goblin"].conditions, fight["Ogre"].conditions) == (("prone",), ())
    with pytest.raises(pyrules.RiposteError, match="not one of: bull rush"):
        fight.maneuver("Ogre", "tickle", "Goblin")


def test_an_ability_is_used_by_its_name_in_any_case():
    fight = fight_of("Hell hound", "Ogre")
    fight.use("Hell hound", "BREATH WEAPON", "Ogre")
    while fight.question:
        fight.answer({"2d6": 7, "1d20": 1}.get(fight.question.dice))
    assert fight["Ogre"].hp == 30 - 7
    with pytest.raises(pyrules.Refusal, match="recharging"):
        fight.use("Hell hound", "breath weapon", "Ogre")
    assert fight.use("Hell hound", "breath weapon", "Ogre", force=True)
    with pytest.raises(pyrules.RiposteError, match="no ability called"):
        fight.use("Ogre", "breath weapon")


def test_a_switch_goes_on_and_off():
    fight = fight_of("Ogre", "Goblin")
    usual = fight["Ogre"].defense
    for gain in (2, 0):
        fight.use("Ogre", "Fighting Defensively")
        assert fight["Ogre"].defense == usual + gain
