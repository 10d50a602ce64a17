"""The public log. A sentence of the GM's log is retold if the table below knows it, and else left out.

Names are first replaced by one character each, which says whose side it is on. So a pattern can keep the
figures of the party and never those of a foe, and one that is reworded in the flow goes unsaid.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict, get_args

from pyrules._content.conditions import CONDITIONS
from pyrules._flow.names import names_in, public_name
from pyrules._model.log import Entry, Tone
from pyrules._model.sheet import Template
from pyrules._rules.actions import ACTIONS
from pyrules._views.seat.sight import SOMETHING, Sight

LOOK_BACK = 100
_MOST_LINES = 25

_ALLIES, _FOES, _UNSEEN = 0xE000, 0xE100, 0xE200  # private characters; a fight has at most 200 creatures
_MARKS = re.compile("[\ue000-\ue2ff]")
_CONDITION = f"(?:{'|'.join(CONDITIONS)})"
_WORDS = {
    "ALLY": "[\ue000-\ue0ff]",
    "FOE": "[\ue100-\ue1ff]",
    "SEEN": "[\ue000-\ue1ff]",
    "OTHER": "[\ue100-\ue2ff]",
    "ANYONE": "[\ue000-\ue2ff]",
    "NUM": r"[-−]?\d+",
    "HOW": "(?:charges and |takes the opening and )?",
    "HARM": r"\d+(?: and \d+| nonlethal| [A-Z][a-z]{2} (?:damage|drain)| negative levels)*",
    "STATE": f"{_CONDITION}(?: and {_CONDITION})*",
    "MOVES": f"(?:{'|'.join(each[0] for each in ACTIONS.values())})",
}
_WHOLE = r"\g<0>"
_RETOLD = {
    # Time and turns
    r"Round \d+|Surprise round|The fight is over|Time passes: \d+ \w+": _WHOLE,
    r"The party (?:rests for 8 hours|catches its breath for 10 minutes)": _WHOLE,
    r"SEEN(?:'s turn| delays| readies an action| takes the readied action)": _WHOLE,
    r"SEEN (?:has fled|enters the fight)": _WHOLE,
    r"ALLY: initiative NUM|ALLY(?:, ALLY)* can level up": _WHOLE,
    r"(SEEN MOVES)(?:: .*)?": r"\1",
    # Attacks
    r"(ALLY HOWhits OTHER)(?: for .+?)? with .+?: (NUM) against .*": r"\1 with \2",
    r"(ALLY HOWmisses ANYONE): (NUM) against NUM": r"\1 with \2",
    r"(ANYONE HOWhits ALLY(?: for HARM)?) with .*": r"\1",
    r"(SEEN HOWhits FOE)(?: for .+?)? with .*": r"\1",
    r"(SEEN HOWmisses SEEN): .*": r"\1",
    r"ALLY's (?:guard|parry with .+), NUM against NUM, (?:succeeds|fails).*": _WHOLE,
    r"(FOE's (?:guard|parry))(?: with .+)?, NUM against NUM, (succeeds|fails).*": r"\1 \2",
    r"(SEEN parries ANYONE)'s NUM": r"\1",
    r"(SEEN) (?:deflects|catches the rock,) ANYONE's NUM.*": r"\1 stops the missile",
    r"An image of SEEN bursts": _WHOLE,
    r"(ALLY aids ALLY): .*": r"\1",
    r"(ALLY's [a-z ]+ on FOE: NUM) against (?:CMD|DC) NUM": r"\1",
    r"(FOE's [a-z ]+ on SEEN): NUM against (?:CMD|DC) NUM": r"\1",
    r"SEEN (?:falls prone|is pinned|is swallowed|latches on to SEEN)": _WHOLE,
    r"The grapple between SEEN and SEEN ends": _WHOLE,
    r"(SEEN's stunt (?:succeeds|fails)): .*": r"\1",
    # Spells and abilities
    r"(ALLY (?:casts|uses) .+?)(?: on ANYONE.*|, as (?:the|a) .*)": r"\1",
    r"ALLY (?:casts|uses|learns|summons|smites|keeps|loses) .+(?<!which provokes)": _WHOLE,
    r"ALLY(?: now has: .+|: .+ o(?:n|ff))": _WHOLE,
    r"(FOE) casts .*": r"\1 casts a spell",
    r"(FOE) uses .*": r"\1 uses an ability",
    r"(ALLY (?:saves|fails the save))(?: against .+)? (with NUM)": r"\1 \2",
    r"(FOE (?:saves|fails the save))(?: against .+)? with NUM": r"\1",
    r"(ALLY saves)(?:, and| against) .*": r"\1",
    r"(ALLY) fails to shake off .*": r"\1 fails the save",
    r"(ALLY's [^:]+: NUM)(?: against DC NUM(, a (?:success|failure)))?": r"\1\2",
    r"(ALLY has [^,]+?)(?: for \d.*|, .*)?": r"\1",
    r"(SEEN is STATE)(?: \(.*| for \d.*|, .*)": r"\1",
    r"ALLY is (?:STATE|conscious again|stable|disabled|dead|dying; dead at NUM)": _WHOLE,
    r"(FOE) is (?:dead|unconscious|dying; dead at NUM)": r"\1 is down",
    r".+ ends on ALLY(?:, ALLY)*": _WHOLE,
    # Wounds
    r".+ deals (HARM) to (ALLY)": r"\2 takes \1",
    r".+ deals [1-9].* to (FOE)|(FOE) takes [1-9].*": r"\1\2 is wounded",
    r"ALLY (?:takes HARM|heals \d+.*|(?:trades \d+ reserve|sleeps|rests)\b.*)": _WHOLE,
}
# These name nobody, so they are told only after the sentence that they follow.
_SEQUELS = frozenset({"It fails", "Both are grappled", "The hold is broken"})
_PATTERNS = [
    (re.compile(re.sub("|".join(_WORDS), lambda word: _WORDS[word[0]], pattern)), retold)
    for pattern, retold in _RETOLD.items()
]
# A creature that has been removed or renamed since is not marked, so its name is left in the sentence.
_TEMPLATE = re.compile(rf", (?:{'|'.join(get_args(Template))})\b")
_TARGETS = re.compile(f"({_WORDS['ALLY']} (?:casts|uses) .+) on .+")

Cast = tuple[
    tuple[str, str, int], ...
]  # each name, as the players know it, and the first character of its kind


class PublicLine(TypedDict):
    text: str
    tone: Tone


def public_log(sight: Sight, entries: Sequence[Entry]) -> list[PublicLine]:
    """The newest first."""
    cast = tuple(
        sorted(
            (
                each.name,
                public_name(each),
                _UNSEEN if each.id not in sight.seen else _ALLIES if each.side == "party" else _FOES,
            )
            for each in sight.fight.combatants
        )
    )
    lines: list[PublicLine] = []
    for entry in entries if cast else ():
        early = entry.tone == "turn" and entry.round > sight.table.round
        if not early and (text := _retell(entry.text, entry.secret, cast)) and not _is_old_news(text, lines):
            lines.append({"text": text, "tone": entry.tone})
    return lines[: -_MOST_LINES - 1 : -1]


def _is_old_news(text: str, lines: list[PublicLine]) -> bool:
    """Nobody sees a fallen foe go from dying to dead."""
    name = text.removesuffix(" is down.")
    return name != text and text == next((each["text"] for each in lines[::-1] if name in each["text"]), "")


@lru_cache(maxsize=4 * LOOK_BACK)
def _retell(text: str, secret: bool, cast: Cast) -> str:
    """An entry that was secret when it was written names no foe, though that foe may be in sight now."""
    marks: dict[str, str] = {}
    names: dict[int, str] = {}
    for place, (name, public, kind) in enumerate(cast):
        mark = place + (_UNSEEN if secret and kind == _FOES else kind)
        names[mark], marks[name] = SOMETHING if mark >= _UNSEEN else public, chr(mark)
        marks.setdefault(public, chr(mark))  # as it was logged before it took a template
    marked = _TEMPLATE.sub("", names_in(marks).sub(lambda found: marks[found[0]], _MARKS.sub("", text)))
    told: list[str] = []
    for whole in marked.removesuffix(".").split(". "):
        sentence = _TARGETS.sub(r"\1", whole) if secret else whole
        if retold := sentence if told and sentence in _SEQUELS else _sentence(sentence):
            told.append(retold)
    return " ".join(f"{_capital(each).translate(names)}." for each in told)


def _sentence(marked: str) -> str:
    return next(
        (found.expand(retold) for pattern, retold in _PATTERNS if (found := pattern.fullmatch(marked))), ""
    )


def _capital(marked: str) -> str:
    return SOMETHING.capitalize() + marked[1:] if ord(marked[0]) >= _UNSEEN else marked
