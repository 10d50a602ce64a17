"""The bracket after an attack bonus: `1d8+6/19-20/x3 plus 2d6 cold and grab`."""

import re
from dataclasses import replace

from pyrules._statblocks.printed import Damage, PrintedAttack
from pyrules._statblocks.reading.text import DICE, number, split_list, squeeze

_THREAT = re.compile(
    r"[/,;]? ?(?:crit(?:ical)?:? )?(?<![\dd+-])(1\d)(?: ?- ?20(?!\d)|(?<=/1\d)\+(?![ \d]))"
    r"|(?:/|[,;]? ?crit(?:ical)?:?|[,;](?= ?20 ?(?:$|/|,? ?x))|(?<=\d) (?=20/x)) ?(20)(?![\dd])",
    re.IGNORECASE,
)
_MULTIPLIER = re.compile(
    r"[/,;]? ?(?:crit(?:ical)?:? )?(?<![a-z])[x*] ?([2-9])(?!\d)|/ ?([2-4])x?(?=$| plus|/)", re.IGNORECASE
)
_TERM = rf"(?:{DICE}|\d{{1,4}}(?![\dd%]))"
_AMOUNT = re.compile(rf"{_TERM}(?: ?[+-] ?-?{_TERM}){{0,6}}", re.IGNORECASE)
_SIGNED_TERM = re.compile(rf"([+-]*)({_TERM})")
_RIDER = re.compile(
    r"[,;&]| (?:plus|and)\b|/(?= ?\d{1,3}d\d|(?!round|day|level)[a-z]{3})| \+ (?=[a-z])", re.IGNORECASE
)
# In `1d6+4+1d6 cold` the last dice are a rider; in `1d10+1d6+13` they are the weapon's.
_JOINED_RIDER = re.compile(rf"(?<=\d) ?\+ ?(?={DICE} [a-z])", re.IGNORECASE)
_OTHER_END = re.compile(rf"[,/] ?{DICE}", re.IGNORECASE)
_NOT_DAMAGE = re.compile(r"(?:rounds?|minutes?|hours?|days?|ft|feet)\b|[/-]")
_BLEED = re.compile(rf"bleed \(?\[?({DICE}|\d{{1,3}})\]?\)?", re.IGNORECASE)
_FILLER = re.compile(r"\b(?:points? of|damage)\b|\*")


def read_amount(text: str) -> Damage | None:
    """The damage that `text` starts with; the words after it are its kind."""
    if bleed := _BLEED.fullmatch(text):
        text = f"{bleed[1]} bleed"
    found = _AMOUNT.match(text)
    if not found:
        return None
    kind = squeeze(_FILLER.sub("", text[found.end() :].lower()))
    if _NOT_DAMAGE.match(kind):
        return None
    dice, bonus = "", 0
    for signs, term in _SIGNED_TERM.findall(found[0].lower().replace(" ", "")):
        sign = "-" if "-" in signs else "+"
        if "d" in term:
            dice += sign + term
        else:
            bonus += number(sign + term)
    return Damage(dice.removeprefix("+"), bonus, kind)


def with_damage(attack: PrintedAttack, bracket: str) -> PrintedAttack:
    """The attack with all that its bracket says."""
    bracket = re.sub(r"(?<![\w])d(?=\d)", "1d", bracket)
    threat, multiplier = _THREAT.search(bracket), _MULTIPLIER.search(bracket)
    rest = re.sub(r"[(\[] ?[)\]]", "", _MULTIPLIER.sub("", _THREAT.sub("", bracket)))
    # PCGen repeats the grip inside the bracket; one book prints half a point of damage.
    rest = re.sub(r"^\([^()]{1,30}\) ?|(?<=\d)\.5\b", "", rest.strip())
    parts = split_list(_JOINED_RIDER.sub(" plus ", rest), _RIDER)
    damage = read_amount(parts[0]) if parts else None
    second, extras, effects = None, [], []
    for index, part in enumerate(parts[1:] if damage else parts):
        amount = read_amount(part)
        if amount is None:
            effects.append(part.strip("*").removeprefix("plus "))
        elif damage and index == 0 and not amount.kind and _OTHER_END.search(rest):
            second = amount
        else:
            extras.append(amount)
    return replace(
        attack,
        damage=damage,
        second_damage=second,
        threat=int(threat[1] or threat[2]) if threat else 20,
        multiplier=int(multiplier[1] or multiplier[2]) if multiplier else 2,
        extras=tuple(extras),
        effects=tuple(effects),
    )
