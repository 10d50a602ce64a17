"""Live play's calls: the GM's screen, the views to send, and the commands that seats send back."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypedDict

from pyrules._bridge.session import Session, calls
from pyrules._errors import InputError, Refusal, RiposteError
from pyrules._live.permits import breaks_a_rule, require_offered
from pyrules._live.room import Broker, Leftover, LiveSeat, Receipt, Room, Rooms, broker_at
from pyrules._live.scene import Scene, SeatView
from pyrules._model.commands import Command
from pyrules._save.codec import from_data
from pyrules._views.seat.sheet import SeatSheet
from pyrules._views.words import Option, options

_TABLE_VIEW = "Table view"


def _scene(session: Session, rooms: Rooms) -> Scene:
    return Scene(rooms.campaign, rooms.read().secret, session.memory.setdefault("live sheets", {}))


@contextmanager
def _changing(session: Session) -> Iterator[Room]:
    rooms = Rooms(session)
    room = rooms.read()
    yield room
    rooms.write(room)


class LiveSeatRow(TypedDict):
    key: str
    name: str


class LiveView(TypedDict):
    on: bool
    brokers: list[Broker]
    seats: list[LiveSeatRow]
    unseated: list[Option[str]]
    leftovers: list[Leftover]
    following: str


def view(session: Session) -> LiveView:
    rooms = Rooms(session)
    room, scene = rooms.read(), _scene(session, rooms)
    names = {each.id: each.name for each in scene.party()} | {"": _TABLE_VIEW}
    seated = {each.who for each in room.seats}
    return {
        "on": room.on,
        "brokers": room.brokers,
        "seats": [
            {"key": each.key, "name": names.get(each.who, "No longer in the party")} for each in room.seats
        ],
        "unseated": options((who, name) for who, name in names.items() if who not in seated),
        "leftovers": room.leftovers,
        "following": scene.fight.name,
    }


def switch(session: Session, on: bool) -> bool:
    with _changing(session) as room:
        room.switch(on=on)
    return True


def add_broker(
    session: Session, address: str, user: str = "", password: str = "", secure: bool = True
) -> Broker:
    broker = broker_at(address, user, password, secure=secure)
    with _changing(session) as room:
        room.add_broker(broker)
    return broker


def remove_broker(session: Session, address: str) -> bool:
    with _changing(session) as room:
        room.remove_broker(address)
    return True


def add_seat(session: Session, who: str = "") -> str:
    """Returns its key."""
    if who and all(each.id != who for each in _scene(session, Rooms(session)).party()):
        raise InputError("That character is not in the party.")
    with _changing(session) as room:
        return room.add_seat(who).key


def revoke(session: Session, key: str) -> bool:
    with _changing(session) as room:
        room.revoke(key)
    return True


def cleared(session: Session, address: str, keys: list[str] | None = None) -> bool:
    """A broker no longer holds these seats' views. With no `keys`, the GM gives up on it."""
    with _changing(session) as room:
        room.leftovers = [
            each
            for each in room.leftovers
            if each.broker.address != address or (keys is not None and each.key not in keys)
        ]
    return True


def start_afresh(session: Session) -> bool:
    """Replace a list of seats and brokers that cannot be read."""
    Rooms(session).write(Room())
    return True


class SeatPost(TypedDict):
    """A part is None if it is as it was last sent."""

    key: str
    view: SeatView | None
    sheet: SeatSheet | None


class Post(TypedDict):
    wanted: bool  # in any campaign
    brokers: list[Broker]
    seats: list[SeatPost]
    leftovers: list[Leftover]


def post(session: Session, everything: bool = False) -> Post:
    """Where to be connected, and what to send there."""
    rooms = Rooms(session)
    room = rooms.read()
    before = {} if everything else session.memory.get("live posts", {})
    now: dict[str, tuple[SeatView, SeatSheet | None]] = {}
    if room.on and room.seats:
        scene = _scene(session, rooms)
        now = {seat.key: (scene.view(seat), scene.sheet(seat)) for seat in room.seats}
    session.memory["live posts"] = now
    seats: list[SeatPost] = []
    for key, (seen, sheet) in now.items():
        old_view, old_sheet = before.get(key, (None, None))
        seats.append(
            {
                "key": key,
                "view": None if seen == old_view else seen,
                "sheet": None if sheet == old_sheet else sheet,
            }
        )
    return {
        "wanted": rooms.any_on(),
        "brokers": room.brokers * room.on,
        "seats": seats,
        "leftovers": room.leftovers,
    }


class Heard(TypedDict):
    fight: str
    said: str
    objection: str  # for the GM, who can overrule it


def act(
    session: Session, key: str, number: int, id: str, moment: str, command: object, sure: bool = False
) -> Heard | None:
    """Play a seat's command at most once: its receipt is stored with what it changed."""
    rooms = Rooms(session)
    seat = rooms.read().seat(key)
    if not rooms.read().on or number != seat.receipt.number + 1:
        return None
    scene = _scene(session, rooms)
    heard: Heard = {"fight": scene.id, "said": "", "objection": ""}
    receipt = Receipt(number, id)
    try:
        given = _offered(scene, seat, moment, command)
        force = sure and not breaks_a_rule(scene.fight, given)
        heard["said"] = " ".join(entry.text for entry in rooms.campaign.play(scene.id, given, force))
    except RiposteError as error:
        session.rollback()
        scene = _scene(session, Rooms(session))
        unsure = isinstance(error, Refusal) and not breaks_a_rule(scene.fight, given)
        heard["objection"] = str(error) * (isinstance(error, Refusal) and not unsure)
        receipt = Receipt(number, id, _for_the_player(scene, seat, str(error)), unsure)
    with _changing(session) as room:
        room.seat(key).receipt = receipt
    return heard


def _offered(scene: Scene, seat: LiveSeat, moment: str, command: object) -> Command:
    seen = scene.view(seat)
    if moment != seen["moment"]:
        raise InputError("The fight had moved on, so that was not done.")
    given: Command = from_data(command, Command)
    require_offered(given, seen, scene.sheet(seat), scene.fight)
    return given


def _for_the_player(scene: Scene, seat: LiveSeat, reason: str) -> str:
    """A reason that names a foe may tell what it is."""
    sight = scene.sight(seat)
    strangers = (each for each in scene.fight.combatants if each.side != "party" or each.id not in sight.seen)
    return (
        "Ask the GM about that." if any(each.name in reason for each in strangers) else sight.masked(reason)
    )


CALLS = calls(view, switch, add_broker, remove_broker, add_seat, revoke, cleared, start_afresh, post, act)
