"""What a caster must concentrate against."""

from pyrules._content.spell_list import find_spell
from pyrules._model.combatant import Combatant
from pyrules._model.fight import Fight
from pyrules._model.sheet import Spell
from pyrules._modifiers import Modifier, Total, plain, signed, stack
from pyrules._rules.checks import ability, cmb, needed
from pyrules._rules.profile import Circumstances, Profile, profile, remembered
from pyrules._rules.spells import caster_level, cost, spell_behind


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


@remembered
def innate_level(own: Profile, key: str) -> int | None:
    """The level of the spell that a spell-like ability copies. Other abilities take no concentration."""
    found = own.abilities.get(key)
    listed = find_spell(spell_behind(found)) if found and found.kind == "spell-like" else None
    return listed.innate_level if listed else None


def concentration(own: Profile, level: int, *, innate: bool = False) -> Total:
    score = "cha" if innate else own.sheet.casting_score
    held: Circumstances = {
        "situation": ["grappled"] * (not {"grappled", "pinned"}.isdisjoint(own.conditions))
    }
    bonuses = [*own.bonuses("concentration"), *own.bonuses_in(held, "concentration")]
    return stack([Modifier("Caster level", level), ability(own, score), *bonuses])


def casting_dangers(fight: Fight, caster: Combatant, spell: Spell) -> list[str]:
    """What its caster should know before the price is paid, a sentence each."""
    own, price, dangers = profile(caster, fight.settings), cost(spell), []
    if price and price >= caster.vitals.hp:
        dangers.append(
            f"Its cost of {price} leaves {caster.name} at {plain(caster.vitals.hp - price)} hit points."
        )
    if dcs := distraction_dcs(fight, caster, 0):
        dc, bonus = max(dcs) + spell.level, concentration(own, caster_level(own)).value
        needs = needed(bonus, dc, automatic=False)
        chance = "cannot succeed" if needs > 20 else f"needs {needs}"
        dangers += [
            f"It takes concentration, DC {dc}: {signed(bonus)} {chance}. The cost is paid even so."
        ] * (needs > 1)
    return dangers
