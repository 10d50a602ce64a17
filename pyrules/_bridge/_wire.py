"""A call's arguments on their way in, and its result on its way out. `tools/page_types.py` describes both."""

import json
from collections.abc import Callable
from dataclasses import fields
from functools import cache
from inspect import Parameter, signature
from types import NoneType, UnionType
from typing import Any, NewType, Union, get_args, get_origin, get_type_hints, is_typeddict

from pyrules._dice import Dice
from pyrules._errors import InputError
from pyrules._save.codec import from_data, tag_of

# Text of any length, such as a file's. Whatever reads it sets the limits.
LongText = NewType("LongText", str)

Declared = dict[str, tuple[Any, bool]]  # by name: the type, and whether it must be given


@cache
def declared(source: Any) -> Declared:
    """The keys of a TypedDict, or the parameters of a call that follow the session."""
    if is_typeddict(source):
        return {
            name: (kind, name in source.__required_keys__) for name, kind in get_type_hints(source).items()
        }
    _, *parameters = signature(source).parameters.values()
    return {each.name: (each.annotation, each.default is Parameter.empty) for each in parameters}


def read_arguments(call: Callable[..., object], given: dict[str, object]) -> dict[str, object]:
    """Checked against the call's annotations, with model objects built."""
    wanted = declared(call)
    # The page repeats any refused call with `force`.
    return _read_named({key: given[key] for key in given if key != "force" or key in wanted}, wanted)


def _read_named(given: dict[str, object], wanted: Declared) -> dict[str, object]:
    if unknown := given.keys() - wanted.keys():
        raise InputError(f"The request has an unknown part, “{min(unknown)[:40]}”.")
    for name, (_, required) in wanted.items():
        if required and name not in given:
            raise InputError(f"“{name}” is missing.")
    return {name: _read(name, value, wanted[name][0]) for name, value in given.items()}


def _read(name: str, value: object, kind: Any) -> object:
    if not _is_page_only(kind):
        try:
            return from_data(value, kind)
        except InputError as error:
            message = str(error)
            if message.startswith("The data"):
                message = f"“{name.replace('_', ' ')}”{message.removeprefix('The data')}"
            raise InputError(message) from None
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        return None if value is None else _read(name, value, parts[0])
    if origin is list and type(value) is list:
        return [_read(name, each, parts[0]) for each in value]
    if origin is dict and type(value) is dict:
        return {key: _read(name, each, parts[1]) for key, each in value.items()}
    if is_typeddict(kind) and type(value) is dict:
        return _read_named(value, declared(kind))
    if kind is object or (kind is LongText and type(value) is str):
        return value
    raise InputError(f"“{name.replace('_', ' ')}” is not of the right kind.")


@cache
def _is_page_only(kind: Any) -> bool:
    """No save holds such a type, so the codec does not read it."""
    return kind in (LongText, object) or is_typeddict(kind) or any(map(_is_page_only, get_args(kind)))


def write_result(result: object) -> str:
    """As JSON. Unlike in a save, a model object has every field, so the page need know no default."""
    return json.dumps(result, allow_nan=False, default=_whole)


def _whole(value: Any) -> object:
    if isinstance(value, Dice):
        return str(value)
    tag, names = layout(value.__class__)
    return {**tag, **{name: getattr(value, name) for name in names}}


@cache
def layout(cls: type) -> tuple[dict[str, str], tuple[str, ...]]:
    """What marks a dataclass among the members of its union, and the fields that cross."""
    tag = tag_of(cls)
    return {tag: cls.__name__} if tag else {}, tuple(each.name for each in fields(cls) if each.init)
