"""From the die to the damage: margins, critical steps, extra dice and DR."""

from dataclasses import replace

import pytest

from pyrules._content.armor import armor
from pyrules._content.sample import BRAKKA, SABLE
from pyrules._content.weapons import weapon
from pyrules._dice import Dice
from pyrules._model.effects import Bonus, DamageReduction, Effect, Resistance
from pyrules._model.gear import ExtraDamage
from tests.rules.creatures import dummy, fight, hero, refused

GIANT = "Hill giant"
FLAMING = (ExtraDamage(Dice.parse("1d6"), "fire"),)
CLUB = weapon("club", damage_bonus=6)  # 10 a hit
STONESKIN = Effect("Stoneskin", dr=DamageReduction(10, "adamantine"))


def with_defense(defense, **fields):
    return dummy(bonuses=(Bonus("defense", defense - 10),), **fields)


def dealt(held, target, *rolls, **fields):
    return fight(hero("Hero", held, **fields), target).hit("Hero", "Dummy", *rolls)


@pytest.mark.parametrize(("d20", "damage"), [(2, 11), (6, 11), (7, 18), (12, 25), (17, 32)])
def test_each_five_of_margin_adds_half_the_damage(d20, damage):
    table = fight("Brakka", "Ogre")
    table.attack("Brakka", "Ogre", 1, "full")
    table.roll(d20)
    table.take_it()
    assert table.damage_taken("Ogre") == damage


@pytest.mark.parametrize(("d20", "damage"), [(2, 0), (3, 6), (8, 10), (13, 15), (18, 19)])
def test_the_steps_are_rounded_down_once(d20, damage):
    assert fight("Oren", "Ogre").hit("Oren", "Ogre", d20) == damage


def test_a_threat_can_turn_a_miss_into_a_hit():
    rapier = weapon("rapier", attack_bonus=5, damage_bonus=2)
    assert [dealt(rapier, with_defense(24), d20) for d20 in (17, 18)] == [0, 6]


@pytest.mark.parametrize(("name", "damage"), [("greataxe", 35), ("scythe", 36)])
def test_a_higher_multiplier_raises_the_total_further(name, damage):
    assert dealt(weapon(name, attack_bonus=12, damage_bonus=7), with_defense(17), 20) == damage


@pytest.mark.parametrize(("reading", "ogre", "marilith"), [("automatic", 6, 0), ("totals", 0, 23)])
def test_a_natural_20_and_a_natural_1_follow_the_setting(reading, ogre, marilith):
    assert fight("Ogre", "Marilith", natural_rolls=reading).hit("Ogre", "Marilith", 20) == ogre
    assert fight("Marilith", "Brakka", natural_rolls=reading).hit("Marilith", "Brakka", 1) == marilith


@pytest.mark.parametrize(("cap", "damage"), [(None, 30), (1, 15), (2, 20), (3, 25), (4, 30), (6, 30)])
def test_a_table_may_cap_the_steps(cap, damage):
    table = fight(hero("Hero", CLUB, bab=20), dummy(), critical_cap=cap)
    assert table.hit("Hero", "Dummy", 10) == damage


def test_sneak_attack_is_static_and_flaming_is_rolled_and_neither_grows():
    flaming = replace(SABLE.weapons[0], extras=FLAMING)
    table = fight(replace(SABLE, weapons=(flaming, *SABLE.weapons[1:])), GIANT)
    table.situate("Sable", GIANT, flanking=True)
    assert table.hit("Sable", GIANT, 18, 4) == 30


def test_power_attack_grows_with_the_steps_and_vital_strike_does_not():
    feats = ("Power Attack", "Vital Strike")
    table = fight(hero("Hero", weapon("greatsword", enhancement=1), bab=8, Str=20, feats=feats), GIANT)
    for feat in feats:
        table.toggle("Hero", feat)
    assert table.hit("Hero", GIANT, 16) == 52


@pytest.mark.parametrize(
    ("better", "action", "damage"),
    [
        ((), "single", 5 + 5),
        ((), "full", 5),
        ((), "charge", 5),
        (("Improved Vital Strike",), "single", 5 + 9),
        (("Improved Vital Strike", "Greater Vital Strike"), "single", 5 + 14),
    ],
)
def test_vital_strike_adds_its_own_average_to_a_single_attack(better, action, damage):
    table = fight(hero("Hero", weapon("longsword"), feats=("Vital Strike", *better)), dummy())
    table.toggle("Hero", "Vital Strike")
    assert table.hit("Hero", "Dummy", 10, action=action) == damage


def test_extra_physical_dice_are_static():
    assert dealt(replace(CLUB, extras=(ExtraDamage(Dice.parse("3d6"), "physical"),)), dummy(), 15) == 15 + 11


@pytest.mark.parametrize(
    ("against", "target", "rolls", "damage"),
    [
        ("evil", {"alignment": "CE"}, (10, 5), 15),
        ("evil", {"alignment": "CN"}, (10,), 10),
        ("undead", {"type": "undead"}, (10, 5), 15),
        ("giants", {"subtypes": ("giant",)}, (10, 5), 15),
        ("undead", {}, (10,), 10),
    ],
)
def test_holy_and_bane_dice_are_rolled_against_their_own_prey(against, target, rolls, damage):
    held = replace(CLUB, extras=(ExtraDamage(Dice.parse("2d6"), "untyped", against),))
    assert dealt(held, dummy(**target), *rolls) == damage


@pytest.mark.parametrize(("rolls", "damage"), [((14,), 10), ((15, 7), 15 + 7), ((20, 7), 20 + 7)])
def test_what_a_critical_sets_off_happens_once(rolls, damage):
    burst = replace(CLUB, extras=(ExtraDamage(Dice.parse("1d10"), "fire", on_critical=True),))
    assert dealt(burst, dummy(), *rolls) == damage


def test_immunity_to_criticals_stops_the_steps_but_not_the_threat_bonus():
    ooze = with_defense(20, immunities=("critical hits",))
    assert dealt(CLUB, ooze, 19, bab=20) == 10
    assert dealt(replace(CLUB, threat_from=18), ooze, 18) == 10


def test_a_charging_lance_or_a_braced_spear_adds_its_base_beside_the_steps():
    for name, action, d20 in [("lance", "charge", 13), ("longspear", "brace", 15)]:
        table = fight(hero("Hero", weapon(name, damage_bonus=5)), dummy())
        assert table.hit("Hero", "Dummy", d20, action=action) == 10 + 5 + 10
    with refused("cannot be braced"):
        fight(hero("Hero", CLUB), dummy()).attack("Hero", "Dummy", action="brace")


def test_massive_damage_calls_for_no_save():
    table = fight(hero("Hero", weapon("club", damage_bonus=296)), dummy())
    assert (table.hit("Hero", "Dummy", 10), table.asked, table.status("Dummy")) == (300, None, "fine")


@pytest.mark.parametrize(("strength", "lethal", "nonlethal"), [(2, 0, 1), (6, 0, 1), (8, 1, 0)])
def test_a_hit_for_less_than_1_deals_1_nonlethal(strength, lethal, nonlethal):
    table = fight(hero("Hero", weapon("bite", dice=Dice.parse("1d3")), Str=strength), dummy())
    assert (table.hit("Hero", "Dummy", 12), table["Dummy"].vitals.nonlethal) == (lethal, nonlethal)


def test_a_swarm_rolls_nothing_and_cannot_be_parried():
    swarm = dummy(weapons=(weapon("bite", dice=Dice.parse("4d6"), traits=("no roll",)),), modes=0)
    table = fight(swarm, "Brakka")
    table.attack("Dummy", "Brakka")
    assert (table.asked, table.damage_taken("Brakka")) == (None, 14 - 7)


@pytest.mark.parametrize(
    ("changes", "damage"),
    [
        ({}, 3),
        ({"qualities": ("adamantine",)}, 12),
        ({"traits": ("ignores armor",)}, 9),
        ({"traits": ("bypasses any dr",)}, 19),
        ({"traits": ("touch",)}, 19),
    ],
)
def test_armor_dr_adds_to_the_best_other_dr(changes, damage):
    barbarian = dummy(armor=armor("breastplate", 2), dr=(DamageReduction(1),))
    table = fight(hero("Hero", weapon("club", damage_bonus=15, **changes)), barbarian)
    table.affect("Dummy", STONESKIN)
    assert table.hit("Hero", "Dummy", 10) == damage
    table.hurt("Dummy", 19, "fire")
    assert table.damage_taken("Dummy") == damage + 19


@pytest.mark.parametrize(
    ("bypass", "qualities", "plus", "passes"),
    [
        ("good or silver", ("silver",), 0, True),
        ("good or silver", (), 0, False),
        ("cold iron and good", ("cold iron",), 0, False),
        ("cold iron and good", ("cold iron", "good"), 0, True),
        ("epic, good, and silver", ("good", "silver"), 0, False),
        ("epic, good, and silver", (), 6, True),
        ("bludgeoning, good, or silver", ("good",), 0, True),
        ("magic", (), 0, False),
        ("magic", (), 1, True),
        ("silver", (), 2, False),
        ("silver", (), 3, True),
        ("cold iron", (), 3, True),
        ("adamantine", (), 3, False),
        ("adamantine", (), 4, True),
        ("lawful", (), 4, False),
        ("lawful", (), 5, True),
        ("epic", (), 5, False),
        ("", ("adamantine",), 6, False),
    ],
)
def test_what_bypasses_dr(bypass, qualities, plus, passes):
    held = weapon("club", damage_bonus=11 - plus, enhancement=plus, qualities=qualities)
    assert dealt(held, dummy(dr=(DamageReduction(10, bypass),)), 10 - plus) == (15 if passes else 5)


@pytest.mark.parametrize(
    ("plus", "d20", "damage", "poisoned"), [(1, 13, 1, True), (2, 13, 0, False), (2, 18, 4, True)]
)
def test_a_sting_that_dr_stops_delivers_no_poison(plus, d20, damage, poisoned):
    table = fight("Giant scorpion", replace(BRAKKA, armor=armor("full plate", plus)))
    assert table.hit("Giant scorpion", "Brakka", 1, 1, d20, action="full") == damage
    assert bool(table.prompt) == poisoned


def test_flames_and_a_grab_still_work_when_dr_stops_the_blow():
    table = fight(
        hero("Hero", weapon("club", extras=FLAMING, riders=("grab",))), dummy(armor=armor("full plate"))
    )
    assert table.hit("Hero", "Dummy", 10, 5) == 5
    assert "grab" in table.prompt.title


@pytest.mark.parametrize(
    ("reading", "giant", "marilith"), [("defense", 18, 0), ("dr", 23, 0), ("half dr", 28, 4)]
)
def test_natural_armor_three_ways(reading, giant, marilith):
    for foe, damage in [(GIANT, giant), ("Marilith", marilith)]:
        assert fight("Brakka", foe, natural_armor=reading).hit("Brakka", foe, 10) == damage


def test_a_mariliths_ten_attacks():
    table = fight("Marilith", replace(BRAKKA, hp=1000))
    assert table.hit("Marilith", "Brakka", *[10] * 10, action="full") == 309


@pytest.mark.parametrize(
    ("fields", "damage"),
    [
        ({"resistances": (Resistance("fire", 5), Resistance("fire", 10), Resistance("cold", 30))}, 11),
        ({"resistances": (Resistance("fire", 30),)}, 0),
        ({"immunities": ("fire",)}, 0),
        ({"vulnerabilities": ("fire",)}, 31),
        ({"vulnerabilities": ("fire",), "resistances": (Resistance("fire", 10),)}, 21),
    ],
)
def test_energy_meets_resistance_immunity_and_vulnerability(fields, damage):
    table = fight(dummy(**fields))
    table.hurt("Dummy", 21, "fire")
    assert table.damage_taken("Dummy") == damage


@pytest.mark.parametrize(
    ("changes", "damage"), [({}, 0), ({"enhancement": 1}, 5), ({"qualities": ("ghost touch",)}, 10)]
)
def test_the_incorporeal_take_half_from_magic_and_nothing_from_steel(changes, damage):
    assert dealt(replace(CLUB, **changes), dummy(subtypes=("incorporeal",)), 10) == damage


@pytest.mark.parametrize(("d100", "offered"), [(20, []), (21, ["Brakka"])])
def test_the_miss_chance_is_rolled_before_any_reaction(d100, offered):
    table = fight(GIANT, "Brakka")
    table.situate(GIANT, "Brakka", concealment=20)
    table.attack(GIANT, "Brakka", 10)
    assert str(table.prompt.dice) == "1d100"
    table.roll(d100)
    assert (table.offered, table.damage_taken("Brakka")) == (offered, 0)


def test_a_miss_asks_nothing():
    table = fight("Ogre", "Brakka", "Sable")
    table.situate("Ogre", "Brakka", concealment=20)
    table.attack("Ogre", "Brakka", 6)
    assert (table.asked, table.damage_taken("Brakka")) == (None, 0)


def test_two_claws_rend_for_static_damage():
    for rolls, damage in [((4, 1, 1), 9), ((4, 4, 1), 9 + 9 + 11), ((4, 1, 8), 9 + 10)]:
        target = replace(dummy(), role="character")
        assert fight("Troll", target).hit("Troll", "Dummy", *rolls, action="full") == damage


def test_the_log_explains_every_hit_with_sums_that_add_up():
    table = fight("Brakka", GIANT)
    table.hit("Brakka", GIANT, 10)
    totals = []
    for each in table.log[-1].sums:
        *lines, total = each.lines
        assert sum(line.amount for line in lines if not line.suppressed) == total.amount
        totals.append((each.title, total.amount))
    assert totals == [("Attack", 26), ("Defense", 17), ("Damage", 18)]


def test_vital_strike_repeats_the_dice_of_a_weapon_that_has_grown():
    table = fight(hero("Hero", weapon("longsword"), feats=("Vital Strike",)), dummy())
    table.toggle("Hero", "Vital Strike")
    table.affect("Hero", Effect("Enlarged", (Bonus("size", 1),)))
    assert table.hit("Hero", "Dummy", 11) == 7 + 7  # a Large longsword deals 2d6
