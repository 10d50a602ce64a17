"""Work that is the same at every start, done once before the worker takes a snapshot of Python's memory."""

import gc
from contextlib import suppress

from pyrules._bridge.session import Session


def warm_up() -> None:
    """Every later start repeats the state left here, so chance must come from `os.urandom`, not `random`."""
    # A fault here must not keep the GM from their saves. It is reported when a real call meets it.
    with suppress(Exception):
        rehearse(Session())
    # Nearly all that is left lives for good, so no later collection need walk it.
    gc.freeze()


def rehearse(session: Session) -> None:
    """Play one attack, which imports the modules and generates the codec's hooks that any fight needs.

    Opening a forecast loads the spells too, once for the page's engine and for all of a forecast's workers.
    """
    fight = session.run("campaign.sample", {"seed": 1})
    session.run("forecast.view", {"kind": "fight", "id": fight["fight"]})

    def do(command: object) -> None:
        session.run("fight.do", {**fight, "command": command, "force": True})

    do({"do": "Begin"})
    do(session.run("fight.view", fight)["turn"]["attack"])
    session.run("fight.view", fight)
    do({"do": "Answer", "roll": 20})
    while session.run("fight.view", fight)["prompt"]:
        do({"do": "Decline"})
    do({"do": "NextTurn"})
    for book in session.books.values():
        book.cache.clear()  # so that the fight is read back from its records
    session.run("fight.view", fight)
    session.run("home.view", {})
