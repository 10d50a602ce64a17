"""`pyrules serve`: the app, on this computer."""

import argparse
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from pyrules._errors import InputError

# A browser keeps campaigns by address, so the default port must never change.
DEFAULT_PORT = 8020
PACKAGE = Path(__file__).resolve().parent.parent


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers insist on these types, and the system's own table may lack them.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".txt": "text/plain; charset=utf-8",
    }

    def handle(self) -> None:
        # A page that closes in mid-download is no error.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        """Stay quiet: the address is all that there is to say."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, metavar="N", help="default: %(default)s")


def run(args: argparse.Namespace) -> int:
    # A wheel carries the site. A checkout builds it.
    site = PACKAGE / "_site" if (PACKAGE / "_site").is_dir() else PACKAGE.parent / "dist"
    if not (site / "index.html").is_file():
        raise InputError("This copy has no built app. In the checkout, run: python build.py serve")
    try:
        server = ThreadingHTTPServer(("127.0.0.1", args.port), partial(SiteHandler, directory=str(site)))
    except (OSError, OverflowError) as error:
        raise InputError(
            f"Cannot serve on port {args.port} ({error}). Choose another with --port."
        ) from error
    with server:
        print(f"Riposte is at http://127.0.0.1:{server.server_port}/", flush=True)
        server.serve_forever()
    return 0
