"""One attack with one weapon, before there is a target: its bonus, its static damage and its threat range."""

import re
from dataclasses import dataclass

from pyrules._content.creature_types import ALIGNMENTS
from pyrules._dice import Dice
from pyrules._model.effects import Power, Stat
from pyrules._model.gear import UNARMED, ExtraDamage, Weapon
from pyrules._modifiers import Modifier, Total, stack
from pyrules._rules.checks import ability
from pyrules._rules.modes import (
    is_light,
    loadout,
    needs_two_hands,
    shield_defends,
    special_modes,
    weapon_named,
)
from pyrules._rules.profile import Circumstances, Profile, remembered
from pyrules._rules.riders import Rider, reminders_of, riders_of

# What an enhancement bonus of at least this much counts as, against DR.
_EQUIVALENCES = (
    (1, ("magic",)),
    (3, ("cold iron", "silver")),
    (4, ("adamantine",)),
    (5, ALIGNMENTS),
    (6, ("epic",)),
)
_GRIPS = ("full", "half", "full", "both hands")  # by the halves of Strength that a blow adds


@dataclass(eq=False, slots=True)
class Swing:
    weapon: Weapon
    modifiers: tuple[Modifier, ...]  # of the attack roll, to be stacked again with a target's
    attack: Total
    damage: Total  # the part that critical steps multiply; no lines if the weapon deals no physical damage
    threat_from: int
    threat_bonus: int
    qualities: frozenset[str]
    extras: tuple[ExtraDamage, ...]
    damage_modifiers: tuple[Modifier, ...] = ()  # to be stacked again with those against one target
    riders: tuple[Rider, ...] = ()
    reminders: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.weapon.name

    @property
    def needs_roll(self) -> bool:
        return "no roll" not in self.weapon.traits

    @property
    def feeble(self) -> bool:
        """Too weak to wound: a plain hit deals 1 nonlethal."""
        return bool(self.damage.lines) and self.damage.value < 1

    @property
    def plain_damage(self) -> int:
        return 1 if self.feeble else self.damage.value


def _chosen_for(choice: str, weapon: Weapon) -> bool:
    """Whether a feat taken for `choice` covers this weapon."""
    stem = re.escape(choice.removesuffix("s"))
    return bool(choice and re.search(rf"\b{stem}s?\b", (weapon.base or weapon.name).lower()))


def _circumstances(profile: Profile, weapon: Weapon, halves: int) -> Circumstances:
    return {
        "weapon": [choice for choice in profile.cases("weapon") if _chosen_for(choice, weapon)],
        "grip": () if "touch" in weapon.traits else (_GRIPS[max(0, min(3, halves))],),
    }


def can_finesse(profile: Profile, weapon: Weapon) -> bool:
    if weapon.wrong_size:
        return False
    if is_light(weapon):
        return True
    return profile.does("finesse") >= (1 if weapon.effort == "one-handed" else 2)


def attack_ability(profile: Profile, *, ranged: bool, finesse: bool) -> Modifier:
    better = profile.modifiers["dex"] > profile.modifiers["str"]
    bodiless = "str" not in profile.sheet.scores
    return ability(profile, "dex" if ranged or bodiless or (finesse and better) else "str")


def standing_modifiers(profile: Profile, *, ranged: bool) -> list[Modifier]:
    """What every attack roll of this kind takes, whatever the weapon."""
    shield = profile.sheet.shield
    tower = shield is not None and shield.kind == "tower" and shield_defends(profile)
    return [
        Modifier("Size", profile.size_modifier),
        Modifier("Tower shield", -2 * tower),
        *profile.bonuses("attack", "ranged_attack" if ranged else "melee_attack"),
    ]


def _strength_halves(weapon: Weapon, *, two_hands: bool, special: bool) -> int:
    if weapon.kind == "natural" and not special and not weapon.ranged:
        return 2
    if weapon.strength_halves is not None:
        return weapon.strength_halves
    if "crossbow" in weapon.traits:
        return 0
    gains = two_hands and not (weapon.ranged or is_light(weapon) or "rapier" in weapon.traits)
    return 3 if gains else 2


def _strength(profile: Profile, weapon: Weapon, halves: int) -> Modifier:
    strength = profile.modifiers["str"] if halves else 0
    if weapon.strength_cap is not None:
        strength = min(strength, weapon.strength_cap)
    if strength < 0 or halves == 2:
        return Modifier("Str", strength)
    return Modifier("Str × " + {1: "½", 3: "1½"}.get(halves, f"{halves / 2:g}"), strength * halves // 2)


def _damage(
    profile: Profile, weapon: Weapon, dice: Dice, halves: int, circumstances: Circumstances
) -> list[Modifier]:
    kind: Stat = "ranged_damage" if weapon.ranged else "melee_damage"
    return [
        Modifier(f"{dice}, static", dice.static),
        _strength(profile, weapon, halves),
        Modifier("Enhancement", weapon.enhancement, "enhancement"),
        Modifier("Weapon's other bonus", weapon.damage_bonus),
        *profile.bonuses_in(circumstances, "damage"),
        *profile.bonuses("damage", kind),
        *profile.bonuses_in(circumstances, kind),
    ]


def _threat_from(profile: Profile, weapon: Weapon) -> int:
    chosen = (choice for ability in profile.bending("doubled threat range") for choice in ability.choices)
    wide = "keen" in weapon.traits or any(_chosen_for(choice, weapon) for choice in chosen)
    if wide and "fixed threat" not in weapon.traits:
        return max(2, 21 - 2 * (21 - weapon.threat_from))
    return weapon.threat_from


def swing(
    profile: Profile,
    weapon: Weapon,
    *,
    two_hands: bool = False,
    special: bool = False,
    second_end: bool = False,
    penalties: tuple[Modifier, ...] = (),
    damage_adjustment: int = 0,
) -> Swing:
    halves = _strength_halves(weapon, two_hands=two_hands, special=special)
    circumstances = _circumstances(profile, weapon, halves)
    masterwork = "masterwork" in weapon.traits and not weapon.enhancement
    modifiers = (
        Modifier("BAB", profile.sheet.bab),
        attack_ability(profile, ranged=weapon.ranged, finesse=can_finesse(profile, weapon)),
        Modifier(
            "Masterwork" if masterwork else "Enhancement", weapon.enhancement or masterwork * 1, "enhancement"
        ),
        Modifier("Wrong size", -2 * abs(weapon.wrong_size)),
        Modifier("Weapon's other bonus", weapon.attack_bonus),
        *profile.bonuses_in(circumstances, "attack", "ranged_attack" if weapon.ranged else "melee_attack"),
        *standing_modifiers(profile, ranged=weapon.ranged),
        *penalties,
    )
    hurting: tuple[Modifier, ...] = ()
    if dice := weapon.second_end if second_end else weapon.dice:
        hurting = (
            *_damage(profile, weapon, dice, halves, circumstances),
            Modifier("As printed", damage_adjustment),
        )
    qualities = {*weapon.qualities}
    for enhancement, counts_as in _EQUIVALENCES:
        if weapon.enhancement >= enhancement:
            qualities.update(counts_as)
    riders = riders_of(profile, weapon, frozenset(qualities))
    extras = [part.does for _, part in riders if isinstance(part.does, ExtraDamage)]
    return Swing(
        weapon,
        modifiers,
        stack(modifiers),
        stack(hurting),
        _threat_from(profile, weapon),
        2 * (weapon.multiplier - 1),
        frozenset(qualities),
        (*weapon.extras, *extras),
        hurting,
        tuple(each for each in riders if isinstance(each.part.does, str) and each.part.on != "exposed hit"),
        reminders_of(profile, weapon),
    )


@remembered
def primary_weapon(profile: Profile) -> str:
    chosen = loadout(profile)
    specials = [weapon.name for weapon in special_modes(profile)]
    names = [
        *(attack.weapon for attack in chosen.printed),
        *(grip.name for grip in chosen.grips if grip.use == "weapon"),
        *([chosen.lead_special] if chosen.lead_special in specials else specials),
    ]
    return names[0] if names else UNARMED


@remembered
def single_attack(profile: Profile, name: str = "") -> Swing:
    """One attack at the normal bonus: no iteratives, and no penalty for other weapons."""
    weapon = weapon_named(profile, name or primary_weapon(profile))
    grip = next((grip for grip in loadout(profile).grips if grip.name == weapon.name), None)
    two_hands = needs_two_hands(weapon) or bool(grip and grip.two_hands)
    special = weapon.kind == "special" or (grip is None and weapon in special_modes(profile))
    return swing(profile, weapon, two_hands=two_hands, special=special)


@remembered
def touch_attack(profile: Profile, name: str, power: Power) -> Swing:
    """The roll that delivers a ray or a touch spell."""
    ranged = power.delivery == "ranged touch"
    ray = Weapon(name, effort="light", base="ray" if ranged else "touch", ranged=ranged, traits=("touch",))
    return swing(profile, ray)


def extra_weapon_dice(profile: Profile, weapon: Weapon) -> Dice:
    """The dice that Vital Strike adds to a single attack, as one expression."""
    copies = profile.does("extra weapon dice")
    return Dice(weapon.dice.pools).times(copies) if copies else Dice()
