"""What the engine holds between calls."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from pyrules._bridge._wire import read_arguments, write_result
from pyrules._save.book import Book


class BookNotLoaded(BaseException):
    """Asks the worker to load a book and call again. Not an `Exception`, so that no handler swallows it."""

    def __init__(self, name: str) -> None:
        self.name = name


class Session:
    """The open books, and `memory` for work in progress that is never saved.

    With `stored`, books come from the browser's storage. Without it they start empty.
    """

    def __init__(self, *, stored: bool = False) -> None:
        self.books: dict[str, Book] = {}
        self.memory: dict[str, Any] = {}
        self._stored = stored
        self._opened: dict[str, Book] = {}

    def book(self, name: str) -> Book:
        if name not in self.books:
            if self._stored:
                raise BookNotLoaded(name)
            self.books[name] = Book()
        self._opened[name] = self.books[name]
        return self.books[name]

    def answer(self, call: str, args: dict[str, object]) -> str:
        """Run the call named "area.verb", for its result as JSON. Changes are provisional until `commit`."""
        area, verb = call.split(".", 1)
        function: Call = import_module(f"pyrules._bridge.{area}").CALLS[verb]
        return write_result(function(self, **read_arguments(function, args)))

    def run(self, call: str, args: dict[str, object]) -> Any:
        """The answer as the page gets it."""
        return json.loads(self.answer(call, args))

    def commit(self) -> dict[str, dict[str, str | None]]:
        """Keep the changes since the last commit, and return them by book."""
        changes = {name: changed for name, book in self._opened.items() if (changed := book.commit())}
        self._opened.clear()
        return changes

    def rollback(self) -> None:
        for book in self._opened.values():
            book.rollback()
        self._opened.clear()


# Takes the session and then the page's arguments by name. Its annotations are the page's types.
Call = Callable[..., object]


def calls(*functions: Call) -> dict[str, Call]:
    """An area's `CALLS`. A trailing underscore is no part of a verb."""
    return {each.__name__.removesuffix("_"): each for each in functions}
