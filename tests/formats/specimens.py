"""Makes up records from a schema until every field and every enum value has occurred in one."""

from itertools import count

STORED = (
    *("Index", "Head", "About", "State", "Cursor", "Combatant", "Encounter", "Entry"),
    *("Spoils", "Whereabouts", "Exchange", "Rival", "Note", "Room", "Source"),  # from format 2
)
SHARED = ("SharedEncounter", "SharedFight", "SharedCharacter", "SharedTable")
# Each has its own record.
NEVER_STORED = {("Fight", field) for field in ("id", "settings", "combatants", "bench", "spoils")}
NEVER_SHARED = {("Fight", "phase", "camp")}

# By field or by class and field: what has to name a creature or a roll, and words that rules go by.
WORDS = {
    **dict.fromkeys(("who", "Veil.active", "ends_before"), "a"),
    **dict.fromkeys(("target", "victim", "guardian", "partner"), "b"),
    **{name: ["b"] for name in ("targets", "claws_in", "taken", "others")},
    "rolls": {"attack": 11},
    "choices": {"attack": "parry"},
    "feats": ["Power Attack", "Weapon Focus (longsword)", "Evasion", "Rage", "Smite Evil", "Juggling"],
    "toggles": ["Power Attack", "Rage"],
    "conditions": ["shaken", "prone"],
    "riders": ["grab", "trip", "Venom", "a reminder"],
    "immunities": ["fire", "poison", "critical hits"],
    "spent": ["standard"],
    "suppresses": "Venom",
    "blocks": "Magic missile",
    "Build.race": "dwarf",
    "Build.rolls": [10, 4],
    "Build.levels": ["fighter", "rogue"],
    "Ability.name": "Venom",
    "Spell.name": "Fireball",
    "Combatant.uses": {"Venom": 1},
    "Combatant.recharging": {"Venom": 2},
    **dict.fromkeys(("weapon", "lead_special", "Weapon.name", "Grip.name"), "Claw"),
}


def inside(kind):
    """The classes and the enum values that a kind names itself."""
    if type(kind) is str:
        return ({kind} if kind[0].isupper() else set()), set()
    if kind[0] == "enum":
        return set(), set(kind[1:])
    found = [inside(part) for part in kind[1:]]
    return {name for names, _ in found for name in names}, {word for _, words in found for word in words}


def everything(classes, roots):
    """Each (class,), (class, field) and (class, field, enum value) that can occur under the roots."""
    found, waiting = set(), [name for name in roots if name in classes]
    while waiting:
        if ((name := waiting.pop()),) not in found:
            found.add((name,))
            for field, (kind, *_) in classes[name].items():
                names, words = inside(kind)
                found |= {(name, field), *((name, field, word) for word in words)}
                waiting += names
    return found


class Specimens:
    """A record has whatever has not yet occurred, and little else."""

    def __init__(self, classes, tags, roots, never):
        self.classes, self.tags = classes, tags
        self.missing = everything(classes, roots) - never
        self._numbers = count()
        self._under = {name: everything(classes, [name]) for name in classes}

    def lacks(self, *roots):
        return any(self.missing & self._under[name] for name in roots)

    def make(self, name, **given):
        assert next(self._numbers) < 20_000, f"Nothing gives these a place: {self.missing}"
        self.missing.discard((name,))
        made = {self.tags[name]: name} if name in self.tags else {}
        for field, (kind, *default) in self.classes[name].items():
            place = (name, field)
            needed = not (default and made) or field == "rolls" or place == ("Prompt", "dice")
            if field in given:
                made[field] = given[field]
            elif place == ("Prompt", "options"):
                if made["kind"] in ("reaction", "opportunity"):
                    made[field] = [self.make("Option")]
            elif needed or self._wanted(place, kind):
                made[field] = (
                    WORDS.get(f"{name}.{field}") or WORDS.get(field) or self._of(kind, place, default)
                )
            if field in made and [made[field]] != default:
                self.missing.discard(place)
        return made

    def fight(self, **given):
        combatants = [self.make("Combatant", id=who) for who in "ab"]
        bench = [self.make("Combatant", id="c")]
        fight = self.make("Fight", combatants=combatants, bench=bench, active="a", **given)
        fight["stack"] = [*fight.get("stack", []), self.make("AttackFrame")]  # it fits any question
        return fight | {"prompt": fight.get("prompt") or self.make("Prompt")}

    def _wanted(self, place, kind):
        names, words = inside(kind)
        return any(
            each in self.missing for each in (place, *((*place, word) for word in words))
        ) or self.lacks(*names)

    def _of(self, kind, place, default):
        if kind == "int":
            return 3 + next(self._numbers) % 7
        if kind == "bool":
            return default != [True]
        if kind == "str":
            return f"{place[1]} é{next(self._numbers)}"
        if kind == "dice":
            return f"2d6+{1 + next(self._numbers) % 7}"
        if type(kind) is str:
            return self.make(kind)
        shape, first, *_ = kind
        if shape == "optional":
            return self._of(first, place, default)
        if shape == "enum":
            fresh = [word for word in kind[1:] if (*place, word) in self.missing]
            word = min(fresh or kind[1:], key=lambda word: [word] == default)
            self.missing.discard((*place, word))
            return word
        if shape == "union":
            return self.make(next((name for name in kind[1:] if self.lacks(name)), first))
        if first[0] == "union":
            return [self.make(name) for name in first[1:] if self.lacks(name)]
        items = [self._of(first, place, []) for _ in range(len(inside(first)[1]) or 1)]
        if shape == "list":
            return items
        return {key: self._of(kind[2], place, []) for key in items}
