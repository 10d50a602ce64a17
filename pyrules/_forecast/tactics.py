"""How creatures fight when nobody plays them. They only choose: the flow carries every choice out."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pyrules._flow.strike import target_of
from pyrules._forecast.powers import KnownPower
from pyrules._forecast.prospects import Prospects
from pyrules._model.combatant import Combatant, Side
from pyrules._model.commands import Act, Attack, Cast, Command, Use
from pyrules._model.fight import Fight
from pyrules._model.frames import AttackFrame, Frame, Option, ProvokeFrame
from pyrules._model.sheet import Spell
from pyrules._rules.actions import FREE_SPELL, SECOND_SPELL, why_not_afford
from pyrules._rules.figures import why_unusable
from pyrules._rules.profile import profile
from pyrules._rules.vitality import maximum

Targeting = Literal["focused", "spread"]

AREA_CATCHES = 2
_IDLE = ("no actions", "no attacks", "move only")
_WORST_GUARD = 16  # the highest d20 worth a reaction

TARGETING: dict[Targeting, str] = {
    "focused": "Each side attacks the enemy with the fewest hit points until it drops.",
    "spread": "Each side shares its turns evenly among the enemies still standing.",
}
DESCRIPTION = (
    "Everyone makes full attacks with the loadout and options now in force. Nobody attacks the fallen.",
    "Each hit is parried while reactions last. With no parry left, a badly hurt creature is guarded by a"
    " healthier ally. Whoever is fighting a creature takes its openings. A habit of “never” is kept.",
    "The free spell heals an ally who is down to a third, or else deals damage if that is worth its cost."
    " A second spell or an ability replaces the full attack when it does more.",
    f"An area catches {AREA_CATCHES} enemies and no ally. Nobody pays for damage with their last quarter"
    " of hit points.",
)


class Tactics:
    """Both sides' choices in one fight. It is also the flow's `Policy`."""

    def __init__(self, fight: Fight, prospects: Prospects, targeting: Targeting) -> None:
        self.fight = fight
        self.prospects = prospects
        self.focused = targeting == "focused"
        self.standing: dict[Side, list[Combatant]] = {}
        self.fallen: set[str] = set()  # at any time
        self.damage: dict[Side, int] = {"party": 0, "foes": 0}  # taken
        self._picked = dict.fromkeys((each.id for each in fight.combatants), 0)
        self.look_around()

    def look_around(self) -> None:
        """See who still stands."""
        settings = self.fight.settings
        standing: dict[Side, list[Combatant]] = {"party": [], "foes": []}
        for each in self.fight.combatants:
            if each.presence == "in":
                if each.vitals.dead or profile(each, settings).unconscious:
                    self.fallen.add(each.id)
                else:
                    standing[each.side].append(each)
        self.standing = standing

    def enemies(self, actor: Combatant) -> list[Combatant]:
        return self.standing["foes" if actor.side == "party" else "party"]

    # A turn

    def turn(self, actor: Combatant) -> Iterator[Command]:
        """What is left of the creature's turn. Each command is carried out before the next is chosen."""
        fight = self.fight
        flags = profile(actor, fight.settings).flags
        if not flags.isdisjoint(_IDLE):
            return
        has_powers = actor.id in self.prospects.with_powers
        if has_powers and FREE_SPELL not in actor.spent:
            spell = self._heal(actor, free=True) or self._blast(actor, self._ranked(actor), free=True)
            if spell:
                yield spell
        if "prone" in flags and self._may(actor, "move"):
            yield Act(actor.id, "stand")
        whole_turn = self._may(actor, "full")
        if whole_turn or self._may(actor, "standard"):
            targets = self._ranked(actor)
            command = has_powers and (
                self._heal(actor, free=False) or self._blast(actor, targets, free=False)
            )
            self._picked[targets[0].id] += 1
            yield command or Attack(actor.id, targets[0].id, "full" if whole_turn else "single")

    def _may(self, actor: Combatant, cost: Literal["move", "standard", "full"]) -> bool:
        awake = "no actions" not in profile(actor, self.fight.settings).flags
        return awake and not why_not_afford(self.fight, actor, cost)

    def _ranked(self, actor: Combatant) -> list[Combatant]:
        """The enemies in the order of targeting, with those that it cannot hurt last."""
        enemies = self.enemies(actor)
        if len(enemies) == 1:
            return enemies
        if self.focused:
            ranked = sorted(enemies, key=lambda each: each.vitals.hp - each.vitals.nonlethal)
        else:
            ranked = sorted(enemies, key=lambda each: self._picked[each.id])
        if self.prospects.against(actor.id, ranked[0].id).harmless:
            ranked.sort(key=lambda each: self.prospects.against(actor.id, each.id).harmless)
        return ranked

    def is_ready(self, actor: Combatant, known: KnownPower, *, free: bool) -> bool:
        source = known.source
        if isinstance(source, Spell):
            kept = 0 if known.power.healing else actor.sheet.hp // 4
            return SECOND_SPELL not in actor.spent and (not known.cost or actor.vitals.hp - known.cost > kept)
        return not (free or why_unusable(actor, profile(actor, self.fight.settings), source)) and (
            source.action != "full" or self._may(actor, "full")
        )

    def _blast(self, actor: Combatant, targets: list[Combatant], *, free: bool) -> Command | None:
        """The power that deals most over its cost, if that beats what the action could do instead."""
        prospect = self.prospects.against(actor.id, targets[0].id)
        best, most = None, 0.0 if free else prospect.full_attack
        for known, damage in prospect.powers:
            caught = targets[: AREA_CATCHES if known.power.aim == "area" else 1]
            worth = damage * len(caught) - known.cost
            if worth > most and self.is_ready(actor, known, free=free):
                best, most = (known, caught), worth
        return _using(actor, *best) if best else None

    def _heal(self, actor: Combatant, *, free: bool) -> Command | None:
        """The free spell goes to an ally who is badly hurt, and the turn's action only to one who is down."""
        cures = self.prospects.cures(actor.id)
        if not cures:
            return None
        allies = [
            each
            for each in self.fight.combatants
            if each.side == actor.side
            and each.presence == "in"
            and not each.vitals.dead
            and each.sheet.type != "undead"
        ]
        patient = min(allies, key=lambda each: each.vitals.hp / max(1, each.sheet.hp), default=None)
        if patient is None or 3 * patient.vitals.hp > (patient.sheet.hp if free else -1):
            return None
        missing = maximum(profile(patient, self.fight.settings), patient.vitals) - patient.vitals.hp
        best, most = None, 0.0
        for known, healing in cures:
            worth = min(healing, missing) - known.cost
            reaches = known.power.aim != "self" or patient is actor
            if worth > most and reaches and self.is_ready(actor, known, free=free):
                best, most = known, worth
        return best and _using(actor, best, allies if best.power.aim in {"allies", "area"} else [patient])

    # What the flow asks

    def choose(self, fight: Fight, frame: Frame, options: Sequence[Option]) -> Option | None:
        if isinstance(frame, ProvokeFrame):
            return next((each for each in options if fight.get(each.who).target == frame.who), None)
        best = None
        for each in options:
            if each.key.startswith("parry") and (best is None or _needs(each) < _needs(best)):
                best = each
        if best or not isinstance(frame, AttackFrame):
            return best
        victim = fight.get(target_of(frame, frame.row))
        if not self.wants_guard(victim):
            return None
        sturdier = [each for each in options if fight.get(each.who).vitals.hp > victim.vitals.hp]
        return min((each for each in sturdier if _needs(each) <= _WORST_GUARD), key=_needs, default=None)

    def wants_guard(self, victim: Combatant) -> bool:
        return 2 * victim.vitals.hp <= victim.sheet.hp

    def retarget(self, fight: Fight, frame: AttackFrame) -> str:
        attacker = fight.get(frame.who)
        return self._ranked(attacker)[0].id if self.enemies(attacker) else ""

    def hurt(self, victim: Combatant, amount: int) -> None:
        self.damage[victim.side] += amount


def _needs(option: Option) -> int:
    return option.needs or 0


def _using(actor: Combatant, known: KnownPower, targets: list[Combatant]) -> Command:
    ids = tuple([each.id for each in targets])
    if isinstance(known.source, Spell):
        return Cast(actor.id, known.source, ids)
    return Use(actor.id, known.source.key, ids)
