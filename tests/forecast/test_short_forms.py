"""The odds shown beside a choice. Each expected figure is worked out in its comment."""

from dataclasses import replace
from fractions import Fraction

import pytest

from pyrules._content.features import has
from pyrules._dice import Dice
from pyrules._model.combatant import Stance
from pyrules._model.commands import Stunt
from pyrules._model.effects import Bonus, Effect
from pyrules._model.gear import Grip, Loadout, Weapon
from pyrules._model.sheet import Sheet
from pyrules._rules.attack import matchup
from pyrules._rules.profile import profile
from pyrules._rules.swing import single_attack
from pyrules._rules.vitality import damage_to_drop
from pyrules._views import odds
from tests.forecast.oracle import Attack, Target
from tests.forecast.sheets import standing, under_way, wielding

JELLY = standing(Target(11, takes_criticals=False))


def texts(choices):
    def text(choice):
        parts = [choice.get("chance"), "damage" in choice and f"{choice['damage']} expected"]
        return " · ".join(filter(None, parts)) + " (best)" * choice["best"]

    return list(map(text, choices))


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (0.001, "<1%"), (Fraction(1, 8), "13%"), (0.999, ">99%"), (1, "100%")]
)
def test_only_a_certainty_reads_as_one(chance, shown):
    assert odds.percent(chance) == shown


def test_a_parry_and_a_guard_show_their_chance_and_what_still_lands():
    fight = under_way([standing(Target(13, dr=1)), standing(Target(14, dr=7))], [wielding([Attack(14, 19)])])
    wizard, fighter, giant = fight.combatants
    club = single_attack(profile(giant, fight.settings))
    options = [(16, None), (18, matchup(fight, giant, club, fighter))]

    shown = odds.reaction_odds(matchup(fight, giant, club, wizard), 7, 21, options)

    # The hit deals 27 to her or 21 to him: 0.75 × 27, against 0.85 × 27 + 0.15 × 21.
    assert texts(shown) == ["25% · 20.3 expected (best)", "15% · 26.1 expected"]


def test_each_loadout_shows_its_expected_damage():
    sheet = Sheet("Duelist", weapons=(Weapon("Sword", Dice(modifier=10), count=2),))
    fight, sword = under_way([sheet], [JELLY]), Grip("weapon", "Sword")

    shown = odds.loadout_odds(fight, *fight.combatants, [Loadout((sword,)), Loadout((sword, sword))])

    # One sword hits on 11 or more. At −6, each of two hits on 17 or more.
    assert texts(shown) == ["5.0 expected (best)", "4.0 expected"]


def test_power_attack_pays_for_a_weak_blow_and_not_for_a_strong_one():
    def shown(damage):
        fight = under_way([wielding([Attack(0, damage)])], [JELLY])
        return odds.toggle_odds(fight, *fight.combatants, "power attack")

    # −1 and +2: 0.45 × (damage + 2) against 0.5 × damage.
    assert [shown(10)[way]["damage"] for way in ("on", "off")] == ["5.4", "5.0"]
    assert shown(10)["on"]["best"]
    assert [shown(38)[way]["damage"] for way in ("on", "off")] == ["18.0", "19.0"]
    assert shown(38)["off"]["best"]


def test_expected_damage_counts_the_parries_in_hand():
    fencer = standing(Target(11, takes_criticals=False, parries=(Attack(40, 1),)))
    fight = under_way([wielding([Attack(0, 40)])], [fencer])
    attacker, target = fight.combatants

    def shown():
        return odds.toggle_odds(fight, attacker, target, "Power Attack")["off"]["damage"]

    assert shown() == "1.0"  # half the attacks hit, and only a natural 1 fails to parry
    target.parries = "never"
    assert shown() == "20.0"
    target.parries, target.reactions_used = "ask", 1
    assert shown() == "20.0"


def test_true_strike_helps_the_first_attack_only():
    fight = under_way([wielding([Attack(0, 20)] * 2)], [JELLY])
    attacker, target = fight.combatants
    attacker.stance = Stance(effects=(Effect("True strike", (Bonus("attack", 20),), next_attack=True),))

    # 0.95 × 20 + 0.5 × 20
    assert odds.toggle_odds(fight, attacker, target, "Power Attack")["off"]["damage"] == "29.0"


def test_an_attack_stunt_lists_each_penalty_and_marks_the_best():
    fight = under_way([wielding([Attack(0, 10)], skills={"Acrobatics": 0})], [JELLY])
    stunt = Stunt("p0", "attack", ("Acrobatics",), "f0", "CMB")

    shown = odds.stunt_odds(fight, stunt)

    # Of 400 pairs of dice, 210 win at even bonuses, then 171, 136, 105, 78 and so on.
    # Half the attacks hit, so n multiples add n × that chance to the plain 5.
    assert [choice["label"] for choice in shown] == [f"+{2 * n} damage" for n in range(1, 11)]
    assert texts(shown[:5]) == [
        "53% · 5.5 expected",
        "43% · 5.9 expected",
        "34% · 6.0 expected",
        "26% · 6.1 expected (best)",
        "20% · 6.0 expected",
    ]
    assert texts(odds.stunt_odds(fight, replace(stunt, target=""), opposing=-2)[1:2]) == ["53%"]


def test_a_disrupting_stunt_weighs_the_check_against_the_save():
    fight = under_way([Sheet("Rogue", skills={"Acrobatics": 16})], [Sheet("Dragon", fort=9)])

    shown = {
        each["dc"]: each for each in odds.stunt_odds(fight, Stunt("p0", "disrupting", ("Acrobatics",), "f0"))
    }

    # DC 18 needs a 12 (45%), and the dragon then fails on 8 or less (40%).
    assert (shown[18]["check"], shown[18]["chance"], shown[18]["best"]) == ("45%", "18%", True)
    assert (min(shown), max(shown)) == (7, 26)


def test_every_check_of_a_free_form_stunt_must_pass():
    fight = under_way([Sheet("Rogue", skills={"Acrobatics": 4, "Climb": 9})], [])
    stunt = Stunt("p0", "free-form", ("Acrobatics", "Climb"), dc=15)
    assert texts(odds.stunt_odds(fight, stunt)) == ["38%"]  # 50% × 75%


@pytest.mark.parametrize(
    ("sheet", "needed"),
    [
        (Sheet("Guard", hp=10), 11),
        (Sheet("Orc", hp=10, abilities=(has("ferocity"),)), 20),
        (Sheet("Skeleton", hp=10, scores={"str": 10, "dex": 10}), 10),
    ],
)
def test_what_it_takes_to_drop_a_creature(sheet, needed):
    fight = under_way([], [sheet])
    assert damage_to_drop(fight, fight.combatants[0]) == needed
