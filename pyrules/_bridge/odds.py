"""The exact odds of an attack."""

from pyrules._bridge.session import Session, calls
from pyrules._campaign import current_campaign
from pyrules._views.odds_sheet import OddsProblem, OddsResults, OddsTargets, odds_sheet


def attack(
    session: Session,
    fight: str,
    who: str,
    target: str = "",
    attack: str = "",
    suppose: dict[str, bool] | None = None,
) -> OddsTargets | OddsProblem | OddsResults:
    return odds_sheet(current_campaign(session).fight(fight), who, target, attack, suppose)


CALLS = calls(attack)
