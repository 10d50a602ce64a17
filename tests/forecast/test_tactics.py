"""What the two sides choose to do, who counts as out, and what the verdict makes of it."""

from collections import Counter
from dataclasses import replace
from math import sqrt

import pytest

from pyrules._content.bestiary import all_rows, creature
from pyrules._content.features import FEATURES, SWITCHES, feature_of, has
from pyrules._content.features.parts import Attacks, Feature, Grants, Modifies, Pool, Switch
from pyrules._content.heroes import hero
from pyrules._content.outcomes import Does, Gives
from pyrules._content.sample import BRAKKA, PARTY
from pyrules._dice import Dice
from pyrules._forecast.forecast import Forecast
from pyrules._forecast.playbooks import Manner
from pyrules._forecast.tally import LOST, OUT, Tally
from pyrules._forecast.trial import Stage, Trial
from pyrules._forecast.verdict import how_often, verdict
from pyrules._model.commands import Attack, Begin, Cast, Situate, Toggle, Use
from pyrules._model.effects import Bonus, Effect, Power, Repeat
from pyrules._model.sheet import Ability, Sheet, Spell
from pyrules._rules.profile import sheet_profile
from pyrules._rules.templates import templated
from pyrules._views.forecast import outlook
from pyrules._views.forecast_choices import left_out
from tests.forecast.sheets import fight_of, under_way
from tests.forecast.test_forecast import STATUE, TOTALS, certain, sure_hitter

CALLINGS = ("Fighter", "Rogue", "Cleric", "Wizard")


def foes(*names):
    return list(map(creature, names))


def judged(party, enemies, trials=100, manner=Manner()):  # noqa: B008
    forecast = Forecast(fight_of(party, enemies), manner)
    forecast.run(trials)
    return outlook("", forecast), forecast.tally


class Recorded(Trial):
    def do(self, command):
        vars(self).setdefault("commands", []).append(command)
        super().do(command)


def commands(fight, trials=1, manner=Manner()):  # noqa: B008
    stage, found = Stage(fight, manner), []
    for seed in range(1, trials + 1):
        trial = Recorded(stage, seed * 10**9)
        while not trial.take_turn():
            pass
        found += trial.commands
    return found


def used_by(who, played):
    """The keys of abilities and switches, the names of spells, and the kinds of attack."""
    found = set()
    for each in (each for each in played if getattr(each, "who", "") == who):
        match each:
            case Use(ability=name) | Toggle(feature=name) | Cast(spell=Spell(name=name)):
                found.add(name)
            case Attack():
                found.add(each.using or each.action)
            case Situate():
                found.add("smite")
    return found


def test_a_gorgon_breathes_and_the_verdict_says_what_comes_of_it():
    shown, tally = judged(PARTY, foes("Gorgon"), 200)

    assert 0.3 < tally.share("petrified") < 0.6
    assert shown.verdict == "Deadly"
    assert "is petrified in" in shown.reason


def test_two_medusas_can_beat_the_party():
    shown, tally = judged(PARTY, foes("Medusa", "Medusa"))
    assert (shown.tone, tally.endings["lost"] > 0) == ("bad", True)


def main_weapons(sheet):
    """Its breath, and its pounce or powerful charge."""
    abilities = sheet_profile(sheet).abilities.values()
    breaths = {each.key for each in abilities if "breath" in each.name.lower() and each.action == "standard"}
    charges = [part for each in abilities for part in feature_of(each).parts if isinstance(part, Attacks)]
    return breaths | {
        "charge" for part in charges if part.action == "charge" and (part.full or part.own_attacks == 0)
    }


@pytest.mark.parametrize("name", all_rows())
def test_each_bundled_creature_uses_its_main_weapon(name):
    sheet = creature(name)
    # It acts first, and lives long enough to spend its best spells and still have a turn.
    quick = replace(sheet, hp=max(sheet.hp, 200), bonuses=(*sheet.bonuses, Bonus("initiative", 40)))
    rating = int(sheet.cr) if sheet.cr.isdecimal() else 0
    level = 1 if rating < 3 else 4 if rating < 7 else 8 if rating < 11 else 12
    fight = fight_of([hero(calling, level) for calling in CALLINGS], [quick])
    stage, used, harmed = Stage(fight), set(), False
    for seed in range(1, 9):
        trial = Recorded(stage, seed * 10**12 + 7)
        while not trial.take_turn() and trial.rounds < 4:
            pass
        used |= used_by("f0", trial.commands)
        hexed = any(
            effect.source == "f0" for each in trial.fight.combatants for effect in each.stance.effects
        )
        harmed = (
            harmed
            or hexed
            or any(each.stance.losses for each in trial.fight.combatants)
            or trial.field.damage["party"]
            or any(who[0] == "p" for who in trial.field.out)
        )
        if harmed and used >= main_weapons(sheet):
            break

    assert used >= main_weapons(sheet)
    # The feeblest may miss every time, but they try.
    assert harmed or (rating < 3 and used & {"full", "single"})


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("Dire tiger", {"charge"}),
        ("Young red dragon", {"breath weapon", "True strike"}),
        ("Succubus", {"dominate person"}),
        ("Hill giant", {"power attack"}),
        ("Treant", {"trample"}),
    ],
)
def test_monsters_use_what_they_have(name, wanted):
    assert used_by("f0", commands(fight_of(PARTY, foes(name, name)), 12)) >= wanted


@pytest.mark.parametrize(
    ("limit", "opening"),
    [({"uses": 1}, "charge"), ({"recharge": Dice.of(1, 4)}, "blast")],
    ids=["keeps", "recharges"],
)
def test_a_pounce_comes_before_a_stronger_power_unless_that_recharges(limit, opening):
    blast = Ability("Blast", power=Power(damage=Dice(modifier=60), damage_type="fire"), **limit)
    tiger = creature("Dire tiger")
    tiger = replace(tiger, abilities=(*tiger.abilities, blast), bonuses=(Bonus("initiative", 40),))
    played = commands(fight_of([sure_hitter(1, hp=900)], [tiger]))
    first, *later = [each for each in played if isinstance(each, Attack | Use) and each.who == "f0"]

    assert used_by("f0", [first]) == {opening}
    assert "blast" in used_by("f0", [first, *later])


def test_a_creature_swallows_what_it_holds():
    prey = replace(BRAKKA, hp=900, spells=())
    assert "swallow whole" in used_by("f0", commands(fight_of([prey], foes("Purple worm")), 3))


def test_characters_buff_hex_and_heal():
    played = commands(fight_of(PARTY, foes("Hill giant", "Hill giant", "Ogre", "Ogre")), 25)

    assert used_by("p0", played) >= {"Haste", "power attack"}
    assert used_by("p1", played) >= {"Greater invisibility", "True strike"}
    assert used_by("p2", played) >= {"Hold person", "Cure critical wounds"}


@pytest.mark.parametrize(
    ("ability", "wanted"),
    [(has("rage"), "rage"), (has("smite"), "smite"), (has("inspire courage"), "inspire courage")],
    ids=["rage", "smite", "song"],
)
def test_class_features_are_used(ability, wanted):
    knight = replace(BRAKKA, abilities=(ability,), spells=(), alignment="LG")
    assert wanted in used_by("p0", commands(fight_of([knight, BRAKKA], foes("Hill giant")), 3))


@pytest.mark.parametrize(
    ("calling", "wanted"),
    [
        ("Barbarian", {"rage"}),
        ("Bard", {"inspire courage"}),
        ("Monk", {"stunning fist", "ki pool"}),
        ("Paladin", {"smite"}),
        ("Ranger", {"rapid shot", "deadly aim"}),
    ],
)
def test_ready_made_characters_use_their_class_features(calling, wanted):
    party = [hero(calling, 8), hero("Fighter", 8)]
    assert used_by("p0", commands(fight_of(party, foes("Hill giant", "Hill giant")), 6)) & wanted


def test_a_spell_that_stays_with_its_caster_is_used_again():
    druid = replace(STATUE, hp=60, level=9, spells=(Spell("Call lightning", 3),))
    used = used_by("p0", commands(under_way([druid], [replace(STATUE, hp=90)])))
    assert used >= {"Call lightning", "spell again (call lightning)"}


def test_a_new_entry_of_the_feature_table_needs_no_new_tactic(monkeypatch):
    switch = Switch()
    entries = {
        "zeal": Feature("Zeal", "", switch, Pool(lambda *_: 9), Modifies("damage", 5)),
        "folly": Feature("Folly", "", switch, Pool(lambda *_: 9), Modifies("damage", -5)),
        "hush": Feature("Hush", "", Grants(), kind="supernatural", does=Does(Gives("paralyzed", rounds=50))),
    }
    for key, entry in entries.items():
        monkeypatch.setitem(FEATURES, key, entry)
        if entry.part(Switch):
            monkeypatch.setitem(SWITCHES, key, switch)
    zealot = sure_hitter(10, hp=50, abilities=tuple(map(has, entries)))

    assert used_by("p0", commands(under_way([zealot], [sure_hitter(1, hp=200)]))) == {"zeal", "hush"}


def test_a_summoned_creature_fights_and_does_not_count_against_the_party():
    caller = replace(
        STATUE, name="Caller", hp=60, level=9, role="character", spells=(Spell("Summon monster v", 5),)
    )
    shown, tally = judged([caller], foes("Ogre", "Ogre"), 20)

    assert tally.used["Caller\nSummon monster v"] == 20
    assert (shown.wins, shown.verdict, list(tally.tolls)) == ("100%", "Safe", ["p0"])


@pytest.mark.parametrize("bond", [{"owner": "p0"}, {"member": True}, {}], ids=["companion", "pet", "ally"])
def test_a_companions_fall_does_not_worsen_the_verdict(bond):
    knight = replace(sure_hitter(10, hp=500), role="character")
    fight = fight_of([knight, creature("Dog")], [sure_hitter(30, hp=25)], settings=TOTALS)
    for field, value in bond.items():
        setattr(fight.get("p1"), field, value)
    forecast = Forecast(fight, Manner(foes="fairly"))
    tally = forecast.run(20)

    assert tally.tolls["p1"].fates["dies"] > 10
    assert outlook("", forecast).verdict == "Safe"


def hexer(effect, **fields):
    hex_ = Ability("Hex", uses=1, power=Power(effect=effect))
    return replace(STATUE, abilities=(hex_,), **fields)


@pytest.mark.parametrize(
    "condition", ["petrified", "paralyzed", "asleep", "dominated", "panicked", "banished"]
)
def test_whoever_is_kept_out_for_the_rest_of_the_fight_is_out(condition):
    tally = certain([sure_hitter(1, hp=30)], [hexer(Effect("Hex", conditions=(condition,), rounds=20))])

    assert (tally.endings, tally.mean_rounds) == ({"lost": 1}, 1)
    assert (tally.fates[OUT], tally.fates[condition], tally.fates[LOST]) == (1, 1, condition == "petrified")


@pytest.mark.parametrize("brief", [{"rounds": 2}, {"repeat": Repeat("will", 2)}], ids=["short", "saves"])
def test_a_hold_that_will_pass_takes_nobody_out(brief):
    foe = hexer(Effect("Hex", conditions=("paralyzed",), **brief), armor=None, hp=15)
    tally = certain([sure_hitter(10, hp=300)], [foe])
    assert (tally.endings, tally.fates) == ({"won": 1}, {})


def test_a_dominated_character_fights_the_party():
    foe = hexer(Effect("Hex", conditions=("dominated",)))
    played = commands(under_way([sure_hitter(10, hp=30), sure_hitter(10, hp=30)], [foe]))
    assert any(isinstance(each, Attack) and {each.who, each.target} == {"p0", "p1"} for each in played)


@pytest.mark.parametrize(("arrival", "first_hp"), [(2, 45), (4, 45), (9, 5)])
def test_reinforcements_arrive_in_time_or_when_their_side_has_nobody_left(arrival, first_hp):
    blunt = replace(
        sure_hitter(0, hp=first_hp), weapons=(), loadouts=(), modes=0, scores={"str": 10, "dex": 10}
    )
    fight = under_way([sure_hitter(10, hp=100)], [blunt, sure_hitter(4, hp=25)])
    fight.settings, fight.get("f1").presence = TOTALS, "waiting"
    stage = Stage(fight, Manner(arrival=arrival))
    trial, entered = Trial(stage, 1), None
    while not (ending := trial.take_turn()):
        entered = entered or (trial.fight.get("f1").presence == "in" and trial.fight.round)

    assert (ending, trial.fight.get("f1").vitals.hp < 0) == ("won", True)
    assert entered == (arrival + 1 if first_hp > 5 else 1)


def test_a_round_before_the_door_goes_to_buffs():
    fight = fight_of(PARTY, foes("Hill giant", "Hill giant", "Medusa"))
    played = commands(fight, manner=Manner(prepared=("party",)))
    before = played[: played.index(Begin())]

    assert "Haste" in used_by("p0", before)
    assert used_by("p3", before) & {"averting eyes", "eyes shut"}
    assert max(Counter(each.who for each in before if isinstance(each, Cast)).values()) == 2
    assert not any(used_by(f"f{at}", before) for at in range(3))


def test_playing_better_does_better():
    def wounds(**skills):
        tally = judged(PARTY, foes("Hill giant", "Hill giant", "Troll"), 60, Manner(**skills))[1]
        return tally.damage["party"]

    assert wounds(party="poorly") > 1.2 * wounds()
    assert wounds(prepared=("party",)) < wounds()


def test_a_danger_that_cannot_be_played_is_named_and_nothing_is_called_safe():
    mute = Sheet(
        "Witch", abilities=(Ability("Evil eye"),), spells=(Spell("Charm person", 1), Spell("Alarm", 1))
    )
    shown, tally = judged(PARTY, [mute], 20)

    assert (tally.fates, shown.verdict) == ({}, "Uncertain")
    assert shown.unplayed == ["Witch: Evil eye, Charm person."]
    assert left_out(fight_of(PARTY, [mute]), Manner())[-1] == "Witch: Alarm."
    assert judged(PARTY, [Sheet("Witch")], 20)[0].verdict == "Safe"


def test_what_a_poor_player_leaves_unused_is_named_too():
    shown, tally = judged(PARTY, foes("Gorgon"), 20, Manner(foes="poorly"))
    assert (shown.unplayed, tally.fates["petrified"]) == (["Gorgon: Breath weapon."], 0)
    assert shown.verdict != "Safe"


@pytest.mark.parametrize(
    "name", ["Ogre", "Troll", "Gorgon", "Ghoul", "Young white dragon", "Dire tiger", "Wight"]
)
def test_another_foe_or_a_template_never_makes_a_fight_clearly_safer(name):
    sheet, trials = creature(name), 60
    party = [hero(calling, 4 if int(sheet.cr) < 6 else 8) for calling in CALLINGS]

    def risks(*enemies):
        tally = judged(party, enemies, trials)[1]
        return tally.share(OUT), tally.share(LOST), 1 - tally.party_wins

    young, advanced = (templated(sheet, [age]) for age in ("young", "advanced"))
    usual = risks(sheet, sheet)
    pairs = [(risks(young, young), usual)]
    pairs += [
        (usual, risks(*each)) for each in ([sheet] * 3, [advanced] * 2, [sheet, sheet, creature("Goblin")])
    ]
    for easier, harder in pairs:
        for before, after in zip(easier, harder, strict=True):
            middle = (before + after) / 2
            assert after >= before - 3 * sqrt(2 * middle * (1 - middle) / trials)


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (0.34, "in 1 fight of 3"),
        (0.5, "in 1 fight of 2"),
        (0.41, "in 2 fights of 5"),
        (0.1, "in 1 fight of 10"),
        (0.003, "in 1 fight of 300"),
        (0.95, "in 19 fights of 20"),
        (1, "in every fight"),
    ],
)
def test_a_share_is_told_as_a_simple_fraction(share, words):
    assert how_often(share) == words


@pytest.mark.parametrize(
    ("beaten", "fates", "word", "reason"),
    [
        (0, {}, "Safe", "Nobody drops in any of 300 fights."),
        (0, {"drops": 30}, "Safe", "Ilyra drops in 1 fight of 10."),
        (0, {"asleep": 100}, "Dangerous", "Ilyra is asleep in 1 fight of 3."),
        (0, {"dies": 30}, "Dangerous", "Ilyra dies in 1 fight of 10."),
        (0, {"petrified": 100}, "Deadly", "Ilyra is petrified in 1 fight of 3."),
        (60, {"drops": 60}, "Deadly", "The party is beaten in 1 fight of 5."),
        (200, {"drops": 200}, "Likely defeat", "The party is beaten in 2 fights of 3."),
    ],
)
def test_the_verdict_and_its_reason(beaten, fates, word, reason):
    party, tally = fight_of(PARTY, []).combatants, Tally(300)
    tally.endings.update(won=300 - beaten, lost=beaten)
    lost = fates.get("dies", 0) + fates.get("petrified", 0)
    tally.fates = tally.tolls["p3"].fates = Counter({**fates, OUT: sum(fates.values()), LOST: lost})

    shown = verdict(tally, party)

    assert (shown.word, shown.reason) == (word, reason)
