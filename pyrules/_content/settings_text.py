"""The table settings in words: what each one asks, and what each answer means."""

from typing import NamedTuple

from pyrules._model.log import Topic
from pyrules._model.settings import Settings


class Choice(NamedTuple):
    value: str | int | None
    label: str
    meaning: str


class SettingText(NamedTuple):
    key: str  # a field of Settings
    title: str
    question: str
    explanation: str  # why tables disagree
    topic: Topic
    choices: tuple[Choice, ...]  # the default comes first


def _cap(steps: int) -> Choice:
    return Choice(steps, f"+{50 * steps}%", f"A critical hit adds at most {50 * steps}% to damage.")


SETTINGS = (
    SettingText(
        "natural_armor",
        "Natural armor",
        "What does a thick hide do?",
        "The house rules never mention it, and as DR it makes big monsters far easier to hit hard.",
        "defense",
        (
            Choice(
                "defense", "Adds to Defense", "Natural armor counts toward Defense, except touch Defense."
            ),
            Choice("dr", "Becomes DR", "Natural armor leaves Defense and gives the same amount of DR."),
            Choice(
                "half dr",
                "Becomes half DR",
                "Natural armor leaves Defense and gives half as much DR, rounded down.",
            ),
        ),
    ),
    SettingText(
        "extra_attacks",
        "Extra attacks",
        "How does a full attack gain more swings?",
        "One house rule speaks of iterative attacks, another of buying attacks with a penalty.",
        "full-attack",
        (
            Choice(
                "iteratives",
                "Iteratives",
                "BAB 6, 11 and 16 each add an attack, 5 lower than the one before.",
            ),
            Choice(
                "penalty",
                "Bought with a penalty",
                "BAB 6, 11 and 16 each allow another attack, and every one taken lowers all of them.",
            ),
        ),
    ),
    SettingText(
        "reactions_refill",
        "Reaction refill",
        "When do spent reactions come back?",
        "Reactions are counted per turn, which can mean your own turn or the whole round.",
        "reactions",
        (
            Choice("turn", "On your turn", "Your reactions come back as your own turn begins."),
            Choice("round", "Each new round", "Everyone's reactions come back when a new round begins."),
        ),
    ),
    SettingText(
        "guard_cost",
        "Cost of guarding",
        "Does guarding an ally use a reaction?",
        "Guarding is filed among the reactions, but its own wording names no cost.",
        "guard",
        (
            Choice(
                "reaction", "Costs a reaction", "Trying to guard spends a reaction, whether or not it works."
            ),
            Choice("free", "Free", "Trying to guard spends nothing."),
        ),
    ),
    SettingText(
        "armor_enhancement",
        "Magic armor",
        "What does the +1 on a suit of armor improve?",
        "In core it improves the armor bonus, and here that bonus has turned into DR.",
        "armor",
        (
            Choice("dr", "Adds DR", "Each plus on a suit of armor is one more point of DR."),
            Choice("defense", "Adds Defense", "Each plus on a suit of armor is one more point of Defense."),
        ),
    ),
    SettingText(
        "natural_rolls",
        "Natural 1 and 20",
        "Can the die alone decide an attack?",
        "The house rules rewrite attack rolls without saying whether core's sure miss and sure hit survive.",
        "attack-rolls",
        (
            Choice("automatic", "Miss and hit", "A natural 1 always misses and a natural 20 always hits."),
            Choice("totals", "Totals only", "A natural 1 or 20 is just a number: the total decides."),
        ),
    ),
    SettingText(
        "parry_against",
        "What can be parried",
        "Can arrows and rays be parried?",
        "The house rules allow a parry of any attack, which some tables find too generous.",
        "parry",
        (
            Choice(
                "any", "Any attack", "Any attack rolled against Defense can be parried, arrows and rays too."
            ),
            Choice("melee", "Melee only", "Only melee attacks can be parried."),
            Choice(
                "shields any",
                "Ranged needs a shield",
                "A weapon parries melee attacks only; a shield parries ranged ones as well.",
            ),
        ),
    ),
    SettingText(
        "provoking",
        "What provokes",
        "Do shooting and standing up provoke?",
        "Both provoke in core, and neither is among the three kinds of action that the house rules list.",
        "attacks-of-opportunity",
        (
            Choice("three kinds", "Neither does", "Ranged attacks and standing up do not provoke."),
            Choice(
                "also ranged and standing",
                "Both do",
                "Ranged attacks and standing up provoke too, as in core.",
            ),
        ),
    ),
    SettingText(
        "critical_cap",
        "Critical cap",
        "Is there a limit to critical damage?",
        "The house rules set none, so true strike buys +200% damage for a single hit point.",
        "critical-hits",
        (
            Choice(None, "No cap", "Every 5 points of margin add 50%, without limit."),
            *map(_cap, (1, 2, 3, 4, 6)),
        ),
    ),
    SettingText(
        "sleep",
        "A night's sleep",
        "How much does sleep heal?",
        "The house rules promise only that the maximum lost to spells comes back.",
        "rest",
        (
            Choice(
                "maximums",
                "Restores maximums",
                "Sleep restores both maximums, fills the reserve and heals 1 hit point a level.",
            ),
            Choice(
                "everything",
                "Restores everything",
                "Sleep restores both maximums and fills hit points and reserve.",
            ),
        ),
    ),
)


def chosen(setting: SettingText, settings: Settings) -> Choice:
    """The answer that `settings` gives, with its number filled in where it has one."""
    value = getattr(settings, setting.key)
    if setting.key == "critical_cap" and value is not None:
        return _cap(value)
    choice = next(choice for choice in setting.choices if choice.value == value)
    if value == "penalty":
        price = f" Each costs \N{MINUS SIGN}{settings.extra_attack_penalty}."
        return choice._replace(meaning=choice.meaning + price)
    return choice
