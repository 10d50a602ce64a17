"""How soon the release build can be played, against the dev build, and how much it sends."""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from benchmarks._browser import describe_machine, phone, print_targets
from tests.support.browser import wait_until_cached
from tests.support.host import Host
from tools.site import build

# Each taps the moment that its button is drawn. The times count from the start of the navigation.
FIRST_VISIT = """window.timings = (async () => {
    const button = await tapper.until(() => tapper.button("Try a sample fight"));
    const files = performance.getEntriesByType("resource");
    const drawn = await tapper.painted();
    button.click();
    await tapper.until(() => tapper.button("Roll the rest and start"));
    return { drawn, acted: await tapper.painted(), files: files.map(({ name }) => name) };
})()"""
RETURN_VISIT = """window.timings = (async () => {
    await tapper.until(() => tapper.button("Next turn"));
    const drawn = await tapper.painted();
    const beforePython = !!document.querySelector("[data-engine=loading]");
    await tapper.tap("Next turn");
    return { drawn, acted: performance.now(), beforePython };
})()"""


def visit(profile: BrowserContext, script: str) -> tuple[Page, dict[str, Any]]:
    page = profile.pages[0]
    page.wait_for_timeout(1000)  # the browser's own start is not the app's
    page.add_init_script(script)
    page.goto("./", wait_until="commit")
    return page, page.evaluate("timings")


def two_visits(playwright: Playwright, host: Host, folder: Path) -> dict[str, float]:
    """A first visit with a new profile, then a second one after the browser has been closed."""
    host.cacheable = True
    with phone(playwright, folder, host) as profile:
        page, first = visit(profile, FIRST_VISIT)
        page.evaluate("tapper.tap('Roll the rest and start')")
        wait_until_cached(page)
        page.wait_for_timeout(1000)
    sizes = dict(host.sent)
    drawing = {"index.html", *(url.removeprefix(host.url) for url in first["files"])}
    sent = sum(size for _, size in host.sent)
    with phone(playwright, folder, host) as profile:
        _, second = visit(profile, RETURN_VISIT)
    return {
        "first screen drawn, ms": first["drawn"],
        "first visit, first action, ms": first["acted"],
        "return, last fight drawn, ms": second["drawn"],
        "return, first action, ms": second["acted"],
        "return, drawn before Python, %": 100 * second["beforePython"],
        "first screen, KB": sum(sizes[path] for path in drawing if is_for_drawing(path)) / 1000,
        "first visit, KB": sent / 1000,
    }


def is_for_drawing(path: str) -> bool:
    return not path.startswith(("app/worker-", "icons/", "manifest"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    samples = {"dev": defaultdict(list), "release": defaultdict(list)}
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        describe_machine(playwright)
        sites = {name: build(Path(scratch, name), dev=name == "dev") for name in samples}
        for run in range(runs):
            for name in sorted(samples, reverse=run % 2):
                with Host(sites[name]) as host:
                    for measure, figure in two_visits(
                        playwright, host, Path(scratch, f"{name}-{run}")
                    ).items():
                        samples[name][measure].append(figure)

    print(f"| Median of {runs} (range) | Dev | Release |\n|---|---|---|")
    for measure in samples["release"]:
        cells = [
            f"{median(each):.0f} ({min(each):.0f}–{max(each):.0f})"
            for each in (taken[measure] for taken in samples.values())
        ]
        print(f"| {measure} | {' | '.join(cells)} |")
    dev, release = ({key: median(each) for key, each in taken.items()} for taken in samples.values())
    first, again = "first visit, first action, ms", "return, first action, ms"
    print_targets(
        [
            ("First action on a first visit, release ÷ dev", release[first] / dev[first], 0.45, "{:.2f}"),
            ("First action when cached, release ÷ dev", release[again] / dev[again], 0.25, "{:.2f}"),
            ("Sent for the first screen", release["first screen, KB"], 60, "{:.1f} KB"),
            ("Sent in a whole first visit", release["first visit, KB"] / 1000, 5.0, "{:.2f} MB"),
            ("Last fight drawn on return", release["return, last fight drawn, ms"], 300, "{:.0f} ms"),
        ]
    )


if __name__ == "__main__":
    main()
