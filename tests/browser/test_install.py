"""Installed outside the checkout, `pyrules serve` serves the working app."""

import os
import shutil
import subprocess
import sys
import venv

import pytest

from tests.support.scenes import open_sample, strike
from tools.toolchain import ROOT


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def built_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}", cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_address(folder):
    """A repository of the files as they are now, committed or not, with nothing installed or built."""
    git = ["git", f"--git-dir={folder / 'riposte.git'}"]
    run(*git, "init", "--bare", cwd=folder)
    run(*git, f"--work-tree={ROOT}", "add", "--all", cwd=ROOT)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    run(*git, f"--work-tree={ROOT}", *author, "commit", "--message=Test", cwd=ROOT)
    return f"git+{(folder / 'riposte.git').as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_address])
def test_an_installed_copy_serves_the_app(source, tmp_path, new_page):
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(shutil.which("pip", path=programs), "install", source(tmp_path), cwd=tmp_path)

    command = [shutil.which("pyrules", path=programs), "serve", "--port=0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            page = new_page(address)
            open_sample(page)
            strike(page)
        finally:
            server.terminate()
