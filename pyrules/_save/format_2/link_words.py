"""The preset dictionary of format 2's links: scraps of JSON, the commonest last.

Generated: see docs/formats.md. With one byte changed, no link of this format would open.
"""

# ruff: noqa: W291
WORDS = b'''
:["stunned"],"rounds":3}}},{"name":"Fear","kind","cha":16},"bab":17,"fort":10,"ref":10,"will":10"free","rech
arge":"1d4+1","dc":19,"power":{"aim""caster_level":17,"dc":15},{"name":"Suggestion",on":"Touch"}]}],"feats":
["Dodge"],"bonuses":[{"sents":[-5]}]}],"feats":["Great Fortitude","Impro:{"Perception":7,"Survival":9},"cast
ing_score":"":"Light shield","bonus":1,"kind":"light","checkneeds":14},{"key":"guard a513d31e","who":"a513d3
ide"},{"text":"The GM sets Sable's hit points to":1,"tone":"turn"},{"text":"Hill giant's turn.",":"Cure mode
rate wounds","level":2}],"abilities"","dr":1},"feats":["Point-Blank Shot","Precise S light wounds","level":1
},{"name":"Bless","level Fighting","Dodge","Combat Reflexes","Combat Refstunt":{"do":"Stunt","who":"d6212a1c
","kind":"at:[{"name":"Vrock","hp":112,"level":9,"cr":"9","souch"],"riders":["attaches, and drains 1 Con a r
mage":"2d8+10","damage_type":"physical","save":"d_by":["acid","fire"],"rend":"1d6+7","casting_sc":10,"bypass
":"cold iron and good"}],"resistance":"Damage","lines":[{"label":"2d8, static","amouort":8,"ref":4,"will":4,
"natural_armor":14,"weap:"1d3","type":"dex","save":"fort","dc":13},"roun":["piercing"],"traits":["masterwork
"]}],"loadoupe":"unholy","against":"good"}],"riders":["Stun"ores":{"str":8,"dex":14,"con":14,"int":20,"wis":
"Stench","conditions":["sickened"],"rounds":10}}":{"Perception":-1,"Ride":11,"Stealth":11},"castme":"Stirge"
,"hp":5,"cr":"1/2","size":"Tiny","tyills":{"Bluff":31,"Fly":30,"Intimidate":31,"Perc,"caster_level":16},{"na
me":"Obscuring mist","ki":{"str":35,"dex":6,"con":25,"int":1,"wis":8,"chrakka moves.","topic":"actions","rou
nd":1}],"sheical-hits","round":1,"tone":"hit","sums":[{"titl20","options":[{"key":"parry Rapier","who":"42ad
"spent":["move","moved"],"guards":"never"},{"id""Claw"},{"use":"weapon","name":"Claw"}]},{"gripsurce":"Unhol
y aura"},{"stat":"saves","amount":4,limb":15,"Perception":10,"Stealth":4},"immunitie:12},{"label":"BAB","amo
unt":7},{"label":"Str","20,"dc":23},{"name":"Blasphemy","kind":"spell-liorned devil","hp":217,"level":15,"cr
":"16","sizeeapon":"Slam"}]}],"feats":["Power Attack","Tough5,"dex":19,"con":32,"int":18,"wis":18,"cha":25},
n":"Bite","adjustments":[-2]}]}],"feats":["Multihalves":0,"ranged":true,"range_increment":80,"qu"undead","su
btypes":["incorporeal"],"alignment":"dc":13,"power":{"save":"fort","dc":13,"on_save"ts":["Iron Will"],"skill
s":{"Intimidate":9,"Perc2,"needs":12}},"log":[{"text":"Hill giant is no 18,"resistible":true},"caster_level"
:8,"spell_lelevel":6}],"abilities":[{"name":"Channel energy"","base":"tail slap","strength_halves":1,"qualit
ount":-1},{"label":"Total","amount":26,"total":tlivery":"ranged touch","shots":2,"damage":"4d6",me":"Iron go
lem","hp":129,"level":18,"cr":"13","":[{"text":"Round 1.","topic":"initiative","roun:[{"name":"Wizard 4","hp
":30,"level":4,"role":"c":6,"natural_armor":3,"weapons":[{"name":"Dagger strike","level":1},{"name":"Feather
 fall","leveel":20,"dc":25},{"name":"Fire storm","kind":"speeats":["Flyby Attack","Weapon Focus (spike)"],"s
reason":"moves","rolls":{"opening 0":11},"choiceme":"Grizzly bear","hp":42,"level":5,"cr":"4","s":[{"name":"
Greatsword","dice":"3d6","effort":"t":14,"dc":22},{"name":"Power word stun","kind":"ed":80,"modes":0,"weapon
s":[{"name":"Touch","kind_round":0},{"id":"d6212a1c","name":"Brakka","sh":4}]},{"name":"Giant scorpion","hp"
:37,"level":":4,"armor":{"name":"Chain shirt","dr":2,"enhanchp":13,"level":2,"cr":"1","subtypes":["reptilian
d)","Improved Disarm","Multiweapon Mastery","Pow"base":"spiked chain","enhancement":1,"strength_cus (rapier)
","Dodge","Combat Reflexes"],"bonuseon":11},"dr":[{"amount":5}],"immunities":["poisoevel":15},{"name":"Domin
ate monster","kind":"spept":{"kind":"reaction","key":"reaction 0","who":":21,"int":14,"wis":17,"cha":14},"ba
b":14,"fort"","count":6,"base":"slam","strength_halves":2,"qes":2,"ranged":true,"range_increment":30,"qualit
al: 1 step, +50%","amount":9},{"label":"DR: Chai","check_penalty":-3,"enhancement":1},"shield":{me":"Dire ra
t","hp":5,"cr":"1/3","size":"Small",ic":"attack-rolls"},{"title":"Defense","lines":[lcraft":7},"spells":[{"n
ame":"Acid splash","leveats":["Toughness","Weapon Focus (longsword)"],"s":{"str":15,"dex":10,"con":13,"int":
8,"wis":11," 26 against 17, critical +50%. Sable 26/51.","to]}]}],"dr":[{"amount":15,"bypass":"adamantine"}]
"Weapon Focus (bite)","Weapon Focus (sting)"],"sme":"Frightful presence","conditions":["shaken"]ge":20,"Ling
uistics":20,"Spellcraft":20},"spells45/45, reserve 45/45.","topic":"spell-cost","roueats":["Bleeding Critica
l","Combat Expertise","I":"Ilyra casts Fireball on Hill giant, Giant sco:{"str":31,"dex":27,"con":28,"int":1
4,"wis":22,"str":21,"dex":21,"con":20,"int":16,"wis":15,"cha:2,"check_penalty":-1,"enhancement":2},"weapons"
8","effort":"two-handed","base":"greatclub","qua","round":1,"tone":"override"},{"text":"Oren is ","name":"Or
en","sheet":4,"vitals":{"hp":59,"res:[{"name":"Cleric 12","hp":99,"level":12,"role":ll","subtypes":["goblino
id"],"alignment":"NE","same":"Gaze","conditions":["petrified"]}}}]}]}Poison","ongoing":{"dice":"1d4","type":
"con","salub"}],"printed":[{"weapon":"Greatclub"}]}],"feashing","chaotic","evil"]},{"name":"Talon","dice""na
me":"Teleport","level":5},{"name":"Wall of fo"hp":45,"reserve":45,"lost_maximum":5},"side":"pAcrobatics":10,
"Perception":8,"Stealth":7},"cast20,"dc":27},{"name":"Greater dispel magic","kind"Disable Device":11,"Escape
 Artist":11,"Percepti":"Ray of frost","level":0},{"name":"Magic missied Initiative"],"bonuses":[{"stat":"for
t","amounase":"touch","strength_halves":2,"traits":["toucossbow","dice":"1d8","base":"light crossbow","thext
":"Hill giant hits Sable for 25 with Greatclu["Paralysis","ghoul fever (Fortitude DC 13)"]}],","base":"dagge
r","threat_from":19,"qualities":[":"Scorching ray","paid":true,"power":{"deliverylack dragon","hp":161,"leve
l":14,"cr":"11","size[0,-5,-10]}]}],"feats":["Awesome Blow","Cleave",apier"},{"use":"weapon","name":"Short s
word"}]}]"weapon":"Wing","adjustments":[-2,-2]},{"weapon""Ilyra","hp":50,"level":8,"role":"character","sc","
base":"sting","strength_halves":2,"qualities"ills":{"Climb":15,"Intimidate":10,"Swim":15},"ca:6,"speed":20,"
modes":0,"natural_armor":20,"weapng","magic"]},{"name":"Gore","dice":"1d4","kind"longsword)","Combat Reflexe
s","Shield Focus","Ir,"critical hits","precision","polymorph","mind-a"Mirror image","kind":"spell-like","use
s":1,"cas":26,"wis":30,"cha":26},"bab":20,"fort":12,"ref"on":"full","targets":["42ad21ba"],"rolls":{"atta At
tack","Weapon Focus (greatclub)"],"skills":{":"heavy","check_penalty":-6,"enhancement":2},"sh1e","label":"Gu
ard","bonus":4,"needs":20},{"key""dex":9,"wis":11,"cha":1},"bab":9,"fort":3,"ref"r_level":15,"dc":24},{"name
":"Resist energy","kidc":16,"power":{"aim":"area","save":"will","dc"::true}],"topic":"damage-reduction"}]}],
"sheets":"natural_armor":5,"armor":{"name":"Hide","dr":3, Shot"],"skills":{"Appraise":7,"Knowledge":7,"Lirpi
on, as the free spell. Cost 5: hit points 45/":3,"power":{"aim":"allies","healing":"2d6"}}]}]"type":"deflect
ion","source":"Incorporeal"}],"sk","piercing","slashing"],"riders":["Poison"]}],"_penalty":-3},"weapons":[{"
name":"Greatclub","di3,"will":1,"modes":0,"natural_armor":7,"weapons"me":"Winter wolf","hp":57,"level":6,"cr
":"5","si"hp":102,"level":12,"cr":"8","size":"Large","subcores":{"dex":16,"int":14,"wis":14,"cha":21},"ba4,"
will":8,"armor":{"name":"Leather","dr":1,"enhN","scores":{"str":16,"dex":8,"con":15,"int":2,"e":50},"side":"
party","initiative":47,"tiebreak" Cleave","Improved Overrun","Improved Sunder","I":"Bull's strength","level"
:2}]}]}nt":"LE","scores":{"str":10,"dex":17,"con":10,"i","base":"shortbow","multiplier":3,"strength_haloved 
Vital Strike","Iron Will","Multiattack","Po":1}],"abilities":[{"name":"Breath weapon","kindalty":-1},"weapon
s":[{"name":"Morningstar","dice":1,"attack_bonus":1,"damage_bonus":1,"qualities":"override"},{"text":"Brakka
 is no longer flat-e":46,"tiebreak":795,"has_acted":true},{"id":"db"name":"Javelin","dice":"1d6","base":"jav
elin","","cowering"],"constrict":"1d6+4","casting_score["human"],"scores":{"str":17,"dex":13,"con":14,"ttack
-rolls","dice":"1d20","bonus":6,"needs":3,"evel":13,"dc":18},{"name":"Greater teleport","kiaken":["6085db1d"
]},{"frame":"AttackFrame","who"ire","amount":10}],"immunities":["electricity","el":17,"cr":"14","size":"Huge
","type":"dragon",":"Cha in place of Con"}],"skills":{"Intimidate":y","Toughness"],"skills":{"Perception":6}
,"castiha":15},"bab":2,"fort":1,"ref":1,"will":3,"speed","spells":[{"name":"Guidance","level":0},{"name","ba
se":"rapier","threat_from":18,"enhancement"8,"level":7,"cr":"4","type":"monstrous humanoid"tive","Lightning 
Reflexes","Power Attack"],"skilcha":8},"bab":1,"fort":3,"natural_armor":1,"armont","sheet":0,"vitals":{"hp":
85,"reserve":85},"ge":49,"tiebreak":732,"has_acted":true},{"id":"d6e":48,"tiebreak":873,"has_acted":true},{"
id":"a5r":"9","size":"Gargantuan","type":"animal","alig:10,"bypass":"good"}],"resistances":[{"energy":""adju
stments":[-5,-5]},{"weapon":"Tail slap","ad"Claw"}],"printed":[{"weapon":"Claw","adjustment"sheet":2,"vitals
":{"hp":76,"reserve":76},"side"tion":5,"regeneration_stopped_by":["good"],"cons":10,"con":16,"wis":10,"cha":
2},"bab":3,"fort":4b":11,"fort":9,"ref":5,"will":5,"speed":40,"natun":24,"int":2,"wis":16,"cha":9},"bab":8,"
fort":6Bite"}]}],"feats":["Blind-Fight","Great Fortitudative":45,"tiebreak":365,"has_acted":true,"guard","st
r","dex","con","int","wis","cha","str drain,"hp":16,"level":3,"cr":"1","type":"vermin","ali"hp":60,"level":8
,"cr":"5","type":"undead","aligance"}],"skills":{"Climb":16,"Intimidate":10},"c"piercing"],"traits":["crossb
ow"]}],"feats":["Povelin","strength_halves":2,"strength_cap":0,"ran","name":"Shield bash"}]}],"feats":["Weap
on Focu:"Cure critical wounds","kind":"spell-like","casind":"supernatural","action":"free","dc":21,"powe","s
heet":1,"vitals":{"hp":51,"reserve":51},"si_score":"wis","spells":[{"name":"Mage hand","levheck","key":"chec
k","who":"6085db1d","title":"Hi{"kind":"fight","fight":{"name":"opportunity","ps drain","cha drain"],"castin
g_score":"cha"}]}ng","evil","lawful"],"extras":[{"dice":"2d6","typion","sheet":5,"vitals":{"hp":37,"reserve"
:37},":{"Climb":8,"Perception":4,"Stealth":0},"immunioning"]},{"name":"Rock","dice":"2d6","effort":"tr"}],"a
ctive":"d6212a1c","round":1,"seed":102497pe":"outsider","subtypes":["chaotic","demon","evt":"LE","scores":{"
str":20,"dex":15,"con":18,"inved Bull Rush","Improved Critical (greatsword)",s","Combat Reflexes","Uncanny D
odge","Evasion"],e":"turn"},{"text":"Ilyra's turn.","topic":"init"dex":8,"con":17,"int":6,"wis":11,"cha":11}
,"babmor":9,"armor":{"name":"Chain shirt","dr":2,"cheue,"started_round":0,"spent":["free spell"]},{"i","grou
ps":[{"sheet":0,"count":2}]},"made":1,"br"damage_type":"fire","save":"ref","dc":14}}]}]}"2d6","base":"longsw
ord","threat_from":19,"enhan,"level":4,"cr":"2","type":"magical beast","alige":"Enervation","level":4}]},{"n
ame":"Oren","hp"],"optional":true}},"log":[{"text":"Sable is no ar","conditions":["panicked"],"rounds":18}}}
,{"ne":"Hold person","level":2},{"name":"Prayer","leenergy":"acid","amount":10},{"energy":"cold","amstr":25,
"dex":12,"con":19,"int":12,"wis":13,"chaup":"6085db1d","initiative":50,"tiebreak":1,"hasning","piercing","sl
ashing"]}],"loadouts":[{"gri"weapon":"Greatclub","adjustments":[0,-5]}]}],"fever","target":"d6212a1c"},{"id"
:"42ad21ba","nam":"Blur","level":2},{"name":"Displacement","levealves":3,"ranged":true,"range_increment":120
,"qu","effort":"light","count":2,"base":"claw","stre21,"dex":14,"con":23,"int":6,"wis":9,"cha":6},"bame":"Ha
ste","level":3},{"name":"Stoneskin","levame":"Full plate","dr":6,"category":"heavy","chese":"greataxe","mult
iplier":3,"qualities":["slas":5}}}],"notes":["+12 CMD against trip."]}]}":{"Knowledge (arcana)":16,"Spellcra
ft":16},"spe":"Shield of faith","level":1},{"name":"Bull's sin","dex drain","con drain","int drain","wis dra
e":"Cure light wounds","level":1},{"name":"Bless":"a513d31e","name":"Ilyra","sheet":3,"vitals":{ities":["fir
e"],"vulnerabilities":["cold"],"cast shield","bonus":2,"check_penalty":-2},"weapons" of protection"},{"stat"
:"saves","amount":1,"typcha":12},"bab":4,"fort":1,"ref":4,"will":4,"spee of frost","level":0},{"name":"Magic
 missile","l":{"str":12,"dex":20,"con":12,"int":13,"wis":10,Attack","Vital Strike"],"skills":{"Fly":12,"Inti
":["Catches thrown rocks."]},{"name":"Sable","hpy","poison"],"spell_resistance":28,"constrict":""1d8","base"
:"heavy mace","enhancement":3,"qualinegative levels","fatigued","exhausted","bleed",:37},"group":"dba70691",
"guards":"never"}],"roun","base":"bite","strength_halves":1,"qualities":ng","phase":"running","combatants":[
{"id":"6085del":4}]},{"name":"Brakka","hp":76,"level":8,"rolooted.","topic":"overrides","round":1,"tone":"ov
ist":16,"Stealth":16},"sneak_attack":"4d6","spele":"Hill giant","hp":85,"level":10,"cr":"7","siz"Leather","d
r":1},"weapons":[{"name":"Rapier","dn":"passive","dc":17,"power":{"damage":"1d2","dad":"spell-like","uses":3
,"caster_level":16,"dc":ring","disease","death effects","nonlethal","neg02497929776471,"joined":6,"stack":[{
"frame":"Mans":{"hp":59,"reserve":59},"side":"party","initiaill":6,"armor":{"name":"Breastplate","dr":4,"cat
":32},"dr":[{"amount":5,"bypass":"magic"}],"immu"text":"Giant scorpion is no longer flat-footed.:"Bleed","on
going":{"dice":"1d6"}}],"prompt":{"kreak":376,"has_acted":true},{"id":"94cfbd77","navel":3},{"name":"Greater
 invisibility","level":4d Focus","Iron Will","Weapon Specialization (lon":"Claw","dice":"2d8","kind":"natura
l","effort":Scorching ray","level":2},{"name":"Fireball","leon Finesse","Two-Weapon Fighting","Evasion","Unc
10,"cha":7},"bab":7,"fort":7,"ref":3,"will":3,"s:["giant"],"alignment":"CE","scores":{"str":25,""name":"Long
sword"},{"use":"shield"}],"printed":n","sleep","paralyzed","stunned","critical hits":[0,0]},{"weapon":"Bite"
},{"weapon":"Sting"}]}],wis":18,"cha":10},"bab":6,"fort":6,"ref":2,"willpe":"str","save":"fort","dc":17},"ro
unds":5}}}],":["Point-Blank Shot","Precise Shot","Dodge","Im"],"traits":["rapier"]},{"name":"Short sword","d
s":{"Heal":15,"Sense Motive":15,"Spellcraft":11}":"supernatural","recharge":"1d4","dc":24,"powerme":"True st
rike","level":1},{"name":"Feather faed","mind-affecting","confused","fascinated","short":2,"ref":6,"will":2,
"armor":{"name":"Chain ss":{"Acrobatics":16,"Bluff":12,"Escape Artist":1"deflection","source":"Ring of prote
ction"}],"skub)"],"skills":{"Climb":13,"Intimidate":12,"Perce":"wis","spells":[{"name":"Light","level":0},{"
c","evil"],"riders":["grab"]},{"name":"Slam","di3,"enhancement":1},"shield":{"name":"Heavy shielts":["Cleave
","Combat Reflexes","Improved Initiat":"two-handed","base":"rock","attack_bonus":1,"power":{"aim":"area","da
mage":"2d6","damage_type":2,"type":"resistance","source":"Cloak of resise","dr":3,"category":"medium","check
_penalty":-34,"Stealth":10},"immunities":["mind-affecting",":"cha","abilities":[{"name":"Poison","action":"p
","shaken","frightened","panicked","cowering"],"on"],"bonuses":[{"stat":"defense","amount":1,"ty":"fort","dc
":17,"on_save":"negates","effect":{"t","count":2,"base":"slam","threat_from":19,"strrue,"range_increment":20
,"qualities":["piercing"","hp":11,"role":"character","subtypes":["human""bab":3,"fort":4,"ref":1,"will":1,"s
peed":50,"moword"}]},{"grips":[{"use":"weapon","name":"Greatnitiative","Power Attack","Weapon Focus (longswo
{"kind":"encounter","encounter":{"name":"E","not7,"level":5,"cr":"3","size":"Large","type":"vermx":13,"con":
14,"int":10,"wis":12,"cha":8},"bab":ing","slashing"]},{"name":"Bite","dice":"1d8","k","adjustments":[0,0]}]}
],"feats":["Improved Inieed":40,"modes":0,"natural_armor":2,"weapons":[{","alignment":"N","scores":{"str":19
,"dex":10,"c],"skills":{"Perception":12},"casting_score":"chshing"]}],"loadouts":[{},{"printed":[{"weapon":"
"1d6","kind":"special","effort":"light","base":"","strength_halves":2,"qualities":["bludgeoning"count":2}]},
"made":1,"brief":true,"sheets":[{"na":{"name":"E","notes":"n","groups":[{"sheet":0,"
'''.replace(b"\n", b"")  # fmt: skip
