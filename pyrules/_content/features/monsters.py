"""What monsters do."""

from typing import Any

from pyrules._content.features.parts import (
    At,
    Attacks,
    Changes,
    Defends,
    Feature,
    Grants,
    Immune,
    Maneuvers,
    Modifies,
    Part,
    Pool,
    Radiates,
    Rides,
    printed_amount,
    smiting,
)
from pyrules._content.outcomes import (
    ELEMENTS,
    FEAR,
    Does,
    Gives,
    UpTo,
    dice,
    each_turn,
    flat,
    hurts,
    minus,
    per,
    plus,
    printed,
)
from pyrules._dice import NO_DICE, Dice
from pyrules._model.effects import Escape, Save, Score
from pyrules._model.gear import ExtraDamage
from pyrules._model.sheet import ActionKind


def _lasting(*conditions: str, usual: Dice = NO_DICE, **fields: Any) -> Gives:
    """For the printed duration."""
    return Gives(
        *conditions, lasts=lambda each: each.dice or usual, rounds=lambda each: each.amount or None, **fields
    )


def _unless(save: Save, *gives: Gives, **fields: Any) -> Does:
    return Does(*gives, save=save, on_save="negates", **fields)


def _natural(name: str, summary: str, *parts: Part, **fields: Any) -> Feature:
    return Feature(name, summary, *parts, **{"kind": "extraordinary", **fields})


def _overrun(name: str, summary: str, action: ActionKind, smaller: int, does: Does, score: Score) -> Feature:
    """Static damage to everything small enough that is in the way."""
    return _natural(
        name, summary, Grants(action), does=does.but(aim="area", damage=printed(), damage_type="physical"),
        score=score, strength_halves=3, smaller=smaller, figures=("dice", "dc", "size"),
    )  # fmt: skip


def _energy_aura(energy: str) -> Feature:
    return Feature(
        f"{energy.capitalize()} aura", f"Deals {energy} to those nearby as its turn starts", At("own turn"),
        kind="supernatural", does=hurts(printed(dice(1, 6)), energy, aim="area"), figures=("dice",),
    )  # fmt: skip


def _affliction(name: str, summary: str, score: Score = "con") -> Feature:
    return _natural(name, summary, Rides("hit"), descriptors=(name.lower(),), score=score, figures=("power",))


def _spinning(name: str, summary: str) -> Feature:
    carried = Gives(
        minus(4, "dex"), minus(2, "attack"), ongoing=each_turn(printed(), "physical"), ends_on="source"
    )
    does = hurts(printed(), "physical", carried, aim="area", first_save="ref", save="ref", on_save="full")
    return _natural(
        name, summary, Grants(), kind="supernatural", does=does, score="str", smaller=1, strength_halves=2,
        figures=("dice", "dc"),
    )  # fmt: skip


_ON_FIRE = Gives(
    name="Burning", ongoing=each_turn(printed(), "fire"), lasts=dice(1, 4),
    escapes=(Escape("ref", full_round=True),),
)  # fmt: skip
_CATCHES_FIRE = Does(_ON_FIRE, save="ref", on_save="full")
_DREAD = Dice.of(5, 6)
_FRENZY = (plus(2, ("str", "con")), minus(2, "defense"))
_PRINTED_BLEED = ExtraDamage(NO_DICE, "bleed")

# fmt: off
TABLE = {
    # Attacks
    "pounce": _natural("Pounce", "A charge is a full attack", Attacks("charge", full=True)),
    "powerful charge": _natural(
        "Powerful charge", "A charge with the weapon named in brackets deals these dice",
        Attacks("charge", own_attacks=0), strength_halves=3, figures=("dice",), choice="natural attack"),
    "rake": _natural(
        "Rake", "Two free claws with a pounce, or on a foe that it held as its turn began",
        Attacks("special", cost="free", own_attacks=2, needs_hold=True), strength_halves=2,
        figures=("dice",)),
    "breath weapon": _natural(
        "Breath weapon", "Strikes an area, and then must recharge", Grants(), Pool(recharge=Dice.of(1, 4)),
        kind="supernatural", score="con", figures=("power", "uses", "recharge")),
    "crush": _overrun(
        "Crush", "Lands on much smaller foes, and pins those that fail a Reflex save", "standard", 3,
        Does(Gives("pinned", ongoing=each_turn(printed(), "physical")), save="ref", on_save="full"), "con"),
    "tail sweep": _overrun(
        "Tail sweep", "Static damage to much smaller foes, halved by a Reflex save", "standard", 4,
        Does(save="ref"), "con"),
    "trample": _overrun(
        "Trample", "Runs over smaller foes for static damage, halved by a Reflex save", "full", 1,
        Does(save="ref"), "str"),
    "engulf": _natural(
        "Engulf", "Flows over foes: those that fail a Reflex save are pinned inside it", Grants(),
        does=_unless("ref", Gives("pinned", ongoing=each_turn(printed(), "acid")), aim="area"),
        score="str", smaller=0, figures=("dice", "dc", "power")),
    "swallow whole": _natural(
        "Swallow whole", "Swallows a smaller foe that it holds. A light blade cuts a way out",
        Maneuvers("swallow"), smaller=1, figures=("dice", "amount", "size", "power"),
        does=Does(Gives("grappled", name="Swallowed", ongoing=each_turn(printed(), "physical")))),
    "fast swallow": _natural("Fast swallow", "Swallowing takes no action", Changes("fast swallow")),
    "web": _natural(
        "Web", "A ranged touch entangles, until the victim slips or bursts it", Grants(), Pool(lambda *_: 8),
        does=Does(Gives("entangled", escapes=(Escape("Escape Artist"), Escape("str", harder=4))),
                  delivery="ranged touch"),
        score="con", smaller=-1, figures=("dc", "uses")),
    "whirlwind": _spinning("Whirlwind", "Batters smaller foes, and lifts those that fail a second save"),
    "vortex": _spinning("Vortex", "A whirlwind under water"),

    # What rides on a hit or a hold
    "attach": _natural("Attach", "A hit latches it on, with no check", Rides("hit", "attach")),
    "bleed": _natural("Bleed", "A wound goes on bleeding", Rides("hit", _PRINTED_BLEED), figures=("dice",)),
    "blood drain": _natural(
        "Blood drain", "Con damage to a foe that it holds as its turn ends", At("end of turn", "held"),
        does=hurts(printed(flat(1)), "con", affects=("living",)), figures=("dice", "power")),
    "burn": _natural(
        "Burn", "Sets fire to those it hits, and to those who strike it bare-handed",
        Rides("hit", ExtraDamage(NO_DICE, "fire")), Rides("hit"),
        At("struck by body", "attacker", _CATCHES_FIRE.but(damage=printed(), damage_type="fire")),
        does=_CATCHES_FIRE, score="con", figures=("dice", "dc")),
    "constrict": _natural(
        "Constrict", "Static damage with each grapple check that succeeds",
        Rides("hold", "static damage", listed=False), strength_halves=2, figures=("dice",)),
    "curse": _affliction("Curse", "A hit lays it, unless a save is made", "cha"),
    "disease": _affliction("Disease", "A wound passes it on, unless a Fortitude save is made"),
    "poison": _affliction("Poison", "A wound delivers it, unless a Fortitude save is made"),
    "distraction": _natural(
        "Distraction", "A wound nauseates for a round, unless a Fortitude save is made", Rides("hit"),
        does=_unless("fort", Gives("nauseated", rounds=1), affects=("living",)),
        descriptors=("needs a wound",), score="con", figures=("dc",)),
    "energy drain": _natural(
        "Energy drain", "A hit gives negative levels, twice as many on a critical, and feeds it",
        Rides("hit"), kind="supernatural", does=hurts(printed(flat(1)), "negative levels", feeds=5),
        score="cha", figures=("dice", "dc")),
    "entrap": _natural(
        "Entrap", "A hit entangles unless a Fortitude save is made, and a second leaves the victim helpless",
        Rides("hit"), does=_unless("fort", _lasting("entangled", escapes=(Escape("str", full_round=True),))),
        descriptors=("entrapping",), score="con", figures=("duration", "dc")),
    "grab": _natural(
        "Grab", "A hit on a foe no larger brings a free grapple, and its grapples have +4",
        Rides("hit", "grapple"), Modifies("cmb", 4, when="maneuver", cases=("grapple", "pin", "swallow")),
        smaller=0, figures=("size",)),
    "heat": _natural(
        "Heat", "Its blows also burn", Rides("hit", ExtraDamage(NO_DICE, "fire")), figures=("dice",)),
    "paralysis": _natural(
        "Paralysis", "A hit paralyzes, unless a Fortitude save is made", Rides("hit"), kind="supernatural",
        does=_unless("fort", _lasting("paralyzed")), descriptors=("paralysis",), score="con",
        figures=("duration", "dc", "power")),
    "pull": _natural(
        "Pull", "A hit brings a free check to drag a foe no larger this many feet", Rides("hit", "pull"),
        smaller=0, figures=("amount",)),
    "push": _natural(
        "Push", "A hit brings a free check to shove a foe no larger this many feet", Rides("hit", "push"),
        smaller=0, figures=("amount",)),
    "rend": _natural(
        "Rend", "Static damage once both of a pair of natural weapons have hit one foe",
        Rides("second hit", "static damage", listed=False), strength_halves=3, figures=("dice",)),
    "strangle": _natural("Strangle", "Whoever it holds cannot speak or cast", Changes("strangles")),
    "trip": _natural("Trip", "A hit brings a free trip that cannot backfire", Rides("hit", "trip")),

    # What comes by itself
    "aura": Feature(
        "Aura", "Reaches each foe as that foe's turn starts", At("foe's turn"), kind="supernatural",
        score="cha", figures=("power",), choice="name"),
    "pulse": Feature(
        "Pulse", "Reaches all its foes as its own turn starts", At("own turn"), kind="supernatural",
        score="con", figures=("power",), choice="name"),
    "backlash": Feature(
        "Backlash", "Reaches whoever hits it in melee", At("struck in melee", "attacker"),
        kind="extraordinary", score="con", figures=("power",), choice="name"),
    "bare-handed backlash": Feature(
        "Bare-handed backlash", "Reaches whoever hits it with a natural attack or a fist",
        At("struck by body", "attacker"), kind="extraordinary", score="con", figures=("power",),
        choice="name"),
    "death throes": Feature(
        "Death throes", "Reaches everyone nearby when it dies", At("death", "all"), kind="supernatural",
        score="con", figures=("power",), choice="name"),
    "gaze": Feature(
        "Gaze", "Each foe that looks at it saves as its turn starts. It can also stare one down",
        At("foe's turn"), Grants(), kind="supernatural", descriptors=("gaze",), score="cha",
        figures=("power",), choice="name"),
    "frightful presence": _natural(
        "Frightful presence",
        "When it attacks, foes with fewer Hit Dice save or are shaken; the weakest panic",
        At("own attack"), score="cha", figures=("duration", "dc"),
        does=_unless("will", _lasting("shaken", usual=_DREAD), aim="area", descriptors=FEAR, once=True,
                     tiers=(UpTo(4, _lasting("panicked", usual=_DREAD)),),
                     most_hit_dice=lambda each: each.level - 1)),
    "fear aura": Feature(
        "Fear aura", "Foes nearby save or panic, and are shaken for a round even so", At("foe's turn"),
        kind="supernatural", score="cha", figures=("dc", "power"),
        does=_unless("will", Gives("panicked", rounds=per()), saved_effect=Gives("shaken", rounds=1),
                     aim="area", descriptors=FEAR, affects=("living",), once=True)),
    "aura of menace": Feature(
        "Aura of menace", "Foes nearby save, or have −2 attack, Defense and saves until they hit it",
        At("foe's turn"), kind="supernatural", score="cha", figures=("dc",),
        does=_unless("will", Gives(minus(2, "attack", "defense", "saves"), ends_on="source"),
                     aim="area", once=True, descriptors=("until struck",))),
    "stench": _natural(
        "Stench", "The living nearby save or are sickened", At("foe's turn"), score="con",
        does=_unless("fort", _lasting("sickened", usual=Dice(modifier=10)), aim="area", affects=("living",),
                     once=True),
        descriptors=("poison",), figures=("duration", "dc")),
    **{f"{energy} aura": _energy_aura(energy) for energy in ELEMENTS},
    "protective aura": Feature(
        "Protective aura",
        "It and its allies have +4 Defense and saves against evil, and no spell to level 3",
        Radiates(Gives(plus(4, "defense", "deflection", "foe", "evil"),
                       plus(4, "saves", "resistance", "foe", "evil"), grants=("lesser globe",))),
        kind="supernatural"),
    "desecrating aura": Feature(
        "Desecrating aura", "Undead allies nearby have +2 attack, damage and saves",
        Radiates(Gives(plus(2, ("attack", "damage", "saves"), "profane")), "others", only="undead"),
        kind="supernatural"),
    "blood rage": _natural(
        "Blood rage", "A wound gives +2 Str and Con and −2 Defense for a minute", At("hurt", "self"),
        does=Does(Gives(*_FRENZY, rounds=10))),
    "blood frenzy": _natural(
        "Blood frenzy", "Once a day, when wounded: +2 Str and Con, −2 Defense", Grants("free"),
        Pool(lambda *_: 1), does=Does(Gives(*_FRENZY, rounds=10), aim="self")),

    # Defenses and senses
    "all-around vision": _natural("All-around vision", "Cannot be flanked", Immune(("flanking",))),
    "blindsight": _natural(
        "Blindsight", "Needs no eyes: invisibility, concealment and images do not fool it",
        Defends("blindsight")),
    "channel resistance": _natural(
        "Channel resistance", "A bonus on saves against channelled energy",
        Modifies("saves", printed_amount, when="descriptor", cases=("channel",)), figures=("amount",)),
    "fast healing": _natural(
        "Fast healing", "Heals at the start of each of its turns", Modifies("fast_healing", printed_amount),
        figures=("amount",)),
    "ferocity": _natural(
        "Ferocity", "Fights on, staggered and still dying, below 0 hit points", Defends("fights on below 0")),
    "fortification": _natural(
        "Fortification", "This percent of hits take no critical steps and no sneak attack",
        Defends("fortification", printed_amount), figures=("amount",)),
    "hardness": _natural(
        "Hardness", "DR that also comes off energy damage", Defends("hardness", printed_amount),
        figures=("amount",)),
    "multiweapon mastery": _natural(
        "Multiweapon Mastery", "No two-weapon penalty", Changes("two-weapon penalty", 6)),
    "natural invisibility": _natural(
        "Natural invisibility", "Invisible even while it attacks", Radiates(Gives("invisible"), "self")),
    "negative energy affinity": _natural(
        "Negative energy affinity", "Negative energy heals it, and positive energy harms it",
        Defends("negative energy heals")),
    "regeneration": _natural(
        "Regeneration", "Heals each turn and cannot die, until damage named in brackets stops it for a round",
        Defends("regeneration", printed_amount), figures=("amount",), choice="what stops it"),
    "rock catching": _natural(
        "Rock catching", "Once a round, a Reflex save catches a rock that would hit",
        Defends("catches rocks")),
    "see invisibility": _natural("See invisibility", "Sees the invisible", Defends("sees invisible")),
    "true seeing": _natural(
        "True seeing", "Sees through invisibility, blurring and images", Defends("sees invisible", 2)),
    "planar smite": Feature(
        "Planar smite", "Once a day: Cha to attack and Hit Dice to damage against one foe of that alignment",
        *smiting(), Changes("smites"), Pool(lambda *_: 1), kind="supernatural", choice="alignment"),
}
