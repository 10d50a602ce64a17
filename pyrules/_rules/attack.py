"""One swing against one target: what it needs to hit, and what each margin deals."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pyrules._content.features import feature_of
from pyrules._content.weapons import SIZES, is_chosen
from pyrules._model.combatant import Combatant, Situation
from pyrules._model.effects import Effect, Stat
from pyrules._model.fight import Fight
from pyrules._model.gear import ExtraDamage, Weapon
from pyrules._model.sheet import Ability
from pyrules._modifiers import Line, Modifier, Total, stack
from pyrules._rules.attack_plans import plan
from pyrules._rules.damage import (
    NO_REDUCTION,
    PHYSICAL,
    Reduction,
    after_incorporeal,
    after_reduction,
    after_swarm,
    reduction,
)
from pyrules._rules.defense import defense_modifiers, natural_armor, position_modifiers
from pyrules._rules.full_attack import lingering_penalty
from pyrules._rules.modes import has_free_hand, is_light
from pyrules._rules.profile import Circumstances, Profile, profile, remembered, upright, what_if
from pyrules._rules.reactions import is_flat_footed
from pyrules._rules.riders import Rider, extra_of, sneak_dice
from pyrules._rules.senses import images_against, is_unseen_by, miss_chance_on
from pyrules._rules.swing import Swing, extra_weapon_dice

OPEN_GROUND = Situation()
CRITICAL_MARGIN = 5
SWALLOWED = "swallowed"  # the origin of that effect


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
    doubled: int  # times that a charge or a brace adds the base again
    least_steps: int
    deflectable: bool  # by a free hand
    riders: tuple[Rider, ...] = ()
    images: Effect | None = None  # that counts the target's mirror images
    fortified: int = 0  # the percent of hits that take no steps and no sneak attack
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
        damage = with_steps(self.base, steps).plus(
            f"Charge or brace, +{self.doubled}00%", base * self.doubled
        )
        for line in self.extra:
            damage = damage.plus(line.label, line.amount)
        feeble = damage.value < 1
        if feeble:
            damage = damage.plus("At least 1, nonlethal", 1 - damage.value)
        damage = after_incorporeal(self.target, damage, self.swing.qualities)
        damage = after_swarm(self.target, damage, self.swing.qualities)
        left = after_reduction(damage, self.dr)
        warded = max(0, damage.value - self.dr.armor - left.value) if self.dr.ward else 0
        if self.swing.arrows > 1:
            second = replace(self, swing=replace(self.swing, arrows=1), extra=(), blows={}).blow(0)
            left, warded = left.plus("Second arrow, after DR", second.damage.value), warded + second.warded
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
    return "critical hits" in target.immunities


def _matches(against: str, target: Profile) -> bool:
    kind = against.lower()
    return not kind or kind in target.kinds or kind.removesuffix("s") in target.kinds


def smite_of(own: Profile) -> Ability | None:
    return next(iter(own.bending("smites")), None)


def smitten_side(own: Profile) -> str:
    """The alignment that its smite is for, if it is for one."""
    smite = smite_of(own)
    usual = "" if own.does("smites") < 2 else "good" if "evil" in own.kinds else "evil"
    return smite.choice.lower() or usual if smite else ""


def _smiting(own: Profile) -> Profile:
    """The GM may have a creature smite that lacks the feature."""
    return own if own.does("smites") else what_if(own, toggles=(*own.stance.toggles, "smite"))


def _first_smite(
    attacker: Profile, target: Profile, situation: Situation, bonuses: list[Modifier]
) -> list[Modifier]:
    """The first hit on the worst of its foes has the smite's damage twice."""
    smite = smite_of(attacker)
    if not (smite and situation.smite and attacker.does("smites") > 1) or situation.smite_struck:
        return []
    side = smitten_side(attacker)
    subtyped = target.sheet.type == "outsider" and side in target.sheet.subtypes
    if not (subtyped or f"{side} dragon" in target.kinds or (side == "evil" and "undead" in target.kinds)):
        return []
    return [
        Modifier("First smite on such a foe", each.amount) for each in bonuses if each.origin == smite.feature
    ]


def _attack_modifiers(
    attacker: Profile, swing: Swing, target: Profile, situation: Situation, action: str
) -> list[Modifier]:
    ranged = swing.weapon.ranged
    modifiers = [*swing.modifiers, *attacker.pending("attack", "ranged_attack" if ranged else "melee_attack")]
    if ranged:
        modifiers.append(Modifier("Range", situation.increments * (attacker.does("range penalty") - 2)))
        modifiers.append(
            Modifier("Into melee", situation.into_melee * (attacker.does("into melee penalty") - 4))
        )
    else:
        lost = "it cannot be flanked" * ("flanking" in target.immunities)
        modifiers.append(Modifier("Flanking", 2 * situation.flanking, lost=lost))
        modifiers.append(Modifier("Charge", 2 * (action == "charge")))
    if "unseen" in attacker.flags and (
        not is_unseen_by(attacker, target) or (target.does("blind-fight") and not ranged)
    ):
        modifiers = [
            each._replace(lost="it is made out") if each.source == "Invisible" else each for each in modifiers
        ]
    modifiers.append(Modifier("Situation", situation.bonus))
    return modifiers


def _pierced(attacker: Profile, weapon: Weapon) -> int:
    if not attacker.does("pierces dr"):
        return 0
    focuses = (
        choice
        for each in attacker.abilities.values()
        if feature_of(each).choice == "weapon"
        for choice in each.choices
    )
    return attacker.does("pierces dr") * any(is_chosen(choice, weapon) for choice in focuses)


@remembered
def swing_at(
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
    touch, ranged = "touch" in weapon.traits, weapon.ranged
    attacker = _smiting(attacker) if situation.smite else attacker
    flanking = situation.flanking and not ranged and "flanking" not in target.immunities
    reach = "ranged" if ranged else "melee"
    attacking: Circumstances = {
        "foe": target.kinds,
        "action": (action,),
        "situation": [reach, *["smite"] * situation.smite, *["flanking"] * flanking],
    }
    defending: Circumstances = {
        "foe": attacker.kinds,
        "action": (action,),
        "situation": [reach, *["smite"] * smitten],
    }
    wary = (_smiting(target) if smitten else target).bonuses_in(defending, "defense")
    cover = situation.cover and not (ranged and attacker.does("ignores partial cover"))
    guards = [
        *defense_modifiers(target, touch=touch, flat_footed=flat_footed, also=wary),
        *position_modifiers(target, ranged=ranged, cover=cover),
    ]
    keen = attacker.bonuses_in(attacking, "attack", "ranged_attack" if ranged else "melee_attack")
    hidden = miss_chance_on(attacker, target, situation.concealment, ranged=ranged)
    solid = not ("precision" in target.immunities or "incorporeal" in target.flags)
    allowed = (flat_footed or flanking) and solid and not hidden and not (ranged and situation.increments)
    precise = sneak_dice(attacker)
    sneak = bool(precise) and (allowed if situation.sneak is None else situation.sneak)

    riders = [each for each in swing.riders if sneak or each.part.on != "exposed hit"]
    sly = [extra_of(attacker, each) for each in riders if each.part.on == "exposed hit"]
    extras = [each for each in (*swing.extras, *filter(None, sly)) if _matches(each.against, target)]
    dice = [(f"Extra {each.dice}", each.dice) for each in extras if _is_static(each)]
    if sneak and swing.damage.lines:
        dice.append((f"Sneak attack {precise}", precise))
    if action == "single" and (vital := extra_weapon_dice(attacker, weapon)):
        dice.append((f"Vital Strike {vital}", vital))
    bane = [Modifier("Bane", 2) for each in extras if each.type == "bane" and "bane" in weapon.traits][:1]
    base = swing.damage
    if base.lines:
        hurting: tuple[Stat, ...] = ("damage", "ranged_damage" if ranged else "melee_damage")
        if more := [*attacker.bonuses_in(attacking, *hurting), *attacker.pending(*hurting), *bane]:
            base = stack([*swing.damage_modifiers, *more, *_first_smite(attacker, target, situation, more)])
    # A bomb or a bullet needs only a touch, but DR still meets it.
    unstoppable = touch and not (ranged and weapon.kind == "manufactured" and weapon.dice)
    unstoppable |= (situation.smite and attacker.does("smites") > 1) or "bypasses any dr" in weapon.traits
    past_armor, charging = "ignores armor" in weapon.traits, action == "charge"
    return Matchup(
        swing=swing,
        target=target,
        attack=stack([*_attack_modifiers(attacker, swing, target, situation, action), *keen, *bane]),
        defense=stack(guards),
        base=base,
        extra=tuple(Line(f"{label}, static", each.static) for label, each in dice),
        rolled=tuple(each for each in extras if not _is_static(each)) * swing.arrows,
        dr=NO_REDUCTION
        if unstoppable
        else reduction(target, swing.qualities, past_armor=past_armor, pierced=_pierced(attacker, weapon)),
        miss_chance=hidden,
        flat_footed=flat_footed,
        sneak=sneak,
        doubled=(action == "brace")
        + charging * (("lance" in weapon.traits) + attacker.does("doubled charge")),
        least_steps=int(action == "coup de grace"),
        deflectable=action != "power" and not flat_footed and _can_deflect(target, weapon),
        riders=tuple(each for each in riders if isinstance(each.part.does, str)),
        images=images_against(attacker, target) if swing.needs_roll else None,
        fortified=target.does("fortification"),
    )


def unexposed(match: Matchup) -> Matchup:
    """The matchup when fortification has done its work."""
    return replace(
        match,
        extra=tuple(line for line in match.extra if not line.label.startswith("Sneak attack")),
        riders=tuple(each for each in match.riders if each.part.on != "exposed hit"),
        sneak=False,
        blows={},
    )


def _can_deflect(target: Profile, weapon: Weapon) -> bool:
    """Never a natural attack, nor anything as heavy as a giant's rock."""
    if not (weapon.ranged and weapon.kind == "manufactured" and target.does("deflects missiles")):
        return False
    return not ("massive" in weapon.traits or "no reactions" in target.flags) and has_free_hand(target)


def _is_static(extra: ExtraDamage) -> bool:
    return extra.type in PHYSICAL and not extra.on_critical


def swallowed_by(victim: Combatant, other: Combatant) -> Effect | None:
    """The effect that counts the damage still needed to cut a way out."""
    return next(
        (each for each in victim.stance.effects if each.origin == SWALLOWED and each.partner == other.id),
        None,
    )


def _innards(swallower: Profile) -> Total:
    """Defense from the inside."""
    return stack([Modifier("Base", 10), Modifier("Half its natural armor", natural_armor(swallower) // 2)])


def cuts_free(swing: Swing) -> bool:
    return is_light(swing.weapon) and not swing.qualities.isdisjoint({"slashing", "piercing"})


def catching_dc(match: Matchup, thrower: Profile) -> int | None:
    """For a rock that its target may catch. A giant's rock is two sizes smaller than the giant."""
    weapon = match.swing.weapon
    if match.flat_footed or not (
        weapon.ranged and "massive" in weapon.traits and match.target.does("catches rocks")
    ):
        return None
    return 15 + 5 * max(0, min(2, thrower.size_rank - SIZES.index("Large"))) + weapon.enhancement


def _surprises(fight: Fight, attacker: Profile, target: Profile) -> bool:
    return fight.phase == "running" and attacker.does("surprise attack") > target.does("uncanny dodge")


def matchup(
    fight: Fight, attacker: Combatant, swing: Swing, target: Combatant, action: str = "full"
) -> Matchup:
    """`swing_at`, with everything that the fight knows about these two."""
    own = upright(profile(attacker, fight.settings))  # a ray's cost may have floored its caster
    other = profile(target, fight.settings)
    match = swing_at(
        own,
        swing,
        other,
        attacker.versus.get(target.id, OPEN_GROUND),
        action,
        is_flat_footed(fight, target, attacker, ranged=swing.weapon.ranged, own=other)
        or (not fight.round and _surprises(fight, own, other)),
        target.versus.get(attacker.id, OPEN_GROUND).smite,
    )
    if attacker.stance.effects and swallowed_by(attacker, target):
        match = replace(match, defense=_innards(match.target), miss_chance=0, images=None, blows={})
    if action == "full" or not (penalty := lingering_penalty(own, attacker.spent)) or plan(own, action).full:
        return match
    return adjusted(match, penalty, (), ())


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
