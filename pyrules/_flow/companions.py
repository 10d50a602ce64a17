"""An animal companion comes and goes with its owner, and grows with them."""

from pyrules._flow import roster, turns
from pyrules._flow.run import Run
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Begin, Join, Remove, Revise
from pyrules._model.fight import MOST_COMBATANTS
from pyrules._model.sheet import Sheet
from pyrules._rules.companions import animal_of, companion_of, grown_with, is_companion


def _joined(run: Run, command: Join) -> list[Combatant]:
    known = {each.id for each in run.fight.combatants}
    roster.join(run, command)
    return [each for each in run.fight.combatants if each.id not in known]


def _bring(run: Run, owner: Combatant) -> None:
    if (sheet := companion_of(owner.sheet)) is None:
        return
    if len(run.fight.combatants) >= MOST_COMBATANTS:
        run.say(f"The fight has no room for {sheet.name}.", "initiative", "alarm")
        return
    waiting = owner.presence == "waiting"
    (animal,) = _joined(
        run, Join(sheet, owner.side, 1, owner.hidden, waiting, owner.initiative, owner.member)
    )
    animal.owner, animal.guards = owner.id, "never"


def _adopt(run: Run, animal: Combatant) -> None:
    """One that was sent away and is called back, or that came by itself, finds its owner by name."""
    for each in run.fight.combatants:
        wanted = each.side == animal.side and companion_of(each.sheet)
        if wanted and wanted.name == animal.sheet.name and not animal_of(run.fight, each):
            animal.owner, animal.guards = each.id, "never"
            return


def join(run: Run, command: Join) -> None:
    for each in _joined(run, command):
        (_adopt if is_companion(each.sheet) else _bring)(run, each)


def remove(run: Run, command: Remove) -> None:
    if animal := animal_of(run.fight, run.fight.get(command.who)):
        roster.remove(run, Remove(animal.id))
    roster.remove(run, command)


def renamed(who: Combatant, sheet: Sheet) -> str:
    """What it is called with a new sheet. A letter stays, and so does a name that the GM gave it."""
    return who.name.replace(who.sheet.name, sheet.name, 1)


def _follow(run: Run, animal: Combatant, owner: Combatant) -> None:
    sheet = grown_with(animal.sheet, owner.sheet)
    if sheet is None:
        roster.remove(run, Remove(animal.id))
    elif sheet != animal.sheet or (owner.member and not animal.member):
        name = renamed(animal, sheet)
        told = f"{name} keeps pace with {owner.name}: {sheet.level} Hit Dice, {sheet.hp} hit points."
        if name != animal.name and sheet.level == animal.sheet.level:
            told = f"{animal.name} is now {name}."
        roster.revise(run, Revise(animal.id, sheet, name, member=owner.member), told)


def revise(run: Run, command: Revise) -> None:
    owner = run.fight.get(command.who)
    before, side = owner.sheet, owner.side
    roster.revise(run, command)
    if animal := animal_of(run.fight, owner):
        animal.side = owner.side if animal.side == side else animal.side
        _follow(run, animal, owner)
    elif companion_of(before) is None:
        _bring(run, owner)


def begin(run: Run, command: Begin) -> None:
    """An owner may have grown on a player's card, where its companion was not."""
    for animal in [each for each in run.fight.combatants if each.owner and is_companion(each.sheet)]:
        for owner in [each for each in run.fight.combatants if each.id == animal.owner]:
            _follow(run, animal, owner)
    turns.begin(run, command)
