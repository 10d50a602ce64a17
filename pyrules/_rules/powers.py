"""When a spell or an ability can be used, and what its damage does to one target."""

from pyrules._content.spell_list import find_spell
from pyrules._dice import NO_DICE, Dice
from pyrules._model.effects import Dose, Power
from pyrules._model.sheet import ITEMS, Ability, Spell
from pyrules._model.values import changed
from pyrules._modifiers import Total
from pyrules._rules.attack import with_steps
from pyrules._rules.damage import PHYSICAL, after_incorporeal, after_save
from pyrules._rules.harm import MAGIC, Harm, harm, hurts_hit_points
from pyrules._rules.profile import Profile, remembered
from pyrules._rules.spells import ray_bonus

_LATER = "later shot"


def is_mundane(power: Power, *, spell: bool = False) -> bool:
    """A trample or a pit meets DR. A spell or a touch does not, whatever its damage is called."""
    spell = spell or "spell" in power.descriptors
    return power.damage_type in PHYSICAL and not (spell or power.resistible or power.delivery != "direct")


def _is_intense(power: Power, user: Profile) -> bool:
    kinds = power.descriptors
    return "evocation" in kinds and _LATER not in kinds and bool(user.does("intense spells"))


def later_shot(power: Power, user: Profile) -> Power:
    """A ray or a missile after the first, which lacks what is added once to a spell."""
    return changed(power, descriptors=(*power.descriptors, _LATER)) if _is_intense(power, user) else power


@remembered
def power_harm(
    target: Profile,
    power: Power,
    damage: Total,
    kind: str,
    *,
    steps: int,
    saved: bool,
    spell: bool,
    sneak: Dice = NO_DICE,
    user: Profile | None = None,
) -> Harm:
    """The damage takes its critical steps and any sneak attack, then the save, then whatever reduces it."""
    if hurts_hit_points(kind):
        if user and _is_intense(power, user) and kind == power.damage_type:
            damage = damage.plus("Intense spells", user.does("intense spells"))
        if user and spell and user.does("energy adept"):
            adept = any(kind in each.choices for each in user.bending("energy adept"))
            dice = sum(
                count
                for each in doses(power, saved=False)
                if each.type == kind
                for count, _ in each.dice.pools
            )
            damage = damage.plus("Bloodline, 1 a die", adept * dice)
        if user and kind == "positive" and "channel" in power.descriptors:
            damage = damage.plus("Sun's blessing", user.does("intense channel"))
        if user and power.delivery == "ranged touch":
            damage = damage.including(ray_bonus(user))
        damage = with_steps(damage, steps).plus(f"Sneak attack {sneak}, static", sneak.static)
        if power.aim == "area" and "swarm" in target.kinds:
            damage = damage.plus("Swarm in an area, +50%", damage.value // 2)
    if power.halved_unless and power.halved_unless not in target.kinds:
        damage = damage.plus(f"Not {power.halved_unless}: half", damage.value // 2 - damage.value)
    if power.save and power.on_save != "full" and not (saved and power.saved_damage):
        negates = power.on_save == "negates"
        damage = after_save(target, damage, made=saved, reflex=power.save == "ref", negates=negates)
    if kind in PHYSICAL and is_mundane(power, spell=spell):
        qualities = MAGIC if "supernatural" in power.descriptors else frozenset()
        return harm(target, after_incorporeal(target, damage, qualities), kind)
    return harm(target, damage, kind, MAGIC, spell=True)


def power_healing(user: Profile, power: Power, rolled: Total, *, spell: bool) -> Total:
    """What its user's features make of the dice. A cure that is empowered already is no `spell` here."""
    if spell and user.does("empowered cures") and "cure" in power.origin.split():
        return rolled.plus("Healer's blessing, +50%", rolled.value // 2)
    if user.does("most healing") and power.origin.startswith(("lay on hands", "paladin's channel")):
        return rolled.plus("Holy champion", power.healing.highest - rolled.value)
    return rolled


def modes_needed(source: Spell | Ability, user: str, power: Power, targets: list[str]) -> int:
    """One to touch another creature, and one for a costly component. An item touches in the hand it is in."""
    touches = power.delivery in {"touch", "melee touch"} and any(target != user for target in targets)
    if isinstance(source, Ability):
        return int(touches or source.kind in ITEMS)
    listed = find_spell(source.name)
    return touches + (listed is not None and listed.component_gp is not None)


def doses(power: Power, *, saved: bool) -> list[Dose]:
    """Each kind of damage that it deals."""
    first = Dose(power.saved_damage if saved and power.saved_damage else power.damage, power.damage_type)
    return [each for each in (first, *power.more_damage) if each.dice]


def is_helpful(power: Power) -> bool:
    if power.damage or power.save or power.rolls_to_hit or power.resistible or power.cmb is not None:
        return False
    return bool(power.healing or power.temporary_hp or power.effects or power.ends or power.mends)
