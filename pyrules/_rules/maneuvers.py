"""A maneuver's bonus, the number that it must reach, and what rules it out."""

from pyrules._model.combatant import Combatant
from pyrules._model.commands import ManeuverKind
from pyrules._model.effects import Effect
from pyrules._model.fight import Fight
from pyrules._modifiers import Line, Total
from pyrules._rules.actions import Cost
from pyrules._rules.attack import OPEN_GROUND
from pyrules._rules.checks import cmb, cmd, skill
from pyrules._rules.full_attack import lingering_penalty
from pyrules._rules.hurdles import is_hold
from pyrules._rules.modes import has_two_free_hands
from pyrules._rules.profile import Profile, profile
from pyrules._rules.reactions import is_flat_footed

ATTACHED = "attach"  # the origin of a hold that needs no keeping up
SKILLED = {"feint": "Bluff", "demoralize": "Intimidate"}
GRAPPLES = frozenset({"grapple", "pin", "swallow"})
IN_PLACE_OF_A_SWING: tuple[ManeuverKind, ...] = ("trip", "disarm", "sunder")
_ONE_SIZE_UP = frozenset({"trip", "bull rush", "overrun"})
_SUFFERED = {"trip": "tripped", "grapple": "grappled", "bull rush": "pushed", "disarm": "disarmed"}
_LIKE = {
    "pin": "grapple",
    "swallow": "grapple",
    "pull": "bull rush",
    "push": "bull rush",
    "awesome blow": "bull rush",
}


def hold_on(actor: Combatant, target: Combatant) -> Effect | None:
    """The actor's side of a hold that it controls."""
    return next(
        (each for each in actor.stance.effects if each.in_control and each.partner == target.id), None
    )


def keeps_hold(actor: Combatant, target: Combatant, kind: str) -> bool:
    return kind in GRAPPLES and hold_on(actor, target) is not None


def kept_token(target: str) -> str:
    """Among a turn's spent actions: the hold on this creature was made or kept up."""
    return f"held {target}"


def fresh_token(target: str) -> str:
    """Likewise: it was made only this turn."""
    return f"seized {target}"


def held_all_turn(actor: Combatant, target: Combatant) -> bool:
    return hold_on(actor, target) is not None and fresh_token(target.id) not in actor.spent


def maneuver_cost(own: Profile, actor: Combatant, target: Combatant, kind: str) -> Cost:
    if kind == "swallow" and own.does("fast swallow"):
        return "free"
    quick = (
        own.does("quick feint")
        if kind == "feint"
        else keeps_hold(actor, target, kind) and own.does("quick hold")
    )
    return "move" if quick else "standard"


def why_impossible(own: Profile, target: Profile, kind: str) -> str:
    """What is said of the target, such as "cannot be tripped"."""
    like = _LIKE.get(kind, kind)
    if like in target.immunities:
        return f"cannot be {_SUFFERED.get(like, 'beaten that way')}"
    if kind in _ONE_SIZE_UP and target.size_rank > own.size_rank + 1:
        return f"is too large to {kind}"
    if kind == "feint" and "mindless" in target.kinds:
        return "has no mind to fool"
    return "cannot be shaken" if kind == "demoralize" and "shaken" in target.immunities else ""


def _skill_bonus(own: Profile, other: Profile, kind: str) -> Total:
    bonus = skill(own, SKILLED[kind])
    if kind == "demoralize":
        gap = own.size_rank - other.size_rank
        return bonus.plus("Larger" if gap > 0 else "Smaller", 4 * ((gap > 0) - (gap < 0)))
    if other.sheet.scores.get("int", 3) <= 2:
        return bonus.plus("Against an animal's wits", -8)
    return bonus.plus("Against one that is no humanoid", -4 * (other.sheet.type != "humanoid"))


def maneuver_bonus(
    fight: Fight, actor: Combatant, target: Combatant, kind: str, *, free: bool = False
) -> Total:
    own, other = profile(actor, fight.settings), profile(target, fight.settings)
    if kind in SKILLED:
        return _skill_bonus(own, other, kind)
    flanking = actor.versus.get(target.id, OPEN_GROUND).flanking and "flanking" not in other.immunities
    bonus = cmb(own, kind).plus("Flanking", 2 * flanking).including(lingering_penalty(own, actor.spent))
    bonus = bonus.plus("Target is stunned", 4 * ("stunned" in other.conditions))
    bonus = bonus.plus("Keeping the hold", 5 * (keeps_hold(actor, target, kind) and not free))
    handed = kind in GRAPPLES and not free and own.sheet.type == "humanoid" and own.sheet.modes
    bonus = bonus.plus("Without two free hands", -4 * bool(handed and not has_two_free_hands(own)))
    for modifier in own.pending("attack", "melee_attack"):
        bonus = bonus.plus(modifier.source, modifier.amount)
    if kind == "escape":
        return max(bonus, skill(own, "Escape Artist"), key=lambda total: total.value)
    return bonus


def maneuver_dc(fight: Fight, actor: Combatant, target: Combatant, kind: str) -> Total:
    other = profile(target, fight.settings)
    if kind not in SKILLED:
        return cmd(other, kind, flat_footed=is_flat_footed(fight, target, actor))
    base = Total(10, (Line("Base", 10),))
    if kind == "demoralize":
        return base.plus("Hit Dice", other.sheet.level).plus("Wis", other.modifiers["wis"])
    wary = base.plus("BAB", other.sheet.bab).plus("Wis", other.modifiers["wis"])
    trained = base.plus("Sense Motive", skill(other, "Sense Motive").value)
    return max(wary, trained, key=lambda total: total.value)


def is_held_by(victim: Combatant, holder: Combatant) -> bool:
    """Grappled by it, latched on to, or inside it."""
    inside = (each for each in victim.stance.effects if each.partner == holder.id and is_hold(each))
    return hold_on(holder, victim) is not None or any(not each.in_control for each in inside)
