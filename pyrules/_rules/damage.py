"""What stands between damage and hit points: DR, resistance, immunity and vulnerability."""

import re
from typing import NamedTuple

from pyrules._model.effects import DamageReduction, Effect
from pyrules._modifiers import Line, Total
from pyrules._rules.defense import armor_dr, armor_weight
from pyrules._rules.profile import Profile, remembered

PHYSICAL = frozenset({"physical", "nonlethal", "bludgeoning", "piercing", "slashing"})
WEAPON_PROOF = "Immune to weapon damage"


class Reduction(NamedTuple):
    """The DR that one attack meets. Its lines are negative, ready to follow a damage sum."""

    amount: int
    lines: tuple[Line, ...]
    ward: Effect | None = None  # the effect that is worn down by it, like stoneskin
    armor: int = 0  # the share that is taken first, and wears nothing down


NO_REDUCTION = Reduction(0, ())


def bypasses(qualities: frozenset[str], bypass: str) -> bool:
    """Whether an attack gets past "good or silver", "cold iron and good" or "epic, good, and silver"."""
    text = bypass.lower().strip()
    listing = " or " if " or " in text and " and " not in text else " and "
    text = re.sub(r" ?, ?(?:and |or )?", listing, text)
    return any(
        all(need.strip() in qualities for need in option.split(" and "))
        for option in text.split(" or ")
        if option
    )


def dr_label(dr: DamageReduction) -> str:
    return f"{dr.amount}/{dr.bypass or '—'}"


def other_dr(profile: Profile) -> list[tuple[DamageReduction, Effect | None]]:
    """Each DR that is not armor's, with the effect that grants it, if one does."""
    found: list[tuple[DamageReduction, Effect | None]] = [(dr, None) for dr in profile.sheet.dr]
    for effect in profile.stance.effects:
        if effect.dr:
            left = effect.dr.amount if effect.absorbs is None else min(effect.dr.amount, effect.absorbs)
            found.append((DamageReduction(left, effect.dr.bypass), effect))
    return found


@remembered
def reduction(
    profile: Profile, qualities: frozenset[str] = frozenset(), *, past_armor: bool = False
) -> Reduction:
    """Armor's DR, plus the best other DR that these qualities do not bypass."""
    armor = armor_dr(profile)
    amount = 0 if past_armor else armor.value
    lines = [Line(f"DR: {line.label}", -line.amount, line.suppressed or past_armor) for line in armor.lines]
    others = other_dr(profile)
    holding = [entry for entry in others if not bypasses(qualities, entry[0].bypass)]
    best = max(holding, key=lambda entry: entry[0].amount, default=None)
    for entry in others:
        dr, source = entry
        label = f"DR {dr_label(dr)}" + (f" ({source.name})" if source else "")
        if entry is not best:
            label += ": does not stack" if entry in holding else ": bypassed"
        lines.append(Line(label, -dr.amount, entry is not best))
    if best is None:
        return Reduction(amount, tuple(lines), armor=amount)
    return Reduction(amount + best[0].amount, tuple(lines), best[1], amount)


def after_reduction(damage: Total, dr: Reduction) -> Total:
    """DR comes off once, down to 0."""
    return Total(damage.value - dr.amount, (*damage.lines, *dr.lines)).at_least_0()


def resistance(profile: Profile, kind: str) -> int:
    granted = [effect.resistance for effect in profile.stance.effects if effect.resistance]
    return max(
        (each.amount for each in (*profile.sheet.resistances, *granted) if each.energy == kind), default=0
    )


def is_immune(profile: Profile, kind: str) -> bool:
    undead = profile.sheet.type == "undead"
    # Positive energy harms only the undead, and negative energy only the living.
    return kind in profile.sheet.immunities or kind == ("negative" if undead else "positive")


def after_resistance(profile: Profile, damage: Total, kind: str) -> Total:
    """Rolled damage meets immunity, then vulnerability, then resistance. Any save has been taken already."""
    if is_immune(profile, kind):
        return damage.plus(f"Immune to {kind}", -damage.value)
    if kind in profile.sheet.vulnerabilities:
        damage = damage.plus(f"Vulnerable to {kind}", damage.value // 2)
    resists = resistance(profile, kind)
    return damage.plus(f"Resists {kind} {resists}", -min(resists, max(0, damage.value)))


def after_incorporeal(profile: Profile, damage: Total, qualities: frozenset[str]) -> Total:
    if "incorporeal" not in profile.flags or qualities & {"force", "ghost touch", "positive"}:
        return damage
    return damage.plus("Incorporeal", (damage.value // 2 if "magic" in qualities else 0) - damage.value)


def after_swarm(profile: Profile, damage: Total, qualities: frozenset[str]) -> Total:
    """A weapon does nothing to the finest swarms, and an edge or a point does half to a Tiny one."""
    sheet = profile.sheet
    swarm = "swarm" in sheet.subtypes
    if "weapon damage" in sheet.immunities or (swarm and sheet.size in {"Fine", "Diminutive"}):
        return damage.plus(WEAPON_PROOF, -damage.value)
    if (
        swarm
        and sheet.size == "Tiny"
        and "bludgeoning" not in qualities
        and qualities & {"slashing", "piercing"}
    ):
        return damage.plus("Swarm: half from edges and points", damage.value // 2 - damage.value)
    return damage


def after_save(profile: Profile, damage: Total, *, made: bool, reflex: bool, negates: bool) -> Total:
    nimble = reflex and not negates and armor_weight(profile) == 0 and "helpless" not in profile.flags
    evasion = profile.does("evasion") * nimble
    if made and (negates or evasion):
        return damage.plus("Saved" if negates else "Evasion", -damage.value)
    if made or evasion > 1:
        return damage.plus("Saved for half" if made else "Improved Evasion", damage.value // 2 - damage.value)
    return damage
