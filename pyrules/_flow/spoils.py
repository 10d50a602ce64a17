"""Sharing out experience and treasure."""

from dataclasses import replace

from pyrules._errors import InputError
from pyrules._flow.effects import follow_maximum
from pyrules._flow.roster import learn
from pyrules._flow.run import Run
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Award, Hand, Learn, Study
from pyrules._model.fight import Fight
from pyrules._model.treasure import COPPER_A_GOLD, LOOT, NO_TREASURE, STASH, Item, Treasure
from pyrules._rules import advancement, treasure
from pyrules._rules.defense import defense
from pyrules._rules.spells import adjusted_level, highest_castable, spell_title
from pyrules._rules.vitality import normal_maximum

_MOST_TOLD = 200  # lines of one fight in the journal


def award(run: Run, command: Award) -> None:
    fight, track = run.fight, command.track
    shares = [(fight.get(who), share) for who, share in command.shares.items() if share]
    if not shares:
        raise InputError("Give someone some experience.")
    for member, share in shares:
        member.experience = max(0, advancement.experience(member, track) + share)
    by_share: dict[int, list[str]] = {}
    for member, share in shares:
        by_share.setdefault(share, []).append(member.name)
    words = "; ".join(
        f"{share:,}{' each' * (len(names) > 1)} to {', '.join(names)}" for share, names in by_share.items()
    )
    run.say(f"Experience: {words}.", "rest")
    if ready := [member.name for member, _ in shares if advancement.can_level_up(member, track)]:
        run.say(f"{', '.join(ready)} can level up.", "rest", "heal")
    if fight.phase != "camp":
        fight.spoils = replace(fight.spoils, awarded=(*fight.spoils.awarded, words)[-_MOST_TOLD:])


def _hoard(fight: Fight, place: str) -> Treasure:
    if place == LOOT:
        return fight.spoils.loot
    return fight.spoils.stash if place == STASH else fight.get(place).pack


def _is_pile(place: str) -> bool:
    return place in (LOOT, STASH)


def _keep(fight: Fight, place: str, hoard: Treasure) -> None:
    if place == LOOT:
        fight.spoils = replace(fight.spoils, loot=hoard)
    elif place == STASH:
        fight.spoils = replace(fight.spoils, stash=hoard)
    else:
        fight.get(place).pack = hoard


def _called(fight: Fight, place: str) -> str:
    return f"the {place}" if _is_pile(place) else fight.get(place).name


def _take(fight: Fight, giver: str, item: Item) -> None:
    if not giver:
        return
    if (rest := treasure.without(_hoard(fight, giver), item)) is not None:
        _keep(fight, giver, rest)
    elif _is_pile(giver) or not treasure.unequip(fight.get(giver), item):
        raise InputError(f"{item.name} is no longer with {_called(fight, giver)}.")


def _tell(run: Run, command: Hand | Study, words: str) -> None:
    fight = run.fight
    found = command.giver in ("", LOOT) and not (isinstance(command, Hand) and {*command.takers} <= {LOOT})
    if found and fight.phase != "camp":
        fight.spoils = replace(fight.spoils, handed=(*fight.spoils.handed, words)[-_MOST_TOLD:])


def hand(run: Run, command: Hand) -> None:
    fight, giver, takers, item = run.fight, command.giver, command.takers, command.item
    names = ", ".join(_called(fight, each) for each in takers)
    if giver in takers and item and _is_pile(giver):
        raise InputError(f"It is in {names} already.")
    if command.everything:
        what = _sweep(fight, giver, takers)
    elif item:
        _hand_item(run, giver, takers, item)
        what = treasure.item_words(item)
    else:
        what = treasure.coin_words(_hand_coins(fight, command))
    words = f"{what} to {names}" if takers else f"{what} gone from {_called(fight, giver)}"
    run.say(f"{words}.", "rest")
    _tell(run, command, words)


def _sweep(fight: Fight, giver: str, takers: tuple[str, ...]) -> str:
    if {giver, *takers} != {LOOT, STASH} or len(takers) != 1 or not (hoard := _hoard(fight, giver)):
        raise InputError("There is nothing to move.")
    pile = treasure.with_items(_hoard(fight, takers[0]), hoard.items)
    _keep(fight, takers[0], replace(pile, coins=pile.coins + hoard.coins))
    _keep(fight, giver, NO_TREASURE)
    return treasure.hoard_words(hoard)


def _drawback(run: Run, owner: Combatant, item: Item) -> str:
    """Armor can cost Dexterity, and any armor or shield costs a monk his own bonus."""
    trying = replace(owner)
    treasure.equip(trying, item)
    before, after = (defense(run.profile(each)).value for each in (owner, trying))
    return f"With it, {owner.name}'s Defense falls from {before} to {after}." * (after < before)


def _hand_item(run: Run, giver: str, takers: tuple[str, ...], item: Item) -> None:
    fight = run.fight
    if len(takers) > 1 or not (giver or takers) or not item.name.strip():
        raise InputError("An item needs a name, and goes to one place.")
    owners = [fight.get(each) for each in takers if not _is_pile(each)]
    for owner in owners:
        run.warn(treasure.misfit(item, owner), "armor")
        run.caution(_drawback(run, owner, item), "armor")
    run.obey()
    wearers = [each for each in fight.combatants if each.id in {giver, *takers}]
    maximums = [normal_maximum(run.profile(each)).value for each in wearers]
    for each in wearers:
        run.watch(each)
    _take(fight, giver, item)
    for owner in owners:
        treasure.equip(owner, item)
    for each, before in zip(wearers, maximums, strict=True):
        follow_maximum(run, each, before)
    for pile in filter(_is_pile, takers):
        _keep(fight, pile, treasure.with_items(_hoard(fight, pile), [item]))


def _hand_coins(fight: Fight, command: Hand) -> int:
    """Returns the copper that moved. What does not divide evenly goes to the first."""
    giver, takers = command.giver, command.takers
    purse = _hoard(fight, giver) if giver else None
    coins = purse.coins if purse is not None and command.all_coins else command.coins * COPPER_A_GOLD
    if coins <= 0 or not (giver or takers):
        raise InputError("Say how many gold pieces, and where they go.")
    if purse is not None:
        if coins > purse.coins:
            raise InputError(
                f"There is only {treasure.coin_words(purse.coins)} with {_called(fight, giver)}."
            )
        _keep(fight, giver, replace(purse, coins=purse.coins - coins))
    for place, taker in enumerate(takers):
        share = coins // len(takers) + (coins % len(takers)) * (place == 0)
        hoard = _hoard(fight, taker)
        _keep(fight, taker, replace(hoard, coins=hoard.coins + share))
    return coins


def study(run: Run, command: Study) -> None:
    student, spell = run.fight.get(command.who), command.item.teaches
    if spell is None:
        raise InputError(f"{command.item.name} teaches no spell.")
    if adjusted_level(spell) > (highest := highest_castable(student.sheet)):
        run.caution(f"{student.name} cannot cast it yet: it is above level {highest}.", "spells")
    run.obey()
    _take(run.fight, command.giver, replace(command.item, count=1))
    learn(run, Learn(student.id, spell))
    _tell(run, command, f"{spell_title(spell)} learnt by {student.name}")
