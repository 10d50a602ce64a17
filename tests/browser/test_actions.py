"""Combat modes, spells, stunts, maneuvers, effects and overrides, each reached from the fight screen."""

from dataclasses import replace

from playwright.sync_api import expect

from pyrules._content.bestiary import creature
from pyrules._content.sample import BRAKKA, ILYRA, OREN, SABLE
from pyrules._content.weapons import weapon
from tests.support.browser import axe, call
from tests.support.fighting import start, within


def test_combat_modes(page):
    weapons = (*BRAKKA.weapons, weapon("greatsword"), weapon("armor spikes"))
    gm = start(page, replace(BRAKKA, weapons=weapons), creature("Giant scorpion"))
    routine = page.locator(".turn-routine")

    gm.touch(routine)
    gm.shows("Longsword +10/+5 (14), Shield bash +7 (8)", "expected on Giant scorpion")
    assert axe(page) == []
    gm.tap("Longsword + Shield bash")
    expect(gm.row("Brakka")).to_contain_text("Def 11")

    gm.touch(routine)
    gm.tap("Build a loadout", "Put away Longsword", "Put away Shield bash", "Greatsword", "Armor spikes")
    gm.shows("This takes 3 combat modes (Greatsword 2, Armor spikes 1), and Brakka has 2.")
    assert axe(page) == []
    gm.tap("Put away Armor spikes")
    gm.touch(gm.top.get_by_role("button", name="Unarmed", exact=True).last)
    gm.tap("Use this loadout")
    expect(routine).to_have_text("Greatsword +13 (14), Unarmed strike +8 (7)")

    call(page, "settings.change", values={"extra_attacks": "penalty"})
    gm.touch(routine)
    gm.shows("Longsword +14/+14 (14)")
    gm.tap("Decrease extra attacks", "Longsword + Heavy shield")
    expect(routine).to_have_text("Longsword +16 (14)")

    gm.tap("Details of Brakka")
    gm.override("Lost arms", 1)
    gm.tap("Longsword + Heavy shield")
    gm.shows("Brakka has the modes for this but not the hands.")
    gm.tap("Close", "Close", "Next turn")

    gm.touch(routine)
    gm.tap("Build a loadout")
    gm.touch(gm.top.get_by_role("group", name="takes no penalty").get_by_role("button", name="Sting"))
    gm.tap("Use this loadout")
    expect(routine).to_have_text("Sting +6 (8), Claw +1/+1 (8)")
    gm.touch(routine)
    gm.tap("As printed")
    expect(routine).to_have_text("Claw +6/+6 (8), Sting +6 (8)")


def test_spells(page):
    gm = start(page, SABLE, BRAKKA, ILYRA, OREN, creature("Ogre"), creature("Hill giant"))

    with within(gm, 2):
        gm.tap("Cast")
        gm.shows("Free spell", "leaves 50/50")
        assert axe(page) == []
        gm.tap("True strike")
    gm.tap("Next turn")
    with within(gm, 4):
        gm.tap("Cast", "Haste", "Cast on 4")
    expect(gm.row("Oren")).to_contain_text("Haste")
    gm.sees({"Sable": 50, "Brakka": 71})

    gm.tap("Next turn")
    with within(gm, 5):
        gm.tap("Cast", "Fireball")
        gm.tick("Ogre", "Hill giant")
        assert axe(page) == []
        gm.tap("Cast on 2")
    gm.dice(22, 20, 1)
    gm.sees({"Ilyra": 45, "Ogre": 19, "Hill giant": 63})

    gm.tap("Cast")
    gm.shows("Second spell: it takes the standard action, and provokes.")
    gm.tap("Magic missile", "Split the 4 shots", *["Increase shots at Ogre"] * 3)
    gm.tap("Increase shots at Hill giant", "Cast on 2", "No attack")
    gm.dice(10, 5)
    gm.sees({"Ilyra": 44, "Ogre": 9, "Hill giant": 58})

    gm.tap("Next turn")
    with within(gm, 3):
        gm.tap("Cast", "Cure critical wounds")
        gm.shows("Heavy shield (Defense 11)")
        gm.tap("Ilyra")
    gm.dice(27)
    expect(gm.row("Oren")).to_contain_text("Def 11")

    gm.tap("Cast", "Learn a spell")
    page.get_by_role("searchbox").fill("sound burst")
    page.get_by_text("Metamagic version").click()
    gm.tap("Maximized")
    assert axe(page) == []
    gm.tap("Maximized Sound burst")
    gm.tap("Maximized Sound burst")
    gm.shows("−9 hp · 8 sonic · stunned")
    gm.tap("Change what it does")
    page.get_by_label("Damage", exact=True).fill("1d")
    gm.shows("is not a dice expression")
    page.get_by_label("Damage", exact=True).fill("2D4")
    page.get_by_label("Damage type").select_option("fire")
    gm.shows("−9 hp · 8 fire")
    assert axe(page) == []
    gm.tick("Ogre")
    gm.tap("Cast on 1")
    gm.shows("level 5, above Oren's 4")
    gm.tap("Do it anyway", "No attack")
    gm.dice(1)
    expect(gm.row("Ogre")).to_contain_text("Stunned")
    gm.sees({"Oren": 43, "Ogre": 1})


def test_stunts_and_maneuvers(page):
    gm = start(page, BRAKKA, creature("Hell hound"), SABLE, creature("Ogre"))
    gm.arrange("Override", who="Ogre", number="hp", value=90)

    gm.tap("Stunt")
    page.get_by_label("Skill").select_option("Intimidate")
    gm.tap("Try the stunt", "Cancel", "Stunt")
    expect(page.get_by_label("Skill")).to_have_value("Intimidate")
    page.get_by_label("Skill").select_option("Climb")
    gm.tap("Try the stunt", "Cancel")
    with within(gm, 4):
        gm.tap("Stunt")
        page.get_by_label("Target").select_option(label="Ogre")
        gm.tap("Increase stunt bonus")
        gm.shows("+4 damage for −2 on the check", "Best")
        assert axe(page) == []
        gm.tap("Try the stunt")
    gm.dice(12, 10, 8)  # Climb 12 + 9 − 2 ties CMB 10 + 9; then 24 against 13 deals 18 × 2 − 3
    gm.sees({"Ogre": 57})

    gm.tap("Next turn", "Breath weapon")
    gm.tick("Sable")
    gm.tap("Use on 1", "No attack")
    gm.dice(3, 7, 20)  # rounds to recharge, damage, and Sable's save
    gm.tap("Next turn", "Stunt", "Disrupting")
    expect(page.get_by_label("Ability to disrupt")).to_contain_text("Breath weapon")
    gm.tap("Try the stunt")
    gm.dice(20, 1)
    gm.tap("Details of Hell hound", "Cast or use")
    gm.shows("Breath weapon is lost for now.")
    gm.tap("Close", "Close", "Next turn")

    gm.tap("More")
    assert axe(page) == []
    gm.tap("Trip", "Brakka")
    gm.dice(20)
    expect(gm.row("Brakka")).to_contain_text("Prone")
    with within(gm, 2):
        gm.tap("More", "Move")
    expect(gm.question).to_contain_text("Attack of opportunity")
    gm.tap("No attack", "Next turn")
    with within(gm, 2):
        gm.tap("More", "Stand up")
    expect(gm.row("Brakka")).not_to_contain_text("Prone")

    gm.tap("Stunt", "Free-form")
    page.get_by_label("In place of").select_option("attack")
    gm.tick("Success brings an effect")
    page.get_by_label("Add a condition").select_option("blinded")
    assert axe(page) == []
    gm.tap("Try the stunt")
    gm.dice(6)  # Climb +9 against DC 15
    expect(gm.row("Ogre")).to_contain_text("Def 11")

    gm.tap("Next turn", "More", "Delay")
    gm.turn_is("Sable")
    gm.tap("Details of Hell hound", "Step in")
    gm.turn_is("Hell hound")


def test_effects_and_overrides(page):
    gm = start(page, BRAKKA, creature("Ogre"), creature("Hill giant"))

    gm.tap("Details of Brakka")
    assert axe(page) == []
    gm.tap("Defense 14")
    gm.shows("Ring of protection (deflection)", "Dex: heavy armor")
    gm.tap("Close", "Add an effect")
    page.get_by_label("Lasts").fill("1")
    gm.tap("Shaken")
    gm.shows("Attack +14", "1 round")

    gm.tap("Add an effect", "Custom effect", "Bonus or penalty", "DR")
    page.get_by_label("Name of the effect").fill("Warding <b>hymn</b>")
    page.get_by_label("Changes").select_option("defense")
    page.get_by_label("By", exact=True).fill("3")
    page.get_by_label("Bonus type").select_option("deflection")
    assert axe(page) == []
    gm.tap("Add the effect")
    gm.shows("Defense 16", "Warding <b>hymn</b>")  # the ring's deflection does not stack with it

    gm.tap("Damage")
    page.get_by_label("Damage type").select_option("physical")
    gm.dice(2, 0)
    gm.tap("Deal damage", "End Warding")
    gm.shows("Defense 14", "Hit points 68")  # 20 − 7 − 5
    gm.tap("Damage")
    page.get_by_label("Damage type").select_option("str")
    gm.dice(4)
    gm.tap("Deal damage")
    gm.shows("Attack +12", "Str damage 4")
    gm.override("Str damage", 0)
    gm.override("Defense", 20)
    gm.tap("Close")
    expect(gm.row("Brakka")).to_contain_text("Def 20")
    gm.tap("Undo")
    expect(gm.row("Brakka")).to_contain_text("Def 14")

    gm.tap("Details of Ogre", "Attack of opportunity", "Brakka")
    gm.dice(10)  # 17 against 14 deals 16 − 7
    gm.sees({"Brakka": 59})
    gm.tap("Details of Ogre", "Always")
    expect(gm.top.get_by_role("button", name="Always", pressed=True)).to_have_count(1)
    gm.override("Initiative", 5)
    expect(page.locator(".combatant-label")).to_have_text(["Brakka", "Hill giant", "Ogre"])
    gm.tap("Edit the sheet")
    gm.top.get_by_label("Hit points", exact=True).fill("40")
    gm.tap("Save", "Save or check")
    page.get_by_label("DC").fill("15")
    gm.tap("Fortitude save")
    expect(gm.question).to_contain_text("needs 9")
    gm.dice(9)

    gm.tap("Menu", "Area")
    page.get_by_label("Damage", exact=True).fill("12")
    gm.tap("All foes")
    assert axe(page) == []
    gm.tap("Apply to 2")
    gm.sees({"Ogre": 28, "Hill giant": 73})

    with within(gm, 2):
        gm.tap("Details of Ogre", "Fled")
    expect(gm.row("Ogre")).to_contain_text("Fled")
    gm.tap("Next turn", "Next turn", "Details of Brakka")
    gm.shows("Attack +16")
    gm.tap("Remove")
    expect(gm.row("Brakka")).to_have_count(0)
