"""Summoned creatures: they appear at once, act right after their caller, and vanish when the spell ends."""

from dataclasses import replace

from pyrules._flow.arriving import arrivals
from pyrules._flow.effects import apply_effect, lasting, place_of
from pyrules._flow.run import Run
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Join
from pyrules._model.effects import Bonus, Effect, Summons
from pyrules._model.fight import MOST_COMBATANTS
from pyrules._rules.vitality import SUMMONED, fights_for

_AUGMENTED = (Bonus("str", 4, "enhancement"), Bonus("con", 4, "enhancement"))


def summon(run: Run, caller: Combatant, summons: Summons, count: int, spell: Effect) -> None:
    from pyrules._content.bestiary import creature
    from pyrules._rules.templates import templated

    fight, own, sheet = run.fight, run.profile(caller), creature(summons.creature)
    if fight.phase != "running":
        apply_effect(run, caller, spell)
        run.say(
            f"{caller.name} summons {count} × {sheet.name}. There is no fight for them to join.", "spells"
        )
        return
    if summons.planar:
        sheet = templated(sheet, ["fiendish" if "evil" in own.kinds else "celestial"])
    stay = replace(
        spell, name="Summoned", origin=SUMMONED, bonuses=_AUGMENTED * bool(own.does("augmented summons"))
    )
    count = min(count, MOST_COMBATANTS - len(fight.combatants))
    newcomers = arrivals(fight, Join(sheet, fights_for(caller, fight.settings), count)) if count > 0 else []
    del fight.combatants[len(fight.combatants) - len(newcomers) :]
    place = place_of(fight, caller) + 1
    fight.combatants[place:place] = newcomers
    for each in newcomers:
        each.owner, each.has_acted, each.guards, each.group = caller.id, True, "never", newcomers[0].id
        each.initiative, each.tiebreak = caller.initiative, caller.tiebreak
        applied = apply_effect(run, each, stay)
        each.vitals.reserve = each.vitals.hp
    if newcomers:
        names = ", ".join(each.name for each in newcomers)
        run.say(f"{caller.name} summons {names}{lasting(applied)}.", "spells")
