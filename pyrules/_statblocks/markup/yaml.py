"""The YAML of a note, with every value as text.

Each top-level entry is loaded by itself, and only when it is asked for. So one that is not valid YAML,
as with a colon in a description, spoils no other.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from yaml.error import YAMLError
from yaml.loader import BaseLoader

from pyrules._statblocks.markup.links import without_links

Value = str | list["Value"] | dict[str, "Value"]

_ENTRY = re.compile(r"^[\"']?(\w[\w -]{0,60})[\"']?:(?=\s|$)", re.MULTILINE)
_SCALAR = re.compile(r"^( *(?:- )?[\w -]{1,60}: +| *- +(?![\w -]{1,60}:\s))(\S.*)$", re.MULTILINE)
_LONGEST_ENTRY = 30_000
_DEEPEST = 12


class _Loader(BaseLoader):
    """Follows no alias, which could expand without limit. In a note, a star is emphasis anyway."""

    def fetch_alias(self) -> None:
        raise YAMLError

    def fetch_more_tokens(self) -> None:
        if self.flow_level + len(self.indents) > _DEEPEST:
            raise YAMLError
        super().fetch_more_tokens()


def entries(text: str) -> Iterator[tuple[str, str]]:
    """Each top-level key, with the source of its value."""
    keys = list(_ENTRY.finditer(text))
    for key, following in zip(keys, [*keys[1:], None], strict=False):
        yield key[1], text[key.end() : following.start() if following else None][:_LONGEST_ENTRY]


def load(source: str) -> Value:
    """One value. What is not valid YAML is taken as it is typed."""
    source = "key:" + without_links(source).replace("\t", "  ")
    for attempt in (source, _SCALAR.sub(lambda line: line[1] + json.dumps(line[2].strip('"')), source)):
        with suppress(YAMLError, ValueError):
            value: Value = _Loader(attempt).get_single_data()["key"]
            return value
    return source.removeprefix("key:").strip()
