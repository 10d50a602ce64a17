"""What stands between a power and one target: immunity, spell resistance and a save.

The table rolls each hurdle, and the odds count its faces.
"""

from dataclasses import replace
from typing import NamedTuple

from pyrules._content.spell_list import find_spell
from pyrules._model.effects import ENERGIES, Effect, Power, Repeat
from pyrules._modifiers import Line, Total, stack
from pyrules._rules.checks import cmd, needed, save, spell_resistance
from pyrules._rules.damage import PHYSICAL
from pyrules._rules.figures import is_too_large
from pyrules._rules.powers import is_helpful
from pyrules._rules.profile import Profile, remembered

# What a stat block's immunity is called, where the descriptor or the condition is another word.
_IMMUNITIES = {
    "asleep": "sleep",
    "death": "death effects",
    "dominated": "compulsion",
    "paralysis": "paralyzed",
    "petrification": "petrified",
}
_HALF = 50
FURTHER_DOSE = 2  # on the DC of a poison that is at work already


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
    slips: tuple[int, str] = (0, "")  # the percent of times that it fails to reach, and why
    resistance: Hurdle | None = None  # its user must pass this
    grip: Hurdle | None = None  # and this
    first_save: Hurdle | None = None  # the target's
    save: Hurdle | None = None


def is_fed_by_death(target: Profile) -> bool:
    """Whether negative energy heals it and positive energy harms it."""
    return not target.kinds.isdisjoint({"undead", "death-touched"})


def _by_life(power: Power, target: Profile) -> Power:
    """Cures harm the undead, and negative energy heals them. Channelling does one or the other."""
    if not is_fed_by_death(target) or "channel" in power.descriptors or "repair" in power.descriptors:
        return power
    if power.healing:
        saving = None if "no save" in power.descriptors else power.save or "will"
        return Power(
            power.aim, damage=power.healing, damage_type="positive", save=saving, dc=power.dc,
            origin=power.origin,
            resistible="spell" in power.descriptors, descriptors=power.descriptors, merciful=power.merciful,
        )  # fmt: skip
    if power.damage and power.damage_type == "negative" and not power.affects:
        return Power(power.aim, healing=power.damage, descriptors=(*power.descriptors, "repair"))
    return power


def _as_received(power: Power, target: Profile, hp: int, *, hostile: bool) -> Power:
    if hostile and power.foe_effect:
        power = replace(power, effect=power.foe_effect, resistible=True)
    if against := next((each for each in power.damage_against if each.type in target.kinds), None):
        power = replace(power, damage=against.dice)
    if power.halved_unless and power.halved_unless not in target.kinds:
        power = replace(power, effect=None, more_effects=())
    strength = hp if power.tiers_by == "hit points" else target.sheet.level
    if tier := next((each for each in power.tiers if strength <= each.most), None):
        saving = power.save if tier.saves else None
        power = replace(power, effect=None, more_effects=tier.effects, tiers=(), save=saving)
    if "entrapping" in power.descriptors and power.effect and _bears(target, power.origin):
        escapes = tuple(replace(each, harder=5) for each in power.effect.escapes)
        power = replace(power, effect=replace(power.effect, conditions=("helpless",), escapes=escapes))
    if power.effect and (earlier := earlier_dose(power.effect, target)) and earlier.repeat:
        power = replace(power, dc=earlier.repeat.dc + FURTHER_DOSE)
    return _by_life(power, target)


def earlier_dose(effect: Effect, target: Profile) -> Effect | None:
    """The same poison, still at work."""
    if not (effect.repeat and "poison" in effect.descriptors):
        return None
    same = (
        each
        for each in target.stance.effects
        if (each.origin, each.ongoing) == (effect.origin, effect.ongoing)
    )
    return next(same, None)


def _bears(target: Profile, origin: str) -> bool:
    return any(effect.origin == origin for effect in target.stance.effects)


def _out_of_scope(power: Power, target: Profile) -> str:
    kinds = target.kinds
    if "channel" in power.descriptors and "death-touched" in kinds:
        kinds = kinds - {"living"} | {"undead"}
    if power.affects and kinds.isdisjoint(power.affects):
        return f"it affects only {' or '.join(power.affects)} creatures"
    if spared := [kind for kind in power.spares if kind in kinds]:
        return f"it spares {spared[0]} creatures"
    if power.most_hit_dice is not None and target.sheet.level > power.most_hit_dice:
        return f"it affects only those of up to {power.most_hit_dice} Hit Dice"
    if power.tiers and not (power.effects or power.damage):
        return f"it affects only those of up to {power.tiers[-1].most} {power.tiers_by}"
    if is_too_large(target, power.largest):
        return f"it affects only those up to {power.largest}"
    if power.healing and kinds.isdisjoint({"living", "undead"}) and "repair" not in power.descriptors:
        return "it heals only the living"
    return ""


def _warded(power: Power, target: Profile, user: Profile | None) -> str:
    for effect in target.effects:
        if effect.blocks and effect.blocks == power.origin:
            return f"{effect.name} stops it"
    if target.does("globe") and (spell := find_spell(power.origin)) and spell.level <= target.does("globe"):
        return f"{target.bending('globe')[0].name} stops it"
    for ward in target.bending("wards the mind") if user and "control" in power.descriptors else ():
        if user and not user.kinds.isdisjoint(ward.choices):
            return f"its mind is warded against {ward.choice}"
    return ""


def _by_nature(power: Power, target: Profile, *, own: bool) -> str:
    descriptors, kinds = power.descriptors, target.kinds
    if "gaze" in descriptors and ("blind" in target.flags or target.does("looks away") == 100):
        return "it cannot see it"
    if "sonic" in descriptors and "silenced" in target.conditions:
        return "it is in silence"
    # Immunity to an energy takes away only the damage.
    for kind in (
        *(each for each in descriptors if each not in ENERGIES),
        *["magic"] * (power.resistible and not own),
    ):
        healed = kind == "necromancy" and power.healing
        if not healed and not target.immunities.isdisjoint({kind, _IMMUNITIES.get(kind)}):
            return f"immune to {kind}"
    bodiless = not kinds.isdisjoint({"undead", "construct"})
    meant = (
        "object" in descriptors
        or power.damage_type in {"sonic", *PHYSICAL}
        or not kinds.isdisjoint(power.affects)
    )
    if power.save == "fort" and bodiless and not meant:
        return "immune to what calls for a Fortitude save"
    if (
        "swarm" in kinds
        and power.aim == "one"
        and not (own or is_helpful(power) or "mind-affecting" in descriptors)
    ):
        return "a swarm is no single target"
    return ""


def _slips(power: Power, target: Profile, user: Profile | None) -> tuple[int, str]:
    if "gaze" in power.descriptors and target.does("looks away"):
        return target.does("looks away"), "its eyes are averted"
    solid = user is not None and "incorporeal" not in user.flags and "spell" in power.descriptors
    if (
        solid
        and "incorporeal" in target.flags
        and not (power.damage or is_helpful(power) or "force" in power.descriptors)
    ):
        return _HALF, "it is incorporeal"
    return 0, ""


def hurdles(
    power: Power,
    target: Profile,
    user: Profile | None,
    level: int,
    *,
    hp: int | None = None,
    own: bool = False,
    hostile: bool = True,
) -> Hurdles:
    """`level` is the caster level. `own`: the target is the user. `hostile`: it is the user's foe."""
    if hp is None or not (power.tiers and power.tiers_by == "hit points"):
        hp = target.sheet.hp
    return _hurdles(target, power, user, level, hp, own, hostile)


@remembered
def _hurdles(
    target: Profile, power: Power, user: Profile | None, level: int, hp: int, own: bool, hostile: bool
) -> Hurdles:
    power = _as_received(power, target, hp, hostile=hostile)
    immunity = _out_of_scope(power, target) or _by_nature(power, target, own=own)
    if immunity := immunity or ("" if own else _warded(power, target, user)):
        return Hurdles(power, immunity)
    foe = user.kinds if user else frozenset()
    resistance = grip = None
    if power.resistible and user and not own and (resists := spell_resistance(target, foe)):
        bonus = Total(level, (Line("Caster level", level),))
        resistance = Hurdle(bonus.plus_all(stack(user.bonuses("penetration"))), resists, automatic=False)
    if power.cmb is not None:
        bonus = Total(power.cmb, (Line("Its CMB", power.cmb),))
        grip = Hurdle(
            bonus.plus("Keeping the hold", 5 * _bears(target, power.origin)), cmd(target, "grapple").value
        )
    first, saving = (
        which and Hurdle(save(target, which, power.descriptors, foe), power.dc)
        for which in (power.first_save, power.save)
    )
    return Hurdles(power, "", _slips(power, target, user), resistance, grip, first, saving)


def effects_after(power: Power, *, saved: bool) -> tuple[Effect, ...]:
    if not saved:
        return power.effects
    return (power.saved_effect,) if power.saved_effect else ()


def immune_conditions(effect: Effect, target: Profile) -> list[str]:
    immunities = target.immunities
    return [name for name in effect.conditions if not immunities.isdisjoint({name, _IMMUNITIES.get(name)})]


def why_unaffected(effect: Effect, target: Profile) -> str:
    """Its first condition is what an effect is about, so immunity to that is immunity to all of it."""
    immune = immune_conditions(effect, target)
    if is_hold(effect) and "grapple" in target.immunities:
        return "cannot be grappled"
    if effect.ongoing and effect.ongoing.type == "bleed" and "bleed" in target.immunities:
        return "does not bleed"
    return f"cannot be {immune[0]}" if immune and immune[0] == effect.conditions[0] else ""


def is_hold(effect: Effect) -> bool:
    return "grappled" in effect.conditions or "pinned" in effect.conditions


def repeat_save(effect: Effect, repeat: Repeat, bearer: Profile) -> Hurdle:
    return Hurdle(save(bearer, repeat.save, effect.descriptors), repeat.dc)
