"""Every creature of the bestiary and the corpora uses all that it has, with no fault or stuck question."""

from dataclasses import replace

import pytest

from benchmarks.corpora import records
from pyrules._content import bestiary
from pyrules._model import commands as do
from pyrules._statblocks.converting.sheet import convert
from pyrules._statblocks.reading.formats import blocks_in
from pyrules._views.abilities import is_usable
from pyrules._views.actions import details
from pyrules._views.actions.aiming import aim_view
from pyrules._views.actions.powers import ability_offer
from pyrules._views.fight.prompt import prompt_view
from pyrules._views.fight.turn import turn_view
from tests.rules.creatures import fight, hero

PARTS = 4


def use_everything(sheet):
    table = fight(replace(sheet, name="It", role="monster"), hero(hp=100_000, size="Small", alignment="LG"))
    table.roll_on()
    for ability in table.profile("It").abilities.values():
        if is_usable(table.profile("It"), ability):
            command = ability_offer(table.fight, table["It"], ability)["command"]
            aim_view(table.fight, command)
            table.do(replace(command, targets=command.targets or (table.id("Hero"),)), True)
            prompt_view(table.fight)
            table.roll_on()
    for who, target in (("It", "Hero"), ("Hero", "It")):
        table.attack(who, target, action="charge" if who == "Hero" else "full", force=True)
        table.roll_on()
        table.do(do.NextTurn(), True)
        prompt_view(table.fight)
        table.roll_on()
    turn_view(table.fight)
    details.details(table.fight, table["It"])
    table.hurt("It", 5000)
    table.roll_on()
    table.reload()
    assert not table.fight.stack


@pytest.mark.parametrize("name", bestiary.all_rows())
def test_a_creature_of_the_bestiary(name):
    use_everything(bestiary.creature(name))


@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize("corpus", ["pathfinder", "pathfinder-described", "srd35"])
def test_the_creatures_of_a_corpus(shared, corpus, part):
    faults = {}
    for record in records(corpus, shared / "data")[part::PARTS]:
        try:
            use_everything(convert(blocks_in(record["text"])[0].read()).sheet)
        except Exception as error:
            faults[record["name"]] = repr(error)
    assert not faults
