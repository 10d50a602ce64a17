"""A seat learns nothing that its character would not."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from pyrules._content import bestiary
from pyrules._content.bestiary import creature
from pyrules._content.sample import PARTY
from pyrules._live.permits import BLANKS
from pyrules._model.effects import Bonus, Effect
from pyrules._rules.templates import templated
from pyrules._save.codec import to_data
from tests.campaign.gm import seeded
from tests.live.party import NAMES, LiveGM
from tests.rules.commands import Whim
from tests.support.bridge import CallFailed

GIANT, OGRE = creature("Hill giant"), creature("Ogre")


def everything(gm):
    return [[phone.view, phone.sheet] for phone in gm.phones.values()]


def skirmish(giant):
    """All that the seats are sent, in a fight whose every die is far from deciding anything."""
    with seeded(1):
        gm = LiveGM().begins("Brakka", "Ilyra", Giant=giant)
    sent = []
    for step in [
        lambda: gm["Brakka"].attacks("Giant"),
        lambda: gm["Brakka"].rolls(15),
        lambda: gm.plays("Answer", roll=2),
        lambda: gm["Brakka"].rolls(2),
        lambda: gm["Brakka"].does({"do": "NextTurn"}),
        lambda: gm["Ilyra"].does(gm["Ilyra"].spell("Fireball", "Giant")),
        lambda: gm["Ilyra"].rolls(20),
        lambda: gm.plays("Answer", roll=2),
        lambda: gm["Ilyra"].does(
            {"do": "Maneuver", "who": gm.id("Ilyra"), "target": gm.id("Giant"), "kind": "bull rush"}
        ),
        lambda: gm["Ilyra"].rolls(3),
    ]:
        step()
        sent.append([[{**view, "receipt": None}, sheet] for view, sheet in everything(gm)])
    return sent, gm


def test_a_foe_with_other_numbers_looks_just_the_same():
    one, gm = skirmish(replace(GIANT, hp=400))
    scores = {**GIANT.scores, "dex": 12, "str": 27}
    other, twin = skirmish(
        replace(GIANT, hp=450, scores=scores, natural_armor=GIANT.natural_armor + 3, notes="x")
    )
    assert gm.call("fight.view", fight=gm.at)["order"] != twin.call("fight.view", fight=twin.at)["order"]
    assert one == other
    assert gm["Table view"].log[-8:] == [
        "Brakka's turn.",
        "Giant's parry fails.",
        "Brakka hits Giant with 31.",
        "Brakka misses Giant with 13.",
        "Ilyra's turn.",
        "Ilyra casts Fireball.",
        "Giant fails the save. Giant is wounded.",
        "Ilyra's bull rush on Giant: 7. It fails.",
    ]


def test_what_a_hidden_creature_does_out_of_sight_sends_nothing():
    gm = LiveGM().begins("Giant", "Lurker", Giant=GIANT, Lurker=OGRE, hidden=["Lurker"])
    assert gm.plays("NextTurn") == []
    assert gm.plays("Damage", who="Lurker", amount=5) == []
    assert gm.plays("Act", who="Lurker", action="move") == []
    assert gm.plays("Decline") == []
    assert gm.plays("Join", sheet=to_data(creature("Goblin")), hidden=True, initiative=1) == []
    assert gm.plays("Join", sheet=to_data(creature("Troll")), waiting=True, initiative=1) == []


def test_a_blow_from_hiding_is_felt_and_stays_nameless_once_its_striker_is_seen():
    gm = LiveGM().begins("Lurker", Lurker=GIANT, hidden=["Lurker"])
    gm.plays("Attack", who="Lurker", target="Sable")
    gm.plays("Answer", roll=12)
    assert gm["Sable"].question["title"] == "Something rolls 26 against you"
    gm.plays("Decline")
    assert "Lurker" not in json.dumps(everything(gm))
    gm.plays("Mark", who="Lurker", mark="hidden", on=False)
    assert gm["Oren"].log[-1] == "Something hits Sable for 25."


def test_a_spell_that_caught_a_hidden_creature_does_not_name_it_once_it_is_removed():
    gm = LiveGM().begins("Ilyra", Giant=GIANT, Lurker=OGRE, hidden=["Lurker"])
    gm.call("fight.do", fight=gm.at, command=gm["Ilyra"].spell("Fireball", "Lurker", "Giant"))
    gm.plays("Remove", who="Lurker")
    assert gm["Oren"].log[-1] == "Ilyra casts Fireball."


def test_a_template_put_on_in_the_fight_is_never_told():
    gm = LiveGM().begins("Ogre", "Ilyra", Ogre=OGRE)
    assert gm.plays("Revise", who="Ogre", template="advanced") == []
    gm.plays("Attack", who="Ogre, advanced", target="Sable")
    gm.plays("Answer", roll=15)
    assert gm["Sable"].question["title"] == "Ogre rolls 24 against you"  # +7, and +2 for 4 more Strength
    gm.plays("Decline")
    gm.plays("NextTurn")
    gm["Ilyra"].does(gm["Ilyra"].spell("Magic missile", "Ogre, advanced"))
    gm["Ilyra"].rolls(10)
    assert gm["Oren"].log[-1] == "Ogre is wounded."
    assert "advanced" not in json.dumps(everything(gm))
    gm.plays("Remove", who="Ogre, advanced")
    assert "advanced" not in json.dumps(everything(gm))


def test_a_poison_on_the_card_shows_no_dc_and_its_dice_are_the_gms():
    gm = LiveGM().begins("Giant", "Oren", Giant=GIANT)
    poison = {
        "name": "Venom",
        "repeat": {"save": "fort", "dc": 47},
        "ongoing": {"dice": "1d37", "type": "acid"},
    }
    gm.plays("AddEffect", targets=[gm.id("Oren")], effect={**poison, "rounds": 59})
    gm.plays("NextTurn")
    assert gm["Oren"].question["title"] == "Fortitude save against Venom"
    gm["Oren"].rolls(2)
    assert gm["Oren"].question is None
    [shown] = gm["Oren"].sheet["card"]["effects"]
    assert (shown["name"], shown["detail"], shown["left"]) == ("Venom", "", "")


def test_an_objection_that_would_describe_a_foe_goes_to_the_gm_alone():
    gm = LiveGM().begins("Brakka", Giant=GIANT)
    coup = {"do": "Attack", "who": gm.id("Brakka"), "target": gm.id("Giant"), "action": "coup de grace"}
    assert gm.deliver(gm["Brakka"].order(coup))["objection"] == "Giant is not helpless."
    assert gm["Brakka"].view["receipt"]["error"] == "Ask the GM about that."


def offers(part):
    if isinstance(part, dict) and part.get("do") in {kind.__name__ for kind in BLANKS}:
        yield part
    elif isinstance(part, dict | list):
        for each in part.values() if isinstance(part, dict) else part:
            yield from offers(each)


def tap_something(chance, phone):
    view = phone.view
    command = dict(chance.choice([*offers([view["question"] or [view["turn"]] * 20 + [phone.sheet]])]))
    ids = [each["id"] for each in view["targets"]]
    if command.get("target") == "":
        command["target"] = chance.choice(ids or [""])
    if command.get("targets") == []:
        command["targets"] = chance.sample(ids, min(1, len(ids)))
    return not phone.tries(command, sure=True)


@pytest.mark.parametrize("seed", range(12))
def test_no_fight_leaks(seed):
    """Every number of a foe's that could leak is in the 7000s, where none of the party's is."""
    chance = Random(seed)
    kinds = chance.sample(sorted(bestiary.all_rows()), 3)
    marked = {"hp": 7900, "notes": "WHISPER", "tactics": "WHISPER"}
    foes = {
        name: replace(creature(kind), **marked)
        for name, kind in zip(("Brute", "Fiend", "Lurker"), kinds, strict=True)
    }
    with seeded(seed):
        gm = LiveGM([replace(each, hp=400, notes="WHISPER") for each in PARTY])
        gm.begins(*chance.sample([*NAMES, *foes], 7), hidden=["Lurker"], **foes)
    gm.call("fight.describe", fight=gm.at, name="WHISPER", notes="WHISPER")
    gm.plays(
        "Revise", who="Brute", sheet=to_data(templated(foes["Brute"], ["advanced"])), name="Brute, advanced"
    )
    armor = Effect("WHISPER", tuple(Bonus(each, 7500) for each in ("defense", "cmd", "fort", "ref", "will")))
    gm.plays("AddEffect", targets=[gm.id("Fiend")], effect=to_data(armor))
    secrets = re.compile(rf"Lurker|WHISPER|advanced|{gm.id('Lurker')}|\b7\d{{3}}\b(?!\")")
    done = 0
    for _ in range(80):
        fight = gm.live.fight(gm.at)
        ready = [phone for phone in gm.phones.values() if phone.question or phone.view["turn"]]
        if ready and chance.random() < 0.8:
            done += tap_something(chance, chance.choice(ready))
        else:
            whim = Whim(chance, fight)
            try:
                gm.call(
                    "fight.do",
                    fight=gm.at,
                    command=to_data(whim.answer() if fight.prompt else whim.deed()),
                    force=True,
                )
            except CallFailed as failure:
                if failure.kind != "input":
                    raise
            gm.post()
        assert (
            secrets.findall(
                json.dumps(
                    [[{**view, "receipt": view["receipt"]["error"]}, sheet] for view, sheet in everything(gm)]
                )
            )
            == []
        )
        for phone in gm.phones.values():
            question = phone.question or {"kind": "reaction"}
            assert question["kind"] == "reaction" or not any(way["needs"] for way in question["ways"])
            assert not re.search(
                r"\bDC\b|Defense|CMD|\bDR\b|critical \+", json.dumps([phone.log, phone.question])
            )
    assert done
    assert secrets.search(json.dumps(gm.call("log.view", fight=gm.at, count=500)))
