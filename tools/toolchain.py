"""Installs and runs the Python and Node tools, and caches what they make."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
NODE_MODULES = WEB / "node_modules"
CACHE = ROOT / ".build"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_NODE = 20
UNUSED_SECONDS = 24 * 60 * 60


def run(*command: str | Path, cwd: Path = ROOT, env: dict[str, str] | None = None) -> None:
    """Run a command. If it fails, so does the build: the command has already said why."""
    status = subprocess.run(command, cwd=cwd, env=env, check=False).returncode
    if status:
        sys.exit(status)


def python(*arguments: str | Path) -> None:
    run(PYTHON, *arguments)


def node_tool(script: str, *arguments: str) -> None:
    run("node", NODE_MODULES / script, *arguments, cwd=WEB)


def requirements(*groups: str) -> list[str]:
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    return [requirement for group in groups for requirement in declared[group]]


def digest(*parts: str | bytes | Path) -> str:
    """A short hash of texts, bytes and the contents of files."""
    total = hashlib.sha256()
    for part in parts:
        content = part.read_bytes() if isinstance(part, Path) else part
        total.update(content.encode() if isinstance(content, str) else content)
        total.update(b"\0")
    return total.hexdigest()[:12]


def cached(name: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, made only once for each key, and cleared away once long unused."""
    folder = CACHE / f"{name}-{key}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # another build may have been quicker
                    raise
        for other in CACHE.glob(f"{name}-*"):
            with suppress(FileNotFoundError):
                if other.stat().st_mtime < time.time() - UNUSED_SECONDS:
                    shutil.rmtree(other)
    os.utime(folder)
    return folder


def install(*groups: str) -> None:
    """Install the Node packages, and in .venv what a build and these dependency groups need."""
    npm = _find_npm()
    stamp = NODE_MODULES / f".installed-{digest(WEB / 'package-lock.json')}"
    if not stamp.exists():
        print("Installing the Node packages...", flush=True)
        run(npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error", cwd=WEB)
        stamp.touch()

    if not shutil.which("pip", path=PYTHON.parent):
        created = subprocess.run([sys.executable, "-m", "venv", VENV], capture_output=True, check=False)
        if created.returncode:
            sys.exit("Riposte needs Python's venv module. On Debian or Ubuntu: apt install python3-venv")
    wanted = requirements("build", "browser", *groups)
    stamp = VENV / f".installed-{digest(*wanted)}"
    if not stamp.exists():
        print("Installing the Python packages...", flush=True)
        python("-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted)
        stamp.touch()


def _find_npm() -> str:
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        sys.exit(f"Riposte needs Node {OLDEST_NODE} or later, with npm: see https://nodejs.org")
    version = subprocess.check_output(["node", "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"Riposte needs Node {OLDEST_NODE} or later, and this is {version}.")
    return npm
