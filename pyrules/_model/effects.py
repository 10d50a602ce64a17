"""What can be put on a creature or done to it: bonuses, timed effects and powers."""

from dataclasses import dataclass
from typing import Literal

from pyrules._dice import NO_DICE, Dice
from pyrules._modifiers import BonusType

Score = Literal["str", "dex", "con", "int", "wis", "cha"]
Save = Literal["fort", "ref", "will"]
Stat = Literal[
    Score,
    Save,
    "saves",
    "attack",
    "melee_attack",
    "ranged_attack",
    "damage",
    "melee_damage",
    "ranged_damage",
    "extra_attacks",
    "defense",
    "touch",  # touch Defense alone
    "flat_footed",  # flat-footed Defense alone
    "untouched_defense",  # Defense, but not against touch
    "natural_armor",
    "force_armor",  # the core armor bonus of mage armor or bracers
    "armor_dr",
    "miss_chance",
    "initiative",
    "cmb",
    "grapple",
    "cmd",
    "skills",
    "speed",
    "hasted_speed",  # adds no more than the base speed
    "max_hp",
    "reactions",
    "spell_resistance",
    "fast_healing",
    "shield",  # the bonus of the shield that is carried
    "spell_dc",
    "penetration",  # of spell resistance
]
# What a conditional bonus depends on. Its cases are lower-case words.
When = Literal[
    "",
    "weapon",  # "longsword"
    "grip",  # how much Strength a blow has behind it: "half", "full" or "both hands"
    "foe",  # a type, subtype or alignment of the other creature in an attack
    "action",  # the attack's, made or suffered: "charge", "opportunity"
    "situation",  # "flanking", "smite"
    "maneuver",  # "trip"
    "descriptor",  # of what a save is against: "poison", "fear"
    "spell",  # a school, or one spell
]

SCORES: tuple[Score, ...] = ("str", "dex", "con", "int", "wis", "cha")
SAVES: tuple[Save, ...] = ("fort", "ref", "will")

# A damage type is lower-case text. These have rules of their own; any other is rolled like energy:
#   "physical" and "nonlethal" meet DR; "bleed" repeats each turn; "negative levels";
#   a score ("str") is ability damage, and "str drain" is drain.
ENERGIES = ("acid", "cold", "electricity", "fire", "sonic", "force", "positive", "negative")


@dataclass(frozen=True)
class Bonus:
    stat: Stat
    amount: int
    type: BonusType = "untyped"
    source: str = ""  # empty inside an effect, which lends its name
    when: When = ""
    cases: tuple[str, ...] = ()  # with `when`, it counts only in one of these


@dataclass(frozen=True)
class DamageReduction:
    amount: int
    bypass: str = ""  # "cold iron and good", "good or silver"; empty for DR/—


@dataclass(frozen=True)
class Resistance:
    energy: str
    amount: int


@dataclass(frozen=True)
class Ongoing:
    """Damage at the start of each of the victim's turns."""

    dice: Dice
    type: str = "bleed"


@dataclass(frozen=True)
class Repeat:
    """A save at the start of each of the victim's turns. Success ends the effect, before any damage."""

    save: Save
    dc: int = 0  # 0 in a power: the power's own
    takes_turn: bool = False  # trying is a full-round action


@dataclass(frozen=True)
class Effect:
    """A condition, a spell or the GM's own invention. Until it is applied, it has no `id` or `ends`."""

    name: str
    bonuses: tuple[Bonus, ...] = ()
    conditions: tuple[str, ...] = ()
    dr: DamageReduction | None = None
    absorbs: int | None = None  # points that its DR can still stop
    resistance: Resistance | None = None
    ongoing: Ongoing | None = None
    repeat: Repeat | None = None
    grants: tuple[str, ...] = ()  # the ids of features
    descriptors: tuple[str, ...] = ()
    temporary_hp: int = 0  # granted with it, and lost with it
    next_attack: bool = False  # one attack roll spends it
    suppresses: str = ""  # the key of an ability that is lost meanwhile
    blocks: str = ""  # the origin of a power that cannot touch its bearer
    partner: str = ""  # the other side of a grapple, or the dupe of a feint
    in_control: bool = False  # of that grapple
    rounds: int | None = None  # None lasts until removed
    lasts: Dice = NO_DICE  # rolled as it is applied, and multiplied by any `rounds`
    origin: str = ""  # the id of its spell or ability; effects of one origin do not add up
    id: int = 0  # among its bearer's effects
    ends: int | None = None  # on the game clock
    ends_before: str = ""  # whose turn it ends just before; empty for the top of the round


@dataclass(frozen=True)
class DamageAgainst:
    """The dice that a power deals to one type of creature, in place of its usual ones."""

    type: str
    dice: Dice


@dataclass(frozen=True)
class Power:
    """What a spell, breath weapon, poison or trap does to its targets."""

    aim: Literal["self", "one", "allies", "area"] = "one"
    delivery: Literal["direct", "touch", "melee touch", "ranged touch"] = "direct"  # "touch" needs no roll
    shots: int = 1  # rays or missiles, each with its own target
    damage: Dice = NO_DICE
    damage_type: str = "untyped"
    healing: Dice = NO_DICE
    temporary_hp: Dice = NO_DICE
    save: Save | None = None
    dc: int = 0  # 0 in a spell: the caster's own DC
    on_save: Literal["half", "negates", "full"] = "half"  # the damage that a made save leaves
    resistible: bool = False  # spell resistance applies
    effect: Effect | None = None  # unless a save is made
    saved_effect: Effect | None = None  # if one is
    descriptors: tuple[str, ...] = ()  # what immunities and save bonuses go by: "mind-affecting", "poison"
    affects: tuple[str, ...] = ()  # only these types, subtypes or alignments, or the "living"
    spares: tuple[str, ...] = ()
    most_hit_dice: int | None = None
    origin: str = ""  # the id of its spell or ability, once it is used
    damage_against: tuple[DamageAgainst, ...] = ()
    foe_effect: Effect | None = None  # what its user's foes get instead, if their spell resistance fails
