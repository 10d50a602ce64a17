"""From a tap to its saved and painted result, as the data grows; and memory over a long night."""

import argparse
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks._browser import describe_machine, phone, print_targets
from pyrules._campaign import current_campaign
from pyrules._content.bestiary import creature
from pyrules._save.codec import to_data
from tests.support.bridge import Bridge
from tests.support.browser import call, go, reload, wait_for_engine, wait_until_cached
from tests.support.host import Host
from tests.support.scenes import endless_fight, next_command, store_books
from tools.site import build

USUAL, CROWDED, LADEN = "12 combatants", "120 combatants", "12, with 5,000 log entries and 5,000 creatures"
TAPS_A_RUN = 20

# The pause, of no fixed length, keeps the taps from falling in step with the screen's frames.
TAP = """async ([count, pauseMs]) => {
    const times = [];
    while (times.length < count) {
        await new Promise((done) => setTimeout(done, pauseMs * (1 + Math.random())));
        times.push(await tapper.play());
    }
    return times;
}"""
PYTHON_MEMORY = """() => [
    pyodide._module.HEAP8.length, pyodide.runPython("import gc, sys; gc.collect(); len(gc.get_objects())")]"""


def scene(size: int, *, entries: int = 0, creatures: int = 0) -> tuple[str, dict[str, dict[str, str]]]:
    """A fight in its second round or later, and the books that hold it."""
    bridge = Bridge()
    fight = endless_fight(bridge, size)
    while (view := bridge.call("fight.view", fight=fight))["stage"] == "Round 1" or (
        current_campaign(bridge.session).log_length(fight) < entries
    ):
        bridge.call("fight.do", fight=fight, command=next_command(view), force=True)
    ogre = creature("Ogre")
    sheets = [to_data(replace(ogre, name=f"Ogre {n}")) for n in range(creatures)]
    for first in range(0, creatures, 1000):
        bridge.call("library.add", sheets=sheets[first : first + 1000])
    return fight, bridge.storage


def open_scene(profile: BrowserContext, fight: str, books: dict[str, dict[str, str]]) -> Page:
    page = profile.pages[0]
    page.goto("./")
    wait_for_engine(page)
    wait_until_cached(page)
    store_books(page, books)
    reload(page)
    call(page, "library.search", query="ogre")  # so that the library is in memory too
    go(page, f"#/fight/{fight}")
    page.locator(".fight-panel").wait_for()
    return page


def memory(page: Page) -> tuple[float, int, float, int]:
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    heap, objects = page.workers[0].evaluate(PYTHON_MEMORY)
    script = devtools.send("Runtime.getHeapUsage")["usedSize"]
    return heap / 1e6, objects, script / 1e6, devtools.send("Memory.getDOMCounters")["nodes"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10, help=f"of {TAPS_A_RUN} taps in each fight")
    parser.add_argument("--actions", type=int, default=2000, help="over which memory is watched")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch, sync_playwright() as playwright, ExitStack() as stack:
        describe_machine(playwright)
        scenes = {USUAL: scene(12), CROWDED: scene(120), LADEN: scene(12, entries=5000, creatures=5000)}
        host = stack.enter_context(Host(build(Path(scratch, "site"))))
        pages = {
            name: open_scene(stack.enter_context(phone(playwright, Path(scratch, str(number)), host)), *each)
            for number, (name, each) in enumerate(scenes.items())
        }
        times = {name: [] for name in pages}
        for _ in range(options.runs):
            for name, page in pages.items():
                times[name] += page.evaluate(TAP, [TAPS_A_RUN, 100])
        middle = {name: median(each) for name, each in times.items()}
        slow = {name: quantiles(each, n=20)[-1] for name, each in times.items()}
        print(f"| {options.runs * TAPS_A_RUN} taps, ms | Median | 95th percentile | Slowest |")
        print("|---|---|---|---|")
        for name, each in times.items():
            print(f"| {name} | {middle[name]:.0f} | {slow[name]:.0f} | {max(each):.0f} |")

        print("\n| Further actions | Python's heap, MB | Python objects | Page's heap, MB | DOM nodes |")
        print("|---|---|---|---|---|")
        used = []
        for quarter in range(5):
            pages[USUAL].evaluate(TAP, [options.actions // 4 if quarter else 0, 0])
            used.append(memory(pages[USUAL]))
            print("| {} | {:.1f} | {} | {:.1f} | {} |".format(options.actions // 4 * quarter, *used[-1]))

    first, last = (heap + script for heap, _, script, _ in (used[0], used[-1]))
    print_targets(
        [
            ("Tap with 12 combatants, median", middle[USUAL], 50, "{:.0f} ms"),
            ("The same, 95th percentile", slow[USUAL], 100, "{:.0f} ms"),
            ("120 combatants ÷ 12", middle[CROWDED] / middle[USUAL], 5, "{:.2f}"),
            ("Long log and large library ÷ neither", middle[LADEN] / middle[USUAL], 1.2, "{:.2f}"),
            (f"Both heaps after {options.actions:,} actions ÷ before", last / first, 1.1, "{:.2f}"),
        ]
    )


if __name__ == "__main__":
    main()
