"""A creature that has been found, in whichever format, and not yet read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from pyrules._errors import InputError
from pyrules._statblocks.printed import Printed
from pyrules._statblocks.reading.facts import read_facts
from pyrules._statblocks.reading.identity import read_identity
from pyrules._statblocks.reading.missing import ESSENTIALS


@dataclass(frozen=True)
class Block:
    fields: dict[str, str] = field(default_factory=dict)  # the text under each label
    third_edition: bool = False
    trouble: str = ""  # why it cannot be read at all

    @staticmethod
    def unreadable(name: str, reason: str) -> "Block":
        return Block({"header": name}, trouble=reason)

    @property
    def name(self) -> str:
        return read_identity(self.fields.get("header", "")).name

    @property
    def essentials(self) -> int:
        """How many of AC, hit points, saves and scores it has."""
        return sum(bool(self.fields.get(key)) for key in ESSENTIALS)

    def read(self, answers: Mapping[str, str] | None = None) -> Printed:
        """`answers` supply numbers that it lacks. Raises InputError with the reason if it cannot be read."""
        if self.trouble:
            raise InputError(self.trouble)
        return read_facts(self.fields, answers or {}, third_edition=self.third_edition)


@dataclass(frozen=True)
class NoCreature:
    """One of an archive's files that holds no stat block."""

    name: str
    reason: str


class NoStatBlock(InputError):
    """The file is sound, but is something else. Among many, that is no fault."""


# A search gives way now and then with the share of its source that it has been through.
Search = Iterator[Block | NoCreature | float]
