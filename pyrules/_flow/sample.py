"""The fight behind "Try a sample fight"."""

from pyrules._content.bestiary import creature
from pyrules._content.sample import PARTY
from pyrules._flow import play
from pyrules._model.commands import Join
from pyrules._model.fight import Fight


def sample_fight(seed: int = 0) -> Fight:
    """Set up, with the monsters' initiative rolled and the party's still to enter."""
    fight = Fight(name="Giant's pass", seed=seed)
    for sheet in PARTY:
        play(fight, Join(sheet, "party", member=True))
    for name, count in (("Hill giant", 1), ("Ogre", 2), ("Giant scorpion", 1)):
        play(fight, Join(creature(name), count=count))
    return fight
