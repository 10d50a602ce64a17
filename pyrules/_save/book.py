"""A book: named text records that are stored, and rolled back, together."""

from collections.abc import Mapping
from typing import Any


class Book:
    """Text records by key. Changes are provisional until `commit`, and `rollback` takes them back."""

    def __init__(self, records: Mapping[str, str] | None = None) -> None:
        self._records = dict(records or {})
        self._before: dict[str, str | None] = {}
        self.cache: dict[Any, Any] = {}
        """Objects decoded from the records. Emptied by a rollback, as they may be half changed."""

    def get(self, key: str) -> str | None:
        return self._records.get(key)

    def keys(self, prefix: str = "") -> list[str]:
        """The keys that start with `prefix`, sorted."""
        return sorted(key for key in self._records if key.startswith(prefix))

    def records(self) -> dict[str, str]:
        return dict(self._records)

    def put(self, key: str, text: str) -> None:
        self._before.setdefault(key, self._records.get(key))
        self._records[key] = text

    def delete(self, key: str) -> None:
        self._before.setdefault(key, self._records.pop(key, None))

    def clear(self, prefix: str = "") -> None:
        """Delete every record whose key starts with `prefix`."""
        for key in self.keys(prefix):
            self.delete(key)
        self.cache.clear()

    def commit(self) -> dict[str, str | None]:
        """Keep the changes and return them. None stands for a deleted record."""
        changes = {key: self.get(key) for key, before in self._before.items() if self.get(key) != before}
        self._before.clear()
        return changes

    def rollback(self) -> None:
        """Return to the records of the last commit."""
        for key, before in self._before.items():
            if before is None:
                self._records.pop(key, None)
            else:
                self._records[key] = before
        self._before.clear()
        self.cache.clear()
