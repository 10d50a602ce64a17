"""`pyrules forecast`: the creatures of one file against those of another, many times over."""

import argparse
import json
from dataclasses import replace
from typing import Any

from pyrules._cli.loading import load_sheets
from pyrules._errors import InputError
from pyrules._flow import play
from pyrules._forecast.field import DIES
from pyrules._forecast.forecast import Forecast
from pyrules._forecast.playbooks import Manner, Skill
from pyrules._forecast.tally import OUT
from pyrules._forecast.unplayed import unplayed
from pyrules._forecast.what_if import Subject, Troop, UnderWay, WhatIf, other_settings, worth
from pyrules._model.commands import Join
from pyrules._model.fight import Fight
from pyrules._rules.experience import cr_for
from pyrules._views.forecast import AS_IT_STANDS, FigureTable, averages, outlook, party_tables, warnings
from pyrules._views.forecast_choices import SKILLS, described, left_out

_TARGETING: dict[str, Skill] = {"focused": "well", "spread": "fairly"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    files: dict[str, Any] = {"required": True, "nargs": "+", "action": "extend", "metavar": "FILE"}
    sides = {"--party": "stat blocks or exported sheets; name a file twice for two", "--foes": "likewise"}
    for flag, about in sides.items():
        # Longer flags start the same way, so its abbreviations are named, and then kept out of the help.
        short = (flag[:end] for end in range(len("--x"), len(flag)))
        parser.add_argument(flag, *short, **files, help=about).option_strings = [flag]
    parser.add_argument("--trials", type=int, default=1000, metavar="N", help="fights to play (default 1000)")
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed gives the same result"
    )
    parser.add_argument(
        "--targeting", choices=_TARGETING, default="focused", help="both sides play well, or fairly"
    )
    parser.add_argument("--party-plays", choices=SKILLS, help="default: well")
    parser.add_argument("--foes-play", choices=SKILLS, help="default: well")
    parser.add_argument(
        "--prepared",
        choices=("party", "foes"),
        action="append",
        help="that side has a round of buffing first",
    )
    parser.add_argument(
        "--what-if",
        metavar="CHANGE",
        action="append",
        help='such as "one more ogre", "advanced ogre" or "natural armor: becomes DR"; several are combined',
    )
    parser.add_argument("--json", action="store_true", help="print a JSON object")


def run(args: argparse.Namespace) -> int:
    if args.trials < 1:
        raise InputError(f"--trials must be at least 1, not {args.trials}.")
    usual = _TARGETING[args.targeting]
    manner = Manner(
        args.party_plays or usual, args.foes_play or usual, (*dict.fromkeys(args.prepared or ()),)
    )
    fight = _fight(args.party, args.foes)
    fights = {AS_IT_STANDS: fight}
    if args.what_if:
        subject, what_if = UnderWay(fight), WhatIf()
        for typed in args.what_if:
            what_if = _change_named(subject, what_if, typed)
        fights[described(subject, what_if) or "Nothing changed"] = _alike(subject.changed(what_if))
    forecasts = {name: Forecast(each, manner, args.seed) for name, each in fights.items()}
    for forecast in forecasts.values():
        forecast.run(args.trials)
    notes = left_out(fight, manner) + outlook("", forecasts[AS_IT_STANDS]).unplayed
    if args.json:
        figures = {**_figures(forecasts.pop(AS_IT_STANDS)), "left_out": notes}
        for name, forecast in forecasts.items():
            figures["what_if"] = {"change": name, **_figures(forecast)}
        print(json.dumps(figures))
    else:
        print(_report(forecasts, args.trials, notes))
    return 0


def _fight(party: list[str], foes: list[str]) -> Fight:
    fight = Fight()
    for sheet in (sheet for path in party for sheet in load_sheets(path)):
        play(fight, Join(sheet, "party", member=True))
    for sheet in (sheet for path in foes for sheet in load_sheets(path)):
        play(fight, Join(sheet, "foes"))
    return _alike(fight)


def _alike(fight: Fight) -> Fight:
    """Both sides are treated alike: each creature rolls its own initiative, and may guard."""
    for each in fight.combatants:
        each.group, each.guards = "", "ask"
    return fight


def _changes(subject: Subject, what_if: WhatIf) -> dict[str, WhatIf]:
    """Every further change, by its name."""
    troops = {name: kind.troop for name, kind in subject.kinds.items()} | subject.differences(what_if)
    total = sum(each.count for each in troops.values())
    changed: dict[str, Troop] = {}
    for name, troop in troops.items():
        if total < subject.room:
            changed[f"One more {name}"] = replace(troop, count=troop.count + 1)
        if total > 1 and troop.count:
            changed[f"One fewer {name}"] = replace(troop, count=troop.count - 1)
    aged = {
        f"{age.capitalize()} {name}": replace(troop, age=age)
        for name, troop in troops.items()
        for age in filter(None, subject.kinds[name].ages)
    }

    def having(changes: dict[str, Troop]) -> dict[str, WhatIf]:
        return {name: replace(what_if, troops=(*what_if.troops, each)) for name, each in changes.items()}

    settings = other_settings(subject.fight.settings)
    set_anew = {name: replace(what_if, settings=(*what_if.settings, name)) for name in settings}
    return having(changed) | set_anew | having(aged)


def _change_named(subject: Subject, what_if: WhatIf, typed: str) -> WhatIf:
    def words(text: str) -> list[str]:
        return text.replace(":", " ").casefold().split()

    changes = _changes(subject, what_if)
    for name, changed in changes.items():
        if words(name) == words(typed):
            return changed
    raise InputError(f"--what-if knows no “{' '.join(typed.split())}”. Choose from: {'; '.join(changes)}.")


def _figures(forecast: Forecast) -> dict[str, object]:
    tally = forecast.tally
    trials, judged, xp = tally.trials, outlook("", forecast), worth(forecast.start)
    dangers = unplayed(forecast.start, forecast.manner, dangerous=True)
    return {
        "trials": trials,
        "verdict": judged.verdict,
        "reason": judged.reason,
        "unplayed": list(dict.fromkeys(name for names in dangers.values() for name in names)),
        "cr": cr_for(xp),
        "xp": xp,
        "party_wins": tally.party_wins,
        "interval": tally.interval(),
        "stalemates": tally.endings["stalemate"] / trials,
        "mean_rounds": tally.mean_rounds,
        "party_damage_per_round": tally.damage_a_round(taken_by="foes"),
        "foe_damage_per_round": tally.damage_a_round(taken_by="party"),
        "party": [
            {
                "name": member.name,
                "drops": toll.fates[OUT] / trials,
                "dies": toll.fates[DIES] / trials,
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


def _report(forecasts: dict[str, Forecast], trials: int, notes: list[str]) -> str:
    fights = f"{trials:,} fight{'s' * (trials != 1)}"
    outlooks = [outlook(name, forecast) for name, forecast in forecasts.items()]
    chances = [
        f"{each.label}: the party wins {each.wins} of {fights} ({each.interval}).\n"
        f"{each.verdict}, at {each.rating}. {each.reason}"
        + "".join(f"\nNot counted, and dangerous. {line}" for line in each.unplayed)
        for each in outlooks
    ]
    return "\n\n".join(
        [
            "\n".join(chances + warnings(forecasts)),
            *map(_table, [averages(forecasts), *party_tables(forecasts)]),
            "\n- ".join(["Left out:", *notes]),
        ]
    )
