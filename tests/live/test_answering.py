"""Players answer for themselves, once, and only with what their phones offer."""

import pytest

from pyrules._campaign import CAMP
from pyrules._campaign.corrections import Rewind
from pyrules._content.bestiary import creature
from pyrules._content.heroes import hero
from pyrules._content.sample import PARTY
from pyrules._model.moves import Correction, DieChange
from pyrules._save.codec import to_data
from tests.live.party import NAMES, LiveGM

GIANT, OGRE = creature("Hill giant"), creature("Ogre")
ONLY_THE_GM = "Only the GM can do that now."
MOVED_ON = "The fight had moved on, so that was not done."


@pytest.fixture
def gm():
    return LiveGM()


def asked(gm):
    return [name for name in NAMES if gm[name].question]


def giant_hits_sable(gm):
    """12 + 14 is 26, which hits her for 25."""
    gm.begins("Giant", Giant=GIANT)
    gm.plays("Attack", who="Giant", target="Sable")
    gm.plays("Answer", roll=12)


def test_all_roll_initiative_at_once(gm):
    gm.at = gm.new_fight()
    gm.plays("Join", sheet=to_data(GIANT))
    orders = [gm[name].order({**gm[name].question["ways"][0]["command"], "d20": 17}) for name in NAMES]
    for order in orders:
        gm.deliver(order)
    assert gm.get(gm.at, "Sable").initiative == 22
    assert [gm[name].view["receipt"]["error"] for name in NAMES] == [""] * 4
    assert asked(gm) == []
    assert gm["Sable"].tries({**orders[0]["command"], "who": gm.id("Sable"), "d20": 20}) == ONLY_THE_GM


def test_a_parry_shows_what_it_needs(gm):
    giant_hits_sable(gm)
    question = gm["Sable"].question
    assert (question["title"], question["ways"][0]["detail"]) == (
        "Giant rolls 26 against you",
        "+12 needs 15",
    )
    gm["Sable"].rolls(15)
    assert gm.hp(gm.at, "Sable") == 51
    assert gm["Table view"].log[-1] == "Sable parries Giant."


def test_one_who_declines_does_not_decline_for_the_others(gm):
    giant_hits_sable(gm)
    late = gm["Brakka"].order({**gm["Brakka"].question["ways"][0]["command"], "roll": 20})
    gm["Sable"].taps("No parry")
    gm["Oren"].taps("No guard")
    gm.reload()
    assert asked(gm) == ["Brakka", "Ilyra"]
    offered = gm.call("fight.view", fight=gm.at)["prompt"]["options"]
    assert sorted(each["label"] for each in offered) == ["Guard: Brakka", "Guard: Ilyra"]
    gm.deliver(late)
    assert gm["Brakka"].question["title"] == "Giant rolls 26 against you"
    gm["Brakka"].taps("No parry")
    assert gm.hp(gm.at, "Sable") == 51
    assert gm.hp(gm.at, "Brakka") < 76


def test_the_blow_lands_once_all_have_declined_or_failed(gm):
    giant_hits_sable(gm)
    gm["Sable"].taps("No parry")
    gm["Oren"].taps("No guard")
    gm["Brakka"].rolls(2)
    assert asked(gm) == ["Ilyra"]
    gm["Ilyra"].taps("No guard")
    assert gm.hp(gm.at, "Sable") == 26


def test_the_gm_can_put_forward_one_who_has_declined(gm):
    giant_hits_sable(gm)
    gm["Oren"].taps("No guard")
    gm.plays("Guard", who="Oren")
    assert asked(gm) == ["Oren"]


def test_a_blow_that_was_passed_up_can_be_corrected(gm):
    giant_hits_sable(gm)
    for name in NAMES:
        gm[name].does({"do": "Decline", "who": gm.id(name)})
    entry = gm.live.log_length(gm.at) - 1
    rewind = Rewind(gm.live, gm.at, entry)
    rewind.correct(Correction(entry, (DieChange(rewind.subject.attack, 1),)))
    assert gm.get(gm.at, "Sable").vitals.hp == 51


def test_each_takes_or_passes_up_an_opening(gm):
    gm.begins("Ogre", Ogre=OGRE)
    gm.plays("Act", who="Ogre", action="withdraw")
    gm["Sable"].taps("No attack")
    gm["Brakka"].rolls(1)
    assert "Sable" not in asked(gm)
    assert "Oren" in asked(gm)
    assert [gm.get(gm.at, name).reactions_used for name in ("Sable", "Brakka")] == [0, 1]


def test_each_rolls_their_own_save_without_its_dc(gm):
    gm.begins("Ogre", Ogre=OGRE)
    trap = {"aim": "area", "damage": "10", "damage_type": "fire", "save": "ref", "dc": 17, "on_save": "half"}
    command = {
        "do": "Use",
        "who": "",
        "ability": "Trap",
        "targets": [gm.id("Oren"), gm.id("Brakka")],
        "power": trap,
    }
    gm.call("fight.do", fight=gm.at, command=command)
    gm.post()
    assert asked(gm) == ["Oren"]
    assert gm["Oren"].question["title"] == "Reflex save against Trap"
    assert gm["Oren"].question["ways"][0]["needs"] is None
    assert gm["Brakka"].tries({"do": "Answer", "roll": 1}) == ONLY_THE_GM
    assert gm["Oren"].tries({"do": "Decline"}) == ONLY_THE_GM
    gm["Oren"].rolls(20)
    gm["Brakka"].rolls(1)
    assert (gm.hp(gm.at, "Oren"), gm.hp(gm.at, "Brakka")) == (59 - 5, 76 - 10)


@pytest.mark.parametrize(
    ("caster", "against"), [("Ilyra", "Fireball"), ("Witch", "Witch's spell"), ("Lurker", "something")]
)
def test_a_save_names_a_friends_spell_and_only_the_caster_of_a_foes(gm, caster, against):
    witch = PARTY[NAMES.index("Ilyra")]
    gm.begins("Ilyra", Witch=witch, Lurker=witch, hidden=["Lurker"])
    gm.plays("Cast", who=caster, spell=gm["Ilyra"].spell("Fireball")["spell"], targets=[gm.id("Oren")])
    gm.plays("Answer", roll=20)
    assert gm["Oren"].question["title"] == f"Reflex save against {against}"


def test_a_save_names_the_poison_on_a_bite(gm):
    gm.begins("Spider", Spider=creature("Giant spider"))
    gm.plays("Attack", who="Spider", target="Ilyra")
    gm.plays("Answer", roll=20)
    gm.plays("Decline")
    gm.plays("Answer", roll=1)
    assert gm["Ilyra"].question["title"] == "Fortitude save against Poison"


def test_a_save_names_a_coup_de_grace(gm):
    gm.begins("Goblin", Goblin=creature("Goblin"))
    gm.plays("AddEffect", targets=[gm.id("Ilyra")], effect={"name": "Asleep", "conditions": ["unconscious"]})
    gm.plays("Attack", who="Goblin", target="Ilyra", action="coup de grace")
    gm.plays("Decline")
    assert gm["Ilyra"].question["title"] == "Fortitude save against the coup de grace"


def test_a_seat_that_cannot_act_is_told_just_what_stops_it(gm):
    gm.begins("Sable", Giant=GIANT)
    gm.plays("AddEffect", targets=[gm.id("Sable")], effect={"name": "Dread", "conditions": ["shaken"]})
    assert gm["Sable"].view["turn"]["unable"] == ""
    gm.plays("AddEffect", targets=[gm.id("Sable")], effect={"name": "Blow", "conditions": ["stunned"]})
    assert gm["Sable"].view["turn"]["unable"] == "You cannot act while stunned"
    gm["Sable"].does(gm["Sable"].view["turn"]["end"])


def test_the_gm_answers_instead_and_the_late_answer_is_dropped(gm):
    giant_hits_sable(gm)
    late = gm["Sable"].order({**gm["Sable"].question["ways"][0]["command"], "roll": 20})
    gm.plays("Decline")
    gm.plays("Attack", who="Giant", target="Sable")
    gm.plays("Answer", roll=12)
    gm.deliver(late)
    assert gm["Sable"].view["receipt"]["error"] == MOVED_ON
    assert gm.get(gm.at, "Sable").reactions_used == 0


def test_a_command_is_not_played_again_after_an_undo_or_a_reload(gm):
    order = gm["Brakka"].order(gm["Brakka"].spell("Haste", "Brakka"))
    gm.deliver(order)
    assert gm.deliver(order) is None
    assert gm.hp(CAMP, "Brakka") == 71
    gm.undoes()
    gm.reload()
    assert gm.deliver(order) is None
    assert gm["Brakka"].sheet["card"]["pools"]["hp"] == gm.hp(CAMP, "Brakka") == 76


def test_a_turn_is_played_from_the_phone(gm):
    gm.begins("Sable", "Giant", Giant=GIANT)
    gm.plays("SetHabits", who="Giant", parries="never")
    sable = gm["Sable"]
    assert gm["Oren"].view["turn"] is None
    other = next(each for each in sable.sheet["loadouts"]["offers"] if not each["current"])
    sable.does(other["command"])
    assert sable.sheet["card"]["loadout"] == other["label"]
    sable.attacks("Giant")
    sable.taps("Flank")
    gm["Oren"].taps("Aid Sable")
    sable.rolls(None)
    assert gm.get(gm.at, "Oren").reactions_used == 1
    sable.does({"do": "NextTurn"})
    assert gm.live.fight(gm.at).active == gm.id("Giant")


def test_a_player_cannot_end_the_turn_to_slip_an_opening(gm):
    gm.begins("Sable", Giant=GIANT)
    gm["Sable"].does({"do": "Act", "who": gm.id("Sable"), "action": "move"})
    assert gm["Sable"].tries({"do": "NextTurn"}) == ONLY_THE_GM
    assert gm["Sable"].tries({"do": "Decline"}) == ONLY_THE_GM


def test_a_seat_cannot_act_for_another_or_as_the_gm(gm):
    gm.begins("Ilyra", Giant=GIANT, Lurker=OGRE, hidden=["Lurker"])
    me, giant, ilyra = gm.id("Ilyra"), gm.id("Giant"), gm["Ilyra"]
    missile = ilyra.spell("Magic missile", "Giant")
    before = gm.state(gm.at)
    for command in [
        {"do": "Attack", "who": gm.id("Brakka"), "target": giant},
        {"do": "Attack", "who": giant, "target": me},
        {"do": "Attack", "who": me, "target": gm.id("Lurker")},
        {"do": "Attack", "who": me, "target": giant, "action": "opportunity"},
        {**missile, "targets": [gm.id("Lurker")]},
        {**missile, "targets": [giant] * 6},
        {**missile, "power": {"damage": "100"}},
        {**missile, "spell": {"name": "Wish", "level": 0}},
        {"do": "Override", "who": me, "number": "hp", "value": 50},
        {"do": "Heal", "who": me, "amount": 5},
        {"do": "Damage", "who": giant, "amount": 5},
        {"do": "Mark", "who": gm.id("Lurker"), "mark": "hidden", "on": False},
        {"do": "EndFight"},
    ]:
        assert ilyra.tries(command, sure=True) == ONLY_THE_GM, command
    for name in ("Oren", "Table view"):
        assert gm[name].tries({"do": "NextTurn"}) == gm[name].tries(missile) == ONLY_THE_GM
    for nonsense in (None, "undo", {"do": "Undo"}, {**missile, "force": True}):
        assert ilyra.tries(nonsense)
    assert gm.state(gm.at) == before


def test_a_seat_cannot_overrule_and_the_gm_hears_why(gm):
    gm.begins("Brakka", Giant=GIANT)
    step = {"do": "Act", "who": gm.id("Brakka"), "action": "free step"}
    gm["Brakka"].does(step)
    before = gm.state(gm.at)
    heard = gm.deliver(gm["Brakka"].order(step, sure=True))
    receipt = gm["Brakka"].view["receipt"]
    assert heard["objection"] == receipt["error"] != ""
    assert not receipt["unsure"]
    assert gm.state(gm.at) == before


def test_a_player_may_wave_away_a_caution(gm):
    gm.plays("Override", who="Brakka", number="hp", value=3)
    haste = gm["Brakka"].spell("Haste", "Brakka")
    assert gm["Brakka"].tries(haste)
    assert (gm["Brakka"].view["receipt"]["unsure"], gm.hp(CAMP, "Brakka")) == (True, 3)
    assert gm["Brakka"].tries(haste, sure=True) == ""
    assert gm.hp(CAMP, "Brakka") == -2


def test_the_phones_follow_the_party_from_camp_to_a_fight_and_back(gm):
    assert gm["Oren"].view["table"]["phase"] == "camp"
    gm.begins("Giant", Giant=GIANT)
    gm.plays("Damage", who="Brakka", amount=20)
    gm.plays("EndFight")
    assert gm["Oren"].view["table"]["phase"] == "ended"
    gm.at = CAMP
    gm.plays("PassTime", rounds=10)
    assert (gm["Oren"].view["table"]["phase"], gm["Brakka"].sheet["card"]["pools"]["hp"]) == ("camp", 56)
    gm["Oren"].does(gm["Oren"].spell("Cure critical wounds", "Brakka"))
    gm["Oren"].rolls(15)
    assert gm["Brakka"].sheet["card"]["pools"]["hp"] == 71


def test_a_player_switches_and_uses_features_and_cannot_refill_their_pools():
    gm = LiveGM([hero("Barbarian", 4), hero("Druid", 4)]).begins("Barbarian 4", "Druid 4", Giant=GIANT)
    barbarian, druid = gm["Barbarian 4"], gm["Druid 4"]

    def rage():
        return next(each for each in barbarian.sheet["card"]["features"] if each["name"] == "Rage")

    barbarian.does(rage()["switch"])
    assert rage()["pool"]["left"] == rage()["pool"]["total"] - 1
    assert barbarian.tries(rage()["pool"]["regain"]) == ONLY_THE_GM
    barbarian.does({"do": "NextTurn"})
    assert barbarian.tries(rage()["switch"]) == ONLY_THE_GM
    shapes = next(each for each in druid.sheet["abilities"] if each["title"] == "Wild shape")["aims"]
    druid.does(next(each["command"] for each in shapes if each["label"] == "Wolf"))
    gm.plays("Decline")
    assert "Bite" in druid.sheet["card"]["loadout"]
