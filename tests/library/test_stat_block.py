import pytest

from tests.support.bridge import Bridge, CallFailed

BRAKKA = {"name": "Brakka", "hp": 76, "defense": 14, "dr": 7, "attack": 16, "damage": "14"}


def block_of(entry_id):
    app = Bridge()
    return app.call("library.creature", id=entry_id)["block"]


def quick_block(**changes):
    app = Bridge()
    return app.call("editor.view", sheet=app.call("library.quick", form=BRAKKA | changes))["block"]


def numbers(block):
    return {number["label"]: number["text"] for number in block["numbers"]}


def attacks(routine):
    return [(row["name"], row["attack"]["text"], row["damage"]["text"]) for row in routine["attacks"]]


def test_the_hill_giant():
    block = block_of("core-hill-giant")
    assert block["kind"] == "CR 7 · CE Large humanoid (giant)"
    assert " ".join(numbers(block).values()) == "85 17 8 17 3 +11 +2 +3 −1 1 +15 24"
    assert [attacks(routine) for routine in block["routines"]] == [
        [("Greatclub", "+14/+9", "19")],
        [("Slam", "+13/+8", "12")],
        [("Rock", "+6/+1", "15")],
    ]
    assert block["routines"][0]["attacks"][0]["criticals"] == "28 / 38 / 47"
    reasons = [(line["label"], line["amount"]) for line in block["numbers"][1]["lines"]]
    assert reasons == [("Base", 10), ("Dex", -1), ("Size", -1), ("Natural armor", 9), ("Defense", 17)]


def test_criticals_stop_at_the_tables_cap():
    app = Bridge()
    app.call("settings.change", values={"critical_cap": 2})
    block = app.call("library.creature", id="core-hill-giant")["block"]
    assert block["routines"][0]["attacks"][0]["criticals"] == "28 / 38 / 38"


def test_an_attack_with_no_roll_has_no_criticals():
    swarm = {"name": "Rats", "weapons": [{"name": "Swarm", "dice": "1d6", "traits": ["no roll"]}]}
    [row] = Bridge().call("editor.view", sheet=swarm)["block"]["routines"][0]["attacks"]
    assert (row["damage"]["text"], row["criticals"]) == ("4", "")


def test_the_mariliths_ten_attacks_take_two_rows():
    assert attacks(block_of("core-marilith")["routines"][0]) == [
        ("Longsword", "+24/+19/+14/+9, 5\u00a0×\u00a0+24", "15"),
        ("Tail slap", "+17", "10"),
    ]


def test_a_types_immunities_are_named_as_a_set():
    facts = {fact["label"]: fact["text"] for fact in block_of("core-skeleton")["protections"]}
    assert facts == {"Other DR": "5/bludgeoning", "Immune to": "cold, undead traits"}


def test_spells_show_their_price_and_what_they_do():
    fireball = block_of("core-wizard-8")["spells"][3]
    assert fireball["detail"] == "Level 3 · costs 5 · 8d6 fire · Reflex DC 17 half"


def test_everything_in_the_library_can_be_drawn():
    for row in Bridge().call("library.search", limit=500)["rows"]:
        block = block_of(row["id"])
        assert block["name"] == row["name"]
        assert row["detail"].endswith(f" {numbers(block)['Hit points']} hp")


@pytest.mark.parametrize("damage", ["14", "1d8+9", " D8 + 9 ", "2d8+5"])
def test_the_quick_form_gives_back_what_was_entered(damage):
    block = quick_block(damage=damage, bab=8, weapon="Longsword", initiative=1, ref=4)
    entered = {"Hit points": "76", "Defense": "14", "Armor DR": "7", "Initiative": "+1", "Reflex": "+4"}
    assert entered.items() <= numbers(block).items()
    assert attacks(block["routines"][0]) == [("Longsword", "+16/+11", "14")]


def test_the_quick_form_needs_no_attack():
    block = quick_block(attack=None, damage="", defense=8, dr=None)
    assert (numbers(block)["Defense"], block["routines"][0]["label"]) == ("8", "Empty hands")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"name": "  "}, "a name"),
        ({"hp": None}, "hit points"),
        ({"hp": 0}, "hit points"),
        ({"hp": 999_999_999}, "hp"),
        ({"defense": None}, "Defense"),
        ({"dr": -1}, "DR"),
        ({"damage": ""}, "both its bonus and its damage"),
        ({"attack": None}, "both its bonus and its damage"),
        ({"damage": "lots"}, "not a dice expression"),
    ],
)
def test_the_quick_form_names_what_is_wrong(changes, message):
    with pytest.raises(CallFailed, match=message) as failure:
        Bridge().call("library.quick", form=BRAKKA | changes)
    assert failure.value.kind == "input"
