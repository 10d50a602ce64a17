"""An attack's outcome: the miss or the damage, its place in the log, and what rides on a hit."""

from pyrules._flow.counters import parry_counters
from pyrules._flow.effects import apply_effect, is_hold
from pyrules._flow.run import Run, summed
from pyrules._flow.strike import Strike
from pyrules._flow.wounds import harm_sums, inflict, pools, tally
from pyrules._model.combatant import Combatant
from pyrules._model.commands import ManeuverKind
from pyrules._model.effects import Effect, Ongoing
from pyrules._model.frames import AttackFrame, CheckFrame, Frame, ManeuverFrame, PowerFrame
from pyrules._model.log import Sum
from pyrules._modifiers import Line, Total
from pyrules._rules.attack import DEFLECT_ARROWS, comes_with, critical_share, is_immune_to_criticals
from pyrules._rules.damage import WEAPON_PROOF
from pyrules._rules.harm import MAGIC, Harm, harm, type_label
from pyrules._rules.reactions import parries, why_no_reaction
from pyrules._rules.spells import ability_power
from pyrules._rules.swing import can_rend

_VERBS = {"charge": "charges and ", "opportunity": "takes the opening and "}


def _roll_sums(blow: Strike) -> list[Sum]:
    return [summed("Attack", blow.rolled(), "attack-rolls"), summed("Defense", blow.match.defense, "defense")]


def report_miss(run: Run, frame: AttackFrame, blow: Strike, why: str = "") -> None:
    if not run.logging:
        return
    if not why:
        why = "a natural 1" if blow.natural == 1 else f"{blow.total} against {blow.match.defense.value}"
    text = f"{blow.attacker.name} {_VERBS.get(frame.action, '')}misses {blow.victim.name}: {why}."
    run.say(text, "attack-rolls", "miss", _roll_sums(blow))


def report_parried(run: Run, blow: Strike) -> None:
    if run.logging:
        text = f"{blow.victim.name} parries {blow.attacker.name}'s {blow.total}. No damage."
        run.say(text, "parry", "miss", _roll_sums(blow))


def deflect(run: Run, blow: Strike) -> None:
    """It takes no reaction, and works once a round."""
    apply_effect(run, blow.victim, Effect("Deflected a missile", suppresses=DEFLECT_ARROWS, rounds=1))
    text = f"{blow.victim.name} deflects {blow.attacker.name}'s {blow.total} with a free hand. No damage."
    run.say(text, "combat-modes", "miss", _roll_sums(blow))


def roll_harms(run: Run, frame: AttackFrame, blow: Strike, steps: int) -> list[Harm]:
    """Ask for any rolled dice, and work out what the hit deals."""
    match = blow.match
    physical = match.blow(steps)
    harms = []
    if physical.damage.lines:
        kind = "nonlethal" if physical.nonlethal else "physical"
        harms.append(Harm(kind, physical.damage, match.dr.ward, physical.warded))
    for index, extra in enumerate(match.rolled):
        if extra.type != "bleed" and comes_with(extra, steps):
            title = f"{match.swing.name}: {type_label(extra.type)}"
            rolled = run.amount(frame, f"extra {index}", extra.dice, title, "static-damage")
            damage = Total(rolled, (Line(f"{extra.dice}, rolled", rolled),))
            harms.append(harm(match.target, damage, extra.type, match.swing.qualities | MAGIC))
    return harms


def land(run: Run, frame: AttackFrame, blow: Strike, steps: int, harms: list[Harm]) -> list[Frame]:
    """Deal the damage, and return the frames that follow from the hit, in order."""
    victim, match = blow.victim, blow.match
    unparried = _why_unparried(run, frame, blow) if run.logging else ""
    inflict(run, victim, harms, match.swing.qualities)
    if run.logging:
        _report_hit(run, frame, blow, steps, harms, unparried)
    if frame.power:
        delivered = PowerFrame(
            who=frame.who, name=frame.weapon, targets=[victim.id], power=frame.power, on_hit=True, steps=steps
        )
        delivered.metamagic, delivered.caster_level = frame.metamagic, frame.caster_level
        delivered.sneak = match.sneak and not frame.row  # several rays are one volley
        return [delivered]
    # A blow that DR stops altogether opens no wound.
    wounded = not match.base.lines or harms[0].damage.value > 0
    for extra in match.rolled:
        if extra.type == "bleed" and wounded and comes_with(extra, steps):
            _bleed(run, victim, Ongoing(extra.dice))
    if blow.attacker.sheet.rend and not run.profile(blow.attacker).has_lost("rend"):
        _rend(run, frame, blow)
    following = [
        rider for name in match.swing.weapon.riders if (rider := _rider(run, blow, name, wounded=wounded))
    ]
    if frame.action == "coup de grace" and not is_immune_to_criticals(match.target):
        dealt = sum(each.damage.value for each in harms)
        following.append(CheckFrame(who=victim.id, purpose="survive", name="fort", dc=10 + dealt))
    return following


def _why_unparried(run: Run, frame: AttackFrame, blow: Strike) -> str:
    victim = blow.victim
    if any(each.kind == "parry" for each in frame.reacted) or victim.parries == "never":
        return ""
    armed = parry_counters(run, victim, ranged=blow.match.swing.weapon.ranged)
    if armed:
        return why_no_reaction(run.fight, victim, blow.attacker)
    # A player with a bow in hand will ask. Nobody wonders why an ooze did not parry.
    own = run.profile(victim)
    return "no melee weapon ready" if victim.side == "party" and not (own.down or parries(own)) else ""


def _report_hit(
    run: Run, frame: AttackFrame, blow: Strike, steps: int, harms: list[Harm], unparried: str
) -> None:
    match, victim = blow.match, blow.victim
    rolled = match.swing.needs_roll
    text = f"{blow.attacker.name} {_VERBS.get(frame.action, '')}hits {victim.name}"
    text += f" for {tally(harms)}" if harms else ""
    text += f" with {match.swing.name}"
    if rolled:
        text += f": {blow.total} against {match.defense.value}"
        text += f", critical {critical_share(steps)}" if steps else ""
    text += f". {pools(run, victim)}." if harms else "."
    if any(line.label == WEAPON_PROOF for each in harms for line in each.damage.lines):
        text += f" {WEAPON_PROOF}."
    if unparried and rolled:
        text += f" No parry: {unparried}."
    sums = [*(_roll_sums(blow) if rolled else ()), *harm_sums(harms)]
    run.say(text, "critical-hits" if steps else "attack-rolls", "hit", sums)


def _bleed(run: Run, victim: Combatant, bleed: Ongoing) -> None:
    """Bleeding does not add up: the worst wound counts."""
    old = [each.ongoing for each in victim.stance.effects if each.name == "Bleed" and each.ongoing]
    if "bleed" not in victim.sheet.immunities and all(each.dice.static < bleed.dice.static for each in old):
        apply_effect(run, victim, Effect("Bleed", ongoing=bleed))
        run.say(f"{victim.name} bleeds for {bleed.dice} a round.", "conditions", "alarm")


def static_extra(
    run: Run, attacker: Combatant, victim: Combatant, name: str, qualities: frozenset[str]
) -> None:
    """A rend or a constriction: static, with no steps, and DR comes off it by itself."""
    dice = attacker.sheet.rend if name == "rend" else attacker.sheet.constrict
    damage = Total(dice.static, (Line(f"{name.capitalize()} {dice}, static", dice.static),))
    harms = [harm(run.profile(victim), damage, "physical", qualities)]
    inflict(run, victim, harms, qualities)
    if run.logging:
        text = f"{attacker.name} {name}s {victim.name} for {tally(harms)}. {pools(run, victim)}."
        run.say(text, "static-damage", "hit", harm_sums(harms))


def _rend(run: Run, frame: AttackFrame, blow: Strike) -> None:
    if can_rend(blow.match.swing.weapon):
        frame.claws_in.append(blow.victim.id)
        if frame.claws_in.count(blow.victim.id) == 2:
            static_extra(run, blow.attacker, blow.victim, "rend", blow.match.swing.qualities)


def _rider(run: Run, blow: Strike, name: str, *, wounded: bool) -> Frame | None:
    attacker, victim, key = blow.attacker, blow.victim, name.lower()
    own, target = run.profile(attacker), run.profile(victim)
    if own.has_lost(name) or key == "rend":
        return None
    if key in {"grab", "trip"}:
        held = any(is_hold(effect) and effect.partner == attacker.id for effect in victim.stance.effects)
        if target.down or (held if key == "grab" else "prone" in target.flags):
            return None
        kind: ManeuverKind = "grapple" if key == "grab" else "trip"
        return ManeuverFrame(who=attacker.id, target=victim.id, kind=kind, free=True)
    for injury in ("poison", "disease"):
        if injury in key and (not wounded or injury in victim.sheet.immunities):
            why = f"{victim.name} is immune" if wounded else "DR stopped the blow"
            run.say(f"No {injury}: {why}.", "damage-reduction")
            return None
    ability = next((each for each in attacker.sheet.abilities if each.name.lower() == key), None)
    if ability and ability.power:
        power = ability_power(own, ability)
        return PowerFrame(who=attacker.id, name=ability.name, targets=[victim.id], power=power, on_hit=True)
    run.say(f"For the GM to apply to {victim.name}: {name}.", "abilities", "alarm")
    return None
