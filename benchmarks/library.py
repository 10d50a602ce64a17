"""The library in the browser, as it comes and with 5,000 more creatures."""

from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from pyrules._content.bestiary import all_rows, creature
from pyrules._save.codec import to_data
from tests.support import chromium
from tests.support.browser import START_MS, reload, wait_for_engine
from tests.support.host import Host
from tools.site import build

CREATURES, BATCH, RUNS = 5_000, 50, 5
QUERIES = ("goblin", "red dragon", "undead cr 3", "wolves")

TIME_CALLS = """async ([name, list]) => {
    const times = [];
    for (const args of list) {
        const start = performance.now();
        await riposte.call(name, args);
        times.push(performance.now() - start);
    }
    return times;
}"""


def measure(page: Page) -> tuple[float, float, float]:
    """Milliseconds for the first search after a reload, and for each keystroke of the queries."""
    typed = [{"query": query[:length]} for query in QUERIES for length in range(1, len(query) + 1)]
    firsts, keystrokes = [], []
    for _ in range(RUNS):
        reload(page)
        first, *rest = page.evaluate(TIME_CALLS, ["library.search", [{}, *typed]])
        firsts.append(first)
        keystrokes += rest
    return median(firsts), median(keystrokes), max(keystrokes)


def main() -> None:
    originals = islice(cycle(map(creature, all_rows())), CREATURES)
    sheets = [to_data(replace(sheet, name=f"{sheet.name} {n}")) for n, sheet in enumerate(originals)]
    batches = [{"sheets": sheets[start : start + BATCH]} for start in range(0, CREATURES, BATCH)]
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = build(Path(folder, "site"))
        with (
            Host(site) as host,
            chromium.open_profile(playwright, Path(folder, "profile"), base_url=host.url) as profile,
        ):
            page = profile.new_page()
            page.goto("./", timeout=START_MS)
            wait_for_engine(page)
            small = measure(page)
            adding = page.evaluate(TIME_CALLS, ["library.add", batches])
            large = measure(page)
    print(f"| Measure | As it comes | With {CREATURES:,} more | Ratio |\n|---|---|---|---|")
    names = ("First search after a reload", "Keystroke, median", "Keystroke, slowest")
    for name, before, after in zip(names, small, large, strict=True):
        print(f"| {name} | {before:.1f} ms | {after:.1f} ms | {after / before:.1f} |")
    growth = median(adding[-10:]) / median(adding[:10])
    print(
        f"\nAdding them took {sum(adding) / 1000:.1f} s. The last batches took {growth:.2f} times the first."
    )


if __name__ == "__main__":
    main()
