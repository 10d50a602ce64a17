"""What a creature's attacks do to a target, read off the same matchups that the table resolves."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from pyrules._content.features import SWITCHES
from pyrules._dice import Dice
from pyrules._forecast.exact import Branch, Row, damage_spread, mean_damage
from pyrules._forecast.spread import Spread, certain, rolled
from pyrules._model.combatant import Combatant, Situation
from pyrules._model.fight import Fight
from pyrules._modifiers import Total
from pyrules._rules.attack import OPEN_GROUND, Matchup, comes_with, swing_at
from pyrules._rules.attack_plans import plan
from pyrules._rules.figures import ability_dice
from pyrules._rules.harm import MAGIC, harm, hurts_hit_points
from pyrules._rules.profile import Profile, profile, remembered, what_if
from pyrules._rules.reactions import (
    Reaction,
    is_flat_footed,
    parries_against,
    reactions_left,
    why_no_reaction,
)
from pyrules._rules.riders import Rider, static_harm
from pyrules._rules.swing import Swing

NOTHING = certain(0)
_WIDEST_DICE = 400


class Facing(NamedTuple):
    """All that the fight says about one target, as one attacker sees it."""

    target: Profile
    situation: Situation = OPEN_GROUND
    flat_footed: bool = False
    smitten: bool = False
    parries: int = 0  # the reactions that it can spend on this attacker

    def matchup(self, attacker: Profile, swing: Swing, action: str) -> Matchup:
        return swing_at(attacker, swing, self.target, self.situation, action, self.flat_footed, self.smitten)


class Shot(NamedTuple):
    """One attack of a routine."""

    match: Matchup
    row: Row
    steps: dict[int, Fraction]  # the chance to hit with exactly this many critical steps, before any parry
    damage: dict[int, Spread]  # by steps


class Routine(NamedTuple):
    shots: tuple[Shot, ...]  # those at this target
    onward: bool = False  # a hit is followed by a swing at another foe

    def mean(self, parries: int = 0) -> Fraction:
        return mean_damage([shot.row for shot in self.shots], parries)

    def spread(self, parries: int = 0) -> Spread:
        return damage_spread([shot.row for shot in self.shots], parries)


def facing(fight: Fight, attacker: Combatant, target: Combatant) -> Facing:
    return Facing(
        profile(target, fight.settings),
        attacker.versus.get(target.id, OPEN_GROUND),
        is_flat_footed(fight, target, attacker),
        target.versus.get(attacker.id, OPEN_GROUND).smite,
        0 if why_no_reaction(fight, target, attacker) else reactions_left(fight, target),
    )


def costs_hit_points(kind: str) -> bool:
    """At once, that is: bleeding waits for the victim's turn."""
    return kind != "bleed" and hurts_hit_points(kind)


def is_countable(dice: Dice) -> bool:
    """Wider dice count at their average, so that no sheet can make a tap slow."""
    return dice.highest - dice.lowest <= _WIDEST_DICE


def dice_spread(dice: Dice) -> Spread:
    return rolled(dice) if is_countable(dice) else certain(dice.static)


def hit_points_lost(target: Profile, kind: str, amount: int) -> int:
    return 0 if kind == "nonlethal" and kind in target.immunities else max(0, amount)


def dealt(target: Profile, kind: str, qualities: frozenset[str], amount: int) -> int:
    """What is left of an amount after DR, resistance and the like."""
    return hit_points_lost(target, kind, harm(target, Total(amount, ()), kind, qualities).damage.value)


def hit_damage(match: Matchup, steps: int) -> Spread:
    """The hit points that a hit with this many steps takes."""
    blow = match.blow(steps)
    damage = certain(
        hit_points_lost(match.target, "nonlethal" if blow.nonlethal else "physical", blow.damage.value)
    )
    for extra in match.rolled:
        if costs_hit_points(extra.type) and comes_with(extra, steps):
            reduced = partial(dealt, match.target, extra.type, match.swing.qualities | MAGIC)
            damage = damage.plus(dice_spread(extra.dice).map(reduced))
    return damage


def winning_faces(needs: int) -> int:
    return 21 - needs


def shot(
    match: Matchup, on_hit: Callable[[Matchup, int], Spread] = hit_damage, rend: int | None = None
) -> Shot:
    """Go through the d20's faces. A miss chance is rolled before the parry, so it wastes no reaction."""
    if not match.swing.needs_roll:
        sure = (Branch(1, on_hit(match, 0), landed=True),)
        return Shot(match, Row(sure, sure, rend), {0: Fraction(1)}, {0: sure[0].damage})
    parries = parries_against(match.target, match.swing.weapon.ranged)
    hits: Counter[int] = Counter()
    stopped: Counter[int] = Counter()
    for natural in range(1, 21):
        total = match.total(natural)
        if match.hits(natural, total):
            steps = match.steps(total)
            hits[steps] += 1
            stopped[steps] += _best_parry(parries, total)
    seen = Fraction(100 - match.miss_chance, 100)
    lands, whole = 20 * seen.numerator, 400 * seen.denominator
    damage = {steps: on_hit(match, steps) for steps in hits}
    missed = Branch(whole - lands * hits.total(), NOTHING)
    taken = (missed, *(Branch(lands * faces, damage[steps], landed=True) for steps, faces in hits.items()))
    contested = (
        missed,
        Branch(seen.numerator * stopped.total(), NOTHING, parried=True),
        *(
            Branch(lands * faces - seen.numerator * stopped[steps], damage[steps], parried=True, landed=True)
            for steps, faces in hits.items()
        ),
    )
    chances = {steps: seen * Fraction(faces, 20) for steps, faces in hits.items()}
    return Shot(match, Row(taken, contested if parries else taken, rend), chances, damage)


def _best_parry(parries: tuple[Reaction, ...], total: int) -> int:
    return winning_faces(min([parry.needs(total) for parry in parries], default=21))


def is_counted(rider: Rider) -> bool:
    """Whether the odds have what it does."""
    return rider.part.on == "second hit" and rider.part.does == "static damage" and bool(rider.ability.dice)


def _rend(attacker: Profile, match: Matchup) -> int | None:
    """What a second hit with this weapon adds, if anything could."""
    rends = [ability_dice(attacker, each.ability) for each in match.riders if is_counted(each)]
    harms = [static_harm("Rend", dice, match.target, match.swing.qualities) for dice in rends]
    return sum(max(0, each.damage.value) for each in harms) if harms else None


def after_one_attack(attacker: Profile) -> Profile:
    """The attacker once it has spent whatever waited for its next attack roll."""
    effects = attacker.stance.effects
    lasting = tuple(effect for effect in effects if not (effect.next_attack or effect.ends_on == "attack"))
    toggles = tuple(
        each for each in attacker.stance.toggles if not (each in SWITCHES and SWITCHES[each].once)
    )
    same = (lasting, toggles) == (effects, attacker.stance.toggles)
    return attacker if same else what_if(attacker, effects=lasting, toggles=toggles)


@remembered
def routine(
    attacker: Profile, against: Facing, action: str = "full", weapon: str = "", using: str = ""
) -> Routine:
    planned, later = plan(attacker, action, weapon, using), after_one_attack(attacker)
    swings = planned.swings[:1] if planned.spreads else planned.swings
    if later is not attacker:
        swings = (swings[0], *plan(later, action, weapon, using).swings[1 : len(swings)])
    matches = [against.matchup(later if row else attacker, swing, action) for row, swing in enumerate(swings)]
    shots = {match: shot(match, rend=_rend(attacker, match)) for match in set(matches)}
    return Routine(tuple(shots[match] for match in matches), planned.spreads)


@remembered
def expected_damage(
    attacker: Profile, against: Facing, action: str = "full", weapon: str = "", using: str = ""
) -> Fraction:
    return routine(attacker, against, action, weapon, using).mean(against.parries)
