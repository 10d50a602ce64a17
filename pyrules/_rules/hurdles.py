"""What stands between a power and one target: immunity, spell resistance and a save.

The table rolls each hurdle, and the odds count its faces.
"""

from dataclasses import replace
from typing import NamedTuple

from pyrules._model.effects import ENERGIES, Effect, Power, Repeat
from pyrules._modifiers import Line, Total, stack
from pyrules._rules.checks import needed, save, spell_resistance
from pyrules._rules.profile import Profile

# What a stat block's immunity is called, where the descriptor is another word.
_IMMUNITIES = {"death": "death effects", "paralysis": "paralyzed", "petrification": "petrified"}


class Hurdle(NamedTuple):
    bonus: Total
    dc: int
    automatic: bool = True  # a natural 1 fails and a natural 20 passes

    @property
    def needs(self) -> int:
        return needed(self.bonus.value, self.dc, automatic=self.automatic)


class Hurdles(NamedTuple):
    power: Power  # as it is for this target
    immunity: str = ""  # why the target ignores all of it
    resistance: Hurdle | None = None  # its user must pass this
    save: Hurdle | None = None  # the target's


def _as_received(power: Power, target: Profile, *, hostile: bool) -> Power:
    if hostile and power.foe_effect:
        power = replace(power, effect=power.foe_effect, resistible=True)
    for each in power.damage_against:
        if each.type in target.kinds:
            return replace(power, damage=each.dice)
    return power


def _immunity(power: Power, target: Profile, *, own: bool) -> str:
    for effect in target.stance.effects:
        if effect.blocks and effect.blocks == power.origin:
            return f"{effect.name} stops it"
    if power.affects and target.kinds.isdisjoint(power.affects):
        return f"it affects only {' or '.join(power.affects)} creatures"
    if spared := [kind for kind in power.spares if kind in target.kinds]:
        return f"it spares {spared[0]} creatures"
    if power.most_hit_dice is not None and target.sheet.level > power.most_hit_dice:
        return f"it affects only those of up to {power.most_hit_dice} Hit Dice"
    immunities = target.sheet.immunities
    if not immunities:
        return ""
    # Immunity to an energy takes away only the damage.
    kinds = [each for each in power.descriptors if each not in ENERGIES] + ["magic"] * (
        power.resistible and not own
    )
    return next((f"immune to {kind}" for kind in kinds if _IMMUNITIES.get(kind, kind) in immunities), "")


def hurdles(
    power: Power,
    target: Profile,
    user: Profile | None,
    level: int,
    *,
    own: bool = False,
    hostile: bool = True,
) -> Hurdles:
    """`level` is the caster level. `own`: the target is the user. `hostile`: it is the user's foe."""
    power = _as_received(power, target, hostile=hostile)
    if immunity := _immunity(power, target, own=own):
        return Hurdles(power, immunity)
    resistance = None
    if power.resistible and user and not own and (resists := spell_resistance(target)):
        bonus = Total(level, (Line("Caster level", level),))
        resistance = Hurdle(bonus.plus_all(stack(user.bonuses("penetration"))), resists, automatic=False)
    saving = Hurdle(save(target, power.save, power.descriptors), power.dc) if power.save else None
    return Hurdles(power, "", resistance, saving)


def effect_after(power: Power, *, saved: bool) -> Effect | None:
    return power.saved_effect if saved else power.effect


def why_unaffected(effect: Effect, target: Profile) -> str:
    """The condition that it is immune to, if the effect gives one."""
    return next((f"cannot be {name}" for name in effect.conditions if name in target.sheet.immunities), "")


def repeat_save(effect: Effect, repeat: Repeat, bearer: Profile) -> Hurdle:
    return Hurdle(save(bearer, repeat.save, effect.descriptors), repeat.dc)
