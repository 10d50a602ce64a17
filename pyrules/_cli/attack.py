"""`pyrules attack`: one attack on a target that is ready and does not react."""

import argparse
import json

from pyrules._cli.loading import load_sheets
from pyrules._dice import require_d20
from pyrules._errors import InputError
from pyrules._model.sheet import Sheet
from pyrules._modifiers import Line, plain, signed
from pyrules._rules.attack import Matchup, comes_with, swing_at
from pyrules._rules.profile import sheet_profile
from pyrules._rules.swing import single_attack


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("attacker", metavar="ATTACKER", help="a file that holds one creature")
    parser.add_argument("target", metavar="TARGET", help="likewise")
    parser.add_argument("--d20", type=int, required=True, metavar="N", help="the natural roll, 1 to 20")
    parser.add_argument("--json", action="store_true", help="print a JSON object")


def run(args: argparse.Namespace) -> int:
    require_d20(args.d20)
    attacker, target = _one(args.attacker), _one(args.target)
    profile = sheet_profile(attacker)
    match = swing_at(
        profile, single_attack(profile, _first_melee(attacker)), sheet_profile(target), action="single"
    )
    rolls = match.swing.needs_roll
    total = match.total(args.d20)
    hit = match.hits(args.d20, total)
    steps = match.steps(total) if hit else 0
    damage = match.blow(steps).damage.value if hit else 0
    if args.json:
        print(json.dumps({"total": total if rolls else None, "hit": hit, "steps": steps, "damage": damage}))
        return 0
    print(f"{attacker.name} attacks {target.name}: {match.swing.name}")
    print(_roll(match, args.d20) if rolls else "  It needs no attack roll.")
    print(_damage(match, steps) if hit else "Miss.")
    return 0


def _one(path: str) -> Sheet:
    sheets = load_sheets(path)
    if len(sheets) > 1:
        raise InputError(f"{path} holds {len(sheets)} creatures; give a file with one.")
    return sheets[0]


def _first_melee(sheet: Sheet) -> str:
    """Its name, or nothing for the usual weapon of a sheet that was never printed."""
    if sheet.printed is None:
        return ""
    if not sheet.printed.melee:
        raise InputError(f"{sheet.name} has no melee attack.")
    return next((weapon.name for weapon in sheet.weapons if not weapon.ranged), "")


def _sum(lines: tuple[Line, ...]) -> list[str]:
    return [
        f"  {signed(line.amount):>4}  {line.label}" for line in lines if line.amount and not line.suppressed
    ]


def _roll(match: Matchup, natural: int) -> str:
    total = match.total(natural)
    threat = Line("Threat bonus", total - natural - match.attack.value)
    lines = _sum((Line("d20", natural), *match.attack.lines, threat))
    return "\n".join([*lines, f"Total {plain(total)} against Defense {plain(match.defense.value)}."])


def _damage(match: Matchup, steps: int) -> str:
    blow = match.blow(steps)
    result = f"Hit for {blow.damage.value}{' nonlethal' * blow.nonlethal}"
    rolled = [f"{extra.dice} {extra.type}" for extra in match.rolled if comes_with(extra, steps)]
    return "\n".join(
        [*_sum(blow.damage.lines), ", plus ".join([result, *rolled, *match.swing.weapon.riders]) + "."]
    )
