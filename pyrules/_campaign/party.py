"""How the party moves between camp and fights, when several fights may be open at once.

A fight remembers each member as camp had them. Going back, a member whom the fight left unchanged
stays as camp has them now. One who has changed in both places is a clash, which the GM settles.
"""

from copy import deepcopy

from pyrules._model.combatant import Combatant
from pyrules._save.codec import to_data
from pyrules._save.snapshot import Snapshot
from pyrules._save.text import digest, dump


def fingerprint(member: Combatant) -> str:
    return digest(dump(to_data(member)))


def bring_back(source: Snapshot, camp: Snapshot, *, overwrite: bool) -> list[str]:
    """Bring the party's state to camp, saving neither. Returns the names of those who clash."""
    from pyrules._flow import roster

    before = {member.id: member for member in camp.fight.combatants}
    returned = deepcopy(camp.fight, {id(member.sheet): member.sheet for member in before.values()})
    roster.return_to_camp(source.fight, returned)
    clashes = []
    for member in returned.combatants:
        ours, base = fingerprint(member), source.mustered.get(member.id)
        in_camp = before.get(member.id)
        if ours == base or (base and not in_camp):
            continue
        if in_camp and fingerprint(in_camp) not in (base, ours):
            clashes.append(in_camp.name)
            if not overwrite:
                continue
        before[member.id] = member
        source.mustered[member.id] = ours
    camp.fight.combatants = list(before.values())
    camp.fight.clock = max(camp.fight.clock, returned.clock)
    camp.fight.joined = max(camp.fight.joined, returned.joined)
    return clashes
