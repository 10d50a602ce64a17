"""One text, pasted or from a file: its markup comes off, and its creatures are found a piece at a time."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import replace

from pyrules._statblocks.markup import PIECE, Unmarker, pieces, plain
from pyrules._statblocks.reading.block import Block, NoStatBlock, Search
from pyrules._statblocks.reading.blocks import Finder
from pyrules._statblocks.reading.foreign import no_stat_block
from pyrules._statblocks.reading.identity import read_identity
from pyrules._statblocks.reading.signs import has_signs
from pyrules._statblocks.reading.text import clean

_SCANNED_AT_ONCE = 200_000
_FRONT_MATTER = re.compile(
    r"\s{0,20}--- *\n((?=\w[\w -]{0,60}:\s).{0,100000}?\n)(?:---|\.\.\.) *(?:\n|$)", re.DOTALL
)
_FENCE = re.compile(r"statblock *\n")
_OPENER = re.compile(r"([> \t]*)(```+|~~~+) ?")
_BARE_YAML = re.compile(r"^(?:layout|pf1e_stats|stats): ", re.MULTILINE)
_LONGEST_YAML = 100_000


def search_text(text: str, title: str = "") -> Search:
    """Raises NoStatBlock if it holds none. `title` names a note's one creature, if nothing else does."""
    for start in range(0, len(text), _SCANNED_AT_ONCE):
        if has_signs(text[start : start + _SCANNED_AT_ONCE + PIECE]):
            break
        yield start / len(text)
    else:
        raise NoStatBlock(no_stat_block(clean(text[:PIECE])))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    front = _FRONT_MATTER.match(text)
    held: list[Block] = []  # until it is known whether the first is the only one
    count = 0
    for step in _search_body(text[front.end() :] if front else text):
        if not isinstance(step, Block):
            yield step
        elif (count := count + 1) == 1:
            held = [step]
        else:
            yield from (*held, step)
            held = []
    if front and count < 2:
        from pyrules._statblocks.reading.notes import title_of, yaml_block

        if not (held and held[0].essentials == 4) and (own := yaml_block(front[1])).essentials > 1:
            # What the text has, such as its attacks, adds to the properties.
            held = [replace(own, fields=(held[0].fields if held else {}) | own.fields)]
        held = [_titled(block, **title_of(front[1])) for block in held]
    if not (held or count):
        raise NoStatBlock(no_stat_block(clean(plain(text[:PIECE]))))
    yield from (_titled(block, title) for block in held)


def _titled(block: Block, name: str, cr: str = "") -> Block:
    header = block.fields.get("header", "")
    who = read_identity(header)
    if name and (not who.name or (who.name == who.classes and not who.cr)):
        header = f"{name}\n{header}"
    return replace(block, fields=block.fields | {"header": header, "cr": block.fields.get("cr") or cr})


def _search_body(text: str) -> Search:
    done, in_yaml = 0, set()
    found: list[Block] = []

    def on_template(pairs: list[tuple[str, str]]) -> bool:
        from pyrules._statblocks.reading.forms import Form, key_of

        block = Form((key_of(label), clean(plain(value))) for label, value in pairs).block()
        found.extend([block] * (block.essentials > 1))
        return block.essentials > 1

    unmarker, finder = Unmarker(text, on_template), Finder()
    for part, is_yaml in _parts(text):
        if is_yaml:
            from pyrules._statblocks.reading.notes import yaml_block

            block = yaml_block(part)
            in_yaml.add(block.name)
            done += len(part)
            yield from (block, done / len(text))
            continue
        for piece in pieces(part):
            # Beside the plugin's blocks, a note has mostly prose.
            if not in_yaml or has_signs(piece):
                found += finder.feed(unmarker.plain(piece))
            done += len(piece)
            yield from (block for block in found if not in_yaml or block.name not in in_yaml)
            yield done / len(text)
            found.clear()
    # A note may repeat in its text what it gives the plugin, or quote a few numbers.
    yield from (
        each for each in finder.finish() if not in_yaml or (each.essentials == 4 and each.name not in in_yaml)
    )


def _parts(text: str) -> Iterator[tuple[str, bool]]:
    """The text, with the YAML of each `statblock` fence apart."""
    position = 0
    for fence in _FENCE.finditer(text):
        line = text.rfind("\n", 0, fence.start()) + 1
        if line < position or not (opener := _OPENER.fullmatch(text, line, fence.start())):
            continue
        closer = text.find(opener[2], fence.end(), fence.end() + _LONGEST_YAML)
        end = min(len(text), fence.end() + _LONGEST_YAML) if closer < 0 else closer
        quotes = rf"(?m)^(?: ?>){{{opener[1].count('>')}}}"
        yield text[position:line], False
        yield textwrap.dedent(re.sub(quotes, "", text[fence.end() : end])), True
        position = end + len(opener[2])
    yield text[position:], not position and len(text) < _LONGEST_YAML and bool(_BARE_YAML.search(text))
