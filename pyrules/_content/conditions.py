"""The core conditions, as the numbers they change and the things they forbid."""

from typing import Literal, NamedTuple

from pyrules._model.effects import Bonus, Stat

Flag = Literal[
    "no dex",
    "helpless",
    "no actions",
    "no reactions",
    "no opportunity",
    "no attacks",
    "no charge",
    "one action",
    "move only",
    "half speed",
    "immobile",
    "blind",
    "unseen",
    "prone",
    "incorporeal",
    "no speech",
    "turned",  # it fights for the other side
    "out",  # of the fight, for as long as it lasts
]


class Condition(NamedTuple):
    summary: str
    bonuses: tuple[Bonus, ...] = ()
    flags: tuple[Flag, ...] = ()
    replaces: tuple[str, ...] = ()  # milder conditions that do not add to it


def _penalty(amount: int, *stats: Stat) -> tuple[Bonus, ...]:
    return tuple(Bonus(stat, -amount) for stat in stats)


_FEAR = _penalty(2, "attack", "saves", "skills")
_INERT: tuple[Flag, ...] = ("helpless", "no dex", "no actions", "no reactions", "immobile", "out")
_IDLE: tuple[Flag, ...] = ("no actions", "no reactions")

# An effect with this among its conditions kills, and is not kept.
DEAD = "dead"
CONDITIONS: dict[str, Condition] = {
    "asleep": Condition("Helpless until woken or wounded", flags=_INERT),
    "banished": Condition("Gone from the fight", flags=(*_IDLE, "immobile", "out")),
    "blinded": Condition(
        "−2 Defense, flat-footed, 50% miss chance, −4 on Perception and Str and Dex skills",
        _penalty(2, "defense"),
        ("blind",),
    ),
    "confused": Condition("Rolls each turn for what it does", flags=("no opportunity",)),
    "cowering": Condition("No actions, −2 Defense, no Dex", _penalty(2, "defense"), (*_IDLE, "no dex")),
    "dazed": Condition("No actions or reactions", flags=_IDLE),
    "dazzled": Condition("−1 attack", _penalty(1, "attack")),
    "deafened": Condition("−4 initiative; a spell fails one time in five", _penalty(4, "initiative")),
    "dominated": Condition("Fights for the other side", flags=("turned", "out")),
    "entangled": Condition(
        "−2 attack, −4 Dex, half speed",
        (Bonus("attack", -2), Bonus("dex", -4)),
        ("half speed", "no charge"),
    ),
    "exhausted": Condition(
        "−6 Str and Dex, half speed", _penalty(6, "str", "dex"), ("half speed", "no charge"), ("fatigued",)
    ),
    "fascinated": Condition("No actions", flags=_IDLE),
    "fatigued": Condition(
        "−2 Str and Dex, no running or charging", _penalty(2, "str", "dex"), ("no charge",)
    ),
    "flat-footed": Condition("No Dex to Defense, no reactions", flags=("no dex",)),
    "frightened": Condition("−2 attacks, saves and checks; flees", _FEAR, replaces=("shaken",)),
    "grappled": Condition(
        "−2 attack, −4 Dex, no attacks of opportunity",
        (Bonus("attack", -2), Bonus("grapple", 2), Bonus("dex", -4)),
        ("no opportunity", "immobile"),
    ),
    "helpless": Condition("Dex 0, open to a coup de grace", flags=_INERT),
    "hobbled": Condition("Half speed", flags=("half speed",)),
    "incorporeal": Condition("Half damage from magic, none from the rest", flags=("incorporeal",)),
    "invisible": Condition(
        "+2 attack, foes flat-footed, 50% miss chance", (Bonus("attack", 2),), ("unseen",)
    ),
    "nauseated": Condition("One move action only", flags=("move only", "one action", "no opportunity")),
    "off balance": Condition("No attacks of opportunity", flags=("no opportunity",)),
    "panicked": Condition(
        "−2 saves and checks; can only flee",
        _penalty(2, "saves", "skills"),
        ("no attacks", "no opportunity", "out"),
        ("shaken", "frightened"),
    ),
    "paralyzed": Condition("Helpless", flags=_INERT),
    "petrified": Condition("Helpless", flags=_INERT),
    "pinned": Condition(
        "−4 Defense, no Dex, can only try to escape",
        _penalty(4, "defense"),
        ("no dex", "no attacks", "no reactions", "immobile"),
        ("grappled",),
    ),
    "prone": Condition(
        "−4 melee attack; Defense −4 in melee, +4 at range", _penalty(4, "melee_attack"), ("prone",)
    ),
    "shaken": Condition("−2 attacks, saves and checks", _FEAR),
    "sickened": Condition("−2 attacks, damage, saves and checks", (*_FEAR, Bonus("damage", -2))),
    "silenced": Condition("Cannot speak, and so cannot cast", flags=("no speech",)),
    "slowed": Condition(
        "One action, half speed, −1 attack, Defense and Reflex",
        _penalty(1, "attack", "defense", "ref"),
        ("one action", "half speed"),
    ),
    "staggered": Condition("One move or standard action a turn", flags=("one action",)),
    "stunned": Condition("No actions, −2 Defense, no Dex", _penalty(2, "defense"), (*_IDLE, "no dex")),
    "total defense": Condition(
        "+4 dodge, no attacks of opportunity", (Bonus("defense", 4, "dodge"),), ("no opportunity",)
    ),
    "unconscious": Condition("Helpless", flags=_INERT),
}
