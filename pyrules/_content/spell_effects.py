"""What the common combat spells do, by caster level. The GM enters any other spell's effect on the spot."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from pyrules._dice import Dice
from pyrules._model.effects import (
    Bonus,
    DamageAgainst,
    DamageReduction,
    Effect,
    Ongoing,
    Power,
    Repeat,
    Resistance,
    Save,
    Score,
    Stat,
)
from pyrules._model.fight import ROUNDS_A_MINUTE as MINUTE
from pyrules._model.fight import ROUNDS_AN_HOUR as HOUR

SpellEffect = Callable[[int], Power]

# Stands for the energy that the caster picks.
CHOSEN = "chosen"


def _cure(dice: int, most: int, *, mass: bool = False) -> SpellEffect:
    return lambda level: Power(
        "allies" if mass else "one", "direct" if mass else "touch", healing=Dice.of(dice, 8, min(level, most))
    )


def _inflict(dice: int, most: int) -> SpellEffect:
    return lambda level: replace(_touch(Dice.of(dice, 8, min(level, most)), "negative"), save="will")


def _blast(energy: str, most: int, sides: int = 6, save: Save = "ref") -> SpellEffect:
    return lambda level: Power(
        "area", damage=Dice.of(min(level, most), sides), damage_type=energy, save=save, resistible=True
    )


def _touch(damage: Dice, energy: str) -> Power:
    return Power(delivery="melee touch", damage=damage, damage_type=energy, resistible=True)


def _ray(damage: Dice, energy: str, shots: int = 1) -> Power:
    return Power(delivery="ranged touch", shots=shots, damage=damage, damage_type=energy, resistible=True)


def _buff(aim: Literal["self", "one", "allies"], rounds: int, *bonuses: Bonus) -> Power:
    """An effect with no name takes its spell's."""
    return Power(aim, "touch" if aim == "one" else "direct", effect=Effect("", bonuses, rounds=rounds))


def _ward(effect: Effect) -> Power:
    return Power(delivery="touch", effect=effect)


def _hex(
    aim: Literal["one", "area"], save: Save, rounds: int | None, condition: str, *bonuses: Bonus
) -> Power:
    effect = Effect("", bonuses, (condition,) if condition else (), rounds=rounds)
    return Power(aim, save=save, on_save="negates", resistible=True, effect=effect)


def _animal(score: Score) -> SpellEffect:
    return lambda level: _buff("one", level * MINUTE, Bonus(score, 4, "enhancement"))


def _divine_favor(level: int) -> Power:
    luck = min(3, max(1, level // 3))
    return _buff("self", MINUTE, Bonus("attack", luck, "luck"), Bonus("damage", luck, "luck"))


def _acid_arrow(level: int) -> Power:
    acid, rounds = Dice.of(2, 4), min(6, level // 3)
    burning = Effect("", ongoing=Ongoing(acid, "acid"), rounds=rounds) if rounds else None
    return replace(_ray(acid, "acid"), resistible=False, effect=burning)


def _searing_light(level: int) -> Power:
    dice = min(5, max(1, level // 2))
    undead, construct = Dice.of(min(level, 10), 6), Dice.of(dice, 6)
    against = (DamageAgainst("undead", undead), DamageAgainst("construct", construct))
    return replace(_ray(Dice.of(dice, 8), "untyped"), damage_against=against)


def _shield(level: int) -> Power:
    bonus = Bonus("defense", 4, "shield")
    return Power("self", effect=Effect("", (bonus,), blocks="magic missile", rounds=level * MINUTE))


def _prayer(level: int) -> Power:
    stats: tuple[Stat, ...] = ("attack", "damage", "saves", "skills")
    curse = Effect("", tuple(Bonus(stat, -1) for stat in stats), rounds=level)
    return replace(_buff("allies", level, *(Bonus(stat, 1, "luck") for stat in stats)), foe_effect=curse)


_HASTE = (
    Bonus("attack", 1),
    Bonus("defense", 1, "dodge"),
    Bonus("ref", 1, "dodge"),
    Bonus("extra_attacks", 1, "enhancement"),
    Bonus("hasted_speed", 30, "enhancement"),
)
_HEROISM = tuple(Bonus(stat, 2, "morale") for stat in ("attack", "saves", "skills"))
_COURAGE = Bonus("attack", 1, "morale")

SPELL_EFFECTS: dict[str, SpellEffect] = {
    "cure light wounds": _cure(1, 5),
    "cure moderate wounds": _cure(2, 10),
    "cure serious wounds": _cure(3, 15),
    "cure critical wounds": _cure(4, 20),
    "mass cure light wounds": _cure(1, 25, mass=True),
    "mass cure moderate wounds": _cure(2, 30, mass=True),
    "mass cure serious wounds": _cure(3, 35, mass=True),
    "mass cure critical wounds": _cure(4, 40, mass=True),
    "heal": lambda level: Power(delivery="touch", healing=Dice(modifier=10 * min(level, 15))),
    "inflict light wounds": _inflict(1, 5),
    "inflict moderate wounds": _inflict(2, 10),
    "inflict serious wounds": _inflict(3, 15),
    "inflict critical wounds": _inflict(4, 20),
    "burning hands": _blast("fire", 5, sides=4),
    "fireball": _blast("fire", 10),
    "lightning bolt": _blast("electricity", 10),
    "cone of cold": _blast("cold", 15),
    "chain lightning": _blast("electricity", 20),
    "horrid wilting": _blast("untyped", 20, save="fort"),
    "acid splash": lambda _: replace(_ray(Dice.of(1, 3), "acid"), resistible=False),
    "ray of frost": lambda _: _ray(Dice.of(1, 3), "cold"),
    "acid arrow": _acid_arrow,
    "scorching ray": lambda level: _ray(Dice.of(4, 6), "fire", min(3, max(1, (level + 1) // 4))),
    "searing light": _searing_light,
    "enervation": lambda _: _ray(Dice.of(1, 4), "negative levels"),
    "shocking grasp": lambda level: _touch(Dice.of(min(level, 5), 6), "electricity"),
    "magic missile": lambda level: Power(
        shots=min(5, (level + 1) // 2), damage=Dice.of(1, 4, 1), damage_type="force", resistible=True
    ),
    "true strike": lambda _: Power(
        "self",
        effect=Effect(
            "", (Bonus("attack", 20, "insight"),), grants=("unerring",), next_attack=True, rounds=2
        ),
    ),
    "shield": _shield,
    "mage armor": lambda level: _buff("one", level * HOUR, Bonus("force_armor", 4)),
    "shield of faith": lambda level: _buff(
        "one", level * MINUTE, Bonus("defense", min(5, 2 + level // 6), "deflection")
    ),
    "barkskin": lambda level: _buff(
        "one", level * 10 * MINUTE, Bonus("natural_armor", min(5, max(2, 1 + level // 3)), "enhancement")
    ),
    "stoneskin": lambda level: _ward(
        Effect(
            "", dr=DamageReduction(10, "adamantine"), absorbs=10 * min(level, 15), rounds=level * 10 * MINUTE
        )
    ),
    "resist energy": lambda level: _ward(
        Effect(
            "",
            resistance=Resistance(CHOSEN, 10 * min(3, max(1, (level + 1) // 4))),
            rounds=level * 10 * MINUTE,
        )
    ),
    "blur": lambda level: _buff("one", level * MINUTE, Bonus("miss_chance", 20)),
    "displacement": lambda level: _buff("one", level, Bonus("miss_chance", 50)),
    "greater invisibility": lambda level: _ward(Effect("", conditions=("invisible",), rounds=level)),
    "false life": lambda level: replace(
        _buff("self", level * HOUR), temporary_hp=Dice.of(1, 10, min(level, 10))
    ),
    "aid": lambda level: replace(
        _buff("one", level * MINUTE, _COURAGE), temporary_hp=Dice.of(1, 8, min(level, 10))
    ),
    "bless": lambda level: _buff("allies", level * MINUTE, _COURAGE),
    "prayer": _prayer,
    "haste": lambda level: _buff("allies", level, *_HASTE),
    "heroism": lambda level: _buff("one", level * 10 * MINUTE, *_HEROISM),
    "divine favor": _divine_favor,
    "bull's strength": _animal("str"),
    "cat's grace": _animal("dex"),
    "bear's endurance": _animal("con"),
    "bane": lambda level: _hex("area", "will", level * MINUTE, "", Bonus("attack", -1)),
    "doom": lambda level: _hex("one", "will", level * MINUTE, "shaken"),
    "slow": lambda level: _hex("area", "will", level, "slowed"),
    "hold person": lambda level: Power(
        save="will",
        on_save="negates",
        resistible=True,
        effect=Effect("", conditions=("paralyzed",), repeat=Repeat("will", takes_turn=True), rounds=level),
        descriptors=("mind-affecting", "compulsion"),
        affects=("humanoid",),
    ),
    "blindness/deafness": lambda _: _hex("one", "fort", None, "blinded"),
}
