"""The choices that a character was made from."""

from dataclasses import dataclass, field

from pyrules._model.effects import Score

HIGHEST_LEVEL = 20


@dataclass(frozen=True)
class Build:
    """Play never reads it: the sheet has every number. Gear and spells are the sheet's own."""

    race: str
    levels: tuple[str, ...]  # the class taken at each level
    scores: dict[Score, int]  # before race, increases and gear
    picks: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by choice; "" leaves one open
    ranks: dict[str, int] = field(default_factory=dict)
    rolls: tuple[int, ...] = ()  # each level's hit die; 0 or none is the usual share of it
