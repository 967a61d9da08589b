"""One round of each game, and the offline verifier, outside Chromium."""

import json

import pytest

from games.table.models import Round
from tests.browser import other_engines
from tests.support import receipt_of


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in other_engines.OFFLINE.items():
            patch.setenv(name, value)
        with getattr(other_engines, request.param)() as started:
            started.set_window_size(1280, 900)
            yield started


@pytest.fixture
def window(driver, transactional_db):
    yield other_engines.Window(driver)
    # A request still on its way would meet the database being emptied.
    driver.get("about:blank")


LEAVE_WHILE_READING = """import("/static/verifier/archive.js").then(async (archive) => {
    await archive.allWitnessed();
    location.href = "/keno/";
    for (;;) await archive.allWitnessed();
})"""


def test_a_keno_ticket_matches_after_a_page_was_left_in_mid_transaction(window, live_server):
    window.visit(f"{live_server.url}/hilo/")
    window.driver.execute_script(LEAVE_WHILE_READING)
    window("#quick-pick")
    window.wait_until_loaded()
    window.press("#quick-pick")
    window(".tile :checked")
    window.play("#main-action")
    window.expect_verdict("match")


def test_a_hilo_run_matches(window, live_server):
    window.visit(f"{live_server.url}/hilo/")
    window.play("#main-action")
    window.play("button.call[name=move]")
    if Round.objects.get().is_open:
        window.play("#main-action")
    window.expect_verdict("match")


def test_a_bubble_question_matches(window, live_server):
    window.visit(f"{live_server.url}/bubble/")
    window.play("#main-action")
    window.play("#fold")
    window.expect_verdict("match")


def test_the_offline_verifier_tells_a_true_receipt_from_a_false_one(window, client, tmp_path):
    file = tmp_path / "verifier.html"
    file.write_bytes(client.get("/verify/offline.html").content)
    true = receipt_of("keno", 3)
    for receipt, verdict in ((true, "match"), (true | {"payout": "9.99"}, "mismatch")):
        window.visit(file.as_uri())
        window("#paste-text").send_keys(json.dumps(receipt))
        window("#paste-commitment").send_keys(true["head"])
        window.press("#paste .is-primary")
        window.expect_verdict(verdict)
