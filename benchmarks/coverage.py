"""How much of what published creatures and Core spells do is played, on the corpora in ../shared/data.

Each name counts once a creature, and a creature has its descriptions where the corpus has them.
"""

import argparse
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator

from benchmarks.corpora import DATA, is_held_out, records, shares
from pyrules._content.spell_effects import has_outcome
from pyrules._content.spell_list import SPELLS
from pyrules._rules.coverage import coverage
from pyrules._rules.profile import Profile, sheet_profile
from pyrules._rules.spells import ability_power
from pyrules._statblocks.converting.sheet import convert
from pyrules._statblocks.converting.universal import entry_name
from pyrules._statblocks.printed import Printed
from pyrules._statblocks.reading.formats import blocks_in
from pyrules._views.outcomes import power_summary
from pyrules._views.words import dotted

# Read apart from the converter's own patterns, so that it is not its own judge.
_SAVE = re.compile(r"DC (\d+) (Fort|Ref|Will)|(Fort|Ref|Will)\w*(?: save)? \(?DC (\d+)")


def creatures() -> Iterator[tuple[Printed, Profile, bool]]:
    """Each with whether it is held out."""
    described = {record["name"]: record for record in records("pathfinder-described")}
    for record in records("pathfinder"):
        printed = blocks_in(described.get(record["name"], record)["text"])[0].read()
        yield printed, sheet_profile(convert(printed).sheet), is_held_out(record)


def _verdicts(printed: Printed, own: Profile) -> Iterator[tuple[str, str, bool]]:
    rows = coverage(own)
    for kind, entries in (("special attack", printed.special_attacks), ("aura", printed.auras)):
        for name in dict.fromkeys(entry_name(entry).lower() for entry in entries):
            yield f"{kind}s play", name, any(row.plays and row.name.lower() == name for row in rows)
    for name, text in printed.descriptions.items():
        saves = {((a or b).lower(), int(first or last)) for first, a, b, last in _SAVE.findall(text)}
        if len(saves) == 1:
            alike = (row for row in rows if row.name.lower() in name or name in row.name.lower())
            yield (
                "one-save descriptions ask it",
                name,
                any(row.plays and (row.save, row.dc) in saves for row in alike),
            )


def _report(*, misses: bool) -> None:
    met: Counter[tuple[str, bool]] = Counter()
    tried: Counter[tuple[str, bool]] = Counter()
    missed: dict[str, Counter[str]] = {}
    for printed, own, held_out in creatures():
        for measure, name, passed in _verdicts(printed, own):
            tried[measure, held_out] += 1
            met[measure, held_out] += passed
            missed.setdefault(measure, Counter())[name] += not (passed or held_out)
    for measure, names in missed.items():
        print(f"  {measure:<30} {shares(met, tried, measure)}")
        if misses:
            print("   ", ", ".join(f"{name} {count}" for name, count in (+names).most_common(80)))


def _readings(count: int, seed: int) -> None:
    read = [(own, each) for _, own, _ in creatures() for each in own.abilities.values() if each.read]
    for number, (own, ability) in enumerate(random.Random(seed).sample(read, count), 1):
        power = ability_power(own, ability)
        how = dotted(
            ability.feature or ability.action,
            power.aim,
            ability.uses and f"{ability.uses}/day",
            ability.recharge,
        )
        print(
            f"{number}. {ability.name}: {ability.text}\n   => "
            f"{dotted(how, power_summary(power), power.remark)}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list the commonest names that do not play")
    parser.add_argument("--readings", type=int, metavar="SEED", help="show 100 readings beside their texts")
    args = parser.parse_args()
    if args.readings is not None:
        _readings(100, args.readings)
        return
    if DATA.is_dir():
        _report(misses=args.misses)
    else:
        print("Skipped: the corpora in ../shared/data are absent.", file=sys.stderr)
    idle = [name for name in SPELLS if not has_outcome(name)]
    print(
        f"  {len(SPELLS) - len(idle)} of {len(SPELLS)} spells apply an outcome. These leave at most a timer:"
    )
    print("   ", "; ".join(idle))


if __name__ == "__main__":
    main()
