"""The preset dictionary of format 2's links: scraps of JSON, the commonest last.

Generated: see docs/formats.md. With one byte changed, no link of this format would open.
"""

# ruff: noqa: W291
WORDS = b'''
"label":"Critical: 1 step, +50%","amount":9},{"ls":[-1,-1]}]}],"skills":{"Fly":10,"Stealth":12},"Stealth":8}
,"resistances":[{"energy":"fire","ameeding critical"},{"feature":"combat expertise"}:[{"name":"Invisible sta
lker","hp":80,"level":7,"cr":"7","type":"outsider","subtypes":["air","el":"Guard","bonus":4,"needs":20},{"ke
y":"guard 94ge","type":"dragon","subtypes":["water"],"alignm:[{"amount":5}],"immunities":["fire","poison","s
s":[-6,-6]}]}],"skills":{"Bluff":7,"Fly":12,"Perores":{"str":17,"dex":18,"con":14,"int":15,"wis"ed disarm"},
{"feature":"multiweapon mastery"},{"nd":"opportunity","key":"opening 0","who":"6085dme":"Winter wolf","hp":5
7,"level":6,"cr":"5","sidice":"4d6+12","basis":{"strength":6}}]}]}":"overrides","round":1,"tone":"override"}
],"she":"improved critical","choice":"tentacle"},{"fea","subtypes":["azata","chaotic","good"],"alignme 45/45
, reserve 45/45.","topic":"spell-cost","ro:51},"side":"party","stance":{"effects":[{"name"ature":"protective
 aura"},{"name":"Aid","kind":":[{"name":"Huge fire elemental","hp":85,"level":raits":["brace"]},{"name":"Thr
own spear","dice":0,"will":5,"speed":50,"natural_armor":8,"weapons"Ilyra casts Fireball on Hill giant, Giant
 scorpl chills","ongoing":{"dice":"1d4","type":"str"},1},"bonuses":[{"stat":"defense","amount":1,"typeion":"
free","dc":25,"power":{"aim":"area","damagKnowledge":7,"Linguistics":7,"Spellcraft":7},"sp","base":"rock","a
ttack_bonus":1,"strength_halvevel":6},{"name":"Magic circle against evil","kinmin","alignment":"N","scores":
{"str":14,"dex":10:[{"name":"Fighter 12","hp":112,"level":12,"role"rend","dice":"2d8+15","basis":{"strength"
:10}},":"override"},{"text":"Oren is no longer flat-foes":2,"ranged":true,"range_increment":30,"qualitcs":20
,"Bluff":14,"Climb":16,"Disable Device":20a":17},"bab":13,"fort":8,"ref":4,"will":8,"speedlub"}],"printed":[
{"weapon":"Greatclub"}]}],"skigiant hits Sable for 25 with Greatclub: 26 again,{"dc":22,"feature":"burn","di
ce":"2d10","basis""skills":{"Perception":5,"Stealth":11},"casting_"],"riders":["paralysis","disease"]}],"loa
douts"rachiosaurus","hp":171,"level":18,"cr":"10","sizex":19,"con":21,"int":18,"wis":18,"cha":23},"bab"hp":4
5,"reserve":45,"lost_maximum":5},"side":"p":"Slam"}],"printed":[{"weapon":"Slam"}]}],"skilha":14},"bab":1,"w
ill":3,"natural_armor":2,"weapel":12,"dc":21},{"name":"Vampiric touch","kind":e"},{"weapon":"Lion bite"},{"w
eapon":"Gore"}]}],":"Ray of frost","level":0},{"name":"Magic missi light wounds","level":1},{"name":"Bless",
"levelme":"Giant frog","hp":15,"level":2,"cr":"1","typc":20}},{"dc":27,"feature":"frightful presence",:[{"na
me":"Wizard 4","hp":30,"level":4,"role":"cis":17,"cha":16},"bab":17,"fort":10,"ref":10,"wi":{"Perception":11
,"Stealth":7},"casting_score":hirt","amount":-2},{"label":"DR: Armor's enhancee":"disease","basis":{"score":
"con","dc":4}}]}]}","base":"dagger","threat_from":19,"qualities":[ catching"}]},{"name":"Sable","hp":51,"lev
el":8,"text":"Brakka's turn.","topic":"initiative","ro"str":32,"dex":13,"con":29,"int":23,"wis":22,"ch":{"sc
ore":"str","dc":5,"strength":3}}]}]}":"animal","subtypes":["aquatic"],"alignment":"N0},{"id":"d6212a1c","nam
e":"Brakka","sheet":2,"v:"negative levels"}},{"name":"Charm monster","ki:[{"name":"Medium earth elemental","
hp":34,"leve":{"Fly":11,"Perception":9},"immunities":["weapoasis":{"strength":13}},{"feature":"regeneration"
"natural_armor":3,"weapons":[{"name":"Hoof","dicoolly rhinoceros","hp":76,"level":8,"cr":"6","si:"negates"},
"feature":"bare-handed backlash","chd":"6085db1d","name":"Hill giant","sheet":0,"vitneskin","level":4},{"nam
e":"Teleport","level":5}ghness"},{"dc":14,"power":{"damage":"1d2","damag"weapon":"Wing","adjustments":[-2,-2
]},{"weapon"","critical hits","precision","polymorph","mind-","base":"greatclub","qualities":["bludgeoning"]
e":50},"side":"party","initiative":47,"tiebreak":"improved trip"},{"feature":"multiattack"},{"fe":20,"natura
l_armor":7,"weapons":[{"name":"Spearel":15,"dc":24},{"name":"Resist energy","kind":"ashing","evil"],"riders"
:["grab"]},{"name":"Bite]}]}],"dr":[{"amount":15,"bypass":"adamantine"}]":{"dex":16,"int":14,"wis":16,"cha":
15},"bab":6,giant moves.","topic":"actions","round":1}],"she","base":"sting","strength_halves":2,"qualities"
":"override"},{"text":"Giant scorpion is no longs":3,"power":{"aim":"allies","healing":"4d6"}},{:[{"name":"D
ire bear","hp":95,"level":10,"cr":"7","check_penalty":-6,"enhancement":1},"shield":{beast","alignment":"CG",
"scores":{"str":18,"dex"_penalty":-3},"weapons":[{"name":"Greatclub","dionset":"1","onset_unit":10}},"featur
e":"poison",ef":7,"will":3,"speed":100,"natural_armor":4,"were":"spring attack"},{"dc":16,"feature":"burn","
me":"Adult black dragon","hp":161,"level":14,"crrm","hp":13,"level":3,"cr":"2","size":"Diminutive":"true see
ing"},{"name":"Unholy nimbus","kind"weapon":"Morningstar","adjustments":[0,-5,-10]}]spell","evocation","fire
","instant"],"origin":"fs":["crossbow"]}],"skills":{"Appraise":7,"Knowleion, as the free spell. Cost 5: hit 
points 45/45ture":"flyby attack"},{"feature":"iron will"}]}]ter_level":17,"dc":15},{"name":"Suggestion","kin
a","dc":6}},{"feature":"channel resistance","amo2,"con":24,"int":11,"wis":13,"cha":13},"bab":12,":26},"bab":
20,"fort":12,"ref":12,"will":6,"speeroved bull rush"},{"feature":"improved sunder"},"great cleave"},{"dc":19
,"feature":"vortex","dicon":"full","targets":["42ad21ba"],"rolls":{"atta"name":"Javelin","dice":"1d6","base"
:"javelin","l_armor":5,"weapons":[{"name":"Dagger","dice":"1level":6,"dc":14},{"name":"Mirror image","kind":
con":27,"int":20,"wis":21,"cha":20},"bab":25,"fo,"speed":50,"modes":0,"natural_armor":1,"weapons"1d8","base"
:"heavy mace","enhancement":3,"quali","name":"Shield bash"}]}],"bonuses":[{"stat":"dt":15,"bypass":"evil"}],
"immunities":["fire"],"ves":2,"traits":["touch"],"riders":["attach"]}],"law"},{"feature":"pounce"},{"feature
":"rake","di:2,"check_penalty":-1,"enhancement":2},"weapons"","initiative":50,"tiebreak":1,"has_acted":true,
,{"dc":12,"feature":"whirlwind","dice":"1d4+1","eed":20,"modes":0,"weapons":[{"name":"Swarm","dicity","petri
fied"],"spell_resistance":25,"castin":["piercing"],"traits":["rapier"]},{"name":"Sho"attack-rolls","dice":"1
d20","bonus":6,"needs":3","str","dex","con","int","wis","cha","str draincimitar","threat_from":18,"enhanceme
nt":1,"strenstr":37,"dex":29,"con":35,"int":26,"wis":30,"charmor":14,"weapons":[{"name":"Tail","dice":"3d6",
erful charge","choice":"gore","dice":"4d8+18","bype":"acid","save":"ref"},"feature":"breath weap"str":28,"de
x":9,"wis":11,"cha":1},"bab":14,"for","base":"slam","strength_halves":1,"qualities":good","amount":5},{"name
":"Stun","kind":"supernas":["chaotic","demon","evil","incorporeal"],"ali"base":"composite longbow","multipli
er":3,"strend":1}]},"initiative":49,"tiebreak":732,"has_acteame":"Enervation","level":4},{"name":"Cone of co
,"title":"Hill giant rolls 25 against Brakka","t,"dr":[{"amount":5,"bypass":"cold iron or good"}me":"Stirge"
,"hp":5,"cr":"1/2","size":"Tiny","tydc":22}},{"dc":23,"feature":"fear aura","basis":erving gaze","basis":{"s
core":"cha","dc":5}}]}]}[{"weapon":"Tentacle","adjustments":[-5,-5]},{"w"Climb":10,"Perception":8,"Stealth":
14},"immunitve":48,"tiebreak":873,"has_acted":true},{"id":"ar_level":13,"dc":20},{"name":"Wall of force","ki
"type":"monstrous humanoid","subtypes":["earth"]","sheet":4,"vitals":{"hp":59,"reserve":59},"sid"no roll"],"
riders":["disease","distraction"]}],1e","name":"Ilyra","sheet":3,"vitals":{"hp":47,":"con","also":[{"dice":"
1d6","type":"cha"}]},"re":"Cha in place of Con"}],"skills":{"Intimidate"","base":"tail slap","strength_halve
s":0,"qualiton":"Slam","adjustments":[-2]}]}],"skills":{"Ste{"kind":"fight","fight":{"name":"bleeding","phas
es":{"str":10,"dex":15,"con":18,"int":12,"wis":1oice":"slam"},{"dc":25,"feature":"trample","dicen","sheet":5
,"vitals":{"hp":37,"reserve":37},"gr":{"str":15,"dex":10,"con":13,"int":8,"wis":11," strike","level":1},{"na
me":"Feather fall","levevelin","strength_halves":2,"strength_cap":0,"ran"hp":26,"level":4,"cr":"3","type":"u
ndead","aligng","magic"]},{"name":"Gore","dice":"1d4","kind"tone giant","hp":102,"level":12,"cr":"8","size":
ngth":4}},{"dc":13,"power":{"save":"will","on_sa"]},{"name":"Rock","dice":"1d8","effort":"two-hance"}],"skil
ls":{"Climb":16,"Intimidate":10},"ca"con":10,"wis":12,"cha":9},"bab":5,"fort":5,"ref","base":"short sword","
threat_from":19,"enhancerception":22,"Swim":15},"immunities":["trip"],"cghtning reflexes"},{"feature":"swall
ow whole","d"Stealth":16},"spells":[{"name":"Mage hand","levater elemental","hp":152,"level":16,"cr":"11","s
":"party","initiative":46,"tiebreak":795,"has_acs":"1d4"},"descriptors":["mind-affecting","fear"begun":true}
],"prompt":{"kind":"check","key":"sane":"turn"},{"text":"Ilyra's turn.","topic":"ini"Bull's strength","level
":2},{"name":"Haste","leain","wis drain","cha drain","critical hits","pr:true,"started_round":0,"spent":["st
andard","attstr":21,"dex":21,"con":20,"int":16,"wis":15,"chaable","sheet":1,"vitals":{"hp":51,"reserve":51},
l_armor":7,"armor":{"name":"Hide","dr":3,"catego0,"con":17,"int":2,"wis":13,"cha":4},"bab":1,"fo:153,"level"
:18,"cr":"9","size":"Gargantuan","tyimproved overrun"},{"feature":"awesome blow"},{":"Huge","subtypes":["gia
nt"],"alignment":"NE","s_penalty":-2},"weapons":[{"name":"Heavy mace","d":"Claw"}],"printed":[{"weapon":"Cla
w","adjustmee":"precise shot"}]},{"name":"Oren","hp":59,"levspel magic","kind":"spell-like","uses":1,"caster
":"Guidance","level":0},{"name":"Cure light wounrue,"guards":"never"}],"active":"d6212a1c","rounfort","cure"
:2,"every":14400},"onset":"1d3","onsshing","chaotic","evil"]},{"name":"Talon","dice"":[{"weapon":"Greatclub"
,"adjustments":[0,-5]}]}":{"Climb":8,"Perception":4,"Stealth":0},"immuni":"attack","phase":"running","combat
ants":[{"id"e":"4d6","damage_type":"fire","save":"ref"}},{"n0}],"optional":true}},"log":[{"text":"Sable is n
":"Hold person","level":2},{"name":"Prayer","leves":["human"],"scores":{"str":8,"dex":14,"con":1evel":10,"dc
":18},{"name":"Greater teleport","kiup":"dba70691","initiative":45,"tiebreak":365,"hount":5,"type":"deflecti
on","source":"Incorporeak":[{"frame":"AttackFrame","who":"a513d31e","actction"}],"skills":{"Heal":15,"Sense 
Motive":15,"bab":9,"fort":8,"ref":8,"will":4,"speed":60,"modature":"mobility"},{"feature":"point-blank shot"
":"Shield of faith","level":1},{"name":"Bull's sill","hp":67,"level":9,"cr":"6","type":"outsidere":"Light cr
ossbow","dice":"1d8","base":"light ceature":"vital strike"},{"recharge":"1d4","dc":1"Bite"},{"weapon":"Sting
"}]}],"skills":{"Fly":21mor":6,"weapons":[{"name":"Slam","dice":"2d8","kame":"Blur","level":2},{"name":"Disp
lacement","l":["devil","evil","lawful"],"alignment":"LE","sc{"str":20,"dex":17,"con":21,"int":14,"wis":16,"c
reak":376,"has_acted":true},{"id":"94cfbd77","na"hp":85,"reserve":85},"group":"6085db1d","initian","str drai
n","dex drain","con drain","int drai"energy":"acid","amount":10},{"energy":"cold","a"name":"Rapier","dice":"
1d6","base":"rapier","th:4,"type":"resistance","source":"Holy aura"}],"sfeature":"blind-fight"},{"feature":"
lightning stater invisibility","level":4},{"name":"Stoneskinill":6,"armor":{"name":"Breastplate","dr":4,"cat
ature":"uncanny dodge"},{"feature":"evasion"}]},b":11,"fort":9,"ref":5,"will":5,"speed":40,"natu"supernatura
l","action":"passive","dc":17,"power weapon specialization","choice":"longsword"}]}]egative levels","fatigue
d","exhausted","bleed","":{"str":12,"dex":20,"con":12,"int":13,"wis":10,":"","conditions":["dazed"],"lasts":
"1"}}}]}]}round":1,"tone":"override"},{"text":"Hill giant str":16,"dex":12,"con":14,"int":10,"wis":18,"cha,{
"name":"Cure critical wounds","level":4}],"abi":1,"attack_bonus":1,"damage_bonus":1,"qualities of frost","le
vel":0},{"name":"Magic missile","l":"light","count":4,"base":"claw","strength_halvhp":19,"level":3,"cr":"2",
"type":"vermin","subty":52,"level":7,"cr":"5","type":"magical beast","":"Brakka is no longer flat-footed.","
topic":"ov3,"cha":7},"bab":2,"fort":1,"ref":1,"will":3,"sp_round":0,"guards":"never"},{"id":"42ad21ba","na:1
,"seed":102497929776471,"joined":6,"stack":[{"int":7,"wis":14,"cha":12},"bab":10,"fort":7,"ref":2,"vitals":{
"hp":76,"reserve":76},"side":"parte":"two-weapon fighting"},{"feature":"sneak atta"use":"weapon","name":"Sho
rt sword"}]},{"grips":"weapon":"Tail slap","adjustments":[-5]}]}],"bonnt":10}],"immunities":["electricity","
poison"],"mor":9,"armor":{"name":"Chain shirt","dr":2,"chering","disease","death effects","nonlethal","neged
 bull rush"},{"feature":"improved critical","c,"bab":8,"fort":6,"ref":6,"will":2,"speed":50,"ne":"Scorching 
ray","level":2},{"name":"Fireball"mobility"},{"name":"Toughness","feature":"toughn:"constrict","dice":"1d6+4
","basis":{"strength":"Climb":13,"Intimidate":12,"Perception":6},"cast":{"Knowledge (arcana)":16,"Spellcraft
":16},"spe"precise shot"},{"feature":"rock catching"}]}]}l","uses":1,"dc":21,"power":{"aim":"area","save""hp
":18,"level":4,"cr":"4","size":"Small","type"3,"dex":13,"con":15,"int":6,"wis":10,"cha":6},"bame":"Full plat
e","dr":6,"category":"heavy","checision","bleed"],"vulnerabilities":["cold"],"casce":"Cloak of resistance"},
{"stat":"defense","am:"Giant scorpion","hp":37,"level":5,"cr":"3","sise Motive":15},"casting_score":"wis","s
pells":[{10,"cr":"7","size":"Huge","type":"animal","alignt":1},"shield":{"name":"Heavy shield","bonus":2,tax
e","multiplier":3,"qualities":["slashing"]},{s":{"Acrobatics":16,"Bluff":12,"Escape Artist":1re":"cleave"},{
"feature":"great fortitude"},{"fent":"CE","scores":{"str":25,"dex":8,"con":19,"in","amount":12,"source":"Leg
s","when":"maneuver",10,"bypass":"good"}],"resistances":[{"energy":"aing","piercing","slashing"],"riders":["
grab"]}],"level":0},{"name":"True strike","level":1},{"napon finesse"},{"feature":"dodge"},{"dc":14,"featce"
:"Ring of protection"},{"stat":"saves","amouname":"Poison","ongoing":{"dice":"1d2","type":"de"ref":2,"armor"
:{"name":"Leather","dr":1},"weapocha":11},"bab":4,"fort":4,"ref":4,"will":1,"speeoning"],"traits":["massive"
],"extras":[{"dice":"is":13,"cha":8},"bab":6,"fort":2,"ref":6,"will":"name":"Longsword"},{"use":"shield"}],"
printed":3,"int":1,"wis":12,"cha":2},"bab":3,"fort":4,"retr"},"repeat":{"save":"fort"},"rounds":5}},"featteg
ory":"medium","check_penalty":-3,"enhancementeatsword","dice":"2d6","effort":"two-handed","bapell-like","cas
ter_level":3},{"name":"Greater te0,0]},{"weapon":"Bite"}]}],"skills":{"Climb":12,e":"Ilyra","hp":50,"level":
8,"role":"character", hits","precision"],"spell_resistance":17,"castiame":"Claw","dice":"1d8","kind":"natura
l","efforlves":3,"ranged":true,"range_increment":120,"qua2,"power":{"damage":"1d4","damage_type":"str","st",
"count":2,"base":"slam","threat_from":19,"strhaken","frightened","panicked","cowering"],"cast:"combat reflex
es"},{"feature":"iron will"},{"ferception":16,"Stealth":12},"dr":[{"amount":10,"b"mind-affecting","confused"
,"fascinated","shakenattack"},{"feature":"weapon focus","choice":"gre","save":"fort","on_save":"negates","ef
fect":{"nison","sleep","paralyzed","stunned","critical hition","basis":{"score":"con","dc":3}},{"dc":13,":"o
utsider","subtypes":["fire","elemental"],"ali":["piercing"],"riders":["poison"]},{"name":"Bit},"bab":7,"fort
":3,"ref":3,"will":3,"speed":20,"":[{"grips":[{"use":"weapon","name":"Slam"}]},{"when":"maneuver","cases":["
trip"]}],"immunities"],"bonuses":[{"stat":"cmd","amount":4,"source":"":"improved initiative"},{"feature":"po
wer attac5,"level":2,"cr":"1","size":"Large","type":"animx":15,"con":14,"int":2,"wis":11,"cha":10},"bab":ed"
:40,"modes":0,"natural_armor":12,"weapons":[{","adjustments":[0,0]}]}],"skills":{"Perception"ame":"Bite","di
ce":"1d6","kind":"special","efforves":2,"qualities":["bludgeoning","slashing"],"r{"kind":"encounter","encoun
ter":{"name":"E","not","alignment":"N","scores":{"str":19,"dex":10,"coning"]}],"loadouts":[{},{"printed":[{"
weapon":"effort":"light","base":"bite","strength_halves":","notes":"n","groups":[{"sheet":0,"count":2}]},,"c
asting_score":"cha","abilities":[{"feature":":2}]},"made":1,"brief":true,"sheets":[{"name":"E
'''.replace(b"\n", b"")  # fmt: skip
