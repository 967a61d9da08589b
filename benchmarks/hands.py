"""Reading 2,000 and 20,000 hands, and listing 20,000."""

import io
import os
import re
import tracemalloc
import zipfile
from itertools import cycle
from pathlib import Path
from time import process_time

import django
from django.apps import apps
from django.core.management import call_command
from django.test import Client
from django.test.utils import setup_test_environment

from benchmarks.measuring import Targets, seconds
from games.poker import read_hands
from games.poker.histories.files import MAX_BYTES
from games.text import decode

DATA = Path(__file__).parent.parent / "tests/data"
BEFORE_NUMBER = re.compile(r"(?i:Hand #TM|Hand #|Game #|HandId: #|Game ID: |for Game )")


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


def seconds_to_list(count: int) -> float:
    """On a database of its own. A few hands are graded, and the rest are given the same result."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("GLASSHOUSE_DATABASE_URL", None)
    django.setup()
    setup_test_environment()
    call_command("migrate", verbosity=0)
    hands, client = apps.get_model("bubble", "ImportedHand").objects, Client()
    client.post("/bubble/hands/", {"files": io.BytesIO(history_of(count))})
    while hands.exclude(question=None).count() < 25:
        client.post("/bubble/hands/grade/")
    hands.filter(is_pending=True).update(is_pending=False, missing="details", loss=0)
    assert f"<dd>{count:,}</dd>" in client.get("/bubble/hands/").text
    return seconds(lambda: client.get("/bubble/hands/"), clock=process_time)


def main() -> None:
    targets = Targets()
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
