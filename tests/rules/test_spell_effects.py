"""Each spell that applies its own effect, cast at a low and a high level."""

from fractions import Fraction

import pytest

from pyrules._content.features import has
from pyrules._content.weapons import weapon
from pyrules._dice import Dice
from pyrules._errors import InputError
from pyrules._forecast.attacks import facing
from pyrules._forecast.powers import ray_routine, usable_powers
from pyrules._model.effects import Power
from pyrules._model.sheet import Ability, Spell
from pyrules._views.actions.learning import spells_to_learn
from tests.rules.creatures import (
    armed,
    camp,
    caster,
    changes,
    condition,
    dummy,
    each,
    fight,
    hero,
    refused,
    spell,
)

MINUTE, HOUR = 10, 600
ATTACKS = "melee, ranged, cmb"

# name: the dice at caster level 9 and at 40, where every cap holds
HEALING = {
    "cure light wounds": ("1d8+5", "1d8+5"),
    "cure moderate wounds": ("2d8+9", "2d8+10"),
    "cure serious wounds": ("3d8+9", "3d8+15"),
    "cure critical wounds": ("4d8+9", "4d8+20"),
    "mass cure light wounds": ("1d8+9", "1d8+25"),
    "mass cure moderate wounds": ("2d8+9", "2d8+30"),
    "mass cure serious wounds": ("3d8+9", "3d8+35"),
    "mass cure critical wounds": ("4d8+9", "4d8+40"),
}
# name: the same, then its type, its save, whether it needs an attack roll, and whether SR applies
HARM = {
    "inflict light wounds": ("1d8+5", "1d8+5", "negative", "Will", True, True),
    "inflict moderate wounds": ("2d8+9", "2d8+10", "negative", "Will", True, True),
    "inflict serious wounds": ("3d8+9", "3d8+15", "negative", "Will", True, True),
    "inflict critical wounds": ("4d8+9", "4d8+20", "negative", "Will", True, True),
    "burning hands": ("5d4", "5d4", "fire", "Reflex", False, True),
    "fireball": ("9d6", "10d6", "fire", "Reflex", False, True),
    "lightning bolt": ("9d6", "10d6", "electricity", "Reflex", False, True),
    "cone of cold": ("9d6", "15d6", "cold", "Reflex", False, True),
    "chain lightning": ("9d6", "20d6", "electricity", "Reflex", False, True),
    "horrid wilting": ("9d6", "20d6", "untyped", "Fortitude", False, True),
    "acid splash": ("1d3", "1d3", "acid", "", True, False),
    "ray of frost": ("1d3", "1d3", "cold", "", True, True),
    "acid arrow": ("2d4", "2d4", "acid", "", True, False),
    "scorching ray": ("4d6", "4d6", "fire", "", True, True),
    "searing light": ("4d8", "5d8", "untyped", "", True, True),
    "shocking grasp": ("5d6", "5d6", "electricity", "", True, True),
    "magic missile": ("5d4+5", "5d4+5", "force", "", False, True),
}
# name: what it changes at caster level 9, and for how many rounds
BUFFS = {
    "shield": (each(4, "defense, flat"), 9 * MINUTE),
    "mage armor": ({"dr": 2}, 9 * HOUR),
    "shield of faith": (each(3, "defense, touch, flat, cmd"), 9 * MINUTE),
    "barkskin": (each(4, "defense, flat"), 90 * MINUTE),
    "stoneskin": ({"dr": 10}, 90 * MINUTE),
    "resist energy": ({}, 90 * MINUTE),
    "blur": ({"miss chance": 20}, 9 * MINUTE),
    "displacement": ({"miss chance": 50}, 9),
    "greater invisibility": (each(2, ATTACKS) | {"miss chance": 50}, 9),
    "false life": ({}, 9 * HOUR),
    "aid": (each(1, ATTACKS), 9 * MINUTE),
    "bless": (each(1, ATTACKS), 9 * MINUTE),
    "prayer": (each(1, f"{ATTACKS}, damage, ranged damage, fort, ref, will, skill"), 9),
    "haste": (each(1, f"{ATTACKS}, defense, touch, cmd, ref, attacks") | {"speed": 30}, 9),
    "heroism": (each(2, f"{ATTACKS}, fort, ref, will, skill"), 90 * MINUTE),
    "divine favor": (each(3, f"{ATTACKS}, damage, ranged damage"), MINUTE),
    "bull's strength": (each(2, "melee, damage, ranged damage, cmb, cmd"), 9 * MINUTE),
    "cat's grace": (each(2, "ranged, defense, touch, ref, initiative, cmd"), 9 * MINUTE),
    "bear's endurance": ({"fort": 2, "hp": 2 * 9}, 9 * MINUTE),
}
# name: its save, the condition it brings, and for how many rounds
HEXES = {
    "bane": ("Will", None, 9 * MINUTE),
    "doom": ("Will", "shaken", 9 * MINUTE),
    "slow": ("Will", "slowed", 9),
    "hold person": ("Will", "paralyzed", 9),
    "blindness/deafness": ("Fortitude", "blinded", None),
}


def cast(name, target, level=9, others=(), **options):
    table = fight(caster(name, level=level), *others)
    table.cast("Mage", name, target, force=True, **options)
    return table


@pytest.mark.parametrize("name", HEALING)
def test_a_cure(name):
    for level, dice in zip((9, 40), HEALING[name], strict=True):
        table = cast(name, "Hero", level, [hero()])
        table.set("Hero", hp=1)
        assert str(table.prompt.dice) == dice
        rolled = table.prompt.dice.highest
        table.roll(rolled)
        assert table.hp("Hero") == 1 + rolled


@pytest.mark.parametrize(("level", "healed"), [(11, 110), (20, 150)])
def test_heal(level, healed):
    table = camp(caster("heal", level=level), hero(hp=200))
    table.set("Hero", hp=1)
    table.cast("Mage", "heal", "Hero")
    assert table.hp("Hero") == 1 + healed


def test_a_cure_harms_the_undead_and_an_inflict_mends_them():
    table = cast("cure light wounds", "Dummy", others=[dummy(type="undead")])
    table.roll(10, 10, 2)  # the touch, the dice, and a failed Will save
    assert table.damage_taken("Dummy") == 10
    table.cast("Mage", spell("inflict light wounds"), "Dummy", force=True)
    table.roll(7)
    assert table.damage_taken("Dummy") == 3


@pytest.mark.parametrize("name", HARM)
def test_a_harmful_spell(name):
    *by_level, kind, save, aimed, resistible = HARM[name]
    for level, dice in zip((9, 40), by_level, strict=True):
        table = cast(name, "Dummy", level, [dummy(spell_resistance=5, vulnerabilities=(kind,))])
        if aimed:
            assert table.asked == "attack"
            table.roll(10)
        if resistible:
            assert "spell resistance" in table.prompt.title
            table.roll(10)
        assert str(table.prompt.dice) == dice
        rolled = table.prompt.dice.highest // 4 * 4 or 2
        table.roll(rolled)
        if save:
            assert save in table.prompt.title
            table.roll(20)
        assert table.damage_taken("Dummy") == (rolled // 2 if save else rolled) * 3 // 2


@pytest.mark.parametrize(("level", "rays"), [(3, 1), (6, 1), (7, 2), (10, 2), (11, 3), (20, 3)])
def test_scorching_ray_gains_rays(level, rays):
    table = cast("scorching ray", "Dummy", level, [dummy()])
    table.roll(*[10, 4] * rays)
    assert (table.asked, table.damage_taken("Dummy")) == (None, 4 * rays)


@pytest.mark.parametrize(("level", "dice"), [(1, "1d4+1"), (2, "1d4+1"), (3, "2d4+2"), (8, "4d4+4")])
def test_magic_missile_gains_missiles(level, dice):
    assert str(cast("magic missile", "Dummy", level, [dummy()]).prompt.dice) == dice


def test_magic_missiles_can_be_shared_out():
    table = fight(caster("magic missile", level=5), dummy(), hero())
    table.cast("Mage", "magic missile", "Hero", "Dummy")
    table.roll(5, 10)
    assert (table.damage_taken("Hero"), table.damage_taken("Dummy")) == (5, 10)


@pytest.mark.parametrize(("level", "rounds"), [(2, 0), (3, 1), (8, 2), (30, 6)])
def test_acid_arrow_burns_on(level, rounds):
    table = cast("acid arrow", "Dummy", level, [dummy()])
    table.roll(10, 2)
    for _ in range(16):
        table.next_turn()
        if table.asked:
            table.roll(2)
    assert table.damage_taken("Dummy") == 2 + 2 * rounds


def test_enervation_rolls_negative_levels_that_take_no_steps():
    table = cast("enervation", "Dummy", others=[dummy(level=10)])
    table.roll(19)
    assert str(table.prompt.dice) == "1d4"
    table.roll(3)
    assert table["Dummy"].stance.negative_levels == 3


@pytest.mark.parametrize("name", BUFFS)
def test_a_buff(name):
    table = cast(name, "Mage")
    if table.asked:
        table.roll(None)
    [effect] = table["Mage"].stance.effects
    assert (changes(armed(table["Mage"].sheet), table.profile("Mage")), effect.rounds) == BUFFS[name]


@pytest.mark.parametrize(
    ("name", "number", "by_level"),
    [
        ("shield of faith", "defense", {1: 2, 5: 2, 6: 3, 12: 4, 18: 5, 30: 5}),
        ("barkskin", "defense", {1: 2, 5: 2, 6: 3, 12: 5, 30: 5}),
        ("divine favor", "melee", {1: 1, 5: 1, 6: 2, 30: 3}),
    ],
)
def test_a_buff_that_grows_with_its_caster(name, number, by_level):
    for level, amount in by_level.items():
        table = cast(name, "Mage", level)
        assert changes(armed(table["Mage"].sheet), table.profile("Mage"))[number] == amount


@pytest.mark.parametrize(("name", "dice"), [("false life", "1d10+10"), ("aid", "1d8+10")])
def test_temporary_hit_points_come_and_go_with_their_spell(name, dice):
    table = cast(name, "Mage", 20)
    assert str(table.prompt.dice) == dice
    table.roll(15)
    assert (table["Mage"].vitals.temporary_hp, table.pools("Mage")) == (15, (97, 97, 97))
    table.end_effect("Mage", name)
    assert table["Mage"].vitals.temporary_hp == 0


@pytest.mark.parametrize(("level", "resisted"), [(3, 10), (6, 10), (7, 20), (11, 30), (20, 30)])
def test_resist_energy_works_against_the_chosen_energy(level, resisted):
    table = cast("resist energy", "Hero", level, [hero()], choice="cold")
    table.hurt("Hero", 40, "cold")
    table.hurt("Hero", 5, "fire")
    assert table.damage_taken("Hero") == 45 - resisted


def test_stoneskin_wears_out_by_what_it_stops_after_armor():
    table = cast("stoneskin", "Brakka", 2, ["Brakka"])
    taken = []
    for amount in (12, 30, 30, 30):
        before = table.hp("Brakka")
        table.hurt("Brakka", amount, "physical")
        taken.append(before - table.hp("Brakka"))
    assert (taken, table.effects("Brakka")) == ([0, 13, 18, 23], [])


def test_the_shield_spell_takes_no_mode_and_does_not_stack_with_a_shield():
    table = fight("Brakka", dummy())
    table.cast("Brakka", spell("shield"), force=True)
    assert changes(armed(table["Brakka"].sheet), table.profile("Brakka")) == each(1, "defense, flat")


def test_true_strike_is_spent_by_one_attack_and_sees_through_concealment():
    table = fight(caster("true strike", bab=6, weapons=(weapon("club"),)), dummy())
    table.situate("Mage", "Dummy", concealment=50)
    table.cast("Mage", "true strike")
    assert table.hit("Mage", "Dummy", 4, action="full") == 4 * 3
    assert table.prompt.bonus == 1
    table.roll(15)
    assert table.asked == "amount"


def test_true_strike_lasts_through_the_next_round():
    table = cast("true strike", "Mage")
    table.next_turn()
    assert table.effects("Mage") == ["true strike"]
    table.next_turn()
    assert table.effects("Mage") == []


@pytest.mark.parametrize("name", HEXES)
def test_a_hex_is_negated_by_its_save(name):
    save, brings, rounds = HEXES[name]
    for d20 in (20, 1):
        table = cast(name, "Dummy", others=[dummy()])
        assert save in table.prompt.title
        table.roll(d20)
        assert [effect.rounds for effect in table["Dummy"].stance.effects] == [rounds] * (d20 == 1)
    if brings:
        assert table.profile("Dummy").conditions == (brings,)
    else:
        assert changes(armed(dummy()), table.profile("Dummy")) == each(-1, ATTACKS)


def test_a_creature_immune_to_a_condition_shrugs_it_off():
    table = cast("hold person", "Dummy", others=[dummy(immunities=("paralyzed",))])
    table.roll(1)
    assert table.effects("Dummy") == []
    with refused("cannot be paralyzed"):
        table.affect("Dummy", condition("paralyzed"))


def test_the_shield_spell_stops_magic_missiles_and_nothing_else():
    table = fight(caster("shield", "magic missile", "ray of frost", level=1), dummy())
    table.cast("Mage", "shield", "Dummy")
    table.cast("Mage", Spell("Magic missile", 1, ("empowered",)), "Dummy", force=True)
    while table.asked == "opportunity":
        table.decline()
    assert (table.asked, table.damage_taken("Dummy")) == (None, 0)
    assert table.said("shield stops it")
    table.cast("Mage", "ray of frost", "Dummy", force=True)
    table.roll(10, 3)
    assert table.damage_taken("Dummy") == 3


@pytest.mark.parametrize(
    ("d20", "change"), [(10, {}), (11, each(-1, f"{ATTACKS}, damage, ranged damage, fort, ref, will, skill"))]
)
def test_prayer_hinders_foes_whose_spell_resistance_fails(d20, change):
    table = fight(caster("prayer", level=9), hero(spell_resistance=40), dummy(spell_resistance=20))
    table.cast("Mage", "prayer", "Hero", "Dummy")
    table.roll(d20)
    assert changes(armed(table["Dummy"].sheet), table.profile("Dummy")) == change
    assert changes(armed(table["Hero"].sheet), table.profile("Hero"))["will"] == 1


@pytest.mark.parametrize(("speed", "gain"), [(20, 20), (30, 30), (50, 30)])
def test_haste_at_most_doubles_speed(speed, gain):
    table = cast("haste", "Hero", others=[hero(speed=speed)])
    assert changes(armed(table["Hero"].sheet), table.profile("Hero"))["speed"] == gain


@pytest.mark.parametrize(
    ("kind", "level", "dice"),
    [("undead", 9, "9d6"), ("undead", 20, "10d6"), ("construct", 9, "4d6"), ("construct", 20, "5d6")],
)
def test_searing_light_goes_by_its_target(kind, level, dice):
    table = cast("searing light", "Dummy", level, [dummy(type=kind)])
    table.roll(10)
    assert str(table.prompt.dice) == dice


@pytest.mark.parametrize(
    ("name", "damage"), [("scorching ray", (9 + 1) * 3 // 2), ("shocking grasp", 9 * 3 // 2)]
)
def test_point_blank_shot_adds_to_a_ray_before_its_steps(name, damage):
    table = fight(caster(name, level=3, feats=("Point-Blank Shot",)), dummy())
    table.toggle("Mage", "Point-Blank Shot")
    table.cast("Mage", name, "Dummy")
    table.roll(15, 9)
    assert table.damage_taken("Dummy") == damage


def test_an_entered_effect_stays_with_its_spell_and_its_dc_follows_the_caster():
    table = camp(caster("flame strike"), dummy())
    entered = Power("area", damage=Dice.of(9, 6), save="ref", dc=15)
    table.cast("Mage", "flame strike", power=entered)
    table.set("Mage", int=14)
    table.cast("Mage", spell("flame strike"), "Dummy")
    table.roll(30)
    assert "DC 17" in table.prompt.title
    table.roll(1)
    assert table.damage_taken("Dummy") == 30
    table.cast("Mage", "flame strike", power=Power())
    assert table["Mage"].sheet.spells == (spell("flame strike"),)


def test_a_change_to_a_spell_with_its_own_effect_holds_for_one_casting():
    table = camp(caster("fireball", level=9), dummy())
    table.cast("Mage", "fireball", power=Power(damage=Dice.of(1, 4)))
    table.cast("Mage", "fireball", "Dummy")
    assert str(table.prompt.dice) == "9d6"


@pytest.mark.parametrize("query", ["bark", "Barkskin "])
def test_barkskin_is_offered_at_its_level_though_it_is_on_neither_list(query):
    table = camp(caster(level=3))
    offers = spells_to_learn(table["Mage"], query, (), 1)["spells"]
    [offer] = [each for each in offers if each["title"] == "Barkskin"]
    table.do(offer["command"])
    table.cast("Mage", "barkskin", "Mage")
    assert (table.hp("Mage"), table.effects("Mage")) == (97, ["Barkskin"])


@pytest.mark.parametrize(
    ("feats", "dc"),
    [
        (("Spell Focus (necromancy)",), 13),
        (("Spell Focus (illusion, evocation)",), 14),
        (("Spell Focus (fireball)", "Spell Focus (evocation)"), 14),
        (("Spell Focus (evocation)", "Greater Spell Focus (Evocation)"), 15),
    ],
)
def test_spell_focus_raises_the_dc_of_its_school(feats, dc):
    table = camp(caster("fireball", feats=feats), dummy())
    table.cast("Mage", "fireball", "Dummy")
    table.roll(30)
    assert f"DC {dc}" in table.prompt.title


@pytest.mark.parametrize(("target", "kept"), [("Hero", []), ("Brakka", ["Longsword"])])
def test_a_costly_component_takes_one_mode_and_a_touch_another(target, kept):
    table = fight("Brakka", hero())
    table.cast("Brakka", "stoneskin", target)
    grips = table["Brakka"].stance.borrowed.grips
    assert [grip.name for grip in grips if grip.use != "free hand"] == kept


def test_each_missile_can_have_its_own_target_but_no_more():
    table = fight(caster("magic missile", level=3), dummy(), hero())
    with pytest.raises(InputError, match="only 2 shots"):
        table.cast("Mage", "magic missile", "Hero", "Dummy", "Dummy")
    table.cast("Mage", "magic missile", "Hero", "Dummy")
    table.roll(2, 5)
    assert (table.damage_taken("Hero"), table.damage_taken("Dummy")) == (2, 5)


def test_draconic_arcana_adds_to_each_die_of_a_ray():
    arcana = has("draconic arcana", choice="fire")
    table = fight(caster("Scorching ray", level=3, abilities=(arcana,)), dummy())
    table.cast("Mage", "Scorching ray", "Dummy")
    table.roll(10, 12)
    assert table.damage_taken("Dummy") == 12 + 4


@pytest.mark.parametrize(
    ("name", "rolls", "damage"),
    [("Scorching ray", (10, 12, 10, 12), [12 + 4, 12]), ("Magic missile", (3, 9), [3 + 4, 9])],
)
def test_intense_spells_adds_once_to_a_spell_of_several_shots(name, rolls, damage):
    table = fight(caster(name, level=8, abilities=(has("intense spells"),)), dummy("A"), dummy("B"))
    table.cast("Mage", name, "A", "B")
    table.roll(*rolls)
    assert [table.damage_taken(each) for each in "AB"] == damage


def test_the_odds_count_intense_spells_on_the_first_ray_alone():
    def expected(*abilities):
        table = fight(caster("Scorching ray", level=8, abilities=abilities), dummy(), critical_cap=0)
        own, against = table.profile("Mage"), facing(table.fight, table["Mage"], table["Dummy"])
        return ray_routine(own, against, *usable_powers(own)).mean(0)

    assert expected(has("intense spells")) - expected() == Fraction(11, 20) * 4


def test_negative_levels_leave_a_wands_caster_level_alone():
    wand = Ability("Fireball", "wand", uses=5, caster_level=5)
    table = fight(hero(level=6, abilities=(wand,)), dummy())
    table.set("Hero", negative_levels=2)
    table.use("Hero", "Fireball", "Dummy")
    assert str(table.prompt.dice) == "5d6"
