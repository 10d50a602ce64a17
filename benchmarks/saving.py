"""What it costs to play and save one command, as the fight and its log grow. CPython, without the browser."""

import time
import tracemalloc
from statistics import median

from pyrules._campaign import Campaign
from pyrules._content.bestiary import creature
from pyrules._flow import play
from pyrules._model import commands as do
from pyrules._model.fight import Fight
from pyrules._model.log import Entry

TAPS = 300


class Scene:
    def __init__(self, combatants: int, logged: int = 0) -> None:
        fight = Fight(seed=1)
        play(fight, do.Join(creature("Ogre"), count=combatants))
        play(fight, do.Begin())
        self.campaign, self.who, self.taps = Campaign(), fight.combatants[-1].id, 0
        self.fight = self.campaign.add_fight(
            fight, log=[Entry(f"Entry {n}.", "actions") for n in range(logged)]
        )

    def tap(self) -> float:
        self.taps += 1
        start = time.process_time()
        self.campaign.play(self.fight, do.Damage(self.who, 3) if self.taps % 2 else do.Heal(self.who, 3))
        self.campaign.book.commit()
        return time.process_time() - start


def main() -> None:
    scenes = {
        "12 combatants": Scene(12),
        "120 combatants": Scene(120),
        "12, and 5,000 entries": Scene(12, 5000),
    }
    rounds = [[scene.tap() for scene in scenes.values()] for _ in range(TAPS)]
    medians = [median(column) for column in zip(*rounds, strict=True)]
    for name, seconds in zip(scenes, medians, strict=True):
        print(f"{name}: {seconds * 1000:.2f} ms, {seconds / medians[0]:.2f} of the first")

    tracemalloc.start()
    scene = Scene(12)
    for action in range(1, 2501):
        scene.tap()
        if action in (500, 2500):
            print(f"Memory after {action:,} actions: {tracemalloc.get_traced_memory()[0] // 1000} KB")


if __name__ == "__main__":
    main()
