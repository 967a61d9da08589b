"""Thirty learners behind one address, and a keno player at another, on one local server.

Times are shares of pokerkit's ICM for ten. `pip install pokerkit` first.
"""

import html
import random
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.measuring import Targets
from benchmarks.peer import icm_seconds
from tests.processes import ROOT, environment
from tests.servers import MANAGE, Player, Server, head_in

LEARNERS = 30
QUESTION_SECONDS = 30
# A whole table, and the first question of the next.
QUESTIONS_EACH = 6
# No request is sent again after so many seconds of its trial.
PATIENCE = {"staggered": QUESTIONS_EACH * QUESTION_SECONDS + 5, "together": 45, "greedy": 15}
GREEDY_TABS = 16
HTMX = {"HX-Request": "true"}
# The largest field that the calculator takes. Each request has stacks of its own.
COSTLY_SPOT = {
    "v": 3, "small_blind": 500, "big_blind": 1000, "prizes": "1: $900\n2-999: $10", "hero": "UTG",
    "hand": "A9s", "other_count": 990, "other_average": 15_000,
}  # fmt: skip
# Copies the newest player's one answer 5,000 times, and gives them 20,000 hands graded like it.
FILL = """
from games.bubble.models import Attempt, Question
from games.hands.models import ImportedHand, PlayedDecision, Tournament
model = Question.objects.values().latest("pk")
same = {name: model[name] for name in model.keys() - {"id", "public_id", "round_id"}}
questions = Question.objects.bulk_create(Question(**same) for _ in range(25_000))
answer = {"player_id": model["player_id"], "answer": "fold", "figures": model["figures"]}
Attempt.objects.bulk_create(
    Attempt(**answer, question=each, serial=serial)
    for serial, each in enumerate(questions[:5000], 2)
)
tournament = Tournament.objects.create(player_id=model["player_id"], room="PokerStars", number="1")
hands = ImportedHand.objects.bulk_create(
    ImportedHand(tournament=tournament, number=each.pk) for each in questions[5000:]
)
PlayedDecision.objects.bulk_create(
    PlayedDecision(hand=hand, turn=0, spot={}, option="fold", answer="fold", question=each, loss=0)
    for hand, each in zip(hands, questions[5000:])
)
"""


def visitor_at(server: Server, address: str) -> Player:
    """The server trusts this process as its proxy, and so takes its word for the address."""
    origin = f"https://127.0.0.1:{server.port}"
    forwarded = {"X-Forwarded-For": address, "X-Forwarded-Proto": "https", "Origin": origin}
    return Player(server, headers=forwarded)


def in_turn(send: Callable[[], Any], deadline: float) -> Any:
    """As static/site/waiting.js does."""
    while (reply := send()).status == HTTPStatus.TOO_MANY_REQUESTS:
        delay = int(reply.headers["Retry-After"]) + random.random()
        if time.monotonic() + delay > deadline:
            break
        time.sleep(delay)
    return reply


class Learner:
    def __init__(self, server: Server, address: str) -> None:
        self.browser = visitor_at(server, address)
        self.head = self.browser.head("bubble")

    def deal(self, deadline: float) -> float:
        """The seconds from the press to the question, which are infinite if it never came."""
        start = time.monotonic()
        send = partial(self.browser.post, "/bubble/deal/", HTMX, head=self.head, salt="class")
        self.reply = in_turn(send, deadline)
        return time.monotonic() - start if self.reply.status == HTTPStatus.OK else np.inf

    def load_parts(self, deadline: float) -> None:
        """Those that the last reply asks for as soon as it is shown."""
        for address in re.findall(r'hx-get="([^"]+)"\s+hx-trigger="load"', self.reply.text):
            in_turn(partial(self.browser.get, html.unescape(address)), deadline)

    def answer(self, deadline: float) -> None:
        self.load_parts(deadline)
        self.reply = self.browser.post("/bubble/answer/", HTMX, head=self.head, answer="fold")
        self.head = head_in(self.reply.text)
        self.load_parts(deadline)

    def study(self, start: float, deadline: float) -> list[float]:
        waits = []
        for number in range(QUESTIONS_EACH):
            time.sleep(max(start + number * QUESTION_SECONDS - time.monotonic(), 0))
            waits.append(self.deal(deadline))
            self.answer(deadline)
        return waits


def keep_asking(browser: Player, deadline: float) -> None:
    """Takes no notice of Retry-After."""
    while time.monotonic() < deadline:
        stacks = f"9 x 15000\n{random.randrange(5000, 30_000)}"
        browser.get("/bubble/calculator/", stacks=stacks, **COSTLY_SPOT)


def veteran_at(server: Server, folder: Path, address: str) -> Player:
    learner = Learner(server, address)
    learner.deal(np.inf)
    learner.answer(np.inf)
    command = [*MANAGE, "shell", "--no-imports", "-c", FILL]
    subprocess.run(command, env=environment(folder), cwd=ROOT, check=True)
    return learner.browser


def keep_sending(send: Callable[[], Any], deadline: float) -> None:
    while time.monotonic() < deadline:
        assert send().status < HTTPStatus.BAD_REQUEST


def beside_floods(player: Player, veteran: Player) -> dict[str, list[float]]:
    """Two requests that read a whole history, and are not marked as heavy work."""
    floods = {
        "a flood of the progress page": partial(veteran.get, "/bubble/progress/"),
        "a flood of today's drill": partial(veteran.post, "/bubble/today/"),
    }
    bets = {}
    for name, send in floods.items():
        job = partial(keep_sending, send, time.monotonic() + PATIENCE["greedy"])
        _, bets[name] = beside_bets(player, [job] * GREEDY_TABS)
    return bets


def beside_bets(player: Player, jobs: Iterable[Callable[[], Any]]) -> tuple[list[Any], list[float]]:
    """What each job returns when all run at once, and the seconds of each keno bet meanwhile."""
    head, bets = player.head("keno"), []
    with ThreadPoolExecutor(LEARNERS) as pool:
        running = [pool.submit(job) for job in jobs]
        while wait(running, timeout=0.25).not_done:
            start = time.monotonic()
            reply = player.keno(head, stake="0.01", headers=HTMX)
            bets.append(time.monotonic() - start)
            assert reply.status == HTTPStatus.OK
            head = head_in(reply.text)
    return [each.result() for each in running], bets


def run_trials(server: Server) -> tuple[list[float], list[float], dict[str, list[float]]]:
    """Each trial has an address of its own, so that it starts with a whole share of the solver."""
    player, bets = visitor_at(server, "192.0.2.1"), {}
    # The first deal of all also unpacks the equity tables.
    Learner(server, "192.0.2.2").deal(np.inf)

    learners = [Learner(server, "192.0.2.3") for _ in range(LEARNERS)]
    now = time.monotonic()
    starts = np.linspace(now, now + QUESTION_SECONDS, LEARNERS, endpoint=False)
    jobs: list[Callable[[], Any]] = [
        partial(learner.study, start, now + PATIENCE["staggered"])
        for learner, start in zip(learners, starts, strict=True)
    ]
    staggered, bets["a class at work"] = beside_bets(player, jobs)

    learners = [Learner(server, "192.0.2.4") for _ in range(LEARNERS)]
    jobs = [partial(each.deal, time.monotonic() + PATIENCE["together"]) for each in learners]
    together, bets["a class dealing together"] = beside_bets(player, jobs)

    greedy = visitor_at(server, "192.0.2.5")
    jobs = [partial(keep_asking, greedy, time.monotonic() + PATIENCE["greedy"])] * GREEDY_TABS
    _, bets["one greedy visitor"] = beside_bets(player, jobs)
    return np.concatenate(staggered).tolist(), together, bets


def main() -> None:
    yardstick, targets = icm_seconds(), Targets()

    def compare(name: str, times: list[float], target: float) -> None:
        slow = float(np.percentile(times, 95, method="inverted_cdf"))
        detail = f"{slow:.2f} s against {yardstick:.2f} s, of {len(times)}"
        targets.at_most(f"{name}, 95th percentile", slow / yardstick, target, detail)

    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), TRUSTED_PROXY="127.0.0.1") as server,
    ):
        staggered, together, bets = run_trials(server)
        veteran = veteran_at(server, Path(folder), "192.0.2.6")
        bets |= beside_floods(visitor_at(server, "192.0.2.1"), veteran)
    compare("A deal, with the class staggered", staggered, 1)
    dealt = np.isfinite(together).sum()
    targets.at_least("Dealt together", dealt, LEARNERS, f"the last in {max(together):.1f} s")
    for name, times in bets.items():
        compare(f"A keno bet beside {name}", times, 1 / 10)
    targets.finish()


if __name__ == "__main__":
    main()
