"""What can make a caster lose a spell after paying for it: a wound, a hold, or deafness."""

from pyrules._dice import D100
from pyrules._flow.run import Run, summed, with_die
from pyrules._model.combatant import Combatant
from pyrules._model.frames import PowerFrame
from pyrules._modifiers import Line, Total
from pyrules._rules.checks import cmb

_DEAF_FAILURE = 20


def _distractions(run: Run, caster: Combatant, hurt: int) -> list[int]:
    """Each DC before the spell's level is added."""
    own = run.profile(caster)
    found = [10 + hurt] if hurt > 0 else []
    found += [15] if "entangled" in own.conditions else []
    if {"grappled", "pinned"} & {*own.conditions}:
        holders = {effect.partner for effect in caster.stance.effects if effect.conditions}
        grips = [
            cmb(run.profile(each), "grapple").value for each in run.fight.combatants if each.id in holders
        ]
        found.append(10 + max(grips, default=0))
    return found


def keeps_hold(run: Run, frame: PowerFrame) -> bool:
    """Whether a spell or an ability goes off, once any attacks of opportunity are over."""
    caster = run.fight.get(frame.who)
    own = run.profile(caster)
    hurt = 0 if frame.hp_before is None else frame.hp_before - caster.vitals.hp - caster.vitals.temporary_hp
    if hurt > 0 and own.down:
        run.say(f"{caster.name} loses {frame.name}.", "spells")
        return False
    if frame.spell_level is None:
        return True
    if "deafened" in own.conditions and "silent" not in frame.metamagic:
        title = f"Deafened: {_DEAF_FAILURE} or less spoils {frame.name}"
        if run.amount(frame, "deafness", D100, title, "conditions") <= _DEAF_FAILURE:
            run.say(f"{caster.name} is deafened, and loses {frame.name}.", "conditions")
            return False
    distractions = _distractions(run, caster, hurt)
    if not distractions:
        return True
    score, dc = caster.sheet.casting_score, max(distractions) + frame.spell_level
    level = Total(frame.caster_level, (Line("Caster level", frame.caster_level),))
    bonus = level.plus(score.capitalize(), own.modifiers[score])
    title = f"concentration, DC {dc}"
    natural = run.check(frame, "concentration", caster, title, "spells", bonus, dc, automatic=False)
    kept = natural + bonus.value >= dc
    sums = [summed(f"Concentration, DC {dc}", with_die(natural, bonus), "spells")]
    run.say(f"{caster.name} {'keeps' if kept else 'loses'} {frame.name}.", "spells", sums=sums)
    return kept
