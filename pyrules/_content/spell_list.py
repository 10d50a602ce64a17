"""The Wizard and Cleric lists, with what the house rules need of each spell: level, time and price."""

import re
from typing import NamedTuple


class ListedSpell(NamedTuple):
    name: str
    wizard: int | None
    cleric: int | None
    casting: str  # "free", "immediate", or a longer time such as "10 minutes"
    rounds: int  # that a longer casting takes; otherwise 0
    component_gp: int | None  # None: no costly component; 0: costly, at a price that varies

    @property
    def level(self) -> int:
        """Anyone may learn from either list, so the lower level is the one that matters."""
        return min(level for level in (self.wizard, self.cleric) if level is not None)


_WIZARD = (
    # Level 0
    """acid splash, arcane mark, bleed, dancing lights, daze, detect magic, detect poison, disrupt undead,
    flare, ghost sound, light, mage hand, mending, message, open/close, prestidigitation, ray of frost,
    read magic, resistance, touch of fatigue""",
    # Level 1
    """alarm, animate rope, burning hands, cause fear, charm person, chill touch, color spray,
    comprehend languages, detect secret doors, detect undead, disguise self, endure elements,
    enlarge person, erase, expeditious retreat, feather fall, floating disk, grease, hold portal,
    hypnotism, identify, jump, mage armor, magic aura, magic missile, magic weapon, mount, obscuring mist,
    protection from chaos, protection from evil, protection from good, protection from law,
    ray of enfeeblement, reduce person, shield, shocking grasp, silent image, sleep, summon monster i,
    true strike, unseen servant, ventriloquism""",
    # Level 2
    """acid arrow, alter self, arcane lock, bear's endurance, blindness/deafness, blur, bull's strength,
    cat's grace, command undead, continual flame, darkness, darkvision, daze monster, detect thoughts,
    eagle's splendor, false life, flaming sphere, fog cloud, fox's cunning, ghoul touch, glitterdust,
    gust of wind, hideous laughter, hypnotic pattern, invisibility, knock, levitate, locate object,
    magic mouth, make whole, minor image, mirror image, misdirection, obscure object, owl's wisdom,
    phantom trap, protection from arrows, pyrotechnics, resist energy, rope trick, scare, scorching ray,
    see invisibility, shatter, spectral hand, spider climb, summon monster ii, summon swarm,
    touch of idiocy, web, whispering wind""",
    # Level 3
    """arcane sight, beast shape i, blink, clairaudience/clairvoyance, daylight, deep slumber, dispel magic,
    displacement, explosive runes, fireball, flame arrow, fly, gaseous form, gentle repose,
    greater magic weapon, halt undead, haste, heroism, hold person, illusory script, invisibility sphere,
    keen edge, lightning bolt, magic circle against chaos, magic circle against evil,
    magic circle against good, magic circle against law, major image, nondetection, phantom steed,
    protection from energy, rage, ray of exhaustion, secret page, sepia snake sigil, shrink item,
    sleet storm, slow, stinking cloud, suggestion, summon monster iii, tiny hut, tongues, vampiric touch,
    water breathing, wind wall""",
    # Level 4
    """animate dead, arcane eye, beast shape ii, bestow curse, black tentacles, charm monster, confusion,
    contagion, crushing despair, detect scrying, dimension door, dimensional anchor, elemental body i,
    enervation, fear, fire shield, fire trap, greater invisibility, hallucinatory terrain, ice storm,
    illusory wall, lesser geas, lesser globe of invulnerability, locate creature, mass enlarge person,
    mass reduce person, minor creation, mnemonic enhancer, phantasmal killer, rainbow pattern,
    remove curse, resilient sphere, scrying, secure shelter, shadow conjuration, shout, solid fog,
    stone shape, stoneskin, summon monster iv, wall of fire, wall of ice""",
    # Level 5
    """animal growth, baleful polymorph, beast shape iii, blight, break enchantment, cloudkill, cone of cold,
    contact other plane, dismissal, dominate person, dream, elemental body ii, fabricate, false vision,
    feeblemind, hold monster, interposing hand, lesser planar binding, mage's faithful hound,
    mage's private sanctum, magic jar, major creation, mind fog, mirage arcana, nightmare,
    overland flight, passwall, permanency, persistent image, plant shape i, polymorph, prying eyes,
    secret chest, seeming, sending, shadow evocation, summon monster v, symbol of pain, symbol of sleep,
    telekinesis, telepathic bond, teleport, transmute mud to rock, transmute rock to mud, wall of force,
    wall of stone, waves of fatigue""",
    # Level 6
    """acid fog, analyze dweomer, antimagic field, beast shape iv, chain lightning, circle of death,
    contingency, control water, create undead, disintegrate, elemental body iii, eyebite, flesh to stone,
    forceful hand, form of the dragon i, freezing sphere, geas/quest, globe of invulnerability,
    greater dispel magic, greater heroism, guards and wards, legend lore, mage's lucubration,
    mass bear's endurance, mass bull's strength, mass cat's grace, mass eagle's splendor,
    mass fox's cunning, mass owl's wisdom, mass suggestion, mislead, move earth, permanent image,
    planar binding, plant shape ii, programmed image, repulsion, shadow walk, stone to flesh,
    summon monster vi, symbol of fear, symbol of persuasion, transformation, true seeing,
    undeath to death, veil, wall of iron""",
    # Level 7
    """banishment, control undead, control weather, delayed blast fireball, elemental body iv,
    ethereal jaunt, finger of death, forcecage, form of the dragon ii, giant form i, grasping hand,
    greater arcane sight, greater polymorph, greater scrying, greater shadow conjuration,
    greater teleport, insanity, instant summons, limited wish, mage's magnificent mansion, mage's sword,
    mass hold person, mass invisibility, phase door, plane shift, plant shape iii, power word blind,
    prismatic spray, project image, reverse gravity, sequester, simulacrum, spell turning, statue,
    summon monster vii, symbol of stunning, symbol of weakness, teleport object, vision,
    waves of exhaustion""",
    # Level 8
    """antipathy, binding, clenched fist, clone, create greater undead, demand, dimensional lock,
    discern location, form of the dragon iii, giant form ii, greater planar binding, greater prying eyes,
    greater shadow evocation, greater shout, horrid wilting, incendiary cloud, iron body,
    irresistible dance, mass charm monster, maze, mind blank, moment of prescience, polar ray,
    polymorph any object, power word stun, prismatic wall, protection from spells, scintillating pattern,
    screen, summon monster viii, sunburst, symbol of death, symbol of insanity, sympathy,
    telekinetic sphere, temporal stasis, trap the soul""",
    # Level 9
    """astral projection, crushing hand, dominate monster, energy drain, etherealness, foresight, freedom,
    gate, imprisonment, mage's disjunction, mass hold monster, meteor swarm, power word kill,
    prismatic sphere, refuge, shades, shapechange, soul bind, summon monster ix, teleportation circle,
    time stop, wail of the banshee, weird, wish""",
)
_CLERIC = (
    # Level 0
    """bleed, create water, detect magic, detect poison, guidance, light, mending, purify food and drink,
    read magic, resistance, stabilize, virtue""",
    # Level 1
    """bane, bless, bless water, cause fear, command, comprehend languages, cure light wounds, curse water,
    deathwatch, detect chaos, detect evil, detect good, detect law, detect undead, divine favor, doom,
    endure elements, entropic shield, hide from undead, inflict light wounds, magic stone, magic weapon,
    obscuring mist, protection from chaos, protection from evil, protection from good,
    protection from law, remove fear, sanctuary, shield of faith, summon monster i""",
    # Level 2
    """aid, align weapon, augury, bear's endurance, bull's strength, calm emotions, consecrate,
    cure moderate wounds, darkness, death knell, delay poison, desecrate, eagle's splendor, enthrall,
    find traps, gentle repose, hold person, inflict moderate wounds, lesser restoration, make whole,
    owl's wisdom, remove paralysis, resist energy, shatter, shield other, silence, sound burst,
    spiritual weapon, status, summon monster ii, undetectable alignment, zone of truth""",
    # Level 3
    """animate dead, bestow curse, blindness/deafness, contagion, continual flame, create food and water,
    cure serious wounds, daylight, deeper darkness, dispel magic, glyph of warding, helping hand,
    inflict serious wounds, invisibility purge, locate object, magic circle against chaos,
    magic circle against evil, magic circle against good, magic circle against law, magic vestment,
    meld into stone, obscure object, prayer, protection from energy, remove blindness/deafness,
    remove curse, remove disease, searing light, speak with dead, stone shape, summon monster iii,
    water breathing, water walk, wind wall""",
    # Level 4
    """air walk, chaos hammer, control water, cure critical wounds, death ward, dimensional anchor,
    discern lies, dismissal, divination, divine power, freedom of movement, giant vermin,
    greater magic weapon, holy smite, imbue with spell ability, inflict critical wounds,
    lesser planar ally, neutralize poison, order's wrath, poison, repel vermin, restoration, sending,
    spell immunity, summon monster iv, tongues, unholy blight""",
    # Level 5
    """atonement, break enchantment, breath of life, commune, dispel chaos, dispel evil, dispel good,
    dispel law, disrupting weapon, flame strike, greater command, hallow, insect plague, mark of justice,
    mass cure light wounds, mass inflict light wounds, plane shift, raise dead, righteous might, scrying,
    slay living, spell resistance, summon monster v, symbol of pain, symbol of sleep, true seeing,
    unhallow, wall of stone""",
    # Level 6
    """animate objects, antilife shell, banishment, blade barrier, create undead, find the path, forbiddance,
    geas/quest, greater dispel magic, greater glyph of warding, harm, heal, heroes' feast,
    mass bear's endurance, mass bull's strength, mass cure moderate wounds, mass eagle's splendor,
    mass inflict moderate wounds, mass owl's wisdom, planar ally, summon monster vi, symbol of fear,
    symbol of persuasion, undeath to death, wind walk, word of recall""",
    # Level 7
    """blasphemy, control weather, destruction, dictum, ethereal jaunt, greater restoration, greater scrying,
    holy word, mass cure serious wounds, mass inflict serious wounds, refuge, regenerate, repulsion,
    resurrection, summon monster vii, symbol of stunning, symbol of weakness, word of chaos""",
    # Level 8
    """antimagic field, cloak of chaos, create greater undead, dimensional lock, discern location,
    earthquake, fire storm, greater planar ally, greater spell immunity, holy aura,
    mass cure critical wounds, mass inflict critical wounds, shield of law, summon monster viii,
    symbol of death, symbol of insanity, unholy aura""",
    # Level 9
    """astral projection, energy drain, etherealness, gate, implosion, mass heal, miracle, soul bind,
    storm of vengeance, summon monster ix, true resurrection""",
)
# Where the time grows with the task, this is the least.
_LONGER_CASTING = {
    "2 rounds": "permanency",
    "3 rounds": "find the path, greater restoration, lesser restoration, regenerate, restoration",
    "6 rounds": "forbiddance",
    "1 minute": """augury, binding, bless water, break enchantment, curse water, dream,
        greater prying eyes, illusory script, minor creation, prying eyes, raise dead,
        resurrection""",
    "10 minutes": """arcane eye, clairaudience/clairvoyance, clone, commune, contact other plane,
        contingency, control weather, create food and water, demand, discern location,
        divination, fire trap, geas/quest, glyph of warding, greater glyph of warding,
        greater planar ally, greater planar binding, hallucinatory terrain, heroes' feast,
        imbue with spell ability, legend lore, lesser planar ally, lesser planar binding,
        mage's private sanctum, major creation, make whole, mark of justice, mending,
        mnemonic enhancer, move earth, nightmare, phantom steed, planar ally, planar binding,
        screen, secret chest, secret page, secure shelter, sending, sepia snake sigil,
        speak with dead, symbol of death, symbol of fear, symbol of insanity, symbol of pain,
        symbol of persuasion, symbol of sleep, symbol of stunning, symbol of weakness,
        teleportation circle, true resurrection""",
    "30 minutes": "astral projection, guards and wards",
    "1 hour": "antipathy, atonement, create greater undead, create undead, scrying, sympathy",
    "12 hours": "simulacrum",
    "24 hours": "hallow, unhallow",
}
_IMMEDIATE = ("feather fall",)
# Where the price grows with the target, this is the least.
_COMPONENT_GP = {
    0: "permanency, soul bind",
    5: "mage's magnificent mansion, project image",
    10: "magic mouth",
    25: """animate dead, arcane lock, augury, bless water, consecrate, curse water, desecrate,
        divination, fire trap, programmed image""",
    50: """continual flame, create greater undead, create undead, illusory script,
        mnemonic enhancer, nondetection, phantom trap, repulsion, shield other, wall of iron""",
    100: "magic jar, restoration",
    200: "glyph of warding, greater glyph of warding",
    250: "false vision, legend lore, mage's sword, stoneskin, true seeing, vision",
    500: """atonement, binding, circle of death, cloak of chaos, commune, destruction, forcecage,
        holy aura, lesser planar ally, protection from spells, sepia snake sigil, shield of law,
        simulacrum, undeath to death, unholy aura""",
    1000: """astral projection, clone, hallow, instant summons, scrying, symbol of fear,
        symbol of pain, symbol of sleep, teleportation circle, trap the soul, unhallow""",
    1250: "planar ally",
    1500: """analyze dweomer, contingency, forbiddance, limited wish, refuge, shapechange, sympathy""",
    2500: "greater planar ally",
    5000: """greater restoration, raise dead, symbol of death, symbol of insanity,
        symbol of persuasion, symbol of stunning, symbol of weakness, temporal stasis""",
    10000: "resurrection",
    25000: "true resurrection, wish",
}
_ROUNDS_IN = {"round": 1, "minute": 10, "hour": 600}


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def _spells() -> dict[str, ListedSpell]:
    wizard, cleric = (
        {name: level for level, names in enumerate(levels) for name in _names(names)}
        for levels in (_WIZARD, _CLERIC)
    )
    prices = {name: price for price, names in _COMPONENT_GP.items() for name in _names(names)}
    castings = dict.fromkeys(_IMMEDIATE, ("immediate", 0))
    for time, names in _LONGER_CASTING.items():
        count, unit = time.removesuffix("s").split()
        castings |= dict.fromkeys(_names(names), (time, int(count) * _ROUNDS_IN[unit]))
    spells = {}
    for name in sorted(wizard | cleric):
        *words, last = name.split()
        title = " ".join([*words, last if last.strip("ivx") else last.upper()])
        casting, rounds = castings.get(name, ("free", 0))
        spells[name] = ListedSpell(
            title[0].upper() + title[1:],
            wizard.get(name),
            cleric.get(name),
            casting,
            rounds,
            prices.get(name),
        )
    return spells


SPELLS = _spells()
_NUMERALS = dict(zip("123456789", ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"), strict=True))


def find_spell(name: str) -> ListedSpell | None:
    """Look a spell up however it is written: "Teleport, Greater", "bulls strength", "summon monster 3"."""
    return SPELLS.get(name.lower()) or _BY_LETTERS.get(_letters(name))


def _letters(name: str) -> str:
    """A name without spacing or punctuation, and with its grade in front."""
    words = [_NUMERALS.get(word, word) for word in re.findall("[a-z0-9]+", name.lower())]
    return "".join(sorted(words, key=lambda word: word not in ("greater", "lesser", "mass")))


_BY_LETTERS = {_letters(name): spell for name, spell in SPELLS.items()}
