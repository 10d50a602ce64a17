"""A power, from the words that describe it. What cannot be read for certain is left to the GM."""

import re
from dataclasses import replace

from pyrules._content.afflictions import affliction
from pyrules._content.conditions import DEAD
from pyrules._content.outcomes import Span
from pyrules._model.effects import Effect, Power, Save
from pyrules._model.fight import ROUNDS_IN
from pyrules._statblocks.converting import phrases
from pyrules._statblocks.converting.lookup import DICE

SEE_TEXT = "as its text says"
_AREA = re.compile(
    r"\b(?:cone(?:shaped)?|line(?! of (?:sight|effect))|radius|burst|spread|cloud"
    r"|all (?:\w+ ){0,2}(?:creatures|opponents|foes|enemies|those"
    r"|beings)|creatures (?:within|in|adjacent)"
    r"|(?:any|each|every) (?:\S+ ){0,2}?(?:creature|opponent|foe) (?:\S+ ){0,3}?(?:within|in the"
    r"|adjacent)|(?:anyone|those|non-\w+) within|adjacent creatures|all [^.;]{0,80} within \d+"
    r"|(?:the|secondary) targets|any creature (?:viewing|that (?:sees|witnesses)))\b",
    re.IGNORECASE,
)
# What follows these is what a failed save brings.
_ON_FAILURE = re.compile(r"\b(?:or(?: else)?|to (?:avoid|resist|prevent|keep from))\b")
_FAILS = re.compile(r"\b(?:[Ff]ail(?:s|ed|ing|ure)?)\b")
# The outcome ends at these, and is not read if it depends on one of those.
_ASIDE = re.compile(
    r"[;(]|-(?=[a-z]+ )(?<=[a-z]{5}-)(?=the|a |this|if)|\b(?:if|while|unless|until|but|though|although"
    r"|after|when|as long as|which|in which|as if|as per|as though)\b"
)
_DEPENDS = re.compile(
    r"\b(?:HD|Hit Dice|by \d+ or more|already|instead|either|whichever|random(?:ly)?|following|second"
    r"|both|the other|per|each round|every round|additional|extra|half (?:of )?(?:this|which|that)"
    r"|permanently .* for \d\S*)\b|\bor\b"
)
_TWIST = re.compile(
    r"\b(?:either|instead|partial|penalty|speed|heals?|dies|slain|if it hits|except|only|new save"
    r"|for the next \d rounds|reduces the (?!damage)\w+|half of this|effects of an?)\b",
    re.IGNORECASE,
)
# Such a save comes only now and then, or is for a weapon: it is not what using the ability does.
_BESIDE_THE_POINT = re.compile(
    r"\b(?:On a critical hit|Against creatures|(?:[Ee]ach|[Ee]very) (?:morning|day|hour)|every time|wielder"
    r"|that weapon takes|attended object|critically hit|is also affected|any round it remains)\b"
)
# A save that comes only after so many sentences is taken for an afterthought.
_FAR_DOWN = 4
_VICTIM = re.compile(
    r"\b(?:targets?|victims?|opponents?|foes?|enem(?:y|ies)|(?:an?|any|each|one|first) (?:\S+ ){0,2}?creature"
    r"|creatures|creature struck|non-\w+|those|any(?:one|thing)|others)\b",
    re.IGNORECASE,
)
_A_THING = re.compile(r"\b(?:weapon|item|matter)\b[^.]*$")
# Dice that are for things, that heal, or that need an attack roll which the reading lacks.
_NOT_PLAIN = re.compile(
    r"structure|object|ship|healing|works like|(?:swarm|This) attack (?:is made|that)|critical mod"
)
_SINGLE = re.compile(r"\b(?:(?:a|any) single (?:\w+ )?|can \w+ any )(?:target|creature|opponent)\b")
_THE_TARGET = re.compile(r"(?:^The|\bunless the) (?:target|victim|attacker)\b")
_HALVES = re.compile(r"\bhalf\b|\bhalves?\b")
_NEGATES = re.compile(r"\b(?:negates?|avoids?|resists?)\b")
_DIES = re.compile(
    r"^ (?:die|be slain|be killed|instantly die|die instantly)(?: instantly| immediately)?(?: of \w+| "
    r"from \w+)?[.,]?\s*$"
)


def _clause(text: str) -> str:
    return _ASIDE.split(text, maxsplit=1)[0]


def _effects(clause: str) -> tuple[tuple[Effect, ...], bool]:
    """The conditions that a clause gives, and whether every one of them has its duration."""
    if _DIES.match(clause):
        return (Effect("", conditions=(DEAD,)),), True
    spans: dict[Span, list[str]] = {}
    whole = True
    clause = re.sub(r"\d+[- ](?:feet|foot)\b| up to(?= \d)", "", clause)  # only a duration's figure is left
    for name, end in phrases.conditions_in(clause):
        span = None if name == "prone" else phrases.span_in(clause[end:], r"^(?:[^\d]{0,60}?\bfor)? ")
        whole &= (
            bool(span) or name in {"prone", "petrified", "fatigued", "exhausted"} or "permanent" in clause
        )
        spans.setdefault(span or Span(), []).append(name)
    effects = (
        Effect("", conditions=tuple(dict.fromkeys(names)), **span._asdict()) for span, names in spans.items()
    )
    return tuple(effects), whole


def _with_outcome(power: Power, damaging: str, afflicting: str) -> Power:
    damaging, afflicting = ("" if _DEPENDS.search(each) else each for each in (damaging, afflicting))
    doses, (effects, whole) = phrases.doses_in(damaging), _effects(afflicting)
    if doses:
        power = replace(power, damage=doses[0].dice, damage_type=doses[0].type, more_damage=doses[1:])
    if effects:
        power = replace(power, effect=effects[0], more_effects=effects[1:])
    unread = (
        not (doses or effects) or not whole or re.search(r"penalty|pushed|cursed?\b|\bfeet\b", afflicting)
    )
    return replace(power, remark=SEE_TEXT if unread else "")


def _after_damage(text: str) -> str:
    """From its first figure on, so that the words which lead up to the damage cannot spoil it."""
    found = re.search(rf"(?:additional |extra )?{DICE}|\b\d+ (?:points|permanent|negative)", text)
    return _clause(text[found.start() :]) if found else ""


def _outcome(power: Power, text: str, *, rides: bool) -> Power:
    told = phrases.sentences(text)
    place = next((place for place, each in enumerate(told) if phrases.save_phrase(each)), None)
    if place is None:
        return _with_outcome(power, "", "")
    save, earlier, later = (
        phrases.save_phrase(told[place]),
        "".join(told[:place][-1:]),
        "".join(told[place + 1 : place + 2]),
    )
    assert save
    if place >= _FAR_DOWN or _BESIDE_THE_POINT.search(told[place]):
        return _with_outcome(power, "", "")
    before, after = told[place][: save.start()], told[place][save.end() :]
    verdict = save[0] + after[:60].partition(" or ")[0] + before[-30:]
    failure = _ON_FAILURE.search(after[:70])
    failed = ""
    if only_then := re.search(r"\bif (?:it|he|she|they) fails?\b", before):
        failed = _after_damage(before[: only_then.start()]) or before[: only_then.start()]
    elif _FAILS.search(before):
        failed = _clause(after)
    elif failure and not re.search(r"\bcheck\b|\bhalf\b|\)", after[: failure.start()] * ("(" not in save[0])):
        failed = _clause(after[failure.end() :])
    elif (fails := _FAILS.search(later[:60])) and not re.search(r"succe|\bby \d|second|again", later):
        failed = _clause(later[fails.end() :])
    cause = before if phrases.doses_in(before) or phrases.conditions_in(before) else earlier
    if cause.startswith(("In addition", "Additionally")) and phrases.doses_in("".join(told[: place - 1])):
        cause = ""  # it is only a part of what the save is against
    if _HALVES.search(verdict) or (_HALVES.search(later[:90]) and re.search(r"succe|\bsav", later[:90])):
        damaging = _after_damage(cause) or _after_damage(failed)
        return _with_outcome(
            replace(power, on_save="half"),
            damaging,
            failed or (_clause(cause) if _NEGATES.search(after) else ""),
        )
    if failed:
        # A rider's own dice are in its attack's line already.
        anyway = "" if rides or phrases.doses_in(failed) else _after_damage(before)
        if not anyway and not rides and phrases.doses_in(before + earlier):
            return replace(_with_outcome(power, failed, failed), remark=SEE_TEXT)
        return _with_outcome(
            replace(power, on_save="full" if anyway else "negates"), anyway or failed, failed
        )
    if _NEGATES.search(verdict) or re.search(r"\bunless\b", before):
        cause = re.sub(r"\([^()]*\)", "", re.split(r"\bunless\b", cause)[0])
        if not (phrases.doses_in(cause) and phrases.conditions_in(cause)) and not re.search(
            r"\bif\b|\bimmune\b", cause
        ):
            return _with_outcome(power, _after_damage(cause), cause)
    return _with_outcome(power, "", "")


def read_power(text: str, *, rides: bool = False, usual: Save | None = None) -> Power | None:
    """None unless the text names a save, or deals plain damage with none. `rides`: it follows a hit."""
    text = re.sub(r" \(as [\w ]+ spell\)(?= for)", "", text)  # it would cut off the duration
    told = [each for each in phrases.sentences(text) if not each.startswith("For example")]
    text, opening = " ".join(told), " ".join(told[:3])
    saves = phrases.saves_named(text) or ([usual] if usual else [])
    saving = next(filter(phrases.save_phrase, told), "")
    touch = None if rides else re.search(r"\b(ranged|melee) touch\b", opening)
    single = _SINGLE.search(opening) or _THE_TARGET.search(saving)
    power = Power(
        aim="area" if not (rides or touch or single) and _AREA.search(f"{opening} {saving}") else "one",
        delivery="direct" if not touch else "ranged touch" if touch[1] == "ranged" else "melee touch",
        descriptors=phrases.descriptors_in(text),
        affects=("living",)
        * bool(re.search(r"\b(?:[Aa]ll|[Aa]ny|[Ee]ach|[Ee]very) living\b(?! and)|^Living\b", opening)),
        once=bool(
            re.search(r"(?:cannot be affected|immune|not subject)[^.]{0,90}(?:24 hours|(?:one|1) day)", text)
        ),
    )
    if not saves:
        power = _with_outcome(power, _after_damage(opening), "")
        plain = power.damage and not (_says_more(text, power) or _NOT_PLAIN.search(opening))
        return power if plain else None
    phrase = phrases.save_phrase(text)  # the one with a DC, if any has one
    save = next(iter(phrases.saves_named(phrase[0]) if phrase else ()), saves[0])
    power = replace(power, save=save, on_save="negates")
    if re.search(r"\b(?:HD|Hit Dice)\b", text):
        return _with_outcome(power, "", "")
    power = _outcome(power, text, rides=rides)
    return replace(power, remark=SEE_TEXT) if len(saves) > 1 or _says_more(text, power) else power


def is_a_weakness(text: str) -> bool:
    """Whether the save is the creature's own: it must make one, and nobody else is named by then."""
    before = phrases.before_save(text)
    return bool(re.search(r"\b(?:must|(?:unless|if) it|forces|by making|can attempt a)\b", before)) and not (
        _VICTIM.search(before) or _A_THING.search(before) or _AREA.search(before) or phrases.action_in(before)
    )


def _says_more(text: str, power: Power) -> bool:
    """Whether the text has dice, a condition or a twist that the reading lacks."""
    read = {name for effect in power.effects for name in effect.conditions}
    unread = {
        name for name, _ in phrases.conditions_in(re.sub(r"(?<![^.])[^.]* effects?\.", "", text))
    } - read
    named = max(len(phrases.doses_in(text)), len(re.findall(rf"{DICE} points", text)))
    doses = named > bool(power.damage) + len(power.more_damage)
    return bool(unread) or doses or bool(_TWIST.search(text))


def _field(text: str, label: str) -> str:
    found = re.search(
        rf"\b(?:{label}):? (.*?)(?:;|\.(?: |$)(?!for)|, (?:cure|effect|frequency|secondary|damage)|$)",
        text,
        re.IGNORECASE,
    )
    return found[1] if found else ""


def read_affliction(name: str, text: str) -> Power | None:
    """From the line that gives its save, onset, frequency, effect and cure, in either edition."""
    found = re.search(
        r"(?:\b[Ss]ave:? (?:Fort|Will|Ref|DC)|\bFort\w* DC \d+,)[^.]*?\b(?:frequency|effect|incubation"
        r"|initial)\b.*",
        text,
    )
    if not found:
        return None
    line = found[0]
    save: Save = next(iter(phrases.saves_named(line)), "fort")
    onset = phrases.span_in(_field(line, "onset|incubation period")) or Span()
    daily = "incubation" in line
    frequency = _field(line, "frequency").replace("rd.", "round").replace("min.", "minute")
    unit = re.match(r"1[/ ](round|minute|hour|day)", frequency)
    toll = _field(line, "(?:initial )?effect|initial (?:and secondary )?damage" + "|damage" * daily)
    doses, conditions = phrases.doses_in(_clause(toll)), phrases.conditions_in(_clause(toll))
    cure = re.match(r"(\d) ", _field(line, "cure"))
    if (
        not (doses or conditions)
        or re.search(r"\bor\b", toll)
        or (frequency and not unit and frequency != "once")
    ):
        return Power(save=save, on_save="negates", effect=Effect(name), remark=SEE_TEXT)
    every = ROUNDS_IN[unit[1] if unit else "day" if daily else "round"]
    lasting = phrases.span_in(frequency, "for ")
    times = (lasting.rounds or 0) // every or None if lasting else None if unit or daily else 1
    staged = bool(re.search(r"\bsecondary\b", line))
    power = affliction(
        name,
        *doses,
        save=save,
        every=every,
        times=1 if staged else times,
        onset=onset,
        cure=int(cure[1]) if cure else 2 * daily,
    )
    effects = () if onset != Span() else _effects(toll)[0]
    lasts = [each for each in effects if each.rounds or each.lasts]
    if effects and not lasts and power.effect:
        power = replace(power, effect=replace(power.effect, conditions=effects[0].conditions))
    elif effects:
        first, *more = (
            *power.effects,
            *(
                replace(
                    each, name=each.conditions[0].capitalize(), origin=f"{name} {each.conditions[0]}".lower()
                )
                for each in effects
            ),
        )
        power = replace(power, effect=first, more_effects=tuple(more))
    unread = staged or (conditions and (lasts or not effects)) or _clause(toll) != toll
    return replace(power, remark=SEE_TEXT if unread else "")
