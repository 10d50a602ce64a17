"""An attack's outcome: the miss or the damage, its place in the log, and what rides on a hit."""

from dataclasses import replace

from pyrules._content.features.parts import Defense, Moment
from pyrules._flow.effects import apply_effect, end_effects
from pyrules._flow.holds import cut_free
from pyrules._flow.reactions import ways_to_parry
from pyrules._flow.riders import follow, remind
from pyrules._flow.run import Run, summed
from pyrules._flow.strike import Strike
from pyrules._flow.triggers import keep_up, put_in_reach, triggered
from pyrules._flow.wounds import harm_sums, inflict, pools, tally
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Effect, Ongoing
from pyrules._model.frames import AttackFrame, CheckFrame, Frame, PowerFrame
from pyrules._model.gear import UNARMED
from pyrules._model.log import Sum
from pyrules._modifiers import Line, Total
from pyrules._rules.attack import comes_with, critical_share, cuts_free, is_immune_to_criticals, swallowed_by
from pyrules._rules.damage import WEAPON_PROOF
from pyrules._rules.harm import MAGIC, Harm, harm, type_label
from pyrules._rules.powers import later_shot
from pyrules._rules.reactions import parries, why_no_reaction
from pyrules._rules.riders import SECOND_HIT

_BLEED = "bleed"
_VERBS = {"charge": "charges and ", "opportunity": "takes the opening and "}
_FEAR = frozenset({"shaken", "frightened", "panicked"})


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


def deflect(run: Run, blow: Strike, rule: Defense) -> None:
    """It takes no reaction, and works once a round."""
    for ability in blow.match.target.bending(rule):
        apply_effect(run, blow.victim, Effect(f"{ability.name} is used", suppresses=ability.key, rounds=1))
    attack = f"{blow.attacker.name}'s {blow.total}"
    what = f"catches the rock, {attack}" if rule == "catches rocks" else f"deflects {attack} with a free hand"
    run.say(f"{blow.victim.name} {what}. No damage.", "combat-modes", "miss", _roll_sums(blow))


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
        delivered.ability = frame.using
        if frame.row:  # several rays are one volley
            delivered.power = later_shot(frame.power, run.profile(blow.attacker))
        else:
            delivered.sneak = match.sneak
        return [delivered, *_answered(run, blow, harms)]
    # A blow that DR stops altogether opens no wound.
    wounded = not match.base.lines or harms[0].damage.value > 0
    for extra in match.rolled:
        if extra.type == "bleed" and wounded and comes_with(extra, steps):
            _bleed(run, victim, Ongoing(extra.dice), adds_up=extra.on_critical)
    following = _ride(run, frame, blow, steps, wounded=wounded) if match.riders else []
    following += _answered(run, blow, harms)
    for reminder in match.swing.reminders:
        remind(run, victim, reminder)
    if frame.action == "coup de grace" and not is_immune_to_criticals(match.target):
        dealt = sum(each.damage.value for each in harms)
        following.append(CheckFrame(who=victim.id, purpose="survive", name="fort", dc=10 + dealt))
    return following


def _ride(run: Run, frame: AttackFrame, blow: Strike, steps: int, *, wounded: bool) -> list[Frame]:
    swing, victim, riders = blow.match.swing, blow.victim, blow.match.riders
    if any(part.on == "second hit" for _, part in riders):
        frame.claws_in.append(victim.id)
    hand, fresh = f"{victim.id} {swing.hand}", False
    if any(part.on == "both weapons" for _, part in riders) and hand not in frame.weapons_in:
        fresh = len(frame.weapons_in) < SECOND_HIT
        frame.weapons_in.append(hand)
    met = {
        "second hit": frame.claws_in.count(victim.id) == SECOND_HIT,
        "both weapons": fresh and sum(each.startswith(victim.id) for each in frame.weapons_in) == SECOND_HIT,
        "critical": steps > 0,
    }
    due = [
        rider
        for rider in riders
        if (
            rider.ability.key == frame.using
            if rider.part.on == "own attack"
            else met.get(rider.part.on, True)
        )
    ]
    return follow(run, blow.attacker, victim, due, swing, wounded=wounded, critical=steps > 0)


def _answered(run: Run, blow: Strike, harms: list[Harm]) -> list[Frame]:
    """What the hit does to the one who struck it."""
    attacker, victim, swing = blow.attacker, blow.victim, blow.match.swing
    weapon = swing.weapon
    situation = attacker.versus.get(victim.id)
    if situation and situation.smite and not situation.smite_struck and harms:
        attacker.versus[victim.id] = replace(situation, smite_struck=True)
    afraid = not _FEAR.isdisjoint(blow.match.target.conditions)
    if afraid and run.profile(attacker).does("shatters defenses"):
        apply_effect(
            run,
            attacker,
            Effect(f"{victim.name} is unguarded", partner=victim.id, rounds=2, origin="shatter defenses"),
        )
    for effect in attacker.stance.effects:
        if effect.source == victim.id and "until struck" in effect.descriptors:
            put_in_reach(victim, effect.origin, {attacker.id: False})
            keep_up(run)
    if attacker.stance.effects and (inside := swallowed_by(attacker, victim)) and cuts_free(swing) and harms:
        cut_free(run, attacker, victim, inside, harms[0].damage.value)
    if weapon.ranged or "reach" in weapon.traits or not blow.match.target.kit.triggers:
        return []
    bodily = weapon.kind != "manufactured" or weapon.name == UNARMED or not weapon.dice
    moments: list[Moment] = ["struck in melee", "struck by body"] if bodily else ["struck in melee"]
    return [each for moment in moments for each in triggered(run, victim, moment, attacker)]


def _why_unparried(run: Run, frame: AttackFrame, blow: Strike) -> str:
    victim = blow.victim
    if any(each.kind == "parry" for each in frame.reacted) or victim.parries == "never":
        return ""
    armed = ways_to_parry(run, victim, ranged=blow.match.swing.weapon.ranged)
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
    if harms and (other := match.dr.amount - match.dr.armor) > 0:
        text += f" DR {other} not bypassed."
    if unparried and rolled:
        text += f" No parry: {unparried}."
    sums = [*(_roll_sums(blow) if rolled else ()), *harm_sums(harms)]
    run.say(text, "critical-hits" if steps else "attack-rolls", "hit", sums)


def _bleed(run: Run, victim: Combatant, bleed: Ongoing, *, adds_up: bool) -> None:
    """Of other bleeding than a critical's, the worst wound counts."""
    origin = "" if adds_up else _BLEED
    old = [
        each.ongoing for each in victim.stance.effects if origin and each.origin == origin and each.ongoing
    ]
    if "bleed" not in run.profile(victim).immunities and all(
        each.dice.static < bleed.dice.static for each in old
    ):
        end_effects(run, victim, lambda effect: bool(origin) and effect.origin == origin)
        apply_effect(run, victim, Effect("Bleed", ongoing=bleed, origin=origin))
        run.say(f"{victim.name} bleeds for {bleed.dice} a round.", "conditions", "alarm")
