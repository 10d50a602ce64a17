"""The choices that are left once a spell or an ability has been picked."""

from dataclasses import replace
from typing import Literal, TypedDict

from pyrules._content.features import feature_of
from pyrules._content.features.parts import Attacks, Maneuvers
from pyrules._content.spell_list import find_spell
from pyrules._content.spell_list.entry import ListedSpell
from pyrules._errors import InputError
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Cast, Use
from pyrules._model.effects import Power
from pyrules._model.fight import Fight
from pyrules._model.sheet import Ability, Spell
from pyrules._rules import spells
from pyrules._rules.powers import is_helpful
from pyrules._rules.profile import Profile, profile
from pyrules._rules.vitality import are_foes
from pyrules._views.actions.powers import grips_to_give, is_check, price
from pyrules._views.actions.targets import TargetRow, present, targets
from pyrules._views.outcomes import power_summary
from pyrules._views.words import Option, dotted, options


def _source(own: Profile, who: Combatant, command: Cast | Use) -> Spell | Ability:
    if isinstance(command, Cast):
        return command.spell
    if command.ability not in own.abilities:
        raise InputError(f"{who.name} has no ability called “{command.ability}”.")
    return own.abilities[command.ability]


def _facts(listed: ListedSpell) -> str:
    return dotted(
        listed.school.capitalize() + f" ({', '.join(listed.descriptors)})" * bool(listed.descriptors),
        listed.range,
        listed.targets,
        listed.duration,
        f"save: {listed.save}",
        f"SR: {listed.spell_resistance}",
    )


class AimView(TypedDict):
    summary: str
    text: str
    facts: str
    read: bool  # its figures come from its text, unchecked
    known: bool
    power: Power | None  # to edit; None for an attack or a maneuver
    pick: Literal["none", "one", "many"]
    shots: int
    suggested: list[str]
    targets: list[TargetRow]
    choices: list[Option[str]]
    choice: str
    grips: list[Option[str]]
    give_up: str


def _pick(own: Profile, source: Spell | Ability, power: Power) -> Literal["none", "one", "many"]:
    if isinstance(source, Ability) and is_check(own, source):
        maneuver, attack = feature_of(source).part(Maneuvers), feature_of(source).part(Attacks)
        return "many" if (maneuver and maneuver.many) or (attack and attack.sweeps) else "one"
    return "none" if power.aim == "self" else "one" if power.aim == "one" else "many"


def aim_view(fight: Fight, command: Cast | Use) -> AimView:
    who = fight.get(command.who)
    own = profile(who, fight.settings)
    source = _source(own, who, command)
    if isinstance(source, Spell):
        usual = spells.usual_power(own, source, command.choice)
        power = spells.spell_power(own, source, command.power, command.choice)
        # Metamagic is applied to whatever is entered, so the form starts without it.
        editable = spells.spell_power(own, replace(source, metamagic=()), None, command.choice)
        listed, text, check, read = find_spell(source.name), "", False, False
        summary = dotted(price(source), power_summary(power, source.metamagic))
    else:
        usual = spells.usual_ability_power(own, source, command.choice)
        power = editable = spells.ability_power(own, source, command.power, command.choice)
        listed, check, read = find_spell(spells.spell_behind(source)), is_check(own, source), source.read
        text, summary = source.text or feature_of(source).summary, "" if check else power_summary(power)
    choices = () if command.power else spells.options(own, source)
    allies = [each.id for each in present(fight) if not (are_foes(fight, who, each) or each.vitals.dead)]
    grips = [] if check else grips_to_give(fight, who, power, source)
    return {
        "summary": summary,
        "text": text or (listed.summary if listed else ""),
        "facts": _facts(listed) if listed else "",
        "read": read,
        "known": usual is not None,
        "power": None if check or power.summons else editable,
        "pick": _pick(own, source, power),
        "shots": power.shots if power.aim == "one" else 1,
        "suggested": [] if check else {"self": [who.id], "allies": allies}.get(power.aim, []),
        "targets": targets(fight, who, helpful=not check and is_helpful(power), oneself=not check),
        "choices": options((each, each[:1].upper() + each[1:]) for each in choices),
        "choice": usual.option if usual else "",
        "grips": grips,
        "give_up": grips[-1]["value"] if grips else "",
    }
