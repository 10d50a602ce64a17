"""Spells that heal, or end what ails."""

from typing import Any

from pyrules._content.conditions import DEAD
from pyrules._content.outcomes import Does, Gives, Number, Outcome, Roll, dice, flat, hurts, per, plus
from pyrules._content.spell_effects.lasting import when_entered
from pyrules._dice import Dice

_GRADES = {"light": 1, "moderate": 2, "serious": 3, "critical": 4}
_TIRED = ("fatigued", "exhausted")
_FEARS = ("shaken", "frightened", "panicked", "cowering")
_AILMENTS = (
    "ability damage", "blinded", "confused", "dazed", "dazzled", "deafened", "disease", "feeblemind",
    "nauseated", "poison", "sickened", "stunned", *_TIRED,
)  # fmt: skip
_HELD = ("grappled", "pinned", "entangled", "paralyzed", "petrified", "stunned", "asleep", "slowed")
_ALL = 99


def _heal(most: int, **fields: Any) -> Does:
    return Does(healing=flat(per(most=most, times=10)), ends=_AILMENTS, merciful=True, **fields)


def _revives(healing: Roll, levels: int, *ends: str) -> Does:
    return Does(
        healing=healing, ends=(DEAD, *ends), damage=Dice(modifier=levels), damage_type="negative levels",
        descriptors=("repair",), affects=(), save=None,
    )  # fmt: skip


def _ends(*marks: str, **fields: Any) -> Does:
    return Does(ends=marks, save=None, **fields)


def _dispels(count: Number, *marks: str, **fields: Any) -> Does:
    return Does(ends=marks or ("spells",), dispels=count, save=None, resistible=False, **fields)


_WHOLE = flat(100_000)

# fmt: off
TABLE: dict[str, Outcome] = {
    **{f"cure {name} wounds": Does(healing=dice(count, 8, per(most=5 * count))) for name,
       count in _GRADES.items()},
    **{f"mass cure {name} wounds": Does(healing=dice(count, 8, per(most=20 + 5 * count)))
       for name, count in _GRADES.items()},
    **{f"inflict {name} wounds": hurts(dice(count, 8, per(most=5 * count)), "negative",
                                       delivery="melee touch")
       for name, count in _GRADES.items()},
    **{f"mass inflict {name} wounds": hurts(dice(count, 8, per(most=20 + 5 * count)), "negative")
       for name, count in _GRADES.items()},
    "harm": hurts(flat(per(most=15, times=10)), "negative", delivery="melee touch", merciful=True),
    "heal": _heal(15),
    "heal mount": _heal(15),
    "mass heal": _heal(25),
    "regenerate": Does(healing=dice(4, 8, per(most=35)), ends=(*_TIRED, "nonlethal"), affects=("living",)),
    "goodberry": when_entered(Does(healing=flat(1), aim="one"), counter=8),
    "make whole": Does(healing=dice(per(most=5), 6), affects=("construct",), descriptors=("repair",),
                       aim="one"),
    "stabilize": _ends("dying"),
    "bleed": Does(ends=("stable",)),
    "breath of life": Does(healing=dice(5, 8, per(most=25)), ends=(DEAD, "brink"),
                           remark="one negative level for a day if it was dead"),
    "raise dead": _revives(flat(1), 2, "poison", "disease").but(remark="1 hit point for each Hit Die"),
    "reincarnate": _revives(_WHOLE, 2, *_AILMENTS).but(remark="a new body, and its scores"),
    "resurrection": _revives(_WHOLE, 1, *_AILMENTS),
    "true resurrection": _revives(_WHOLE, 0, *_AILMENTS),

    "lesser restoration": Does(mends=dice(1, 4), ends=("fatigued", "ray of enfeeblement", "touch of idiocy")),
    "restoration": _ends("ability damage", "ability drain", "negative levels", "ray of enfeeblement",
                         "touch of idiocy", *_TIRED),
    "greater restoration": _ends("ability damage", "ability drain", "negative levels", "ray of enfeeblement",
                                 "touch of idiocy", "confused", "feeblemind", *_TIRED),
    "remove blindness/deafness": {"Blindness": _ends("blinded"), "Deafness": _ends("deafened")},
    "remove paralysis": _ends("paralyzed", "slowed", "staggered"),
    "remove fear": Does(Gives(plus(4, "saves", "morale", "descriptor", "fear")), ends=_FEARS),
    "stone to flesh": _ends("petrified", resistible=False, remark="Fortitude DC 15 to survive it"),
    "freedom": _ends(*_HELD, "banished", "binding", "temporal stasis", resistible=False),
    "delay poison": Does(Gives(immunities=("poison",))),
    "neutralize poison": _dispels(_ALL, "poison", aim="one"),
    "remove curse": _dispels(_ALL, "curse"),
    "remove disease": _dispels(_ALL, "disease"),
    "break enchantment": _dispels(_ALL, "curse", "enchantment", "transmutation", "petrified", aim="allies"),
    "dispel magic": _dispels(1),
    "greater dispel magic": {"On one": _dispels(per(4), aim="one"), "Over an area": _dispels(1, aim="area")},
    "mage's disjunction": _ends("spells", aim="area", resistible=False),
    "antimagic field": Does(Gives(immunities=("magic", "spell", "supernatural")), aim="allies",
                            resistible=False,
                            remark="its spells and items lie idle too"),
}
