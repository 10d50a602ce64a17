"""An unfinished action as plain data, so that interrupts nest and survive a reload.

Class and field names here, and the keys of rolls and choices, are part of the save format.
"""

from dataclasses import dataclass, field
from typing import Literal

from pyrules._dice import Dice
from pyrules._model.commands import AttackAction, ManeuverKind, Stunt
from pyrules._model.effects import Effect, Power
from pyrules._model.log import Topic
from pyrules._model.sheet import Metamagic
from pyrules._modifiers import Line


@dataclass(slots=True)
class Option:
    """One way to answer a prompt: a parry, a guard, an attack of opportunity or a new target."""

    key: str
    who: str
    label: str
    bonus: int = 0
    needs: int | None = None  # the lowest d20 that succeeds; 21 if none does
    threat_from: int = 21
    threat_bonus: int = 0
    objection: str = ""  # why the rules would not offer it


@dataclass(slots=True)
class Prompt:
    """The question that the fight waits on. Its answer is stored in the top frame under `key`."""

    kind: Literal["attack", "reaction", "opportunity", "check", "amount"]
    key: str
    who: str
    title: str
    topic: Topic
    dice: Dice | None = None  # None: a choice alone
    bonus: int = 0
    needs: int | None = None
    options: tuple[Option, ...] = ()
    optional: bool = False  # it can be declined
    threat_from: int = 21
    threat_bonus: int = 0


@dataclass(slots=True, kw_only=True)
class BaseFrame:
    who: str
    rolls: dict[str, int] = field(default_factory=dict)
    choices: dict[str, str] = field(default_factory=dict)  # an empty one was declined
    roll_all: bool = False
    lines: dict[str, tuple[Line, ...]] = field(default_factory=dict)  # what the GM adds to a d20, by its key


@dataclass(slots=True)
class Reacted:
    """A parry or guard that has been rolled."""

    kind: Literal["parry", "guard"]
    who: str
    natural: int
    total: int
    using: str = ""  # the weapon or shield


@dataclass(slots=True, kw_only=True)
class AttackFrame(BaseFrame):
    action: AttackAction | Literal["stunt", "power"]
    targets: list[str]  # by row; the last serves for any further rows
    weapon: str = ""
    using: str = ""  # the key of a special attack, or of the ability behind `power`
    row: int = 0
    provoked: bool = False  # it has drawn whatever attacks of opportunity it will
    paid: bool = False  # its action is spent
    power: Power | None = None  # of a ray or a touch spell, named by `weapon`
    metamagic: tuple[Metamagic, ...] = ()
    caster_level: int = 0
    attack_lines: tuple[Line, ...] = ()  # from a stunt
    defense_lines: tuple[Line, ...] = ()
    damage_lines: tuple[Line, ...] = ()
    guardian: str = ""  # put forward by hand
    reacted: list[Reacted] = field(default_factory=list)
    claws_in: list[str] = field(default_factory=list)  # targets hit so far, for a rend
    weapons_in: list[str] = field(default_factory=list)  # likewise each wielded weapon: "target hand"
    ruled_miss: bool = False
    felled: list[str] = field(default_factory=list)  # targets chosen though down: "target status"
    one_row: bool = False  # it ends after this row, as format 1's corrections did


@dataclass(slots=True, kw_only=True)
class ProvokeFrame(BaseFrame):
    reason: str  # "moves", "casts a second spell"
    taken: list[str] = field(default_factory=list)  # who has had their attack
    effects_before: tuple[Effect, ...] | None = None  # the provoker's, if its action has changed them
    moving: bool = False
    spared: str = ""  # who gets no attack


@dataclass(slots=True, kw_only=True)
class PowerFrame(BaseFrame):
    name: str
    targets: list[str]
    power: Power
    metamagic: tuple[Metamagic, ...] = ()
    caster_level: int = 0
    spell_level: int | None = None  # of a spell cast with hit points
    hp_before: int | None = None  # of a user who provoked, to see what came of that
    begun: bool = False  # nothing can interrupt it any more
    recharge: Dice | None = None
    ability: str = ""  # the key of the one that is used
    on_hit: bool = False  # it rides on an attack that has already landed
    steps: int = 0  # critical steps, when that attack was its own
    sneak: bool = False  # and whether that was a sneak attack
    triggered: bool = False  # it came by itself, and nobody chose its targets

    @property
    def is_spell(self) -> bool:
        """A ray or a touch has lost its level by the time that it lands."""
        return self.spell_level is not None or (self.on_hit and self.power.rolls_to_hit and not self.ability)


ASKING = "ask for reactions"  # among a frame's choices: habits do not answer for this attack
PASSED = "passed "  # likewise, before an id: that creature has passed up this attack or opening

# What only an ability does.
AbilityManeuver = Literal["pull", "push", "swallow", "awesome blow"]


@dataclass(slots=True, kw_only=True)
class ManeuverFrame(BaseFrame):
    target: str
    kind: ManeuverKind | AbilityManeuver
    free: bool = False  # a grab or trip that rides on a hit
    using: str = ""  # the key of the ability that it comes from
    weapon: str = ""  # that grabbed
    instead: bool = False  # of a swing of the attack beneath it
    others: list[str] = field(default_factory=list)  # who else the one check is against


@dataclass(slots=True, kw_only=True)
class StuntFrame(BaseFrame):
    stunt: Stunt
    provoked: bool = False
    paid: bool = False


@dataclass(slots=True, kw_only=True)
class CheckFrame(BaseFrame):
    purpose: Literal["plain", "stabilize", "survive", "first aid", "escape", "confusion"]
    name: str  # a save, skill or score
    dc: int | None = None
    target: str = ""
    effect: int = 0  # the one to escape


@dataclass(slots=True, kw_only=True)
class OngoingFrame(BaseFrame):
    """An effect's repeat save and damage for this round."""

    effect: int


@dataclass(slots=True, kw_only=True)
class TurnFrame(BaseFrame):
    """Waits under a creature's upkeep, then passes the turn on if the creature cannot take it.

    Between fights it waits under the whole party's upkeep, then moves the clock on a round.
    """

    ending: bool = False  # it waits under what the end of the turn sets off instead


@dataclass(slots=True, kw_only=True)
class GroupFrame(BaseFrame):
    """Waits under each member's turn while a group acts together."""

    aims: dict[str, str]  # the target of each member that has yet to attack
    hit_points: dict[str, int]  # of the targets, as the group began
    alike: bool = False


@dataclass(slots=True, kw_only=True)
class CollapseFrame(BaseFrame):
    """Waits under a spell whose cost floors its caster, so that the spell works first."""


Frame = (
    AttackFrame
    | ProvokeFrame
    | PowerFrame
    | ManeuverFrame
    | StuntFrame
    | CheckFrame
    | OngoingFrame
    | TurnFrame
    | GroupFrame
    | CollapseFrame
)


def named_in(frame: Frame) -> set[str]:
    """The ids of the creatures that a frame cannot do without."""
    named = {frame.who}
    if isinstance(frame, AttackFrame):
        named |= {*frame.targets, frame.guardian, *(each.who for each in frame.reacted)}
    elif isinstance(frame, PowerFrame):
        named |= {*frame.targets}
    elif isinstance(frame, ManeuverFrame):
        named |= {frame.target, *frame.others}
    elif isinstance(frame, CheckFrame):
        named.add(frame.target)
    elif isinstance(frame, StuntFrame):
        named.add(frame.stunt.target)
    return named - {""}
