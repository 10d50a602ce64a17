"""Poisons, diseases and curses, from their figures."""

from dataclasses import replace

from pyrules._content.outcomes import Span
from pyrules._dice import NO_DICE, Dice
from pyrules._model.effects import Dose, Effect, Ongoing, Power, Repeat, Save


def affliction(
    name: str,
    *doses: Dose,
    save: Save = "fort",
    every: int = 1,
    times: int | None = None,
    cure: int = 1,
    onset: Span = Span(),  # noqa: B008
    conditions: tuple[str, ...] = (),
) -> Power:
    """A toll `every` so many rounds, `times` in all. With no onset, the failed save brings the first."""
    delayed = onset != Span()
    later = times and times - (not delayed)
    rapid = every == 1 and not delayed
    effect = Effect(
        name,
        conditions=conditions,
        ongoing=Ongoing(doses[0].dice, doses[0].type, doses[1:]) if doses else None,
        repeat=Repeat(save, cure=cure, every=every),
        rounds=later if rapid else None,
        counter=None if rapid else later,
        onset=onset.lasts or (Dice(modifier=1) if delayed else NO_DICE),
        onset_unit=onset.rounds or 1,
    )
    power = Power(save=save, on_save="negates", effect=None if later == 0 else effect)
    if delayed or not doses:
        return power
    return replace(power, damage=doses[0].dice, damage_type=doses[0].type, more_damage=doses[1:])
