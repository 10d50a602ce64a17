"""Starting the app: progress, failure and retry, and the dev build."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import START_MS, axe, call, reload, wait_for_engine
from tests.support.scenes import end_turn, open_sample, strike
from tools.site import build


def test_the_page_is_drawn_and_shows_real_progress_while_python_loads(host, new_profile):
    page = new_profile().new_page()
    with host.holding("pyodide.asm.wasm"):
        page.goto("./")
        expect(page.get_by_role("button", name="Try a sample fight")).to_be_visible()
        # All but the held file arrives, and that file is most of the bytes.
        expect(page.get_by_text(re.compile(r"Loading the rules: [1-4]\d%"))).to_be_visible()
        page.get_by_role("button", name="Try a sample fight").click()
    expect(page).to_have_url(re.compile("#/fight/"), timeout=START_MS)
    expect(page.get_by_role("progressbar", name="Loading the rules")).to_be_hidden()


def test_a_failed_start_says_why_and_can_be_tried_again(host, site, new_profile):
    [worker] = site.glob("app/worker-*.js")
    [wasm] = site.glob("pyodide/*/*.wasm")
    failures = [
        (worker.name, None, "Its first file could not be downloaded"),
        ("runtime.bin", None, "runtime.bin could not be downloaded (the server answered 503)"),
        (
            "pyrules.bin",
            b"<h1>Sign in to this Wi-Fi</h1>",
            "pyrules.bin could not be downloaded (it is incomplete)",
        ),
        ("pyodide.asm.js", None, "pyodide.asm.js"),
        (wasm.name, bytes(wasm.stat().st_size), "WebAssembly"),
    ]
    page = new_profile().new_page()
    for number, (name, content, reason) in enumerate(failures):
        # Short of one file, the service worker cannot piece a sound release together between tries.
        host.broken = {name: content, "icon-512.png": None}
        page.get_by_role("button", name="Try again").click() if number else page.goto("./")
        expect(page.get_by_role("alert")).to_contain_text(reason)
    assert axe(page) == []

    host.broken = {}
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("alert")).to_be_hidden()
    wait_for_engine(page)
    assert call(page, "books.records", book="library") == {}


def test_the_dev_build_plays_with_stock_pyodide_and_micropip(host, new_page, tmp_path):
    host.site = build(tmp_path / "site", dev=True)
    page = new_page()
    open_sample(page)
    strike(page)
    assert {"python_stdlib.zip", "micropip", "pyrules"} <= {
        Path(path).name.split("-")[0] for path, _ in host.sent
    }


def test_an_ipad_is_known_for_one_inside_the_worker(new_profile, new_page):
    """Pyodide then avoids the WebAssembly feature that crashes Safari on iPadOS 18."""
    profile = new_profile()
    profile.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    [worker] = new_page(profile=profile).workers
    assert worker.evaluate("navigator.maxTouchPoints") == 5


def test_a_second_start_resumes_from_a_snapshot_and_recovers_from_a_damaged_one(page):
    def resumed():
        return page.workers[-1].evaluate("Boolean(pyodide._api.config._loadSnapshot)")

    find = """async () => {
        const name = (await caches.keys()).find((name) => name.startsWith("riposte-snapshot"));
        window.snapshots = name && (await caches.open(name));
        return (window.snapshot = (await snapshots?.keys())?.[0]) !== undefined;
    }"""
    assert not resumed()
    fights = {call(page, "campaign.sample")["fight"]}
    for _ in range(2):
        assert any(page.evaluate(find) or page.wait_for_timeout(100) for _ in range(300))
        reload(page)
        assert resumed()
        fights.add(call(page, "campaign.sample")["fight"])
    assert len(fights) == 3, "chance was frozen into the snapshot"

    page.evaluate(find)
    page.evaluate("snapshots.put(snapshot, new Response(new Uint8Array(30 << 20)))")
    page.reload()
    page.get_by_role("button", name="Try again").click()
    assert {row["id"] for row in call(page, "home.view")["fights"]} == fights


def test_the_last_fight_reopens_though_the_page_is_cut_off_while_it_closes(page, new_page):
    fight = open_sample(page)
    page.wait_for_function("() => localStorage.getItem('riposte.views')?.includes('Round 1')")
    # A browser that is shutting down keeps only the first few of a closing page's writes.
    page.evaluate("""() => {
        Storage.prototype.setItem = () => {};
        dispatchEvent(new Event("pagehide"));
    }""")
    expect(new_page(profile=page.context)).to_have_url(re.compile(f"#/fight/{fight}$"))


def test_a_view_that_no_longer_fits_leaves_no_older_one_to_be_drawn(page):
    open_sample(page)
    page.wait_for_function("() => localStorage.getItem('riposte.views')?.includes('Round 1')")
    page.evaluate("""() => {
        Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError"); };
    }""")
    end_turn(page)
    page.wait_for_function("() => localStorage.getItem('riposte.views') === null")
