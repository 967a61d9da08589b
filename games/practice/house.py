"""An honest house for the practice table, in steps small enough for a cheat to replace one."""

from dataclasses import dataclass, field
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import timezone

from games.fair.chain import LENGTH
from games.hilo import play as hilo_play
from games.hilo import rules as hilo
from games.keno import play as keno_play
from games.keno import rules as keno
from games.practice.table import PracticeTable
from games.table.errors import StaleError, invalid
from games.table.models import Player
from games.table.players import wallet
from games.table.rounds.dealing import receipt_of
from games.text import InputError

KENO, HILO = keno_play.GAME, hilo_play.GAME


@dataclass(frozen=True)
class Bet:
    salt: str
    stake: int
    level: str = ""
    picks: list[int] = field(default_factory=list)
    rtp: int = field(default_factory=lambda: settings.HILO_RTP)


class House:
    def __init__(self, table: PracticeTable) -> None:
        self.table = table

    # What a player can ask for.

    def bet(self, *, head: str, **fields: Any) -> None:
        if head != self.table.head or self.table.open_run:
            raise StaleError
        sent = Bet(**{name: value for name, value in fields.items() if value is not None})
        wallet.check_funds(Player(balance=self.table.balance), sent.stake)
        bet = self.take_bet(sent)
        self.debit(bet.stake)
        if self.table.game == KENO:
            ticket = self.draw_ticket(bet)
            self.settle(bet, keno.details(ticket), ticket.payout)
        else:
            first_card = hilo.card_at(self.table.draws(bet.salt), 0)
            self.store(bet, hilo.Run(bet.stake, bet.rtp, (first_card,)))

    def move(self, *, head: str, step: int, move: str) -> None:
        played = self.table.open_round()
        if played is None or head != self.table.head or step != len(played.state["moves"]):
            raise StaleError
        run = hilo_play.run_of(played)
        try:
            run.check(move)
        except InputError as error:
            raise ValidationError({"move": invalid(error)}) from error
        bet = Bet(played.salt, run.stake, rtp=run.rtp)
        self.store(bet, self.play_move(bet, run, move))

    def refill(self) -> None:
        if not self.table.standing().can_refill:
            raise StaleError
        self.table.post(wallet.OPENING_BALANCE - self.table.balance)

    # Dealing.

    def take_bet(self, bet: Bet) -> Bet:
        return bet

    def draw_ticket(self, bet: Bet) -> keno.Ticket:
        balls = keno.draw_balls(self.table.draws(bet.salt))
        return keno.Ticket(bet.stake, bet.level, bet.picks, balls)

    def play_move(self, bet: Bet, run: hilo.Run, move: str) -> hilo.Run:
        return run.play(move, hilo.card_at(self.table.draws(bet.salt), len(run.cards)))

    def store(self, bet: Bet, run: hilo.Run) -> None:
        if run.ending:
            void = {"void": True} if run.ending is hilo.RunEnding.VOID else {}
            self.settle(bet, hilo.details(run) | void, run.payout)
        else:
            self.table.open_run = {"salt": bet.salt, **hilo.details(run)}

    # Settling.

    def settle(self, bet: Bet, details: dict[str, Any], payout: int) -> None:
        chain, draws = self.table.chain(), self.table.draws(bet.salt)
        self.table.open_run = {}
        self.table.last_receipt = receipt_of(chain, draws, details, timezone.now())
        self.credit(payout)
        self.advance(bet)

    def debit(self, stake: int) -> None:
        self.table.post(-stake)

    def credit(self, payout: int) -> None:
        self.table.post(payout)

    def advance(self, bet: Bet) -> None:
        """Move on to the next commitment, now that `bet` is settled."""
        self.table.settled += 1
        if self.table.settled == LENGTH:
            self.table.start_new_chain()

    # Answering.

    def describe(self, context: dict[str, Any]) -> dict[str, Any]:
        """The last word on what the board's templates are given."""
        return context
