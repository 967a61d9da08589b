import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import chain, repeat

import pytest
from django.conf import settings
from django.test import Client

from casino.logs import RedactingFormatter
from games.bubble.models import Question
from games.hands.models import PlayedDecision
from games.table import limits
from games.table.models import Player as StoredPlayer
from games.table.models import RateCount
from games.table.rounds import history
from tests.poker.histories.texts import STARS
from tests.servers import Player, Visitor
from tests.support import HTMX

PUBLIC = {"ALLOWED_HOSTS": "casino.example", "TRUSTED_PROXY": "127.0.0.1"}
FROM_PROXY = {
    "Host": "casino.example",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-For": "198.51.100.7",
}


@pytest.fixture
def still_clock(monkeypatch):
    monkeypatch.setattr(limits, "now", lambda: 1_800_000_010)


@contextmanager
def slots_held_by(*addresses):
    with ExitStack() as taken:
        for address in addresses:
            taken.enter_context(limits.HEAVY_SLOTS.taken_by(address))
        yield


def test_the_deployment_checks_are_clean(site):
    done = site.manage("check", "--deploy", "--fail-level", "WARNING", **PUBLIC)
    assert done.returncode == 0, done.stderr


def test_it_plays_behind_a_proxy_with_secure_cookies(site):
    server = site.start(**PUBLIC)
    player = Player(server, headers=FROM_PROXY | {"Origin": "https://casino.example"})
    reply = player.keno()
    assert reply.status == 303
    assert "Secure" in reply.headers["Set-Cookie"]
    assert reply.headers["Strict-Transport-Security"] == "max-age=31536000; includeSubDomains"
    assert [Visitor(server).get(address).status for address in ("/", "/health/")] == [301, 200]
    assert Visitor(server, headers=FROM_PROXY | {"Host": "other.example"}).get("/").status == 400


def test_a_log_line_loses_its_links_even_inside_a_traceback():
    error = ValueError(f"Failing row contains ({'ab' * 32})")
    record = logging.LogRecord(
        "django", logging.ERROR, "", 1, "at /rounds/%s/", ("c" * 32,), (ValueError, error, None)
    )
    line = RedactingFormatter().format(record)
    assert line.count("[redacted]") == 2
    assert settings.LOGGING["formatters"]["plain"]["class"].endswith("RedactingFormatter")


@pytest.mark.parametrize("name", ["glasshouse_player", "glasshouse_player_3fa9c2d1"])
def test_a_log_line_loses_a_cookie_whatever_its_token_looks_like(name):
    record = logging.makeLogRecord({"msg": f"Cookie: {name}=Zx-9_q; django_language=es"})
    assert RedactingFormatter().format(record) == "Cookie: [redacted]; django_language=es"


@pytest.mark.parametrize(
    ("limit", "method", "address"),
    [
        ("GUESTS", "get", "/hilo/"),
        ("SIMULATORS", "get", "/keno/odds/what-if/?rounds=5"),
        ("IMPORTS", "post", "/bubble/hands/"),
        ("RECOVERY", "post", "/wallet/recover/"),
    ],
)
def test_each_limit_gives_a_clear_429_to_that_address_alone(
    db, still_clock, monkeypatch, rf, limit, method, address
):
    def ask(origin):
        return getattr(Client(REMOTE_ADDR=origin), method)(
            address, {"text": "x"} if method == "post" else None
        )

    for _ in range(getattr(limits, limit).most - 1):
        limits.count(rf.get("/", REMOTE_ADDR="2001:db8::1"), getattr(limits, limit))
    assert ask("2001:db8::2").status_code != 429
    guests = StoredPlayer.objects.count()
    refused = ask("2001:db8::3")
    assert (refused.status_code, StoredPlayer.objects.count()) == (429, guests)
    assert f"Try again in {refused['Retry-After']} s" in refused.text
    assert ask("2001:db8:1::1").status_code != 429
    monkeypatch.setattr(limits, "now", lambda: 1_800_000_610)
    assert ask("2001:db8::3").status_code != 429


def test_the_solver_is_shared_out_by_processor_time(db, still_clock, monkeypatch, rf):
    def work(seconds, origin="192.0.2.1"):
        monkeypatch.setattr(limits.time, "thread_time", iter([7, 7 + seconds]).__next__)
        with limits.heavy_work(rf.get("/", REMOTE_ADDR=origin), limits.SOLVER):
            pass

    for _ in range(130):
        work(0.125)
    work(28.5)
    work(5)
    assert RateCount.objects.get().uses == 49_750
    refused = Client(REMOTE_ADDR="192.0.2.1").get("/bubble/lesson/")
    assert (refused.status_code, refused["Retry-After"]) == (429, "50")
    assert '<meta name="retry-after" content="50">' in refused.text
    work(1, origin="192.0.2.2")
    monkeypatch.setattr(limits, "now", lambda: 1_800_000_060)
    work(1)


def test_a_use_at_the_turn_of_the_minute_counts_and_old_counts_go(db, monkeypatch, rf):
    RateCount.objects.create(key="old", ends=1_700_000_000)
    clock = chain([1_800_000_059], repeat(1_800_000_060))
    monkeypatch.setattr(limits, "now", lambda: next(clock))
    limits.count(rf.get("/"), limits.GUESTS)
    assert list(RateCount.objects.values_list("uses", "ends")) == [(1, 1_800_000_060)]


def test_bets_go_on_while_every_heavy_slot_is_taken(guest):
    with slots_held_by("one", "two", "three"):
        assert [guest.deal().status_code, guest.keno().status_code] == [429, 303]
    assert guest.deal().status_code == 303


def test_one_address_cannot_take_every_heavy_slot(db):
    with slots_held_by("192.0.2.1", "192.0.2.1"):
        replies = [Client(REMOTE_ADDR=f"192.0.2.{n}").get("/bubble/lesson/") for n in (1, 2)]
    assert [reply.status_code for reply in replies] == [429, 200]


def test_explaining_an_imported_hand_is_heavy_work(guest):
    guest.client.post("/bubble/hands/", {"text": STARS})
    guest.client.post("/bubble/hands/grade/")
    decision = PlayedDecision.objects.exclude(question=None).first()
    # Only a question that is priced in money is asked again.
    Question.objects.update(currency="$")
    addresses = [decision.hand.get_absolute_url(), decision.question.get_absolute_url()]
    with slots_held_by("one", "two", "three"):
        assert [guest.get(address).status_code for address in addresses] == [429, 429]
    assert guest.get(addresses[0]).status_code == 200


def test_visitors_forwarded_as_mapped_addresses_are_counted_apart(site):
    server = site.start(**PUBLIC)

    def guesses(address, count):
        forwarded = {"X-Forwarded-For": address, "Origin": "https://casino.example"}
        player = Player(server, headers=FROM_PROXY | forwarded)
        return {player.post("/wallet/recover/", code="x").status for _ in range(count)}

    # Twice the limit and one, in case the clock starts a new stretch midway.
    assert guesses("::ffff:192.0.2.1", 2 * limits.RECOVERY.most + 1) == {422, 429}
    assert guesses("::ffff:192.0.2.2", 1) == {422}


def test_behind_two_proxies_visitors_are_counted_apart_and_cannot_forge_an_address(site):
    server = site.start(**PUBLIC, PROXY_COUNT=2)

    def guess(forged, visitor):
        hops = f"203.0.113.{forged}, 192.0.2.{visitor}, 198.51.100.7"
        forwarded = {"X-Forwarded-For": hops, "Origin": "https://casino.example"}
        return Player(server, headers=FROM_PROXY | forwarded).post("/wallet/recover/", code="x")

    assert {guess(forged, 1).status for forged in range(2 * limits.RECOVERY.most + 1)} == {422, 429}
    assert guess(0, 2).status == 422


def test_long_exports_are_heavy_work_and_short_ones_are_not(guest, still_clock, monkeypatch):
    guest.keno()
    guest.keno()
    with slots_held_by("one", "two", "three"):
        assert guest.get("/history.csv").status_code == 200
        monkeypatch.setattr(history, "BATCH", 1)
        assert guest.get("/history.csv").status_code == 429
    for _ in range(limits.EXPORTS.most):
        assert guest.download("/history.json").count(b'"link"') == 2
    assert guest.get("/history.json").status_code == 429


def test_a_stream_holds_its_slot_until_it_is_closed_even_unread(db, rf):
    stream = limits.heavy_stream(rf.get("/"), limits.EXPORTS, iter("abc"))
    assert limits.HEAVY_SLOTS.holders == ["127.0.0.1"]
    stream.close()
    assert limits.HEAVY_SLOTS.holders == []


def test_a_flood_of_the_solver_is_turned_away_while_another_player_bets(site):
    server = site.start()
    player = Player(server)
    spot = {"small_blind": 50, "big_blind": 100, "prizes": "1-7: 10", "hero": "UTG", "hand": "AA"}

    def solve(index):
        return (
            Visitor(server)
            .get("/bubble/calculator/", v=3, stacks=f"8 x {1000 + index}\n700", **spot)
            .status
        )

    with ThreadPoolExecutor(16) as pool:
        flood = pool.map(solve, range(160))
        assert [player.keno().status for _ in range(10)] == [303] * 10
    assert set(flood) == {200, 429}


@pytest.mark.parametrize(("address", "megabytes"), [("/keno/bet/", 1), ("/bubble/hands/", 20)])
def test_too_large_a_request_is_refused_unread(guest, address, megabytes):
    reply = guest.client.post(address, CONTENT_LENGTH=str((megabytes + 2) * 2**20))
    assert reply.status_code == 413
    assert f"limit here is {megabytes} MB" in reply.text


def test_a_keno_bet_makes_a_fixed_number_of_queries(guest, django_assert_num_queries):
    guest.keno()
    ticket = {
        "head": guest.chain("keno").head,
        "salt": "s",
        "stake": "1",
        "level": "low",
        "picks": 1,
    }
    # The player; begin; the chain; the round, ledger, balance and chain written; commit.
    with django_assert_num_queries(8):
        assert guest.client.post("/keno/bet/", ticket, headers=HTMX).status_code == 200
