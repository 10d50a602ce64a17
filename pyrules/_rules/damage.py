"""What stands between damage and hit points: DR, resistance, immunity and vulnerability."""

import re
from typing import NamedTuple

from pyrules._content.features.parts import Defends
from pyrules._model.effects import ENERGIES, DamageReduction, Effect, Resistance
from pyrules._modifiers import Line, Total
from pyrules._rules.defense import armor_dr, armor_weight
from pyrules._rules.profile import Profile, remembered

PHYSICAL = frozenset({"physical", "nonlethal", "bludgeoning", "piercing", "slashing"})
_ADAMANT = 20  # the hardness that adamantine no longer cuts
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
    if added := profile.does("added dr"):
        own = max((dr.amount for dr in profile.sheet.dr if not dr.bypass), default=0)
        found = [*(each for each in found if each[0].bypass), (DamageReduction(own + added), None)]
    if hardness := profile.does("hardness"):
        found.append((DamageReduction(hardness, "adamantine" * (hardness < _ADAMANT)), None))
    for effect in profile.effects:
        if effect.dr:
            left = effect.dr.amount if effect.absorbs is None else min(effect.dr.amount, effect.absorbs)
            found.append((DamageReduction(left, effect.dr.bypass), effect))
    return found


@remembered
def reduction(
    profile: Profile, qualities: frozenset[str] = frozenset(), *, past_armor: bool = False, pierced: int = 0
) -> Reduction:
    """Armor's DR, plus the best other DR that these qualities do not bypass, less what is `pierced`."""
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
    pierced = min(best[0].amount, pierced if best[0].bypass else pierced // 10 * 5)
    lines += [Line("Penetrating Strike", pierced)] * (pierced > 0)
    return Reduction(amount + best[0].amount - pierced, tuple(lines), best[1], amount)


def after_reduction(damage: Total, dr: Reduction) -> Total:
    """DR comes off once, down to 0."""
    return Total(damage.value - dr.amount, (*damage.lines, *dr.lines)).at_least_0()


@remembered
def resistances(profile: Profile) -> dict[str, int]:
    """The best against each energy, from its sheet, its gear and its effects."""
    found = [
        *profile.sheet.resistances,
        *(effect.resistance for effect in profile.effects if effect.resistance and effect.absorbs is None),
        *(
            Resistance(energy, profile.amount(part.amount, ability))
            for ability, part in profile.kit.parts(Defends)
            for energy in ability.choices
            if part.rule == "resists" and energy in ENERGIES
        ),
    ]
    return {each.energy: max(it.amount for it in found if it.energy == each.energy) for each in found}


def resistance(profile: Profile, kind: str) -> int:
    return resistances(profile).get(kind, 0)


def absorber(profile: Profile, kind: str) -> Effect | None:
    """The effect that soaks up this energy until it is worn out."""
    soaking = (each for each in profile.effects if each.absorbs and each.resistance)
    return next((each for each in soaking if each.resistance and each.resistance.energy == kind), None)


def _is_immune(profile: Profile, kind: str) -> bool:
    """Positive energy harms only the undead and their like, and negative energy only the living."""
    if kind in {"positive", "negative"}:
        deathly = not profile.kinds.isdisjoint({"undead", "death-touched"})
        if not (deathly if kind == "positive" else "living" in profile.kinds and not deathly):
            return True
    return kind in profile.immunities


def after_resistance(profile: Profile, damage: Total, kind: str) -> tuple[Total, int]:
    """Rolled damage meets immunity, vulnerability, resistance and hardness. Any save has been taken already.

    Also returns what an absorber took.
    """
    if _is_immune(profile, kind):
        return damage.plus(f"Immune to {kind}", -damage.value), 0
    if kind in profile.sheet.vulnerabilities:
        damage = damage.plus(f"Vulnerable to {kind}", damage.value // 2)
    if f"half {kind}" in profile.immunities:
        damage = damage.plus(f"Takes half from {kind}", damage.value // 2 - damage.value)
    soaked = 0
    if ward := absorber(profile, kind):
        soaked = min(ward.absorbs or 0, max(0, damage.value))
        damage = damage.plus(ward.name, -soaked)
    resists, hardness = resistance(profile, kind), profile.does("hardness") * (kind in ENERGIES)
    damage = damage.plus(f"Resists {kind} {resists}", -min(resists, max(0, damage.value)))
    return damage.plus(f"Hardness {hardness}", -min(hardness, max(0, damage.value))), soaked


def after_incorporeal(profile: Profile, damage: Total, qualities: frozenset[str]) -> Total:
    if "incorporeal" not in profile.flags or qualities & {"force", "ghost touch", "positive"}:
        return damage
    return damage.plus("Incorporeal", (damage.value // 2 if "magic" in qualities else 0) - damage.value)


def after_swarm(profile: Profile, damage: Total, qualities: frozenset[str]) -> Total:
    """A weapon does nothing to the finest swarms, and an edge or a point does half to a Tiny one."""
    sheet = profile.sheet
    swarm = "swarm" in sheet.subtypes
    if "weapon damage" in profile.immunities or (swarm and sheet.size in {"Fine", "Diminutive"}):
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
