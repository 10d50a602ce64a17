"""Tuning a fight or a prepared encounter to a difficulty. It writes nothing."""

from pyrules._bridge._dealing import Dealing, Dealt, kept, step, subject_of
from pyrules._bridge.session import Session, calls
from pyrules._errors import InputError
from pyrules._forecast.forecast import why_no_forecast
from pyrules._forecast.playbooks import Manner
from pyrules._forecast.sharing import Plan
from pyrules._forecast.tuning import Difficulty, Tuning
from pyrules._views.forecast_tuning import DifficultyChoice, TuningResults, difficulties, tuning_results


def view(_: Session) -> list[DifficultyChoice]:
    return difficulties()


def advance(
    session: Session,
    dealing: Dealing,
    kind: str,
    id: str,
    difficulty: Difficulty,
    manner: Manner | None = None,
    seed: int = 0,
) -> Dealt[TuningResults]:
    def start() -> tuple[Tuning, Plan]:
        subject = subject_of(session, kind, id)
        if why := why_no_forecast(subject.fight) or "Only summoned foes are left." * (not subject.kinds):
            raise InputError(why)
        tuning = Tuning(subject, difficulty, manner or Manner(), seed)
        return tuning, tuning.plan()

    (tuning, plan), dealer = kept(session, dealing["run"], start)
    dealer.follow(plan)
    return step(session, dealer, dealing, lambda done: tuning_results(tuning, done=done))


CALLS = calls(view, advance)
