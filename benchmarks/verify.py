"""Checking a long history, in Python and in the page, beside the bare hashing that it needs."""

import hmac
import io
import json
import os
import tempfile
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any

import django
from django.core.management import call_command
from playwright.sync_api import Page, sync_playwright

from benchmarks.measuring import Targets, seconds

os.environ["DJANGO_SETTINGS_MODULE"] = "casino.settings"
django.setup()

from tests.browser.conftest import chromium_on_path  # noqa: E402
from tests.servers import Server  # noqa: E402
from tests.verifier.receipts import honest_chain  # noqa: E402

SIZES = (10_000, 100_000)
BARE_IN_BROWSER = """async (rounds) => {
    const { hmac, sha256 } = await import(
        new URL("../vendor/noble-hashes.js", document.querySelector("[src$='/site.js']").src)
    );
    const encoder = new TextEncoder();
    const inputs = JSON.parse(rounds);
    const start = performance.now();
    for (const [link, salt, round, draws] of inputs) {
        const key = encoder.encode(link);
        sha256(key);
        for (let at = 0; at < draws; at++) {
            hmac(sha256, key, encoder.encode(`${salt}-${round}-${at}`));
        }
    }
    return (performance.now() - start) / 1000;
}"""
WATCH_PAGE = """() => {
    globalThis.watched = new Promise((resolve) => files.addEventListener("change", () => {
        const start = performance.now();
        let [last, stall] = [start, 0];
        const timer = setInterval(() => {
            [stall, last] = [Math.max(stall, performance.now() - last), performance.now()];
            const verdict = document.querySelector("#result [data-verdict]")?.dataset.verdict;
            if (verdict) resolve([verdict, (last - start) / 1000, stall], clearInterval(timer));
        }, 10);
    }, { capture: true }));
}"""


def hashing_needed(receipts: list[dict[str, Any]]) -> list[tuple[str, str, int, int]]:
    return [
        (each["link"], each["salt"], each["round"], 2 * len(each.get("cards", [])) or 10)
        for each in receipts
    ]


def hash_only(rounds: list[tuple[str, str, int, int]]) -> None:
    for link, salt, number, draws in rounds:
        key = link.encode()
        sha256(key).hexdigest()
        for cursor in range(draws):
            hmac.digest(key, f"{salt}-{number}-{cursor}".encode(), "sha256")


def in_python(path: Path) -> float:
    return seconds(lambda: call_command("verify", str(path), stdout=io.StringIO()))


def in_page(page: Page, path: Path) -> tuple[float, float]:
    page.goto("/verify/")
    page.evaluate(WATCH_PAGE)
    page.set_input_files("#files", path)
    verdict, time, stall = page.evaluate("watched")
    assert verdict == "consistent"
    return time, stall


def compare(targets: Targets, name: str, times: list[float], bare: float) -> None:
    detail = f"{times[0]:.2f} s, then {times[1]:.2f} s"
    targets.at_most(f"{name}: time for ten times the rounds", times[1] / times[0], 12, detail)
    targets.at_most(f"{name}: time over bare hashing", times[1] / bare, 5, f"hashing {bare:.2f} s")


def main() -> None:
    random, targets = Random(1), Targets()
    games = ["keno", "hilo"] * (SIZES[-1] // 2000)
    receipts = [receipt for game in games for receipt in honest_chain(random, game, 1000)]
    needed = hashing_needed(receipts)
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{size}.json") for size in SIZES]
        for path, size in zip(paths, SIZES, strict=True):
            path.write_text(json.dumps(random.sample(receipts[:size], size)))
        compare(targets, "Python", list(map(in_python, paths)), seconds(lambda: hash_only(needed)))
        with Server(folder) as server, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium_on_path())
            page = browser.new_page(base_url=server.url)
            times, stalls = zip(*(in_page(page, path) for path in paths), strict=True)
            compare(
                targets, "Page", list(times), page.evaluate(BARE_IN_BROWSER, json.dumps(needed))
            )
            targets.at_most("Page: longest pause in ms", max(stalls), 100)
    targets.finish()


if __name__ == "__main__":
    main()
