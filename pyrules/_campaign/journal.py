"""The GM's own notes in a campaign's journal. The rest of it is read from the fights and the gains."""

from pyrules._campaign import gains
from pyrules._campaign.campaign import Campaign
from pyrules._campaign.records import Note, new_key
from pyrules._errors import InputError, SaveError
from pyrules._save.codec import from_data, to_data
from pyrules._save.text import dump, parse, reading


def notes(campaign: Campaign) -> dict[str, Note]:
    found = {}
    for key in campaign.book.keys("note/"):
        if key.startswith(gains.PREFIX):
            continue
        try:
            with reading("This note"):
                found[key.removeprefix("note/")] = from_data(parse(campaign.book.get(key)), Note)
        except SaveError:
            found[key.removeprefix("note/")] = Note("This note was damaged in storage.")
    return found


def keep(campaign: Campaign, note: Note, note_id: str = "") -> str:
    if not note.text.strip():
        raise InputError("Write something first.")
    note_id = note_id or new_key()
    campaign.begin_writing()
    campaign.book.put(f"note/{note_id}", dump(to_data(from_data(to_data(note), Note))))
    return note_id


def delete(campaign: Campaign, note_id: str) -> None:
    campaign.book.delete(f"note/{note_id}")
