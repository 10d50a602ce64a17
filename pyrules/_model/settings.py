"""The ten points on which tables read the house rules differently. The defaults are the usual readings."""

from dataclasses import dataclass
from typing import Literal

from pyrules._model.values import hashed_once


@hashed_once
@dataclass(frozen=True)
class Settings:
    natural_armor: Literal["defense", "dr", "half dr"] = "defense"
    extra_attacks: Literal["iteratives", "penalty"] = "iteratives"
    extra_attack_penalty: int = 2  # for each extra attack, when they are bought with a penalty
    reactions_refill: Literal["turn", "round"] = "turn"
    guard_cost: Literal["reaction", "free"] = "reaction"
    armor_enhancement: Literal["dr", "defense"] = "dr"
    natural_rolls: Literal["automatic", "totals"] = "automatic"
    parry_against: Literal["any", "melee", "shields any"] = "any"
    provoking: Literal["three kinds", "also ranged and standing"] = "three kinds"
    critical_cap: int | None = None
    sleep: Literal["maximums", "everything"] = "maximums"
