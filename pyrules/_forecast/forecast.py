"""A fight, or a day of them, played many times.

Each trial has a seed of its own, so any of them can be played anywhere and in any order.
"""

from collections.abc import Iterator, Sequence

from pyrules._errors import InputError
from pyrules._forecast.day import catch_breath, entering
from pyrules._forecast.field import DIES, PETRIFIED, why_out
from pyrules._forecast.playbooks import Manner
from pyrules._forecast.tally import LOST, OUT, Ending, Tally
from pyrules._forecast.trial import Stage, Trial
from pyrules._model.combatant import Combatant
from pyrules._model.fight import Fight
from pyrules._rules.profile import profile
from pyrules._rules.vitality import maximum

_ANIMAL_WITS = 2


def why_no_forecast(fight: Fight) -> str:
    """A sentence that says what to do, or nothing if there is a fight to play."""
    if fight.phase not in {"setup", "running"}:
        return "There is no fight under way. Open an encounter or start a fight to see its forecast."
    sides = {
        each.side
        for each in fight.combatants
        if each.presence != "fled" and not why_out(fight, each, profile(each, fight.settings))
    }
    if "party" not in sides:
        return "Nobody in the party is standing. Add the characters to the campaign, or heal them."
    return "" if "foes" in sides else "No foe is standing. Add a monster."


def characters_among(party: list[Combatant]) -> list[Combatant]:
    """Those whose fate decides a verdict: no companion, no summoned creature and no passing ally."""
    free = [each for each in party if not each.owner]
    return (
        [
            each
            for each in free
            if each.sheet.role == "character"
            or (each.member and each.sheet.scores.get("int", 0) > _ANIMAL_WITS)
        ]
        or free
        or party
    )


def seed_of(seed: int, trial: int) -> int:
    """Neighboring seeds of the dice's generator give like rolls, so these are scrambled."""
    mixed = (seed * 0x9E3779B97F4A7C15 + (trial + 1) * 0xD1B54A32D192ED03) % 2**64
    for factor in (0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        mixed = (mixed ^ mixed >> 31) * factor % 2**64
    return mixed >> 16


def means(fight: Fight, member: Combatant) -> tuple[int, int, int]:
    """Its hit points, the reserve that would be left once its wounds were made good, and its maximum."""
    vitals, own = member.vitals, profile(member, fight.settings)
    if vitals.dead or PETRIFIED in own.conditions:
        return 0, 0, -vitals.lost_maximum
    reserve = max(0, vitals.reserve - max(0, maximum(own, vitals) - vitals.hp))
    return max(0, vitals.hp), reserve, -vitals.lost_maximum


class Forecast:
    """It keeps its own copy of the fight, and of those that follow it in a `day`.

    Unless everyone has an initiative, each trial rolls them all.
    """

    def __init__(
        self,
        fight: Fight,
        manner: Manner = Manner(),  # noqa: B008
        seed: int = 0,
        day: Sequence[Fight] | None = None,
    ) -> None:
        self.fights = [fight, *(day or ())]
        for each in self.fights:
            if why := why_no_forecast(each):
                raise InputError(why if day is None else f"{each.name}: {why}")
        self.manner, self.seed, self.is_day = manner, seed, day is not None
        self.stages = [Stage(each, manner) for each in self.fights]
        self.start = start = self.stages[0].start
        self.party = [
            each
            for each in start.combatants
            if each.side == "party"
            and each.presence != "fled"
            and not each.vitals.dead
            and all(any(other.id == each.id for other in later.combatants) for later in day or ())
        ]
        self.characters = characters_among(self.party)
        self.tallies = [Tally() for _ in self.stages]
        self.tally = self.tallies[0]
        self._before = {each.id: means(start, each) for each in self.party}
        self._counting = {each.id for each in self.characters}
        # Whoever is out already is no risk of the fight to come, unless it gets worse.
        self._already = {each.id: why_out(start, each, profile(each, start.settings)) for each in self.party}

    def run(self, trials: int) -> Tally:
        """Play on until `trials` fights are counted in all."""
        for _ in self.playing(range(self.tally.trials, trials), self.tallies):
            pass
        return self.tally

    def playing(self, trials: range, tallies: list[Tally]) -> Iterator[None]:
        """Count these trials into a tally for each fight. It pauses after every turn."""
        for number in trials:
            seed, last, ending = seed_of(self.seed, number), None, None
            for stage, tally in zip(self.stages, tallies, strict=True):
                if last and ending and ending != "won":  # the day is over
                    self._count(tally, last, ending)
                    continue
                last = trial = Trial(stage, seed, entering(stage, last.fight) if last else None)
                while not (ending := trial.take_turn()):
                    yield
                if self.is_day and ending == "won":
                    catch_breath(trial, set(self._before))
                self._count(tally, trial, ending)
                tally.rounds[trial.rounds] += 1
                tally.damage.update(trial.field.damage)
                tally.used.update(trial.field.used)
                seed = trial.fight.seed

    def _count(self, tally: Tally, trial: Trial, ending: Ending) -> None:
        fight, befell = trial.fight, set[str]()
        tally.trials += 1
        tally.endings[ending] += 1
        for who, (hp, reserve, most) in self._before.items():
            member, toll = fight.get(who), tally.tolls[who]
            after = means(fight, member)
            toll.hp += hp - after[0] * (not self.is_day or ending == "won")
            toll.reserve += reserve - after[1] * (not self.is_day or ending == "won")
            toll.maximum += most - after[2]
            fate = DIES if member.vitals.dead else trial.field.out.get(who)
            if fate and fate != self._already[who]:
                fates = (fate, OUT, LOST) if fate in {DIES, PETRIFIED} else (fate, OUT)
                toll.fates.update(fates)
                befell.update(fates if who in self._counting else ())
        if befell:
            tally.fates.update(befell)
