"""The necromancy spells. `spell_list.entry` reads them."""

ENTRIES = """
Animate dead: wizard 4, cleric 3; descriptors evil; component 25 gp
    range touch; targets corpses; duration instant; save none; SR no
    Raise 2 HD/level of obedient skeletons or zombies, at 25 gp a HD. You can hold 4 HD/level.

Astral projection: wizard 9, cleric 9; casting 30 minutes; component 1,000 gp
    range touch; targets you + 1 creature/2 levels; duration varies; save none; SR yes
    Travel the planes in astral doubles. Your bodies lie helpless at home; a cut cord kills.

Bestow curse: wizard 4, cleric 3; descriptors curse
    range touch; targets 1 creature; duration permanent; save Will negates; SR yes
    Touch; pick one: −6 to a score, −4 to attacks, saves and checks, or a 50% chance to lose each turn.

Bleed: wizard 0, cleric 0
    range close; targets 1 living creature; duration instant; save Will negates; SR yes
    A stable creature below 0 hit points is dying again. One already dying takes 1 damage.

Blight: wizard 5, druid 4
    range touch; targets 1 plant; duration instant; save Fortitude half; SR yes
    Touch: 1d6/level (max 15d6) to a plant creature. An ordinary plant just dies.

Blindness/deafness: wizard 2, cleric 3, bard 2; descriptors curse
    range medium; targets 1 living creature; duration permanent, dismissible; save Fortitude negates; SR yes
    Blinded or deafened, your pick, until cured.

Cause fear: wizard 1, cleric 1, bard 1; descriptors emotion, fear, mind-affecting
    range close; targets 1 living creature, 5 HD or less; duration 1d4 rounds; save Will partial; SR yes
    Frightened for 1d4 rounds; shaken for 1 round on a save.

Chill touch: wizard 1
    range touch; targets 1 touch/level; duration instant; save Fortitude partial or Will negates; SR yes
    Touch: 1d6 negative energy, and 1 Str unless Fortitude. Undead instead flee panicked unless Will.

Circle of death: wizard 6; descriptors death; component 500 gp
    range medium; targets 40-ft. radius; duration instant; save Fortitude negates; SR yes
    Kills 1d4 HD/level (max 20d4) of the living, weakest first. Those of 9 HD or more are safe.

Clone: wizard 8; casting 10 minutes; component 1,000 gp
    range 0 ft.; targets 1 body; duration instant; save none; SR no
    Grow a spare body in 2d4 months. On death the soul moves in, with two negative levels.

Command undead: wizard 2
    range close; targets 1 undead; duration 1 day/level; save Will negates; SR yes
    A mindless one obeys, with no save. A thinking one is friendly until your side threatens it.

Contagion: wizard 4, cleric 3, druid 3; descriptors disease, evil
    range touch; targets 1 living creature; duration instant; save Fortitude negates; SR yes
    Touch: a disease of your choice, such as filth fever or blinding sickness, strikes with no onset.

Control undead: wizard 7
    range close; targets 2 HD/level of undead; duration 1 minute/level; save Will negates; SR yes
    They obey your spoken orders and will not attack you. Thinking ones remember it.

Create greater undead: wizard 8, cleric 8; descriptors evil; casting 1 hour; component 50 gp
    range close; targets 1 corpse; duration instant; save none; SR no
    It rises, not under your control: shadow; wraith at level 16, spectre at 18, devourer at 20.

Create undead: wizard 6, cleric 6; descriptors evil; casting 1 hour; component 50 gp
    range close; targets 1 corpse; duration instant; save none; SR no
    It rises, not under your control: ghoul; ghast at level 12, mummy at 15, mohrg at 18.

Curse water: cleric 1; descriptors evil; casting 1 minute; component 25 gp
    range touch; targets 1 flask; duration instant; save Will negates (object); SR yes
    One pint becomes unholy water, which burns good outsiders for 2d4.

Death knell: cleric 2; descriptors death, evil
    range touch; targets 1 dying creature; duration instant; save Will negates; SR yes
    Touch kills it. For 10 minutes per HD you have 1d8 temporary hit points, +2 Str, +1 caster level.

Death ward: cleric 4, druid 5, paladin 4
    range touch; targets 1 living creature; duration 1 minute/level; save Will negates (harmless)
    SR yes (harmless)
    Immune to energy drain and negative energy; +4 morale to saves against death effects.

Deathwatch: cleric 1
    range 30 ft.; targets cone; duration 10 minutes/level; save none; SR no
    Tell at a glance who is dead, undead, healthy, hurt, or down to 3 hit points.

Destruction: cleric 7; descriptors death; component 500 gp
    range close; targets 1 creature; duration instant; save Fortitude partial; SR yes
    10 damage/level, or 10d6 on a save. If that kills, nothing is left but its gear.

Disrupt undead: wizard 0
    range close; targets 1 undead; duration instant; save none; SR yes
    Ranged touch: 1d6 positive energy.

Doom: cleric 1; descriptors emotion, fear, mind-affecting
    range medium; targets 1 living creature; duration 1 minute/level; save Will negates; SR yes
    Shaken: −2 to attacks, saves and checks.

Energy drain: wizard 9, cleric 9
    range close; targets 1 target; duration instant; save Fortitude partial; SR yes
    Ranged touch: 2d4 negative levels. After a day each is permanent unless Fortitude. It feeds undead.

Enervation: wizard 4
    range close; targets 1 target; duration instant; save none; SR yes
    Ranged touch: 1d4 negative levels for 1 hour/level (max 15). Undead gain 1d4 × 5 temporary hit points.

Eyebite: wizard 6, bard 6; descriptors emotion, pain
    range close; targets 1 living creature a round; duration 1 round/level; save Fortitude negates; SR yes
    Sickened; under 10 HD also panicked 1d4 rounds; under 5 HD also comatose. New targets: swift action.

False life: wizard 2
    range personal; targets you; duration 1 hour/level or until used; save none; SR no
    1d10 + level (max +10) temporary hit points.

Fear: wizard 4, bard 3; descriptors emotion, fear, mind-affecting
    range 30 ft.; targets cone; duration 1 round/level; save Will partial; SR yes
    The living are panicked; shaken for 1 round on a save.

Finger of death: wizard 7, druid 8; descriptors death
    range close; targets 1 creature; duration instant; save Fortitude partial; SR yes
    10 damage/level, or 3d6 + level on a save.

Gentle repose: wizard 3, cleric 2
    range touch; targets 1 corpse; duration 1 day/level; save Will negates (object); SR yes
    It does not rot, and these days do not count against the limit of raise dead.

Ghoul touch: wizard 2; descriptors poison
    range touch; targets 1 living humanoid; duration 1d6+2 rounds; save Fortitude negates; SR yes
    Touch: paralyzed. Its stench leaves others within 10 ft. sickened unless they save.

Halt undead: wizard 3
    range medium; targets up to 3 undead; duration 1 round/level; save Will negates; SR yes
    They cannot move or act until attacked. Mindless ones get no save.

Harm: cleric 6
    range touch; targets 1 creature; duration instant; save Will half; SR yes
    Touch: 10 negative energy/level (max 150), never below 1 hit point. Heals undead.

Horrid wilting: wizard 8
    range long; targets living creatures within 60 ft.; duration instant; save Fortitude half; SR yes
    1d6/level (max 20d6); d8s against plants and water elementals.

Inflict critical wounds: cleric 4
    range touch; targets 1 creature; duration instant; save Will half; SR yes
    Touch: 4d8 + level (max +20) negative energy. Heals undead instead.

Mass inflict critical wounds: cleric 8
    range close; targets 1 creature/level; duration instant; save Will half; SR yes
    4d8 + level (max +40) negative energy. Heals undead instead.

Inflict light wounds: cleric 1
    range touch; targets 1 creature; duration instant; save Will half; SR yes
    Touch: 1d8 + level (max +5) negative energy. Heals undead instead.

Mass inflict light wounds: cleric 5
    range close; targets 1 creature/level; duration instant; save Will half; SR yes
    1d8 + level (max +25) negative energy. Heals undead instead.

Inflict moderate wounds: cleric 2
    range touch; targets 1 creature; duration instant; save Will half; SR yes
    Touch: 2d8 + level (max +10) negative energy. Heals undead instead.

Mass inflict moderate wounds: cleric 6
    range close; targets 1 creature/level; duration instant; save Will half; SR yes
    2d8 + level (max +30) negative energy. Heals undead instead.

Inflict serious wounds: cleric 3
    range touch; targets 1 creature; duration instant; save Will half; SR yes
    Touch: 3d8 + level (max +15) negative energy. Heals undead instead.

Mass inflict serious wounds: cleric 7
    range close; targets 1 creature/level; duration instant; save Will half; SR yes
    3d8 + level (max +35) negative energy. Heals undead instead.

Magic jar: wizard 5; component 100 gp
    range medium; targets 1 creature at a time; duration 1 hour/level; save Will negates; SR yes
    Your soul waits in a gem and seizes bodies within 10 ft./level. Your own lies as if dead.

Mark of justice: cleric 5, paladin 4; descriptors curse; casting 10 minutes
    range touch; targets 1 willing or bound creature; duration permanent; save none; SR yes
    If it ever does what you forbade, it suffers bestow curse.

Poison: cleric 4, druid 3; descriptors poison
    range touch; targets 1 living creature; duration instant; save Fortitude negates; SR yes
    Touch: 1d3 Con a round for 6 rounds. One save ends it.

Ray of enfeeblement: wizard 1
    range close; targets 1 target; duration 1 round/level; save Fortitude half; SR yes
    Ranged touch: a Str penalty of 1d6 + 1 per 2 levels (max +5), never below Str 1.

Ray of exhaustion: wizard 3
    range close; targets 1 target; duration 1 minute/level; save Fortitude partial; SR yes
    Ranged touch: exhausted, or fatigued on a save. One already fatigued is exhausted either way.

Scare: wizard 2, bard 2; descriptors emotion, fear, mind-affecting
    range medium; targets 1 living creature/3 levels; duration 1 round/level; save Will partial; SR yes
    Those of 5 HD or less are frightened; shaken for 1 round on a save.

Slay living: cleric 5; descriptors death
    range touch; targets 1 living creature; duration instant; save Fortitude partial; SR yes
    Touch: 12d6 + level damage, or 3d6 + level on a save.

Soul bind: wizard 9, cleric 9; component varies
    range close; targets 1 corpse; duration permanent; save Will negates; SR no
    One dead up to 1 round/level cannot be raised until your gem, of 1,000 gp a HD, is broken.

Speak with dead: cleric 3; descriptors language-dependent; casting 10 minutes
    range 10 ft.; targets 1 corpse; duration 1 minute/level; save Will negates; SR no
    It answers 1 question/2 levels from what it knew in life. It gets a save if its alignment differed.

Spectral hand: wizard 2
    range medium; targets 1 hand; duration 1 minute/level, dismissible; save none; SR no
    Deliver touch spells up to level 4 from afar, at +2 to hit. It borrows 1d4 of your hit points.

Symbol of death: wizard 8, cleric 8; descriptors death; casting 10 minutes; component 5,000 gp
    range 0 ft.; targets 60 ft. around a rune; duration until used; save Fortitude negates; SR yes
    A trap: kills the nearest creatures, up to 150 hit points in all.

Symbol of fear: wizard 6, cleric 6; descriptors emotion, fear, mind-affecting; casting 10 minutes
    component 1,000 gp
    range 0 ft.; targets 60 ft. around a rune; duration until used; save Will negates; SR yes
    A trap: panicked for 1 round/level, nearest first, up to 150 hit points in all.

Symbol of pain: wizard 5, cleric 5; descriptors evil, pain; casting 10 minutes; component 1,000 gp
    range 0 ft.; targets 60 ft. around a rune; duration until used; save Fortitude negates; SR yes
    A trap: −4 to attacks and checks, until an hour after leaving. Works for 10 minutes/level.

Symbol of weakness: wizard 7, cleric 7; casting 10 minutes; component 5,000 gp
    range 0 ft.; targets 60 ft. around a rune; duration until used; save Fortitude negates; SR yes
    A trap: 3d6 Str damage. Once set off, it works for 10 minutes/level.

Touch of fatigue: wizard 0
    range touch; targets 1 creature; duration 1 round/level; save Fortitude negates; SR yes
    Touch: fatigued, for −2 Str and Dex and no running or charging.

Undeath to death: wizard 6, cleric 6; component 500 gp
    range medium; targets 40-ft. radius; duration instant; save Will negates; SR yes
    Destroys 1d4 HD/level (max 20d4) of undead, weakest first. Those of 9 HD or more are safe.

Vampiric touch: wizard 3
    range touch; targets 1 living creature; duration instant; save none; SR yes
    Touch: 1d6/2 levels (max 10d6). You gain as many temporary hit points, for an hour.

Wail of the banshee: wizard 9; descriptors death, sonic
    range close; targets 1 living creature/level in 40 ft.; duration instant; save Fortitude negates; SR yes
    10 damage/level to each that hears it, nearest first.

Waves of exhaustion: wizard 7
    range 60 ft.; targets cone; duration instant; save none; SR yes
    The living are exhausted: −6 Str and Dex, half speed.

Waves of fatigue: wizard 5
    range 30 ft.; targets cone; duration instant; save none; SR yes
    The living are fatigued: −2 Str and Dex, no running or charging.
"""
