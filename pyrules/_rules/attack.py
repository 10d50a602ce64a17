"""One swing against one target: what it needs to hit, and what each margin deals."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pyrules._model.combatant import Combatant, Situation
from pyrules._model.fight import Fight
from pyrules._model.gear import ExtraDamage, Weapon
from pyrules._model.sheet import Sheet
from pyrules._modifiers import Line, Modifier, Total, stack
from pyrules._rules.damage import (
    NO_REDUCTION,
    PHYSICAL,
    Reduction,
    after_incorporeal,
    after_reduction,
    after_swarm,
    reduction,
)
from pyrules._rules.defense import defense_modifiers, miss_chance, position_modifiers
from pyrules._rules.full_attack import lingering_penalty
from pyrules._rules.modes import has_free_hand
from pyrules._rules.profile import Profile, profile, remembered, upright
from pyrules._rules.reactions import is_flat_footed
from pyrules._rules.swing import Swing, vital_strike_dice

OPEN_GROUND = Situation()
CRITICAL_MARGIN = 5
DEFLECT_ARROWS = "Deflect Arrows"
_MASSIVE = frozenset({"rock", "rocks", "boulder", "ballista"})
_ALIGNMENT_LETTERS = {"good": "G", "evil": "E", "lawful": "L", "chaotic": "C"}


class Blow(NamedTuple):
    """The physical part of a hit."""

    damage: Total  # after DR
    nonlethal: bool
    warded: int  # how much a ward such as stoneskin took


@dataclass(eq=False, slots=True)
class Matchup:
    swing: Swing
    target: Profile
    attack: Total
    defense: Total
    base: Total  # multiplied by the steps
    extra: tuple[Line, ...]  # static dice, never multiplied
    rolled: tuple[ExtraDamage, ...]
    dr: Reduction
    miss_chance: int
    flat_footed: bool
    sneak: bool
    doubled: bool  # a lance's charge or a braced weapon
    least_steps: int
    deflectable: bool  # by Deflect Arrows
    blows: dict[int, Blow] = field(default_factory=dict)

    def total(self, natural: int) -> int:
        """The attack's result on this d20."""
        threat = self.swing.threat_bonus if natural >= self.swing.threat_from else 0
        return natural + self.attack.value + threat

    def hits(self, natural: int, total: int) -> bool:
        if not self.swing.needs_roll:
            return True
        if natural in {1, 20} and self.target.settings.natural_rolls == "automatic":
            return natural == 20
        return total >= self.defense.value

    def needs(self) -> int:
        """The lowest d20 that hits; 21 if none does."""
        return next((natural for natural in range(1, 21) if self.hits(natural, self.total(natural))), 21)

    def steps(self, total: int) -> int:
        """The critical steps that this total earns by its margin over Defense."""
        if is_immune_to_criticals(self.target) or not self.swing.needs_roll:
            return 0
        steps = max(self.least_steps, (total - self.defense.value) // CRITICAL_MARGIN)
        cap = self.target.settings.critical_cap
        return steps if cap is None else max(0, min(steps, cap))

    def blow(self, steps: int) -> Blow:
        if steps not in self.blows:
            self.blows[steps] = self._blow(steps)
        return self.blows[steps]

    def _blow(self, steps: int) -> Blow:
        if not self.base.lines and not self.extra:
            return Blow(self.base, nonlethal=False, warded=0)
        base = max(0, self.base.value)
        damage = with_steps(self.base, steps).plus("Charge or brace, +100%", base * self.doubled)
        for line in self.extra:
            damage = damage.plus(line.label, line.amount)
        feeble = damage.value < 1
        if feeble:
            damage = damage.plus("At least 1, nonlethal", 1 - damage.value)
        damage = after_incorporeal(self.target, damage, self.swing.qualities)
        damage = after_swarm(self.target, damage, self.swing.qualities)
        left = after_reduction(damage, self.dr)
        warded = max(0, damage.value - self.dr.armor - left.value) if self.dr.ward else 0
        return Blow(left, feeble or "nonlethal" in self.swing.weapon.traits, warded)


def critical_share(steps: int) -> str:
    return f"+{50 * steps}%"


def comes_with(extra: ExtraDamage, steps: int) -> bool:
    """Whether a hit with this many critical steps deals these dice."""
    return steps > 0 or not extra.on_critical


def with_steps(damage: Total, steps: int) -> Total:
    """Rounded down once, never compounded."""
    label = f"Critical: {steps} step{'' if steps == 1 else 's'}, {critical_share(steps)}"
    return damage.plus(label, max(0, damage.value) * steps // 2)


def is_immune_to_criticals(target: Profile) -> bool:
    return "critical hits" in target.sheet.immunities


def _matches(against: str, sheet: Sheet) -> bool:
    kind = against.lower()
    if kind in _ALIGNMENT_LETTERS and _ALIGNMENT_LETTERS[kind] in sheet.alignment:
        return True
    return not kind or any(kind in {name, f"{name}s"} for name in (sheet.type, *sheet.subtypes))


def _attack_modifiers(attacker: Profile, swing: Swing, situation: Situation, action: str) -> list[Modifier]:
    ranged = swing.weapon.ranged
    modifiers = [*swing.modifiers, *attacker.pending("attack", "ranged_attack" if ranged else "melee_attack")]
    if ranged:
        modifiers.append(Modifier("Range", -situation.increments * (1 if attacker.has("Far Shot") else 2)))
        modifiers.append(
            Modifier("Into melee", -4 * (situation.into_melee and not attacker.has("Precise Shot")))
        )
    else:
        modifiers.append(Modifier("Flanking", 2 * situation.flanking))
        modifiers.append(Modifier("Charge", 2 * (action == "charge")))
    modifiers.append(Modifier("Smite", max(0, attacker.modifiers["cha"]) * situation.smite))
    modifiers.append(Modifier("Situation", situation.bonus))
    return modifiers


def _miss_chance(attacker: Profile, target: Profile, situation: Situation) -> int:
    if any(effect.next_attack and effect.name.lower() == "true strike" for effect in attacker.stance.effects):
        return 0
    return min(100, max(miss_chance(target), situation.concealment, 50 * ("blind" in attacker.flags)))


@remembered
def pit(
    attacker: Profile,
    swing: Swing,
    target: Profile,
    situation: Situation = OPEN_GROUND,
    action: str = "full",
    flat_footed: bool = False,
    smitten: bool = False,
) -> Matchup:
    """Set a swing against a target. `smitten` means that the target is smiting the attacker."""
    weapon = swing.weapon
    touch = "touch" in weapon.traits
    guards = [
        *defense_modifiers(target, touch=touch, flat_footed=flat_footed),
        *position_modifiers(target, ranged=weapon.ranged, cover=situation.cover),
        Modifier("Smite", max(0, target.modifiers["cha"]) * smitten, "deflection"),
    ]
    hidden = _miss_chance(attacker, target, situation)
    exposed = flat_footed or (situation.flanking and not weapon.ranged)
    solid = not ({"precision"} & {*target.sheet.immunities} or "incorporeal" in target.flags)
    allowed = exposed and solid and not hidden and not (weapon.ranged and situation.increments)
    sneak = bool(attacker.sheet.sneak_attack) and (allowed if situation.sneak is None else situation.sneak)
    dice = [(f"Extra {each.dice}", each.dice) for each in swing.extras if _is_static(each, target.sheet)]
    if sneak and swing.damage.lines:
        dice.append((f"Sneak attack {attacker.sheet.sneak_attack}", attacker.sheet.sneak_attack))
    if action == "single" and (vital := vital_strike_dice(attacker, weapon)):
        dice.append((f"Vital Strike {vital}", vital))
    base = swing.damage
    if base.lines:
        base = base.plus("Smite", attacker.sheet.level * situation.smite)
        for modifier in attacker.pending("damage", "ranged_damage" if weapon.ranged else "melee_damage"):
            base = base.plus(modifier.source, modifier.amount)
    unstoppable = touch or situation.smite or "bypasses any dr" in weapon.traits
    return Matchup(
        swing=swing,
        target=target,
        attack=stack(_attack_modifiers(attacker, swing, situation, action)),
        defense=stack(guards),
        base=base,
        extra=tuple(Line(f"{label}, static", each.static) for label, each in dice),
        rolled=tuple(
            each
            for each in swing.extras
            if _matches(each.against, target.sheet) and not _is_static(each, target.sheet)
        ),
        dr=NO_REDUCTION
        if unstoppable
        else reduction(target, swing.qualities, past_armor="ignores armor" in weapon.traits),
        miss_chance=hidden,
        flat_footed=flat_footed,
        sneak=sneak,
        doubled=action == "brace" or (action == "charge" and "lance" in weapon.traits),
        least_steps=int(action == "coup de grace"),
        deflectable=action != "power" and not flat_footed and _can_deflect(target, weapon),
    )


def _can_deflect(target: Profile, weapon: Weapon) -> bool:
    """Never a natural attack, nor anything as heavy as a giant's rock."""
    if not (weapon.ranged and weapon.kind == "manufactured" and target.has(DEFLECT_ARROWS)):
        return False
    massive = not _MASSIVE.isdisjoint(weapon.name.lower().split())
    hindered = target.has_lost(DEFLECT_ARROWS) or "no reactions" in target.flags
    return not (massive or hindered) and has_free_hand(target)


def _is_static(extra: ExtraDamage, target: Sheet) -> bool:
    return extra.type in PHYSICAL and not extra.on_critical and _matches(extra.against, target)


def matchup(
    fight: Fight, attacker: Combatant, swing: Swing, target: Combatant, action: str = "full"
) -> Matchup:
    """`pit`, with everything that the fight knows about these two."""
    own = upright(profile(attacker, fight.settings))  # a ray's cost may have floored its caster
    match = pit(
        own,
        swing,
        profile(target, fight.settings),
        attacker.versus.get(target.id, OPEN_GROUND),
        action,
        is_flat_footed(fight, target, attacker),
        target.versus.get(attacker.id, OPEN_GROUND).smite,
    )
    return match if action == "full" else adjusted(match, lingering_penalty(own, attacker.spent), (), ())


def adjusted(
    match: Matchup, attack: tuple[Line, ...], defense: tuple[Line, ...], damage: tuple[Line, ...]
) -> Matchup:
    """The same matchup with lines that belong to one attack alone, such as a stunt's."""
    if not (attack or defense or damage):
        return match

    base = match.base.including(damage) if match.base.lines else match.base
    return replace(
        match,
        attack=match.attack.including(attack),
        defense=match.defense.including(defense),
        base=base,
        blows={},
    )
