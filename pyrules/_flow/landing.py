"""An attack's outcome: the miss or the damage, its place in the log, and what rides on a hit."""

from pyrules._flow.effects import apply_effect, end_effects
from pyrules._flow.reactions import ways_to_parry
from pyrules._flow.riders import follow, remind
from pyrules._flow.run import Run, summed
from pyrules._flow.strike import Strike
from pyrules._flow.wounds import harm_sums, inflict, pools, tally
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Effect, Ongoing
from pyrules._model.frames import AttackFrame, CheckFrame, Frame, PowerFrame
from pyrules._model.log import Sum
from pyrules._modifiers import Line, Total
from pyrules._rules.attack import comes_with, critical_share, is_immune_to_criticals
from pyrules._rules.damage import WEAPON_PROOF
from pyrules._rules.harm import MAGIC, Harm, harm, type_label
from pyrules._rules.reactions import parries, why_no_reaction
from pyrules._rules.riders import SECOND_HIT

_BLEED = "bleed"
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
    for ability in blow.match.target.bending("deflects missiles"):
        apply_effect(run, blow.victim, Effect("Deflected a missile", suppresses=ability.key, rounds=1))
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
    following = _ride(run, frame, blow, wounded=wounded) if match.swing.riders else []
    for reminder in match.swing.reminders:
        remind(run, victim, reminder)
    if frame.action == "coup de grace" and not is_immune_to_criticals(match.target):
        dealt = sum(each.damage.value for each in harms)
        following.append(CheckFrame(who=victim.id, purpose="survive", name="fort", dc=10 + dealt))
    return following


def _ride(run: Run, frame: AttackFrame, blow: Strike, *, wounded: bool) -> list[Frame]:
    swing, victim = blow.match.swing, blow.victim
    if any(part.on == "second hit" for _, part in swing.riders):
        frame.claws_in.append(victim.id)
    second = frame.claws_in.count(victim.id) == SECOND_HIT
    due = [rider for rider in swing.riders if rider.part.on != "second hit" or second]
    return follow(run, blow.attacker, victim, due, swing.qualities, wounded=wounded)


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
    if unparried and rolled:
        text += f" No parry: {unparried}."
    sums = [*(_roll_sums(blow) if rolled else ()), *harm_sums(harms)]
    run.say(text, "critical-hits" if steps else "attack-rolls", "hit", sums)


def _bleed(run: Run, victim: Combatant, bleed: Ongoing) -> None:
    """Bleeding does not add up: the worst wound counts."""
    old = [each.ongoing for each in victim.stance.effects if each.origin == _BLEED and each.ongoing]
    if "bleed" not in victim.sheet.immunities and all(each.dice.static < bleed.dice.static for each in old):
        end_effects(run, victim, lambda effect: effect.origin == _BLEED)
        apply_effect(run, victim, Effect("Bleed", ongoing=bleed, origin=_BLEED))
        run.say(f"{victim.name} bleeds for {bleed.dice} a round.", "conditions", "alarm")
