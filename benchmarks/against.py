"""A tap, a start, a simulated fight and a forecast, as ratios to another commit, run in turns."""

import argparse
import json
import os
import subprocess
import sys
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from playwright.sync_api import sync_playwright

from benchmarks._browser import describe_machine, print_targets
from tools.site import build
from tools.toolchain import CACHE, NODE_MODULES, ROOT, VENV, run

FIRST_RELEASE = "5cd1b2c"
TURNS_A_RUN = {"tap": 4, "fight": 3, "start": 1, "forecast": 1}
# The most that a ratio may be, where that is not 1.1.
MOST = {"A forecast of 1,000 fights": 1}


class Contender:
    """A tree's own measuring code, in a process of its own."""

    def __init__(self, tree: Path, site: Path) -> None:
        self._tree, self._site = tree, site
        self.samples: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def in_a_new_browser(self) -> Iterator[None]:
        """One browser can be steadily faster than another of the same build, which turns do not even out."""
        with TemporaryDirectory() as scratch:
            command = [sys.executable, "-P", Path(__file__).with_name("_contender.py"), self._site, scratch]
            settings = os.environ | {"PYTHONPATH": str(self._tree)}
            with subprocess.Popen(
                command,
                cwd=self._tree,
                env=settings,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            ) as self._process:
                self._listen()
                yield

    def measure(self, name: str, turn: int) -> None:
        print(name, turn, file=self._process.stdin, flush=True)
        self._listen()

    def _listen(self) -> None:
        assert self._process.stdout
        if not (answer := self._process.stdout.readline()):
            sys.exit("One side stopped measuring. Its error is above.")
        for name, figure in json.loads(answer).items():
            self.samples[name].append(figure)


def build_commit(commit: str, tree: Path) -> Path:
    """Export a commit into `tree` and build it. It borrows the installed tools if it pins the same ones."""
    export = ["git", "archive", "--format=zip", "--end-of-options", commit]
    archive = subprocess.run(export, cwd=ROOT, stdout=subprocess.PIPE, check=False)
    if archive.returncode:
        sys.exit(f"Git has no commit “{commit}” here. A shallow clone needs: git fetch --unshallow")
    ZipFile(BytesIO(archive.stdout)).extractall(tree)
    python_fits = _python_pins(tree) <= _python_pins(ROOT)
    borrowed = {NODE_MODULES: _node_pins(tree) == _node_pins(ROOT), VENV: python_fits, CACHE: python_fits}
    for folder, fits in borrowed.items():
        if fits and os.name != "nt":  # where a link takes an administrator
            (tree / folder.relative_to(ROOT)).symlink_to(folder)
    run(sys.executable, "build.py", cwd=tree)
    return tree / "dist"


def _node_pins(tree: Path) -> Any:
    return json.loads((tree / "web/package-lock.json").read_bytes())


def _python_pins(tree: Path) -> set[str]:
    groups = tomllib.loads((tree / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    return {pin for group in groups.values() for pin in group}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--against", default=FIRST_RELEASE, metavar="COMMIT", help="default: the first release"
    )
    parser.add_argument(
        "--runs", type=int, default=7, help="each is 40 taps, 300 fights, both starts and 3 forecasts"
    )
    parser.add_argument("--only", choices=TURNS_A_RUN, action="append")
    options = parser.parse_args()
    if options.runs < 2:
        parser.error("A spread takes at least two runs.")
    with sync_playwright() as playwright:
        describe_machine(playwright)
    turns = [name for name in options.only or TURNS_A_RUN for _ in range(TURNS_A_RUN[name])]
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        now = Contender(ROOT, build(scratch / "site"))
        then = Contender(scratch / "tree", build_commit(options.against, scratch / "tree"))
        for number in range(options.runs):
            first, second = (then, now) if number % 2 else (now, then)
            with first.in_a_new_browser(), second.in_a_new_browser():
                for turn, name in enumerate(turns):
                    for contender in (second, first) if turn % 2 else (first, second):
                        contender.measure(name, 1 + number * len(turns) + turn)

    print(f"| Median, ms | {options.against} | This tree | Middle half of the ratios |\n|---|---|---|---|")
    targets = []
    for name, figures in now.samples.items():
        ratios = [new / old for new, old in zip(figures, then.samples[name], strict=True)]
        low, middle, high = quantiles(ratios, method="inclusive")
        print(f"| {name} | {median(then.samples[name]):.1f} | {median(figures):.1f} | {low:.2f}–{high:.2f} |")
        targets.append((f"{name} ÷ {options.against}", middle, MOST.get(name, 1.1), "{:.2f}"))
    print_targets(targets)


if __name__ == "__main__":
    main()
