"""Saying what a text looks like when it is not a stat block that can be read."""

import re

EXPECTED = "a Pathfinder 1st edition or D&D 3.5 stat block, with its AC, hit points, saves and ability scores"
_GAMES = {
    "Starfinder": r"\bEAC:? \d{1,2}[;,] KAC",
    "Pathfinder 2nd edition": r"\bCreature -?\d{1,2}\b|\bStr [+-]\d{1,2}, Dex [+-]\d"
    r"|\bAC \d{1,2}[;,] Fort \+\d{1,2}, Ref \+\d{1,2}, Will \+\d{1,2}[^\n]{0,80}\sHP \d",
    "D&D 4th edition": r"\bBloodied \d",
    "D&D 5th edition": r"\bpassive Perception\b|\bWeapon Attack:|\bAttack Roll:"
    r"|\bChallenge:? [\d/]{1,4} \(|\bArmor Class:? \d{1,2}[^\n]{0,60}\s{1,2}Hit Points:? \d",
}


def other_game(text: str) -> str | None:
    """Why the text cannot be used, if it was written for another game."""
    for game, signs in _GAMES.items():
        if re.search(signs, text, re.IGNORECASE):
            return f"it looks like a {game} stat block; expected {EXPECTED}"
    return None


def no_stat_block(text: str) -> str:
    """Why a text in which no block was found cannot be used."""
    lines = [line for line in text.splitlines() if line.strip()]
    if not lines:
        looks = "it is empty"
    elif re.search(r"<(?:html|body|div|p)\b", text, re.IGNORECASE):
        looks = "it looks like a web page's source, not the text that the page shows"
    elif text.startswith("{\\rtf"):
        looks = "it looks like rich text, not plain text"
    elif re.search(r"\b(?:AC|hp|CR|Fort) \+?\d", text):
        looks = "it looks like only a part of a stat block"
    elif len(lines) > 1 and max(map(len, lines)) < 40:
        looks = "it looks like a list, not a stat block"
    else:
        looks = "it looks like ordinary text, not a stat block"
    return other_game(text) or f"{looks}; expected {EXPECTED}"
