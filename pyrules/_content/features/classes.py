"""Class features, and the racial traits that wait for their moment."""

from collections.abc import Callable
from typing import Any

from pyrules._content.conditions import DEAD
from pyrules._content.features.parts import (
    CHOSEN,
    Amount,
    At,
    Attacks,
    Changes,
    Defends,
    Feature,
    Grants,
    Holder,
    Imbues,
    Immune,
    Maneuvers,
    Modifies,
    Needs,
    Part,
    Pool,
    Radiates,
    Reminds,
    Rides,
    Switch,
    by_level,
    charisma,
    level_of,
    printed_amount,
    smiting,
)
from pyrules._content.outcomes import (
    FEAR,
    MIND,
    Casting,
    Does,
    Gives,
    dice,
    flat,
    hurts,
    minus,
    per,
    plus,
    printed,
)
from pyrules._content.weapons import HELD
from pyrules._dice import NO_DICE, Dice
from pyrules._model.effects import Effect, Score, Stat, When
from pyrules._model.fight import ROUNDS_AN_HOUR
from pyrules._model.gear import ExtraDamage
from pyrules._model.sheet import Ability
from pyrules._modifiers import BonusType

_RAGER = Needs(features=("rage",))
_FIST = ("unarmed strike",)
_SONG = Pool(shared=("bardic performance",))
_MASTERY = 20
_RAGE: dict[Stat, int] = {"str": 4, "con": 4, "will": 2, "defense": -2}
_ADVANCED = Needs(level=10)
_MERCIES = {"cursed": "curse", "diseased": "disease", "poisoned": "poison"}


def _own(name: str, summary: str, *parts: Part, **fields: Any) -> Feature:
    return Feature(name, summary, *parts, **{"kind": "extraordinary", **fields})


def _magic(name: str, summary: str, *parts: Part, **fields: Any) -> Feature:
    return Feature(name, summary, *parts, kind="supernatural", **fields)


def _daily(uses: Callable[[int], int], score: Score | None = None, extra: str = "", each: int = 2) -> Pool:
    """By level, with a score's modifier, and with more for each copy of a feat."""

    def count(holder: Holder, ability: Ability) -> int:
        copies = sum(bool(extra) and other.feature == extra for other in holder.sheet.abilities)
        return (
            max(0, uses(level_of(holder, ability)) + (holder.modifiers[score] if score else 0))
            + each * copies
        )

    return Pool(count)


def _saves_against(amount: Amount, *cases: str, kind: BonusType = "untyped") -> Modifies:
    return Modifies("saves", amount, kind, "descriptor", cases)


def _against_chosen(
    amount: Amount, *stats: Stat, kind: BonusType = "untyped", when: When = "foe"
) -> list[Part]:
    return [Modifies(stat, amount, kind, when, CHOSEN) for stat in stats]


def _fury(will: int) -> list[Modifies]:
    return [
        *(Modifies(each, 2 * will, "morale") for each in ("str", "con")),
        Modifies("will", will, "morale"),
    ]


def _rage_power(name: str, summary: str, *parts: Part, level: int = 0, **fields: Any) -> Feature:
    needs = _RAGER._replace(level=level)
    return _own(name, f"In a rage: {summary}", *parts, during="rage", needs=needs, **fields)


def _copies(holder: Holder, ability: Ability) -> int:
    return max(1, sum(each.feature == ability.feature for each in holder.sheet.abilities))


def _raging_skill(name: str, skill: str) -> Feature:
    bonus = Modifies("skills", level_of, "enhancement", "skill", (skill.lower(),))
    return _rage_power(f"Raging {name}", f"its level is added to {skill}", bonus)


def _once_a_rage(name: str, summary: str, stat: Stat, kind: BonusType = "untyped") -> Feature:
    bonus = Modifies(stat, by_level(lambda level: 1 + level // 4), kind)
    return _rage_power(name, summary, Switch(once=True), Pool(lambda *_: 1), bonus)


def _stance(name: str, against: str) -> Feature:
    dodge = plus(per(6, plus=1), "defense", "dodge", "situation", against)
    does = Does(Gives(dodge, rounds=lambda each: max(1, each.modifier)), aim="self")
    summary = f"a move action for a dodge bonus against {against} attacks"
    return _rage_power(name, summary, Grants("move"), does=does, score="con")


def _performance(name: str, summary: str, radiates: Radiates) -> Feature:
    switch = Switch(rivals="performance", handy=True, takes=((1, "standard"), (7, "move"), (13, "free")))
    return _magic(name, summary, switch, _SONG, radiates, figures=("amount",))


def _song(name: str, summary: str, does: Does, cost: int = 1) -> Feature:
    return _magic(name, summary, Grants(), _SONG._replace(cost=cost), does=does, score="cha", figures=("dc",))


def _courage(casting: Casting) -> int:
    return casting.amount or 1 + (casting.level + 1) // 6


def _channel(energy: str, healed: str, harmed: str) -> Feature:
    burst = printed(dice(per(2, plus=1, after=1), 6))
    fields = {"descriptors": ("channel",), "aim": "area"}
    options = {
        f"Heal the {healed}": Does(healing=burst, affects=(healed,), **fields),
        f"Harm the {harmed}": hurts(burst, energy, save="will", affects=(harmed,), **fields),
    }
    return _magic(
        f"Channel {energy} energy", f"Heals the {healed} or harms the {harmed}, within 30 feet", Grants(),
        _daily(lambda _: 3, "cha", "extra channel"), score="cha", figures=("dice", "uses", "dc"),
        does=options if energy == "positive" else dict(reversed(options.items())),
    )  # fmt: skip


def _mercies(casting: Casting) -> tuple[str, ...]:
    return tuple(_MERCIES.get(each, each) for each in casting.choice.replace(",", " ").split())


def _aura(name: str, summary: str, descriptor: str) -> Feature:
    shared = Radiates(Gives(plus(4, "saves", "morale", "descriptor", descriptor)), "others")
    return _magic(f"Aura of {name}", summary, Immune((descriptor,)), shared)


def _monk_defense(holder: Holder, ability: Ability) -> int:
    bare = not (holder.sheet.armor or holder.sheet.shield)
    return bare * (max(0, holder.modifiers["wis"]) + level_of(holder, ability) // 4)


def _monk_speed(holder: Holder, ability: Ability) -> int:
    return 0 if holder.sheet.armor else level_of(holder, ability) // 3 * 10


def _other_fist(name: str, summary: str, gives: Gives) -> Feature:
    return _own(
        f"{name} fist", f"Declared first, for a use of Stunning Fist: a failed Fortitude save {summary}",
        Switch(ranged=False, once=True, rivals="fist"), Pool(shared=("stunning fist",)),
        Rides("hit", listed=False, weapons=_FIST), score="wis", figures=("dc",),
        does=Does(gives, save="fort", on_save="negates", descriptors=("needs a wound",)),
    )  # fmt: skip


def _bonded_weapon(casting: Casting) -> dict[str, Does]:
    """Each property that it can pay for, with what is left as enhancement."""
    worth, options = max(1, min(6, (casting.level - 2) // 3)), {}
    for name, cost in {"": 0, "flaming": 1, "keen": 1, "holy": 2, "axiomatic": 2, "disrupting": 2}.items():
        if (left := worth - cost) >= 0:
            more = [plus(left, "enhancement", "untyped", "weapon", HELD)] * (left > 0)
            gives = Gives(
                *more, grants=(f"{name} weapon",) * bool(name), choice=HELD, rounds=10 * casting.level,
                origin="divine bond",
            )  # fmt: skip
            options[f"{f'+{left}' * (left > 0)} {name}".strip()] = Does(gives, aim="self")
    return options


def _shared_hunt(casting: Casting) -> dict[str, Does]:
    """Its choice reads like "undead +2, orc +1"."""
    hunted = (each.rpartition(" +") for each in casting.choice.split(", "))
    return {
        kind.capitalize(): Does(
            Gives(
                plus(int(bonus), ("attack", "damage"), "untyped", "foe", kind),
                rounds=max(1, casting.modifier),
            ),
            aim="allies",
        )
        for kind, _, bonus in hunted
        if bonus.isdecimal()
    } or {"": Does(aim="allies", remark="half its favored enemy bonus against one foe")}


def _sly(name: str, summary: str, does: ExtraDamage | Does, amount: Amount = 0, **fields: Any) -> Feature:
    """A sneak attack has only one of these."""
    extra = isinstance(does, ExtraDamage)
    rides = Rides("exposed hit", does if isinstance(does, ExtraDamage) else "power", False, amount=amount)
    switch = Switch(rivals="talent", prefers=True)
    return _own(name, f"A sneak attack {summary}", rides, switch, does=None if extra else does, **fields)


def _wild_uses(holder: Holder, ability: Ability) -> int | None:
    level = level_of(holder, ability)
    return None if level >= _MASTERY else max(1, level // 2 - 1)


def wild_grade(level: int) -> int:
    """Of the beast shape that a druid's level gives, and from 4 on of elementals and plants alone."""
    return max(1, level // 2 - 1)


def _wild_shapes(casting: Casting) -> dict[str, Does]:
    from pyrules._content.shapes import beast_shapes, elemental_shapes, plant_shapes

    grade, rounds = wild_grade(casting.level), casting.level * ROUNDS_AN_HOUR
    shapes = beast_shapes(min(3, grade), animals_only=True, rounds=rounds)
    shapes |= elemental_shapes(min(4, grade - 1), rounds=rounds) if grade > 1 else {}
    shapes |= plant_shapes(grade - 2, rounds=rounds)
    return {name: does.but(aim="self") for name, does in shapes.items()}


def _sneak_dice(holder: Holder, _: Ability) -> int:
    sneak = (each.dice for each in holder.sheet.abilities if each.feature == "sneak attack")
    return sum(count for each in sneak for count, _ in each.pools)


# fmt: off
TABLE = {
    "evasion": _own("Evasion", "No damage on a made Reflex save, in light armor or none", Defends("evasion")),
    "improved evasion": _own(
        "Improved Evasion", "Evasion, and half damage on a failed Reflex save", Defends("evasion", 2)),
    "uncanny dodge": _own(
        "Uncanny Dodge", "Never caught flat-footed, even by an unseen attacker", Defends("uncanny dodge")),
    "improved uncanny dodge": _own(
        "Improved Uncanny Dodge", "Cannot be flanked; switch Sneak on for a rogue four levels higher",
        Immune(("flanking",))),

    # Barbarian
    "rage": _own(
        "Rage", "+4 Str and Con, +2 Will, −2 Defense", *_fury(2), Modifies("defense", -2),
        Switch(barred_by=("fatigued", "exhausted"), handy=True,
               aftermath=Effect("Fatigue after rage", conditions=("fatigued",), rounds=2)),
        _daily(lambda level: 2 + 2 * level, "con", "extra rage", 6), figures=("uses",)),
    "printed in a rage": _own(
        "Printed in a rage", "Its numbers have the rage in them, so Rage only counts rounds and opens powers",
        *(Modifies(stat, -amount) for stat, amount in _RAGE.items()), during="rage"),
    "fast movement": _own(
        "Fast movement", "10 feet more speed, but not in heavy armor",
        Modifies("speed", lambda holder, _: 10 * (not (worn := holder.sheet.armor)
                                                    or worn.category != "heavy" or worn.mithral)),
        in_numbers=True),
    "greater rage": _own(
        "Greater Rage", "Rage gives +6 Str and Con, +3 Will", *_fury(3), during="rage", needs=_RAGER),
    "mighty rage": _own(
        "Mighty Rage", "Rage gives +8 Str and Con, +4 Will", *_fury(4), during="rage", needs=_RAGER),
    "tireless rage": _own(
        "Tireless Rage", "No fatigue after a rage", Changes("no aftermath"), during="rage", needs=_RAGER),
    "indomitable will": _rage_power(
        "Indomitable will", "+4 Will against enchantments",
        Modifies("will", 4, "untyped", "descriptor", ("enchantment",))),
    "animal fury": _rage_power(
        "Animal fury", "a full attack has a bite too", Attacks("full", own_attacks=1, like="bite"),
        strength_halves=1),
    "fearless rage": _rage_power("Fearless rage", "never shaken or frightened",
                                 Immune(("shaken", "frightened")), level=12),
    "guarded stance": _stance("Guarded stance", "melee"),
    "rolling dodge": _stance("Rolling dodge", "ranged"),
    "internal fortitude": _rage_power(
        "Internal fortitude", "never sickened or nauseated", Immune(("sickened", "nauseated")), level=8),
    "intimidating glare": _rage_power(
        "Intimidating glare", "demoralizes for a move action", Maneuvers("demoralize", "move")),
    "knockback": _rage_power("Knockback", "once a round, a bull rush can replace a swing", Reminds("attack")),
    "no escape": _rage_power("No escape", "once, it can follow a foe that withdraws", Reminds("opening")),
    "clear mind": _rage_power("Clear mind", "once, it can reroll a Will save", Reminds("save"), level=8),
    "increased damage reduction": _rage_power(
        "Increased damage reduction", "1 more DR/— for each copy", Defends("added dr", _copies), level=8),
    "mighty swing": _own("Mighty swing", "Criticals are not confirmed", idle=True),
    "moment of clarity": _rage_power(
        "Moment of clarity", "once, it can set the rage aside for a round", Reminds("turn")),
    "raging climber": _raging_skill("climber", "Climb"),
    "raging swimmer": _raging_skill("swimmer", "Swim"),
    "roused anger": _rage_power(
        "Roused anger", "it shakes off fatigue, and if it had any is exhausted afterwards",
        Immune(("fatigued",)), Changes("rages when fatigued")),
    "unexpected strike": _rage_power(
        "Unexpected strike", "once, an attack of opportunity on a foe that moves into reach",
        Reminds("foe steps"), level=8),
    "powerful blow": _once_a_rage("Powerful blow", "once, a bonus to one blow's damage", "damage"),
    "surprise accuracy": _once_a_rage("Surprise accuracy", "once, a bonus to one attack roll", "attack",
                                      "morale"),
    "strength surge": _rage_power(
        "Strength surge", "once, its level is added to one maneuver", Switch(once=True), Pool(lambda *_: 1),
        Modifies("cmb", by_level(lambda level: level))),
    "quick reflexes": _rage_power("Quick reflexes", "one more reaction", Modifies("reactions", 1)),
    "renewed vigor": _rage_power(
        "Renewed vigor", "once a day it heals itself", Grants(), Pool(lambda *_: 1), score="con", level=4,
        does=Does(aim="self", healing=dice(per(4, most=5), 8, lambda each: each.modifier))),
    "superstition": _rage_power(
        "Superstition", "a bonus on saves against magic",
        _saves_against(by_level(lambda level: 2 + level // 4), "spell", "supernatural", kind="morale")),
    "swift foot": _rage_power(
        "Swift foot", "5 feet more speed for each copy",
        Modifies("speed", lambda holder, ability: 5 * _copies(holder, ability), "enhancement")),
    "terrifying howl": _rage_power(
        "Terrifying howl", "shaken foes save or panic", Grants(), score="str", level=8,
        does=Does(Gives("panicked", lasts=dice(1, 4, 1)), aim="area", save="will", on_save="negates",
                  affects=("shaken",), descriptors=FEAR)),

    # Bard
    "bardic performance": _magic(
        "Bardic performance", "The rounds a day that its performances share",
        _daily(lambda level: 2 + 2 * level, "cha", "extra performance", 6), figures=("uses",)),
    "inspire courage": _performance(
        "Inspire courage", "Allies have a bonus to attack and damage, and against fear and charms",
        Radiates(Gives(plus(_courage, ("attack", "damage"), "competence"),
                       plus(_courage, "saves", "morale", "descriptor", "fear", "charm"), descriptors=MIND))),
    "inspire competence": _performance(
        "Inspire competence", "Allies have a bonus on skills",
        Radiates(Gives(plus(lambda each: each.amount or 2 + (each.level - 3) // 4, "skills", "competence"),
                       descriptors=MIND), "others")),
    "dirge of doom": _performance(
        "Dirge of doom", "Foes nearby are shaken", Radiates(Gives("shaken", descriptors=FEAR), "foes")),
    "inspire heroics": _performance(
        "Inspire heroics", "+4 saves and Defense; take those that it does not reach out of it",
        Radiates(Gives(plus(4, "saves", "morale"), plus(4, "defense", "dodge"), descriptors=MIND))),
    "inspire greatness": _song(
        "Inspire greatness", "An ally has 2d10 temporary hit points, +2 attack and +1 Fortitude for a round",
        Does(Gives(plus(2, "attack", "competence"), plus(1, "fort", "competence"), rounds=1),
             temporary_hp=dice(2, 10), descriptors=MIND)),
    "fascinate": _song(
        "Fascinate", "Listeners save or are fascinated, until harmed",
        Does(Gives("fascinated", ends_on="damage"), aim="area", save="will", on_save="negates",
             descriptors=MIND)),
    "frightening tune": _song(
        "Frightening tune", "Foes nearby save or are frightened for a round",
        Does(Gives("frightened", rounds=1), aim="area", save="will", on_save="negates", descriptors=FEAR)),
    "soothing performance": _song(
        "Soothing performance", "Four rounds of it heal allies, and lift fatigue, sickness and shaken nerves",
        Does(aim="allies", healing=dice(3, 8, per()), ends=("fatigued", "sickened", "shaken")), cost=4),
    "deadly performance": _song(
        "Deadly performance", "One listener saves or dies, and is staggered even so",
        Does(Gives(DEAD), saved_effect=Gives("staggered", lasts=dice(1, 4)), save="will", on_save="negates",
             descriptors=(*MIND, "death"))),
    "bardic suggestion": _song(
        "Bardic suggestion", "One fascinated listener saves or follows a suggestion",
        Does(Gives(rounds=lambda each: each.level * ROUNDS_AN_HOUR), save="will", on_save="negates",
             affects=("fascinated",), descriptors=(*MIND, "enchantment", "compulsion")), cost=0),
    "well-versed": _own(
        "Well-versed", "+4 on saves against sound and speech",
        _saves_against(4, "sonic", "language-dependent")),
    "countersong": _magic(
        "Countersong", "Its Perform check can stand in for allies' saves against sound", Reminds("turn")),

    # Cleric and druid
    "channel positive energy": _channel("positive", "living", "undead"),
    "channel negative energy": _channel("negative", "undead", "living"),
    "wild shape": _magic(
        "Wild shape", "Takes an animal's shape and attacks", Grants(),
        Pool(_wild_uses), does=_wild_shapes, figures=("uses",)),
    "animal companion": _own(
        "Animal companion", "The animal named in brackets comes to every fight, and grows with its owner",
        choice="animal", figures=("amount",)),
    "bonded mount": _magic(
        "Bonded mount", "An animal companion with more wits, which is celestial from level 11",
        choice="animal",
        figures=("amount",)),
    "link": _own("Link", "It is a companion, and grows with its owner", choice="animal"),
    "mount's link": _own("Mount's link", "It is a bonded mount, and grows with its owner", choice="animal"),
    "devotion": _own(
        "Devotion", "+4 Will against enchantments",
        Modifies("will", 4, "morale", "descriptor", ("enchantment",))),
    "resist nature's lure": _own("Resist nature's lure", "+4 on saves against fey",
                                 Modifies("saves", 4, when="foe", cases=("fey",))),
    "venom immunity": _own("Venom immunity", "Immune to poison", Immune(("poison",))),

    # Fighter
    "armor training": _own(
        "Armor training", "Each step eases armor's penalty, and lets 1 more point of Dex count",
        Changes("armor training", by_level(lambda level: min(4, (level + 1) // 4))), figures=("amount",)),
    "bravery": _own(
        "Bravery", "A bonus on saves against fear",
        _saves_against(by_level(lambda level: (level + 2) // 4), "fear"), figures=("amount",)),
    "weapon training": _own(
        "Weapon training", "A bonus to attack and damage with a group of weapons",
        *_against_chosen(printed_amount, "attack", "damage", when="weapon"),
        figures=("amount",), choice="weapon group"),

    "armor mastery": _own(
        "Armor mastery", "DR 5/— in armor or with a shield",
        Defends("added dr", lambda holder, _: 5 * bool(holder.sheet.armor or holder.sheet.shield)),
        in_numbers=True),
    "weapon mastery": _own(
        "Weapon mastery", "One weapon's multiplier is 1 higher", Changes("mastered weapon"), choice="weapon"),

    # Monk
    "monk's speed": _own(
        "Monk's speed", "Without armor: 10 feet more for every 3 levels",
        Modifies("speed", _monk_speed, "enhancement")),
    "fatiguing fist": _other_fist("Fatiguing", "fatigues", Gives("fatigued")),
    "sickening fist": _other_fist("Sickening", "sickens for a minute", Gives("sickened", rounds=10)),
    "staggering fist": _other_fist("Staggering", "staggers", Gives("staggered", lasts=dice(1, 6, 1))),
    "blinding fist": _other_fist("Blinding", "blinds for good", Gives("blinded")),
    "paralyzing fist": _other_fist("Paralyzing", "paralyzes", Gives("paralyzed", lasts=dice(1, 6, 1))),
    "diamond soul": _own(
        "Diamond soul", "Spell resistance of 10 and its level",
        Modifies("spell_resistance", by_level(lambda level: 10 + level))),
    "empty body": _magic(
        "Empty body", "3 ki make it ethereal for a minute", Grants("move"), Pool(shared=("ki pool",), cost=3),
        does=Does(Gives("invisible", "incorporeal", rounds=10), aim="self")),
    "monk's defense": _own(
        "Monk's defense", "Without armor or shield: Wis and a quarter of its level to Defense and CMD",
        Modifies("defense", _monk_defense), Modifies("cmd", _monk_defense)),
    "flurry of blows": _own(
        "Flurry of blows", "A loadout that fills both modes: more attacks at −2, with its level as BAB",
        Changes("flurry", level_of)),
    "maneuver training": _own(
        "Maneuver training", "Its monk level counts as BAB for CMB",
        Modifies("cmb", lambda holder, ability: -(-level_of(holder, ability) // 4))),
    "still mind": _own("Still mind", "+2 on saves against enchantments", _saves_against(2, "enchantment")),
    "ki pool": _magic(
        "Ki pool", "A point buys an extra attack, +4 Defense or 20 feet of speed, for a round",
        Grants("free"),
        _daily(lambda level: level // 2, "wis", "extra ki"), figures=("uses",),
        does={"Extra attack": Does(Gives(plus(1, "extra_attacks"), rounds=1), aim="self"),
              "Defense": Does(Gives(plus(4, "defense", "dodge"), rounds=1), aim="self"),
              "Speed": Does(Gives(plus(20, "speed"), rounds=1), aim="self")}),
    "ki strike": _magic(
        "Ki strike", "Unarmed strikes pass DR as what is named in brackets", Imbues(CHOSEN, _FIST),
        choice="what it counts as"),
    "purity of body": _own("Purity of body", "Immune to disease", Immune(("disease",))),
    "diamond body": _magic("Diamond body", "Immune to poison", Immune(("poison",))),
    "wholeness of body": _magic(
        "Wholeness of body", "2 ki heal its level in hit points", Grants(), Pool(shared=("ki pool",), cost=2),
        does=Does(aim="self", healing=flat(per()))),
    "quivering palm": _magic(
        "Quivering palm", "Declared first: an unarmed hit kills, unless a Fortitude save is made",
        Switch(ranged=False, once=True), Pool(lambda *_: 1), Rides("hit", listed=False, weapons=_FIST),
        does=Does(Gives(DEAD), save="fort", on_save="negates", descriptors=("needs a wound",)), score="wis",
        figures=("dc",)),

    # Paladin, and those like it
    "smite": _magic(
        "Smite", "Cha to attack and Defense, level to damage, and no DR, against one foe of that alignment",
        *smiting(), Modifies("defense", charisma, "deflection", "situation", ("smite",)),
        Changes("smites", 2),
        _daily(lambda level: (level + 2) // 3), figures=("uses", "amount"), choice="alignment"),
    "challenge": _own(
        "Challenge", "Its level to damage against one foe", *smiting(attack=0), Changes("smites"),
        _daily(lambda level: (level + 2) // 3), figures=("uses", "amount")),
    "divine grace": _magic("Divine grace", "Cha to all saves", Modifies("saves", charisma)),
    "divine health": _own("Divine health", "Immune to disease", Immune(("disease",))),
    "lay on hands": _magic(
        "Lay on hands", "Heals by touch, and ends the mercies in brackets; on itself it takes no action",
        Grants(on_self="free"), _daily(lambda level: level // 2, "cha", "extra lay on hands"),
        does=Does(delivery="touch", healing=printed(dice(per(2), 6)), ends=_mercies,
                  descriptors=("no save",)),
        figures=("dice", "uses"), choice="mercies"),
    "paladin's channel": _magic(
        "Paladin's channel", "Two uses of lay on hands channel positive energy", Grants(),
        Pool(shared=("lay on hands",), cost=2), does=_channel("positive", "living", "undead").does,
        score="cha",
        figures=("dice", "dc")),
    "divine bond": _magic(
        "Divine bond", "Its weapon gains enhancement or a property, for a minute a level", Grants(),
        _daily(lambda level: max(1, (level - 1) // 4)), does=_bonded_weapon, figures=("uses",)),
    "holy champion": _magic(
        "Holy champion",
        "Its lay on hands and channel heal all that they can. Its smite banishes evil outsiders",
        Changes("most healing"), Reminds("attack")),
    "aura of courage": _aura("courage", "Immune to fear, and allies nearby have +4 against it", "fear"),
    "aura of resolve": _aura("resolve", "Immune to charms, and allies nearby have +4 against them", "charm"),
    "aura of righteousness": _aura(
        "righteousness", "Immune to compulsions, and allies nearby have +4 against them", "compulsion"),
    "aura of faith": _magic("Aura of faith", "Its weapons pass DR as good", Imbues(("good",))),
    "aura of justice": _magic(
        "Aura of justice", "Two smites give every ally nearby a smite for a minute", Grants("free"),
        Pool(shared=("smite",), cost=2),
        does=Does(Gives(grants=("smite",), choice="evil", rounds=10), aim="allies")),
    "aura of cowardice": _magic(
        "Aura of cowardice", "Foes nearby have −4 on saves against fear",
        Radiates(Gives(plus(-4, "saves", "untyped", "descriptor", "fear")), "foes")),
    "aura of despair": _magic(
        "Aura of despair", "Foes nearby have −2 on saves", Radiates(Gives(minus(2, "saves")), "foes")),

    # Ranger and rogue
    "favored enemy": _own(
        "Favored enemy", "A bonus to attack and damage against a kind of creature",
        *_against_chosen(printed_amount, "attack", "damage"), figures=("amount",), choice="kind of creature"),
    "hunter's bond": _own(
        "Hunter's bond", "A move action gives allies half its bonus against one favored enemy",
        Grants("move"),
        does=_shared_hunt, score="wis", choice="enemies and bonuses"),
    "quarry": _own(
        "Quarry", "Switch it on against its quarry, for an insight bonus to attack", Switch(),
        Modifies("attack", by_level(lambda level: 2 + 2 * (level >= 19)), "insight")),
    "master hunter": _own(
        "Master hunter",
        "Declared first, once a day for each favored enemy: a hit kills, unless a save is made",
        Switch(once=True), Pool(lambda *_: 5), Rides("hit", listed=False), score="wis", figures=("dc",),
        does=Does(Gives(DEAD), save="fort", on_save="negates")),
    "sneak attack": _own(
        "Sneak attack", "Static extra dice against a foe that is flanked or flat-footed",
        Rides("exposed hit", "static damage", listed=False), figures=("dice",)),
    "bleeding attack": _sly("Bleeding attack", "bleeds for 1 a die", ExtraDamage(NO_DICE, "bleed"),
                            _sneak_dice),
    "crippling strike": _sly(
        "Crippling strike", "also deals 2 Str damage", ExtraDamage(Dice(modifier=2), "str"), needs=_ADVANCED),
    "slow reactions": _sly(
        "Slow reactions", "leaves its victim no attacks of opportunity for a round",
        Does(Gives("off balance", rounds=1))),
    "dispelling attack": _sly(
        "Dispelling attack", "also tries to dispel one spell", Does(ends=("spells",), dispels=1),
        kind="supernatural", needs=_ADVANCED),
    "master strike": _own(
        "Master strike", "Once for each foe, a sneak attack kills, unless a Fortitude save is made", Switch(),
        Rides("exposed hit", listed=False), does=Does(Gives(DEAD), save="fort", on_save="negates"),
        score="int",
        figures=("dc",)),
    "stand up": _own("Stand up", "Standing up takes no action", Changes("quick stand")),
    "surprise attack": _own(
        "Surprise attack", "In a surprise round, even those who have acted are flat-footed against it",
        Changes("surprise attack")),
    "resiliency": _own(
        "Resiliency", "Once a day, on falling: its level in hit points, which it loses after a minute",
        At("felled", "self"), Pool(lambda *_: 1),
        does=Does(Gives(plus(per(), "max_hp"), rounds=10), aim="self")),
    "defensive roll": _own(
        "Defensive roll", "Once a day, a Reflex save against the damage halves a felling blow",
        Reminds("attacked"), needs=_ADVANCED),
    "opportunist": _own(
        "Opportunist", "Once a round, an attack of opportunity on a foe that an ally has just hit",
        Reminds("turn"), needs=_ADVANCED),
    "slippery mind": _own("Slippery mind", "A failed save against an enchantment is tried again",
                          Reminds("save"), needs=_ADVANCED),
    "trap sense": _own(
        "Trap sense", "A bonus on Reflex saves against traps",
        Modifies("ref", by_level(lambda level: level // 3), when="descriptor", cases=("trap",)),
        figures=("amount",)),

    # Races
    "hatred": _own(
        "Hatred", "+1 attack against kinds of creature", *_against_chosen(1, "attack", kind="racial"),
        choice="kinds of creature"),
    "defensive training": _own(
        "Defensive training", "+4 dodge against giants", Modifies("defense", 4, "dodge", "foe", ("giant",))),
    "stability": _own(
        "Stability", "+4 CMD against bull rush and trip",
        Modifies("cmd", 4, "racial", "maneuver", ("bull rush", "trip"))),
    "hardy": _own(
        "Hardy", "+2 on saves against poison and spells",
        _saves_against(2, "poison", "spell", kind="racial")),
    "elven immunities": _own(
        "Elven immunities", "Immune to magic sleep, and +2 on saves against enchantments", Immune(("sleep",)),
        _saves_against(2, "enchantment", kind="racial")),
    "elven magic": _own("Elven magic", "+2 against spell resistance", Modifies("penetration", 2, "racial")),
    "gnome magic": _own(
        "Gnome magic", "+1 to the DCs of illusions",
        Modifies("spell_dc", 1, when="spell", cases=("illusion",))),
    "halfling luck": _own("Halfling luck", "+1 on all saves", Modifies("saves", 1, "racial")),
    "illusion resistance": _own(
        "Illusion resistance", "+2 on saves against illusions", _saves_against(2, "illusion", kind="racial")),
    "fearless": _own("Fearless", "+2 on saves against fear", _saves_against(2, "fear", kind="racial")),
    "orc ferocity": _own(
        "Orc ferocity", "Once a day it fights on for a round below 0 hit points", At("felled", "self"),
        Pool(lambda *_: 1), does=Does(Gives(grants=("ferocity",), rounds=1), aim="self")),
}
