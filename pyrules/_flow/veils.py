"""What can take a hit away without a reaction: concealment, mirror images, a free hand, fortification."""

from typing import Literal, NamedTuple

from pyrules._dice import D100, MOST_SIDES, Dice
from pyrules._flow.effects import change_effect
from pyrules._flow.run import Run
from pyrules._flow.strike import Strike
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Effect
from pyrules._model.frames import AttackFrame
from pyrules._rules.attack import catching_dc
from pyrules._rules.checks import save
from pyrules._rules.hurdles import Hurdle

_NEAR_MISS = 5


class Veil(NamedTuple):
    why: str = ""  # the attack misses after all
    image: Effect | None = None  # that loses one of its images


CLEAR = Veil()


def veiled(run: Run, frame: AttackFrame, blow: Strike) -> Veil:
    """Settled before any guard or parry, so that no reaction is wasted."""
    match = blow.aimed
    if frame.ruled_miss:
        return Veil("the GM rules it so")
    if not (match.miss_chance or match.images):
        return CLEAR
    if not match.hits(blow.natural, blow.total):
        near = blow.natural > 1 and match.defense.value - blow.total <= _NEAR_MISS
        return Veil(image=match.images if near else None)
    if chance := match.miss_chance:
        rolled = run.amount(
            frame, "miss chance", D100, f"Miss chance: {chance} or less misses", "miss-chance"
        )
        if rolled <= chance:
            return Veil(f"{rolled} on a {chance}% miss chance")
    if match.images:
        dice = Dice.of(1, 1 + min(MOST_SIDES - 1, match.images.counter or 0))
        if run.amount(frame, "images", dice, "Mirror images: only a 1 finds the real one", "miss-chance") > 1:
            return Veil("it strikes an image", match.images)
    return CLEAR


def pop_image(run: Run, victim: Combatant, images: Effect) -> None:
    for effect in victim.stance.effects:
        if effect.id == images.id and effect.counter:
            change_effect(run, victim, effect, counter=effect.counter - 1)
            run.say(f"An image of {victim.name} bursts. {effect.counter - 1} left.", "miss-chance")


def stopped_freely(
    run: Run, frame: AttackFrame, blow: Strike
) -> Literal["", "deflects missiles", "catches rocks"]:
    """The defense that stops a missile, if one does."""
    match = blow.match
    if not blow.hits or (frame.guardian and blow.victim.id != frame.guardian):
        return ""
    if match.deflectable:
        return "deflects missiles"
    if (dc := catching_dc(match, run.profile(blow.attacker))) is None:
        return ""
    hurdle = Hurdle(save(match.target, "ref"), dc)
    _, caught = run.attempt(
        frame, f"catch {blow.victim.id}", blow.victim, f"Reflex to catch the rock, DC {dc}", hurdle
    )
    return "catches rocks" if caught else ""


def is_fortified(run: Run, frame: AttackFrame, blow: Strike) -> bool:
    chance = blow.match.fortified
    title = f"Fortification: {chance} or less makes it a plain hit"
    return chance > 0 and run.amount(frame, "fortification", D100, title, "critical-hits") <= chance
