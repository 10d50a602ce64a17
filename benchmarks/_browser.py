"""What the browser benchmarks share: a phone-sized profile on disk, and a table of results."""

import os
import platform
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import BrowserContext, Playwright

from tests.support import chromium
from tests.support.host import Host
from tests.support.scenes import TAPPER


@contextmanager
def phone(playwright: Playwright, folder: Path, host: Host) -> Iterator[BrowserContext]:
    profile = chromium.open_profile(
        playwright, folder, base_url=host.url, viewport=chromium.PHONE, has_touch=True
    )
    with profile:
        profile.add_init_script(TAPPER)
        yield profile


def describe_machine(playwright: Playwright) -> None:
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    load = f", load {os.getloadavg()[0]:.1f} before the run" if hasattr(os, "getloadavg") else ""
    with chromium.launch(playwright) as browser:
        print(f"Chromium {browser.version}, {machine}{load}\n")


def print_targets(rows: Iterable[tuple[str, float, float, str]]) -> None:
    """Each row is a name, a figure, the most that it may be, and the format of both."""
    print("\n| Measure | Result | Target | Met |\n|---|---|---|---|")
    for name, figure, most, shape in rows:
        met = "yes" if figure <= most else "NO"
        print(f"| {name} | {shape.format(figure)} | {shape.format(most)} | {met} |")
