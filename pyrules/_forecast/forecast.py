"""A fight played many times. It can be run in slices of any length without changing its result."""

from time import perf_counter

from pyrules._dice import SEEDS
from pyrules._errors import InputError
from pyrules._forecast.prospects import Prospects
from pyrules._forecast.tactics import Tactics, Targeting
from pyrules._forecast.tally import Ending, Tally, Toll
from pyrules._forecast.trial import Trial, copy_fight
from pyrules._model.combatant import Combatant
from pyrules._model.fight import Fight
from pyrules._rules.profile import profile
from pyrules._rules.vitality import maximum


def why_no_forecast(fight: Fight) -> str:
    """A sentence that says what to do, or nothing if there is a fight to play."""
    if fight.phase not in {"setup", "running"}:
        return "There is no fight under way. Open an encounter or start a fight to see its forecast."
    standing = Tactics(fight, Prospects(fight), "focused").standing
    if not standing["party"]:
        return "Nobody in the party is standing. Add the characters to the campaign, or heal them."
    return "" if standing["foes"] else "No foe is standing. Add a monster, or bring in the reinforcements."


class Forecast:
    """It keeps its own copy of the fight. Unless everyone has an initiative, each trial rolls them all."""

    def __init__(self, fight: Fight, targeting: Targeting = "focused", seed: int = 0) -> None:
        if why := why_no_forecast(fight):
            raise InputError(why)
        self.start = start = copy_fight(fight)
        if start.phase == "setup" and any(each.initiative is None for each in start.combatants):
            for each in start.combatants:
                each.initiative = None
            # The order decides who gets which roll, and must not depend on rolls that are thrown away.
            start.combatants.sort(key=lambda each: (each.side, each.name))
        self.party = [
            each
            for each in start.combatants
            if each.side == "party" and each.presence == "in" and not each.vitals.dead
        ]
        self.tally = Tally(tolls={each.id: Toll() for each in self.party})
        self._before = {each.id: _means(start, each) for each in self.party}
        self._prospects = Prospects(start)
        self._targeting = targeting
        self._seed = seed % SEEDS
        self._trial: Trial | None = None

    def run(self, trials: int, seconds: float | None = None) -> Tally:
        """Play on until `trials` fights are counted in all, or until the time is up."""
        deadline = None if seconds is None else perf_counter() + seconds
        while self.tally.trials < trials:
            trial = self._trial = self._trial or Trial(
                self.start, self._prospects, self._targeting, self._seed
            )
            if ending := trial.take_turn():
                self._count(trial, ending)
                self._seed, self._trial = trial.fight.seed, None
            if deadline is not None and perf_counter() >= deadline:
                break
        return self.tally

    def _count(self, trial: Trial, ending: Ending) -> None:
        tally, fight = self.tally, trial.fight
        tally.trials += 1
        tally.endings[ending] += 1
        tally.rounds[trial.rounds] += 1
        for side, taken in trial.tactics.damage.items():
            tally.damage[side] += taken
        for who, toll in tally.tolls.items():
            member = fight.get(who)
            (hp, reserve, most), after = self._before[who], _means(fight, member)
            toll.dropped += who in trial.tactics.fallen
            toll.died += member.vitals.dead
            toll.hp += hp - after[0]
            toll.reserve += reserve - after[1]
            toll.maximum += most - after[2]


def _means(fight: Fight, member: Combatant) -> tuple[int, int, int]:
    """Its hit points, the reserve that would be left once its wounds were made good, and its maximum."""
    vitals = member.vitals
    most = maximum(profile(member, fight.settings), vitals)
    hp = 0 if vitals.dead else max(0, vitals.hp)
    reserve = 0 if vitals.dead else max(0, vitals.reserve - max(0, most - vitals.hp))
    return hp, reserve, -vitals.lost_maximum
