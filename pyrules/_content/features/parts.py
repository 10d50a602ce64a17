"""What a feature can be made of. The rules read these parts, and never ask for a feature by name."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, Protocol, TypeVar

from pyrules._dice import NO_DICE, Dice
from pyrules._model.commands import AttackAction
from pyrules._model.effects import Effect, Power, Score, Stat, When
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

# The rules that a feature can bend. Of several amounts for one rule, the largest counts.
Rule = Literal[
    "dex for cmb",
    "doubled threat range",  # of the weapons chosen
    "extra attacks with both weapons",
    "extra shot",  # in a ranged full attack; the amount is the penalty on all of it
    "extra weapon dice",  # how many more times, on a single attack
    "finesse",  # 1 reaches one-handed weapons, and 2 two-handed ones
    "ignores concealment",
    "into melee penalty",  # the penalties shrink by the amount
    "range penalty",
    "special mode penalty",
    "two-weapon penalty",
    "lethal unarmed strikes",
    "no aftermath",  # when the switch that it goes with ends
    "shield bashes and defends",
    "smite ignores dr",
]
Defense = Literal[
    "deflects missiles",
    "evasion",  # 2 is improved
    "fights on below 0",
    "never dying",  # and so is disabled below 0
    "reacts while flat-footed",
    "regeneration",  # the choice lists what stops it
    "uncanny dodge",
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


class Attacks(NamedTuple):
    """A change to an attack action or, as "special", a melee attack of its own for a standard action."""

    action: AttackAction
    full: bool = False  # it makes the swings of a full attack
    onward: int = 0  # further swings, each at a new foe, for as long as they hit
    leaves: Effect | None = None  # on the attacker


class Grants(NamedTuple):
    """An action that uses the feature's power."""

    action: ActionKind = "standard"


class Rides(NamedTuple):
    """What follows a hit by the weapons that list the feature as a rider, or a hold."""

    on: Literal["hit", "exposed hit", "second hit", "hold"]  # a second hit is by a pair of natural weapons
    does: Literal["power", "static damage", "grapple", "trip"] | ExtraDamage = "power"
    listed: bool = True  # false: every weapon has it
    needs: tuple[str, ...] = ()  # the attack must have one of these qualities


class Pool(NamedTuple):
    """The limit on its use, for a sheet that prints none."""

    uses: Callable[[Sheet], int] | None = None
    recharge: Dice = NO_DICE


class Switch(NamedTuple):
    """The feature's other parts count only while it is switched on."""

    ranged: bool | None = None  # which attacks it matters to; None for both
    only_in: AttackAction | None = None
    trade: bool = False  # it gives up accuracy for damage, so the page compares the odds
    everyone: bool = False  # no sheet need list it
    barred_by: tuple[str, ...] = ()  # conditions
    # It lapses when its user falls or time passes, and leaves this for `rounds` for each round it was on.
    aftermath: Effect | None = None


Part = Modifies | Changes | Defends | Attacks | Grants | Rides | Pool | Switch
Figure = Literal["dice", "amount", "dc", "uses", "recharge", "power"]
_P = TypeVar("_P", bound=Part)


class Needs(NamedTuple):
    """Prerequisites. They raise warnings and nothing more."""

    scores: tuple[tuple[Score, int], ...] = ()
    bab: int = 0
    mastery: int = 0
    features: tuple[str, ...] = ()
    more_each_copy: int = 0  # in the scores


class Feature:
    """A feat, a class feature, a racial trait, a monster's ability or an item's property."""

    def __init__(
        self,
        name: str,
        summary: str,
        *parts: Part,
        kind: AbilityKind = "feat",
        power: Power | None = None,
        descriptors: tuple[str, ...] = (),
        figures: tuple[Figure, ...] = (),
        choice: str = "",
        during: str = "",
        needs: Needs = Needs(),  # noqa: B008
        idle: bool = False,
    ) -> None:
        self.name, self.summary, self.parts, self.kind = name, summary, parts, kind
        self.power = power  # the sheet's dice and DC are filled into it; a sheet's own power replaces it
        self.descriptors = descriptors  # added to either
        self.figures = figures  # what a sheet prints beside it
        self.choice = choice  # what it is taken for, such as "weapon"
        self.during = during  # the id of a switch that must be on
        self.needs = needs
        self.idle = idle  # the house rules leave it nothing to do

    def part(self, kind: type[_P]) -> _P | None:
        return next((part for part in self.parts if isinstance(part, kind)), None)


def printed_amount(_: Holder, ability: Ability) -> int:
    return ability.amount
