"""What a creature can choose to do besides a plain attack, read off the parts of its features."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pyrules._content.features import FEATURES, SWITCHES, feature_of
from pyrules._content.features.parts import Grants, Modifies, Pool
from pyrules._content.spell_list import find_spell
from pyrules._model.commands import Cast, Command, Use
from pyrules._model.effects import Effect, Power
from pyrules._model.sheet import ITEMS, Ability, Spell
from pyrules._rules.powers import is_helpful
from pyrules._rules.profile import Profile, remembered
from pyrules._rules.spells import ability_power, caster_level, cost, options, spell_power, spell_title

Slot = Literal["spell", "free", "move", "standard", "full"]

FREE: set[Slot] = {"free"}
SPELL: set[Slot] = {"spell"}
ANY_SLOT: set[Slot] = {"spell", "free", "move", "standard", "full"}
_SLOTS: dict[str | None, Slot] = {"free": "free", "move": "move", "standard": "standard", "full": "full"}
_MOST_CHOICES = 12  # of one spell or ability
# What a use that will not come back today counts as, in hit points.
_DAILY_USE, _ITEM_USE = 1, 4


def _is_a_bane(effect: Effect) -> bool:
    """Some allow no save, and so look like help."""
    if any(each.amount > 0 for each in effect.bonuses):
        return False
    return bool(effect.bonuses or effect.ongoing or {*effect.conditions} - {"invisible", "incorporeal"})


@dataclass(eq=False)
class Move:
    """A spell or an ability, with any choice that it gives already made."""

    name: str
    source: Spell | Ability
    power: Power
    level: int
    slot: Slot
    choice: str = ""
    cost: int = 0  # hit points
    price: int = 0  # the same, or what a use counts as
    on_self: Slot | None = None  # if that is quicker
    scatters: tuple[Power, ...] = ()  # what a die picks from

    @cached_property
    def gifts(self) -> tuple[Effect, ...]:
        """What it gives a friend."""
        power = self.power
        kindly = is_helpful(power) and not any(map(_is_a_bane, power.effects))
        if power.summons or not (kindly or power.aim == "self"):
            return ()
        return (*power.effects, power.on_user) if power.on_user and power.aim == "self" else power.effects

    @cached_property
    def is_hostile(self) -> bool:
        """A cure is, to the undead."""
        power = self.power
        return power.aim in {"one", "area"} and not power.summons and not self.gifts

    @property
    def recharges(self) -> bool:
        return isinstance(self.source, Ability) and bool(self.source.recharge)

    def command(self, who: str, targets: tuple[str, ...]) -> Command:
        if isinstance(self.source, Spell):
            return Cast(who, self.source, targets, choice=self.choice)
        return Use(who, self.source.key, targets, choice=self.choice)


def _choices(own: Profile, source: Spell | Ability) -> dict[str, Power]:
    def power(choice: str) -> Power:
        if isinstance(source, Spell):
            return spell_power(own, source, None, choice)
        return ability_power(own, source, None, choice)

    named = options(own, source)
    # A name such as "Resist energy (cold)" has made its choice.
    if not named or any(each.lower() in source.name.lower().partition("(")[2] for each in named):
        return {"": power("")}
    if power(named[0]).summons:
        named = tuple(each for each in named if "×" not in each) or named
    return {each: power(each) for each in named[:: -(-len(named) // _MOST_CHOICES)]}


def _each_choice(own: Profile, source: Spell | Ability, slot: Slot) -> list[Move]:
    choices = _choices(own, source)
    first, *others = choices.values()
    scatters = tuple(others) if first.at_random else ()
    moves = []
    for choice, power in list(choices.items())[: 1 if scatters else None]:
        if isinstance(source, Spell):
            move = Move(spell_title(source), source, power, caster_level(own), slot)
            move.cost = move.price = cost(source)
        else:
            move = Move(source.name, source, power, caster_level(own, source), slot)
            move.price = 0 if source.uses is None else _ITEM_USE if source.kind in ITEMS else _DAILY_USE
            grants = feature_of(source).part(Grants)
            move.on_self = _SLOTS.get(grants and grants.on_self)
        move.choice, move.scatters = choice, scatters
        moves.append(move)
    return moves


@remembered
def moves_of(own: Profile, ability: Ability) -> tuple[Move, ...]:
    slot = _SLOTS.get(ability.action)
    rides = not ability.feature and any(ability.key in each.riders for each in own.sheet.weapons)
    if slot is None or rides or not feature_of(ability).part(Grants):
        return ()
    return tuple(_each_choice(own, ability, slot))


@remembered
def repertoire(own: Profile) -> tuple[Move, ...]:
    moves = [move for ability in own.abilities.values() for move in moves_of(own, ability)]
    for spell in own.sheet.spells:
        listed = find_spell(spell.name)
        if not (listed and (listed.rounds or listed.casting == "immediate")):
            moves += _each_choice(own, spell, "spell")
    return tuple(moves)


def is_chosen_freely(own: Profile, feature: str) -> bool:
    """A switch that costs nothing states a fact of the map, such as a mount, and so is the GM's to set."""
    switch, entry = SWITCHES[feature], FEATURES[feature]
    ability = own.abilities.get(feature) or Ability(feature=feature)
    pays = entry.part(Pool) is not None or any(
        isinstance(part, Modifies) and part.stat.endswith("attack") and own.amount(part.amount, ability) < 0
        for part in entry.parts
    )
    return pays or switch.trade or switch.handy or switch.against_gaze or switch.only_in == "single"


@remembered
def switches(own: Profile) -> tuple[str, ...]:
    """Those that the tactics may set, with any that needs another one on after it."""
    found = [key for key in SWITCHES if key in own.kit.features or SWITCHES[key].against_gaze]
    chosen = (key for key in found if is_chosen_freely(own, key))
    return tuple(sorted(chosen, key=lambda key: bool(FEATURES[key].during)))
