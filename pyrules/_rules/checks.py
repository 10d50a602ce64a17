"""Saves, skills, initiative and combat maneuvers."""

from pyrules._content.skills import SKILLS
from pyrules._model.effects import SAVES, SCORES, Save, Score
from pyrules._modifiers import Modifier, Total, stack
from pyrules._rules.defense import check_penalty, position_modifiers
from pyrules._rules.profile import Profile, remembered

SAVE_NAMES: dict[Save, str] = {"fort": "Fortitude", "ref": "Reflex", "will": "Will"}
_SAVE_SCORES: dict[Save, Score] = {"fort": "con", "ref": "dex", "will": "wis"}
_CMD_TYPES = {"circumstance", "deflection", "dodge", "insight", "luck", "morale", "profane", "sacred"}
_GRAPPLES = {"grapple", "pin", "escape", "swallow"}


def ability(profile: Profile, score: Score) -> Modifier:
    return Modifier(score.capitalize(), profile.modifiers[score])


def succeeds(natural: int, total: int, dc: int) -> bool:
    """A save or a maneuver: a natural 1 fails and a natural 20 works."""
    return natural == 20 or (natural != 1 and total >= dc)


def needed(bonus: int, dc: int, *, automatic: bool = True) -> int:
    """The lowest d20 that meets a DC; 21 if none does."""
    lowest, highest = (2, 20) if automatic else (1, 21)
    return min(highest, max(lowest, dc - bonus))


@remembered
def save(
    profile: Profile, which: Save, descriptors: tuple[str, ...] = (), foe: frozenset[str] = frozenset()
) -> Total:
    """`descriptors` are those of whatever it is against, and `foe` all that its user counts as."""
    base = Modifier("Base save", getattr(profile.sheet, which))
    against = profile.bonuses_in({"descriptor": descriptors, "foe": foe}, which, "saves")
    return stack([base, ability(profile, _SAVE_SCORES[which]), *profile.bonuses(which, "saves"), *against])


@remembered
def initiative(profile: Profile) -> Total:
    return stack([ability(profile, "dex"), *profile.bonuses("initiative")])


@remembered
def skill(profile: Profile, name: str) -> Total:
    score = SKILLS.get(name.partition("(")[0].strip().title().replace(" Of ", " of "))
    listed = next((total for key, total in profile.sheet.skills.items() if key.lower() == name.lower()), None)
    modifiers = [] if listed is None else [Modifier(name, listed)]
    if score and listed is None:
        modifiers.append(ability(profile, score))
    elif score:
        modifiers.append(Modifier(f"Changed {score.capitalize()}", profile.modifier_change(score)))
    if score in {"str", "dex"}:
        modifiers.append(Modifier("Armor check penalty", check_penalty(profile)))
    if "blind" in profile.flags and (score in {"str", "dex"} or name.lower() == "perception"):
        modifiers.append(Modifier("Blinded", -4))
    return stack(
        [*modifiers, *profile.bonuses("skills"), *profile.bonuses_in({"skill": (name.lower(),)}, "skills")]
    )


@remembered
def cmb(profile: Profile, kind: str = "") -> Total:
    nimble = profile.size_modifier >= 2 or "str" not in profile.sheet.scores
    agile = profile.does("dex for cmb") and profile.modifiers["dex"] > profile.modifiers["str"]
    modifiers = [
        Modifier("BAB", profile.sheet.bab),
        ability(profile, "dex" if nimble or agile else "str"),
        Modifier("Size", -profile.size_modifier),
        *profile.bonuses_in({"maneuver": (kind,)}, "cmb"),
        *profile.bonuses("cmb", "attack", "melee_attack"),
    ]
    if kind in _GRAPPLES:
        modifiers += profile.bonuses("grapple")
    return stack(modifiers)


@remembered
def cmd(profile: Profile, kind: str = "", *, flat_footed: bool = False) -> Total:
    """Armor never limits the Dex in this one."""
    lost = "flat-footed" if flat_footed or profile.loses_dex else ""
    dex = ability(profile, "dex")
    modifiers = [
        Modifier("Base", 10),
        Modifier("BAB", profile.sheet.bab),
        ability(profile, "str"),
        dex._replace(lost=lost) if dex.amount > 0 else dex,
        Modifier("Size", -profile.size_modifier),
        *profile.bonuses_in({"maneuver": (kind, "grapple" if kind in _GRAPPLES else "")}, "cmd"),
        *profile.bonuses("cmd"),
        *position_modifiers(profile, ranged=False, cover=False),
    ]
    for modifier in profile.bonuses("defense"):
        if modifier.amount < 0 or modifier.type in _CMD_TYPES:
            dodging = modifier.type == "dodge" and modifier.amount > 0
            modifiers.append(modifier._replace(lost=lost) if dodging else modifier)
    return stack(modifiers)


@remembered
def check(profile: Profile, name: str) -> Total:
    """The bonus for anything that can be rolled by name: a save, a score, "CMB" or a skill."""
    for which in SAVES:
        if name == which:
            return save(profile, which)
    for score in SCORES:
        if name == score:
            return stack([ability(profile, score), *profile.bonuses("skills")])
    return cmb(profile) if name == "CMB" else skill(profile, name)


def check_name(name: str) -> str:
    for which, label in SAVE_NAMES.items():
        if name == which:
            return f"{label} save"
    return f"{name.capitalize()} check" if name in SCORES else name


@remembered
def spell_resistance(profile: Profile, foe: frozenset[str] = frozenset()) -> int:
    granted = (*profile.bonuses("spell_resistance"), *profile.bonuses_in({"foe": foe}, "spell_resistance"))
    return max([profile.sheet.spell_resistance, *(modifier.amount for modifier in granted)])
