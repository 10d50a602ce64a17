"""Features that are one table entry, at the table and everywhere else that reads the table."""

from pyrules._content.features import has
from pyrules._content.reference import tables
from pyrules._content.weapons import weapon
from pyrules._model import commands as do
from pyrules._model.effects import Bonus, Effect
from pyrules._model.settings import Settings
from pyrules._model.sheet import Ability, Spell
from pyrules._views.editor import editor_view
from pyrules._views.editor_choices import editor_choices
from pyrules._views.odds_sheet import odds_sheet
from tests.rules.creatures import armed, creature, dummy, fight, hero, numbers, refused


def is_in_the_editor_and_the_reference(sheet, name):
    [row] = [each for each in editor_view(sheet, Settings())["abilities"] if each["name"] == name]
    [offer] = [each for each in editor_choices()["features"] if each["name"] == name]
    listed = {row[0]: row for table in (tables.feats(), tables.abilities()) for row in table.rows}
    return row["detail"].endswith(offer["summary"]) and listed[name][1].startswith(offer["summary"])


def odds(table, who, target, attack):
    return odds_sheet(table.fight, table.id(who), table.id(target), attack)


def test_a_pouncer_charges_with_every_claw():
    cat = creature("Cat", weapon("longsword"), bab=6, abilities=(has("pounce"),))
    table = fight(cat, hero("Hero"))
    assert [shot["bonus"]["text"] for shot in odds(table, "Cat", "Hero", "Charge")["shots"]] == ["+8", "+3"]
    table.attack("Cat", "Hero", 2, "charge")  # 2 + 6 + 2
    table.roll(7)  # 7 + 1 + 2
    assert (table.damage_taken("Hero"), table.effects("Cat"), table.asked) == (5 + 5, ["Charge"], None)
    assert is_in_the_editor_and_the_reference(cat, "Pounce")


def test_cleave_goes_on_to_a_second_foe_only_after_a_hit():
    cleaver = hero("Hero", weapon("longsword"), bab=6, feats=("Cleave",))
    table = fight(cleaver, dummy(), creature("Other"))
    assert "The swing at another foe that follows a hit." in odds(table, "Hero", "Dummy", "Cleave")["leftOut"]
    table.use("Hero", "cleave", "Dummy")
    table.roll(4, 4)  # both at the full +6
    assert (table.damage_taken("Dummy"), table.damage_taken("Other"), table.effects("Hero")) == (
        5,
        5,
        ["Cleave"],
    )
    table.turn_of("Other")
    table.turn_of("Hero")
    table.do(do.Attack(table.id("Hero"), table.id("Dummy"), "special", using="cleave"))
    table.roll(3)
    assert (table.damage_taken("Dummy"), table.damage_taken("Other"), table.asked) == (5, 5, None)
    assert is_in_the_editor_and_the_reference(cleaver, "Cleave")


def test_hold_person_holds_a_humanoid_until_it_spends_a_turn_breaking_free():
    mage = hero("Mage", level=5, Int=14, spells=(Spell("Hold person", 2),))
    table = fight(mage, dummy(will=1), creature("Beast", type="animal"))
    # DC 14 against +1: 13 or more saves.
    chances = [each["values"] for each in odds(table, "Mage", "Dummy", "Hold person")["figures"]]
    assert chances == [["60%"], ["40%"]]
    assert "only humanoid" in odds(table, "Mage", "Beast", "Hold person")["remark"]
    table.cast("Mage", "hold person", "Dummy", "Beast")
    table.roll(12)
    assert (table.profile("Dummy").conditions, table.effects("Beast")) == (("paralyzed",), [])
    for natural, effects in ((12, ["Hold person"]), (13, [])):
        table.turn_of("Mage")
        table.next_turn()
        table.roll(natural)
        assert table.effects("Dummy") == effects
    with refused("already"):
        table.attack("Dummy", "Mage")


def test_two_effects_of_one_name_coexist_and_end_apart():
    table = fight(hero(), dummy())
    for amount in (1, 2):
        table.affect("Hero", Effect("Stunt", (Bonus("will", amount),)))
    assert numbers(table.profile("Hero"))["will"] == 3
    table.do(do.EndEffect(table.id("Hero"), table["Hero"].stance.effects[0].id))
    assert numbers(table.profile("Hero"))["will"] == 2


def test_a_feature_plays_by_its_id_whatever_it_is_called():
    renamed = creature(abilities=(has("iron will", name="Stubborn"), Ability("Great Fortitude")))
    assert [numbers(armed(renamed))[save] for save in ("will", "fort")] == [2, 0]
