"""Plain data, read and written by a format's schema as that format's own release would have."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, NamedTuple

from pyrules._dice import Dice
from pyrules._errors import InputError
from pyrules._save.text import is_whole

Data = dict[str, Any]
Changes = Mapping[str, Callable[[Data], Any]]  # by class name

_SCALARS = {"int": (int, "a whole number"), "bool": (bool, "true or false"), "str": (str, "text")}


class Misfit(InputError):
    """Data is not what its schema says."""

    def __init__(self, fault: str, path: tuple[str, ...] = ()) -> None:
        where = f"“{' › '.join(path).replace('_', ' ')}”" if path else "The data"
        super().__init__(f"{where} {fault}.")
        self.fault, self.path = fault, path


class Schema(NamedTuple):
    """A field is `(kind,)` or `(kind, default)`. A kind is "int", "bool", "str", "dice", a class's name,
    `("enum", *words)`, `("optional", kind)`, `("list", kind)`, `("dict", key, value)` or `("union", *names)`.
    """

    classes: dict[str, dict[str, tuple[Any, ...]]]
    tags: dict[str, str]  # the key under which a class names itself, if it does
    documents: dict[str, str]  # the class of each kind of link or file

    def read(
        self, kind: Any, data: Any, changes: Changes, look_up: Callable[[Any], Any] | None = None
    ) -> Any:
        """A copy with every default filled in and every change made, children first."""

        def record(name: str, given: Any) -> Any:
            if name == "Sheet" and look_up:
                return look_up(given)
            whole = self._record(name, given, record, fill=True)
            return changes[name](whole) if name in changes else whole

        return self._value(kind, data, record)

    def write(self, kind: Any, data: Any, refer: Callable[[Data], Any] | None = None) -> Any:
        """A copy as it is stored: in the schema's order, without defaults. Digests depend on both."""

        def record(name: str, given: Any) -> Any:
            if name == "Sheet" and refer:
                return refer(given)
            return self._record(name, given, record, fill=False)

        return self._value(kind, data, record)

    def _record(self, name: str, data: Any, record: Callable[[str, Any], Any], *, fill: bool) -> Data:
        if type(data) is not dict:
            raise Misfit("must be a table of named values")
        if name not in self.classes:
            raise Misfit("is no part of this format")
        fields = self.classes[name]
        made: Data = {self.tags[name]: name} if name in self.tags else {}
        if unknown := [key for key in data if key not in fields and made.get(key, ...) != data[key]]:
            raise Misfit(f"has an unknown part, “{min(unknown)[:40]}”")
        for key, (kind, *default) in fields.items():
            try:
                if key in data:
                    value = self._value(kind, data[key], record)
                    if fill or [value] != default:
                        made[key] = value
                elif not default:
                    raise Misfit("is missing")
                elif fill:
                    made[key] = self._value(kind, default[0], record)
            except Misfit as error:
                raise Misfit(error.fault, (key, *error.path)) from None
        return made

    def _value(self, kind: Any, data: Any, record: Callable[[str, Any], Any]) -> Any:
        if type(kind) is str:
            if kind in _SCALARS:
                wanted, noun = _SCALARS[kind]
                if type(data) is not wanted or (type(data) is str and not is_whole(data)):
                    raise Misfit(f"must be {noun}")
                return data
            return str(Dice.parse(self._value("str", data, record))) if kind == "dice" else record(kind, data)
        shape, parts = kind[0], kind[1:]
        if shape == "optional":
            return None if data is None else self._value(parts[0], data, record)
        if shape == "enum":
            if data not in parts:
                raise Misfit(f"must be one of: {', '.join(parts)}")
            return data
        if shape == "list":
            if type(data) not in (list, tuple):
                raise Misfit("must be a list")
            return [self._value(parts[0], item, record) for item in data]
        if type(data) is not dict:
            raise Misfit("must be a table")
        if shape == "dict":
            keys, values = parts
            return {self._value(keys, key, record): self._value(values, data[key], record) for key in data}
        tag = self.tags[parts[0]]
        if data.get(tag) not in parts:
            raise Misfit(f"must be a table whose “{tag}” is a name that Riposte knows")
        return record(data[tag], data)


def schema_of(number: int) -> Schema:
    module = import_module(f"pyrules._save.format_{number}.schema")
    return Schema(module.CLASSES, module.TAGS, module.DOCUMENTS)
