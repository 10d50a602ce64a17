"""The conjuration spells. `spell_list.entry` reads them."""

ENTRIES = """
Acid arrow: wizard 2; subschool creation; descriptors acid
    range long; targets 1 target; duration 1 round + 1 round/3 levels; save none; SR no
    Ranged touch: 2d4 acid now, and again for 1 more round per 3 levels (max 6).

Acid fog: wizard 6; subschool creation; descriptors acid
    range medium; targets 20-ft. radius; duration 1 round/level; save none; SR no
    2d6 acid each round to all inside. Sight ends at 5 ft.; half speed, −2 melee attack and damage.

Acid splash: wizard 0; subschool creation; descriptors acid
    range close; targets 1 target; duration instant; save none; SR no
    Ranged touch: 1d3 acid.

Black tentacles: wizard 4; subschool creation
    range medium; targets 20-ft. radius; duration 1 round/level, dismissible; save none; SR no
    Each round all inside face CMB level + 5: grappled, and 1d6+4 damage. Difficult ground.

Breath of life: cleric 5; subschool healing
    range touch; targets 1 creature; duration instant; save Will half (harmless); SR yes (harmless)
    Heals 5d8 + level (max +25), even one dead for up to 1 round, who revives with a negative level.

Cloudkill: wizard 5; subschool creation; descriptors poison
    range medium; targets 20-ft. radius; duration 1 minute/level; save Fortitude partial; SR no
    Poison fog kills up to 3 HD, and up to 6 HD unless saved. Others take 1d4 Con a round (save: half).

Create food and water: cleric 3; subschool creation; casting 10 minutes
    range close; targets 3 people or 1 horse/level; duration 24 hours; save none; SR no
    A day's plain rations, which spoil after 24 hours.

Create water: cleric 0, druid 0, paladin 1; subschool creation; descriptors water
    range close; targets 2 gallons/level; duration instant; save none; SR no
    Fit to drink. What is not drunk vanishes in a day.

Creeping doom: druid 7; subschool summoning
    range close; targets 4 swarms; duration 1 round/level; save Fortitude partial; SR no
    Summon poisonous centipede swarms of 60 hit points and 4d6 damage. A standard action moves them.

Cure critical wounds: cleric 4, druid 5, bard 4; subschool healing
    range touch; targets 1 creature; duration instant; save Will half (harmless); SR yes (harmless)
    Heals 4d8 + level (max +20). Undead take that as damage instead.

Mass cure critical wounds: cleric 8, druid 9; subschool healing
    range close; targets 1 creature/level; duration instant; save Will half (harmless); SR yes (harmless)
    Heals 4d8 + level (max +40). Undead take that as damage instead.

Cure light wounds: cleric 1, druid 1, bard 1, paladin 1, ranger 2; subschool healing
    range touch; targets 1 creature; duration instant; save Will half (harmless); SR yes (harmless)
    Heals 1d8 + level (max +5). Undead take that as damage instead.

Mass cure light wounds: cleric 5, druid 6, bard 5; subschool healing
    range close; targets 1 creature/level; duration instant; save Will half (harmless); SR yes (harmless)
    Heals 1d8 + level (max +25). Undead take that as damage instead.

Cure moderate wounds: cleric 2, druid 3, bard 2, paladin 3, ranger 3; subschool healing
    range touch; targets 1 creature; duration instant; save Will half (harmless); SR yes (harmless)
    Heals 2d8 + level (max +10). Undead take that as damage instead.

Mass cure moderate wounds: cleric 6, druid 7, bard 6; subschool healing
    range close; targets 1 creature/level; duration instant; save Will half (harmless); SR yes (harmless)
    Heals 2d8 + level (max +30). Undead take that as damage instead.

Cure serious wounds: cleric 3, druid 4, bard 3, paladin 4, ranger 4; subschool healing
    range touch; targets 1 creature; duration instant; save Will half (harmless); SR yes (harmless)
    Heals 3d8 + level (max +15). Undead take that as damage instead.

Mass cure serious wounds: cleric 7, druid 8; subschool healing
    range close; targets 1 creature/level; duration instant; save Will half (harmless); SR yes (harmless)
    Heals 3d8 + level (max +35). Undead take that as damage instead.

Delay poison: cleric 2, druid 2, bard 2, paladin 2, ranger 1; subschool healing
    range touch; targets 1 creature; duration 1 hour/level; save Fortitude negates (harmless)
    SR yes (harmless)
    Poisons in its body wait until the spell ends. Harm already done stays.

Dimension door: wizard 4, bard 4; subschool teleportation
    range long; targets you + 1 creature/3 levels; duration instant; save Will negates (object); SR in part
    Jump to any spot in range, seen or not. That ends your turn.

Elemental swarm: druid 9; subschool summoning; casting 10 minutes
    range medium; targets elementals of one kind; duration 10 minutes/level, dismissible; save none; SR no
    Summon 2d4 Large ones, then 1d4 Huge 10 minutes later, then a greater one 10 minutes after that.

Fire seeds: druid 6; subschool creation; descriptors fire
    range touch; targets 4 acorns or 8 berries; duration 10 minutes/level or until used; save Reflex half
    SR no
    Thrown acorns share 1d4/level fire (max 20d4), or berries burst on a word for 1d8 + level each.

Fog cloud: wizard 2, druid 2; subschool creation
    range medium; targets 20-ft. radius; duration 10 minutes/level; save none; SR no
    Concealment: 20% miss chance at 5 ft., 50% and no sight beyond. Wind clears it.

Gate: wizard 9, cleric 9; subschool creation, calling
    range medium; targets 1 portal; duration concentration, up to 1 round/level; save none; SR no
    Hold open a door to any plane, or for 10,000 gp call through a being that may serve you.

Glitterdust: wizard 2, bard 2; subschool creation
    range medium; targets 10-ft. radius; duration 1 round/level; save Will negates; SR no
    Blinded, with a new save each turn. Save or not, the invisible show and all have −40 Stealth.

Grease: wizard 1, bard 1; subschool creation
    range close; targets 10-ft. square or 1 object; duration 1 minute/level, dismissible; save Reflex negates
    SR no
    Fall prone, or drop the object. Crossing takes Acrobatics DC 10. On armor: +10 against grapples.

Heal: cleric 6, druid 7; subschool healing
    range touch; targets 1 creature; duration instant; save Will negates (harmless); SR yes (harmless)
    Heals 10/level (max 150). Ends ability damage, poison, disease and most conditions. Harms undead.

Heal mount: paladin 3; subschool healing
    range touch; targets your mount; duration instant; save Will negates (harmless); SR yes (harmless)
    Heals 10/level (max 150). Ends ability damage, poison, disease and most conditions.

Mass heal: cleric 9; subschool healing
    range close; targets any number of creatures; duration instant; save Will negates (harmless)
    SR yes (harmless)
    Heals 10/level (max 250). Ends ability damage, poison, disease and most conditions. Harms undead.

Heroes' feast: cleric 6, bard 6; subschool creation; casting 10 minutes
    range close; targets 1 creature/level; duration 12 hours; save none; SR no
    Diners gain 1d8 + 1 per 2 levels temporary hit points, +1 attacks and Will, +4 against poison and fear.

Incendiary cloud: wizard 8; subschool creation; descriptors fire
    range medium; targets 20-ft. radius; duration 1 round/level, dismissible; save Reflex half; SR no
    6d6 fire each round to all inside. It hides as fog does, and drifts away 10 ft. a round.

Insect plague: cleric 5, druid 5; subschool summoning
    range long; targets 1 swarm/3 levels; duration 1 minute/level; save none; SR no
    Summon up to six wasp swarms side by side. They sting whoever is there, and never move.

Instant summons: wizard 7; subschool summoning; component 1,000 gp
    range unlimited; targets 1 object up to 10 lb.; duration until used; save none; SR no
    Crush the gem later and it is in your hand, from any plane. If someone holds it, you learn who.

Mage armor: wizard 1; subschool creation; descriptors force
    range touch; targets 1 creature; duration 1 hour/level, dismissible; save Will negates (harmless); SR no
    Armor DR 2, made of force. It does not add to worn armor.

Mage's faithful hound: wizard 5; subschool creation
    range close; targets 1 spot; duration 1 hour/level or until used; save none; SR no
    An unseen dog barks at anyone within 30 ft., then for 1 round/level bites at +10 for 2d6+3.

Mage's magnificent mansion: wizard 7; subschool creation; component 5 gp
    range close; targets three 10-ft. cubes/level; duration 2 hours/level, dismissible; save none; SR no
    A safe house off the plane, with food and servants. Only your guests can use the door.

Major creation: wizard 5; subschool creation; casting 10 minutes
    range close; targets 1 cu. ft./level; duration varies; save none; SR no
    Make a thing of plant (2 hours/level), stone or iron (1 hour/level), or gems (10 minutes/level).

Maze: wizard 8; subschool teleportation
    range close; targets 1 creature; duration 10 minutes; save none; SR yes
    Out of the fight until it makes a DC 20 Int check, one try a turn, or 10 minutes pass.

Minor creation: wizard 4; subschool creation; casting 1 minute
    range 0 ft.; targets 1 cu. ft./level; duration 1 hour/level, dismissible; save none; SR no
    Make a plain thing of wood, rope or cloth. Fine work needs a Craft check.

Mount: wizard 1; subschool summoning
    range close; targets 1 horse or pony; duration 2 hours/level, dismissible; save none; SR no
    Summon a willing steed, saddled and bridled.

Neutralize poison: cleric 4, druid 3, bard 4, paladin 4, ranger 3; subschool healing
    range touch; targets 1 creature or object; duration instant; save Will negates (harmless, object)
    SR yes (harmless)
    d20 + level against each poison's DC ends it. Or a venomous creature is harmless for 10 minutes/level.

Obscuring mist: wizard 1, cleric 1, druid 1; subschool creation
    range 20 ft.; targets 20 ft. around you; duration 1 minute/level, dismissible; save none; SR no
    Fog that stays put: 20% miss chance at 5 ft., 50% and no sight beyond. Wind or fire clears it.

Phantom steed: wizard 3, bard 3; subschool creation; casting 10 minutes
    range 0 ft.; targets 1 mount; duration 1 hour/level, dismissible; save none; SR no
    Speed 20 ft./2 levels (max 100), 7 + level hit points. Crosses water at level 10, and flies at 14.

Phase door: wizard 7; subschool creation
    range touch; targets 5 by 8 ft. opening; duration until used; save none; SR no
    A hidden way through 10 ft. or more of wall, for you and those you allow. 1 use/2 levels.

Planar ally: cleric 6; subschool calling; casting 10 minutes; component 1,250 gp
    range close; targets up to 2 outsiders, 12 HD in all; duration instant; save none; SR no
    Your god sends helpers, who ask 100 to 1,000 gp a HD by the length of the task.

Greater planar ally: cleric 8; subschool calling; casting 10 minutes; component 2,500 gp
    range close; targets up to 3 outsiders, 18 HD in all; duration instant; save none; SR no
    Your god sends helpers, who ask 100 to 1,000 gp a HD by the length of the task.

Lesser planar ally: cleric 4; subschool calling; casting 10 minutes; component 500 gp
    range close; targets 1 outsider, 6 HD or less; duration instant; save none; SR no
    Your god sends a helper, who asks 100 to 1,000 gp a HD by the length of the task.

Planar binding: wizard 6; subschool calling; casting 10 minutes
    range close; targets up to 3 outsiders, 12 HD in all; duration instant; save Will negates; SR in part
    Pull them into a magic circle. An opposed Charisma check, one a day, wins a service.

Greater planar binding: wizard 8; subschool calling; casting 10 minutes
    range close; targets up to 3 outsiders, 18 HD in all; duration instant; save Will negates; SR in part
    Pull them into a magic circle. An opposed Charisma check, one a day, wins a service.

Lesser planar binding: wizard 5; subschool calling; casting 10 minutes
    range close; targets 1 outsider, 6 HD or less; duration instant; save Will negates; SR in part
    Pull it into a magic circle. An opposed Charisma check, one a day, wins a service.

Plane shift: wizard 7, cleric 5; subschool teleportation
    range touch; targets 1 foe, or 8 willing creatures; duration instant; save Will negates; SR yes
    Sent to another plane, 5 to 500 miles from where you aimed. A foe must be touched.

Raise dead: cleric 5; subschool healing; casting 1 minute; component 5,000 gp
    range touch; targets 1 whole corpse; duration instant; save none; SR yes (harmless)
    Dead up to 1 day/level, it lives again with 1 hit point/HD and two permanent negative levels.

Refuge: wizard 9, cleric 7; subschool teleportation; component 1,500 gp
    range touch; targets 1 object; duration until used; save none; SR no
    Whoever breaks it and says the word is teleported to your home, or brings you to them.

Regenerate: cleric 7, druid 9; subschool healing; casting 3 rounds
    range touch; targets 1 living creature; duration instant; save Fortitude negates (harmless)
    SR yes (harmless)
    Heals 4d8 + level (max +35) and all nonlethal, ends fatigue and exhaustion, and regrows lost limbs.

Remove blindness/deafness: cleric 3, paladin 3; subschool healing
    range touch; targets 1 creature; duration instant; save Fortitude negates (harmless); SR yes (harmless)
    No longer blinded, or no longer deafened. Lost eyes and ears do not grow back.

Remove disease: cleric 3, druid 3, ranger 3; subschool healing
    range touch; targets 1 creature; duration instant; save Fortitude negates (harmless); SR yes (harmless)
    d20 + level against each disease's DC cures it. Parasites die too.

Remove paralysis: cleric 2, paladin 2; subschool healing
    range close; targets up to 4 creatures; duration instant; save Will negates (harmless); SR yes (harmless)
    One is no longer paralyzed, slowed or staggered. Or two save again at +4, or up to four at +2.

Restoration: cleric 4, paladin 4; subschool healing; casting 3 rounds; component 100 gp
    range touch; targets 1 creature; duration instant; save Will negates (harmless); SR yes (harmless)
    Heals all ability damage, one score's drain, temporary negative levels, fatigue and exhaustion.

Greater restoration: cleric 7; subschool healing; casting 3 rounds; component 5,000 gp
    range touch; targets 1 creature; duration instant; save Will negates (harmless); SR yes (harmless)
    Heals all ability damage and drain, every negative level, fatigue, exhaustion, confusion and insanity.

Lesser restoration: cleric 2, druid 2, paladin 1; subschool healing; casting 3 rounds
    range touch; targets 1 creature; duration instant; save Will negates (harmless); SR yes (harmless)
    Heals 1d4 ability damage or lifts a penalty to one score. Ends fatigue; exhausted becomes fatigued.

Resurrection: cleric 7; subschool healing; casting 1 minute; component 10,000 gp
    range touch; targets any part of a corpse; duration instant; save none; SR yes (harmless)
    Dead up to 10 years/level, it lives again at full hit points, with one permanent negative level.

Secret chest: wizard 5; subschool summoning; casting 10 minutes
    range unlimited; targets 1 chest, 1 cu. ft./level; duration 60 days or until used; save none; SR no
    Stow a 5,000 gp chest on the Ethereal Plane, and fetch it back with its miniature.

Secure shelter: wizard 4, bard 4; subschool creation; casting 10 minutes
    range close; targets 20-ft.-square hut; duration 2 hours/level, dismissible; save none; SR no
    Bunks for eight in walls as strong as stone, with a locked door, an alarm and an unseen servant.

Sepia snake sigil: wizard 3, bard 3; subschool creation; descriptors force; casting 10 minutes
    component 500 gp
    range touch; targets 1 text; duration until used; save Reflex negates; SR no
    A trap: the reader is frozen in force, unharmed, for 1d4 days + 1 day/level or until you free it.

Shambler: druid 9; subschool creation
    range medium; targets 1d4+2 shambling mounds; duration 7 days, dismissible; save none; SR no
    Advanced ones fight for you for a week, or guard one place for 7 months.

Sleet storm: wizard 3, druid 3; subschool creation; descriptors cold
    range long; targets 40-ft. radius, 20 ft. high; duration 1 round/level; save none; SR no
    No one can see in it. Moving takes Acrobatics DC 10, at half speed; fail by 5 and fall prone.

Solid fog: wizard 4; subschool creation
    range medium; targets 20-ft. radius; duration 1 minute/level; save none; SR no
    Sight ends at 5 ft.; half speed, no 5-ft. steps or missiles, −2 melee attack and damage.

Stabilize: cleric 0, druid 0; subschool healing
    range close; targets 1 living creature; duration instant; save Will negates (harmless); SR yes (harmless)
    One below 0 hit points stops dying.

Stinking cloud: wizard 3; subschool creation; descriptors poison
    range medium; targets 20-ft. radius; duration 1 round/level; save Fortitude negates; SR no
    Fog: the living save each round, or are nauseated while inside and for 1d4+1 rounds after.

Storm of vengeance: cleric 9, druid 9; subschool summoning
    range long; targets 360-ft. radius; duration concentration, up to 10 rounds, dismissible; save varies
    SR yes
    By round: deafened; 1d6 acid; six bolts of 10d6 electricity; 5d6 hail; then rain that hides all.

Summon instrument: bard 0; subschool summoning
    range 0 ft.; targets 1 instrument; duration 1 minute/level, dismissible; save none; SR no
    An ordinary one of your choice, small enough to hold, that only you can play.

Summon monster I: wizard 1, cleric 1, bard 1; subschool summoning
    range close; targets 1 summoned creature; duration 1 round/level, dismissible; save none; SR no
    One monster of list I. It acts right after you.

Summon monster II: wizard 2, cleric 2, bard 2; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One monster of list II, or 1d3 of list I. They act right after you.

Summon monster III: wizard 3, cleric 3, bard 3; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One monster of list III, or 1d3 of list II, or 1d4+1 of a lower list. They act right after you.

Summon monster IV: wizard 4, cleric 4, bard 4; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One monster of list IV, or 1d3 of list III, or 1d4+1 of a lower list. They act right after you.

Summon monster V: wizard 5, cleric 5, bard 5; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One monster of list V, or 1d3 of list IV, or 1d4+1 of a lower list. They act right after you.

Summon monster VI: wizard 6, cleric 6, bard 6; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One monster of list VI, or 1d3 of list V, or 1d4+1 of a lower list. They act right after you.

Summon monster VII: wizard 7, cleric 7; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One monster of list VII, or 1d3 of list VI, or 1d4+1 of a lower list. They act right after you.

Summon monster VIII: wizard 8, cleric 8; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One monster of list VIII, or 1d3 of list VII, or 1d4+1 of a lower list. They act right after you.

Summon monster IX: wizard 9, cleric 9; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One monster of list IX, or 1d3 of list VIII, or 1d4+1 of a lower list. They act right after you.

Summon nature's ally I: druid 1, ranger 1; subschool summoning
    range close; targets 1 summoned creature; duration 1 round/level, dismissible; save none; SR no
    One ally of list I. It acts right after you.

Summon nature's ally II: druid 2, ranger 2; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One ally of list II, or 1d3 of list I. They act right after you.

Summon nature's ally III: druid 3, ranger 3; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One ally of list III, or 1d3 of list II, or 1d4+1 of a lower list. They act right after you.

Summon nature's ally IV: druid 4, ranger 4; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One ally of list IV, or 1d3 of list III, or 1d4+1 of a lower list. They act right after you.

Summon nature's ally V: druid 5; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One ally of list V, or 1d3 of list IV, or 1d4+1 of a lower list. They act right after you.

Summon nature's ally VI: druid 6; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One ally of list VI, or 1d3 of list V, or 1d4+1 of a lower list. They act right after you.

Summon nature's ally VII: druid 7; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One ally of list VII, or 1d3 of list VI, or 1d4+1 of a lower list. They act right after you.

Summon nature's ally VIII: druid 8; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One ally of list VIII, or 1d3 of list VII, or 1d4+1 of a lower list. They act right after you.

Summon nature's ally IX: druid 9; subschool summoning
    range close; targets summoned creatures; duration 1 round/level, dismissible; save none; SR no
    One ally of list IX, or 1d3 of list VIII, or 1d4+1 of a lower list. They act right after you.

Summon swarm: wizard 2, druid 2, bard 2; subschool summoning
    range close; targets 1 swarm; duration concentration + 2 rounds; save none; SR no
    Bats, rats or spiders go for the nearest creature, friend or foe. You cannot steer them.

Teleport: wizard 5; subschool teleportation
    range touch; targets you + 1 creature/3 levels; duration instant; save Will negates (object); SR in part
    Jump up to 100 miles/level. You land true 97% of the time at home, less where you know less.

Teleport object: wizard 7; subschool teleportation
    range touch; targets 1 object up to 50 lb./level; duration instant; save Will negates (object); SR yes
    Send it up to 100 miles/level, with teleport's risks, or hide it on the Ethereal Plane.

Greater teleport: wizard 7; subschool teleportation
    range touch; targets you + 1 creature/3 levels; duration instant; save Will negates (object); SR in part
    Jump anywhere on the plane that you have seen or had described, with no mishap.

Teleportation circle: wizard 9; subschool teleportation; casting 10 minutes; component 1,000 gp
    range 0 ft.; targets 5-ft. radius; duration 10 minutes/level, dismissible; save none; SR yes
    Whoever steps on it lands without fail at one place on the plane, chosen as you cast.

Transport via plants: druid 6; subschool teleportation
    range unlimited; targets you + 1 creature/3 levels; duration 1 round; save none; SR no
    Step into a plant of your size, and out of one of its kind anywhere on the plane.

Trap the soul: wizard 8; subschool summoning; component 1,000 gp
    range close; targets 1 creature; duration permanent; save Will negates; SR yes
    Shut body and soul in a gem of 1,000 gp a HD. No save or SR if it accepts the trigger object.

Tree stride: druid 5, ranger 4; subschool teleportation
    range personal; targets you; duration 1 hour/level or until used; save none; SR no
    1 hop/level between trees of one kind: 3,000 ft. for oak, ash or yew, down to 500 ft. for others.

True resurrection: cleric 9; subschool healing; casting 10 minutes; component 25,000 gp
    range touch; targets 1 dead creature; duration instant; save none; SR yes (harmless)
    Dead up to 10 years/level, it lives again whole, with no negative level. No body is needed.

Unseen servant: wizard 1, bard 1; subschool creation
    range close; targets 1 servant; duration 1 hour/level; save none; SR no
    Does simple chores at Str 2 and speed 15 ft. It cannot fight, and 6 area damage ends it.

Wall of iron: wizard 6; subschool creation; component 50 gp
    range medium; targets 5-ft. square/level; duration instant; save Reflex negates; SR no
    1 inch/4 levels, at hardness 10 and 30 hit points an inch. Toppled, it deals 10d6 (Reflex to flee).

Wall of stone: wizard 5, cleric 5, druid 6; subschool creation; descriptors earth
    range medium; targets 5-ft. square/level; duration instant; save Reflex negates; SR no
    Any shape, 1 inch/4 levels, at hardness 8 and 15 hit points an inch. Reflex to avoid being walled in.

Wall of thorns: druid 5; subschool creation
    range medium; targets 10-ft. cube/level; duration 10 minutes/level, dismissible; save none; SR no
    Pushing through takes Str checks above 20, and deals 25 less the victim's armored AC each round.

Web: wizard 2; subschool creation
    range medium; targets 20-ft. radius; duration 10 minutes/level, dismissible; save Reflex negates; SR no
    Grappled until a maneuver or Escape Artist check beats the DC. Gives cover; burns for 2d4 fire.

Word of recall: cleric 6, druid 8; subschool teleportation
    range unlimited; targets you + 1 creature/3 levels; duration instant; save Will negates (harmless, object)
    SR in part
    Jump from anywhere on the plane to one home that you named beforehand.
"""
