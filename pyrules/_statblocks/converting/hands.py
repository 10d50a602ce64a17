"""How many combat modes a creature has, and which of its natural attacks can fill them."""

from dataclasses import replace

from pyrules._statblocks.converting.guesses import Guesses
from pyrules._statblocks.converting.lookup import feature, has_feat
from pyrules._statblocks.converting.routines import Arms, Routine
from pyrules._statblocks.printed import Printed

_HANDED = ("humanoid", "monstrous humanoid", "giant")
_HANDLESS = ("animal", "dragon", "ooze", "vermin")
_WEAPON, _SPECIAL = "A natural weapon", "A special mode"


def _hands_in(routine: Routine, arms: Arms, kind: str) -> int:
    hands = 0
    for entry in routine:
        held = arms[entry.weapon]
        if held.kind == kind and "handless" not in held.traits and not entry.other_end:
            both = held.effort == "two-handed"
            # `3 shuriken` are thrown one after another, but `2 longbows` take four hands.
            hands += (1 if held.ranged and not both else entry.attack.count) * (1 + both)
    return hands


def count_modes(printed: Printed, routines: list[Routine], arms: Arms, guesses: Guesses) -> int:
    wielded, clawed = (
        max((_hands_in(routine, arms, kind) for routine in routines), default=0)
        for kind in ("manufactured", "natural")
    )
    many = has_feat(printed, "Multiweapon Fighting") or feature(printed, "multiweapon")
    if many:
        both = (_hands_in(each, arms, "manufactured") + _hands_in(each, arms, "natural") for each in routines)
        wielded = max([wielded, *both])
    ordinary = printed.type == "humanoid" and printed.classes and not many
    hands = 2 if ordinary else min(100, max(2, wielded, clawed))

    def choose(reason: str, likeliest: int) -> int:
        options = {
            f"{count} combat modes" if count else "No combat modes": count
            for count in (likeliest, hands, 2, 0)
        }
        return options[guesses.choose("modes", reason, *options)]

    if (printed.scores.get("int", 10) or 0) <= 2:
        return choose("It holds a weapon, but is not intelligent.", 0) if wielded else 0
    if wielded or printed.type in _HANDED:
        return hands if hands == 2 or many else choose(f"Its attacks seem to take {hands} hands.", hands)
    if printed.type in _HANDLESS:
        return 0
    four_legged = feature(printed, "rake|pounce|trample") or any(
        held.base == "hoof" for held in arms.values()
    )
    shapeless = {"swarm", "incorporeal"} & set(printed.subtypes)
    armed = clawed or printed.classes or (printed.type in ("fey", "undead") and not shapeless)
    has_hands = armed and printed.type != "magical beast" and not four_legged
    return choose("The block does not say whether it has hands.", hands if has_hands else 0)


def sort_attacks(routines: list[Routine], arms: Arms, modes: int, guesses: Guesses) -> Arms:
    """An attack that gives way to a held weapon is a natural weapon. Any other is a special mode."""
    if not modes:
        return {name: replace(held, kind="special") for name, held in arms.items()}
    sorted_arms = dict(arms)
    for name, held in arms.items():
        if held.kind != "natural":
            continue
        used = [routine for routine in routines if any(entry.weapon == name for entry in routine)]
        wielded = [_hands_in(routine, arms, "manufactured") for routine in used]
        clawed = [_hands_in(routine, arms, "natural") for routine in used]
        if held.ranged or any(sum(hands) > modes for hands in zip(wielded, clawed, strict=True)):
            likeliest, reason = _SPECIAL, f"{name} is used while its hands are full."
        elif "modes" not in guesses.made and all(each.kind != "manufactured" for each in arms.values()):
            likeliest, reason = _WEAPON, f"{name} may or may not give way to a held weapon."
        else:
            continue
        if guesses.choose(f"kind of {name}", reason, likeliest, _WEAPON, _SPECIAL) == _SPECIAL:
            sorted_arms[name] = replace(held, kind="special")
    return sorted_arms
