"""Model objects to JSON-ready data and back, checking every type, range and length on the way in.

A field that equals its default is left out, so the model's defaults are part of the save format.
"""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Protocol, TypeVar, Union, get_args, get_origin, overload

from cattrs import BaseConverter, BaseValidationError, ForbiddenExtraKeysError, override
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from pyrules._dice import Dice
from pyrules._errors import InputError
from pyrules._model.sheet import Sheet
from pyrules._save import limits
from pyrules._save.text import is_whole

T = TypeVar("T")
Hook = Callable[..., Any]

# The key that says which member of a union an object is, by the module that holds the union.
_TAGS = {"pyrules._model.commands": "do", "pyrules._model.frames": "frame"}


class SheetStore(Protocol):
    """Keeps sheets apart from what refers to them, so that each is written once."""

    def refer(self, sheet: Sheet) -> Any: ...
    def look_up(self, reference: Any) -> Sheet: ...


_converter = BaseConverter()
_sheets: ContextVar[SheetStore | None] = ContextVar("sheets", default=None)


def to_data(value: object, sheets: SheetStore | None = None) -> Any:
    """Any model object, or a list of them, as JSON-ready data."""
    if isinstance(value, list | tuple):
        return [to_data(item, sheets) for item in value]
    token = _sheets.set(sheets)
    try:
        kind: Any = type(value)
        write = _writer(kind)
        return write(value) if write else value
    finally:
        _sheets.reset(token)


@overload
def from_data(data: object, cls: type[T], sheets: SheetStore | None = None) -> T: ...
@overload
def from_data(data: object, cls: object, sheets: SheetStore | None = None) -> Any: ...
def from_data(data: object, cls: Any, sheets: SheetStore | None = None) -> Any:
    """Build a model class, or a union or list of them. Raises `InputError`, naming the field at fault."""
    token = _sheets.set(sheets)
    try:
        return _reader(cls)(data)
    except (BaseValidationError, ValueError) as error:
        raise InputError(_explain(error, [])) from None
    finally:
        _sheets.reset(token)


def _explain(error: BaseException, path: list[str]) -> str:
    path = path + [getattr(note, "name", "") for note in getattr(error, "__notes__", ())]
    if isinstance(error, BaseValidationError):
        return _explain(error.exceptions[0], path)
    where = f"“{' › '.join(path).replace('_', ' ')}”" if path else "The data"
    match error:
        case KeyError():
            return f"{where} is missing."
        case ForbiddenExtraKeysError():
            return f"{where} has an unknown part, “{min(map(str, error.extra_fields))[:40]}”."
        case InputError():
            return f"{where}: {error}"
        case ValueError():
            return f"{where} must be {error}."
    raise error


def tag_of(cls: type) -> str | None:
    tag = _TAGS.get(cls.__module__)
    return tag if tag == "do" or cls.__name__.endswith("Frame") else None


def _lazy(build: Callable[[], Hook]) -> Hook:
    """Generating a class's hook is slow in the browser, and most saves need few of them."""
    built = cache(build)
    return lambda value, _=None: built()(value)


# Writing


@cache
def _writer(kind: Any) -> Hook | None:
    """None: the value is JSON-ready as it is."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Dice:
        return str
    if isinstance(kind, type) and is_dataclass(kind):
        write = _lazy(lambda: _class_writer(kind))
        if kind is Sheet:
            return lambda sheet: store.refer(sheet) if (store := _sheets.get()) else write(sheet)
        return write
    if origin in (tuple, list):
        each = _writer(parts[0])
        return (lambda items: [each(item) for item in items]) if each else list
    if origin is dict:
        entry = _writer(parts[1])
        return (lambda items: {key: entry(item) for key, item in items.items()}) if entry else dict
    members = [part for part in parts if part is not NoneType]
    if origin in (Union, UnionType) and len(members) == 1:
        present = _writer(members[0])
        return (lambda value: None if value is None else present(value)) if present else None
    if origin in (Union, UnionType) and any(map(_writer, parts)):
        return lambda value: write(value) if (write := _writer(value.__class__)) else value
    return None


def _class_writer(cls: Any) -> Hook:
    hooks: dict[str, Any] = {
        field.name: override(unstruct_hook=_writer(field.type) or _same, omit=not field.init)
        for field in cls.__dataclass_fields__.values()
    }
    write = make_dict_unstructure_fn(
        cls, _converter, _cattrs_omit_if_default=True, _cattrs_use_linecache=False, **hooks
    )
    tag = tag_of(cls)
    return (lambda value: {tag: cls.__name__, **write(value)}) if tag else write


def _same(value: T) -> T:
    return value


# Reading. A hook raises ValueError with what the value should have been.


@cache
def _reader(
    kind: Any,
    span: tuple[int, int] = (-limits.LARGEST_NUMBER, limits.LARGEST_NUMBER),
    longest: int | None = None,
) -> Hook:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is int:
        low, high = span
        wanted = f"a whole number from {low:,} to {high:,}"
        return _checked(lambda value: type(value) is int and low <= value <= high, wanted)
    if kind is bool:
        return _checked(lambda value: type(value) is bool, "true or false")
    if kind is str:
        most = longest or limits.LONGEST_TEXT
        return _checked(lambda value: _is_text(value, most), f"text of at most {most:,} characters")
    if origin is Literal:
        return _checked(lambda value: type(value) is str and value in parts, f"one of: {', '.join(parts)}")
    if kind is Dice:
        text = _reader(str, longest=limits.LONGEST_NAME)
        return lambda value, _=None: Dice.parse(text(value))
    if origin in (tuple, list, dict):
        return _collection_reader(origin, parts, span, longest or limits.LONGEST_LIST)
    if origin in (Union, UnionType):
        return _union_reader(parts, span, longest)
    read = _lazy(lambda: _class_reader(kind))
    if kind is Sheet:
        return lambda data, _=None: store.look_up(data) if (store := _sheets.get()) else read(data)
    return read


def _checked(fits: Callable[[Any], bool], wanted: str) -> Hook:
    def read(value: Any, _: object = None) -> Any:
        if not fits(value):
            raise ValueError(wanted)
        return value

    return read


def _is_text(value: Any, longest: int) -> bool:
    return type(value) is str and len(value) <= longest and is_whole(value)


def _collection_reader(origin: Any, parts: tuple[Any, ...], span: tuple[int, int], longest: int) -> Hook:
    shape, noun = (dict, "table") if origin is dict else (list, "list")
    whole = _checked(
        lambda value: type(value) is shape and len(value) <= longest, f"a {noun} of at most {longest:,} items"
    )
    first = _reader(parts[0], span)
    if origin is dict:
        second = _reader(parts[1], span)
        return lambda data, _=None: {first(key): second(value) for key, value in whole(data).items()}
    return lambda data, _=None: origin([first(item) for item in whole(data)])


def _union_reader(parts: tuple[Any, ...], span: tuple[int, int], longest: int | None) -> Hook:
    members = tuple(part for part in parts if part is not NoneType)
    if len(members) < len(parts):
        present = _union_reader(members, span, longest)
        return lambda data, _=None: None if data is None else present(data)
    if len(members) == 1:
        return _reader(members[0], span, longest)
    if get_origin(members[0]) is Literal:
        return _reader(Literal[tuple(word for member in members for word in get_args(member))])
    tag = tag_of(members[0])
    named = {member.__name__: member for member in members}
    known = _checked(
        lambda data: type(data) is dict and type(data.get(tag)) is str and data[tag] in named,
        f"a table whose “{tag}” is a name that Riposte knows",
    )
    return lambda data, _=None: _reader(named[known(data)[tag]])(data)


def _class_reader(cls: Any) -> Hook:
    tag = tag_of(cls)
    largest = limits.LARGEST_ENTERED if tag == "do" else limits.LARGEST_NUMBER
    hooks: dict[str, Any] = {}
    for field in cls.__dataclass_fields__.values():
        name = f"{cls.__name__}.{field.name}"
        span = limits.RANGES.get(name, (-largest, largest))
        hook = _reader(field.type, span, limits.LENGTHS.get(name)) if field.init else None
        hooks[field.name] = override(struct_hook=hook, omit=not field.init)
    build = make_dict_structure_fn(
        cls, _converter, _cattrs_forbid_extra_keys=True, _cattrs_use_linecache=False, **hooks
    )

    def read(data: Any) -> Any:
        if type(data) is not dict:
            raise ValueError("a table of named values")
        if tag and data.get(tag) == cls.__name__:
            data = {key: value for key, value in data.items() if key != tag}
        return build(data, cls)

    return read
