"""All that a practice table remembers. It travels in a signed cookie, and is never saved."""

import json
import secrets
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import salted_hmac

from games.fair.chain import link_at
from games.fair.draws import Draws
from games.fair.money import parse_cents
from games.table.boards.standing import Standing
from games.table.models import Chain, Player, Round
from games.table.players.wallet import OPENING_BALANCE, REFILL_BELOW

COOKIE = "glasshouse_practice"
COOKIE_AGE = timedelta(hours=2)
# A wallet's mark follows from this, and the panel takes a new mark for a new wallet.
WALLET_OPENED = datetime(2000, 1, 1, tzinfo=UTC)


def new_id() -> str:
    return secrets.token_hex(8)


class PracticeStanding(Standing):
    staked_elsewhere = None

    @property
    def can_refill(self) -> bool:
        """There is no other game that could hold some of this purse."""
        at_stake = self.open_round.stake if self.open_round else 0
        return self.player.balance + at_stake < REFILL_BELOW


@dataclass
class PracticeTable:
    id: str
    game: str
    cheat: str = ""
    balance: int = OPENING_BALANCE
    entries: int = 1
    chains_used: int = 0
    settled: int = 0
    # The salt of a round that is still going on, and as much of it as the player may know.
    open_run: dict[str, Any] = field(default_factory=dict)
    last_receipt: dict[str, Any] = field(default_factory=dict)
    is_round_rigged: bool = False
    # The endgame's table once a hand has been played at it, and how many came before it.
    contest: dict[str, Any] = field(default_factory=dict)
    contests: int = 0

    def link(self, number: int) -> str:
        """The visitor can read the cookie, so the seed is derived and never put in it."""
        seed = salted_hmac(COOKIE, f"{self.id} {self.chains_used}", algorithm="sha256")
        return link_at(seed.hexdigest(), number)

    @property
    def head(self) -> str:
        return self.link(self.settled)

    def draws(self, salt: str) -> Draws:
        return Draws(self.link(self.settled + 1), salt, self.settled + 1)

    def post(self, amount: int) -> None:
        """Only the ledger's length and sum are kept, which is all that a panel needs of it here."""
        self.balance += amount
        self.entries += bool(amount)

    def start_new_chain(self) -> None:
        self.chains_used += 1
        self.settled = 0

    def standing(self) -> Standing:
        """The table as the real boards expect it, in models that are never saved."""
        return PracticeStanding(self.chain(), self.open_round(), self.last_round())

    def chain(self) -> Chain:
        return Chain(
            player=Player(balance=self.balance, entry_count=self.entries, created_at=WALLET_OPENED),
            game=self.game,
            anchor=self.link(0),
            head=self.head,
            settled=self.settled,
        )

    def open_round(self) -> Round | None:
        if not (run := self.open_run):
            return None
        stake = parse_cents(run.get("stake", "0"))
        return Round(number=self.settled + 1, salt=run["salt"], stake=stake, state=run)

    def last_round(self) -> Round | None:
        if not (receipt := self.last_receipt):
            return None
        return Round(
            number=receipt["round"],
            status=Round.Status.VOID if receipt.get("void") else Round.Status.SETTLED,
            stake=parse_cents(receipt.get("stake", "0")),
            payout=parse_cents(receipt.get("payout", "0")),
            receipt_json=json.dumps(receipt),
        )


def load_table(request: HttpRequest, game: str, table_id: str) -> PracticeTable | None:
    """None once the table has expired, or another tab has sat down at the same game."""
    try:
        stored = signing.loads(request.COOKIES.get(COOKIE, ""), salt=COOKIE, max_age=COOKIE_AGE)
    except signing.BadSignature:
        return None
    table = PracticeTable(**stored)
    return table if (table.game, table.id) == (game, table_id) else None


def keep_table(request: HttpRequest, response: HttpResponse, table: PracticeTable) -> None:
    response.set_cookie(
        COOKIE,
        signing.dumps(asdict(table), salt=COOKIE, compress=True),
        max_age=COOKIE_AGE,
        path=reverse("practice:table", args=[table.game]),
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )
