"""A static host like GitHub Pages: files under a sub-path, gzip, and no special headers."""

import gzip
import threading
from contextlib import contextmanager
from functools import lru_cache, partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from pyrules._cli.serve import SiteHandler

SUB_PATH = "/games/riposte/"
COMPRESSED = {".html", ".js", ".mjs", ".css", ".wasm", ".webmanifest", ".svg", ".txt"}


class Host:
    """Serves `site` at `url`. Tests may swap the site, set `online`, or put file names in `broken`."""

    def __init__(self, site):
        self.site = Path(site)
        self.online = True
        self.cacheable = False
        """Whether the browser's own cache may keep files for ten minutes, as with GitHub Pages."""
        self.broken = {}
        """By the end of a path: the bytes to send in the file's place, or None for a server error."""
        self.sent = []
        """The path and the size on the wire of each file sent."""
        self.held = {}
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self._server.socket.listen(128)
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"

    @contextmanager
    def holding(self, name):
        """Requests for the file of this name wait until the block ends."""
        self.held[name] = threading.Event()
        try:
            yield
        finally:
            self.held.pop(name).set()

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


@lru_cache(maxsize=256)
def _gzipped(content):
    return gzip.compress(content, compresslevel=6)


class _Handler(SiteHandler):
    def __init__(self, host, *args):
        self.host = host
        super().__init__(*args)

    def do_GET(self):  # noqa: N802
        if not self.host.online:
            return
        address = unquote(urlsplit(self.path).path)
        path = address.removeprefix(SUB_PATH) or "index.html"
        file = self.host.site / path
        if not address.startswith(SUB_PATH) or not file.is_file():
            self.send_error(404)
            return
        if released := self.host.held.get(file.name):
            released.wait()
        body = next((fake for end, fake in self.host.broken.items() if path.endswith(end)), file.read_bytes())
        if body is None:
            self.send_error(503)
            return
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        faked = any(path.endswith(end) for end in self.host.broken)
        self.send_header("Cache-Control", "max-age=600" if self.host.cacheable and not faked else "no-store")
        if file.suffix in COMPRESSED:
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.host.sent.append((path, len(body)))
        self.wfile.write(body)
