"""The full attack that a loadout gives."""

from typing import NamedTuple

from pyrules._model.gear import UNARMED, Weapon
from pyrules._modifiers import Line, Modifier, stack
from pyrules._rules.actions import TWO_WEAPONS
from pyrules._rules.modes import (
    free_modes,
    is_light,
    loadout,
    needs_two_hands,
    special_modes,
    weapon_named,
)
from pyrules._rules.profile import Profile, remembered
from pyrules._rules.swing import Swing, primary_weapon, swing

_MOST_ROWS = 60


class _Wielded(NamedTuple):
    weapon: Weapon
    two_hands: bool = False
    second_end: bool = False


def _wielded(profile: Profile) -> list[_Wielded]:
    """What attacks from a combat mode, the primary weapon first."""
    wielded = []
    for grip in loadout(profile).grips:
        if grip.use == "weapon":
            weapon = weapon_named(profile, grip.name)
            if weapon.second_end and not grip.two_hands:
                wielded += [_Wielded(weapon), _Wielded(weapon, second_end=True)]
            else:
                wielded.append(_Wielded(weapon, grip.two_hands or needs_two_hands(weapon)))
    if not wielded and not special_modes(profile):
        wielded.append(_Wielded(weapon_named(profile, UNARMED)))
    return wielded


@remembered
def two_weapon_penalty(profile: Profile) -> Modifier:
    wielded = _wielded(profile)
    penalty = 0
    if len(wielded) > 1 and not loadout(profile).printed:
        heavy = sum(not (second_end or is_light(weapon)) for weapon, _, second_end in wielded)
        penalty = max(0, 6 - 2 * (heavy <= 1) - profile.does("two-weapon penalty"))
    return Modifier("Two weapons", -penalty)


def lingering_penalty(profile: Profile, spent: tuple[str, ...]) -> tuple[Line, ...]:
    """After a two-weapon attack, the penalty falls on every other attack roll of that turn."""
    penalty = two_weapon_penalty(profile)
    return (Line(penalty.source, penalty.amount),) if TWO_WEAPONS in spent and penalty.amount else ()


def most_extra_attacks(profile: Profile) -> int:
    """One at BAB 6, 11 and 16."""
    return min(3, max(0, (profile.sheet.bab - 1) // 5))


def extra_attacks_bought(profile: Profile) -> int:
    """When they cost a penalty. A creature that has not chosen takes them all."""
    most, chosen = most_extra_attacks(profile), profile.stance.extra_attacks
    return most if chosen is None else max(0, min(most, chosen))


def _extra_attacks(profile: Profile, primary: Weapon) -> tuple[list[int], list[Modifier]]:
    """The primary weapon's attacks past the first, as steps down from BAB, and their cost to all."""
    extras, costs = [], []
    for ability in profile.bending("extra shot") if primary.ranged else ():
        extras.append(0)
        costs.append(Modifier(ability.name, -profile.does("extra shot")))
    count = most_extra_attacks(profile)
    if profile.settings.extra_attacks == "iteratives":
        return extras + [5 * step for step in range(1, count + 1)], costs
    count = extra_attacks_bought(profile)
    costs.append(Modifier("Extra attacks", -count * profile.settings.extra_attack_penalty))
    return extras + [0] * count, costs


def _hasted(profile: Profile) -> int:
    return min(_MOST_ROWS, max(0, stack(profile.bonuses("extra_attacks")).value))


def _from_modes(profile: Profile, wielded: list[_Wielded]) -> tuple[list[Swing], list[Modifier]]:
    extras, costs = _extra_attacks(profile, wielded[0].weapon)
    costs.append(two_weapon_penalty(profile))
    doubled = profile.does("extra attacks with both weapons") and profile.mastery >= 8
    rows: list[Swing] = []
    for index, held in enumerate(wielded):
        steps = [0]
        if index == 0:
            steps += [0] * _hasted(profile) + extras
        elif index == 1 and doubled:
            steps += extras
        for step in steps:
            kicks = len(rows) in loadout(profile).unarmed_rows
            weapon, two_hands, second_end = _Wielded(weapon_named(profile, UNARMED)) if kicks else held
            penalties = (Modifier("Iterative attack", -step), *costs)
            rows.append(
                swing(profile, weapon, two_hands=two_hands, second_end=second_end, penalties=penalties)
            )
    return rows, costs


def _from_specials(profile: Profile, costs: list[Modifier], *, alone: bool) -> list[Swing]:
    lead = primary_weapon(profile)
    unpenalised = free_modes(profile) == profile.sheet.modes
    penalty = Modifier("Special mode", profile.does("special mode penalty") - 5)
    rows = []
    for weapon in sorted(special_modes(profile), key=lambda weapon: weapon.name != lead):
        leads = alone and weapon.name == lead
        penalties = tuple(costs) if leads and unpenalised else (penalty, *costs)
        count = min(_MOST_ROWS, weapon.count) + (_hasted(profile) if leads else 0)
        rows += [swing(profile, weapon, special=True, penalties=penalties)] * count
    return rows


def _as_printed(profile: Profile) -> list[Swing]:
    rows = []
    for attack in loadout(profile).printed:
        weapon = weapon_named(profile, attack.weapon)
        rows += [
            swing(
                profile,
                weapon,
                two_hands=needs_two_hands(weapon),
                special=weapon.kind != "manufactured",
                penalties=(Modifier("As printed", adjustment),),
                damage_adjustment=attack.damage_adjustment,
            )
            for adjustment in attack.adjustments
        ]
    return rows[:1] * _hasted(profile) + rows


@remembered
def full_attack(profile: Profile) -> tuple[Swing, ...]:
    """Never empty: a creature with nothing in hand strikes unarmed."""
    if printed := _as_printed(profile):
        return tuple(printed[:_MOST_ROWS])
    wielded = _wielded(profile)
    rows, costs = _from_modes(profile, wielded) if wielded else ([], [])
    rows += _from_specials(profile, costs, alone=not wielded)
    return tuple(rows[:_MOST_ROWS]) or (swing(profile, weapon_named(profile, UNARMED)),)
