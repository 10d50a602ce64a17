"""What goes on hurting a creature each round, in a fight or out of one."""

from pyrules._flow.run import Run
from pyrules._model.combatant import Combatant
from pyrules._model.frames import CheckFrame, OngoingFrame
from pyrules._rules.vitality import is_dying


def suffer(run: Run, combatant: Combatant) -> None:
    """Call for this round's bleeding, poison and repeat saves, and then the check to stabilize."""
    who, vitals = combatant.id, combatant.vitals
    # The GM is not asked to roll for fallen monsters.
    unattended = combatant.side == "foes" and run.profile(combatant).down
    if vitals.hp < 0 and is_dying(run.profile(combatant), vitals):
        run.push(CheckFrame(who=who, purpose="stabilize", name="con", roll_all=unattended))
    for effect in combatant.stance.effects:
        if effect.ongoing or effect.repeat:
            run.push(OngoingFrame(who=who, effect=effect.id, roll_all=unattended))
