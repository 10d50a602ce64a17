"""A search for a fight's difficulty: how far it has come, and then the versions that it offers."""

from typing import TypedDict

from pyrules._forecast.tally import LOST, OUT
from pyrules._forecast.tuning import BUDGET, RISKS, Difficulty, Tuning, Version
from pyrules._forecast.what_if import WhatIf
from pyrules._views.forecast import FigureRow, Outlook, outlook
from pyrules._views.forecast_choices import troop_label
from pyrules._views.odds import percent
from pyrules._views.words import counted

# They say what is measured. Only the verdict gives a fight a name.
_HOW_OFTEN: dict[Difficulty, str] = {
    "easy": "Seldom",
    "average": "Sometimes",
    "hard": "Often",
    "epic": "Mostly",
}


class DifficultyChoice(TypedDict):
    value: Difficulty
    label: str
    meaning: str


def difficulties() -> list[DifficultyChoice]:
    return [
        {
            "value": key,
            "label": _HOW_OFTEN[key],
            "meaning": f"Someone is taken out in {percent(low)} to {percent(high)} of the fights.",
        }
        for key, (low, high) in RISKS.items()
    ]


class TunedVersion(TypedDict):
    outlook: Outlook
    risks: list[FigureRow]
    remark: str
    whatIf: WhatIf | None  # None: it is the fight as it stands


class TuningResults(TypedDict):
    progress: float
    status: str
    versions: list[TunedVersion]


def _offered(tuning: Tuning, version: Version) -> TunedVersion:
    tally, same = version.forecast.tally, not tuning.subject.differences(version.what_if)
    label = " + ".join(troop_label(each) for each in version.what_if.troops if each.count)
    risks = {
        "Taken out": tally.share(OUT),
        "Dead or stone": tally.share(LOST),
        "Party wins": tally.party_wins,
    }
    off = "Harder than you asked." if version.miss > 0 else "Easier than you asked." if version.miss else ""
    return {
        "outlook": outlook(label, version.forecast),
        "risks": [FigureRow(name, [percent(share)]) for name, share in risks.items()],
        "remark": f"{'This is the fight as it stands. ' * same}{off}".strip(),
        "whatIf": None if same else version.what_if,
    }


def tuning_results(tuning: Tuning, *, done: bool) -> TuningResults:
    offers = tuning.offers() if done else []
    status = f"{counted(tuning.tried, 'version')} tried, in {tuning.played:,} fights."
    if done and all(each.miss for each in offers):
        status = f"No count or template of these foes fits, so here is what comes nearest. {status}"
    return {
        "progress": 1 if done else min(1, 2 * tuning.spent / BUDGET),
        "status": status,
        "versions": [_offered(tuning, each) for each in offers],
    }
