"""What a spell costs, and what it does in this caster's hands."""

import re
from dataclasses import replace
from functools import lru_cache

from pyrules._content.spell_effects import CHOSEN, SPELL_EFFECTS
from pyrules._content.spell_list import find_spell
from pyrules._dice import Dice
from pyrules._model.effects import Effect, Power, Resistance
from pyrules._model.sheet import ITEMS, Ability, Metamagic, Sheet, Spell
from pyrules._modifiers import Line, Total, stack
from pyrules._rules.profile import Profile, remembered

METAMAGIC_LEVELS: dict[Metamagic, int] = {
    "empowered": 2,
    "enlarged": 1,
    "extended": 1,
    "maximized": 3,
    "quickened": 4,
    "silent": 1,
    "still": 1,
    "widened": 3,
}


def spell_title(spell: Spell) -> str:
    return " ".join([*(name.capitalize() for name in spell.metamagic), spell.name])


def adjusted_level(spell: Spell) -> int:
    return spell.level + sum(METAMAGIC_LEVELS[name] for name in spell.metamagic)


def cost(spell: Spell) -> int:
    """It comes off current and maximum hit points, and current and maximum reserve."""
    return max(0, 2 * adjusted_level(spell) - 1)


def highest_spell_level(level: int) -> int:
    """What a wizard of this level could cast. A character starts with one spell of each level up to it."""
    return min(9, (level + 1) // 2)


def highest_castable(sheet: Sheet) -> int:
    return highest_spell_level(sheet.caster_level or sheet.level)


def caster_level(profile: Profile, ability: Ability | None = None) -> int:
    sheet = profile.sheet
    own = (ability.caster_level if ability else 0) or sheet.caster_level or sheet.level
    return max(1, own - profile.stance.negative_levels)


def _focus(profile: Profile, name: str) -> int:
    """Spell Focus is taken for a school or, where a stat block shows only its result, for one spell."""
    focuses = [(feat, choices) for feat, choices in profile.feats if feat.endswith("spell focus")]
    if not focuses:
        return 0
    from pyrules._content.spell_schools import SCHOOLS

    listed = find_spell(name)
    key = (listed.name if listed else name).lower()
    covering = {key, name.lower(), SCHOOLS.get(key)}
    return len({feat for feat, choices in focuses if covering & {choices, *re.split(", | and ", choices)}})


def spell_dc(profile: Profile, spell: Spell) -> int:
    """Metamagic does not raise it."""
    return 10 + spell.level + profile.modifiers[profile.sheet.casting_score] + _focus(profile, spell.name)


@lru_cache(maxsize=256)
def known_power(name: str, level: int) -> Power | None:
    """What the engine knows of a spell at this caster level."""
    listed = find_spell(name)
    effect = SPELL_EFFECTS.get((listed.name if listed else name).lower().replace("’", "'"))
    return effect(level) if effect else None


def chooses_energy(power: Power) -> bool:
    return bool(power.effect and power.effect.resistance and power.effect.resistance.energy == CHOSEN)


def _finished(power: Power, name: str, dc: int, energy: str, *, extended: bool = False) -> Power:
    def named(effect: Effect, name: str) -> Effect:
        rounds = effect.rounds and effect.rounds * (2 if extended else 1)
        return replace(effect, name=effect.name or name, rounds=rounds)

    effect = power.effect and named(power.effect, name)
    if effect and effect.resistance and chooses_energy(power):
        energy = energy or "fire"
        resistance = Resistance(energy, effect.resistance.amount)
        effect = replace(effect, name=f"{effect.name} ({energy})", resistance=resistance)
    # Under a name of its own, so that it does not end the same spell cast by the other side.
    foe_effect = power.foe_effect and named(power.foe_effect, f"{name} (a foe's)")
    return replace(power, dc=power.dc or dc, effect=effect, foe_effect=foe_effect)


def as_received(power: Power, target: Sheet, *, hostile: bool) -> Power:
    """The power as it is for one target. `hostile` means that its user is on the other side."""
    if hostile and power.foe_effect:
        power = replace(power, effect=power.foe_effect, resistible=True)
    for each in power.damage_against:
        if each.type == target.type:
            return replace(power, damage=each.dice)
    return power


def on_sheet(sheet: Sheet, spell: Spell) -> Spell | None:
    """The sheet's entry for a spell, whatever has been entered for it since."""
    for known in sheet.spells:
        if known.name == spell.name and known.level == spell.level and known.metamagic == spell.metamagic:
            return known
    return None


def usual_power(profile: Profile, spell: Spell) -> Power | None:
    known = on_sheet(profile.sheet, spell) or spell
    return known.power or known_power(spell.name, caster_level(profile))


def spell_power(profile: Profile, spell: Spell, entered: Power | None = None, energy: str = "") -> Power:
    power = entered or usual_power(profile, spell) or Power()
    dc = spell_dc(profile, spell)
    return _finished(power, spell.name, dc, energy, extended="extended" in spell.metamagic)


def ability_power(
    profile: Profile, ability: Ability, entered: Power | None = None, energy: str = ""
) -> Power:
    power = entered or ability.power or known_power(ability.name, caster_level(profile, ability)) or Power()
    listed = find_spell(ability.name)
    levels = [level for level in ((listed.wizard, listed.cleric) if listed else ()) if level is not None]
    level = levels[0] if levels else 0
    # An item is made with the lowest score that can cast its spell.
    item = ability.kind in ITEMS
    dc = 10 + level + (level // 2 if item else profile.modifiers["cha"])
    if ability.kind == "potion":
        power = replace(power, aim="one", delivery="direct")
    return _finished(power, ability.name, ability.dc or dc, energy)


def rolls_dice(dice: Dice, metamagic: tuple[Metamagic, ...]) -> bool:
    return bool(dice.pools) and ("maximized" not in metamagic or "empowered" in metamagic)


def with_metamagic(dice: Dice, rolled: int, metamagic: tuple[Metamagic, ...]) -> Total:
    """A spell that is both maximized and empowered adds half of a real roll to its maximum."""
    if "maximized" in metamagic:
        total = Total(dice.highest, (Line(f"{dice}, maximized", dice.highest),))
    else:
        total = Total(rolled, (Line(f"{dice}, rolled" if dice.pools else "Amount", rolled),))
    return total.plus("Empowered", rolled // 2) if "empowered" in metamagic else total


@remembered
def ray_bonus(profile: Profile) -> tuple[Line, ...]:
    """What a ray adds to its damage as any ranged attack does: Point-Blank Shot."""
    return tuple(line for line in stack(profile.bonuses("ranged_damage")).lines if not line.suppressed)


def penetration(profile: Profile, level: int) -> Total:
    """The bonus on a check against spell resistance."""
    return Total(level, (Line("Caster level", level),)).plus(
        "Spell Penetration", 2 * profile.has("Spell Penetration")
    )
