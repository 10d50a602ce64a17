"""Reserve, healing, rest and sleep, all outside a fight."""

import pytest

from pyrules._dice import Dice
from pyrules._model import commands as do
from pyrules._model.effects import Bonus, Effect, Ongoing, Power
from pyrules._model.sheet import Ability
from tests.rules.creatures import camp, condition, dummy, fight, hero, refused

ENDURANCE = Effect("Endurance", (Bonus("con", 4),))


def oren(hp, reserve, **settings):
    """Oren, who has spent 14 of his 59 on spells."""
    table = camp("Oren", **settings)
    table.set("Oren", lost_maximum=14, hp=hp, reserve=reserve)
    return table


def test_a_newcomer_has_as_much_reserve_as_hit_points():
    assert camp("Oren").pools("Oren") == (59, 59, 59)


@pytest.mark.parametrize(
    ("amount", "magical", "pools"),
    [(10, True, (41, 20, 45)), (26, True, (45, 32, 45)), (99, True, (45, 45, 45)), (26, False, (45, 20, 45))],
)
def test_only_magical_healing_overflows_into_reserve(amount, magical, pools):
    table = oren(31, 20)
    table.heal("Oren", amount, magical)
    assert table.pools("Oren") == pools


@pytest.mark.parametrize(
    "source",
    [
        Ability("Cure light wounds", "potion", caster_level=1),
        Ability("Cure light wounds", "wand", caster_level=1),
        Ability("Channel energy", "supernatural", power=Power("allies", healing=Dice.parse("2d6"))),
    ],
)
def test_potions_wands_and_channeling_overflow(source):
    table = camp(hero(abilities=(source,)))
    table.set("Hero", hp=98, reserve=0)
    table.use("Hero", source.name, "Hero")
    table.roll(9)
    assert table.pools("Hero") == (100, 7, 100)


@pytest.mark.parametrize(
    ("hp", "reserve", "asked", "pools"),
    [
        (5, 32, None, (37, 0, 45)),
        (40, 32, None, (45, 27, 45)),
        (5, 32, 10, (15, 22, 45)),
        (5, 32, 0, (5, 32, 45)),
        (40, 32, 99, (45, 27, 45)),
        (0, 32, None, (32, 0, 45)),
    ],
)
def test_catching_your_breath_trades_one_for_one(hp, reserve, asked, pools):
    table = oren(hp, reserve)
    table.do(do.CatchBreath({} if asked is None else {table.id("Oren"): asked}))
    assert (table.pools("Oren"), table.fight.clock) == (pools, 100)


def test_the_unconscious_cannot_catch_their_breath():
    table = oren(-3, 32)
    with refused("still dying"):
        table.do(do.CatchBreath())
    table.do(do.Mark(table.id("Oren"), "stable"))
    table.do(do.CatchBreath())
    assert table.pools("Oren") == (-3, 32, 45)


def test_a_breather_needs_calm():
    with refused("still on"):
        fight(hero(), dummy()).do(do.CatchBreath())
    table = oren(5, 32)
    table.affect("Oren", Effect("Bleed", ongoing=Ongoing(Dice.parse("1"))))
    with refused("still bleeding"):
        table.do(do.CatchBreath())


def test_short_buffs_run_out_in_a_breather():
    table = oren(5, 32)
    for rounds in (100, 101):
        table.affect("Oren", Effect(f"For {rounds}", rounds=rounds))
    table.do(do.CatchBreath())
    assert table.effects("Oren") == ["For 101"]


@pytest.mark.parametrize(
    ("reading", "how", "pools"),
    [
        ("maximums", "", (45, 59, 59)),
        ("everything", "", (59, 59, 59)),
        ("maximums", "awake", (37, 45, 45)),
        ("everything", "awake", (37, 45, 45)),
        ("everything", "interrupted", (37, 0, 45)),
    ],
)
def test_rest_fills_the_reserve_and_only_sleep_restores_the_maximum(reading, how, pools):
    table = oren(37, 0, sleep=reading)
    table.do(do.Rest(**{how: (table.id("Oren"),)} if how else {}))
    assert (table.pools("Oren"), table.fight.clock) == (pools, 8 * 600)


def test_a_morning_breather_finishes_what_sleep_began():
    table = oren(37, 0)
    table.do(do.Rest())
    table.do(do.CatchBreath())
    assert table.pools("Oren") == (59, 45, 59)


def test_sleep_renews_daily_uses_and_mends_damage_but_not_charges_or_drain():
    table = camp(hero(abilities=(Ability("Smite", uses=1), Ability("Wand", "wand", uses=1))))
    for name in ["Smite", "Wand"]:
        table.use("Hero", name)
    table.hurt("Hero", 3, "str")
    table.hurt("Hero", 3, "dex drain")
    table.affect("Hero", condition("fatigued"))
    table.do(do.Rest())
    table.use("Hero", "Smite")
    with refused("no uses left"):
        table.use("Hero", "Wand")
    losses = [(loss.damage, loss.drain) for loss in table["Hero"].stance.losses]
    assert (losses, table.effects("Hero")) == ([(2, 0), (0, 3)], [])


def test_reserve_follows_the_maximum_down_but_never_up():
    table = camp(hero(level=5))
    table.affect("Hero", ENDURANCE)
    assert table.pools("Hero") == (110, 100, 110)
    table.heal("Hero", 7)
    table.end_effect("Hero", "Endurance")
    assert table.pools("Hero") == (100, 100, 100)


def test_healing_removes_as_much_nonlethal_damage():
    table = camp(hero())
    table.hurt("Hero", 8)
    table.hurt("Hero", 6, "nonlethal")
    table.heal("Hero", 5)
    assert (table.damage_taken("Hero"), table["Hero"].vitals.nonlethal) == (3, 1)


def test_nonlethal_damage_fades_by_a_point_a_level_each_hour():
    table = camp(hero(level=3))
    table.hurt("Hero", 10, "nonlethal")
    table.do(do.PassTime(2 * 600))
    assert table["Hero"].vitals.nonlethal == 4
