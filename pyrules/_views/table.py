"""The players' view of a fight: the order, vague health for foes, and no trace of the hidden."""

from dataclasses import replace

from pyrules._model.combatant import Combatant
from pyrules._model.fight import Fight
from pyrules._model.table import Pools, Seat, Table, Veil
from pyrules._rules import vitality
from pyrules._rules.profile import profile
from pyrules._views.words import status_word


def hidden_turn(fight: Fight) -> bool:
    return fight.phase == "running" and any(
        each.hidden and each.id == fight.active for each in fight.combatants
    )


def players_table(fight: Fight, veil: Veil | None = None) -> Table:
    if veil is None:
        return Table(fight.phase, fight.round, _seats(fight, fight.active))
    return veil.table if veil.still else replace(veil.table, seats=_seats(fight, veil.active))


def pools(fight: Fight, combatant: Combatant) -> Pools:
    now, vitals = profile(combatant, fight.settings), combatant.vitals
    normal = vitality.normal_maximum(now).value
    return Pools(vitals.hp, vitals.reserve, vitality.maximum(now, vitals), normal, vitals.temporary_hp)


def _is_known(combatant: Combatant) -> bool:
    """The players know their own numbers, and not those of a monster that fights beside them."""
    return combatant.side == "party" and (combatant.member or combatant.sheet.role == "character")


def _seats(fight: Fight, active: str) -> tuple[Seat, ...]:
    from pyrules._flow.names import is_unseen, public_name  # the first screen does without the flow

    return tuple(
        Seat(
            public_name(each),
            each.side,
            health(fight, each),
            tuple(sorted(set(profile(each, fight.settings).conditions) - {"unconscious", "helpless"})),
            pools(fight, each) if _is_known(each) else None,
            fight.phase == "running" and each.id == active,
        )
        for each in fight.combatants
        if not is_unseen(each)
    )


def health(fight: Fight, combatant: Combatant) -> str:
    """For the party, only a state that the numbers do not say."""
    now, vitals = profile(combatant, fight.settings), combatant.vitals
    if combatant.presence == "fled":
        return "Fled"
    if _is_known(combatant):
        return status_word(vitality.status(now, vitals))
    if now.down or "unconscious" in now.conditions:
        return "Down"
    left, whole = vitals.hp - vitals.nonlethal, vitality.maximum(now, vitals)
    if left >= whole:
        return "Unhurt"
    if 2 * left > whole:
        return "Hurt"
    return "Bloodied" if 4 * left > whole else "Near death"
