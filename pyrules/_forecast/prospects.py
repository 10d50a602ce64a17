"""What each creature can expect from its attacks and powers, judged once as the forecast begins."""

from typing import NamedTuple

from pyrules._forecast.attacks import Facing, expected_damage
from pyrules._forecast.powers import KnownPower, expected_power_damage, known_powers
from pyrules._model.fight import Fight
from pyrules._rules.attack import OPEN_GROUND
from pyrules._rules.profile import Profile, profile, upright


class Prospect(NamedTuple):
    """One creature's expected damage to one enemy that is ready for it and does not parry."""

    full_attack: float
    powers: tuple[tuple[KnownPower, float], ...]
    harmless: bool


class Prospects:
    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self._known: dict[tuple[str, str], Prospect] = {}
        self._cures: dict[str, tuple[tuple[KnownPower, float], ...]] = {}
        self.with_powers = {each.id for each in fight.combatants if known_powers(self._profile(each.id))}

    def _profile(self, who: str) -> Profile:
        return upright(profile(self._fight.get(who), self._fight.settings))

    def against(self, who: str, target: str) -> Prospect:
        known = self._known.get((who, target))
        if known is None:
            known = self._known[who, target] = self._judge(who, target)
        return known

    def _judge(self, who: str, target: str) -> Prospect:
        own = self._profile(who)
        ready = Facing(self._profile(target), self._fight.get(who).versus.get(target, OPEN_GROUND))
        attack = float(expected_damage(own, ready))
        judged = [(each, expected_power_damage(own, ready, each)) for each in known_powers(own) if each.hurts]
        powers = tuple((each, float(damage)) for each, damage in judged if damage)
        return Prospect(attack, powers, harmless=not (attack or powers))

    def cures(self, who: str) -> tuple[tuple[KnownPower, float], ...]:
        """The creature's healing powers, each with its average."""
        if who not in self._cures:
            healing = [each for each in known_powers(self._profile(who)) if each.power.healing]
            self._cures[who] = tuple(
                (each, float(each.amount(each.power.healing).mean())) for each in healing
            )
        return self._cures[who]
