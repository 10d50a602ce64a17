"""The schema of what today's model saves, as the source of `pyrules/_save/format_<n>/schema.py`."""

import json
from dataclasses import MISSING, fields, is_dataclass
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

from pyrules._campaign.records import About, Exchange, Head, Note, Rival, Whereabouts
from pyrules._campaign.shelf import Index
from pyrules._dice import Dice
from pyrules._library.records import Summary
from pyrules._library.sources import Source
from pyrules._live.room import Room
from pyrules._save.codec import tag_of, to_data
from pyrules._save.documents import KINDS
from pyrules._save.history import Cursor, Step
from pyrules._save.snapshot import State

# All else that is saved is inside one of these.
ROOTS = (Index, Head, About, State, Cursor, Whereabouts, Exchange, Rival, Note, Room, Source, *KINDS.values())
SCALARS = {int: "int", bool: "bool", str: "str", Dice: "dice"}


def schema_source(number, roots=ROOTS):
    classes = {}
    for root in roots:
        _kind(root, classes)
    lines = [
        f'"""The schema of format {number}. Generated: see docs/formats.md."""',
        "",
        "# ruff: noqa: E501",
        "# fmt: off",
        "CLASSES = {",
    ]
    for name, cls in sorted(classes.items()):
        lines.append(f'    "{name}": {{')
        saved = {each.name: _field(each, classes) for each in fields(cls) if each.init}
        written = sorted(saved, key=lambda field: len(saved[field]))  # those with no default go first
        lines += [f'        "{field}": {_source(saved[field])},' for field in written]
        lines.append("    },")
    tags = {name: tag_of(cls) for name, cls in sorted(classes.items()) if tag_of(cls)}
    rows = {"Step": Step._fields, "Summary": Summary._fields}
    kinds = {kind: cls.__name__ for kind, cls in KINDS.items()}
    lines += ["}", f"TAGS = {_source(tags)}", f"DOCUMENTS = {_source(kinds)}"]
    lines += [f"ROWS = {_source(rows)}  # saved as lists", ""]
    return "\n".join(lines)


def _field(field, classes):
    default = field.default if field.default_factory is MISSING else field.default_factory()
    kind = _kind(field.type, classes)
    return (kind,) if default is MISSING else (kind, _plain(default))


def _plain(value):
    return {key: _plain(each) for key, each in value.items()} if type(value) is dict else to_data(value)


def _kind(kind, classes):
    origin, parts = get_origin(kind), get_args(kind)
    if kind in SCALARS:
        return SCALARS[kind]
    if origin is Literal:
        return ("enum", *sorted(parts))
    if origin in (tuple, list):
        return ("list", _kind(parts[0], classes))
    if origin is dict:
        return ("dict", *(_kind(part, classes) for part in parts))
    if origin in (Union, UnionType):
        members = [_kind(part, classes) for part in parts if part is not NoneType]
        if len(members) == 1:
            present = members[0]
        elif members[0][0] == "enum":
            present = ("enum", *sorted({word for member in members for word in member[1:]}))
        else:
            present = ("union", *sorted(members))
        return ("optional", present) if NoneType in parts else present
    assert is_dataclass(kind), f"A schema has no word for {kind}."
    if kind.__name__ not in classes:
        classes[kind.__name__] = kind
        for field in fields(kind):
            if field.init:
                _kind(field.type, classes)
    assert classes[kind.__name__] is kind, f"Two saved classes are called {kind.__name__}."
    return kind.__name__


def _source(value):
    if type(value) is dict:
        return "{" + ", ".join(f"{_source(key)}: {_source(each)}" for key, each in value.items()) + "}"
    if type(value) is tuple:
        return "(" + ", ".join(map(_source, value)) + ("," if len(value) == 1 else "") + ")"
    if type(value) is list:
        return "[" + ", ".join(map(_source, value)) + "]"
    return json.dumps(value, ensure_ascii=False) if type(value) is str else repr(value)
