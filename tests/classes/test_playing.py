"""Built characters at the table."""

from dataclasses import replace

import pytest

from pyrules._content.features import feats_named
from pyrules._content.outcomes import Casting
from pyrules._content.shapes import dragon_shapes
from pyrules._library.building import with_levels
from pyrules._library.outfitting import with_magic_weapon, with_worn
from pyrules._model import commands as do
from pyrules._model.effects import DamageReduction, Effect
from pyrules._model.gear import Grip, Loadout
from pyrules._rules import checks
from pyrules._rules.attack import matchup
from pyrules._rules.damage import other_dr, resistance
from pyrules._rules.defense import armor_dr, defense, speed
from pyrules._rules.figures import uses_left, worked_dc
from pyrules._rules.full_attack import full_attack
from pyrules._rules.profile import sheet_profile
from pyrules._rules.spells import ability_power, options
from pyrules._rules.swing import single_attack
from pyrules._rules.vitality import normal_maximum
from tests.classes.making import DUMMY, dummy, made

ALLY = dummy(name="Ally", role="character", hp=60)


def left(table, feature, who="Hero"):
    own = table.profile(who)
    return uses_left(
        table[who], own, next(each for each in own.abilities.values() if each.feature == feature)
    )


def blow(table, who="Hero", target="Dummy"):
    """The attack bonus, and the damage before any critical step."""
    match = matchup(table.fight, table[who], single_attack(table.profile(who)), table[target], "single")
    return match.attack.value, match.base.value


def gain(before, after):
    return tuple(new - old for old, new in zip(before, after, strict=True))


def next_round(table):
    table.next_turn()
    table.turn_of("Hero")


def test_rage_counts_its_rounds_opens_its_powers_and_tires(table):
    table.start(made("Barbarian 4", str=18, con=14, rage_power=["powerful blow", "animal fury"]), DUMMY)
    calm, hp, swings = blow(table), table.hp("Hero"), len(full_attack(table.profile("Hero")))
    table.toggle("Hero", "rage")
    assert (gain(calm, blow(table)), table.hp("Hero") - hp) == ((2, 3), 8)
    assert len(full_attack(table.profile("Hero"))) == swings + 1
    table.toggle("Hero", "powerful blow")
    assert gain(calm, blow(table)) == (2, 3 + 2)
    table.hit("Hero", "Dummy", 2)
    assert gain(calm, blow(table)) == (2, 3)
    next_round(table)
    assert left(table, "rage") == 4 + 2 + 2 * 3 - 2
    table.toggle("Hero", "rage", on=False)
    assert "fatigued" in table.conditions("Hero")


def test_roused_anger_rages_while_fatigued_and_ends_exhausted(table):
    table.start(made("Barbarian 2", rage_power="roused anger"), DUMMY)
    table.affect("Hero", Effect("Tired", conditions=("fatigued",)))
    table.toggle("Hero", "rage")
    table.toggle("Hero", "rage", on=False)
    assert "exhausted" in table.conditions("Hero")


def test_a_barbarians_damage_reduction_grows_in_a_rage(table):
    table.start(made("Barbarian 10", rage_power="increased damage reduction"), DUMMY)
    copies = table["Hero"].sheet.build.picks["rage power"].count("increased damage reduction")
    assert [dr.amount for dr, _ in other_dr(table.profile("Hero"))] == [2]
    table.toggle("Hero", "rage")
    assert [dr.amount for dr, _ in other_dr(table.profile("Hero"))] == [2 + copies]


def test_a_performance_reaches_allies_counts_rounds_and_ends_with_the_fight(table):
    table.start(made("Bard 8", cha=16, feat=["Dodge", "Run"]), ALLY, DUMMY)
    before = blow(table, "Ally")
    table.toggle("Hero", "inspire courage")
    assert gain(before, blow(table, "Ally")) == (2, 2)
    next_round(table)
    assert left(table, "bardic performance") == 4 + 3 + 2 * 7 - 2
    table.toggle("Hero", "dirge of doom")
    assert (blow(table, "Ally"), table.conditions("Dummy")) == (before, {"shaken"})
    table.do(do.EndFight(), force=True)
    assert (table["Hero"].stance.toggles, table.conditions("Dummy")) == ((), set())


def test_channelling_heals_the_living_and_the_sun_domain_burns_the_dead(table):
    table.start(made("Cleric 5", cha=14, domain=["sun", "war"]), ALLY, dummy(type="undead"))
    table.hurt("Ally", 30)
    table.use("Hero", "channel positive energy", "Ally", choice="Heal the living")
    assert str(table.prompt.dice) == "3d6"
    table.roll(11)
    assert table.hp("Ally") == 41
    next_round(table)
    table.use("Hero", "channel positive energy", "Dummy", choice="Harm the undead")
    for _ in range(2):
        table.roll(10 if str(table.prompt.dice) == "3d6" else 13)  # against DC 10 + 2 + 2
    assert (table.damage_taken("Dummy"), left(table, "channel positive energy")) == (10 + 5, 3)


@pytest.mark.parametrize(
    ("hero", "power", "dice"),
    [
        (made("Cleric 6", wis=18, domain="fire"), "fire bolt", "1d6+3"),
        (made("Wizard 6", int=18, school="conjuration"), "acid dart", "1d6+3"),
        (made("Sorcerer 6", cha=18, bloodline="elemental (cold)"), "elemental ray (cold)", "1d6+3"),
    ],
)
def test_a_ray_from_a_domain_school_or_bloodline_costs_a_use_and_no_hit_points(table, hero, power, dice):
    table.start(hero, DUMMY)
    table.use("Hero", power, "Dummy")
    table.roll(12)
    table.take_it()
    assert str(table.prompt.dice) == dice
    assert (left(table, power.partition(" (")[0]), table.pools("Hero")[2]) == (3 + 4 - 1, hero.hp)


def test_wild_shape_takes_an_animals_attacks(table):
    table.start(made("Druid 6", str=14, nature_bond="domain"), DUMMY)
    own = table.profile("Hero")
    shapes = list(options(own, own.abilities["wild shape"]))
    assert {"Wolf", "Tiger"} <= set(shapes)
    assert "Elephant" not in shapes
    table.use("Hero", "wild shape", "Hero", choice="Tiger")
    own = table.profile("Hero")
    assert sorted(swing.name for swing in full_attack(own)) == ["Bite", "Claw", "Claw"]
    assert (own.score("str"), own.sheet.size, armor_dr(own).value, left(table, "wild shape")) == (
        18,
        "Large",
        0,
        1,
    )


def test_a_fighters_training_and_bravery():
    trained, other = (
        sheet_profile(made("Fighter 9", dex=16, weapon_training=each))
        for each in (["heavy blades", "bows"], ["axes", "bows"])
    )
    one, two = single_attack(trained), single_attack(other)
    assert (one.attack.value - two.attack.value, one.damage.value - two.damage.value) == (2, 2)
    assert (defense(trained).value - defense(trained, flat_footed=True).value, speed(trained).value) == (
        2,
        30,
    )
    assert checks.save(trained, "will", ("fear",)).value - checks.save(trained, "will").value == 2


def test_a_monks_ki_stunning_fist_and_ki_strike(table):
    sheet = made("Monk 7", wis=16)
    sheet = replace(sheet, abilities=tuple(each for each in sheet.abilities if "amulet" not in each.feature))
    table.start(sheet, dummy(dr=(DamageReduction(10, "magic and silver"),)))
    assert len(full_attack(table.profile("Hero"))) == 3
    table.use("Hero", "ki pool", "Hero", choice="Extra attack")
    assert (len(full_attack(table.profile("Hero"))), left(table, "ki pool")) == (
        4,
        3 + 3 + 2 - 1,
    )  # with Extra Ki
    own = table.profile("Hero")
    assert matchup(table.fight, table["Hero"], single_attack(own), table["Dummy"]).dr.amount == 0
    table.toggle("Hero", "stunning fist")
    table.hit("Hero", "Dummy", 10, 15)  # against DC 10 + 3 + 3
    assert ("stunned" in table.conditions("Dummy"), left(table, "stunning fist")) == (True, 6)


def test_a_paladin_smites_heals_and_shields_allies(table):
    fiend = dummy(alignment="CE", dr=(DamageReduction(10),))
    table.start(made("Paladin 7", cha=16, feat=["Dodge", "Run", "Endurance"]), ALLY, fiend)
    before = blow(table)
    table.situate("Hero", "Dummy", smite=True)
    assert (gain(before, blow(table)), left(table, "smite")) == ((3, 7), 2)
    assert checks.save(table.profile("Ally"), "will", ("fear",)).value == 4
    table.hurt("Hero", 20)
    table.affect("Hero", Effect("Tired", conditions=("fatigued",)))
    table.use("Hero", "lay on hands (fatigued, staggered)", "Hero")
    assert str(table.prompt.dice) == "3d6"
    table.roll(12)
    assert (table.damage_taken("Hero"), table.conditions("Hero"), left(table, "lay on hands")) == (
        8,
        set(),
        5,
    )
    table.use("Hero", "paladin's channel", "Hero", choice="Heal the living")
    assert (str(table.prompt.dice), left(table, "lay on hands")) == ("4d6", 3)


def test_a_divine_bond_adds_to_the_weapons_own_plus(table):
    table.start(made("Paladin 8"), DUMMY)
    before = blow(table)
    table.use("Hero", "divine bond", "Hero", choice="+2")
    assert gain(before, blow(table)) == (2, 2)


def test_a_rangers_favored_enemies_style_and_bond(table):
    ranger = made("Ranger 6", **{"hunter's_bond": "allies"}, favored_enemy=["undead", "giant"])
    table.start(
        ranger, ALLY, DUMMY, dummy(name="Ghost", type="undead"), dummy(name="Ettin", subtypes=("giant",))
    )
    assert [gain(blow(table), blow(table, target=each)) for each in ("Ghost", "Ettin")] == [(4, 4), (2, 2)]
    table.use("Hero", "hunter's bond (undead +2, giant +1)", "Ally", choice="Undead")
    assert gain(blow(table, "Ally"), blow(table, "Ally", "Ghost")) == (2, 2)


def test_a_two_weapon_ranger_needs_no_dexterity():
    both = Loadout((Grip("weapon", "Longsword"), Grip("weapon", "Unarmed strike")))
    assert (
        len(full_attack(sheet_profile(made("Ranger 6", dex=10, combat_style="two weapons"), loadout=both)))
        == 4
    )


def test_a_sneak_attack_has_one_talent(table):
    table.start(made("Rogue 5", rogue_talent=["bleeding attack", "slow reactions"]), DUMMY)
    table.situate("Hero", "Dummy", flanking=True)
    table.toggle("Hero", "bleeding attack")
    table.hit("Hero", "Dummy", 10)
    assert [str(each.ongoing.dice) for each in table["Dummy"].stance.effects] == ["3"]


@pytest.mark.parametrize("hero", [made("Rogue 4", rogue_talent="resiliency"), made("Fighter 4", "half-orc")])
def test_a_last_stand_comes_once_a_day(table, hero):
    table.start(DUMMY, hero)
    table.hurt("Hero", hero.hp + 2)
    assert not table.profile("Hero").down
    assert list(table["Hero"].uses.values()) == [1]


def test_racial_bonuses_wait_for_their_conditions(table):
    foes = (dummy(name="Orc", subtypes=("orc",)), dummy(name="Ettin", subtypes=("giant",)))
    table.start(made("Fighter 2", "dwarf"), DUMMY, *foes)
    own = table.profile("Hero")

    def guard(foe):
        return matchup(
            table.fight, table[foe], single_attack(table.profile(foe)), table["Hero"]
        ).defense.value

    assert (gain(blow(table), blow(table, target="Orc")), guard("Ettin") - guard("Orc")) == ((1, 0), 4)
    assert checks.save(own, "fort", ("poison",)).value - checks.save(own, "fort").value == 2
    assert (checks.cmd(own, "trip").value - checks.cmd(own).value, speed(own).value) == (4, 20)


def test_worn_gear_applies_its_bonuses_to_any_sheet():
    sheet = dummy(level=5)
    for item, amount in [
        ("ring of protection", 2),
        ("cloak of resistance", 3),
        ("belt of physical perfection", 4),
        ("headband of inspired wisdom", 2),
        ("amulet of natural armor", 1),
        ("bracers of armor", 4),
        ("ring of energy resistance", 10),
    ]:
        sheet = with_worn(sheet, item, amount)
    own = sheet_profile(sheet)
    assert (defense(own).value, defense(own, touch=True).value, armor_dr(own).value) == (15, 14, 2)
    assert [checks.save(own, each).value for each in ("fort", "ref", "will")] == [5, 5, 4]
    assert (normal_maximum(own).value, resistance(own, "acid")) == (510, 10)


def test_a_headband_adds_to_the_pools_and_dcs():
    own = sheet_profile(with_worn(made("Cleric 3", cha=10), "headband of alluring charisma", 4))
    assert own.abilities["channel positive energy"].uses == 3 + 2


def test_weapon_properties_play_and_come_off_again(table):
    plain = made("Fighter 1")
    magic = with_magic_weapon(plain, 0, 1, ["flaming", "keen", "speed", "undead bane"])
    table.start(magic, DUMMY, dummy(name="Ghost", type="undead"))
    swings = full_attack(table.profile("Hero"))
    assert (len(swings), swings[0].threat_from) == (2, 17)
    assert gain(blow(table), blow(table, target="Ghost")) == (2, 2)
    table.hit("Hero", "Dummy", 5)
    assert str(table.prompt.dice) == "1d6"
    assert with_magic_weapon(magic, 0, 0, []) == plain


@pytest.mark.parametrize("feature", ["stunning fist", "fatiguing fist", "gorgon's fist"])
def test_a_feats_dc_goes_by_character_level(feature):
    monk = made("Monk 6", wis=14, monk_feat=["Dodge", "Scorpion Style", "Gorgon's Fist"])
    own = sheet_profile(with_levels(monk, "fighter", 4))
    assert worked_dc(own, own.abilities[feature]) == 10 + 10 // 2 + own.modifiers["wis"]


def test_turning_undead_goes_by_cleric_level():
    own = sheet_profile(with_levels(made("Cleric 4", cha=14, feat="Turn Undead"), "fighter", 3))
    assert worked_dc(own, own.abilities["turn undead"]) == 10 + 4 // 2 + 2


def test_what_is_typed_in_brackets_counts_in_any_case():
    own = sheet_profile(
        dummy(abilities=feats_named("Elemental ray (Cold)", "Lay on Hands (Shaken,Poisoned)"))
    )
    ray, hands = (ability_power(own, each) for each in own.abilities.values())
    assert (ray.damage_type, hands.ends) == ("cold", ("shaken", "poison"))


def test_the_greatest_dragons_form_is_immune_to_its_energy():
    lesser, greatest = (dragon_shapes(grade)["Fire"].power(Casting(15)).effect for grade in (2, 3))
    assert (lesser.resistance.amount, lesser.immunities) == (30, ())
    assert (greatest.resistance, greatest.immunities) == (None, ("fire",))
