"""The public names are a promise. This file may gain lines, but none of them may change."""

import doctest
import inspect
import json
import re
from dataclasses import fields
from pathlib import Path

import pytest

import pyrules
from pyrules._cli import main
from tests.support.statblocks import block

ROOT = Path(__file__).parents[2]

SIGNATURES = {
    "load": "(source)",
    "creature": "(name)",
    "Fight": "(name='Fight', *, seed=None, settings=None)",
    "Fight.add": "(self, creature, side='foes', *, count=1, initiative=None)",
    "Fight.answer": "(self, roll=None, *, choice=0, force=False, total=None)",
    "Fight.attack": "(self, attacker, target, *, full=False, charge=False, force=False)",
    "Fight.maneuver": "(self, who, kind, target, *, force=False)",
    "Fight.use": "(self, who, ability, *targets, force=False)",
    "Fight.cast": "(self, caster, spell, *targets, force=False)",
    "Fight.damage": "(self, who, amount)",
    "Fight.decline": "(self, *, force=False)",
    "Fight.forecast": "(self, trials=1000, *, seed=0)",
    "Fight.from_link": "(link)",
    "Fight.heal": "(self, who, amount)",
    "Fight.link": "(self, site='')",
    "Fight.move": "(self, who, *, force=False)",
    "Fight.next_turn": "(self, *, force=False)",
    "Fight.odds": "(self, attacker, target, *, full=False, parry=False)",
    "Fight.redo": "(self)",
    "Fight.start": "(self)",
    "Fight.undo": "(self)",
}
ATTRIBUTES = {
    "Combatant": "name side initiative hp reserve maximum defense dr reactions status conditions",
    "Creature": "name notes",
    "Fight": "active combatants question round",
    "Forecast": "trials party_wins interval mean_rounds",
    "Odds": "hit damage mean drop",
    "Question": "kind text dice choices",
}


def bare_signature(function):
    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([each.replace(annotation=each.empty) for each in parameters]))


def test_the_exported_names_are_these_and_no_more():
    promised = {name.partition(".")[0] for name in (*SIGNATURES, *ATTRIBUTES)} | {"Refusal", "RiposteError"}
    assert set(pyrules.__all__) == promised == {name for name in vars(pyrules) if not name.startswith("_")}
    assert issubclass(pyrules.Refusal, pyrules.RiposteError)


def test_signatures_and_attributes_are_as_promised():
    signatures = {name: bare_signature(getattr(pyrules, name)) for name in ("load", "creature", "Fight")}
    attributes = {}
    for name in ATTRIBUTES:
        cls = getattr(pyrules, name)
        members = {each.name for each in fields(cls)} if name != "Fight" else set()
        public = {member for member in members | set(vars(cls)) if not member.startswith("_")}
        methods = {member for member in public if callable(getattr(cls, member, None))}
        signatures |= {f"{name}.{member}": bare_signature(getattr(cls, member)) for member in methods}
        attributes[name] = public - methods
    assert signatures == SIGNATURES
    assert attributes == {name: set(members.split()) for name, members in ATTRIBUTES.items()}


def test_every_other_module_is_private_and_the_package_is_typed():
    names = {path.name for path in (ROOT / "pyrules").iterdir()}
    assert {name for name in names if not name.startswith("_")} == {"py.typed"}


@pytest.mark.parametrize(
    "page",
    [page for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")] if ">>> " in page.read_text("utf-8")],
)
def test_the_manuals_examples_run(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


@pytest.fixture
def fight():
    fight = pyrules.Fight(seed=3)
    fight.add(pyrules.creature("wizard 8"), "party", initiative=20)
    fight.add(pyrules.creature("Ogre"), count=2, initiative=10)
    fight.start()
    return fight


def test_a_script_casts_pays_and_rolls_saves(fight):
    before = fight["Wizard 8"].maximum
    fight.cast("Wizard 8", "fireball", "Ogre A", "ogre b", force=True)
    assert fight.question.dice == "8d6"
    for roll in (22, 1, 20):
        fight.answer(roll)
    assert (fight["Ogre A"].hp, fight["Ogre B"].hp, fight["Wizard 8"].maximum) == (8, 19, before - 5)
    fight.damage("Ogre A", 10)
    assert fight["Ogre A"].status == "dying"
    fight.heal("Ogre A", 3)
    assert (fight["Ogre A"].hp, fight["Ogre A"].status) == (1, "fine")


def test_a_link_keeps_the_open_question(fight):
    fight.next_turn()
    fight.move("Ogre A")
    assert fight.question.kind == "opportunity"
    copy = pyrules.Fight.from_link(fight.link("https://example.org/app/#/library"))
    assert (copy.question, copy.combatants, copy.active) == (fight.question, fight.combatants, "Ogre A")


def test_settings_reach_the_rules():
    fight = pyrules.Fight(settings={"natural_armor": "dr"})
    fight.add(pyrules.creature("Hill giant"))
    assert (fight["Hill giant"].defense, fight["Hill giant"].dr) == (8, 12)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda fight: fight.attack("Nobody", "Ogre A"), "Nobody"),
        (lambda fight: fight.answer(21), "1 to 20"),
        (lambda fight: fight.answer(5, choice=1), "choices"),
        (lambda fight: fight.damage("Ogre A", "five"), "whole number"),
        (lambda fight: fight.cast("Wizard 8", "teapot"), "teapot"),
        (lambda fight: fight.add(pyrules.creature("Ogre"), "audience"), "party, foes"),
        (lambda fight: fight.forecast(0), "1 trial"),
        (lambda fight: pyrules.Fight.from_link(fight.link()[:200]), "cut short"),
        (lambda _: pyrules.Fight(settings={"sleep": "never"}), "maximums, everything"),
        (lambda _: pyrules.load("eggs, milk, rope"), "stat block"),
        (lambda _: pyrules.creature("Fighter 21"), "level 21"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(fight, mistake, words):
    fight.attack("Wizard 8", "Ogre A")
    before = fight.combatants, fight.question
    with pytest.raises(pyrules.RiposteError, match=re.escape(words)):
        mistake(fight)
    assert (fight.combatants, fight.question) == before


FLAGS = {
    "serve": "--port",
    "convert": "--json",
    "attack": "--d20 --json",
    "forecast": "--party --foes --trials --seed --targeting --what-if --json"
    " --party-plays --foes-play --prepared",
}
FIGURES = (
    "trials party_wins interval stalemates mean_rounds party_damage_per_round foe_damage_per_round party"
    " verdict reason unplayed cr xp"
)


@pytest.mark.parametrize("command", FLAGS)
def test_a_commands_flags_are_as_promised_and_in_the_manual(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    flags = set(re.findall(r"--[\w-]+", capsys.readouterr().out)) - {"--help"}
    assert flags == set(FLAGS[command].split())
    assert flags <= set(re.findall(r"--[\w-]+", (ROOT / "docs/api.md").read_text("utf-8")))


@pytest.mark.parametrize(("party", "foes"), [("--party", "--foes"), ("--p", "--f"), ("--part", "--foe")])
def test_a_forecasts_fields_are_as_promised_under_the_first_releases_short_flags_too(
    party, foes, tmp_path, capsys
):
    (file := tmp_path / "raider").write_text(block(), "utf-8")
    more = ["--trials", "1", "--json", "--what-if", "one more fen raider"]
    assert main(["forecast", party, str(file), foes, str(file), *more]) == 0
    result = json.loads(capsys.readouterr().out)
    assert set(result) == {*FIGURES.split(), "left_out", "what_if"}
    assert set(result["what_if"]) == {*FIGURES.split(), "change"}
    assert set(result["party"][0]) == {"name", "drops", "dies", "hp_lost", "reserve_lost", "maximum_lost"}
