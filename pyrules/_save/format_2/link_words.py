"""The preset dictionary of format 2's links: scraps of JSON, the commonest last.

Generated: see docs/formats.md. With one byte changed, no link of this format would open.
"""

# ruff: noqa: W291
WORDS = b'''
 in round 1."}},"log":[{"text":"Hill giant is nostr":23,"dex":21,"con":22,"int":25,"wis":22,"chaature":"fero
city"},{"feature":"toughness"}]}]}:{"str":10,"dex":1,"con":26,"wis":1,"cha":1},"ba":"Buckler","bonus":1,"kin
d":"buckler","check_pee":"Slow","kind":"supernatural","action":"free","Mage armor","level":1},{"name":"Owl's
 wisdom","bel":"Critical: 1 step, +50%","amount":9},{"laberue seeing"},{"feature":"rend","dice":"2d8+15","",
"level":1},{"name":"Bless","level":1},{"name":ics":4,"Bluff":4,"Climb":4,"Disable Device":4,"E:"rake","dice"
:"1d4+3","basis":{"strength":3}},{":"poison","basis":{"score":"con","dc":3}}]}]}ion":23},"dr":[{"amount":5,"
bypass":"magic"}],"i shot"}]},{"name":"Oren","hp":59,"level":8,"roled"}]}],"loadouts":[{"specials":["Claw","
Bite"],","level":1},{"name":"Cat's grace","level":2}],"a":"improved critical","choice":"tentacle"},{"feas":[
-1]},{"weapon":"Tail","adjustments":[-6]}]}]","critical hits","precision","polymorph","mind-s":["spell","evo
cation","fire","instant"],"origiel":"DR: Armor's enhancement","amount":-1},{"labe":"flurry of blows"},{"feat
ure":"monk's defense","base":"dagger","threat_from":19,"qualities":[ties":[{"dc":14,"power":{"damage":"1d2",
"damage_on":"full","targets":["42ad21ba"],"rolls":{"attaion, as the free spell. Cost 5: hit points 45/45ent"
:"NG","scores":{"str":27,"dex":25,"con":20,":[{"name":"Medium water elemental","hp":30,"leve"str":21,"dex":1
4,"con":23,"int":6,"wis":9,"cha"","check_penalty":-3,"enhancement":1},"shield":{eak":1,"has_acted":true,"sta
rted_round":0,"guard iron, silver"},{"feature":"fatiguing fist"},{"f"dc":25,"power":{"aim":"area","damage":"
4d6","daweapon":"Spiked chain","adjustments":[0,-5,-10]}opic":"damage-reduction"}]},{"text":"Sable is de":13
,"cha":8},"picks":{"racial bonus":["dex"],"f","dc":2}},{"name":"Scorching ray","kind":"spellued, staggered"}
,{"feature":"aura of courage"},{ndead"],"combat style":["archery"],"hunter's bon":"extra lay on hands"},{"fe
ature":"shield focus"1d8","count":2,"base":"javelin","strength_halve:"negates"},"feature":"bare-handed backl
ash","chon":29,"int":21,"wis":20,"cha":21},"bab":20,"for":{"score":"str","dc":19,"strength":12}}]}]}me":"Sti
rge","hp":5,"cr":"1/2","size":"Tiny","ty giant","sheet":0,"vitals":{"hp":85,"reserve":851,"speed":60,"modes"
:0,"natural_armor":4,"weapond Trip","Improved Critical (unarmed strike)"]},"tive":5,"Sleight of Hand":7,"Ste
alth":7},"castine"},{"weapon":"Wing","adjustments":[-2,-2]},{"we:[{"name":"Sorcerer 4","hp":34,"level":4,"ro
le":Morningstar"}]}],"skills":{"Intimidate":7,"Perce:3,"will":7,"speed":20,"natural_armor":12,"weapoet":"1",
"onset_unit":10}},"feature":"disease","bbase":"greatclub","qualities":["bludgeoning"]}]}{"dc":28,"feature":"
vortex","dice":"2d10+10","bal_armor":5,"weapons":[{"name":"Dagger","dice":"1ompanion":["wolf"],"style feat":
["Rapid Shot"]},:"improved trip"},{"feature":"multiattack"},{"fe"grab"]},{"name":"Sting","dice":"1d4","kind"
:"spe":"scribe scroll"},{"feature":"hand of the apprter_level":16,"dc":24},{"name":"Telekinesis","ki"will":4
,"speed":50,"natural_armor":6,"weapons":":["wis"],"feat":["Spell Focus (conjuration)","A":3,"vitals":{"hp":5
0,"reserve":50},"side":"part:"heavy","check_penalty":-6,"enhancement":2},"sh"],"school":["universalist"],"wi
zard feat":["Crae":"trap sense"},{"feature":"powerful blow"},{"f:15,"con":16,"int":10,"wis":13,"cha":13},"ba
b":4]}]}],"dr":[{"amount":15,"bypass":"adamantine"}]40,"natural_armor":8,"armor":{"name":"Leather","e":"fast
 healing","amount":5},{"feature":"pounce"con":15,"wis":10,"cha":9},"bab":5,"fort":5,"refrachiosaurus","hp":1
71,"level":18,"cr":"10","sizdline":["draconic (fire)"],"bloodline feat":["Im":"override"},{"text":"Giant sco
rpion is no longSmite evil","feature":"smite","choice":"evil"},{ed":80,"modes":0,"weapons":[{"name":"Touch",
"kin":"N","scores":{"str":3,"dex":19,"con":10,"int":e":"augment summoning"},{"caster_level":1,"featuna)":10,
"Perception":6,"Perform":11,"Stealth":9,"Stoneskin","level":4},{"name":"Righteous might"","amount":12,"sourc
e":"Legs","when":"maneuver",me":"Ray of frost","level":0},{"name":"Burning hr_level":13,"dc":20},{"name":"Wa
ll of force","kion","dc":23}},{"name":"Dominate monster","kind":evel":8,"dc":15},{"name":"Suggestion","kind"
:"sp","subtypes":["aquatic"],"alignment":"NE","score7,"int":20,"wis":21,"cha":20},"bab":25,"fort":14","name"
:"Shield bash"}]}],"bonuses":[{"stat":"dppraise":8,"Linguistics":8,"Knowledge (planes)":ng","good","lawful"]
,"traits":["touch"],"extras""channel":["positive"],"domain":["war","sun"]},","enhancement":1,"attack_bonus":
1,"damage_bonus",{"dc":12,"feature":"whirlwind","dice":"1d4+1",""traits":["brace"]},{"name":"Light crossbow"
,"dis":["chaotic","demon","evil","incorporeal"],"aliks":{"Diplomacy":1,"Sense Motive":1,"Ride":1}}}]origin":
"prone","id":1}]},"initiative":49,"tiebr"druid","druid"],"scores":{"str":14,"dex":12,"co":{"str":17,"dex":17
,"con":12,"int":1,"wis":12,":[{"name":"Fighter 12","hp":112,"level":12,"roleopic":"attack-rolls","dice":"1d2
0","bonus":6,"neever","target":"42ad21ba"},{"id":"42ad21ba","namhits Sable for 25 with Greatclub: 26 against
 17,cha"}},{"feature":"draconic arcana","choice":"fi":3,"ref":3,"speed":100,"natural_armor":3,"weapo["no rol
l"],"riders":["poison","distraction"]}],"amount":3},{"feature":"ring of protection","amo","base":"shortbow",
"multiplier":3,"strength_hal["trip","fire"],"vulnerabilities":["cold"],"cast","amount":10},{"energy":"cold",
"amount":10},{"e["surprise attack","weapon training","stand up",ic performance"},{"feature":"inspire courage
","ae":46,"tiebreak":795,"has_acted":true},{"id":"db":"Greatsword"}]},{"grips":[{"use":"weapon","namk_penalt
y":-3},"weapons":[{"name":"Greataxe","di"]},{"name":"Rock","dice":"1d8","effort":"two-ha{"kind":"fight","fig
ht":{"name":"ray","phase":"rhambling mound","hp":67,"level":9,"cr":"6","sizetr":31,"dex":11,"con":31,"int":1
6,"wis":16,"cha"","str","dex","con","int","wis","cha","str drainme":"Bat swarm","hp":13,"level":3,"cr":"2","
size:12,"dc":18},{"name":"Unholy aura","kind":"spellme":"Dire tiger","hp":105,"level":14,"cr":"8","s":2,"ran
ged":true,"range_increment":30,"qualitie":"party","initiative":48,"tiebreak":873,"has_ac"Bull's strength","l
evel":2},{"name":"Haste","le":2,"check_penalty":-1,"enhancement":2},"weaponsve":47,"tiebreak":376,"has_acted
":true},{"id":"9erving gaze","basis":{"score":"cha","dc":5}}]}]}","base":"tail slap","strength_halves":0,"qu
alit on Hands","Shield Focus","Vital Strike"],"abili","subtypes":["water","elemental"],"alignment":"1c","lab
el":"Guard","bonus":4,"needs":20},{"key"","sheet":1,"vitals":{"hp":26,"reserve":51},"sidmight","level":5},{"
name":"Heal","level":6}],"abance"}],"skills":{"Climb":16,"Intimidate":10},"cs":{"str":24,"dex":27,"con":18,"
int":8,"wis":11,e health"},{"name":"Channel positive energy","fe","sheet":5,"vitals":{"hp":37,"reserve":37},
"grohoice":"gore"},{"dc":29,"feature":"trample","dic drain","wis drain","cha drain","negative"],"casl_armor"
:7,"weapons":[{"name":"Gore","dice":"2d6"],"monk feat":["Dodge","Combat Reflexes","Impro[{"weapon":"Tentacle
","adjustments":[-5,-5]},{"w","base":"slam","strength_halves":1,"qualities":"traits":["crossbow"]}],"skills"
:{"Bluff":7,"Spedge (nature)":12,"Handle Animal":12,"Climb":12,""con","also":[{"dice":"1d6","type":"cha"}]},
"reps":["cha"],"feat":["Weapon Finesse","Extra Perfoerve":85},"group":"6085db1d","initiative":50,"ti":"impro
ved sunder"},{"feature":"lightning refle"Cure critical wounds","level":4}]},{"name":"Gias":["electricity","p
etrified","trip"],"casting_sff":12,"Spellcraft":12,"Use Magic Device":12}}}]"],"traits":["rapier"]},{"name":
"Shortbow","dice":{"hp":59,"reserve":59},"side":"party","initiatspel magic","kind":"spell-like","uses":1,"ca
stercha":14},"bab":14,"fort":9,"ref":9,"will":9,"spe"Stealth":16},"spells":[{"name":"Mage hand","lev":["burn
"]}],"loadouts":[{"specials":["Slam"],"lom":20,"threat_bonus":2}],"optional":true}},"log":-2},"weapons":[{"n
ame":"Scimitar","dice":"1d6"s":"1"},"descriptors":["mind-affecting","fear"]}8,"level":7,"cr":"4","type":"mon
strous humanoid","choice":"sting"},{"feature":"swallow whole","d":10,"bypass":"cold iron"}],"spell_resistanc
e":1","level":3},{"name":"Enervation","level":4}],"a,"hp":19,"level":3,"cr":"3","type":"undead","subrike"},{
"feature":"greater weapon specialization"choice":"bite"},{"recharge":"1d4","dc":22,"powemor":9,"weapons":[{"
name":"Slam","dice":"1d4","kk":[{"frame":"AttackFrame","who":"a513d31e","act mace","dice":"1d8","base":"heav
y mace","enhanceghness","Spell Focus (evocation)","Point-Blank Svelin","strength_halves":2,"strength_cap":0,
"ran":20,"int":2,"wis":13,"cha":6},"bab":8,"fort":6,ngth":4}},{"dc":13,"power":{"save":"will","on_saort","cu
re":2,"every":14400},"onset":"1d3","onseire","save":"ref"},"feature":"breath weapon","bane":"turn"},{"text":
"Ilyra's turn.","topic":"inioints"],"nature bond":["animal companion"],"comp":{"str":12,"dex":20,"con":12,"i
nt":13,"wis":10,ame":"Feather fall","level":1},{"name":"Blur","lure":"flyby attack"},{"feature":"mobility"},
{"fe"cr":"9","size":"Gargantuan","type":"animal","alproved overrun"},{"feature":"awesome blow"}]}]}on":"Claw
","adjustments":[0,0]},{"weapon":"Stingeapon":"Greatclub","paid":true}],"prompt":{"kind":"evasion"}]},{"name
":"Brakka","hp":76,"level":e":"Guidance","level":0},{"name":"Divine favor",el":12,"dc":19},{"name":"Greater 
teleport","kind","level":0},{"name":"Shield of faith","level":1N","scores":{"str":16,"dex":12,"con":15,"int"
:4,]},{"name":"Composite longbow","dice":"3d6","eff:true,"started_round":0,"spent":["standard","attsize":"Sm
all","type":"fey","alignment":"LE","sco3d31e","name":"Ilyra","sheet":3,"vitals":{"hp":4on":16,"Stealth":20,"
Survival":16,"Swim":17},"caunt","phase":"running","combatants":[{"id":"6085"feature":"spell penetration"},{"
feature":"dodgefighter","fighter"],"scores":{"str":15,"dex":13,oreal"}],"skills":{"Fly":11,"Perception":8,"S
teaat":"saves","amount":1,"type":"resistance","sournt","key":"damage","who":"42ad21ba","title":"Sab":"rapier
","threat_from":18,"enhancement":3,"quak Shot","Precise Shot","Dodge","Improved Initiaton":"Slam","adjustmen
ts":[-2]}]}],"skills":{"Ste"name":"Displacement","level":3},{"name":"Haste""slashing","evil","lawful"]}],"lo
adouts":[{"grip":{"Climb":8,"Perception":4,"Stealth":0},"immuni:{"name":"","conditions":["dazed"],"lasts":"1
d10"supernatural","action":"passive","dc":17,"powere":"Hold person","level":2},{"name":"Prayer","ler":20,"de
x":23,"con":21,"int":14,"wis":18,"cha":n","str drain","dex drain","con drain","int draiegative levels","fati
gued","exhausted","bleed","shirt","dr":2,"enhancement":1},"shield":{"name"::2,"will":6,"armor":{"name":"Hide
","dr":3,"categ6,"cr":"11","size":"Huge","subtypes":["giant"],"":10},"bab":9,"fort":8,"ref":8,"will":4,"mode
s":d":"94cfbd77","name":"Oren","sheet":4,"vitals":{eak":732,"has_acted":true},{"id":"d6212a1c","namce":"Cha 
in place of Con"},{"stat":"defense","amrt":"two-handed","base":"rock","attack_bonus":1,feature":"blind-fight
"},{"feature":"lightning stgroup":"dba70691","initiative":45,"tiebreak":365rgy":"fire","amount":10}],"immuni
ties":["cold","r":"4","size":"Diminutive","type":"vermin","subtld iron","chaotic","evil"]},{"name":"Tail sla
p",ire elemental","hp":60,"level":8,"cr":"5","size"":"sneak attack","dice":"4d6"},{"feature":"evasiooted.","
topic":"overrides","round":1,"tone":"ovbab":7,"fort":5,"ref":5,"will":2,"speed":40,"natint":7,"wis":14,"cha"
:12},"bab":10,"fort":7,"refstr":18,"dex":10,"con":13,"int":10,"wis":10,"charue,"guards":"never"}],"active":"
6085db1d","rouname":"Full plate","dr":6,"category":"heavy","che,"log":[{"text":"Brakka is no longer flat-foo
ted of frost","level":0},{"name":"Magic missile","l:1,"seed":102497929776471,"joined":6,"stack":[{"ring","di
sease","death effects","nonlethal","neghp":76,"reserve":76},"side":"party"},{"id":"a513ved bull rush"},{"fea
ture":"improved critical","ural","uses":1,"dc":21,"power":{"aim":"area","sa":[{"name":"Longsword","dice":"2d
6","base":"longre":"rock catching"}]},{"name":"Sable","hp":51,"ame":"Hill giant","hp":85,"level":10,"cr":"7"
,"sater invisibility","level":4},{"name":"Stoneskin:"constrict","dice":"1d6+4","basis":{"strength":feat":["P
ower Attack","Weapon Focus (longsword)"":"toughness"},{"feature":"uncanny dodge"},{"fea"]}],"skills":{"Heal"
:15,"Sense Motive":15},"casatclub","adjustments":[0,-5]}]}],"skills":{"Climnt":1,"qualities":["slashing"]},{
"name":"Javelinr":10,"dex":15,"con":12,"int":2,"wis":15,"cha":7"Leather","dr":1},"weapons":[{"name":"Rapier"
,"d":0},{"name":"Cure light wounds","level":1}],"ab,"level":4,"cr":"2","type":"magical beast","aligss":"good
"}],"resistances":[{"energy":"acid","am[{"specials":["Claw"],"lead_special":"Claw"},{"g:"Giant scorpion","hp
":37,"level":5,"cr":"3","siis":17,"cha":15},"bab":1,"fort":3,"speed":50,"mo":"point-blank shot"},{"feature":
"precise shot"}crobatics":16,"Bluff":12,"Escape Artist":16,"Stewis":13,"cha":7},"bab":2,"fort":1,"ref":1,"wi
ll"Scorching ray","level":2},{"name":"Fireball","les":["fire","electricity","poison"],"spell_resist,"name":"
Short sword"},{"use":"shield"}],"printent":"CE","scores":{"str":25,"dex":8,"con":19,"ining","piercing","slas
hing"],"riders":["grab"]}],on finesse"},{"feature":"two-weapon fighting"},{re":"cleave"},{"feature":"great f
ortitude"},{"fe":{"Knowledge (arcana)":16,"Spellcraft":16},"spe,"Iron Will"],"ability increase":["str"],"fav
ore"dex":14,"con":17,"int":6,"wis":11,"cha":11},"baame":"Poison","ongoing":{"dice":"1d2","type":"de","effort
":"light","count":2,"base":"claw","stre":"deflection","source":"Ring of protection"},{"me":"True strike","le
vel":1},{"name":"Bull's str":"dodge"}],"build":{"race":"human","levels":["mstr"},"repeat":{"save":"fort"},"r
ounds":5}},"fea"bab":3,"fort":4,"ref":4,"will":1,"speed":40,"moref":6,"will":2,"armor":{"name":"Chain shirt"
,"d{"Climb":13,"Intimidate":12,"Perception":6},"casoning"],"traits":["massive"],"extras":[{"dice":"al hits",
"precision","bleed"],"vulnerabilities"::10,"cha":2},"bab":6,"fort":6,"ref":3,"will":3,"el":8,"role":"charact
er","subtypes":["human"],"sattack"},{"feature":"vital strike"}]},{"name":"Ie":"Breastplate","dr":4,"category
":"medium","che"power":{"damage":"1d4","damage_type":"str","savcha":10},"picks":{"racial bonus":["int"],"fea
t":pell-like","caster_level":3},{"name":"Greater tere":"wis","spells":[{"name":"Light","level":0},{":"two-ha
nded","base":"spear","multiplier":3,"qu0,0]},{"weapon":"Bite"}]}],"bonuses":[{"stat":"d"name":"Claw","dice":
"2d8","kind":"natural","effavored class":["hit points"]},"ranks":{"Acrobatin":10,"Stealth":11},"dr":[{"amoun
t":5,"bypass":"haken","frightened","panicked","cowering"],"caste":"cloak of resistance","amount":1}],"build"
:{""mind-affecting","confused","fascinated","shakenme":"Heavy shield","bonus":2,"check_penalty":-2}":"combat
 reflexes"},{"feature":"iron will"},{"f":"longsword","threat_from":19,"enhancement":2,"","save":"fort","on_s
ave":"negates","effect":{"nison","sleep","paralyzed","stunned","critical hilves":3,"ranged":true,"range_incr
ement":120,"quadice":"1d8","basis":{"score":"con","dc":6}}]}]}eapon focus","choice":"slam"},{"dc":16,"power"
:{rog","hp":15,"level":2,"cr":"1","type":"animal",},{"grips":[{"use":"weapon","name":"Slam"}],"priab":4,"for
t":2,"ref":2,"will":5,"speed":20,"mode":["piercing"],"riders":["poison"]},{"name":"Bitwhen":"maneuver","case
s":["trip"]}],"immunities":[{"stat":"cmd","amount":4,"source":"Legs","when":"improved initiative"},{"feature
":"power attac7","size":"Large","type":"outsider","subtypes":[":13,"con":14,"int":10,"wis":12,"cha":8},"bab"
:1will":1,"modes":0,"natural_armor":1,"weapons":[{"adjustments":[0,0]}]}],"skills":{"Perception":1ame":"Bite
","dice":"1d6","kind":"special","efforves":2,"qualities":["bludgeoning","slashing"],"r{"kind":"encounter","e
ncounter":{"name":"E","not"],"alignment":"N","scores":{"str":19,"dex":12,"oning"]}],"loadouts":[{},{"printed
":[{"weapon":"effort":"light","base":"bite","strength_halves":","notes":"n","groups":[{"sheet":0,"count":2}]
},,"casting_score":"cha","abilities":[{"feature":":2}]},"made":1,"brief":true,"sheets":[{"name":"E
'''.replace(b"\n", b"")  # fmt: skip
