"""The attack rules written again in icepool, from plain numbers. It imports nothing from pyrules."""

from typing import NamedTuple

from icepool import Die, d, d20


class Attack(NamedTuple):
    bonus: int
    damage: int
    threat_from: int = 20
    multiplier: int = 2
    sneak: int = 0
    fire: tuple[int, int] | None = None  # count and sides
    burst: tuple[int, int] | None = None  # cold, on a critical hit
    claw: bool = False


class Target(NamedTuple):
    defense: int
    dr: int = 0
    fire_resistance: int = 0
    cold_vulnerable: bool = False
    miss_chance: int = 0
    takes_criticals: bool = True
    parries: tuple[Attack, ...] = ()


MARILITH = [*(Attack(bonus, 15, threat_from=17) for bonus in (24, 19, 14, 9, *[24] * 5)), Attack(17, 10)]
BRAKKA = Target(14, dr=7, parries=(Attack(16, 14, threat_from=19), Attack(16, 8)))


def _result(roll, natural):
    return natural + roll.bonus + (2 * (roll.multiplier - 1) if natural >= roll.threat_from else 0)


def _parry(target, total):
    """True or false, with whichever weapon has the better chance."""

    def using(weapon):
        return d20.map(lambda natural: natural == 20 or (natural > 1 and _result(weapon, natural) > total))

    return max(map(using, target.parries), key=lambda die: die.probability(True))


def steps(attack, target, natural, *, automatic=True, cap=99):
    """The critical steps of a hit, or -1 for a miss."""
    margin = _result(attack, natural) - target.defense
    if (natural == 1 and automatic) or (margin < 0 and not (natural == 20 and automatic)):
        return -1
    return min(cap, max(0, margin // 5)) if target.takes_criticals else 0


def _damage(attack, target, count):
    damage = Die([max(0, attack.damage * (2 + count) // 2 + attack.sneak - target.dr)])
    if attack.fire:
        damage += (attack.fire[0] @ d(attack.fire[1]) - target.fire_resistance).clip(0, None)
    if attack.burst and count:
        cold = attack.burst[0] @ d(attack.burst[1])
        damage += cold * 3 // 2 if target.cold_vulnerable else cold
    return damage


def _outcome(attack, target, can_parry, settings):
    """A die of (damage, parries tried, claws landed)."""

    def face(natural):
        count = steps(attack, target, natural, **settings)
        if count < 0:
            return 0, 0, 0
        result = _damage(attack, target, count).map(lambda damage: (damage, int(can_parry), int(attack.claw)))
        if can_parry:
            result = _parry(target, _result(attack, natural)).if_else((0, 1, 0), result)
        return (d(100) <= target.miss_chance).if_else((0, 0, 0), result) if target.miss_chance else result

    return d20.map(face)


def full_attack(attacks, target, reactions=0, rend=0, **settings):
    """A die of the total damage."""
    if not reactions and not rend:
        return sum(_outcome(attack, target, False, settings).marginals[0] for attack in attacks)
    state = Die([(0, reactions, 0)])
    for attack in attacks:
        dice = [_outcome(attack, target, can_parry, settings) for can_parry in (False, bool(target.parries))]

        def advance(total, left, claws, dice=dice):
            return dice[left > 0].map(
                lambda damage, tried, claw: (total + damage, left - tried, min(2, claws + claw)), star=True
            )

        state = state.map(advance, star=True)
    return state.map(
        lambda total, _, claws: total + (max(0, rend - target.dr) if claws == 2 else 0), star=True
    )
