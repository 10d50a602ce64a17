"""Spells known, spell-like abilities, and the potions, scrolls and wands among the gear."""

import re
from collections import Counter
from dataclasses import replace
from typing import get_args

from pyrules._content.features import FEATURES, has, powers
from pyrules._content.features.parts import Grants
from pyrules._content.spell_list import find_spell, least_caster_level, spell_named
from pyrules._dice import Dice
from pyrules._model.effects import Power, Score
from pyrules._model.sheet import Ability, Metamagic, Sheet, Spell
from pyrules._rules.profile import sheet_profile
from pyrules._rules.spells import adjusted_level, known_power, spell_dc
from pyrules._statblocks.converting.guesses import Guesses
from pyrules._statblocks.converting.lookup import DICE, capitalised, first_dice, modifier
from pyrules._statblocks.converting.universal import feature_named
from pyrules._statblocks.printed import Printed, PrintedSpell
from pyrules._statblocks.reading.text import shorten

_MENTAL: tuple[Score, ...] = ("cha", "wis", "int")
_ITEM = re.compile(r"(?:(\d{1,2}) )?(potion|scroll|wand)s? of ([^()]{1,80})(.*)", re.IGNORECASE)
_AIMED = re.compile(r"\b(?:ray|dart|bolt|arc|icicle|fist)$")
_ELEMENTS = ("acid", "cold", "electricity", "fire")
_FULL_WAND = 50
# Other worn gear is in the printed numbers already.
_IN_NO_NUMBER = (
    "ring of evasion",
    "ring of freedom of movement",
    "minor cloak of displacement",
    "periapt of health",
    "periapt of proof against poison",
)


def with_magic(sheet: Sheet, printed: Printed, guesses: Guesses) -> Sheet:
    known = [spell for spell in printed.spells if spell.level is not None]
    abilities = [_spell_like(spell) for spell in printed.spells if spell.level is None]
    abilities += filter(None, map(_item, printed.gear))
    gear = ", ".join(printed.gear).lower()
    abilities += [has(key) for key in _IN_NO_NUMBER if key in gear]
    sheet = replace(
        sheet,
        spells=tuple(dict.fromkeys(map(_with_its_energy, known))),
        casting_score=_casting_score(printed, known),
        caster_level=max((spell.caster_level for spell in known if spell.caster_level), default=None),
        abilities=(*sheet.abilities, *_merged(abilities, {each.key for each in sheet.abilities})),
    )
    return _with_printed_dcs(sheet, known, guesses)


def _with_printed_dcs(sheet: Sheet, known: list[PrintedSpell], guesses: Guesses) -> Sheet:
    """What a race, a bloodline or an item adds to a spell's DC is kept as a focus in that one spell."""
    own, unmet, extra = sheet_profile(sheet), [], []
    for spell, dc in {_spell(each): each.dc for each in known if each.dc}.items():
        if (reached := spell_dc(own, spell)) == dc:
            continue
        feats = sheet.abilities
        for feat in (has(f"{grade}spell focus", choice=spell.name.lower()) for grade in ("", "greater ")):
            if reached < spell_dc(sheet_profile(replace(sheet, abilities=(*feats, feat))), spell) <= dc:
                feats, reached = (*feats, feat), reached + 1
                extra.append(feat)
        if reached != dc:
            unmet.append(f"{spell.name.lower()} DC {dc}")
    if unmet:
        guesses.notes.append(
            shorten(f"Printed with a DC that its numbers do not give: {', '.join(unmet)}", 500)
        )
    return replace(sheet, abilities=(*sheet.abilities, *dict.fromkeys(extra)))


def _title(name: str) -> str:
    listed = spell_named(name)
    return listed.name if listed else capitalised(name)


def _spell(spell: PrintedSpell) -> Spell:
    """A metamagic version is printed at its adjusted level."""
    words = spell.name.split()
    metamagic: tuple[Metamagic, ...] = tuple(word for word in get_args(Metamagic) if word in words[:-1])
    name, level = " ".join(word for word in words if word not in metamagic), spell.level or 0
    raised = adjusted_level(Spell(name, 0, metamagic))
    if not metamagic or find_spell(spell.name) or raised > level:
        return Spell(_title(spell.name), level)
    return Spell(_title(name), level - raised, metamagic)


def _with_its_energy(printed: PrintedSpell) -> Spell:
    """Some bloodlines change a spell's energy, and the block says so: `scorching ray (electricity)`."""
    spell = _spell(printed)
    energy = re.match(rf"({'|'.join(_ELEMENTS)})(?:[;,]|$)", printed.remark)
    usual = known_power(spell.name, printed.caster_level) if energy and printed.caster_level else None
    if energy and usual and usual.damage_type in _ELEMENTS and usual.damage_type != energy[1]:
        return replace(spell, power=replace(usual, damage_type=energy[1]))
    return spell


def _casting_score(printed: Printed, spells: list[PrintedSpell]) -> Score:
    """The score that explains most of the printed DCs, or else the best one."""
    shown = Counter(spell.dc - 10 - (spell.level or 0) for spell in spells if spell.dc)
    return max(_MENTAL, key=lambda score: (shown[modifier(printed, score)], printed.scores.get(score) or 0))


def _spell_like(spell: PrintedSpell) -> Ability:
    uses = re.match(r"\d+", spell.frequency)
    quickened = spell.name.startswith("quickened ")
    daily = spell.frequency == "at will" or re.fullmatch(r"\d+ ?/ ?day", spell.frequency)
    ability = Ability(
        _title(spell.name.removeprefix("quickened ")),
        "spell-like",
        "passive" if spell.frequency == "constant" else "free" if quickened else "standard",
        uses=int(uses[0]) if uses else None,
        caster_level=spell.caster_level or 0,
        dc=spell.dc or 0,
        power=_bolt(spell),
        text="; ".join(filter(None, ("" if daily else spell.frequency, spell.remark))),
    )
    key = feature_named(spell.name)
    if key in powers.TABLE and FEATURES[key].part(Grants) and not (ability.power or find_spell(spell.name)):
        return replace(ability, name="", kind=None, action=None, feature=key, dice=first_dice(spell.remark))
    return ability


def _bolt(spell: PrintedSpell) -> Power | None:
    """A school, domain or bloodline power that is printed with its damage: `acid dart (1d6+2 acid)`."""
    found = re.match(rf"({DICE})(?: (acid|cold|electricity|fire|bludgeoning))?\b", spell.remark)
    if not found or find_spell(spell.name):
        return None
    dice, kind = Dice.parse(found[1]), found[2]
    if spell.name == "force missile":
        return Power(damage=dice, damage_type="force", resistible=True)
    if kind and _AIMED.search(spell.name):
        return Power(delivery="ranged touch", damage=dice, damage_type=kind)
    return None


def _item(item: str) -> Ability | None:
    found = _ITEM.fullmatch(item)
    if not found:
        return None
    kind, name, remark = found[2].lower(), found[3].strip(), found[4]
    count = re.search(r"\((\d{1,2})[,)]|(\d{1,2}) charges?", remark)
    level = re.search(r"\bCL (\d{1,2})", remark)
    each = _FULL_WAND if kind == "wand" else 1
    listed = find_spell(name)
    least = max(1, 2 * listed.level - 1, least_caster_level(name + remark)) if listed else 1
    return Ability(
        _title(re.sub(r" \+\d$", "", name) if listed else name),  # its plus is in its caster level
        "wand" if kind == "wand" else "scroll" if kind == "scroll" else "potion",
        uses=int(count[1] or count[2]) if count else int(found[1] or 1) * each,
        # An item is made at the lowest level that can cast its spell.
        caster_level=int(level[1]) if level else least,
    )


def _merged(abilities: list[Ability], taken: set[str]) -> list[Ability]:
    """Uses are counted by key, so each key stands once. Hero Lab lists two potions as two items."""
    alike: dict[Ability, Ability] = {}
    for ability in abilities:
        key = replace(ability, uses=ability.uses and 1)
        earlier = alike[key].uses or 0 if key in alike else 0
        alike[key] = replace(ability, uses=ability.uses and ability.uses + earlier)
    copies = Counter(taken)
    merged = []
    for ability in alike.values():
        copies[ability.key] += 1
        merged.append(_renamed(ability, copies[ability.key]))
    return merged


def _renamed(ability: Ability, copy: int) -> Ability:
    if copy == 1:
        return ability
    # Under another name the engine would not find the spell, so its effect goes with it.
    power = known_power(ability.name, max(1, ability.caster_level))
    return replace(ability, name=f"{ability.name} ({copy})", power=power)
