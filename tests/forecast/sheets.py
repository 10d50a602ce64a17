"""Sheets and fights with just the numbers that a test names."""

from pyrules._content.features import has
from pyrules._dice import Dice
from pyrules._model.combatant import Combatant, Vitals
from pyrules._model.effects import Bonus, Resistance
from pyrules._model.fight import Fight
from pyrules._model.gear import Armor, ExtraDamage, Grip, Loadout, Weapon
from pyrules._model.sheet import Sheet


def weapon(name, attack):
    extras = []
    if attack.fire:
        extras.append(ExtraDamage(Dice.of(*attack.fire), "fire"))
    if attack.burst:
        extras.append(ExtraDamage(Dice.of(*attack.burst), "cold", on_critical=True))
    return Weapon(
        name,
        Dice(modifier=attack.damage),
        attack_bonus=attack.bonus,
        threat_from=attack.threat_from,
        multiplier=attack.multiplier,
        extras=tuple(extras),
    )


def wielding(rows, also=(), **fields):
    """A sheet whose attacks have just the numbers given."""
    weapons = tuple(weapon(f"{'Claw' if row.claw else 'Blade'} {at}", row) for at, row in enumerate(rows))
    held = Loadout(tuple(Grip("weapon", each.name) for each in weapons))
    return Sheet(
        "Duelist",
        modes=9,
        weapons=weapons,
        loadouts=(held,),
        abilities=(has("multiweapon mastery"), *also),
        **fields,
    )


def standing(target):
    return wielding(
        target.parries,
        armor=Armor("Plate", target.dr),
        bonuses=(Bonus("defense", target.defense - 10), Bonus("miss_chance", target.miss_chance)),
        resistances=(Resistance("fire", target.fire_resistance),),
        vulnerabilities=("cold",) * target.cold_vulnerable,
        immunities=() if target.takes_criticals else ("critical hits",),
    )


def fight_of(party, foes, **fields):
    """A fight about to begin. The ids are p0, p1, ... and f0, f1, ..."""
    combatants = [
        Combatant(f"{side[0]}{at}", sheet.name, sheet, Vitals(sheet.hp, sheet.hp), side)
        for side, sheets in [("party", party), ("foes", foes)]
        for at, sheet in enumerate(sheets)
    ]
    return Fight(combatants=combatants, joined=len(combatants), **fields)


def under_way(party, foes):
    """The party's first is up, and nobody is flat-footed."""
    fight = fight_of(party, foes, phase="running", round=1, active="p0")
    for place, combatant in enumerate(fight.combatants):
        combatant.has_acted, combatant.initiative = True, 20 - place
    return fight
