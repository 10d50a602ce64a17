"""What can be put on a creature or done to it: bonuses, timed effects and powers."""

from dataclasses import dataclass
from typing import Literal

from pyrules._dice import NO_DICE, Dice
from pyrules._model.gear import Form, Size
from pyrules._model.values import hashed_once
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
    "concentration",
    "enhancement",  # a weapon's, in place of a lower one
    "size",  # in steps
]
# What a conditional bonus depends on. Its cases are lower-case words.
When = Literal[
    "",
    "weapon",  # "longsword"
    "grip",  # how much Strength a blow has behind it: "half", "full" or "both hands"
    "foe",  # a type, subtype or alignment of the other creature in an attack or a save
    "action",  # the attack's, made or suffered: "charge", "opportunity"
    "situation",  # "flanking", "smite", "movement"
    "maneuver",  # "trip"
    "descriptor",  # of what a save is against: "poison", "fear"
    "spell",  # a school, or one spell
    "skill",  # "stealth"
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
class Dose:
    """Damage of a further type, dealt along with the first."""

    dice: Dice
    type: str


@dataclass(frozen=True)
class Ongoing:
    """Damage at the start of each of the victim's turns, or whenever its repeat save falls due."""

    dice: Dice
    type: str = "bleed"
    also: tuple[Dose, ...] = ()


@dataclass(frozen=True)
class Repeat:
    """A save at the start of the victim's turn. A success spares it that turn's damage."""

    save: Save
    dc: int = 0  # 0 in a power: the power's own
    takes_turn: bool = False  # trying is a full-round action
    cure: int = 1  # the successes in a row that end the effect; 0 if none do
    every: int = 1  # rounds


@dataclass(frozen=True)
class Escape:
    """A check that ends an effect, for a standard action."""

    check: str  # a score, a save, a skill or "CMB"
    dc: int = 0  # 0 in a power: the power's own
    harder: int = 0
    full_round: bool = False


@hashed_once
@dataclass(frozen=True)
class Effect:
    """A condition, a spell or the GM's own invention. Until it is applied, it has no `id` or `ends`."""

    name: str
    bonuses: tuple[Bonus, ...] = ()
    conditions: tuple[str, ...] = ()
    dr: DamageReduction | None = None
    absorbs: int | None = None  # points that its DR or its resistance can still stop, or a gullet take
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
    immunities: tuple[str, ...] = ()
    escapes: tuple[Escape, ...] = ()
    form: Form | None = None
    choice: str = ""  # what its features are taken for
    counter: int | None = None  # images, bolts, doses, or whatever the GM counts; it ends at 0
    onset: Dice = NO_DICE  # until its first toll or repeat save, in `onset_unit`s of rounds
    onset_unit: int = 1
    # Its bearer's attack, its bearer's wound, or its source's letting go. The last starts any duration.
    ends_on: Literal["", "attack", "damage", "source"] = ""
    follows: bool = False  # its duration starts where that of the effect before it ends
    rounds: int | None = None  # None lasts until removed
    lasts: Dice = NO_DICE  # rolled as it is applied, and multiplied by any `rounds`
    origin: str = ""  # the id of its spell or ability; effects of one origin do not add up
    source: str = ""  # who gave it
    caster_level: int = 0  # of a spell, which can be dispelled
    dc: int = 0  # that it was given with
    id: int = 0  # among its bearer's effects
    due: int | None = None  # when a slow toll or repeat save next falls, on the game clock
    streak: int = 0  # repeat saves made in a row
    ends: int | None = None  # on the game clock
    ends_before: str = ""  # whose turn it ends just before; empty for the top of the round


@dataclass(frozen=True)
class DamageAgainst:
    """The dice that a power deals to one type of creature, in place of its usual ones."""

    type: str
    dice: Dice


@dataclass(frozen=True)
class Tier:
    """What a power gives, in place of its usual effects, to a target that is weak enough."""

    most: int
    effects: tuple[Effect, ...] = ()
    saves: bool = True  # false: the target gets no save


@dataclass(frozen=True)
class Summons:
    creature: str  # of the bestiary
    count: Dice
    planar: bool = False  # it comes celestial or fiendish, like its caller


@hashed_once
@dataclass(frozen=True)
class Power:
    """What a spell, breath weapon, poison or trap does to its targets."""

    aim: Literal["self", "one", "allies", "area"] = "one"
    # "touch" needs no roll, and a "strike" is rolled against the whole of Defense.
    delivery: Literal["direct", "touch", "melee touch", "ranged touch", "strike"] = "direct"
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
    more_damage: tuple[Dose, ...] = ()
    first_save: Save | None = None  # one more, before the other; it negates everything
    halved_unless: str = ""  # a creature that is not of this kind takes half, and no effect
    strength: Dice = NO_DICE  # rolled: its effect's counter if it has one, or else times its bonuses
    at_random: bool = False  # each target gets one of its spell's other options, by a die
    saved_damage: Dice = NO_DICE  # what a made save leaves, whatever `on_save` says
    more_effects: tuple[Effect, ...] = ()
    tiers: tuple[Tier, ...] = ()  # the weakest first
    tiers_by: Literal["hit dice", "hit points"] = "hit dice"
    largest: Size | None = None
    hit_dice_pool: Dice = NO_DICE  # shared out among its targets, the weakest first
    attack_bonus: int | None = None  # its own, in place of its user's
    cmb: int | None = None  # it must first beat the target's CMD with this
    merciful: bool = False  # it leaves 1 hit point
    feeds: int = 0  # temporary hit points for its user, for each point that it deals
    # Conditions, descriptors and origins of effects; "spells"; or "ability damage" and other losses.
    ends: tuple[str, ...] = ()
    dispels: int = 0  # it ends only this many, each if a caster level check beats it
    mends: Dice = NO_DICE  # ability damage, to the score that has most
    on_user: Effect | None = None
    summons: Summons | None = None
    once: bool = False  # whoever saves is out of its reach from then on
    remark: str = ""  # what is left to the GM when it takes hold

    @property
    def rolls_to_hit(self) -> bool:
        return self.delivery in {"melee touch", "ranged touch", "strike"}

    @property
    def effects(self) -> tuple[Effect, ...]:
        """All that a target gets unless it saves."""
        return (self.effect, *self.more_effects) if self.effect else self.more_effects
