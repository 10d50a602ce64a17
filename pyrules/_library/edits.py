"""Changes to a sheet that reach further than one field."""

import itertools
from dataclasses import replace
from typing import Literal, get_args

from pyrules._content import armor as armory
from pyrules._content.features import FEATURES, feature_of, filled
from pyrules._content.weapons import SIZES, find_weapon, weapon
from pyrules._errors import InputError
from pyrules._model.gear import BASH, Armor, Effort, Loadout, Shield, Size, Weapon
from pyrules._model.sheet import Ability, Sheet
from pyrules._rules.modes import SHIELD, default_loadout, free_modes
from pyrules._rules.profile import sheet_profile
from pyrules._rules.rearming import with_renamed

Make = Literal["ordinary", "masterwork", "mithral"]
_EFFORTS: tuple[Effort, ...] = get_args(Effort)


def new_weapon(sheet: Sheet, name: str) -> Weapon:
    """A core weapon of the creature's size, or a blank one, under a name that is not taken."""
    made = weapon(name, sheet.size) if name else Weapon("Weapon")
    taken = {each.name for each in sheet.weapons}
    names = (made.name, *(f"{made.name} {number}" for number in range(2, len(taken) + 2)))
    return replace(made, name=next(name for name in names if name not in taken))


def resized(held: Weapon, wielder: Size, size: Size) -> Weapon:
    """The weapon as made for another size. Only a core weapon's dice can be looked up."""
    steps = SIZES.index(size) - SIZES.index(wielder)
    effort = _EFFORTS.index(held.effort) - held.wrong_size
    if known := find_weapon(held.base or held.name):
        core = weapon(known, size)
        held = replace(held, dice=core.dice, second_end=core.second_end)
        effort = effort if held.ranged else _EFFORTS.index(core.effort)
    if held.kind != "manufactured":
        return held
    return replace(held, wrong_size=steps, effort=_EFFORTS[min(2, max(0, effort + steps))])


def with_size(sheet: Sheet, size: Size) -> Sheet:
    """Core weapons grow and shrink with their wielder. Any with dice of its own keeps them."""

    def fitted(held: Weapon) -> Weapon:
        known = find_weapon(held.base or held.name)
        if not known or held.wrong_size or held.dice != weapon(known, sheet.size).dice:
            return held
        core = weapon(known, size)
        return replace(held, dice=core.dice, second_end=held.second_end and core.second_end)

    return replace(sheet, size=size, weapons=tuple(map(fitted, sheet.weapons)))


def _rekinded(loadout: Loadout, changed: Weapon) -> Loadout:
    """A new special mode leaves the combat modes, and a former one leaves the special modes."""
    if loadout.printed:
        return loadout
    others = loadout.specials and tuple(name for name in loadout.specials if name != changed.name)
    if changed.kind != "special":
        return replace(loadout, specials=others)
    grips = tuple(grip for grip in loadout.grips if grip.name != changed.name)
    joins = others is not None and (grips != loadout.grips or others != loadout.specials)
    return replace(loadout, grips=grips, specials=(*(others or ()), changed.name) if joins else others)


def _with_keys(sheet: Sheet, weapon: Weapon) -> Weapon:
    """A rider is typed as a name, in any case, and kept as the key of what it names."""
    keys = {feature.name.lower(): key for key, feature in FEATURES.items()}
    keys |= {filled(each, sheet).name.lower(): each.key for each in sheet.abilities}
    return replace(weapon, riders=tuple(keys.get(rider.lower(), rider) for rider in weapon.riders))


def with_weapon(sheet: Sheet, index: int, changed: Weapon | None) -> Sheet:
    """Add, change or remove a weapon. The loadouts follow it."""
    before, old, after = sheet.weapons[:index], sheet.weapons[index : index + 1], sheet.weapons[index + 1 :]
    if changed:
        changed = replace(_with_keys(sheet, changed), name=changed.name.strip())
        if not changed.name:
            raise InputError("Give the weapon a name.")
        if changed.name in {each.name for each in before + after}:
            raise InputError(f"There is another weapon called “{changed.name}”. Give this one its own name.")
    loadouts = sheet.loadouts
    if old:
        loadouts = tuple(
            with_renamed(each, old[0].name, changed.name if changed else None) for each in loadouts
        )
    if old and changed and (old[0].kind == "special") != (changed.kind == "special"):
        loadouts = tuple(_rekinded(each, changed) for each in loadouts)
    weapons = (*before, *filter(None, [changed]), *after)
    if old and not changed:
        # A loadout that was only about this weapon goes with it. For the usual one, the next weapon steps in.
        kept = [now == was or _attacks(now) for was, now in zip(sheet.loadouts, loadouts, strict=True)]
        loadouts = tuple(itertools.compress(loadouts, kept))
        if loadouts and not kept[0]:
            loadouts = (default_loadout(replace(sheet, weapons=weapons, loadouts=())), *loadouts)
    return replace(sheet, weapons=weapons, loadouts=loadouts)


def _attacks(loadout: Loadout) -> bool:
    return bool(loadout.printed or loadout.specials or any(grip.use == "weapon" for grip in loadout.grips))


def _one_dc(old: Ability, changed: Ability) -> Ability:
    """An ability, its power and its repeat save often repeat one DC, so they move together."""
    power = changed.power
    if not (power and old.power):
        return changed
    was = old.power.dc or old.dc
    dc = power.dc if power.dc != old.power.dc else changed.dc if changed.dc != old.dc else was
    if dc == was:
        return changed
    effect = power.effect
    if dc and effect and effect.repeat and effect.repeat.dc == was:
        effect = replace(effect, repeat=replace(effect.repeat, dc=dc))
    return replace(changed, dc=dc, power=replace(power, dc=dc, effect=effect))


def with_ability(sheet: Sheet, index: int, changed: Ability | None) -> Sheet:
    """Add, change or remove an ability. A weapon that delivers it follows its new name."""
    before, after = sheet.abilities[:index], sheet.abilities[index + 1 :]
    old = next((each.key for each in sheet.abilities[index : index + 1]), None)
    if changed:
        changed = replace(changed, name=changed.name.strip(), choice=changed.choice.strip())
        if not changed.key:
            raise InputError("Give the ability a name.")
        twins = [each for each in before + after if each.key == changed.key]
        copy = changed.feature and all(each.feature for each in twins) and not feature_of(changed).figures
        if changed.key != old and twins and not copy:
            name = filled(changed, sheet).name
            raise InputError(f"There is another ability called “{name}”. Give this one its own name.")
        if old is not None:
            changed = _one_dc(sheet.abilities[index], changed)
    new = changed.key if changed else ""
    weapons = tuple(
        replace(each, riders=tuple(filter(None, (new if rider == old else rider for rider in each.riders))))
        for each in sheet.weapons
    )
    return replace(sheet, abilities=(*before, *filter(None, [changed]), *after), weapons=weapons)


def _listed(gear: Armor | Shield, make: Make, enhancement: int) -> Armor | Shield | None:
    """The core piece that this one is, if it is one."""
    find, build = (
        (armory.find_armor, armory.armor) if isinstance(gear, Armor) else (armory.find_shield, armory.shield)
    )
    return build(gear.name, enhancement, make == "mithral", make == "masterwork") if find(gear.name) else None


def make_of(gear: Armor | Shield) -> Make:
    """A sheet keeps only the check penalty, so the make is read back from it."""
    if isinstance(gear, Armor) and gear.mithral:
        return "mithral"
    plain = _listed(gear, "ordinary", 0)
    eased = gear.check_penalty - plain.check_penalty if plain else 0
    if eased > 1 and isinstance(gear, Shield):
        return "mithral"
    return "masterwork" if eased > 0 or gear.enhancement > 0 else "ordinary"


def remade(gear: Armor | Shield, make: Make, enhancement: int) -> Armor | Shield:
    listed = _listed(gear, make, enhancement)
    gear = replace(gear, enhancement=enhancement, check_penalty=(listed or gear).check_penalty)
    return replace(gear, mithral=make == "mithral") if isinstance(gear, Armor) else gear


def with_shield(sheet: Sheet, shield: Shield | None) -> Sheet:
    """A new shield takes a free mode in the usual loadout, and a removed one gives its modes back."""
    loadouts = sheet.loadouts
    if shield is None:
        loadouts = tuple(
            replace(each, grips=tuple(grip for grip in each.grips if grip != SHIELD and grip.name != BASH))
            for each in loadouts
        )
    elif loadouts and not sheet.shield and free_modes(sheet_profile(sheet)) > 0:
        loadouts = (replace(loadouts[0], grips=(*loadouts[0].grips, SHIELD)), *loadouts[1:])
    return replace(sheet, shield=shield, loadouts=loadouts)


def with_usual_loadout(sheet: Sheet, loadout: Loadout, *, keep_old: bool) -> Sheet:
    """Make `loadout` the one that the creature starts with. A printed routine is never dropped."""
    old = default_loadout(sheet)
    kept = sheet.loadouts if keep_old or old.printed else sheet.loadouts[1:]
    return replace(sheet, loadouts=(loadout, *(each for each in kept if each != loadout)))
