"""A creature's abilities, and those of their parts that count just now, sorted for the rules to look up."""

from collections.abc import Sequence
from typing import Any, TypeVar

from pyrules._content.features import FEATURES, SWITCHES, feature_of, filled
from pyrules._content.features.parts import Part
from pyrules._model.combatant import Stance
from pyrules._model.sheet import Ability, Sheet

_P = TypeVar("_P", bound=Part)
_MOST_KITS = 200


class Kit:
    def __init__(
        self, sheet: Sheet, toggles: tuple[str, ...], granted: tuple[str, ...], lost: frozenset[str]
    ):
        self.sheet = sheet
        self.abilities: dict[str, Ability] = {}  # by key, with the lost ones
        for ability in sheet.abilities:
            self.abilities.setdefault(ability.key, filled(ability, sheet))
        riders = [rider for weapon in sheet.weapons for rider in weapon.riders]
        self._lend(*riders, *granted)
        self.features = frozenset(ability.feature for ability in self.abilities.values())
        self._lend(*toggles)  # the GM may switch on what the creature lacks
        self.lost = frozenset(
            key for key, ability in self.abilities.items() if key in lost or ability.feature in lost
        )
        self._parts: dict[type, list[tuple[Ability, Any]]] = {}
        for key, ability in self.abilities.items():
            feature = feature_of(ability)
            switch = ability.feature if ability.feature in SWITCHES else feature.during
            if key not in self.lost and (not switch or switch in toggles):
                for part in feature.parts:
                    self._parts.setdefault(type(part), []).append((ability, part))

    def _lend(self, *features: str) -> None:
        for feature in features:
            if feature in FEATURES and feature not in self.abilities:
                self.abilities[feature] = filled(Ability(feature=feature), self.sheet)

    def parts(self, kind: type[_P]) -> Sequence[tuple[Ability, _P]]:
        return self._parts.get(kind, ())


# A kit holds its sheet, so the sheet's id cannot be reused while the entry lives.
_kits: dict[tuple[int, tuple[str, ...], tuple[str, ...], frozenset[str]], Kit] = {}


def kit(sheet: Sheet, stance: Stance) -> Kit:
    granted = tuple([feature for effect in stance.effects for feature in effect.grants])
    lost = frozenset([effect.suppresses for effect in stance.effects if effect.suppresses])
    key = (id(sheet), stance.toggles, granted, lost)
    found = _kits.get(key)
    if found is None:
        if len(_kits) > _MOST_KITS:
            _kits.clear()
        found = _kits[key] = Kit(sheet, stance.toggles, granted, lost)
    return found
