"""The simple templates."""

from typing import NamedTuple

from pyrules._model.effects import SCORES, Score
from pyrules._model.sheet import Template


class Rebuild(NamedTuple):
    cr: int
    scores: dict[Score, int]
    natural_armor: int
    size: int = 0  # steps, for its damage dice too


class Planar(NamedTuple):
    foe: str  # the alignment that it smites, and that gets past its DR
    resists: tuple[str, ...]


# In the order in which they are applied, since a planar creature's spell resistance goes by its final CR.
TEMPLATES: dict[Template, Rebuild | Planar] = {
    "young": Rebuild(cr=-1, scores={"str": -4, "con": -4, "dex": 4}, natural_armor=-2, size=-1),
    "advanced": Rebuild(cr=1, scores=dict.fromkeys(SCORES, 4), natural_armor=2),
    "giant": Rebuild(cr=1, scores={"str": 4, "con": 4, "dex": -2}, natural_armor=3, size=1),
    "celestial": Planar("evil", ("acid", "cold", "electricity")),
    "fiendish": Planar("good", ("cold", "fire")),
}
