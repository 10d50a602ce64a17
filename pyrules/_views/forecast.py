"""A forecast as its screen shows it: what can be asked, and the results side by side."""

from collections.abc import Callable, Mapping

from pyrules._forecast.forecast import Forecast, why_no_forecast
from pyrules._forecast.left_out import left_out_of_forecast
from pyrules._forecast.spread import Spread
from pyrules._forecast.tactics import DESCRIPTION, TARGETING
from pyrules._forecast.tally import Tally
from pyrules._forecast.trial import MOST_ROUNDS
from pyrules._forecast.what_if import changes
from pyrules._model.fight import Fight
from pyrules._views.chart import charts
from pyrules._views.odds import percent, tenths
from pyrules._views.words import View, options

AS_IT_STANDS = "As it stands"

_FEWEST_TO_JUDGE = 20


def forecast_choices(fight: Fight) -> View:
    if missing := why_no_forecast(fight):
        return {"name": fight.name, "missing": missing}
    return {
        "name": fight.name if fight.phase == "setup" else f"{fight.name}, from round {fight.round}",
        "changes": options([("", "Nothing changed"), *((name, name) for name in changes(fight))]),
        "leftOut": left_out_of_forecast(fight),
        "targeting": TARGETING,
        "tactics": DESCRIPTION,
    }


def _verdict(tally: Tally) -> tuple[str, str | None]:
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


def _outlook(label: str, tally: Tally) -> View:
    (low, high), (verdict, tone) = tally.interval(), _verdict(tally)
    return {
        "label": label,
        "wins": percent(tally.party_wins),
        "share": tally.party_wins,
        "low": low,
        "high": high,
        "interval": f"{tenths(100 * low)}–{tenths(100 * high)}%, with 95% confidence",
        "verdict": verdict,
        "tone": tone,
    }


def stalemate_warning(tally: Tally) -> str:
    if not tally.endings["stalemate"]:
        return ""
    share = percent(tally.endings["stalemate"] / tally.trials)
    if not tally.damage.total():
        return f"Nobody can be hurt in this fight: {share} of the fights end in a stalemate."
    return f"{share} of the fights end in a stalemate: nobody can be hurt, or {MOST_ROUNDS} rounds pass."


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


def _characters(title: str, forecast: Forecast) -> View:
    tally, rows = forecast.tally, []
    for member in sorted(forecast.party, key=lambda member: member.name):
        toll = tally.tolls[member.id]
        chances = [percent(count / tally.trials) for count in (toll.dropped, toll.died)]
        rows.append(
            {"label": member.name, "values": [*chances, _each(tally, toll.hp), _each(tally, toll.reserve)]}
        )
    return {"title": title, "columns": ["Drops", "Dies", "HP lost", "Reserve lost"], "rows": rows}


def forecast_results(forecasts: Mapping[str, Forecast]) -> View:
    """One forecast, or the fight as it stands and a "what if", by name. Each has counted a fight."""
    tallies = [forecast.tally for forecast in forecasts.values()]
    compared = len(forecasts) > 1
    columns = ["As is", "What if"] if compared else ["A fight"]
    lengths = charts([Spread(dict(tally.rounds), tally.trials) for tally in tallies], "Rounds", lowest=1)
    warnings = {name: stalemate_warning(forecast.tally) for name, forecast in forecasts.items()}
    return {
        "played": min(tally.trials for tally in tallies),
        "outlooks": list(map(_outlook, forecasts, tallies)),
        "warnings": [f"{name}. {text}" if compared else text for name, text in warnings.items() if text],
        "columns": columns,
        "figures": [{"label": label, "values": list(map(show, tallies))} for label, show in _FIGURES.items()],
        "characters": [
            _characters(name if compared else "The party", each) for name, each in forecasts.items()
        ],
        "rounds": [
            {"title": f"How long it takes{f': {column.lower()}' if compared else ''}", "chart": chart}
            for column, chart in zip(columns, lengths, strict=True)
        ],
    }
