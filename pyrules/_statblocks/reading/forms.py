"""A creature given as labels with values: a player's sheet, a note's YAML, a wiki's template.

The labels go by many names. The values are put together as a book would print them.
"""

import re
from collections import defaultdict
from collections.abc import Iterable

from pyrules._model.effects import SAVES, SCORES
from pyrules._statblocks.printed import NO_SIZE
from pyrules._statblocks.reading.block import Block
from pyrules._statblocks.reading.identity import ALIGNMENT, TYPES
from pyrules._statblocks.reading.sums import armor_sum, split_sum
from pyrules._statblocks.reading.text import SIZES, split_list, squeeze

_NAMES = {
    "name": "name|character name|character|creature name|monster name",
    "race": "race|ancestry",
    "classes": "class|classes|class level|classes level|class and level|classes levels|race class",
    "level": "level|character level|total level",
    "alignment": "alignment|al|align",
    "size": "size|size type|size and type",
    "type": "type|creature type",
    "subtypes": "subtype|subtypes",
    "cr": "cr|monster cr|challenge rating",
    "init": "init|ini|initiative|initiative modifier|initiative bonus|init mod",
    "senses": "senses",
    "perception": "perception",
    "aura": "aura|auras",
    "ac": "ac|armor class|armour class|total ac|ac total|normal ac|standard",
    "touch": "touch|ac touch|touch ac|vs touch|tac",
    "flat": "flat footed|flat|ff|ac flat footed|flat footed ac|ac ff|ff ac",
    "ac_parts": "ac mods|ac breakdown|ac details|ac components",
    "hp": "hp|hit points|max hp|hp max|total hp|hp total|maximum hp|health"
    "|total hit points|max hit points|maximum hit points",
    "current hp": "current hp|hp current|current hit points",
    "hd": "hd|hit dice",
    "hp_extra": "hp extra|hp mods|hp other",
    "fast healing": "fast healing",
    "regeneration": "regeneration",
    "saves": "saves|saving throws|sv|f r w|fort ref will",
    "fort": "fort|fortitude|fort save|fortitude save",
    "ref": "ref|reflex|ref save|reflex save",
    "will": "will|will save",
    "saves_extra": "saves other|save mods|save notes",
    "defensive": "defensive abilities",
    "dr": "dr|damage reduction",
    "immune": "immune|immunities|immunity",
    "resist": "resist|resistances|resistance|energy resistance",
    "sr": "sr|spell resistance",
    "weaknesses": "weak|weakness|weaknesses|vulnerabilities",
    "speed": "speed|spd|speeds|movement|move|base speed|land speed",
    "melee": "melee|melee attack|melee attacks|full attack|full atk|fullat",
    "ranged": "ranged|ranged attack|ranged attacks",
    "single_attack": "attack|attacks|atk",
    "space": "space",
    "reach": "reach",
    "special_attacks": "special attacks|special attack|sa|offensive abilities",
    "spell-like": "spell like abilities|sla",
    "known": "spells known|known spells|extracts known|psychic magic|spells",
    "prepared": "spells prepared|prepared spells|extracts prepared|spells memorized",
    "scores": "pf1e stats|stats|abilities|ability scores|attributes",
    "str": "str|strength",
    "dex": "dex|dexterity",
    "con": "con|constitution",
    "int": "int|intelligence",
    "wis": "wis|wisdom",
    "cha": "cha|charisma",
    "bab": "bab|base atk|base attack|base attack bonus",
    "cmb": "cmb|combat maneuver bonus",
    "cmd": "cmd|combat maneuver defense",
    "grapple": "grp|grapple|grapple check",
    "feats": "feats|feat",
    "skills": "skills|skill list",
    "traits": "traits",
    "racial": "racial modifiers|racial mods",
    "languages": "languages|language",
    "qualities": "special qualities|sq|class features|racial traits|class abilities",
    "gear": "gear|equipment|possessions|inventory|combat gear|other gear|armor|armour|shield|magic items",
    "environment": "environment",
    "organization": "organization|organisation",
    "treasure": "treasure",
    "tactics": "tactics",
    "prose": "special abilities",
}
LABELS = {name: key for key, names in _NAMES.items() for name in names.split("|")}
_KEYS = {name.replace(" ", ""): key for name, key in LABELS.items()}
_SPELL_LISTS = {"spell-like": "Spell-Like Abilities", "known": "Spells Known", "prepared": "Spells Prepared"}
_TOTALS = ("init", "bab", "cmb", "cmd", "grapple", "sr")
_JOINTS = {
    "melee": " or ",
    "ranged": " or ",
    "single_attack": " or ",
    "prose": "\n",
    "doubts": "\n",
    "unused": "\n",
    "tactics": " ",
}
_LISTS = (
    "defensive",
    "dr",
    "immune",
    "resist",
    "weaknesses",
    "special_attacks",
    "qualities",
    "senses",
    "aura",
)
_JOINTS |= dict.fromkeys((*_LISTS, "feats", "skills", "traits", "racial", "languages", "gear"), ", ")
_SINGLE = ("space", "reach", "environment", "organization", "treasure")
# The size and subtypes that a player's sheet leaves to its race.
_RACES = {
    **{name: ("small", name) for name in ("halfling", "gnome", "ratfolk", "grippli")},
    **{name: ("medium", name) for name in ("human", "dwarf", "elf", "orc", "aasimar", "tiefling")},
    "goblin": ("small", "goblinoid"),
    "kobold": ("small", "reptilian"),
    "hobgoblin": ("medium", "goblinoid"),
    "half elf": ("medium", "elf, human"),
    "half orc": ("medium", "human, orc"),
}
_NOTHING = ("", "-", "none", "null", "n/a", "0")


def key_of(label: str) -> str:
    """The field that a label stands for, in any case and spacing; empty if there is none."""
    return _KEYS.get(re.sub(r"[^a-z\d]", "", label.lower()), "")


class Form:
    """The values of one creature, by field."""

    def __init__(self, values: Iterable[tuple[str, str]] = ()) -> None:
        self.values: defaultdict[str, list[str]] = defaultdict(list)
        for key, value in values:
            self.add(key, value)

    def add(self, key: str, value: str) -> None:
        value = squeeze(value).strip(" ,;").removesuffix(" /")
        # A dash is a score or a maneuver bonus that the creature lacks, and 0 is a number like any other.
        numeric = key in (*SCORES, *SAVES, "init", "bab", "cmb", "cmd", "grapple")
        if key in ("ac", "hp") and not re.search(r"\d", value):
            return  # the heading of a sum: `Total AC = Base Armor Dex`
        if key and value and (numeric or value.lower() not in _NOTHING):
            self.values[key].append(value)

    def __getitem__(self, key: str) -> str:
        values = self.values.get(key, [""])
        return _JOINTS[key].join(values) if key in _JOINTS else values[0]

    def total(self, key: str) -> str:
        return split_sum(self[key])[0]

    def block(self) -> Block:
        fields = {key: self[key] for key in (*_JOINTS, *_SINGLE)} | {key: self.total(key) for key in _TOTALS}
        if "/" in fields["bab"] and not (fields["cmb"] or fields["grapple"]):
            bab, grapple = map(str.strip, fields["bab"].split("/")[:2])
            # `+3/+6` gives 3.5's grapple bonus, but `+6/+1` a second attack.
            if (
                re.fullmatch(r"[+-]?\d{1,3} [+-]?\d{1,3}", f"{bab} {grapple}")
                and int(grapple) != int(bab) - 5
            ):
                fields |= {"bab": bab, "grapple": grapple}
        unsized = bool(self["race"]) and not self._size()
        perception = self["perception"] and f"Perception {self.total('perception')}"
        fields |= {
            "header": self._header(),
            "doubts": "\n".join(filter(None, (self["doubts"], NO_SIZE * unsized))),
            "senses": "; ".join(filter(None, (self["senses"], perception))),
            "ac": self._armor_class(),
            "hp": self._hit_points(),
            "saves": "; ".join(filter(None, (self._named("saves", SAVES), self["saves_extra"]))),
            "scores": self._named("scores", SCORES),
            "speed": re.sub(r"(?<=\d) ?(?:'|feet\b)|(?<=\d)$", " ft.", self["speed"]),
            "spells": "\n".join(
                f"{heading} {each}"
                for key, heading in _SPELL_LISTS.items()
                for each in self.values.get(key, ())
            ),
        }
        fields = {key: text for key, text in fields.items() if text}
        return Block(fields, third_edition="grapple" in fields and "cmb" not in fields)

    def _race(self) -> tuple[str, str]:
        """Its size, if the race is a known one, and its subtypes."""
        race = self["race"].lower()
        known = _first("|".join(_RACES), (race or self["classes"].lower()).replace("-", " "))
        return _RACES.get(known, ("", "" if " " in race else race))

    def _size(self) -> str:
        letter = {"s": "small", "m": "medium", "l": "large"}.get(self["size"].lower(), "")
        return _first(SIZES, f"{self['size']} {self['type']}".lower()) or letter or self._race()[0]

    def _header(self) -> str:
        rating = re.match(r"(?:CR ?)?(\d{1,2}(?:/\d)?)(?![.\d])", _FRACTIONS.get(self["cr"], self["cr"]))
        calling = self["classes"] or ("level" if self["level"] else "")
        level = "" if re.search(r"\d", calling) else self["level"].partition(" ")[0]
        classes = squeeze(f"{self['race']} {calling} {level}") if calling else ""
        described = f"{self['size']} {self['type']}".lower()
        size = self._size() or "medium" * bool(self["race"])
        kind = _first(TYPES, described) or "humanoid"
        subtypes = self["subtypes"].strip("()") or described.partition("(")[2].strip(") ")
        subtypes = subtypes or ("" if self["type"] else self._race()[1])
        line = f"{_alignment(self['alignment'])} {size} {kind} {subtypes and f'({subtypes})'}" if size else ""
        if not self["name"]:
            return "\n".join(filter(None, (rating and f"CR {rating[1]}", line, classes)))
        return "\n".join(filter(None, (self["name"], rating and f"CR {rating[1]}", classes, line)))

    def _armor_class(self) -> str:
        if not self["ac"]:
            return ""
        total, parts = armor_sum(self["ac"])
        parts = parts or self["ac_parts"].strip("()")
        others = {"touch": armor_sum(self["touch"])[0], "flat-footed": armor_sum(self["flat"])[0]}
        line = ", ".join([total, *(f"{name} {value}" for name, value in others.items() if value)])
        return f"{line} ({parts})" if parts else line

    def _hit_points(self) -> str:
        total, _ = split_sum(self["hp"])
        dice = self["hd"].strip("()")
        if inside := re.search(r"\((\d{1,5}) ?hp\)", self["hd"], re.IGNORECASE):
            total, dice = total or inside[1], self["hd"].replace(inside[0], "").strip()
        levels = re.findall(r"(?<![\d.])\d{1,2}(?!\d)", self["level"].partition(" ")[0] or self["classes"])
        if dice.isdigit() or (levels and not re.search(r"\dd\d", f"{dice} {total}")):
            dice = f"{dice if dice.isdigit() else sum(map(int, levels))} HD"
        elif not dice and "d" not in total:
            dice = "+".join(re.findall(r"\d{1,2}d\d{1,2}", self["hp"]))
        healing = [f"{key} {self[key]}" for key in ("fast healing", "regeneration") if self[key]]
        if not total:
            return ""
        total += f" (currently {self['current hp']})" * self["current hp"].isdigit()
        return "; ".join(filter(None, (f"{total} ({dice})" if dice else total, self["hp_extra"], *healing)))

    def _named(self, field: str, keys: tuple[str, ...]) -> str:
        values = {key: self.total(key) for key in keys if self[key]}
        listed = split_list(
            re.sub(r"(?i)\b(?:none|null)\b|(?<![^\s,\[])-(?!\d)", "n/a", self[field].strip("[]")),
            _BETWEEN,
        )
        if len(listed) == len(keys) and not any(re.match("[a-z]{3}", item, re.IGNORECASE) for item in listed):
            values = dict(zip(keys, listed, strict=True))
        elif self[field]:
            return ", ".join([self[field], *(f"{key.title()} {value}" for key, value in values.items())])
        if field == "scores":
            # Beside a score stand its modifier and the points that bought it.
            values = {key: re.sub(r"(?<=\d)(?:[ (\[]|[+-]\d).*", "", value) for key, value in values.items()}
        return ", ".join(f"{key.title()} {value}" for key, value in values.items())


_BETWEEN = re.compile(r"[,;]|(?<=\d) ?/ ?(?=[+-]?\d)")
_FRACTIONS = {"0.5": "1/2", "0.33": "1/3", "0.25": "1/4", "0.17": "1/6", "0.125": "1/8"}


def _first(words: str, text: str) -> str:
    found = re.search(rf"\b(?:{words})\b", text)
    return found[0] if found else ""


def _alignment(text: str) -> str:
    initials = "".join(word[0] for word in re.findall("lawful|chaotic|neutral|good|evil", text.lower()))
    short = (initials or text).upper().replace("TN", "N").replace("NN", "N")
    return short if re.fullmatch(ALIGNMENT, short) else ""
