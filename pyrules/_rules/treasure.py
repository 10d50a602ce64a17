"""Gear as it comes off one sheet and goes onto another."""

from collections.abc import Iterable
from dataclasses import replace
from typing import get_args

from pyrules._content.features import filled
from pyrules._content.weapon_magic import properties_of, with_properties
from pyrules._content.weapons import NATURAL_ATTACKS, RANGED_WEAPONS, SIZES, find_weapon, weapon
from pyrules._model.combatant import Combatant
from pyrules._model.gear import Armor, Effort, Shield, Size, Weapon
from pyrules._model.sheet import ITEMS, Ability, Sheet
from pyrules._model.treasure import COPPER_A_GOLD, Item, Treasure
from pyrules._rules.rearming import still_usable, with_renamed

_EFFORTS: tuple[Effort, ...] = get_args(Effort)
_OF_THE_WEAPON = {"masterwork", "keen", "speed", "ignores armor", "nonlethal"}  # and not of its wielder
LONGEST_ITEM_NAME = 150
_MOST_NAMED = 50
_MOST_ITEMS = 1000


def coin_words(copper: int) -> str:
    gold, rest = divmod(copper, COPPER_A_GOLD)
    parts = [(gold, "gp"), (rest // 10, "sp"), (rest % 10, "cp")]
    return " ".join(f"{count:,} {coin}" for count, coin in parts if count) or "0 gp"


def item_words(item: Item) -> str:
    return item.name + f" ×{item.count}" * (item.count > 1)


def hoard_words(hoard: Treasure) -> str:
    named = [item_words(each) for each in hoard.items[:_MOST_NAMED]]
    more = len(hoard.items) - len(named)
    return ", ".join(named + [f"{more} more"] * (more > 0) + [coin_words(hoard.coins)] * bool(hoard.coins))


def with_items(hoard: Treasure, items: Iterable[Item]) -> Treasure:
    """Equal things are one entry."""
    held = list(hoard.items)
    for item in items:
        place = next((n for n, each in enumerate(held) if replace(each, count=item.count) == item), None)
        if place is None:
            held.append(item)
        else:
            held[place] = replace(item, count=held[place].count + item.count)
    return replace(hoard, items=tuple(held))


def without(hoard: Treasure, item: Item) -> Treasure | None:
    """None if it does not hold that many."""
    for place, each in enumerate(hoard.items):
        if replace(each, count=item.count) == item and each.count >= item.count:
            rest = (replace(each, count=each.count - item.count),) if each.count > item.count else ()
            return replace(hoard, items=hoard.items[:place] + rest + hoard.items[place + 1 :])
    return None


# Off a sheet


def _titled(name: str, enhancement: int) -> str:
    name = name[:LONGEST_ITEM_NAME]
    return f"+{enhancement} {name[:1].lower()}{name[1:]}" if enhancement > 0 and "+" not in name else name


def armor_item(worn: Armor | Shield, size: Size) -> Item:
    name = _titled(
        f"Mithral {worn.name.lower()}" if _is_unsaid_mithral(worn) else worn.name, worn.enhancement
    )
    return (
        Item(name, size=size, armor=worn) if isinstance(worn, Armor) else Item(name, size=size, shield=worn)
    )


def _is_unsaid_mithral(worn: Armor | Shield) -> bool:
    return isinstance(worn, Armor) and worn.mithral and "mithral" not in worn.name.lower()


def ability_item(ability: Ability, count: int = 1) -> Item:
    """Potions and scrolls are counted, and a wand has charges."""
    name = ability.name[:LONGEST_ITEM_NAME].removesuffix(f" ({ability.kind})")
    if ability.kind not in ITEMS:
        amount = f" {'+' * (ability.amount < 10)}{ability.amount}" * bool(
            ability.amount
        ) + f" ({ability.choice})" * bool(ability.choice)
        return Item((name + amount)[:LONGEST_ITEM_NAME], ability=replace(ability, name="", kind=None))
    title = name if str(ability.kind) in name.lower() else f"{str(ability.kind).title()} of {name.lower()}"
    if ability.kind == "wand":
        return Item(title, ability=replace(ability, name=name, uses=count))
    return Item(title, count, ability=replace(ability, name=name, uses=1))


def _is_gear(held: Weapon) -> bool:
    known = find_weapon(held.base or held.name)
    bodily = known in NATURAL_ATTACKS or "unarmed" in (known or "")
    return held.kind == "manufactured" and not bodily and {"massive", "touch"}.isdisjoint(held.traits)


def _made_for(held: Weapon, wielder: Size) -> Size:
    return SIZES[max(0, min(len(SIZES) - 1, SIZES.index(wielder) + held.wrong_size))]


def _as_found(held: Weapon, wielder: Size) -> Weapon:
    """Without what a stat block put down to its wielder."""
    magic = held.extras if held.enhancement else ()
    known = find_weapon(held.base or held.name)
    if known is None:
        return replace(held, count=1, attack_bonus=0, damage_bonus=0, riders=(), extras=magic, wrong_size=0)
    plain = weapon(known, _made_for(held, wielder))
    if held.ranged and not plain.ranged and f"thrown {known}" in RANGED_WEAPONS:
        plain = weapon(f"thrown {known}", _made_for(held, wielder))
    traits = (*plain.traits, *(each for each in held.traits if each in _OF_THE_WEAPON))
    found = replace(
        plain,
        name=held.name,
        enhancement=held.enhancement,
        strength_cap=held.strength_cap,
        qualities=held.qualities,
        traits=tuple(dict.fromkeys(traits)),
        extras=magic,
    )
    return with_properties(found, properties_of(held)) if held.enhancement else found


def _weapon_items(sheet: Sheet) -> list[Item]:
    """A weapon that can be held or thrown is on the sheet twice, and is one thing."""
    kinds: dict[tuple[str, int, int], list[Weapon]] = {}
    for held in filter(_is_gear, sheet.weapons):
        kind = (held.base or held.name, held.enhancement)
        twin = next((key for key, same in kinds.items() if key[:2] == kind and _are_twins(same, held)), None)
        kinds.setdefault(twin or (*kind, len(kinds)), []).append(held)
    items = []
    for same in kinds.values():
        first = min(same, key=lambda each: each.ranged)
        found = tuple(_as_found(each, sheet.size) for each in same)
        items.append(
            Item(_titled(first.name, first.enhancement), first.count, _made_for(first, sheet.size), found)
        )
    return items


def _are_twins(same: list[Weapon], held: Weapon) -> bool:
    return len(same) == 1 and same[0].ranged != held.ranged


def _stock(item: Ability) -> int:
    return 1 if item.uses is None else item.uses


def gear_of(owner: Combatant) -> list[Item]:
    sheet = owner.sheet
    items = _weapon_items(sheet) + [
        armor_item(each, sheet.size) for each in (sheet.armor, sheet.shield) if each
    ]
    for ability in sheet.abilities:
        if ability.kind in ITEMS:
            left = _stock(ability) - owner.uses.get(ability.key, 0)
            items += [ability_item(ability, left)] if left > 0 else []
        elif ability.feature and (whole := filled(ability, sheet)).kind == "worn":
            items.append(ability_item(replace(ability, name=whole.name)))
    return items


def carried(owner: Combatant) -> list[Item]:
    return [*gear_of(owner), *owner.pack.items][:_MOST_ITEMS]


def unequip(owner: Combatant, item: Item) -> bool:
    """Returns whether it had that on its sheet."""
    sheet, had = owner.sheet, Treasure(items=tuple(gear_of(owner)))
    if without(had, item) is None:
        return False
    if item.armor or item.shield:
        sheet = replace(sheet, armor=None) if item.armor else replace(sheet, shield=None)
    elif item.ability:
        kind, key = item.ability.kind, item.ability.key
        own = next(each for each in sheet.abilities if _is_same(each, key, kind))
        spent = owner.uses.pop(own.key, 0) if kind in ITEMS else 0
        left = _stock(own) - spent - item.count if kind in ITEMS - {"wand"} else 0
        kept = (
            replace(each, uses=left) if each is own else each
            for each in sheet.abilities
            if each is not own or left
        )
        sheet = replace(sheet, abilities=tuple(kept))
    for name in (each.name for each in item.weapons):
        weapons = (
            replace(each, count=each.count - item.count * (each.name == name)) for each in sheet.weapons
        )
        sheet = replace(sheet, weapons=tuple(each for each in weapons if each.count > 0))
        if all(each.name != name for each in sheet.weapons):
            sheet = replace(sheet, loadouts=tuple(with_renamed(each, name, None) for each in sheet.loadouts))
    owner.built, owner.sheet = still_usable(owner.built, owner.sheet, sheet), sheet
    return True


def _is_same(own: Ability, key: str, kind: str | None) -> bool:
    return own.key.removesuffix(f" ({kind})") == key and (own.kind == kind or kind not in ITEMS)


# Onto a sheet


def _steps(item: Item, owner: Combatant) -> int:
    return SIZES.index(item.size) - SIZES.index(owner.sheet.size)


def misfit(item: Item, owner: Combatant) -> str:
    """Why the owner could not use it, if so."""
    steps = _steps(item, owner)
    unwieldy = any(not 0 <= _EFFORTS.index(each.effort) + steps < len(_EFFORTS) for each in item.weapons)
    if unwieldy or (steps and (item.armor or item.shield)):
        return f"{item.name} is made for a {item.size} creature, and {owner.name} is {owner.sheet.size}."
    return ""


def _free_name(name: str, taken: set[str]) -> str:
    names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 3)))
    return next(each for each in names if each not in taken)


def equip(owner: Combatant, item: Item) -> None:
    """What it replaces goes into the pack, as do spares and whatever has no place on a sheet."""
    sheet, spare = owner.sheet, [replace(item, count=item.count - 1)] if item.count > 1 else []
    if item.weapons:
        steps, spare = _steps(item, owner), []
        for held in item.weapons:
            effort = _EFFORTS[max(0, min(len(_EFFORTS) - 1, _EFFORTS.index(held.effort) + steps))]
            name = _free_name(_titled(held.name, held.enhancement), {each.name for each in sheet.weapons})
            own = replace(held, name=name, effort=effort, wrong_size=steps, count=item.count)
            sheet = replace(sheet, weapons=(*sheet.weapons, own))
    elif item.armor or item.shield:
        worn = sheet.armor if item.armor else sheet.shield
        spare += [armor_item(worn, sheet.size)] if worn else []
        sheet = replace(sheet, armor=item.armor or sheet.armor, shield=item.shield or sheet.shield)
    elif item.ability and item.ability.kind in ITEMS:
        sheet, spare = _stocked(sheet, item.ability, (item.ability.uses or 1) * item.count), []
    elif item.ability:
        old = [each for each in sheet.abilities if each.key == item.ability.key]
        spare += [ability_item(replace(each, name=filled(each, sheet).name)) for each in old]
        sheet = replace(
            sheet, abilities=(*(each for each in sheet.abilities if each not in old), item.ability)
        )
    else:
        spare = [item]
    owner.sheet, owner.pack = sheet, with_items(owner.pack, spare)


def _stocked(sheet: Sheet, new: Ability, uses: int) -> Sheet:
    """A sheet has one entry for each name, so more of a kind add to its uses."""
    for own in sheet.abilities:
        if _is_same(own, new.key, new.kind):
            more = replace(own, uses=_stock(own) + uses)
            return replace(sheet, abilities=tuple(more if each is own else each for each in sheet.abilities))
    taken = any(each.key == new.key for each in sheet.abilities)
    added = replace(new, name=new.name + f" ({new.kind})" * taken, uses=uses)
    return replace(sheet, abilities=(*sheet.abilities, added))
