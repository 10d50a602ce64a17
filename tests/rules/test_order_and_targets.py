"""Changes to the order in mid-round, readied actions, and targets that fall."""

from dataclasses import replace

import pytest

from pyrules._dice import Dice
from pyrules._errors import Refusal
from pyrules._model import commands as do
from pyrules._model.effects import Effect
from pyrules._model.gear import ExtraDamage, Grip, Loadout, Weapon
from pyrules._model.sheet import Spell
from pyrules._rules.checks import save
from pyrules._rules.reactions import is_flat_footed
from pyrules._views.actions.loadouts import loadout_list
from pyrules._views.fight.declaring import Declaration
from pyrules._views.fight.log import latest
from pyrules._views.fight.order import row_of
from pyrules._views.fight.prompt import prompt_view
from pyrules._views.fight.turn import turn_view
from tests.rules.creatures import caster, condition, dummy, fight, hero
from tests.support.table import Table

GIANT = "Hill giant"


def rest_of_round(table):
    names, number = [], table.fight.round
    while table.fight.round == number:
        names.append(table.active)
        table.next_turn()
    return names


@pytest.mark.parametrize(
    ("acted", "total", "turns"),
    [
        (False, 1, ["Oren", "Ogre", "Sable"]),
        (True, 1, ["Sable", "Oren", "Ogre"]),
        (False, 99, ["Sable", "Oren", "Ogre"]),
        (True, 99, ["Sable", "Oren", "Ogre"]),
    ],
)
def test_a_new_initiative_on_ones_own_turn_skips_nobody_and_doubles_nobody(acted, total, turns):
    table = Table().start("Brakka", "Sable", "Oren", "Ogre")
    table.next_turn()
    if acted:
        table.act("Sable", "move action")
    table.do(do.SetInitiative(table.id("Sable"), total=total))
    assert rest_of_round(table) == turns
    assert rest_of_round(table) == table.order


def test_lowering_a_group_members_initiative_moves_the_group_and_spares_the_round():
    table = Table()
    table.add("Goblin", count=3, initiative=60)
    table.start("Brakka", "Sable")
    table.next_turn()
    table.do(do.SetInitiative(table.id("Goblin C"), total=1))
    assert rest_of_round(table) == ["Brakka", "Sable", "Goblin B", "Goblin C"]


def test_a_readied_attack_is_one_attack_and_is_offered_during_a_question():
    table = Table().start("Brakka", GIANT, "Sable")
    table.do(do.NextTurn("ready"))
    assert [chip["label"] for chip in turn_view(table.fight)["chips"]] == ["Brakka's readied attack"]
    table.attack(GIANT, "Sable")
    table.do(prompt_view(table.fight)["chips"][-1]["command"])
    table.roll(1)
    assert (table.prompt.title, table["Brakka"].holding) == ("Hill giant attacks Sable", None)


def test_stepping_in_with_a_readied_action_gives_no_full_attack():
    table = Table().start("Brakka", GIANT)
    table.do(do.NextTurn("ready"))
    table.do(do.StepIn(table.id("Brakka")))
    with pytest.raises(Refusal, match="too little of the turn"):
        table.attack("Brakka", GIANT, action="full")


def test_a_creature_that_a_delayer_steps_in_ahead_of_is_still_flat_footed():
    table = Table().start("Brakka", GIANT, ready=False)
    table.do(do.NextTurn("delay"))
    table.do(do.StepIn(table.id("Brakka")))
    table.attack("Brakka", GIANT, 10)
    assert table.said("No parry: flat-footed")
    table.next_turn()
    assert (table.active, is_flat_footed(table.fight, table[GIANT])) == (GIANT, False)


def test_only_the_fallen_ones_attacks_move_and_the_rows_name_their_targets():
    table = Table().start(
        "Marilith", *(dummy(name=name, hp=hp) for name, hp in [("A", 1), ("B", 900), ("C", 900)])
    )
    for name in "ABC":
        table.do(do.Revise(table.id(name), side="party"))
    table.attack("Marilith", "A", action="full")
    count = len(prompt_view(table.fight)["rows"])
    for row in range(3, count):
        table.do(do.Retarget(table.id("B" if row < 6 else "C"), row))
    table.roll(15)
    table.take_it()
    asked = prompt_view(table.fight)
    assert (asked["kind"], [chip["label"] for chip in asked["chips"]]) == ("target", ["B", "C"])
    table.do(do.Retarget(table.id("C")))
    rows = prompt_view(table.fight)["rows"]
    assert [table.fight.get(row["target"]).name for row in rows] == [*"ACCBBB", *"C" * (count - 6)]
    assert [row["at"] for row in rows[:7]] == ["A", "C", "", "B", "", "", "C"]


@pytest.mark.parametrize("answer", [do.Answer(15), do.RollAll()])
def test_no_die_is_spent_on_a_corpse(answer):
    table = Table().start("Brakka", dummy(name="A", hp=1), dummy(name="B", hp=900))
    table.attack("Brakka", "A", 15, "full")
    assert table.prompt.title == "A is down. Whom does Brakka attack now?"
    table.do(answer)
    assert (table["Brakka"].target, table.offered) == (table.id("B"), [])


def test_the_gm_can_go_on_hitting_the_dying():
    table = Table().start(GIANT, dummy(hp=20, scores={"con": 60}), "Brakka")
    table.do(do.Revise(table.id("Dummy"), side="party"))
    table.do(do.SetHabits(table.id("Brakka"), guards="never"))
    table.attack(GIANT, "Dummy", 10, "full")
    table.do(prompt_view(table.fight)["chips"][-1]["command"])
    assert table.prompt.title == "Hill giant attacks Dummy"


@pytest.mark.parametrize(("natural", "asked"), [(4, "reaction"), (12, None)])
def test_a_guard_that_needs_a_twenty_is_no_reason_to_stop_unless_asked_for(natural, asked):
    for by_hand in (False, True):
        table = Table().start(GIANT, "Ilyra", "Brakka")
        table.do(do.SetHabits(table.id("Ilyra"), "never"))
        table.attack(GIANT, "Ilyra")
        if by_hand:
            table.do(do.Guard(table.id("Brakka")))
        table.roll(natural)
        assert table.asked == ("reaction" if by_hand else asked)


def test_a_row_has_its_conditions_first_and_looks_out_of_the_fight():
    table = Table().start("Brakka", "Ogre", ready=False)
    table.affect("Ogre", Effect("Haste"))
    table.affect("Ogre", Effect("Breath weapon", conditions=("blinded", "shaken")))
    row = row_of(table.fight, table["Ogre"])
    assert (row["tags"].split(", ")[:2], row["down"]) == (["Blinded", "Shaken"], False)
    table.affect("Ogre", Effect("Gaze", conditions=("petrified",)))
    row = row_of(table.fight, table["Ogre"])
    assert (row["state"], row["down"]) == ("Petrified", True)


def test_the_latest_result_has_the_damage_behind_a_bleed_and_a_death():
    knife = Weapon("Knife", Dice.of(9, 6), extras=(ExtraDamage(Dice.of(1, 4), "bleed"),))
    table = Table().start(dummy(name="Killer", weapons=(knife,)), dummy(hp=1))
    table.hit("Killer", "Dummy", 19)
    assert [each["text"][:12] for each in latest(table.log, brief=False)] == [
        "Killer hits ",
        "Dummy bleeds",
        "Dummy is dea",
    ]


def test_a_loadout_that_was_built_stays_on_offer_while_its_weapons_do():
    weapons = (
        Weapon("Longsword", Dice.parse("1d8")),
        Weapon("Short sword", Dice.parse("1d6"), effort="light"),
    )
    table = Table()
    table.add(dummy("A", weapons=weapons))
    both = Loadout((Grip("weapon", "Longsword"), Grip("weapon", "Short sword")))

    def offered():
        return [offer["command"].loadout for offer in loadout_list(table.fight, table["A"])["offers"]]

    assert both not in offered()
    table.equip("A", both)
    table.equip("A", Loadout((Grip("weapon", "Longsword"),)))
    assert both in offered()
    table.do(do.Revise(table.id("A"), replace(table["A"].sheet, weapons=weapons[:1])))
    assert both not in offered()


def test_a_spell_that_fells_its_caster_is_a_danger_and_no_overruling():
    table = Table()
    table.start("Ilyra", "Ogre")
    table.set("Ilyra", hp=4)
    with pytest.raises(Refusal, match="−1"):
        table.cast("Ilyra", "Fireball", "Ogre")  # a third-level spell costs 5
    table.cast("Ilyra", "Fireball", "Ogre", force=True)
    assert table.hp("Ilyra") == -1
    assert not table.said("overrules")


def test_a_summoned_creature_acts_right_after_its_caller():
    table = Table().start(*(dummy(name) for name in "ABCD"))
    table.turn_of("C")
    table.cast("C", Spell("Summon monster I", 1), force=True, choice="Eagle")
    table.roll_on()
    assert table.order == ["A", "B", "C", "Eagle, celestial", "D"]


def test_a_dominated_foe_is_aimed_at_its_own_side_and_aided_by_the_other():
    table = fight(dummy("Thrall"), hero(), dummy("Friend"))
    table.affect("Thrall", condition("dominated"))
    attack = turn_view(table.fight)["attack"]
    assert attack.target == table.id("Friend")
    table.do(attack)
    offers = Declaration(table.fight, table.fight.stack[-1]).options()
    assert [each["label"] for each in offers["aid"]] == ["Hero"]


def test_a_dominated_caster_prays_for_the_side_that_it_now_fights_on():
    table = fight(caster("Prayer", level=5), hero(), dummy())
    table.affect("Mage", condition("dominated"))
    table.cast("Mage", "Prayer", "Hero", "Dummy")
    assert [save(table.profile(name), "will").value for name in ("Hero", "Dummy")] == [-1, 1]


@pytest.mark.parametrize(("rounds", "decided"), [(None, True), (1, False)])
def test_a_fight_is_decided_once_the_last_foe_is_out_of_it_for_good(rounds, decided):
    table = fight(hero(), dummy())
    table.affect("Dummy", condition("petrified" if decided else "paralyzed", rounds=rounds))
    assert turn_view(table.fight)["decided"] == decided
