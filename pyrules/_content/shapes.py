"""The shapes that polymorph spells and wild shape give, from the bestiary's creatures."""

from dataclasses import replace
from typing import Any, NamedTuple

from pyrules._content.bestiary import all_rows, creature
from pyrules._content.outcomes import ELEMENTS, Does, Gives, plus
from pyrules._content.weapons import SIZES, weapon
from pyrules._model.effects import DamageReduction, Resistance, Stat
from pyrules._model.gear import Form, Size
from pyrules._model.sheet import Sheet


class Build(NamedTuple):
    """What a shape of one size gives, and the grade of spell that it takes."""

    grade: int
    natural_armor: int
    strength: int = 0
    dex: int = 0
    con: int = 0

    def gives(self, *conditions: str, **fields: Any) -> Gives:
        scores: dict[Stat, int] = {"str": self.strength, "dex": self.dex, "con": self.con}
        changes = (plus(amount, score, "size") for score, amount in scores.items() if amount)
        return Gives(
            *conditions, *changes, plus(self.natural_armor, "natural_armor"), origin="shape", **fields
        )


_BEASTS: dict[tuple[str, Size], Build] = {
    ("animal", "Diminutive"): Build(3, 1, -4, 6),
    ("animal", "Tiny"): Build(2, 1, -2, 4),
    ("animal", "Small"): Build(1, 1, dex=2),
    ("animal", "Medium"): Build(1, 2, 2),
    ("animal", "Large"): Build(2, 4, 4, -2),
    ("animal", "Huge"): Build(3, 6, 6, -4),
    ("magical beast", "Tiny"): Build(4, 3, -2, 8),
    ("magical beast", "Small"): Build(3, 2, dex=4),
    ("magical beast", "Medium"): Build(3, 4, 4),
    ("magical beast", "Large"): Build(4, 6, 6, -2, 2),
}
# From Small to Huge.
_ELEMENTALS = {
    "air": (Build(1, 2, dex=2), Build(2, 3, dex=4), Build(3, 4, 2, 4), Build(4, 4, 4, 6)),
    "earth": (Build(1, 4, 2), Build(2, 5, 4), Build(3, 6, 6, -2, 2), Build(4, 6, 8, -2, 4)),
    "fire": (Build(1, 2, dex=2), Build(2, 3, dex=4), Build(3, 4, 0, 4, 2), Build(4, 4, 0, 6, 4)),
    "water": (Build(1, 4, con=2), Build(2, 5, con=4), Build(3, 6, 2, -2, 6), Build(4, 6, 4, -2, 8)),
}
_PLANTS: dict[Size, Build] = {
    "Small": Build(1, 2, con=2),
    "Medium": Build(1, 2, 2, con=2),
    "Large": Build(2, 4, 4, con=2),
    "Huge": Build(3, 6, 8, -2, 4),
}
_DRAGONS: dict[Size, Build] = {
    "Medium": Build(1, 4, 4, con=2),
    "Large": Build(2, 6, 6, con=4),
    "Huge": Build(3, 8, 10, con=8),
}
# The grade that each trick takes.
_TRICKS = {"grab": 2, "pounce": 2, "trip": 2, "ferocity": 3, "rake": 3}
_UNLIVING = ("bleed", "critical hits", "precision")


def _tricks(sheet: Sheet, grade: int) -> tuple[str, ...]:
    had = {each.feature for each in sheet.abilities} | {key for each in sheet.weapons for key in each.riders}
    return tuple(trick for trick, least in _TRICKS.items() if trick in had and grade >= least)


def _form(sheet: Sheet, grade: int) -> Form:
    weapons = tuple(
        replace(
            each, kind="special", extras=(), attack_bonus=0, damage_bonus=0,
            riders=tuple(key for key in each.riders if key in _tricks(sheet, grade)),
        )
        for each in sheet.weapons
        if each.kind != "manufactured" and not each.ranged
    )  # fmt: skip
    return Form(sheet.size, sheet.speed, weapons)


def _like(name: str, build: Build, grade: int, **fields: Any) -> Does:
    """Its sheet is made only if the shape is picked."""
    return Does(
        build.gives(
            form=lambda _: _form(creature(name), grade),
            grants=lambda _: _tricks(creature(name), grade),
            **fields,
        )
    )


def is_within_grade(size: str, grade: int) -> bool:
    """Whether an animal of this size can be taken after."""
    return any(key == ("animal", size) and build.grade <= grade for key, build in _BEASTS.items())


def animal_shape(animal: Sheet, grade: int, **fields: Any) -> Does:
    """That of any sheet whose size is within the grade."""
    build = _BEASTS["animal", animal.size]
    return Does(build.gives(form=_form(animal, grade), grants=_tricks(animal, grade), **fields), aim="self")


def beast_shapes(grade: int, *, animals_only: bool = False, **fields: Any) -> dict[str, Does]:
    """The largest first."""
    beasts = (row for row in all_rows().values() if row.type == "animal" or not animals_only)
    rows = sorted(beasts, key=lambda row: (-SIZES.index(row.size), row.name))
    return {
        row.name: _like(row.name, build, grade, **fields)
        for row in rows
        if (build := _BEASTS.get((row.type, row.size)))
        and build.grade <= grade
        and "swarm" not in row.subtypes
    }


def elemental_shapes(grade: int, **fields: Any) -> dict[str, Does]:
    fields |= {"immunities": _UNLIVING * (grade > 2), "dr": DamageReduction(5) if grade > 3 else None}
    names = {f"{SIZES[SIZES.index('Tiny') + grade]} {element} elemental": element for element in _ELEMENTALS}
    return {
        name: _like(name, _ELEMENTALS[element][grade - 1], grade, **fields) for name, element in names.items()
    }


def plant_shapes(grade: int, **fields: Any) -> dict[str, Does]:
    return {
        f"{size} plant": Does(
            build.gives(form=Form(size, 20, (weapon("slam", size, kind="special", count=2),)), **fields)
        )
        for size, build in reversed(_PLANTS.items())
        if build.grade <= grade
    }


def dragon_shapes(grade: int) -> dict[str, Does]:
    size, build = list(_DRAGONS.items())[grade - 1]
    limbs = {"bite": 1, "claw": 2, "wing": 2, **({"tail slap": 1} if grade > 1 else {})}
    form = Form(
        size, 30, tuple(weapon(name, size, kind="special", count=count) for name, count in limbs.items())
    )
    dr = DamageReduction(5 * (grade - 1), "magic") if grade > 1 else None
    return {
        energy.capitalize(): Does(
            build.gives(form=form, dr=dr, resistance=Resistance(energy, 10 + 10 * grade))
            if grade < 3
            else build.gives(form=form, dr=dr, immunities=(energy,)),
            Gives(
                name="Breath",
                grants=(f"dragon breath {grade}",),
                choice=energy,
                counter=grade if grade < 3 else None,
            ),
        )
        for energy in ELEMENTS
    }
