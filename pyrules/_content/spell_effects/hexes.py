"""Spells that give their victims a condition or a penalty."""

from typing import Any

from pyrules._content.outcomes import (
    ALL_ROLLS,
    Does,
    Gives,
    Outcome,
    Roll,
    UpTo,
    dice,
    each_turn,
    flat,
    minus,
    per,
    plus,
)
from pyrules._content.spell_effects.lasting import again, each_round, inside, when_entered
from pyrules._content.weapons import HELD
from pyrules._dice import Dice
from pyrules._model.effects import SCORES, Dose, Escape, Ongoing, Repeat
from pyrules._model.fight import ROUNDS_A_DAY, ROUNDS_A_MINUTE, ROUNDS_AN_HOUR
from pyrules._model.gear import Form, Weapon

_SLEEPS = Gives("asleep", "helpless", ends_on="damage")
_RAPT = Gives("fascinated", ends_on="damage")
_HELD = Gives("paralyzed", repeat=Repeat("will", takes_turn=True))
_SHAKEN = Gives("shaken", rounds=1)
_GONE = Gives("banished", rounds=None)
_CONTROL = ("control",)
_CURSES = {
    "All rolls": Gives(minus(4, *ALL_ROLLS)),
    **{score.capitalize(): Gives(minus(6, score)) for score in SCORES},
    "Half its turns": Gives(grants=("faltering",)),
}
_COMMANDS = {"Halt": "dazed", "Fall": "prone", "Flee": "panicked", "Approach": "", "Drop": ""}
# The die that each takes off a score, daily.
_DISEASES = {
    "Filth fever": ((3, "dex"), (3, "con")),
    "Blinding sickness": ((4, "str"),),
    "Bubonic plague": ((4, "con"), (1, "cha")),
    "Cackle fever": ((6, "wis"),),
    "Mindfire": ((4, "int"),),
    "Red ache": ((6, "str"),),
    "Shakes": ((8, "dex"),),
    "Slimy doom": ((4, "con"),),
}


def _touch(*gives: Gives, **fields: Any) -> Does:
    return Does(*gives, delivery="melee touch", aim="one", **fields)


def _on(kind: str, *gives: Gives, **fields: Any) -> Does:
    return Does(*gives, affects=(kind,), **fields)


def _charms(kind: str, **fields: Any) -> Does:
    return _on(kind, Gives(), descriptors=_CONTROL, **fields)


def _dominates(kind: str = "", **fields: Any) -> Does:
    return Does(Gives("dominated"), affects=(kind,) if kind else (), descriptors=_CONTROL, **fields)


def _commands(**fields: Any) -> dict[str, Does]:
    """One who falls stays down until it stands."""
    return {
        word: Does(Gives("prone", rounds=None) if name == "prone" else Gives(*filter(None, [name]), **fields))
        for word, name in _COMMANDS.items()
    }


def _diseased(harms: tuple[tuple[int, str], ...]) -> Does:
    first, *more = (Dose(Dice.of(1, sides), score) for sides, score in harms)
    illness = Gives(
        ongoing=Ongoing(first.dice, first.type, tuple(more)),
        repeat=Repeat("fort", cure=2, every=ROUNDS_A_DAY),
    )
    return _touch(
        illness, damage=first.dice, damage_type=first.type, more_damage=tuple(more), descriptors=("disease",)
    )


def _stuck(*conditions: str, by: tuple[str, ...], **fields: Any) -> Gives:
    return Gives(*conditions, escapes=tuple(map(Escape, by)), **fields)


def _fog(*parts: Any) -> Does:
    return each_round(Does(inside(plus(20, "miss_chance"), *parts, grants=("dim sight",)), aim="area"))


def _next(*conditions: str, lasts: Roll) -> Gives:
    return Gives(*conditions, lasts=lasts, follows=True)


def _shrunk(*kinds: str) -> Does:
    smaller = Gives(plus(-1, "size", "size"), plus(2, "dex", "size"), plus(-2, "str", "size"), origin="size")
    return Does(smaller, affects=kinds, save=None, resistible=False)


def _symbol(*gives: Gives, **fields: Any) -> Does:
    return when_entered(Does(*gives, **fields))


_ONE = flat(1)
_D4 = dice(1, 4)
_TOAD = Form("Tiny", 20, (Weapon("Bite", Dice.of(1, 3), "special", "light", base="bite"),))
_SHOWN = ("invisible", "blurring")

# fmt: off
TABLE: dict[str, Outcome] = {
    "bane": Does(Gives(minus(1, "attack"), plus(-1, "saves", "untyped", "descriptor", "fear")), aim="area",
                 ends=("bless",), descriptors=("opposes",)),
    "crushing despair": Does(Gives(minus(2, *ALL_ROLLS, "damage")), ends=("good hope",),
                             descriptors=("opposes",)),
    "slow": Does(Gives("slowed"), ends=("haste",), descriptors=("opposes",)),
    "bestow curse": {name: _touch(curse, descriptors=("curse",)) for name, curse in _CURSES.items()},
    "mark of justice": {name: when_entered(Does(curse, descriptors=("curse",)), counter=1)
                        for name, curse in _CURSES.items()},
    "blindness/deafness": {"Blinded": Does(Gives("blinded")), "Deafened": Does(Gives("deafened"))},
    "contagion": {name: _diseased(harms) for name, harms in _DISEASES.items()},
    "poison": _touch(Gives(ongoing=each_turn(dice(1, 3), "con"), repeat=Repeat("fort"), rounds=5),
                     damage=dice(1, 3), damage_type="con", descriptors=("poison",)),
    "feeblemind": Does(Gives("silenced", minus(30, "int", "cha")), remark="Int and Cha are 1"),
    "flare": Does(Gives("dazzled", rounds=10)),
    "flesh to stone": Does(Gives("petrified"), affects=("living",), descriptors=("petrification",)),
    "baleful polymorph": Does(
        Gives("silenced", plus(4, "dex", "size"), plus(-2, "str", "size"), form=_TOAD), save="fort",
        on_save="negates", spares=("incorporeal",), remark="a Will save, or its mind goes too"),
    "ghoul touch": _touch(Gives("paralyzed"), affects=("humanoid",)),
    "ray of enfeeblement": Does(Gives(minus(1, "str")), saved_effect=Gives(minus(1, "str")),
                                delivery="ranged touch",
                                strength=dice(1, 6, lambda each: min(5, each.level // 2))),
    "ray of exhaustion": Does(Gives("exhausted"), saved_effect=Gives("fatigued"), delivery="ranged touch"),
    "touch of fatigue": _touch(Gives("fatigued")),
    "touch of idiocy": _touch(Gives(minus(1, "int", "wis", "cha")), strength=dice(1, 6)),
    "waves of exhaustion": _on("living", Gives("exhausted")),
    "waves of fatigue": _on("living", Gives("fatigued")),
    "dimensional anchor": Does(Gives(), delivery="ranged touch"),
    "reduce animal": _shrunk("animal"),
    "reduce person": _shrunk("humanoid"),
    "mass reduce person": _shrunk("humanoid").but(aim="allies"),
    "transmute metal to wood": Does(Gives(minus(2, "attack", "damage"), minus(1, "armor_dr")),
                                    resistible=False),
    "warp wood": Does(Gives(plus(-4, "attack", "untyped", "weapon", HELD)), aim="one"),
    "vision": Does(Gives("fatigued")),

    "cause fear": Does(Gives("frightened"), saved_effect=_SHAKEN, most_hit_dice=5),
    "doom": Does(Gives("shaken")),
    "fear": _on("living", Gives("panicked"), saved_effect=_SHAKEN),
    "scare": Does(Gives("frightened"), saved_effect=_SHAKEN, most_hit_dice=5),
    "eyebite": again(Does(Gives("sickened", rounds=per(times=100)), tiers=(
        UpTo(4, Gives("unconscious", rounds=per(times=100))),
        UpTo(9, Gives("panicked", lasts=_D4), Gives("sickened", "shaken", rounds=per(times=100)))))),

    "sleep": Does(_SLEEPS, hit_dice_pool=flat(4), affects=("living",), descriptors=("sleep",)),
    "deep slumber": Does(_SLEEPS, hit_dice_pool=flat(10), affects=("living",), descriptors=("sleep",)),
    "lullaby": _on("living", Gives(plus(-5, "skills", "untyped", "skill", "perception"),
                                   plus(-2, "will", "untyped", "descriptor", "sleep"))),
    "color spray": Does(Gives("stunned", rounds=1), tiers=(
        UpTo(2, Gives("unconscious", lasts=dice(2, 4)), _next("blinded", lasts=_D4),
             _next("stunned", lasts=_ONE)),
        UpTo(4, Gives("blinded", lasts=_D4), _next("stunned", lasts=_ONE))), spares=("blinded",)),
    "scintillating pattern": Does(Gives("confused", lasts=_D4), hit_dice_pool=flat(per(most=20)), tiers=(
        UpTo(6, Gives("unconscious", lasts=_D4), _next("stunned", lasts=_D4), _next("confused", lasts=_D4)),
        UpTo(12, Gives("stunned", lasts=_D4), _next("confused", lasts=_D4)))),
    "power word blind": Does(tiers_by="hit points", tiers=(
        UpTo(50, Gives("blinded")), UpTo(100, Gives("blinded", lasts=dice(1, 4, 1), rounds=ROUNDS_A_MINUTE)),
        UpTo(200, Gives("blinded", lasts=dice(1, 4, 1))))),
    "power word stun": Does(tiers_by="hit points", tiers=tuple(
        UpTo(most, Gives("stunned", lasts=dice(count, 4))) for most, count in ((50, 4), (100, 2), (150, 1)))),
    "daze": _on("humanoid", Gives("dazed"), most_hit_dice=4),
    "daze monster": Does(Gives("dazed"), most_hit_dice=6),
    "hideous laughter": Does(Gives("dazed", repeat=Repeat("will", takes_turn=True)),
                             Gives("prone", rounds=None)),
    "irresistible dance": _touch(Gives("dazed", minus(4, "defense"), minus(10, "ref")),
                                 saved_effect=Gives("dazed", minus(4, "defense"), minus(10, "ref"),
                                                    rounds=1)),
    "hold animal": _on("animal", _HELD),
    "hold monster": Does(_HELD),
    "hold person": _on("humanoid", _HELD),
    "mass hold monster": Does(_HELD),
    "mass hold person": _on("humanoid", _HELD),
    "halt undead": _on("undead", Gives("helpless", ends_on="damage")),
    "confusion": Does(Gives("confused")),
    "lesser confusion": Does(Gives("confused")),
    "insanity": Does(Gives("confused")),
    "song of discord": Does(Gives("confused"),
                            remark="on 50 or less it attacks the nearest, and else acts freely"),
    "mind fog": each_round(Does(inside(plus(-10, "will", "competence"), lasts=dice(2, 6)))),
    "calm emotions": Does(Gives(immunities=("fear", "confused"), ends_on="damage"), ends=("rage",)),
    "calm animals": _on("animal", Gives("fascinated", ends_on="damage"), hit_dice_pool=dice(2, 4, per())),
    "animal trance": Does(_RAPT, hit_dice_pool=dice(2, 6), affects=("animal", "magical beast")),
    "enthrall": Does(_RAPT),
    "hypnotic pattern": Does(_RAPT, hit_dice_pool=dice(2, 4, per(most=10)), spares=("blinded",)),
    "hypnotism": Does(_RAPT, hit_dice_pool=dice(2, 4)),
    "rainbow pattern": Does(_RAPT, hit_dice_pool=flat(24), spares=("blinded",)),
    "command": _commands(),
    "greater command": _commands(repeat=Repeat("will")),
    "charm animal": _charms("animal"),
    "charm monster": _charms("living"),
    "charm person": _charms("humanoid"),
    "mass charm monster": _charms("living", hit_dice_pool=flat(per(times=2))),
    "command plants": _charms("plant", hit_dice_pool=flat(per(times=2))),
    "command undead": _charms("undead"),
    "control plants": _dominates("plant", hit_dice_pool=flat(per(times=2))),
    "control undead": _dominates("undead", hit_dice_pool=flat(per(times=2))),
    "dominate animal": _dominates("animal"),
    "dominate monster": _dominates(),
    "dominate person": _dominates("humanoid"),
    "magic jar": again(_dominates("living", aim="one")),
    "lesser geas": Does(Gives(), most_hit_dice=7, descriptors=("curse",)),
    "geas/quest": Does(Gives(), descriptors=("curse",)),

    "banishment": _on("extraplanar", _GONE, hit_dice_pool=flat(per(times=2))),
    "dismissal": _on("extraplanar", _GONE),
    "plane shift": _touch(_GONE),
    "imprisonment": _touch(_GONE),
    "temporal stasis": _touch(_GONE),
    "binding": Does(_GONE),
    "trap the soul": Does(_GONE),
    "maze": Does(Gives("banished", escapes=(Escape("int", 20, full_round=True),))),
    "forcecage": Does(Gives(), aim="area"),
    "sepia snake sigil": when_entered(Does(Gives("helpless", lasts=dice(1, 4, per()), rounds=ROUNDS_A_DAY)),
                                      counter=1),
    "sequester": Does(Gives("invisible", "unconscious"), save=None),

    "grease": when_entered(Does(Gives("prone", rounds=None), aim="area")),
    "web": when_entered(Does(_stuck("grappled", by=("CMB", "Escape Artist")))),
    "entangle": each_round(Does(_stuck("entangled", by=("str", "Escape Artist"), ends_on="source",
                                       rounds=None),
                                on_save="negates")),
    "animate plants": each_round(Does(_stuck("entangled", by=("str", "Escape Artist"), ends_on="source",
                                             rounds=None),
                                      save="ref", on_save="negates")),
    "animate rope": Does(_stuck("entangled", by=("Escape Artist",)), delivery="ranged touch", aim="one",
                         save="ref"),
    "snare": when_entered(Does(Gives("entangled", escapes=(Escape("Escape Artist", 23), Escape("str", 23)))),
                          counter=1),
    "soften earth and stone": Does(Gives("entangled", lasts=dice(1, 2)), save="ref"),
    "transmute rock to mud": when_entered(Does(Gives("hobbled", minus(2, "attack", "defense")), save=None)),
    "control water": _on("water", Gives("slowed"), save="will"),
    "gust of wind": Does(Gives("prone", rounds=None), largest="Small"),
    "sleet storm": each_round(Does(inside("blinded", "hobbled"))),
    "stinking cloud": each_round(_on("living", inside("nauseated", lasts=dice(1, 4, 1)),
                                     descriptors=("poison",))),
    "fog cloud": _fog(),
    "obscuring mist": _fog(),
    "darkness": _fog().but(remark="darkvision sees through it"),
    "deeper darkness": each_round(Does(inside("blinded"), aim="area")),
    "solid fog": _fog("hobbled", minus(2, "melee_attack", "melee_damage")),
    "silence": each_round(Does(inside("silenced"), save=None, resistible=False)),
    "glitterdust": Does(Gives("blinded", repeat=Repeat("will")),
                        Gives(immunities=("invisible",), origin="glitter"),
                        saved_effect=Gives(immunities=("invisible",), origin="glitter")),
    "faerie fire": Does(Gives(immunities=_SHOWN)),
    "invisibility purge": each_round(Does(inside(immunities=("invisible",)), aim="area")),
    "pyrotechnics": {
        "Fireworks": Does(Gives("blinded"), aim="area"),
        "Smoke": Does(Gives(minus(4, "str", "dex")), aim="area", save="fort", resistible=False)},
    "consecrate": each_round(_on("undead", inside(minus(1, "attack", "damage", "saves")))),
    "antipathy": when_entered(Does(Gives(), saved_effect=Gives(minus(4, "dex")), aim="area")),
    "symbol of fear": _symbol(Gives("panicked", rounds=per())),
    "symbol of insanity": _symbol(Gives("confused", rounds=None)),
    "symbol of pain": _symbol(Gives(minus(4, "attack", "skills"), rounds=ROUNDS_AN_HOUR)),
    "symbol of persuasion": _symbol(Gives(rounds=per(times=ROUNDS_AN_HOUR)), descriptors=_CONTROL),
    "symbol of sleep": _symbol(Gives("asleep", "helpless", lasts=dice(3, 6), rounds=100), most_hit_dice=10,
                               descriptors=("sleep",)),
    "symbol of stunning": _symbol(Gives("stunned", lasts=dice(1, 6))),
}
