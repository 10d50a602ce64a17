"""The one file that holds everything. `receive` restores it."""

from typing import TypedDict

from pyrules._bridge.session import Session, calls
from pyrules._campaign import backup
from pyrules._save.files import write_file


class BackupFile(TypedDict):
    text: str


def export(session: Session) -> BackupFile:
    return {"text": write_file(backup.export(session))}


CALLS = calls(export)
