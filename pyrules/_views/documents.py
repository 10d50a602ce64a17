"""What a link or a shared file holds, as its preview lists it."""

from pyrules._model.fight import Fight
from pyrules._model.settings import Settings
from pyrules._save.documents import Document, SharedCharacter, SharedEncounter, SharedFight, SharedTable
from pyrules._views import summaries
from pyrules._views.words import View


def title_of(document: Document) -> str:
    match document:
        case SharedEncounter(encounter):
            return encounter.name
        case SharedFight(fight):
            return fight.name
        case SharedCharacter(character):
            return character.name
    return "Players' view"


def contents(document: Document, settings: Settings) -> View:
    match document:
        case SharedEncounter(encounter):
            rows = [
                row(
                    group.sheet.name,
                    summaries.sheet_line(group.sheet, settings),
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


def _rows(fight: Fight) -> list[dict[str, str]]:
    rows = []
    for each in fight.combatants:
        pools = summaries.pools_view(fight, each)
        line = summaries.sheet_line(each.sheet, fight.settings)
        rows.append(row(each.name, line, each.side, f"{pools['hp']}/{pools['maximum']}"))
    return rows


def row(name: str, detail: str, side: str, value: str = "") -> dict[str, str]:
    return {"name": name, "detail": detail, "side": side, "value": value}
