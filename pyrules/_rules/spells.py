"""What a spell costs, and what it does in this caster's hands."""

from dataclasses import replace
from functools import lru_cache

from pyrules._content.features import feature_of
from pyrules._content.spell_effects import CHOSEN, SPELL_EFFECTS
from pyrules._content.spell_list import find_spell, least_caster_level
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
    if not profile.cases("spell"):
        return 0
    listed = find_spell(name)
    cases = (spell_id(name), name.lower(), listed.school if listed else "")
    return stack(profile.bonuses_in({"spell": cases}, "spell_dc")).value


def spell_dc(profile: Profile, spell: Spell) -> int:
    """Metamagic does not raise it."""
    bonus = stack(profile.bonuses("spell_dc")).value + _focus(profile, spell.name)
    return 10 + spell.level + profile.modifiers[profile.sheet.casting_score] + bonus


@lru_cache(maxsize=256)
def known_power(name: str, level: int) -> Power | None:
    """What the engine knows of a spell at this caster level."""
    listed = find_spell(name)
    effect = SPELL_EFFECTS.get((listed.name if listed else name).lower().replace("’", "'"))
    return effect(max(level, least_caster_level(name))) if effect else None


def chooses_energy(power: Power) -> bool:
    return bool(power.effect and power.effect.resistance and power.effect.resistance.energy == CHOSEN)


def spell_id(name: str) -> str:
    listed = find_spell(name)
    return (listed.name if listed else name).lower()


def finished(
    power: Power, name: str, origin: str, dc: int, energy: str = "", *, extended: bool = False
) -> Power:
    """The power as it is used: its effects take its name, origin, descriptors and DC where they have none."""
    dc = power.dc or dc

    def named(effect: Effect | None, suffix: str = "") -> Effect | None:
        if effect is None:
            return None
        rounds = effect.rounds or (1 if effect.lasts else effect.rounds)
        return replace(
            effect,
            name=effect.name or name + suffix,
            origin=effect.origin or origin + suffix,
            descriptors=effect.descriptors or power.descriptors,
            repeat=effect.repeat and replace(effect.repeat, dc=effect.repeat.dc or dc),
            rounds=rounds and rounds * (2 if extended else 1),
        )

    effect = named(power.effect)
    if power.effect and power.effect.resistance and chooses_energy(power):
        resistance = Resistance(energy or "fire", power.effect.resistance.amount)
        effect = named(replace(power.effect, resistance=resistance), f" ({resistance.energy})")
    return replace(
        power,
        dc=dc,
        origin=origin,
        effect=effect,
        saved_effect=named(power.saved_effect),
        # Of another origin, so that it does not end the same spell cast by the other side.
        foe_effect=named(power.foe_effect, " (a foe's)"),
    )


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
    return finished(
        power, spell.name, spell_id(spell.name), dc, energy, extended="extended" in spell.metamagic
    )


def usual_ability_power(profile: Profile, ability: Ability) -> Power | None:
    """What the sheet says that it does, or else the feature table, or the spell of its name."""
    if not ability.feature:
        return ability.power or known_power(ability.name, caster_level(profile, ability))
    feature = feature_of(ability)
    power = ability.power or (feature.power and replace(feature.power, damage=ability.dice))
    return power and replace(power, descriptors=tuple(dict.fromkeys(feature.descriptors + power.descriptors)))


def ability_power(
    profile: Profile, ability: Ability, entered: Power | None = None, energy: str = ""
) -> Power:
    power = entered or usual_ability_power(profile, ability) or Power()
    listed = None if ability.feature else find_spell(ability.name)
    level = listed.innate_level if listed else 0
    # An item is made with the lowest score that can cast its spell.
    item = ability.kind in ITEMS
    dc = 10 + level + (level // 2 if item else profile.modifiers["cha"])
    if ability.kind == "potion":
        power = replace(power, aim="one", delivery="direct")
    origin = spell_id(ability.name) if listed else ability.key
    return finished(power, ability.name, origin, ability.dc or dc, energy)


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
