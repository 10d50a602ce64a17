"""Whole files: many blocks, other programs' formats, damage and limits."""

import pytest

from pyrules._content.features import feats_named
from pyrules._errors import InputError
from pyrules._intake import read_creatures
from pyrules._save.files import Creatures, write_file
from pyrules._statblocks.reading import limits
from tests.support.statblocks import HERO_LAB, TABLE, bestiary_xml, block, portfolio, sheet_of

ONE_COLUMN = "\n".join("\t".join(row.split("\t")[:2]) for row in TABLE.splitlines())


def test_one_bad_block_does_not_stop_the_others():
    text = "\n".join([block(), block(title="Torn Page CR 2", scores="", bab=""), HERO_LAB, TABLE])
    sheets, (problem,) = read_creatures(text)
    assert [sheet.name for sheet in sheets] == ["Fen Raider", "Wenna", "Reed Stalker", "Reed Stalker Elder"]
    assert "“Torn Page” cannot be read: it gives no ability scores" in problem


def test_hero_lab_portfolio():
    sheets, (problem,) = read_creatures(portfolio(HERO_LAB, "not a creature", block()))
    assert [sheet.name for sheet in sheets] == ["Wenna", "Fen Raider"]
    assert "2_Hero.txt" in problem


def test_combat_manager_bestiary():
    first, second = read_creatures(bestiary_xml(2)).sheets
    assert (first.name, first.hp, first.size, first.natural_armor, second.name) == (
        "Moor Elk 1",
        22,
        "Large",
        3,
        "Moor Elk 2",
    )


def test_a_bestiary_cut_short_gives_what_is_whole():
    sheets, (problem,) = read_creatures(bestiary_xml(3)[:-100])
    assert len(sheets) == 2
    assert "damaged" in problem


def test_an_export_comes_back_unchanged():
    exported = write_file(Creatures([sheet_of()])).encode()
    assert read_creatures(exported).sheets == [sheet_of()]
    with pytest.raises(InputError, match="cut short"):
        read_creatures(exported[:-40])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'<!DOCTYPE a [<!ENTITY b "bbbb">]><ArrayOfMonster>&b;</ArrayOfMonster>', "entities"),
        (b'<?xml version="1.0"?><recipes/>', "no <Monster> records"),
        (b"%PDF-1.7", "it is a PDF"),
        (b"PK\x03\x04 and no more", "portfolio is damaged"),
        (block().encode("utf-16"), "not UTF-8"),
    ],
)
def test_unusable_files_are_refused_with_the_cause(content, cause):
    with pytest.raises(InputError, match=f"^monsters.bin cannot be imported: .*{cause}"):
        read_creatures(content, "monsters.bin")


def test_limits_hold_before_and_after_unpacking(monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 1_000_000)
    with pytest.raises(InputError, match="over the limit of 1 MB"):
        read_creatures(" " * 1_000_001)
    bomb = portfolio(" " * 600_000, " " * 600_000)
    assert len(bomb) < 10_000
    with pytest.raises(InputError, match="unpacked, it is over the limit"):
        read_creatures(bomb)


def test_too_many_creatures_are_refused():
    with pytest.raises(InputError, match="more than 20,000 creatures"):
        read_creatures(b"<ArrayOfMonster>" + b"<Monster/>" * 20_001 + b"</ArrayOfMonster>")


def test_blocks_keep_their_own_lines():
    nameless = block(title="", xp="", gear="", skills="Skills Climb +9\nStealth")
    assert {sheet.name for sheet in read_creatures(f"{nameless}\n{nameless}").sheets} == {
        "Unnamed medium humanoid"
    }
    assert read_creatures(block().strip() + block()).sheets == [sheet_of()] * 2


def test_a_wrapped_table_row_may_start_like_a_label():
    (sheet,) = read_creatures(ONE_COLUMN.replace("Dodge, Track", "Improved\nInitiative, Track")).sheets
    assert (sheet.abilities[:2], sheet.cr) == (feats_named("Improved Initiative", "Track"), "2")


def test_a_number_that_no_save_could_hold_refuses_that_block_alone():
    sheets, (problem,) = read_creatures(block(bab="Base Atk +999; CMB +11; CMD 22") + HERO_LAB)
    assert [sheet.name for sheet in sheets] == ["Wenna"]
    assert "“Fen Raider” cannot be read: “bab”" in problem


def test_spell_like_abilities_in_a_third_edition_description():
    listing = (
        "Spell-Like Abilities: At will—fog cloud, sleep (DC 9); 1/day—haste. Caster level 5th. It is shy."
    )
    (sheet,) = read_creatures(f"{ONE_COLUMN}\nCombat\n{listing}").sheets
    assert [
        (each.name, each.uses, each.dc, each.caster_level) for each in sheet.abilities if not each.feature
    ] == [
        ("Fog cloud", None, 0, 5),
        ("Sleep", None, 9, 5),
        ("Haste", 1, 0, 5),
    ]
