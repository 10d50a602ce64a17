"""What must hold after any command at any moment, forced or not."""

from copy import deepcopy
from random import Random

from hypothesis import given, settings

from pyrules._campaign import Campaign
from pyrules._errors import Refusal, RiposteError
from pyrules._flow import play, resume
from pyrules._flow.roster import copy_of
from pyrules._model.frames import named_in
from pyrules._rules.profile import profile
from pyrules._rules.vitality import maximum
from pyrules._save.book import Book
from tests.rules.commands import SEEDS, TABLES, Whim, opening


def state(fight):
    """A copy to compare with later. Sheets never change, so they are shared."""
    return deepcopy(fight, {id(each): copy_of(each) for each in fight.combatants})


def check_invariants(fight, entries):
    ids = [each.id for each in fight.combatants]
    for each in fight.combatants:
        vitals = each.vitals
        most = maximum(profile(each, fight.settings), vitals)  # of hit points and of reserve alike
        assert vitals.hp <= most
        assert 0 <= vitals.reserve <= most
        assert min(vitals.temporary_hp, vitals.nonlethal, vitals.lost_maximum) >= 0
        assert {effect.partner for effect in each.stance.effects} <= {"", *ids}
    assert len(set(ids)) == len(ids)
    assert (fight.active in ids) == (fight.phase == "running")
    assert bool(fight.prompt) == bool(fight.stack)
    assert all(named_in(frame) <= {*ids} for frame in fight.stack)
    for explained in (each for entry in entries for each in entry.sums):
        *lines, total = explained.lines
        assert sum(line.amount for line in lines if not line.suppressed) == total.amount


def play_at_whim(seed, table, commands):
    chance = Random(seed)
    fight = opening(chance, table)
    for _ in range(commands):
        before, command = state(fight), Whim(chance, fight).command()
        try:
            entries = play(fight, command)
        except Refusal:
            assert fight == before
            entries = play(fight, command, force=True) if chance.random() < 0.6 else []
        except RiposteError:
            fight, entries = before, []
        check_invariants(fight, entries)
        if fight.prompt:
            # A step that waits is run again from its top, so it must have nothing left to do before it asks.
            again = state(fight)
            assert (resume(again), again) == ([], fight)


def play_twins(seed, table, commands):
    """One campaign stays in memory. Its twin is read back from its stored text before every command."""
    chance = Random(seed)
    campaign = Campaign()
    campaign.set_settings(table)
    key = campaign.add_fight(opening(chance, table))
    for _ in range(commands):
        records, before = campaign.book.records(), state(campaign.fight(key))
        twin = Campaign(Book(records))
        command, force = Whim(chance, before).command(), chance.random() < 0.6
        try:
            entries = campaign.play(key, command, force)
        except RiposteError:
            assert (campaign.book.records(), campaign.fight(key)) == (records, before)
            continue
        after = state(campaign.fight(key))
        assert (twin.play(key, command, force), twin.fight(key)) == (entries, after)
        if after != before:
            twin.undo(key)
            assert twin.fight(key) == before
            twin.redo(key)
            assert (twin.fight(key), twin.log_length(key)) == (after, campaign.log_length(key))


@settings(max_examples=40)
@given(SEEDS, TABLES)
def test_the_invariants_hold_and_every_refusal_can_be_overruled(seed, table):
    play_at_whim(seed, table, 150)


@settings(max_examples=10)
@given(SEEDS, TABLES)
def test_a_reloaded_twin_plays_alike_errors_change_nothing_and_redo_undoes_undo(seed, table):
    play_twins(seed, table, 60)
