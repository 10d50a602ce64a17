"""The feats that are attacks of their own or ride on one, and those that can only be a reminder."""

from pyrules._content.features.feats import CHANNELS
from pyrules._content.features.parts import (
    Attacks,
    Changes,
    Cue,
    Feature,
    Grants,
    Holder,
    Maneuvers,
    Needs,
    Pool,
    Reminds,
    Rides,
    Switch,
)
from pyrules._content.outcomes import Does, Gives, dice
from pyrules._dice import Dice
from pyrules._model.gear import UNARMED, ExtraDamage
from pyrules._model.sheet import Ability

_FIST = ("unarmed strike",)


def _critical(name: str, summary: str, bab: int, does: Does) -> Feature:
    rides = Rides("critical", listed=False, exclusive=True)
    return Feature(f"{name} Critical", f"A critical {summary}", rides, does=does, needs=Needs(bab=bab))


def _or_else(failed: Gives, saved: Gives) -> Does:
    return Does(failed, saved_effect=saved, save="fort", on_save="full", dc=lambda each: 10 + each.bab)


def _fist(name: str, summary: str, gives: Gives, needs: Needs) -> Feature:
    does = Does(gives, save="fort", on_save="negates")
    strike = Attacks("special", weapon=UNARMED)
    return Feature(name, summary, strike, Rides("own attack"), does=does, score="wis", needs=needs)


def _against_undead(name: str, summary: str, gives: Gives) -> Feature:
    does = Does(
        gives, aim="area", save="will", on_save="negates", affects=("undead",), descriptors=("channel",)
    )
    return Feature(
        name,
        summary,
        Grants(),
        Pool(shared=(*CHANNELS, "paladin's channel", "power over undead")),
        does=does,
        score="cha",
    )


def _stunning_uses(holder: Holder, ability: Ability) -> int:
    """A monk's levels count in full."""
    return ability.caster_level + max(0, holder.sheet.level - ability.caster_level) // 4 or 1


_REMINDERS: dict[str, tuple[Cue, str]] = {
    "Channel Smite": ("attack", "A use of channel can add its dice to one melee hit"),
    "Deadly Stroke": ("attack", "One attack on a stunned or flat-footed foe deals double, and bleeds 1 Con"),
    "Disruptive": ("foe casts", "+4 to concentration DCs within its reach"),
    "Flyby Attack": ("turn", "In flight it can act in the middle of a move"),
    "Hover": ("turn", "It can hang in the air, and near the ground raises a cloud that hides"),
    "Improved Great Fortitude": ("save", "Once a day it can reroll a Fortitude save"),
    "Improved Iron Will": ("save", "Once a day it can reroll a Will save"),
    "Improved Lightning Reflexes": ("save", "Once a day it can reroll a Reflex save"),
    "Medusa's Wrath": ("attack", "Two more unarmed strikes in a full attack on a dazed or flat-footed foe"),
    "Mounted Archery": ("ranged attack", "Half the penalty for shooting from a moving mount"),
    "Mounted Combat": ("attacked", "Once a round, a Ride check above the attack saves its mount from a hit"),
    "Pinpoint Targeting": (
        "ranged attack",
        "Standing still, one shot ignores armor, shield and natural armor",
    ),
    "Ride-By Attack": ("charge", "Mounted, it can ride on past without provoking its target"),
    "Shot on the Run": ("ranged attack", "A full round: one shot in the middle of a move"),
    "Snatch": ("attack", "A claw or a bite can grab, and fling, a foe three sizes smaller"),
    "Snatch Arrows": ("attacked", "It can keep a missile that it deflects, or throw it back"),
    "Spellbreaker": ("foe casts", "A failed concentration check within its reach provokes"),
    "Stand Still": ("opening", "It can spend the attack on a CMB check that stops the move"),
    "Step Up": ("foe steps", "If adjacent, it can follow for a reaction"),
    "Strike Back": ("turn", "It can ready an attack on a foe that strikes from beyond its reach"),
    "Unseat": ("charge", "A hit with a lance brings a free bull rush, which unhorses"),
}

# fmt: off
TABLE = {
    "awesome blow": Feature(
        "Awesome Blow", "A maneuver that wounds a smaller foe and hurls it 10 feet, prone",
        Maneuvers("awesome blow"), smaller=1, needs=Needs(scores=(("str", 25),), features=("power attack",))),
    "dazzling display": Feature(
        "Dazzling Display", "A full round: one Intimidate check to demoralize all foes nearby",
        Maneuvers("demoralize", "full", many=True), needs=Needs(features=("weapon focus",))),
    "spring attack": Feature(
        "Spring Attack", "A full round: one attack in the middle of a move, with no opening for its target",
        Attacks("special", cost="full", springs=True), needs=Needs(bab=4, features=("mobility",))),
    "whirlwind attack": Feature(
        "Whirlwind Attack", "A full round: one swing at each foe in reach",
        Attacks("special", cost="full", sweeps=True), needs=Needs(bab=4, features=("spring attack",))),
    "scorpion style": _fist(
        "Scorpion Style", "One unarmed strike: a Fortitude save, or its victim can barely move",
        Gives("hobbled", name="Speed 5 feet", rounds=lambda each: max(1, each.modifier)), Needs()),
    "gorgon's fist": _fist(
        "Gorgon's Fist", "One unarmed strike on a slowed foe: a Fortitude save, or it is staggered",
        Gives("staggered", rounds=1), Needs(bab=6, features=("scorpion style",))),
    "stunning fist": Feature(
        "Stunning Fist", "Declared first: an unarmed hit stuns for a round, unless a Fortitude save is made",
        Switch(ranged=False, once=True, rivals="fist"), Pool(_stunning_uses),
        Rides("hit", listed=False, weapons=_FIST),
        does=Does(Gives("stunned", rounds=1), save="fort", on_save="negates", descriptors=("needs a wound",)),
        score="wis", figures=("uses", "dc")),
    "shatter defenses": Feature(
        "Shatter Defenses", "A frightened foe that it hits is flat-footed against it through its next turn",
        Changes("shatters defenses"), needs=Needs(bab=6, features=("dazzling display",))),
    "shield slam": Feature(
        "Shield Slam", "A shield bash that hits brings a free bull rush",
        Rides("hit", "bull rush", listed=False, weapons=("shield bash",)),
        needs=Needs(bab=6, features=("improved shield bash",))),
    "two-weapon rend": Feature(
        "Two-Weapon Rend", "Once both weapons have hit one foe: 1d10 and Str and a half, static",
        Rides("both weapons", "static damage", listed=False, dice=Dice.of(1, 10)), strength_halves=3,
        needs=Needs(bab=11, features=("two-weapon fighting",))),
    "turn undead": _against_undead(
        "Turn Undead", "A use of channel: undead nearby save or flee for a minute",
        Gives("panicked", rounds=10)),
    "command undead": _against_undead(
        "Command Undead", "A use of channel: undead nearby save or obey", Gives("dominated")),

    "bleeding critical": Feature(
        "Bleeding Critical", "A critical with an edge or a point causes 2d6 bleed, and these add up",
        Rides("hit", ExtraDamage(Dice.of(2, 6), "bleed", on_critical=True), listed=False,
              needs=("slashing", "piercing"), exclusive=True),
        needs=Needs(bab=11)),
    "blinding critical": _critical(
        "Blinding", "blinds, or dazzles on a save", 15,
        _or_else(Gives("blinded"), Gives("dazzled", lasts=dice(1, 4)))),
    "deafening critical": _critical(
        "Deafening", "deafens, for only a round on a save", 13,
        _or_else(Gives("deafened"), Gives("deafened", rounds=1))),
    "exhausting critical": _critical("Exhausting", "exhausts", 15, Does(Gives("exhausted"))),
    "sickening critical": _critical("Sickening", "sickens for a minute", 11,
                                    Does(Gives("sickened", rounds=10))),
    "staggering critical": _critical(
        "Staggering", "staggers, for only a round on a save", 13,
        _or_else(Gives("staggered", lasts=dice(1, 4, 1)), Gives("staggered", rounds=1))),
    "stunning critical": _critical(
        "Stunning", "stuns, or staggers on a save", 17,
        _or_else(Gives("stunned", lasts=dice(1, 4)), Gives("staggered", lasts=dice(1, 4)))),
    "tiring critical": _critical("Tiring", "fatigues", 13, Does(Gives("fatigued"))),
    "critical mastery": Feature(
        "Critical Mastery", "A critical applies the two critical feats that are listed last, not just one",
        Changes("criticals at once"), needs=Needs(bab=14)),

    **{name.lower(): Feature(name, summary, Reminds(cue)) for name, (cue, summary) in _REMINDERS.items()},
    # A monster's ability has the plain name.
    "mounted trample": Feature(
        "Trample (mounted)", "Its mount's overrun cannot be dodged, and a hoof strikes the fallen",
        Reminds("charge")),
}
