"""Build, serve and test Riposte. Needs Python 3.11+ and Node 20+, and installs the rest in this folder.

python build.py [--dev]                     write the site to dist/
python build.py serve [--dev] [--port N]    build it and serve it
python build.py check                       run the linters and type checkers
python build.py types                       rewrite the page's types from Python's
python build.py test [PYTEST ARGUMENTS]     run every check and test, or only the tests named
python build.py bench [NAME [ARGUMENTS]]    run every benchmark, or one
python build.py bench --against COMMIT      time a tap, a start and a simulated fight beside a commit's
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Riposte needs Python 3.11 or later.")

import argparse
from concurrent.futures import ThreadPoolExecutor

from tools import site, toolchain
from tools.toolchain import ROOT, node_tool, python


def build(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--dev", action="store_true", help="use stock Pyodide, with micropip in the browser")
    site.build(ROOT / "dist", dev=parser.parse_args(arguments).dev)
    print("The site is in dist/.")


def serve(arguments: list[str]) -> None:
    site.build(ROOT / "dist", dev="--dev" in arguments)
    python("-m", "pyrules", "serve", *(argument for argument in arguments if argument != "--dev"))


def check(_: list[str]) -> None:
    toolchain.install("test")
    python("-m", "ruff", "check")
    python("-m", "ruff", "format", "--check")
    python("-m", "mypy")
    toolchain.run(toolchain.PYTHON.with_name("lint-imports"), "--no-logo")
    python("-m", "tools.page_types", "--check")
    node_tool("@biomejs/biome/bin/biome", "check", "--error-on-warnings")
    node_tool("typescript/bin/tsc")
    node_tool("typescript/bin/tsc", "--project", "src/service-worker")
    node_tool("typescript/bin/tsc", "--project", "src/live/relay")


def types(_: list[str]) -> None:
    toolchain.install("test")
    python("-m", "tools.page_types")


def _get_browsers() -> None:
    python("-m", "tests.support.chromium")
    python("-m", "tests.support.drivers")


def test(arguments: list[str]) -> None:
    toolchain.install("test")
    if not arguments:
        with ThreadPoolExecutor() as meanwhile:
            browsers = meanwhile.submit(_get_browsers)
            check([])
            site.build(ROOT / "dist")  # fills the cache that the test processes share
            browsers.result()
    python("-m", "pytest", *(arguments or ["-n", "auto", "--maxprocesses=4", "--dist=worksteal"]))


def bench(arguments: list[str]) -> None:
    toolchain.install("test")
    every = sorted(path.stem for path in (ROOT / "benchmarks").glob("[!_]*.py"))
    if arguments and arguments[0].startswith("--against"):
        arguments = ["against", *arguments]
    if arguments and arguments[0] not in every:
        sys.exit(f"The benchmarks are: {', '.join(every)}.")
    for name in arguments[:1] or every:
        python("-m", f"benchmarks.{name}", *arguments[1:])


if __name__ == "__main__":
    commands = {"serve": serve, "check": check, "types": types, "test": test, "bench": bench}
    try:
        if sys.argv[1:] and sys.argv[1] in commands:
            commands[sys.argv[1]](sys.argv[2:])
        else:
            build(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
