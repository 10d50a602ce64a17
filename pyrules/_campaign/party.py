"""The party is in one place: camp, or one fight. Here it is moved from one to another.

A fight that it has left keeps the members as they were then, for their places in the order and for its
history. Nothing counts those copies: they are written over when the party comes back.
"""

from dataclasses import replace

from pyrules._flow.copying import copied
from pyrules._flow.merging import later
from pyrules._flow.roster import copy_of
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Effect
from pyrules._model.fight import MOST_COMBATANTS, Fight

# What is a character's own, beside its stance. The rest of a combatant belongs to the fight.
_OWN = (
    *("name", "sheet", "vitals", "parries", "guards", "uses", "rounds_on", "built"),
    *("member", "experience", "pack", "cards", "owner"),
)


def _is_tied(effect: Effect) -> bool:
    """To another creature in the fight, like a grapple or an aura."""
    return bool(effect.partner) or effect.ends_on == "source"


def alone(member: Combatant, ahead: int = 0) -> Combatant:
    """A copy without the fight around it, for a clock that reads this much more."""
    effects = [each for each in member.stance.effects if not _is_tied(each)]
    stance = replace(
        member.stance,
        effects=tuple(replace(later(each, ahead), ends_before="") for each in effects),
        borrowed=None,
    )
    own = {name: getattr(member, name) for name in _OWN}
    return copy_of(Combatant(member.id, side="party", stance=stance, **own))


def _overwrite(seated: Combatant, member: Combatant) -> None:
    """What ties it to this fight stays, as does the place in the order of an effect that is unchanged."""
    effects, arriving = [], list(member.stance.effects)
    for effect in seated.stance.effects:
        if _is_tied(effect):
            effects.append(effect)
        elif (loose := replace(effect, ends_before="")) in arriving:
            arriving.remove(loose)
            effects.append(effect)
    taken = {each.id for each in effects}
    free = 1 + max([0, *taken, *(each.id for each in arriving)])
    effects += [replace(each, id=free + n) if each.id in taken else each for n, each in enumerate(arriving)]
    borrowed = seated.stance.borrowed if seated.sheet == member.sheet else None
    seated.stance = replace(member.stance, effects=tuple(effects), borrowed=borrowed)
    for name in _OWN:
        setattr(seated, name, getattr(member, name))


def bring(source: Fight, fight: Fight) -> None:
    """Give a fight the party as the source has it. The source is left as it is."""
    party = {each.id: alone(each, fight.clock - source.clock) for each in source.members}
    in_play = fight.phase == "running" or bool(fight.stack)
    fight.bench = [each for each in fight.bench if each.id in party]
    fight.combatants = [each for each in fight.combatants if in_play or each.id in party or not each.member]
    for seated in (*fight.combatants, *fight.bench):
        if seated.id in party:
            _overwrite(seated, party.pop(seated.id))
        else:
            seated.member = False  # it has left the party, and fights on as an ally
    for member in party.values():
        sits_out = fight.phase == "running" or (fight.phase == "setup" and member.vitals.dead)
        (fight.bench if sits_out or len(fight.combatants) >= MOST_COMBATANTS else fight.combatants).append(
            member
        )
    if fight.spoils.stash != source.spoils.stash:
        fight.spoils = replace(fight.spoils, stash=source.spoils.stash)


def visited(source: Fight, fight: Fight) -> Fight:
    """A copy of a fight as it would be with the party brought in."""
    copy = copied(fight)
    bring(source, copy)
    return copy


def differences(old: Fight, new: Fight) -> set[str]:
    """The records in which they differ."""
    before, after = ({each.id: each for each in (*it.combatants, *it.bench)} for it in (old, new))
    keys = {f"who/{who}" for who in before | after if before.get(who) != after.get(who)}
    if list(before) != list(after) or (old.prompt, old.stack) != (new.prompt, new.stack):
        keys.add("state")
    return keys | ({"spoils"} if old.spoils != new.spoils else set())
