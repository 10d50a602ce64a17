"""The transmutation spells. `spell_list.entry` reads them."""

ENTRIES = """
Air walk: cleric 4, druid 4; descriptors air
    range touch; targets 1 creature; duration 10 minutes/level; save none; SR yes (harmless)
    Walks on nothing, and climbs at half speed on a slope of up to 45°.

Align weapon: cleric 2
    range touch; targets 1 weapon or 50 missiles; duration 1 minute/level
    save Will negates (harmless, object); SR yes (harmless)
    The weapon passes DR as good, evil, lawful or chaotic: pick one. Not for natural weapons.

Alter self: wizard 2, bard 2; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    Pass as another humanoid, with its senses and swimming: +2 Str if Medium, +2 Dex if Small.

Animal growth: wizard 5, druid 5, ranger 4
    range medium; targets 1 animal; duration 1 minute/level; save Fortitude negates; SR yes
    One size larger: +8 Str, +4 Con, −2 Dex, +2 natural armor.

Animal shapes: druid 8; subschool polymorph
    range close; targets 1 willing creature/level; duration 1 hour/level, dismissible; save none
    SR yes (harmless)
    The whole group takes one animal form, Diminutive to Huge, as with beast shape III.

Animate objects: cleric 6, bard 6
    range medium; targets 1 Small object/level; duration 1 round/level; save none; SR no
    Loose things fight for you. Each size above Small counts double the last.

Animate plants: druid 7
    range close; targets 1 Large plant/3 levels; duration 1 round/level; save none; SR no
    Trees fight for you as animated objects; or the undergrowth leaves foes entangled for 1 hour/level.

Animate rope: wizard 1, bard 1
    range medium; targets 50 ft. of rope + 5 ft./level; duration 1 round/level; save none; SR no
    It knots or coils on command. Thrown as a ranged touch, it leaves a foe entangled (Reflex negates).

Awaken: druid 5; casting 24 hours; component 2,000 gp
    range touch; targets 1 animal or tree; duration instant; save Will negates; SR yes
    It gains speech and 3d6 Int, and is your friend. An animal also gains 2 HD and 1d3 Cha.

Baleful polymorph: wizard 5, druid 5; subschool polymorph
    range close; targets 1 creature; duration permanent; save Fortitude negates, then Will partial; SR yes
    Fail Fortitude: it is a Small or smaller animal of 1 HD. Fail Will too: its mind goes as well.

Barkskin: druid 2, ranger 2
    range touch; targets 1 living creature; duration 10 minutes/level; save none; SR yes (harmless)
    +2 natural armor (enhancement); +3 at level 6, +4 at 9, +5 at 12.

Bear's endurance: wizard 2, cleric 2, druid 2, ranger 2
    range touch; targets 1 creature; duration 1 minute/level; save Will negates (harmless); SR yes
    +4 Con (enhancement): 2 more hit points a HD, +2 Fortitude.

Mass bear's endurance: wizard 6, cleric 6, druid 6
    range close; targets 1 creature/level; duration 1 minute/level; save Will negates (harmless); SR yes
    +4 Con (enhancement): 2 more hit points a HD, +2 Fortitude.

Beast shape I: wizard 3; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    Become an animal: Medium (+2 Str, +2 natural armor) or Small (+2 Dex, +1). May fly or swim 30 ft.

Beast shape II: wizard 4; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    Become an animal, Tiny to Large (Large: +4 Str, −2 Dex, +4 natural armor). May grab, pounce, trip.

Beast shape III: wizard 5; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    Become an animal up to Huge (+6 Str, −4 Dex, +6 natural armor), or a Small or Medium magical beast.

Beast shape IV: wizard 6; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    Become any animal, or a magical beast up to Large (+6 Str, −2 Dex, +2 Con, +6 natural armor).

Bless water: cleric 1, paladin 1; descriptors good; casting 1 minute; component 25 gp
    range touch; targets 1 flask; duration instant; save Will negates (object); SR yes
    One pint becomes holy water, which burns undead and evil outsiders for 2d4.

Bless weapon: paladin 1
    range touch; targets 1 weapon; duration 1 minute/level; save none; SR no
    Against evil foes it passes DR as magic and good, and can hit the incorporeal.

Blink: wizard 3, bard 3
    range personal; targets you; duration 1 round/level, dismissible; save none; SR no
    Attacks and targeted spells miss you 50% of the time, and areas do half. You miss 20% of the time.

Bull's strength: wizard 2, cleric 2, druid 2, paladin 2
    range touch; targets 1 creature; duration 1 minute/level; save Will negates (harmless); SR yes (harmless)
    +4 Str (enhancement): +2 to melee attacks and damage.

Mass bull's strength: wizard 6, cleric 6, druid 6
    range close; targets 1 creature/level; duration 1 minute/level; save Will negates (harmless)
    SR yes (harmless)
    +4 Str (enhancement): +2 to melee attacks and damage.

Cat's grace: wizard 2, druid 2, bard 2, ranger 2
    range touch; targets 1 creature; duration 1 minute/level; save Will negates (harmless); SR yes
    +4 Dex (enhancement): +2 Reflex, and +2 Defense if armor allows.

Mass cat's grace: wizard 6, druid 6, bard 6
    range close; targets 1 creature/level; duration 1 minute/level; save Will negates (harmless); SR yes
    +4 Dex (enhancement): +2 Reflex, and +2 Defense if armor allows.

Changestaff: druid 7
    range touch; targets your prepared staff; duration 1 hour/level, dismissible; save none; SR no
    It fights for you as a treant that cannot speak or animate trees. At 0 hit points the staff is lost.

Chill metal: druid 2; descriptors cold
    range close; targets gear of 1 creature/2 levels; duration 7 rounds; save Will negates (object); SR yes
    Cold to whoever wears or wields it, by round: 0, 1d4, 2d4, 2d4, 2d4, 1d4, 0.

Command plants: druid 4, ranger 3
    range close; targets 2 HD/level of plant creatures; duration 1 day/level; save Will negates; SR yes
    They will not attack you. Win an opposed Charisma check to have one do something for you.

Control plants: druid 8
    range close; targets 2 HD/level of plant creatures; duration 1 minute/level; save Will negates; SR no
    They obey your spoken orders, short of destroying themselves.

Control water: wizard 6, cleric 4, druid 4; descriptors water
    range long; targets 10 ft./level square of water; duration 10 minutes/level, dismissible; save none; SR no
    Its surface drops or rises 2 ft./level. Lowering it leaves water creatures slowed (Will negates).

Control weather: wizard 7, cleric 7, druid 7; casting 10 minutes
    range 2 miles; targets 2-mile radius; duration varies; save none; SR no
    Pick any weather that fits the season. It arrives in 10 minutes and holds for 4d12 hours.

Control winds: druid 5; descriptors air
    range 40 ft./level; targets 40-ft./level radius; duration 10 minutes/level; save Fortitude negates; SR no
    Aim the wind, and shift its force by one grade per 3 levels. You may keep a calm eye 80 ft. wide.

Darkvision: wizard 2, ranger 3
    range touch; targets 1 creature; duration 1 hour/level; save Will negates (harmless); SR yes (harmless)
    Needs no light to see out to 60 ft., in black and white.

Diminish plants: druid 3, ranger 3
    range long; targets ordinary plants; duration instant; save none; SR no
    Thin the brush in a 100-ft. radius to a third, or halve a year's crops within half a mile.

Disintegrate: wizard 6
    range medium; targets 1 target; duration instant; save Fortitude partial (object); SR yes
    Ranged touch: 2d6/level (max 40d6), or 5d6 on a save. At 0 hit points it is dust.

Disrupting weapon: cleric 5
    range touch; targets 1 melee weapon; duration 1 round/level; save Will negates (harmless, object)
    SR yes (harmless)
    An undead that it hits, with HD up to your level, is destroyed unless it makes a Will save.

Eagle's splendor: wizard 2, cleric 2, bard 2, paladin 2
    range touch; targets 1 creature; duration 1 minute/level; save Will negates (harmless); SR yes
    +4 Cha (enhancement): +2 to its skills, and to spell DCs set by it.

Mass eagle's splendor: wizard 6, cleric 6, bard 6
    range close; targets 1 creature/level; duration 1 minute/level; save Will negates (harmless); SR yes
    +4 Cha (enhancement): +2 to its skills, and to spell DCs set by it.

Elemental body I: wizard 4; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    Become a Small elemental: +2 to one score, +2 or +4 natural armor, and its way of moving.

Elemental body II: wizard 5; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    Become an elemental up to Medium: +4 to one score, +3 or +5 natural armor, and its way of moving.

Elemental body III: wizard 6; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    Become an elemental up to Large (earth: +6 Str, +6 natural armor). No criticals, sneak attack or bleed.

Elemental body IV: wizard 7; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    Become an elemental up to Huge (earth: +8 Str), with DR 5/—. No criticals, sneak attack or bleed.

Enlarge person: wizard 1
    range close; targets 1 humanoid; duration 1 minute/level, dismissible; save Fortitude negates; SR yes
    One size larger, with the reach and weapon dice: +2 Str, −2 Dex, −1 attack and Defense.

Mass enlarge person: wizard 4
    range close; targets 1 humanoid/level; duration 1 minute/level, dismissible; save Fortitude negates
    SR yes
    One size larger, with the reach and weapon dice: +2 Str, −2 Dex, −1 attack and Defense.

Entangle: druid 1, ranger 1
    range long; targets 40-ft. radius with plants; duration 1 minute/level, dismissible; save Reflex partial
    SR no
    Entangled and held in place; a Strength or Escape Artist check breaks free. Difficult ground.

Erase: wizard 1, bard 1
    range close; targets 1 scroll or 2 pages; duration instant; save none; SR no
    Wipes plain writing 90% of the time. Magic runes need a touch and a DC 15 caster level check.

Ethereal jaunt: wizard 7, cleric 7
    range personal; targets you; duration 1 round/level, dismissible; save none; SR no
    Go unseen through walls, in any direction at half speed. Only force and abjurations reach you.

Etherealness: wizard 9, cleric 9
    range touch; targets you + 1 creature/3 levels; duration 1 minute/level, dismissible; save none; SR yes
    All go unseen through walls, in any direction at half speed. Only force and abjurations reach them.

Expeditious retreat: wizard 1, bard 1
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    +30 ft. land speed (enhancement).

Fabricate: wizard 5
    range close; targets 10 cu. ft./level; duration instant; save none; SR no
    Raw stock becomes goods, at 10 cu. ft. a round (1 for minerals). Fine work needs a Craft check.

Feather fall: wizard 1, bard 1; casting immediate
    range close; targets 1 falling Medium creature/level; duration 1 round/level; save Will negates (harmless)
    SR yes
    They sink 60 ft. a round and land unhurt.

Flame arrow: wizard 3; descriptors fire
    range close; targets 50 missiles; duration 10 minutes/level; save none; SR no
    Each adds 1d6 fire when it hits.

Flesh to stone: wizard 6
    range medium; targets 1 creature; duration instant; save Fortitude negates; SR yes
    Petrified, gear and all, until someone reverses it.

Fly: wizard 3
    range touch; targets 1 creature; duration 1 minute/level; save Will negates (harmless); SR yes (harmless)
    Flies 60 ft., or 40 in medium or heavy armor, with +1 per 2 levels to Fly. Floats down when it ends.

Form of the dragon I: wizard 6; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save Reflex half (breath); SR no
    Medium dragon: +4 Str, +2 Con, +4 natural armor, fly 60 ft., five attacks, one 6d8 breath.

Form of the dragon II: wizard 7; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save Reflex half (breath); SR no
    Large dragon: +6 Str, +4 Con, +6 natural armor, DR 5/magic, fly 90 ft., two 8d8 breaths.

Form of the dragon III: wizard 8; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save Reflex half (breath); SR no
    Huge dragon: +10 Str, +8 Con, +8 natural armor, DR 10/magic, fly 120 ft., 12d8 breath every 1d4 rounds.

Fox's cunning: wizard 2, bard 2
    range touch; targets 1 creature; duration 1 minute/level; save Will negates (harmless); SR yes
    +4 Int (enhancement): +2 to its skills, and to spell DCs set by it.

Mass fox's cunning: wizard 6, bard 6
    range close; targets 1 creature/level; duration 1 minute/level; save Will negates (harmless); SR yes
    +4 Int (enhancement): +2 to its skills, and to spell DCs set by it.

Gaseous form: wizard 3, bard 3
    range touch; targets 1 willing creature; duration 2 minutes/level, dismissible; save none; SR no
    Mist: flies 10 ft., seeps through cracks, DR 10/magic, no criticals or poison. Cannot attack or speak.

Giant form I: wizard 7; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    Large giant: +6 Str, −2 Dex, +4 Con, +4 natural armor, and its rend, regeneration or rocks.

Giant form II: wizard 8; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    Huge giant: +8 Str, −2 Dex, +6 Con, +6 natural armor, +10 ft., and its rend, regeneration or rocks.

Giant vermin: cleric 4, druid 4
    range close; targets ordinary vermin; duration 1 minute/level; save none; SR yes
    3 centipedes, 2 spiders or 1 scorpion grow giant and take simple orders; more from level 10.

Glibness: bard 3
    range personal; targets you; duration 10 minutes/level, dismissible; save none; SR no
    +20 Bluff to be believed. Truth magic needs a caster level check against 15 + your level.

Goodberry: druid 1
    range touch; targets 2d4 berries; duration 1 day/level; save none; SR yes
    Each is a meal and heals 1 hit point, up to 8 a day for one eater.

Haste: wizard 3, bard 3
    range close; targets 1 creature/level; duration 1 round/level; save Fortitude negates (harmless)
    SR yes (harmless)
    An extra attack in a full attack; +1 to attacks, Defense and Reflex; +30 ft. speed. Cancels slow.

Heat metal: druid 2; descriptors fire
    range close; targets gear of 1 creature/2 levels; duration 7 rounds; save Will negates (object); SR yes
    Fire to whoever wears or wields it, by round: 0, 1d4, 2d4, 2d4, 2d4, 1d4, 0.

Iron body: wizard 8
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    DR 15/adamantine, +6 Str, −6 Dex, half speed; half acid and fire; no criticals, poison or electricity.

Ironwood: druid 6; casting 1 minute
    range 0 ft.; targets 5 lb./level of wood; duration 1 day/level, dismissible; save none; SR no
    Wooden gear works as steel and does not burn. Make half as much, and it is +1.

Jump: wizard 1, druid 1, ranger 1
    range touch; targets 1 creature; duration 1 minute/level, dismissible; save Will negates (harmless)
    SR yes
    +10 Acrobatics to jump; +20 at level 5, +30 at 9.

Keen edge: wizard 3
    range close; targets 1 weapon or 50 missiles; duration 10 minutes/level
    save Will negates (harmless, object); SR yes (harmless)
    A piercing or slashing weapon threatens on twice as many faces. No gain with Improved Critical.

Knock: wizard 2
    range medium; targets 1 door or chest; duration instant; save none; SR no
    d20 + level + 10 against the lock's DC undoes up to two fastenings. Arcane lock lapses 10 minutes.

Levitate: wizard 2
    range close; targets 1 willing creature or object; duration 1 minute/level, dismissible; save none; SR no
    A move action lifts or lowers it 20 ft. Attacks made aloft take −1, then −2, and on to −5.

Liveoak: druid 6; casting 10 minutes
    range touch; targets 1 Huge oak; duration 1 day/level, dismissible; save none; SR no
    It guards its spot as a treant, waking on a trigger that you set. You keep one at a time.

Longstrider: druid 1, ranger 1
    range personal; targets you; duration 1 hour/level, dismissible; save none; SR no
    +10 ft. land speed (enhancement).

Mage hand: wizard 0, bard 0
    range close; targets 1 loose object up to 5 lb.; duration concentration; save none; SR no
    Float it 15 ft. with a move action. Not for magic items.

Mage's lucubration: wizard 6
    range personal; targets you; duration instant; save none; SR no
    Gives back a spent spell of level 5 or lower. Of no use here, where nobody prepares spells.

Magic fang: druid 1, ranger 1
    range touch; targets 1 living creature; duration 1 minute/level; save Will negates (harmless)
    SR yes (harmless)
    One natural weapon or its fists: +1 to attack and damage, and magic against DR.

Greater magic fang: druid 3, ranger 3
    range close; targets 1 living creature; duration 1 hour/level; save Will negates (harmless)
    SR yes (harmless)
    One natural weapon has +1 per 4 levels (max +5) to attack and damage, or all of them have +1.

Magic stone: cleric 1, druid 1
    range touch; targets up to 3 pebbles; duration 30 minutes or until used
    save Will negates (harmless, object); SR yes (harmless)
    Thrown or slung at +1, each deals 1d6+1, or 2d6+2 to undead.

Magic vestment: cleric 3
    range touch; targets 1 armor or shield; duration 1 hour/level; save Will negates (harmless, object)
    SR yes (harmless)
    It has a +1 enhancement per 4 levels (max +5). Clothes count as armor.

Magic weapon: wizard 1, cleric 1, paladin 1
    range touch; targets 1 weapon; duration 1 minute/level; save Will negates (harmless, object)
    SR yes (harmless)
    +1 to attack and damage (enhancement), and magic against DR.

Greater magic weapon: wizard 3, cleric 4, paladin 3
    range close; targets 1 weapon or 50 missiles; duration 1 hour/level; save Will negates (harmless, object)
    SR yes (harmless)
    +1 per 4 levels (max +5) to attack and damage (enhancement). Against DR it counts only as magic.

Make whole: wizard 2, cleric 2; casting 10 minutes
    range close; targets 1 construct, or 10 cu. ft./level; duration instant
    save Will negates (harmless, object); SR yes (harmless)
    Repairs 1d6/level (max 5d6) on a construct, or restores a ruined item of up to half your level.

Meld into stone: cleric 3, druid 3; descriptors earth
    range personal; targets you; duration 10 minutes/level; save none; SR no
    Hide inside a rock, able to hear but not see. If it is broken you are thrown out for 5d6.

Mending: wizard 0, cleric 0, druid 0, bard 0; casting 10 minutes
    range 10 ft.; targets 1 object up to 1 lb./level; duration instant; save Will negates (harmless, object)
    SR yes (harmless)
    Repairs 1d4 hit points. At half or more it is no longer broken.

Message: wizard 0, bard 0; descriptors language-dependent
    range medium; targets 1 creature/level; duration 10 minutes/level; save none; SR no
    Trade whispers at a distance. Eavesdroppers need Perception DC 25.

Mnemonic enhancer: wizard 4; casting 10 minutes; component 50 gp
    range personal; targets you; duration instant; save none; SR no
    Readies three more levels of spells. Of no use here, where nobody prepares spells.

Move earth: wizard 6, druid 6; descriptors earth; casting 10 minutes
    range long; targets 750-ft. square, 10 ft. deep; duration instant; save none; SR no
    Reshape soil, not rock, at 10 minutes per 150-ft. square. Too slow to bury anyone.

Open/close: wizard 0, bard 0
    range close; targets 1 door or lid up to 30 lb.; duration instant; save Will negates (object); SR yes
    It swings open or shut, unless anything holds it.

Overland flight: wizard 5
    range personal; targets you; duration 1 hour/level; save Will negates (harmless); SR yes (harmless)
    Fly 40 ft., or 30 in medium or heavy armor: 64 miles in a day's travel.

Owl's wisdom: wizard 2, cleric 2, druid 2, paladin 2, ranger 2
    range touch; targets 1 creature; duration 1 minute/level; save Will negates (harmless); SR yes
    +4 Wis (enhancement): +2 Will, and +2 to spell DCs set by it.

Mass owl's wisdom: wizard 6, cleric 6, druid 6
    range close; targets 1 creature/level; duration 1 minute/level; save Will negates (harmless); SR yes
    +4 Wis (enhancement): +2 Will, and +2 to spell DCs set by it.

Pass without trace: druid 1, ranger 1
    range touch; targets 1 creature/level; duration 1 hour/level, dismissible; save Will negates (harmless)
    SR yes (harmless)
    No prints or scent: only magic can track them.

Passwall: wizard 5
    range touch; targets 5 by 8 ft. opening; duration 1 hour/level, dismissible; save none; SR no
    A tunnel through wood or stone, 10 ft. deep; 15 at level 12, 20 at 15, 25 at 18.

Plant growth: druid 3, ranger 3
    range long; targets ordinary plants; duration instant; save none; SR no
    A 100-ft. radius of thicket cuts speed to 5 ft. (10 if Large), or a year's crops rise by a third.

Plant shape I: wizard 5; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    Become a plant creature: Medium (+2 Str, +2 Con) or Small (+2 Con), with +2 natural armor.

Plant shape II: wizard 6; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    Become a plant creature up to Large (+4 Str, +2 Con, +4 natural armor), with its resistances.

Plant shape III: wizard 7; subschool polymorph
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    Become a plant creature up to Huge (+8 Str, −2 Dex, +4 Con, +6 natural armor), with its DR.

Polymorph: wizard 5; subschool polymorph
    range touch; targets 1 willing living creature; duration 1 minute/level, dismissible
    save Will negates (harmless); SR yes (harmless)
    It takes a form of beast shape II, elemental body I or alter self, and may end that as a full round.

Polymorph any object: wizard 8; subschool polymorph
    range close; targets 1 creature or object; duration varies; save Fortitude negates (object); SR yes
    It becomes anything else: for 20 minutes if wholly unlike, and up to for good if much alike.

Greater polymorph: wizard 7; subschool polymorph
    range touch; targets 1 willing living creature; duration 1 minute/level, dismissible
    save Will negates (harmless); SR yes (harmless)
    It takes a form of beast shape IV, elemental body III, plant shape II or form of the dragon I.

Purify food and drink: cleric 0, druid 0
    range 10 ft.; targets 1 cu. ft./level; duration instant; save Will negates (object); SR yes
    Rot and poison leave it. It can still spoil later.

Pyrotechnics: wizard 2, bard 2
    range long; targets 1 fire; duration 1d4+1 rounds; save Will negates or Fortitude negates; SR in part
    A flash leaves all in 120 ft. blinded (Will), or 20 ft. of smoke gives −4 Str and Dex (Fortitude).

Quench: druid 3
    range medium; targets 20-ft. cube/level or 1 item; duration instant; save Will negates (object)
    SR in part
    Fires go out, fire spells face a dispel check, and fire creatures take 1d6/level (max 10d6).

Reduce animal: druid 2, ranger 3
    range touch; targets 1 willing animal; duration 1 hour/level, dismissible; save none; SR no
    One size smaller: +2 Dex, −2 Str, +1 attack and Defense.

Reduce person: wizard 1
    range close; targets 1 humanoid; duration 1 minute/level, dismissible; save Fortitude negates; SR yes
    One size smaller, with the reach and weapon dice: +2 Dex, −2 Str, +1 attack and Defense.

Mass reduce person: wizard 4
    range close; targets 1 humanoid/level; duration 1 minute/level, dismissible; save Fortitude negates
    SR yes
    One size smaller, with the reach and weapon dice: +2 Dex, −2 Str, +1 attack and Defense.

Reincarnate: druid 4; casting 10 minutes; component 1,000 gp
    range touch; targets 1 corpse, or part of one; duration instant; save none; SR yes (harmless)
    Dead up to a week, it returns in a young body of a random race, with two permanent negative levels.

Repel wood: druid 6
    range 60 ft.; targets line; duration 1 minute/level, dismissible; save none; SR no
    Loose wood slides off 40 ft. a round, dragging anyone who will not let go.

Reverse gravity: wizard 7, druid 8
    range medium; targets 10-ft. cube/level; duration 1 round/level, dismissible; save none; SR no
    All fall to the top of the area and hang there. Reflex to grab hold, if anything is in reach.

Righteous might: cleric 5
    range personal; targets you; duration 1 round/level, dismissible; save none; SR no
    One size larger: +4 Str and Con, −2 Dex, +2 natural armor, DR 5/evil or good (10 at level 15).

Rope trick: wizard 2
    range touch; targets 5 to 30 ft. of rope; duration 1 hour/level, dismissible; save none; SR no
    It climbs to a hidden room off the plane, which holds eight. The rope stays in view.

Rusting grasp: druid 4
    range touch; targets 1 iron object or creature; duration 1 round/level; save none; SR no
    Touch ruins plain iron, eats 1d6 of a metal armor's bonus, or deals an iron foe 3d6 + level (max +15).

Sculpt sound: bard 3
    range close; targets 1 creature or object/level; duration 1 hour/level, dismissible
    save Will negates (object); SR yes
    Mute, add to or change the noises they make. One whose voice is spoilt cannot cast.

Secret page: wizard 3, bard 3; casting 10 minutes
    range touch; targets 1 page; duration permanent; save none; SR no
    It shows other text until you say the word.

Shapechange: wizard 9, druid 9; subschool polymorph; component 1,500 gp
    range personal; targets you; duration 10 minutes/level, dismissible; save none; SR no
    Each round, for free, take any form of the best beast, dragon, elemental, giant or plant spells.

Shillelagh: druid 1
    range touch; targets your plain club or staff; duration 1 minute/level; save Will negates (object); SR yes
    In your hands it is +1, and hits as if two sizes larger: 2d6 for Medium.

Shrink item: wizard 3
    range touch; targets 1 object up to 2 cu. ft./level; duration 1 day/level; save Will negates (object)
    SR yes
    A plain object goes to a sixteenth of its length, until you toss it down or say the word.

Slow: wizard 3, bard 3
    range close; targets 1 creature/level; duration 1 round/level; save Will negates; SR yes
    Slowed: staggered, half speed, −1 to attacks, Defense and Reflex. Cancels haste.

Snare: druid 3, ranger 2; casting 3 rounds
    range touch; targets 1 loop of cord; duration until used; save none; SR no
    Whoever steps in is entangled, or hoisted by a tree for 1d6. DC 23 to spot or escape.

Soften earth and stone: druid 2; descriptors earth
    range close; targets 10-ft. square/level; duration instant; save none; SR no
    Soil turns to mud or sand, and raw rock to clay. Mud holds a creature 1d2 rounds unless Reflex.

Spellstaff: druid 6; casting 10 minutes
    range touch; targets 1 quarterstaff; duration until used, dismissible; save Will negates (object); SR yes
    It holds one of your spells for you to cast later. You keep one at a time.

Spider climb: wizard 2, druid 2
    range touch; targets 1 creature; duration 10 minutes/level; save Will negates (harmless)
    SR yes (harmless)
    Climbs walls and ceilings at 20 ft. with no check, if its hands are free.

Spike growth: druid 3, ranger 2
    range medium; targets 20-ft. square/level; duration 1 hour/level, dismissible; save Reflex partial; SR yes
    Hidden thorns deal 1d4 per 5 ft. walked, and halve speed for a day unless the victim saves.

Spike stones: druid 4; descriptors earth
    range medium; targets 20-ft. square/level; duration 1 hour/level, dismissible; save Reflex partial; SR yes
    Hidden spikes deal 1d8 per 5 ft. walked, and halve speed for a day unless the victim saves.

Statue: wizard 7
    range touch; targets 1 creature; duration 1 hour/level, dismissible; save Will negates (harmless)
    SR yes (harmless)
    It turns to stone (hardness 8) and back at will, for free, and keeps its senses.

Stone shape: wizard 4, cleric 3, druid 3; descriptors earth
    range touch; targets 10 cu. ft. + 1/level; duration instant; save none; SR no
    Mold rock into any rough form. Moving parts fail 30% of the time.

Stone to flesh: wizard 6
    range medium; targets 1 petrified creature; duration instant; save Fortitude negates (object); SR yes
    It is no longer petrified, and lives if it makes a DC 15 Fortitude save.

Telekinesis: wizard 5
    range long; targets creatures or objects; duration concentration, up to 1 round/level
    save Will negates (object); SR yes
    Carry 25 lb./level (max 375), try a maneuver each round at CMB level + modifier, or hurl things once.

Temporal stasis: wizard 8; component 5,000 gp
    range touch; targets 1 creature; duration permanent; save Fortitude negates; SR yes
    Touch: frozen in time, beyond all harm, until dispelled or freed.

Time stop: wizard 9
    range personal; targets you; duration 1d4+1 rounds; save none; SR no
    Take 1d4+1 rounds before anyone else moves. You cannot attack or target them meanwhile.

Transformation: wizard 6
    range personal; targets you; duration 1 round/level; save none; SR no
    +4 Str, Dex and Con, +4 natural armor, +5 Fortitude, BAB equal to your level. You cannot cast.

Transmute metal to wood: druid 7
    range long; targets 40-ft. radius; duration instant; save none; SR yes
    Metal weapons take −2 to attack and damage, and metal armor loses 2. Magic items have SR 20 + level.

Transmute mud to rock: wizard 5, druid 5; descriptors earth
    range medium; targets two 10-ft. cubes/level; duration permanent; save Reflex negates; SR no
    Mud and quicksand set hard. Anyone in it gets a Reflex save to climb out first.

Transmute rock to mud: wizard 5, druid 5; descriptors earth
    range medium; targets two 10-ft. cubes/level; duration permanent; save Reflex partial; SR no
    Unworked stone melts: speed 5 ft., −2 to attacks and Defense. A ceiling falls for 8d6 (Reflex half).

Tree shape: druid 2, ranger 3
    range personal; targets you; duration 1 hour/level, dismissible; save none; SR no
    Stand as a Large tree, still aware: +10 natural armor, no criticals, but Dex 0 and no moving.

Virtue: cleric 0, druid 0, paladin 1
    range touch; targets 1 creature; duration 1 minute; save none; SR yes (harmless)
    1 temporary hit point.

Warp wood: druid 2
    range close; targets 1 Small wooden object/level; duration instant; save Will negates (object); SR yes
    Doors jam or spring, boats leak, bows are useless, and hafted weapons take −4 to attack.

Water breathing: wizard 3, cleric 3, druid 3
    range touch; targets any living creatures; duration 2 hours/level; save Will negates (harmless)
    SR yes (harmless)
    They breathe under water as well as in air. The duration is shared out among them.

Water walk: cleric 3, ranger 3; descriptors water
    range touch; targets 1 creature/level; duration 10 minutes/level, dismissible
    save Will negates (harmless); SR yes (harmless)
    Water, mud, snow and lava bear them like firm ground. Anyone submerged rises 60 ft. a round.

Whispering wind: wizard 2, bard 2; descriptors air
    range 1 mile/level; targets 1 place you know; duration 1 hour/level or until used; save none; SR no
    25 words drift there at up to 6 miles an hour, and are spoken whether or not anyone is there.

Wind walk: cleric 6, druid 7; descriptors air
    range touch; targets you + 1 creature/3 levels; duration 1 hour/level, dismissible
    save Will negates (harmless); SR in part
    Travel as mist at up to 60 miles an hour. Changing form takes 5 rounds.

Wood shape: druid 2
    range touch; targets 10 cu. ft. + 1/level; duration instant; save Will negates (object); SR yes
    Mold one piece of timber into any rough form. Moving parts fail 30% of the time.
"""
