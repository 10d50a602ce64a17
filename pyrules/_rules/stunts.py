"""What a stunt asks for and what it buys."""

from pyrules._model.commands import Stunt
from pyrules._modifiers import Line, Total
from pyrules._rules.actions import Cost
from pyrules._rules.checks import check
from pyrules._rules.profile import Profile

DISRUPTION_MARGIN = 10
DISRUPTABLE = frozenset({"supernatural", "extraordinary"})

# What each replaced action costs, and whether it provokes.
_REPLACED: dict[str, tuple[Cost, bool]] = {
    "attack": ("standard", False),
    "move": ("move", True),
    "standard": ("standard", True),
    "full attack": ("full", False),
    "full-round": ("full", True),
    "free": ("free", False),
}


def stunt_check(profile: Profile, stunt: Stunt, skill: str) -> Total:
    """Each multiple of an attack stunt's bonus past the first costs 2."""
    penalty = 2 * (stunt.multiples - 1) if stunt.kind == "attack" else 0
    return check(profile, skill).plus("Stunt penalty", -penalty)


def stunt_bonus(stunt: Stunt) -> Line:
    """A multiple is +1 to attack or +2 to damage."""
    return Line("Stunt", stunt.multiples * (1 if stunt.buys == "attack" else 2))


def stunt_dc(stunt: Stunt) -> int:
    return stunt.dc + (DISRUPTION_MARGIN if stunt.kind == "disrupting" else 0)


def is_opposed(stunt: Stunt) -> bool:
    return stunt.kind == "attack" or (stunt.kind == "free-form" and bool(stunt.opposed_by))


def replaced_action(stunt: Stunt) -> tuple[Cost, bool]:
    return _REPLACED[stunt.replaces if stunt.kind == "free-form" else "full attack"]
