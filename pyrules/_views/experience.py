"""Experience: what a fight offers, and how far each character is from the next level."""

from typing import TypedDict

from pyrules._model.build import HIGHEST_LEVEL
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Award, Track
from pyrules._model.fight import Fight
from pyrules._rules import advancement


class Earner(TypedDict):
    id: str
    name: str
    share: int
    standing: str
    can_level_up: bool  # as things are, before this award


class ExperienceView(TypedDict):
    total: int
    awarded: list[str]
    earners: list[Earner]
    command: Award


def _standing(member: Combatant, share: int, track: Track) -> str:
    level, now = member.sheet.level, advancement.experience(member, track)
    figures = f"{now:,}" + f" → {max(advancement.needed(level, track), now + share):,}" * bool(share) + " XP"
    if level >= HIGHEST_LEVEL:
        return figures
    needed = advancement.needed(level + 1, track)
    return f"{figures}: " + (
        f"enough for level {level + 1}" if now + share >= needed else f"level {level + 1} at {needed:,}"
    )


def experience_view(fight: Fight, track: Track, total: int | None, shares: dict[str, int]) -> ExperienceView:
    """The living share the total evenly, but for those whose `shares` the GM has set."""
    earners = list(filter(advancement.earns_experience, fight.combatants))
    living = [each.id for each in earners if not each.vitals.dead]
    total = (0 if fight.spoils.awarded else fight.spoils.worth) if total is None else total
    given = {
        each.id: shares.get(each.id, int(total / len(living)) if each.id in living else 0) for each in earners
    }
    return {
        "total": total,
        "awarded": list(fight.spoils.awarded),
        "earners": [
            {
                "id": each.id,
                "name": each.name,
                "share": given[each.id],
                "standing": _standing(each, given[each.id], track),
                "can_level_up": advancement.can_level_up(each, track),
            }
            for each in earners
        ],
        "command": Award(given, track),
    }
