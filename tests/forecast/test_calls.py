"""The forecast's calls, as its screen makes them."""

from copy import deepcopy

import pytest

from pyrules._content.bestiary import creature
from pyrules._content.sample import PARTY
from pyrules._save.codec import to_data
from tests.support.bridge import Bridge, CallFailed


def finished(bridge, **request):
    while not ((result := bridge.call("forecast.advance", request)) and result["done"]):
        pass
    return result


def test_a_prepared_encounter_is_forecast_against_the_party_and_nothing_is_written():
    bridge = Bridge()
    source = {"kind": "encounter", "id": bridge.call("encounter.new", name="Ford")["encounter"]}
    bridge.call(
        "encounter.add", encounter=source["id"], group={"sheet": to_data(creature("Troll")), "count": 2}
    )
    assert bridge.call("forecast.view", source)["missing"].startswith("Nobody in the party")
    for sheet in PARTY:
        bridge.call(
            "fight.do", fight="camp", command={"do": "Join", "sheet": to_data(sheet), "side": "party"}
        )
    stored = deepcopy(bridge.storage)

    offered = [change["value"] for change in bridge.call("forecast.view", source)["changes"]]
    compared = finished(bridge, **source, run="a", trials=12, change="One more Troll")

    assert offered[:3] == ["", "One more Troll", "One fewer Troll"]
    assert [outlook["label"] for outlook in compared["outlooks"]] == ["As it stands", "One more Troll"]
    assert [row["label"] for row in compared["characters"][1]["rows"]] == ["Brakka", "Ilyra", "Oren", "Sable"]
    assert bridge.storage == stored

    # Each set-up has new ids and initiative, and a worker may restart. Neither changes the result.
    bridge.reload()
    finished(bridge, **source, run="a", trials=5, change="One more Troll")
    assert finished(bridge, **source, run="a", trials=12, change="One more Troll") == compared


@pytest.mark.parametrize("source", [{"kind": "fight", "id": "gone"}, {"kind": "", "id": ""}])
def test_a_forecast_of_nothing_is_an_input_error(source):
    with pytest.raises(CallFailed) as failure:
        Bridge().call("forecast.view", source)
    assert failure.value.kind == "input"
