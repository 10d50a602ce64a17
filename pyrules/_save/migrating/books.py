"""Migrates a book of storage. A record that cannot be read stays as it is, to be reported when it is used."""

from contextlib import suppress

from pyrules._errors import InputError
from pyrules._save.book import Book
from pyrules._save.migrating.campaign import migrated_campaign
from pyrules._save.migrating.walk import Walk
from pyrules._save.text import deflate, digest, dump, inflate, parse

_SUMMARY = ("name", "cr", "level", "hp", "role", "size", "type")


def migrate(book: Book, kind: str, walk: Walk) -> None:
    old = book.records()
    new = {"shelf": _shelf, "library": _library, "campaign": migrated_campaign, "live": _live}[kind](
        old, walk
    )
    for key in old.keys() - new.keys():
        book.delete(key)
    for key, text in new.items():
        book.put(key, text)
    book.cache.clear()
    if walk.migration.book:
        walk.migration.book(kind, book, old)


def _shelf(records: dict[str, str], walk: Walk) -> dict[str, str]:
    with suppress(InputError):
        return records | {"index": dump(walk.write("Index", walk.read("Index", parse(records.get("index")))))}
    return records


def _live(records: dict[str, str], walk: Walk) -> dict[str, str]:
    rooms = {}
    for key in filter(str.isdigit, records):
        with suppress(InputError):
            rooms[key] = dump(walk.write("Room", walk.read("Room", parse(records[key]))))
    return records | rooms


def _library(records: dict[str, str], walk: Walk) -> dict[str, str]:
    creatures = {key: _creature(key, records[key], walk) for key in records if key.startswith("creature/")}
    new = dict(creatures.values())
    for key, text in records.items():
        if key.startswith("source/"):
            # One that bears a creature's name is renamed with it.
            name, _ = creatures.get(key.replace("source/", "creature/"), (key, ""))
            lines = (_source(line, walk) for line in text.split("\n"))
            new[name.replace("creature/", "source/")] = "\n".join(lines)
        elif key not in creatures:
            new[key] = text
    return new


def _source(line: str, walk: Walk) -> str:
    name, _, packed = line.partition(" ")
    with suppress(InputError):
        return f"{name} {deflate(dump(walk.write('Source', walk.read('Source', parse(inflate(packed))))))}"
    return line


def _creature(key: str, record: str, walk: Walk) -> tuple[str, str]:
    line, _, packed = record.partition("\n")
    try:
        sheet = walk.write("Sheet", walk.read("Sheet", parse(inflate(packed))))
    except InputError:
        return key, record
    whole, text = walk.new.read("Sheet", sheet, {}), dump(sheet)
    summary = [*(whole[name] for name in _SUMMARY), ", ".join(whole["subtypes"])]
    with suppress(InputError):  # a damaged line stays so, above a sheet that still opens
        old, known = parse(line), len(summary)
        if type(old) is list and list(map(type, old[:known])) == list(map(type, summary)):
            line = dump(summary + old[known:])
    return f"creature/{digest(text)}", f"{line}\n{deflate(text)}"
