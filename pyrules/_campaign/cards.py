"""Characters that go to a player's card and come back.

Each side keeps the character as the two last had it in common. A link from a card holds that too, so the
GM's device applies only what has changed, and only once. Both sides note the exchange on the character
itself, so that undoing it takes the note back as well.
"""

from dataclasses import replace

from pyrules._campaign.campaign import Campaign
from pyrules._campaign.party import alone
from pyrules._campaign.records import Exchange, Rival
from pyrules._flow.merging import take_changes
from pyrules._flow.run import Run
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Effect
from pyrules._model.treasure import Treasure
from pyrules._save.codec import from_data, to_data
from pyrules._save.sheets import BookSheets
from pyrules._save.text import digest, dump, parse, reading

_MOST_CARDS = 1000


def as_the_player_knows(member: Combatant) -> Combatant:
    """Without the DCs of what afflicts it, which the GM's device goes on playing."""

    def known(effect: Effect) -> Effect:
        if effect.repeat:
            effect = replace(effect, repeat=None, ongoing=None, due=None)
        return replace(effect, escapes=(), dc=effect.dc if effect.source == member.id else 0)

    return replace(member, stance=replace(member.stance, effects=tuple(map(known, member.stance.effects))))


def for_a_link(member: Combatant) -> Combatant:
    """With no word of anyone else."""
    own = alone(member)
    effects = (each if each.source == own.id else replace(each, source="") for each in own.stance.effects)
    stance = replace(own.stance, effects=tuple(effects))
    return replace(
        own, stance=stance, cards={}, built=(), member=False, owner="", pack=Treasure(own.pack.coins)
    )


def last_exchange(campaign: Campaign, member: Combatant, card: str) -> Exchange | None:
    if card not in member.cards:
        return None
    with reading(f"The note of {member.name}'s card"):
        text = campaign.book.get(f"exchange/{member.cards[card]}")
        return from_data(parse(text), Exchange, BookSheets(campaign.book))


def note_exchange(campaign: Campaign, member: Combatant, card: str, exchange: Exchange) -> None:
    text = dump(to_data(exchange, BookSheets(campaign.book)))
    campaign.book.put(f"exchange/{digest(text)}", text)
    member.cards = dict([*member.cards.items()][-_MOST_CARDS:]) | {card: digest(text)}


def rivals(campaign: Campaign) -> dict[str, Rival]:
    """The disagreements that the GM has yet to settle, by key."""
    members = {each.id: each for each in campaign.as_left(campaign.holder()).members}
    found = {}
    for key in campaign.book.keys("rival/"):
        member = members.get(key.split("/")[1])
        if member and key not in member.cards:
            with reading(f"The other copy of {member.name}"):
                found[key] = from_data(parse(campaign.book.get(key)), Rival, BookSheets(campaign.book))
    return found


def settle(run: Run, open_rivals: dict[str, Rival], key: str, *, other: bool) -> None:
    """What has happened to the member since stays on top of whichever copy is chosen."""
    rival = open_rivals[key]
    member = run.fight.get(rival.kept.id)
    if other:
        take_changes(run, member, rival.kept, rival.other, run.fight.clock - rival.clock)
    member.cards = member.cards | {each: "" for each, it in open_rivals.items() if it.kept.id == member.id}
