"""What the sheets over the fight screen ask about one creature. None of these calls changes anything."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pyrules._bridge.session import Call, Session
from pyrules._campaign import current_campaign
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Cast, Equip, Use
from pyrules._model.fight import Fight
from pyrules._model.sheet import Metamagic
from pyrules._save.codec import from_data, to_data
from pyrules._views.actions import details, learning, loadouts, more, powers, stunts, targets
from pyrules._views.vocabulary import vocabulary
from pyrules._views.words import View


def _fight(session: Session, args: dict[str, Any]) -> Fight:
    """For a player's `card`, the fight without anyone that the players should not see."""
    fight = current_campaign(session).fight(args["fight"])
    if not args.get("card"):
        return fight
    who = args["who"]
    seen = [each for each in fight.combatants if each.id == who or (each.side == "party" and not each.hidden)]
    return replace(fight, combatants=seen)


def _about(view: Callable[[Fight, Combatant], Any]) -> Call:
    def call(session: Session, args: dict[str, Any]) -> Any:
        fight = _fight(session, args)
        return view(fight, fight.get(args["who"]))

    return call


def _spells_to_learn(session: Session, args: dict[str, Any]) -> View:
    metamagic = from_data(args["metamagic"], tuple[Metamagic, ...])
    who = _fight(session, args).get(args["who"])
    return learning.spells_to_learn(who, args["query"], metamagic, args["level"])


def _stunt(session: Session, args: dict[str, Any]) -> View:
    fight = _fight(session, args)
    who = fight.get(args["who"])
    habit = args.get("habits", {}).get(who.name, "")
    return stunts.stunt_view(fight, who, args["draft"], habit, args.get("opposing", 0))


CALLS: dict[str, Call] = {
    "details": _about(details.details),
    "health": _about(details.health),
    "checks": _about(details.check_list),
    "actions": _about(more.action_list),
    "loadouts": _about(loadouts.loadout_list),
    "powers": _about(powers.power_list),
    "sheet": _about(lambda _, who: to_data(who.sheet)),
    "build_loadout": lambda session, args: loadouts.builder(
        _fight(session, args), from_data(args["command"], Equip)
    ),
    "aim": lambda session, args: powers.aim(_fight(session, args), from_data(args["command"], Cast | Use)),
    "spells_to_learn": _spells_to_learn,
    "stunt": _stunt,
    "everyone": lambda session, args: {"targets": targets.everyone(_fight(session, args))},
    "vocabulary": lambda _session, _args: vocabulary(),
}
