"""A ready-made command behind a label."""

from typing import TypedDict

from pyrules._model.commands import Command


class CommandChip(TypedDict):
    label: str
    on: bool | None  # None: it is no switch
    command: Command
    hint: str


def chip(label: str, on: bool | None, command: Command, hint: str = "") -> CommandChip:
    return {"label": label, "on": on, "command": command, "hint": hint}
