"""The core skills and the ability that each rests on."""

from pyrules._model.effects import Score

_BY_SCORE: dict[Score, str] = {
    "str": "Climb, Swim",
    "dex": "Acrobatics, Disable Device, Escape Artist, Fly, Ride, Sleight of Hand, Stealth",
    "int": "Appraise, Craft, Knowledge, Linguistics, Spellcraft",
    "wis": "Heal, Perception, Profession, Sense Motive, Survival",
    "cha": "Bluff, Diplomacy, Disguise, Handle Animal, Intimidate, Perform, Use Magic Device",
}

SKILLS: dict[str, Score] = dict(
    sorted((skill, score) for score, skills in _BY_SCORE.items() for skill in skills.split(", "))
)
