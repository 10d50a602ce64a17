"""`pyrules convert`: published stat blocks under the house rules."""

import argparse
import json
import sys

from pyrules._cli.loading import load
from pyrules._errors import RiposteError
from pyrules._model.effects import SCORES
from pyrules._model.sheet import Sheet
from pyrules._rules.coverage import coverage
from pyrules._rules.damage import other_dr, resistances
from pyrules._rules.defense import armor_dr, defense
from pyrules._rules.full_attack import full_attack
from pyrules._rules.profile import sheet_profile
from pyrules._rules.reactions import reactions
from pyrules._rules.swing import Swing
from pyrules._rules.swing import swing as swing_of
from pyrules._statblocks.converting.sheet import PRINTED_NUMBERS
from pyrules._views.imported import applied_facts, attack_lines, compared_numbers, headline


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="text, a note, a zip of notes, Hero Lab, Combat Manager or an export",
    )
    parser.add_argument("--json", action="store_true", help="print a JSON list, one object a creature")


def run(args: argparse.Namespace) -> int:
    sheets: list[Sheet] = []
    problems: list[str] = []
    for path in args.files:
        try:
            imported = load(path)
        except RiposteError as error:
            problems.append(str(error))
        else:
            sheets += imported.sheets
            problems += imported.problems
    if args.json:
        print(json.dumps([_record(sheet) for sheet in sheets], indent=2))
    elif sheets:
        print("\n\n".join(map(_text, sheets)))
    for problem in problems:
        print(f"pyrules: {problem}", file=sys.stderr)
    return 1 if problems else 0


def _attack(swing: Swing) -> dict[str, object]:
    return {
        "name": swing.name,
        "bonus": swing.attack.value if swing.needs_roll else None,
        "damage": swing.plain_damage,
    }


def _record(sheet: Sheet) -> dict[str, object]:
    profile = sheet_profile(sheet)
    printed = sheet.printed.numbers if sheet.printed else {}
    # A creature with no attack still has a fist in a fight, but that is no printed routine.
    melee = sheet.printed is None or sheet.printed.melee
    return {
        "name": sheet.name,
        "printed": {name: printed.get(name) for name in (*PRINTED_NUMBERS, *SCORES)},
        "defense": defense(profile).value,
        "touch": defense(profile, touch=True).value,
        "flat_footed": defense(profile, flat_footed=True).value,
        "armor_dr": armor_dr(profile).value,
        "combat_modes": sheet.modes,
        "reactions": reactions(profile).value,
        "full_attack": [_attack(swing) for swing in full_attack(profile)] if melee else [],
        "ranged": [_attack(swing_of(profile, each)) for each in sheet.weapons if each.ranged],
        "dr": [{"amount": each.amount, "bypass": each.bypass} for each, _ in other_dr(profile)],
        "immunities": list(sheet.immunities),
        "resistances": resistances(profile),
        "vulnerabilities": list(sheet.vulnerabilities),
        "abilities": [
            {"name": each.name, "kind": each.kind, "plays": each.plays, "save": each.save, "dc": each.dc}
            for each in coverage(profile)
        ],
        "notes": [*(f"Guess: {guess}" for guess in sheet.guesses), *sheet.notes],
    }


def _text(sheet: Sheet) -> str:
    profile = sheet_profile(sheet)
    lines = [f"{sheet.name} ({headline(sheet)})", f"  {'':<14}{'Printed':>8}{'House':>7}"]
    lines += [f"  {row.label:<14}{row.printed:>8}{row.house:>7}" for row in compared_numbers(profile)]
    printed = (
        {"Printed melee": sheet.printed.melee, "Printed ranged": sheet.printed.ranged}
        if sheet.printed
        else {}
    )
    labelled = [
        ("Full attack", ", ".join(attack_lines(profile))),
        *printed.items(),
        *applied_facts(profile).items(),
        *(("Guess", guess) for guess in sheet.guesses),
        *(("Note", note) for note in sheet.notes),
    ]
    return "\n".join([*lines, *(f"  {label}: {text}" for label, text in labelled if text)])
