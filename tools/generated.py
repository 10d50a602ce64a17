"""Ships in the release build: the methods that dataclasses and cattrs generate, compiled ahead of time.

Both write source at start-up and compile it, which in Pyodide is a third of the engine's first start.
Source that is not known here is compiled as usual.
"""

import dataclasses
import marshal
from types import CodeType

COMPILED: dict[tuple[str, str], CodeType] = {}


def _compile(source: str, filename: str, mode: str) -> CodeType:
    if (source, filename) not in COMPILED:
        COMPILED[source, filename] = compile(source, filename, mode)
    return COMPILED[source, filename]


def warm_up(known: bytes = b"") -> None:
    """Warm the engine up, using and filling `COMPILED`. `known` is what the build left in it, marshalled."""
    COMPILED.update(marshal.loads(known) if known else {})
    # A module's own global hides the built-in of that name.
    vars(dataclasses)["exec"] = lambda source, *scopes: exec(_compile(source, "<string>", "exec"), *scopes)
    import cattrs.gen

    vars(cattrs.gen)["compile"] = _compile
    from pyrules._bridge import warm_up

    warm_up.warm_up()
