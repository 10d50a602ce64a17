"""What a tap on an enemy begins, and what can be changed before the die."""

from dataclasses import replace

from pyrules._model.commands import Command
from pyrules._save.codec import from_data
from pyrules._views.fight.declaring import Declaration
from pyrules._views.fight.order import order_view
from tests.support.bridge import sent
from tests.support.statblocks import sheet_of

ARCHER = replace(
    sheet_of(
        melee="",
        ranged="Ranged longbow +5 (1d8/×3)",
        bab="Base Atk +4; CMB +8; CMD 19",
        feats="Feats Point-Blank Shot, Rapid Shot",
    ),
    role="character",
)


def declared(table):
    return Declaration(table.fight, table.fight.stack[-1])


def tap_the_foe(table):
    table.do(from_data(sent(order_view(table.fight))[1]["attack"], Command))


def tap_chip(table, label):
    chip = next(chip for chip in declared(table).view()["chips"] if chip["label"] == label)
    table.do(chip["command"])


def test_rapid_shot_gives_an_archer_with_one_attack_a_second_before_the_die(table):
    table.start(ARCHER, "Ogre")
    tap_the_foe(table)
    tap_chip(table, "Rapid Shot")
    assert [row["bonus"] for row in declared(table).view()["rows"]] == ["+3", "+3"]


def test_without_rapid_shot_the_one_arrow_takes_only_a_standard_action(table):
    table.start(ARCHER, "Ogre")
    tap_the_foe(table)
    table.roll(1)
    assert not table.prompt
    table.act("Fen Raider", "move")


def test_a_single_attack_says_that_rapid_shot_is_not_for_it(table):
    table.start(ARCHER, "Ogre")
    tap_the_foe(table)
    tap_chip(table, "Single")
    hints = {chip["label"]: chip["hint"] for chip in declared(table).options()["toggles"]}
    assert hints["Rapid Shot"] == "full attack only"


def test_an_archer_is_told_why_no_parry_was_offered(table):
    table.start("Ogre", ARCHER)
    table.hit("Ogre", "Fen Raider", 15)
    assert table.said("No parry: no melee weapon ready.")


def test_point_blank_shot_stands_beside_the_die_of_a_ranged_attack_alone(table):
    table.start(ARCHER, "Ogre")
    tap_the_foe(table)
    tap_chip(table, "Point-Blank Shot")
    assert declared(table).view()["detail"].startswith("Longbow +6")
    table.attack("Fen Raider", "Ogre", weapon="Unarmed strike")
    assert "Point-Blank Shot" not in [chip["label"] for chip in declared(table).view()["chips"]]
