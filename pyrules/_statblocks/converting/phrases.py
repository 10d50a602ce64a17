"""The stock phrases of an ability's description. Each reader gives nothing sooner than guess."""

import re

from pyrules._content.outcomes import Span
from pyrules._dice import NO_DICE, Dice
from pyrules._model.effects import SCORES, Dose, Save, Score
from pyrules._model.fight import ROUNDS_IN
from pyrules._model.sheet import ActionKind
from pyrules._statblocks.converting.lookup import DICE, SCORE_WORDS, damage_type

_COUNTS = {
    "a": 1,
    "an": 1,
    "one": 1,
    "once": 1,
    "two": 2,
    "twice": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "seven": 7,
    "eight": 8,
    "nine": 9,
    "ten": 10,
}
_COUNT = rf"\d{{1,3}}|{'|'.join(_COUNTS)}"
_AMOUNT = rf"(?<![\w+-])({DICE}|{_COUNT})"
_SAVES: dict[str, Save] = {"fort": "fort", "ref": "ref", "will": "will"}
_SAVE = r"\b(Fort(?:itude)?|Ref(?:lex)?|Will)\b"
_NAMED_SAVE = re.compile(
    rf"{_SAVE}(?= sav| half| halves| negates| partial|,? \(?DC| \d)|(?:DC ?\d\d?,? |save:? ){_SAVE}"
    rf"|\b(fortitude|reflex|will)(?= save\b| saving throw)"
)
_SAVE_DC = re.compile(
    rf"DC ?(\d\d?),? (?i:{_SAVE})|(?i:{_SAVE})(?: saves?| saving throws?| half| halves| negates| "
    rf"partial)?[ ,;]{{1,2}}\(?(?:DC ?)(\d\d?)\b(?! ?\+)"
)
_PLAIN_DC = re.compile(r"\bDC ?(\d\d?)\b(?! ?\+)(?! (?:[A-Z]|caster|concentration|check))")
_ENERGY = (
    "acid|cold|electricity|electrical|fire|sonic|force|negative energy|positive energy|nonlethal|bleed"
    "|bludgeoning|piercing|slashing"
)
_DAMAGE = re.compile(
    rf"{_AMOUNT} (?:(?:points?|hit points) (?:of )?)?(?:permanent |temporary )?"
    rf"(?:({_ENERGY}|negative levels?)\b|({SCORE_WORDS})\b(?: (drain))?(?! bleed|-based| score| modifier)"
    rf"|(damage)\b)",
    re.IGNORECASE,
)
_DURATION = re.compile(rf"{_AMOUNT} (round|minute|hour|day)s?\b(?! ?/| per\b| for every| plus| \+)")
_CONDITIONS = {
    "asleep": "asleep|(?:put|lulled) to sleep|^sleep",
    "blinded": "(?<!light )blind(?:ed|ness|s)?(?! ?-?(?:fight|sight|sense))",
    "confused": "confused",
    "cowering": "cower(?:ing)?",
    "dazed": "daze[ds]",
    "dazzled": "dazzle[ds]",
    "deafened": "deaf(?:en(?:ed|s)|ness)?",
    "entangled": "entangle[ds]",
    "exhausted": "exhaust(?:ed|ion)",
    "fascinated": "fascinate[ds]",
    "fatigued": "fatigue[ds]?",
    "frightened": "frighten(?:ed|s)",
    "nauseated": "nausea(?:te[ds])?",
    "panicked": "panic(?:ked|s)?",
    "paralyzed": "paraly(?:ze[ds]|sis)",
    "petrified": "petrif(?:ied|ies)|turn(?:ed|s)? (?:in)?to (?:solid )?stone",
    "prone": "prone",
    "shaken": "shaken",
    "sickened": "sicken(?:ed|s)",
    "slowed": "slowed",
    "staggered": "stagger(?:ed|s)",
    "stunned": "stun(?:ned|s)",
    "unconscious": "unconscious(?:ness)?",
}
_CONDITION = re.compile("|".join(rf"\b({words})\b" for words in _CONDITIONS.values()), re.IGNORECASE)
_ACTIONS: dict[str, ActionKind] = {
    "standard": "standard", "full-round": "full", "move": "move", "free": "free", "swift": "free",
    "immediate": "immediate",
}  # fmt: skip
_DESCRIPTORS = (
    "mind-affecting|fear|poison|disease|death|sleep|paralysis|curse|charm|compulsion|sonic|illusion|polymorph"
)


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])(?<!\bft\.)(?<!\bvs\.)(?<!\brd\.) +(?=[A-Z])", text)


def amount_of(word: str) -> Dice:
    return Dice.parse(str(_COUNTS.get(word.lower(), word)))


def saves_named(text: str) -> list[Save]:
    """Each kind once, in order."""
    words = (next(filter(None, found.groups())).lower() for found in _NAMED_SAVE.finditer(text))
    return list(
        dict.fromkeys(save for word in words for start, save in _SAVES.items() if word.startswith(start))
    )


def save_phrase(text: str) -> re.Match[str] | None:
    return _SAVE_DC.search(text) or _NAMED_SAVE.search(text)


def before_save(text: str) -> str:
    """Nothing, if it names no save."""
    save = save_phrase(text)
    return text[: save.start()] if save else ""


def dc_in(text: str) -> int:
    """That of the first save, or else the one DC that is no skill's; otherwise 0."""
    if found := _SAVE_DC.search(text):
        return int(found[1] or found[4])
    plain = set(_PLAIN_DC.findall(text))
    return int(plain.pop()) if len(plain) == 1 else 0


def doses_in(text: str) -> tuple[Dose, ...]:
    doses = []
    for amount, energy, score, drain, _ in _DAMAGE.findall(text):
        kind = damage_type(energy or f"{score} {drain}".strip()) or "untyped"
        if amount.lower() not in _COUNTS or kind == "negative levels":
            doses.append(Dose(amount_of(amount), kind))
    return tuple(doses)


def conditions_in(text: str) -> list[tuple[str, int]]:
    """Each with where its word ends."""
    names = list(_CONDITIONS)
    return [(names[(found.lastindex or 1) - 1], found.end()) for found in _CONDITION.finditer(text)]


def span_in(text: str, before: str = "") -> Span | None:
    """The first stretch of time, which must follow the pattern `before`."""
    found = re.search(before + _DURATION.pattern, text, re.IGNORECASE)
    if not found:
        return None
    amount, unit = amount_of(found[1]), ROUNDS_IN[found[2].lower()]
    return Span(amount, unit if unit > 1 else None) if amount.pools else Span(rounds=amount.modifier * unit)


def action_in(text: str) -> ActionKind | None:
    text = re.sub(
        r"\(or until[^)]*|(?<![^.])[^.]*\b(?:suppress|resume|dismiss|escape|break free|check made"
        r"|switch|transfer(?:red)?|can remove|save as an?)[^.]*",
        "",
        text,
    )
    found = re.search(
        rf"\b(?:[Aa]s|[Tt]ak(?:es?|ing)|is|[Uu]sing|[Ss]pend(?:s|ing)?) (?:an? )?({'|'.join(_ACTIONS)})"
        r"[ -]action",
        text,
    )
    if found:
        return _ACTIONS[found[1]]
    return "full" if re.search(r"\bspending \d+ (?:minute|hour)|\bmake a charge\b", text) else None


def uses_in(text: str) -> int | None:
    """A use that comes back in hours is one a day: no fight is so long."""
    found = re.search(
        rf"(?<![\w+-])({_COUNT})(?: times| rounds)?(?: ?/ ?| per | a | each | every (?:\S+ )?)(?:day|hour"
        rf"|week)",
        text,
        re.IGNORECASE,
    )
    return amount_of(found[1]).modifier if found else None


def recharge_in(text: str) -> Dice:
    if re.search(r"\bonce (?:per|a|every|each) minute", text, re.IGNORECASE):
        return Dice(modifier=ROUNDS_IN["minute"])
    span = span_in(text, r"(?:\bevery |once per |must wait |again for )")
    if span is None or (span.rounds or 1) > ROUNDS_IN["minute"] * 10 or (span.lasts and span.rounds):
        return NO_DICE
    return span.lasts or Dice(modifier=span.rounds or 0)


def descriptors_in(text: str) -> tuple[str, ...]:
    kinds = re.findall(r"\b(?:is|are) (?:an? )?([\w, -]{3,80}?) (?:effects?|attacks?|ability)\b", text)
    named = (
        word
        for kind in kinds
        if not re.search(r"\b(?:not|immune|to|by)\b", kind)
        for word in re.findall(rf"\b(?:{_DESCRIPTORS})\b", kind)
    )
    return tuple(dict.fromkeys(named))


def score_in(text: str) -> Score | None:
    found = re.search(rf"DCs? (?:is|are) ({SCORE_WORDS})[- ]based", text, re.IGNORECASE)
    return next((score for score in SCORES if found and found[1].lower().startswith(score)), None)
