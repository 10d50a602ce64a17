"""What can make a caster lose a spell after paying for it: a wound, a hold, or deafness."""

from pyrules._dice import D100
from pyrules._flow.run import Run, summed
from pyrules._model.frames import PowerFrame
from pyrules._rules.concentration import concentration, distraction_dcs, innate_level

_DEAF_FAILURE = 20


def keeps_spell(run: Run, frame: PowerFrame) -> bool:
    """Whether a spell or an ability goes off, once any attacks of opportunity are over."""
    caster = run.fight.get(frame.who)
    own = run.profile(caster)
    hurt = 0 if frame.hp_before is None else frame.hp_before - caster.vitals.hp - caster.vitals.temporary_hp
    if hurt > 0 and own.down:
        run.say(f"{caster.name} loses {frame.name}.", "spells")
        return False
    innate = frame.spell_level is None
    level = innate_level(own, frame.ability) if innate else frame.spell_level
    if level is None:
        return True
    if "deafened" in own.conditions and not innate and "silent" not in frame.metamagic:
        title = f"Deafened: {_DEAF_FAILURE} or less spoils {frame.name}"
        if run.amount(frame, "deafness", D100, title, "conditions") <= _DEAF_FAILURE:
            run.say(f"{caster.name} is deafened, and loses {frame.name}.", "conditions")
            return False
    distractions = distraction_dcs(run.fight, caster, hurt)
    if not distractions:
        return True
    bonus, dc = concentration(own, frame.caster_level, innate=innate), max(distractions) + level
    title = f"concentration, DC {dc}"
    rolled = run.check(frame, "concentration", caster, title, "spells", bonus, dc, automatic=False)
    kept = rolled.meets(dc, automatic=False)
    sums = [summed(f"Concentration, DC {dc}", rolled.total, "spells")]
    run.say(f"{caster.name} {'keeps' if kept else 'loses'} {frame.name}.", "spells", sums=sums)
    return kept
