"""Core's combat feats that bend an attack."""

from dataclasses import replace

import pytest

from pyrules._content.weapons import weapon
from pyrules._model.effects import DamageReduction
from pyrules._rules.checks import cmb
from pyrules._rules.defense import defense
from pyrules._views.fight.turn import turn_view
from tests.rules.creatures import caster, condition, creature, dummy, fight, hero

MACE, BOW = weapon("heavy mace", "Medium"), weapon("longbow", "Medium")


def with_feat(*feats, arm=MACE, foes=1, **fields):
    others = [replace(dummy(), name=f"Foe {place}") for place in range(1, foes)]
    return fight(hero("Hero", arm, feats=feats, **fields), dummy(), *others)


def test_great_cleave_goes_on_while_it_hits():
    table = with_feat("Power Attack", "Cleave", "Great Cleave", foes=4)
    table.use("Hero", "great cleave", "Dummy")
    table.roll(10, 10, 1)
    assert (table.asked, sum(table.damage_taken(name) > 0 for name in table.order)) == (None, 2)


def test_manyshot_doubles_the_first_arrow():
    plain, many = (with_feat(*feats, arm=BOW, bab=6) for feats in ((), ("Manyshot",)))
    assert many.hit("Hero", "Dummy", 4, 1, action="full") == 2 * plain.hit(
        "Hero", "Dummy", 4, 1, action="full"
    )


def test_mobility_helps_only_against_the_attack_that_a_move_draws():
    table = fight(hero(feats=("Mobility",)), creature("Foe", MACE))
    table.act("Hero", "move")
    assert table.prompt.options[0].needs == 14


def test_blind_fight_keeps_dex_in_melee():
    table = fight(creature("Foe", MACE), hero(Dex=14, feats=("Blind-Fight",)))
    table.affect("Foe", condition("invisible"))
    table.attack("Foe", "Hero")
    assert table.prompt.needs == 12


def test_an_awesome_blow_hurts_and_floors_a_smaller_foe():
    table = with_feat("Awesome Blow", size="Large")
    table.use("Hero", "awesome blow", "Dummy")
    table.roll(15)
    assert (table.conditions("Dummy"), table.damage_taken("Dummy") > 0) == ({"prone"}, True)


def test_a_lunge_costs_2_defense():
    table = with_feat("Lunge", bab=6)
    table.toggle("Hero", "lunge")
    assert defense(table.profile("Hero")).value == 8


def test_spring_attack_draws_nothing_from_its_target():
    table = fight(
        hero("Hero", MACE, feats=("Spring Attack",)), creature("Foe", MACE), creature("Other", MACE)
    )
    table.use("Hero", "spring attack", "Foe")
    if table.asked == "attack":
        table.roll(1)
    assert [option.who for option in table.prompt.options] == [table.id("Other")]


def test_combat_casting_helps_a_caster_who_is_held():
    bonuses = []
    for feats in ((), ("Combat Casting",)):
        table = fight(dummy(), caster("Shield", feats=feats))
        table.maneuver("Dummy", "Mage", "grapple", 15)
        table.next_turn()
        table.cast("Mage", "shield", force=True)
        bonuses.append(table.prompt.bonus)
    assert bonuses == [20, 24]


def test_a_stunning_fist_is_declared_and_spent():
    table = fight(hero(level=4, Wis=14, feats=("Improved Unarmed Strike", "Stunning Fist")), dummy())
    table.toggle("Hero", "stunning fist")
    table.hit("Hero", "Dummy", 10)
    assert table.prompt.needs == 10 + 2 + 2
    table.roll(2)
    assert (table.conditions("Dummy"), table["Hero"].stance.toggles) == ({"stunned"}, ())


@pytest.mark.parametrize(
    ("feat", "left"),
    [("Blinding", "blinded"), ("Deafening", "deafened"), ("Exhausting", "exhausted"),
     ("Sickening", "sickened"),
     ("Staggering", "staggered"), ("Stunning", "stunned"), ("Tiring", "fatigued")],
)  # fmt: skip
def test_a_critical_feat_needs_a_critical(feat, left):
    table = with_feat(f"{feat} Critical", bab=6)
    table.attack("Hero", "Dummy", action="full")
    table.roll(4)
    assert table.conditions("Dummy") == set()
    table.roll(20)
    while table.asked:
        table.roll(2)
    assert table.conditions("Dummy") == {left}


def test_greater_trip_adds_2_and_the_fall_provokes():
    table = with_feat("Improved Trip", "Greater Trip")
    assert cmb(table.profile("Hero"), "trip").value == 4
    table.maneuver("Hero", "Dummy", "trip", 10)
    assert table.asked == "opportunity"


def test_a_dazzling_display_is_one_check_against_all():
    table = with_feat("Dazzling Display", foes=2)
    table.use("Hero", "dazzling display", "Dummy", "Foe 1")
    table.roll(11)
    assert table.conditions("Dummy") == table.conditions("Foe 1") == {"shaken"}


def test_a_spirited_charge_doubles():
    table = with_feat("Spirited Charge")
    table.toggle("Hero", "spirited charge")
    assert table.hit("Hero", "Dummy", 8, action="charge") == 2 * 5


def test_an_arcane_strike_adds_damage_and_counts_as_magic():
    table = fight(
        hero("Hero", MACE, level=5, feats=("Arcane Strike",)), dummy(dr=(DamageReduction(5, "magic"),))
    )
    table.toggle("Hero", "arcane strike")
    assert table.hit("Hero", "Dummy", 10) == 5 + 2


def test_a_feat_that_needs_a_map_is_a_reminder_on_its_turn():
    table = with_feat("Flyby Attack")
    assert [line.partition(":")[0] for line in turn_view(table.fight)["reminders"]] == ["Flyby Attack"]
