"""The experience that each level takes."""

from pyrules._model.build import HIGHEST_LEVEL
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Track

# In hundreds, for levels 2 to 20.
# fmt: off
_NEEDED: dict[Track, tuple[int, ...]] = {
    "slow": (30, 75, 140, 230, 350, 530, 770, 1150, 1600, 2350, 3300, 4750, 6650, 9550, 13500, 19000, 27000,
             38500, 53500),
    "medium": (20, 50, 90, 150, 230, 350, 510, 750, 1050, 1550, 2200, 3150, 4450, 6350, 8900, 13000, 18000,
               25500, 36000),
    "fast": (13, 33, 60, 100, 150, 230, 340, 500, 710, 1050, 1450, 2100, 2950, 4250, 6000, 8500, 12000, 17000,
             24000),
}
# fmt: on


def needed(level: int, track: Track) -> int:
    return 100 * _NEEDED[track][min(level, HIGHEST_LEVEL) - 2] if level > 1 else 0


def experience(member: Combatant, track: Track) -> int:
    """At least what its level takes, so that a character can be entered at any level."""
    return max(member.experience, needed(member.sheet.level, track))


def can_level_up(member: Combatant, track: Track) -> bool:
    level = member.sheet.level
    return level < HIGHEST_LEVEL and experience(member, track) >= needed(level + 1, track)


def earns_experience(member: Combatant) -> bool:
    return member.member and not member.owner
