"""How the party moves between camp and fights, when several fights may be open at once.

Each fight remembers how a member stood, there and in camp, when the two last agreed. Whichever side
has changed since then wins. A member who has changed on both sides is a clash, which the GM settles.
"""

from dataclasses import replace

from pyrules._model.combatant import Combatant
from pyrules._model.fight import MOST_COMBATANTS
from pyrules._save.codec import to_data
from pyrules._save.snapshot import Agreed, Snapshot
from pyrules._save.text import digest, dump


def alone(member: Combatant) -> Combatant:
    """What is a character's own, without the fight around them or any word of who else is in it."""
    effects = tuple(
        replace(effect, partner="", ends_before="", source="")
        for effect in member.stance.effects
        if effect.ends_on != "source"
    )
    return Combatant(
        member.id,
        member.name,
        member.sheet,
        replace(member.vitals),
        "party",
        replace(member.stance, effects=effects, borrowed=None),
        parries=member.parries,
        guards=member.guards,
        uses=dict(member.uses),
    )


def overwrite(member: Combatant, new: Combatant) -> None:
    """An effect that is unchanged keeps its ties to the fight, such as the other side of a grapple."""
    tied = dict(zip(alone(member).stance.effects, member.stance.effects, strict=True))
    new = alone(new)
    member.stance = replace(new.stance, effects=tuple(tied.get(each, each) for each in new.stance.effects))
    member.name, member.sheet, member.vitals, member.uses = new.name, new.sheet, new.vitals, new.uses
    member.parries, member.guards = new.parries, new.guards


def agreed(in_fight: Combatant, in_camp: Combatant) -> Agreed:
    return Agreed(_fingerprint(in_fight), _fingerprint(in_camp))


def bring_back(source: Snapshot, camp: Snapshot, *, settle_clashes: bool) -> list[str]:
    """Bring the party's state to camp, saving neither. Returns the names of those who clash."""
    from pyrules._flow import roster

    members = {member.id: member for member in camp.fight.combatants}
    fighters = {each.id: each for each in source.fight.combatants}
    returned = replace(camp.fight)
    roster.return_to_camp(source.fight, returned)
    clashes = []
    for member in returned.combatants:
        fighter, in_camp, last = (
            fighters.get(member.id),
            members.get(member.id),
            source.mustered.get(member.id),
        )
        if fighter is None or (last and (in_camp is None or _fingerprint(fighter) == last.in_fight)):
            continue
        # A fight that is still running has not let go of its grapples.
        untied = tuple(effect for effect in member.stance.effects if not effect.partner)
        member.stance = replace(member.stance, effects=untied)
        if in_camp and _fingerprint(in_camp) not in (last and last.in_camp, _fingerprint(member)):
            clashes.append(in_camp.name)
            if not settle_clashes:
                continue
        members[member.id] = member
        source.mustered[member.id] = agreed(fighter, member)
    camp.fight.combatants = list(members.values())
    camp.fight.clock = returned.clock
    return clashes


def catch_up(waiting: Snapshot, camp: Snapshot) -> bool:
    """Let a fight that has not begun take the party as camp has it now. Returns whether that changed it."""
    from pyrules._flow import roster

    fight, before = waiting.fight, dict(waiting.mustered)
    fighters = {each.id: each for each in fight.combatants}
    for member in camp.fight.combatants:
        fighter, last = fighters.get(member.id), before.get(member.id)
        if fighter and last and _fingerprint(fighter) == last.in_fight:
            overwrite(fighter, member)
        elif not (fighter or last or member.vitals.dead) and len(fight.combatants) < MOST_COMBATANTS:
            fighter = roster.copy_of(member)
            fight.combatants.append(fighter)
        else:
            continue
        waiting.mustered[member.id] = agreed(fighter, member)
    moved = fight.clock != camp.fight.clock
    fight.clock = camp.fight.clock
    return moved or waiting.mustered != before


def _fingerprint(member: Combatant) -> str:
    return digest(dump(to_data(alone(member))))
