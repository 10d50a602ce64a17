"""A character that arrives by link: back at the GM's table, or on a player's card."""

from contextlib import suppress
from dataclasses import replace

from pyrules._campaign import party
from pyrules._campaign.campaign import Campaign
from pyrules._campaign.cards import as_the_player_knows, for_a_link, last_exchange, note_exchange
from pyrules._campaign.offers import Arrival, Offer, fingerprint, visit
from pyrules._campaign.records import CAMP, About, Exchange, new_key, new_seed
from pyrules._errors import SaveError
from pyrules._flow import carry_out
from pyrules._flow.merging import take_changes
from pyrules._flow.run import Run
from pyrules._flow.wounds import settle
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Join
from pyrules._model.fight import Fight
from pyrules._save.brief import described_as, is_brief
from pyrules._save.documents import SharedCharacter
from pyrules._views.card import earned
from pyrules._views.changes import character_changes


def character_arrival(campaign: Campaign, shared: SharedCharacter) -> Arrival:
    name, card, member = shared.character.name, _own_card(campaign, shared), _member(campaign, shared)
    new_card = Offer("card", "Open as my card", lambda: _add_card(campaign, shared))
    if member and (not card or shared.origin == campaign.head.key):
        found = _back_at_the_table(campaign, shared, member)
        found.offers += [] if card else [new_card._replace(label="Keep as a separate card")]
        return found
    if card:
        found = _onto_the_card(campaign, shared, card)
    else:
        note = f"A card is a player's own copy of {name}. It stays apart from any campaign that you run."
        found = Arrival(note, [new_card])
    if not member:
        found.offers.append(Offer("party", "Add to my party", lambda: _add_to_party(campaign, shared)))
    return found


def _own_card(campaign: Campaign, shared: SharedCharacter) -> Fight | None:
    for each in campaign.find("card", shared.origin):
        with suppress(SaveError):
            if any(it.id == shared.character.id for it in campaign.fight(each.id).combatants):
                return campaign.fight(each.id)
    return None


def _member(campaign: Campaign, shared: SharedCharacter) -> Combatant | None:
    """By its id if it came from this campaign, and otherwise by its name."""
    members, character = campaign.fight(CAMP).members, shared.character
    same = [each for each in members if shared.origin == campaign.head.key and each.id == character.id]
    return next(
        iter(same + [each for each in members if each.name.casefold() == character.name.casefold()]), None
    )


def _described(character: Combatant, like: Combatant) -> Combatant:
    """A brief link has left the descriptions out, which is no change."""
    return (
        replace(character, sheet=described_as(character.sheet, like.sheet))
        if is_brief(character.sheet)
        else character
    )


def _back_at_the_table(campaign: Campaign, shared: SharedCharacter, member: Combatant) -> Arrival:
    who, holder = member.id, campaign.holder()
    place = holder if any(each.id == who for each in campaign.fight(holder).combatants) else CAMP
    home = campaign.fight(place)
    member, route = home.get(who), "#/campaign" if place == CAMP else f"#/fight/{place}"
    back = visit("Go to the party" if place == CAMP else "Back to the fight", route)
    card = shared.card if shared.since else fingerprint(shared)
    last = last_exchange(campaign, member, card)
    if last and shared.sent <= last.sent:
        later = " or a later one" * bool(shared.since)
        return Arrival(f"This link{later} is already applied to {member.name}.", [back])
    ahead = home.clock - shared.clock
    since = last.character if last else shared.since or party.alone(as_the_player_knows(member), -ahead)
    before, after = _described(since, member), _described(shared.character, member)

    trial = Run(party.visited(home, home), force=True)
    take_changes(trial, trial.fight.get(who), before, after, ahead)
    settle(trial)
    changes = character_changes(member, trial.fight.get(who))
    if not changes and not character_changes(before, after):
        return Arrival(f"It has nothing new for {member.name}.", [back])

    def apply() -> str:
        with campaign.editing(place, f"{member.name} is updated from a card.") as run:
            take_changes(run, run.fight.get(who), before, after, ahead)
            note_exchange(campaign, run.fight.get(who), card, Exchange(shared.character, shared.sent))
        return route

    offer = Offer("update", "Apply these changes", apply, f"{member.name} is updated from the card.", place)
    return Arrival(
        f"What changed on the card is added to what has happened to {member.name} here. You can undo it.",
        [offer, back._replace(label="Keep mine")],
        changes,
        ""
        if shared.since
        else "This link does not say what changed on it, so it takes the place of your numbers.",
    )


def _issue(campaign: Campaign, member: Combatant, shared: SharedCharacter) -> None:
    """A card that moves to another of its player's devices is the same card still."""
    member.cards = {}
    exchange = Exchange(shared.since or shared.character)
    note_exchange(campaign, member, shared.card if shared.since else new_key(), exchange)


def _onto_the_card(campaign: Campaign, shared: SharedCharacter, card: Fight) -> Arrival:
    about, old = campaign.about(card.id), card.get(shared.character.id)
    new, route = _described(party.alone(shared.character), old), f"#/card/{card.id}/{old.id}"
    issued = next(filter(None, (last_exchange(campaign, old, key) for key in old.cards)), None)
    changes = character_changes(party.alone(old, shared.clock - card.clock), new)
    if earned(old) != earned(new):
        changes.append({"what": "Earned", "how": f"{earned(old) or 'none'} → {earned(new) or 'none'}"})
    if card.settings != shared.settings:
        changes.append({"what": "Table settings", "how": "changed"})

    def update() -> str:
        with campaign.editing(card.id, f"{old.name} is updated from a link.") as run:
            fight = run.fight
            fight.combatants, fight.clock, fight.stack = [new], shared.clock, []
            _issue(campaign, new, shared)
        campaign.write_about(card.id, replace(about, made=shared.made * 1000, settings=shared.settings))
        return route

    if not changes:
        # The GM has all that the card has, so changes are counted from here on.
        settled = issued and issued.character == (shared.since or shared.character)
        offer = visit("Open the card", route) if settled else Offer("update", "Open the card", update)
        return Arrival("This is the same as your card.", [offer])
    warning = ""
    if about.made > shared.made * 1000:
        warning = "Your card came from a newer link than this one."
    elif issued and character_changes(_described(issued.character, old), for_a_link(old)):
        warning = (
            "It takes the place of what you changed on your card. If the GM lacks that, send it back first."
        )
    offers = [Offer("update", "Apply these changes", update), visit("Keep mine", route)]
    return Arrival("This would change your card. You can undo it afterwards.", offers, changes, warning)


def _add_card(campaign: Campaign, shared: SharedCharacter) -> str:
    member = party.alone(shared.character)
    _issue(campaign, member, shared)
    card = Fight(name=member.name, phase="camp", combatants=[member], clock=shared.clock, seed=new_seed())
    about = About("card", shared.made * 1000, shared.origin, shared.settings)
    return f"#/card/{campaign.add_fight(card, about)}/{member.id}"


def _add_to_party(campaign: Campaign, shared: SharedCharacter) -> str:
    with campaign.editing(CAMP, f"{shared.character.name} joins from a link.") as run:
        camp, place = run.fight, len(run.fight.combatants)
        carry_out(run, Join(shared.character.sheet, "party"))
        joined, arriving = camp.combatants[place], party.alone(shared.character, camp.clock - shared.clock)
        camp.combatants[place] = replace(arriving, id=joined.id, member=True, cards={}, owner="")
        if shared.since:
            note_exchange(
                campaign, camp.combatants[place], shared.card, Exchange(shared.character, shared.sent)
            )
    return "#/campaign"
