"""Puts the built site inside the wheel, for `pyrules serve`."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        # pip isolates a build through PYTHONPATH, which would hide the packages of build.py's own .venv.
        env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        status = subprocess.run([sys.executable, "build.py"], cwd=self.root, env=env, check=False).returncode
        if status:
            sys.exit(status)
        build_data["force_include"][str(Path(self.root, "dist"))] = "pyrules/_site"
