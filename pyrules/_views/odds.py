"""The odds in short, for the places where a choice is made.

Each choice has a finished `chance` or `damage`, and `best`, which marks at most one of a list.
Expected damage counts the parries that the target has in hand, unless its habit is never to parry.
"""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NotRequired, TypedDict

from pyrules._forecast.attacks import Facing, expected_damage, facing, hit_damage, winning_faces
from pyrules._forecast.stunts import check_chance, disruption_chance, opposing_bonus, stunt_damage
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Stunt
from pyrules._model.fight import Fight
from pyrules._model.gear import Loadout
from pyrules._modifiers import signed
from pyrules._rules.attack import Matchup
from pyrules._rules.profile import Profile, profile, what_if
from pyrules._rules.stunts import DISRUPTION_MARGIN, stunt_bonus, stunt_check
from pyrules._rules.vitality import are_foes

_MOST_MULTIPLES = 20


def percent(chance: Fraction | float) -> str:
    """Only a certainty is shown as 0% or 100%."""
    whole = int(100 * chance + 0.5)
    if 0 < chance < 1 and whole in {0, 100}:
        return ">99%" if whole else "<1%"
    return f"{whole}%"


def tenths(amount: Fraction | float) -> str:
    return f"{int(10 * amount + 0.5) / 10:.1f}"


def _best(scores: Sequence[Fraction]) -> int | None:
    """The place of the first of the highest scores, unless there is nothing to choose between."""
    return scores.index(max(scores)) if len(set(scores)) > 1 else None


class DamageOdds(TypedDict):
    damage: str
    best: bool


def _damages(expected: Sequence[Fraction]) -> list[DamageOdds]:
    best = _best(expected)
    return [{"damage": tenths(each), "best": index == best} for index, each in enumerate(expected)]


def _facing(fight: Fight, attacker: Combatant, target: Combatant) -> Facing:
    against = facing(fight, attacker, target)
    return against._replace(parries=0) if target.parries == "never" else against


def likely_target(fight: Fight, attacker: Combatant) -> Combatant | None:
    """The enemy that this creature attacked last, if it still stands, or else the first that does."""
    enemies = [
        other
        for other in fight.combatants
        if are_foes(fight, attacker, other)
        and other.presence == "in"
        and not profile(other, fight.settings).down
    ]
    return min(enemies, key=lambda enemy: (enemy.id != attacker.target, enemy.hidden), default=None)


class ReactionOdds(DamageOdds):
    chance: str


def reaction_odds(
    match: Matchup, natural: int, total: int, options: Sequence[tuple[int, Matchup | None]]
) -> list[ReactionOdds]:
    """Each way to meet a hit: the d20 it needs and, for a guard, the attack set against the guardian.

    The damage is what the hit is then expected to deal to anyone, with no further reaction.
    """

    def dealt(against: Matchup | None) -> Fraction:
        if against is None or not against.hits(natural, total):
            return Fraction(0)
        return hit_damage(against, against.steps(total)).mean()

    taken = dealt(match)
    chances = [Fraction(winning_faces(needs), 20) for needs, _ in options]
    expected = [
        chance * dealt(guardian) + (1 - chance) * taken
        for chance, (_, guardian) in zip(chances, options, strict=True)
    ]
    best = _best([-each for each in expected])
    return [
        {"chance": percent(chances[index]), "damage": tenths(each), "best": index == best}
        for index, each in enumerate(expected)
    ]


def loadout_odds(
    fight: Fight, attacker: Combatant, target: Combatant, loadouts: Sequence[Loadout]
) -> list[DamageOdds]:
    """The expected damage of a full attack with each loadout."""
    own, against = profile(attacker, fight.settings), _facing(fight, attacker, target)
    expected = [expected_damage(what_if(own, loadout=each, borrowed=None), against) for each in loadouts]
    return _damages(expected)


class ToggleOdds(TypedDict):
    on: DamageOdds
    off: DamageOdds


def toggle_odds(
    fight: Fight,
    attacker: Combatant,
    target: Combatant,
    name: str,
    action: str = "full",
    weapon: str = "",
    using: str = "",
) -> ToggleOdds:
    """The expected damage with a toggle such as Power Attack `on` and `off`."""
    own, against = profile(attacker, fight.settings), _facing(fight, attacker, target)
    others = tuple(toggle for toggle in own.stance.toggles if toggle != name)
    expected = [
        expected_damage(what_if(own, toggles=toggles), against, action, weapon, using)
        for toggles in (others, (*others, name))
    ]
    off, on = _damages(expected)
    return {"on": on, "off": off}


class StuntOdds(TypedDict):
    chance: str
    best: bool
    label: NotRequired[str]
    multiples: NotRequired[int]  # of an attack stunt
    damage: NotRequired[str]  # of one that has a target
    dc: NotRequired[int]  # of a disrupting stunt
    check: NotRequired[str]


def stunt_odds(fight: Fight, stunt: Stunt, opposing: int = 0) -> list[StuntOdds]:
    """A choice for each `multiples` of an attack stunt or each `dc` of a disrupting one that can succeed.

    A free-form stunt has one choice: its chance as declared. With no target, `opposing` is the bonus
    that the stunt is rolled against, or the save's.
    """
    stunter = fight.get(stunt.who)
    own = profile(stunter, fight.settings)
    against = _facing(fight, stunter, fight.get(stunt.target)) if stunt.target else None
    if against:
        opposing = opposing_bonus(against.target, stunt)
    if not stunt.skills:
        return []
    if stunt.kind == "attack":
        return _attack_stunts(own, stunt, opposing, against)
    if stunt.kind == "disrupting":
        return _disrupting_stunts(own, stunt, opposing)
    chance = percent(check_chance(own, stunt, opposing))
    return [{"chance": chance, "best": False}]


def _marked(choices: list[StuntOdds], scores: Sequence[Fraction]) -> list[StuntOdds]:
    best = _best(scores)
    return [choice | {"best": index == best} for index, choice in enumerate(choices)]


def _attack_stunts(own: Profile, stunt: Stunt, opposing: int, against: Facing | None) -> list[StuntOdds]:
    """The best deals most on average or, with no target, wins the largest bonus on average."""
    choices: list[StuntOdds] = []
    scores = []
    for multiples in range(1, _MOST_MULTIPLES + 1):
        offer = replace(stunt, multiples=multiples)
        passes = check_chance(own, offer, opposing)
        if choices and not passes:
            break
        label = f"{signed(stunt_bonus(offer).amount)} {stunt.buys}"
        choices.append({"multiples": multiples, "label": label, "chance": percent(passes), "best": False})
        scores.append(stunt_damage(own, against, offer) if against else passes * multiples)
        if against:
            choices[-1]["damage"] = tenths(scores[-1])
    return _marked(choices, scores)


def _disrupting_stunts(own: Profile, stunt: Stunt, save: int) -> list[StuntOdds]:
    """From the highest DC that is sure to pass its check to the highest that can."""
    surest = min(stunt_check(own, stunt, skill).value for skill in stunt.skills) + 1 - DISRUPTION_MARGIN
    choices: list[StuntOdds] = []
    scores = []
    for dc in range(max(1, surest), max(2, surest + 20)):
        offer = replace(stunt, dc=dc)
        scores.append(disruption_chance(own, offer, save))
        chance, check = percent(scores[-1]), percent(check_chance(own, offer, save))
        choices.append({"dc": dc, "label": f"DC {dc}", "check": check, "chance": chance, "best": False})
    return _marked(choices, scores)
