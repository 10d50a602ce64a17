"""Spells that deal damage, or kill."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pyrules._content.conditions import DEAD
from pyrules._content.outcomes import (
    ELEMENTS,
    MIND,
    Casting,
    Does,
    Gives,
    Number,
    Outcome,
    Roll,
    UpTo,
    dice,
    dose,
    each_turn,
    flat,
    hurts,
    minus,
    per,
    plus,
)
from pyrules._content.spell_effects.lasting import again, each_round, inside, when_entered
from pyrules._dice import Dice
from pyrules._model.effects import DamageAgainst, Escape, Save
from pyrules._model.fight import ROUNDS_A_DAY, ROUNDS_A_MINUTE

_SLAYS = Gives(DEAD)
_TEN_A_LEVEL = flat(per(times=10))
_OPPOSED = {"good": "evil", "evil": "good", "lawful": "chaotic", "chaotic": "lawful"}


def _blast(energy: str, most: int, *gives: Gives, sides: int = 6, **fields: Any) -> Does:
    return hurts(dice(per(most=most), sides), energy, *gives, **fields)


def _ray(roll: Roll, kind: str, *gives: Gives, **fields: Any) -> Does:
    return hurts(roll, kind, *gives, **{"delivery": "ranged touch", "aim": "one", **fields})


def _touch(roll: Roll, kind: str, *gives: Gives, **fields: Any) -> Does:
    return hurts(roll, kind, *gives, delivery="melee touch", aim="one", **fields)


def _against(kind: str, roll: Roll) -> Callable[[Casting], DamageAgainst]:
    return lambda casting: DamageAgainst(kind, roll(casting))


def _striking(bonus: Number, roll: Roll, kind: str = "force", **fields: Any) -> Does:
    """A weapon or a hand that fights by itself."""
    strike = {"aim": "one", "delivery": "strike", "attack_bonus": bonus, "save": None, **fields}
    return each_round(hurts(roll, kind, **strike))


def _hand(bonus: int) -> Number:
    return lambda casting: casting.level + casting.modifier + bonus


def _gripping(cmb: int, roll: Roll | None = None, **fields: Any) -> Does:
    def escapes(casting: Casting) -> tuple[Escape, ...]:
        return tuple(Escape(check, 10 + casting.level + cmb) for check in ("CMB", "Escape Artist"))

    does = Does(inside("grappled", escapes=escapes), cmb=per(plus=cmb), **fields)
    return each_round(does.but(damage=roll, damage_type="bludgeoning") if roll else does)


def _smiting(own: str, gives: Gives) -> Does:
    foe = _OPPOSED[own]
    return hurts(
        dice(per(2, most=5), 8), "divine", gives, on_save="half", spares=(own,), halved_unless=foe,
        damage_against=(_against(f"{foe} outsider", dice(per(most=10), 6)),),
    )  # fmt: skip


def _word(own: str, least: Gives, more: Gives, most: Gives) -> Does:
    """The further below its caster's level, the worse."""
    tiers = {10: (_SLAYS,), 5: (least, more, most), 1: (least, more), 0: (least,)}
    return Does(
        tiers=tuple(UpTo(partial(_below, gap), *gives) for gap, gives in tiers.items()), spares=(own,),
        on_save="negates", remark="an outsider from elsewhere saves at −4 or is banished",
    )  # fmt: skip


def _below(gap: int, casting: Casting) -> int:
    return casting.level - gap


def _scorching_metal(energy: str) -> Does:
    """It deals 1d4 from the second round to the sixth, and twice that in the middle three."""
    heat = each_turn(dice(1, 4), energy)
    return Does(
        Gives(ongoing=heat, onset=Dice(modifier=1), counter=5, rounds=7),
        Gives(ongoing=heat, onset=Dice(modifier=2), counter=3, rounds=7, origin=f"searing {energy}"),
        aim="area",
    )


def _nightmare(**fields: Any) -> Does:
    return Does(_SLAYS, first_save="will", save="fort", on_save="negates", saved_damage=dice(3, 6), **fields)


def _rays() -> dict[str, Does]:
    def ray(save: Save, *gives: Gives, **more: Any) -> Does:
        return Does(
            *gives, **{"save": save, "on_save": "negates" if gives else "half", "resistible": True, **more}
        )

    def blast(amount: int, energy: str) -> Does:
        return ray("ref", damage=flat(amount), damage_type=energy)

    blinded = UpTo(8, Gives("blinded", lasts=dice(2, 4)))
    return {
        "By the die": Does(tiers=(blinded,), save=None, at_random=True, aim="area"),
        "red": blast(20, "fire"),
        "orange": blast(40, "acid"),
        "yellow": blast(80, "electricity"),
        "green": ray("fort", _SLAYS, saved_damage=dice(1, 6), damage_type="con", descriptors=("poison",)),
        "blue": ray("fort", Gives("petrified", rounds=None)),
        "indigo": ray("will", Gives("confused", rounds=None), descriptors=MIND),
        "violet": ray("will", Gives("banished", rounds=None)),
    }


def _barrier() -> dict[str, Does]:
    """Whoever crosses meets all seven."""
    return {name: when_entered(does.but(aim="area")) for name, does in list(_rays().items())[1:]}


def _glyph(most: int) -> dict[str, Does]:
    blasts = {each: hurts(dice(per(2, most=most), 8), each, aim="area") for each in (*ELEMENTS, "sonic")}
    return {energy.capitalize(): when_entered(does, counter=1) for energy, does in blasts.items()}


def _spikes(sides: int) -> Does:
    lame = Gives("hobbled", rounds=ROUNDS_A_DAY)
    return when_entered(
        hurts(dice(1, sides), "piercing", lame, aim="area", remark="as much again for each 5 feet")
    )


def _burning_arrow(casting: Casting) -> Gives | None:
    rounds = min(6, casting.level // 3)
    return Gives(ongoing=each_turn(dice(2, 4), "acid"), rounds=rounds) if rounds else None


_DEAF = Gives("deafened", lasts=dice(1, 4))
_STUNNED = Gives("stunned", rounds=1)
_FROZEN = Gives("paralyzed", lasts=dice(1, 10), rounds=ROUNDS_A_MINUTE)
_SUNLIT = Gives("blinded", rounds=None)

# fmt: off
TABLE: dict[str, Outcome] = {
    "burning hands": _blast("fire", 5, sides=4),
    "chain lightning": _blast("electricity", 20, aim="area", remark="all but the first save at DC −2"),
    "cone of cold": _blast("cold", 15),
    "delayed blast fireball": _blast("fire", 20),
    "fire storm": _blast("fire", 20, Gives(name="Burning", ongoing=each_turn(dice(4, 6), "fire"),
                                           escapes=(Escape("ref", 20, full_round=True),))),
    "fireball": _blast("fire", 10),
    "flame strike": _blast("fire", 15, more_damage=(dose(dice(per(most=15), 6), "divine"),),
                           descriptors=("one roll",)),
    "freezing sphere": _blast("cold", 15, damage_against=(_against("water", dice(per(most=15), 8)),)),
    "horrid wilting": _blast("untyped", 20, aim="area", damage_against=tuple(
        _against(kind, dice(per(most=20), 8)) for kind in ("plant", "water"))),
    "lightning bolt": _blast("electricity", 10),
    "blight": _blast("untyped", 15, delivery="melee touch", affects=("plant",)),
    "quench": _blast("untyped", 10, affects=("fire",), save=None, aim="area"),
    "shatter": _blast("sonic", 10, save="fort", on_save="half", aim="one",
                      remark="only if it is crystalline"),
    "ice storm": hurts(dice(3, 6), "bludgeoning", more_damage=(dose(dice(2, 6), "cold"),)),
    "meteor swarm": {
        "One meteor": again(hurts(dice(6, 6), "fire", aim="area"), counter=3, rounds=1),
        "All four": hurts(dice(24, 6), "fire", aim="area", remark="resistance counts against each quarter")},
    "shout": hurts(dice(5, 6), "sonic", Gives("deafened", lasts=dice(2, 6)), on_save="half"),
    "greater shout": hurts(dice(10, 6), "sonic", _STUNNED, Gives("deafened", lasts=dice(4, 6)),
                           on_save="half",
                           saved_effect=Gives("deafened", lasts=dice(2, 6))),
    "sound burst": hurts(dice(1, 8), "sonic", _STUNNED),
    "sunburst": hurts(dice(6, 6), "untyped", _SUNLIT, on_save="half",
                      damage_against=(_against("undead", dice(per(most=25), 6)),)),
    "sunbeam": again(hurts(dice(4, 6), "untyped", _SUNLIT, on_save="half", aim="area",
                           damage_against=(_against("undead", dice(per(most=20), 6)),)),
                     counter=lambda each: max(1, min(5, each.level // 3 - 1))),
    "earthquake": hurts(dice(8, 6), "bludgeoning", Gives("pinned", rounds=None, escapes=(Escape("str", 25),)),
                        on_save="half", dc=15),
    "chaos hammer": _smiting("chaotic", Gives("slowed")),
    "holy smite": _smiting("good", Gives("blinded")),
    "order's wrath": _smiting("lawful", Gives("dazed")),
    "unholy blight": _smiting("evil", Gives("sickened")),
    "blasphemy": _word("evil", Gives("dazed", rounds=1), Gives(minus(7, "str"), lasts=dice(2, 4)), _FROZEN),
    "dictum": _word("lawful", _DEAF, Gives("staggered", lasts=dice(2, 4)), _FROZEN),
    "holy word": _word("good", _DEAF, Gives("blinded", lasts=dice(2, 4)), _FROZEN),
    "word of chaos": _word("chaotic", _DEAF, _STUNNED,
                           Gives("confused", lasts=dice(1, 10), rounds=ROUNDS_A_MINUTE)),
    "prismatic spray": _rays(),
    "prismatic sphere": _barrier(),
    "prismatic wall": _barrier(),

    "acid arrow": _ray(dice(2, 4), "acid", effect=_burning_arrow),
    "acid splash": _ray(dice(1, 3), "acid"),
    "disintegrate": _ray(dice(per(most=20, times=2), 6), "untyped", saved_damage=dice(5, 6),
                         descriptors=("dust",)),
    "disrupt undead": _ray(dice(1, 6), "positive", affects=("undead",)),
    "energy drain": _ray(dice(2, 4), "negative levels", save=None),
    "enervation": _ray(dice(1, 4), "negative levels"),
    "polar ray": _ray(dice(per(most=25), 6), "cold", more_damage=(dose(dice(1, 4), "dex drain"),)),
    "ray of frost": _ray(dice(1, 3), "cold"),
    "scorching ray": _ray(dice(4, 6), "fire", shots=per(4, most=3, after=-1)),
    "searing light": _ray(dice(per(2, most=5), 8), "untyped", damage_against=(
        _against("undead", dice(per(most=10), 6)), _against("construct", dice(per(2, most=5), 6)))),
    "magic missile": hurts(dice(1, 4, 1), "force", aim="one", shots=per(2, most=5, after=-1)),
    "magic stone": again(_ray(dice(1, 6, 1), "bludgeoning", delivery="strike",
                              damage_against=(_against("undead", dice(2, 6, 2)),)), counter=2),
    "produce flame": again(_ray(dice(1, 6, per(most=5)), "fire"), counter=per(after=1)),
    "fire seeds": {
        "Acorn": _ray(dice(per(most=20), 4), "fire", save=None),
        "Berries": when_entered(hurts(dice(1, 8, per()), "fire", aim="area"), counter=7)},

    "chill touch": again(_touch(dice(1, 6), "negative", Gives(minus(1, "str"), rounds=None),
                                affects=("living",)),
                         counter=per(after=1), rounds=None),
    "flame blade": again(_touch(dice(1, 8, lambda each: min(10, each.level // 2)), "fire")),
    "rusting grasp": again(_touch(dice(3, 6, per(most=15)), "untyped", affects=("construct",))),
    "shocking grasp": _touch(dice(per(most=5), 6), "electricity"),
    "slay living": _touch(dice(12, 6, per()), "untyped", saved_damage=dice(3, 6, per())),
    "vampiric touch": _touch(dice(per(2, most=10), 6), "untyped", feeds=1),
    "death knell": Does(_SLAYS, delivery="melee touch", affects=("unconscious",), on_user=Gives(
        plus(2, "str", "enhancement"), temporary_hp=5, rounds=10 * ROUNDS_A_MINUTE)),

    "destruction": hurts(_TEN_A_LEVEL, "untyped", saved_damage=dice(10, 6)),
    "finger of death": hurts(_TEN_A_LEVEL, "untyped", saved_damage=dice(3, 6, per())),
    "implosion": again(hurts(_TEN_A_LEVEL, "untyped", spares=("incorporeal",), descriptors=("object",))),
    "wail of the banshee": hurts(_TEN_A_LEVEL, "untyped"),
    "circle of death": Does(_SLAYS, hit_dice_pool=dice(per(most=20), 4), most_hit_dice=8,
                            affects=("living",)),
    "undeath to death": Does(_SLAYS, hit_dice_pool=dice(per(most=20), 4), most_hit_dice=8,
                             affects=("undead",)),
    "power word kill": Does(tiers=(UpTo(100, _SLAYS),), tiers_by="hit points"),
    "phantasmal killer": _nightmare(),
    "weird": _nightmare(aim="area", saved_effect=_STUNNED, more_damage=(dose(dice(1, 4), "str"),)),
    "nightmare": hurts(dice(1, 10), "untyped", Gives("fatigued")),
    "symbol of death": when_entered(Does(tiers=(UpTo(150, _SLAYS),), tiers_by="hit points")),
    "symbol of weakness": when_entered(hurts(dice(3, 6), "str")),

    "acid fog": each_round(hurts(dice(2, 6), "acid", inside(
        "hobbled", minus(2, "melee_attack", "melee_damage"), plus(20, "miss_chance")))),
    "black tentacles": _gripping(5, dice(1, 6, 4)),
    "cloudkill": each_round(hurts(dice(1, 4), "con", on_save="half", affects=("living",),
                                  descriptors=("poison",),
                                  tiers=(UpTo(3, _SLAYS, saves=False), UpTo(6, _SLAYS)))),
    "incendiary cloud": each_round(hurts(dice(6, 6), "fire")),
    "flaming sphere": each_round(hurts(dice(3, 6), "fire")),
    "spiritual weapon": _striking(lambda each: each.bab + each.modifier,
                                  dice(1, 8, lambda each: min(5, each.level // 3)),
                                  shots=lambda each: 1 + min(3, max(0, each.bab - 1) // 5),
                                  descriptors=("iterative",)),
    "mage's sword": _striking(_hand(3), dice(4, 6, 3)),
    "mage's faithful hound": _striking(10, dice(2, 6, 3), "piercing"),
    "clenched fist": _striking(_hand(10), dice(1, 8, 11), effect=_STUNNED, save="fort", on_save="full"),
    "crushing hand": _gripping(13, dice(2, 6, 12)),
    "grasping hand": _gripping(11),
    "forceful hand": each_round(Does(cmb=per(plus=9),
                                     remark="it is pushed back 5 feet, and 5 for each 5 over")),
    "call lightning": again(hurts(dice(3, 6), "electricity", aim="area"), counter=per(most=9, after=1)),
    "call lightning storm": again(hurts(dice(5, 6), "electricity", aim="area"),
                                  counter=per(most=14, after=1)),
    "whirlwind": each_round(hurts(dice(3, 6), "bludgeoning",
                                  inside(ongoing=each_turn(dice(1, 8), "bludgeoning")),
                                  aim="area", first_save="ref", on_save="full", largest="Large")),
    "storm of vengeance": {
        "Thunder": when_entered(Does(Gives("deafened", lasts=dice(1, 4), rounds=100), save="fort")),
        "Acid rain": when_entered(hurts(dice(1, 6), "acid")),
        "Lightning": when_entered(hurts(dice(10, 6), "electricity", save="ref", on_save="half")),
        "Hail": when_entered(hurts(dice(5, 6), "bludgeoning"))},
    "chill metal": _scorching_metal("cold"),
    "heat metal": _scorching_metal("fire"),
    "blade barrier": when_entered(_blast("force", 15)),
    "wall of fire": {
        "Crossing it": when_entered(hurts(dice(2, 6, per(most=20)), "fire", damage_against=(
            _against("undead", dice(4, 6, per(most=20, times=2))),))),
        "Its heat": when_entered(hurts(dice(2, 4), "fire",
                                       damage_against=(_against("undead", dice(4, 4)),)))},
    "wall of ice": when_entered(hurts(dice(1, 6, per()), "cold", save=None)),
    "wall of iron": hurts(dice(10, 6), "bludgeoning", largest="Large"),
    "wall of thorns": when_entered(hurts(flat(25), "slashing",
                                         remark="give back its flat-footed AC in hit points")),
    "spike growth": _spikes(4),
    "spike stones": _spikes(8),
    "explosive runes": when_entered(hurts(dice(6, 6), "force", aim="area"), counter=1),
    "fire trap": when_entered(hurts(dice(1, 4, per(most=20)), "fire", aim="area"), counter=1),
    "glyph of warding": _glyph(5),
    "greater glyph of warding": _glyph(10),
    "forbiddance": when_entered(hurts(dice(6, 6), "untyped", remark="twice that if both axes differ")),
    "repel vermin": when_entered(hurts(dice(2, 6), "untyped", affects=("vermin",), save=None)),
    "telekinesis": {
        "Hurl objects": _ray(dice(1, 6), "bludgeoning", delivery="strike", shots=per(most=15), save=None,
                             attack_bonus=lambda each: each.bab + each.modifier, resistible=False),
        "Hurl a creature": hurts(dice(1, 6), "bludgeoning", aim="one"),
        "Trip": again(Does(Gives("prone", rounds=None), cmb=_hand(0), save=None, aim="one"))},
}
