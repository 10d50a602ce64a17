"""Calls the engine as the page does, with a dictionary in place of the browser's storage."""

import json

from pyrules._bridge import Session, handle
from pyrules._bridge._wire import write_result


def sent(view):
    """A view as the page gets it."""
    return json.loads(write_result(view))


class CallFailed(Exception):
    def __init__(self, error):
        super().__init__(error.get("report") or error["message"])
        self.error = error
        self.kind = error["kind"]


class Bridge:
    def __init__(self, storage=None):
        self.storage = {} if storage is None else storage
        self.reload()

    def reload(self):
        """Forget all that was not stored, as a reloaded page does."""
        self.session = Session(stored=True)

    def call(self, name, args=None, /, **more):
        request = {"call": name, "args": {**(args or {}), **more}}
        while "need" in (response := json.loads(handle(json.dumps(request), self.session))):
            request["load"] = {response["need"]: self.storage.get(response["need"], {})}
        if "error" in response:
            raise CallFailed(response["error"])
        for book, changes in response["changes"].items():
            records = self.storage.get(book, {}) | changes
            self.storage[book] = {key: text for key, text in records.items() if text is not None}
        return response["result"]
