import re
from contextlib import suppress
from random import Random

import pytest
from django.core.management import call_command

from games.verifier.checks.histories import History
from games.verifier.reading.documents import read_document
from tests.verifier.copies import CASES, sheet, untied
from tests.verifier.receipts import GAMES, honest_chain


@pytest.mark.parametrize("case", CASES)
def test_the_command_checks_a_copy_and_a_history_against_each_other(case, tmp_path, capsys):
    files, verdict, rounds, words = CASES[case]
    for number, data in enumerate(files):
        (tmp_path / str(number)).write_bytes(data)
    with suppress(SystemExit):
        call_command("verify", *sorted(tmp_path.iterdir()))
    printed = capsys.readouterr().out
    word, *counts = re.search(
        r"(.+): (\d+) match, (\d+) consistent, (\d+) mismatch, (\d+) not", printed
    ).groups()
    assert word == untied(verdict).upper().replace("-", " ")
    assert sum(map(int, counts)) == rounds
    assert words in printed


@pytest.mark.parametrize("game", GAMES)
def test_a_salt_that_was_really_damaged_is_never_accused(game):
    damaged = [each | {"salt": "a?o"} for each in honest_chain(Random(4), game, 1000, ["año"])]
    report = History(read_document(sheet(*damaged), "")).check()
    assert report.counts["mismatch"] == 0
    assert report.counts["not-checked"] > 990
