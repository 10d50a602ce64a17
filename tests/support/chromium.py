"""Finds a Chromium for Playwright, and gets one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"]
PHONE = {"width": 390, "height": 844}
TABLET = {"width": 1024, "height": 768}


def launch(playwright, flags=()):
    return playwright.chromium.launch(executable_path=find(playwright), args=["--disable-gpu", *flags])


def open_profile(playwright, folder, flags=(), **options):
    """A browser of its own, which keeps its data on disk as a user's does."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=find(playwright), args=["--disable-gpu", *flags], **options
    )


def find(playwright):
    def installed():
        candidates = [os.environ.get("CHROMIUM", ""), *NAMES, playwright.chromium.executable_path]
        return next(filter(None, map(shutil.which, candidates)), None)

    for command in _installers():
        if installed():
            break
        print(f"Getting a Chromium: {' '.join(command)}", flush=True)
        subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=False)
    return installed() or sys.exit("No Chromium could be installed. Put one on PATH, or name it in CHROMIUM.")


def _installers():
    # Debian's package brings the system libraries that Playwright's download would lack.
    if shutil.which("apt-get") and os.geteuid() == 0 and "ID=debian" in Path("/etc/os-release").read_text():
        yield ["apt-get", "update", "-qq"]
        yield ["apt-get", "install", "-y", "-qq", "chromium"]
    yield [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]


if __name__ == "__main__":
    with sync_playwright() as started:
        find(started)
