import hmac
import json
import re
from decimal import Decimal
from math import prod

from django.core.management import call_command

from games.verifier.checks.receipts import check_receipt
from games.verifier.operators.claims import check_claim
from tests.processes import ROOT

MANUAL = (ROOT / "docs/fairness.md").read_text(encoding="utf-8")
RECEIPT = json.loads(re.search(r"```json\n(.*?)```", MANUAL, re.DOTALL)[1])


def test_the_worked_round_matches():
    assert [check.status for check in check_receipt(RECEIPT)] == ["match"] * 4


def test_its_table_follows_from_the_recipe_on_the_page():
    rows = re.findall(r"\| (\d) \| `(\w{16})` \| ([\d.]+) \| (\d+) \| (\d+) \| `(\w)` \|", MANUAL)
    for cursor, start, fraction, options, index, _ in rows:
        message = f"{RECEIPT['salt']}-{RECEIPT['round']}-{cursor}"
        assert (
            hmac.new(RECEIPT["link"].encode(), message.encode(), "sha256").hexdigest()[:16] == start
        )
        assert f"{int(start, 16) / 2**64:.6f}" == fraction
        assert int(float(fraction) * int(options)) == int(index)
    assert "".join(row[-1] for row in rows) == "".join(RECEIPT["cards"])


def test_its_arithmetic_is_right():
    factors, exact, result = re.search(
        r"floor2\(([\d. ×]+)\) = floor2\((.+)\) = (.+)`", MANUAL
    ).groups()
    assert prod(map(Decimal, factors.split("×"))) == Decimal(exact)
    assert exact[:4] == result == RECEIPT["multiplier"]


def test_the_claim_in_the_manual_matches():
    page = (ROOT / "docs/operators.md").read_text(encoding="utf-8")
    review = check_claim(json.loads(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1]))
    assert [check.status for check in review.checks] == ["match"] * 2
    assert review.is_draw_only


def test_the_command_prints_what_the_manual_shows(tmp_path, capsys):
    path = tmp_path / "round.json"
    path.write_text(json.dumps(RECEIPT), encoding="utf-8")
    call_command("verify", str(path))
    assert f"$ glasshouse verify round.json\n{capsys.readouterr().out}```" in MANUAL
