"""What a spell costs, and what it does in this caster's hands."""

from dataclasses import replace
from functools import lru_cache

from pyrules._content.spell_effects import CHOSEN, SPELL_EFFECTS
from pyrules._content.spell_list import find_spell
from pyrules._dice import Dice
from pyrules._model.effects import Power, Resistance
from pyrules._model.sheet import ITEMS, Ability, Metamagic, Spell
from pyrules._modifiers import Line, Total
from pyrules._rules.profile import Profile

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


def caster_level(profile: Profile, ability: Ability | None = None) -> int:
    sheet = profile.sheet
    own = (ability.caster_level if ability else 0) or sheet.caster_level or sheet.level
    return max(1, own - profile.stance.negative_levels)


def spell_dc(profile: Profile, level: int) -> int:
    """Metamagic does not raise it."""
    return 10 + level + profile.modifiers[profile.sheet.casting_score]


@lru_cache(maxsize=256)
def known_power(name: str, level: int) -> Power | None:
    """What the engine knows of a spell at this caster level."""
    listed = find_spell(name)
    effect = SPELL_EFFECTS.get((listed.name if listed else name).lower().replace("’", "'"))
    return effect(level) if effect else None


def chooses_energy(power: Power) -> bool:
    return bool(power.effect and power.effect.resistance and power.effect.resistance.energy == CHOSEN)


def _finished(power: Power, name: str, dc: int, energy: str, *, extended: bool = False) -> Power:
    effect = power.effect
    if effect:
        rounds = effect.rounds and effect.rounds * (2 if extended else 1)
        effect = replace(effect, name=effect.name or name, rounds=rounds)
        if effect.resistance and chooses_energy(power):
            energy = energy or "fire"
            resistance = Resistance(energy, effect.resistance.amount)
            effect = replace(effect, name=f"{effect.name} ({energy})", resistance=resistance)
    return replace(power, dc=power.dc or dc, effect=effect)


def spell_power(profile: Profile, spell: Spell, entered: Power | None = None, energy: str = "") -> Power:
    power = entered or known_power(spell.name, caster_level(profile)) or Power()
    dc = spell_dc(profile, spell.level)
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


def penetration(profile: Profile, level: int) -> Total:
    """The bonus on a check against spell resistance."""
    return Total(level, (Line("Caster level", level),)).plus(
        "Spell Penetration", 2 * profile.has("Spell Penetration")
    )
