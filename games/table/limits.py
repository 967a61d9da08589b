"""Keeps one visitor from using up a server that others are playing on.

No thread ever waits here. Heavy work that cannot start is answered 429, and the page asks again:
see static/site/waiting.js. Work that is not marked as heavy is still held to its address's share
of the threads, by casino/serving/turns.py.
"""

import ipaddress
import math
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import wraps
from typing import Any, NamedTuple, TypeVar, cast

from django.db import OperationalError
from django.db.models import F
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from games.table.models import RateCount

View = TypeVar("View", bound=Callable[..., Any])


class Limit(NamedTuple):
    name: str
    most: int
    seconds: int = 60


GUESTS = Limit("guests", 120)
# In milliseconds of processor time. Thirty learners at a question every 30 seconds fit in it.
SOLVER = Limit("solver", 45_000)
SIMULATORS = Limit("simulators", 30)
IMPORTS = Limit("imports", 20)
STORED_HANDS = Limit("stored hands", 100_000, seconds=24 * 60 * 60)
EXPORTS = Limit("exports", 10)
RECOVERY = Limit("recovery", 10, seconds=600)
GRACE_SECONDS = 60


class TooManyError(Exception):
    def __init__(self, wait: int) -> None:
        self.wait = wait


class BusyError(TooManyError):
    """The visitor did nothing wrong, and only has to wait their turn."""


class Slots:
    """Room for a few things at once, of which no one address can take all."""

    def __init__(self, total: int, for_one_address: int) -> None:
        self.total, self.for_one_address = total, for_one_address
        self.holders: list[str] = []
        self.lock = threading.Lock()

    @contextmanager
    def taken_by(self, address: str) -> Iterator[None]:
        with self.lock:
            is_full = len(self.holders) >= self.total
            if is_full or self.holders.count(address) >= self.for_one_address:
                raise BusyError(1)
            self.holders.append(address)
        try:
            yield
        finally:
            with self.lock:
                self.holders.remove(address)


# Well under the server's thread count, so that some threads are always free for bets.
HEAVY_SLOTS = Slots(total=3, for_one_address=2)


def address_in(environ: Mapping[str, str]) -> str:
    text = environ.get("REMOTE_ADDR", "")
    if text.lower() == "::ffff":
        # Waitress takes the end of a forwarded ::ffff:192.0.2.1 for a port.
        text = environ.get("REMOTE_PORT", "")
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        # One IPv6 subscriber has a whole /64 to choose from.
        return str(address.ipv4_mapped or int(address) >> 64)
    return str(address)


def now() -> int:
    return int(time.time())


def counter_for(request: HttpRequest, limit: Limit) -> RateCount:
    """This address's count for this stretch. It is in the database, for every server to see."""
    ends = (now() // limit.seconds + 1) * limit.seconds
    key = salted_hmac(
        limit.name, f"{address_in(request.META)} {ends}", algorithm="sha256"
    ).hexdigest()
    counter, is_new = RateCount.objects.get_or_create(key=key, defaults={"ends": ends})
    if is_new:
        # A request that began just before its stretch ended still needs its counter.
        RateCount.objects.filter(ends__lte=now() - GRACE_SECONDS).delete()
    return counter


def count(request: HttpRequest, limit: Limit, uses: int = 1) -> None:
    """Count uses, or refuse."""
    counter = counter_for(request, limit)
    has_room = RateCount.objects.filter(key=counter.key, uses__lte=limit.most - uses)
    # The first test needs no write, so that a flood of refusals never takes the write lock.
    if counter.uses + uses > limit.most or not has_room.update(uses=F("uses") + uses):
        raise TooManyError(max(counter.ends - now(), 1))


@contextmanager
def timed(request: HttpRequest, limit: Limit) -> Iterator[None]:
    """Charge the processor time that the work takes. Running out never cuts work short."""
    counter = counter_for(request, limit)
    if counter.uses >= limit.most:
        raise BusyError(max(counter.ends - now(), 1))
    began = time.thread_time()
    try:
        yield
    finally:
        milliseconds = math.ceil((time.thread_time() - began) * 1000)
        # The work may have dealt a round, whose reply matters more than this charge.
        with suppress(OperationalError):
            RateCount.objects.filter(key=counter.key).update(uses=F("uses") + milliseconds)


@contextmanager
def heavy_work(request: HttpRequest, limit: Limit) -> Iterator[None]:
    with HEAVY_SLOTS.taken_by(address_in(request.META)):
        if limit is SOLVER:
            with timed(request, limit):
                yield
        else:
            count(request, limit)
            yield


def stop_if_abandoned(request: HttpRequest) -> None:
    """For long work to call between its steps. Nobody will read the refusal."""
    has_left = request.META.get("waitress.client_disconnected")
    if has_left and has_left():
        raise BusyError(1)


def heavy_stream(request: HttpRequest, limit: Limit, chunks: Iterator[str]) -> Iterator[str]:
    """Heavy work that goes on after its view returns, until the response ends or is closed."""

    def guarded() -> Iterator[str]:
        with heavy_work(request, limit):
            yield ""
            yield from chunks

    stream = guarded()
    # Started here, so that a refusal comes while it can still be the response.
    next(stream)
    return stream


def heavy_view(limit: Limit) -> Callable[[View], View]:
    def guard(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, **from_address: str) -> Any:
            with heavy_work(request, limit):
                return view(request, **from_address)

        return cast(View, guarded)

    return guard


def accepts_bytes(most: int) -> Callable[[View], View]:
    """Let a view take this much more than the usual largest request."""

    def mark(view: View) -> View:
        view.extra_bytes = most  # type: ignore[attr-defined]
        return view

    return mark
