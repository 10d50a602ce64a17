"""An import in progress. It is read in short batches, so that the page can show progress and cancel."""

from base64 import b64decode
from dataclasses import dataclass, field
from typing import Any

from pyrules import _intake
from pyrules._bridge.session import Call, Session
from pyrules._campaign import current_campaign
from pyrules._errors import InputError, RiposteError
from pyrules._save.codec import to_data
from pyrules._statblocks.converting.sheet import Conversion
from pyrules._views.imported import comparison, headline

_BATCH = 20


@dataclass
class _Import:
    name: str  # the page's own, so that a cancelled import cannot feed the next one
    found: list[_intake.Found] = field(default_factory=list)
    converted: dict[int, Conversion] = field(default_factory=dict)
    answers: dict[int, dict[str, str]] = field(default_factory=dict)


def _current(session: Session, args: dict[str, Any]) -> _Import:
    current: _Import | None = session.memory.get("import")
    if current is None or current.name != args["import"]:
        raise InputError("This import is no longer open. Paste the text or choose the file again.")
    return current


def begin(session: Session, args: dict[str, Any]) -> None:
    """Start afresh. `files` are names and sizes, so that one too large is refused unread."""
    for file in args.get("files", ()):
        _intake.admit(file["size"], file["name"])
    session.memory["import"] = _Import(args["import"])


def take(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    """Find the creatures in a `text`, or in a file's `name` and base64 `data`."""
    current = _current(session, args)
    source = args["text"] if "text" in args else b64decode(args["data"])
    problems = []
    try:
        current.found += _intake.find_creatures(source, args.get("name", _intake.PASTED))
    except RiposteError as error:
        problems.append(str(error))
    return {"total": len(current.found), "problems": problems}


def _row(index: int, conversion: Conversion) -> dict[str, Any]:
    sheet = conversion.sheet
    return {"index": index, "name": sheet.name, "headline": headline(sheet), "guesses": len(sheet.guesses)}


def read(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    """Convert a batch, beginning at `start`."""
    current = _current(session, args)
    done = min(args["start"] + _BATCH, len(current.found))
    rows, problems = [], []
    for index in range(args["start"], done):
        try:
            current.converted[index] = _intake.conversion_of(current.found[index])
            rows.append(_row(index, current.converted[index]))
        except InputError as error:
            problems.append(str(error))
    return {"done": done, "rows": rows, "problems": problems}


def show(session: Session, args: dict[str, Any]) -> dict[str, Any]:
    """One creature side by side with its block, after any `answers` to its guesses."""
    current, index = _current(session, args), args["index"]
    settings = current_campaign(session).settings
    if args.get("answers"):
        answers = current.answers[index] = current.answers.get(index, {}) | args["answers"]
        current.converted[index] = _intake.conversion_of(current.found[index], answers)
    return {"row": _row(index, current.converted[index]), **comparison(current.converted[index], settings)}


def sheets(session: Session, args: dict[str, Any]) -> list[Any]:
    converted = _current(session, args).converted
    return [to_data(converted[index].sheet) for index in args["indexes"]]


def end(session: Session, args: dict[str, Any]) -> None:
    if "import" in session.memory and session.memory["import"].name == args["import"]:
        del session.memory["import"]


CALLS: dict[str, Call] = {
    "begin": begin,
    "take": take,
    "read": read,
    "show": show,
    "sheets": sheets,
    "end": end,
}
