"""Runs inside Pyodide: packs the engine, or the part of the standard library that it needs, as bytecode."""

import sys

AT_START = frozenset(sys.modules)

import importlib.util  # noqa: E402
import marshal  # noqa: E402
import sysconfig  # noqa: E402
import zipfile  # noqa: E402
from collections.abc import Iterator  # noqa: E402
from pathlib import Path  # noqa: E402

# What the standard library imports only when first used, where no scan can see it.
IMPORTED_LATE = [
    *("_colorize", "_pylong", "_strptime", "ast", "copy", "heapq", "linecache", "tokenize", "warnings"),
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "mac_roman", "unicode_escape")),
    *(f"encodings.utf_{name}" for name in ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")),
]
SITE_PACKAGES = Path(sysconfig.get_path("purelib"))


def pack(name: str, imports: list[str], out: str) -> None:
    sources = _engine() if name == "pyrules" else _runtime(imports)
    with zipfile.ZipFile(out, "w") as archive:
        for path, source in sorted(sources):
            # The engine keeps its asserts: a broken invariant must stop a command before it is saved.
            code = compile(source, path, "exec", dont_inherit=True, optimize=0 if name == "pyrules" else 2)
            archive.writestr(
                zipfile.ZipInfo(f"{path}c"), importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            )


def _engine() -> Iterator[tuple[str, bytes]]:
    for file in (SITE_PACKAGES / "pyrules").rglob("*.py"):
        if "_cli" not in file.parts:
            yield str(file.relative_to(SITE_PACKAGES)), file.read_bytes()


def _runtime(imports: list[str]) -> Iterator[tuple[str, bytes]]:
    """The sources of all that Pyodide's start and `imports` load."""
    for name in set(sys.modules) - AT_START:
        del sys.modules[name]
    for name in [*imports, *IMPORTED_LATE]:
        package, _, member = name.rpartition(".")
        __import__(package or name, fromlist=[member])
    for module in {id(module): module for module in sys.modules.values()}.values():
        spec = getattr(module, "__spec__", None)
        if spec and spec.has_location and spec.origin.endswith(".py"):
            path = spec.origin.removeprefix(f"{SITE_PACKAGES}/").rpartition(".zip/")[2]
            yield path, spec.loader.get_data(spec.origin)
