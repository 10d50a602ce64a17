"""What a spell, breath weapon or poison does to its targets: one roll, a save each, then all at once."""

from dataclasses import replace

from pyrules._content.features import feature_of
from pyrules._content.features.parts import SPELL
from pyrules._content.outcomes import Casting
from pyrules._content.spell_effects import spell_options, spell_outcome
from pyrules._dice import NO_DICE, Dice
from pyrules._flow.afflicting import afflict, relieve
from pyrules._flow.concentration import keeps_spell
from pyrules._flow.effects import end_on
from pyrules._flow.fates import Fate, fates, hurdles_in, number
from pyrules._flow.riders import remind
from pyrules._flow.run import Run, summed
from pyrules._flow.summoning import summon
from pyrules._flow.triggers import keep_up, put_in_reach, set_off
from pyrules._flow.wounds import harm_sums, heal, inflict, pools, tally
from pyrules._model.combatant import Combatant
from pyrules._model.effects import Effect
from pyrules._model.fight import ROUNDS_AN_HOUR
from pyrules._model.frames import AttackFrame, Frame, PowerFrame
from pyrules._model.log import Tone, Topic
from pyrules._rules.harm import Harm
from pyrules._rules.hurdles import effects_after
from pyrules._rules.powers import is_helpful, later_shot, power_harm
from pyrules._rules.riders import sneak_dice
from pyrules._rules.spells import Usual
from pyrules._rules.vitality import are_foes


def step_power(run: Run, frame: PowerFrame) -> None:
    fight, power = run.fight, frame.power
    if not frame.begun:
        if frame.who and not (frame.on_hit or keeps_spell(run, frame)):
            run.pop()
            return
        frame.begun = True
        if frame.who and not frame.on_hit:
            _go_off(run, frame, fight.get(frame.who))
    if frame.recharge:
        rounds = run.amount(
            frame, "recharge", frame.recharge, f"{frame.name}: rounds to recharge", "abilities"
        )
        if rounds > 0:
            fight.get(frame.who).recharging[frame.ability] = rounds
        frame.recharge = None
    if not frame.on_hit and frame.targets and frame.who and _takes_an_attack(run, frame):
        run.pop()
        rays = AttackFrame(who=frame.who, action="power", targets=frame.targets, weapon=frame.name, paid=True)
        touch = replace(power, delivery="melee touch") if power.delivery == "touch" else power
        rays.power, rays.metamagic, rays.caster_level = touch, frame.metamagic, frame.caster_level
        rays.using = frame.ability
        run.push(rays)
    elif power.summons and frame.who:
        count = number(run, frame, "count", power.summons.count, "how many")
        run.pop()
        summon(run, fight.get(frame.who), power.summons, count, power.effect or Effect(frame.name))
    elif power.at_random:
        _scatter(run, frame)
    else:
        found = fates(run, frame)
        run.pop()
        for fate in found:
            _befall(run, frame, fate)
        if power.ends:
            keep_up(run)


def _takes_an_attack(run: Run, frame: PowerFrame) -> bool:
    """A touch that heals is welcome, and one that harms is not, whichever the spell usually does."""
    power = frame.power
    if power.delivery in {"touch", "melee touch"} and (power.damage or power.healing):
        return not hurdles_in(run.fight, frame, run.fight.get(frame.targets[0])).power.healing
    return power.rolls_to_hit


def _go_off(run: Run, frame: PowerFrame, user: Combatant) -> None:
    """What it does to its user, whatever comes of it for its targets."""
    fight, power = run.fight, frame.power
    if (
        user.stance.effects
        and not is_helpful(power)
        and any(are_foes(fight, user, fight.get(who)) for who in frame.targets)
    ):
        end_on(run, user, "attack")
    if power.on_user:
        run.say(f"{'. '.join(afflict(run, user, [power.on_user], user.id))}.", "spells")
    for ability, _ in run.profile(user).kit.triggers:
        if feature_of(ability).choice == SPELL and ability.choice == power.origin:
            put_in_reach(user, ability.key, {each.id: each.id in frame.targets for each in fight.combatants})


def _scatter(run: Run, frame: PowerFrame) -> None:
    """Each target rolls for which of the spell's other options it gets. The highest face gives two."""
    power, casting = frame.power, Casting(frame.caster_level)
    names = spell_options(power.origin, casting)[1:]
    frames: list[Frame] = [replace(frame, power=replace(power, at_random=False), rolls={}, lines={})]
    for who in frame.targets if names else ():
        title = f"{frame.name}: which reaches {run.fight.get(who).name}"
        faces = [run.amount(frame, f"which {who}", Dice.of(1, len(names) + 1), title, "spells")]
        if faces[0] > len(names):
            faces = [
                run.amount(frame, f"{turn} {who}", Dice.of(1, len(names)), title, "spells") for turn in "12"
            ]
        for face in faces:
            name = names[(face - 1) % len(names)]
            found = spell_outcome(power.origin, casting, name)
            assert found
            one = Usual(*found).finished(frame.name, power.origin, power.dc, frame.caster_level)
            frames.append(
                replace(frame, name=f"{frame.name} ({name})", targets=[who], power=one, rolls={}, lines={})
            )
    run.pop()
    set_off(run, frames)


def _wound(run: Run, frame: PowerFrame, fate: Fate) -> list[Harm]:
    power, target = fate.power, fate.target
    own, user = run.profile(target), run.profile(run.fight.get(frame.who)) if frame.who else None
    if user and power.shots > 1 and target.id != frame.targets[0]:
        power = later_shot(power, user)
    harms = []
    for place, (kind, damage) in enumerate(fate.damage):
        sneak = sneak_dice(user) if user and frame.sneak and not place else NO_DICE
        harms.append(
            power_harm(
                own,
                power,
                damage,
                kind,
                steps=frame.steps,
                saved=fate.saved,
                spell=frame.is_spell,
                sneak=sneak,
                user=user,
            )
        )
    if power.merciful:
        first = harms[0].damage
        most = max(0, target.vitals.hp + target.vitals.temporary_hp - 1)
        harms[0] = harms[0]._replace(damage=first.plus("Leaves 1 hit point", min(0, most - first.value)))
    inflict(run, target, harms)
    if "dust" in power.descriptors and target.vitals.hp <= 0:
        target.vitals.dead = True
    return harms


def _feed(run: Run, frame: PowerFrame, dealt: int) -> list[str]:
    if not (dealt > 0 and frame.power.feeds and frame.who):
        return []
    fed = Effect(
        frame.name, temporary_hp=dealt * frame.power.feeds, rounds=ROUNDS_AN_HOUR, origin=frame.power.origin
    )
    return afflict(run, run.fight.get(frame.who), [fed])


def _scaled(effect: Effect, fate: Fate) -> Effect:
    """With what was rolled for it."""
    if fate.temporary:
        effect = replace(effect, temporary_hp=fate.temporary.value)
    if not fate.power.strength:
        return effect
    if effect.counter is not None:
        return replace(effect, counter=min(fate.strength, effect.counter))
    times = fate.strength // 2 if fate.saved else fate.strength
    return replace(
        effect, bonuses=tuple(replace(each, amount=each.amount * times) for each in effect.bonuses)
    )


def _bestow(run: Run, frame: PowerFrame, fate: Fate) -> list[str]:
    effects = effects_after(fate.power, saved=fate.saved)
    if fate.temporary and not (effects or fate.saved):
        effects = (Effect(frame.name, origin=fate.power.origin),)
    if not effects or fate.target.vitals.dead:
        return []
    return afflict(run, fate.target, (_scaled(effects[0], fate), *effects[1:]), frame.who)


def _befall(run: Run, frame: PowerFrame, fate: Fate) -> None:
    power, target = fate.power, fate.target
    told: list[str] = []
    sums = list(fate.sums)
    if fate.spared:
        run.say(f"{fate.spared}.", "saves" if sums else "energy", "miss", sums)
        return
    tone: Tone = "plain"
    if fate.save and run.logging:
        against = f" against {frame.name}" * frame.triggered
        told.append(
            f"{target.name} {'saves' if fate.saved else 'fails the save'}{against} with {fate.save.value}"
        )
        sums.append(summed(f"Save, DC {power.dc}", fate.save, "saves"))
    if fate.saved and power.once and frame.who:
        put_in_reach(run.fight.get(frame.who), frame.ability, {target.id: False})
    opposed = "opposes" in power.descriptors
    ended = []
    if (power.ends or power.mends) and (opposed or not fate.saved):
        ended = relieve(run, target, power, fate.check, fate.mended)
        idle = not (
            ended or power.effects or fate.healing or fate.damage or {"dying", "stable"} & {*power.ends}
        )
        told += ended or [f"{frame.name} ends nothing on {target.name}"] * idle
    if fate.healing:
        told += [heal(run, target, max(0, fate.healing.value), magical=True), pools(run, target)]
        sums.append(summed("Healing", fate.healing, "healing"))
        tone = "heal"
    if fate.damage:
        harms = _wound(run, frame, fate)
        if run.logging:
            told.append(f"{frame.name} deals {tally(harms)} to {target.name}. {pools(run, target)}")
            sums += harm_sums(harms)
            tone = "hit"
        told += _feed(run, frame, harms[0].damage.value)
    if not (opposed and ended):
        told += _bestow(run, frame, fate)
    if told:
        topic: Topic = "healing" if fate.healing else "saves" if fate.save else "spells"
        run.say(". ".join(told) + ".", topic, tone, sums)
    if power.remark and not fate.saved:
        remind(run, target, f"{frame.name}, {power.remark}")
