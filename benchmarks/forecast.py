"""The exact odds and the forecast, timed in the browser's own Python."""

import argparse
import json
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

import icepool
from playwright.sync_api import Page, sync_playwright

from benchmarks._browser import describe_machine, phone, print_targets
from pyrules._flow import play
from pyrules._flow.sample import sample_fight
from pyrules._forecast.playbooks import Manner
from pyrules._model.commands import SetInitiative
from pyrules._save.codec import to_data
from tests.forecast import oracle
from tests.forecast.at_the_table import played_at_the_table
from tests.support.bridge import Bridge
from tests.support.browser import call, go, reload, wait_for_engine, wait_until_cached
from tests.support.host import Host
from tests.support.scenes import endless_fight, store_books
from tools.site import build
from tools.toolchain import NODE_MODULES

SEEDS = range(1, 6)

# The release leaves out the parts of the standard library that only icepool needs.
ADD_ICEPOOL = """([files, library]) => {
    for (const [name, text] of Object.entries(files)) {
        pyodide.FS.mkdirTree(`/extra/${name}`.replace(/[^/]*$/, ""));
        pyodide.FS.writeFile(`/extra/${name}`, text);
    }
    pyodide.FS.writeFile("/extra/library.zip", Uint8Array.from(atob(library), (byte) => byte.charCodeAt(0)));
    pyodide.runPython("import sys; sys.path += ['/extra', '/extra/library.zip']");
}"""

EXACT_ODDS = """
import json, oracle
from time import perf_counter
from pyrules._content.bestiary import creature
from pyrules._content.sample import BRAKKA
from pyrules._forecast.attacks import Facing, routine
from pyrules._rules.profile import sheet_profile

def ours(parries):
    # New profiles remember nothing, so the time runs from the two sheets to the distribution.
    return routine(sheet_profile(creature("Marilith")), Facing(sheet_profile(BRAKKA))).spread(parries)

def theirs(parries):
    return oracle.full_attack(oracle.MARILITH, oracle.BRAKKA, parries)

def seconds(way):
    start = perf_counter()
    way(0), way(2)
    return perf_counter() - start

assert all(ours(parries).mean() == theirs(parries).mean() for parries in (0, 2))
json.dumps([[seconds(ours), seconds(theirs)] for _ in range(7)])
"""

SIMULATED = """
from time import perf_counter
from pyrules._flow import play
from pyrules._flow.sample import sample_fight
from pyrules._forecast.trial import Stage, Trial
from pyrules._model.commands import SetInitiative

start = sample_fight({seed})
for each in [each for each in start.combatants if each.initiative is None]:
    play(start, SetInitiative(each.id))
stage, began = Stage(start), perf_counter()
for _ in range(100):
    trial = Trial(stage, start.seed)
    while not trial.take_turn():
        pass
(perf_counter() - began) / 100
"""

COMMAND_BY_COMMAND = """async ([fight, commands]) => {
    const start = performance.now();
    for (const command of commands) await riposte.call("fight.do", { fight, command, force: true });
    return (performance.now() - start) / 1000;
}"""

ON_SCREEN = """async (fight) => {
    const start = performance.now();
    location.hash = `#/forecast/fight/${fight}`;
    const shown = async (fights) => {
        await tapper.until(() => document.querySelector(".forecast-progress progress")?.value >= fights);
        return ((await tapper.painted()) - start) / 1000;
    };
    return [await shown(20), await shown(1000)];
}"""

# Each is on the forecast's screen, once its workers have started.
PRESSING = """const press = (name) =>
    [...document.querySelectorAll("button")].find((each) => each.textContent === name).click();"""

PLAY_MORE = f"""async (thousands) => {{
    {PRESSING}
    const bar = document.querySelector(".forecast-progress progress"), start = performance.now();
    for (let more = 0; more < thousands; more++) {{
        const goal = bar.value + 1000;
        press("Play more");
        await tapper.until(() => bar.value >= goal);
    }}
    return (performance.now() - start) / 1000;
}}"""

TUNE = f"""async (difficulty) => {{
    {PRESSING}
    const start = performance.now();
    press(difficulty);
    await tapper.until(() => !document.querySelector("dialog .forecast-version"));
    await tapper.until(() => document.querySelector("dialog .forecast-version"));
    return (performance.now() - start) / 1000;
}}"""

CALLS_MEANWHILE = f"""async (fight) => {{
    {PRESSING}
    const times = [];
    while (times.length < 100) {{
        if (document.querySelector(".dock button").textContent === "Play more") press("Play more");
        await new Promise((done) => setTimeout(done, 20 + 50 * Math.random()));
        const start = performance.now();
        await riposte.call("fight.view", {{ fight }});
        times.push(performance.now() - start);
    }}
    return times;
}}"""

CORES = "(value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value })"

MEMORY = """() => [
    pyodide._module.HEAP8.length / 1e6,
    pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())")]"""


def python(page: Page, source: str) -> Any:
    return page.workers[0].evaluate("source => pyodide.runPython(source)", source)


def open_forecast(page: Page, fight: str, workers: int | None = None) -> list[float]:
    """Seconds to the first estimate and to the last, in a page that has not forecast before."""
    go(page, f"#/fight/{fight}")
    reload(page)
    page.get_by_role("button", name="Roll the rest and start").wait_for()
    if workers:
        page.evaluate(CORES, workers)
    seconds: list[float] = page.evaluate(ON_SCREEN, fight)
    return seconds


def on_screen(page: Page, fight: str) -> Iterator[float]:
    return map(median, zip(*(open_forecast(page, fight) for _ in range(3)), strict=True))


def by_workers(page: Page, fight: str) -> Iterator[float]:
    """Seconds for a second thousand fights with one worker and with two, in turns."""

    def seconds(workers: int) -> float:
        open_forecast(page, fight, workers)
        return float(page.evaluate(PLAY_MORE, 1))

    return map(median, zip(*([seconds(1), seconds(2)] for _ in range(3)), strict=True))


def tunings(page: Page) -> dict[str, float]:
    page.get_by_role("button", name="Tune it").click()
    page.get_by_role("button", name="Mostly").wait_for()
    return {name: page.evaluate(TUNE, name) for name in ("Seldom", "Sometimes", "Often", "Mostly")}


def both_ways(page: Page) -> tuple[float, float]:
    """Seconds a fight, simulated and sent as commands, over the same few fights with the same dice."""
    simulated = commanded = 0
    for seed in SEEDS:
        start = sample_fight(seed)
        # A trial rolls every initiative afresh unless all are in.
        rolls = [SetInitiative(each.id) for each in start.combatants if each.initiative is None]
        for each in rolls:
            play(start, each)
        commands = to_data([*rolls, *played_at_the_table(start, Manner(), start.seed)[1]])
        commanded += page.evaluate(
            COMMAND_BY_COMMAND, [call(page, "campaign.sample", seed=seed)["fight"], commands]
        )
        simulated += python(page, SIMULATED.format(seed=seed))
    return simulated / len(SEEDS), commanded / len(SEEDS)


def against_icepool(page: Page) -> Iterator[float]:
    package = Path(icepool.__file__).parent
    files = {
        path.relative_to(package.parent).as_posix(): path.read_text("utf-8") for path in package.rglob("*.py")
    }
    files["oracle.py"] = Path(oracle.__file__).read_text("utf-8")
    library = b64encode((NODE_MODULES / "pyodide/python_stdlib.zip").read_bytes()).decode()
    page.workers[0].evaluate(ADD_ICEPOOL, [files, library])
    return map(median, zip(*json.loads(python(page, EXACT_ODDS)), strict=True))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    bridge = Bridge()
    endless, fight = endless_fight(bridge, 12), bridge.call("campaign.sample", seed=1)["fight"]
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        describe_machine(playwright)
        with (
            Host(build(Path(scratch, "site"))) as host,
            phone(playwright, Path(scratch, "phone"), host) as profile,
        ):
            page = profile.pages[0]
            page.goto("./")
            wait_for_engine(page)
            wait_until_cached(page)
            store_books(page, bridge.storage)
            first, thousand = on_screen(page, fight)
            one, two = by_workers(page, fight)
            heap, _ = page.workers[-1].evaluate(MEMORY)
            eight_thousand = page.evaluate(PLAY_MORE, 8)
            larger = page.workers[-1].evaluate(MEMORY)[0] / heap
            views = page.evaluate(CALLS_MEANWHILE, endless)
            tuned = tunings(page)

            go(page, "#/rules")  # a screen with no fight to draw again after each command
            simulated, commanded = both_ways(page)
            ours, theirs = against_icepool(page)

    print(f"A marilith's full attack: {1000 * ours:.1f} ms, and {1000 * theirs:.0f} ms in icepool.")
    print(
        f"One fight: {1000 * simulated:.1f} ms simulated, and {1000 * commanded:.0f} ms command by command."
    )
    print(f"1,000 fights: {thousand:.1f} s. 1,000 more: {one:.1f} s by one worker, {two:.1f} s by two.")
    print("Tuning: " + ", ".join(f"{name} {seconds:.1f} s" for name, seconds in tuned.items()))
    print(f"8,000 more fights: {eight_thousand:.1f} s. A worker's heap: {heap:.0f} MB.")
    print_targets(
        [
            ("Exact odds ÷ icepool", ours / theirs, 0.2, "{:.3f}"),
            ("Simulated fight ÷ command by command", simulated / commanded, 0.1, "{:.3f}"),
            ("First estimate, from 20 fights or more", first, 0.5, "{:.2f} s"),
            ("Two workers' time ÷ one's", two / one, 1 / 1.7, "{:.2f}"),
            ("The longest tuning ÷ a forecast", max(tuned.values()) / thousand, 5, "{:.1f}"),
            ("Five times the fights: a worker's heap", larger, 1, "× {:.2f}"),
            (
                "A fight's view during a forecast, 95th percentile",
                quantiles(views, n=20)[-1],
                50,
                "{:.0f} ms",
            ),
        ]
    )


if __name__ == "__main__":
    main()
