"""What an import accepts. A whole bestiary is about 2 MB of text, or 15 MB of XML."""

from pyrules._errors import InputError

MEGABYTE = 1_000_000
MOST_BYTES = 50 * MEGABYTE
MOST_CREATURES = 20_000


def check_size(size: int, subject: str = "it") -> None:
    if size > MOST_BYTES:
        raise InputError(f"{subject} is over the limit of {MOST_BYTES // MEGABYTE} MB; split it up")


def check_count(creatures: int) -> None:
    if creatures > MOST_CREATURES:
        raise InputError(f"it holds more than {MOST_CREATURES:,} creatures; split it up")


def decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("it is not UTF-8 text; save it as plain text in UTF-8, or paste its text") from None
