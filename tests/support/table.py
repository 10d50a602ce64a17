"""A fight played by names, so that a test reads like a moment at the table."""

import json

from pyrules._content.bestiary import creature
from pyrules._content.sample import PARTY
from pyrules._flow import play
from pyrules._model import commands as do
from pyrules._model.combatant import Situation
from pyrules._model.fight import Fight
from pyrules._model.settings import Settings
from pyrules._model.sheet import Sheet
from pyrules._rules.profile import profile
from pyrules._rules.reactions import reactions_left
from pyrules._rules.vitality import maximum, status
from pyrules._save.codec import from_data, to_data

CHARACTERS = {sheet.name: sheet for sheet in PARTY}


class Table:
    def __init__(self, seed=1, **settings):
        self.fight = Fight(seed=seed, settings=Settings(**settings))
        self.log = []

    def __getitem__(self, name):
        return next(each for each in self.fight.combatants if each.name == name)

    def id(self, name):
        return self[name].id

    def profile(self, name):
        return profile(self[name], self.fight.settings)

    def hp(self, name):
        return self[name].vitals.hp

    def damage_taken(self, name):
        return self[name].sheet.hp - self[name].vitals.lost_maximum - self.hp(name)

    def pools(self, name):
        """Hit points, reserve, and the maximum of both."""
        vitals = self[name].vitals
        return vitals.hp, vitals.reserve, maximum(self.profile(name), vitals)

    def status(self, name):
        return status(self.profile(name), self[name].vitals)

    def reactions(self, name):
        return reactions_left(self.fight, self[name])

    def effects(self, name):
        return [effect.name for effect in self[name].stance.effects]

    @property
    def order(self):
        return [each.name for each in self.fight.combatants]

    @property
    def asked(self):
        """The kind of the open question, if there is one."""
        return self.prompt and self.prompt.kind

    @property
    def offered(self):
        """Who may parry, guard or take an opening just now."""
        options = self.prompt.options if self.prompt else ()
        return list(dict.fromkeys(self.fight.get(option.who).name for option in options))

    @property
    def prompt(self):
        return self.fight.prompt

    @property
    def active(self):
        return self.fight.get(self.fight.active).name

    def said(self, words):
        return any(words in entry.text for entry in self.log)

    def do(self, command, force=False):
        self.log += play(self.fight, command, force)

    def add(self, sheet, side=None, **options):
        """A sheet, a sample character or a creature of the bestiary."""
        if not isinstance(sheet, Sheet):
            sheet = CHARACTERS.get(sheet) or creature(sheet)
        self.do(do.Join(sheet, side or ("party" if sheet.role == "character" else "foes"), **options))

    def start(self, *sheets, ready=True):
        """Begin a fight in this order. With `ready`, nobody is flat-footed."""
        for place, sheet in enumerate(sheets):
            self.add(sheet, initiative=50 - place)
        self.do(do.Begin())
        for each in self.fight.combatants if ready else ():
            self.do(do.Mark(each.id, "flat-footed", on=False))
        return self

    def next_turn(self):
        self.do(do.NextTurn())

    def turn_of(self, name):
        """Pass turns until it is this creature's."""
        for _ in self.fight.combatants:
            if self.active != name:
                self.next_turn()
        assert self.active == name

    def roll(self, *rolls):
        for rolled in rolls:
            self.do(do.Answer(rolled))

    def roll_on(self):
        """Have the app roll whatever is asked, with no reactions, until nothing is."""
        for _ in range(500):
            if not self.asked:
                return
            self.do(do.Decline() if self.asked in {"reaction", "opportunity"} else do.Answer(None), True)
        raise AssertionError(f"Stuck at {self.prompt}")

    def conditions(self, name):
        return set(self.profile(name).conditions)

    def reload(self):
        self.fight = from_data(json.loads(json.dumps(to_data(self.fight))), Fight)

    def decline(self):
        self.do(do.Decline())

    def situate(self, who, target, **situation):
        self.do(do.Situate(self.id(who), self.id(target), Situation(**situation)))

    def attack(self, who, target, d20=None, action="single", weapon="", force=False):
        self.do(do.Attack(self.id(who), self.id(target), action, weapon), force)
        if d20:
            self.roll(d20)

    def _react(self, kind, name, d20, using=""):
        key = next(
            option.key
            for option in self.prompt.options
            if option.who == self.id(name) and option.key.startswith(kind) and using in option.label.lower()
        )
        self.do(do.Answer(d20, key))

    def parry(self, name, d20, using=""):
        self._react("parry", name, d20, using)

    def guard(self, name, d20):
        self._react("guard", name, d20)

    def take_opening(self, name, d20):
        self._react("", name, d20)

    def cast(self, who, spell, *targets, force=False, **options):
        if isinstance(spell, str):
            spell = next(each for each in self[who].sheet.spells if each.name.lower() == spell.lower())
        self.do(do.Cast(self.id(who), spell, tuple(map(self.id, targets)), **options), force)

    def use(self, who, name, *targets, force=False, **options):
        self.do(
            do.Use(
                who and self.id(who), name.lower() if who else name, tuple(map(self.id, targets)), **options
            ),
            force,
        )

    def act(self, who, action, name="", force=False):
        self.do(do.Act(self.id(who), action, name), force)

    def aid(self, who, ally):
        self.do(do.Aid(self.id(who), self.id(ally)))

    def maneuver(self, who, target, kind, d20=None):
        self.do(do.Maneuver(self.id(who), self.id(target), kind))
        if d20:
            self.roll(d20)

    def stunt(self, who, kind, target="", skills=("Acrobatics",), **options):
        self.do(do.Stunt(self.id(who), kind, skills, target and self.id(target), **options))

    def equip(self, who, loadout, force=False):
        self.do(do.Equip(self.id(who), loadout), force)

    def toggle(self, who, name, on=True):
        self.do(do.Toggle(self.id(who), name.lower(), on))

    def affect(self, who, effect):
        self.do(do.AddEffect((self.id(who),), effect))

    def end_effect(self, who, name):
        effect = next(each for each in self[who].stance.effects if each.name == name)
        self.do(do.EndEffect(self.id(who), effect.id))

    def hurt(self, who, amount, kind="untyped"):
        self.do(do.Damage(self.id(who), amount, kind))

    def heal(self, who, amount, magical=True):
        self.do(do.Heal(self.id(who), amount, magical))

    def set(self, who, **numbers):
        for number, value in numbers.items():
            self.do(do.Override(self.id(who), number, value))

    def take_it(self):
        """Let the blow land, if anyone could react to it."""
        if self.asked == "reaction":
            self.decline()

    def hit(self, who, target, d20, *more_rolls, **how):
        """Attack with nobody reacting, and return the hit points that the target loses."""
        before = self.hp(target)
        self.attack(who, target, **how)
        if self.asked == "opportunity":
            self.decline()
        for rolled in (d20, *more_rolls):
            self.roll(rolled)
            self.take_it()
        return before - self.hp(target)
