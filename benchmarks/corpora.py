"""How well published stat blocks are read, against the keys of the corpora in ../shared/data.

A quarter of each corpus, picked by a checksum of the name, is held out: `--misses` never lists it.
"""

import argparse
import json
import sys
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pyrules._dice import Dice
from pyrules._errors import InputError
from pyrules._model.sheet import Sheet
from pyrules._rules.full_attack import full_attack
from pyrules._rules.profile import sheet_profile
from pyrules._statblocks.converting.sheet import convert
from pyrules._statblocks.printed import Printed, PrintedAttack
from pyrules._statblocks.reading.formats import blocks_in

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
CORPORA = ("pathfinder", "pathfinder-wrapped", "srd35", "srd35-other-layout")
NUMBERS = ("hp", "ac", "touch", "flat_footed", "init", "bab", "cmb", "cmd", "grapple", "fort", "ref", "will")

Record = dict[str, Any]
# The measure, whether it was met, and what to show if it was not.
Verdict = tuple[str, bool, str]


def records(corpus: str, folder: Path = DATA) -> list[Record]:
    with (folder / f"{corpus}.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def is_held_out(record: Record) -> bool:
    return zlib.crc32(record["name"].encode()) % 4 == 0


def _wrong_numbers(printed: Printed, key: Record) -> dict[str, object]:
    read = {name: getattr(printed, name) for name in (*NUMBERS, "cr")} | dict(printed.scores)
    read["size"] = printed.size.capitalize()
    return {name: (value, key[name]) for name, value in read.items() if name in key and key[name] != value}


def _dice(dice: object) -> Dice | None:
    try:
        return Dice.parse(str(dice))
    except InputError:
        return None


def _matches(attack: PrintedAttack, keyed: Record) -> bool:
    damage = next((part["damage"] for part in (keyed.get("entries") or [[]])[0] if "damage" in part), None)
    read = attack.damage or next(iter(attack.extras), None)
    same_damage = damage is None or (read is not None and _dice(read.amount) == _dice(damage))
    return list(attack.bonuses) == keyed.get("bonus", []) and same_damage


def _attack_verdicts(printed: Printed, key: Record) -> Iterator[Verdict]:
    unclaimed = [attack for routine in (*printed.melee, *printed.ranged) for attack in routine]
    for keyed in (each for line in ("melee", "ranged") for routine in key.get(line, ()) for each in routine):
        attack = next((attack for attack in unclaimed if _matches(attack, keyed)), None)
        if attack:
            unclaimed.remove(attack)
        yield "keyed attacks match", attack is not None, str(keyed)


def _as_printed_verdicts(printed: Printed, sheet: Sheet) -> Iterator[Verdict]:
    """Each printed attack's bonuses must stand, in a row, in one of the engine's as-printed routines."""
    routines = [
        [swing.attack.value for swing in full_attack(sheet_profile(sheet, loadout=loadout))]
        for loadout in sheet.loadouts
        if loadout.printed
    ]
    for attack in (attack for routine in (*printed.melee, *printed.ranged) for attack in routine):
        bonuses = sorted(bonus for hand in attack.swings for bonus in hand)
        runs = (
            routine[start : start + len(bonuses)] for routine in routines for start in range(len(routine))
        )
        yield "engine's bonus as printed", any(sorted(run) == bonuses for run in runs), attack.text


def verdicts(record: Record) -> Iterator[Verdict]:
    key = record["expect"]
    copies = {"blocks match every number": (record["text"], 0)}
    if record.get("table_text"):
        copies["the same from a whole table"] = (record["table_text"], record["column"] - 1)
    for measure, (text, column) in copies.items():
        try:
            printed = blocks_in(text)[column].read()
            sheet = convert(printed).sheet
        except InputError as error:
            yield measure, False, str(error)
            continue
        except Exception as error:
            yield "no crash", False, repr(error)
            yield measure, False, "crashed"
            continue
        wrong = _wrong_numbers(printed, key)
        yield "no crash", True, ""
        yield measure, not wrong, f"(read, keyed): {wrong}"
        if text is record["text"]:
            yield from _attack_verdicts(printed, key)
            yield from _as_printed_verdicts(printed, sheet)


def _report(corpus: str, *, misses: bool) -> None:
    met: Counter[tuple[str, bool]] = Counter()
    tried: Counter[tuple[str, bool]] = Counter()
    print(corpus)
    for record in records(corpus):
        held_out = is_held_out(record)
        for measure, passed, detail in verdicts(record):
            tried[measure, held_out] += 1
            met[measure, held_out] += passed
            if misses and not passed and not held_out:
                print(f"    {record['name']}: {measure}: {detail}")
    for measure in dict.fromkeys(measure for measure, _ in tried):
        print(f"  {measure:<28} {shares(met, tried, measure)}")


def shares(met: Counter[tuple[str, bool]], tried: Counter[tuple[str, bool]], measure: str) -> str:
    cells = []
    for label, parts in (("all", (False, True)), ("held out", (True,))):
        good, count = (sum(tally[measure, part] for part in parts) for tally in (met, tried))
        cells.append(f"{label} {good:>4}/{count:<4} {good / max(1, count):7.2%}")
    return "   ".join(cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", default=CORPORA, metavar="CORPUS", help=", ".join(CORPORA))
    parser.add_argument("--misses", action="store_true", help="list what does not match")
    args = parser.parse_args()
    if not DATA.is_dir():
        print("Skipped: the corpora in ../shared/data are absent.", file=sys.stderr)
        return
    for corpus in args.corpora:
        _report(corpus, misses=args.misses)


if __name__ == "__main__":
    main()
