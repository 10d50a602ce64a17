"""The combat powers of domains, arcane schools and bloodlines. They have uses, and cost no hit points."""

from collections.abc import Callable
from typing import Any

from pyrules._content.features.parts import (
    Attacks,
    Changes,
    Feature,
    Grants,
    Modifies,
    Pool,
    Switch,
    by_level,
    level_of,
)
from pyrules._content.outcomes import (
    FEAR,
    MIND,
    Does,
    Gives,
    Outcome,
    Roll,
    UpTo,
    dice,
    each_turn,
    hurts,
    minus,
    per,
    plus,
    printed,
)
from pyrules._content.weapons import HELD
from pyrules._model.effects import Stat
from pyrules._model.sheet import ActionKind

_HALF = per(2)
_BOLT = printed(dice(1, 6, lambda each: each.level // 2))
_SMALL_BOLT = printed(dice(1, 4, lambda each: each.level // 2))
_OFTEN = Pool(lambda holder, _: max(1, 3 + holder.modifiers[holder.sheet.casting_score]))


def _seldom(*levels: int) -> Pool:
    """One use from each of these levels."""
    return Pool(lambda holder, ability: max(1, sum(level_of(holder, ability) >= each for each in levels)))


def _power(
    name: str, summary: str, does: Outcome, pool: Pool = _OFTEN, action: ActionKind = "standard"
) -> Feature:
    return Feature(
        name, summary, Grants(action), pool, kind="spell-like", does=does, score="casting",
        figures=("dice", "uses", "dc"),
    )  # fmt: skip


def _ray(name: str, energy: str, *gives: Gives, roll: Roll = _BOLT) -> Feature:
    does = hurts(roll, energy, *gives, delivery="ranged touch", resistible=True)
    return _power(name, f"A ranged touch for {energy} damage", does)


def _touch(name: str, summary: str, *gives: Gives, **fields: Any) -> Feature:
    return _power(
        name, f"A touch attack: {summary}", Does(*gives, delivery="melee touch", resistible=True, **fields)
    )


def _boon(name: str, summary: str, *gives: Gives, **fields: Any) -> Feature:
    return _power(name, f"A touch: {summary}", Does(*gives, delivery="touch", **fields))


def _burst(name: str, energy: str, *gives: Gives) -> Feature:
    does = hurts(printed(dice(per(), 6)), energy, *gives, aim="area", save="ref", resistible=True)
    return _power(name, f"A burst of {energy} damage, 1d6 a level", does, _seldom(9, 17, 20))


def _aligned(name: str, weapon: str) -> Feature:
    does = Does(Gives(grants=(f"{weapon} weapon",), choice=HELD, rounds=_HALF), delivery="touch")
    return _power(name, f"A weapon is {weapon} for a while", does, _seldom(8, 12, 16, 20))


def _of_energy(make: Callable[[str], Feature]) -> Feature:
    """One whose energy is named in brackets."""
    usual = make("fire")
    usual.choice, usual.summary = "energy", usual.summary.replace("fire", "energy")
    assert isinstance(usual.does, Does)
    usual.does = usual.does.but(damage_type=lambda each: each.choice or "fire")
    return usual


_ALL_ROLLS: tuple[Stat, ...] = ("attack", "saves", "skills")

# fmt: off
_POWERS = (
    _ray("Acid dart", "acid"),
    _ray("Acidic ray", "acid"),
    _ray("Fire bolt", "fire"),
    _ray("Icicle", "cold"),
    _ray("Lightning arc", "electricity"),
    _ray("Storm burst", "nonlethal", Gives(minus(2, "attack"), rounds=1)),
    _ray("Telekinetic fist", "bludgeoning", roll=_SMALL_BOLT),
    _of_energy(lambda energy: _ray("Elemental ray", energy)),
    _of_energy(lambda energy: _burst("Elemental blast", energy)),
    _burst("Hellfire", "fire"),
    _burst("Grasp of the dead", "slashing", Gives(name="Held in place", rounds=1)),
    _power("Force missile", "Force damage that never misses",
           hurts(printed(dice(1, 4, _HALF)), "force", resistible=True)),
    _power("Heavenly fire", "A ray that harms the evil, or heals the good",
           {"Harm": hurts(_SMALL_BOLT, "divine", delivery="ranged touch", affects=("evil",)),
            "Heal": Does(healing=_SMALL_BOLT, affects=("good",))}),
    _power("Blinding ray", "A ranged touch blinds for a round, or dazzles a foe with more Hit Dice",
           Does(Gives("dazzled", rounds=1), tiers=(UpTo(per(), Gives("blinded", rounds=1)),),
                delivery="ranged touch", resistible=True)),
    _touch("Bleeding touch", "1d6 bleed", Gives(ongoing=each_turn(dice(1, 6), "bleed"), rounds=_HALF),
           affects=("living",)),
    _touch("Corrupting touch", "shaken", Gives("shaken", rounds=_HALF), descriptors=FEAR),
    _touch("Dazing touch", "dazes one with no more Hit Dice", Gives("dazed", rounds=1), most_hit_dice=per(),
           descriptors=MIND),
    _touch("Gentle rest", "staggered for a round", Gives("staggered", rounds=1)),
    _touch("Grave touch", "shaken", Gives("shaken", rounds=_HALF), affects=("living",), descriptors=FEAR),
    _touch("Laughing touch", "only a move action next turn", Gives("nauseated", rounds=1), descriptors=MIND),
    _touch("Touch of chaos", "rolls each d20 twice for a round, and takes the worse", Gives(rounds=1)),
    _touch("Touch of darkness", "misses one time in five", Gives(grants=("dim sight",), rounds=_HALF)),
    _touch("Touch of evil", "sickened", Gives("sickened", rounds=_HALF)),
    _touch("Vision of madness", "a penalty on saves and skills, for a bonus to attack",
           Gives(plus(_HALF, "attack"), minus(_HALF, "saves", "skills"), rounds=3)),
    _boon("Battle rage", "a bonus to melee damage for a round", Gives(plus(_HALF, "melee_damage"), rounds=1)),
    _boon("Bit of luck", "rolls each d20 twice for a round, and takes the better", Gives(rounds=1)),
    _boon("Diviner's fortune", "a bonus to all rolls for a round",
          Gives(plus(_HALF, _ALL_ROLLS, "insight"), rounds=1)),
    _boon("Inspiring word", "+2 to all rolls", Gives(plus(2, _ALL_ROLLS, "morale"), rounds=_HALF)),
    _boon("Rebuke death", "heals one who is below 0 hit points", healing=_SMALL_BOLT, affects=("living",)),
    _boon("Resistant touch", "a bonus on saves for a minute",
          Gives(plus(per(5, plus=1), "saves", "resistance"), rounds=10)),
    _boon("Calming touch", "ends fatigue, sickness and shaken nerves",
          ends=("fatigued", "shaken", "sickened")),
    _boon("Surge of strength", "a bonus to melee attacks for a round",
          Gives(plus(_HALF, "melee_attack", "enhancement"), rounds=1)),
    _boon("Touch of destiny", "a bonus to all rolls for a round",
          Gives(plus(_HALF, _ALL_ROLLS, "insight"), rounds=1)),
    _boon("Touch of good", "a bonus to all rolls for a round",
          Gives(plus(_HALF, _ALL_ROLLS, "sacred"), rounds=1)),
    _boon("Touch of law", "every d20 counts as an 11 for a round", Gives(rounds=1)),
    _power("Copycat", "One mirror image",
           Does(Gives(grants=("images",), counter=1, rounds=per()), aim="self"),
           action="move"),
    _power("Protective ward", "Allies nearby have a deflection bonus",
           Does(Gives(plus(per(5, plus=1), "defense", "deflection"),
                      rounds=lambda each: max(1, each.modifier)),
                aim="allies")),
    _power("Wooden fist", "A bonus to unarmed damage for a round",
           Does(Gives(plus(_HALF, "damage", "untyped", "weapon", "unarmed strike"),
                      grants=("improved unarmed strike",), rounds=1), aim="self"), action="free"),
    _aligned("Chaos blade", "anarchic"),
    _aligned("Holy lance", "holy"),
    _aligned("Scythe of evil", "unholy"),
    _aligned("Staff of order", "axiomatic"),
    Feature("Claws", "Two claws, as a full attack of their own",
            Attacks("special", cost="full", own_attacks=2), _OFTEN, kind="supernatural", strength_halves=2,
            figures=("dice", "uses")),
    Feature("Destructive smite", "Declared first: half its level to one melee blow's damage",
            Switch(ranged=False, once=True), _OFTEN,
            Modifies("melee_damage", by_level(lambda level: max(1, level // 2)), "morale"),
            kind="supernatural", figures=("amount", "uses")),
    Feature("Intense spells", "Half its level is added to an evocation's damage",
            Changes("intense spells", by_level(lambda level: max(1, level // 2))), kind="supernatural",
            figures=("amount",)),
)
TABLE = {feature.name.lower(): feature for feature in _POWERS}
