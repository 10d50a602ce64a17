"""The full odds, as the sheet shows them."""

from copy import deepcopy

import pytest

from pyrules._content.bestiary import creature
from pyrules._content.sample import BRAKKA, ILYRA, SABLE
from pyrules._forecast.spread import Spread
from pyrules._views.chart import charts
from pyrules._views.odds_sheet import odds_sheet
from tests.forecast.sheets import fight_of, under_way

GIANT = creature("Hill giant")


def steps(shot):
    return [(step["label"], step["chance"], step["damage"]) for step in shot["steps"]]


def test_a_giants_club_on_a_fighter_in_plate():
    fight = under_way([BRAKKA], [GIANT])
    fight.get("p0").vitals.hp = 35

    view = odds_sheet(fight, "f0", "p0", "One attack: Greatclub")

    # +14 against 14: a 2 to 4 is a plain hit, each five more a step, and a 20 comes to 36.
    assert (view["shots"][0]["hit"], view["shots"][0]["needs"]) == ("95%", "on 2+")
    assert steps(view["shots"][0]) == [
        ("Plain", "15%", "12 dmg"),
        ("+50%", "25%", "21 dmg"),
        ("+100%", "25%", "31 dmg"),
        ("+150%", "25%", "40 dmg"),
        ("+200%", "5%", "50 dmg"),
    ]
    # Against a d20 of 15 to 20, the sword's parry fails on 13, 14, 15, 16, 17 and 18 faces: 93 in 400.
    assert view["columns"] == ["No parry", "1 parry"]
    assert view["figures"][0]["values"][0] == "27.3"
    assert view["figures"][2] == {"label": "Chance to drop (36+)", "values": ["30%", "23%"]}


def test_supposing_changes_the_odds_and_not_the_fight():
    fight = fight_of([SABLE], [GIANT])
    before = deepcopy(fight)

    def plain_hit(**suppose):
        view = odds_sheet(fight, "p0", suppose={"Flat-footed": False, **suppose})
        return view["shots"][0]["bonus"]["text"], view["shots"][0]["steps"][0]["damage"]

    assert "cannot parry now (flat-footed)" in odds_sheet(fight, "p0")["parry"]
    assert plain_hit() == ("+10", "3 dmg")
    assert plain_hit(Flanking=True) == ("+12", "17 dmg")
    assert fight == before


def test_every_attack_on_offer_has_odds():
    fight = under_way([ILYRA, BRAKKA], [creature("Marilith"), creature("Giant scorpion")])
    for attacker in fight.combatants:
        for attack in odds_sheet(fight, attacker.id)["attacks"]:
            view = odds_sheet(fight, attacker.id, attack=attack["value"])
            assert view["attack"] == attack["value"]
            assert view["charts"][0]["bars"][0]["orMore"] == "100%"
    assert odds_sheet(fight, "p0", "f1", "Scorching ray")["shots"][0]["name"] == "2 × Scorching ray"
    assert "What else may come of it: Grab, Poison, Constrict." in odds_sheet(fight, "f1")["leftOut"]


def test_a_creature_alone_has_no_targets():
    assert odds_sheet(fight_of([BRAKKA], []), "p0") == {"name": "Brakka", "targets": []}


@pytest.mark.parametrize(("highest", "threshold"), [(0, 5), (7, 3), (100, 37), (100, 500), (413, 1)])
def test_the_bars_cover_every_amount_once_and_part_at_the_threshold(highest, threshold):
    (chart,) = charts([Spread(dict.fromkeys(range(highest + 1), 1), highest + 1)], "Damage", 0, threshold)

    covered = []
    for bar in chart["bars"]:
        first, _, last = bar["label"].partition("–")
        amounts = range(int(first), int(last or first) + 1)
        assert {amount >= threshold for amount in amounts} == {bar["marked"]}
        covered += amounts
    assert covered == list(range(highest + 1))
    assert len(chart["bars"]) <= 22
