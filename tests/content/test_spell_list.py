import json
import re
import subprocess
import sys

import pytest

from pyrules._content.outcomes import Span
from pyrules._content.spell_list import SPELLS, find_spell, least_caster_level, spell_named
from pyrules._rules.spells import known_power

SAVES = {"Fortitude": "fort", "Reflex": "ref", "Will": "will"}


@pytest.fixture
def published(shared):
    """Each spell's printed facts and wording. One that works like another takes what it omits from that."""
    spells = {}
    for block in (shared / "data/core/spells.md").read_text(encoding="utf-8").split("\n# "):
        name, facts, wording = block.removeprefix("# ").split("\n\n", 2)
        parts = re.split(r"(?:^|; )([a-z ]+): ", facts.partition("; effects: ")[0])
        spells[find_spell(name).name.lower()] = dict(zip(parts[1::2], parts[2::2], strict=True), text=wording)

    def whole(name):
        like = re.match(r"this spell functions (?:like|as) (?:an? )?(.*)", spells[name]["text"].lower())
        bases = [base for base in spells if like and like[1].startswith(base)]
        return (whole(max(bases, key=len)) if bases else {}) | spells[name]

    return {name: whole(name) for name in spells}


def test_every_core_spell_has_its_school_and_levels(published):
    assert set(published) == set(SPELLS)
    assert len(SPELLS) == 623
    for name, facts in published.items():
        levels = re.findall(r"(?:^|; )(Bard|Cleric|Druid|Paladin|Ranger|Wizard): (\d)", facts["level text"])
        assert SPELLS[name].levels == {calling.lower(): int(level) for calling, level in levels}, name
        assert SPELLS[name].school == facts["school"], name


def test_every_core_spell_has_its_save(published):
    for name, facts in published.items():
        printed, spell = facts.get("saving throw", "none"), SPELLS[name]
        if printed != "see text":
            assert set(spell.saves) == {save for word, save in SAVES.items() if word in printed}, name
            assert all(word in printed for word in re.findall("negates|half|partial", spell.save)), name
        elif not re.search("functions (like|as)", facts["text"]):
            assert all(word in facts["text"] for word in SAVES if word in spell.save), name


def test_every_core_spell_has_its_spell_resistance(published):
    for name, facts in published.items():
        answers = set(re.findall(r"\b(?:yes|no)\b", facts.get("spell resistance", "no")))
        expected = answers.pop() if len(answers) == 1 else "in part"
        assert SPELLS[name].spell_resistance.removesuffix(" (harmless)") == expected, name


def test_no_summary_borrows_the_wording(published):
    def runs(text):
        words = re.findall(r"\w+", text.lower())
        return {tuple(words[at : at + 7]) for at in range(len(words) - 6)}

    assert [
        name for name, facts in published.items() if runs(SPELLS[name].summary) & runs(facts["text"])
    ] == []


def test_every_core_spell_has_its_time_and_price(shared):
    rows = json.loads((shared / "data/spells.json").read_text(encoding="utf-8"))
    for row in (row for row in rows if row["source"] == "Core Rulebook"):
        spell = find_spell(row["name"])
        assert (spell.wizard, spell.cleric) == (row["wizard"], row["cleric"]), row["name"]
        assert spell.component_gp == row["component_cost_gp"], row["name"]
        if row["casting_time"] in ("1 standard action", "1 round"):
            assert spell.casting == "free", row["name"]
        elif re.fullmatch(r"\d+ (rounds|minutes?|hours?)", row["casting_time"]):
            assert spell.casting == row["casting_time"]


def test_every_entry_is_whole_and_its_duration_can_be_read():
    untimed = {"instant", "permanent", "until used", "concentration", "varies"}
    for name, spell in SPELLS.items():
        assert spell.summary.endswith("."), name
        assert (spell.span(1) == Span()) == (spell.duration in untimed), name
        assert find_spell(name.upper() + " ") is spell


@pytest.mark.parametrize(
    ("name", "level", "rounds"),
    [
        ("haste", 7, "7"),
        ("bless", 3, "30"),
        ("barkskin", 5, "500"),
        ("mage armor", 2, "1200"),
        ("charm monster", 7, "100800"),
        ("divine favor", 9, "10"),
        ("acid arrow", 2, "1"),
        ("acid arrow", 7, "3"),
        ("implosion", 17, "8"),
        ("implosion", 1, "1"),
        ("ghoul touch", 20, "1d6+2"),
        ("summon swarm", 9, "2"),
    ],
)
def test_a_duration_in_rounds(name, level, rounds):
    span = SPELLS[name].span(level)
    assert str(span.lasts or span.rounds) == rounds


def test_casting_times():
    assert (SPELLS["feather fall"].casting, SPELLS["sleep"].casting) == ("immediate", "free")
    assert [SPELLS[name].rounds for name in ("fireball", "restoration", "sending")] == [0, 3, 100]


def test_other_lists_set_the_level_only_where_wizard_and_cleric_lack_the_spell():
    names = ("hold person", "hideous laughter", "barkskin", "command plants", "holy sword")
    assert [SPELLS[name].level for name in names] == [2, 2, 2, 4, 4]
    assert SPELLS["hold person"].innate_level == 3


@pytest.mark.parametrize(
    ("printed", "name"),
    [
        ("Teleport, Greater", "Greater teleport"),
        ("teleport (greater; self plus 50 lbs. only)", "Greater teleport"),
        ("cure light wounds (mass) (DC 18)", "Mass cure light wounds"),
        ("Bull’s  Strength", "Bull's strength"),
        ("summon monster 3", "Summon monster III"),
        ("summon nature's ally IV D", "Summon nature's ally IV"),
        ("summon monster IIID", "Summon monster III"),
        ("barkskin +3", "Barkskin"),
        ("Potion of barkskin +3 (2)", "Barkskin"),
        ("resist energy (fire) 20", "Resist energy"),
        ("Melf's acid arrow", "Acid arrow"),
        ("Mordenkainen’s sword", "Mage's sword"),
        ("Leomund's trap", "Phantom trap"),
        ("blessD", "Bless"),
        ("shieldD (DC 12)", "Shield"),
        ("fireball* [UM]", "Fireball"),
        ("magic circle vs. evil", "Magic circle against evil"),
        ("fly (self only", "Fly"),
    ],
)
def test_a_spell_is_found_however_it_is_printed(printed, name):
    assert find_spell(printed).name == name


@pytest.mark.parametrize("name", ["", "raged", "Ilyra's fireball", "empowered fireball", "mass fly"])
def test_another_name_is_not_taken_for_a_spell(name):
    assert find_spell(name) is None


def test_a_name_that_says_more_is_not_only_a_name():
    assert spell_named("barkskin +3") is spell_named("fly (self only)") is None


@pytest.mark.parametrize(("name", "bonus"), [("barkskin +3", 3), ("shield of faith +4", 4), ("barkskin", 2)])
def test_a_printed_strength_is_what_the_spell_gives(name, bonus):
    assert known_power(name, 3).effect.bonuses[0].amount == bonus


def test_a_dc_is_not_a_strength():
    assert [least_caster_level(f"resist energy {more}") for more in ("20", "(DC 20)")] == [7, 0]


def test_the_table_is_not_loaded_until_a_spell_is_looked_up():
    script = "import sys, pyrules._bridge.fight; print([m for m in sys.modules if m.endswith('.schools')])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
