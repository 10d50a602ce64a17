"""Damage of any type, and what is left of it for one target."""

from typing import NamedTuple

from pyrules._model.effects import SCORES, Effect, Score
from pyrules._modifiers import Total
from pyrules._rules.damage import (
    PHYSICAL,
    absorber,
    after_incorporeal,
    after_reduction,
    after_resistance,
    after_swarm,
    reduction,
)
from pyrules._rules.profile import Profile

MAGIC = frozenset({"magic"})
NEGATIVE_LEVELS = "negative levels"
LOSSES: dict[str, tuple[Score, str]] = {
    **{score: (score, "damage") for score in SCORES},
    **{f"{score} drain": (score, "drain") for score in SCORES},
}


class Harm(NamedTuple):
    """Damage of one type, after everything that reduces it."""

    type: str
    damage: Total
    ward: Effect | None = None  # the effect that took some of it, and how much
    warded: int = 0


def hurts_hit_points(kind: str) -> bool:
    return kind != NEGATIVE_LEVELS and kind not in LOSSES


def harm(
    target: Profile, damage: Total, kind: str, qualities: frozenset[str] = frozenset(), *, spell: bool = False
) -> Harm:
    """Physical damage meets DR. Any other kind, and any spell's, meets immunity and resistance."""
    if kind in LOSSES:
        score, how = LOSSES[kind]
        if score not in target.sheet.scores or f"ability {how}" in target.immunities:
            return Harm(kind, damage.plus("Immune", -damage.value))
    elif qualities and kind != NEGATIVE_LEVELS:
        damage = after_incorporeal(target, damage, qualities | {kind})
    if spell or kind not in PHYSICAL:
        left, soaked = after_resistance(target, damage, kind)
        return Harm(kind, left, absorber(target, kind) if soaked else None, soaked)
    if "melee" in qualities:
        damage = after_swarm(target, damage, qualities)
    dr = reduction(target, qualities | {kind})
    left = after_reduction(damage, dr)
    return Harm(kind, left, dr.ward, max(0, damage.value - dr.armor - left.value))


def type_label(kind: str) -> str:
    return f"{LOSSES[kind][0].capitalize()} {LOSSES[kind][1]}" if kind in LOSSES else kind
