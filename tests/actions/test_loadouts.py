"""The loadout picker and its builder."""

from dataclasses import replace

from pyrules._content.sample import BRAKKA
from pyrules._content.weapons import weapon
from pyrules._model.commands import Command, Equip, Override
from pyrules._model.gear import Grip, Loadout
from pyrules._save.codec import from_data
from pyrules._views.actions.loadouts import builder, loadout_list
from tests.support.bridge import sent
from tests.support.statblocks import sheet_of
from tests.support.table import Table


def offers(table, name):
    return {offer["label"]: offer for offer in sent(loadout_list(table.fight, table[name]))["offers"]}


def build(table, name, loadout):
    if isinstance(loadout, dict):
        loadout = from_data(loadout, Loadout)
    return sent(builder(table.fight, Equip(table.id(name), loadout)))


def labelled(choices, label):
    return next(choice for choice in choices if choice["label"] == label)


def test_each_way_to_use_a_shield_shows_its_trade(table):
    table.start("Brakka", "Ogre")
    trades = {label: (offer["attacks"], offer["defense"]) for label, offer in offers(table, "Brakka").items()}
    assert trades["Longsword + Heavy shield"] == ("Longsword +16/+11 (14)", 14)
    assert trades["Longsword + Shield bash"] == ("Longsword +10/+5 (14), Shield bash +7 (8)", 11)
    assert trades["Shield bash + Heavy shield"] == ("Shield bash +13/+8 (8)", 14)


def test_the_offer_taken_is_then_the_current_one(table):
    table.start("Brakka", "Ogre")
    table.do(from_data(offers(table, "Brakka")["Longsword in two hands"]["command"], Command))
    assert [label for label, offer in offers(table, "Brakka").items() if offer["current"]] == [
        "Longsword in two hands"
    ]


def test_a_scorpion_chooses_its_unpenalised_type_or_attacks_as_printed(table):
    table.start("Giant scorpion", "Brakka")
    attacks = {label: offer["attacks"] for label, offer in offers(table, "Giant scorpion").items()}
    assert attacks == {
        "Claw + Sting": "Claw +6/+6 (8), Sting +1 (8)",
        "Sting + Claw": "Sting +6 (8), Claw +1/+1 (8)",
        "As printed: Claw + Sting": "Claw +6/+6 (8), Sting +6 (8)",
    }


def test_a_marilith_s_ten_attacks_read_like_its_stat_block(table):
    table.start("Marilith", "Brakka")
    attacks = offers(table, "Marilith")["6 × Longsword + Tail slap"]["attacks"]
    assert attacks == "Longsword +24/+19/+14/+9 and 5 × +24 (15), Tail slap +17 (10)"


def test_a_creature_with_no_printed_line_can_still_attack_as_printed(table):
    table.start("Troll", "Brakka")
    table["Troll"].sheet = replace(table["Troll"].sheet, loadouts=())
    printed = offers(table, "Troll")["As printed: Claw + Bite"]["attacks"]
    assert printed.count("+8") == 3


def test_the_builder_says_why_a_greatsword_leaves_no_mode_for_spikes(table):
    table.start(replace(BRAKKA, weapons=(weapon("greatsword"), weapon("armor spikes")), loadouts=()), "Ogre")
    alone = build(table, "Brakka", Loadout((Grip("weapon", "Greatsword"),)))
    assert (alone["problems"], alone["free"]) == ([], 0)
    both = build(table, "Brakka", labelled(alone["additions"], "Armor spikes")["loadout"])
    assert both["problems"] == ["This takes 3 combat modes (Greatsword 2, Armor spikes 1), and Brakka has 2."]


def test_a_kick_can_replace_any_attack_of_a_combat_mode_but_no_special_one(table):
    table.start("Troll", "Brakka")
    one_claw = build(table, "Troll", Loadout((Grip("weapon", "Claw"),)))
    assert [(row["label"], bool(row["unarmed"])) for row in one_claw["rows"]] == [
        ("Claw +8", True),
        ("Bite +3", False),
    ]
    kicking = build(table, "Troll", one_claw["rows"][0]["unarmed"]["loadout"])
    assert [row["label"] for row in kicking["rows"]] == ["Unarmed strike +8", "Bite +3"]


def test_a_lost_arm_flags_the_loadouts_that_need_it(table):
    table.start("Brakka", "Ogre")
    table.do(Override(table.id("Brakka"), "lost_arms", 1))
    found = offers(table, "Brakka")
    assert found["Longsword + Heavy shield"]["problems"] == [
        "Brakka has the modes for this but not the hands."
    ]
    assert found["Longsword"]["problems"] == []


def test_extra_attacks_are_chosen_only_under_the_penalty_setting(table):
    table.start("Brakka", "Ogre")
    assert sent(loadout_list(table.fight, table["Brakka"]))["extra_attacks"] is None
    table = Table(extra_attacks="penalty").start("Brakka", "Ogre")
    view = sent(loadout_list(table.fight, table["Brakka"]))
    assert (view["extra_attacks"]["most"], view["offers"][0]["attacks"]) == (1, "Longsword +14/+14 (14)")
    table.do(from_data(view["current"] | {"extra_attacks": 0}, Command))
    assert offers(table, "Brakka")["Longsword + Heavy shield"]["attacks"] == "Longsword +16 (14)"


def test_a_printed_routine_that_the_house_rules_leave_alone_is_offered_once(table):
    table.start(sheet_of(), "Brakka")
    assert [label for label in offers(table, "Fen Raider") if "Greataxe" in label] == ["Greataxe"]


def test_a_swarm_shows_no_attack_bonus(table):
    table.start(sheet_of(kind="N Tiny animal (swarm)", melee="Melee swarm (2d6)", gear=""), "Brakka")
    assert next(iter(offers(table, "Fen Raider").values()))["attacks"] == "Swarm always hits (7)"


def test_a_blow_too_weak_to_wound_is_offered_as_1_nonlethal(table):
    # A dagger's 3, less 4 for Str 3.
    table.add(replace(BRAKKA, weapons=(weapon("dagger"),), loadouts=(), scores={"str": 3, "dex": 10}))
    assert offers(table, "Brakka")["Dagger"]["attacks"].endswith("(1 nonlethal)")
