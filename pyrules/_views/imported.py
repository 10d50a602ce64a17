"""A converted creature beside its printed self."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypedDict

from pyrules._content.creature_types import brief
from pyrules._intake import Draft
from pyrules._model.settings import Settings
from pyrules._model.sheet import ITEMS, Ability, Sheet
from pyrules._modifiers import plain, signed
from pyrules._rules import checks
from pyrules._rules.coverage import coverage
from pyrules._rules.damage import dr_label, other_dr, resistances
from pyrules._rules.defense import armor_dr, defense
from pyrules._rules.full_attack import full_attack
from pyrules._rules.profile import Profile, sheet_profile
from pyrules._rules.reactions import reactions
from pyrules._rules.spells import spell_title, usual_ability_power
from pyrules._rules.swing import Swing
from pyrules._statblocks.converting.speed import with_and_without_armor
from pyrules._statblocks.printed import NO_NAME, Lack
from pyrules._views.abilities import feat_names, other_than_feats, printed_figures
from pyrules._views.stat_block import Fact, present
from pyrules._views.words import extra_damage, rank

_UNKNOWN = "?"


def _unknown(lacks: Iterable[Lack]) -> set[str]:
    return {lack.key for lack in lacks if not lack.answered}


def headline(sheet: Sheet, lacks: Iterable[Lack] = ()) -> str:
    hp = _UNKNOWN if "hp" in _unknown(lacks) else sheet.hp
    return f"{rank(sheet.cr, sheet.level)} · {sheet.size} {sheet.type} · {hp}\u00a0hp"


@dataclass(frozen=True)
class ComparedNumber:
    label: str
    printed: str
    house: str
    changed: bool


class ComparedRoutine(TypedDict):
    printed: str
    house: list[str]


class ImportGuess(TypedDict):
    key: str
    reason: str
    options: Sequence[str]
    chosen: str


class ImportLack(TypedDict):
    key: str
    label: str
    answer: str
    problem: str


class Comparison(TypedDict):
    name: str
    trouble: str  # why it cannot be added yet
    lacks: list[ImportLack]
    unused: list[str]
    unnamed: bool
    numbers: list[ComparedNumber]
    routines: list[ComparedRoutine]
    guesses: list[ImportGuess]
    doubts: list[str]
    facts: list[Fact]
    notes: Sequence[str]


def comparison(draft: Draft, settings: Settings | None = None) -> Comparison:
    conversion = draft.conversion
    sheet = conversion.sheet
    profile = sheet_profile(sheet, settings)
    offered = {str(guess) for guess in conversion.guesses}
    routines = conversion.routines or (("", None),)
    return {
        "name": sheet.name,
        "trouble": draft.trouble and f"{draft.trouble[0].upper()}{draft.trouble[1:]}.",
        "lacks": list(map(_lack, draft.lacks)),
        "unused": [*conversion.unused, *_idle_defenses(profile)],
        "unnamed": NO_NAME in sheet.guesses,
        "numbers": compared_numbers(profile, _unknown(draft.lacks)),
        "routines": [
            {"printed": text, "house": attack_lines(sheet_profile(sheet, settings, loadout))}
            for text, loadout in routines
        ],
        "guesses": [
            {"key": guess.key, "reason": guess.reason, "options": guess.options, "chosen": guess.chosen}
            for guess in conversion.guesses
        ],
        "doubts": [text for text in sheet.guesses if text not in offered and text != NO_NAME],
        "facts": present(applied_facts(profile)),
        "notes": sheet.notes,
    }


def _lack(lack: Lack) -> ImportLack:
    problem = "Enter a number." * bool(lack.answer and not lack.answered)
    return {"key": lack.key, "label": lack.label, "answer": lack.answer, "problem": problem}


def _idle_defenses(profile: Profile) -> list[str]:
    idle = [each.name for each in coverage(profile) if each.kind == "defense" and not each.plays]
    return [f"Defensive abilities: {', '.join(idle)}"] if idle else []


def compared_numbers(profile: Profile, unknown: Container[str] = ()) -> list[ComparedNumber]:
    """What the block lacks has a stand-in on the sheet, which is not shown."""
    sheet = profile.sheet
    printed = sheet.printed.numbers if sheet.printed else {}
    totals = {
        "Defense": ("ac", defense(profile).value, plain),
        "Touch": ("touch", defense(profile, touch=True).value, plain),
        "Flat-footed": ("flat_footed", defense(profile, flat_footed=True).value, plain),
        "Armor DR": ("", armor_dr(profile).value, plain),
        "Combat modes": ("", sheet.modes, plain),
        "Reactions": ("", reactions(profile).value, plain),
        "Hit points": ("hp", sheet.hp, plain),
        "Initiative": ("init", checks.initiative(profile).value, signed),
        **{
            name: (save, checks.save(profile, save).value, signed) for save, name in checks.SAVE_NAMES.items()
        },
        "CMB": ("cmb", checks.cmb(profile).value, signed),
        "CMD": ("cmd", checks.cmd(profile).value, plain),
    }
    rows = []
    for label, (key, value, written) in totals.items():
        was = printed.get(key)
        if key in unknown or (key in ("touch", "flat_footed") and "ac" in unknown):
            rows.append(ComparedNumber(label, _UNKNOWN, _UNKNOWN, changed=False))
            continue
        rows.append(ComparedNumber(label, "—" if was is None else written(was), written(value), was != value))
    return rows


def attack_lines(profile: Profile) -> list[str]:
    """A line for each weapon of the full attack: "Greatclub +14/+9 (19)"."""
    lines = []
    for (name, effects), swings in groupby(full_attack(profile), lambda swing: (swing.name, _effects(swing))):
        bonuses = "/".join(signed(swing.attack.value) for swing in swings if swing.needs_roll)
        lines.append(" ".join(filter(None, (name, bonuses, effects and f"({effects})"))))
    return lines


def _effects(swing: Swing) -> str:
    soft = swing.feeble or "nonlethal" in swing.weapon.traits
    parts = [f"{swing.plain_damage}{' nonlethal' * soft}"] if swing.damage.lines else []
    parts += map(extra_damage, swing.extras)
    threat = [f"{swing.threat_from}–20"] * (swing.threat_from < 20)
    threat += [f"×{swing.weapon.multiplier}"] * (swing.weapon.multiplier > 2)
    return "; ".join(filter(None, (" plus ".join([*parts, *swing.weapon.riders]), "/".join(threat))))


def _ability(own: Profile, ability: Ability) -> str:
    usual = usual_ability_power(own, ability) if ability.feature else None
    power = usual.power if usual else ability.power
    details = [
        str(ability.kind) * (ability.kind in ITEMS),
        f"{power.damage} {power.damage_type}" if power and power.damage else "",
        f"DC {ability.dc}" * bool(ability.dc),
        f"{ability.uses}×" * bool(ability.uses),
    ]
    named = f"{ability.name} {printed_figures(ability)}".strip()
    return f"{named} ({', '.join(filter(None, details))})" if any(details) else named


def applied_facts(profile: Profile) -> dict[str, str]:
    """The rest of what the engine will apply, so that a misreading shows."""
    sheet = profile.sheet
    worn = [(gear.enhancement, gear.name) for gear in (sheet.armor, sheet.shield) if gear]
    armored, bare = with_and_without_armor(sheet)
    return {
        "Wears": ", ".join(f"+{plus} {name.lower()}" if plus else name for plus, name in worn),
        "Natural armor": signed(sheet.natural_armor) * bool(sheet.natural_armor),
        "Other Defense": ", ".join(
            f"{signed(each.amount)} {each.source}" for each in sheet.bonuses if each.stat == "defense"
        ),
        "Speed": f"{armored} ft." + f" ({bare} ft. without armor)" * (armored != bare),
        "Other DR": ", ".join(dr_label(dr) for dr, _ in other_dr(profile)),
        "Resists": ", ".join(f"{energy} {amount}" for energy, amount in resistances(profile).items()),
        "Immune": ", ".join(brief(sheet.immunities, (sheet.type, *sheet.subtypes))),
        "Vulnerable": ", ".join(sheet.vulnerabilities),
        "Spell resistance": str(sheet.spell_resistance or ""),
        "Feats": feat_names(profile),
        "Spells": ", ".join(map(spell_title, sheet.spells)),
        "Abilities": ", ".join(_ability(profile, each) for each in other_than_feats(profile)),
    }
