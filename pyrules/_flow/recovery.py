"""Time between fights: catching one's breath, rest and sleep."""

from dataclasses import replace

from pyrules._errors import InputError
from pyrules._flow.effects import end_effects, expire, restance
from pyrules._flow.lingering import fall_due, suffer
from pyrules._flow.run import Run
from pyrules._flow.switches import count_rounds, lapse
from pyrules._flow.wounds import both_pools, heal, settle
from pyrules._model.combatant import Combatant
from pyrules._model.commands import CatchBreath, PassTime, Rest
from pyrules._model.fight import ROUNDS_A_MINUTE, ROUNDS_AN_HOUR, duration
from pyrules._model.frames import TurnFrame
from pyrules._model.sheet import ITEMS
from pyrules._rules.vitality import breath, fast_healing, maximum, status, unsettled

_BREATHER = 10 * ROUNDS_A_MINUTE
_NIGHT = 8 * ROUNDS_AN_HOUR


def _party(run: Run) -> list[Combatant]:
    return [each for each in run.fight.combatants if each.side == "party" and not each.vitals.dead]


def _weigh_calm(run: Run, *, skips_rolls: bool = True) -> None:
    if run.fight.phase == "running":
        run.warn("The fight is still on.", "rest")
    if run.fight.prompt:
        raise InputError("Answer the open question first.")
    for member in _party(run) if skips_rolls else ():
        if trouble := unsettled(run.profile(member), member.vitals):
            run.warn(f"{member.name} is still {trouble}. Settle that first.", "rest")
    run.obey()


def advance_clock(run: Run, rounds: int) -> None:
    """Effects run out, rages end, and whatever heals by itself does."""
    for member in _party(run) if rounds >= ROUNDS_A_MINUTE else ():
        lapse(run, member)
    hours = (run.fight.clock + rounds) // ROUNDS_AN_HOUR - run.fight.clock // ROUNDS_AN_HOUR
    run.fight.clock += rounds
    expire(run)
    for member in _party(run):
        vitals = member.vitals
        run.watch(member)
        count_rounds(run, member, rounds)
        member.reactions_used = 0
        vitals.regeneration_stopped = False
        vitals.nonlethal = max(0, vitals.nonlethal - hours * member.sheet.level)
        if (regained := fast_healing(run.profile(member), vitals)) > 0:
            heal(run, member, regained * rounds, magical=False)
        _get_up(run, member)
        fall_due(run, member)
    settle(run)


def _get_up(run: Run, member: Combatant) -> None:
    """Whoever can has the time to, between fights."""
    own = run.profile(member)
    if "prone" in own.flags and status(own, member.vitals) in {"fine", "staggered", "disabled"}:
        end_effects(run, member, lambda effect: effect.conditions == ("prone",))


def catch_breath(run: Run, command: CatchBreath) -> None:
    for who, amount in command.spend.items():
        if amount < 0:
            raise InputError(f"{run.fight.get(who).name} cannot spend less than nothing.")
    _weigh_calm(run)
    run.say("The party catches its breath for 10 minutes.", "reserve", "turn")
    advance_clock(run, _BREATHER)
    for member in _party(run):
        most = breath(run.profile(member), member.vitals)
        if spent := min(most, command.spend.get(member.id, most)):
            member.vitals.reserve -= spent
            heal(run, member, spent, magical=False)
            _get_up(run, member)
            run.say(f"{member.name} trades {spent} reserve: {both_pools(run, member)}.", "reserve", "heal")


def rest(run: Run, command: Rest) -> None:
    _weigh_calm(run)
    run.say("The party rests for 8 hours.", "rest", "turn")
    advance_clock(run, _NIGHT)
    for member in _party(run):
        if member.id in command.interrupted:
            run.say(f"{member.name} is interrupted, and gains nothing.", "rest")
            continue
        sleeps = member.id not in command.awake
        if sleeps:
            _sleep(run, member)
            _get_up(run, member)
        member.vitals.reserve = maximum(run.profile(member), member.vitals)
        verb = "sleeps" if sleeps else "rests without sleep"
        run.say(f"{member.name} {verb}: {both_pools(run, member)}.", "rest", "heal")


def _sleep(run: Run, member: Combatant) -> None:
    """Drain and spent items stay. Ability damage mends a point a night."""
    vitals, everything = member.vitals, run.fight.settings.sleep == "everything"
    vitals.lost_maximum = 0
    mended = (
        replace(loss, damage=0 if everything else max(0, loss.damage - 1)) for loss in member.stance.losses
    )
    restance(run, member, losses=tuple(loss for loss in mended if loss.damage or loss.drain))
    missing = maximum(run.profile(member), vitals) - vitals.hp + vitals.nonlethal
    heal(run, member, missing if everything else member.sheet.level, magical=False)
    end_effects(run, member, lambda effect: effect.conditions in {("fatigued",), ("exhausted",)})
    items = {ability.key for ability in member.sheet.abilities if ability.kind in ITEMS}
    member.uses = {key: used for key, used in member.uses.items() if key in items}


def pass_time(run: Run, command: PassTime) -> None:
    if command.rounds < 1:
        raise InputError("Time only moves forward. Use Undo to go back.")
    party = _party(run)
    played = command.rounds == 1 and run.fight.phase != "running" and bool(party)
    _weigh_calm(run, skips_rolls=not played)
    run.say(f"Time passes: {duration(command.rounds)}.", "rest", "turn")
    if not played:
        advance_clock(run, command.rounds)
        return
    # A single round is played out, so that bleeding, poison and dying can be settled between fights.
    run.push(TurnFrame(who=party[0].id))
    for member in reversed(party):
        suffer(run, member)
