"""The preset dictionary that links are deflated with: common scraps of JSON, the commonest last.

It is part of link format 1. With one byte changed, no link that was ever sent would open.
"""

WORDS = b'''
"Touch of idiocy","Dominate person","Dagger (thrown)","Intimidating Prowess","3","size":"TurnFrame","who":""
},{"frame":"source":"Deflection"}],"int":15,"wis":"cha drain","Ferocity"],["rapier","Light shield","bonus":1
,"kind":1,"seats":"Small","subtypes":["goblinoid"],"Darkness","Hill giant","sheet":{"name":"Wing","dice":"Ve
ntriloquism","Scribe Scroll","cha","notes":["+4 CMD against trip."]}]}["free spell"]},{"id":"Detect good","c
ha":9},"bab":"Bite"},{"grips":12,"Perception":12,"Improved Unarmed Strike",["Combat Expertise","Break enchan
tment",4,"base":"tentacle",-2},{"label":"DR: Armor's enhancement","Perform (sing)":{"name":"Magic missile","
level":45,"level":6, Giant scorpion, as the free spell. Cost 5: hit points 45/45, reserve 45/45.",12},"bab":
"passive","caster_level":9},{"name":"Cause fear","overrides","round":1,"tone":"override"}]}["human","shapech
anger"],4,"natural_armor":4,"weapons":"hit","sums":[{"title":"Attack","lines":[{"label":"d20","Staggering Cr
itical","bab":16,"fort":10,"con":21,"int":16,"Stabilize","con":20,"int":9,"will":9,"Improved Two-Weapon Figh
ting","Rapier","Enervation","level":4}]}]}[""],"rolls":{"attack":11},"weapon":"Greatclub","paid":"level":10,
"cr":"9","size":{"str":17,"dex":"bab":12,"fort":"Bear's endurance","wis":18,"cha":25},"Telekinesis",["Improv
ed Initiative"],"Bless","level":7,"Perception":5,"dc":17},{"name":"options":[{"key":20,"modes":0,"weapons":"
Perform (oratory)":13,"cr":"12","Mwk composite longbow"}],"base":"spear","multiplier":3,"strength_halves":"c
ha":13},"bab":"amount":3,"type":["piercing"]},{"name":"Shortbow",-5,-10,-15]}]},"adamantine"}],"Stoneskin","
Light crossbow"}]}],"Lesser restoration",{"str":19,"dex":873,"has_acted":795,"has_acted":376,"has_acted":"in
itiative":48,"initiative":47,"initiative":46,"cmd","amount":-1,"source":"As printed"}],"base":"gore",20,"dc"
:21},19,"enhancement":2,"wis","caster_level":1,"2d8","kind":"Perform (dance)":"Weapon Focus (bite)",-5,-10]}
]},[0,0,0,"dc":19},{"name":["Power Attack","Weapon Focus (longsword)",[{"weapon":"Slam","adjustments":"dex":
19,"con":"cha","caster_level":9,"physical","save":"con":13,"Trample","Improved Overrun","Combat Expertise",{
"str":20,"dex":"con":19,"int":"Cloak of resistance"}],"heavy mace","aberration","Heavy mace",{"name":"Summon
","kind":"range_increment":80,"qualities":85,"level":9,6,"weapons":[{"name":"Slam","Unarmed strike","Divine
 favor","Create water","Short sword"}]}],"feats":["Weapon Finesse",{"name":"Read magic","level":"Knowledge (
engineering)":5,"sheets":"a","name":"Chainmail","dr":3,"category":"medium","check_penalty":-3},"panicked","c
owering","polymorph"],"Mwk composite longbow","dice":"1d8","effort":["giant"],1,"has_acted":"wis":8,"cha":"S
kill Focus (Perception)"],"fixed threat"],"Spring Attack","dice":"2d4","spell-cost","round":1}]}"Evasion"],[
"poison"]}],"precision"],"health":"Unhurt"}]},9,"Perception":10,"dice":"4d6",37,"level":5,6,"Perception":7,"
Skill Focus (Stealth)","level":20,"cr":"15","Ray of frost",["bludgeoning","slashing"],"riders":["grab"]},"2"
,"size":"Tiny","type":"dice":"1d10",[{"amount":5,"traits":["brace",["fire","Plane shift","Detect evil","Colo
r spray","dice":"3d6","Slam"}]}],"wis":15,"cha":"level":7,"cr":"Burning hands","slashing"]},["aquatic"],"End
urance","cha":14},"bab":"dex":8,"con":"alignment":"CN","scores":"Weapon Focus (claw)"],"Greater Vital Strike
",{"str":18,"dex":{"str":16,"dex":{"str":13,"dex":"Mirror image","Flyby Attack","action":"free","dc":18,"res
istible":true},"rolls":{"damage":22},"table","table":{"phase":2,"weapons":[{"name":"Claw","Barkskin",7,"will
":7,{"name":"Shield","caster_level":3},{"name":"Invisibility",8},{"name":"Blasphemy","level":7},{"name":["bl
udgeoning"]}],"constrict":"allies","healing":{"kind":"fight","fight":{"name":"name":"Giant scorpion","sheet"
:"Round 1.","topic":"initiative","round":[{"amount":10,"bypass":"cold iron"}],"type":"vermin","dc":18},{"nam
e":"cr":"1/2","base":"shortbow","lawful"],"alignment":"LE","Heal","level":6},"piercing","slashing","magic"],
"Great Cleave",{"specials":["Bite","Claw","Gore","base":"wing",["cold",["chaotic","demon","bab":7,"fort":"1d
6","effort":"bleed"],"casting_score":"cha"}]}"cha drain"],{"name":"Mage hand","level":0},{"name":"Mending",[
"crossbow"]}],"feats":["Point-Blank Shot","Detect poison","Charm monster","Protection from energy","never","
target":""},59,"maximum":59,"normal":59}},20,"natural_armor":1,"weapons":19,"level":3,"Displacement","Lightn
ing bolt",30},{"energy":"fire","amount":30}],"Cure critical wounds","Cloak of resistance"},{"Diplomacy":"Dis
guise self","Shield of faith",[0,0]}]},"Improved Iron Will","Wing","adjustments":[-2,-2]},{"weapon":"Tail sl
ap","adjustments":[-2]}]}],"Ride":"name":"Claw"}],"See invisibility","bab":5,"fort":{"save":"fort","dc":"Imp
roved Sunder",{"str":12,"dex":20,2,"enhancement":1},"level":5},{"name":"Confusion","Poison","action":"passiv
e","dc":["Blind-Fight","chaotic","evil"],"","label":"Longsword","name":"Claw"},"Resistance","role":"characte
r","subtypes":["human"],"scores":{"str":8,"dex":"Eschew Materials",14,"fort":9,"ref":9,"base":"rapier","thre
at_from":18,"kind":"wand","uses":10,"Bite","adjustments":[-5]}]}],"feats":"sleep"],"AttackFrame","who":"","a
ction":"full","Greater invisibility","Detect thoughts",[{"dice":"1d6","type":"fire"}],9,"Heal":"Speak with a
nimals","Ray of enfeeblement","Channel negative energy",["Awesome Blow","Cleave","Toughness"],["slashing"]},
{"name":"Javelin","dice":40,"natural_armor":2,2,"speed":40,"modes":{"name":"Message",15},{"name":"Suggestion
","Acid splash","Greater dispel magic","kind":"spell-like","caster_level":"Critical Focus",{"name":"Haste",2
},"bab":2,"fort":["fire"],"Disguise":"conditions":10,"cr":"7","fast_healing":"extraplanar"],"Weapon Focus (b
ite)"],"fixed threat"]},{"name":"Bite","dice":"1d20","regeneration":5,"regeneration_stopped_by":["acid","fir
e"],"two_hands":true}],"Uncanny Dodge"],"Obscuring mist","claw","strength_halves":"Guidance","base":"longswo
rd","Freedom of movement",1,"speed":50,"Ring of protection"}],"skills":{"Appraise":["slashing"],"traits":["m
asterwork","fixed threat"]}],"loadouts":16,"cr":"11","size":"Huge","Full plate","dr":6,"category":"heavy","l
evel":12,"cr":"8","negative","save":"will","dc":"Vital Strike"],6},{"name":"True seeing","Short sword","Mult
iattack","Sleight of Hand":"composite longbow","rounds":5}},"text":"Light","level":16,"wis":17,"cha":16},"ba
b":0,"spent":"evil","extraplanar","sheet":4,"vitals":"sheet":2,"vitals":"sheet":1,"vitals":"Bleed","ongoing"
:{"dice":"Wing","Tail slap"],{"Intimidate":"Hold person",3,"caster_level":5},"bab":9,"fort":8,"Deflection"},
{"stat":"cmd","qualities":["bludgeoning"],4,"source":"Force armor"},{"stat":"defense",10}],"immunities":["el
ectricity","Linguistics":"Ghost sound","Two-Weapon Fighting","Evasion","Prestidigitation","reserve":85},"gro
up":"","initiative":50,"tiebreak":1,{"use":"shield"}],["Weapon Finesse"],"skills":{"Fly":"Toughness","int":1
4,"wis":16,"cha":"bab":10,"fort":7,"ref":7,"Knowledge (nobility)":15,"int":6,["Combat Reflexes",48,"tiebreak
":873,47,"tiebreak":376,46,"tiebreak":795,9,"cr":"6",10,"int":8,"wis":"Great Fortitude",{"hp":1,"reserve":1,
["grab"]}],"loadouts":[{},12,"int":13,"wis":"kind":"scroll","uses":"dex":12,"con":17,"int":"Resist energy","
level":4,"role":"cha":6},"bab":1,"Gargantuan","type":"dragon","Bull's strength","True strike","level":1}]}]}
"Dagger","dice":"1d3",["bludgeoning"]},{"name":"Light crossbow","Charm person","Fireball","targets":"cha"}]}
{"str":10,"dex":16,"con":"Mage armor","level":2,"cr":"1","LE","scores":{"str":14,"dex":20},{"name":"Greater
 teleport",["mind-affecting",[0,-5,-10]}]}],"Point-Blank Shot","Precise Shot",["piercing"]}],12,"ref":6,"wil
l":2,"caster_level":3}]}]}10,"ref":10,"will":5,"cowering"],"casting_score":"wis"}]}[{"weapon":"Bite"},{"weap
on":["Dodge","Mobility",["poison","sleep","paralyzed",8,"ref":8,"will":4,"level":8,"cr":"5","Disable Device"
:"Dancing lights",10,"bypass":"magic"}],"Handle Animal":1,"damage_bonus":1,[0,-5]}]},"short sword",6,"cr":"4
","amount":2,"type":"deflection","","initiative":45,"tiebreak":365,"has_acted":true,"guards":"ref","dc":14},
"dex":17,"con":16,"int":"needs":3,"optional":true}},"Studded leather","dr":1,"sheet":3,"vitals":{"hp":50,"re
serve":50},"side":15},"bab":6,"sheet":5,"vitals":{"hp":37,"reserve":37},"monstrous humanoid","alignment":"NE
","scores":"1d6","base":"javelin",{"hp":51,"reserve":51},["grab"]},{"name":"Claw",0,"guards":"never"},{"id":
"Skill Focus (Perception)","tone":"turn"},{"text":"Hill giant's turn.","prompt":{"kind":"check","key":"Scorc
hing ray","acid","amount":10},"base":"dagger","Fly":"force_armor","amount":4,["Alertness","Combat Casting","
Read magic",3,"cr":"2","type":"undead",5},{"name":"Dimension door","level":4},{"name":["fixed threat","touch
"],"damage_adjustment":"sneak_attack":"1d6","casting_score":"wis","abilities":"Improved Vital Strike",["cros
sbow","masterwork","Leather","dr":1},"weapons":"Weapon Finesse"],"skills":{"Acrobatics":"1d8","kind":"natura
l","effort":"Vital Strike","Weapon Finesse","wis":14,"cha":12},"base":"tail slap","strength_halves":1,["Comb
at Casting","Breastplate","dr":4,[{"name":"Bite","dex":10,"con":18,"int":"Magic missile","Knowledge (dungeon
eering)":19,"strength_halves":0,"ranged":5,"cr":"3",3,"speed":20,"Knowledge (history)":{"hp":59,"reserve":59
},"side":{"hp":76,"reserve":76},"side":"Chain shirt","dr":2,"dex":14,"con":15,"critical hits","precision","C
ure serious wounds","kind":"potion","uses":2,"saves","amount":1,"type":"resistance","Use Magic Device":[{},{
"printed":[{"weapon":"Claw","adjustments":"negative levels","fatigued","exhausted","electricity","poison"],"
Improved Bull Rush","Improved Critical (bite)","bab":3,"fort":3,"ref":1,"will":"on_save":"negates","effect":
"Breath weapon","kind":"supernatural","recharge":19,"qualities":["piercing"],"Knowledge (geography)":"int":1
2,"wis":10,"cha":"Slam"},{"use":"weapon","name":"Slam"}],"1d4","effort":"two-handed","base":["fixed threat"]
},{"name":"Tail slap","dice":"2d8","size":"Small","type":"animal",6,"wis":11,"cha":11},"bab":8,"fort":6,"ref
":"base":"slam","strength_halves":3,"spells":[{"name":"Mage hand","character","character":{"id":"a","who":""
,"title":"1d8","base":"light crossbow","shield":{"name":"Heavy shield","passive","Bluff":10,"Climb":"dex":15
,"con":12,"As printed"}],"skills":{"Bluff":"Knowledge (local)":"vulnerabilities":["cold"],"casting_score":"c
ha","Huge","type":"magical beast",[0,-5]}]}],"feats":["Cleave","fight","fight":6,"fort":5,"ref":5,"will":2,"
bleed","str","dex","con","str drain","dex drain","con drain","int drain","wis drain",6,"stack":[{"frame":"Es
cape Artist":37},"group":"","log":[{"text":"Hill giant is no longer flat-footed.",true,"started_round":0,["f
ixed threat"]}],"loadouts":[{"specials":["Bite","poison","sleep",3},{"name":"Dispel magic","level":3},"Slam"
,"dice":"2d6","qualities":["bludgeoning","slashing",{"stat":"initiative",["human"],"alignment":"CE","scores"
:10},{"energy":"cold","amount":10}],[0,0]},{"weapon":"Bite"}]}],"feats":["Improved Initiative",13,"int":2,"w
is":13,"cha":"cowering","disease","death effects","nonlethal","Diplomacy":"Power Attack"],"skills":{"Percept
ion":1,"lost_maximum":3},"side":"party"},"made":1,"origin":"x","clock":5,"attack_bonus":1,2,"strength_cap":0
,"Giant scorpion",3,"fort":1,"ref":3,"will":3,3,"qualities":["piercing",["Bite"],"lead_special":"Bite","prin
ted":"Knowledge (religion)":"Knowledge (nature)":"cha":10},"bab":4,"fort":2,"ref":2,"will":6,"Combat Reflexe
s","Dodge",1,"qualities":["slashing"],"wis"}]}"Claw","dice":"1d4","kind":"special","effort":"Lightning Refle
xes","level":2},{"name":"Cure light wounds","level":1},"Knowledge (planes)":"phase":"running","combatants":[
{"id":"","name":"Hill giant","Knowledge (arcana)":4,"category":"medium","Deflection"}],"skills":{"Climb":1,"
tone":"override"},{"text":"Giant scorpion is no longer flat-footed.","topic":"overrides",{"grips":[{"use":"I
nvisibility","kind":"spell-like","uses":3,"fixed threat"]}],"guards":"never"}],"active":"","round":1,"seed":
102497929776471,"joined":6,51},"side":"party","initiative":49,"tiebreak":732,"has_acted":true},{"id":"","ext
ras":[{"dice":"supernatural","Survival":7,"Swim":0},{"name":"Detect magic","level":0},5,"bypass":"Spellcraft
":"spell_resistance":"Claw"}],"specials":[],"printed":1},{"name":"Cure moderate wounds","kind":"potion",["ma
sterwork","fixed threat"]},"Claw"},{"use":"cha","abilities":[{"name":"damage_type":"fire","save":"ref","two-
handed","bonus":2,"check_penalty":"resistances":[{"energy":"wis","spells":"2d6","kind":"natural","paralyzed"
,"stunned","mind-affecting","confused","fascinated","shaken","frightened","panicked",2,"armor":{"name":"Inti
midate":{"Acrobatics":"sheet":0,"vitals":{"hp":85,"reserve":"Iron Will","Power Attack","1d4","dc":17,"power"
:{"aim":"area","damage":[{"specials":"deflection","source":"light","count":2,"base":"claw","multiplier":3,"e
nhancement":1,{"weapon":"Claw","spell-like","action":"Sense Motive":"brief":true,"sheets":[{"name":"Improved
 Initiative","speed":40,"dr":[{"amount":["bludgeoning"],"traits":["fixed threat"],"riders":"Bite","dice":"1d
8",["piercing"],"traits":["fixed threat"]},"hp":4,"cr":"bonuses":[{"stat":"defense","amount":"threat_from":1
9,2,"ranged":true,"range_increment":"lead_special":"Bite"},{"specials":"Stealth":7},"immunities":"size":"Lar
ge","type":"outsider","subtypes":"uses":1,"caster_level":"specials":[]},{"grips":"level":0}],"abilities":"Pe
rception":"skills":["bludgeoning","piercing","slashing"],"traits":["fixed threat"]}],"dex":13,"con":14,"int"
:10,"wis":12,"cha":8},"bab":"adjustments":[0,0]}]}],"feats":"fort":4,"ref":4,"will":1,"modes":0,"natural_arm
or":"dice":"1d6","kind":"special",true,"sheets":"casting_score":"loadouts":[{"grips":[{"use":"weapon","name"
:"printed":[{"weapon":"alignment":"N","scores":{"str":"weapons":[{"name":"effort":"light","base":"bite","str
ength_halves":2,"qualities":{"kind":"encounter","encounter":{"name":"E","notes":"n","groups":[{"sheet":0,0,"
count":2},{"sheet":0,"hidden":true,"waiting":true}]},"made":1,"brief":
'''.replace(b"\n", b"")  # fmt: skip
