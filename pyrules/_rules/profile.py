"""A creature as the rules see it right now: its sheet under its stance and the table's settings.

The other rule files are functions of a `Profile`. Their answers are remembered on it, so a number
is derived once for the page, the log and the forecast alike.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from pyrules._content.conditions import CONDITIONS, Flag
from pyrules._content.creature_types import SPARED_BY_KIND, kinds_of, usual_immunities
from pyrules._content.features.parts import CHOSEN, Amount, Changes, Defends, Defense, Immune, Modifies, Rule
from pyrules._content.weapons import SIZES
from pyrules._model.combatant import AbilityLoss, Combatant, Stance
from pyrules._model.effects import SCORES, Bonus, Score, Stat, When
from pyrules._model.gear import Form, Loadout, Size
from pyrules._model.settings import Settings
from pyrules._model.sheet import Ability, Sheet
from pyrules._model.values import changed
from pyrules._modifiers import Modifier, stack
from pyrules._rules.kit import kit

SIZE_MODIFIERS: dict[Size, int] = {
    "Fine": 8,
    "Diminutive": 4,
    "Tiny": 2,
    "Small": 1,
    "Medium": 0,
    "Large": -1,
    "Huge": -2,
    "Gargantuan": -4,
    "Colossal": -8,
}

# The origin of the effect that holds the numbers which the GM has set.
OVERRIDE = "gm override"

# The cases that a roll is made in, for conditional bonuses to go by.
Circumstances = Mapping[When, Iterable[str]]

_MOST_REMEMBERED = 1000
_UNKNOWN = object()
_P = ParamSpec("_P")
_T = TypeVar("_T")


def _shaped(sheet: Sheet, form: Form) -> Sheet:
    """Armor and shield meld into the shape, and hands are gone."""
    return replace(
        sheet, size=form.size, speed=form.speed, weapons=form.weapons, modes=0, loadouts=(), armor=None,
        shield=None, natural_armor=0,
    )  # fmt: skip


class Profile:
    def __init__(self, sheet: Sheet, stance: Stance, settings: Settings, *, down: bool = False) -> None:
        self.base = sheet  # its own, whatever shape it is in
        form = next((effect.form for effect in reversed(stance.effects) if effect.form), None)
        self.sheet = sheet = _shaped(sheet, form) if form else sheet
        self.stance = stance
        self.settings = settings
        self.down = down
        self.memo: dict[Hashable, Any] = {}
        self.kit = kit(sheet, stance)
        self.abilities = self.kit.abilities
        self.effects = (*self.kit.constants, *stance.effects)
        self.mastery = sheet.bab if sheet.combat_mastery is None else sheet.combat_mastery
        self.losses = {loss.score: loss for loss in stance.losses}
        self._standing: dict[Stat, list[Modifier]] = {}
        self._pending: dict[Stat, list[Modifier]] = {}
        self._conditional: dict[Stat, list[tuple[When, frozenset[str], Modifier]]] = {}
        self._gather()
        self.conditions = self._conditions()
        self.flags: frozenset[Flag] = frozenset(
            flag for name in self.conditions for flag in CONDITIONS[name].flags
        )
        self.unconscious = "unconscious" in self.conditions
        self._gather_conditions()
        self.growth = stack(self.bonuses("size")).value if "size" in self._standing else 0
        self.size_rank = max(0, min(len(SIZES) - 1, SIZES.index(sheet.size) + self.growth))
        self.size_modifier = SIZE_MODIFIERS[SIZES[self.size_rank]]
        self.modifiers = {score: self._modifier(score) for score in SCORES}
        self._gather_features(scores=False)  # their amounts may depend on the modifiers
        self._rules: dict[Rule | Defense, list[tuple[Ability, int]]] = {}
        bending: list[tuple[Ability, Changes | Defends]] = [
            *self.kit.parts(Changes),
            *self.kit.parts(Defends),
        ]
        for ability, part in bending:
            self._rules.setdefault(part.rule, []).append((ability, self.amount(part.amount, ability)))
        self._most = {rule: max(amount for _, amount in found) for rule, found in self._rules.items()}
        self.stays_up = bool(self.does("fights on below 0"))

    @cached_property
    def kinds(self) -> frozenset[str]:
        """All that it counts as, its conditions too."""
        kinds = {*kinds_of(self.sheet), *self.conditions}
        if self.does("negative energy heals"):
            kinds.add("death-touched")
        return frozenset(kinds - {"living"} if "petrified" in kinds else kinds)

    @cached_property
    def loses_dex(self) -> bool:
        """Against every attack. Blind-Fight keeps it in melee."""
        groping = "blind" in self.flags and not (self.does("blindsight") or self.does("blind-fight"))
        return groping or "no dex" in self.flags

    @cached_property
    def immunities(self) -> frozenset[str]:
        sheet = self.sheet
        spared = (name for kind in (sheet.type, *sheet.subtypes) for name in SPARED_BY_KIND.get(kind, ()))
        return frozenset({*sheet.immunities, *spared, *self._granted_immunities()})

    def _granted_immunities(self) -> tuple[str, ...]:
        names = [name for effect in self.effects for name in effect.immunities]
        names += [name for _, part in self.kit.parts(Immune) for name in part.to]
        return usual_immunities((), mindless=False, also=names) if names else ()

    def name_of(self, key: str) -> str:
        """An ability's name. A key that it lacks is some text of the GM's, and stands for itself."""
        return self.abilities[key].name if key in self.abilities else key

    def does(self, rule: Rule | Defense) -> int:
        """How far its features bend a rule; 0 if none does."""
        return self._most.get(rule, 0)

    def bending(self, rule: Rule | Defense) -> list[Ability]:
        """The abilities that bend a rule."""
        return [ability for ability, _ in self._rules.get(rule, ())]

    def bonuses(self, *stats: Stat) -> list[Modifier]:
        """The standing modifiers to any of these stats."""
        return [modifier for stat in stats for modifier in self._standing.get(stat, ())]

    def bonuses_in(self, circumstances: Circumstances, *stats: Stat) -> list[Modifier]:
        """The conditional modifiers to these stats that count in these circumstances."""
        return [
            modifier
            for stat in stats
            for when, cases, modifier in self._conditional.get(stat, ())
            if not cases.isdisjoint(circumstances.get(when, ()))
        ]

    def cases(self, when: When) -> set[str]:
        """Every case of this kind that one of its bonuses asks about."""
        listed = (each for conditional in self._conditional.values() for each in conditional)
        return {case for asked, cases, _ in listed if asked == when for case in cases}

    def pending(self, *stats: Stat) -> list[Modifier]:
        """The modifiers that wait for the next attack roll."""
        return [modifier for stat in stats for modifier in self._pending.get(stat, ())]

    def score(self, score: Score) -> int | None:
        """The ability score with its bonuses and drain, or None if the creature has none."""
        base = self.sheet.scores.get(score)
        if base is None:
            return None
        drain = self.losses[score].drain if score in self.losses else 0
        return max(0, base + stack(self.bonuses(score)).value - drain)

    def modifier_change(self, score: Score) -> int:
        """How far the modifier has moved from the sheet's own."""
        return self.modifiers[score] - (self.sheet.scores.get(score, 10) - 10) // 2

    def spent_scores(self) -> list[Score]:
        """The scores that damage and drain have used up. A bonus puts that off, and no penalty hastens it."""
        return [
            score
            for score, loss in self.losses.items()
            if score in self.sheet.scores and loss.damage + loss.drain >= self._unpenalised(score)
        ]

    def _unpenalised(self, score: Score) -> int:
        counted = (each for each in self.bonuses(score) if each.amount > 0 or each.origin == OVERRIDE)
        return self.sheet.scores[score] + stack(counted).value

    def _modifier(self, score: Score) -> int:
        value = self.score(score)
        if value is None:
            return 0
        if score == "dex" and "helpless" in self.flags:
            return -5
        return (value - 10) // 2 - self.losses.get(score, AbilityLoss(score)).damage // 2

    def _conditions(self) -> tuple[str, ...]:
        names = {name for effect in self.effects for name in effect.conditions if name in CONDITIONS}
        if names:
            names.difference_update(self._granted_immunities())  # they wait until that ends
        if self.down or self.spent_scores():
            names.add("unconscious")
        if "incorporeal" in self.sheet.subtypes:
            names.add("incorporeal")
        milder = {name for worse in names for name in CONDITIONS[worse].replaces}
        return tuple(sorted(names - milder))

    def amount(self, amount: Amount, ability: Ability) -> int:
        return amount if isinstance(amount, int) else amount(self, ability)

    def _add(self, stat: Stat, modifier: Modifier, when: When, cases: tuple[str, ...]) -> None:
        if when:
            self._conditional.setdefault(stat, []).append((when, frozenset(cases), modifier))
        else:
            self._standing.setdefault(stat, []).append(modifier)

    def _gather_features(self, *, scores: bool) -> None:
        for ability, (stat, amount, kind, when, cases) in self.kit.parts(Modifies):
            if (stat in SCORES) == scores:
                # Copies for two weapons or schools are one source.
                name = ability.name.partition(" (")[0]
                modifier = Modifier(name, self.amount(amount, ability), kind, origin=ability.feature)
                self._add(stat, modifier, when, ability.choices if cases is CHOSEN else cases)

    def _add_all(
        self, source: str, bonuses: tuple[Bonus, ...], origin: str = "", *, pending: bool = False
    ) -> None:
        for bonus in bonuses:
            modifier = Modifier(bonus.source or source, bonus.amount, bonus.type, origin=origin)
            if pending:
                self._pending.setdefault(bonus.stat, []).append(modifier)
            else:
                self._add(bonus.stat, modifier, bonus.when, bonus.cases)

    def _gather(self) -> None:
        for number, bonus in enumerate(self.sheet.bonuses, 1):
            self._add_all(f"Bonus {number}", (bonus,))
        self._gather_features(scores=True)
        for number, effect in enumerate(self.effects):
            origin = effect.origin or f"effect {number}"
            self._add_all(effect.name, effect.bonuses, origin, pending=effect.next_attack)

    def _gather_conditions(self) -> None:
        for name in self.conditions:
            self._add_all(name.capitalize(), CONDITIONS[name].bonuses)
        if drained := self.stance.negative_levels:
            checks = tuple(Bonus(stat, -drained) for stat in ("attack", "saves", "skills", "cmd"))
            self._add_all("Negative levels", (*checks, Bonus("max_hp", -5 * drained)))


def remembered(rule: Callable[Concatenate[Profile, _P], _T]) -> Callable[Concatenate[Profile, _P], _T]:
    """Keep a rule's answer on the profile it was asked of. The other arguments must be hashable."""

    @wraps(rule)
    def recall(profile: Profile, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        key = (rule, args, *kwargs.items()) if kwargs else (rule, args) if args else rule
        answer: _T = profile.memo.get(key, _UNKNOWN)
        if answer is _UNKNOWN:
            if len(profile.memo) > _MOST_REMEMBERED:
                profile.memo.clear()
            answer = profile.memo[key] = rule(profile, *args, **kwargs)
        return answer

    return recall


# A profile holds its sheet, so the sheet's id cannot be reused while the entry lives.
_profiles: dict[tuple[int, Stance, Settings, bool], Profile] = {}
_MOST_PROFILES = 400
_PROFILES_EACH = 4


def _shared(sheet: Sheet, stance: Stance, settings: Settings, *, down: bool) -> Profile:
    key = (id(sheet), stance, settings, down)
    found = _profiles.get(key)
    if found is None:
        if len(_profiles) > _MOST_PROFILES:
            _profiles.clear()
        found = _profiles[key] = Profile(sheet, stance, settings, down=down)
    return found


def forget_old_profiles(combatants: list[Combatant]) -> None:
    """A real fight never returns to an old stance as a forecast does, so its profiles only pile up."""
    if len(_profiles) > _PROFILES_EACH * len(combatants):
        _profiles.clear()
        for combatant in combatants:
            combatant.derived = (None, None, None)


def profile(combatant: Combatant, settings: Settings) -> Profile:
    """A simulated fight asks for this several hundred times, so the usual case comes first."""
    vitals = combatant.vitals
    last: Profile
    stance, last_settings, last = combatant.derived
    if stance is not combatant.stance or last_settings is not settings or last.base is not combatant.sheet:
        stance = combatant.stance
        last = _shared(combatant.sheet, stance, settings, down=vitals.dead or vitals.hp < 0)
        combatant.derived = (stance, settings, last)
    if last.down is vitals.dead and (vitals.hp >= vitals.nonlethal or vitals.dead):
        return last
    down = (
        vitals.dead
        or (vitals.hp < 0 and not last.stays_up)
        or (vitals.nonlethal > 0 and vitals.nonlethal > vitals.hp + vitals.temporary_hp)
    )
    if last.down is not down:
        last = _flipped(last)
        combatant.derived = (stance, settings, last)
    return last


def acting_unasked(combatants: list[Combatant], settings: Settings) -> list[Combatant]:
    """Those with a trigger or an aura. Every turn asks it of everyone, so it skips `profile` if it can."""
    found = []
    for each in combatants:
        stance, _, last = each.derived
        own = last if stance is each.stance and last.base is each.sheet else profile(each, settings)
        if own.kit.acts_unasked:
            found.append(each)
    return found


@remembered
def _flipped(current: Profile) -> Profile:
    return _shared(current.base, current.stance, current.settings, down=not current.down)


def sheet_profile(sheet: Sheet, settings: Settings | None = None, loadout: Loadout | None = None) -> Profile:
    """A sheet outside any fight: unhurt, with nothing on it."""
    return Profile(sheet, Stance(loadout), settings or Settings())


def upright(current: Profile) -> Profile:
    """The creature as it stood just before it fell."""
    return _flipped(current) if current.down else current


def what_if(current: Profile, **changes: Any) -> Profile:
    """The same creature with some fields of its stance changed."""
    return _shared(current.base, changed(current.stance, **changes), current.settings, down=current.down)
