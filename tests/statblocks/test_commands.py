"""`pyrules convert` and `pyrules attack`."""

import json

import pytest

from pyrules._cli import main
from pyrules._content.features import has
from pyrules._model.sheet import Sheet
from pyrules._save.files import Creatures, write_file
from tests.support.statblocks import HERO_LAB, TABLE, block


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    files = {
        "raider": block(),
        "wenna": HERO_LAB,
        "table": TABLE,
        "torn": block(title="Torn CR 1", scores="") + block(),
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_convert_prints_the_promised_fields(run):
    status, out, err = run("convert raider --json")
    (raider,) = json.loads(out)
    assert (status, err) == (0, "")
    assert "Senses: darkvision 60 ft.; Perception +6" in raider.pop("notes")
    assert {"name": "Power Attack", "kind": "feat", "plays": True, "save": None, "dc": None} in raider.pop(
        "abilities"
    )
    assert raider == {
        "name": "Fen Raider",
        "printed": {
            "hp": 52,
            "ac": 17,
            "touch": 11,
            "flat_footed": 16,
            "init": 1,
            "bab": 7,
            "cmb": 11,
            "cmd": 22,
        }
        | {"fort": 7, "ref": 3, "will": 2, "str": 18, "dex": 12, "con": 14, "int": 10, "wis": 10, "cha": 8},
        "defense": 13,
        "touch": 11,
        "flat_footed": 12,
        "armor_dr": 2,
        "combat_modes": 2,
        "reactions": 1,
        "full_attack": [{"name": "Greataxe", "bonus": bonus, "damage": 13} for bonus in (11, 6)],
        "ranged": [],
        "dr": [],
        "immunities": [],
        "resistances": {},
        "vulnerabilities": [],
    }
    assert "Full attack: Greataxe +11/+6 (13; ×3)" in run("convert raider")[1]


def test_convert_names_what_it_cannot_read_and_prints_the_rest(run):
    status, out, err = run("convert torn missing table --json")
    assert status == 1
    assert [each["name"] for each in json.loads(out)] == ["Fen Raider", "Reed Stalker", "Reed Stalker Elder"]
    torn, missing = err.splitlines()
    assert "“Torn”" in torn
    assert "missing cannot be opened" in missing


@pytest.mark.parametrize(
    ("d20", "expected"),
    [
        (1, {"total": 12, "hit": False, "steps": 0, "damage": 0}),
        (5, {"total": 16, "hit": True, "steps": 0, "damage": 13 - 5}),
        (6, {"total": 17, "hit": True, "steps": 1, "damage": 19 - 5}),
        (20, {"total": 35, "hit": True, "steps": 4, "damage": 39 - 5}),
    ],
)
def test_attack(run, d20, expected):
    assert json.loads(run(f"attack raider wenna --d20 {d20} --json")[1]) == expected


def test_attack_shows_its_sum(run):
    out = run("attack raider wenna --d20 20")[1]
    assert "+4  Threat bonus\nTotal 35 against Defense 12." in out
    assert out.endswith("Hit for 34.\n")


@pytest.mark.parametrize(
    ("line", "cause"), [("raider wenna --d20 21", "1 to 20"), ("table wenna --d20 5", "holds 2 creatures")]
)
def test_attack_refuses_in_one_line(run, line, cause):
    status, out, err = run(f"attack {line}")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_convert_counts_the_resistance_that_a_worn_item_gives(run, tmp_path):
    ring = has("ring of energy resistance", choice="fire", amount=10)
    (tmp_path / "own").write_text(write_file(Creatures([Sheet("Ada", abilities=(ring,))])), "utf-8")
    assert json.loads(run("convert own --json")[1])[0]["resistances"] == {"fire": 10}
    assert "Resists: fire 10" in run("convert own")[1]
