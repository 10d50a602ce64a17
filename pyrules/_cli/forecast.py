"""`pyrules forecast`: the creatures of one file against those of another, many times over."""

import argparse
import json
from typing import Any

from pyrules._cli.loading import load_sheets
from pyrules._errors import InputError
from pyrules._flow import play
from pyrules._forecast.forecast import Forecast
from pyrules._forecast.left_out import left_out_of_forecast
from pyrules._forecast.tactics import TARGETING
from pyrules._forecast.what_if import changed, changes
from pyrules._model.commands import Join
from pyrules._model.fight import Fight
from pyrules._views.forecast import AS_IT_STANDS, FigureTable, averages, outlook, party_tables, warnings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    files: dict[str, Any] = {"required": True, "nargs": "+", "action": "extend", "metavar": "FILE"}
    parser.add_argument("--party", **files, help="stat blocks or exported sheets; name a file twice for two")
    parser.add_argument("--foes", **files, help="likewise")
    parser.add_argument("--trials", type=int, default=1000, metavar="N", help="fights to play (default 1000)")
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed gives the same result"
    )
    parser.add_argument("--targeting", choices=TARGETING, default="focused", help="default: focused")
    parser.add_argument(
        "--what-if", metavar="CHANGE", help='such as "one more ogre" or "natural armor: becomes DR"'
    )
    parser.add_argument("--json", action="store_true", help="print a JSON object")


def run(args: argparse.Namespace) -> int:
    if args.trials < 1:
        raise InputError(f"--trials must be at least 1, not {args.trials}.")
    fight = _fight(args.party, args.foes)
    fights = {AS_IT_STANDS: fight}
    if args.what_if is not None:
        name = _change_named(fight, args.what_if)
        fights[name] = changed(fight, name)
    forecasts = {name: Forecast(each, args.targeting, args.seed) for name, each in fights.items()}
    for forecast in forecasts.values():
        forecast.run(args.trials)
    left_out = left_out_of_forecast(fight)
    if args.json:
        figures = {**_figures(forecasts.pop(AS_IT_STANDS)), "left_out": left_out}
        for name, forecast in forecasts.items():
            figures["what_if"] = {"change": name, **_figures(forecast)}
        print(json.dumps(figures))
    else:
        print(_report(forecasts, args.trials, left_out))
    return 0


def _fight(party: list[str], foes: list[str]) -> Fight:
    """Both sides are treated alike: each creature rolls its own initiative, and may guard."""
    fight = Fight()
    for sheet in (sheet for path in party for sheet in load_sheets(path)):
        play(fight, Join(sheet, "party"))
    for sheet in (sheet for path in foes for sheet in load_sheets(path)):
        play(fight, Join(sheet, "foes"))
    for each in fight.combatants:
        each.group, each.guards = "", "ask"
    return fight


def _change_named(fight: Fight, typed: str) -> str:
    def words(text: str) -> list[str]:
        return text.replace(":", " ").casefold().split()

    for name in changes(fight):
        if words(name) == words(typed):
            return name
    raise InputError(
        f"--what-if knows no “{' '.join(typed.split())}”. Choose from: {'; '.join(changes(fight))}."
    )


def _figures(forecast: Forecast) -> dict[str, object]:
    tally = forecast.tally
    trials = tally.trials
    return {
        "trials": trials,
        "party_wins": tally.party_wins,
        "interval": tally.interval(),
        "stalemates": tally.endings["stalemate"] / trials,
        "mean_rounds": tally.mean_rounds,
        "party_damage_per_round": tally.damage_a_round(taken_by="foes"),
        "foe_damage_per_round": tally.damage_a_round(taken_by="party"),
        "party": [
            {
                "name": member.name,
                "drops": toll.dropped / trials,
                "dies": toll.died / trials,
                "hp_lost": toll.hp / trials,
                "reserve_lost": toll.reserve / trials,
                "maximum_lost": toll.maximum / trials,
            }
            for member, toll in zip(forecast.party, tally.tolls.values(), strict=True)
        ],
    }


def _table(table: FigureTable) -> str:
    cells = [[table.title, *table.columns], *([row.label, *row.values] for row in table.rows)]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    return "\n".join("  ".join([label.ljust(first), *map(str.rjust, rest, widths)]) for label, *rest in cells)


def _report(forecasts: dict[str, Forecast], trials: int, left_out: list[str]) -> str:
    fights = f"{trials:,} fight{'s' * (trials != 1)}"
    outlooks = [outlook(name, forecast.tally) for name, forecast in forecasts.items()]
    chances = [
        f"{each.label}: the party wins {each.wins} of {fights} ({each.interval})." for each in outlooks
    ]
    return "\n\n".join(
        [
            "\n".join(chances + warnings(forecasts)),
            *map(_table, [averages(forecasts), *party_tables(forecasts)]),
            "\n- ".join(["Left out:", *left_out]),
        ]
    )
