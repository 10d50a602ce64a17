"""Sharing trials out in batches, so that any number of workers can play them, each with its own engine."""

import json
from collections.abc import Iterator
from os import urandom
from time import perf_counter
from typing import Any, NamedTuple

from pyrules._forecast.forecast import Forecast
from pyrules._forecast.playbooks import Manner
from pyrules._forecast.tally import Tally
from pyrules._model.fight import Fight
from pyrules._model.sheet import Sheet
from pyrules._save.codec import from_data, to_data

# Each step of a plan says how many trials its forecasts must have before it can go on.
Plan = Iterator[dict[Forecast, int]]

_SMALLEST, _LARGEST = 10, 25  # a batch of fights between eight creatures
_MOST_KEPT = 6  # forecasts that a player keeps ready
_MOST_SHEETS = 60


class Batch(NamedTuple):
    case: str  # the key of its forecast
    first: int
    trials: int
    text: str  # that forecast, written out


class Dealer:
    """Hands out a plan's trials, and counts them as they come back."""

    def __init__(self) -> None:
        self._plan: Plan = iter(())
        self._wanted: dict[Forecast, int] = {}
        self._dealt: dict[Forecast, int] = {}
        self._written: dict[Forecast, tuple[str, str]] = {}
        self._out: dict[tuple[str, int], Forecast] = {}

    def follow(self, plan: Plan) -> None:
        """What has been played for another plan counts toward this one."""
        if plan is not self._plan:
            self._plan, self._wanted = plan, {}

    def is_done(self) -> bool:
        while all(each.tally.trials >= trials for each, trials in self._wanted.items()):
            step = next(self._plan, None)
            if step is None:
                return True
            self._wanted = step
        return False

    def deal(self) -> Batch | None:
        """None while all that is wanted is being played."""
        short = [each for each, trials in self._wanted.items() if self._dealt.get(each, 0) < trials]
        if not short:
            return None
        forecast = min(short, key=lambda each: self._dealt.get(each, 0))
        first = self._dealt.get(forecast, 0)
        creatures = sum(len(each.combatants) for each in forecast.fights)
        size = max(1, min(_LARGEST, max(_SMALLEST, first // 4)) * 8 // max(8, creatures))
        self._dealt[forecast] = last = min(self._wanted[forecast], first + size)
        if forecast not in self._written:
            parts = to_data([forecast.manner, forecast.seed, forecast.is_day, forecast.fights])
            self._written[forecast] = urandom(6).hex(), json.dumps(parts)
        case, text = self._written[forecast]
        self._out[case, first] = forecast
        return Batch(case, first, last - first, text)

    def forecast_of(self, batch: Batch) -> Forecast:
        return self._out[batch.case, batch.first]

    def count(self, case: str, first: int, tallies: list[Any]) -> None:
        """A batch that it did not deal, or has counted already, is ignored."""
        if forecast := self._out.pop((case, first), None):
            for tally, plain in zip(forecast.tallies, tallies, strict=True):
                tally.add(plain)


class Player:
    """Plays batches, in slices if it has other work."""

    def __init__(self) -> None:
        self._forecasts: dict[str, Forecast] = {}
        self._sheets: list[Sheet] = []
        self._begun: dict[tuple[str, int], tuple[Iterator[None], list[Tally]]] = {}

    def _read(self, text: str) -> Forecast:
        manner, seed, is_day, written = json.loads(text)
        first, *later = fights = [from_data(each, Fight) for each in written]
        # What the rules have worked out for a sheet then serves every version of a fight.
        for each in (each for fight in fights for each in fight.combatants):
            if each.sheet not in self._sheets:
                self._sheets = [*self._sheets[-_MOST_SHEETS:], each.sheet]
            each.sheet = self._sheets[self._sheets.index(each.sheet)]
        return Forecast(first, from_data(manner, Manner), seed, later if is_day else None)

    def keep(self, case: str, forecast: Forecast) -> None:
        """A player that sits beside the dealer need not read the forecast from a batch's text."""
        self._forecasts.pop(case, None)
        self._forecasts = dict([*self._forecasts.items(), (case, forecast)][-_MOST_KEPT:])

    def play(self, batch: Batch, seconds: float | None = None) -> list[Any] | None:
        """Its tallies, or None if the time ran out first. The same batch then goes on where it stopped."""
        deadline, key = seconds and perf_counter() + seconds, (batch.case, batch.first)
        if key not in self._begun:
            forecast = self._forecasts.get(batch.case) or self._read(batch.text)
            self.keep(batch.case, forecast)
            tallies = [Tally() for _ in forecast.stages]
            turns = forecast.playing(range(batch.first, batch.first + batch.trials), tallies)
            self._begun = dict([*self._begun.items(), (key, (turns, tallies))][-_MOST_KEPT:])
        turns, tallies = self._begun.pop(key)
        for _ in turns:
            if deadline and perf_counter() >= deadline:
                self._begun[key] = turns, tallies
                return None
        return [tally.plain() for tally in tallies]
