"""What a published stat block says, before any house rule touches it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

ITERATIVE_STEP = 5
NO_NAME = "The block has no name line."
NO_SIZE = "No size is printed, so it is taken as Medium."


@dataclass(frozen=True)
class Damage:
    """One amount of damage: `2d6+3 fire` is dice "2d6", bonus 3, kind "fire"."""

    dice: str = ""
    bonus: int = 0
    kind: str = ""

    @property
    def amount(self) -> str:
        if not self.dice:
            return str(self.bonus)
        return f"{self.dice}{self.bonus:+}" if self.bonus else self.dice

    def __str__(self) -> str:
        return f"{self.amount} {self.kind}".strip()


@dataclass(frozen=True)
class PrintedAttack:
    """One entry of an attack line."""

    name: str
    bonuses: tuple[int, ...] = ()
    damage: Damage | None = None
    count: int = 1
    rolled_count: str = ""
    threat: int = 20
    multiplier: int = 2
    second_damage: Damage | None = None  # a double weapon's other end, or the second of a pair
    extras: tuple[Damage, ...] = ()
    effects: tuple[str, ...] = ()
    ranged: bool = False
    touch: bool = False
    automatic: bool = False  # a swarm's damage needs no roll
    text: str = ""

    @property
    def swings(self) -> tuple[tuple[int, ...], ...]:
        """The bonuses of each weapon: `2 flails +9/+4` is four attacks, `2 swords +6/+6` two."""
        bonuses = self.bonuses
        if len(bonuses) >= self.count > 1 and bonuses[0] - bonuses[1] < ITERATIVE_STEP:
            return tuple(bonuses[hand :: self.count] for hand in range(self.count))
        return (bonuses,) * self.count


Alternative = tuple[PrintedAttack, ...]


@dataclass(frozen=True)
class ArmorPart:
    """One entry of the AC breakdown, such as +4 "armor" or +6 "+2 chain shirt"."""

    bonus: int
    label: str


@dataclass(frozen=True)
class PrintedReduction:
    """DR; `bypass` is as printed ("cold iron and good"), and empty for a dash."""

    amount: int
    bypass: str = ""


@dataclass(frozen=True)
class PrintedSpell:
    """A spell has a `level`; a spell-like ability has a `frequency` ("3/day", "at will")."""

    name: str
    level: int | None = None
    frequency: str = ""
    dc: int | None = None
    caster_level: int | None = None
    remark: str = ""


@dataclass(frozen=True)
class Lack:
    """A number that the block does not give, or not readably."""

    key: str  # "ac", "hp", a save or a score
    label: str
    field: str
    printed: str  # what stands in its place
    answer: str  # as the GM typed it
    answered: bool
    essential: bool  # the creature cannot be played without it


@dataclass(frozen=True)
class Printed:
    """A creature as published. `None` is a printed dash, or a number the block does not give."""

    name: str
    hp: int
    ac: int
    touch: int | None = None
    flat_footed: int | None = None
    ac_parts: tuple[ArmorPart, ...] = ()
    current_hp: int | None = None
    hit_dice: int = 1
    cr: str = ""
    alignment: str = ""
    size: str = "medium"
    type: str = ""
    subtypes: tuple[str, ...] = ()
    classes: str = ""
    init: int | None = None
    fort: int | None = None
    ref: int | None = None
    will: int | None = None
    scores: Mapping[str, int | None] = field(default_factory=dict)  # one that cannot be read is left out
    bab: int | None = None
    cmb: int | None = None
    cmd: int | None = None
    grapple: int | None = None
    third_edition: bool = False
    reductions: tuple[PrintedReduction, ...] = ()
    resistances: Mapping[str, int] = field(default_factory=dict)
    immunities: tuple[str, ...] = ()
    vulnerabilities: tuple[str, ...] = ()
    sr: int | None = None
    fast_healing: int = 0
    regeneration: int = 0
    regeneration_stopped_by: str = ""
    speed: str = ""
    melee: tuple[Alternative, ...] = ()
    ranged: tuple[Alternative, ...] = ()
    special_attacks: tuple[str, ...] = ()
    qualities: tuple[str, ...] = ()  # with its senses, defensive abilities and auras
    defensive: tuple[str, ...] = ()
    auras: tuple[str, ...] = ()
    provisos: Mapping[str, str] = field(default_factory=dict)  # the whole lines of "cmb", "cmd" and "saves"
    after_numbers: Mapping[str, str] = field(default_factory=dict)  # the same, without their plain figures
    tactics: str = ""
    feats: tuple[str, ...] = ()
    skills: Mapping[str, int] = field(default_factory=dict)
    gear: tuple[str, ...] = ()
    spells: tuple[PrintedSpell, ...] = ()
    descriptions: Mapping[str, str] = field(default_factory=dict)  # special abilities, by name
    tags: Mapping[str, str] = field(default_factory=dict)  # "ex", "su" or "sp" for each of those
    notes: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()  # what was missing or not understood
    unused: tuple[str, ...] = ()  # parts of the defense and attack lines that change no number
    lacks: tuple[Lack, ...] = ()
