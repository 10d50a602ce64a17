"""Ships in the release build, and runs its first start without the work that a build can do or spare.

Dataclasses and cattrs write methods as source and compile them, which in Pyodide is a third of the
warm-up. The build compiles them ahead of time. Source that it did not meet is compiled as usual.
"""

import dataclasses
import gc
import marshal
import zipimport
from functools import lru_cache
from types import CodeType

COMPILED: dict[tuple[str, str], CodeType] = {}


def _compile(source: str, filename: str, mode: str) -> CodeType:
    if (source, filename) not in COMPILED:
        COMPILED[source, filename] = compile(source, filename, mode)
    return COMPILED[source, filename]


def warm_up(known: bytes = b"") -> None:
    """Warm the engine up, using and filling `COMPILED`. `known` is what the build left in it, marshalled."""
    COMPILED.update(marshal.loads(known) if known else {})
    gc.disable()  # imports leave next to no garbage
    # zipimport reads each module twice in a row: for its file name, then for its code.
    vars(zipimport)["_get_module_code"] = lru_cache(1)(vars(zipimport)["_get_module_code"])
    # A module's own global hides the built-in of that name.
    vars(dataclasses)["exec"] = lambda source, *scopes: exec(_compile(source, "<string>", "exec"), *scopes)
    import cattrs.gen

    vars(cattrs.gen)["compile"] = _compile
    from pyrules._bridge import warm_up

    warm_up.warm_up()
    gc.enable()
