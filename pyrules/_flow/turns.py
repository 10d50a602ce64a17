"""Beginning a fight, passing the turn, each turn's upkeep, and ending the fight."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from pyrules._dice import require_d20
from pyrules._errors import InputError
from pyrules._flow.economy import weigh_action
from pyrules._flow.effects import end_effects, expire, place_of, release, restance, retime
from pyrules._flow.lingering import suffer
from pyrules._flow.order import group_of, move_beside, roll_initiative, shift
from pyrules._flow.outcome import sum_up
from pyrules._flow.recovery import advance_clock
from pyrules._flow.run import Run
from pyrules._flow.switches import count_rounds, lapse
from pyrules._flow.triggers import as_turn_starts, keep_up, set_off, triggered
from pyrules._flow.wounds import heal, pools, step_collapse, wound
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Begin, EndFight, NextTurn, Reorder, SetInitiative, StepIn
from pyrules._model.fight import MOST_COMBATANTS, Fight
from pyrules._model.frames import (
    AttackFrame,
    CheckFrame,
    CollapseFrame,
    ProvokeFrame,
    TurnFrame,
)
from pyrules._rules.actions import MOVE, STRAINED
from pyrules._rules.checks import initiative
from pyrules._rules.maneuvers import ATTACHED, kept_token
from pyrules._rules.profile import forget_old_profiles, profile
from pyrules._rules.vitality import SUMMONED, fast_healing, maximum, unsettled

_GONE = frozenset({"unconscious", "petrified", "banished"})
_ENDING = "ending"


def require_running(fight: Fight) -> None:
    if fight.phase != "running":
        raise InputError("There are no turns until a fight is under way.")


def begin(run: Run, _: Begin) -> None:
    fight = run.fight
    if fight.phase != "setup":
        raise InputError("Only a fight that is being set up can begin.")
    present = [each for each in fight.combatants if each.presence == "in"]
    if not present:
        raise InputError("Add someone to the fight first.")
    for combatant in list(fight.combatants):
        if combatant.initiative is None:
            roll_initiative(run, group_of(fight, combatant))
    surprise = len({each.surprised for each in present}) == 2
    fight.phase, fight.round = "running", 0 if surprise else 1
    fight.stack.clear()
    run.say("Surprise round." if surprise else "Round 1.", "initiative", "turn")
    _start_turn(run, fight.combatants[0])


def _weigh_open_questions(run: Run) -> None:
    """An attack that is not rolled, or an opening that nobody took, lapses without a word."""
    fight = run.fight
    if fight.prompt is None:
        return
    lapsing = all(
        isinstance(frame, ProvokeFrame) or (isinstance(frame, AttackFrame) and not frame.rolls)
        for frame in fight.stack
    )
    if not lapsing:
        run.warn(f"A question is still open ({fight.prompt.title}), and it will be dropped.", "actions")


def next_turn(run: Run, command: NextTurn) -> None:
    fight = run.fight
    require_running(fight)
    active = fight.get(fight.active)
    _weigh_open_questions(run)
    if command.hold == "ready":
        weigh_action(run, active, "standard")
    elif command.hold and active.spent:
        run.warn(f"{active.name} has already acted this turn, and so cannot delay.", "initiative")
    run.obey()
    _drop_questions(run)
    if command.hold:
        active.holding = command.hold
        run.say(
            f"{active.name} {'delays' if command.hold == 'delay' else 'readies an action'}.", "initiative"
        )
    pass_turn(run, active)


def _drop_questions(run: Run) -> None:
    stack = run.fight.stack
    while stack:
        if isinstance(frame := stack[-1], CollapseFrame):
            step_collapse(run, frame)
        else:
            run.pop()


def _end_turn(run: Run, active: Combatant) -> None:
    if STRAINED in active.spent and active.vitals.hp <= 0:
        wound(run, active, 1)
        run.say(f"Acting while disabled costs 1 hit point. {pools(run, active)}.", "dying", "hit")
    for effect in active.stance.effects if active.holding != "delay" else ():
        if effect.in_control and effect.origin != ATTACHED and kept_token(effect.partner) not in active.spent:
            run.say(f"{active.name} has not kept up the hold.", "maneuvers")
            release(run, active, effect.partner)
    active.spent = ()
    if run.fight.had_turn is not None:
        run.fight.had_turn.append(active.id)


def _next_place(fight: Fight, active: Combatant) -> int:
    """Once the order has been changed, the round goes on with whoever has yet to act in it."""
    if fight.had_turn is None:
        return place_of(fight, active) + 1
    due = (place for place, each in enumerate(fight.combatants) if each.id not in fight.had_turn)
    return next(due, len(fight.combatants))


def pass_turn(run: Run, active: Combatant) -> None:
    fight = run.fight
    ending = _ENDING not in active.spent and run.profile(active).kit.triggers and active.holding != "delay"
    if ending and (frames := triggered(run, active, "end of turn")):
        active.spent += (_ENDING,)
        set_off(run, [*frames, TurnFrame(who=active.id, ending=True)])
        return
    _end_turn(run, active)
    place = _next_place(fight, active)
    if place == len(fight.combatants):
        place, fight.had_turn = 0, None
        fight.round += 1
        fight.clock += 1
        run.say(f"Round {fight.round}.", "initiative", "turn")
        if run.logging:
            forget_old_profiles(fight.combatants)
        expire(run)
        for combatant in fight.combatants:
            combatant.surprised = False
            if fight.settings.reactions_refill == "round":
                combatant.reactions_used = 0
    _start_turn(run, fight.combatants[place])


def _start_turn(run: Run, combatant: Combatant) -> None:
    fight = run.fight
    fight.active = combatant.id
    combatant.holding = None
    expire(run, combatant.id)
    run.push(TurnFrame(who=combatant.id))
    fight.first_turn, takes_part = not combatant.has_acted, _takes_part(fight, combatant)
    if takes_part:
        combatant.has_acted = True
    if takes_part and combatant.started_round != fight.clock:
        combatant.started_round = fight.clock
        _upkeep(run, combatant)
    elif not combatant.vitals.dead:
        keep_up(run)


def _takes_part(fight: Fight, combatant: Combatant) -> bool:
    unaware = combatant.surprised and fight.round == 0
    return combatant.presence == "in" and not combatant.vitals.dead and not unaware


def _upkeep(run: Run, combatant: Combatant) -> None:
    vitals = combatant.vitals
    if run.fight.settings.reactions_refill == "turn":
        combatant.reactions_used = 0
    if combatant.stance.borrowed:
        restance(run, combatant, borrowed=None)
    if combatant.stance.toggles:
        count_rounds(run, combatant, 1)
    keep_up(run)
    if combatant.recharging:
        combatant.recharging = {name: left - 1 for name, left in combatant.recharging.items() if left > 1}
    own = run.profile(combatant)
    regained = fast_healing(own, vitals)
    if regained > 0 and (vitals.nonlethal or vitals.hp < maximum(own, vitals)):
        run.say(f"{heal(run, combatant, regained, magical=False)} by itself.", "healing", "heal")
    if "confused" in own.conditions and "no actions" not in own.flags:
        run.push(CheckFrame(who=combatant.id, purpose="confusion", name=""))
    set_off(run, as_turn_starts(run, combatant))
    if vitals.hp < 0 or combatant.stance.effects:
        suffer(run, combatant)


def can_take_turn(run: Run, combatant: Combatant) -> bool:
    fight = run.fight
    return _takes_part(fight, combatant) and _GONE.isdisjoint(profile(combatant, fight.settings).conditions)


def step_turn(run: Run, frame: TurnFrame) -> None:
    fight = run.fight
    run.pop()
    if fight.phase != "running":
        advance_clock(run, 1)
    if fight.active != frame.who:
        return
    combatant = fight.get(frame.who)
    if frame.ending:
        pass_turn(run, combatant)
        return
    if combatant.vitals.regeneration_stopped:
        run.watch(combatant)
        combatant.vitals.regeneration_stopped = combatant.vitals.dead
    if can_take_turn(run, combatant):
        run.say(f"{combatant.name}'s turn.", "initiative", "turn")
    elif fight.round == 0 or any(can_take_turn(run, each) for each in fight.combatants):
        pass_turn(run, combatant)


def step_in(run: Run, command: StepIn) -> None:
    fight = run.fight
    require_running(fight)
    combatant, active = fight.get(command.who), fight.get(fight.active)
    if combatant is active:
        raise InputError(f"It is already {combatant.name}'s turn.")
    if not combatant.holding:
        run.warn(f"{combatant.name} is not delaying.", "initiative")
    _weigh_open_questions(run)
    run.obey()
    _drop_questions(run)
    # A readied action interrupts a turn. A delayed turn waits for one that has begun to finish.
    readied = combatant.holding == "ready"
    after = bool(active.spent) and not readied
    if after:
        _end_turn(run, active)
    elif not (active.spent or readied):
        _put_off_turn(fight, active)
    move_beside(fight, combatant, active, after=after)
    _start_turn(run, combatant)
    if readied:
        combatant.spent = (MOVE,)


def _put_off_turn(fight: Fight, active: Combatant) -> None:
    """It has done nothing with its turn, and so is as flat-footed as it was."""
    if fight.first_turn:
        active.has_acted = False


@contextmanager
def _reordering(run: Run) -> Iterator[None]:
    """Nobody is skipped and nobody acts twice. An unspent turn goes to whoever now comes first."""
    fight = run.fight
    if fight.phase != "running":
        yield
        return
    active = fight.get(fight.active)
    before = [each.id for each in fight.combatants[: place_of(fight, active)]]
    fight.had_turn = [
        who for who in (before if fight.had_turn is None else fight.had_turn) if who != active.id
    ]
    yield
    first = fight.combatants[_next_place(fight, active)]
    if first is not active and not (fight.stack or active.spent):
        _put_off_turn(fight, active)
        _start_turn(run, first)


def reorder(run: Run, command: Reorder) -> None:
    combatant = run.fight.get(command.who)
    with _reordering(run):
        shift(run, combatant, command.places)


def set_initiative(run: Run, command: SetInitiative) -> None:
    group = group_of(run.fight, run.fight.get(command.who))
    d20, total = command.d20, command.total
    if d20 is not None:
        require_d20(d20)
    if total is not None and run.fight.phase == "setup":
        # A total that the die can give is explained as that die.
        called = total - initiative(run.profile(group[0])).value
        d20, total = (called, None) if 1 <= called <= 20 else (None, total)
    with _reordering(run):
        roll_initiative(run, group, d20, total)


def stand_down(combatant: Combatant) -> None:
    """Forget all that belongs to one fight alone."""
    combatant.initiative = combatant.started_round = combatant.holding = None
    combatant.surprised = combatant.has_acted = False
    combatant.reactions_used = combatant.tiebreak = 0
    combatant.spent, combatant.versus, combatant.recharging, combatant.target = (), {}, {}, ""
    combatant.stance, combatant.reach = replace(combatant.stance, borrowed=None), {}
    retime(combatant, lambda effect, _: replace(effect, ends_before=""))


def end_fight(run: Run, _: EndFight) -> None:
    fight = run.fight
    if fight.phase not in {"setup", "running"}:
        raise InputError("There is no fight to end.")
    _weigh_open_questions(run)
    run.obey()
    _drop_questions(run)
    sum_up(run)
    while fight.bench and len(fight.combatants) < MOST_COMBATANTS:
        fight.combatants.append(fight.bench.pop(0))
    fight.phase, fight.active, fight.had_turn, fight.first_turn = "ended", "", None, False
    run.say("The fight is over.", "rest", "turn")
    for combatant in fight.combatants:
        release(run, combatant)
        end_effects(run, combatant, lambda effect: bool(effect.partner) or effect.origin == SUMMONED)
        lapse(run, combatant, lingering_too=False)
        stand_down(combatant)
        if combatant.side == "party" and (trouble := unsettled(run.profile(combatant), combatant.vitals)):
            run.say(f"{combatant.name} is still {trouble}.", "dying", "alarm")
