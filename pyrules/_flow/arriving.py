"""Making the creatures that enter a fight."""

from zlib import crc32

from pyrules._flow.names import free_name, kind_of, make_way
from pyrules._model.combatant import Combatant, Vitals
from pyrules._model.commands import Join
from pyrules._model.fight import Fight
from pyrules._model.sheet import Sheet
from pyrules._rules.profile import sheet_profile
from pyrules._rules.vitality import normal_maximum


def _new_id(fight: Fight) -> str:
    """Short, and unlikely to recur in another fight or on another device."""
    while True:
        fight.joined += 1
        made = f"{crc32(f'{fight.id} {fight.seed} {fight.joined}'.encode()):08x}"
        if all(each.id != made for each in (*fight.combatants, *fight.bench)):
            return made


def kin_of(fight: Fight, sheet: Sheet, *, member: bool) -> list[Combatant]:
    return [each for each in fight.combatants if each.sheet.name == sheet.name and each.member == member]


def arrivals(fight: Fight, command: Join, *, member: bool = False) -> list[Combatant]:
    """Named and put at the end of the order, with no initiative."""
    sheet = command.sheet
    kind = kind_of(sheet)
    make_way(fight, kind, members_too=member)
    lettered = command.count > 1 or any(
        each.name in (kind, sheet.name) or (kind_of(each.sheet) == kind and each.member == member)
        for each in fight.combatants
    )
    hp = max(0, normal_maximum(sheet_profile(sheet, fight.settings)).value)
    newcomers = []
    for _ in range(command.count):
        name = free_name(fight, sheet, sheet.name) if lettered else sheet.name
        newcomer = Combatant(_new_id(fight), name, sheet, Vitals(hp, hp), command.side, hidden=command.hidden)
        newcomer.presence = "waiting" if command.waiting else "in"
        newcomer.guards = "never" if command.side == "foes" else "ask"
        newcomer.member = member
        fight.combatants.append(newcomer)
        newcomers.append(newcomer)
    return newcomers
