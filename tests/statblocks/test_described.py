"""Abilities that a block only names or describes. The texts are invented."""

import pytest

from pyrules._rules.checks import cmd, save
from pyrules._rules.coverage import coverage
from pyrules._rules.profile import sheet_profile
from pyrules._rules.riders import reminders_of, riders_of
from pyrules._rules.spells import ability_power
from pyrules._statblocks.converting.sheet import convert
from pyrules._statblocks.reading.formats import blocks_in
from pyrules._views.outcomes import power_summary

BLOCK = """Bog Hag CR 5
CE Large monstrous humanoid
Init +1; Senses blindsight 30 ft.; Perception +6
{aura}
AC 16, touch 10, flat-footed 15 (+1 Dex, +6 natural, -1 size)
hp 51 (6d10+18)
Fort +5, Ref +6, Will +5; +4 vs. poison
Speed 30 ft.
Melee bite +9 (1d8+4{rider})
{special}
Str 18, Dex 12, Con 16, Int 10, Wis 10, Cha 14
Base Atk +6; CMB +11; CMD 22 ({cmd})
Special Abilities
{text}
"""


def hag(text="", aura="", rider="", special="", cmd="26 vs. trip"):
    block = BLOCK.format(
        text=text,
        aura=aura and f"Aura {aura}",
        rider=rider,
        special=special and f"Special Attacks {special}",
        cmd=cmd,
    )
    return sheet_profile(convert(blocks_in(block)[0].read()).sheet)


def reading(own, key):
    ability = own.abilities[key]
    return f"{ability.feature or ability.action}: {power_summary(ability_power(own, ability))}"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (
            "As a move action she shrieks. Her victim must make a DC 16 Will save or be staggered for "
            "1d4 rounds.",
            "move: staggered · 1d4 rounds · Will DC 16 negates",
        ),
        (
            "She spits a 20-foot line that deals 3d6 points of acid damage (Reflex DC 15 half).",
            "standard: 3d6 acid · Reflex DC 15 half",
        ),
        (
            "Whenever she hits twice, the victim must succeed at a DC 14 Fortitude save or take 1d3 "
            "points of Wisdom drain.",
            "free: 1d3 wis drain · Fortitude DC 14 negates",
        ),
        (
            "A foe that fails a DC 13 Will save is shaken for 2 minutes.",
            "standard: shaken · 2 minutes · Will DC 13 negates",
        ),
        ("Her victim must make a DC 16 Will save or forget its own name.", "standard: Will DC 16"),
        (
            "Her victim must make a DC 16 Will save or be dazed for 1 round per Hit Die.",
            "standard: Will DC 16",
        ),
        (
            "Her victim must make a DC 16 Will save or be either shaken or blinded for 1 round.",
            "standard: Will DC 16",
        ),
        (
            "On a critical hit, her victim must make a DC 16 Will save or be dazed for 1 round.",
            "free: Will DC 16",
        ),
        (
            "As a full-round-action she hums, and a foe must make a DC 16 Will save or be dazed for 1 round.",
            "full: dazed · 1 round · Will DC 16 negates",
        ),
        (
            "Her victim must make a DC 16 Fortitude save or suffer light blindness for 1 round.",
            "standard: Fortitude DC 16",
        ),
        (
            "A foe takes 2d6 points of fire damage (Reflex DC 15 half). For example, two foes take 4d6 "
            "points of fire damage.",
            "standard: 2d6 fire · Reflex DC 15 half",
        ),
        (
            "She can spit on a foe, who takes 1d8 points of acid damage if it fails a DC 15 Reflex save.",
            "standard: 1d8 acid · Reflex DC 15 negates",
        ),
        (
            "When a foe cuts her, that weapon takes 2d6 points of acid damage (Reflex DC 15 negates).",
            "standard: Reflex DC 15",
        ),
        (
            "She can throw a skull. A foe critically hit by it must make a DC 15 Will save or be stunned "
            "for 1 round.",
            "standard: Will DC 15",
        ),
        (
            "She has two songs. One leaves foes blinded, the other deafened. A DC 15 Will save negates.",
            "standard: Will DC 15",
        ),
        (
            "She can hum. It is low. It is slow. It is sad. A foe who hums along must make a DC 15 Will "
            "save or be shaken for 1 round.",
            "standard: Will DC 15",
        ),
        (
            "Her cry deafens foes within 60 feet for 2d4 rounds (Fortitude DC 15 negates).",
            "standard: deafened · 2d4 rounds · Fortitude DC 15 negates",
        ),
        (
            "As a standard action she gains a bonus on Reflex saves. A foe must make a DC 15 Will save.",
            "standard: Will DC 15",
        ),
        ("When she uses her flight, a foe below must make a DC 15 Will save.", "free: Will DC 15"),
        ("She can sour a creature it bites, unless it makes a DC 15 Will save.", "free: Will DC 15"),
        (
            "She can throw tar. The victim can attempt a DC 15 Will save as a free action.",
            "standard: Will DC 15",
        ),
        (
            "She can spit for 8d6 points of acid damage. In addition, it deals 1d4 points of Strength "
            "damage. A DC 15 Reflex save halves the damage.",
            "standard: Reflex DC 15",
        ),
        (
            "Her victim must make a DC 15 Will save or be slowed (as the slow spell) for 3 rounds.",
            "standard: slowed · 3 rounds · Will DC 15 negates",
        ),
        ("By spending 1 minute she can mark a victim (Will DC 15 negates).", "full: Will DC 15"),
        (
            "If she hits, burrs cling. As a move action a foe can remove them with a DC 15 Reflex save.",
            "free: Reflex DC 15",
        ),
    ],
)
def test_a_description_becomes_a_button_and_no_number_is_invented(text, read):
    assert reading(hag(f"Trick (Su) {text}"), "trick") == read


@pytest.mark.parametrize(("who", "aim"), [("she", "self"), ("a creature beside her", "one")])
def test_a_weakness_falls_on_the_creature_itself(who, aim):
    own = hag(f"Dread (Ex) On dry land {who} must make a DC 15 Will save or be shaken for 1 round.")
    assert own.abilities["dread"].power.aim == aim


@pytest.mark.parametrize(
    ("text", "aim"),
    [
        ("In sunlight the hag is dazzled for 1 round if it fails a DC 15 Fortitude save.", "self"),
        ("She can attempt a DC 15 Will save each dawn to wake.", "self"),
        ("She howls, and those within 30 feet must make a DC 15 Will save or be shaken for 1 round.", "area"),
        (
            "She can point at any creature within 30 feet. The target must make a DC 15 Will save or be "
            "dazed for 1 round.",
            "one",
        ),
        ("She can daze any creature within 30 feet unless the victim makes a DC 15 Will save.", "one"),
        ("She can scold all elves and dwarves within 90 feet (Will DC 15 negates).", "area"),
        ("She can pinch any creature within 30 feet (Will DC 15 negates).", "one"),
        ("A burst of bile hits the attacker unless the attacker makes a DC 15 Reflex save.", "one"),
        ("She glides through solid matter. A quake stuns her unless it makes a DC 15 Will save.", "self"),
        ("A weapon that cuts her must make a DC 15 Fortitude save or rust.", "one"),
    ],
)
def test_the_sentence_with_the_save_says_who_makes_it(text, aim):
    assert hag(f"Trick (Su) {text}").abilities["trick"].power.aim == aim


@pytest.mark.parametrize(("when", "comes"), [("with her bite", True), ("twice in a round", False)])
def test_a_rider_that_needs_more_than_a_hit_is_a_button_and_a_reminder(when, comes):
    own = hag(
        f"Jolt (Ex) If she strikes a foe {when}, it must make a DC 16 Will save or be dazed for 1 round. "
        "(It hurts.) A foe reduced to 0 hit points glows.",
        rider=" plus jolt",
    )
    bite = own.sheet.weapons[0]
    assert [each.ability.key for each in riders_of(own, bite, frozenset())] == ["jolt"] * comes
    assert reminders_of(own, bite) == (() if comes else ("jolt (if it applies)",))
    assert own.abilities["jolt"].action == ("passive" if comes else "free")


def test_uses_recharge_and_descriptors():
    own = hag(
        "Wail (Su) Three times per day she wails. All creatures within 30 feet must make a DC 15 Will "
        "save or be shaken for 1 round. This is a mind-affecting fear effect.\n"
        "Belch (Ex) Once every 1d4 rounds she belches, and one foe must make a DC 16 Fortitude save or "
        "be sickened for 1 minute."
    )
    wail, belch = own.abilities["wail"], own.abilities["belch"]
    assert (wail.uses, wail.power.aim, wail.power.descriptors, str(belch.recharge)) == (
        3,
        "area",
        ("mind-affecting", "fear"),
        "1d4",
    )


def test_what_comes_by_itself_has_its_moment():
    own = hag(
        "Dull Gaze (Su) Dazed for 1 round, 30 feet, Will DC 15 negates.\n"
        "Reek (Ex) Any creature within 10 feet must make a DC 16 Fortitude save or be nauseated for 1 "
        "round.\n"
        "Death Throes (Ex) When slain, she bursts for 4d6 points of acid damage (Reflex DC 16 half).",
        aura="reek (10 ft.)",
    )
    assert [part.moment for _, part in own.kit.triggers] == ["foe's turn", "foe's turn", "death"]


def test_an_affliction_has_its_frequency_and_cure():
    own = hag(
        "Disease (Ex) Mire fever: Bite—injury; save Fort DC 16; onset 1d3 days; frequency 1/day; effect "
        "1d2 Str and 1 Con; cure 2 consecutive saves.",
        rider=" plus disease",
    )
    assert reading(own, "disease") == (
        "disease: 1d2 str and 1 con, a DC 16 Fortitude save every day ends it after 2 in a row, sets in "
        "after 1d3 days · Fortitude DC 16 negates"
    )


def test_conditional_figures_apply():
    own = hag()
    assert (cmd(own, "trip").value, cmd(own, "disarm").value) == (26, 22)
    assert (save(own, "fort", ("poison",)).value, save(own, "fort").value) == (9, 5)
    assert "trip" in hag(cmd="can't be tripped").immunities


def test_coverage_says_what_plays_and_what_does_not():
    own = hag(special="trample (2d6+6, DC 17), pounce, steal names", aura="stench (DC 16, 10 rounds)")
    rows = {each.name: each[1:] for each in coverage(own)}
    assert rows["trample"] == ("special attack", True, "ref", 17)
    assert rows["stench"] == ("aura", True, "fort", 16)
    assert rows["steal names"] == ("special attack", False, None, None)
