"""Finds a Chromium for Playwright, and gets one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"]
PHONE = {"width": 390, "height": 844}
TABLET = {"width": 1024, "height": 768}


def launch(playwright):
    return playwright.chromium.launch(executable_path=find(playwright), args=["--disable-gpu"])


def find(playwright):
    on_path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    if on_path:
        return on_path
    if not Path(playwright.chromium.executable_path).exists():
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        if subprocess.run(install, check=False).returncode:
            raise RuntimeError("No Chromium could be downloaded. Put one on PATH, or name it in CHROMIUM.")
    return playwright.chromium.executable_path
