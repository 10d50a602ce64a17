"""The divination spells. `spell_list.entry` reads them."""

ENTRIES = """
Analyze dweomer: wizard 6, bard 6; component 1,500 gp
    range close; targets 1 creature or object/level; duration 1 round/level, dismissible; save Will negates
    SR no
    Each round, learn every spell on one creature, or an item's powers, command words and charges.

Arcane eye: wizard 4; subschool scrying; casting 10 minutes
    range unlimited; targets 1 sensor; duration 1 minute/level, dismissible; save none; SR no
    Scout through an unseen eye that flies 30 ft. a round and fits a 1-inch hole.

Arcane sight: wizard 3
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    See magic auras within 120 ft. at a glance. A standard action tells whether a creature can cast.

Greater arcane sight: wizard 7
    range personal; targets you; duration 1 minute/level, dismissible; save none; SR no
    See magic auras within 120 ft., and know by name each spell on whatever you look at.

Augury: cleric 2; casting 1 minute; component 25 gp
    range personal; targets you; duration instant; save none; SR no
    Ask whether a plan for the next half hour bodes well or ill: 70% + 1%/level (max 90%) for a sign.

Clairaudience/clairvoyance: wizard 3, bard 3; subschool scrying; casting 10 minutes
    range long; targets 1 sensor; duration 1 minute/level, dismissible; save none; SR no
    Watch or listen, your pick, at one fixed spot that you know or can guess at.

Commune: cleric 5; casting 10 minutes; component 500 gp
    range personal; targets you; duration 1 round/level; save none; SR no
    Put 1 yes-or-no question/level to your god.

Commune with nature: druid 5, ranger 4; casting 10 minutes
    range personal; targets you; duration instant; save none; SR no
    Learn three facts about the wild land within 1 mile/level, or 100 ft./level underground.

Comprehend languages: wizard 1, cleric 1, bard 1
    range personal; targets you; duration 10 minutes/level; save none; SR no
    Follow any speech or writing. You cannot reply in it, and codes stay closed.

Contact other plane: wizard 5; casting 10 minutes
    range personal; targets you; duration concentration; save none; SR no
    1 question/2 levels, with one-word answers that may be lies. Fail an Int check: Int and Cha fall to 8.

Detect animals or plants: druid 1, ranger 1
    range long; targets cone; duration concentration, up to 10 minutes/level, dismissible; save none; SR no
    Name a species. Over 3 rounds learn whether any are there, how many, and where and how healthy.

Detect chaos: cleric 1
    range 60 ft.; targets cone; duration concentration, up to 10 minutes/level, dismissible; save none; SR no
    Over 3 rounds learn whether there are chaotic auras, how many, and where and how strong.

Detect evil: cleric 1
    range 60 ft.; targets cone; duration concentration, up to 10 minutes/level, dismissible; save none; SR no
    Over 3 rounds learn whether there are evil auras, how many, and where and how strong.

Detect good: cleric 1
    range 60 ft.; targets cone; duration concentration, up to 10 minutes/level, dismissible; save none; SR no
    Over 3 rounds learn whether there are good auras, how many, and where and how strong.

Detect law: cleric 1
    range 60 ft.; targets cone; duration concentration, up to 10 minutes/level, dismissible; save none; SR no
    Over 3 rounds learn whether there are lawful auras, how many, and where and how strong.

Detect magic: wizard 0, cleric 0, druid 0, bard 0
    range 60 ft.; targets cone; duration concentration, up to 1 minute/level, dismissible; save none; SR no
    Over 3 rounds learn whether there are auras, how many, and where. Knowledge (arcana) gives the school.

Detect poison: wizard 0, cleric 0, druid 0, paladin 1, ranger 1
    range close; targets 1 creature, object or 5-ft. cube; duration instant; save none; SR no
    Learn whether it is poisoned or poisonous. A DC 20 Wisdom check names the poison.

Detect scrying: wizard 4, bard 4
    range 40 ft.; targets 40 ft. around you; duration 24 hours; save none; SR no
    You notice every magical sensor. Win a caster level check to see who is watching, and from where.

Detect secret doors: wizard 1, bard 1
    range 60 ft.; targets cone; duration concentration, up to 1 minute/level, dismissible; save none; SR no
    Over 3 rounds learn whether anything is built to be hidden, where, and how it opens.

Detect snares and pits: druid 1, ranger 1
    range 60 ft.; targets cone; duration concentration, up to 10 minutes/level, dismissible; save none; SR no
    Over 3 rounds find pits, snares, deadfalls and natural hazards. Complex traps do not show.

Detect thoughts: wizard 2, bard 2; descriptors mind-affecting
    range 60 ft.; targets cone; duration concentration, up to 1 minute/level, dismissible; save Will negates
    SR no
    Over 3 rounds learn whether minds are there, their number and Int, and then what they are thinking.

Detect undead: wizard 1, cleric 1, paladin 1
    range 60 ft.; targets cone; duration concentration, up to 1 minute/level, dismissible; save none; SR no
    Over 3 rounds learn whether undead are there, how many, and where and how strong.

Discern lies: cleric 4, paladin 3
    range close; targets 1 creature/level; duration concentration, up to 1 round/level; save Will negates
    SR no
    Watch one speaker each round, and know when it says what it believes is false.

Discern location: wizard 8, cleric 8; casting 10 minutes
    range unlimited; targets 1 creature or object; duration instant; save none; SR no
    Learn exactly where it is, on any plane. You must have seen or touched it. Mind blank stops this.

Divination: cleric 4; casting 10 minutes; component 25 gp
    range personal; targets you; duration instant; save none; SR no
    A hint about something up to a week ahead: 70% + 1%/level (max 90%) to get one.

Find the path: cleric 6, druid 6, bard 6; casting 3 rounds
    range touch; targets 1 creature; duration 10 minutes/level; save Will negates (harmless); SR in part
    Always knows the next turn on the shortest way to a well-known place.

Find traps: cleric 2
    range personal; targets you; duration 1 minute/level; save none; SR no
    +1 insight/2 levels (max +10) to spot traps, with a free check within 10 ft. of one.

Foresight: wizard 9, druid 9
    range touch; targets 1 creature; duration 10 minutes/level; save Will negates (harmless); SR in part
    You sense danger to it in time. On yourself: never surprised or flat-footed, +2 Defense and Reflex.

Guidance: cleric 0, druid 0
    range touch; targets 1 creature; duration 1 minute or until used; save Will negates (harmless); SR yes
    +1 competence to one attack, save or skill check, chosen before the roll.

Identify: wizard 1, bard 1
    range 60 ft.; targets cone; duration 3 rounds/level, dismissible; save none; SR no
    Sense auras as with detect magic, at +10 Spellcraft to work out what an item does.

Know direction: druid 0, bard 0
    range personal; targets you; duration instant; save none; SR no
    You learn which way north lies.

Legend lore: wizard 6, bard 4; casting 10 minutes; component 250 gp
    range personal; targets you; duration varies; save none; SR no
    Recall the tales of someone or something famed: 1d4 × 10 minutes if at hand, days or weeks if not.

Locate creature: wizard 4, bard 4
    range long; targets 1 creature or kind you know; duration 10 minutes/level; save none; SR no
    You feel which way it lies while it is in range. Running water blocks this.

Locate object: wizard 2, cleric 3, bard 2
    range long; targets 1 object or kind you know; duration 1 minute/level; save none; SR no
    You feel which way it lies while it is in range. Lead blocks this.

Moment of prescience: wizard 8
    range personal; targets you; duration 1 hour/level or until used; save none; SR no
    Once, add your level (max +25) to an attack, a save, an opposed check, or Defense against one attack.

Prying eyes: wizard 5; casting 1 minute
    range 1 mile; targets 1d4 + level eyes; duration 1 hour/level, dismissible; save none; SR no
    Tiny scouts (1 hit point, +16 Stealth) fly out, and come back to show you what they saw.

Greater prying eyes: wizard 8; casting 1 minute
    range 1 mile; targets 1d4 + level eyes; duration 1 hour/level, dismissible; save none; SR no
    Tiny scouts with true seeing to 120 ft. fly out, and come back to show you what they saw.

Read magic: wizard 0, cleric 0, druid 0, bard 0, paladin 1, ranger 1
    range personal; targets you; duration 10 minutes/level; save none; SR no
    Make out scrolls and spellbooks at a page a minute, without setting them off.

Scrying: wizard 4, cleric 5, druid 4, bard 3; subschool scrying; casting 1 hour; component 1,000 gp
    range unlimited; targets 1 creature, anywhere; duration 1 minute/level; save Will negates; SR yes
    Watch and hear it and 10 ft. around it. Knowing it well, or having a piece of it, lowers its save.

Greater scrying: wizard 7, cleric 7, druid 7, bard 6; subschool scrying
    range unlimited; targets 1 creature, anywhere; duration 1 hour/level; save Will negates; SR yes
    Watch and hear it and 10 ft. around it. Detect magic, message and tongues work through the link.

See invisibility: wizard 2, bard 3
    range personal; targets you; duration 10 minutes/level, dismissible; save none; SR no
    Invisible and ethereal things are plain to you. Hiding and illusions still work.

Speak with animals: druid 1, bard 3, ranger 1
    range personal; targets you; duration 1 minute/level; save none; SR no
    Question animals. They are no friendlier or cleverer for it.

Speak with plants: druid 3, bard 4, ranger 2
    range personal; targets you; duration 1 minute/level; save none; SR no
    Question plants and plant creatures. Ordinary ones notice little.

Status: cleric 2
    range touch; targets 1 living creature/3 levels; duration 1 hour/level; save Will negates (harmless)
    SR yes (harmless)
    You always know where they are on this plane, and what ails them.

Stone tell: druid 6; casting 10 minutes
    range personal; targets you; duration 1 minute/level; save none; SR no
    Ask rock who has touched it, and what lies behind it.

Telepathic bond: wizard 5
    range close; targets you + 1 creature/3 levels; duration 10 minutes/level, dismissible; save none; SR no
    All talk mind to mind, in no language, anywhere on the plane.

Tongues: wizard 3, cleric 4, bard 2
    range touch; targets 1 creature; duration 10 minutes/level; save Will negates (harmless); SR no
    Talks with anything that has a language.

True seeing: wizard 6, cleric 5, druid 7; component 250 gp
    range touch; targets 1 creature; duration 1 minute/level; save Will negates (harmless); SR yes (harmless)
    Within 120 ft., no darkness, invisibility, blur, displacement, illusion or polymorph fools it.

True strike: wizard 1
    range personal; targets you; duration 2 rounds or until used; save none; SR no
    +20 insight to your next attack, by the end of next round. It ignores concealment.

Vision: wizard 7; component 250 gp
    range personal; targets you; duration varies; save none; SR no
    Glimpse a legend on d20 + level: DC 20 if at hand, 25 if well described, 30 on rumor. You are fatigued.
"""
