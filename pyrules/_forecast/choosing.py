"""The spell or ability that is worth most to a creature just now."""

from pyrules._flow.afflicting import ended_by
from pyrules._forecast.boons import Playbook
from pyrules._forecast.field import Field
from pyrules._forecast.prospects import OTHER, catches, move_gain
from pyrules._forecast.repertoire import Move, Slot, moves_of
from pyrules._forecast.rough import Gain, is_idle
from pyrules._model.combatant import Combatant
from pyrules._model.sheet import Spell
from pyrules._rules.figures import why_unusable
from pyrules._rules.hurdles import is_fed_by_death
from pyrules._rules.maneuvers import is_held_by
from pyrules._rules.profile import Profile, profile
from pyrules._rules.vitality import maximum

_LONGEST = 6  # rounds that anyone plans for
_OVERKILL = 0.25  # what damage is worth past what would drop its target, since luck may need it
_DISPELS = 0.5  # the chance that a caster level check is taken to have


def worth_of(gain: Gain, target: Combatant) -> float:
    (damage, share), hp = gain, max(0, target.vitals.hp) + 1
    return damage + share * (hp - damage) if damage <= hp else hp + (damage - hp) * _OVERKILL


def worth_of_blows(gain: Gain, targets: list[Combatant]) -> float:
    """A full attack goes on to the next enemy."""
    first = targets[0]
    return gain.points(max(1, first.vitals.hp)) if len(targets) > 1 else worth_of(gain, first)


def _bears(creature: Combatant, origin: str) -> bool:
    return any(effect.origin == origin for effect in creature.stance.effects)


class Choice:
    """It weighs the moves that fit `slots`, and keeps the best that is worth more than `floor`."""

    __slots__ = ("actor", "book", "field", "move", "own", "slots", "targets", "toll", "worth")

    def __init__(
        self, field: Field, book: Playbook, actor: Combatant, own: Profile, slots: set[Slot], floor: float
    ) -> None:
        self.field, self.book, self.actor, self.own, self.slots = field, book, actor, own, slots
        self.toll = field.prospects.tolls[book.side]
        self.worth = floor
        self.move: Move | None = None
        self.targets: list[Combatant] = []

    def offer(self, move: Move, gain: float, targets: list[Combatant], *, urgent: bool = False) -> None:
        worth = gain - move.price * self.toll
        if worth > self.worth and self.is_ready(move, urgent=urgent):
            self.worth, self.move, self.targets = worth, move, targets

    def is_ready(self, move: Move, *, urgent: bool = False) -> bool:
        """Nobody pays with their last quarter of hit points, unless to heal."""
        actor, source = self.actor, move.source
        if isinstance(source, Spell):
            if self.own.conditions and "silent" not in source.metamagic and self._is_hushed():
                return False
            return not move.cost or actor.vitals.hp - move.cost > (0 if urgent else actor.sheet.hp // 4)
        if "free" in self.slots and f"free: {source.name.lower()}" in actor.spent:
            return False
        return source.key in self.own.abilities and not why_unusable(actor, self.own, source)

    def _is_hushed(self) -> bool:
        fight = self.field.fight
        return "no speech" in self.own.flags or (
            "grappled" in self.own.conditions
            and any(
                is_held_by(self.actor, each) and profile(each, fight.settings).does("strangles")
                for each in fight.combatants
            )
        )

    def rounds_left(self) -> float:
        field, paces = self.field, self.field.prospects.paces
        party, foes = (sum([each.vitals.hp for each in field.standing[side]]) for side in OTHER)
        return max(1, min(_LONGEST, party / paces["foes"] + 0.5, foes / paces["party"] + 0.5))

    def _allies(self) -> list[Combatant]:
        side = self.book.side
        return [
            each
            for each in self.field.fight.combatants
            if each.side == side and each.presence == "in" and not each.vitals.dead
        ]

    def weigh_all(self, judged: Profile, enemies: list[Combatant], late: float) -> None:
        """`judged` is the actor as its attacks are judged."""
        book = self.book
        if book.harms or len(self.own.abilities) != len(book.own.abilities):
            self.weigh_harms(judged, enemies)
        if book.cures:
            self.weigh_cures()
        if book.clever and book.remedies:
            self.weigh_remedies()
        if book.clever and (book.boons or book.calls):
            rounds = self.rounds_left()
            self.weigh_boons(enemies, rounds, late)
            if book.calls:
                self.weigh_calls(rounds)

    # Harm

    def _harms(self, judged: Profile, target: Combatant) -> dict[Move, Gain]:
        """With what a spell in effect has lent it."""
        prospects, start = self.field.prospects, self.book.own
        other = prospects.start_of(target)
        powers = prospects.against(judged, other).powers
        if len(self.own.abilities) == len(start.abilities):
            return powers
        lent = (each for key, each in self.own.abilities.items() if key not in start.abilities)
        moves = (move for ability in lent for move in moves_of(start, ability) if move.is_hostile)
        return powers | {move: move_gain(judged, move, other) for move in moves}

    def weigh_harms(self, judged: Profile, enemies: list[Combatant], *, recharging: bool = False) -> None:
        """Damage goes to the first enemy that it can hurt, and a hex to whichever it does most to.

        With `recharging`, only what comes back in a few rounds is weighed.
        """
        found: dict[Move, list[tuple[float, Combatant]]] = {}
        area = catches(len(enemies))
        for enemy in enemies:
            for move, gain in self._harms(judged, enemy).items():
                if move.slot not in self.slots or (recharging and not move.recharges):
                    continue
                caught = found.setdefault(move, [])
                if gain.share:
                    if not (self.book.clever or gain.damage) or self._is_hexed(enemy, move):
                        continue
                elif len(caught) >= (area if move.power.aim == "area" else 1):
                    continue
                caught.append((worth_of(gain, enemy), enemy))
        for move, caught in found.items():
            power = move.power
            if caught and not (power.on_user and _bears(self.actor, power.on_user.origin)):
                most = area if power.aim == "area" else 1
                if len(caught) > most:
                    caught.sort(key=lambda each: -each[0])
                    del caught[most:]
                self.offer(move, sum([worth for worth, _ in caught]), [enemy for _, enemy in caught])

    def _is_hexed(self, enemy: Combatant, move: Move) -> bool:
        if not enemy.stance.effects or move.power.damage:
            return False
        origin = move.power.origin
        hexed = any(each.origin.startswith(origin) for each in enemy.stance.effects)
        return hexed or is_idle(profile(enemy, self.field.fight.settings))

    # Help

    def weigh_cures(self) -> None:
        """For an ally who is down to a third of its hit points. One that gets up again is worth its turns."""
        field, book = self.field, self.book
        prospects, allies = field.prospects, self._allies()
        thrift = prospects.thrift[book.side]
        needy = [each for each in allies if 3 * each.vitals.hp <= each.sheet.hp and not each.owner]
        for move in book.cures if needy else ():
            gains = []
            for each in needy:
                on_self = each is self.actor
                if (move.on_self or move.slot if on_self else move.slot) not in self.slots:
                    continue
                start, vitals = prospects.start_of(each), each.vitals
                now = profile(each, field.fight.settings)
                if (move.power.aim == "self" and not on_self) or "petrified" in now.conditions:
                    continue
                healed = min(book.healing(move, start), maximum(now, vitals) - vitals.hp)
                rises = vitals.hp < 0 < vitals.hp + healed
                gain = healed * thrift + (
                    prospects.threat(start, book.side) * self.rounds_left() if rises else 0
                )
                gains.append((gain, each))
            if gains and move.power.aim in {"allies", "area"}:
                healed_too = [each for each in allies if book.healing(move, prospects.start_of(each))]
                self.offer(move, sum(gain for gain, _ in gains), healed_too, urgent=True)
            elif gains:
                gain, patient = max(gains, key=lambda each: each[0])
                self.offer(move, gain, [patient], urgent=True)

    def weigh_remedies(self) -> None:
        """For an ally that an effect keeps from acting."""
        field, book = self.field, self.book
        for ally in self._allies():
            now = profile(ally, field.fight.settings)
            if not ally.stance.effects or now.down or not (is_idle(now) or "turned" in now.flags):
                continue
            gain = field.prospects.threat(field.prospects.start_of(ally), book.side) * self.rounds_left()
            for move in book.remedies:
                power = move.power
                fits = move.slot in self.slots and power.aim != "self" and not is_fed_by_death(now)
                if fits and any(each.conditions for each in ended_by(power, ally)):
                    self.offer(move, gain * (_DISPELS if power.dispels else 1), [ally])

    def weigh_boons(self, enemies: list[Combatant], rounds: float, late: float) -> None:
        """`late` is the part of a round that has gone by before it counts."""
        book, actor, prospects = self.book, self.actor, self.field.prospects
        for move, gains, at_once, lasts, most, origin in book.boons:
            time = min(rounds, lasts) - late
            if move.slot not in self.slots or (most * time + at_once - move.price * self.toll <= self.worth):
                continue
            aim, shapes = move.power.aim, move.gifts[0].form
            lacking = [
                (gains.get(prospects.start_of(each), 0) * time + at_once, each)
                for each in ([actor] if aim == "self" else self.field.standing[book.side])
                if not (_bears(each, origin) or (shapes and any(one.form for one in each.stance.effects)))
            ]
            if lacking and aim in {"allies", "area"}:
                foes = enemies[: catches(len(enemies))] if move.power.foe_effect else []
                self.offer(move, sum([gain for gain, _ in lacking]), [each for _, each in lacking] + foes)
            elif lacking:
                gain, ally = max(lacking, key=lambda each: each[0])
                self.offer(move, gain, [ally])

    def weigh_calls(self, rounds: float) -> None:
        """A caster keeps up one summoning at a time, and what is summoned summons nothing."""
        actor, allies = self.actor, self.field.standing[self.book.side]
        if actor.owner or any(
            each.owner == actor.id and each.id not in self.field.prospects for each in allies
        ):
            return
        for move, gain, at_once, lasts in self.book.calls:
            if move.slot in self.slots:
                self.offer(move, gain * min(rounds, lasts) + at_once, [actor])
