"""A distribution as the bars of a chart."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import TypedDict

from pyrules._forecast.spread import Spread
from pyrules._views.odds import percent, tenths

_MOST_BARS = 20
_MOST_TICKS = 7


class Bar(TypedDict):
    label: str
    tick: str
    height: float  # of the tallest
    chance: str
    orMore: str
    marked: bool


class Chart(TypedDict):
    heading: str
    summary: str
    marked: str
    bars: list[Bar]


def _starts(lowest: int, highest: int, threshold: int | None) -> list[int]:
    """Where each bar begins. Zero has a bar to itself, and no bar straddles the threshold."""
    width = (highest - lowest) // _MOST_BARS + 1
    first = max(1, lowest)
    edge = first if threshold is None else threshold
    return sorted({lowest, first, *range(first + (edge - first) % width, highest + 1, width)} - {highest + 1})


def charts(
    spreads: Sequence[Spread], heading: str, lowest: int = 0, threshold: int | None = None, marked: str = ""
) -> list[Chart]:
    """A chart for each, over the same bars. Those from `threshold` up are `marked`."""
    highest = max(lowest, *(max(spread.weights) for spread in spreads))
    starts = _starts(lowest, highest, threshold)
    ends = [start - 1 for start in starts[1:]] + [highest]
    tick = (len(starts) - 1) // _MOST_TICKS + 1
    drawn: list[Chart] = []
    for spread in spreads:
        or_more = [*map(spread.at_least, starts), Fraction(0)]
        chances = [more - beyond for more, beyond in pairwise(or_more)]
        tallest = max(chances)
        bars: list[Bar] = [
            {
                "label": f"{start}–{end}" if end > start else str(start),
                "tick": "" if index % tick else str(start),
                "height": float(chances[index] / tallest),
                "chance": percent(chances[index]),
                "orMore": percent(or_more[index]),
                "marked": threshold is not None and start >= threshold,
            }
            for index, (start, end) in enumerate(zip(starts, ends, strict=True))
        ]
        likeliest = bars[chances.index(tallest)]
        summary = (
            f"{heading}: from {min(spread.weights)} to {max(spread.weights)},"
            f" {tenths(spread.mean())} on average."
            f" The likeliest is {likeliest['label']}, at {likeliest['chance']}."
        )
        legend = marked if bars[-1]["marked"] else ""
        drawn.append({"heading": heading, "summary": summary, "marked": legend, "bars": bars})
    return drawn
