"""Who can be picked as a target, the likeliest first."""

from typing import TypedDict

from pyrules._model.combatant import Combatant, Side
from pyrules._model.fight import Fight
from pyrules._modifiers import plain
from pyrules._rules.profile import profile
from pyrules._rules.vitality import maximum, status
from pyrules._views.words import dotted


def present(fight: Fight) -> list[Combatant]:
    return [each for each in fight.combatants if each.presence == "in"]


class TargetRow(TypedDict):
    id: str
    name: str
    side: Side
    detail: str


def _target(fight: Fight, combatant: Combatant) -> TargetRow:
    own = profile(combatant, fight.settings)
    state = status(own, combatant.vitals)
    pool = f"{plain(combatant.vitals.hp)}/{maximum(own, combatant.vitals)}"
    return {
        "id": combatant.id,
        "name": combatant.name,
        "side": combatant.side,
        "detail": dotted(state != "fine" and state, pool),
    }


def everyone(fight: Fight) -> list[TargetRow]:
    return [_target(fight, each) for each in sorted(present(fight), key=lambda each: each.vitals.dead)]


def targets(
    fight: Fight, actor: Combatant, *, helpful: bool = False, oneself: bool = False
) -> list[TargetRow]:
    """Allies come first for something helpful, and enemies who still stand for anything else."""

    def unlikeliness(other: Combatant) -> tuple[bool, ...]:
        fallen = not helpful and profile(other, fight.settings).down
        return other.vitals.dead, (other.side == actor.side) != helpful, fallen

    others = [each for each in present(fight) if oneself or each is not actor]
    return [_target(fight, each) for each in sorted(others, key=unlikeliness)]
