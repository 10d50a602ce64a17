"""The simple templates, by core's rebuild rules. Every derived number then follows from the new sheet."""

from collections.abc import Iterable
from dataclasses import replace

from pyrules._content.features import feature_of, has
from pyrules._content.skills import SKILLS
from pyrules._content.templates import TEMPLATES, Planar, Rebuild
from pyrules._content.weapons import SIZES, stepped
from pyrules._model.effects import Bonus, DamageReduction, Resistance, Score
from pyrules._model.encounter import Group
from pyrules._model.sheet import Ability, Sheet, Template
from pyrules._rules.experience import FRACTIONS

_ANIMAL_WITS = 2
_SPELL_RESISTANCE_OVER_CR = 5


def _rerated(cr: str, steps: int) -> str:
    """A CR that is no number stays as it is."""
    if not (cr in FRACTIONS or cr.isdecimal()):
        return cr
    place = max(0, steps + (FRACTIONS.index(cr) if cr in FRACTIONS else int(cr) + len(FRACTIONS) - 1))
    return FRACTIONS[place] if place < len(FRACTIONS) else str(place - len(FRACTIONS) + 1)


def _rescored(sheet: Sheet, changes: dict[Score, int], source: str) -> Sheet:
    """A sheet keeps hit points and skills as totals, so they move here."""
    scores = {
        score: value if score == "int" and value <= _ANIMAL_WITS else max(1, value + changes.get(score, 0))
        for score, value in sheet.scores.items()
    }
    gains = {score: value // 2 - sheet.scores[score] // 2 for score, value in scores.items()}
    undead, charisma = sheet.type == "undead", gains.get("cha", 0)
    bonuses = [
        replace(each, amount=max(1, each.amount + charisma))
        if each.type == "deflection" and "incorporeal" in sheet.subtypes
        else each
        for each in sheet.bonuses
    ]
    if undead and charisma:
        bonuses.append(Bonus("fort", charisma, source=f"{source} Cha"))
    skills = {
        name: total + gains.get(SKILLS[known], 0) if (known := name.partition(" (")[0]) in SKILLS else total
        for name, total in sheet.skills.items()
    }
    hp = max(
        min(sheet.hp, sheet.level), sheet.hp + sheet.level * (charisma if undead else gains.get("con", 0))
    )
    return replace(sheet, scores=scores, hp=hp, skills=skills, bonuses=tuple(bonuses))


def _resized(sheet: Sheet, step: int) -> Sheet:
    place = SIZES.index(sheet.size) + step
    if not step or place not in range(len(SIZES)):
        return sheet

    def grown(ability: Ability) -> Ability:
        bodily = feature_of(ability).strength_halves
        return replace(ability, dice=stepped(ability.dice, step, natural=True)) if bodily else ability

    weapons = tuple(
        replace(
            each,
            dice=stepped(each.dice, step, natural=each.kind != "manufactured"),
            second_end=stepped(each.second_end, step, natural=False),
        )
        for each in sheet.weapons
    )
    per_step = {"Stealth": -4, "Fly": -2}
    skills = {name: total + step * per_step.get(name, 0) for name, total in sheet.skills.items()}
    abilities = tuple(map(grown, sheet.abilities))
    return replace(sheet, size=SIZES[place], weapons=weapons, abilities=abilities, skills=skills)


def _rebuilt(sheet: Sheet, template: Rebuild, name: str) -> Sheet:
    sheet = _resized(_rescored(sheet, template.scores, name), template.size)
    natural_armor = max(min(0, sheet.natural_armor), sheet.natural_armor + template.natural_armor)
    return replace(sheet, natural_armor=natural_armor, cr=_rerated(sheet.cr, template.cr))


def _planar(sheet: Sheet, template: Planar) -> Sheet:
    tier = (sheet.level >= 5) + (sheet.level >= 11)
    cr = _rerated(sheet.cr, int(tier > 0))
    resists = {each.energy: each.amount for each in sheet.resistances}
    resists |= {energy: max(resists.get(energy, 0), 5 + 5 * tier) for energy in template.resists}
    rating = int(cr) if cr.isdecimal() else 0 if cr else sheet.level
    return replace(
        sheet,
        cr=cr,
        resistances=tuple(Resistance(*each) for each in resists.items()),
        dr=(*sheet.dr, *[DamageReduction(5 * tier, template.foe)] * (tier > 0)),
        spell_resistance=max(sheet.spell_resistance, rating + _SPELL_RESISTANCE_OVER_CR),
        abilities=(*sheet.abilities, has("planar smite", choice=template.foe)),
    )


def templated(sheet: Sheet, templates: Iterable[Template]) -> Sheet:
    """One that the sheet already has is not applied again. The order in which they are named is no matter."""
    wanted = set(templates) - set(sheet.templates)
    for key in (key for key in TEMPLATES if key in wanted):
        template, name = TEMPLATES[key], key.capitalize()
        sheet = _planar(sheet, template) if isinstance(template, Planar) else _rebuilt(sheet, template, name)
        sheet = replace(sheet, name=f"{sheet.name}, {key}", templates=(*sheet.templates, key))
    return sheet


def fielded(group: Group) -> Sheet:
    """The sheet that a prepared group fights with."""
    return templated(group.sheet, group.templates)
