"""Who is still in a simulated fight, and the answers to what the flow asks between turns."""

from collections.abc import Sequence

from pyrules._flow.strike import target_of
from pyrules._forecast.playbooks import Playbooks
from pyrules._forecast.prospects import OTHER
from pyrules._forecast.rough import is_idle
from pyrules._model.combatant import Combatant, Side
from pyrules._model.fight import Fight
from pyrules._model.frames import AttackFrame, Frame, Option, ProvokeFrame
from pyrules._rules.profile import Profile, profile
from pyrules._rules.vitality import keeps_out

DROPS, DIES, PETRIFIED = "drops", "dies", "petrified"

_WORST_GUARD = 16  # the highest d20 worth a reaction


def why_out(fight: Fight, combatant: Combatant, own: Profile) -> str:
    """That it dies or drops, or the condition that keeps it out for the rest of the fight; or nothing."""
    if combatant.vitals.dead:
        return DIES
    if own.down or (own.losses and own.spent_scores()):
        return PETRIFIED if PETRIFIED in own.conditions else DROPS
    return keeps_out(fight, combatant, own)


class Field:
    """It is the flow's `Policy`."""

    def __init__(self, fight: Fight, books: Playbooks) -> None:
        self.fight, self.books, self.prospects = fight, books, books.prospects
        self.used: set[str] = set()  # each is the name of a sheet, and on a second line what it used
        self.standing: dict[Side, list[Combatant]] = {}
        self.out: dict[str, str] = {}  # why, by id, of all that have been at any time
        self.damage: dict[Side, int] = {"party": 0, "foes": 0}  # taken
        self.picked: dict[str, int] = {}
        self.stirred = False
        self.look_around()

    def look_around(self) -> None:
        fight, self.stirred = self.fight, False
        standing: dict[Side, list[Combatant]] = {"party": [], "foes": []}
        for each in fight.combatants:
            if each.presence != "in":
                continue
            if each.vitals.dead:
                self.out[each.id] = DIES
            elif "out" in (own := profile(each, fight.settings)).flags and (why := why_out(fight, each, own)):
                self.out[each.id] = why
            else:
                standing[each.side].append(each)
        self.standing = standing

    def notice_effects(self) -> None:
        """The flow tells of those that fall, but not of those that an effect takes out or lets back in."""
        if self.stirred:
            self.look_around()

    def side_of(self, actor: Combatant) -> Side:
        turned = actor.stance.effects and "turned" in profile(actor, self.fight.settings).flags
        return OTHER[actor.side] if turned else actor.side

    def enemies(self, actor: Combatant) -> list[Combatant]:
        side = self.side_of(actor)
        enemies = self.standing[OTHER[side]]
        return enemies if side == actor.side else [each for each in enemies if each is not actor]

    def ranked(self, actor: Combatant) -> list[Combatant]:
        """The enemies in the order of targeting. Last come those that cannot act, and that it cannot hurt."""
        enemies = self.enemies(actor)
        if len(enemies) < 2:
            return enemies
        prospects, settings = self.prospects, self.fight.settings
        own, focused = prospects.start_of(actor), self.books.focused[actor.side]
        keyed = []
        for place, each in enumerate(enemies):
            harmless, urgency = prospects.sized_up(own, each)
            turn = (
                (each.vitals.hp - each.vitals.nonlethal) / urgency if focused else self.picked.get(each.id, 0)
            )
            idle = each.stance.effects != () and is_idle(profile(each, settings))
            keyed.append((harmless, idle, turn, place))
        keyed.sort()
        return [enemies[key[-1]] for key in keyed]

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
        """Nobody takes a blow for a summoned creature or a companion."""
        return 2 * victim.vitals.hp <= victim.sheet.hp and not victim.owner

    def retarget(self, fight: Fight, frame: AttackFrame) -> str:
        self.notice_effects()
        awake = (
            each
            for each in self.ranked(fight.get(frame.who))
            if not profile(each, fight.settings).unconscious
        )
        return next((each.id for each in awake if each.presence == "in"), "")

    def hurt(self, victim: Combatant, amount: int) -> None:
        self.damage[victim.side] += amount


def _needs(option: Option) -> int:
    return option.needs or 0
