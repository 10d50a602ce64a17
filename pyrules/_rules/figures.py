"""An ability's DC, dice, size limit and uses, as they stand now."""

from pyrules._content.features import FEATURES, dc_level, feature_of, score_of
from pyrules._content.features.parts import Pool, Rides
from pyrules._content.outcomes import Casting
from pyrules._content.weapons import SIZES, stepped
from pyrules._dice import NO_DICE, Dice
from pyrules._model.combatant import Combatant
from pyrules._model.fight import duration
from pyrules._model.gear import Size
from pyrules._model.sheet import Ability
from pyrules._rules.profile import Profile


def ability_level(profile: Profile, ability: Ability) -> int:
    return ability.caster_level or profile.sheet.level


def worked_dc(profile: Profile, ability: Ability) -> int:
    """Its printed DC, moved by what has changed since; or the usual sum; or 0 if nothing gives one."""
    score, basis = score_of(ability, profile.sheet), ability.basis
    if score is None or (ability.dc and not (basis and basis.score)):
        return ability.dc
    now = dc_level(ability, profile.sheet) // 2 + profile.modifiers[score]
    if ability.dc and basis:
        return ability.dc + now - basis.dc
    return (
        10 + now + sum(each.amount for each in profile.bonuses_in({"spell": (ability.feature,)}, "spell_dc"))
    )


def _strength_share(modifier: int, halves: int) -> int:
    return modifier if modifier < 0 else modifier * halves // 2


def ability_dice(profile: Profile, ability: Ability) -> Dice:
    """Printed dice follow Strength and size. A table's own dice have Strength added."""
    feature, strength = feature_of(ability), profile.modifiers["str"]
    halves, rides = feature.strength_halves, feature.part(Rides)
    if not ability.dice:
        usual = rides.dice.plus(profile.amount(rides.amount, ability)) if rides else NO_DICE
        return usual.plus(_strength_share(strength, halves)) if usual and halves else usual
    if not halves:
        return ability.dice
    then = ability.basis.strength if ability.basis else strength - profile.modifier_change("str")
    dice = stepped(ability.dice, profile.growth, natural=True)
    return dice.plus(_strength_share(strength, halves) - _strength_share(then, halves))


def largest_victim(profile: Profile, ability: Ability) -> Size | None:
    smaller = feature_of(ability).smaller
    if ability.size or smaller is None:
        return ability.size
    return SIZES[max(0, min(len(SIZES) - 1, profile.size_rank - smaller))]


def is_too_large(target: Profile, largest: Size | None) -> bool:
    return largest is not None and target.size_rank > SIZES.index(largest)


def casting_of(profile: Profile, ability: Ability) -> Casting:
    score = score_of(ability, profile.sheet)
    return Casting(
        ability_level(profile, ability),
        profile.modifiers[score] if score else 0,
        profile.sheet.bab,
        ability_dice(profile, ability),
        ability.amount,
        ability.key,
        ability.choice.lower(),
    )


def pool_of(profile: Profile, ability: Ability) -> tuple[Ability, int]:
    """The ability whose uses this one spends, and how many."""
    pool = feature_of(ability).part(Pool)
    if pool and pool.shared and ability.uses is None:
        for other in profile.abilities.values():
            if other.feature in pool.shared:
                source, cost = pool_of(profile, other)
                return source, pool.cost * cost
    return ability, 1


def uses_left(user: Combatant, own: Profile, ability: Ability) -> int | None:
    """In its pool; None if there is no limit."""
    pool, _ = pool_of(own, ability)
    return None if pool.uses is None else max(0, pool.uses - user.uses.get(pool.key, 0))


def why_unusable(user: Combatant, own: Profile, ability: Ability) -> str:
    """A sentence, or nothing if the ability is ready."""
    name, during = ability.name, feature_of(ability).during
    if ability.key in own.kit.lost:
        return f"{name} is lost for now."
    if during and during not in own.stance.toggles:
        return f"{name} needs {FEATURES[during].name} to be on."
    if rounds := user.recharging.get(ability.key):
        return f"{name} is recharging for {duration(rounds).replace(' ', ' more ', 1)}."
    left, (pool, cost) = uses_left(user, own, ability), pool_of(own, ability)
    if left is not None and left < cost:
        return f"{pool.name} has {'too few' if left else 'no'} uses left."
    return ""
