"""When a spell or an ability can be used, and what its damage does to one target."""

from pyrules._content.spell_list import find_spell
from pyrules._dice import NO_DICE, Dice
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Power
from pyrules._model.sheet import ITEMS, Ability, Spell
from pyrules._modifiers import Total
from pyrules._rules.attack import with_steps
from pyrules._rules.damage import PHYSICAL, after_save
from pyrules._rules.harm import MAGIC, Harm, harm, hurts_hit_points
from pyrules._rules.profile import Profile
from pyrules._rules.spells import ray_bonus


def is_mundane(power: Power, *, spell: bool) -> bool:
    """A trample or a pit meets DR. A spell or a touch does not, whatever its damage is called."""
    return power.damage_type in PHYSICAL and not (spell or power.resistible or power.delivery != "direct")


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
        if user and power.delivery == "ranged touch":
            damage = damage.including(ray_bonus(user))
        damage = with_steps(damage, steps).plus(f"Sneak attack {sneak}, static", sneak.static)
    if power.save and power.on_save != "full":
        negates = power.on_save == "negates"
        damage = after_save(target, damage, made=saved, reflex=power.save == "ref", negates=negates)
    if is_mundane(power, spell=spell):
        return harm(target, damage, kind)
    return harm(target, damage, kind, MAGIC, spell=True)


def modes_needed(source: Spell | Ability, user: str, power: Power, targets: list[str]) -> int:
    """One to touch another creature, and one for a costly component. An item touches in the hand it is in."""
    touches = power.delivery in {"touch", "melee touch"} and any(target != user for target in targets)
    if isinstance(source, Ability):
        return int(touches or source.kind in ITEMS)
    listed = find_spell(source.name)
    return touches + (listed is not None and listed.component_gp is not None)


def uses_left(user: Combatant, ability: Ability) -> int:
    """Of an ability that has a limit."""
    return max(0, (ability.uses or 0) - user.uses.get(ability.key, 0))


def why_unusable(user: Combatant, own: Profile, ability: Ability) -> str:
    """A sentence, or nothing if the ability is ready."""
    name = ability.name
    if ability.key in own.kit.lost:
        return f"{name} has been disrupted."
    if rounds := user.recharging.get(ability.key):
        return f"{name} is recharging for {rounds} more round{'s' * (rounds != 1)}."
    if ability.uses is not None and not uses_left(user, ability):
        return f"{name} has no uses left."
    return ""
