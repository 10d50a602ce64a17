"""Writes the schema and the fixtures of the open format: `python -m tests.formats.make`.

A released format stands for what users have stored and sent, so it is never made again.
"""

import argparse
import json
from hashlib import sha256
from importlib import invalidate_caches
from pathlib import Path
from unittest.mock import patch

from pyrules._save import formats
from pyrules._save.migrating.schema import schema_of
from tests.campaign.gm import seeded
from tests.campaign.make_fixtures import FIXTURES, make
from tests.formats.describe import schema_source
from tests.formats.full_set import full_set
from tests.formats.link_words import words_source

SEALS = FIXTURES / "released.json"


def package(number):
    return Path(formats.__file__).with_name(f"format_{number}")


def released():
    """The seals of the released formats, by number."""
    return {int(number): each for number, each in json.loads(SEALS.read_bytes()).items()}


def seal(number):
    folder = FIXTURES / f"format-{number}"
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.*")}
    files |= {name: package(number) / name for name in ("schema.py", "link_words.py")}
    return {name: sha256(files[name].read_text("utf-8").encode()).hexdigest()[:16] for name in sorted(files)}


def _make(number, *, words, release):
    home, folder = package(number), FIXTURES / f"format-{number}"
    home.mkdir(exist_ok=True)
    _write(
        home / "__init__.py", f'"""What format {number} is made of, and the migration that leads to it."""\n'
    )
    _write(home / "schema.py", schema_source(number))
    if words or not (home / "link_words.py").exists():
        _write(home / "link_words.py", words_source(number))
    invalidate_caches()
    make(folder)
    if release:
        (folder / "full").mkdir(exist_ok=True)
        schema = schema_of(number)
        for name, text in full_set(schema.classes, schema.tags).items():
            _write(folder / "full" / name, text + "\n")
        _write(SEALS, json.dumps(released() | {number: seal(number)}, indent=1) + "\n")


def _write(path, text):
    path.write_text(text, "utf-8", newline="\n")


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.formats.make", description=__doc__)
    parser.add_argument("--words", action="store_true", help="draw the links' dictionary again")
    parser.add_argument("--release", action="store_true", help="add the full fixtures, and seal the format")
    options = parser.parse_args(arguments)
    if formats.FORMAT in released():
        parser.error(f"Format {formats.FORMAT} is released. Raise FORMAT in pyrules/_save/formats.py first.")
    with seeded(0), patch("time.time", lambda: 1_800_000_000):  # the same model gives the same files
        _make(formats.FORMAT, words=options.words, release=options.release)


if __name__ == "__main__":
    main()
