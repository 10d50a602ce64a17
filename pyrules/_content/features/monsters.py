"""What monsters do."""

from pyrules._content.features.parts import (
    Attacks,
    Changes,
    Defends,
    Feature,
    Grants,
    Modifies,
    Pool,
    Rides,
    printed_amount,
)
from pyrules._dice import Dice
from pyrules._model.effects import Power

# fmt: off
TABLE = {
    "breath weapon": Feature(
        "Breath weapon", "Strikes an area, and then must recharge", Grants(), Pool(recharge=Dice.of(1, 4)),
        kind="supernatural", figures=("power", "uses", "recharge")),
    "constrict": Feature(
        "Constrict", "Static damage with each grapple check that succeeds",
        Rides("hold", "static damage", listed=False), kind="extraordinary", figures=("dice",)),
    "disease": Feature(
        "Disease", "A wound passes it on, unless a Fortitude save is made", Rides("hit"),
        kind="extraordinary", descriptors=("disease",), figures=("power",)),
    "fast healing": Feature(
        "Fast healing", "Heals at the start of each of its turns", Modifies("fast_healing", printed_amount),
        kind="extraordinary", figures=("amount",)),
    "ferocity": Feature(
        "Ferocity", "Fights on, staggered and still dying, below 0 hit points", Defends("fights on below 0"),
        kind="extraordinary"),
    "grab": Feature(
        "Grab", "A hit brings a free grapple, and its grapples have +4", Rides("hit", "grapple"),
        Modifies("cmb", 4, when="maneuver", cases=("grapple", "pin")), kind="extraordinary"),
    "multiweapon mastery": Feature(
        "Multiweapon Mastery", "No two-weapon penalty", Changes("two-weapon penalty", 6),
        kind="extraordinary"),
    "poison": Feature(
        "Poison", "A wound delivers it, unless a Fortitude save is made", Rides("hit"),
        kind="extraordinary", descriptors=("poison",), figures=("power",)),
    "pounce": Feature(
        "Pounce", "A charge is a full attack", Attacks("charge", full=True), kind="extraordinary"),
    "regeneration": Feature(
        "Regeneration", "Heals each turn and cannot die, until damage named in brackets stops it for a round",
        Defends("regeneration", printed_amount),
        kind="extraordinary", figures=("amount",), choice="what stops it"),
    "rend": Feature(
        "Rend", "Static damage once both of a pair of natural weapons have hit one foe",
        Rides("second hit", "static damage", listed=False), kind="extraordinary", figures=("dice",)),
    "trample": Feature(
        "Trample", "Runs over smaller foes for static damage, halved by a Reflex save", Grants("full"),
        kind="extraordinary", power=Power("area", damage_type="physical", save="ref"),
        figures=("dice", "dc")),
    "trip": Feature(
        "Trip", "A hit brings a free trip that cannot backfire", Rides("hit", "trip"), kind="extraordinary"),
}
