"""Finds the JSON in fixtures without the migration's help, so that tests can check the migration."""

import json
import re
from contextlib import suppress

from pyrules._errors import InputError
from pyrules._save.formats import link_words
from pyrules._save.text import inflate
from tests.campaign.make_fixtures import FIXTURES

CLASSES = {
    "index": "Index",
    "head": "Head",
    "sheet/.*": "Sheet",
    "encounter/.*": "Encounter",
    "fight/.*/about": "About",
    "fight/.*/state": "State",
    "fight/.*/who/.*": "Combatant",
    "fight/.*/cursor": "Cursor",
    "fight/.*/spoils": "Spoils",
    "party": "Whereabouts",
    "exchange/.*": "Exchange",
    "rival/.*": "Rival",
    "note/.*": "Note",
    "[0-9]+": "Room",
}


def full(number, name):
    return (FIXTURES / f"format-{number}" / "full" / name).read_text("utf-8")


def in_link(link):
    number, code = link.split("/")[2:]
    return json.loads(inflate(code.replace(".-", ""), words=link_words(int(number))))


def in_books(books):
    """Each record that is stored in its own right, with its kind."""
    for records in books.values():
        for key, text in records.items():
            if "/log/" in key:
                yield ("list", "Entry"), json.loads(inflate(text))
            elif key.startswith("creature/"):
                yield "Sheet", json.loads(inflate(text.partition("\n")[2]))
            elif key.startswith("source/"):
                yield from (("Source", json.loads(inflate(line.split()[1]))) for line in text.splitlines())
            yield from ((name, json.loads(text)) for keys, name in CLASSES.items() if re.fullmatch(keys, key))


def names_in(value):
    """Every key of every table, however deep in texts and deflated streams."""
    if type(value) is dict:
        return set(value).union(*map(names_in, value.values()))
    if type(value) is list:
        return set().union(*map(names_in, value))
    if type(value) is str and value.startswith(("{", "[")):
        return names_in([json.loads(value.partition("\n")[0]), value.partition("\n")[2]])
    if type(value) is str and re.match(r"[0-9a-f]{16} e", value):  # the sources of imports
        return names_in([line.split()[1] for line in value.splitlines()])
    if type(value) is str and value.startswith("e"):
        with suppress(InputError):
            return names_in(inflate(value).decode())
    return set()
