"""The calls of the forecast, its what-ifs, its tuning and its day, as the screen makes them."""

from copy import deepcopy
from dataclasses import replace

import pytest

from pyrules._content.sample import PARTY
from pyrules._forecast.tuning import BUDGET
from pyrules._model.effects import Bonus
from pyrules._model.sheet import Spell
from tests.forecast.dealing import finished, prepared, with_party
from tests.forecast.test_forecast import STATUE, sure_hitter
from tests.support.bridge import Bridge, CallFailed

BOTH = {
    "troops": [{"name": "Troll", "count": 3, "age": "advanced"}],
    "settings": ["Natural armor: Becomes DR"],
}


def share(text):
    return int(text.strip("<>%")) / 100


def groups(bridge, source):
    return [
        (each["name"], each["count"])
        for each in bridge.call("encounter.view", encounter=source["id"])["groups"]
    ]


def test_a_prepared_encounter_is_forecast_against_the_party_and_nothing_is_written():
    alone = Bridge()
    missing = alone.call("forecast.view", prepared(alone.call, "Ford", ("Troll", 2)))["missing"]
    assert missing.startswith("Nobody in the party")
    bridge = with_party()
    source = prepared(bridge.call, "Ford", ("Troll", 2))
    stored = deepcopy(bridge.storage)

    compared = finished(bridge.call, "forecast", **source, trials=12, what_if=BOTH)

    # Two of CR 5 are worth 3,200, and three of CR 6 are worth 7,200.
    assert [(each["label"], each["rating"]) for each in compared["outlooks"]] == [
        ("As it stands", "CR 7 · 3,200 XP"),
        ("3 × Troll, advanced; Natural armor: Becomes DR", "CR 9 · 7,200 XP"),
    ]
    assert [row["label"] for row in compared["characters"][1]["rows"]] == ["Brakka", "Ilyra", "Oren", "Sable"]
    assert bridge.storage == stored


def test_the_result_is_the_same_however_the_trials_are_shared_out():
    bridge = with_party()
    source = prepared(
        bridge.call, "Glade", ("Satyr", 1), ("Troll", 1), ("Giant scorpion", 1, {"waiting": True})
    )
    whole = finished(bridge.call, "forecast", **source, trials=45)

    # Each set-up has new ids and initiative, and each worker has an engine of its own.
    bridge.reload()
    workers = [Bridge().call for _ in range(3)]
    assert finished(bridge.call, "forecast", workers, "more", **source, trials=7)["played"] == 7
    assert finished(bridge.call, "forecast", workers, "more", **source, trials=45) == whole


def test_a_batch_is_played_in_slices_and_counts_once():
    bridge = with_party()
    request = {**prepared(bridge.call, "Ford", ("Troll", 2)), "trials": 100}

    def advance(played):
        dealing = {"run": "a", "played": played, "wants_batch": not played, "wants_result": True}
        return bridge.call("forecast.advance", request, dealing=dealing)

    batch = advance(None)["batch"]
    while not (played := bridge.call("trials.play", batch=batch, milliseconds=1)):
        pass

    assert played == Bridge().call("trials.play", batch=batch)
    assert [advance(played)["result"]["played"] for _ in range(2)] == [batch["trials"]] * 2


def test_combined_what_ifs_are_applied_to_an_encounter():
    bridge = with_party()
    source = prepared(bridge.call, "Ford", ("Ogre", 1), ("Troll", 2, {"templates": ["young", "fiendish"]}))
    what_if = {
        "troops": [{"name": "Ogre", "count": 0}, {"name": "Troll, fiendish", "count": 3, "age": "advanced"}]
    }
    before = groups(bridge, source)
    promised = finished(bridge.call, "forecast", **source, trials=20, what_if=what_if)["outlooks"][1]

    applied = bridge.call("forecast.apply", source, what_if=what_if)

    assert groups(bridge, source) == [("Troll, advanced, fiendish", 3)]
    now = finished(bridge.call, "forecast", **source, trials=20)["outlooks"][0]
    assert now == promised | {"label": "As it stands"}
    bridge.call("forecast.put_back", id=source["id"], groups=applied["before"])
    assert groups(bridge, source) == before


@pytest.mark.parametrize("begun", [False, True])
def test_combined_what_ifs_are_applied_to_a_fight(begun):
    bridge = Bridge()
    source = {"kind": "fight", "id": bridge.call("campaign.sample", seed=1)["fight"]}
    if begun:
        bridge.call("fight.do", fight=source["id"], command={"do": "Begin"})
    troops = [{"name": "Ogre", "count": 3, "age": "young"}, {"name": "Hill giant", "count": 0}]
    what_if = {"troops": troops, "settings": ["Natural armor: Becomes DR"]}
    promised = finished(bridge.call, "forecast", **source, trials=3, what_if=what_if)["outlooks"][1]

    bridge.call("forecast.apply", source, what_if=what_if)

    view = bridge.call("forecast.view", source)
    assert [(each["troop"]["name"], each["troop"]["count"]) for each in view["troops"]] == [
        ("Giant scorpion", 1),
        ("Ogre, young", 3),
    ]
    assert "Natural armor: Adds to Defense" in view["settings"]
    assert promised["rating"] == "CR 6 · 2,600 XP"


@pytest.mark.parametrize(
    ("what_if", "cause"),
    [
        ({"troops": [{"name": "Dragon", "count": 1}]}, "Dragon"),
        ({"troops": [{"name": "Troll", "count": 0}]}, "1 to 196 foes"),
        ({"troops": [{"name": "Troll", "count": 197}]}, "1 to 196 foes"),
        ({"troops": [{"name": "Troll", "count": 3}], "settings": ["Rain"]}, "Rain"),
    ],
)
def test_a_change_that_cannot_be_made_changes_nothing(what_if, cause):
    bridge = with_party()
    source = prepared(bridge.call, "Ford", ("Troll", 2))
    with pytest.raises(CallFailed, match=cause):
        bridge.call("forecast.apply", source, what_if=what_if)
    assert groups(bridge, source) == [("Troll", 2)]


@pytest.mark.parametrize("source", [{"kind": "fight", "id": "gone"}, {"kind": "", "id": ""}])
def test_a_forecast_of_nothing_is_an_input_error(source):
    with pytest.raises(CallFailed) as failure:
        Bridge().call("forecast.view", source)
    assert failure.value.kind == "input"


def test_a_tuned_version_is_as_hard_as_was_asked():
    bridge = with_party()
    source = prepared(bridge.call, "Ford", ("Hill giant", 1), ("Ogre", 1))

    tuned = finished(bridge.call, "tuning", [bridge.call] * 2, **source, difficulty="hard")

    assert 2 <= len(tuned["versions"]) <= 3
    assert all(0.4 <= share(each["risks"][0]["values"][0]) <= 0.7 for each in tuned["versions"])
    assert int(tuned["status"].split()[-2].replace(",", "")) < BUDGET / 2
    # Other dice agree, within their luck.
    bridge.call("forecast.apply", source, what_if=tuned["versions"][0]["whatIf"])
    again = finished(bridge.call, "forecast", **source, trials=200, seed=99)
    likeliest = max(share(row["values"][0]) for row in again["characters"][0]["rows"])
    assert again["outlooks"][0]["rating"] == tuned["versions"][0]["outlook"]["rating"]
    assert 0.25 < likeliest < 0.8


@pytest.mark.parametrize(
    ("foe", "difficulty", "label", "remark"),
    [
        (replace(STATUE, armor=None, hp=1), "hard", "12 × Statue", "Easier than you asked."),
        ("Marilith", "easy", "1 × Marilith", "Harder than you asked."),
    ],
    ids=["harmless", "overwhelming"],
)
def test_a_search_that_cannot_succeed_stops_early_and_says_so(foe, difficulty, label, remark):
    bridge = with_party(PARTY[:1])
    foe = foe if isinstance(foe, str) else replace(foe, weapons=(), loadouts=(), scores={"str": 1})
    tuned = finished(bridge.call, "tuning", **prepared(bridge.call, "Hall", (foe, 1)), difficulty=difficulty)

    (version,) = tuned["versions"]
    assert tuned["status"].startswith("No count or template of these foes fits")
    assert version["outlook"]["label"].startswith(label)
    assert version["remark"].endswith(remark)
    assert int(tuned["status"].split()[-2].replace(",", "")) < 1000


def day_of(party, *foes, trials=1):
    bridge = with_party(party)
    bridge.call("settings.change", values={"natural_rolls": "totals"})
    ids = [prepared(bridge.call, f"Room {foe.name}", (foe, 1))["id"] for foe in foes]
    return finished(bridge.call, "day", encounters=ids, trials=trials)


def left(day, place=0):
    return [(each["hp"], each["reserve"], each["spent"]) for each in day["characters"][place]["left"]]


def first(sheet):
    return replace(sheet, bonuses=(*sheet.bonuses, Bonus("initiative", 40)))


def test_a_day_catches_breath_until_the_reserve_is_gone():
    # Each foe strikes first and once, for 21.
    day = day_of([sure_hitter(10, hp=30)], *[first(sure_hitter(21, hp=5))] * 4)

    assert left(day) == [(30, 30, 0), (30, 9, 0), (18, 0, 0), (0, 0, 0), (0, 0, 0)]
    assert [each["wins"] for each in day["outlooks"]] == ["100%", "100%", "0%", "0%"]


def test_what_spells_cost_stays_spent_all_day():
    wizard = first(replace(STATUE, hp=40, level=9, spells=(Spell("Magic missile", 1, ("maximized",)),)))

    # One casting of 25 for 7 hit points ends each fight.
    day = day_of([wizard], *[replace(STATUE, hp=20)] * 2)

    assert left(day) == [(40, 40, 0), (33, 33, 7), (26, 26, 14)]


def test_the_fallen_are_cured_before_the_next_fight_and_the_dead_stay_dead():
    healer = replace(sure_hitter(50, hp=200), name="Healer", spells=(Spell("Heal", 6),), level=11)
    squire = replace(sure_hitter(50, hp=10), name="Squire")

    felled = day_of([healer, squire], *[first(sure_hitter(12, hp=5))] * 2)
    slain = day_of([healer, squire], first(sure_hitter(40, hp=5)), first(sure_hitter(1, hp=5)))

    assert [hp for hp, _, _ in left(felled, 1)] == [10, 10, 10]
    assert [spent for _, _, spent in left(felled, 0)] == [0, 11, 22]
    assert left(slain, 1)[1:] == [(0, 0, 0)] * 2


def test_a_day_that_ends_in_a_stalemate_is_no_defeat():
    day = day_of([STATUE], STATUE, replace(STATUE, name="Idol"), trials=20)
    assert [each["verdict"] for each in day["outlooks"]] == ["Stalemate", "Stalemate"]
