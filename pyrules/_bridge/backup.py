"""The one file that holds everything. `receive` restores it."""

from typing import Any

from pyrules._bridge.session import Call, Session
from pyrules._campaign import backup
from pyrules._save.files import write_file


def export(session: Session, args: dict[str, Any]) -> dict[str, str]:
    return {"text": write_file(backup.export(session))}


CALLS: dict[str, Call] = {"export": export}
