"""A fight is cut off at random moments, and compared with its twin that was played in peace."""

import os
import random
import signal
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.support.bridge import Bridge
from tests.support.browser import wait_for_engine
from tests.support.scenes import endless_fight, fight_state, next_command, store_books

BLOWS = ["kill the worker"] * 70 + ["close the page"] * 22 + ["kill the page"] * 6 + ["kill the browser"] * 2
KILLED = {"kill the page": "renderer", "kill the browser": "browser"}

KEEP_WORKER = """window.Worker = class extends Worker {
    constructor(...args) { super(...args); window.worker = this; }
}"""

# Each step is reported once it has been answered, which is the earliest that a screen can show it.
PLAY = """async ([fight, steps, killAfterMs]) => {
    if (killAfterMs !== null) setTimeout(() => { worker.terminate(); steps.length = 0; }, killAfterMs);
    for (const [number, verb, args] of steps) {
        await riposte.call(`fight.${verb}`, { fight, ...args });
        await shownAsDone(number);
    }
}"""


class Twin:
    """Plays ahead, undoing now and then. `views[n]` is the fight after its first n steps."""

    def __init__(self, dice):
        self.bridge, self.dice = Bridge(), dice
        self.fight = endless_fight(self.bridge, 6)
        self.views = [self.bridge.call("fight.view", fight=self.fight)]
        self.steps = []

    def steps_after(self, done, count=20):
        while len(self.steps) < done + count:
            undoing = len(self.steps) > 5 and self.dice.random() < 0.1
            verb = "undo" if undoing else "do"
            args = {} if undoing else {"command": next_command(self.views[-1]), "force": True}
            self.bridge.call(f"fight.{verb}", fight=self.fight, **args)
            self.steps.append([len(self.steps) + 1, verb, args])
            self.views.append(self.bridge.call("fight.view", fight=self.fight))
        return self.steps[done : done + count]


def process_ids(profile, kind):
    """Those of the test's own browser."""
    processes = profile.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [process["id"] for process in processes if process["type"] == kind]


def test_every_result_shown_survives_a_hundred_cuts(new_profile, new_page, tmp_path):
    dice = random.Random(7)
    twin = Twin(dice)
    route, shown = f"#/fight/{twin.fight}", [0]

    def start_browser():
        profile = new_profile(tmp_path)
        profile.add_init_script(KEEP_WORKER)
        profile.expose_function("shownAsDone", shown.append)
        return profile

    profile = start_browser()
    page = new_page(profile=profile)
    store_books(page, twin.bridge.storage)
    page.close()
    page = new_page(route, profile=profile)

    cuts_in_play = 0
    for blow in dice.sample(BLOWS, len(BLOWS)):
        # Without a lead-in, a slow machine would be cut off in its first step nearly every time.
        page.evaluate(PLAY, [twin.fight, twin.steps_after(shown[-1], dice.randint(0, 3)), None])
        steps, moment_ms = twin.steps_after(shown[-1]), dice.uniform(0, 80)
        if blow == "kill the worker":
            with page.expect_worker(), suppress(Error):
                page.evaluate(PLAY, [twin.fight, steps, moment_ms])
            wait_for_engine(page)
        else:
            doomed = process_ids(profile, KILLED.get(blow))
            page.evaluate(f"(job) => void ({PLAY})(job)", [twin.fight, steps, None])
            page.wait_for_timeout(moment_ms)
            if doomed:
                with page.expect_event("close" if blow == "kill the browser" else "crash"):
                    for process in doomed:
                        os.kill(process, getattr(signal, "SIGKILL", signal.SIGTERM))
            page.close()
            if blow == "kill the browser":
                profile = start_browser()
            page = new_page(route, profile=profile)

        # The step that was under way may have been stored too, but then whole.
        view, done = fight_state(page, twin.fight), shown[-1]
        assert view in twin.views[done : done + 2], f"{blow}, after step {done}"
        shown.append(twin.views.index(view, done))
        cuts_in_play += done < steps[-1][0]

    assert shown[-1] > len(BLOWS), "the cuts came too early to test anything"
    assert cuts_in_play > len(BLOWS) / 2, "the cuts came too late to test anything"
    expect(page.get_by_role("heading", name=view["stage"], level=1)).to_be_visible()
