"""Hit points, reserve, and how near to death a creature is."""

from typing import Literal, NamedTuple

from pyrules._content.conditions import CONDITIONS
from pyrules._model.combatant import Combatant, Side, Vitals
from pyrules._model.fight import Fight
from pyrules._model.settings import Settings
from pyrules._modifiers import Modifier, Total, stack
from pyrules._rules.profile import Profile, profile, remembered

Status = Literal["dead", "dying", "stable", "unconscious", "disabled", "staggered", "fine"]

SUMMONED = "summoned"  # the origin of the effect that keeps such a creature here
STABILIZE_DC = 10
FIRST_AID_DC = 15
_REST_OF_THE_FIGHT = 5  # rounds


class Healing(NamedTuple):
    hp: int
    reserve: int
    lost: int  # magical overflow with nowhere to go


@remembered
def normal_maximum(profile: Profile) -> Total:
    """Maximum hit points, and so maximum reserve, before any spell is paid for."""
    constitution = Modifier("Changed Con", profile.modifier_change("con") * profile.sheet.level)
    return stack([Modifier("Hit points", profile.sheet.hp), constitution, *profile.bonuses("max_hp")])


def maximum(profile: Profile, vitals: Vitals) -> int:
    """Both pools share this one number, so they cannot differ."""
    return max(0, normal_maximum(profile).value - vitals.lost_maximum)


@remembered
def dead_at(profile: Profile) -> int:
    """A creature with no Constitution is destroyed at 0, a swarm breaks up, and what was summoned is gone."""
    if "swarm" in profile.sheet.subtypes or any(each.origin == SUMMONED for each in profile.effects):
        return 0
    return -(profile.score("con") or 0)


def is_killed(profile: Profile, vitals: Vitals) -> bool:
    drained = profile.losses and "con" in profile.spent_scores()
    if drained or 0 < profile.sheet.level <= profile.stance.negative_levels:
        return True
    return vitals.hp <= 0 and vitals.hp <= dead_at(profile) and not _regenerates(profile, vitals)


def _regenerates(profile: Profile, vitals: Vitals) -> bool:
    return not vitals.regeneration_stopped and profile.does("regeneration") > 0


def stops_regeneration(profile: Profile, kinds: frozenset[str]) -> bool:
    """`kinds` are the type of some damage, and the qualities of what dealt it."""
    return any(not kinds.isdisjoint(ability.choices) for ability in profile.bending("regeneration"))


def status(profile: Profile, vitals: Vitals) -> Status:
    if vitals.dead:
        return "dead"
    if vitals.hp < 0 and profile.down:
        return "stable" if vitals.stable else "dying"
    if profile.unconscious:
        return "unconscious"
    if vitals.hp <= 0:
        return "disabled"
    return "staggered" if vitals.nonlethal == vitals.hp + vitals.temporary_hp else "fine"


def is_disabled(profile: Profile, vitals: Vitals) -> bool:
    """Whether it limps, and is hurt by acting. Ferocity spares a creature both."""
    return vitals.hp == 0 or (vitals.hp < 0 and bool(profile.does("never dying")))


def is_dying(profile: Profile, vitals: Vitals) -> bool:
    """Whether it loses a hit point a round. Ferocity keeps a creature up but does not stop that."""
    return vitals.hp < 0 and not (
        vitals.dead or vitals.stable or profile.does("never dying") or _regenerates(profile, vitals)
    )


def healing(profile: Profile, vitals: Vitals, amount: int, *, magical: bool) -> Healing:
    """Only magic overflows into reserve."""
    most = maximum(profile, vitals)
    hp = min(amount, max(0, most - vitals.hp))
    if not magical:
        return Healing(hp, 0, 0)
    reserve = min(amount - hp, max(0, most - vitals.reserve))
    return Healing(hp, reserve, amount - hp - reserve)


def breath(profile: Profile, vitals: Vitals) -> int:
    """The most reserve that catching one's breath can turn into hit points."""
    if profile.unconscious:
        return 0
    return max(0, min(vitals.reserve, maximum(profile, vitals) - vitals.hp))


def fast_healing(profile: Profile, vitals: Vitals) -> int:
    regeneration = 0 if vitals.regeneration_stopped else profile.does("regeneration")
    return regeneration + _steady_healing(profile)


@remembered
def _steady_healing(profile: Profile) -> int:
    return stack(profile.bonuses("fast_healing")).value


def unsettled(profile: Profile, vitals: Vitals) -> str:
    """What would go on hurting the creature if time passed, such as "dying and bleeding"."""
    if vitals.dead:
        return ""
    troubles = ["dying"] if is_dying(profile, vitals) else []
    for effect in profile.stance.effects:
        if effect.ongoing and effect.due is None:
            troubles.append("bleeding" if effect.ongoing.type == "bleed" else f"suffering from {effect.name}")
    return " and ".join(dict.fromkeys(troubles))


def damage_to_drop(fight: Fight, target: Combatant) -> int:
    """The least damage that leaves the target unconscious, dying or dead."""
    own, vitals = profile(target, fight.settings), target.vitals
    pool = vitals.hp + vitals.temporary_hp
    killing = pool - dead_at(own)
    if own.stays_up and not vitals.nonlethal:
        return max(0, killing)
    return max(0, min(killing, pool - vitals.nonlethal + 1))


def keeps_out(fight: Fight, combatant: Combatant, own: Profile) -> str:
    """The condition that takes a creature out for the rest of the fight, if one does."""
    # The effects are the combatant's own, since a forecast's shared profiles have lost their durations.
    for effect in combatant.stance.effects if "out" in own.flags else ():
        lasts = effect.ends is None or effect.ends - fight.clock >= _REST_OF_THE_FIGHT
        if lasts and not (
            effect.escapes or (effect.repeat and effect.repeat.cure and effect.repeat.every == 1)
        ):
            for name in effect.conditions:
                if name in own.conditions and "out" in CONDITIONS[name].flags:
                    return name
    return ""


def fights_for(combatant: Combatant, settings: Settings) -> Side:
    """Its own side, unless it is dominated."""
    if combatant.stance.effects and "turned" in profile(combatant, settings).flags:
        return "party" if combatant.side == "foes" else "foes"
    return combatant.side


def are_foes(fight: Fight, one: Combatant, other: Combatant) -> bool:
    if not (one.stance.effects or other.stance.effects):
        return one.side != other.side
    return fights_for(one, fight.settings) != fights_for(other, fight.settings)
