"""What a link or a shared file holds, as its preview lists it."""

from typing import Literal, NotRequired, TypedDict

from pyrules._model.combatant import Side
from pyrules._model.fight import Fight
from pyrules._model.settings import Settings
from pyrules._rules.templates import fielded
from pyrules._save.documents import Document, SharedCharacter, SharedEncounter, SharedFight, SharedTable
from pyrules._views import summaries
from pyrules._views.table import pools

RowLook = Literal[Side, "campaign", "library"]


class PreviewRow(TypedDict):
    name: str
    detail: str
    side: RowLook
    value: str


class Contents(TypedDict):
    rows: list[PreviewRow]
    stage: NotRequired[str]
    notes: NotRequired[str]


def title_of(document: Document) -> str:
    match document:
        case SharedEncounter(encounter):
            return encounter.name
        case SharedFight(fight):
            return fight.name
        case SharedCharacter(character):
            return character.name
    return "Players' view"


def contents(document: Document, settings: Settings) -> Contents:
    match document:
        case SharedEncounter(encounter):
            rows = [
                row(
                    fielded(group).name,
                    summaries.sheet_line(fielded(group), settings),
                    group.side,
                    f"×{group.count}",
                )
                for group in encounter.groups
            ]
            return {"notes": encounter.notes, "rows": rows}
        case SharedFight(fight):
            return {
                "stage": summaries.stage(fight),
                "notes": fight.notes,
                "rows": _rows(fight),
            }
        case SharedCharacter(character):
            alone = Fight(settings=document.settings, combatants=[character])
            return {"rows": _rows(alone)}
        case SharedTable(table):
            rows = [row(seat.name, seat.health, seat.side) for seat in table.seats]
            return {"rows": rows}


def _rows(fight: Fight) -> list[PreviewRow]:
    rows = []
    for each in fight.combatants:
        left = pools(fight, each)
        line = summaries.sheet_line(each.sheet, fight.settings)
        rows.append(row(each.name, line, each.side, f"{left.hp}/{left.maximum}"))
    return rows


def row(name: str, detail: str, side: RowLook, value: str = "") -> PreviewRow:
    return {"name": name, "detail": detail, "side": side, "value": value}
