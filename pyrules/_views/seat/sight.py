"""A fight as one seat sees it: who is in sight, and what its character knows of itself."""

from dataclasses import replace

from pyrules._dice import NO_DICE
from pyrules._flow.names import is_unseen, names_in, public_name
from pyrules._flow.roster import copy_of
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Effect
from pyrules._model.fight import Fight
from pyrules._model.table import Table
from pyrules._rules.actions import FREE_SPELL, SECOND_SPELL
from pyrules._views.actions.targets import TargetRow
from pyrules._views.table import health

SOMETHING = "something"


class Sight:
    """`table` is the players' view, which stands still while a hidden creature has the turn."""

    def __init__(self, fight: Fight, table: Table, who: str) -> None:
        self.fight, self.table = fight, table
        self.me = next((each for each in fight.combatants if each.id == who), None)
        self.seen = {each.id: each for each in fight.combatants if each is self.me or not is_unseen(each)}
        self.unseen = [each for each in fight.combatants if each.id not in self.seen]

    def name(self, who: str) -> str:
        return public_name(self.seen[who]) if who in self.seen else SOMETHING

    def masked(self, text: str) -> str:
        """Each name in the text is its longest bearer's, so a hidden "Ogre" is not found in "Ogre mage"."""
        if not any(each.name in text for each in self.fight.combatants):
            return text
        shown = {each.name: self.name(each.id) for each in self.fight.combatants}
        return names_in(shown).sub(lambda found: shown[found[0]], text)

    def targets(self) -> list[TargetRow]:
        """The foes come first, and the fallen last."""
        rows: list[TargetRow] = [
            {"id": each.id, "name": public_name(each), "side": each.side, "detail": health(self.fight, each)}
            for each in self.seen.values()
            if each.presence == "in"
        ]
        return sorted(rows, key=lambda row: (row["detail"] in {"Down", "Dead"}, row["side"] == "party"))

    def alone(self, me: Combatant) -> Fight:
        """A fight of this one creature, from which no view can learn of any other."""
        fight, known = self.fight, copy_of(me)
        effects = tuple(map(self._felt, me.stance.effects))
        if effects != me.stance.effects:
            known.stance = replace(me.stance, effects=effects)
        # Without what no card shows, one card serves for most of a turn.
        known.target, known.versus = "", {}
        known.spent = tuple(each for each in me.spent if each in {FREE_SPELL, SECOND_SPELL})
        unseen_rounds = fight.round - self.table.round if self.table.phase == "running" else 0
        return Fight(
            phase=fight.phase,
            settings=fight.settings,
            combatants=[known],
            active=me.id if fight.active == me.id else "",
            round=min(fight.round, 1),
            clock=fight.clock - unseen_rounds,
        )

    def _felt(self, effect: Effect) -> Effect:
        """Of what a foe has done to it, a character knows the result, and no DC, dice or duration."""
        effect = replace(effect, name=self.masked(effect.name))
        source = self.seen.get(effect.source)
        inflicted = effect.repeat or effect.ongoing or effect.escapes or effect.partner or effect.dc
        in_camp = self.fight.phase == "camp"
        if (source and source.side == "party") or not (inflicted or (effect.source and not in_camp)):
            return effect
        kept = effect.absorbs if effect.dr or effect.resistance else None
        return replace(
            effect,
            repeat=None,
            ongoing=None,
            escapes=(),
            onset=NO_DICE,
            ends=None,
            counter=None,
            absorbs=kept,
        )
