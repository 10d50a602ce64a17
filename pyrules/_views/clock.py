"""Game time in words. A campaign begins at eight in the morning of its first day."""

from pyrules._model.fight import ROUNDS_A_MINUTE

_FIRST_MINUTE = 8 * 60


def _minutes(clock: int) -> int:
    return clock // ROUNDS_A_MINUTE + _FIRST_MINUTE


def day_of(clock: int) -> int:
    return _minutes(clock) // (24 * 60) + 1


def time_of_day(clock: int) -> str:
    minutes = _minutes(clock)
    return f"Day {day_of(clock)}, {minutes // 60 % 24:02}:{minutes % 60:02}"
