"""Gathers the licences of everything that the site ships."""

import zipfile
from collections.abc import Iterator

from tools.engine import downloaded_wheels
from tools.toolchain import NODE_MODULES, ROOT

BUNDLED = ["preact", "idb"]


def all_licenses() -> str:
    return "\n\n".join(f"======== {title} ========\n\n{text.decode().strip()}" for title, text in _texts())


def _texts() -> Iterator[tuple[str, bytes]]:
    for file in [ROOT / "NOTICE.md", ROOT / "LICENSE", *sorted((ROOT / "licenses").iterdir())]:
        yield file.stem, file.read_bytes()
    for package in BUNDLED:
        yield package, (NODE_MODULES / package / "LICENSE").read_bytes()
    for wheel in downloaded_wheels("browser"):
        with zipfile.ZipFile(wheel) as archive:
            name = next(name for name in archive.namelist() if name.endswith("/LICENSE"))
            yield wheel.name.split("-")[0], archive.read(name)
