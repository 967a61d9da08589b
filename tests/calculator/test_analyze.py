import json
import re
import subprocess
import sys

import pytest
from django.core.management import call_command

from games.poker.solver.search import Equilibrium
from tests.poker.spots import lesson
from tests.processes import ROOT, manage
from tests.support import DATA, known


def test_it_prints_the_lessons_price_and_creates_no_file(tmp_path):
    done = manage("analyze", DATA / "lesson-spot.json", data_dir=tmp_path / "data")
    figures, worked = json.loads(done.stdout), known("lesson")["lesson"]
    # The worked hand leaves out the folded cards, which change only the equity and so the gains.
    assert figures.keys() == {*worked, "gain", "options", "converged"}
    assert all(figures[key] == worked[key] for key in worked.keys() - {"equity", "ev"})
    assert figures["gain"] < worked["ev"]["bounty"]
    assert not list(tmp_path.iterdir())


def test_with_no_switches_it_counts_the_seats_behind_and_folds_92o(tmp_path):
    done = manage("analyze", DATA / "wrong-by-default.json", data_dir=tmp_path)
    figures = json.loads(done.stdout)
    assert figures["decision"] == "fold"
    assert figures["options"]["all in"] == figures["gain"] == pytest.approx(-12.77, rel=0.1)


def test_numbers_may_be_in_quotes(tmp_path):
    text = (DATA / "wrong-by-default.json").read_text(encoding="utf-8")
    quoted = re.sub(r"(?<=[ \[])\d+", r'"\g<0>"', text)
    plain, found = (
        manage("analyze", "-", stdin=each, data_dir=tmp_path) for each in (text, quoted)
    )
    assert (found.returncode, found.stdout) == (0, plain.stdout)


def test_it_looks_ahead_when_asked(tmp_path):
    done = manage("analyze", "--ahead", DATA / "blind-is-coming.json", data_dir=tmp_path)
    figures = json.loads(done.stdout)
    assert figures["gain"] < 0 < figures["ahead"]["error"] < figures["ahead"]["gain"]
    assert sum(figures["ahead"]["values"]) == pytest.approx(100, abs=0.001)


def test_it_prints_every_option_and_may_decide_to_raise(tmp_path):
    spot = {"seats": [{"stack": 2500}] * 3, "blinds": [50, 100], "payouts": [1000], "hero": 0}
    done = manage("analyze", "-", stdin=json.dumps(spot | {"hand": "AA"}), data_dir=tmp_path)
    figures = json.loads(done.stdout)
    assert (list(figures["options"]), figures["decision"]) == (["fold", "raise", "all in"], "raise")


def test_it_says_when_a_solution_has_not_converged(monkeypatch, capsys):
    monkeypatch.setattr(Equilibrium, "converged", False)
    call_command("analyze", DATA / "lesson-spot.json")
    assert json.loads(capsys.readouterr().out)["converged"] is False


def test_it_reads_a_file_saved_as_utf_16(tmp_path):
    (tmp_path / "spot.json").write_text(json.dumps(lesson()), encoding="utf-16")
    assert '"fold"' in manage("analyze", tmp_path / "spot.json", data_dir=tmp_path).stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "not valid JSON"), ("[]", "must be an object"), ('{"ante":1,"ante":2}', "appears twice")],
)
def test_bad_input_exits_2_with_one_line(tmp_path, text, cause):
    done = manage("analyze", "-", stdin=text, data_dir=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_the_poker_package_needs_no_django():
    code = "import sys, games.poker; print('django' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"False"
