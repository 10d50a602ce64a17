"""Write docs/rules.md from the app's rules reference: python -m tools.rules_manual"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from pyrules._content.reference import CHAPTERS, PAGES
from pyrules._content.reference.page import Page, Table, points
from pyrules._content.settings_text import SETTINGS, SettingText

MANUAL = Path(__file__).resolve().parents[1] / "docs" / "rules.md"

_OPENING = """# The rules and rulings

<!-- Written by `python -m tools.rules_manual` from pyrules/_content/reference. Edit that, not this. -->

These are the rules as Riposte applies them. The app has the same pages under Rules, with your table's
settings filled in. A *ruling* is a fixed answer where the house rules are silent. A *table setting* is a
question that each campaign answers for itself."""


def _link(label: str, page: Page) -> str:
    anchor = re.sub(r"[^\w -]", "", page.title.lower()).replace(" ", "-")
    return f"[{label}](#{anchor})"


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def _table(table: Table) -> str:
    rows = (table.columns, ("---",) * len(table.columns), *table.rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _setting(setting: SettingText) -> Iterator[str]:
    yield f"**Table setting: {setting.title}.** {setting.question} {setting.explanation}"
    yield _bullets(
        f"*{choice.label}*{'' if index else ' (default)'}: {choice.meaning}"
        for index, choice in enumerate(setting.choices)
    )


def _page(topic: str, page: Page) -> Iterator[str]:
    yield f"### {page.title}"
    yield f"*{page.origin}.* {page.summary}"
    yield _bullets(points(page.rules))
    if page.rulings:
        yield "**Rulings**"
        yield _bullets(points(page.rulings))
    for setting in SETTINGS:
        if setting.topic == topic:
            yield from _setting(setting)
    if page.example:
        yield f"**Example.** {page.example}"
    for make in page.tables:
        table = make()
        yield f"**{table.title}**"
        yield _table(table)


def manual() -> str:
    contents = [
        f"**{chapter}:** {' · '.join(_link(page.title, page) for page in pages.values())}"
        for chapter, pages in CHAPTERS.items()
    ]
    settings = " · ".join(_link(setting.title, PAGES[setting.topic]) for setting in SETTINGS)
    blocks = [_OPENING, _bullets([*contents, f"**Table settings:** {settings}"])]
    for chapter, pages in CHAPTERS.items():
        blocks.append(f"## {chapter}")
        for topic, page in pages.items():
            blocks += _page(topic, page)
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    MANUAL.write_text(manual(), "utf-8", newline="\n")
