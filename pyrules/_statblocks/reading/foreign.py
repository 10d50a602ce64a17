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
_OURS = re.compile(r"\b(?:BAB|Base At(?:k|tack)|CM[BD]|Fort(?:itude)?)\b", re.IGNORECASE)
_PROGRAMS = {
    r"\A%PDF": "it is a PDF; copy a stat block's text from it and paste that",
    r"\A\{\\rtf": "it looks like rich text, not plain text; paste its text, or save it as plain text",
    r"(?m)^PCGVERSION:|^CHARACTERNAME:": "it is PCGen's own .pcg file, which holds choices and no totals; "
    "in PCGen, export the character with a stat block sheet, as text or HTML, and import that",
    r'(?s)\A\s*(?:\[\s*)?\{\s*".*?"(?:prototypeToken|_stats|exportSource|img|_id)"\s*:': (
        "it is Foundry VTT's JSON, which holds choices and few totals; export the actor as a text stat "
        "block, for which Foundry needs a module, or paste the block that it was made from"
    ),
    r'\A\s*(?:\[\s*)?\{\s*"': "it is another program's JSON; export a text stat block from that program",
}
_ATTACHMENT = re.compile(
    r"\.(?:png|jpe?g|gif|webp|avif|heic|svg|bmp|pdf|mp[34]|m4a|ogg|wav|webm|mov|ttf|otf|woff2?)$",
    re.IGNORECASE,
)
_STATISTICS = (r"\bAC\b|armou?r", r"\bhp\b|hit points|health", r"\bfort", r"\bref", r"\bstr", r"\bdex")


def is_attachment(name: str) -> bool:
    return bool(_ATTACHMENT.search(name))


def other_program(opening: str) -> str | None:
    """What to do instead, if a file starts like one that cannot be read."""
    return next((advice for signs, advice in _PROGRAMS.items() if re.search(signs, opening)), None)


def other_game(text: str) -> str | None:
    """Why the text cannot be used, if it was written for another game."""
    for game, signs in _GAMES.items():
        # A player's sheet may spell out "Armor Class" and "Hit Points" as 5th edition does.
        if re.search(signs, text, re.IGNORECASE) and not ("5th" in game and _OURS.search(text)):
            return f"it looks like a {game} stat block; expected {EXPECTED}"
    return None


def no_stat_block(text: str) -> str:
    """Why a text in which no block was found cannot be used."""
    lines = [line for line in text.splitlines() if line.strip()]
    if not lines:
        looks = "it is empty"
    elif all(re.search(rf"(?:{word})[^\n]{{0,24}}\d", text, re.IGNORECASE) for word in _STATISTICS):
        return other_game(text) or (
            "it has a creature's numbers, but in a layout that Riposte does not know; "
            "put each on a line of its own, such as “AC 16”, “hp 27”, “Fort +5” and “Str 16”"
        )
    elif re.search(r"\b(?:AC|hp|CR|Fort) \+?\d", text):
        looks = "it looks like only a part of a stat block"
    elif len(lines) > 1 and max(map(len, lines)) < 40:
        looks = "it looks like a list, not a stat block"
    else:
        looks = "it looks like ordinary text, not a stat block"
    return other_game(text) or f"{looks}; expected {EXPECTED}"
