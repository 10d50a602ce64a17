"""Labelled fields, from whichever format, to printed facts."""

import re
from collections import defaultdict
from collections.abc import Mapping

from pyrules._statblocks.printed import NO_NAME, NO_SIZE, Alternative, Lack, Printed, PrintedSpell
from pyrules._statblocks.reading import defenses
from pyrules._statblocks.reading.armor_class import read_armor_class
from pyrules._statblocks.reading.attacks import lend_damage, read_attacks
from pyrules._statblocks.reading.identity import read_identity
from pyrules._statblocks.reading.missing import HIT_POINTS, NUMBER, complete, named_numbers
from pyrules._statblocks.reading.prose import read_descriptions
from pyrules._statblocks.reading.spells import read_spells
from pyrules._statblocks.reading.text import COMMA_OR_BRACKET, find_number, number, shorten, split_list
from pyrules._statblocks.reading.training import read_feats, read_skills

LONGEST_FIELD = 20_000
_NOTES = {
    "senses": "Senses",
    "aura": "Aura",
    "defensive": "Defensive abilities",
    "weaknesses": "Weaknesses",
    "speed": "Speed",
    "space": "Space",
    "reach": "Reach",
    "special_attacks": "Special attacks",
    "qualities": "Special qualities",
    "traits": "Traits",
    "racial": "Racial modifiers",
    "languages": "Languages",
    "gear": "Gear",
    "treasure": "Treasure",
    "environment": "Environment",
    "organization": "Organization",
    "advancement": "Advancement",
    "tactics": "Tactics",
}
_OF_MOST = re.compile(r"(-?\d{1,4}) ?(?:/|of) ?(\d{1,4})(?![\d/]| ?d\d)")
_AN_ATTACK = re.compile(r"[+-]\d{1,2}(?: melee| ranged)? \(\d{1,2}d\d|\bDR \d{1,2}/")
# Where an attack or DR under a label that is not known would end up.
_BYSTANDERS = ("senses", "speed", "space", "reach", "languages")
_HIT_DICE = re.compile(
    r"^ {0,3}[(\[]?(?:\d{1,3} HD[;,]? ?)?(?:\(?(?:1/\d ?|\d{1,3} ?)?d\d{1,2}(?: ?[+-] ?\d{1,4}(?![\dd]))*\)?"
    r"(?: ?(?:\+|plus|,|;) ?)?){0,12}(?:\d{1,3} HD)? ?[)\]]?",
    re.IGNORECASE,
)
_MORE_WORDS = re.compile(r"^ ?each\b|\bHD \d{1,3}\b(?!d)")
_WORD = re.compile(r"\b[a-z]{3}|\d+d\d+|(?<![\d+/x-])\d+(?!d)", re.IGNORECASE)
_CURRENTLY = re.compile(r"\(?currently (-?\d{1,5})\)?", re.IGNORECASE)
_HEALING = re.compile(
    r"\b(fast healing|regeneration) (\d{1,3})(?: ?\(([^()]{0,200})\)|; regeneration weakness ([^;]{1,200}))?",
    re.IGNORECASE,
)


def read_facts(given: Mapping[str, str], answers: Mapping[str, str], *, third_edition: bool) -> Printed:
    """A number that is lacking and not among the answers has a stand-in, and is named in `lacks`."""
    fields = defaultdict(str, {key: text[:LONGEST_FIELD] for key, text in given.items()})
    mended, lacks = complete(fields, answers)
    fields |= mended
    reader = _Reader(fields, third_edition)
    if any(len(text) > LONGEST_FIELD for text in given.values()):
        reader.doubts.append(f"Text past {LONGEST_FIELD:,} characters in one entry was left out.")
    reader.doubts += filter(None, fields["doubts"].split("\n"))
    reader.unused += filter(None, fields["unused"].split("\n"))
    return reader.printed(tuple(lacks))


class _Reader:
    """Reads one creature's fields, gathering on the way whatever is not a plain number."""

    def __init__(self, fields: defaultdict[str, str], third_edition: bool) -> None:
        self.fields = fields
        self.third_edition = third_edition
        self.notes: list[str] = []
        self.doubts: list[str] = []
        self.unused: list[str] = []
        self.after_numbers: dict[str, str] = {}

    def printed(self, lacks: tuple[Lack, ...]) -> Printed:
        fields, doubts = self.fields, self.doubts
        who = read_identity(fields["header"])
        if not who.name:
            doubts.append(NO_NAME)
        if not who.size:
            doubts.append(NO_SIZE)
        self.notes += who.other_lines
        armor = read_armor_class(fields["ac"])
        self.note("AC", ", ".join(armor.remarks))
        # Late 3.5 books name the feats that bear on AC in its line.
        self.leave("AC", ", ".join(each for each in armor.remarks if each not in fields["feats"]))
        hp, hit_dice = self.hit_points()
        healing = self.healing()
        saves, scores = self.named("saves", "Saves", lacks), self.named("scores", "Abilities", lacks)
        melee, ranged = self.attacks()
        init, bab = self.single("init", "Initiative"), self.single("bab", "Base attack")
        cmb, cmd = (self.single(key, key.upper(), expected=not self.third_edition) for key in ("cmb", "cmd"))
        grapple = self.single("grapple", "Grapple", expected=False)
        if grapple is None:
            grapple = find_number(r"([+-]\d{1,3}) (?:to |when |on )?(?:grappl|grab)", fields["cmb"])
        sr = self.single("sr", "SR", expected=False)
        for key, label in _NOTES.items():
            self.note(label, fields[key])
        spells = self.spells()
        descriptions, tags, prose = read_descriptions(fields["prose"])
        resisted, knacks = defenses.resistances_apart(fields["resist"])
        qualities = ", ".join(
            [*(fields[key] for key in ("defensive", "qualities", "senses", "aura")), *knacks]
        )
        self.leave("Weaknesses", ", ".join(defenses.other_weaknesses(fields["weaknesses"])))
        for key in _BYSTANDERS if melee or ranged else (*_BYSTANDERS, "grapple", "qualities", "prose"):
            if _AN_ATTACK.search(fields[key]):
                doubts.append(
                    f"An attack or DR under no known label was not read: {shorten(fields[key], 200)}"
                )
        return Printed(
            name=who.name or f"Unnamed {who.size} {who.type or 'creature'}".replace("  ", " "),
            cr=who.cr or fields["cr"],
            alignment=who.alignment or fields["alignment"],
            size=who.size or "medium",
            type=who.type,
            subtypes=who.subtypes,
            classes=who.classes,
            hp=hp,
            current_hp=find_number(_CURRENTLY.pattern, fields["hp"]),
            hit_dice=hit_dice,
            ac=armor.total,
            touch=armor.touch,
            flat_footed=armor.flat_footed,
            ac_parts=armor.parts,
            init=init,
            fort=saves.get("fort"),
            ref=saves.get("ref"),
            will=saves.get("will"),
            scores=scores,
            bab=bab,
            cmb=cmb,
            cmd=cmd,
            grapple=grapple,
            third_edition=self.third_edition,
            reductions=defenses.read_reductions(fields["dr"], doubts),
            resistances=defenses.read_resistances(resisted, doubts),
            immunities=defenses.read_immunities(fields["immune"]),
            vulnerabilities=defenses.read_vulnerabilities(fields["weaknesses"])
            or defenses.read_vulnerabilities(qualities),
            sr=sr,
            fast_healing=healing["fast healing"][0],
            regeneration=healing["regeneration"][0],
            regeneration_stopped_by=healing["regeneration"][1],
            speed=fields["speed"],
            melee=melee,
            ranged=ranged,
            special_attacks=tuple(split_list(fields["special_attacks"], COMMA_OR_BRACKET)),
            qualities=tuple(split_list(qualities)),
            defensive=tuple(split_list(fields["defensive"])),
            auras=tuple(split_list(fields["aura"])),
            provisos={key: fields[key] for key in ("cmb", "cmd", "saves")},
            after_numbers=self.after_numbers,
            tactics=fields["tactics"].strip(),
            feats=read_feats(fields["feats"]),
            skills=read_skills(fields["skills"]),
            gear=tuple(split_list(fields["gear"]) + _treasured_gear(fields["treasure"])),
            spells=spells,
            descriptions=descriptions,
            tags=tags,
            notes=(*self.notes, *prose),
            doubts=tuple(dict.fromkeys(doubts)),
            unused=tuple(self.unused),
            lacks=lacks,
        )

    def note(self, label: str, text: str) -> None:
        if split_list(text):
            self.notes.append(f"{label}: {text.strip(' ,;')}")

    def leave(self, label: str, text: str) -> None:
        if split_list(text):
            self.unused.append(f"{label}: {text.strip(' ,;')}")

    def single(self, key: str, label: str, *, expected: bool = True) -> int | None:
        """A field that is one number. Anything after the number becomes a note."""
        text = self.fields[key]
        found = re.match(NUMBER, text, re.IGNORECASE)
        if not found:
            if text:
                self.doubts.append(f"{label} not understood: {shorten(text)}")
            elif expected:
                self.doubts.append(f"{label} is not printed, so it is worked out.")
            return None
        if text[found.end() :].strip(" ,;."):
            self.note(label, text)
            if key in ("cmb", "cmd"):
                self.after_numbers[key] = text[found.end() :]
            else:  # the later attacks of `+6/+1` follow from the first
                self.leave(label, re.sub(r"^(?: ?/ ?\+?\d{1,2})+" * (key == "bab"), "", text[found.end() :]))
        return number(found["number"]) if found["number"] else None

    def named(self, key: str, label: str, lacks: tuple[Lack, ...]) -> dict[str, int | None]:
        """The saves or the scores."""
        text = self.fields[key]
        values, rest = named_numbers(key, text)
        if unread := ", ".join(lack.key.title() for lack in lacks if lack.field == key and not lack.answered):
            self.doubts.append(f"{unread} cannot be read in “{shorten(text)}”: taken as average, so check.")
        if rest:
            self.note(label, text)
            self.after_numbers[key] = rest
        return values

    def hit_points(self) -> tuple[int, int]:
        text = self.fields["hp"]
        if of_most := _OF_MOST.match(text):
            current, most = sorted(map(int, of_most.groups()))
            text = self.fields["hp"] = f"{most}{text[of_most.end() :]}" + f" (currently {current})" * (
                current < most
            )
        found = HIT_POINTS.match(text)
        assert found, "a block that lacks its hit points has been given some"
        rest = _CURRENTLY.sub("", _HEALING.sub("", text[found.end() :]))
        dice = sum(int(count) for count in re.findall(r"(?<![\d/])(\d{1,3}) ?d\d", rest, re.IGNORECASE))
        if split_list(unread := _HIT_DICE.sub("", _MORE_WORDS.sub("", rest), count=1)):
            self.note("Hit points", text)
            self.leave("Hit points", unread)
        hit_dice = find_number(r"(\d{1,3}) HD", rest) or dice
        if not hit_dice and not re.search(r"\dd\d", rest):
            self.doubts.append("No Hit Dice are printed, so its level is taken as 1.")
        return number(found[1]), hit_dice or 1

    def healing(self) -> dict[str, tuple[int, str]]:
        healing = {"fast healing": (0, ""), "regeneration": (0, "")}
        text = "; ".join(self.fields[key] for key in ("qualities", "defensive", "hp"))
        for kind, amount, remark, weakness in _HEALING.findall(text):
            healing[kind.lower()] = (int(amount), (remark or weakness).lower())
        if condition := healing["fast healing"][1]:
            self.doubts.append(f"Fast healing is applied without its condition: {condition}")
        return healing

    def attacks(self) -> tuple[tuple[Alternative, ...], tuple[Alternative, ...]]:
        fields, doubts = self.fields, self.doubts
        routines = read_attacks(fields["melee"], doubts, self.unused)
        routines += read_attacks(fields["ranged"], doubts, self.unused, ranged=True)
        singles = read_attacks(fields["single_attack"], [] if routines else doubts, [])
        # A 3.5 Attack line repeats the full attack, but now and then adds a weapon of its own.
        named = {attack.name.lower()[:3] for routine in routines for attack in routine}
        for routine in singles:
            if not any(start in routine[0].name.lower() for start in named):
                routines.append(routine)
        routines = lend_damage(routines, singles, fields["damage"])
        read = " ".join(f"{attack.text} {attack.damage}" for routine in routines for attack in routine)
        known = f"{read} {fields['melee']} melee ranged".lower()
        if any(word.lower() not in known for word in _WORD.findall(fields["single_attack"])):
            self.leave("Attack", fields["single_attack"])
        melee = [routine for routine in routines if not all(attack.ranged for attack in routine)]
        ranged = [routine for routine in routines if all(attack.ranged for attack in routine)]
        return tuple(melee), tuple(ranged)

    def spells(self) -> tuple[PrintedSpell, ...]:
        spells = []
        for listing in filter(None, self.fields["spells"].split("\n")):
            found, rest = read_spells(listing)
            spells += found
            self.note("Spells", rest)
        return tuple(spells)


def _treasured_gear(treasure: str) -> list[str]:
    """Monsters list what they wear under Treasure: `standard (hide armor, greatclub)`."""
    return split_list(treasure.partition("(")[2].rpartition(")")[0])
