"""How a rage ends."""

import pytest

from pyrules._model import commands as do
from tests.rules.creatures import fight, hero, refused


def raging(*feats):
    """In the third round of a rage. The creature is alone, so each turn is a round."""
    table = fight(hero(level=2, feats=("Rage", *feats)))
    table.toggle("Hero", "Rage")
    table.next_turn()
    table.next_turn()
    return table


def test_fatigue_lasts_twice_as_long_as_the_rage_and_bars_another():
    table = raging()
    table.toggle("Hero", "Rage", on=False)
    for _ in range(6):
        with refused("cannot use Rage while fatigued"):
            table.toggle("Hero", "Rage")
        table.next_turn()
    assert table.profile("Hero").conditions == ()


def test_tireless_rage_leaves_no_fatigue():
    table = raging("Tireless Rage")
    table.toggle("Hero", "Rage", on=False)
    assert (table.effects("Hero"), table.hp("Hero")) == ([], 100)


def test_falling_unconscious_ends_it_and_takes_its_hit_points():
    table = raging()
    table.hurt("Hero", 105)
    assert (table["Hero"].stance.toggles, table.hp("Hero")) == ((), -1 - 4)


@pytest.mark.parametrize(("rounds", "raged", "hp"), [(9, ("rage",), 104), (10, (), 100)])
def test_a_quiet_minute_ends_it(rounds, raged, hp):
    table = raging()
    table.do(do.EndFight())
    table.do(do.PassTime(rounds))
    assert (table["Hero"].stance.toggles, table.hp("Hero"), table.effects("Hero")) == (raged, hp, [])
