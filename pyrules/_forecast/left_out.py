"""What the exact odds do not count, in sentences for the GM."""

from pyrules._content.features.parts import Defense
from pyrules._forecast.attacks import Routine, costs_hit_points, is_countable, is_counted
from pyrules._model.sheet import Ability
from pyrules._rules.attack import catching_dc
from pyrules._rules.harm import type_label
from pyrules._rules.profile import Profile
from pyrules._rules.riders import hold_riders

_BETWEEN_ATTACKS = frozenset({"foe's turn", "own turn", "end of turn", "own attack"})


def uncounted(attacker: Profile, odds: Routine) -> list[Ability]:
    """The abilities of either side that the table would play in this attack, and its odds do not."""
    matches = [shot.match for shot in odds.shots]
    riders = [rider for match in matches for rider in match.riders if not is_counted(rider)]
    if any(rider.part.does == "grapple" for rider in riders):
        riders += hold_riders(attacker)
    abilities = [rider.ability for rider in riders]
    for match in matches:
        stopping: dict[Defense, object] = {
            "deflects missiles": match.deflectable,
            "catches rocks": catching_dc(match, attacker),
            "images": match.images,
            "fortification": match.fortified,
        }
        abilities += [
            each for rule, counts in stopping.items() if counts for each in match.target.bending(rule)
        ]
        abilities += [each for each, part in match.target.kit.triggers if part.moment not in _BETWEEN_ATTACKS]
    abilities += [each for each, part in attacker.kit.triggers if part.moment in {"own attack", "own turn"}]
    abilities += attacker.bending("shatters defenses") + attacker.bending("smites") * (
        attacker.does("smites") > 1
        and any(line.label.startswith("First smite") for match in matches for line in match.base.lines)
    )
    return list(dict.fromkeys(abilities))


def left_out_of_odds(attacker: Profile, odds: Routine) -> list[str]:
    matches = [shot.match for shot in odds.shots]
    extras = [extra for match in matches for extra in match.rolled]
    names = [ability.name for ability in uncounted(attacker, odds)]
    names += [reminder for match in matches for reminder in match.swing.reminders]
    names += [type_label(extra.type) for extra in extras if not costs_hit_points(extra.type)]
    notes = ["Guards and aid. The target is taken to stay on its feet until the last attack."]
    if names:
        notes.append(f"What else may come of it: {', '.join(dict.fromkeys(names))}.")
    if odds.onward:
        notes.append("The swing at another foe that follows a hit.")
    if ward := next((match.dr.ward for match in matches if match.dr.ward), None):
        notes.append(f"{ward.name} is taken to last through every attack.")
    notes += [f"{extra.dice} counts as its average." for extra in extras if not is_countable(extra.dice)]
    return list(dict.fromkeys(notes))
