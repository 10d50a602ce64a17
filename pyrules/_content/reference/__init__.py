"""The rules reference: a page for every topic of the log. docs/rules.md is written from it."""

from pyrules._content.reference import app, attacks, core, magic, modes, turns

CHAPTERS = {
    "Start here": {"differences": app.DIFFERENCES},
    "Attack and defense": attacks.PAGES,
    "Weapons and modes": modes.PAGES,
    "Turns and reactions": turns.PAGES,
    "Magic and recovery": magic.PAGES,
    "The core underneath": core.PAGES,
    "Running the game": {"converting": app.CONVERTING, "overrides": app.OVERRIDES},
}

PAGES = {topic: page for pages in CHAPTERS.values() for topic, page in pages.items()}
