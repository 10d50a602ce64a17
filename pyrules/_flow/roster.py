"""Who is in a fight."""

from dataclasses import replace

from pyrules._errors import InputError
from pyrules._flow.arriving import arrivals, kin_of
from pyrules._flow.effects import cap_pools, end_effects, place_of
from pyrules._flow.names import letter_unseen_last
from pyrules._flow.order import group_of, lift, roll_initiative
from pyrules._flow.outcome import claim, is_beaten
from pyrules._flow.run import Run
from pyrules._flow.turns import pass_turn, stand_down
from pyrules._flow.wounds import settle, withdraw_from_melee
from pyrules._model.combatant import Combatant
from pyrules._model.commands import Join, Learn, Rejoin, Remove, Revise, SetHabits
from pyrules._model.fight import MOST_COMBATANTS, Fight
from pyrules._model.frames import PowerFrame, named_in
from pyrules._rules.rearming import after_edit, still_usable
from pyrules._rules.spells import on_sheet, spell_title
from pyrules._rules.vitality import normal_maximum


def _require_room(fight: Fight, count: int) -> None:
    if not 0 < count <= MOST_COMBATANTS - len(fight.combatants):
        raise InputError(f"A fight holds 1 to {MOST_COMBATANTS} creatures.")


def join(run: Run, command: Join) -> None:
    fight, sheet = run.fight, command.sheet
    if not sheet.name.strip():
        raise InputError("Give the creature a name.")
    _require_room(fight, command.count)
    member = fight.phase == "camp" or (command.member and command.side == "party")
    kin, monsters = kin_of(fight, sheet, member=member), command.side == "foes"
    newcomers = arrivals(fight, command, member=member)
    first = newcomers[0]
    letter_unseen_last(fight, sheet)
    run.say(f"Joining: {', '.join(each.name for each in newcomers)}.", "initiative")
    # Monsters added one by one are a group all the same, until the first of them has acted.
    fresh = [each for each in kin if each.group and each.side == "foes" and not each.has_acted]
    fellow = next((each for each in reversed(fresh) if each.presence == first.presence), None)
    if fellow and monsters and fight.phase in {"setup", "running"} and command.initiative is None:
        for each in newcomers:
            lift(fight, each)
            each.group, each.initiative, each.tiebreak = fellow.group, fellow.initiative, fellow.tiebreak
        place = place_of(fight, fellow) + 1
        fight.combatants[place:place] = newcomers
        return
    for each in newcomers if monsters or command.count > 1 else ():
        each.group = first.id
    if fight.phase == "running" or (fight.phase == "setup" and (monsters or command.initiative is not None)):
        roll_initiative(run, group_of(fight, first), total=command.initiative)


def remove(run: Run, command: Remove) -> None:
    fight = run.fight
    leaving = fight.get(command.who)
    run.say(f"{leaving.name} is removed.", "initiative")
    if fight.phase == "running" and is_beaten(run, leaving):
        claim(fight, [leaving])
    withdraw_from_melee(run, leaving)
    leaving.presence = "fled"
    # After a change to the order, the next round may begin with it too.
    while fight.active == leaving.id and len(fight.combatants) > 1:
        fight.stack.clear()
        pass_turn(run, leaving)
    for frame in fight.stack:
        if isinstance(frame, PowerFrame):
            frame.targets = [target for target in frame.targets if target != leaving.id]
    fight.stack[:] = [frame for frame in fight.stack if leaving.id not in named_in(frame)]
    settle(run)
    lift(fight, leaving)
    for other in fight.combatants:
        other.versus.pop(leaving.id, None)
        end_effects(run, other, lambda effect: effect.partner == leaving.id)
        if other.target == leaving.id:
            other.target = ""
    if leaving.member and fight.phase != "camp":  # only camp can send a member away for good
        stand_down(leaving)
        leaving.presence, leaving.group = "in", ""
        fight.bench.append(leaving)
    if fight.phase == "running" and not fight.combatants:
        fight.phase, fight.active, fight.round, fight.had_turn = "setup", "", 0, None


def rejoin(run: Run, command: Rejoin) -> None:
    fight = run.fight
    member = next((each for each in fight.bench if each.id == command.who), None)
    if member is None:
        raise InputError("That character is not sitting this fight out.")
    _require_room(fight, 1)
    fight.bench.remove(member)
    fight.combatants.append(member)
    run.say(f"Joining: {member.name}.", "initiative")
    if fight.phase == "running":
        roll_initiative(run, [member])


def revise(run: Run, command: Revise, told: str = "") -> None:
    """`told` is what the log says of a change that the GM did not make."""
    combatant = run.fight.get(command.who)
    name, level = command.name, combatant.sheet.level
    if command.template:
        from pyrules._rules.templates import templated

        sheet = templated(combatant.sheet, [command.template])
        name = combatant.name.replace(combatant.sheet.name, sheet.name)
        command = replace(command, sheet=sheet)
    if name is None and command.sheet and command.sheet.name != combatant.sheet.name:
        name = command.sheet.name
    if name is not None and not name.strip():
        raise InputError("Give the creature a name.")
    if command.sheet:
        run.watch(combatant)
        vitals = combatant.vitals
        before = normal_maximum(run.profile(combatant)).value
        loadout = after_edit(combatant.stance.loadout, combatant.sheet, command.sheet)
        combatant.built = still_usable(combatant.built, combatant.sheet, command.sheet)
        combatant.sheet, combatant.stance = command.sheet, replace(combatant.stance, loadout=loadout)
        gained = normal_maximum(run.profile(combatant)).value - before
        vitals.hp += gained
        vitals.reserve += max(0, gained)
        cap_pools(run, combatant)
    combatant.name = (name or combatant.name).strip()
    combatant.side = command.side or combatant.side
    if command.member and not combatant.member:
        combatant.member, combatant.side = True, "party"
        run.say(f"{combatant.name} joins the party.", "overrides", "override")
        return
    change = f"reaches level {combatant.sheet.level}" if combatant.sheet.level > level else "is edited"
    run.say(told or f"{combatant.name} {change}.", "overrides", "override")


def learn(run: Run, command: Learn) -> None:
    combatant, spell = run.fight.get(command.who), command.spell
    if not spell.name.strip():
        raise InputError("Give the spell a name.")
    if on_sheet(combatant.sheet, spell):
        raise InputError(f"{combatant.name} already knows {spell_title(spell)}.")
    combatant.sheet = replace(combatant.sheet, spells=(*combatant.sheet.spells, spell))
    run.say(f"{combatant.name} learns {spell_title(spell)}.", "spells")


def set_habits(run: Run, command: SetHabits) -> None:
    combatant = run.fight.get(command.who)
    combatant.parries = command.parries or combatant.parries
    combatant.guards = command.guards or combatant.guards


def copy_of(combatant: Combatant) -> Combatant:
    """A copy that shares only what never changes."""
    return replace(
        combatant,
        vitals=replace(combatant.vitals),
        versus=dict(combatant.versus),
        uses=dict(combatant.uses),
        recharging=dict(combatant.recharging),
        rounds_on=dict(combatant.rounds_on),
        reach=dict(combatant.reach),
        cards=dict(combatant.cards),
    )
