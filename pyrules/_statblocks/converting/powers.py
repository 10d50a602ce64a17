"""Special attacks that are printed in a regular enough form to be played. The others stay notes."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pyrules._content.features import has
from pyrules._dice import NO_DICE, Dice
from pyrules._model.effects import Effect, Ongoing, Power, Repeat, Save
from pyrules._model.gear import ExtraDamage, Weapon
from pyrules._model.sheet import Ability, Sheet
from pyrules._statblocks.converting.guesses import Guesses
from pyrules._statblocks.converting.lookup import DICE, SCORE_WORDS, damage_type, feature, first_dice
from pyrules._statblocks.printed import Printed

_TYPED_DAMAGE = re.compile(
    rf"({DICE}) (?:points of )?(acid|cold|electricity|fire|sonic|force|negative|positive"
    r"|bludgeoning|piercing|slashing)\b",
    re.IGNORECASE,
)
_SCORE_DAMAGE = re.compile(
    rf"(?:effect|damage):? ({DICE}|\d) ({SCORE_WORDS})\b"
    r"(?: damage)?( drain)?(?= ?[;.]|$|, secondary)",
    re.IGNORECASE,
)
_BURNS_FOR = Dice.of(1, 4)  # rounds


def with_powers(sheet: Sheet, printed: Printed, guesses: Guesses) -> Sheet:
    readers = (_breath_weapon, _channel, _trample, _poison, _paralysis, _distraction, _burn)
    abilities = (*(ability for read in readers if (ability := read(printed))), *_static_dice(printed))
    weapons = [_with_riders(held, printed, abilities) for held in sheet.weapons]
    return replace(
        sheet, weapons=_with_grab(weapons, printed, guesses), abilities=(*sheet.abilities, *abilities)
    )


def _static_dice(printed: Printed) -> Iterator[Ability]:
    for name in ("sneak attack", "constrict", "rend"):
        if "/day" not in feature(printed, name) and (dice := first_dice(_about(printed, name))):
            yield Ability(feature=name, dice=dice)


def _about(printed: Printed, name: str) -> str:
    """What the block says of a special attack: its entry if that has numbers, or else its description."""
    entry = feature(printed, name)
    return entry if re.search(r"\d", entry) else printed.descriptions.get(name, "")


def _dc(text: str) -> int:
    """0 unless the text names exactly one DC."""
    found = set(re.findall(r"\bDC ?(\d{1,2})\b", text))
    return int(found.pop()) if len(found) == 1 else 0


def _save(text: str, usual: Save) -> Save:
    saves: dict[str, Save] = {"Fort": "fort", "Ref": "ref", "Will": "will"}
    found = re.search(r"\b(Fort|Ref|Will)", text)
    return saves[found[1]] if found else usual


def _daily_uses(text: str) -> int | None:
    found = re.search(r"\b(\d{1,2}|once|twice)(?: times)?(?: ?/ ?| per | a )(?:day|hour)", text)
    return {"once": 1, "twice": 2}.get(found[1]) or int(found[1]) if found else None


def _breath_weapon(printed: Printed) -> Ability | None:
    text = _about(printed, "breath weapon")
    if not text:
        return None
    every = re.search(rf"every ({DICE}|\d{{1,2}}) rounds", text)
    uses = _daily_uses(text)
    blasts, dc = _TYPED_DAMAGE.findall(text.replace("neg. ", "negative ")), _dc(text)
    power = None
    if len(blasts) == 1 and dc:
        dice, energy = blasts[0]
        power = Power(
            "area",
            damage=Dice.parse(dice),
            damage_type=energy.lower(),
            save=_save(text, "ref"),
            dc=dc,
            on_save="negates" if "negates" in text and "half" not in text else "half",
        )
    recharge = Dice.parse(every[1]) if every else NO_DICE
    return has("breath weapon", uses=uses, recharge=recharge, dc=dc, power=power, text=text)


def _channel(printed: Printed) -> Ability | None:
    text = feature(printed, "channel (?:positive|negative) energy")
    dice, dc = first_dice(text), _dc(text)
    if not dice:
        return None
    healing = "positive" in text.lower()
    harm = Power("area", damage=dice, damage_type="negative", save="will", dc=dc)
    return Ability(
        f"Channel {'positive' if healing else 'negative'} energy",
        "supernatural",
        uses=_daily_uses(text),
        dc=dc,
        power=Power("allies", healing=dice) if healing else harm if dc else None,
        text=text,
    )


def _trample(printed: Printed) -> Ability | None:
    text = feature(printed, "trample")
    dice, dc = first_dice(text), _dc(text) or _dc(printed.descriptions.get("trample", ""))
    if not (dice and dc):
        return None
    return has("trample", str(dice), dc=dc, text=text)


def _poison(printed: Printed) -> Ability | None:
    text = printed.descriptions.get("poison", "")
    dc = _dc(text)
    if not dc:
        return None
    found = _SCORE_DAMAGE.search(text)
    if not found or "onset" in text.lower():
        # The save can be rolled, but what follows is the GM's to apply.
        power = Power(save="fort", dc=dc, on_save="negates", effect=Effect("Poison"))
        return has("poison", dc=dc, power=power, text=text)
    dice, score = Dice.parse(found[1]), damage_type(found[2] + (found[3] or "")) or ""
    rounds = re.search(r"1/r(?:oun)?d\.? for (\d{1,2}) r", text)
    # The failed save is the first of its rounds.
    later = int(rounds[1]) - 1 if rounds else 0
    effect = (
        Effect("Poison", ongoing=Ongoing(dice, score), repeat=Repeat("fort"), rounds=later)
        if later > 0
        else None
    )
    power = Power(damage=dice, damage_type=score, save="fort", dc=dc, on_save="negates", effect=effect)
    return has("poison", dc=dc, power=power, text=text)


def _paralysis(printed: Printed) -> Ability | None:
    text = _about(printed, "paralysis")
    lasts, dc = re.search(rf"({DICE}|\d{{1,2}}) rounds?", text), _dc(text)
    if not dc:
        return None
    effect = Effect("Paralysis", conditions=("paralyzed",), lasts=Dice.parse(lasts[1] if lasts else ""))
    power = Power(save=_save(text, "fort"), dc=dc, on_save="negates", effect=effect)
    return Ability("Paralysis", "supernatural", "passive", dc=dc, power=power, text=text)


def _distraction(printed: Printed) -> Ability | None:
    text = _about(printed, "distraction")
    if "swarm" not in printed.subtypes or not (dc := _dc(text)):
        return None
    effect = Effect("Nauseated", conditions=("nauseated",), rounds=1)
    power = Power(save="fort", dc=dc, on_save="negates", effect=effect)
    return Ability("Distraction", action="passive", dc=dc, power=power, text=text)


def _burn(printed: Printed) -> Ability | None:
    text = feature(printed, "burn")
    dice, dc = first_dice(text), _dc(text)
    if not (dice and dc):
        return None
    effect = Effect("Burning", ongoing=Ongoing(dice, "fire"), repeat=Repeat("ref"), lasts=_BURNS_FOR)
    power = Power(save="ref", dc=dc, on_save="negates", effect=effect)
    return Ability("Burn", action="passive", dc=dc, power=power, text=text)


def _with_riders(held: Weapon, printed: Printed, abilities: tuple[Ability, ...]) -> Weapon:
    """Join each word after "plus" to the special attack that gives its numbers."""
    names = {ability.key: ability.key for ability in abilities} | {"improved grab": "grab"}
    names |= {word: word for word in ("grab", "trip", "poison", "disease")}
    riders, extras = [], list(held.extras)
    for rider in held.riders:
        word = rider.lower()
        entry = feature(printed, re.escape(word))
        amount = re.match(rf"[a-z ]+\(({DICE}|\d{{1,2}})(?: levels?)?[,)]", entry, re.IGNORECASE)
        kind = {"energy drain": "negative levels", "bleed": "bleed", "burn": "fire"}.get(word)
        if kind and amount and all(extra.type != kind for extra in extras):
            extras.append(ExtraDamage(Dice.parse(amount[1]), kind))
            if word not in names:
                continue
        riders.append(names.get(word) or entry or rider)
    # Every swarm's attack distracts, though most blocks do not say so after "plus".
    if "no roll" in held.traits and "distraction" in names and "distraction" not in riders:
        riders.append("distraction")
    return replace(held, riders=tuple(riders), extras=tuple(extras))


def _with_grab(weapons: list[Weapon], printed: Printed, guesses: Guesses) -> tuple[Weapon, ...]:
    """3.5 lists improved grab apart from the attack that has it."""
    natural = [held.name for held in weapons if held.kind != "manufactured" and not held.ranged]
    if not (natural and feature(printed, "improved grab")) or any("grab" in held.riders for held in weapons):
        return tuple(weapons)
    text = printed.descriptions.get("improved grab", "").lower().partition(".")[0]
    grabbers = [name for name in natural if name.lower() in text] or natural
    if len(grabbers) > 1 and grabbers is natural:
        grabbers = [
            guesses.choose("grab", "The block does not say which attack has improved grab.", *natural)
        ]
    return tuple(
        replace(held, riders=(*held.riders, "grab")) if held.name in grabbers else held for held in weapons
    )
