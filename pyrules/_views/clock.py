"""Game time in words. A campaign begins at eight in the morning of its first day."""

from pyrules._model.fight import ROUNDS_A_MINUTE

_FIRST_MINUTE = 8 * 60


def time_of_day(clock: int) -> str:
    days, minutes = divmod(clock // ROUNDS_A_MINUTE + _FIRST_MINUTE, 24 * 60)
    return f"Day {days + 1}, {minutes // 60:02}:{minutes % 60:02}"
