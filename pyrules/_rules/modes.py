"""Combat modes: what each grip costs, what is left, and why a loadout is illegal."""

from collections import Counter
from dataclasses import replace

from pyrules._content.weapons import SIZES, is_chosen
from pyrules._dice import Dice
from pyrules._errors import InputError
from pyrules._model.gear import BASH, UNARMED, Grip, Loadout, PrintedAttack, Weapon
from pyrules._model.sheet import Sheet
from pyrules._modifiers import stack
from pyrules._rules.profile import Profile, remembered, what_if

SHIELD = Grip("shield")

# The dice of a fist, from Fine to Colossal. A light shield deals the same, and a heavy one a step more.
_FISTS = ("1", "1", "1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6", "3d6")


def has_improved_unarmed(profile: Profile) -> bool:
    return profile.mastery >= 2 or bool(profile.does("lethal unarmed strikes"))


@remembered
def arsenal(profile: Profile) -> dict[str, Weapon]:
    """The sheet's weapons by name, with the fist and the shield bash that need no listing."""
    sheet = profile.sheet
    size = SIZES.index(sheet.size)
    weapons = {weapon.name: weapon for weapon in sheet.weapons}
    if sheet.shield and sheet.shield.kind in {"light", "heavy"}:
        heavy = sheet.shield.kind == "heavy"
        dice = Dice.parse(_FISTS[size + heavy])
        bash = Weapon(BASH, dice, effort="one-handed" if heavy else "light", qualities=("bludgeoning",))
        weapons.setdefault(BASH, bash)
    fist = Weapon(UNARMED, Dice.parse(_FISTS[size]), effort="light", qualities=("bludgeoning",))
    soft = not has_improved_unarmed(profile)
    weapons.setdefault(UNARMED, replace(fist, traits=("handless", "nonlethal") if soft else ("handless",)))
    return weapons


def weapon_named(profile: Profile, name: str) -> Weapon:
    weapon = arsenal(profile).get(name)
    if weapon is None:
        raise InputError(f"{profile.sheet.name} has no weapon called “{name}”.")
    return weapon


def is_light(weapon: Weapon) -> bool:
    return weapon.effort == "light" or weapon.kind != "manufactured"


def needs_two_hands(weapon: Weapon) -> bool:
    return weapon.kind == "manufactured" and weapon.effort == "two-handed" and "crossbow" not in weapon.traits


def default_loadout(sheet: Sheet) -> Loadout:
    if sheet.loadouts:
        return sheet.loadouts[0]
    if not sheet.modes:
        return Loadout()
    weapon = next((weapon for weapon in sheet.weapons if weapon.kind != "special"), None)
    grips = [Grip("weapon", weapon.name)] if weapon else []
    if sheet.shield and sheet.modes > len(grips) + bool(weapon and needs_two_hands(weapon)):
        grips.append(SHIELD)
    return Loadout(tuple(grips))


@remembered
def loadout(profile: Profile) -> Loadout:
    """The loadout in force, less anything that has since left the sheet."""
    if profile.sheet is not profile.base:
        return default_loadout(profile.sheet)
    chosen = profile.stance.borrowed or profile.stance.loadout or default_loadout(profile.sheet)
    known = arsenal(profile)
    return replace(
        chosen,
        grips=tuple(grip for grip in chosen.grips if grip.use != "weapon" or grip.name in known),
        specials=chosen.specials and tuple(name for name in chosen.specials if name in known),
        printed=tuple(attack for attack in chosen.printed if attack.weapon in known),
    )


def modes_taken(profile: Profile, grip: Grip) -> int:
    if grip.use != "weapon":
        return 1
    weapon = weapon_named(profile, grip.name)
    return 2 if grip.two_hands or needs_two_hands(weapon) or weapon.second_end else 1


def free_modes(profile: Profile) -> int:
    if loadout(profile).flurry:
        return 0
    return profile.sheet.modes - sum(modes_taken(profile, grip) for grip in loadout(profile).grips)


def special_modes(profile: Profile) -> list[Weapon]:
    """The special modes that join a full attack."""
    named = loadout(profile).specials
    if named is not None:
        return [weapon_named(profile, name) for name in named]
    kinds = {"special"} if profile.sheet.modes else {"special", "natural"}
    return [weapon for weapon in profile.sheet.weapons if weapon.kind in kinds and not weapon.ranged]


def shield_defends(profile: Profile) -> bool:
    bashing = profile.does("shield bashes and defends")
    return profile.sheet.shield is not None and any(
        grip.use == "shield" or (bashing and grip.name == BASH) for grip in loadout(profile).grips
    )


def shield_bonus(profile: Profile) -> int:
    shield = profile.sheet.shield
    return shield.bonus + shield.enhancement + stack(profile.bonuses("shield")).value if shield else 0


def grip_label(profile: Profile, grip: Grip) -> str:
    if grip.use == "weapon":
        return f"{grip.name} in two hands" if grip.two_hands else grip.name
    if grip.use == "shield":
        return profile.sheet.shield.name if profile.sheet.shield else "Shield"
    return grip.name or ("Held item" if grip.use == "item" else "Free hand")


def _hands_taken(profile: Profile, grips: tuple[Grip, ...]) -> int:
    hands = 0
    for grip in grips:
        if grip.use != "weapon":
            hands += 1
        elif "handless" not in weapon_named(profile, grip.name).traits:
            # A shield that both bashes and defends is still on one arm.
            hands += 0 if grip.name == BASH and SHIELD in grips else modes_taken(profile, grip)
    return hands


def loadout_problems(profile: Profile) -> list[str]:
    """Why the loadout in force is illegal; empty if it is fine. A printed routine is taken on trust."""
    chosen, sheet = loadout(profile), profile.sheet
    if chosen.printed:
        return []
    problems = []
    if free_modes(profile) < 0:
        costs = ", ".join(
            f"{grip_label(profile, grip)} {modes_taken(profile, grip)}" for grip in chosen.grips
        )
        needed = sheet.modes - free_modes(profile)
        problems.append(f"This takes {needed} combat modes ({costs}), and {sheet.name} has {sheet.modes}.")
    elif _hands_taken(profile, chosen.grips) > sheet.modes - profile.stance.lost_arms:
        problems.append(f"{sheet.name} has the modes for this but not the hands.")
    wielded = Counter(grip.name for grip in chosen.grips if grip.use == "weapon")
    for name, modes in wielded.items():
        weapon = weapon_named(profile, name)
        if weapon.kind == "special":
            problems.append(f"{name} is a special mode, so it cannot fill a combat mode.")
        elif name != UNARMED and modes > weapon.count:
            problems.append(f"Each mode needs its own weapon, and {sheet.name} has {weapon.count} × {name}.")
        elif name in (chosen.specials or ()):
            problems.append(f"{name} cannot be in a combat mode and a special mode at once.")
    if SHIELD in chosen.grips and not sheet.shield:
        problems.append(f"{sheet.name} has no shield.")
    if chosen.grips.count(SHIELD) > 1:
        problems.append("A shield defends with one mode only.")
    return problems


@remembered
def loadout_label(profile: Profile) -> str:
    chosen = loadout(profile)
    grips = Counter(grip_label(profile, grip) for grip in chosen.grips)
    if chosen.flurry:
        return "Flurry of blows: " + " + ".join(grips)
    if chosen.printed:
        return "As printed: " + " + ".join(dict.fromkeys(attack.weapon for attack in chosen.printed))
    parts = [name if count == 1 else f"{count} × {name}" for name, count in grips.items()]
    specials = [weapon.name for weapon in special_modes(profile)]
    if not parts and chosen.lead_special in specials:
        specials.sort(key=lambda name: name != chosen.lead_special)
    bodily = not parts and any(weapon.kind == "natural" for weapon in special_modes(profile))
    return (
        " + ".join(parts + specials) + ", as special modes" * (bodily and profile.sheet.modes > 0)
        or "Empty hands"
    )


def has_free_hand(profile: Profile) -> bool:
    """It takes a mode as well as the hand, and one that is lent to a spell or an item is not free."""
    grips = loadout(profile).grips
    if Grip("free hand") not in grips:
        if free_modes(profile) < 1:
            return False
        grips += (Grip("free hand"),)
    return _hands_taken(profile, grips) <= profile.sheet.modes - profile.stance.lost_arms


def has_two_free_hands(profile: Profile) -> bool:
    """Two modes that hold nothing. A fist or a claw holds nothing."""
    holding = [
        grip
        for grip in loadout(profile).grips
        if grip.use in {"shield", "item"}
        or (grip.use == "weapon" and _is_held(weapon_named(profile, grip.name)))
    ]
    return (
        profile.sheet.modes - profile.stance.lost_arms - sum(modes_taken(profile, each) for each in holding)
        >= 2
    )


def _is_held(weapon: Weapon) -> bool:
    return weapon.kind == "manufactured" and "handless" not in weapon.traits


@remembered
def freeing_modes(profile: Profile, purpose: str, give_up: str = "", count: int = 1) -> Loadout | None:
    """The loadout with grips given up until `count` modes are free, or None if they are free already."""
    freed = None
    for _ in range(count):
        chosen = loadout(profile)
        held = [index for index, grip in enumerate(chosen.grips) if grip.use != "free hand"]
        if not held or max(0, free_modes(profile)) + len(chosen.grips) - len(held) >= count:
            break
        index = next((each for each in held if grip_label(profile, chosen.grips[each]) == give_up), held[-1])
        dropped = chosen.grips[index]
        # A one-handed weapon in both hands only has to go back to one.
        kept = (replace(dropped, two_hands=False),) if dropped.two_hands else ()
        if kept and modes_taken(profile, kept[0]) > 1:
            kept = ()
        grips = (*chosen.grips[:index], *kept, *chosen.grips[index + 1 :], Grip("free hand", purpose))
        freed = replace(chosen, grips=grips, printed=(), flurry=False)
        profile = what_if(profile, borrowed=freed)
    return freed


def usual_loadouts(profile: Profile) -> list[Loadout]:
    """The loadouts worth offering in one tap: the sheet's own, then the plain ways to hold each weapon."""
    sheet = profile.sheet
    offers = [default_loadout(sheet), *sheet.loadouts]
    specials = [
        weapon.name for weapon in sheet.weapons if weapon.kind != "manufactured" and not weapon.ranged
    ]
    if sheet.modes:
        for weapon in sheet.weapons:
            if weapon.kind != "special":
                offers += [Loadout(grips) for grips in _ways_to_hold(sheet, weapon)]
        if BASH in arsenal(profile):
            offers.append(Loadout((Grip("weapon", BASH), SHIELD)))
        if sheet.shield:
            offers.append(Loadout((SHIELD, Grip("free hand"))))
        if not specials:
            offers.append(Loadout((Grip("weapon", UNARMED),)))
    if sheet.modes and profile.does("flurry"):
        monkish = (name for name, weapon in arsenal(profile).items() if is_chosen("monk", weapon))
        offers += [Loadout((Grip("weapon", name),), flurry=True) for name in monkish]
    offers += [Loadout(specials=tuple(specials), lead_special=name) for name in specials]
    offers += [
        Loadout(specials=(weapon.name,))
        for weapon in sheet.weapons
        if weapon.kind == "special" and weapon.ranged
    ]
    return list(dict.fromkeys(offers))


def _ways_to_hold(sheet: Sheet, weapon: Weapon) -> list[tuple[Grip, ...]]:
    grip = Grip("weapon", weapon.name)
    if needs_two_hands(weapon) or weapon.ranged:
        return [(grip,), (replace(grip, two_hands=True),)] if weapon.second_end else [(grip,)]
    ways: list[tuple[Grip, ...]] = [(grip, SHIELD)] if sheet.shield else []
    ways.append((grip,))
    if not is_light(weapon) and "rapier" not in weapon.traits:
        ways.append((replace(grip, two_hands=True),))
    if weapon.count > 1:
        ways.append((grip,) * min(weapon.count, sheet.modes))
    return ways


def all_natural_attacks(own: Profile) -> list[Loadout]:
    """A creature with no published attack line gets every natural attack at its full bonus."""
    if any(loadout.printed for loadout in own.sheet.loadouts):
        return []
    natural = [weapon for weapon in own.sheet.weapons if weapon.kind != "manufactured" and not weapon.ranged]
    printed = tuple(PrintedAttack(weapon.name, (0,) * weapon.count) for weapon in natural)
    return [Loadout(printed=printed)] if printed else []
