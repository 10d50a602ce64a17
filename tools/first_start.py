"""Ships in the release build, and runs its first start without the compiling that a build can do.

Dataclasses, attrs and cattrs write methods as source and compile them, which in Pyodide is a third of
the warm-up. The build compiles them ahead of time. Source that it did not meet is compiled as usual.
"""

import builtins
import dataclasses
import marshal
import zlib
from types import CodeType
from typing import Any

# By file name, length and checksum: the sources themselves would be a third of its size.
Compiled = dict[tuple[str, int, int], CodeType]


def compile_ahead() -> bytes:
    """For the build: all that a warm-up compiles."""
    compiled: Compiled = {}
    _warm_up(compiled)
    return marshal.dumps(compiled)


def warm_up(compiled_ahead: bytes) -> None:
    _warm_up(marshal.loads(compiled_ahead))


def _warm_up(compiled: Compiled) -> None:
    stock = builtins.compile

    def compile_once(source: Any, filename: str, mode: str, *more: Any, **options: Any) -> Any:
        if more or options or not isinstance(source, str):
            return stock(source, filename, mode, *more, **options)
        key = filename, len(source), zlib.crc32(source.encode())
        if key not in compiled:
            compiled[key] = stock(source, filename, mode)
        return compiled[key]

    # A module's own global hides the built-in of that name.
    vars(dataclasses)["exec"] = lambda source, *scopes: exec(
        compile_once(source, "<string>", "exec"), *scopes
    )
    vars(builtins)["compile"] = compile_once
    try:
        from pyrules._bridge import warm_up

        warm_up.warm_up()
    finally:
        del vars(dataclasses)["exec"]
        vars(builtins)["compile"] = stock
