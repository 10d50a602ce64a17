"""What a campaign stores about itself and about each fight, beside the fights' own states."""

import os
import time
from dataclasses import dataclass, field
from typing import Literal

from pyrules._model.settings import Settings
from pyrules._model.table import Table

CAMP = "camp"

# "own": the party is in it. "sample" has a party of its own. The rest came by link: a "copy" of a
# fight, a player's "card", or the players' view of the "table".
Kind = Literal["own", "sample", "copy", "card", "table"]


@dataclass(frozen=True)
class Head:
    key: str = ""  # tells this campaign from any other, on any device
    settings: Settings = field(default_factory=Settings)


@dataclass(frozen=True)
class About:
    """What never changes in play, and so is no part of undo."""

    kind: Kind = "own"
    made: int = 0  # milliseconds since 1970
    source: str = ""  # the encounter, or the link, that it came from
    settings: Settings | None = None  # another table's; None follows the campaign
    table: Table | None = None  # all that a players' view holds


def new_key() -> str:
    return os.urandom(5).hex()


def new_seed() -> int:
    return int.from_bytes(os.urandom(6))


def now() -> int:
    return int(time.time() * 1000)
