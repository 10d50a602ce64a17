"""Spells that give a bonus, a ward or a shape."""

from collections.abc import Callable
from typing import Any

from pyrules._content.creature_types import ALIGNMENTS
from pyrules._content.outcomes import (
    ALL_ROLLS,
    Casting,
    Does,
    Gives,
    Number,
    Outcome,
    dice,
    minus,
    per,
    plus,
    resists,
)
from pyrules._content.spell_effects.lasting import each_round, inside
from pyrules._content.weapons import HELD
from pyrules._model.effects import DamageReduction, Score, Stat
from pyrules._model.gear import Form
from pyrules._modifiers import BonusType

_ANIMALS: dict[str, Score] = {
    "bear's endurance": "con", "bull's strength": "str", "cat's grace": "dex", "eagle's splendor": "cha",
    "fox's cunning": "int", "owl's wisdom": "wis",
}  # fmt: skip
_SIDES = {"chaos": "chaotic", "evil": "evil", "good": "good", "law": "lawful"}
_AURAS = {"cloak of chaos": "lawful", "holy aura": "evil", "shield of law": "chaotic", "unholy aura": "good"}
_BLOWS: tuple[Stat, ...] = ("attack", "damage")
_BRAVE = (plus(1, "attack", "morale"), plus(1, "saves", "morale", "descriptor", "fear"))
_UNFEELING = ("critical hits", "precision", "poison")
_NUMERALS = ("i", "ii", "iii", "iv")


def _boon(*parts: Any, **fields: Any) -> Does:
    return Does(Gives(*parts, **fields), save=None, resistible=False)


def _for_all(does: Does) -> Does:
    return does.but(aim="allies", delivery="direct")


def _skill(amount: Number, name: str, kind: BonusType = "untyped") -> Does:
    return _boon(plus(amount, "skills", kind, "skill", name))


def _on_weapon(*parts: Any, **fields: Any) -> Does:
    return _boon(*parts, choice=HELD, **fields).but(aim="one")


def _enchants(amount: Number, *parts: Any, **fields: Any) -> Does:
    return _on_weapon(plus(amount, "enhancement", "enhancement", "weapon", HELD), *parts, **fields)


def _protection(foe: str) -> Does:
    wards = (plus(2, "defense", "deflection", "foe", foe), plus(2, "saves", "resistance", "foe", foe))
    return _boon(*wards, grants=("warded mind",), choice=foe)


def _aura(name: str, foe: str) -> Does:
    return _boon(
        plus(4, "defense", "deflection"), plus(4, "saves", "resistance"),
        plus(25, "spell_resistance", "untyped", "foe", foe), grants=(name, "warded mind"), choice=foe,
    ).but(aim="allies")  # fmt: skip


def _by_energy(make: Callable[[str], Does]) -> dict[str, Does]:
    return {energy.capitalize(): make(energy) for energy in ("fire", "acid", "cold", "electricity", "sonic")}


def _larger(strength: int, *parts: Any, con: int = 0, steps: int = 1, **fields: Any) -> Does:
    growth = (plus(steps, "size", "size"), plus(strength, "str", "size"), plus(-2, "dex", "size"))
    return _boon(*growth, *[plus(con, "con", "size")] * bool(con), *parts, origin="size", **fields)


def _shapes(*kinds: tuple[str, int]) -> Outcome:
    def options(_: Casting) -> dict[str, Does]:
        from pyrules._content import shapes

        found = (getattr(shapes, f"{kind}_shapes")(grade) for kind, grade in kinds)
        return {name: does.but(save=None, resistible=False) for each in found for name, does in each.items()}

    return options


def _might(foe: str) -> Does:
    def dr(casting: Casting) -> DamageReduction:
        return DamageReduction(10 if casting.level >= 15 else 5, foe)

    return _larger(4, plus(2, "natural_armor", "enhancement"), con=4, dr=dr)


_UNSEEN = _boon("invisible", ends_on="attack")
_ENLARGED = _larger(2).but(affects=("humanoid",))
_MIST = _boon("silenced", dr=DamageReduction(10, "magic"), immunities=_UNFEELING, form=Form("Medium", 10, ()))
_GREATER = per(4, most=5)

# fmt: off
TABLE: dict[str, Outcome] = {
    **{name: _boon(plus(4, score, "enhancement")) for name, score in _ANIMALS.items()},
    **{f"mass {name}": _boon(plus(4, score, "enhancement")) for name, score in _ANIMALS.items()},
    "aid": _boon(*_BRAVE).but(temporary_hp=dice(1, 8, per(most=10))),
    "bless": _for_all(_boon(*_BRAVE)).but(ends=("bane",), descriptors=("opposes",)),
    "divine favor": _boon(plus(per(3, most=3), _BLOWS, "luck")),
    "divine power": _boon(plus(per(3, most=6), _BLOWS, "luck"), plus(1, "extra_attacks", "enhancement"),
                          temporary_hp=per()),
    "false life": _boon().but(temporary_hp=dice(1, 10, per(most=10))),
    "foresight": _boon(plus(2, ("defense", "ref"), "insight"), grants=("uncanny dodge",)),
    "good hope": _boon(plus(2, (*ALL_ROLLS, "damage"), "morale")).but(
        ends=("crushing despair",), descriptors=("opposes",)),
    "greater heroism": _boon(plus(4, ALL_ROLLS, "morale"), immunities=("fear",), temporary_hp=per(most=20)),
    "guidance": _boon(plus(1, "attack", "competence"), next_attack=True),
    "haste": _boon(plus(1, "attack"), plus(1, ("defense", "ref"), "dodge"),
                   plus(1, "extra_attacks", "enhancement"),
                   plus(30, "hasted_speed", "enhancement")).but(ends=("slow",), descriptors=("opposes",)),
    "heroes' feast": _for_all(_boon(plus(1, ("attack", "will"), "morale"),
                                    plus(4, "saves", "morale", "descriptor", "poison", "fear"))).but(
        temporary_hp=dice(1, 8, per(2, most=10)), ends=("disease", "poison", "sickened", "nauseated")),
    "heroism": _boon(plus(2, ALL_ROLLS, "morale")),
    "moment of prescience": {
        "Attack": _boon(plus(per(most=25), "attack", "insight"), next_attack=True),
        "Saves": _boon(plus(per(most=25), "saves", "insight"), counter=1),
        "Defense": _boon(plus(per(most=25), "defense", "insight"), counter=1)},
    "prayer": _for_all(_boon(plus(1, (*ALL_ROLLS, "damage"), "luck"))).but(
        foe_effect=Gives(minus(1, *ALL_ROLLS, "damage"))),
    "rage": _for_all(_boon(plus(2, ("str", "con"), "morale"), plus(1, "will", "morale"),
                           minus(2, "defense"))),
    "resistance": _boon(plus(1, "saves", "resistance")),
    "transformation": _boon("silenced", plus(4, ("str", "dex", "con"), "enhancement"),
                            plus(4, "natural_armor"),
                            plus(5, "fort", "competence"),
                            plus(lambda each: max(0, each.level - each.bab), "attack")),
    "true strike": _boon(plus(20, "attack", "insight"), grants=("unerring",), next_attack=True),
    "virtue": _boon(temporary_hp=1),
    "spectral hand": _boon(plus(2, "attack", "untyped", "weapon", "touch")).but(aim="self"),
    "desecrate": each_round(Does(inside(plus(1, (*_BLOWS, "saves"), "profane")), affects=("undead",),
                                 resistible=False)),
    "expeditious retreat": _boon(plus(30, "speed", "enhancement")),
    "longstrider": _boon(plus(10, "speed", "enhancement")),
    "disguise self": _skill(10, "disguise"),
    "seeming": _for_all(_skill(10, "disguise")),
    "veil": _for_all(_skill(10, "disguise")),
    "find traps": _skill(per(2, most=10), "perception", "insight"),
    "fly": _skill(per(2), "fly"),
    "overland flight": _skill(per(2), "fly"),
    "glibness": _skill(20, "bluff"),
    "identify": _skill(10, "spellcraft", "enhancement").but(aim="self"),
    "jump": _skill(per(4, most=3, after=-3, times=10), "acrobatics", "enhancement"),
    "spider climb": _skill(8, "climb", "racial"),

    "barkskin": _boon(plus(lambda each: min(5, max(2, 1 + each.level // 3)), "natural_armor", "enhancement")),
    "mage armor": _boon(plus(4, "force_armor")),
    "magic vestment": {"Armor": _boon(plus(_GREATER, "armor_dr", "enhancement")),
                       "Shield": _boon(plus(_GREATER, "shield", "enhancement"))},
    "shield": _boon(plus(4, "defense", "shield"), blocks="magic missile"),
    "shield of faith": _boon(plus(per(6, plus=2, most=5), "defense", "deflection")),
    "shield other": _boon(plus(1, "defense", "deflection"), plus(1, "saves", "resistance"),
                          grants=("shielded by another",)),
    "interposing hand": _boon(plus(4, "defense")).but(aim="self", remark="against one foe only"),
    "stoneskin": _boon(dr=DamageReduction(10, "adamantine"), absorbs=per(most=15, times=10)),
    "protection from arrows": _boon(dr=DamageReduction(10, "magic or melee"), absorbs=per(most=10, times=10)),
    "resist energy": _by_energy(lambda energy: _boon(resistance=resists(energy,
                                                                        per(4, most=3, after=-1, times=10)))),
    "protection from energy": _by_energy(
        lambda energy: _boon(resistance=resists(energy, 0), absorbs=per(most=10, times=12))),
    "fire shield": {"Warm": _boon(grants=("fire shield",), immunities=("half cold",)),
                    "Chill": _boon(grants=("chill shield",), immunities=("half fire",))},
    **{f"protection from {name}": _protection(foe) for name, foe in _SIDES.items()},
    **{f"magic circle against {name}": _for_all(_protection(foe)) for name, foe in _SIDES.items()},
    **{f"dispel {name}": {
        "Ward": _boon(plus(4, "defense", "deflection", "foe", foe)).but(aim="self"),
        "Banish": Does(Gives("banished", rounds=None), aim="one", delivery="melee touch",
                       affects=(f"{foe} outsider",))}
       for name, foe in _SIDES.items()},
    "hallow": _for_all(_protection("evil")),
    "unhallow": _for_all(_protection("good")),
    **{name: _aura(name, foe) for name, foe in _AURAS.items()},
    "death ward": _boon(plus(4, "saves", "morale", "descriptor", "death"),
                        immunities=("energy drain", "negative")),
    "freedom of movement": _boon(immunities=("grapple", "grappled", "pinned", "paralyzed", "slowed",
                                             "entangled",
                                             "hobbled")),
    "globe of invulnerability": _boon(grants=("globe",)).but(aim="self"),
    "lesser globe of invulnerability": _boon(grants=("lesser globe",)).but(aim="self"),
    "mind blank": _boon(plus(8, "saves", "resistance", "descriptor", "mind-affecting")),
    "protection from spells": _boon(plus(8, "saves", "resistance", "descriptor", "spell")),
    "spell resistance": _boon(plus(per(plus=12), "spell_resistance")),
    "sanctuary": _boon(grants=("sanctuary",), ends_on="attack"),
    "statue": _boon(dr=DamageReduction(8, "adamantine")).but(remark="only while it stands as stone"),

    "blink": _boon(plus(50, "miss_chance"), grants=("dim sight",)),
    "blur": _boon(plus(20, "miss_chance")),
    "displacement": _boon(plus(50, "miss_chance")),
    "entropic shield": _boon(plus(20, "miss_chance", "untyped", "situation", "ranged")),
    "wind wall": each_round(Does(inside(plus(100, "miss_chance", "untyped", "situation", "ranged")),
                                 aim="area",
                                 resistible=False, remark="only arrows and bolts always miss")),
    "mirror image": _boon(grants=("images",),
                          counter=8).but(strength=dice(1, 4, lambda each: each.level // 3)),
    "invisibility": _UNSEEN,
    "invisibility sphere": _for_all(_UNSEEN),
    "mass invisibility": _for_all(_UNSEEN),
    "greater invisibility": _boon("invisible"),
    "mislead": _boon("invisible"),
    "ethereal jaunt": _boon("invisible", "incorporeal"),
    "etherealness": _for_all(_boon("invisible", "incorporeal")),
    "see invisibility": _boon(grants=("see invisibility",)),
    "true seeing": _boon(grants=("true seeing",)),

    "magic weapon": _enchants(1),
    "magic fang": _enchants(1),
    "greater magic weapon": _enchants(_GREATER),
    "greater magic fang": {"One weapon": _enchants(_GREATER),
                           "All of them": _boon(plus(1, "enhancement", "enhancement", "weapon", "natural"))},
    "holy sword": _enchants(5, plus(2, "defense", "deflection", "foe", "evil"),
                            plus(2, "saves", "resistance", "foe", "evil"),
                            grants=("holy weapon",)).but(aim="self"),
    "shillelagh": _enchants(1, plus(2, "size", "size", "weapon", HELD)).but(aim="self"),
    "align weapon": {side.capitalize(): _on_weapon(grants=(f"{side} weapon",)) for side in ALIGNMENTS},
    "bless weapon": _on_weapon(grants=("blessed weapon",)),
    "disrupting weapon": _on_weapon(grants=("disrupting weapon",)),
    "keen edge": _on_weapon(grants=("keen weapon",)),
    "flame arrow": _boon(grants=("flaming missiles",), counter=50),

    "enlarge person": _ENLARGED,
    "mass enlarge person": _for_all(_ENLARGED),
    "animal growth": _larger(8, plus(2, "natural_armor"), con=4).but(affects=("animal",)),
    "righteous might": {"Good": _might("evil"), "Evil": _might("good")},
    "giant form i": _larger(6, plus(4, "natural_armor"), con=4),
    "giant form ii": _larger(8, plus(6, "natural_armor"), plus(10, "speed", "enhancement"), con=6, steps=2),
    "alter self": {"Medium": _boon(plus(2, "str", "size")), "Small": _boon(plus(2, "dex", "size"))},
    "iron body": _boon("hobbled", plus(6, "str", "enhancement"), minus(6, "dex"),
                       dr=DamageReduction(15, "adamantine"),
                       immunities=(*_UNFEELING, "ability damage", "blinded", "deafened", "disease",
                                   "electricity",
                                   "stunning", "half acid", "half fire")),
    "gaseous form": _MIST,
    "wind walk": _for_all(_MIST),
    "tree shape": _boon("helpless", plus(10, "natural_armor"), immunities=("critical hits",)),
    **{f"{name} {numeral}": _shapes((kind, grade))
       for name, kind, grades in (("beast shape", "beast", 4), ("elemental body", "elemental", 4),
                                  ("plant shape", "plant", 3), ("form of the dragon", "dragon", 3))
       for grade, numeral in enumerate(_NUMERALS[:grades], 1)},
    "animal shapes": _shapes(("beast", 3)),
    "polymorph": _shapes(("beast", 2), ("elemental", 1)),
    "greater polymorph": _shapes(("beast", 4), ("elemental", 3), ("plant", 2), ("dragon", 1)),
    "polymorph any object": _shapes(("beast", 4), ("elemental", 3), ("plant", 2), ("dragon", 1)),
    "shapechange": _shapes(("dragon", 3), ("beast", 4), ("elemental", 4), ("plant", 3)),
}
