"""The four elementals, in their six ages."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pyrules._content.bestiary.powers import dr
from pyrules._content.bestiary.rows import Arm, Figures, Row
from pyrules._content.features import has
from pyrules._model.sheet import Ability


class _Age(NamedTuple):
    name: str
    size: str
    cr: int
    hit_dice: int
    wits: int
    dr: int


class _Body(NamedTuple):
    """What one element is at one age. It keeps the feats of the ages before."""

    scores: str
    hp: int
    natural_armor: int
    slam: str
    feats: str
    trick: Ability | None = None


# fmt: off
_AGES = (
    _Age("Small", "Small", cr=1, hit_dice=2, wits=4, dr=0),
    _Age("Medium", "Medium", cr=3, hit_dice=4, wits=4, dr=0),
    _Age("Large", "Large", cr=5, hit_dice=8, wits=6, dr=5),
    _Age("Huge", "Huge", cr=7, hit_dice=10, wits=6, dr=5),
    _Age("Greater", "Huge", cr=9, hit_dice=13, wits=8, dr=10),
    _Age("Elder", "Huge", cr=11, hit_dice=16, wits=10, dr=10),
)
_AIR = (
    _Body("Str 12, Dex 17, Con 12", hp=13, natural_armor=3, slam="1d4",
          feats="Flyby Attack, Improved Initiative, Weapon Finesse", trick=has("whirlwind", "1d4+1", dc=12)),
    _Body("Str 14, Dex 21, Con 14", hp=30, natural_armor=3, slam="1d6",
          feats="Dodge", trick=has("whirlwind", "1d6+3", dc=14)),
    _Body("Str 18, Dex 25, Con 16", hp=68, natural_armor=4, slam="1d8",
          feats="Combat Reflexes, Mobility", trick=has("whirlwind", "1d8+4", dc=18)),
    _Body("Str 22, Dex 29, Con 18", hp=95, natural_armor=4, slam="2d6",
          feats="Iron Will", trick=has("whirlwind", "2d6+6", dc=21)),
    _Body("Str 24, Dex 31, Con 18", hp=123, natural_armor=6, slam="2d8",
          feats="Blind-Fight, Power Attack", trick=has("whirlwind", "2d8+7", dc=23)),
    _Body("Str 28, Dex 33, Con 18", hp=152, natural_armor=8, slam="2d8",
          feats="Cleave", trick=has("whirlwind", "2d8+9", dc=27)),
)
_EARTH = (
    _Body("Str 16, Dex 8, Con 13", hp=13, natural_armor=7, slam="1d6",
          feats="Improved Bull Rush, Power Attack"),
    _Body("Str 20, Dex 8, Con 17", hp=34, natural_armor=9, slam="1d8",
          feats="Cleave"),
    _Body("Str 24, Dex 8, Con 17", hp=68, natural_armor=10, slam="2d6",
          feats="Greater Bull Rush, Improved Overrun"),
    _Body("Str 28, Dex 8, Con 19", hp=95, natural_armor=12, slam="2d8",
          feats="Awesome Blow"),
    _Body("Str 30, Dex 8, Con 21", hp=136, natural_armor=14, slam="2d10",
          feats="Greater Overrun, Improved Sunder"),
    _Body("Str 34, Dex 8, Con 21", hp=168, natural_armor=16, slam="2d10",
          feats="Improved Critical (slam)"),
)
_FIRE = (
    _Body("Str 10, Dex 13, Con 10", hp=11, natural_armor=3, slam="1d4",
          feats="Dodge, Improved Initiative, Weapon Finesse", trick=has("burn", "1d4", dc=11)),
    _Body("Str 12, Dex 17, Con 14", hp=30, natural_armor=3, slam="1d6",
          feats="Mobility", trick=has("burn", "1d6", dc=14)),
    _Body("Str 14, Dex 21, Con 14", hp=60, natural_armor=4, slam="1d8",
          feats="Iron Will, Spring Attack", trick=has("burn", "1d8", dc=16)),
    _Body("Str 18, Dex 25, Con 16", hp=85, natural_armor=5, slam="2d6",
          feats="Combat Reflexes", trick=has("burn", "2d6", dc=18)),
    _Body("Str 24, Dex 27, Con 18", hp=123, natural_armor=6, slam="2d8",
          feats="Blind-Fight", trick=has("burn", "2d8", dc=20)),
    _Body("Str 26, Dex 29, Con 18", hp=152, natural_armor=8, slam="2d8",
          feats="Lightning Stance", trick=has("burn", "2d10", dc=22)),
)
_WATER = (
    _Body("Str 14, Dex 10, Con 13", hp=13, natural_armor=6, slam="1d6",
          feats="Power Attack", trick=has("vortex", "1d6+3", dc=13)),
    _Body("Str 16, Dex 12, Con 15", hp=30, natural_armor=6, slam="1d8",
          feats="Cleave", trick=has("vortex", "1d8+4", dc=15)),
    _Body("Str 20, Dex 14, Con 17", hp=68, natural_armor=6, slam="1d8",
          feats="Dodge, Great Cleave", trick=has("vortex", "1d8+5", dc=19)),
    _Body("Str 24, Dex 18, Con 19", hp=95, natural_armor=8, slam="2d6",
          feats="Improved Bull Rush", trick=has("vortex", "2d6+7", dc=22)),
    _Body("Str 28, Dex 20, Con 19", hp=123, natural_armor=9, slam="2d8",
          feats="Improved Sunder, Lightning Reflexes", trick=has("vortex", "2d8+9", dc=25)),
    _Body("Str 30, Dex 22, Con 19", hp=152, natural_armor=9, slam="2d10",
          feats="Improved Critical (slam)", trick=has("vortex", "2d10+10", dc=28)),
)
# fmt: on


def _rows(
    element: str, bodies: tuple[_Body, ...], good_saves: str, speed: int, **fields: Any
) -> Iterator[Row]:
    for place, (age, body) in enumerate(zip(_AGES, bodies, strict=True)):
        single = age.dr == 0
        yield Row(
            f"{age.name} {element} elemental",
            f"CR {age.cr}, N {age.size} outsider; {element}, elemental",
            f"{body.scores}, Int {age.wits}, Wis 11, Cha 11",
            Figures(age.hit_dice, body.hp, age.hit_dice, good_saves, body.natural_armor, speed),
            Arm(
                f"{2 - single} slam {body.slam}",
                *["burn"] * (element == "fire"),
                strength_halves=2 + (single and element != "fire"),
            ),
            feats=", ".join(each.feats for each in bodies[: place + 1]),
            dr=dr(age.dr) * (not single),
            abilities=(body.trick,) if body.trick else (),
            **fields,
        )


ROWS = (
    *_rows(
        "air", _AIR, "Fort, Ref", 100, notes="flies; airborne foes have −1 to attack and damage against it"
    ),
    *_rows(
        "earth",
        _EARTH,
        "Fort, Will",
        20,
        notes="glides through earth; +1 to attack and damage when it and its foe touch the ground",
    ),
    *_rows("fire", _FIRE, "Fort, Ref", 50),
    *_rows(
        "water",
        _WATER,
        "Fort, Ref",
        20,
        notes="swims 90 ft; +1 to attack and damage when it and its foe touch water",
    ),
)
