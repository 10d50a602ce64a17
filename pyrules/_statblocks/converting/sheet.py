"""The conversion, step by step."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from pyrules._content.weapons import SIZES
from pyrules._model import sheet as model
from pyrules._model.effects import SAVES, SCORES, Bonus, DamageReduction, Resistance, Stat
from pyrules._model.gear import Loadout
from pyrules._model.sheet import Sheet
from pyrules._rules.checks import cmb, cmd, initiative, save
from pyrules._rules.defense import check_penalty
from pyrules._statblocks.converting import traits
from pyrules._statblocks.converting.class_features import with_class_features
from pyrules._statblocks.converting.defense import AS_PRINTED, shielded, with_defense
from pyrules._statblocks.converting.fitting import fit_weapons
from pyrules._statblocks.converting.guesses import Guess, Guesses
from pyrules._statblocks.converting.hands import count_modes, sort_attacks
from pyrules._statblocks.converting.loadouts import with_loadouts
from pyrules._statblocks.converting.lookup import modifier
from pyrules._statblocks.converting.magic import with_magic
from pyrules._statblocks.converting.powers import with_riders, with_specials
from pyrules._statblocks.converting.provisos import with_provisos
from pyrules._statblocks.converting.routines import Routine, read_routines
from pyrules._statblocks.converting.speed import assumed_speed
from pyrules._statblocks.printed import NO_NAME, Alternative, Printed
from pyrules._statblocks.reading.text import shorten

PRINTED_NUMBERS = ("hp", "ac", "touch", "flat_footed", "init", "bab", "cmb", "cmd", "fort", "ref", "will")


@dataclass(frozen=True)
class Conversion:
    sheet: Sheet
    guesses: tuple[Guess, ...] = ()  # those with other answers to offer
    routines: tuple[tuple[str, Loadout], ...] = ()  # each as printed, with what it has become
    unused: tuple[str, ...] = ()  # parts of the defense and attack lines that change no number


def convert(printed: Printed, answers: Mapping[str, str] | None = None) -> Conversion:
    """`answers` overrule guesses, by their keys, and one keyed "name" names the creature."""
    guesses = Guesses(answers or {})
    if name := shorten((answers or {}).get("name", ""), 100):
        printed = replace(
            printed, name=name, doubts=tuple(each for each in printed.doubts if each != NO_NAME)
        )
    sheet = _as_it_stands(printed, guesses)
    routines, arms = read_routines(printed, sheet.size, guesses)
    made = {name for name, held in arms.items() if held.kind == "manufactured"}
    sheet = replace(sheet, modes=count_modes(printed, routines, arms, guesses))
    arms = sort_attacks(routines, arms, sheet.modes, guesses)
    sheet = with_specials(sheet, printed, arms.values())
    sheet = with_defense(sheet, printed, guesses)
    arms = fit_weapons(shielded(sheet), routines, arms, made, guesses)
    sheet = with_riders(replace(sheet, weapons=tuple(arms.values())), printed, guesses)
    sheet = with_provisos(_with_checks(with_magic(sheet, printed, guesses), printed), printed, guesses)
    sheet, loadouts = with_loadouts(sheet, routines, guesses)
    sheet = with_class_features(sheet, printed)
    if not printed.speed:
        guesses.doubts.append(assumed_speed(sheet))
    open_guesses = [str(guess) for guess in guesses.made.values() if not guess.answered]
    sheet = replace(
        sheet,
        notes=tuple(dict.fromkeys((*guesses.notes, *printed.notes))),
        guesses=tuple(dict.fromkeys((*open_guesses, *printed.doubts, *guesses.doubts))),
    )
    routines_as_printed = tuple(zip(map(_text, routines), loadouts, strict=True))
    return Conversion(
        sheet, tuple(guesses.made.values()), routines_as_printed, (*printed.unused, *guesses.unused)
    )


def _text(routine: Routine) -> str:
    return ", ".join(entry.attack.text for entry in routine)


def _line(alternatives: tuple[Alternative, ...]) -> str:
    return " or ".join(", ".join(attack.text for attack in routine) for routine in alternatives)


def _as_it_stands(printed: Printed, guesses: Guesses) -> Sheet:
    """All that needs no house rule."""
    if printed.current_hp is not None:
        guesses.notes.append(
            f"It had {printed.current_hp} of {printed.hp} hit points when the block was written."
        )
    if printed.classes:
        guesses.notes.append(printed.classes)
    if printed.regeneration and not traits.regeneration_stoppers(printed):
        guesses.doubts.append("Nothing that the engine knows stops its regeneration.")
    return Sheet(
        name=printed.name,
        hp=printed.hp,
        level=printed.hit_dice,
        role="character" if printed.classes and not printed.cr else "monster",
        cr=printed.cr,
        size=next(size for size in SIZES if size.lower() == printed.size),
        type=printed.type or "humanoid",
        subtypes=printed.subtypes,
        alignment=printed.alignment,
        scores={score: value for score in SCORES if (value := printed.scores.get(score, 10)) is not None},
        bab=_likely_bab(printed) if printed.bab is None else printed.bab,
        abilities=(*traits.read_feats(printed), *traits.read_healing(printed)),
        dr=tuple(DamageReduction(each.amount, each.bypass) for each in printed.reductions),
        resistances=tuple(
            Resistance(energy.removesuffix(" energy"), amount)
            for energy, amount in printed.resistances.items()
        ),
        immunities=traits.read_immunities(printed),
        vulnerabilities=traits.read_vulnerabilities(printed),
        spell_resistance=printed.sr or 0,
        tactics=printed.tactics,
        printed=model.Printed(
            {name: getattr(printed, name) for name in PRINTED_NUMBERS} | dict(printed.scores),
            _line(printed.melee),
            _line(printed.ranged),
        ),
    )


def _likely_bab(printed: Printed) -> int:
    if printed.cmb is not None and printed.size == "medium":
        return max(0, min(printed.hit_dice, printed.cmb - modifier(printed, "str")))
    return printed.hit_dice * 3 // 4


def _with_checks(sheet: Sheet, printed: Printed) -> Sheet:
    """Make initiative, saves, maneuvers and skills come out as printed."""
    profile = shielded(sheet)

    def gap(value: int | None, derived: int) -> int:
        return 0 if value is None else value - derived

    fort, ref, will = (gap(getattr(printed, which), save(profile, which).value) for which in SAVES)
    gaps: dict[Stat, int] = {
        "initiative": gap(printed.init, initiative(profile).value),
        "cmb": gap(printed.cmb, cmb(profile).value),
        "cmd": gap(printed.cmd, cmd(profile).value),
    }
    # A 3.5 grapple bonus counts size on another scale, so CMB is worked out instead.
    if not printed.third_edition:
        gaps["grapple"] = gap(printed.grapple, cmb(profile, "grapple").value + gaps["cmb"])
    bonuses = [
        Bonus(stat, amount, source=f"{AS_PRINTED} ({stat})" if stat == "grapple" else AS_PRINTED)
        for stat, amount in gaps.items()
        if amount
    ]
    skills = traits.read_skills(printed, check_penalty(profile))
    return replace(sheet, fort=fort, ref=ref, will=will, bonuses=(*sheet.bonuses, *bonuses), skills=skills)
