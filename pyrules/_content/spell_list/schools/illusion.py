"""The illusion spells. `spell_list.entry` reads them."""

ENTRIES = """
Blur: wizard 2, bard 2; subschool glamer
    range touch; targets 1 creature; duration 1 minute/level, dismissible; save Will negates (harmless)
    SR yes (harmless)
    Concealment: one attack in five (20%) misses it.

Color spray: wizard 1; subschool pattern; descriptors mind-affecting
    range 15 ft.; targets cone; duration varies; save Will negates; SR yes
    Stunned 1 round. Up to 4 HD: first blinded and stunned 1d4. Up to 2 HD: first unconscious 2d4.

Disguise self: wizard 1, bard 1; subschool glamer
    range personal; targets you; duration 10 minutes/level, dismissible; save none; SR no
    Look like anyone of your type, gear and all, within 1 ft. of your height: +10 Disguise.

Displacement: wizard 3, bard 3; subschool glamer
    range touch; targets 1 creature; duration 1 round/level, dismissible; save Will negates (harmless)
    SR yes (harmless)
    Half of all attacks (50%) miss it, though foes can still target it.

Dream: wizard 5, bard 5; subschool phantasm; descriptors mind-affecting; casting 1 minute
    range unlimited; targets 1 living creature; duration varies; save none; SR yes
    A one-way message of any length reaches someone you can name, when it next sleeps.

False vision: wizard 5, bard 5; subschool glamer; component 250 gp
    range touch; targets 40-ft. radius; duration 1 hour/level, dismissible; save none; SR no
    Whoever scries on the area sees and hears a scene that you made up.

Ghost sound: wizard 0, bard 0; subschool figment
    range close; targets 1 sound; duration 1 round/level, dismissible; save Will disbelief; SR no
    Any noise, as loud as 4 people/level (max 40).

Hallucinatory terrain: wizard 4, bard 4; subschool glamer; casting 10 minutes
    range long; targets 30-ft. cube/level; duration 2 hours/level, dismissible; save Will disbelief; SR no
    Open country seems to be other country. Buildings and creatures look as they are.

Hypnotic pattern: wizard 2, bard 2; subschool pattern; descriptors mind-affecting
    range medium; targets 10-ft. radius; duration concentration + 2 rounds; save Will negates; SR yes
    2d4 + level (max +10) HD of creatures that can see are fascinated, weakest first.

Illusory script: wizard 3, bard 3; subschool phantasm; descriptors mind-affecting; casting 1 minute
    component 50 gp
    range touch; targets 1 written object; duration 1 day/level, dismissible; save Will negates; SR yes
    Only those you name can read it. Others who try follow a suggestion of yours for 30 minutes.

Illusory wall: wizard 4; subschool figment
    range close; targets 10-ft. square; duration permanent; save Will disbelief; SR no
    A wall, floor or ceiling that is not there. Things pass straight through.

Invisibility: wizard 2, bard 2; subschool glamer
    range touch; targets 1 creature or object; duration 1 minute/level, dismissible
    save Will negates (harmless); SR yes (harmless)
    Invisible until it attacks: 50% miss chance, +20 Stealth, or +40 standing still.

Invisibility sphere: wizard 3, bard 3; subschool glamer
    range touch; targets 10 ft. around 1 creature; duration 1 minute/level, dismissible
    save Will negates (harmless); SR yes (harmless)
    All are invisible, but see each other. One who leaves or attacks shows; all do if the center attacks.

Greater invisibility: wizard 4, bard 4; subschool glamer
    range touch; targets 1 creature; duration 1 round/level, dismissible; save Will negates (harmless)
    SR yes (harmless)
    Invisible even while it attacks: 50% miss chance, +20 Stealth, or +40 standing still.

Mass invisibility: wizard 7; subschool glamer
    range long; targets any group within 180 ft.; duration 1 minute/level, dismissible
    save Will negates (harmless); SR yes (harmless)
    All are invisible until any one of them attacks.

Magic aura: wizard 1, bard 1; subschool glamer
    range touch; targets 1 object up to 5 lb./level; duration 1 day/level, dismissible; save none; SR no
    It reads as mundane, or as whatever magic you choose. Identify allows a Will save to see through.

Magic mouth: wizard 2, bard 1; subschool glamer; component 10 gp
    range close; targets 1 creature or object; duration until used; save Will negates (object); SR yes
    It says up to 25 words when it sees or hears the trigger that you set.

Major image: wizard 3, bard 3; subschool figment
    range long; targets four 10-ft. cubes + 1/level; duration concentration + 3 rounds; save Will disbelief
    SR no
    An illusion that is seen, heard, smelt and warm. It vanishes if struck, unless you have it react.

Minor image: wizard 2, bard 2; subschool figment
    range long; targets four 10-ft. cubes + 1/level; duration concentration + 2 rounds; save Will disbelief
    SR no
    A moving illusion that makes noises, but cannot talk.

Mirage arcana: wizard 5, bard 5; subschool glamer
    range long; targets 20-ft. cube/level; duration concentration + 1 hour/level, dismissible
    save Will disbelief; SR no
    Land and buildings look, sound, smell and feel as you choose. Creatures are not disguised.

Mirror image: wizard 2, bard 2; subschool figment
    range personal; targets you; duration 1 minute/level; save none; SR no
    1d4 + 1 per 3 levels doubles (max 8). A hit picks among you at random; a miss by 5 or less pops one.

Misdirection: wizard 2, bard 2; subschool glamer
    range close; targets 1 creature or object; duration 1 hour/level; save Will negates; SR no
    Spells that read its aura get that of another thing in range, unless their caster saves.

Mislead: wizard 6, bard 5; subschool figment, glamer
    range close; targets you; duration 1 round/level, dismissible; save Will disbelief; SR no
    You are invisible even while attacking. A double acts for you while you concentrate, and 3 rounds more.

Nightmare: wizard 5, bard 5; subschool phantasm; descriptors mind-affecting, evil; casting 10 minutes
    range unlimited; targets 1 living creature; duration instant; save Will negates; SR yes
    A sleeper anywhere takes 1d10 and wakes fatigued, with no rest. Knowing it well raises your odds.

Permanent image: wizard 6, bard 6; subschool figment
    range long; targets 20-ft. cube + 10-ft. cube/level; duration permanent, dismissible; save Will disbelief
    SR no
    An illusion that is seen, heard, smelt and warm. It moves only while you concentrate.

Persistent image: wizard 5, bard 5; subschool figment
    range long; targets four 10-ft. cubes + 1/level; duration 1 minute/level, dismissible; save Will disbelief
    SR no
    An illusion with speech, smell and warmth, which plays out your script unattended.

Phantasmal killer: wizard 4; subschool phantasm; descriptors emotion, fear, mind-affecting
    range medium; targets 1 living creature; duration instant; save Will disbelief, then Fortitude partial
    SR yes
    Fail Will, then Fortitude, and it dies of fear. Fail only Will: 3d6 damage.

Phantom trap: wizard 2; subschool glamer; component 50 gp
    range touch; targets 1 lock or mechanism; duration permanent, dismissible; save none; SR no
    Anyone who searches it is sure of a trap that is not there.

Programmed image: wizard 6, bard 6; subschool figment; component 25 gp
    range long; targets 20-ft. cube + 10-ft. cube/level; duration until used; save Will disbelief; SR no
    An illusion with speech, smell and warmth waits for your trigger, then plays for 1 round/level.

Project image: wizard 7, bard 6; subschool shadow; descriptors shadow; component 5 gp
    range medium; targets 1 double; duration 1 round/level, dismissible; save Will disbelief; SR no
    See, speak and cast from a double of yourself, while you keep it in line of effect.

Rainbow pattern: wizard 4, bard 4; subschool pattern; descriptors mind-affecting
    range medium; targets 24 HD in a 20-ft. radius; duration concentration + 1 round/level, dismissible
    save Will negates; SR yes
    Fascinated, weakest first. They follow the lights, which you move 30 ft. a round for free.

Scintillating pattern: wizard 8; subschool pattern; descriptors mind-affecting
    range close; targets 1 HD/level in a 20-ft. radius; duration concentration + 2 rounds; save none; SR yes
    Confused 1d4 rounds. Up to 12 HD: first stunned 1d4. Up to 6 HD: before that, unconscious 1d4.

Screen: wizard 8; subschool glamer; casting 10 minutes
    range close; targets 30-ft. cube/level; duration 24 hours; save Will disbelief; SR no
    Onlookers and scriers see only the scene that you set. Scrying gets no save.

Seeming: wizard 5, bard 5; subschool glamer
    range close; targets 1 creature/2 levels; duration 12 hours, dismissible
    save Will negates or Will disbelief; SR in part
    Each looks like anyone of its type, gear and all: +10 Disguise. The unwilling get a save.

Shades: wizard 9; subschool shadow; descriptors shadow
    range varies; targets varies; duration varies; save Will disbelief; SR yes
    Copy a conjuration up to level 8. It is 80% as strong against those who disbelieve.

Shadow conjuration: wizard 4, bard 4; subschool shadow; descriptors shadow
    range varies; targets varies; duration varies; save Will disbelief; SR yes
    Copy a wizard's summoning or creation up to level 3. It is 20% as strong against those who disbelieve.

Greater shadow conjuration: wizard 7; subschool shadow; descriptors shadow
    range varies; targets varies; duration varies; save Will disbelief; SR yes
    Copy a wizard's summoning or creation up to level 6. It is 60% as strong against those who disbelieve.

Shadow evocation: wizard 5, bard 5; subschool shadow; descriptors shadow
    range varies; targets varies; duration varies; save Will disbelief; SR yes
    Copy a wizard's evocation up to level 4. It is 20% as strong against those who disbelieve.

Greater shadow evocation: wizard 8; subschool shadow; descriptors shadow
    range varies; targets varies; duration varies; save Will disbelief; SR yes
    Copy a wizard's evocation up to level 7. It is 60% as strong against those who disbelieve.

Shadow walk: wizard 6, bard 5; subschool shadow; descriptors shadow
    range touch; targets 1 creature/level; duration 1 hour/level, dismissible; save Will negates; SR yes
    Start in dim light and cover 50 miles an hour, arriving 1d10 × 100 ft. off the mark.

Silence: cleric 2, bard 2; subschool glamer
    range long; targets 20-ft. radius; duration 1 round/level, dismissible; save Will negates; SR in part
    No sound, so no spoken spells or sonic attacks. Only a creature that it is centered on gets a save.

Silent image: wizard 1, bard 1; subschool figment
    range long; targets four 10-ft. cubes + 1/level; duration concentration; save Will disbelief; SR no
    A moving illusion for the eyes alone.

Simulacrum: wizard 7; subschool shadow; casting 12 hours; component 500 gp
    range 0 ft.; targets 1 double; duration instant; save none; SR no
    An obedient copy of a creature, made of snow, with half its HD. It costs 500 gp a HD.

Veil: wizard 6, bard 6; subschool glamer
    range long; targets any number of creatures; duration concentration + 1 hour/level, dismissible
    save Will negates; SR yes
    They look, feel and smell like any creatures you choose: +10 Disguise. The unwilling get a save.

Ventriloquism: wizard 1, bard 1; subschool figment
    range close; targets your voice; duration 1 minute/level, dismissible; save Will disbelief; SR no
    It seems to come from any spot in range.

Weird: wizard 9; subschool phantasm; descriptors emotion, fear, mind-affecting
    range medium; targets any number of creatures; duration instant
    save Will disbelief, then Fortitude partial; SR yes
    Fail Will, then Fortitude, and die of fear. Fail only Will: 3d6, 1d4 Str and stunned 1 round.

Zone of silence: bard 4; subschool glamer
    range personal; targets 5 ft. around you; duration 1 hour/level, dismissible; save none; SR no
    Those inside talk freely, and no one outside hears them.
"""
