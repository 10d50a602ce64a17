"""The evocation spells. `spell_list.entry` reads them."""

ENTRIES = """
Blade barrier: cleric 6; descriptors force
    range medium; targets wall, 20 ft./level; duration 1 minute/level, dismissible
    save Reflex half or Reflex negates; SR yes
    Crossing costs 1d6/level (max 15d6) force damage. It gives cover: +4 Defense, +2 Reflex.

Blasphemy: cleric 7; descriptors evil, sonic
    range 40 ft.; targets nonevil within 40 ft.; duration instant; save Will partial; SR yes
    By HD under your level: 0 dazed, 1 also −2d6 Str, 5 also paralyzed, 10 killed. Banishes outsiders.

Burning hands: wizard 1; descriptors fire
    range 15 ft.; targets cone; duration instant; save Reflex half; SR yes
    1d4/level (max 5d4) fire.

Call lightning: druid 3; descriptors electricity
    range medium; targets 1 bolt a round; duration 1 minute/level; save Reflex half; SR yes
    3d6 electricity a bolt (3d10 in a storm), 1 bolt/level (max 10). Later bolts take a standard action.

Call lightning storm: druid 5; descriptors electricity
    range long; targets 1 bolt a round; duration 1 minute/level; save Reflex half; SR yes
    5d6 electricity a bolt (5d10 in a storm), 1 bolt/level (max 15). Later bolts take a standard action.

Chain lightning: wizard 6; descriptors electricity
    range long; targets 1 target + 1/level; duration instant; save Reflex half; SR yes
    1d6/level (max 20d6) electricity to each. Those after the first, within 30 ft. of it, save at DC −2.

Chaos hammer: cleric 4; descriptors chaotic
    range medium; targets 20-ft. radius; duration 1d6 rounds; save Will partial; SR yes
    Lawful: 1d8/2 levels (max 5d8; outsiders 1d6/level, max 10d6), slowed 1d6 rounds. Neutral: half.

Clenched fist: wizard 8; descriptors force
    range medium; targets 1 foe a round; duration 1 round/level, dismissible; save none; SR yes
    A force hand hits at level + casting modifier + 10 for 1d8+11; stunned 1 round unless Fortitude.

Cone of cold: wizard 5; descriptors cold
    range 60 ft.; targets cone; duration instant; save Reflex half; SR yes
    1d6/level (max 15d6) cold.

Consecrate: cleric 2; descriptors good; component 25 gp
    range close; targets 20-ft. radius; duration 2 hours/level; save none; SR no
    Undead have −1 to attacks, damage and saves; +3 DC to channel positive energy. Doubled at an altar.

Contingency: wizard 6; casting 10 minutes; component 1,500 gp
    range personal; targets you; duration 1 day/level or until used, dismissible; save none; SR no
    Store a spell on yourself, of level up to a third of yours (max 6), to go off on a trigger you set.

Continual flame: wizard 2, cleric 3; descriptors light; component 50 gp
    range touch; targets 1 object; duration permanent; save none; SR no
    Torchlight for good, with no heat or fuel.

Crushing hand: wizard 9; descriptors force
    range medium; targets 1 foe; duration 1 round/level, dismissible; save none; SR yes
    A force hand grapples at CMB level + 13, for 2d6+12 each time it succeeds. It can also push or shield.

Dancing lights: wizard 0, bard 0; descriptors light
    range medium; targets up to 4 lights; duration 1 minute, dismissible; save none; SR no
    Lantern lights, or one glowing figure, that you steer up to 100 ft. a round.

Darkness: wizard 2, cleric 2, bard 2; descriptors darkness
    range touch; targets 1 object; duration 1 minute/level, dismissible; save none; SR no
    Light within 20 ft. drops a step and torches fail: 20% miss chance if dim, 50% if dark.

Daylight: wizard 3, cleric 3, druid 3, bard 3, paladin 3; descriptors light
    range touch; targets 1 object; duration 10 minutes/level, dismissible; save none; SR no
    Bright light for 60 ft., and a step brighter for 60 more. Offsets magical darkness.

Deeper darkness: cleric 3; descriptors darkness
    range touch; targets 1 object; duration 10 minutes/level, dismissible; save none; SR no
    Light within 60 ft. drops two steps. Where it was already dim, even darkvision fails.

Delayed blast fireball: wizard 7; descriptors fire
    range long; targets 20-ft. radius; duration instant; save Reflex half; SR yes
    1d6/level (max 20d6) fire, now or after a fuse of up to 5 rounds.

Desecrate: cleric 2; descriptors evil; component 25 gp
    range close; targets 20-ft. radius; duration 2 hours/level; save none; SR yes
    Undead have +1 to attacks, damage and saves; +3 DC to channel negative energy. Doubled at an altar.

Dictum: cleric 7; descriptors lawful, sonic
    range 40 ft.; targets nonlawful within 40 ft.; duration instant; save Will negates; SR yes
    By HD under your level: 0 deafened, 1 also staggered, 5 also paralyzed, 10 killed. Banishes outsiders.

Divine favor: cleric 1, paladin 1
    range personal; targets you; duration 1 minute; save none; SR no
    +1 luck to attacks and weapon damage; +2 at level 6, +3 at 9.

Divine power: cleric 4
    range personal; targets you; duration 1 round/level; save none; SR no
    +1 luck/3 levels (max +6) to attacks and damage, 1 temporary hit point/level, an extra attack as haste.

Earthquake: cleric 8, druid 8; descriptors earth
    range long; targets 80-ft. radius; duration 1 round; save Reflex partial; SR no
    No one on the ground moves or attacks. Roofs fall for 8d6 (Reflex DC 15 half) and leave victims pinned.

Faerie fire: druid 1; descriptors light
    range long; targets 5-ft. radius; duration 1 minute/level, dismissible; save none; SR yes
    Those lit lose invisibility, blur, displacement and ordinary darkness as cover; −20 Stealth.

Fire shield: wizard 4; descriptors fire, cold
    range personal; targets you; duration 1 round/level, dismissible; save none; SR no
    Melee attackers take 1d6 + level (max +15) fire or cold. You take half from the other of the two.

Fire storm: cleric 8, druid 7; descriptors fire
    range medium; targets two 10-ft. cubes/level; duration instant; save Reflex half; SR yes
    1d6/level (max 20d6) fire. Those who fail burn for 4d6 a round until put out (Reflex DC 20).

Fireball: wizard 3; descriptors fire
    range long; targets 20-ft. radius; duration instant; save Reflex half; SR yes
    1d6/level (max 10d6) fire.

Flame blade: druid 2; descriptors fire
    range 0 ft.; targets you; duration 1 minute/level, dismissible; save none; SR yes
    A blade in your hand makes melee touch attacks for 1d8 + 1 per 2 levels (max +10) fire, with no Str.

Flame strike: cleric 5, druid 4; descriptors fire
    range medium; targets 10-ft. radius, 40 ft. high; duration instant; save Reflex half; SR yes
    1d6/level (max 15d6): half is fire, and half is divine and ignores resistance.

Flaming sphere: wizard 2, druid 2; descriptors fire
    range medium; targets 1 creature a round; duration 1 round/level; save Reflex negates; SR yes
    3d6 fire to whoever it rolls into. A move action sends it 30 ft.

Flare: wizard 0, druid 0, bard 0; descriptors light
    range close; targets 1 creature; duration instant; save Fortitude negates; SR yes
    Dazzled for a minute: −1 to attacks.

Floating disk: wizard 1; descriptors force
    range close; targets 1 disk; duration 1 hour/level; save none; SR no
    Carries 100 lb./level at waist height, and trails after you.

Forcecage: wizard 7; descriptors force; component 500 gp
    range close; targets 20-ft. cage or 10-ft. cell; duration 1 round/level, dismissible; save Reflex negates
    SR no
    Traps those inside behind force of hardness 30 and 20 hit points/level. Teleporting gets out.

Forceful hand: wizard 6; descriptors force
    range medium; targets 1 foe; duration 1 round/level, dismissible; save none; SR yes
    A force hand bull rushes it each round at CMB level + 9, or shields you from it.

Freezing sphere: wizard 6; descriptors cold
    range long; targets 40-ft. radius; duration instant; save Reflex half; SR yes
    1d6/level (max 15d6) cold; water creatures take d8s and are staggered 1d4 rounds. Ices over water.

Grasping hand: wizard 7; descriptors force
    range medium; targets 1 foe; duration 1 round/level, dismissible; save none; SR yes
    A force hand keeps it grappled, unharmed, at CMB level + 11. It can also push or shield.

Gust of wind: wizard 2, druid 2; descriptors air
    range 60 ft.; targets line; duration 1 round; save Fortitude negates; SR yes
    Medium creatures cannot advance, Small ones fall prone, Tiny ones are blown away. Clears fog.

Hallow: cleric 5, druid 5; descriptors good; casting 24 hours; component 1,000 gp
    range touch; targets 40-ft. radius; duration instant; save varies; SR in part
    A lasting magic circle against evil, +4 DC to channel positive energy, and one spell fixed for a year.

Helping hand: cleric 3
    range 5 miles; targets 1 creature you describe; duration 1 hour/level; save none; SR no
    A hand that only it can see seeks it out and beckons it back to you.

Holy smite: cleric 4; descriptors good
    range medium; targets 20-ft. radius; duration 1 round; save Will partial; SR yes
    Evil: 1d8/2 levels (max 5d8; outsiders 1d6/level, max 10d6), blinded 1 round. Neutral: half.

Holy sword: paladin 4; descriptors good
    range touch; targets your melee weapon; duration 1 round/level; save none; SR no
    It is +5, deals 2d6 more to evil, and carries a magic circle against evil. Its own magic is set aside.

Holy word: cleric 7; descriptors good, sonic
    range 40 ft.; targets nongood within 40 ft.; duration instant; save Will partial; SR yes
    By HD under your level: 0 deafened, 1 also blinded, 5 also paralyzed, 10 killed. Banishes outsiders.

Ice storm: wizard 4, druid 4; descriptors cold
    range long; targets 20-ft. radius, 40 ft. high; duration 1 round/level, dismissible; save none; SR yes
    3d6 bludgeoning and 2d6 cold, once. Then difficult ground and −4 Perception.

Imbue with spell ability: cleric 4; casting 10 minutes
    range touch; targets 1 creature; duration until used, dismissible; save Will negates (harmless)
    SR yes (harmless)
    Lend up to three abjuration, divination or healing spells of level 1 or 2, for one casting each.

Implosion: cleric 9
    range close; targets 1 corporeal creature a round; duration concentration, up to 1 round/2 levels
    save Fortitude negates; SR yes
    10 damage/level to a new victim each round that you concentrate.

Interposing hand: wizard 5; descriptors force
    range medium; targets 1 foe; duration 1 round/level, dismissible; save none; SR yes
    A force hand gives you +4 Defense against it. The hand has Defense 20 and your full hit points.

Invisibility purge: cleric 3
    range personal; targets 5 ft./level around you; duration 1 minute/level, dismissible; save none; SR no
    Nothing is invisible while it is near you.

Light: wizard 0, cleric 0, druid 0, bard 0; descriptors light
    range touch; targets 1 object; duration 10 minutes/level; save none; SR no
    Normal light for 20 ft., a step brighter for 20 more. You keep one at a time.

Lightning bolt: wizard 3; descriptors electricity
    range 120 ft.; targets line; duration instant; save Reflex half; SR yes
    1d6/level (max 10d6) electricity.

Mage's sword: wizard 7; descriptors force; component 250 gp
    range close; targets 1 foe a round; duration 1 round/level, dismissible; save none; SR yes
    A flying blade strikes each round at level + casting modifier + 3 for 4d6+3 force, threat 19–20.

Magic missile: wizard 1; descriptors force
    range medium; targets up to 5 creatures; duration instant; save none; SR yes
    1d4+1 force a dart, never missing. One dart, and one more at levels 3, 5, 7 and 9.

Meteor swarm: wizard 9; descriptors fire
    range long; targets four 40-ft. radii; duration instant; save Reflex half; SR yes
    Each meteor: 6d6 fire. Aimed as a ranged touch, it adds 2d6 bludgeoning and −4 to that save.

Miracle: cleric 9
    range varies; targets varies; duration varies; save varies; SR yes
    Copy a cleric spell up to level 8 or any other up to 7. Greater favors cost 25,000 gp.

Order's wrath: cleric 4; descriptors lawful
    range medium; targets 30-ft. cube; duration 1 round; save Will partial; SR yes
    Chaotic: 1d8/2 levels (max 5d8; outsiders 1d6/level, max 10d6), dazed 1 round. Neutral: half.

Polar ray: wizard 8; descriptors cold
    range medium; targets 1 target; duration instant; save none; SR yes
    Ranged touch: 1d6/level (max 25d6) cold, and 1d4 Dex drain.

Prismatic spray: wizard 7
    range 60 ft.; targets cone; duration instant; save varies; SR yes
    d8 each: 20 fire, 40 acid, 80 electricity, poison, petrified, insane, banished, two. To 8 HD: blinded.

Produce flame: druid 1; descriptors fire
    range 0 ft.; targets you; duration 1 minute/level, dismissible; save none; SR yes
    Touch, or throw 120 ft., for 1d6 + level (max +5) fire. Each attack uses up a minute.

Ray of frost: wizard 0; descriptors cold
    range close; targets 1 target; duration instant; save none; SR yes
    Ranged touch: 1d3 cold.

Resilient sphere: wizard 4; descriptors force
    range close; targets 1 creature; duration 1 minute/level, dismissible; save Reflex negates; SR yes
    Shut in a force bubble, 1 ft./level wide, that nothing crosses: hardness 30, 20 hit points/level.

Scorching ray: wizard 2; descriptors fire
    range close; targets 1 to 3 targets; duration instant; save none; SR yes
    Ranged touch: 4d6 fire a ray. Two rays at level 7, three at 11.

Searing light: cleric 3
    range medium; targets 1 target; duration instant; save none; SR yes
    Ranged touch: 1d8/2 levels (max 5d8). Undead take 1d6/level (max 10d6); constructs take d6s, not d8s.

Sending: wizard 5, cleric 4; casting 10 minutes
    range unlimited; targets 1 creature you know; duration 1 round; save none; SR no
    25 words reach it anywhere, and it may answer in 25. Fails 5% of the time across planes.

Shatter: wizard 2, cleric 2, bard 2; descriptors sonic
    range close; targets 5-ft. radius or 1 target; duration instant
    save Will negates (object) or Fortitude half; SR yes
    Breaks glass, or one plain object of 10 lb./level. Crystal creatures take 1d6/level (max 10d6) sonic.

Shocking grasp: wizard 1; descriptors electricity
    range touch; targets 1 target; duration instant; save none; SR yes
    Touch: 1d6/level (max 5d6) electricity. +3 to hit a foe in or carrying metal.

Shout: wizard 4, bard 4; descriptors sonic
    range 30 ft.; targets cone; duration instant; save Fortitude partial or Reflex negates (object); SR yes
    5d6 sonic, and deafened 2d6 rounds. A save halves the damage and keeps the hearing.

Greater shout: wizard 8, bard 6; descriptors sonic
    range 60 ft.; targets cone; duration instant; save Fortitude partial or Reflex negates (object); SR yes
    10d6 sonic, stunned 1 round, deafened 4d6 rounds. A save halves damage and deafness, with no stun.

Sound burst: cleric 2, bard 2; descriptors sonic
    range close; targets 10-ft. radius; duration instant; save Fortitude partial; SR yes
    1d8 sonic to all, and stunned 1 round unless they save.

Spiritual weapon: cleric 2; descriptors force
    range medium; targets 1 foe a round; duration 1 round/level, dismissible; save none; SR yes
    Strikes each round at BAB + Wis for 1d8 + 1 per 3 levels (max +5) force. A move action changes its foe.

Sunbeam: druid 7; descriptors light
    range 60 ft.; targets 1 line a round; duration 1 round/level; save Reflex negates or Reflex half; SR yes
    1 beam/3 levels: 4d6 (save: half) and blinded (save: not). Undead take 1d6/level (max 20d6).

Sunburst: wizard 8, druid 8; descriptors light
    range long; targets 80-ft. radius; duration instant; save Reflex partial; SR yes
    6d6 and blinded for good; on a save, half and not blinded. Undead take 1d6/level (max 25d6).

Sympathetic vibration: bard 6; descriptors sonic; casting 10 minutes
    range touch; targets 1 freestanding structure; duration 1 round/level; save none; SR yes
    2d10 a round to a building, wall or bridge, ignoring hardness.

Telekinetic sphere: wizard 8; descriptors force
    range close; targets creatures or objects; duration 1 minute/level, dismissible
    save Reflex negates (object); SR yes
    A force bubble, 1 ft./level wide, that nothing crosses. You can fly it, with up to 5,000 lb. inside.

Tiny hut: wizard 3, bard 3; descriptors force
    range 20 ft.; targets 20 ft. around you; duration 2 hours/level, dismissible; save none; SR no
    A mild, dry dome for ten. You see out and none see in, but weapons and spells pass through.

Unhallow: cleric 5, druid 5; descriptors evil; casting 24 hours; component 1,000 gp
    range touch; targets 40-ft. radius; duration instant; save varies; SR in part
    A lasting magic circle against good, +4 DC to channel negative energy, and one spell fixed for a year.

Unholy blight: cleric 4; descriptors evil
    range medium; targets 20-ft. radius; duration 1d4 rounds; save Will partial; SR yes
    Good: 1d8/2 levels (max 5d8; outsiders 1d6/level, max 10d6), sickened 1d4 rounds. Neutral: half.

Wall of fire: wizard 4, druid 5; descriptors fire
    range medium; targets wall, 20 ft./level; duration concentration + 1 round/level; save none; SR yes
    Crossing: 2d6 + level (max +20) fire. Hot side: 2d4 within 10 ft., 1d4 within 20. Double to undead.

Wall of force: wizard 5; descriptors force
    range close; targets 10-ft. square/level; duration 1 round/level, dismissible; save none; SR no
    An unseen wall stops bodies, breath and spells: hardness 30, 20 hit points/level. Cannot be dispelled.

Wall of ice: wizard 4; descriptors cold
    range medium; targets 10-ft. square/level; duration 1 minute/level; save Reflex negates; SR yes
    A wall or dome of 3 hit points/level a section. Passing through a breach deals 1d6 + level cold.

Whirlwind: druid 8; descriptors air
    range long; targets 1 cyclone; duration 1 round/level, dismissible; save Reflex negates; SR yes
    Moves 60 ft. a round: 3d6 to Large or smaller. Medium ones save again or are carried, at 1d8 a round.

Wind wall: wizard 3, cleric 3, druid 3, ranger 2; descriptors air
    range medium; targets wall, 10 ft./level; duration 1 round/level; save none; SR yes
    Arrows and bolts always miss, other missiles 30% of the time. Stops gases and Small fliers.

Word of chaos: cleric 7; descriptors chaotic, sonic
    range 40 ft.; targets nonchaotic within 40 ft.; duration instant; save Will negates; SR yes
    By HD under your level: 0 deafened, 1 also stunned, 5 also confused, 10 killed. Banishes outsiders.
"""
