"""The full attack that a loadout gives."""

from dataclasses import replace
from typing import NamedTuple

from pyrules._content.features import feature_of, is_class_feat
from pyrules._content.features.parts import Attacks
from pyrules._content.weapons import is_chosen
from pyrules._content.weapons import weapon as listed_weapon
from pyrules._dice import Dice
from pyrules._model.gear import UNARMED, Weapon
from pyrules._model.sheet import Ability
from pyrules._modifiers import Line, Modifier, stack
from pyrules._rules.actions import TWO_WEAPONS
from pyrules._rules.figures import ability_dice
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
_ONE_SHOT = {"sling", "halfling sling staff", "blowgun", "net"}  # each takes an action to make ready again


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


def _is_slow_to_load(profile: Profile, weapon: Weapon) -> bool:
    """Whether it fires only once in a full attack."""
    name = (weapon.base or weapon.name).lower()
    quick = "repeating" in name or (profile.does("quick reload") and "heavy" not in name)
    return ("crossbow" in weapon.traits and not quick) or name in _ONE_SHOT


def _extra_attacks(profile: Profile, primary: Weapon) -> tuple[list[int], list[Modifier]]:
    """The primary weapon's attacks past the first, as steps down from BAB, and their cost to all."""
    extras, costs = [], []
    for ability in profile.bending("extra shot") if primary.ranged else ():
        extras.append(0)
        costs.append(Modifier(ability.name, -profile.does("extra shot")))
    count = most_extra_attacks(profile)
    if _is_slow_to_load(profile, primary):
        return [], []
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
    doubled = profile.does("extra attacks with both weapons") and (
        profile.mastery >= 8 or any(map(is_class_feat, profile.bending("extra attacks with both weapons")))
    )
    swift = [index for index, held in enumerate(wielded) if "speed" in held.weapon.traits][:1]
    rows: list[Swing] = []
    for index, held in enumerate(wielded):
        steps = [0]
        if index == 0:
            steps += [0] * _hasted(profile) * (not _is_slow_to_load(profile, held.weapon)) + extras
        elif index == 1 and doubled:
            steps += extras
        if index in swift and not _hasted(profile):
            steps.insert(0, 0)
        for step in steps:
            kicks = len(rows) in loadout(profile).unarmed_rows
            weapon, two_hands, second_end = _Wielded(weapon_named(profile, UNARMED)) if kicks else held
            penalties = (Modifier("Iterative attack", -step), *costs)
            rows.append(
                swing(
                    profile,
                    weapon,
                    two_hands=two_hands,
                    second_end=second_end,
                    penalties=penalties,
                    hand=index,
                )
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


def _flurry(profile: Profile, weapon: Weapon) -> list[Swing]:
    """As core has it: the monk's levels count in full, and every blow adds all of Strength and no more."""
    level = profile.does("flurry")
    gain = Modifier("Flurry: level as BAB", level - level * 3 // 4)
    bab = profile.sheet.bab + gain.amount
    steps = [*range(0, min(20, max(1, bab)), 5), *range(0, 5 * (1 + (level >= 8) + (level >= 15)), 5)]
    even = replace(weapon, strength_halves=2)
    return [
        swing(profile, even, penalties=(gain, Modifier("Flurry", -2), Modifier("Iterative attack", -step)))
        for step in sorted([*steps, *[0] * (_hasted(profile) or "speed" in weapon.traits)])
    ]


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


def _routine(profile: Profile) -> tuple[Swing, ...]:
    if printed := _as_printed(profile):
        return tuple(printed[:_MOST_ROWS])
    wielded = _wielded(profile)
    if loadout(profile).flurry and wielded:
        return tuple(_flurry(profile, wielded[0].weapon)[:_MOST_ROWS])
    rows, costs = _from_modes(profile, wielded) if wielded else ([], [])
    rows += _from_specials(profile, costs, alone=not wielded)
    return tuple(rows[:_MOST_ROWS]) or (swing(profile, weapon_named(profile, UNARMED)),)


def own_attacks(profile: Profile, ability: Ability, part: Attacks) -> tuple[Swing, ...]:
    """Attacks that an ability grants take no mode and no penalty."""
    made = listed_weapon(part.like, profile.sheet.size)
    made = replace(made, name=ability.name, kind="special", count=1, strength_halves=2)
    if dice := ability_dice(profile, ability):
        # Strength is in them, and the swing steps them for size.
        made = replace(made, dice=Dice(ability.dice.pools), damage_bonus=dice.modifier, strength_halves=0)
    elif halves := feature_of(ability).strength_halves:
        made = replace(made, strength_halves=halves)
    kin = next((each for each in profile.sheet.weapons if each.base == part.like), None)
    made = replace(made, qualities=kin.qualities) if kin else made
    return (swing(profile, made, special=True),) * min(_MOST_ROWS, ability.amount or part.own_attacks or 1)


@remembered
def full_attack(profile: Profile) -> tuple[Swing, ...]:
    """Never empty: a creature with nothing in hand strikes unarmed."""
    first, *rest = _routine(profile)
    if profile.does("second arrow") and is_chosen("bows", first.weapon):
        first = replace(first, arrows=2)
    for ability, part in profile.kit.parts(Attacks):
        if part.action == "full" and not first.weapon.ranged:
            rest += own_attacks(profile, ability, part)
    return (first, *rest)
