"""An import in progress. It is read in short batches, so that the page can show progress and cancel."""

from base64 import b64decode
from dataclasses import dataclass, field
from typing import TypedDict

from pyrules import _intake
from pyrules._bridge._wire import LongText
from pyrules._bridge.session import Session, calls
from pyrules._campaign import current_campaign
from pyrules._errors import InputError, RiposteError
from pyrules._model.sheet import Sheet
from pyrules._statblocks.converting.sheet import Conversion
from pyrules._views.imported import Comparison, comparison, headline

_BATCH = 20


@dataclass
class _Import:
    name: str  # the page's own, so that a cancelled import cannot feed the next one
    found: list[_intake.Found] = field(default_factory=list)
    converted: dict[int, Conversion] = field(default_factory=dict)
    answers: dict[int, dict[str, str]] = field(default_factory=dict)


def _current(session: Session, job: str) -> _Import:
    current: _Import | None = session.memory.get("import")
    if current is None or current.name != job:
        raise InputError("This import is no longer open. Paste the text or choose the file again.")
    return current


class ImportFile(TypedDict):
    name: str
    size: int


def begin(session: Session, job: str, files: list[ImportFile]) -> None:
    """Start afresh. `files` are names and sizes, so that one too large is refused unread."""
    for file in files:
        _intake.admit(file["size"], file["name"])
    session.memory["import"] = _Import(job)


class ImportTaken(TypedDict):
    total: int
    problems: list[str]


def take(
    session: Session,
    job: str,
    text: LongText | None = None,
    name: str = _intake.PASTED,
    data: LongText | None = None,
) -> ImportTaken:
    """Find the creatures in a `text`, or in a file's `name` and base64 `data`."""
    current = _current(session, job)
    source = b64decode(data or "") if text is None else text
    problems = []
    try:
        current.found += _intake.find_creatures(source, name)
    except RiposteError as error:
        problems.append(str(error))
    return {"total": len(current.found), "problems": problems}


class ImportRow(TypedDict):
    index: int
    name: str
    headline: str
    guesses: int


def _row(index: int, conversion: Conversion) -> ImportRow:
    sheet = conversion.sheet
    return {"index": index, "name": sheet.name, "headline": headline(sheet), "guesses": len(sheet.guesses)}


class ImportBatch(TypedDict):
    done: int
    rows: list[ImportRow]
    problems: list[str]


def read(session: Session, job: str, start: int) -> ImportBatch:
    """Convert a batch, beginning at `start`."""
    current = _current(session, job)
    done = min(start + _BATCH, len(current.found))
    rows, problems = [], []
    for index in range(start, done):
        try:
            current.converted[index] = _intake.conversion_of(current.found[index])
            rows.append(_row(index, current.converted[index]))
        except InputError as error:
            problems.append(str(error))
    return {"done": done, "rows": rows, "problems": problems}


class ImportShown(Comparison):
    row: ImportRow


def show(session: Session, job: str, index: int, answers: dict[str, str] | None = None) -> ImportShown:
    """One creature side by side with its block, after any `answers` to its guesses."""
    current = _current(session, job)
    settings = current_campaign(session).settings
    if answers:
        answers = current.answers[index] = current.answers.get(index, {}) | answers
        current.converted[index] = _intake.conversion_of(current.found[index], answers)
    return {"row": _row(index, current.converted[index]), **comparison(current.converted[index], settings)}


def sheets(session: Session, job: str, indexes: list[int]) -> list[Sheet]:
    converted = _current(session, job).converted
    return [converted[index].sheet for index in indexes]


def end(session: Session, job: str) -> None:
    if "import" in session.memory and session.memory["import"].name == job:
        del session.memory["import"]


CALLS = calls(begin, take, read, show, sheets, end)
