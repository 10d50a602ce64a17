"""Experience, loot and the journal."""

from dataclasses import replace
from itertools import count
from unittest.mock import patch

import mistune
import pytest

import pyrules
from pyrules._campaign import CAMP
from pyrules._content.bestiary import all_rows, creature
from pyrules._content.weapon_magic import properties_of
from pyrules._errors import Refusal
from pyrules._model import commands as do
from pyrules._model.sheet import Spell
from pyrules._model.treasure import LOOT, STASH
from pyrules._rules.damage import reduction
from pyrules._rules.defense import defense
from pyrules._rules.spells import adjusted_level
from pyrules._rules.treasure import gear_of
from pyrules._save.codec import to_data
from pyrules._views.actions.loadouts import loadout_list
from pyrules._views.finds import finds, rolled_teaching
from tests.campaign.gm import GM
from tests.rules.creatures import camp, dummy, hero
from tests.support.bridge import CallFailed
from tests.support.table import Table

WARDEN = """Warden CR 3
LE Medium humanoid (human)
Init +1; Senses Perception +2
AC 20, touch 12, flat-footed 19 (+6 armor, +1 deflection, +1 Dex, +2 shield)
hp 34 (4d10+8)
Fort +6, Ref +2, Will +1
Speed 20 ft.
Melee +1 longsword +8 (1d8+4/19-20)
Str 16, Dex 12, Con 14, Int 10, Wis 10, Cha 8
Base Atk +4; CMB +7; CMD 19
Combat Gear potion of cure light wounds; Other Gear breastplate, heavy steel shield, +1 longsword,
ring of protection +1, iron key (bent, rusty), 1,245 gp, 3 sp
"""


@pytest.fixture
def gm(gm):
    return gm.with_party("Brakka", "Sable", "Ilyra")


def won(gm, *groups):
    fight = gm.new_fight(gm.prepare("Gate", *groups))
    gm.do(fight, "Begin")
    for foe in gm.campaign.fight(fight).combatants:
        if foe.side == "foes" and foe.presence == "in":
            gm.do(fight, "Damage", who=foe.name, amount=500)
    gm.do(fight, "EndFight")
    return fight


def send(gm, fight, command):
    return gm.call("fight.do", fight=fight, command=command)["said"]


def tap(gm, fight, title, label, pile=0):
    piece = next(
        each for each in gm.call("spoils.treasure", fight=fight)[pile]["pieces"] if each["title"] == title
    )
    chips = [*piece["learners"], *piece["takers"], *piece["rest"]]
    return send(gm, fight, next(each["command"] for each in chips if each["label"] == label))


def found(gm, fight, typed, place=LOOT):
    item = gm.call("spoils.find", typed=typed)["items"][0]
    gm.do(fight, "Hand", giver="", takers=[place], item=item["item"])
    return item["title"]


def test_experience_comes_from_the_foes_that_were_met_and_is_split_among_the_living(gm):
    gm.do(CAMP, "Damage", who="Sable", amount=200)
    fight = won(
        gm, ("Ogre", {"count": 2}), ("Goblin", {}), ("Troll", {"waiting": True}), ("Wolf", {"side": "party"})
    )
    view = gm.call("spoils.experience", fight=fight)
    assert view["total"] == 2 * 800 + 135
    assert {each["name"]: each["share"] for each in view["earners"]} == {
        "Brakka": 867,
        "Ilyra": 867,
        "Sable": 0,
    }


def test_a_corpse_that_is_tidied_away_still_counts_and_a_summoned_creature_does_not():
    table = Table().start(hero("Hero"), "Ogre", dummy("Caller", cr="1"))
    table.hurt("Ogre", 99)
    table.do(do.Remove(table.id("Ogre")))
    table.cast("Caller", Spell("Summon monster I", 1), force=True, choice="Eagle")
    table.roll_on()
    assert len(table.order) == 3
    table.do(do.EndFight(), force=True)
    assert table.fight.spoils.worth == 800 + 400
    assert "Greatclub" in [each.name for each in table.fight.spoils.loot.items]


@pytest.mark.parametrize(
    ("track", "eighth", "ninth"), [("slow", 77, 115), ("medium", 51, 75), ("fast", 34, 50)]
)
def test_an_award_says_who_can_level_up_and_can_be_undone(gm, track, eighth, ninth):
    gm.call("spoils.advance_by", advancement=track)
    fight, gap = won(gm, ("Ogre", {})), 1000 * (ninth - eighth)
    shares = {gm.get(CAMP, "Brakka").id: gap, gm.get(CAMP, "Sable").id: gap - 1}
    said = send(gm, fight, gm.call("spoils.experience", fight=fight, shares=shares)["command"])
    assert said.endswith(". Brakka can level up.")
    assert gm.get(gm.new_fight(), "Brakka").experience == 1000 * ninth
    assert gm.call("spoils.experience", fight=fight)["total"] == 0
    gm.call("fight.undo", fight=fight)
    assert gm.call("campaign.view")["can_level_up"] == []


def test_milestones_hide_experience(gm):
    gm.call("spoils.advance_by", advancement="milestones")
    fight = won(gm, ("Ogre", {}))
    assert (
        gm.call("spoils.summary", fight=fight)["experience"],
        gm.call("spoils.experience", fight=fight),
    ) == ("", None)


def test_prepared_treasure_and_coins_go_to_the_party_and_travel_with_it(gm):
    gate = gm.prepare("Gate", ("Wolf", {}))
    ruby = gm.call("spoils.find", typed="A ruby")["items"][-1]["item"]
    gm.call("encounter.treasure", encounter=gate, add=ruby, gold=100)
    fight = gm.new_fight(gate)
    gm.do(fight, "EndFight")
    loot = gm.call("spoils.treasure", fight=fight)[0]
    send(gm, fight, loot["coin_takers"][0]["command"])
    tap(gm, fight, "A ruby", "To the stash")
    with pytest.raises(CallFailed, match="no longer with the loot"):
        send(gm, fight, loot["pieces"][0]["rest"][0]["command"])
    second = gm.new_fight()
    later = gm.campaign.fight(second)
    assert sorted(each.pack.coins for each in later.members) == [3333, 3333, 3334]
    assert [each.name for each in later.spoils.stash.items] == ["A ruby"]
    assert "ruby" not in gm.call("share.file", kind="fight", id=later.id)["text"]


def handed(typed, sheet=None):
    table = Table().start(sheet or hero("Hero"), dummy())
    table.do(do.Hand("", (table.id("Hero"),), finds(typed)[0]))
    return table


def test_a_weapon_works_at_once():
    table = handed("+2 Battleaxe", hero("Hero", weapons=()))
    table.attack("Hero", "Dummy", 8)  # +2 against Defense 10
    assert table.damage_taken("Dummy") == 5 + 2


def test_a_weapon_of_another_size_is_clumsy_and_armor_of_another_size_does_not_fit():
    [club] = handed("small greatclub", hero("Hero", weapons=()))["Hero"].sheet.weapons
    assert (club.effort, club.wrong_size, str(club.dice)) == ("one-handed", -1, "1d8")
    with pytest.raises(Refusal, match="made for a Large creature"):
        handed("large breastplate")


def test_armor_works_at_once_and_the_old_suit_is_kept():
    table = handed("chain shirt")
    table.do(do.Hand("", (table.id("Hero"),), finds("Full Plate +1")[0]))
    assert reduction(table.profile("Hero")).amount == 6 + 1
    assert [each.name for each in table["Hero"].pack.items] == ["Chain shirt"]


def test_potions_add_up_beside_a_wand_of_the_same_spell_and_a_wand_keeps_its_charges():
    table = camp("Brakka", "Sable")
    for typed in ("2 potions of cure light wounds", "wand of cure light wounds 12", "potion cure light"):
        table.do(do.Hand("", (table.id("Brakka"),), finds(typed)[0]))
    table.hurt("Brakka", 20)
    table.use("Brakka", "cure light wounds (wand)", "Brakka", force=True)
    table.roll_on()
    assert table.damage_taken("Brakka") < 20
    potions, wand = [each for each in gear_of(table["Brakka"]) if each.ability]
    assert (potions.count, wand.ability.uses) == (3, 11)
    table.do(do.Hand(table.id("Brakka"), (table.id("Sable"),), wand))
    table.do(do.Hand(table.id("Brakka"), (STASH,), replace(potions, count=1)))
    left = {
        name: [(it.name, it.count, it.ability.uses) for it in gear_of(table[name]) if it.ability]
        for name in table.order
    }
    assert left == {
        "Brakka": [("Potion of cure light wounds", 2, 1)],
        "Sable": [("Wand of cure light wounds", 1, 11)],
    }


def test_any_bundled_creatures_gear_can_be_taken_off_it_handed_over_and_taken_back():
    for name in all_rows():
        table = Table()
        for sheet in (hero("Hero"), creature(name)):
            table.add(sheet)
        hero_id = table.id("Hero")
        owner = next(each for each in table.fight.combatants if each.id != hero_id)
        for item in gear_of(owner):
            table.do(do.Hand(owner.id, (hero_id,), item), force=True)
        assert gear_of(owner) == [], name
        assert not any(each.attack_bonus or each.damage_bonus for each in table["Hero"].sheet.weapons), name
        for each in table.fight.combatants:
            assert loadout_list(table.fight, each)["offers"], name


def test_a_tome_teaches_its_metamagic_spell_once(gm):
    fight = won(gm, ("Wolf", {}))
    title = found(gm, fight, "Empowered scorching ray")
    tap(gm, fight, title, "Ilyra learns it")
    spell = gm.get(CAMP, "Ilyra").sheet.spells[-1]
    assert (spell.name.lower(), spell.metamagic, adjusted_level(spell)) == (
        "scorching ray",
        ("empowered",),
        4,
    )
    assert gm.call("spoils.treasure", fight=fight)[0]["pieces"] == []


@pytest.mark.parametrize("level", [0, 1, 4, 9])
def test_a_rolled_tome_is_of_the_level_asked_for(level):
    spells = [rolled_teaching(level, seed).teaches for seed in range(20)]
    assert {adjusted_level(each) for each in spells} == {level}
    assert any(each.metamagic for each in spells) == (level > 0)


def test_the_journal_tells_each_fight_and_marks_its_encounter_done(gm):
    with patch("time.time", lambda: 1_800_000_000):  # 2027-01-15, 08:00 UTC
        fight = won(gm, ("Ogre", {}))
    send(gm, fight, gm.call("spoils.experience", fight=fight)["command"])
    tap(gm, fight, "Javelin", "To the stash")
    with patch("time.time", lambda: 1_800_000_100):
        gm.call("journal.write", text="They spared the cook.")
    restored = GM()
    restored.open(file=gm.call("backup.export")["text"])
    text = restored.call("journal.export", minutes_east=-9 * 60)["text"]
    for words in (
        "## Gate\n\n2027-01-14 · Day 1, 08:00",
        "Won in round 1",
        "266 each to ",
        "Javelin to the stash",
    ):
        assert words in text
    assert text.endswith("They spared the cook.\n")
    assert [each["done"] for each in gm.call("home.view")["encounters"]] == [True]
    for _ in range(3):
        gm.call("fight.undo", fight=fight)
    assert [each["done"] for each in gm.call("home.view")["encounters"]] == [False]
    assert [each["kind"] for each in gm.call("journal.view")["entries"]] == ["note"]


def give(gm, total):
    send(gm, CAMP, gm.call("spoils.experience", fight=CAMP, total=total)["command"])


def level_up(gm, fight, name):
    sheet = gm.get(fight, name).sheet
    gm.do(fight, "Revise", who=name, sheet=to_data(replace(sheet, level=sheet.level + 1)))


def journal(gm):
    gm.reload()
    return [(each["title"], each["lines"]) for each in reversed(gm.call("journal.view")["entries"])]


def test_the_journal_tells_experience_given_in_camp_and_each_level_in_their_places(gm):
    seconds = count(1_800_000_000)
    with patch("time.time", lambda: next(seconds)):
        give(gm, 900)
        level_up(gm, CAMP, "Sable")
        fight = won(gm, ("Ogre", {}))
        send(gm, fight, gm.call("spoils.experience", fight=fight)["command"])
        level_up(gm, fight, "Ogre")
        level_up(gm, fight, "Brakka")
    before, (title, _), after = journal(gm)
    assert before == (
        "Advancement",
        ["Experience: 300 each to Brakka, Sable, Ilyra.", "Sable reaches level 9."],
    )
    assert (title, after) == ("Gate", ("Advancement", ["Brakka reaches level 9."]))
    assert (
        "## Advancement\n\n2027-01-15 · Day 1, 08:00\n\n- Experience: 300"
        in gm.call("journal.export")["text"]
    )
    gm.call("campaign.delete_fight", fight=fight)
    assert journal(gm) == [before]


def test_a_level_that_is_undone_leaves_the_journal(gm):
    level_up(gm, CAMP, "Sable")
    gm.call("fight.undo", fight=CAMP)
    assert journal(gm) == []
    gm.call("fight.redo", fight=CAMP)
    assert journal(gm) == [("Advancement", ["Sable reaches level 9."])]
    gm.call("fight.undo", fight=CAMP)
    gm.do(CAMP, "Damage", who="Sable", amount=1)
    level_up(gm, gm.call("campaign.sample")["fight"], "Sable")
    assert journal(gm) == []


def test_taking_experience_back_mirrors_giving_it_and_stops_at_the_level(gm):
    give(gm, 800)
    give(gm, 800)
    give(gm, -800)
    assert gm.get(CAMP, "Brakka").experience == 51_000 + 266
    [brakka, *_] = gm.call("spoils.experience", fight=CAMP, total=-3000)["earners"]
    assert brakka["standing"] == "51,266 → 51,000 XP: level 9 at 75,000"


@pytest.mark.parametrize(
    "name",
    ["<img src=x>", "[a](http://b)", "*Bold* _x_ `y`", "# One\n\n- two", "1. First", "a &amp; b \\", "---"],
)
def test_names_and_notes_stay_text_in_markdown(gm, name):
    fight = won(gm, ("Wolf", {}))
    gm.call("fight.describe", fight=fight, name=name, notes="A secret.")
    with patch("time.time", lambda: 4e9):
        gm.call("journal.write", text=name)
    tree = mistune.create_markdown(renderer=None, plugins=["url", "strikethrough", "table"])
    blocks = [
        each for each in tree(gm.call("journal.export")["text"]) if each["type"] in ("heading", "paragraph")
    ]
    assert all(part["type"] == "text" for each in blocks for part in each["children"])
    texts = ["".join(part["raw"] for part in each["children"]) for each in blocks]
    assert texts[1] == " ".join(name.split())
    assert texts[5:] == [line for line in name.splitlines() if line]


def test_magic_gear_works_at_once_and_survives_a_new_level(gm):
    sheet = to_data(pyrules.creature("Druid 4")._sheet)
    gm.do(CAMP, "Join", sheet=sheet, side="party")
    who = gm.get(CAMP, "Druid 4").id

    def defense_now():
        return next(
            each["defense"] for each in gm.call("fight.view", fight=CAMP)["order"] if each["id"] == who
        )

    before = defense_now()
    for typed in ("dusty rose prism", "+1 flaming burst scimitar"):
        found(gm, CAMP, typed, who)
    assert defense_now() == before + 1
    gm.do(CAMP, "Revise", who="Druid 4", sheet=gm.call("builder.next_level", fight=CAMP, who=who))
    druid = gm.get(gm.new_fight(), "Druid 5")
    assert (druid.sheet.level, defense_now()) == (5, before + 1)
    assert properties_of(druid.sheet.weapons[-1]) == ["flaming burst"]
    earners = [each["name"] for each in gm.call("spoils.experience", fight=CAMP)["earners"]]
    assert (len(gm.campaign.fight(CAMP).members), earners) == (5, ["Brakka", "Sable", "Ilyra", "Druid 5"])


def test_a_wound_can_be_corrected_after_the_spoils_are_shared_out(gm):
    fight = gm.running_fight()
    entry = gm.campaign.log_length(fight)
    gm.do(fight, "Damage", who="Brakka", amount=30)
    gm.do(fight, "Damage", who="Ogre", amount=99)
    gm.do(fight, "EndFight")
    send(gm, fight, gm.call("spoils.experience", fight=fight)["command"])
    tap(gm, fight, "Javelin", "To the stash")
    gm.call("log.correct", fight=fight, correction={"entry": entry, "dice": [{"move": 0, "roll": 3}]})
    brakka, stash = gm.get(CAMP, "Brakka"), gm.campaign.fight(CAMP).spoils.stash
    assert (brakka.vitals.hp, brakka.experience, len(stash.items)) == (73, 51_000 + 266, 1)


def test_no_coins_is_an_error_and_only_what_was_found_is_told_in_the_journal(gm):
    fight = won(gm, ("Wolf", {}))
    with pytest.raises(CallFailed, match="how many gold pieces"):
        gm.do(fight, "Hand", giver=LOOT, takers=[STASH], all_coins=True)
    gm.do(fight, "Hand", giver="", takers=[LOOT], coins=9)
    gm.do(fight, "Hand", giver=LOOT, takers=[STASH], coins=9)
    gm.do(fight, "Hand", giver=STASH, takers=[gm.get(CAMP, "Sable").id], coins=4)
    assert gm.call("journal.view")["entries"][0]["lines"][-1] == "Loot: 9 gp to the stash"


def test_a_pasted_foe_leaves_its_coins_its_ring_and_its_oddments():
    [warden] = pyrules.load(WARDEN)
    table = Table().start(hero("Hero"), replace(warden._sheet, role="monster"))
    table.do(do.EndFight())
    loot = table.fight.spoils.loot
    assert loot.coins == 124_530
    assert sorted(each.name for each in loot.items) == [
        *("+1 longsword", "Breastplate", "Heavy shield", "Iron key (bent, rusty)"),
        *("Potion of cure light wounds", "Ring of protection +1"),
    ]
    before = defense(table.profile("Hero")).value
    table.do(do.Hand(LOOT, (table.id("Hero"),), next(each for each in loot.items if "Ring" in each.name)))
    assert defense(table.profile("Hero")).value == before + 1


def test_a_shield_that_would_cost_a_monk_his_bonus_is_asked_about():
    with pytest.raises(Refusal, match="Defense falls from"):
        handed("heavy shield", replace(pyrules.creature("Monk 4")._sheet, name="Hero"))
