"""One attack with one weapon, before there is a target: its bonus, its static damage and its threat range."""

from dataclasses import dataclass, field

from pyrules._content.creature_types import ALIGNMENTS
from pyrules._content.features import FEATURES, SWITCHES, score_of
from pyrules._content.features.parts import CHOSEN, Imbues, Modifies, Rides
from pyrules._content.weapons import is_chosen, stepped
from pyrules._dice import Dice
from pyrules._model.effects import Power, Stat
from pyrules._model.gear import UNARMED, ExtraDamage, Weapon, WeaponTrait
from pyrules._model.sheet import Ability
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
from pyrules._rules.riders import Rider, covers, extra_of, is_sneak_attack, reminders_of, riders_of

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
    wielding: tuple[Modifier, ...] = ()  # those of its modifiers that a maneuver in its place keeps
    hand: int = 0  # which of the wielded weapons it is
    arrows: int = 1
    needs_roll: bool = field(init=False)

    def __post_init__(self) -> None:
        self.needs_roll = "no roll" not in self.weapon.traits

    @property
    def name(self) -> str:
        return self.weapon.name

    @property
    def feeble(self) -> bool:
        """Too weak to wound: a plain hit deals 1 nonlethal."""
        return bool(self.damage.lines) and self.damage.value < 1

    @property
    def plain_damage(self) -> int:
        return 1 if self.feeble else self.damage.value


def _circumstances(profile: Profile, weapon: Weapon, halves: int) -> Circumstances:
    return {
        "weapon": [choice for choice in profile.cases("weapon") if is_chosen(choice, weapon)],
        "grip": () if "touch" in weapon.traits else (_GRIPS[max(0, min(3, halves))],),
    }


def can_finesse(profile: Profile, weapon: Weapon) -> bool:
    if weapon.wrong_size:
        return False
    if is_light(weapon):
        return True
    return profile.does("finesse") >= (1 if weapon.effort == "one-handed" else 2)


def attack_ability(profile: Profile, *, ranged: bool, finesse: bool) -> Modifier:
    if profile.does("attacks by mind") and not ranged:
        return ability(profile, score_of(profile.bending("attacks by mind")[0], profile.sheet) or "int")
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


def _is_too_stiff(profile: Profile, weapon: Weapon) -> bool:
    rating = weapon.strength_cap
    return rating is not None and weapon.base.startswith("composite") and profile.modifiers["str"] < rating


def _enchantment(profile: Profile, circumstances: Circumstances) -> list[Modifier]:
    """What a spell lends the weapon."""
    return [*profile.bonuses("enhancement"), *profile.bonuses_in(circumstances, "enhancement")]


def _qualities(profile: Profile, weapon: Weapon, *, enchanted: bool) -> frozenset[str]:
    qualities = {*weapon.qualities, *["melee"] * (not weapon.ranged), *["magic"] * enchanted}
    for enhancement, counts_as in _EQUIVALENCES:
        if weapon.enhancement >= enhancement:
            qualities.update(counts_as)
    for source, part in profile.kit.parts(Imbues):
        if covers(weapon, source, part.weapons):
            qualities.update(source.choices if part.qualities is CHOSEN else part.qualities)
    return frozenset(qualities)


def _sized(profile: Profile, weapon: Weapon, dice: Dice, circumstances: Circumstances) -> Dice:
    # What is shot or thrown shrinks back as it leaves.
    growth = min(0, profile.growth) if weapon.ranged else profile.growth
    growth += stack(profile.bonuses_in(circumstances, "size")).value
    return stepped(dice, growth, natural=weapon.kind != "manufactured")


def _damage(
    profile: Profile, weapon: Weapon, dice: Dice, halves: int, circumstances: Circumstances
) -> list[Modifier]:
    kind: Stat = "ranged_damage" if weapon.ranged else "melee_damage"
    return [
        Modifier(f"{dice}, static", dice.static),
        _strength(profile, weapon, halves),
        Modifier("Enhancement", weapon.enhancement, "enhancement"),
        *_enchantment(profile, circumstances),
        Modifier("Weapon's other bonus", weapon.damage_bonus),
        *profile.bonuses_in(circumstances, "damage"),
        *profile.bonuses("damage", kind),
        *profile.bonuses_in(circumstances, kind),
    ]


def _threat_from(profile: Profile, weapon: Weapon) -> int:
    chosen = (choice for ability in profile.bending("doubled threat range") for choice in ability.choices)
    wide = "keen" in weapon.traits or any(is_chosen(choice, weapon) for choice in chosen)
    if wide and "fixed threat" not in weapon.traits:
        return max(2, 21 - 2 * (21 - weapon.threat_from))
    return weapon.threat_from


def _is_mastered(profile: Profile, weapon: Weapon) -> bool:
    return any(covers(weapon, each, CHOSEN) for each in profile.bending("mastered weapon") if each.choice)


def swing(
    profile: Profile,
    weapon: Weapon,
    *,
    two_hands: bool = False,
    special: bool = False,
    second_end: bool = False,
    penalties: tuple[Modifier, ...] = (),
    damage_adjustment: int = 0,
    hand: int = 0,
) -> Swing:
    halves = _strength_halves(weapon, two_hands=two_hands, special=special)
    circumstances = _circumstances(profile, weapon, halves)
    masterwork = "masterwork" in weapon.traits and not weapon.enhancement
    enchantment = _enchantment(profile, circumstances)
    own = (
        Modifier(
            "Masterwork" if masterwork else "Enhancement", weapon.enhancement or masterwork * 1, "enhancement"
        ),
        *enchantment,
        Modifier("Wrong size", -2 * abs(weapon.wrong_size)),
        Modifier("Too stiff a bow", -2 * _is_too_stiff(profile, weapon)),
        Modifier("Weapon's other bonus", weapon.attack_bonus),
        *profile.bonuses_in(circumstances, "attack", "ranged_attack" if weapon.ranged else "melee_attack"),
    )
    modifiers = (
        Modifier("BAB", profile.sheet.bab),
        attack_ability(profile, ranged=weapon.ranged, finesse=can_finesse(profile, weapon)),
        *own,
        *standing_modifiers(profile, ranged=weapon.ranged),
        *penalties,
    )
    hurting: tuple[Modifier, ...] = ()
    if dice := weapon.second_end if second_end else weapon.dice:
        dice = _sized(profile, weapon, dice, circumstances)
        hurting = (
            *_damage(profile, weapon, dice, halves, circumstances),
            Modifier("As printed", damage_adjustment),
        )
    qualities = _qualities(profile, weapon, enchanted=bool(enchantment))
    riders = riders_of(profile, weapon, qualities)
    extras = [extra_of(profile, each) for each in riders if each.part.on == "hit"]
    return Swing(
        weapon,
        modifiers,
        stack(modifiers),
        stack(hurting),
        _threat_from(profile, weapon),
        2 * (weapon.multiplier - 1 + (profile.does("mastered weapon") and _is_mastered(profile, weapon))),
        qualities,
        (*weapon.extras, *filter(None, extras)),
        hurting,
        tuple(each for each in riders if not is_sneak_attack(each.part)),
        reminders_of(profile, weapon),
        (*own, *penalties),
        hand,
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
    traits: tuple[WeaponTrait, ...] = () if power.delivery == "strike" else ("touch",)
    ray = Weapon(name, effort="light", base="ray" if ranged else "touch", ranged=ranged, traits=traits)
    if power.attack_bonus is None:
        return swing(profile, ray)
    bonus = (Modifier(name, power.attack_bonus),)
    return Swing(ray, bonus, stack(bonus), stack(()), 20, 2, frozenset(), ())


def extra_weapon_dice(profile: Profile, weapon: Weapon) -> Dice:
    """The dice that Vital Strike adds to a single attack, as one expression."""
    copies = profile.does("extra weapon dice")
    if not (copies and weapon.dice):
        return Dice()
    return Dice(_sized(profile, weapon, weapon.dice, _circumstances(profile, weapon, 2)).pools).times(copies)


def bears_on(switch: str, swing: Swing | None) -> bool:
    """Whether a switch, once on, matters to this attack or, with no swing, to a maneuver."""
    feature = FEATURES[switch]
    modifies, rides = feature.part(Modifies), feature.part(Rides)
    if modifies and modifies.stat == "cmb":
        return swing is None
    if swing is None or SWITCHES[switch].ranged not in {None, swing.weapon.ranged}:
        return False
    return rides is None or covers(swing.weapon, Ability(), rides.weapons)
