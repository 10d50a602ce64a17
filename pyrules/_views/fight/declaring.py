"""An attack that waits for its die: what it needs, and everything that can still be declared."""

from dataclasses import replace
from typing import Literal, TypedDict

from pyrules._content.features import SWITCHES, feature_of
from pyrules._content.features.parts import Attacks, Cue
from pyrules._flow.strike import match_for, swings, target_of
from pyrules._model.combatant import Combatant, Situation
from pyrules._model.commands import Aid, Attack, AttackAction, Guard, Maneuver, Situate, Toggle
from pyrules._model.fight import Fight
from pyrules._model.frames import AttackFrame
from pyrules._modifiers import signed
from pyrules._rules.attack import OPEN_GROUND, Matchup, smite_of
from pyrules._rules.attack_plans import special_attacks
from pyrules._rules.figures import uses_left
from pyrules._rules.maneuvers import IN_PLACE_OF_A_SWING, held_all_turn
from pyrules._rules.modes import arsenal
from pyrules._rules.profile import profile
from pyrules._rules.reactions import why_no_reaction
from pyrules._rules.riders import sneak_dice
from pyrules._rules.triggers import reminders
from pyrules._rules.vitality import are_foes
from pyrules._views.abilities import switch_name, switches
from pyrules._views.chips import CommandChip, chip
from pyrules._views.fight.order import has_several_swings
from pyrules._views.odds import toggle_odds
from pyrules._views.sums import SumView, sum_view
from pyrules._views.words import Option, dotted, options

_OWN_TURN = {"single", "full", "charge", "special"}
_WAYS: tuple[Literal["on", "off"], ...] = ("on", "off")


def needs_text(needs: int) -> str:
    return "cannot succeed" if needs > 20 else f"needs {needs}"


class SwingRow(TypedDict):
    name: str
    bonus: str
    target: str
    at: str  # the target's name, where it changes in a routine that has several
    state: Literal["done", "now", "next"]


class DeclaredAttack(TypedDict):
    detail: str
    sums: list[SumView]
    target: str
    rows: list[SwingRow]
    chips: list[CommandChip]
    decline: str
    ends_turn: bool
    roll_all: bool
    text: str


class AttackOptions(TypedDict):
    title: str
    aid: list[CommandChip]
    guard: list[CommandChip]
    switches: list[CommandChip]
    toggles: list[CommandChip]
    weapons: list[CommandChip]
    maneuvers: list[CommandChip]
    situate: Situate
    ranged: bool
    range: int
    rows: list[SwingRow]
    target: str
    targets: list[Option[str]]


class Declaration:
    def __init__(self, fight: Fight, frame: AttackFrame) -> None:
        self.fight, self.frame = fight, frame
        self.attacker = fight.get(frame.who)
        self.target = fight.get(target_of(frame, frame.row))
        self.own = profile(self.attacker, fight.settings)
        self.rows = swings(fight, frame, self.attacker)
        self.match: Matchup = match_for(fight, frame, self.attacker, self.rows[frame.row], self.target)
        self.ranged = self.match.swing.weapon.ranged
        self.situation = self.attacker.versus.get(self.target.id, OPEN_GROUND)
        self.changeable = not frame.paid and frame.action in _OWN_TURN

    def view(self) -> DeclaredAttack:
        match = self.match
        cues: list[Cue] = ["ranged attack" if self.ranged else "attack"]
        if self.frame.action == "charge":
            cues.append("charge")
        against = "touch" if "touch" in match.swing.weapon.traits else "Defense"
        return {
            "detail": dotted(
                f"{match.swing.name} {signed(match.attack.value)}",
                f"{'flat-footed ' * match.flat_footed}{against} {match.defense.value}",
                needs_text(match.needs()),
            ),
            "sums": [
                sum_view("Attack", match.attack),
                sum_view("Defense", match.defense),
                *([sum_view("Damage on a plain hit", match.blow(0).damage)] if match.base.lines else []),
            ],
            "target": self.target.id,
            "rows": self._rows(),
            "chips": [*self._actions(), *self._main_chips()],
            "decline": "Stop" if self.frame.paid else "Cancel",
            "ends_turn": self.frame.row > 0
            and len(self.fight.stack) == 1
            and self.fight.active == self.frame.who,
            "roll_all": len(self.rows) - self.frame.row > 1,
            "text": " ".join(reminders(self.own, *cues)) * (self.frame.row == 0),
        }

    def _rows(self) -> list[SwingRow]:
        fight, frame = self.fight, self.frame
        rows: list[SwingRow] = []
        several = len({*frame.targets}) > 1
        for row, swing in enumerate(self.rows if len(self.rows) > 1 else ()):
            target = fight.get(target_of(frame, row))
            changes = several and not (row and target.id == target_of(frame, row - 1))
            bonus = signed(match_for(fight, frame, self.attacker, swing, target).attack.value)
            rows.append(
                {
                    "name": swing.name,
                    "bonus": bonus,
                    "target": target.id,
                    "at": target.name * changes,
                    "state": "done" if row < frame.row else "now" if row == frame.row else "next",
                }
            )
        return rows

    def _redeclared(self, action: AttackAction, weapon: str = "", using: str = "") -> Attack:
        return Attack(self.attacker.id, self.target.id, action, weapon, using)

    def _actions(self) -> list[CommandChip]:
        if not self.changeable:
            return []
        action, weapon = self.frame.action, self.frame.weapon
        chips = []
        if has_several_swings(self.own):
            other: AttackAction = "full" if action == "single" else "single"
            chips.append(chip("Single", action == "single", self._redeclared(other)))
        if not self.ranged:
            other = "single" if action == "charge" else "charge"
            chips.append(chip("Charge", action == "charge", self._redeclared(other, weapon)))
            for ability in special_attacks(self.own):
                part = feature_of(ability).part(Attacks)
                if part and part.needs_hold and not held_all_turn(self.attacker, self.target):
                    continue
                on = ability.key == self.frame.using
                again = (
                    self._redeclared("single", weapon)
                    if on
                    else self._redeclared("special", weapon, ability.key)
                )
                chips.append(chip(ability.name, on, again))
        return chips

    def _situated(self, situation: Situation) -> Situate:
        return Situate(self.attacker.id, self.target.id, situation)

    def _switch(self, label: str, field: str) -> CommandChip:
        on: bool = getattr(self.situation, field)
        return chip(label, on, self._situated(replace(self.situation, **{field: not on})))

    def _toggle(self, feature: str) -> CommandChip:
        on, switch, frame = feature in self.own.stance.toggles, SWITCHES[feature], self.frame
        hint = ""
        if switch.only_in not in {None, frame.action}:
            hint = f"{switch.only_in} attack only"
        elif switch.trade and self.changeable:
            odds = toggle_odds(
                self.fight, self.attacker, self.target, feature, frame.action, frame.weapon, frame.using
            )
            both = (f"{'★' * odds[way]['best']}{odds[way]['damage']}" for way in _WAYS)
            hint = "{} dmg; off {}".format(*both)
        return chip(switch_name(feature), on, Toggle(self.attacker.id, feature, not on), hint)

    def _toggles(self) -> list[str]:
        return [each for each in switches(self.own) if SWITCHES[each].ranged in {None, self.ranged}]

    def _is_main(self, feature: str) -> bool:
        switch = SWITCHES[feature]
        fits = switch.only_in in {None, self.frame.action}
        # Point-Blank Shot goes by the distance, which may differ from shot to shot.
        if (switch.only_in or switch.ranged) and not switch.trade:
            return fits
        return (
            (switch.handy or switch.once or (switch.trade and self.changeable)) and fits
        ) or feature in self.own.stance.toggles

    def _main_chips(self) -> list[CommandChip]:
        situation = self.situation
        chips = [self._switch("Cover", "cover") if self.ranged else self._switch("Flank", "flanking")]
        if sneak_dice(self.own) and self.match.base.lines:
            # A second tap hands the choice back to the rules.
            sneak = not self.match.sneak if situation.sneak is None else None
            chips.append(chip("Sneak", self.match.sneak, self._situated(replace(situation, sneak=sneak))))
        if (smite := smite_of(self.own)) or situation.smite:
            left = smite and uses_left(self.attacker, self.own, smite)
            switch = self._switch(feature_of(smite).name if smite else "Smite", "smite")
            chips.append(switch | {"hint": "" if left is None else f"{left} left"})
        return chips + [self._toggle(name) for name in self._toggles() if self._is_main(name)]

    def options(self) -> AttackOptions:
        """The rest, for a sheet of its own."""
        fight, attacker = self.fight, self.attacker
        others = [each for each in fight.combatants if each is not attacker and each.presence == "in"]
        standing = [each for each in others if not profile(each, fight.settings).down]
        switches = [("Into melee", "into_melee") if self.ranged else ("Cover", "cover")]
        switches.append((f"Flat-footed against {attacker.name}", "flat_footed"))
        weapons = [name for name in arsenal(self.own) if self.changeable]
        return {
            "title": f"{attacker.name} attacks {self.target.name}",
            "aid": [self._aid(each) for each in standing if not are_foes(fight, each, attacker)],
            "guard": [
                chip(each.name, each.id == self.frame.guardian or None, Guard(each.id))
                for each in standing
                if not are_foes(fight, each, self.target) and each is not self.target
            ],
            "switches": [self._switch(label, field) for label, field in switches],
            "toggles": [self._toggle(name) for name in self._toggles()],
            "weapons": [
                chip(
                    name,
                    self.frame.action != "full" and name == self.match.swing.name,
                    self._with_weapon(name),
                )
                for name in weapons
            ],
            "maneuvers": [
                chip(kind.capitalize(), None, Maneuver(attacker.id, self.target.id, kind, instead=True))
                for kind in IN_PLACE_OF_A_SWING
                if not (self.ranged or self.frame.power)
            ],
            "situate": self._situated(self.situation),
            "ranged": self.ranged,
            "range": self.match.swing.weapon.range_increment,
            "rows": self._rows(),
            "target": self.target.id,
            "targets": options((each.id, each.name) for each in others),
        }

    def _with_weapon(self, name: str) -> Attack:
        action = self.frame.action
        return self._redeclared(
            action if action in ("charge", "special") else "single", name, self.frame.using
        )

    def _aid(self, helper: Combatant) -> CommandChip:
        return chip(helper.name, None, Aid(helper.id, self.attacker.id), why_no_reaction(self.fight, helper))
