"""What one creature can make out of another."""

from pyrules._content.features import feature_of
from pyrules._model.effects import Effect
from pyrules._rules.defense import blurring
from pyrules._rules.profile import Profile

_BLIND = 50
_AVERTED = {50: 20, 100: _BLIND}  # the miss chance, by the share of gazes that are escaped


def _sees_through(viewer: Profile) -> bool:
    """Whether blurring and mirror images fail to fool it."""
    return bool(viewer.does("blindsight")) or (
        viewer.does("sees invisible") > 1 and "blind" not in viewer.flags
    )


def is_unseen_by(other: Profile, viewer: Profile) -> bool:
    if viewer.does("blindsight"):
        return False
    return "blind" in viewer.flags or ("unseen" in other.flags and not viewer.does("sees invisible"))


def has_gaze(own: Profile) -> bool:
    return any("gaze" in feature_of(ability).descriptors for ability, _ in own.kit.triggers)


def miss_chance_on(attacker: Profile, target: Profile, concealment: int, *, ranged: bool) -> int:
    """Percent. Several sources do not add up."""
    if attacker.does("ignores concealment") or attacker.does("blindsight"):
        return 0
    chance = max(
        concealment,
        attacker.does("own miss chance"),
        _BLIND * is_unseen_by(target, attacker),
        0 if _sees_through(attacker) else blurring(target, ranged=ranged),
        _AVERTED.get(attacker.does("looks away"), 0) if target.kit.triggers and has_gaze(target) else 0,
    )
    if ranged and chance < _BLIND and attacker.does("ignores partial cover"):
        return 0
    # Rolling twice comes to the square of the chance.
    return min(100, chance * chance // 100 if attacker.does("blind-fight") and not ranged else chance)


def images_against(attacker: Profile, target: Profile) -> Effect | None:
    """The effect that counts the target's mirror images, if they fool this attacker."""
    if not target.does("images") or _sees_through(attacker) or is_unseen_by(target, attacker):
        return None
    return next((each for each in target.stance.effects if each.counter and "images" in each.grants), None)
