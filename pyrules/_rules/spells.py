"""What a spell costs, and what it does in this caster's hands."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pyrules._content.features import feature_of
from pyrules._content.features.parts import SPELL
from pyrules._content.outcomes import Casting, Does, options_of, picked
from pyrules._content.spell_effects import has_outcome, spell_options, spell_outcome
from pyrules._content.spell_list import find_spell
from pyrules._dice import Dice
from pyrules._model.effects import Effect, Power
from pyrules._model.sheet import ITEMS, Ability, Metamagic, Sheet, Spell
from pyrules._modifiers import Line, Total, stack
from pyrules._rules.figures import casting_of, largest_victim, worked_dc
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
    drained = 0 if ability and ability.kind in ITEMS else profile.stance.negative_levels
    return max(1, own - drained)


def _focus(profile: Profile, name: str) -> int:
    """Spell Focus is taken for a school or, where a stat block shows only its result, for one spell."""
    if not profile.cases("spell"):
        return 0
    listed = find_spell(name)
    cases = (_spell_id(name), name.lower(), *((listed.school, *listed.subschools) if listed else ()))
    return stack(profile.bonuses_in({"spell": cases}, "spell_dc")).value


def spell_dc(profile: Profile, spell: Spell) -> int:
    """Metamagic does not raise it."""
    bonus = stack(profile.bonuses("spell_dc")).value + _focus(profile, spell.name)
    return 10 + spell.level + profile.modifiers[profile.sheet.casting_score] + bonus


def _casting(profile: Profile, ability: Ability | None = None) -> Casting:
    score = "cha" if ability and ability.kind == "spell-like" else profile.sheet.casting_score
    return Casting(caster_level(profile, ability), profile.modifiers[score], profile.sheet.bab)


def known_power(name: str, level: int, choice: str = "") -> Power | None:
    """What the table says that a spell does at this caster level, if it does more than last."""
    found = spell_outcome(name, Casting(level), choice) if has_outcome(name) else None
    return found and found[0]


def _spell_id(name: str) -> str:
    listed = find_spell(name)
    return listed.id if listed else name.lower()


def finished(
    power: Power, name: str, origin: str, dc: int, level: int = 0, *, extended: bool = False
) -> Power:
    """The power as it is used: its effects take its name, origin, descriptors and DC where they have none.

    `level` is the caster's, if it is a spell.
    """
    dc = power.dc or dc

    def named(effect: Effect, suffix: str = "") -> Effect:
        rounds = effect.rounds or (1 if effect.lasts else effect.rounds)
        return replace(
            effect,
            name=effect.name or name + suffix,
            origin=effect.origin or origin + suffix,
            descriptors=effect.descriptors or power.descriptors,
            repeat=effect.repeat and replace(effect.repeat, dc=effect.repeat.dc or dc),
            escapes=tuple(replace(each, dc=each.dc or dc) for each in effect.escapes),
            rounds=rounds and rounds * (2 if extended else 1),
            caster_level=0 if "instant" in power.descriptors else level,
            dc=dc,
        )

    return replace(
        power,
        dc=dc,
        origin=power.origin or origin,
        effect=power.effect and named(power.effect),
        more_effects=tuple(map(named, power.more_effects)),
        tiers=tuple(replace(tier, effects=tuple(map(named, tier.effects))) for tier in power.tiers),
        saved_effect=power.saved_effect and named(power.saved_effect),
        on_user=power.on_user and named(power.on_user),
        # Of another origin, so that it does not end the same spell cast by the other side.
        foe_effect=power.foe_effect and named(power.foe_effect, " (a foe's)"),
    )


class Usual(NamedTuple):
    """What a spell or an ability does unless the GM says otherwise."""

    power: Power
    option: str = ""  # the one that was taken, if it has several

    def finished(self, name: str, origin: str, dc: int, level: int, *, extended: bool = False) -> Power:
        """Each option is an effect of its own, so that resisting fire does not end resisting cold."""
        option = self.option.lower()
        suffix = f" ({option})" if option and option not in name.lower() else ""
        power = replace(self.power, origin=origin)
        return finished(
            power, name + suffix, f"{origin} ({option})" if option else origin, dc, level, extended=extended
        )


def on_sheet(sheet: Sheet, spell: Spell) -> Spell | None:
    """The sheet's entry for a spell, whatever has been entered for it since."""
    for known in sheet.spells:
        if known.name == spell.name and known.level == spell.level and known.metamagic == spell.metamagic:
            return known
    return None


def usual_power(profile: Profile, spell: Spell, choice: str = "") -> Usual | None:
    """What the GM entered for it or for any other version of it, or else the table's."""
    own = on_sheet(profile.sheet, spell) or spell
    versions = (own, *(each for each in profile.sheet.spells if each.name == spell.name))
    if entered := next((each.power for each in versions if each.power), None):
        return Usual(entered)
    found = spell_outcome(spell.name, _casting(profile), choice)
    return found and Usual(*found)


@remembered
def spell_power(profile: Profile, spell: Spell, entered: Power | None = None, choice: str = "") -> Power:
    usual = Usual(entered) if entered else usual_power(profile, spell, choice) or Usual(Power())
    dc, extended = spell_dc(profile, spell), "extended" in spell.metamagic
    return usual.finished(spell.name, _spell_id(spell.name), dc, caster_level(profile), extended=extended)


def spell_behind(ability: Ability) -> str:
    """The name of the spell that an ability might be."""
    if not ability.feature:
        return ability.name
    return ability.choice if feature_of(ability).choice == SPELL else ""


def options(profile: Profile, source: Spell | Ability) -> tuple[str, ...]:
    """What its user can choose between."""
    if source.power:
        return ()
    if isinstance(source, Spell):
        return spell_options(source.name, _casting(profile))
    if does := feature_of(source).does:
        return tuple(filter(None, options_of(does, casting_of(profile, source))))
    return spell_options(spell_behind(source), _casting(profile, source))


def usual_ability_power(
    profile: Profile, ability: Ability, choice: str = "", does: Does | None = None
) -> Usual | None:
    """What the sheet says that it does, or else the feature table, or the spell of its name."""
    feature, option = feature_of(ability), ""
    if ability.power and not does:
        power = ability.power
    elif outcome := does or feature.does:
        casting = casting_of(profile, ability)
        option, picked_one = picked(outcome, casting, choice)
        power = picked_one.power(casting)
    elif found := spell_outcome(spell_behind(ability), _casting(profile, ability), choice):
        power, option = found
        if ability.feature:  # it is what the spell left behind, and does not cast it anew
            power = replace(power, on_user=None, aim="one" if power.aim == "self" else power.aim)
    else:
        return None
    nature = {"supernatural": ("supernatural",), "spell-like": ("spell",)}.get(str(ability.kind), ())
    descriptors = tuple(dict.fromkeys((*feature.descriptors, *power.descriptors, *nature)))
    largest = power.largest or largest_victim(profile, ability)
    return Usual(replace(power, descriptors=descriptors, largest=largest), option)


def ability_dc(profile: Profile, ability: Ability) -> int:
    if dc := worked_dc(profile, ability):
        return dc
    listed = find_spell(spell_behind(ability))
    level = listed.innate_level if listed else 0
    # An item is made with the lowest score that can cast its spell.
    return 10 + level + (level // 2 if ability.kind in ITEMS else profile.modifiers["cha"])


@remembered
def ability_power(
    profile: Profile,
    ability: Ability,
    entered: Power | None = None,
    choice: str = "",
    does: Does | None = None,
) -> Power:
    usual = (
        Usual(entered) if entered else usual_ability_power(profile, ability, choice, does) or Usual(Power())
    )
    if ability.kind == "potion":
        usual = usual._replace(power=replace(usual.power, aim="one", delivery="direct"))
    listed = find_spell(spell_behind(ability))
    level = caster_level(profile, ability) if listed else 0
    return usual.finished(
        ability.name, listed.id if listed else ability.key, ability_dc(profile, ability), level
    )


def rolls_dice(dice: Dice, metamagic: tuple[Metamagic, ...]) -> bool:
    return bool(dice.pools) and ("maximized" not in metamagic or "empowered" in metamagic)


@lru_cache(maxsize=512)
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
