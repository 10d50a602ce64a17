"""The creatures at hand: those that come with the app, and the user's own."""

from pyrules._library.library import Library

__all__ = ["Library"]
