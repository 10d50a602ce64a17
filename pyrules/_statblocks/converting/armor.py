"""Which armor and shield lie behind the bonuses in a printed AC."""

import re
from typing import NamedTuple

from pyrules._content.armor import ARMORS, SHIELDS, armor, find_armor, find_shield, shield
from pyrules._model.gear import Armor, Shield
from pyrules._statblocks.converting.guesses import Guesses
from pyrules._statblocks.converting.lookup import has_feat
from pyrules._statblocks.converting.speed import is_slowed
from pyrules._statblocks.printed import ArmorPart, Printed

_NATURAL, _FORCE, _SPELL = "Natural armor", "Mage armor or bracers", "The shield spell"
_MOST_ENHANCEMENT = 5
_FORCE_ARMOR = re.compile(r"mage armor|bracers|inertial armor", re.IGNORECASE)
_OTHER_NAMES = {
    "elven chain": "mithral chainmail",
    "celestial armor": "mithral chainmail",
    "mithral shirt": "mithral chain shirt",
    "dwarven plate": "full plate",
    "demon armor": "full plate",
    "dragonhide plate": "full plate",
    "plate armor": "full plate",
    "plate mail": "full plate",
    "plate barding": "full plate",
    "studded armor": "studded leather",
}
# Where a bonus fits several armors, the one that published creatures wear most comes first.
_USUAL = ("leather", "studded leather", "chain shirt", "hide", "breastplate", "full plate", "banded mail")


class Covering(NamedTuple):
    """What a printed armor bonus turns out to be."""

    worn: Armor | None = None
    force: int = 0
    natural: int = 0


def armor_in(text: str) -> str | None:
    """The core armor that an item is. A potion of hide from undead is none."""
    head = re.split(r" of | with ", _plain(text))[0]
    return None if re.search(r"\b(?:shield|merchant)", head) else find_armor(head)


def shield_in(text: str) -> str | None:
    head = re.split(r" of | with ", text.lower())[0]
    return find_shield(head.replace("large", "heavy").replace("small", "light"))


def _plain(text: str) -> str:
    text = text.lower()
    for name, core in _OTHER_NAMES.items():
        if name in text and "half" not in text:
            return text.replace(name, core)
    return text


def enhancement_in(text: str) -> int:
    found = re.search(r"(?:^|[ /])\+(\d)\b(?! str)", re.sub(r"\([^()]{0,60}\)", "", text), re.IGNORECASE)
    return int(found[1]) if found else 0


def is_masterwork(text: str) -> bool:
    return bool(re.search(r"\b(?:mwk|mw|masterwork)\b", text, re.IGNORECASE))


def core_bonus(printed: Printed, name: str) -> int:
    return ARMORS[name].bonus_35 if printed.third_edition else ARMORS[name].core_bonus


def read_covering(printed: Printed, part: ArmorPart, hands: bool, guesses: Guesses) -> Covering:
    if _FORCE_ARMOR.search(part.label):
        return Covering(force=part.bonus)
    named = [(item, name) for item in (part.label, *printed.gear) if (name := armor_in(item))]
    spells = [spell.name for spell in printed.spells]
    forced = any(_FORCE_ARMOR.search(text) for text in (*printed.gear, *spells, *printed.notes))
    if not named:
        if any("bracers of armor" in item.lower() for item in printed.gear):
            return Covering(force=part.bonus)
        return _inferred(printed, part.bonus, hands, forced, guesses)

    def excess(item: str, name: str) -> int:
        return part.bonus - core_bonus(printed, name) - enhancement_in(item)

    item, name = min(named, key=lambda pair: abs(excess(*pair)))
    extra = excess(item, name)
    worn = armor(name, enhancement_in(item), "mithral" in _plain(item), is_masterwork(item))
    if extra < 0:
        guesses.doubts.append(
            f"The armor bonus is {-extra} less than {item} gives. It is taken to wear that."
        )
    if extra <= 0:
        return Covering(worn)
    magic = f"Magic on the armor (+{worn.enhancement + extra})"
    options = [magic, _FORCE, "Nothing"]
    chosen = guesses.choose(
        "armor excess",
        f"The armor bonus is {extra} more than {item} gives.",
        _FORCE if forced and part.bonus == 4 else magic,
        *options,
    )
    if chosen == magic:
        return Covering(armor(name, worn.enhancement + extra, worn.mithral))
    return Covering(worn, part.bonus if chosen == _FORCE else 0)


def _inferred(printed: Printed, bonus: int, hands: bool, forced: bool, guesses: Guesses) -> Covering:
    slowed = is_slowed(printed)
    dex = next((part.bonus for part in printed.ac_parts if part.label.startswith("dex")), 0)

    def misfit(name: str) -> tuple[bool, bool, int, bool]:
        listed = ARMORS[name]
        enhancement = bonus - core_bonus(printed, name)
        return (
            slowed and listed.category == "light",
            dex > listed.core_max_dex,
            enhancement,
            name not in _USUAL,
        )

    fitting = [name for name in ARMORS if 0 <= bonus - core_bonus(printed, name) <= _MOST_ENHANCEMENT]
    options = {}
    for name in sorted(fitting, key=misfit)[:3]:
        enhancement = bonus - core_bonus(printed, name)
        label = f"+{enhancement} {name}" if enhancement else name.capitalize()
        options[label] = Covering(armor(name, enhancement))
    options |= {_NATURAL: Covering(natural=bonus), _FORCE: Covering(force=bonus)}
    likeliest = next(iter(options))
    if forced and not slowed:
        likeliest = _FORCE
    elif not (hands or slowed):
        likeliest = _NATURAL
    reason = f"The block does not name its {bonus:+} armor."
    return options[guesses.choose("armor", reason, likeliest, *options)]


def read_shield(printed: Printed, part: ArmorPart, guesses: Guesses) -> Shield | None:
    """None for a shield bonus that takes no mode, such as the spell's."""
    attacks = [attack.name for routine in printed.melee for attack in routine]
    named = [(item, name) for item in (part.label, *printed.gear, *attacks) if (name := shield_in(item))]
    focus = sum("shield focus" in feat.lower() for feat in printed.feats)

    def build(name: str, item: str = "") -> Shield:
        enhancement = max(0, part.bonus - SHIELDS[name].bonus - focus)
        return shield(name, enhancement, "mithral" in item.lower(), is_masterwork(item))

    if named:
        item, name = min(named, key=lambda pair: abs(part.bonus - SHIELDS[pair[1]].bonus))
        return None if "animated" in item.lower() else build(name, item)
    options: dict[str, Shield | None] = {}
    for name in ("heavy shield", "light shield", "buckler", "tower shield"):
        if SHIELDS[name].bonus <= part.bonus:
            built = build(name)
            options[f"+{built.enhancement} {name}" if built.enhancement else built.name] = built
    free = _SPELL if part.bonus == 4 else "A bonus that takes no mode"
    options[free] = None
    cast = "spell" in part.label or any(spell.name == "shield" for spell in printed.spells)
    carried = any(re.search("(?<!of )(?<!force )shield", item.lower()) for item in printed.gear)
    handless = (cast and part.bonus == 4) or has_feat(printed, "Two-Weapon Defense")
    likeliest = free if handless or (printed.gear and not carried) else next(iter(options))
    reason = f"The block does not name its {part.bonus:+} shield."
    return options[guesses.choose("shield", reason, likeliest, *options)]
