"""A forecast as its screen shows it: what can be asked, and the results side by side."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

from pyrules._forecast.forecast import Forecast, why_no_forecast
from pyrules._forecast.left_out import left_out_of_forecast
from pyrules._forecast.spread import Spread
from pyrules._forecast.tactics import DESCRIPTION, TARGETING, Targeting
from pyrules._forecast.tally import Tally
from pyrules._forecast.trial import MOST_ROUNDS
from pyrules._forecast.what_if import changes
from pyrules._model.fight import Fight
from pyrules._views.chart import Chart, charts
from pyrules._views.odds import percent, tenths
from pyrules._views.words import Option, options

AS_IT_STANDS = "As it stands"

_FEWEST_TO_JUDGE = 20

VerdictTone = Literal["good", "warn", "bad"]


class NoForecast(TypedDict):
    name: str
    missing: str  # why there can be none


class ForecastChoices(TypedDict):
    name: str
    changes: list[Option[str]]
    leftOut: list[str]
    targeting: dict[Targeting, str]
    tactics: Sequence[str]


def forecast_choices(fight: Fight) -> ForecastChoices | NoForecast:
    if missing := why_no_forecast(fight):
        return {"name": fight.name, "missing": missing}
    return {
        "name": fight.name if fight.phase == "setup" else f"{fight.name}, from round {fight.round}",
        "changes": options([("", "Nothing changed"), *((name, name) for name in changes(fight))]),
        "leftOut": left_out_of_forecast(fight),
        "targeting": TARGETING,
        "tactics": DESCRIPTION,
    }


def _verdict(tally: Tally) -> tuple[str, VerdictTone | None]:
    """A word and a tone. A sure win can still cost a life."""
    deaths = sum(toll.died for toll in tally.tolls.values()) / tally.trials
    drops = sum(toll.dropped for toll in tally.tolls.values()) / tally.trials
    if tally.trials < _FEWEST_TO_JUDGE:
        return "Too early to say", None
    if tally.endings["stalemate"] > tally.trials / 2:
        return "Stalemate", "warn"
    if tally.party_wins < 0.5:
        return "Likely defeat", "bad"
    if tally.party_wins < 0.9 or deaths >= 0.5:
        return "Deadly", "bad"
    if deaths >= 0.1 or drops >= 0.5:
        return "Dangerous", "warn"
    return "Safe", "good"


@dataclass(frozen=True)
class Outlook:
    label: str
    wins: str
    share: float
    low: float
    high: float
    interval: str
    verdict: str
    tone: VerdictTone | None


def outlook(label: str, tally: Tally) -> Outlook:
    low, high = tally.interval()
    interval = f"{tenths(100 * low)}–{tenths(100 * high)}%, with 95% confidence"
    return Outlook(label, percent(tally.party_wins), tally.party_wins, low, high, interval, *_verdict(tally))


def stalemate_warning(tally: Tally) -> str:
    if not tally.endings["stalemate"]:
        return ""
    share = percent(tally.endings["stalemate"] / tally.trials)
    if not tally.damage.total():
        return f"Nobody can be hurt in this fight: {share} of the fights end in a stalemate."
    return f"{share} of the fights end in a stalemate: nobody can be hurt, or {MOST_ROUNDS} rounds pass."


def warnings(forecasts: Mapping[str, Forecast]) -> list[str]:
    texts = {name: stalemate_warning(forecast.tally) for name, forecast in forecasts.items()}
    return [f"{name}. {text}" if len(forecasts) > 1 else text for name, text in texts.items() if text]


def _each(tally: Tally, amount: int) -> str:
    return ("−" if amount < 0 else "") + tenths(abs(amount) / tally.trials)


_FIGURES: dict[str, Callable[[Tally], str]] = {
    "Rounds": lambda tally: tenths(tally.mean_rounds),
    "Party's damage a round": lambda tally: tenths(tally.damage_a_round(taken_by="foes")),
    "Foes' damage a round": lambda tally: tenths(tally.damage_a_round(taken_by="party")),
    "Hit points lost": lambda tally: _each(tally, sum(toll.hp for toll in tally.tolls.values())),
    "Reserve lost, after a breather": lambda tally: _each(
        tally, sum(toll.reserve for toll in tally.tolls.values())
    ),
    "Maximum spent on spells": lambda tally: _each(tally, sum(toll.maximum for toll in tally.tolls.values())),
}


@dataclass(frozen=True)
class FigureRow:
    label: str
    values: list[str]


@dataclass(frozen=True)
class FigureTable:
    title: str
    columns: list[str]
    rows: list[FigureRow]


def averages(forecasts: Mapping[str, Forecast]) -> FigureTable:
    tallies = [forecast.tally for forecast in forecasts.values()]
    rows = [FigureRow(label, list(map(show, tallies))) for label, show in _FIGURES.items()]
    return FigureTable("On average", ["As is", "What if"] if len(tallies) > 1 else ["A fight"], rows)


def _party_table(title: str, forecast: Forecast) -> FigureTable:
    tally, rows = forecast.tally, []
    for member in sorted(forecast.party, key=lambda member: member.name):
        toll = tally.tolls[member.id]
        chances = [percent(count / tally.trials) for count in (toll.dropped, toll.died)]
        rows.append(FigureRow(member.name, [*chances, _each(tally, toll.hp), _each(tally, toll.reserve)]))
    return FigureTable(title, ["Drops", "Dies", "HP lost", "Reserve lost"], rows)


def party_tables(forecasts: Mapping[str, Forecast]) -> list[FigureTable]:
    return [
        _party_table(name if len(forecasts) > 1 else "The party", each) for name, each in forecasts.items()
    ]


class ForecastLength(TypedDict):
    title: str
    chart: Chart


class ForecastResults(TypedDict):
    played: int
    outlooks: list[Outlook]
    warnings: list[str]
    averages: FigureTable
    characters: list[FigureTable]
    rounds: list[ForecastLength]


def forecast_results(forecasts: Mapping[str, Forecast]) -> ForecastResults:
    """One forecast, or the fight as it stands and a "what if", by name. Each has counted a fight."""
    tallies = [forecast.tally for forecast in forecasts.values()]
    compared, figures = len(forecasts) > 1, averages(forecasts)
    lengths = charts([Spread(dict(tally.rounds), tally.trials) for tally in tallies], "Rounds", lowest=1)
    return {
        "played": min(tally.trials for tally in tallies),
        "outlooks": list(map(outlook, forecasts, tallies)),
        "warnings": warnings(forecasts),
        "averages": figures,
        "characters": party_tables(forecasts),
        "rounds": [
            {"title": f"How long it takes{f': {column.lower()}' if compared else ''}", "chart": chart}
            for column, chart in zip(figures.columns, lengths, strict=True)
        ],
    }
