"""The abjuration spells. `spell_list.entry` reads them."""

ENTRIES = """
Alarm: wizard 1, bard 1, ranger 1
    range close; targets 20-ft. radius; duration 2 hours/level, dismissible; save none; SR no
    Anyone who enters without the password sets off a bell, or a ping that you feel within a mile.

Antilife shell: cleric 6, druid 6
    range 10 ft.; targets 10 ft. around you; duration 1 minute/level, dismissible; save none; SR yes
    The living cannot step inside. Constructs, outsiders and undead can.

Antimagic field: wizard 6, cleric 8
    range 10 ft.; targets 10 ft. around you; duration 10 minutes/level, dismissible; save none; SR in part
    No spell, item or supernatural power works inside, yours included. Summoned creatures wink out.

Antiplant shell: druid 4
    range 10 ft.; targets 10 ft. around you; duration 1 minute/level, dismissible; save none; SR yes
    Plant creatures and animated plants cannot get in or strike those inside.

Arcane lock: wizard 2; component 25 gp
    range touch; targets 1 door or chest; duration permanent; save none; SR no
    Only you open it freely: +10 to the DCs to pick or force it, or a DC 20 lock if it had none.

Atonement: cleric 5, druid 5; casting 1 hour; component 500 gp
    range touch; targets 1 living creature; duration instant; save none; SR yes
    A penitent gets back a lost alignment or class powers. Deliberate sins cost 2,500 gp more.

Banishment: wizard 7, cleric 6
    range close; targets 2 HD/level of extraplanar foes; duration instant; save Will negates; SR yes
    They are thrown off this plane. Each thing they hate that you show adds 2 to the DC, 1 against SR.

Break enchantment: wizard 5, cleric 5, bard 4, paladin 4; casting 1 minute
    range close; targets 1 creature/level; duration instant; save none; SR no
    d20 + level (max +15) against 11 + caster level ends each curse, enchantment or transmutation.

Cloak of chaos: cleric 8; descriptors chaotic; component 500 gp
    range 20 ft.; targets 1 creature/level; duration 1 round/level, dismissible; save Will negates
    SR yes (harmless)
    +4 deflection, +4 to saves. Against lawful foes SR 25, and those who hit in melee are confused 1 round.

Dimensional anchor: wizard 4, cleric 4
    range medium; targets 1 target; duration 1 minute/level; save none; SR yes
    Ranged touch: it cannot teleport, blink, turn ethereal or change planes.

Dimensional lock: wizard 8, cleric 8
    range medium; targets 20-ft. radius; duration 1 day/level; save none; SR yes
    Nothing can teleport or change planes into or out of the area.

Dismissal: wizard 5, cleric 4
    range close; targets 1 extraplanar creature; duration instant; save Will negates; SR yes
    It is banished to its home plane; one time in five, to some other.

Dispel chaos: cleric 5, paladin 4; descriptors lawful
    range touch; targets you, then 1 touched; duration 1 round/level or until used; save Will negates
    SR in part
    +4 deflection against chaotic foes. Spend it on a touch to banish one, or to end one chaotic spell.

Dispel evil: cleric 5, paladin 4; descriptors good
    range touch; targets you, then 1 touched; duration 1 round/level or until used; save Will negates
    SR in part
    +4 deflection against evil foes. Spend it on a touch to banish one, or to end one evil spell.

Dispel good: cleric 5; descriptors evil
    range touch; targets you, then 1 touched; duration 1 round/level or until used; save Will negates
    SR in part
    +4 deflection against good foes. Spend it on a touch to banish one, or to end one good spell.

Dispel law: cleric 5; descriptors chaotic
    range touch; targets you, then 1 touched; duration 1 round/level or until used; save Will negates
    SR in part
    +4 deflection against lawful foes. Spend it on a touch to banish one, or to end one lawful spell.

Dispel magic: wizard 3, cleric 3, druid 4, bard 3, paladin 3
    range medium; targets 1 creature, object or spell; duration instant; save none; SR no
    d20 + level against 11 + caster level ends one spell, or counters one, or stills an item 1d4 rounds.

Greater dispel magic: wizard 6, cleric 6, druid 6, bard 5
    range medium; targets 1 target, or 20-ft. radius; duration instant; save none; SR no
    d20 + level against 11 + caster level ends 1 spell/4 levels on a target, or one on each in the area.

Endure elements: wizard 1, cleric 1, druid 1, paladin 1, ranger 1
    range touch; targets 1 creature; duration 24 hours; save Will negates (harmless); SR yes (harmless)
    No saves against weather from −50 to 140 °F. It stops no energy damage.

Entropic shield: cleric 1
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    Arrows, rays and other ranged attacks miss you one time in five (20%).

Explosive runes: wizard 3; descriptors force
    range touch; targets 1 written object; duration until used, dismissible; save Reflex half; SR yes
    When read: 6d6 force to the reader, with no save, and to others within 10 ft. (Reflex half).

Fire trap: wizard 4, druid 2; descriptors fire; casting 10 minutes; component 25 gp
    range touch; targets 1 object that closes; duration until used, dismissible; save Reflex half; SR yes
    Anyone else who opens it sets off 1d4 + level (max +20) fire within 5 ft.

Forbiddance: cleric 6; casting 6 rounds; component 1,500 gp
    range medium; targets 60-ft. cube/level; duration permanent; save Will half; SR yes
    No teleporting or summoning in. Entering costs 6d6 for each axis of alignment that differs from yours.

Freedom: wizard 9
    range close; targets 1 creature; duration instant; save Will negates (harmless); SR yes
    Ends whatever holds it: grappled, paralyzed, petrified, stunned, sleep, slow, maze or imprisonment.

Freedom of movement: cleric 4, druid 4, bard 4, ranger 4
    range touch; targets 1 creature; duration 10 minutes/level; save Will negates (harmless)
    SR yes (harmless)
    Cannot be grappled, paralyzed, slowed or held by webs, and fights freely under water.

Globe of invulnerability: wizard 6
    range 10 ft.; targets 10 ft. around you; duration 1 round/level, dismissible; save none; SR no
    Spells of level 4 or lower cannot reach inside. It stays put, and you can cast out of it.

Lesser globe of invulnerability: wizard 4
    range 10 ft.; targets 10 ft. around you; duration 1 round/level, dismissible; save none; SR no
    Spells of level 3 or lower cannot reach inside. It stays put, and you can cast out of it.

Glyph of warding: cleric 3; casting 10 minutes; component 200 gp
    range touch; targets 1 object, or 5 sq. ft./level; duration until used, dismissible; save Reflex half
    SR in part
    A trap: 1d8/2 levels (max 5d8) of one energy within 5 ft., or a stored spell of level 3 or lower.

Greater glyph of warding: cleric 6; casting 10 minutes; component 200 gp
    range touch; targets 1 object, or 5 sq. ft./level; duration until used, dismissible; save Reflex half
    SR in part
    A trap: 1d8/2 levels (max 10d8) of one energy within 5 ft., or a stored spell of level 6 or lower.

Guards and wards: wizard 6; casting 30 minutes
    range the warded area; targets 200 sq. ft./level; duration 2 hours/level, dismissible; save varies
    SR in part
    A stronghold fills with fog, webs, locked and hidden doors, and turnings that mislead.

Hide from animals: druid 1, ranger 1
    range touch; targets 1 creature/level; duration 10 minutes/level, dismissible
    save Will negates (harmless); SR yes
    No sense of an animal finds them. It ends for all if one attacks, or touches an animal.

Hide from undead: cleric 1
    range touch; targets 1 creature/level; duration 10 minutes/level, dismissible
    save Will negates (harmless); SR yes
    No sense of an undead finds them; thinking ones get a save. It ends for all if one attacks.

Hold portal: wizard 1
    range medium; targets 1 door or window; duration 1 minute/level, dismissible; save none; SR no
    It stays shut as if locked, at +5 to the DC to force it. Knock opens it.

Holy aura: cleric 8; descriptors good; component 500 gp
    range 20 ft.; targets 1 creature/level; duration 1 round/level, dismissible; save Fortitude negates
    SR yes (harmless)
    +4 deflection, +4 to saves. Against evil foes SR 25, and those who hit in melee are blinded.

Imprisonment: wizard 9
    range touch; targets 1 creature; duration instant; save Will negates; SR yes
    Touch: sealed in stasis deep underground until freedom is cast. −4 to the save if you know it well.

Mage's disjunction: wizard 9
    range close; targets 40-ft. radius or 1 item; duration 1 minute/level; save Will negates (object); SR no
    Every spell there ends but those on you. Items go dead unless they save; a natural 1 destroys one.

Mage's private sanctum: wizard 5; casting 10 minutes
    range close; targets 30-ft. cube/level; duration 24 hours, dismissible; save none; SR no
    No one outside can see, hear, scry or read thoughts within.

Magic circle against chaos: wizard 3, cleric 3, paladin 3; descriptors lawful
    range touch; targets 10 ft. around 1 creature; duration 10 minutes/level; save Will negates (harmless)
    SR no
    Against chaotic foes: +2 deflection, +2 resistance to saves, no mind control, no entry if summoned.

Magic circle against evil: wizard 3, cleric 3, paladin 3; descriptors good
    range touch; targets 10 ft. around 1 creature; duration 10 minutes/level; save Will negates (harmless)
    SR no
    Against evil foes: +2 deflection, +2 resistance to saves, no mind control, no entry if summoned.

Magic circle against good: wizard 3, cleric 3; descriptors evil
    range touch; targets 10 ft. around 1 creature; duration 10 minutes/level; save Will negates (harmless)
    SR no
    Against good foes: +2 deflection, +2 resistance to saves, no mind control, no entry if summoned.

Magic circle against law: wizard 3, cleric 3; descriptors chaotic
    range touch; targets 10 ft. around 1 creature; duration 10 minutes/level; save Will negates (harmless)
    SR no
    Against lawful foes: +2 deflection, +2 resistance to saves, no mind control, no entry if summoned.

Mind blank: wizard 8
    range close; targets 1 creature; duration 24 hours; save Will negates (harmless); SR yes (harmless)
    No divination finds or reads it; +8 resistance to saves against mind-affecting magic.

Nondetection: wizard 3, ranger 4; component 50 gp
    range touch; targets 1 creature or object; duration 1 hour/level; save Will negates (harmless, object)
    SR yes (harmless)
    Divinations need a caster level check against 11 + your level, or 15 + your level if it is on you.

Obscure object: wizard 2, cleric 3, bard 1
    range touch; targets 1 object up to 100 lb./level; duration 8 hours, dismissible
    save Will negates (object); SR yes
    Scrying cannot find or show it.

Prismatic sphere: wizard 9
    range 10 ft.; targets 10 ft. around you; duration 10 minutes/level, dismissible; save varies; SR in part
    Seven layers stop everything but you. Crossing brings every prismatic ray; under 8 HD are blinded.

Prismatic wall: wizard 8
    range close; targets wall, 4 ft./level; duration 10 minutes/level, dismissible; save varies; SR in part
    Seven layers stop everything but you. Crossing brings every prismatic ray; under 8 HD are blinded.

Protection from arrows: wizard 2
    range touch; targets 1 creature; duration 1 hour/level or until used; save Will negates (harmless)
    SR yes (harmless)
    DR 10/magic against ranged weapons, until it has stopped 10/level (max 100).

Protection from chaos: wizard 1, cleric 1, paladin 1; descriptors lawful
    range touch; targets 1 creature; duration 1 minute/level, dismissible; save Will negates (harmless); SR no
    Against chaotic foes: +2 deflection, +2 resistance to saves, no mind control, no touch if summoned.

Protection from energy: wizard 3, cleric 3, druid 3, ranger 2
    range touch; targets 1 creature; duration 10 minutes/level or until used
    save Fortitude negates (harmless); SR yes (harmless)
    Soaks up the next 12/level (max 120) of acid, cold, electricity, fire or sonic: pick one.

Protection from evil: wizard 1, cleric 1, paladin 1; descriptors good
    range touch; targets 1 creature; duration 1 minute/level, dismissible; save Will negates (harmless); SR no
    Against evil foes: +2 deflection, +2 resistance to saves, no mind control, no touch if summoned.

Protection from good: wizard 1, cleric 1; descriptors evil
    range touch; targets 1 creature; duration 1 minute/level, dismissible; save Will negates (harmless); SR no
    Against good foes: +2 deflection, +2 resistance to saves, no mind control, no touch if summoned.

Protection from law: wizard 1, cleric 1; descriptors chaotic
    range touch; targets 1 creature; duration 1 minute/level, dismissible; save Will negates (harmless); SR no
    Against lawful foes: +2 deflection, +2 resistance to saves, no mind control, no touch if summoned.

Protection from spells: wizard 8; component 500 gp
    range touch; targets 1 creature/4 levels; duration 10 minutes/level; save Will negates (harmless)
    SR yes (harmless)
    +8 resistance to saves against spells and spell-like abilities. Each must carry a 1,000 gp diamond.

Remove curse: wizard 4, cleric 3, bard 3, paladin 3
    range touch; targets 1 creature or object; duration instant; save Will negates (harmless)
    SR yes (harmless)
    d20 + level against each curse's DC lifts it. A cursed item can then be put down.

Remove fear: cleric 1, bard 1
    range close; targets 1 creature + 1 per 4 levels; duration 10 minutes; save Will negates (harmless)
    SR yes (harmless)
    Any fear on it is suspended, and it has +4 morale to saves against more.

Repel metal or stone: druid 8; descriptors earth
    range 60 ft.; targets line; duration 1 round/level, dismissible; save none; SR no
    Loose metal and stone up to 500 lb. slide off 40 ft. a round, dragging anyone in armor.

Repel vermin: cleric 4, druid 4, bard 4, ranger 3; descriptors pain
    range 10 ft.; targets 10 ft. around you; duration 10 minutes/level, dismissible; save Will negates; SR yes
    Vermin with HD under a third of your level cannot enter. Others must save to, and take 2d6.

Repulsion: wizard 6, cleric 7; component 50 gp
    range 10 ft./level; targets 10 ft./level around you; duration 1 round/level, dismissible
    save Will negates; SR yes
    Those who fail cannot move toward you. They can still shoot and cast.

Resist energy: wizard 2, cleric 2, druid 2, paladin 2, ranger 1
    range touch; targets 1 creature; duration 10 minutes/level; save Fortitude negates (harmless)
    SR yes (harmless)
    Resistance 10 to acid, cold, electricity, fire or sonic: pick one. 20 at level 7, 30 at 11.

Resistance: wizard 0, cleric 0, druid 0, bard 0, paladin 1
    range touch; targets 1 creature; duration 1 minute; save Will negates (harmless); SR yes (harmless)
    +1 resistance to all three saves.

Sanctuary: cleric 1
    range touch; targets 1 creature; duration 1 round/level; save Will negates; SR no
    A foe must make a Will save to target it. Ends when it attacks.

Sequester: wizard 7
    range touch; targets 1 willing creature or object; duration 1 day/level, dismissible
    save Will negates (object); SR in part
    Invisible, and hidden from divination. A creature lies in a coma meanwhile.

Shield: wizard 1; descriptors force
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    +4 shield bonus to Defense, taking no mode. Magic missile cannot hurt you.

Shield of faith: cleric 1
    range touch; targets 1 creature; duration 1 minute/level; save Will negates (harmless); SR yes (harmless)
    +2 deflection to Defense; +3 at level 6, +4 at 12, +5 at 18.

Shield of law: cleric 8; descriptors lawful; component 500 gp
    range 20 ft.; targets 1 creature/level; duration 1 round/level, dismissible; save Will negates
    SR yes (harmless)
    +4 deflection, +4 to saves. Against chaotic foes SR 25, and those who hit in melee are slowed.

Shield other: cleric 2, paladin 2; component 50 gp
    range close; targets 1 creature; duration 1 hour/level, dismissible; save Will negates (harmless)
    SR yes (harmless)
    +1 deflection to Defense and +1 resistance to saves. Half of its wounds come to you instead.

Spell immunity: cleric 4
    range touch; targets 1 creature; duration 10 minutes/level; save Will negates (harmless)
    SR yes (harmless)
    Name 1 spell/4 levels, of level 4 or lower: its SR against those cannot be beaten.

Greater spell immunity: cleric 8
    range touch; targets 1 creature; duration 10 minutes/level; save Will negates (harmless)
    SR yes (harmless)
    Name 1 spell/4 levels, of level 8 or lower: its SR against those cannot be beaten.

Spell resistance: cleric 5
    range touch; targets 1 creature; duration 1 minute/level; save Will negates (harmless); SR yes (harmless)
    It has SR 12 + your level.

Spell turning: wizard 7
    range personal; targets you; duration 10 minutes/level or until used; save none; SR no
    The next 1d4+6 levels of spells aimed at you strike their casters. Not areas or touch spells.

Stoneskin: wizard 4, druid 5; component 250 gp
    range touch; targets 1 creature; duration 10 minutes/level or until used; save Will negates (harmless)
    SR yes (harmless)
    DR 10/adamantine, until it has stopped 10/level (max 150).

Undetectable alignment: cleric 2, bard 1, paladin 2
    range close; targets 1 creature or object; duration 24 hours; save Will negates (object); SR yes
    No divination can tell its alignment.

Unholy aura: cleric 8; descriptors evil; component 500 gp
    range 20 ft.; targets 1 creature/level; duration 1 round/level, dismissible; save Fortitude negates
    SR yes (harmless)
    +4 deflection, +4 to saves. Against good foes SR 25, and those who hit in melee take 1d6 Str.
"""
