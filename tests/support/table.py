"""A fight played by names, so that a test reads like a moment at the table."""

from pyrules._content.bestiary import creature
from pyrules._content.sample import PARTY
from pyrules._flow import play
from pyrules._model import commands as do
from pyrules._model.combatant import Situation
from pyrules._model.fight import Fight
from pyrules._model.settings import Settings
from pyrules._model.sheet import Sheet
from pyrules._rules.profile import profile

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
