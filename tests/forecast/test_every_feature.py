"""The exact odds of every feature in the table, against the flow played over every face of every die."""

from collections import Counter
from copy import copy
from dataclasses import replace
from fractions import Fraction

import pytest

from pyrules._content.features import FEATURES, SWITCHES, has
from pyrules._content.features.parts import Attacks, Modifies, Rides, Switch
from pyrules._content.weapons import weapon
from pyrules._dice import Dice
from pyrules._flow import play
from pyrules._flow.roster import copy_of
from pyrules._forecast.attacks import facing, routine
from pyrules._forecast.left_out import uncounted
from pyrules._forecast.spread import rolled
from pyrules._model import commands as do
from pyrules._model.effects import Power
from pyrules._model.gear import Weapon
from tests.rules.creatures import creature, fight, loadout

HP = 5000
SWORD, BOW = weapon("longsword"), weapon("longbow")
CLAWS = Weapon("Claw", Dice.of(1, 4), "natural", count=2, base="claw", qualities=("slashing",))


def copied(state):
    stack = [copy(frame) for frame in state.stack]
    for frame in stack:
        for name in (name for cls in type(frame).__mro__[:-1] for name in cls.__slots__):
            if isinstance(value := getattr(frame, name), list | dict):
                setattr(frame, name, copy(value))
    return replace(state, combatants=list(map(copy_of, state.combatants)), stack=stack)


def played(state, command, target, known):
    """The chance of each amount of damage from here on. Nobody reacts."""
    state = copied(state)
    vitals = state.get(target).vitals
    before = vitals.hp, vitals.nonlethal
    play(state, command, force=True)
    dealt = before[0] - vitals.hp + vitals.nonlethal - before[1]
    vitals.hp, vitals.nonlethal = before  # so that the ways to one question are counted once
    if state.prompt is None:
        return {dealt: 1}
    key = (repr(state.stack), *((each.stance, each.reactions_used) for each in state.combatants))
    if key not in known:
        known[key] = Counter()
        faces = rolled(state.prompt.dice)
        answers = [(do.Answer(face), Fraction(ways, faces.whole)) for face, ways in faces.weights.items()]
        for answer, chance in [(do.Decline(), 1)] if state.prompt.options else answers:
            for amount, further in played(state, answer, target, known).items():
                known[key][amount] += chance * further
    return {dealt + amount: chance for amount, chance in known[key].items()}


def entry(key, arm):
    feature = FEATURES[key]
    figures = {
        "dice": Dice.of(1, 4, 1),
        "amount": 2,
        "dc": 15,
        "power": Power(damage=Dice.of(1, 2), damage_type="acid", save="fort"),
    }
    printed = {name: value for name, value in figures.items() if name in feature.figures}
    return replace(has(key, choice=arm.base if feature.choice == "weapon" else ""), **printed)


def occasions(key):
    """Each weapon and action that the feature's parts speak of, besides a full attack with a sword."""
    found = {(SWORD, "full")}
    for part in FEATURES[key].parts:
        if isinstance(part, Attacks):
            found.add((SWORD, part.action))
        elif isinstance(part, Switch):
            found.add((BOW if part.ranged else SWORD, part.only_in or "full"))
        elif isinstance(part, Rides) and part.on == "second hit":
            found.add((CLAWS, "full"))
        elif isinstance(part, Modifies) and "charge" in part.cases:
            found.add((SWORD, "charge"))
    if any(word in repr(FEATURES[key].parts) for word in ("range", "shot", "missile", "melee penalty")):
        found.add((BOW, "full"))
    if during := FEATURES[key].during:
        found.update(occasions(during))
    return sorted(found, key=lambda each: (each[0].name, each[1]))


def duel(key, arm):
    """Both sides have the feature, and whatever switch it needs is on."""
    own, during = entry(key, arm), FEATURES[key].during
    abilities = (own, *([has(during)] if during else []))
    arm = replace(arm, riders=(own.key,) if FEATURES[key].part(Rides) else ())
    fields = {"hp": HP, "level": 8, "bab": 6, "Str": 14, "Dex": 16, "Cha": 14, "abilities": abilities}
    held = {"loadouts": (loadout(arm.name),)} if arm.kind == "manufactured" else {}
    table = fight(
        creature("Hero", arm, role="character", **fields, **held), creature("Foe", natural_armor=3, **fields)
    )
    table.take_it()
    for who in ("Hero", "Foe"):
        for switch in {key, during} & SWITCHES.keys():
            table.do(do.Toggle(table.id(who), switch), force=True)
    table.situate("Hero", "Foe", flanking=not arm.ranged, into_melee=arm.ranged)
    return table, own


@pytest.mark.parametrize("key", [key for key, feature in FEATURES.items() if feature.parts])
def test_the_odds_are_what_the_table_plays_or_say_that_they_leave_it_out(key):
    for arm, action in occasions(key):
        table, ability = duel(key, arm)
        state, hero, foe = table.fight, table["Hero"], table["Foe"]
        using = ability.key if action == "special" else ""
        odds = routine(table.profile("Hero"), facing(state, hero, foe), action, "", using)
        if ability.key in {each.key for each in uncounted(table.profile("Hero"), odds)}:
            continue
        spread = odds.spread()
        expected = {amount: Fraction(ways, spread.whole) for amount, ways in spread.weights.items()}
        assert played(state, do.Attack(hero.id, foe.id, action, using=using), foe.id, {}) == expected, action


def test_only_what_needs_more_rolls_or_a_choice_is_left_out():
    def left_out(key, arm):
        table, _ = duel(key, arm)
        odds = routine(table.profile("Hero"), facing(table.fight, table["Hero"], table["Foe"]))
        return [each.key for each in uncounted(table.profile("Hero"), odds)]

    assert [left_out(key, CLAWS) for key in ("grab", "poison")] == [["grab"], ["poison"]]
    assert [left_out(key, CLAWS) for key in ("rend", "pounce", "sneak attack", "rage")] == [[]] * 4
