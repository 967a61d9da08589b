"""Reading 2,000 and 20,000 hands, listing 20,000, and grading whole tournaments.

Grading is timed on the files that are named, beside pokerkit (`pip install pokerkit`).
"""

import argparse
import io
import os
import re
import tracemalloc
import zipfile
from itertools import cycle
from pathlib import Path
from time import process_time
from typing import Any

import django
from django.apps import apps
from django.core.management import call_command
from django.test import Client
from django.test.utils import setup_test_environment

from benchmarks.measuring import Targets, seconds
from benchmarks.peer import icm_seconds
from games.poker import read_hands
from games.poker.histories.files import MAX_BYTES
from games.poker.tournament.typical import typical_prizes
from games.text import decode

DATA = Path(__file__).parent.parent / "tests/data"
BEFORE_NUMBER = re.compile(r"(?i:Hand #TM|Hand #|Game #|HandId: #|Game ID: |for Game )")
# For whatever a tournament's files do not say.
DETAILS = {"entrants": 180, "starting_stack": 10_000, "prize_pool": 1800, "starting_bounty": 5}


def history_of(count: int) -> bytes:
    """The test hands of every room over and over, each with a number of its own."""
    paths = sorted([*DATA.glob("hands/*.txt"), *DATA.glob("rooms/*.txt")])
    text = "\n\n".join(str(decode(path.read_bytes())) for path in paths)
    hands = cycle(re.split(r"\n{2,}", text.strip()))
    numbered = (BEFORE_NUMBER.sub(rf"\g<0>{index}0", next(hands), 1) for index in range(count))
    return "\n\n".join(numbered).encode()


def megabytes_to_read(data: bytes, count: int) -> float:
    tracemalloc.start()
    assert len(read_hands(data).hands) == count
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    return peak


def short_lines() -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("lines.txt", "ab\n" * (MAX_BYTES // 3))
    return data.getvalue()


def measure(count: int) -> tuple[float, float]:
    data = history_of(count)
    time = seconds(lambda: read_hands(data), number=20_000 // count, clock=process_time)
    return time, megabytes_to_read(data, count)


def start_site() -> None:
    """On a database of its own."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("GLASSHOUSE_DATABASE_URL", None)
    django.setup()
    setup_test_environment()
    call_command("migrate", verbosity=0)


def rows_of(model: str) -> Any:
    return apps.get_model("hands", model).objects


def details_for(tournament: Any) -> dict[str, Any]:
    """Typical prizes, so that every decision is priced in money and put in doubt."""
    details = DETAILS | tournament.summary
    if "entrants" in tournament.summary:
        del details["starting_stack"]
    prizes = typical_prizes(details["entrants"], details["prize_pool"], is_progressive=False)
    knockouts = "progressive" if tournament.lists_bounties else "none"
    return {"payouts": list(prizes), "knockouts": knockouts, **details}


def seconds_to_grade(paths: list[Path]) -> tuple[float, int]:
    """The mean for a decision, through the list's own queue, and how many there are."""
    client, waiting = Client(), rows_of("ImportedHand").filter(is_pending=True)
    client.post("/bubble/hands/", {"files": [io.BytesIO(path.read_bytes()) for path in paths]})
    for tournament in rows_of("Tournament").all():
        tournament.details = details_for(tournament)
        tournament.save()
    start = process_time()
    while waiting.exists():
        # Or the address would spend most of each minute waiting for its next allowance.
        apps.get_model("table", "RateCount").objects.all().delete()
        client.post("/bubble/hands/grade/")
    time, count = process_time() - start, rows_of("PlayedDecision").count()
    assert not rows_of("ImportedHand").exclude(missing="").exists()
    client.post("/bubble/hands/delete/")
    return time / count, count


def seconds_to_list(count: int) -> float:
    """A few hands are graded, and the rest are each given a decision with no loss."""
    hands, decisions, client = rows_of("ImportedHand"), rows_of("PlayedDecision"), Client()
    client.post("/bubble/hands/", {"files": io.BytesIO(history_of(count))})
    while decisions.count() < 25:
        client.post("/bubble/hands/grade/")
    waiting = hands.filter(is_pending=True)
    played = {"turn": 0, "spot": {}, "option": "fold", "answer": "fold", "loss": 0}
    decisions.bulk_create(decisions.model(hand=hand, **played) for hand in waiting.only("pk"))
    waiting.update(is_pending=False, missing="details")
    assert f"<dd>{count:,}</dd>" in client.get("/bubble/hands/").text
    return seconds(lambda: client.get("/bubble/hands/"), clock=process_time)


def check_grading(targets: Targets, paths: list[Path]) -> None:
    mean, count = seconds_to_grade(paths)
    peer = icm_seconds()
    detail = f"{mean:.2f} s against {peer:.1f} s, over {count} decisions"
    targets.at_least("Grading a decision, mean, times faster", peer / mean, 8, detail)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="histories and summaries to grade")
    paths = parser.parse_args().files
    targets = Targets()
    start_site()
    check_grading(targets, paths)
    (short, small), (long, large) = measure(2000), measure(20_000)
    targets.at_most(
        "Time for ten times the hands", long / short, 12, f"{short:.2f} s, then {long:.2f} s"
    )
    targets.at_most(
        "Memory for ten times the hands", large / small, 12, f"{small:.0f} MB, then {large:.0f} MB"
    )
    targets.at_least("Hands a second", 20_000 / long, 2000)
    hostile = megabytes_to_read(short_lines(), 0)
    targets.at_most("Memory for short lines, over 20,000 hands", hostile / large, 1)
    listing = seconds_to_list(20_000)
    targets.at_most("Listing them, over reading them", listing / long, 0.05, f"{listing:.2f} s")
    targets.finish()


if __name__ == "__main__":
    main()
