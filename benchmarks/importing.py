"""Whether importing takes time in step with its input: CPU time at eight times the size, as a ratio.

A ratio of 8 is linear, and 64 quadratic.
"""

import time
from collections.abc import Callable
from contextlib import suppress

from pyrules._errors import InputError
from pyrules._intake import read_creatures
from tests.support.statblocks import TABLE, bestiary_xml, block

GROWTH = 8
_LINES = (
    "title",
    "kind",
    "ac",
    "hp",
    "saves",
    "defenses",
    "speed",
    "melee",
    "special",
    "feats",
    "gear",
    "prose",
)
_LABELS = {"defenses": "DR 5/", "special": "Spells Known (CL 1)"}
_RUNS = (
    " ",
    "(",
    "(a) ",
    "1",
    "+1/",
    "1d6+",
    "a ",
    "A",
    ", ",
    "or ",
    "-",
    "\n",
    "\t",
    "bite +1 (1d6), ",
    "1st-a ",
)
_WORDS = (
    "AC 1 ",
    "Init +1 ",
    "Str 1, Dex ",
    "N Small fey ",
    "Hit Dice: 1 ",
    "Base Statistics ",
    "Melee a ",
    "A (Ex) ",
)


def _seconds(source: str | bytes) -> float:
    start = time.process_time()
    with suppress(InputError):
        read_creatures(source)
    return time.process_time() - start


def _in_line(line: str, run: str) -> Callable[[int], str]:
    label = _LABELS.get(line, "")
    usual = next(iter(set(block().splitlines()) - set(block(**{line: ""}).splitlines())), label)
    return lambda size: block(**{line: f"{usual} {run * (size // len(run))}"})


def _in_table(run: str) -> Callable[[int], str]:
    return lambda size: TABLE.replace("Scent", run * (size // len(run)))


def _in_description(run: str) -> Callable[[int], str]:
    """It stops short of the limit on one entry, so that the save is still read."""
    told = "SPECIAL ABILITIES\nWail (Su) {} A foe must make a DC 15 Will save or be shaken for 1 round.\n"
    return lambda size: block() + told.format(run * (min(size, 19_000) // len(run)))


def _hostile() -> dict[str, Callable[[int], str]]:
    runs = (*_RUNS, *_WORDS)
    return {
        **{f"{run!r} in the {line} line": _in_line(line, run) for line in _LINES for run in runs},
        **{f"{run!r} in a 3.5 table": _in_table(run) for run in runs},
        **{f"{run!r} in a description": _in_description(run) for run in runs},
    }


def main() -> None:
    _seconds(block())
    ordinary: dict[str, Callable[[int], str | bytes]] = {
        "Pathfinder text": lambda count: block() * count,
        "3.5 tables": lambda count: TABLE * (count // 2),
        "Combat Manager XML": bestiary_xml,
    }
    for name, make in ordinary.items():
        small, large = (_seconds(make(count)) for count in (250, 250 * GROWTH))
        print(f"{name:<20} 2,000 creatures take {large / small:.1f} times as long as 250 ({large:.1f} s)")
    results = []
    for name, make in _hostile().items():
        small, large = (_seconds(make(size)) for size in (5_000, 5_000 * GROWTH))
        results.append((large / small, large, name))
    print(f"Of {len(results)} hostile lines, from 5,000 to 40,000 characters:")
    for title, column in (("steepest", 0), ("slowest", 1)):
        for ratio, seconds, name in sorted(results, key=lambda result: -result[column])[:3]:
            print(f"  {title:<9} {ratio:4.1f} times as long ({seconds:.2f} s): {name}")


if __name__ == "__main__":
    main()
