"""What a caster must concentrate against."""

from pyrules._model.combatant import Combatant
from pyrules._model.fight import Fight
from pyrules._rules.checks import cmb
from pyrules._rules.profile import profile


def distraction_dcs(fight: Fight, caster: Combatant, hurt: int) -> list[int]:
    """Each DC before the spell's level is added."""
    own = profile(caster, fight.settings)
    found = [10 + hurt] if hurt > 0 else []
    found += [15] if "entangled" in own.conditions else []
    if {"grappled", "pinned"} & {*own.conditions}:
        holders = {effect.partner for effect in caster.stance.effects if effect.conditions}
        grips = [
            cmb(profile(each, fight.settings), "grapple").value
            for each in fight.combatants
            if each.id in holders
        ]
        found.append(10 + max(grips, default=0))
    return found
