"""What the sheets over the fight screen ask about one creature. None of these calls changes anything."""

from dataclasses import replace
from typing import TypedDict

from pyrules._bridge.session import Session, calls
from pyrules._campaign import current_campaign
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Cast, Equip, Use
from pyrules._model.fight import Fight
from pyrules._model.sheet import Metamagic, Sheet
from pyrules._rules.profile import profile
from pyrules._views import vocabulary as words
from pyrules._views.actions import details as in_full
from pyrules._views.actions import learning, more, stunts, targets
from pyrules._views.actions.aiming import AimView, aim_view
from pyrules._views.actions.loadouts import LoadoutBuilder, LoadoutList, builder, loadout_list
from pyrules._views.actions.powers import PowerList, power_list
from pyrules._views.stat_block import StatBlock, stat_block


def _find(session: Session, fight: str, who: str, card: bool = False) -> tuple[Fight, Combatant]:
    """For a player's `card`, the fight is without anyone that the players should not see."""
    state = current_campaign(session).fight(fight)
    if card:
        seen = [
            each for each in state.combatants if each.id == who or (each.side == "party" and not each.hidden)
        ]
        state = replace(state, combatants=seen)
    return state, state.get(who)


def details(session: Session, fight: str, who: str) -> in_full.CreatureDetails:
    return in_full.details(*_find(session, fight, who))


def health(session: Session, fight: str, who: str) -> in_full.HealthView:
    return in_full.health(*_find(session, fight, who))


def checks(session: Session, fight: str, who: str) -> in_full.CheckList:
    return in_full.check_list(*_find(session, fight, who))


def actions(session: Session, fight: str, who: str) -> more.ActionList:
    return more.action_list(*_find(session, fight, who))


def loadouts(session: Session, fight: str, who: str, card: bool = False) -> LoadoutList:
    return loadout_list(*_find(session, fight, who, card))


def powers(session: Session, fight: str, who: str) -> PowerList:
    return power_list(*_find(session, fight, who))


def sheet(session: Session, fight: str, who: str) -> Sheet:
    return _find(session, fight, who)[1].sheet


def block(session: Session, fight: str, who: str) -> StatBlock:
    state, creature = _find(session, fight, who)
    return stat_block(profile(creature, state.settings))


def build_loadout(session: Session, fight: str, command: Equip, card: bool = False) -> LoadoutBuilder:
    return builder(_find(session, fight, command.who, card)[0], command)


def aim(session: Session, fight: str, command: Cast | Use, card: bool = False) -> AimView:
    return aim_view(_find(session, fight, command.who, card)[0], command)


def spells_to_learn(
    session: Session, fight: str, who: str, query: str, metamagic: tuple[Metamagic, ...], level: int
) -> learning.SpellsToLearn:
    return learning.spells_to_learn(_find(session, fight, who)[1], query, metamagic, level)


def stunt(
    session: Session,
    fight: str,
    who: str,
    draft: dict[str, object],
    habits: dict[str, str] | None = None,
    opposing: int = 0,
    card: bool = False,
) -> stunts.StuntView:
    """`draft` is any part of a `Stunt`, and is checked once it is whole. `habits` are skills, by name."""
    state, stunter = _find(session, fight, who, card)
    return stunts.stunt_view(state, stunter, draft, (habits or {}).get(stunter.name, ""), opposing)


class Everyone(TypedDict):
    targets: list[targets.TargetRow]


def everyone(session: Session, fight: str) -> Everyone:
    return {"targets": targets.everyone(current_campaign(session).fight(fight))}


def vocabulary(session: Session) -> words.Vocabulary:
    return words.vocabulary()


CALLS = calls(
    details,
    health,
    checks,
    actions,
    loadouts,
    powers,
    sheet,
    block,
    build_loadout,
    aim,
    spells_to_learn,
    stunt,
    everyone,
    vocabulary,
)
