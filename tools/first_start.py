"""Ships in the release build, and runs its first start without the compiling that a build can do.

Dataclasses and cattrs write methods as source and compile them, which in Pyodide is a third of the
warm-up. The build compiles them ahead of time. Source that it did not meet is compiled as usual.
"""

import dataclasses
import marshal
import zlib
from types import CodeType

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
    def compile_once(source: str, filename: str = "<string>", mode: str = "exec") -> CodeType:
        key = filename, len(source), zlib.crc32(source.encode())
        if key not in compiled:
            compiled[key] = compile(source, filename, mode)
        return compiled[key]

    # A module's own global hides the built-in of that name.
    vars(dataclasses)["exec"] = lambda source, *scopes: exec(compile_once(source), *scopes)
    import cattrs.gen

    vars(cattrs.gen)["compile"] = compile_once
    try:
        from pyrules._bridge import warm_up

        warm_up.warm_up()
    finally:
        del vars(dataclasses)["exec"], vars(cattrs.gen)["compile"]
