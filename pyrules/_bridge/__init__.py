"""The page's one door to the engine: JSON in, JSON out.

A call named "area.verb" runs `CALLS[verb](session, **args)` of the module `pyrules._bridge.area`.
"""

import json
from typing import Any

from pyrules._bridge.session import BookNotLoaded, Call, Session
from pyrules._errors import NewerRelease, Refusal, RiposteError, SaveError
from pyrules._save.book import Book

__all__ = ["Call", "Session", "handle"]

_SESSION = Session(stored=True)


def handle(request_json: str, session: Session = _SESSION) -> str:
    """Answer one request of the worker.

    A request has `call` and `args`. It may name books to `forget`, and bring books to `load`.
    The response has `result` and the `changes` to store; or the book that the call will `need`;
    or an `error`. In the last two cases nothing has changed.
    """
    request = json.loads(request_json)
    for name in request.get("forget", ()):
        session.books.pop(name, None)
    for name, records in request.get("load", {}).items():
        session.books[name] = Book(records)
    try:
        # Encoded before the commit: a result that is not JSON must change nothing either.
        result = session.answer(request["call"], request["args"])
    except BookNotLoaded as missing:
        session.rollback()
        return json.dumps({"need": missing.name})
    except Exception as error:
        session.rollback()
        return json.dumps({"error": _describe(error)})
    return f'{{"result": {result}, "changes": {json.dumps(session.commit())}}}'


def _describe(error: Exception) -> dict[str, Any]:
    match error:
        case Refusal():
            return {"kind": "refusal", "message": str(error), "topic": error.topic}
        case SaveError():
            return {"kind": "save", "message": str(error), "newer": isinstance(error, NewerRelease)}
        case RiposteError():
            return {"kind": "input", "message": str(error)}
    import traceback

    return {
        "kind": "bug",
        "message": "Riposte hit a fault of its own. Nothing was changed.",
        "report": "".join(traceback.format_exception(error)),
    }
