"""A maneuver's bonus, and the number that it must reach."""

from pyrules._model.combatant import Combatant
from pyrules._model.fight import Fight
from pyrules._modifiers import Line, Total
from pyrules._rules.attack import OPEN_GROUND
from pyrules._rules.checks import cmb, cmd, skill
from pyrules._rules.full_attack import lingering_penalty
from pyrules._rules.profile import profile
from pyrules._rules.reactions import is_flat_footed


def keeps_hold(actor: Combatant, target: Combatant, kind: str) -> bool:
    holds = (effect.in_control and effect.partner == target.id for effect in actor.stance.effects)
    return kind in {"grapple", "pin"} and any(holds)


def maneuver_bonus(fight: Fight, actor: Combatant, target: Combatant, kind: str) -> Total:
    own = profile(actor, fight.settings)
    if kind == "feint":
        return skill(own, "Bluff")
    bonus = cmb(own, kind).plus("Flanking", 2 * actor.versus.get(target.id, OPEN_GROUND).flanking)
    bonus = bonus.including(lingering_penalty(own, actor.spent))
    bonus = bonus.plus("Target is stunned", 4 * ("stunned" in profile(target, fight.settings).conditions))
    bonus = bonus.plus("Keeping the hold", 5 * keeps_hold(actor, target, kind))
    for modifier in own.pending("attack", "melee_attack"):
        bonus = bonus.plus(modifier.source, modifier.amount)
    if kind == "escape":
        return max(bonus, skill(own, "Escape Artist"), key=lambda total: total.value)
    return bonus


def maneuver_dc(fight: Fight, actor: Combatant, target: Combatant, kind: str) -> Total:
    other = profile(target, fight.settings)
    if kind != "feint":
        return cmd(other, kind, flat_footed=is_flat_footed(fight, target, actor))
    base = Total(10, (Line("Base", 10),))
    wary = base.plus("BAB", other.sheet.bab).plus("Wis", other.modifiers["wis"])
    trained = base.plus("Sense Motive", skill(other, "Sense Motive").value)
    return max(wary, trained, key=lambda total: total.value)
