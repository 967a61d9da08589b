import os
import shutil
from pathlib import Path
from random import Random

import pytest

from casino.version import page_version
from games.table.rounds import dealing
from tests.browser.support import Tab

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
ADVICE = (
    "No Chromium: install one on PATH, or run `.venv/bin/python -m playwright install chromium`."
)


def chromium_on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    on_path = chromium_on_path()
    if not on_path and not Path(playwright.chromium.executable_path).exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(ADVICE)
    return {**browser_type_launch_args, "executable_path": on_path}


@pytest.fixture
def open_tab(new_context, live_server):
    """Opens a page in a browser of its own, and fails the test on any unexpected console error."""
    tabs = []

    def opener(address, *, beside=None, script="", **options):
        options = {
            "viewport": {"width": 1280, "height": 800},
            "base_url": live_server.url,
            # A draw takes a second to play. Tests of motion ask for it with `MOVING`.
            "reduced_motion": "reduce",
            **options,
        }
        tabs.append(Tab(beside.page.context if beside else new_context(**options)))
        tabs[-1].page.add_init_script(script or ";")
        tabs[-1].page.goto(address)
        return tabs[-1]

    yield opener
    for tab in tabs:
        # A request still on its way would meet the database being emptied.
        tab.page.goto("about:blank")
    errors = {error for tab in tabs for error in tab.unexpected_errors()}
    assert not errors, "\n".join(errors)


@pytest.fixture(autouse=True)
def this_release():
    """A test of an upgrade leaves the server with another version."""
    yield
    page_version.cache_clear()


@pytest.fixture
def same_luck(monkeypatch):
    """Seeds the chains, and returns a script that takes the chance out of the browser.

    Requests take ids and tokens in no fixed order, so the chains need a generator of their own.
    """
    random = Random(1)
    monkeypatch.setattr(dealing, "new_seed", lambda: random.randbytes(32).hex())
    return "crypto.getRandomValues = (array) => array.map((_, index) => (index * 37) % 41);"


@pytest.fixture(scope="module")
def run(browser, live_server):
    """Calls a function, given as text, with one of the site's modules and an argument."""
    page = browser.new_page()
    page.goto(f"{live_server.url}/static/site/tokens.css")
    page.evaluate("async () => { await import('/static/verifier/rounds/every-game.js'); }")

    def evaluate(module, function, argument=None):
        return page.evaluate(
            f"async data => ({function})(await import('/static/{module}'), data)", argument
        )

    yield evaluate
    page.close()


@pytest.fixture(params=["site", "file"])
def verifier(request, open_tab, client, tmp_path):
    """The page on the site, and the offline file with no network."""
    if request.param == "site":
        return open_tab("/verify/")
    (tmp_path / "verifier.html").write_bytes(client.get("/verify/offline.html").content)
    return open_tab((tmp_path / "verifier.html").as_uri(), offline=True)


@pytest.fixture
def slow_tab(open_tab):
    """Opens a board whose replies take 400 ms."""

    def opener(address, **options):
        tab = open_tab(address, **options)
        tab.wait_for_review(0)
        link = {"offline": False, "latency": 400, "downloadThroughput": -1, "uploadThroughput": -1}
        tab.page.context.new_cdp_session(tab.page).send("Network.emulateNetworkConditions", link)
        return tab

    return opener
