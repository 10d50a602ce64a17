"""Three rounds against a hill giant, two ogres and a giant scorpion, with every number checked."""

from pyrules._model import commands as do
from pyrules._rules.defense import defense
from pyrules._rules.reactions import reactions_left

GIANT, SCORPION = "Hill giant", "Giant scorpion"


def test_a_whole_fight(table):
    for name, initiative in [("Sable", 22), (GIANT, 17), ("Brakka", 15), ("Ilyra", 13), ("Oren", 9)]:
        table.add(name, initiative=initiative)
    table.add("Ogre", count=2, initiative=11)
    table.add(SCORPION, initiative=6)
    table.do(do.Begin())
    first_round(table)
    second_round(table)
    third_round(table)


def first_round(table):
    table.cast("Sable", "true strike")
    table.do(do.Act(table.id("Sable"), "move"))
    table.attack("Sable", GIANT, 9)
    assert (table.hp("Sable"), table.hp(GIANT), table.prompt) == (50, 56, None)

    table.next_turn()
    table.attack(GIANT, "Sable", 12, "full")
    assert table.prompt.options[0].needs == 15
    table.parry("Sable", 8)
    table.roll(10)
    table.parry("Sable", 11)
    assert table.hp("Sable") == 25

    table.next_turn()
    table.cast("Brakka", "haste", "Brakka", "Sable", "Oren", "Ilyra")
    table.do(do.Act(table.id("Brakka"), "move"))
    table.take_opening(GIANT, 11)
    table.parry("Brakka", 8, "shield")
    assert table.hp("Brakka") == 40
    table.situate("Brakka", GIANT, flanking=True)
    table.attack("Brakka", GIANT, 6)
    assert (table.hp(GIANT), table.prompt) == (38, None)

    table.next_turn()
    table.cast("Ilyra", "fireball", "Ogre B", SCORPION)
    table.roll(22, 19, 2)
    assert (table.hp("Ilyra"), table.hp("Ogre B"), table.hp(SCORPION)) == (45, 19, 15)

    table.next_turn()
    table.attack("Ogre A", "Ilyra", action="charge")
    table.decline()
    table.roll(12)
    assert table.id("Oren") not in {option.who for option in table.prompt.options}
    table.parry("Ilyra", 5)
    assert table.hp("Ilyra") == 22

    table.next_turn()
    table.attack("Ogre B", "Brakka", 4)
    assert (table.hp("Brakka"), table.prompt) == (40, None)

    table.next_turn()
    table.cast("Oren", "cure critical wounds", "Ilyra")
    table.roll(27)
    assert (table.hp("Oren"), table.hp("Ilyra"), defense(table.profile("Oren")).value) == (52, 45, 11)
    assert table.said("4 overflow lost, reserve full")
    table.attack("Oren", "Ogre A", 7)
    table.parry("Ogre A", 6)
    assert table.hp("Ogre A") == 20

    table.next_turn()
    table.attack(SCORPION, "Oren", 15, weapon="Claw")
    table.parry("Oren", 3)
    table.roll(13)
    assert table.hp("Oren") == 38
    assert "grappled" in table.profile("Oren").conditions


def second_round(table):
    table.next_turn()
    table.situate("Sable", GIANT, flanking=True)
    table.attack("Sable", GIANT, action="full")
    table.roll(3, 2, 5, 10)
    assert (table.hp(GIANT), table.prompt) == (18, None)

    table.next_turn()
    table.attack(GIANT, "Sable", 13, "full")
    table.guard("Brakka", 9)
    table.parry("Sable", 15)
    table.roll(20)
    table.parry("Sable", 7)
    assert table.hp("Sable") == -10
    assert table.said("Sable is dying; dead at −12")

    table.next_turn()
    table.attack("Brakka", GIANT, 8, "full")
    table.parry(GIANT, 14)
    table.roll(11)
    assert table.hp(GIANT) == -7
    table.do(do.Retarget(table.id("Ogre B")))
    table.roll(9)
    table.parry("Ogre B", 4)
    assert table.hp("Ogre B") == 1

    table.next_turn()
    table.cast("Ilyra", "scorching ray", SCORPION)
    table.roll(6)
    table.decline()
    table.roll(12)
    assert table.hp(SCORPION) == -3
    assert "grappled" not in table.profile("Oren").conditions
    table.roll(1)
    table.cast("Ilyra", "magic missile", "Ogre A")
    table.roll(14)
    assert (table.hp("Ilyra"), table.hp("Ogre A")) == (41, 6)

    table.next_turn()
    assert defense(table.profile("Ogre A")).value == 13
    table.attack("Ogre A", "Ilyra", 13)
    table.parry("Ilyra", 9)
    assert table.hp("Ilyra") == 18

    table.next_turn()
    table.do(do.Act(table.id("Ogre B"), "withdraw"))
    table.take_opening("Brakka", 4)
    table.parry("Ogre B", 16)
    table.do(do.Mark(table.id("Ogre B"), "fled"))

    assert table.active == "Oren"
    table.do(do.Act(table.id("Oren"), "move"))
    table.take_opening("Ogre A", 6)
    table.parry("Oren", 10, "shield")
    table.cast("Oren", "cure critical wounds", "Sable", give_up="Heavy mace")
    table.roll(25)
    assert (table.hp("Oren"), table.hp("Sable"), defense(table.profile("Oren")).value) == (31, 15, 13)
    assert table.profile("Sable").conditions == ("prone",)


def third_round(table):
    table.next_turn()
    table.do(do.Act(table.id("Sable"), "move action", "pick up the rapier"))
    table.do(do.Act(table.id("Sable"), "stand"))
    assert table.prompt is None

    table.next_turn()
    table.do(do.Stunt(table.id("Brakka"), "attack", ("Climb",), table.id("Ogre A"), "CMB", multiples=2))
    table.roll(19 - table.prompt.bonus, 10)
    table.do(do.Aid(table.id("Sable"), table.id("Brakka")))
    table.roll(5)
    assert table.hp("Ogre A") == 6 - 33
    assert table["Ogre A"].vitals.dead
    assert reactions_left(table.fight, table["Sable"]) == 3

    table.do(do.EndFight())
    table.do(do.CatchBreath())
    party = [table[name].vitals for name in ("Brakka", "Sable", "Oren", "Ilyra")]
    assert [(each.hp, each.reserve) for each in party] == [(71, 40), (50, 15), (45, 31), (41, 18)]
    assert not table["Brakka"].stance.effects
