"""Data as text: compact JSON, deflated where size matters, and never read past a limit."""

import binascii
import json
import zlib
from base64 import b64decode, urlsafe_b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2b
from typing import Any

from pyrules._errors import InputError, SaveError
from pyrules._save import limits


class CutShort(InputError):
    """Deflated data is sound as far as it goes, but its end is missing."""


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Report whatever cannot be read inside as damage to `what`."""
    try:
        yield
    except InputError as error:
        raise SaveError(f"{what} is damaged. {error}") from None


def dump(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def parse(text: str | bytes | None) -> Any:
    if text is None:
        raise InputError("A part of it is missing.")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"It stops making sense at line {error.lineno}, column {error.colno}.") from None
    except ValueError:
        raise InputError("A part of it cannot be read.") from None
    except RecursionError:
        raise InputError("It is nested too deeply.") from None
    level = [data]
    for _ in range(limits.DEEPEST_NESTING):
        level = [
            inner
            for outer in level
            if type(outer) in (dict, list)
            for inner in (outer.values() if type(outer) is dict else outer)
        ]
        if not level:
            return data
    raise InputError("It is nested too deeply.")


def is_whole(text: str) -> bool:
    """JSON can spell half a surrogate pair, which no file or link could hold."""
    return text.encode(errors="replace").decode() == text


def digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()


def deflate(text: str, level: int = 1, words: bytes = b"") -> str:
    """A zlib stream in URL-safe base64. The stream has an end mark and a checksum of its own."""
    stream = zlib.compressobj(level, zdict=words)
    return urlsafe_b64encode(stream.compress(text.encode()) + stream.flush()).decode().rstrip("=")


def inflate(packed: str | None, largest: int = limits.LARGEST_INFLATED_RECORD, words: bytes = b"") -> bytes:
    if packed is None:
        raise InputError("A part of it is missing.")
    whole = packed[:-1] if len(packed) % 4 == 1 else packed  # a lone last character holds no byte
    stream = zlib.decompressobj(zdict=words)
    try:
        data = stream.decompress(b64decode(whole + "=" * (-len(whole) % 4), b"-_"), largest + 1)
    except (binascii.Error, ValueError, zlib.error):
        raise InputError("Some of its characters have been changed or lost.") from None
    if len(data) > largest:
        raise InputError(f"It unpacks to more than {largest // 1_000_000} MB.")
    if not stream.eof:
        raise CutShort("Its end is missing.")
    return data
