"""A spell's facts, and how its entry is written.

An entry is the name and the levels, then labelled facts parted by semicolons or new lines, and last a line of
summary. In a summary "level" is the caster's, and "1d6/2 levels" is 1d6 for every two of them. A casting
time or a price that grows with the task is given at its least.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from pyrules._content.outcomes import Span
from pyrules._dice import Dice
from pyrules._model.effects import Save
from pyrules._model.fight import ROUNDS_IN

_SPAN = r"(\d[\dd+]*) (round|minute|hour|day)s?(/(?:(\d) )?level)?"
_SAVES: dict[str, Save] = {"Fortitude": "fort", "Reflex": "ref", "Will": "will"}


@lru_cache(maxsize=256)
def _span(text: str, caster_level: int) -> Span:
    """The sum of the stretches of time in a text such as "1 round + 1 round/3 levels"."""
    stretches = [
        (Dice.parse(count).times(caster_level // int(step or 1) if grows else 1), ROUNDS_IN[unit])
        for count, unit, grows, step in re.findall(_SPAN, text)
    ]
    if not stretches:
        return Span()
    if rolled := next(((dice, unit) for dice, unit in stretches if dice.pools), None):
        dice, unit = rolled
        more = sum(each.modifier for each, _ in stretches) - dice.modifier
        return Span(dice.plus(more), unit if unit > 1 else None)
    return Span(rounds=max(1, sum(dice.modifier * unit for dice, unit in stretches)))


class ListedSpell(NamedTuple):
    name: str
    school: str
    subschools: tuple[str, ...]
    descriptors: tuple[str, ...]
    levels: dict[str, int]  # by class, in the order wizard, cleric, druid, bard, paladin, ranger
    casting: str  # "free", "immediate", or a longer time such as "10 minutes"
    component_gp: int | None  # None: no costly component; 0: costly, at a price that varies
    range: str  # "personal", "touch", "close", "medium", "long", "unlimited", "varies", or a distance
    targets: str
    duration: str  # "instant", "permanent", "until used", "concentration", "varies", or with a time in it
    dismissible: bool
    save: str  # "none", "varies", or like "Will negates (harmless)"
    spell_resistance: str  # "yes", "yes (harmless)", "no" or "in part"
    summary: str

    @property
    def id(self) -> str:
        return self.name.lower().replace("’", "'")

    @property
    def wizard(self) -> int | None:
        return self.levels.get("wizard")

    @property
    def cleric(self) -> int | None:
        return self.levels.get("cleric")

    @property
    def innate_level(self) -> int:
        """Its level as a spell-like ability, which the first list that has it sets."""
        return next(iter(self.levels.values()))

    @property
    def usual_levels(self) -> list[int]:
        """The house rules draw on the Wizard and Cleric lists, so another counts only where both lack it."""
        levels = {level for level in (self.wizard, self.cleric) if level is not None}
        return sorted(levels or {self.innate_level})

    @property
    def level(self) -> int:
        """Anyone may learn from either list, so the lower level is the one that matters."""
        return self.usual_levels[0]

    @property
    def rounds(self) -> int:
        """That a longer casting takes; otherwise 0."""
        return _span(self.casting, 1).rounds or 0

    @property
    def saves(self) -> tuple[Save, ...]:
        """The saves that it can call for, in order."""
        return tuple(dict.fromkeys(_SAVES[word] for word in self.save.split() if word in _SAVES))

    def span(self, caster_level: int) -> Span:
        """Its duration, which is empty where no time is set.

        For "concentration + 2 rounds" that is what follows concentrating. For "concentration, up to" and
        "or until used" it is the most.
        """
        return _span(self.duration, caster_level)


def _listed(text: str) -> tuple[str, ...]:
    return tuple(text.split(", ")) if text else ()


def _price(component: str) -> int:
    return 0 if component == "varies" else int(component.removesuffix(" gp").replace(",", ""))


def read_entry(school: str, entry: str) -> ListedSpell:
    *lines, summary = (line.strip() for line in entry.splitlines())
    head, *labelled = "; ".join(lines).split("; ")
    name, levels = head.split(": ")
    facts = dict(fact.split(" ", 1) for fact in labelled)
    duration, dismissible, _ = facts.pop("duration").partition(", dismissible")
    spell = ListedSpell(
        name=name,
        school=school,
        subschools=_listed(facts.pop("subschool", "")),
        descriptors=_listed(facts.pop("descriptors", "")),
        levels={calling: int(level) for calling, level in map(str.split, _listed(levels))},
        casting=facts.pop("casting", "free"),
        component_gp=_price(facts.pop("component")) if "component" in facts else None,
        range=facts.pop("range"),
        targets=facts.pop("targets"),
        duration=duration,
        dismissible=bool(dismissible),
        save=facts.pop("save"),
        spell_resistance=facts.pop("SR"),
        summary=summary,
    )
    assert not facts, f"{name} has a fact with an unknown label: {facts}"
    return spell
