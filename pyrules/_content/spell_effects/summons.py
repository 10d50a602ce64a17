"""Spells that bring creatures into the fight."""

from pyrules._content.outcomes import Casting, Does, Gives, Outcome, Roll, dice, flat, per
from pyrules._dice import Dice
from pyrules._model.effects import Summons

_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ONE = Dice(modifier=1)


def _elementals(size: str) -> str:
    return ", ".join(f"{size} {element} elemental" for element in ("air", "earth", "fire", "water"))


# By spell level: what both kinds of summoning offer.
_SHARED = (
    "Dire rat, Dog, Dolphin, Eagle, Fire beetle, Poison frog, Pony, Viper",
    "Giant frog, Giant spider, Goblin dog, Horse, Hyena, Octopus, Squid, Wolf, Worker ant",
    "Aurochs, Boar, Cheetah, Constrictor snake, Crocodile, Dire bat, Electric eel, Giant ant, Gorilla, "
    "Leopard, Monitor lizard, Shark, Wolverine",
    "Bison, Deinonychus, Dire ape, Dire boar, Dire wolf, Drone ant, Giant scorpion, Giant wasp, "
    "Grizzly bear, Lion, Pteranodon, Rhinoceros",
    "Ankylosaurus, Dire lion, Giant moray eel, Orca, Woolly rhinoceros",
    "Dire bear, Dire tiger, Elasmosaurus, Elephant, Giant octopus, Triceratops",
    "Brachiosaurus, Dire crocodile, Dire shark, Giant squid, Mastodon, Roc, Tyrannosaurus",
    "",
    "",
)
_ELEMENTAL_SIZES = {2: "Small", 4: "Medium", 5: "Large", 6: "Huge", 7: "Greater", 8: "Elder"}
_MONSTERS = (
    "",
    "Giant centipede, Lemure",
    "Dretch, Lantern archon",
    "Hell hound, Hound archon, Fire mephit",
    "Babau, Bearded devil, Bralani, Kyton, Salamander, Xill",
    "Erinyes, Invisible stalker, Lillend, Shadow demon, Succubus",
    "Bebilith, Bone devil, Vrock",
    "Barbed devil, Hezrou",
    "Astral deva, Ghaele, Glabrezu, Ice devil, Nalfeshnee, Trumpet archon",
)
_ALLIES = (
    "Giant centipede, Mite, Stirge",
    "",
    "Giant crab",
    "Fire mephit, Giant stag beetle, Griffon, Owlbear, Satyr, Tiger",
    "Cyclops, Ettin, Girallon, Manticore",
    "Bulette, Hill giant, Stegosaurus, Stone giant",
    "Fire giant, Frost giant",
    "Cloud giant, Purple worm",
    "Pixie, Storm giant",
)


def _calls(name: str, count: Roll | Dice = _ONE, *, planar: bool = False) -> Does:
    def summons(casting: Casting) -> Summons:
        return Summons(name, count(casting) if callable(count) else count, planar)

    return Does(Gives(), aim="self", save=None, summons=summons)


def _list(level: int, own: tuple[str, ...], *, planar: bool) -> Outcome:
    """One creature of the spell's level, 1d3 of the level below, or 1d4+1 of any lower."""

    def options(_: Casting) -> dict[str, Does]:
        found = {}
        for lower in range(level, 0, -1):
            count = (_ONE, Dice.of(1, 3), Dice.of(1, 4, 1))[min(2, level - lower)]
            elementals = _elementals(_ELEMENTAL_SIZES[lower]) if lower in _ELEMENTAL_SIZES else ""
            beasts = {*_SHARED[lower - 1].split(", "), "Giant centipede"}
            for name in sorted(
                filter(None, f"{_SHARED[lower - 1]}, {elementals}, {own[lower - 1]}".split(", "))
            ):
                label = f"{name} × {count}" if count.pools else name
                found[label] = _calls(name, count, planar=planar and name in beasts)
        return found

    return options


# fmt: off
TABLE: dict[str, Outcome] = {
    **{f"summon monster {numeral}": _list(level, _MONSTERS, planar=True) for level,
       numeral in enumerate(_NUMERALS, 1)},
    **{f"summon nature's ally {numeral}": _list(level, _ALLIES, planar=False)
       for level, numeral in enumerate(_NUMERALS, 1)},
    "summon swarm": {name: _calls(name) for name in ("Bat swarm", "Rat swarm", "Spider swarm")},
    "insect plague": _calls("Wasp swarm", flat(per(3, most=6))),
    "creeping doom": _calls("Centipede swarm", flat(4)),
    "elemental swarm": {name: _calls(name, dice(2, 4)) for name in _elementals("Large").split(", ")},
    "giant vermin": {name: _calls(name, flat(count))
                     for name, count in (("Giant centipede", 3), ("Giant spider", 2), ("Giant scorpion", 1))},
    "changestaff": _calls("Treant"),
    "liveoak": _calls("Treant"),
    "mount": {name: _calls(name) for name in ("Horse", "Pony")},
    "shambler": _calls("Shambling mound", dice(1, 4, 2)),
}
