"""What a feature can be made of. The rules read these parts, and never ask for a feature by name."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, Protocol, TypeVar

from pyrules._content.outcomes import Does, Gives, Outcome
from pyrules._dice import NO_DICE, Dice
from pyrules._model.commands import AttackAction, ManeuverKind
from pyrules._model.effects import Effect, Score, Stat, When
from pyrules._model.frames import AbilityManeuver
from pyrules._model.gear import ExtraDamage
from pyrules._model.sheet import Ability, AbilityKind, ActionKind, Sheet
from pyrules._modifiers import BonusType


class Holder(Protocol):
    """The creature that has a feature, as far as an amount may depend on it."""

    @property
    def sheet(self) -> Sheet: ...
    @property
    def modifiers(self) -> Mapping[Score, int]: ...  # not for a bonus to a score


Amount = int | Callable[[Holder, Ability], int]

# In place of a modifier's cases: whatever the feature was taken for.
CHOSEN = ("(chosen)",)

# As what a feature is taken for: it does what that spell does.
SPELL = "spell"

# The rules that a feature can bend. Of several amounts for one rule, the largest counts.
Rule = Literal[
    "armor training",  # its steps
    "attacks by mind",  # with the score that the ability rests on
    "augmented summons",
    "bull rush provokes",  # its victim does, and so on
    "overrun provokes",
    "trip provokes",
    "channels selectively",  # no rule asks: the GM ticks whom a channel reaches
    "criticals at once",  # how many more critical feats one hit applies
    "dex for cmb",
    "doubled charge",
    "doubled threat range",  # of the weapons chosen
    "empowered cures",
    "energy adept",  # spells of the energy chosen deal this much more a die
    "extra attacks with both weapons",
    "extra shot",  # in a ranged full attack; the amount is the penalty on all of it
    "extra weapon dice",  # how many more times, on a single attack
    "fast swallow",
    "finesse",  # 1 reaches one-handed weapons, and 2 two-handed ones
    "flurry",  # the amount is the monk's level
    "ignores concealment",
    "ignores partial cover",  # and concealment short of total, at range
    "intense spells",  # added to an evocation's damage
    "intense channel",  # added to channelled positive energy that harms
    "into melee penalty",  # the penalties shrink by the amount
    "range penalty",
    "special mode penalty",
    "two-weapon penalty",
    "lasting feint",
    "lethal unarmed strikes",
    "mastered weapon",  # the weapon chosen has a multiplier this much higher
    "most healing",  # its lay on hands and its channel heal all that their dice can
    "no aftermath",  # when the switch that it goes with ends
    "own miss chance",  # percent
    "pierces dr",  # this much, with the weapons that it has a focus in; from 10, half that of DR/— too
    "quick feint",  # a move action
    "quick hold",
    "quick reload",
    "quick stand",
    "rages when fatigued",
    "second arrow",
    "shatters defenses",
    "shield bashes and defends",
    "smites",  # 1 one foe of the alignment chosen; 2 through DR as well, and doubly on its worst kinds
    "strangles",
    "surprise attack",  # in a surprise round, every foe is flat-footed against it
]
Defense = Literal[
    "added dr",  # on top of its DR/—
    "blind-fight",
    "blindsight",
    "catches rocks",
    "deflects missiles",
    "evasion",  # 2 is improved
    "fights on below 0",
    "fortification",  # percent
    "globe",  # no spell of up to this level reaches it
    "hardness",
    "images",  # its effect counts them
    "looks away",  # the percent of gazes that it escapes
    "negative energy heals",
    "never dying",  # and so is disabled below 0
    "reacts while flat-footed",
    "regeneration",  # the choice lists what stops it
    "resists",  # this much of the energy chosen
    "sees invisible",  # 2 sees through blurring and images too
    "two-weapon defense",
    "uncanny dodge",
    "wards the mind",  # against control by the alignment chosen
]


class Modifies(NamedTuple):
    """A bonus or penalty. With `when`, it counts only in one of the `cases`."""

    stat: Stat
    amount: Amount
    type: BonusType = "untyped"
    when: When = ""
    cases: tuple[str, ...] = ()


class Changes(NamedTuple):
    rule: Rule
    amount: Amount = 1


class Defends(NamedTuple):
    rule: Defense
    amount: Amount = 1


class Immune(NamedTuple):
    to: tuple[str, ...]


class Imbues(NamedTuple):
    """Attacks count as these against DR: all of them, or those with the weapons chosen."""

    qualities: tuple[str, ...]
    weapons: tuple[str, ...] = ()  # either may be `CHOSEN`


class Attacks(NamedTuple):
    """A change to an attack action or, as "special", a melee attack of its own."""

    action: AttackAction
    full: bool = False  # it makes the swings of a full attack
    onward: int = 0  # further swings, each at a new foe, for as long as they hit
    leaves: Effect | None = None  # on the attacker
    cost: Literal["standard", "full", "free"] = "standard"  # of a special attack
    sweeps: bool = False  # one swing at each foe that is named, hit or miss
    springs: bool = False  # it moves, and so provokes, but not from its target
    # It has the ability's dice: as this many attacks of its own, or as 0 in place of the weapon's.
    own_attacks: int | None = None
    like: str = "claw"  # what those attacks are
    weapon: str = ""  # the one that it must be made with
    needs_hold: bool = False  # on a foe that it held as its turn began; otherwise with a pounce


class Maneuvers(NamedTuple):
    """An action that is a check."""

    kind: ManeuverKind | AbilityManeuver
    cost: Literal["move", "standard", "full"] = "standard"
    many: bool = False  # one check against each foe that is named


class Grants(NamedTuple):
    """An action that uses the feature's power."""

    action: ActionKind = "standard"
    on_self: ActionKind | None = None  # if that is quicker


class Rides(NamedTuple):
    """What follows a hit by the weapons that list the feature as a rider, or a hold."""

    # A second hit is by a pair of natural weapons, "both weapons" are wielded ones, and its own attack is
    # the feature's special one.
    on: Literal["hit", "critical", "exposed hit", "second hit", "both weapons", "own attack", "hold"]
    # Extra damage with no dice has the ability's.
    does: (
        Literal["power", "static damage", "attach", "grapple", "trip", "bull rush", "pull", "push"]
        | ExtraDamage
    ) = "power"
    listed: bool = True  # false: every weapon has it
    needs: tuple[str, ...] = ()  # the attack must have one of these qualities
    weapons: tuple[str, ...] = ()  # or be with one of these; "melee" and "ranged" stand for all such
    exclusive: bool = False  # a hit has only the last of those so marked
    dice: Dice = NO_DICE  # for a sheet that prints none, before Strength
    amount: Amount = 0  # added to those


Moment = Literal[
    "foe's turn",
    "own turn",
    "end of turn",
    "own attack",
    "struck in melee",
    "struck by body",  # by a natural attack or an unarmed strike
    "hurt",
    "felled",  # by a wound that leaves it below 0; it spends a use
    "death",
]


class At(NamedTuple):
    """The feature's power comes by itself."""

    moment: Moment
    reaches: Literal["foes", "all", "held", "attacker", "self"] = "foes"
    does: Does | None = None  # in place of that power


class Radiates(NamedTuple):
    """An effect that others have for as long as its holder stands."""

    gives: Gives
    to: Literal["self", "allies", "others", "foes", "all"] = "allies"  # "others" are the allies but itself
    only: str = ""  # a kind of creature


Cue = Literal[
    "turn", "attack", "ranged attack", "charge", "attacked", "opening", "foe steps", "foe casts", "save"
]


class Reminds(NamedTuple):
    """The feature needs a map or a judgment, so its summary is shown at this moment."""

    cue: Cue


class Pool(NamedTuple):
    """The limit on its use, for a sheet that prints none. A switch spends one use a round."""

    uses: Callable[[Holder, Ability], int | None] | None = None
    recharge: Dice = NO_DICE
    shared: tuple[str, ...] = ()  # the ids of features: it spends the uses of the first that it has
    cost: int = 1


class Switch(NamedTuple):
    """The feature's other parts count only while it is switched on."""

    ranged: bool | None = None  # which attacks it matters to; None for both
    only_in: AttackAction | None = None
    trade: bool = False  # it gives up accuracy for damage, so the page compares the odds
    handy: bool = False  # it stands beside the die even while it is off
    everyone: bool = False  # no sheet need list it
    barred_by: tuple[str, ...] = ()  # conditions
    # It lapses when its user falls or time passes, and leaves this for `rounds` for each round it was on.
    aftermath: Effect | None = None
    once: bool = False  # the next attack roll that it bears on spends a use, and switches it off
    rivals: str = ""  # switching it on switches off the others of this name
    # The action that starts it, with the level from which it is that one. With none it is free.
    takes: tuple[tuple[int, Literal["standard", "move", "free"]], ...] = ()
    against_gaze: bool = False  # it is offered only where there is one
    # It counts while off as well. Of several such riders a hit has one: this if it is on, or else the last.
    prefers: bool = False


Part = (
    Modifies | Changes | Defends | Immune | Imbues | Attacks | Maneuvers | Grants | Rides | At | Radiates
    | Reminds | Pool | Switch
)  # fmt: skip
# "duration" is held in an ability's dice, in rounds or in `amount`s of them.
Figure = Literal["dice", "duration", "amount", "dc", "uses", "recharge", "size", "power"]
_P = TypeVar("_P", bound=Part)


class Needs(NamedTuple):
    """Prerequisites. They raise warnings and nothing more."""

    scores: tuple[tuple[Score, int], ...] = ()
    bab: int = 0
    mastery: int = 0
    features: tuple[str, ...] = ()
    level: int = 0  # in the class that gives it
    more_each_copy: int = 0  # in the scores


class Feature:
    """A feat, a class feature, a racial trait, a monster's ability or an item's property."""

    def __init__(
        self,
        name: str,
        summary: str,
        *parts: Part,
        kind: AbilityKind = "feat",
        does: Outcome | None = None,
        score: Score | Literal["casting"] | None = None,
        strength_halves: int = 0,
        smaller: int | None = None,
        descriptors: tuple[str, ...] = (),
        figures: tuple[Figure, ...] = (),
        choice: str = "",
        during: str = "",
        needs: Needs = Needs(),  # noqa: B008
        idle: bool = False,
        in_numbers: bool = False,
    ) -> None:
        self.name, self.summary, self.parts, self.kind = name, summary, parts, kind
        self.does = does  # a sheet's own power replaces it
        self.score = score  # that its DC rests on
        self.strength_halves = strength_halves  # of the Strength modifier, in its dice
        self.smaller = smaller  # by how many sizes its victim must be, unless the sheet gives a size
        self.descriptors = descriptors  # added to either
        self.figures = figures  # what a sheet prints beside it
        self.choice = choice  # what it is taken for, such as "weapon"
        self.during = during  # the id of a switch that must be on
        self.needs = needs
        self.idle = idle  # the house rules leave it nothing to do
        self.in_numbers = in_numbers  # a published block that lists it has counted it already

    def part(self, kind: type[_P]) -> _P | None:
        return next((part for part in self.parts if isinstance(part, kind)), None)


def printed_amount(_: Holder, ability: Ability) -> int:
    return ability.amount


def level_of(holder: Holder, ability: Ability) -> int:
    """In the class that gives the ability."""
    return ability.caster_level or holder.sheet.level


def by_level(amount: Callable[[int], int]) -> Amount:
    """The printed amount, or else what the level in the class gives."""
    return lambda holder, ability: ability.amount or amount(level_of(holder, ability))


def own_score(holder: Holder, ability: Ability) -> int:
    """The modifier that a power of a domain, a school or a bloodline rests on."""
    return holder.modifiers[(ability.basis and ability.basis.score) or holder.sheet.casting_score]


def charisma(holder: Holder, _: Ability) -> int:
    return max(0, holder.modifiers["cha"])


def smiting(*, attack: Amount = charisma) -> list[Modifies]:
    bonuses: dict[Stat, Amount] = {"attack": attack, "damage": by_level(lambda level: level)}
    return [Modifies(stat, amount, when="situation", cases=("smite",)) for stat, amount in bonuses.items()]
