import csv
import io
from datetime import UTC, datetime

import pytest

from games.table.models import Round
from games.table.rounds import history, views
from games.verifier.checks.histories import History
from games.verifier.reading.documents import read_document
from tests.verifier.receipts import SALTS


@pytest.fixture
def played(guest):
    for salt in SALTS:
        guest.keno(salt=salt)
    guest.hilo()
    guest.finish_run()
    guest.deal()
    guest.answer("fold")
    return guest


@pytest.mark.parametrize("address", ["/history.json", "/history.csv"])
def test_an_export_streams_in_batches_and_verifies(played, address, monkeypatch):
    monkeypatch.setattr(history, "BATCH", 3)
    Round.objects.update(played_at=datetime(2026, 1, 1, tzinfo=UTC))
    assert len(list(played.get(address).streaming_content)) > 4
    report = History(read_document(played.download(address), "")).check()
    assert (report.status, report.counts) == ("match", {"match": len(SALTS) + 2})


def test_a_salt_stays_text_in_the_page_and_in_a_spreadsheet(played):
    assert "&lt;b&gt;" in played.get("/history/").text
    assert "<b>" not in played.get("/history/").text
    rows = list(csv.DictReader(io.StringIO(played.download("/history.csv").decode("utf-8-sig"))))
    assert [row["salt"] for row in rows[: len(SALTS)]] == [f"s:{salt}" for salt in SALTS]
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())


def test_exports_and_the_page_share_their_filters(played):
    Round.objects.filter(game="hilo").update(played_at=datetime(2026, 3, 9, 23, 59, tzinfo=UTC))
    assert [r["game"] for r in played.receipts(since="2026-03-09", until="2026-03-09")] == ["hilo"]
    assert played.receipts(game="keno", until="2026-03-09") == []
    won, lost = (played.receipts(game="keno", result=result) for result in ("won", "lost"))
    assert {r["payout"] for r in lost} <= {"0.00"}
    assert "0.00" not in {r["payout"] for r in won}
    assert len(won + lost) == len(SALTS)
    assert played.get("/history/", game="bubble").text.count("data-receipt=") == 1


def test_the_page_is_paged_and_keeps_its_filter(played, monkeypatch):
    monkeypatch.setattr(views, "PAGE_SIZE", 3)
    page = played.get("/history/", game="keno", page=2).text
    assert "Page 2 of 3" in page
    assert "?game=keno&amp;page=3" in page


@pytest.mark.parametrize("address", ["/history/", "/history.csv"])
def test_a_bad_filter_is_named(guest, address):
    reply = guest.get(address, since="2026-02-02", until="2026-01-01")
    assert reply.status_code == 422
    assert "before the first" in reply.text
