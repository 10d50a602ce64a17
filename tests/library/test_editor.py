import json

import pytest

from pyrules._content.creature_types import kinds_of
from pyrules._intake import read_creatures
from pyrules._model.gear import Armor
from pyrules._model.sheet import Sheet
from pyrules._save.codec import from_data, to_data
from tests.support.bridge import Bridge, CallFailed, sent

SCORES = {"str": 12, "dex": 20, "con": 12, "int": 10, "wis": 10, "cha": 10}
SABLE = {"name": "Sable", "hp": 51, "level": 8, "role": "character", "bab": 6, "scores": SCORES}


class Editor:
    """Holds a sheet as the page does."""

    def __init__(self, sheet):
        self.app = Bridge()
        self.sheet = self.app.call("library.sheet", id=sheet) if isinstance(sheet, str) else sheet

    def ask(self, verb, **args):
        return self.app.call(f"editor.{verb}", sheet=self.sheet, **args)

    def edit(self, verb, **args):
        self.sheet = self.ask(verb, **args)

    def wear(self, slot, name, make="ordinary", enhancement=0):
        self.edit("wear", slot=slot, name=name, make=make, enhancement=enhancement)

    def arm(self, name):
        self.edit(
            "put_weapon", index=len(self.sheet.get("weapons", [])), part=self.ask("new_weapon", name=name)
        )

    def change_weapon(self, index, **changes):
        self.edit("put_weapon", index=index, part=self.sheet["weapons"][index] | changes)

    def choose(self, among, label, **args):
        choice = next(each for each in self.view["loadout"][among] if each["label"] == label)
        self.edit("use_loadout", loadout=choice["loadout"], **args)

    @property
    def view(self):
        return self.ask("view")

    def number(self, label):
        return next(each["text"] for each in self.view["headline"] if each["label"] == label)

    def routine(self, index=0):
        rows = self.view["block"]["routines"][index]["attacks"]
        return [(row["name"], row["attack"]["text"], row["damage"]["text"]) for row in rows]


def test_building_a_two_weapon_rogue():
    editor = Editor(SABLE)
    for feat in ("Weapon Finesse", "two-weapon fighting"):
        editor.edit("add_feature", name=feat)
    for index, name in enumerate(["rapier", "short sword"]):
        editor.arm(name)
        editor.change_weapon(index, enhancement=1)
    assert editor.routine() == [("Rapier", "+12/+7", "6")]
    editor.choose("additions", "Short sword")
    assert editor.routine() == [("Rapier", "+10/+5", "6"), ("Short sword", "+10", "6")]
    editor.choose("additions", "Held item")
    assert "takes 3 combat modes" in editor.view["loadout"]["problems"][0]
    editor.choose("grips", "Held item")
    assert editor.view["loadout"]["problems"] == []


@pytest.mark.parametrize(
    ("name", "make", "enhancement", "defense", "dr", "penalty"),
    [
        ("Chain shirt", "ordinary", 0, "15", "2", -1),
        ("Breastplate", "masterwork", 0, "12", "4", -3),
        ("Breastplate", "mithral", 2, "15", "6", -1),
        ("Full plate", "masterwork", 1, "10", "7", -6),
    ],
)
def test_armor(name, make, enhancement, defense, dr, penalty):
    editor = Editor(SABLE)
    editor.wear("armor", name, make, enhancement)
    assert (editor.number("Defense"), editor.number("DR")) == (defense, dr)
    assert (editor.sheet["armor"]["check_penalty"], editor.view["makes"]) == (penalty, {"armor": make})


def test_custom_armor_keeps_its_figures_when_enchanted():
    editor = Editor(SABLE | {"armor": {"name": "Bone lamellar", "dr": 9, "check_penalty": -5}})
    editor.wear("armor", "Bone lamellar", enhancement=1)
    assert editor.sheet["armor"] == sent(Armor("Bone lamellar", 9, check_penalty=-5, enhancement=1))


def test_a_shield_takes_a_free_mode_and_gives_it_back():
    editor = Editor("core-medusa")
    before = editor.sheet
    editor.wear("shield", "Heavy shield")
    assert (editor.number("Defense"), editor.view["loadout"]["free"]) == ("17", "0 of 2 modes free")
    editor.wear("shield", "")
    assert editor.sheet == before


def test_a_shield_does_nothing_beside_a_two_handed_weapon():
    editor = Editor("core-ogre")
    editor.wear("shield", "Heavy shield")
    assert (editor.number("Defense"), editor.view["loadout"]["problems"]) == ("13", [])


def test_a_small_longsword_is_light_but_the_wrong_size():
    editor = Editor(SABLE)
    editor.arm("longsword")
    sword = editor.sheet["weapons"][0]
    small = editor.ask("resize_weapon", weapon=sword, size="Small")
    assert (small["dice"], small["effort"]) == ("1d6", "light")
    row = editor.ask("try_weapon", index=0, part=small)
    assert (row["attack"]["text"], row["size"]) == ("+5", "Small")
    assert editor.ask("resize_weapon", weapon=small, size="Medium") == sword


def test_core_weapons_grow_with_their_wielder_and_odd_ones_do_not():
    editor = Editor("core-hill-giant")
    editor.edit("resize", size="Huge")
    assert [weapon["dice"] for weapon in editor.sheet["weapons"]] == ["3d8", "1d8", "1d8"]


def test_loadouts_follow_a_renamed_weapon_and_let_go_of_a_removed_one():
    editor = Editor("core-marilith")
    editor.change_weapon(0, name=" Sorrow ")
    assert editor.routine()[0][0] == "Sorrow"
    assert editor.routine(1)[0] == ("Sorrow", "+24/+19/+14/+9", "15")  # as printed, and Weapon Focus holds
    editor.edit("put_weapon", index=0, part=None)
    assert "Sorrow" not in json.dumps(editor.sheet)
    assert editor.routine() == [("Slam", "+22/+17/+12/+7", "12"), ("Tail slap", "+17", "10")]


def test_weapons_need_names_of_their_own():
    editor = Editor(SABLE)
    editor.arm("dagger")
    editor.arm("dagger")
    assert [weapon["name"] for weapon in editor.sheet["weapons"]] == ["Dagger", "Dagger 2"]
    for name, message in [("Dagger", "another weapon"), (" ", "a name")]:
        with pytest.raises(CallFailed, match=message):
            editor.change_weapon(1, name=name)


def test_a_claw_can_become_a_special_mode():
    editor = Editor("core-troll")
    editor.change_weapon(0, kind="special")
    assert editor.routine() == [("Claw", "2\u00a0×\u00a0+8", "9"), ("Bite", "+3", "10")]
    assert editor.view["loadout"]["problems"] == []


def test_the_printed_routine_survives_a_new_usual_loadout():
    editor = Editor("core-troll")
    printed = editor.sheet["loadouts"][1]
    editor.choose("others", "As printed: Claw + Bite", keep_old=True)
    assert editor.sheet["loadouts"][0] == printed
    editor.choose("grips", "Claw")
    assert printed in editor.sheet["loadouts"][1:]


def test_a_sting_follows_its_poison_and_the_dc_moves_as_one():
    editor = Editor("core-giant-scorpion")
    index = [each["feature"] for each in editor.sheet["abilities"]].index("poison")
    venom = editor.sheet["abilities"][index] | {"feature": "", "name": "Venom", "dc": 19}
    editor.edit("put_ability", index=index, part=venom)
    assert (
        "a DC 19 Fortitude save each round ends it · 5 rounds · Fortitude DC 19"
        in editor.view["abilities"][index]["detail"]
    )
    assert editor.sheet["weapons"][1]["riders"] == ["venom"]
    editor.edit("put_ability", index=index, part=None)
    assert editor.sheet["weapons"][1]["riders"] == []


def test_feats_are_checked_one_copy_at_a_time():
    feats = [*["Combat Reflexes"] * 3, "Power Attack", "Double Slice", "Run"]
    editor = Editor(SABLE)
    for feat in feats:
        editor.edit("add_feature", name=feat)
    rows = editor.view["abilities"]
    assert [row["warning"] for row in rows[:4]] == ["", "", "Needs Dex 21.", "Needs Str 13."]
    assert rows[4]["warning"].startswith("Does nothing under the house rules")
    assert rows[5] == {"name": "Run", "detail": "Kept as text: it changes no number", "warning": ""}


def test_starting_spells():
    spells = [{"name": "Fireball", "level": 3, "metamagic": ["empowered"]}, {"name": "Teleport", "level": 5}]
    view = Editor(SABLE | {"spells": spells}).view
    assert view["starting_spells"]["missing"] == [0, 1, 2, 4]
    assert view["block"]["spells"][0]["detail"].startswith("Level 5 · costs 9 · 8d6 × 1½ fire · Reflex DC 13")
    assert view["spell_warnings"][1] == "Above what a level 8 wizard could cast."
    assert Editor("core-ogre").view["starting_spells"] is None


def test_finding_spells():
    def found(query, level=None):
        rows = Editor(SABLE).ask("spells", query=query, level=level)["spells"]
        return [(row["spell"]["name"], row["spell"]["level"]) for row in rows]

    assert found("hold person") == [("Hold person", 2), ("Hold person", 3), ("Mass hold person", 7)]
    assert found("Teleport, Greater") == [("Greater teleport", 7)]
    assert found("bulls strength") == [("Bull's strength", 2)]
    assert found("cure", level=1) == [("Cure light wounds", 1)]


def test_an_undead_is_offered_its_immunities():
    assert "negative levels" in Editor(SABLE | {"type": "undead"}).view["missing_immunities"]
    assert Editor("core-mummy").view["missing_immunities"] == []


@pytest.mark.parametrize(
    ("changes", "message"), [({"name": " "}, "a name"), ({"hp": 0}, "hit points"), ({"rend": "2d"}, "rend")]
)
def test_a_sheet_that_cannot_be_saved_says_why(changes, message):
    with pytest.raises(CallFailed, match=message):
        Editor(SABLE | changes).ask("finish")


@pytest.mark.parametrize(
    "changes",
    [
        {"name": "", "hp": 0, "level": 0, "scores": {}, "modes": 0, "speed": -5},
        {"size": "Colossal", "shield": {"name": "", "bonus": 0}, "armor": {"name": "", "dr": -1}},
        {"weapons": [{"name": "Twin"}, {"name": "Twin", "wrong_size": 40, "count": 200}, {"name": ""}]},
        {
            "loadouts": [
                {"grips": [{"use": "weapon", "name": "Gone"}, {"use": "shield"}], "specials": ["Gone"]}
            ]
        },
        {"loadouts": [{"printed": [{"weapon": "Gone", "adjustments": []}]}]},
        {"skills": {"": 1}, "abilities": [{"power": {}}, {"feature": "("}, {"feature": "weapon focus"}]},
    ],
)
def test_a_half_made_sheet_is_still_drawn(changes):
    editor = Editor(SABLE | changes)
    assert editor.view["block"]["routines"][0]["attacks"]
    for choice in editor.view["loadout"]["additions"]:
        assert editor.ask("use_loadout", loadout=choice["loadout"])["loadouts"][0] == choice["loadout"]


def test_a_sheet_can_be_made_of_the_blanks_that_the_page_is_given():
    editor = Editor(Bridge().call("library.blank", character=True))
    blanks = editor.app.call("editor.choices")["blanks"]
    editor.sheet |= {
        "name": "Sable",
        "weapons": [blanks["weapon"] | {"name": "Torch", "extras": [blanks["extra"]]}],
        "abilities": [blanks["ability"] | {"name": "Howl", "power": blanks["power"]}],
        "spells": [blanks["spell"] | {"name": "Hex"}],
        "bonuses": [blanks["bonus"]],
        "dr": [blanks["dr"]],
        "resistances": [blanks["resistance"]],
    }
    assert editor.ask("finish") == editor.sheet
    assert editor.number("Defense") == "11"


def test_imported_sheets_pass_through_the_editor_whole(shared):
    for corpus in ("pathfinder", "srd35"):
        for line in (shared / "data" / f"{corpus}.jsonl").read_text("utf-8").splitlines()[::20]:
            for imported in read_creatures(json.loads(line)["text"]).sheets:
                editor = Editor(to_data(imported))
                assert len(editor.view["weapons"]) == len(imported.weapons)
                for verb, parts in [("put_weapon", imported.weapons), ("put_ability", imported.abilities)]:
                    for index, part in enumerate(parts[:3]):
                        editor.edit(verb, index=index, part=to_data(part))
                assert from_data(editor.ask("finish"), Sheet) == imported


@pytest.mark.parametrize(
    ("alignment", "sides"),
    [
        ("NEUTRAL GOOD", {"good"}),
        ("ce", {"chaotic", "evil"}),
        ("Always lawful evil", {"lawful", "evil"}),
        ("Usually chaotic good (some are evil)", {"chaotic", "good"}),
        ("UNALIGNED", set()),
        ("Any non-good", set()),
    ],
)
def test_an_alignment_counts_however_it_is_written(alignment, sides):
    assert kinds_of(Sheet("Sable", alignment=alignment)) & {"good", "evil", "lawful", "chaotic"} == sides


def test_an_immunity_can_be_typed_as_the_books_word_it():
    saved = Editor(SABLE | {"immunities": ["paralysis", "stunning", "fatigue", "fire"]}).ask("finish")
    assert {"paralyzed", "stunned", "fatigued", "exhausted", "fire"} <= set(saved["immunities"])
