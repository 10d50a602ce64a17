"""The class features of a pasted block."""

from benchmarks.corpora import records
from pyrules._intake import conversion_of, find_creatures
from pyrules._rules import checks
from pyrules._rules.defense import defense, speed
from pyrules._rules.figures import pool_of, worked_dc
from pyrules._rules.profile import sheet_profile
from pyrules._rules.spells import ability_power
from pyrules._rules.swing import single_attack
from tests.classes.making import DUMMY, keys
from tests.support.statblocks import block


def read(text):
    (found,) = find_creatures(text)
    return conversion_of(found).sheet


def pasted(classes, qualities="", **lines):
    skills = f"Skills Climb +9\nSQ {qualities}" if qualities else "Skills Climb +9"
    return read(block(xp=f"XP 2,400\nOrc {classes}", skills=skills, **lines))


def test_a_paladins_mercies_and_channel_go_with_lay_on_hands():
    own = sheet_profile(
        pasted(
            "paladin 6/rogue 1",
            "divine bond (mount), lay on hands (3d6, 5/day), mercies (diseased, shaken)",
            special="Special Attacks channel positive energy (DC 15, 3d6)",
        )
    )
    hands, channel = own.abilities["lay on hands (diseased, shaken)"], own.abilities["paladin's channel"]
    assert ability_power(own, hands).ends == ("disease", "shaken")
    assert (pool_of(own, channel), worked_dc(own, channel)) == ((hands, 2), 15)
    assert "divine bond" not in own.abilities


def test_a_paladins_turn_undead_takes_two_uses_of_lay_on_hands():
    own = sheet_profile(
        pasted(
            "paladin 6",
            "lay on hands (3d6, 5/day)",
            special="Special Attacks channel positive energy (DC 15, 3d6)",
            feats="Feats Turn Undead",
        )
    )
    pool, cost = pool_of(own, own.abilities["turn undead"])
    assert (pool.feature, pool.uses, cost) == ("lay on hands", 5, 2)


def test_a_monks_ki_strike_and_speed():
    sheet = pasted(
        "monk 7",
        "fast movement, ki pool (5 points, cold iron, magic, silver)",
        speed="Speed 50 ft.",
        melee="Melee unarmed strike +11/+6 (1d8+4)",
        special="Special Attacks stunning fist (7/day, DC 15)",
    )
    own = sheet_profile(sheet)
    assert {"cold iron", "magic", "silver"} <= single_attack(own).qualities
    assert (speed(own).value, pool_of(own, own.abilities["fatiguing fist"])[0].uses) == (50, 7)


def test_a_rogues_talents():
    sheet = pasted("rogue 7", "rogue talents (bleeding attack +4, quick disable, surprise attack)")
    assert {"bleeding attack", "surprise attack"} <= keys(sheet)


def test_a_rangers_bond_with_allies():
    sheet = pasted(
        "ranger 7",
        "hunter's bond (companions)",
        special="Special Attacks favored enemy (elves +4, giants +2)",
    )
    assert "hunter's bond (elf +2, giant +1)" in keys(sheet)


def test_a_fighters_armor_training():
    own = sheet_profile(
        pasted(
            "fighter 7",
            "armor training 2",
            ac="AC 20, touch 11, flat-footed 19 (+9 armor, +1 Dex)",
            gear="Gear full plate, greataxe",
        )
    )
    assert (defense(own).value, speed(own).value, checks.skill(own, "Climb").value) == (11, 30, 9)


def test_a_barbarian_printed_in_a_rage_counts_rounds_and_does_not_rage_twice(table):
    sheet = pasted(
        "barbarian 7",
        ac="AC 15, touch 9, flat-footed 14 (+4 armor, +1 Dex, +2 natural, -2 rage)",
        special="Special Attacks rage (18 rounds/day), rage powers (powerful blow +2)",
    )
    table.start(sheet, DUMMY)

    def numbers():
        own = table.profile(sheet.name)
        return (
            table.hp(sheet.name),
            defense(own).value,
            checks.save(own, "will").value,
            single_attack(own).damage.value,
        )

    before = numbers()
    table.toggle(sheet.name, "rage")
    assert (numbers(), table[sheet.name].uses) == (before, {"rage": 1})
    table.toggle(sheet.name, "powerful blow")
    assert numbers()[-1] == before[-1] + 2


def test_the_codexs_saves_and_maneuvers_stay_as_printed(shared):
    codex = [each for each in records("pathfinder", shared / "data") if "NPC Codex" in each["text"]]
    for record in codex[::4]:
        own, key = sheet_profile(read(record["text"])), record["expect"]
        totals = [checks.save(own, "fort"), checks.save(own, "will"), checks.cmb(own), checks.cmd(own)]
        assert [each.value for each in totals] == [key[each] for each in ("fort", "will", "cmb", "cmd")]
