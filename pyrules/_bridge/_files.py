"""A file for the page to hand to the user."""

from typing import TypedDict


class SavedFile(TypedDict):
    name: str
    text: str
