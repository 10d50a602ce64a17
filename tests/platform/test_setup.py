"""What build.py says and does on a machine that lacks something."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.support import chromium
from tools.toolchain import ROOT, cached

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in programs are shell scripts")


def program(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


def build_with_only(folder):
    command = [sys.executable, ROOT / "build.py"]
    done = subprocess.run(command, env={"PATH": str(folder)}, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    return (done.stdout + done.stderr).splitlines()


def test_missing_node_gets_one_line(tmp_path):
    [line] = build_with_only(tmp_path)
    assert "needs Node 20 or later" in line


def test_old_node_gets_one_line(tmp_path):
    program(tmp_path / "node", "echo v18.19.0")
    program(tmp_path / "npm", "exit 1")
    assert build_with_only(tmp_path) == ["Riposte needs Node 20 or later, and this is v18.19.0."]


@pytest.fixture
def playwright_without_chromium(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CHROMIUM", raising=False)
    return SimpleNamespace(chromium=SimpleNamespace(executable_path=str(tmp_path / "downloaded")))


def test_a_missing_chromium_is_downloaded(playwright_without_chromium, tmp_path, monkeypatch):
    browser = program(tmp_path / "on the server", "")
    installer = program(tmp_path / "python", f"/bin/cp '{browser}' '{tmp_path}/downloaded'")
    monkeypatch.setattr(sys, "executable", str(installer))
    assert chromium.find(playwright_without_chromium) == str(tmp_path / "downloaded")


def test_a_failed_download_gets_one_line(playwright_without_chromium, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(program(tmp_path / "python", "exit 1")))
    with pytest.raises(SystemExit, match="Put one on PATH"):
        chromium.find(playwright_without_chromium)


def test_the_quicker_of_two_builds_fills_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("tools.toolchain.CACHE", tmp_path)

    def slower(folder):
        cached("step", "key", lambda quicker: (quicker / "made").write_text("first"))
        (folder / "made").write_text("second")

    assert (cached("step", "key", slower) / "made").read_text() == "first"
    assert [folder.name for folder in tmp_path.iterdir()] == ["step-key"]
