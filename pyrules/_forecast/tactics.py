"""How a creature takes its turn when nobody plays it. It only chooses: the flow carries it out."""

from collections.abc import Iterator
from dataclasses import replace

from pyrules._content.features import FEATURES, SWITCHES
from pyrules._content.features.parts import Maneuvers
from pyrules._dice import Dice, roll
from pyrules._forecast.choosing import Choice, worth_of, worth_of_blows
from pyrules._forecast.field import Field
from pyrules._forecast.grips import best_maneuver, partner_of, pressing, way_out
from pyrules._forecast.prospects import OTHER, Prospect, catches
from pyrules._forecast.repertoire import ANY_SLOT, FREE, SPELL, Slot
from pyrules._forecast.rough import NO_GAIN, USUAL_ROUNDS, is_idle
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Act, Attack, Command, Situate, Toggle
from pyrules._rules.actions import FREE_SPELL, MOVE, SECOND_SPELL, STANDARD, actions_left
from pyrules._rules.attack import OPEN_GROUND, smite_of, smitten_side
from pyrules._rules.figures import why_unusable
from pyrules._rules.profile import profile
from pyrules._rules.reactions import ready_weapons

_PROVOKES = 1.15  # how much more than an attack a power must be worth, for the opening that it gives
_ONWARD = 0.7  # the share of a sweep's or a cleave's later swings that find a foe
_TRIFLE = 2  # hit points: nobody troubles with what is worth less
_OPENING: set[Slot] = {"standard", "full"}
_WHOLE_TURN: set[Slot] = {"standard", "move", "full"}
_ONE_ACTION: set[Slot] = {"standard"}


class Turn:
    """It gives commands one at a time, and each is carried out before the next is chosen."""

    __slots__ = ("actor", "book", "field", "fight", "judged", "own", "spell_worth", "targets")

    def __init__(self, field: Field, actor: Combatant) -> None:
        self.field, self.fight, self.actor = field, field.fight, actor
        self.own = own = profile(actor, field.fight.settings)
        self.book = field.books.of(actor, OTHER[actor.side] if "turned" in own.flags else actor.side)
        self.judged = self.book.own  # the actor as its attacks are judged
        self.targets: list[Combatant] | None = None
        self.spell_worth = float("inf")  # no second spell is worth more than the first

    def preparing(self) -> Iterator[Command]:
        """A round before the fight: eyes are averted, and the free spell and one action go to what lasts."""
        yield from self._switching([each for each in self.book.switches if SWITCHES[each].against_gaze])
        for slots in (SPELL | FREE, ANY_SLOT - FREE):
            if self._can_act():
                choice = self._choice(slots, _TRIFLE)
                choice.weigh_boons([], max(USUAL_ROUNDS, choice.rounds_left()) + 1, 1)
                if choice.move:
                    yield self._using(choice)

    def commands(self) -> Iterator[Command]:
        """What is left of the turn."""
        fight, actor, book = self.fight, self.actor, self.book
        if self.own.conditions:
            if "no actions" in self.own.flags:
                return
            yield from self._in_a_fix()
            if not self._can_act() or ("confused" in self.own.conditions and STANDARD in actor.spent):
                return
        if book.clever and book.steady_switches:
            yield from self._switching(book.steady_switches)
        if "prone" in self.own.flags and actions_left(fight, actor) > 0:
            yield Act(actor.id, "stand")
        for slots in book.free_slots:
            if not (slots is SPELL and FREE_SPELL in actor.spent) and (command := self._free_move(slots)):
                yield command
        # A move action leaves a standard one.
        for _ in range(2):
            if STANDARD in actor.spent or (left := actions_left(fight, actor)) < 1 or not self._can_act():
                break
            if book.clever and self.own.does("smites") and (smite := self._smite()):
                yield smite
            if left == 1 and book.clever:
                yield from self._switching(book.switches)
            yield self._action(whole_turn=left > 1)
        if self.own.does("fast swallow") and (held := partner_of(actor, self.field.enemies(actor))):
            yield from pressing(fight, actor, self.own, held)

    def _can_act(self) -> bool:
        """It looks at itself afresh."""
        self.own = own = profile(self.actor, self.fight.settings)
        return not (own.conditions and is_idle(own)) and bool(self._ranked())

    def _ranked(self) -> list[Combatant]:
        """Whoever it holds or is held by comes first."""
        if self.targets is None:
            self.targets = targets = self.field.ranked(self.actor)
            if self.own.conditions and (partner := partner_of(self.actor, targets)):
                self.targets = [partner, *(each for each in targets if each is not partner)]
        return self.targets

    def _prospect(self) -> Prospect:
        prospects = self.field.prospects
        return prospects.against(self.judged, prospects.start_of(self._ranked()[0]))

    def _choice(self, slots: set[Slot], floor: float) -> Choice:
        return Choice(self.field, self.book, self.actor, self.own, slots, floor)

    def _using(self, choice: Choice) -> Command:
        move = choice.move
        assert move
        self._note(move.name)
        if not move.gifts or move.slot != "spell" or SECOND_SPELL in self.actor.spent:
            self.targets = None  # an enemy may fall to it
        return move.command(self.actor.id, tuple([each.id for each in choice.targets]))

    def _note(self, what: str) -> None:
        self.field.used.add(f"{self.actor.sheet.name}\n{what}")

    # Before the action

    def _in_a_fix(self) -> Iterator[Command]:
        """What a hold or confusion leaves it to do."""
        fight, actor, own = self.fight, self.actor, self.own
        if STANDARD in actor.spent or "move only" in own.flags or actions_left(fight, actor) < 1:
            return
        if "confused" in own.conditions:
            # Of the two results that leave it a turn, one has it attack whoever is nearest.
            others = [each for side in self.field.standing.values() for each in side if each is not actor]
            face, fight.seed = roll(Dice.of(1, 2 * len(others)), fight.seed)
            if face <= len(others):
                yield Attack(actor.id, others[face - 1].id, "single")
                return
        partner = partner_of(actor, self.field.enemies(actor))
        if command := way_out(fight, actor, own, partner):
            yield command
        elif partner and not is_idle(own):
            yield from pressing(fight, actor, own, partner)

    def _switching(self, features: list[str]) -> Iterator[Command]:
        actor = self.actor
        for feature in features:
            if feature not in actor.stance.toggles:
                own = profile(actor, self.fight.settings)
                barred = any(each in own.conditions for each in SWITCHES[feature].barred_by)
                if not (
                    barred or (feature in own.abilities and why_unusable(actor, own, own.abilities[feature]))
                ):
                    self._note(FEATURES[feature].name)
                    yield Toggle(actor.id, feature)

    def _smite(self) -> Command | None:
        """It is not wasted on one that is nearly down."""
        actor, own, target = self.actor, self.own, self._ranked()[0]
        smite, side = smite_of(own), smitten_side(own)
        situation = actor.versus.get(target.id, OPEN_GROUND)
        if not smite or situation.smite or 3 * target.vitals.hp < target.sheet.hp:
            return None
        if why_unusable(actor, own, smite) or (
            side and side not in profile(target, self.fight.settings).kinds
        ):
            return None
        self._note(smite.name)
        return Situate(actor.id, target.id, replace(situation, smite=True))

    def _free_move(self, slots: set[Slot]) -> Command | None:
        """The free spell, or a free action."""
        if not self._can_act():
            return None
        book, choice = self.book, self._choice(slots, _TRIFLE)
        choice.weigh_all(self.judged, self._ranked(), late=0)
        best = choice.worth
        primes = book.primers and book.clever and self.judged is book.own and STANDARD not in self.actor.spent
        if primes and not self._opener():
            self._weigh_primers(choice)
        if choice.move in book.primers:
            self.judged = book.primers[choice.move]
        elif slots is SPELL:
            self.spell_worth = best
        return self._using(choice) if choice.move else None

    def _weigh_primers(self, choice: Choice) -> None:
        """What serves only the next attack, such as true strike, is worth what it adds to the action."""
        prospect, whole_turn = self._prospect(), actions_left(self.fight, self.actor) > 1
        plain = self._best_blow(prospect, choice, whole_turn=whole_turn)
        for move, primed in self.book.primers.items():
            if move.slot in choice.slots:
                better = self.field.prospects.against(primed, prospect.target)
                choice.offer(
                    move, self._best_blow(better, choice, whole_turn=whole_turn) - plain, [self.actor]
                )

    def _best_blow(self, prospect: Prospect, choice: Choice, *, whole_turn: bool) -> float:
        best = self._plainly(prospect, whole_turn=whole_turn)
        for move, gain in prospect.powers.items():
            worth = worth_of(gain, self._ranked()[0]) - move.price * choice.toll
            if worth > best and choice.is_ready(move):
                best = worth
        return best

    # The action

    def _opener(self) -> Choice | None:
        """Until the sides have closed, a power need only beat one blow, or a charge.

        A charge is lost by waiting, so it yields only to a power that loses by it too: one that recharges.
        """
        if not (self.book.opens and self.fight.first_turn and actions_left(self.fight, self.actor) > 1):
            return None
        prospect, targets = self._prospect(), self._ranked()
        choice = self._choice(_OPENING, worth_of(prospect.charge or prospect.single, targets[0]))
        choice.weigh_harms(self.judged, targets, recharging=self._charges())
        return choice if choice.move else None

    def _charges(self) -> bool:
        """It does on its first turn, if it has pounce or the like and can hurt its target so."""
        if not self.fight.first_turn or MOVE in self.actor.spent:
            return False
        able = self.own.flags.isdisjoint(("no charge", "immobile"))
        return able and self._prospect().charge not in {None, NO_GAIN}

    def _action(self, *, whole_turn: bool) -> Command:
        actor, book, targets = self.actor, self.book, self._ranked()
        self.field.picked[targets[0].id] = self.field.picked.get(targets[0].id, 0) + 1
        if opener := self._opener():
            return self._using(opener)
        worth, command, name = self._attack(whole_turn=whole_turn)
        floor = worth * _PROVOKES
        spell = bool(book.own.sheet.spells) and self.spell_worth > floor and SECOND_SPELL not in actor.spent
        if spell or book.has_actions or len(self.own.abilities) != len(book.own.abilities):
            slots = set() if self._charges() else _WHOLE_TURN if whole_turn else _ONE_ACTION
            choice = self._choice(slots | SPELL if spell else slots, floor)
            choice.weigh_all(self.judged, targets, late=0.5)
            if choice.move:
                return self._using(choice)
        if name:
            self._note(name)
        return command

    def _plainly(self, prospect: Prospect, *, whole_turn: bool) -> float:
        targets = self._ranked()
        return worth_of_blows(prospect.full, targets) if whole_turn else worth_of(prospect.single, targets[0])

    def _attack(self, *, whole_turn: bool) -> tuple[float, Command, str]:
        """The best attack or maneuver: its worth, and its name if it is no plain one."""
        fight, actor, own, targets, prospect = (
            self.fight,
            self.actor,
            self.own,
            self._ranked(),
            self._prospect(),
        )
        target = targets[0]
        if self._charges() and prospect.charge:
            return worth_of_blows(prospect.charge, targets), Attack(actor.id, target.id, "charge"), "Charge"
        if whole_turn and target.stance.effects and self._is_at_mercy(target):
            return target.vitals.hp, Attack(actor.id, target.id, "coup de grace"), "Coup de grace"
        worth, name = self._plainly(prospect, whole_turn=whole_turn), ""
        command: Command = Attack(actor.id, target.id, "full" if whole_turn else "single")
        if not self.book.clever:
            return worth, command, name
        for key, gain, foes, takes_turn in prospect.specials:
            more = worth_of(gain, target) * (1 + _ONWARD * (min(foes, catches(len(targets))) - 1))
            fits = more > worth and (whole_turn or not takes_turn) and key in own.abilities
            if fits and not why_unusable(actor, own, own.abilities[key]):
                worth, name = more, own.abilities[key].name
                command = Attack(actor.id, target.id, "special", using=key)
        found = own.kit.parts(Maneuvers) and best_maneuver(fight, actor, own, targets, worth)
        return found or (worth, command, name)

    def _is_at_mercy(self, target: Combatant) -> bool:
        other = profile(target, self.fight.settings)
        open_to_it = "helpless" in other.flags and "critical hits" not in other.immunities
        return open_to_it and bool(ready_weapons(self.own))
