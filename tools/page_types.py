"""Write the page's types from the annotations of the bridge's calls. With --check, fail if they are stale."""

import pkgutil
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import MISSING, is_dataclass
from importlib import import_module
from json import dumps
from textwrap import indent
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints, is_typeddict

from pyrules import _bridge
from pyrules._bridge._wire import Declared, LongText, declared, layout
from pyrules._dice import Dice
from tools.toolchain import ROOT

TARGET = ROOT / "web/src/python.d.ts"
HEADER = """\
// Written by `python build.py types` from the annotations in pyrules/_bridge. Do not edit it.
// Py.X is what Python sends, with every field. Py.In.X is what it takes, where defaults may be left out.
"""
PLAIN: dict[object, str] = {
    None: "null",
    NoneType: "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    LongText: "string",
    Dice: "string",
    object: "unknown",
}
CHOICES = (Literal, Union, UnionType)


class Namespace:
    """The declarations for one direction. Naming a type declares it, and all that it refers to."""

    def __init__(self, aliases: dict[frozenset[object], str], prefix: str = "") -> None:
        self.aliases, self.prefix = aliases, prefix
        self.sources: dict[str, object] = {}
        self.texts: dict[str, str] = {}

    def name(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if kind in PLAIN:
            return PLAIN[kind]
        if isinstance(kind, TypeVar):
            return kind.__name__
        if origin in CHOICES:
            return self._choice(parts, literal=origin is Literal)
        if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
            item = self.name(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.name, parts))}]"
        if origin in (dict, Mapping):
            record = f"Record<{self.name(parts[0])}, {self.name(parts[1])}>"
            return record if parts[0] in PLAIN else f"Partial<{record}>"
        if is_typeddict(origin):
            return f"{self.name(origin)}<{', '.join(map(self.name, parts))}>"
        if isinstance(kind, type) and (is_typeddict(kind) or is_dataclass(kind)):
            return self._record(kind)
        raise TypeError(f"{kind} cannot cross to the page")

    def body(self, fields: Declared) -> str:
        lines = []
        for key, (kind, required) in sorted(fields.items()):
            try:
                lines.append(f"  {key}{'' if required else '?'}: {self.name(kind)};\n")
            except TypeError as error:
                raise TypeError(f"{key}: {error}") from None
        return f"{{\n{''.join(lines)}}}" if lines else "Record<string, never>"

    def _choice(self, parts: tuple[Any, ...], *, literal: bool) -> str:
        members = frozenset(parts) - {NoneType}
        written = sorted(map(dumps if literal else self.name, members))
        if alias := self.aliases.get(members):
            if self._is_new(alias, members):
                self.texts[alias] = f"type {alias} =" + "".join(f"\n  | {each}" for each in written) + ";"
            written = [self.prefix + alias]
        return " | ".join(written + ["null"] * (NoneType in parts))

    def _record(self, cls: Any) -> str:
        if self._is_new(cls.__name__, cls):
            variables = ", ".join(each.__name__ for each in getattr(cls, "__parameters__", ()))
            body = self.body(declared(cls) if is_typeddict(cls) else self._fields(cls))
            self.texts[cls.__name__] = f"type {cls.__name__}{variables and f'<{variables}>'} = {body};"
        return f"{self.prefix}{cls.__name__}"

    def _fields(self, cls: Any) -> Declared:
        (tag, names), hints = layout(cls), get_type_hints(cls)
        found: Declared = {key: (Literal[value], True) for key, value in tag.items()}
        for name in names:
            field = cls.__dataclass_fields__[name]
            has_default = field.default is not MISSING or field.default_factory is not MISSING
            found[name] = hints[name], not (self.prefix and has_default)
        return found

    def _is_new(self, name: str, source: object) -> bool:
        new = name not in self.sources
        if self.sources.setdefault(name, source) != source:
            raise TypeError(f"two types are named {name}: {self.sources[name]} and {source}")
        return new

    def declarations(self) -> list[str]:
        return [text for _, text in sorted(self.texts.items())]


def _calls() -> Iterator[tuple[str, Any]]:
    for area in pkgutil.iter_modules(_bridge.__path__):
        for verb, call in getattr(import_module(f"pyrules._bridge.{area.name}"), "CALLS", {}).items():
            yield f"{area.name}.{verb}", call


def _aliases() -> dict[frozenset[object], str]:
    """The names that the package gives to unions, which Python itself forgets."""
    named = [
        (name, frozenset(get_args(value)))
        for title, module in sys.modules.items()
        if title.startswith("pyrules.")
        for name, value in vars(module).items()
        if name[0].isupper() and get_origin(value) in CHOICES
    ]
    return {members: name for name, members in sorted(named, key=lambda each: each[0], reverse=True)}


def _block(opening: str, parts: Iterable[str]) -> str:
    return opening + " {\n" + indent("\n\n".join(parts), "  ") + "\n}"


def page_types() -> str:
    calls = dict(_calls())
    sent, taken = Namespace(_aliases()), Namespace(_aliases(), "In.")
    entries = []
    for name, call in sorted(calls.items()):
        try:
            args, result = taken.body(declared(call)), sent.name(call.__annotations__["return"])
        except TypeError as error:
            sys.exit(f"{name}: {error}")
        entries.append(_block(f'"{name}":', [f"args: {args};\nresult: {result};"]) + ";")
    parts = [
        _block("interface Calls", entries),
        *sent.declarations(),
        _block("namespace In", taken.declarations()),
    ]
    return f"{HEADER}\n{_block('declare namespace Py', parts)}\n"


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(page_types(), "utf-8", newline="\n")
    elif TARGET.read_text("utf-8") != page_types():
        sys.exit(f"{TARGET.relative_to(ROOT)} is stale. Run: python build.py types")
