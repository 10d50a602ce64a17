"""The combat powers of domains, arcane schools and bloodlines. They have uses, and cost no hit points."""

from collections.abc import Callable
from typing import Any

from pyrules._content.features.parts import (
    CHOSEN,
    At,
    Attacks,
    Changes,
    Defends,
    Feature,
    Grants,
    Holder,
    Imbues,
    Immune,
    Modifies,
    Part,
    Pool,
    Radiates,
    Reminds,
    Rides,
    Switch,
    by_level,
    level_of,
    own_score,
)
from pyrules._content.outcomes import (
    ALL_ROLLS,
    ELEMENTS,
    FEAR,
    MIND,
    Does,
    Gives,
    Outcome,
    Roll,
    UpTo,
    dice,
    each_turn,
    flat,
    hurts,
    minus,
    per,
    plus,
    printed,
)
from pyrules._content.weapons import HELD
from pyrules._dice import Dice
from pyrules._model.effects import Score, Stat
from pyrules._model.gear import ExtraDamage
from pyrules._model.sheet import Ability, ActionKind

_HALF = per(2)
_BOLT = printed(dice(1, 6, lambda each: each.level // 2))
_SMALL_BOLT = printed(dice(1, 4, lambda each: each.level // 2))
_OFTEN = Pool(lambda holder, ability: max(1, 3 + own_score(holder, ability)))


def _seldom(*levels: int) -> Pool:
    """One use from each of these levels."""
    return Pool(lambda holder, ability: max(1, sum(level_of(holder, ability) >= each for each in levels)))


def _power(
    name: str, summary: str, does: Outcome, pool: Pool = _OFTEN, action: ActionKind = "standard"
) -> Feature:
    return Feature(
        name, summary, Grants(action), pool, kind="spell-like", does=does, score="casting",
        figures=("dice", "uses", "dc"),
    )  # fmt: skip


def _ray(name: str, energy: str, *gives: Gives, roll: Roll = _BOLT) -> Feature:
    does = hurts(roll, energy, *gives, delivery="ranged touch", resistible=True)
    return _power(name, f"A ranged touch for {energy} damage", does)


def _touch(name: str, summary: str, *gives: Gives, **fields: Any) -> Feature:
    return _power(
        name, f"A touch attack: {summary}", Does(*gives, delivery="melee touch", resistible=True, **fields)
    )


def _boon(name: str, summary: str, *gives: Gives, **fields: Any) -> Feature:
    return _power(name, f"A touch: {summary}", Does(*gives, delivery="touch", **fields))


def _burst(name: str, energy: str, *gives: Gives, resistible: bool = True) -> Feature:
    does = hurts(printed(dice(per(), 6)), energy, *gives, aim="area", save="ref", resistible=resistible)
    return _power(name, f"A burst of {energy} damage, 1d6 a level", does, _seldom(9, 17, 20))


def _aligned(name: str, weapon: str) -> Feature:
    does = Does(Gives(grants=(f"{weapon} weapon",), choice=HELD, rounds=_HALF), delivery="touch")
    return _power(name, f"A weapon is {weapon} for a while", does, _seldom(8, 12, 16, 20))


def _of_energy(make: Callable[[str], Feature]) -> Feature:
    """One whose energy is named in brackets."""
    usual = make("fire")
    usual.choice, usual.summary = "energy", usual.summary.replace("fire", "energy")
    assert isinstance(usual.does, Does)
    usual.does = usual.does.but(damage_type=lambda each: each.choice or "fire")
    return usual


def _gift(name: str, summary: str, *parts: Part, **fields: Any) -> Feature:
    return Feature(name, summary, *parts, kind="supernatural", **fields)


def _for_rounds(name: str, summary: str, *parts: Part, **fields: Any) -> Feature:
    """It is switched on, for as many rounds a day as its level."""
    return _gift(
        name, summary, Switch(), Pool(level_of), *parts, figures=("uses",), score="casting", **fields
    )


def _hand(whose: str) -> Feature:
    return _gift(
        f"Hand of the {whose}",
        "Declared first: a melee weapon flies 30 feet, and is aimed by its wielder's mind",
        Switch(ranged=False, once=True), _OFTEN, Changes("attacks by mind"), figures=("uses",),
        score="casting",
    )  # fmt: skip


def _enhanced(score: Score) -> Modifies:
    return Modifies(
        score, lambda holder, ability: (score in ability.choices) * (1 + level_of(holder, ability) // 5),
        "enhancement"
    )  # fmt: skip


def _over_undead(holder: Holder, ability: Ability) -> int:
    extra = sum(each.feature == "extra channel" for each in holder.sheet.abilities)
    return max(1, 3 + own_score(holder, ability)) + 2 * extra


def _arcana(bloodline: str, school: str) -> Feature:
    bonus = Modifies("spell_dc", 2, when="spell", cases=(school,))
    return _gift(f"{bloodline} arcana", f"+2 to the DCs of {school} spells", bonus)


_HELD_BACK = ("confused", "frightened", "panicked", "paralyzed", "shaken", "grapple")
_WARD = per(4, plus=1, after=8)
_GUARDS: tuple[Stat, ...] = ("defense", "saves")

# fmt: off
_POWERS = (
    _ray("Acid dart", "acid"),
    _ray("Acidic ray", "acid"),
    _ray("Fire bolt", "fire"),
    _ray("Icicle", "cold"),
    _ray("Lightning arc", "electricity"),
    _ray("Storm burst", "nonlethal", Gives(minus(2, "attack"), rounds=1)),
    _ray("Telekinetic fist", "bludgeoning", roll=_SMALL_BOLT),
    _of_energy(lambda energy: _ray("Elemental ray", energy)),
    _of_energy(lambda energy: _burst("Elemental blast", energy)),
    _burst("Hellfire", "fire"),
    _burst("Grasp of the dead", "slashing", Gives(name="Held in place", rounds=1)),
    _power("Force missile", "Force damage that never misses",
           hurts(printed(dice(1, 4, _HALF)), "force", resistible=True)),
    _power("Heavenly fire", "A ray that harms the evil, or heals the good",
           {"Harm": hurts(_SMALL_BOLT, "divine", delivery="ranged touch", affects=("evil",)),
            "Heal": Does(healing=_SMALL_BOLT, affects=("good",))}),
    _power("Blinding ray", "A ranged touch blinds for a round, or dazzles a foe with more Hit Dice",
           Does(Gives("dazzled", rounds=1), tiers=(UpTo(per(), Gives("blinded", rounds=1)),),
                delivery="ranged touch", resistible=True)),
    _touch("Bleeding touch", "1d6 bleed", Gives(ongoing=each_turn(dice(1, 6), "bleed"), rounds=_HALF),
           affects=("living",)),
    _touch("Corrupting touch", "shaken", Gives("shaken", rounds=_HALF), descriptors=FEAR),
    _touch("Dazing touch", "dazes one with no more Hit Dice", Gives("dazed", rounds=1), most_hit_dice=per(),
           descriptors=MIND),
    _touch("Gentle rest", "staggered for a round", Gives("staggered", rounds=1)),
    _touch("Grave touch", "shaken", Gives("shaken", rounds=_HALF), affects=("living",), descriptors=FEAR),
    _touch("Laughing touch", "only a move action next turn", Gives("nauseated", rounds=1), descriptors=MIND),
    _touch("Touch of chaos", "rolls each d20 twice for a round, and takes the worse", Gives(rounds=1)),
    _touch("Touch of darkness", "misses one time in five", Gives(grants=("dim sight",), rounds=_HALF)),
    _touch("Touch of evil", "sickened", Gives("sickened", rounds=_HALF)),
    _touch("Vision of madness", "a penalty on saves and skills, for a bonus to attack",
           Gives(plus(_HALF, "attack"), minus(_HALF, "saves", "skills"), rounds=3)),
    _boon("Battle rage", "a bonus to melee damage for a round", Gives(plus(_HALF, "melee_damage"), rounds=1)),
    _boon("Bit of luck", "rolls each d20 twice for a round, and takes the better", Gives(rounds=1)),
    _boon("Diviner's fortune", "a bonus to all rolls for a round",
          Gives(plus(_HALF, ALL_ROLLS, "insight"), rounds=1)),
    _boon("Inspiring word", "+2 to all rolls", Gives(plus(2, ALL_ROLLS, "morale"), rounds=_HALF)),
    _boon("Rebuke death", "heals one who is below 0 hit points", healing=_SMALL_BOLT, affects=("living",)),
    _boon("Resistant touch", "a bonus on saves for a minute",
          Gives(plus(per(5, plus=1), "saves", "resistance"), rounds=10)),
    _boon("Calming touch", "ends fatigue, sickness and shaken nerves",
          ends=("fatigued", "shaken", "sickened")),
    _boon("Surge of strength", "a bonus to melee attacks for a round",
          Gives(plus(_HALF, "melee_attack", "enhancement"), rounds=1)),
    _boon("Touch of destiny", "a bonus to all rolls for a round",
          Gives(plus(_HALF, ALL_ROLLS, "insight"), rounds=1)),
    _boon("Touch of good", "a bonus to all rolls for a round",
          Gives(plus(_HALF, ALL_ROLLS, "sacred"), rounds=1)),
    _boon("Touch of law", "every d20 counts as an 11 for a round", Gives(rounds=1)),
    _power("Copycat", "One mirror image",
           Does(Gives(grants=("images",), counter=1, rounds=per()), aim="self"),
           action="move"),
    _power("Protective ward", "Allies nearby have a deflection bonus",
           Does(Gives(plus(per(5, plus=1), "defense", "deflection"),
                      rounds=lambda each: max(1, each.modifier)),
                aim="allies")),
    _power("Wooden fist", "A bonus to unarmed damage for a round",
           Does(Gives(plus(_HALF, "damage", "untyped", "weapon", "unarmed strike"),
                      grants=("improved unarmed strike",), rounds=1), aim="self"), action="free"),
    _of_energy(lambda energy: _burst("Draconic breath", energy, resistible=False)),
    _touch("Artificer's touch", "harms a construct", damage=_BOLT, affects=("construct",)),
    _power("Blast rune", "Use it on whoever steps on the rune",
           {energy.capitalize(): hurts(_BOLT, energy) for energy in ELEMENTS}),
    _power("Dispelling touch", "A touch attack dispels one spell",
           Does(delivery="melee touch", ends=("spells",), dispels=1), _seldom(8, 12, 16, 20)),
    _power("Elemental wall", "Use it each round on whoever passes through the wall",
           {energy.capitalize(): hurts(dice(2, 6, per(most=20)), energy, aim="area", resistible=True)
            for energy in ELEMENTS}, Pool(level_of)),
    _power("Lightning lord", "A bolt of lightning; use it again for each further foe in the same action",
           hurts(dice(3, 6), "electricity", save="ref", resistible=True), Pool(level_of)),
    _power("Incorporeal form", "Incorporeal for a round a level",
           Does(Gives("incorporeal", rounds=per()), aim="self"), _seldom(15)),
    _for_rounds("Aura of madness", "Foes nearby save or are confused", At("foe's turn"),
                does=Does(Gives("confused", ends_on="source"), aim="area", save="will", on_save="negates",
                          descriptors=MIND, once=True)),
    _for_rounds("Aura of protection", "Allies nearby have a deflection bonus, and resist every element",
                Radiates(Gives(plus(_WARD, "defense", "deflection"), choice=", ".join((*ELEMENTS, "sonic")),
                               grants=lambda each: (f"resists {10 if each.level >= 14 else 5}",)))),
    _for_rounds("Bramble armor", "Thorns pierce whoever hits it in melee", At("struck in melee", "attacker"),
                does=hurts(_BOLT, "piercing")),
    _for_rounds("Despairing aura", "Foes nearby have −2 on attack, damage, saves and skills",
                Radiates(Gives(minus(2, *ALL_ROLLS, "damage"), descriptors=MIND), "foes")),
    _for_rounds("Destructive aura", "Everyone nearby, foes too, adds half its level to damage",
                Radiates(Gives(plus(_HALF, "damage", "morale")), "all")),
    _for_rounds("Divine presence", "Allies nearby are in a sanctuary",
                Radiates(Gives(grants=("sanctuary",)))),
    _for_rounds("Fleeting glance", "Invisible even while it attacks", Radiates(Gives("invisible"), "self")),
    _for_rounds("Freedom's call", "Allies nearby are not confused, afraid, held or paralyzed",
                Radiates(Gives(immunities=_HELD_BACK))),
    _for_rounds("Invisibility field", "Invisible even while it attacks",
                Radiates(Gives("invisible"), "self")),
    _for_rounds("Liberation", "No magic entangles, paralyzes or slows it",
                Immune(("entangled", "paralyzed", "slowed"))),
    _for_rounds("Life sight", "Blindsight for the living and the undead nearby", Defends("blindsight")),
    _for_rounds("Nimbus of light", "Undead nearby take its level in damage each round", At("own turn"),
                does=hurts(flat(per()), "light", aim="area", affects=("undead",))),
    _for_rounds("Ward against death", "Allies nearby are immune to death effects and energy drain",
                Radiates(Gives(immunities=("death effects", "energy drain")), only="living")),
    _for_rounds("Weapon master", "It has one more combat feat: add it to the sheet meanwhile",
                Reminds("turn")),
    _hand("acolyte"),
    _hand("apprentice"),
    _arcana("Fey", "compulsion"),
    _arcana("Infernal", "charm"),
    _gift("Draconic arcana", "Spells of one energy deal 1 more a die", Changes("energy adept"),
          choice="energy"),
    _gift("School power", "+2 to the DCs of one school", Modifies("spell_dc", 2, when="spell", cases=CHOSEN),
          choice="school"),
    _gift("Magic claws", "Its claws pass DR as magic", Imbues(("magic",), ("claw",))),
    *(_gift(f"Claws of {energy}", f"Its claws add 1d6 {energy}",
            Rides("hit", ExtraDamage(Dice.of(1, 6), energy), listed=False, weapons=("claw",)))
      for energy in ELEMENTS),
    _gift("Channelled glory", "+2 to the DC of its positive energy",
          Modifies("spell_dc", 2, when="spell", cases=("channel positive energy",))),
    _gift("Conviction", "Once a day it can reroll a d20", Reminds("save")),
    _gift("Death's embrace", "Channelled negative energy heals it: apply that by hand", Reminds("save")),
    _gift("Fated", "Switch it on when surprised, for a luck bonus to Defense and saves", Switch(),
          *(Modifies(stat, by_level(lambda level: (level + 1) // 4), "luck") for stat in _GUARDS)),
    _gift("Forewarned", "Half its level to initiative, and it acts in any surprise round",
          Modifies("initiative", by_level(lambda level: max(1, level // 2)))),
    _gift("Good fortune", "Once a day for each 6 levels it can reroll a d20", Reminds("save")),
    _gift("Healer's blessing", "Its cure spells heal half as much again", Changes("empowered cures")),
    _gift("It was meant to be", "Once a day it can reroll an attack", Reminds("attack")),
    _gift("Physical enhancement", "An enhancement bonus to one physical score",
          _enhanced("str"), _enhanced("dex"), _enhanced("con"), choice="score"),
    _gift("Power over undead", "The uses a day of Command Undead or Turn Undead", Pool(_over_undead),
          score="casting", figures=("uses",)),
    _gift("Protective faith", "A resistance bonus on saves",
          Modifies("saves", by_level(lambda level: 1 + level // 5), "resistance")),
    _gift("Strength of the abyss", "An inherent bonus to Str",
          Modifies("str", by_level(lambda level: 2 * max(1, (level - 5) // 4)), "inherent"),
          in_numbers=True),
    _gift("Sun's blessing", "Its level is added to the positive energy that it channels at undead",
          Changes("intense channel", level_of)),
    _gift("Unusual anatomy", "Some hits take no critical steps and no sneak attack",
          Defends("fortification", by_level(lambda level: 50 if level >= 13 else 25))),
    _aligned("Chaos blade", "anarchic"),
    _aligned("Holy lance", "holy"),
    _aligned("Scythe of evil", "unholy"),
    _aligned("Staff of order", "axiomatic"),
    Feature("Claws", "Two claws, as a full attack of their own",
            Attacks("special", cost="full", own_attacks=2), _OFTEN, kind="supernatural", strength_halves=2,
            figures=("dice", "uses"), score="casting"),
    Feature("Destructive smite", "Declared first: half its level to one melee blow's damage",
            Switch(ranged=False, once=True), _OFTEN,
            Modifies("melee_damage", by_level(lambda level: max(1, level // 2)), "morale"),
            kind="supernatural", figures=("amount", "uses"), score="casting"),
    Feature("Intense spells", "Half its level is added to an evocation's damage",
            Changes("intense spells", by_level(lambda level: max(1, level // 2))), kind="supernatural",
            figures=("amount",)),
)
TABLE = {feature.name.lower(): feature for feature in _POWERS}
