import json
from unittest.mock import Mock

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F, Value
from django.db.models.functions import Replace

from games.table.models import Chain, LedgerEntry, Player, Round
from games.verifier.audit import find_faults
from tests.processes import manage
from tests.support import receipt_of
from tests.verifier.operators.claims import HASH, UNPAID_WIN

GOOD = receipt_of("hilo", 6)


@pytest.mark.parametrize(
    ("receipts", "code", "line"),
    [
        ([GOOD], 0, "(hilo round 6): void"),
        ([GOOD | {"payout": "9.00"}, {}], 1, "“payout” is 9.00, but the rules give 4.00"),
        ([GOOD, {"format": 3}], 2, "not format 3"),
        ([], 2, "nothing here to check"),
    ],
)
def test_verify_exits_by_its_verdict_and_creates_no_file(tmp_path, receipts, code, line):
    done = manage("verify", "-", stdin=json.dumps(receipts), data_dir=tmp_path / "data")
    assert done.returncode == code
    assert line in done.stdout
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("receipts", "commitment", "code", "words"),
    [
        ([GOOD], "", 0, "CONSISTENT: 0 match, 1 consistent"),
        ([GOOD], f" 0x{GOOD['head'].upper()} ", 0, "MATCH: 1 match, 0 consistent"),
        ([GOOD], "0" * 64, 1, "You were shown the commitment"),
        ([GOOD], GOOD["link"], 1, "That is this round’s revealed hash"),
        ([GOOD | {"head": GOOD["link"], "link": GOOD["head"]}], "", 1, "in each other’s places"),
        ([GOOD], "abc", 2, "a hash has 64"),
        ([GOOD, GOOD], GOOD["head"], 2, "belongs to one receipt"),
        ([UNPAID_WIN], HASH, 0, "1 with the prize not checked"),
    ],
)
def test_only_a_commitment_makes_a_match(tmp_path, receipts, commitment, code, words):
    arguments = ["verify", "--commitment", commitment, "-"]
    done = manage(*arguments, stdin=json.dumps(receipts), data_dir=tmp_path)
    assert (done.returncode, words in done.stdout + done.stderr) == (code, True)


def test_verify_goes_on_past_a_file_that_is_missing_or_too_large(tmp_path):
    (tmp_path / "good.json").write_text(json.dumps(GOOD))
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(100 * 1024 * 1024 + 1)
    done = manage(
        "verify",
        *(tmp_path / f"{name}.json" for name in ("none", "huge", "good")),
        data_dir=tmp_path,
    )
    assert done.returncode == 2
    assert all(
        words in done.stdout for words in ("cannot be read", "limit of 100 MB", "1 consistent")
    )


def test_verify_counts_its_limits_over_all_the_files(tmp_path, capsys):
    (tmp_path / "padded.json").write_text(json.dumps(GOOD | {"note": "[" * 2_000_000}))
    with pytest.raises(SystemExit, match="2"):
        call_command("verify", tmp_path / "padded.json", tmp_path / "padded.json")
    printed = capsys.readouterr().out
    assert "3 million lists" in printed
    assert "1 consistent" in printed


def test_verify_says_when_memory_runs_out(tmp_path, monkeypatch):
    (tmp_path / "good.json").write_text(json.dumps(GOOD))
    monkeypatch.setattr(
        "games.verifier.reading.documents.parse_json", Mock(side_effect=MemoryError)
    )
    with pytest.raises(CommandError, match="not enough memory") as refusal:
        call_command("verify", tmp_path / "good.json")
    assert refusal.value.returncode == 2


@pytest.fixture
def played(guest):
    guest.keno()
    guest.keno()
    guest.deal()
    guest.answer("fold")
    guest.deal()
    guest.hilo()
    guest.move("skip")


def test_audit_passes_an_honest_database(played, capsys):
    call_command("audit")
    assert capsys.readouterr().out == "Rounds: 5. Ledgers: 1. Faults: 0.\n"


def keno_rounds():
    return Round.objects.filter(game="keno", number=1)


@pytest.mark.parametrize(
    ("corrupt", "fault"),
    [
        (lambda: Player.objects.update(balance=F("balance") + 1), "the ledger adds up to"),
        (lambda: keno_rounds().update(payout=F("payout") + 1), "payout is not the stored one"),
        (lambda: keno_rounds().update(receipt_json="{"), "cannot be read"),
        (
            lambda: keno_rounds().update(
                receipt_json=Replace("receipt_json", Value(':"salt"'), Value(':"x"'))
            ),
            "the draw gives",
        ),
        (lambda: keno_rounds().update(stake=7), "not its stake and payout"),
        (lambda: keno_rounds().delete(), "the stored ones are not those"),
        (
            lambda: LedgerEntry.objects.filter(kind="stake").update(round=None),
            "belongs to no round",
        ),
        (lambda: Chain.objects.update(seed="1" * 64), "does not follow from its seed"),
        (
            lambda: Round.objects.filter(game="hilo").update(state={"cards": ["Ac"] * 9}),
            "dealt so far",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_audit_finds_a_corrupted_row(played, corrupt, fault):
    corrupt()
    assert fault in " ".join(find_faults())
    with pytest.raises(SystemExit, match="1"):
        call_command("audit")
