"""Casting: its actions, its price, and what stands between a spell and its target."""

from dataclasses import replace

import pytest

from pyrules._content import bestiary
from pyrules._content.armor import armor, shield
from pyrules._content.features import has
from pyrules._content.sample import OREN
from pyrules._dice import Dice
from pyrules._model import commands as do
from pyrules._model.effects import DamageReduction, Effect, Power, Resistance
from pyrules._model.sheet import Ability, Spell
from pyrules._rules.spells import highest_spell_level
from tests.rules.creatures import (
    SHIELD,
    camp,
    caster,
    condition,
    creature,
    defenses,
    dummy,
    fight,
    hero,
    loadout,
    refused,
)

GIANT = "Hill giant"
FIREBALL = Spell("Fireball", 3)


def burned(target, *rolls):
    table = fight(caster(FIREBALL, level=8, Int=20), target)
    table.cast("Mage", FIREBALL, "Dummy")
    table.roll(*rolls)
    assert table.asked is None
    return table.damage_taken("Dummy")


@pytest.mark.parametrize(("level", "cost"), list(enumerate([0, 1, 3, 5, 7, 9, 11, 13, 15, 17])))
def test_the_cost_comes_off_both_pools_and_both_maximums(level, cost):
    spell = Spell("Something new", level)
    table = camp(caster(spell))
    table.set("Mage", hp=60, reserve=40)
    table.cast("Mage", spell)
    assert table.pools("Mage") == (60 - cost, 40 - cost, 100 - cost)


def test_the_first_spell_is_free_and_the_second_is_a_standard_action():
    table = fight("Ilyra", GIANT)
    table.cast("Ilyra", "fireball")
    assert table.asked is None
    table.cast("Ilyra", "scorching ray")
    assert (table.offered, table.pools("Ilyra")) == ([GIANT], (42, 42, 42))
    table.decline()
    with refused("two spells"):
        table.cast("Ilyra", "ray of frost")
    with refused("standard action"):
        table.attack("Ilyra", GIANT)
    table.next_turn()
    assert table.hit(GIANT, "Ilyra", 7) == 27
    table.next_turn()
    table.cast("Ilyra", "enervation")
    assert (table.pools("Ilyra"), table.asked) == ((8, 35, 35), None)


def test_the_free_spell_goes_with_a_full_attack_but_a_second_does_not():
    table = fight("Ilyra", dummy())
    table.act("Ilyra", "full-round action")
    table.cast("Ilyra", "fireball")
    with refused("standard action"):
        table.cast("Ilyra", "fireball")


def test_a_one_round_spell_is_free_and_a_longer_one_keeps_its_time():
    mage = caster("Sleep", "Scrying")
    table = fight(mage, dummy())
    with refused("takes 1 hour"):
        table.cast("Mage", "scrying")
    table.cast("Mage", "sleep")
    table.act("Mage", "full-round action")
    table = camp(mage)
    table.cast("Mage", "scrying")
    assert table.fight.clock == 600


def test_an_immediate_spell_is_outside_the_two():
    table = fight(caster("Light", "Feather fall"), dummy())
    for spell in ["feather fall", "light", "light"]:
        table.cast("Mage", spell)
    assert (table.reactions("Mage"), table.hp("Mage")) == (0, 99)


def test_there_are_no_slots_and_no_spell_failure_in_armor():
    table = camp(caster("Shield", level=1, armor=armor("full plate")))
    for _ in range(30):
        table.cast("Mage", "shield")
        assert table.asked is None
    assert (table.hp("Mage"), table.effects("Mage")) == (70, ["Shield"])


@pytest.mark.parametrize(("level", "highest"), [(1, 1), (2, 1), (3, 2), (8, 4), (9, 5), (17, 9), (20, 9)])
def test_the_highest_spell_level_is_a_wizards(level, highest):
    assert highest_spell_level(level) == highest


def test_a_spell_above_your_level_or_unknown_is_questioned():
    table = camp(caster(FIREBALL, level=4))
    with refused("above Mage's 2"):
        table.cast("Mage", FIREBALL)
    with refused("does not know"):
        table.cast("Mage", Spell("Blur", 2))
    assert table.hp("Mage") == 100


def test_spells_are_found_without_limit_and_levels_bring_none():
    table = camp(caster(level=1))
    for number in range(40):
        table.do(do.Learn(table.id("Mage"), Spell(f"Find {number}", 1)))
    table.cast("Mage", "find 39")
    table.do(do.Revise(table.id("Mage"), replace(table["Mage"].sheet, level=9, hp=120)))
    assert (len(table["Mage"].sheet.spells), table.pools("Mage")) == (40, (119, 119, 119))


@pytest.mark.parametrize(
    ("metamagic", "cost", "rolls", "damage"),
    [
        (("empowered",), 9, (21,), 31),
        (("maximized",), 11, (), 60),
        (("empowered", "maximized"), 15, (21,), 70),
        (("enlarged",), 7, (21,), 21),
        (("extended",), 7, (21,), 21),
        (("silent",), 7, (21,), 21),
        (("still",), 7, (21,), 21),
        (("widened",), 11, (21,), 21),
        (("quickened",), 13, (21,), 21),
    ],
)
def test_a_metamagic_version_costs_its_raised_level_and_keeps_its_dc(metamagic, cost, rolls, damage):
    spell = replace(FIREBALL, metamagic=metamagic)
    table = fight(caster(spell, Wis=18, casting_score="wis"), dummy())
    table.cast("Mage", spell, "Dummy")
    table.roll(*rolls)
    assert table.prompt.needs == 10 + 3 + 4
    table.roll(2)
    assert (table.hp("Mage"), table.damage_taken("Dummy")) == (100 - cost, damage)


def test_metamagic_is_found_and_not_applied():
    table = camp(caster(FIREBALL, feats=("Empower Spell",)))
    with refused("does not know Empowered Fireball"):
        table.cast("Mage", replace(FIREBALL, metamagic=("empowered",)))


def test_an_extended_spell_lasts_twice_as_long():
    spell = Spell("Haste", 3, ("extended",))
    table = camp(caster(spell, level=8))
    table.cast("Mage", spell, "Mage")
    assert table["Mage"].stance.effects[0].rounds == 16


@pytest.mark.parametrize(
    ("spell", "target", "defense"),
    [
        ("Fireball", "", 12),
        ("Cure light wounds", "Mage", 12),
        ("Cure light wounds", "Dummy", 10),
        ("Stoneskin", "Mage", 10),
    ],
)
def test_a_touch_or_a_costly_component_takes_a_mode_and_plain_casting_none(spell, target, defense):
    table = fight(replace(caster(spell, shield=shield("heavy")), weapons=OREN.weapons), dummy())
    table.cast("Mage", spell, *filter(None, [target]))
    if table.asked:
        table.roll(10)
    table.next_turn()
    assert (defenses(table.profile("Mage"))[0], table.said("250 gp")) == (defense, spell == "Stoneskin")
    table.next_turn()
    assert defenses(table.profile("Mage"))[0] == 12


def test_a_mode_given_up_stays_given_up_for_the_turn():
    table = fight("Oren", "Brakka")
    table.cast("Oren", "cure light wounds", "Brakka", give_up="Heavy mace")
    table.roll(10)
    assert defenses(table.profile("Oren"))[0] == 12
    with refused("no combat mode"):
        table.attack("Oren", "Brakka", weapon="Heavy mace")
    with refused("set until the next turn"):
        table.equip("Oren", loadout("Heavy mace", SHIELD))


@pytest.mark.parametrize(
    ("spell", "target", "rolls", "pools", "status", "dealt"),
    [
        ("Fireball", "Dummy", (20, 2), (0, 0, 25), "disabled", 20),
        ("Enervation", "Dummy", (10, 2), (-2, 0, 23), "dying", 10),
        ("Cure critical wounds", "Mage", (22,), (20, 0, 23), "fine", 0),
    ],
)
def test_a_spell_that_floors_its_caster_still_works(spell, target, rolls, pools, status, dealt):
    table = fight(caster(spell, hp=30, level=8), dummy(level=10))
    table.set("Mage", hp=5, reserve=2)
    with refused("leaves Mage at"):
        table.cast("Mage", spell, target)
    table.cast("Mage", spell, target, force=True)
    table.roll(*rolls)
    assert (table.pools("Mage"), table.status("Mage"), table.damage_taken("Dummy")) == (pools, status, dealt)
    assert ("Prone" in table.effects("Mage")) == (status == "dying")


def test_the_cost_is_not_damage():
    table = camp(caster(FIREBALL, dr=(DamageReduction(10),)))
    table.set("Mage", temporary_hp=10, reserve=0)
    table.cast("Mage", FIREBALL)
    assert (table.pools("Mage"), table["Mage"].vitals.temporary_hp) == ((95, 0, 95), 10)


@pytest.mark.parametrize(("d20", "kept"), [(8, False), (9, True)])
def test_a_wound_from_an_opening_tests_concentration_and_the_cost_stays_paid(d20, kept):
    table = fight(caster("Shield", level=10, Int=26), "Ogre")
    table.cast("Mage", Spell("Light", 0), force=True)
    table.cast("Mage", "shield")
    table.take_opening("Ogre", 3)
    assert "Shield" not in table.effects("Mage")
    table.roll(d20)  # against 10 + 16 damage + level 1
    assert ("Shield" in table.effects("Mage"), table.pools("Mage")[2]) == (kept, 99)


@pytest.mark.parametrize(("d20", "kept"), [(10, False), (11, True)])
def test_a_spell_like_ability_takes_concentration_by_charisma_and_needs_no_hearing(d20, kept):
    blur = Ability("Blur", "spell-like", "standard", caster_level=4)
    table = fight(hero("Imp", abilities=(blur,), Cha=14, Int=30), dummy())
    table.affect("Imp", condition("entangled"))
    table.affect("Imp", condition("deafened"))
    table.use("Imp", "Blur", "Imp")
    table.roll(d20)  # + 4 + 2, against 15 + level 2
    assert ("Blur" in table.effects("Imp")) == kept


def test_a_caster_felled_by_an_opening_loses_the_spell():
    table = fight(caster("Light", "Shield"), "Ogre")
    table.set("Mage", hp=1)
    table.cast("Mage", "light")
    table.cast("Mage", "shield", force=True)
    table.take_opening("Ogre", 3)
    assert (table.said("loses Shield"), table.effects("Mage")) == (True, ["Light", "Prone"])


@pytest.mark.parametrize(
    ("name", "fails", "works"), [("entangled", 14, 15), ("deafened", 20, 21), ("held", 16, 17)]
)
def test_a_hampered_caster_can_lose_the_spell(name, fails, works):
    for rolled in (fails, works):
        table = fight(dummy(bab=7), caster("Shield", level=1))
        if name == "held":
            table.maneuver("Dummy", "Mage", "grapple", 10)
        else:
            table.affect("Mage", condition(name))
        table.next_turn()
        table.cast("Mage", "shield", force=True)
        table.roll(rolled)
        assert ("Shield" in table.effects("Mage"), table.hp("Mage")) == (rolled == works, 99)


def test_a_foe_pays_for_a_true_spell():
    table = fight(dummy(level=5, spells=(FIREBALL,)), hero())
    table.cast("Dummy", FIREBALL)
    assert table.pools("Dummy") == (495, 495, 495)


@pytest.mark.parametrize(
    ("kind", "dc", "defense"), [("spell-like", 17, 12), ("wand", 14, 10), ("scroll", 14, 10)]
)
def test_abilities_and_items_keep_their_action_and_uses_and_cost_no_hit_points(kind, dc, defense):
    ability = Ability("Fireball", kind, uses=1, caster_level=5)
    mage = replace(
        caster("Light", Cha=18, shield=shield("heavy"), abilities=(ability,)), weapons=OREN.weapons
    )
    table = fight(mage, dummy())
    table.use("Mage", "Fireball", "Dummy")
    assert str(table.prompt.dice) == "5d6"
    table.roll(20)
    assert table.prompt.needs == dc
    table.roll(2)
    table.cast("Mage", "light")
    assert (table.pools("Mage"), defenses(table.profile("Mage"))[0]) == ((100, 100, 100), defense)
    with refused("standard action.*no uses left"):
        table.use("Mage", "Fireball", "Dummy")


def test_a_breath_weapon_recharges_on_its_owners_turns():
    table = fight(dummy(abilities=(Ability("Breath", recharge=Dice.parse("1d4")),)), hero())
    table.use("Dummy", "Breath")
    table.roll(2)
    table.next_turn()
    table.next_turn()
    with refused("recharging for 1 more round"):
        table.use("Dummy", "Breath")
    table.next_turn()
    table.next_turn()
    table.use("Dummy", "Breath")


@pytest.mark.parametrize(
    ("target", "save", "damage"),
    [
        ({}, 17, 29),
        ({}, 18, 14),
        ({"ref": -10}, 20, 14),
        ({"ref": 30}, 1, 29),
        ({"armor": armor("full plate"), "dr": (DamageReduction(10),)}, 2, 29),
        ({"resistances": (Resistance("fire", 20),)}, 18, 0),
        ({"resistances": (Resistance("fire", 10),)}, 18, 4),
        ({"immunities": ("fire",)}, 2, 0),
        ({"feats": ("Evasion",)}, 18, 0),
        ({"feats": ("Evasion",)}, 17, 29),
        ({"feats": ("Evasion",), "armor": armor("chainmail")}, 18, 14),
        ({"feats": ("Improved Evasion",)}, 18, 0),
        ({"feats": ("Improved Evasion",)}, 17, 14),
        ({"subtypes": ("incorporeal",)}, 2, 14),
    ],
)
def test_a_save_halves_before_resistance_and_dr_is_no_help(target, save, damage):
    assert burned(dummy(**target), 29, save) == damage


def test_spell_resistance_and_immunity_to_magic():
    assert burned(dummy(spell_resistance=19), 10) == 0
    assert burned(dummy(spell_resistance=19), 11, 29, 2) == 29
    assert burned(dummy(spell_resistance=29), 20) == 0
    assert burned(dummy(immunities=("magic",))) == 0


def test_spell_penetration_helps_against_resistance():
    table = fight(caster(FIREBALL, level=8, feats=("Spell Penetration",)), dummy(spell_resistance=19))
    table.cast("Mage", FIREBALL, "Dummy")
    assert table.prompt.needs == 9


def test_an_area_rolls_once_and_each_target_saves():
    table = fight("Ilyra", dummy(), creature("Other"), hero())
    table.cast("Ilyra", "fireball", "Dummy", "Other", "Hero")
    table.roll(22, 2, 20)
    assert table.damage_taken("Dummy") == 0
    table.roll(2)
    assert [table.damage_taken(name) for name in ("Dummy", "Other", "Hero")] == [22, 11, 22]


@pytest.mark.parametrize(("immunities", "damage"), [((), 26), (("critical hits",), 13)])
def test_a_ray_meets_touch_defense_rolls_its_dice_and_then_takes_the_steps(immunities, damage):
    table = fight("Ilyra", replace(bestiary.creature(GIANT), immunities=immunities))
    table.cast("Ilyra", "scorching ray", GIANT)
    table.roll(12)
    table.take_it()
    table.roll(13)
    assert table.damage_taken(GIANT) == damage


def test_a_ray_threatens_on_a_20_and_the_first_of_a_volley_can_be_a_sneak_attack():
    table = fight(
        caster("Scorching ray", level=7, abilities=(has("sneak attack", "3d6"),)), dummy(Dex=18), ready=False
    )
    table.cast("Mage", "scorching ray", "Dummy")
    table.roll(15, 10)
    assert table.damage_taken("Dummy") == 15 + 11
    table.roll(20, 10)
    assert (table.damage_taken("Dummy"), table.said("22 against 10")) == (26 + 20, True)


def test_any_other_spell_takes_what_is_entered_on_the_spot():
    table = camp(caster("Ice storm", "Fly"), hero(armor=armor("full plate")))
    table.cast("Mage", "ice storm", "Hero", power=Power(damage=Dice.parse("3d6"), damage_type="bludgeoning"))
    table.roll(10)
    table.cast("Mage", "fly", "Hero", power=Power(effect=Effect("", rounds=5)))
    assert (table.damage_taken("Hero"), table.effects("Hero")) == (10, ["Fly"])


def test_a_trample_is_static_and_a_pit_is_rolled_and_both_meet_dr():
    crush = Power(damage=Dice.parse("3d6"), damage_type="physical")
    knight = hero(armor=armor("chain shirt"), dr=(DamageReduction(1, "magic"),))
    table = fight(dummy(abilities=(Ability("Trample", power=crush),)), knight)
    table.use("Dummy", "Trample", "Hero")
    assert table.damage_taken("Hero") == 11 - 3
    table.use("", "Pit", "Hero", power=crush)
    table.roll(18)
    assert table.damage_taken("Hero") == 8 + 15


def test_immunity_to_poison_holds_against_a_poisonous_breath():
    gas = Power(
        "area", damage=Dice.parse("1d4"), damage_type="con", save="fort", dc=15, descriptors=("poison",)
    )
    table = fight(dummy(), hero(immunities=("poison",)))
    table.use("", "Poison gas", "Hero", power=gas)
    assert (table.asked, table.said("immune to poison")) == (None, True)
