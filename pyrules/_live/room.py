"""A campaign's seats and brokers. As secrets they have a book of their own, which no backup holds."""

import os
import re
from base64 import urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass, field

from pyrules._campaign import Campaign
from pyrules._campaign.shelf import Books, Shelf
from pyrules._errors import InputError, SaveError
from pyrules._save import formats
from pyrules._save.codec import from_data, to_data
from pyrules._save.text import dump, parse, reading

BOOK = "live"
MOST_SEATS = 16
MOST_BROKERS = 5
_LONGEST_PART = 200  # of a broker's address or login, so that a seat's link fits a QR code
_ADDRESS = re.compile(
    r"(?:([a-z]+)://)?([\w.-]+|\[[\da-f:]+\])(?::(\d{1,5}))?(/[^\s#]*)?", re.IGNORECASE | re.ASCII
)
_THIS_DEVICE = {"localhost", "127.0.0.1", "[::1]"}


@dataclass(frozen=True)
class Broker:
    address: str
    user: str = ""
    password: str = ""


@dataclass(frozen=True)
class Receipt:
    """What became of a seat's last command. Its next must have the next number."""

    number: int = 0
    id: str = ""
    error: str = ""
    unsure: bool = False  # the error is only a caution, and the player may go ahead


@dataclass
class LiveSeat:
    key: str
    who: str = ""  # empty: the table view
    receipt: Receipt = Receipt()


@dataclass(frozen=True)
class Leftover:
    """A seat's last view, which a broker holds until it is cleared."""

    key: str
    broker: Broker
    reason: str = ""  # for the seat: "off" or "revoked"


@dataclass
class Room:
    campaign: str = ""  # its key, since a deleted campaign's number is used again
    secret: str = ""
    on: bool = False
    brokers: list[Broker] = field(default_factory=list)
    seats: list[LiveSeat] = field(default_factory=list)
    leftovers: list[Leftover] = field(default_factory=list)

    def seat(self, key: str) -> LiveSeat:
        for seat in self.seats:
            if seat.key == key:
                return seat
        raise InputError("That seat has been revoked.")

    def add_seat(self, who: str) -> LiveSeat:
        if len(self.seats) >= MOST_SEATS:
            raise InputError(f"A table has at most {MOST_SEATS} seats. Revoke one first.")
        self.seats.append(LiveSeat(_new_secret(), who))
        return self.seats[-1]

    def revoke(self, key: str) -> None:
        seat = self.seat(key)
        self._leave([seat], self.brokers, "revoked")
        self.seats.remove(seat)

    def add_broker(self, broker: Broker) -> None:
        """One with the same address is replaced, which is how a login is corrected."""
        others = [each for each in self.brokers if each.address != broker.address]
        if len(others) >= MOST_BROKERS:
            raise InputError(f"At most {MOST_BROKERS} brokers can be used at once.")
        self.brokers = [*others, broker]
        self._keep_leftovers()

    def remove_broker(self, address: str) -> None:
        self._leave(self.seats, [each for each in self.brokers if each.address == address])
        self.brokers = [each for each in self.brokers if each.address != address]

    def switch(self, *, on: bool) -> None:
        if not on:
            self._leave(self.seats, self.brokers, "off")
        self.on = on
        self._keep_leftovers()

    def _leave(self, seats: list[LiveSeat], brokers: list[Broker], reason: str = "") -> None:
        if self.on:
            self.leftovers += [Leftover(seat.key, broker, reason) for seat in seats for broker in brokers]

    def _keep_leftovers(self) -> None:
        """What is in use again is no leftover."""
        used = {(seat.key, broker.address) for seat in self.seats for broker in self.brokers if self.on}
        self.leftovers = [each for each in self.leftovers if (each.key, each.broker.address) not in used]


def _new_secret() -> str:
    return urlsafe_b64encode(os.urandom(16)).decode().rstrip("=")


def broker_at(address: str, user: str, password: str, *, secure: bool) -> Broker:
    """From what the GM typed. `secure` says that the app is served over HTTPS."""
    found = _ADDRESS.fullmatch(address.strip())
    if not found or int(found[3] or 1) not in range(1, 65536):
        hint = (
            "Put the login in its own fields."
            if "@" in address
            else "One looks like wss://example.org:8884/mqtt."
        )
        raise InputError(f"That is not a broker's address. {hint}")
    scheme, host = (found[1] or "wss").lower(), found[2].lower()
    if scheme not in {"ws", "wss"}:
        raise InputError(
            f"A page cannot use {scheme}://. Give the broker's WebSocket address, which starts with wss://."
        )
    if scheme == "ws" and secure and host not in _THIS_DEVICE:
        raise InputError("Browsers do not let a page served over HTTPS use ws://. The broker needs wss://.")
    if password and not user.strip():
        raise InputError("A password needs a user name.")
    if max(len(each.encode()) for each in (address, user, password)) > _LONGEST_PART:
        raise InputError(f"An address, a user name or a password has at most {_LONGEST_PART} characters.")
    port = f":{found[3]}" if found[3] else ""
    return Broker(f"{scheme}://{host}{port}{found[4] or ''}", user.strip(), password)


class Rooms:
    """The open campaign and its room."""

    def __init__(self, books: Books) -> None:
        shelf = Shelf(books)
        self._book, self._id = formats.open_book(books.book(BOOK), BOOK), shelf.current
        self.campaign = Campaign(shelf.book(self._id))

    def read(self) -> Room:
        room = self._read(self._id)
        return room if room.campaign == self.campaign.head.key else Room()

    def write(self, room: Room) -> None:
        self.campaign.begin_writing()
        room.campaign, room.secret = self.campaign.head.key, room.secret or _new_secret()
        formats.stamp(self._book)
        self._book.put(self._id, dump(to_data(room)))
        self._book.cache[self._id] = room

    def any_on(self) -> bool:
        """In any campaign on this device."""
        for each in filter(str.isdigit, self._book.keys()):
            with suppress(SaveError):
                if self._read(each).on:
                    return True
        return False

    def _read(self, campaign_id: str) -> Room:
        if campaign_id not in self._book.cache:
            with reading("The list of seats and brokers"):
                self._book.cache[campaign_id] = from_data(parse(self._book.get(campaign_id) or "{}"), Room)
        room: Room = self._book.cache[campaign_id]
        return room
