"""The enchantment spells. `spell_list.entry` reads them."""

ENTRIES = """
Aid: cleric 2; subschool compulsion; descriptors mind-affecting
    range touch; targets 1 living creature; duration 1 minute/level; save none; SR yes (harmless)
    1d8 + level (max +10) temporary hit points; +1 morale to attacks and to saves against fear.

Animal messenger: druid 2, bard 2, ranger 1; subschool compulsion; descriptors mind-affecting
    casting 1 minute
    range close; targets 1 Tiny animal; duration 1 day/level; save none; SR yes
    It goes where you say and waits there, with whatever note you tied to it.

Animal trance: druid 2, bard 2; subschool compulsion; descriptors mind-affecting, sonic
    range close; targets 2d6 HD of beasts; duration concentration; save Will negates; SR yes
    Animals and magical beasts of Int 1 or 2 stand fascinated while you keep it up.

Antipathy: wizard 8, druid 9; subschool compulsion; descriptors emotion, mind-affecting; casting 1 hour
    range close; targets 1 object, or 10-ft. cube/level; duration 2 hours/level, dismissible
    save Will partial; SR yes
    One kind of creature or alignment must keep away. Those who save and stay have −4 Dex.

Bane: cleric 1; subschool compulsion; descriptors emotion, fear, mind-affecting
    range 50 ft.; targets foes within 50 ft.; duration 1 minute/level; save Will negates; SR yes
    −1 to attacks and to saves against fear. Cancels bless.

Binding: wizard 8; subschool compulsion; descriptors mind-affecting; casting 1 minute; component 500 gp
    range close; targets 1 living creature; duration varies, dismissible; save Will negates; SR yes
    Imprison it for years in chains, sleep or a jar. No save if your level is 1.5 times its HD.

Bless: cleric 1, paladin 1; subschool compulsion; descriptors mind-affecting
    range 50 ft.; targets allies within 50 ft.; duration 1 minute/level; save none; SR yes (harmless)
    +1 morale to attacks and to saves against fear. Cancels bane.

Calm animals: druid 1, ranger 1; subschool compulsion; descriptors emotion, mind-affecting
    range close; targets 2d4 + level HD of animals; duration 1 minute/level; save Will negates; SR yes
    Animals of one kind neither fight nor flee until something threatens them.

Calm emotions: cleric 2, bard 2; subschool compulsion; descriptors emotion, mind-affecting
    range medium; targets 20-ft. radius; duration concentration, up to 1 round/level, dismissible
    save Will negates; SR yes
    No one starts violence unless attacked. Rage, fear, confusion and morale bonuses are suspended.

Charm animal: druid 1, ranger 1; subschool charm; descriptors mind-affecting
    range close; targets 1 animal; duration 1 hour/level; save Will negates; SR yes
    It treats you as a friend until your side threatens it. +5 to its save if already under attack.

Charm monster: wizard 4, bard 3; subschool charm; descriptors mind-affecting
    range close; targets 1 living creature; duration 1 day/level; save Will negates; SR yes
    It treats you as a friend until your side threatens it. +5 to its save if already under attack.

Mass charm monster: wizard 8, bard 6; subschool charm; descriptors mind-affecting
    range close; targets 2 HD/level of creatures; duration 1 day/level; save Will negates; SR yes
    They treat you as a friend until your side threatens them. +5 to saves if already under attack.

Charm person: wizard 1, bard 1; subschool charm; descriptors mind-affecting
    range close; targets 1 humanoid; duration 1 hour/level; save Will negates; SR yes
    It treats you as a friend until your side threatens it. +5 to its save if already under attack.

Command: cleric 1; subschool compulsion; descriptors language-dependent, mind-affecting
    range close; targets 1 living creature; duration 1 round; save Will negates; SR yes
    On its next turn it must approach, drop what it holds, fall prone, flee or halt: you say which.

Greater command: cleric 5; subschool compulsion; descriptors language-dependent, mind-affecting
    range close; targets 1 creature/level; duration 1 round/level; save Will negates; SR yes
    All must approach, drop, fall prone, flee or halt, round after round. Each saves anew every turn.

Confusion: wizard 4, bard 3; subschool compulsion; descriptors mind-affecting
    range medium; targets 15-ft. radius; duration 1 round/level; save Will negates; SR yes
    Confused. Each turn, d%: 1–25 acts, 26–50 babbles, 51–75 hurts itself, 76–100 attacks the nearest.

Lesser confusion: bard 1; subschool compulsion; descriptors mind-affecting
    range close; targets 1 living creature; duration 1 round; save Will negates; SR yes
    Confused for one turn. d%: 1–25 acts, 26–50 babbles, 51–75 hurts itself, 76–100 attacks the nearest.

Crushing despair: wizard 4, bard 3; subschool compulsion; descriptors emotion, mind-affecting
    range 30 ft.; targets cone; duration 1 minute/level; save Will negates; SR yes
    −2 to attacks, weapon damage, saves and checks. Cancels good hope.

Daze: wizard 0, bard 0; subschool compulsion; descriptors mind-affecting
    range close; targets 1 humanoid, 4 HD or less; duration 1 round; save Will negates; SR yes
    Dazed: it loses its next turn, and is then proof against this for a minute.

Daze monster: wizard 2, bard 2; subschool compulsion; descriptors mind-affecting
    range medium; targets 1 living creature, 6 HD or less; duration 1 round; save Will negates; SR yes
    Dazed: it loses its next turn, and is then proof against this for a minute.

Deep slumber: wizard 3, bard 3; subschool compulsion; descriptors mind-affecting
    range close; targets 10 HD in a 10-ft. radius; duration 1 minute/level; save Will negates; SR yes
    They sleep, helpless, weakest first. A wound or a standard action wakes one.

Demand: wizard 8; subschool compulsion; descriptors mind-affecting; casting 10 minutes
    range unlimited; targets 1 creature you know; duration 1 round; save Will partial; SR yes
    It hears 25 words anywhere, and follows the suggestion in them unless it saves.

Dominate animal: druid 3; subschool compulsion; descriptors mind-affecting
    range close; targets 1 animal; duration 1 round/level; save Will negates; SR yes
    You steer it by thought, with orders as simple as attack, run or fetch.

Dominate monster: wizard 9; subschool compulsion; descriptors mind-affecting
    range close; targets 1 creature; duration 1 day/level; save Will negates; SR yes
    It does as you will, at any distance. An order against its nature gives a new save at +2.

Dominate person: wizard 5, bard 4; subschool compulsion; descriptors mind-affecting
    range close; targets 1 humanoid; duration 1 day/level; save Will negates; SR yes
    It does as you will, at any distance. An order against its nature gives a new save at +2.

Enthrall: cleric 2, bard 2; subschool charm; descriptors language-dependent, mind-affecting, sonic
    range medium; targets any listeners; duration concentration, up to 1 hour; save Will negates; SR yes
    They do nothing but listen while you speak or sing, and 1d3 rounds more. Any attack ends it.

Feeblemind: wizard 5; subschool compulsion; descriptors mind-affecting
    range medium; targets 1 creature; duration instant; save Will negates; SR yes
    Int and Cha fall to 1: no spells or speech until heal or a wish. Arcane casters save at −4.

Lesser geas: wizard 4, bard 3; subschool compulsion; descriptors curse, language-dependent, mind-affecting
    range close; targets 1 living creature, 7 HD or less; duration 1 day/level or until used, dismissible
    save Will negates; SR yes
    It must do your task. Each day that it cannot costs −2 to every score (max −8).

Geas/quest: wizard 6, cleric 6, bard 6; subschool compulsion
    descriptors curse, language-dependent, mind-affecting; casting 10 minutes
    range close; targets 1 living creature; duration 1 day/level or until used, dismissible; save none; SR yes
    It must do your task. Each day that it cannot costs −3 to every score (max −12).

Good hope: bard 3; subschool compulsion; descriptors emotion, mind-affecting
    range medium; targets 1 living creature/level; duration 1 minute/level; save Will negates (harmless)
    SR yes (harmless)
    +2 morale to attacks, weapon damage, saves and checks. Cancels crushing despair.

Heroism: wizard 3, bard 2; subschool compulsion; descriptors mind-affecting
    range touch; targets 1 creature; duration 10 minutes/level; save Will negates (harmless)
    SR yes (harmless)
    +2 morale to attacks, saves and skills.

Greater heroism: wizard 6, bard 5; subschool compulsion; descriptors mind-affecting
    range touch; targets 1 creature; duration 1 minute/level; save Will negates (harmless); SR yes (harmless)
    +4 morale to attacks, saves and skills; immune to fear; 1 temporary hit point/level (max 20).

Hideous laughter: wizard 2, bard 1; subschool compulsion; descriptors mind-affecting
    range close; targets 1 creature, Int 3 or more; duration 1 round/level; save Will negates; SR yes
    Prone and unable to act, with one more save next turn. +4 to saves if its type is not yours.

Hold animal: druid 2, ranger 2; subschool compulsion; descriptors mind-affecting
    range medium; targets 1 animal; duration 1 round/level, dismissible; save Will negates; SR yes
    Paralyzed. It may spend each turn on a new save.

Hold monster: wizard 5, bard 4; subschool compulsion; descriptors mind-affecting
    range medium; targets 1 living creature; duration 1 round/level, dismissible; save Will negates; SR yes
    Paralyzed. It may spend each turn on a new save.

Mass hold monster: wizard 9; subschool compulsion; descriptors mind-affecting
    range medium; targets any number of living creatures; duration 1 round/level, dismissible
    save Will negates; SR yes
    Paralyzed. Each may spend its turn on a new save.

Hold person: wizard 3, cleric 2, bard 2; subschool compulsion; descriptors mind-affecting
    range medium; targets 1 humanoid; duration 1 round/level, dismissible; save Will negates; SR yes
    Paralyzed. It may spend each turn on a new save.

Mass hold person: wizard 7; subschool compulsion; descriptors mind-affecting
    range medium; targets any number of humanoids; duration 1 round/level, dismissible; save Will negates
    SR yes
    Paralyzed. Each may spend its turn on a new save.

Hypnotism: wizard 1, bard 1; subschool compulsion; descriptors mind-affecting
    range close; targets 2d4 HD of living creatures; duration 2d4 rounds, dismissible; save Will negates
    SR yes
    Fascinated, and open to one short request. +2 to saves in a fight.

Insanity: wizard 7; subschool compulsion; descriptors mind-affecting
    range medium; targets 1 living creature; duration instant; save Will negates; SR yes
    Confused for good, until heal, greater restoration or a wish.

Irresistible dance: wizard 8, bard 6; subschool compulsion; descriptors mind-affecting
    range touch; targets 1 living creature; duration 1d4+1 rounds; save Will partial; SR yes
    Touch: it only dances, at −4 Defense, −10 Reflex and no shield, and provokes. 1 round on a save.

Lullaby: bard 0; subschool compulsion; descriptors mind-affecting
    range medium; targets 10-ft. radius; duration concentration + 1 round/level, dismissible
    save Will negates; SR yes
    The living grow drowsy: −5 Perception, −2 to saves against sleep.

Mind fog: wizard 5, bard 5; subschool compulsion; descriptors mind-affecting
    range medium; targets 20-ft. radius; duration 30 minutes; save Will negates; SR yes
    −10 to Will saves and Wisdom checks while inside, and for 2d6 rounds after.

Modify memory: bard 4; subschool compulsion; descriptors mind-affecting
    range close; targets 1 living creature; duration permanent; save Will negates; SR yes
    Wipe, sharpen, alter or invent up to 5 minutes of what it remembers.

Power word blind: wizard 7; subschool compulsion; descriptors mind-affecting
    range close; targets 1 creature, 200 hp or less; duration varies; save none; SR yes
    Blinded: 1d4+1 rounds; 1d4+1 minutes at 100 hit points or less; for good at 50 or less.

Power word kill: wizard 9; subschool compulsion; descriptors death, mind-affecting
    range close; targets 1 living creature, 100 hp or less; duration instant; save none; SR yes
    It is killed outright. Current hit points are what count.

Power word stun: wizard 8; subschool compulsion; descriptors mind-affecting
    range close; targets 1 creature, 150 hp or less; duration varies; save none; SR yes
    Stunned: 1d4 rounds; 2d4 at 100 hit points or less; 4d4 at 50 or less.

Prayer: cleric 3, paladin 3; subschool compulsion; descriptors mind-affecting
    range 40 ft.; targets all within 40 ft.; duration 1 round/level; save none; SR yes
    Your side has +1 luck to attacks, weapon damage, saves and skills. Foes have −1 to the same.

Rage: wizard 3, bard 2; subschool compulsion; descriptors emotion, mind-affecting
    range medium; targets 1 willing creature/3 levels; duration concentration + 1 round/level, dismissible
    save none; SR yes
    +2 Str and Con, +1 Will (all morale), −2 Defense. No fatigue follows.

Sleep: wizard 1, bard 1; subschool compulsion; descriptors mind-affecting
    range medium; targets 4 HD in a 10-ft. radius; duration 1 minute/level; save Will negates; SR yes
    They sleep, helpless, weakest first. A wound or a standard action wakes one.

Song of discord: bard 5; subschool compulsion; descriptors mind-affecting, sonic
    range medium; targets 20-ft. radius; duration 1 round/level; save Will negates; SR yes
    Each turn, each victim has a 50% chance to attack whoever is nearest.

Suggestion: wizard 3, bard 2; subschool compulsion; descriptors language-dependent, mind-affecting
    range close; targets 1 living creature; duration 1 hour/level; save Will negates; SR yes
    It follows a sentence or two of advice that sounds sensible, and is not plainly harmful.

Mass suggestion: wizard 6, bard 5; subschool compulsion; descriptors language-dependent, mind-affecting
    range medium; targets 1 creature/level; duration 1 hour/level; save Will negates; SR yes
    All follow the same sentence or two of advice that sounds sensible, and is not plainly harmful.

Symbol of insanity: wizard 8, cleric 8; subschool compulsion; descriptors mind-affecting; casting 10 minutes
    component 5,000 gp
    range 0 ft.; targets 60 ft. around a rune; duration until used; save Will negates; SR yes
    A trap: confused for good. Once set off, it works for 10 minutes/level.

Symbol of persuasion: wizard 6, cleric 6; subschool charm; descriptors mind-affecting; casting 10 minutes
    component 5,000 gp
    range 0 ft.; targets 60 ft. around a rune; duration until used; save Will negates; SR yes
    A trap: charmed by you for 1 hour/level. Once set off, it works for 10 minutes/level.

Symbol of sleep: wizard 5, cleric 5; subschool compulsion; descriptors mind-affecting; casting 10 minutes
    component 1,000 gp
    range 0 ft.; targets 60 ft. around a rune; duration until used; save Will negates; SR yes
    A trap: those of 10 HD or less sleep for 3d6 × 10 minutes, and only magic wakes them.

Symbol of stunning: wizard 7, cleric 7; subschool compulsion; descriptors mind-affecting; casting 10 minutes
    component 5,000 gp
    range 0 ft.; targets 60 ft. around a rune; duration until used; save Will negates; SR yes
    A trap: stunned for 1d6 rounds, nearest first, up to 150 hit points in all.

Sympathy: wizard 8, druid 9; subschool compulsion; descriptors emotion, mind-affecting; casting 1 hour
    component 1,500 gp
    range close; targets 1 object, or 10-ft. cube/level; duration 2 hours/level, dismissible
    save Will negates; SR yes
    One kind of creature or alignment is drawn to it and will not leave. A save holds 1d6 × 10 minutes.

Touch of idiocy: wizard 2; subschool compulsion; descriptors mind-affecting
    range touch; targets 1 living creature; duration 10 minutes/level; save none; SR yes
    Touch: a 1d6 penalty to Int, Wis and Cha, never below 1.

Zone of truth: cleric 2, paladin 2; subschool compulsion; descriptors mind-affecting
    range close; targets 20-ft. radius; duration 1 minute/level; save Will negates; SR yes
    Those who fail cannot lie, and know it. They may still keep quiet or dodge.
"""
